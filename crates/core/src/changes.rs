//! What a session has done to files, as one net change for each.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::catalog::grouped;
use crate::tr;

/// In bytes. A larger file is named, and not compared.
pub const LARGEST_FILE: u64 = 2 << 20;
/// The texts of all files together, beyond which further files are only named.
pub const LARGEST_TOTAL: usize = 16 << 20;
pub const MOST_FILES: usize = 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ChangesScope")]
pub enum Scope {
    /// Since the user's last prompt, by the agent's own records.
    Turn,
    /// All work in the session's checkout, against its base.
    Checkout,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Changes {
    pub files: Vec<FileChange>,
    /// What the files are compared with, in words.
    pub base: String,
    /// Commands or other tools have run, and the records do not say what they changed.
    pub may_be_incomplete: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct FileChange {
    pub path: String,
    /// From the session's folder or the top of its checkout, if it lies within that.
    pub name: String,
    /// Null if the file is new.
    pub before: Option<String>,
    /// Null if the file is deleted.
    pub after: Option<String>,
    pub lines: Lines,
    /// Why the texts are missing, or are not the whole file.
    pub note: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "ChangedLines")]
pub struct Lines {
    pub added: u64,
    pub removed: u64,
}

impl std::iter::Sum for Lines {
    fn sum<I: Iterator<Item = Lines>>(all: I) -> Lines {
        all.fold(Lines::default(), |sum, it| Lines {
            added: sum.added + it.added,
            removed: sum.removed + it.removed,
        })
    }
}

impl FileChange {
    pub fn length(&self) -> usize {
        [&self.before, &self.after].into_iter().flatten().map(String::len).sum()
    }

    pub fn leave_out_texts(&mut self, note: String) {
        self.before = None;
        self.after = None;
        self.note = Some(note);
    }
}

impl Changes {
    /// Such as "3 files, +41 −2, against origin/main".
    pub fn summary(&self) -> String {
        let Lines { added, removed } = self.files.iter().map(|file| file.lines).sum();
        tr!(
            "changes-summary",
            count = self.files.len(),
            added = grouped(added),
            removed = grouped(removed),
            base = &self.base,
        )
    }
}
