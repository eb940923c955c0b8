//! The mark of one terminal's tab.

use bellboard_core::marks::{Tab, TabSession};
use bellboard_os::process::ProcessId;
use jiff::{SignedDuration, Timestamp};

use super::writer::MarkWriter;

/// An earlier engine's mark stays this long, for its window to reconnect and its session to be found.
const INHERITANCE: SignedDuration = SignedDuration::from_secs(3);

pub(super) struct TabMark {
    shell: ProcessId,
    pub writer: MarkWriter,
    inherited_until: Option<Timestamp>,
    is_left_to_hooks: bool,
    /// How many of its terminal's erasures it has taken in.
    erasures: u32,
}

impl TabMark {
    pub fn new(shell: ProcessId) -> TabMark {
        TabMark {
            shell,
            writer: MarkWriter::default(),
            inherited_until: None,
            is_left_to_hooks: false,
            erasures: 0,
        }
    }

    pub fn inherited(shell: ProcessId, now: Timestamp) -> TabMark {
        let inherited_until = now.checked_add(INHERITANCE).ok();
        TabMark { writer: MarkWriter::inherited(), inherited_until, ..TabMark::new(shell) }
    }

    pub fn follow_erasures(&mut self, erasures: u32, now: Timestamp) {
        if self.erasures != erasures {
            self.erasures = erasures;
            self.writer.painter.erased(now);
        }
    }

    /// Its session has been found in a window, so an earlier engine's mark can be replaced.
    pub fn end_inheritance(&mut self) {
        self.inherited_until = None;
    }

    pub fn paint(
        &mut self,
        tab: &Tab,
        tab_session: Option<TabSession>,
        marks_are_on: bool,
        now: Timestamp,
    ) {
        // The lower bound is for a clock that was set back.
        self.inherited_until.take_if(|until| !(*until - INHERITANCE..*until).contains(&now));
        if self.inherited_until.is_some() || self.is_left_to_hooks {
            return;
        }
        if marks_are_on {
            self.writer.write(self.shell, now, |painter| painter.paint(tab, tab_session, now));
        } else {
            self.clear(tab, now);
        }
    }

    pub fn leave_to_hooks(&mut self, is_left: bool, tab: &Tab, now: Timestamp) {
        if self.is_left_to_hooks == is_left {
            return;
        }
        self.is_left_to_hooks = is_left;
        if is_left {
            self.clear(tab, now);
            self.writer = MarkWriter::default();
        } else {
            // The tab shows whatever a hook drew last.
            self.writer.painter.failed();
        }
    }

    pub fn clear_for_good(&mut self, tab: &Tab, now: Timestamp) {
        self.writer.write_last(self.shell, |painter| painter.clear(tab, now));
    }

    fn clear(&mut self, tab: &Tab, now: Timestamp) {
        self.writer.write(self.shell, now, |painter| painter.clear(tab, now));
    }

    pub fn due(&self) -> Option<Timestamp> {
        if self.is_left_to_hooks {
            self.inherited_until
        } else {
            self.inherited_until.or(self.writer.due())
        }
    }
}
