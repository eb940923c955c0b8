//! The recent changes of each live session, for `explain`. They are kept in memory only.

use std::collections::{HashMap, VecDeque};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{Reason, Session, SessionKey, State};

const MOST_CHANGES: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub at: Timestamp,
    pub state: State,
    pub reason: Option<Reason>,
    pub muted: bool,
}

#[derive(Debug, Default)]
pub struct History(HashMap<SessionKey, VecDeque<Change>>);

impl History {
    /// Takes in every live session, and forgets the others.
    pub fn note(&mut self, sessions: &[Session], now: Timestamp) {
        let mut before = std::mem::take(&mut self.0);
        self.0.extend(sessions.iter().filter_map(|it| before.remove_entry(&it.key())));
        for (key, changes) in before {
            if let Some(session) = key.follow(sessions) {
                self.0.entry(session.key()).or_insert(changes);
            }
        }
        for session @ &Session { state, reason, muted, since, .. } in sessions {
            let changes = self.0.entry(session.key()).or_default();
            match changes.back() {
                None => changes.push_back(Change { at: since, state, reason, muted }),
                Some(last) if (last.state, last.reason, last.muted) == (state, reason, muted) => {}
                Some(_) => changes.push_back(Change { at: now, state, reason, muted }),
            }
            if changes.len() > MOST_CHANGES {
                changes.pop_front();
            }
        }
    }

    /// Oldest first.
    pub fn of(&self, session: &Session) -> Vec<Change> {
        self.0.get(&session.key()).into_iter().flatten().copied().collect()
    }
}
