//! When the user last looked at each session.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::Observation;

/// Far more than run at once, so that only the looks at ended sessions are dropped.
const MOST_LOOKS: usize = 2000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Looks {
    /// Finishes from before Bellboard's first start count as seen.
    first_start: Timestamp,
    sessions: BTreeMap<String, Look>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Look {
    at: Timestamp,
    /// The id of the ending that was on show. It holds whatever the clock does.
    ending: Option<String>,
}

impl Looks {
    pub fn new(first_start: Timestamp) -> Looks {
        Looks { first_start, sessions: BTreeMap::new() }
    }

    /// Whether the user has looked since the session's last turn ended. A look that lies ahead,
    /// because the clock has been set back, says nothing about what has ended since that.
    pub fn cover(&self, observation: &Observation, now: Timestamp) -> bool {
        let look = self.sessions.get(&observation.id);
        let at = look.map_or(self.first_start, |look| look.at);
        observation.ending.as_ref().is_none_or(|ending| {
            look.is_some_and(|look| look.ending.as_ref() == Some(&ending.id))
                || ending.at <= at && (at <= now || now < ending.at)
        })
    }

    /// Dates such a look before that ending, which it would cover once the clock had caught up.
    /// Returns whether there was one.
    pub fn follow_clock(&mut self, observation: &Observation, now: Timestamp) -> bool {
        let last = self.last_at(&observation.id).unwrap_or(self.first_start);
        let ending =
            observation.ending.as_ref().filter(|_| now < last && !self.cover(observation, now));
        let before = ending.and_then(|it| it.at.checked_sub(SignedDuration::from_nanos(1)).ok());
        let Some(at) = before.filter(|at| *at < last) else { return false };
        self.sessions.insert(observation.id.clone(), Look { at, ending: None });
        true
    }

    pub fn last_at(&self, session: &str) -> Option<Timestamp> {
        Some(self.sessions.get(session)?.at)
    }

    pub fn first_start(&self) -> Timestamp {
        self.first_start
    }

    pub fn look(&mut self, observation: &Observation, now: Timestamp) {
        let shown = observation
            .ending
            .as_ref()
            .filter(|it| !it.id.is_empty() && !observation.activity.is_in_turn());
        self.sessions.insert(
            observation.id.clone(),
            Look { at: now, ending: shown.map(|it| it.id.clone()) },
        );
        self.drop_oldest();
    }

    /// Takes in what another process stored: engines in containers can share one home.
    pub fn merge(&mut self, other: Looks, now: Timestamp) {
        self.first_start = self.first_start.min(other.first_start);
        for (session, look) in other.sessions {
            if self.sessions.get(&session).is_none_or(|own| own.at < look.at && look.at <= now) {
                self.sessions.insert(session, look);
            }
        }
        self.drop_oldest();
    }

    fn drop_oldest(&mut self) {
        if self.sessions.len() > MOST_LOOKS {
            let mut looks: Vec<_> = std::mem::take(&mut self.sessions).into_iter().collect();
            looks.sort_by_key(|(_, look)| std::cmp::Reverse(look.at));
            self.sessions = looks.into_iter().take(MOST_LOOKS).collect();
        }
    }
}
