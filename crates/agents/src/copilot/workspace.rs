//! A session's `workspace.yaml`, which has its name, and its folder even before the first prompt.

use std::path::Path;

use bellboard_core::Titles;
use bellboard_os::files::{self, Stamp};
use jiff::Timestamp;
use yaml_rust2::YamlLoader;

use crate::transcript::label;

const FILE: &str = "workspace.yaml";
const LARGEST: u64 = 1 << 20;

#[derive(Debug, Default)]
pub(super) struct Workspace {
    pub titles: Titles,
    pub cwd: Option<String>,
    pub created_at: Option<Timestamp>,
    stamp: Option<Stamp>,
}

impl Workspace {
    pub fn read(folder: &Path) -> Workspace {
        let mut workspace = Workspace::default();
        workspace.refresh(folder);
        workspace
    }

    /// One that is half written leaves what was read as it is.
    pub fn refresh(&mut self, folder: &Path) {
        let path = folder.join(FILE);
        let stamp = Stamp::of(&path).ok().filter(Stamp::is_reliable);
        if (stamp.is_none() || stamp != self.stamp)
            && let Ok(bytes) = files::read_small(&path, LARGEST)
            && let Some(read) = Workspace::parse(&String::from_utf8_lossy(&bytes))
        {
            *self = Workspace { stamp, ..read };
        }
    }

    fn parse(text: &str) -> Option<Workspace> {
        let fields = YamlLoader::load_from_str(text).ok()?.pop()?;
        let name = label(fields["name"].as_str());
        let is_given = fields["user_named"].as_bool() == Some(true);
        let (given, generated) = if is_given { (name, None) } else { (None, name) };
        Some(Workspace {
            titles: Titles { given, generated, first_prompt: None },
            cwd: Some(fields["cwd"].as_str()?.to_owned()),
            created_at: fields["created_at"].as_str().and_then(|at| at.parse().ok()),
            stamp: None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_however_it_is_quoted() {
        for (written, name) in [
            (r#"'My: "name" it''s é'"#, r#"My: "name" it's é"#),
            ("plain words", "plain words"),
            ("|-\n  two\n  lines", "two lines"),
            (r#""bell\a""#, "bell"),
        ] {
            let text = format!("cwd: /app\r\nname: {written}\r\nuser_named: true\r\n");
            assert_eq!(Workspace::parse(&text).unwrap().titles.given.as_deref(), Some(name));
        }
        assert!(Workspace::parse("id: 1\nname: 'cut sho").is_none());
    }

    #[test]
    fn fuzz_workspace_yaml() {
        let seed =
            "id: 1\ncwd: /app\nname: 'a b'\nuser_named: true\ncreated_at: 2026-12-25T09:30:00Z\n";
        bellboard_fuzz::text(&[seed], |text| {
            let name = Workspace::parse(text).and_then(|it| it.titles.given);
            assert!(!name.unwrap_or_default().contains(char::is_control));
        });
    }
}
