//! What can be seen of a Codex terminal from outside: when it writes, and its title.

use bellboard_os::process::{Process, ProcessId};
use jiff::Timestamp;

use super::pairing::Viewer;
use super::role::Start;
use super::title::Title;

/// Less than this is a thread waking another, not drawing.
const LEAST_DRAWING: u64 = 32;

pub(super) struct Screen {
    pub started: Timestamp,
    pub start: Start,
    pub may_have_had_thread: bool,
    /// From when it counts as standing at a dialog, if it has no thread by then.
    pub waits_from: Option<Timestamp>,
    /// None while no window reports it.
    pub title: Option<Title>,
    /// Since when the last title that was reported calls for action.
    pub asks_since: Option<Timestamp>,
    /// It may have done so for long before that.
    pub asked_at_first_sight: bool,
    /// When a title was last reported that differs from the one before.
    pub retitled_at: Option<Timestamp>,
    /// The count of bytes, and when it last rose.
    written: Option<(u64, Timestamp)>,
}

impl Screen {
    pub fn new(process: &Process, start: &Start, now: Timestamp) -> Screen {
        Screen {
            started: process.started_at.unwrap_or(now),
            start: start.clone(),
            may_have_had_thread: false,
            waits_from: None,
            title: None,
            asks_since: None,
            asked_at_first_sight: true,
            retitled_at: None,
            written: None,
        }
    }

    pub fn count(&mut self, written: Option<u64>, now: Timestamp) {
        self.written = written.map(|bytes| match self.written {
            Some((before, at)) if bytes < before + LEAST_DRAWING => (bytes, at),
            _ => (bytes, now),
        });
    }

    pub fn set_title(&mut self, title: Option<&str>, now: Timestamp) {
        let before = std::mem::replace(&mut self.title, title.map(Title::parse));
        if let Some(title) = self.title.as_ref().filter(|it| before.as_ref() != Some(it)) {
            self.retitled_at = Some(now);
            self.asks_since = if title.asks { self.asks_since.or(Some(now)) } else { None };
            self.asked_at_first_sight &= title.asks;
        }
    }

    pub fn cwd(&self) -> Option<String> {
        Some(self.start.cwd.as_ref()?.display().to_string())
    }

    pub fn viewer(&self, id: ProcessId) -> Viewer<'_> {
        let wrote_at = self.written.map(|(_, at)| at);
        Viewer {
            id,
            started: self.started,
            start: &self.start,
            wrote_at,
            title: self.title.as_ref(),
        }
    }
}
