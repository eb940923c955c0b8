//! The recent changes of one session, for `explain`. They are kept in memory only.

use std::collections::VecDeque;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{Reason, Session, State};

const MOST_CHANGES: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub at: Timestamp,
    pub state: State,
    pub reason: Option<Reason>,
    pub muted: bool,
}

#[derive(Debug, Default)]
pub struct History(VecDeque<Change>);

impl History {
    pub fn note(&mut self, session: &Session, now: Timestamp) {
        let &Session { state, reason, muted, since, .. } = session;
        let at = match self.0.back() {
            None => since,
            Some(last) if (last.state, last.reason, last.muted) == (state, reason, muted) => return,
            Some(_) => now,
        };
        self.0.push_back(Change { at, state, reason, muted });
        if self.0.len() > MOST_CHANGES {
            self.0.pop_front();
        }
    }

    /// Oldest first.
    pub fn changes(&self) -> Vec<Change> {
        self.0.iter().copied().collect()
    }
}
