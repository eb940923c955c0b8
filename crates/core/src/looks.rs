//! When the user last looked at each session.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::Observation;

/// Far more than run at once, so that only the looks at ended sessions are dropped.
const MOST_LOOKS: usize = 2000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Looks {
    /// Finishes from before Bellboard's first start count as seen.
    first_start: Timestamp,
    sessions: BTreeMap<String, Timestamp>,
}

impl Looks {
    pub fn new(first_start: Timestamp) -> Looks {
        Looks { first_start, sessions: BTreeMap::new() }
    }

    pub fn latest(&self, session: &str) -> Timestamp {
        self.sessions.get(session).copied().unwrap_or(self.first_start)
    }

    /// A look covers the finish that is known, even if a clock that was set back puts it ahead.
    pub fn look(&mut self, observation: &Observation, now: Timestamp) {
        let finished = observation.ending.as_ref().map(|ending| ending.at);
        self.sessions.insert(observation.id.clone(), finished.map_or(now, |at| at.max(now)));
        self.drop_oldest();
    }

    /// Takes in what another process stored: engines in containers can share one home.
    pub fn merge(&mut self, other: Looks) {
        self.first_start = self.first_start.min(other.first_start);
        for (session, at) in other.sessions {
            self.sessions.entry(session).and_modify(|own| *own = at.max(*own)).or_insert(at);
        }
        self.drop_oldest();
    }

    fn drop_oldest(&mut self) {
        if self.sessions.len() > MOST_LOOKS {
            let mut looks: Vec<_> = std::mem::take(&mut self.sessions).into_iter().collect();
            looks.sort_by_key(|(_, at)| std::cmp::Reverse(*at));
            self.sessions = looks.into_iter().take(MOST_LOOKS).collect();
        }
    }
}
