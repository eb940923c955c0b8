//! The user's own hooks that write progress marks, which would compete with the engine's.

use anyhow::Result;
use bellboard_os::{Paths, files};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{DesiredEdit, PartFile, Undo};
use crate::file;
use crate::jsonc::Document;

const MARK: &str = "]9;4;";
const LARGEST_SCRIPT: u64 = 256 << 10;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Removed {
    event: String,
    matcher: Value,
    hook: Value,
    /// As it was spelled: the hook, or its group if that had no other.
    raw: String,
    is_group: bool,
}

/// In its command, or in a script that it names.
fn writes_marks(hook: &Value, part_file: &PartFile, paths: &Paths) -> bool {
    let command = hook["command"].as_str().unwrap_or_default();
    let mut words =
        shlex::split(&command.replace([';', '&', '|', '(', ')'], " ")).unwrap_or_default();
    let arguments = hook["args"].as_array().into_iter().flatten().filter_map(Value::as_str);
    words.extend(arguments.chain([command]).map(String::from));
    let folder = part_file.folder.as_deref().unwrap_or(&paths.home).to_string_lossy();
    let expand = |word: String, (name, value)| {
        word.replace(&format!("${{{name}}}"), value).replace(&format!("${name}"), value)
    };
    let is_code = |line: &&str| !["#", "//"].iter().any(|it| line.trim_start().starts_with(it));
    words.into_iter().any(|word| {
        let path = [("HOME", "~"), ("CLAUDE_CONFIG_DIR", &*folder)].into_iter().fold(word, expand);
        if path.contains(MARK) {
            return true;
        }
        if !path.contains(['/', '\\']) {
            return false;
        }
        let script = files::read_small(&paths.expand(&path), LARGEST_SCRIPT).unwrap_or_default();
        file::decode_lossy(&script).lines().filter(is_code).any(|line| line.contains(MARK))
    })
}

fn list(value: &Value) -> impl DoubleEndedIterator<Item = (usize, &Value)> {
    value.as_array().map_or(&[][..], Vec::as_slice).iter().enumerate()
}

pub(super) fn desired_edit(
    settings: &Document,
    earlier: Option<&Undo>,
    part_file: &PartFile,
    paths: &Paths,
) -> Result<DesiredEdit> {
    let mut removed =
        if let Some(Undo::OldHooks { removed }) = earlier { removed.clone() } else { Vec::new() };
    let events = settings.value(&["hooks"]).unwrap_or_default();
    let mut text = settings.text().to_owned();
    for (event, groups) in events.as_object().into_iter().flatten() {
        // From the end, so that the places of the others hold.
        for (place, group) in list(groups).rev() {
            let mut left = list(&group["hooks"]).count();
            for (at, hook) in
                list(&group["hooks"]).rev().filter(|(_, it)| writes_marks(it, part_file, paths))
            {
                left -= 1;
                let is_group = left == 0;
                let hook_path = ["hooks", event, &place.to_string(), "hooks", &at.to_string()];
                let path = if is_group { &hook_path[..3] } else { &hook_path };
                let edited = Document::parse(&text)?;
                let entry = Removed {
                    event: event.clone(),
                    matcher: group["matcher"].clone(),
                    hook: hook.clone(),
                    raw: edited.raw(path).unwrap_or_default().into(),
                    is_group,
                };
                removed.insert(0, entry);
                text = edited.remove(path)?;
            }
        }
    }
    if text == settings.text() {
        return Ok(DesiredEdit::NotNeeded("setup-no-old-hooks"));
    }
    Ok(DesiredEdit::Write { text, undo: Undo::OldHooks { removed }, why: "setup-will-take-hooks" })
}

/// Each goes to the end of its group or its event, unless it is there again.
pub(super) fn put_back(text: &str, removed: &[Removed]) -> Result<String> {
    let mut text = text.to_owned();
    for Removed { event, matcher, hook, raw, is_group } in removed {
        for (path, empty) in [(&["hooks"][..], "{}"), (&["hooks", event], "[]")] {
            let settings = Document::parse(&text)?;
            if settings.raw(path).is_none() {
                text = settings.set_raw(path, empty)?;
            }
        }
        let settings = Document::parse(&text)?;
        let groups = settings.value(&["hooks", event]).unwrap_or_default();
        let alike = Vec::from_iter(list(&groups).filter(|(_, group)| group["matcher"] == *matcher));
        if alike.iter().any(|(_, group)| list(&group["hooks"]).any(|(_, it)| it == hook)) {
            continue;
        }
        text = match alike.last() {
            _ if *is_group => settings.set_raw(&["hooks", event, "end"], raw)?,
            Some((place, _)) => {
                settings.set_raw(&["hooks", event, &place.to_string(), "hooks", "end"], raw)?
            }
            None => {
                let group =
                    json!({"matcher": matcher.as_str().unwrap_or_default(), "hooks": [hook]});
                settings.set(&["hooks", event, "end"], &group)?
            }
        };
    }
    Ok(text)
}
