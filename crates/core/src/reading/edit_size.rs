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
            // A patch in Codex's form does not have the lines of a file that it deletes.
            Subject::Tool { input, .. }
                if input.starts_with("*** Begin Patch")
                    && !input.contains("\n*** Delete File: ") =>
            {
                let is_heading = |line: &&str| line.starts_with("*** ") && line.contains(" File: ");
                Some(EditSize::of_lines(input.lines().filter(is_heading).count(), input.lines()))
            }
            _ => None,
        }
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
