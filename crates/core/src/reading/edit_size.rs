//! How large an edit is, for a row.

use super::Subject;
use crate::tr;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct EditSize {
    files: usize,
    added: usize,
    removed: usize,
}

impl EditSize {
    /// None for a request that is no edit, or whose size it does not tell.
    pub fn of(subject: &Subject) -> Option<EditSize> {
        match subject {
            Subject::Edit(files) => {
                let lines = files.iter().flat_map(|file| file.hunks.lines());
                Some(EditSize::of_lines(files.len(), lines))
            }
            Subject::Tool { input, .. } => EditSize::of_patch(&patch_in(input)?),
            _ => None,
        }
    }

    /// A patch in Codex's form does not have the lines of a file that it deletes.
    fn of_patch(patch: &str) -> Option<EditSize> {
        if patch.contains("\n*** Delete File: ") {
            return None;
        }
        let is_heading = |line: &&str| line.starts_with("*** ") && line.contains(" File: ");
        Some(EditSize::of_lines(patch.lines().filter(is_heading).count(), patch.lines()))
    }

    fn of_lines<'a>(files: usize, lines: impl Iterator<Item = &'a str> + Clone) -> EditSize {
        let count = |sign: char| lines.clone().filter(|line| line.starts_with(sign)).count();
        EditSize { files, added: count('+'), removed: count('-') }
    }

    /// It follows the name of the first file.
    pub fn text(self) -> String {
        let lines = tr!("lines-changed", added = self.added, removed = self.removed);
        if self.files > 1 { tr!("more-files", count = self.files, lines = lines) } else { lines }
    }
}

/// A call's input is a patch, or a script that has one in a string.
fn patch_in(input: &str) -> Option<String> {
    let [(start, _)] = Vec::from_iter(input.match_indices("*** Begin Patch"))[..] else {
        return None;
    };
    if start == 0 {
        return Some(input.into());
    }
    serde_json::Deserializer::from_str(input.get(start - 1..)?).into_iter().next()?.ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_patch_has_a_size_unless_it_deletes_a_file() {
        let size = |patch: &str| {
            let subject = Subject::Tool { name: "apply_patch".into(), input: patch.into() };
            EditSize::of(&subject).map(EditSize::text)
        };
        let patch = "*** Begin Patch\n*** Update File: a\n@@\n-x\n+y\n*** Add File: b\n+z\n";
        assert_eq!(size(patch).as_deref(), Some("+2 −1 in 2 files"));
        assert_eq!(size(&format!("{patch}*** Delete File: c\n")), None);
    }
}
