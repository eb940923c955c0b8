//! How many sessions need the user, are unseen and work: the whole of a status bar's line.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::hosts::HostStatus;
use crate::{Session, State};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    needs_you: usize,
    unseen: usize,
    working: usize,
}

impl Counts {
    /// Muted sessions do not count. The waits of a host that has gone out of reach still do.
    pub fn of<'a>(sessions: impl IntoIterator<Item = &'a Session>, hosts: &[HostStatus]) -> Counts {
        let needs_you = hosts.iter().map(|host| host.waiting).sum();
        let mut counts = Counts { needs_you, ..Counts::default() };
        for session in sessions.into_iter().filter(|session| !session.muted) {
            match session.state {
                State::NeedsYou => counts.needs_you += 1,
                State::Unseen => counts.unseen += 1,
                State::Working => counts.working += 1,
                State::Idle => {}
            }
        }
        counts
    }
}

/// Such as `⊗ 2 ◐ 1`. It is empty when there is nothing to count.
impl fmt::Display for Counts {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let all = [
            (State::NeedsYou, self.needs_you),
            (State::Unseen, self.unseen),
            (State::Working, self.working),
        ];
        let present = all.into_iter().filter(|(_, count)| *count > 0);
        let parts = present.map(|(state, count)| format!("{} {count}", state_mark(state)));
        formatter.write_str(&Vec::from_iter(parts).join(" "))
    }
}

/// The mark of a state, where only text can be shown.
pub fn state_mark(state: State) -> char {
    match state {
        State::NeedsYou => '⊗',
        State::Unseen => '⚠',
        State::Working => '◐',
        State::Idle => ' ',
    }
}
