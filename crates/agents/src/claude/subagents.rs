//! The transcripts of a session's subagents, of which there can be hundreds.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::summary::Summary;
use crate::jsonl::{Follower, Growth};

#[derive(Debug, Default)]
pub(super) struct Subagents {
    files: BTreeMap<PathBuf, Follower<Summary>>,
    /// Kept up with each change, so that a record costs no pass over all files.
    totals: Totals,
}

#[derive(Debug, Default, Clone, Copy)]
pub(super) struct Totals {
    pub lines_added: u64,
    pub lines_removed: u64,
    pub last_at: Option<Timestamp>,
}

impl Totals {
    pub fn add(&mut self, summary: &Summary) {
        self.lines_added += summary.lines_added;
        self.lines_removed += summary.lines_removed;
        self.last_at = self.last_at.max(summary.last_at);
    }

    fn subtract_lines(&mut self, summary: &Summary) {
        self.lines_added -= summary.lines_added;
        self.lines_removed -= summary.lines_removed;
    }
}

impl Subagents {
    /// None if the file is not followed yet.
    pub fn read_if_short(&mut self, path: &Path) -> Option<io::Result<Growth>> {
        let follower = self.files.get_mut(path)?;
        self.totals.subtract_lines(&follower.digest);
        let growth = follower.read_if_short();
        self.totals.add(&follower.digest);
        Some(growth)
    }

    pub fn insert(&mut self, follower: Follower<Summary>) {
        self.totals.add(&follower.digest);
        if self.files.insert(follower.path().to_owned(), follower).is_some() {
            self.totals = Totals::default();
            for follower in self.files.values() {
                self.totals.add(&follower.digest);
            }
        }
    }

    pub fn totals(&self) -> Totals {
        self.totals
    }

    pub fn files(&self) -> impl ExactSizeIterator<Item = &Follower<Summary>> {
        self.files.values()
    }
}
