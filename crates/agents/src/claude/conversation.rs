//! A session's transcript, and those of its subagents.

use std::io;
use std::path::Path;

use bellboard_core::focus::Focus;
use bellboard_os::files::Stamp;
use jiff::Timestamp;

use super::calls::Calls;
use super::location;
use super::subagents::{Subagents, Totals};
use super::summary::Summary;
use crate::jsonl::{Follower, Growth};

/// The first prompt comes after a few small records, but may hold an image.
const HEAD: u64 = 1 << 20;
/// Before the full count, only this many of the newest subagents are searched for an open call.
const SUBAGENTS_BEFORE_COUNT: usize = 8;

#[derive(Debug)]
pub(super) struct Conversation {
    main: Follower<Summary>,
    subagents: Subagents,
    /// Every file has been read from its start.
    counted: bool,
}

impl Conversation {
    /// Reads the end, and as little of the start as gives a name. The cost does not grow with the
    /// file, and the totals are unknown.
    pub fn read_ends(path: &Path) -> io::Result<Conversation> {
        let mut main = Follower::<Summary>::from_end(path)?;
        if !main.is_whole() {
            let head = Follower::<Summary>::head(path, HEAD)?;
            let tail = &mut main.digest;
            tail.first_at = head.first_at;
            tail.overhead = head.overhead;
            tail.first_prompt = head.first_prompt.or(tail.first_prompt.take());
            tail.custom_title = tail.custom_title.take().or(head.custom_title);
            tail.ai_title = tail.ai_title.take().or(head.ai_title);
            tail.last_prompt = tail.last_prompt.take().or(tail.noted_prompt.take());
        }
        Ok(Conversation { main, subagents: Subagents::default(), counted: false })
    }

    pub fn read_whole(path: &Path) -> io::Result<Conversation> {
        let mut whole = Conversation {
            main: Follower::new(path),
            subagents: Subagents::default(),
            counted: true,
        };
        whole.main.catch_up()?;
        for path in location::subagent_transcripts(path) {
            let mut follower = Follower::new(&path);
            if follower.catch_up().is_ok() {
                whole.subagents.insert(follower);
            }
        }
        Ok(whole)
    }

    pub fn catch_up(&mut self) -> io::Result<Growth> {
        self.main.read_if_short()
    }

    /// Returns whether any has changed. One that cannot be read is passed over.
    pub fn catch_up_with_subagents(&mut self) -> bool {
        let mut paths = location::subagent_transcripts(self.path());
        if !self.counted {
            paths.sort_by_cached_key(|path| {
                std::cmp::Reverse(Stamp::of(path).ok().map(|it| it.modified))
            });
            paths.truncate(SUBAGENTS_BEFORE_COUNT);
        }
        let mut changed = false;
        for path in paths {
            changed |= self.catch_up_with_subagent(&path).unwrap_or(false);
        }
        changed
    }

    /// Returns whether it has changed.
    pub fn catch_up_with_subagent(&mut self, path: &Path) -> io::Result<bool> {
        match self.subagents.read_if_short(path).transpose()? {
            Some(Growth::None) => return Ok(false),
            Some(Growth::Appended) => return Ok(true),
            Some(Growth::Replaced | Growth::Leapt) | None => {}
        }
        let mut follower = Follower::new(path);
        if !self.counted || follower.read_if_short()? == Growth::Leapt {
            follower = Follower::near_end(path);
            follower.catch_up()?;
            self.counted = false;
        }
        self.subagents.insert(follower);
        Ok(true)
    }

    pub fn path(&self) -> &Path {
        self.main.path()
    }

    pub fn is_counted(&self) -> bool {
        self.counted
    }

    pub fn summary(&self) -> &Summary {
        &self.main.digest
    }

    fn files(&self) -> impl Iterator<Item = &Follower<Summary>> {
        [&self.main].into_iter().chain(self.subagents.files())
    }

    pub fn subagent_count(&self) -> usize {
        self.subagents.files().len()
    }

    fn totals(&self) -> Totals {
        let mut totals = self.subagents.totals();
        totals.add(self.summary());
        totals
    }

    /// Lines added and removed.
    pub fn lines(&self) -> Option<(u64, u64)> {
        let totals = self.totals();
        if self.counted { Some((totals.lines_added, totals.lines_removed)) } else { None }
    }

    /// It takes the whole of the main transcript.
    pub fn focus(&self) -> Option<Focus> {
        if self.main.is_whole() { self.summary().focus.focus() } else { None }
    }

    pub fn last_at(&self) -> Option<Timestamp> {
        self.totals().last_at
    }

    /// The open calls of each thread.
    pub fn calls(&self) -> impl Iterator<Item = &Calls> {
        self.files().flat_map(|file| [&file.digest.calls, &file.digest.subagent_calls])
    }

    pub fn skipped_lines(&self) -> u64 {
        self.files().map(|file| file.skipped_lines).sum()
    }
}

#[cfg(test)]
mod tests;
