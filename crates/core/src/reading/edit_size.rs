//! How large an edit is, for a row.

use super::FileEdit;
use crate::tr;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct EditSize {
    files: usize,
    added: usize,
    removed: usize,
}

impl EditSize {
    pub fn of(files: &[FileEdit]) -> EditSize {
        let lines = || files.iter().flat_map(|file| file.hunks.lines());
        let count = |sign: char| lines().filter(|line| line.starts_with(sign)).count();
        EditSize { files: files.len(), added: count('+'), removed: count('-') }
    }

    /// It follows the name of the first file.
    pub fn text(self) -> String {
        let lines = tr!("lines-changed", added = self.added, removed = self.removed);
        if self.files > 1 { tr!("more-files", count = self.files, lines = lines) } else { lines }
    }
}
