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
    /// The ending of each live session that has been found to be seen.
    #[serde(skip)]
    covered: BTreeMap<String, String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Look {
    at: Timestamp,
    /// The id of the ending that was on show. It holds whatever the clock does.
    ending: Option<String>,
}

impl Looks {
    pub fn new(first_start: Timestamp) -> Looks {
        Looks { first_start, sessions: BTreeMap::new(), covered: BTreeMap::new() }
    }

    /// Whether the user has looked since the session's last turn ended. A look that lies ahead,
    /// because the clock has been set back, says nothing about what has ended since that.
    pub fn cover(&self, observation: &Observation, now: Timestamp) -> bool {
        let look = self.sessions.get(&observation.id);
        let at = look.map_or(self.first_start, |look| look.at);
        let known = [look.and_then(|it| it.ending.as_ref()), self.covered.get(&observation.id)];
        observation.ending.as_ref().is_none_or(|ending| {
            known.contains(&Some(&ending.id)) || ending.at <= at && (at <= now || now < ending.at)
        })
    }

    /// Keeps what is seen and unseen of these sessions from changing with the clock. Returns whether there is
    /// news to store.
    pub fn follow_clock<'a>(
        &mut self,
        live: impl IntoIterator<Item = &'a Observation>,
        now: Timestamp,
    ) -> bool {
        let live = Vec::from_iter(live);
        let mut covered = BTreeMap::new();
        let mut is_news = false;
        for observation in &live {
            let Some(ending) = &observation.ending else { continue };
            let last = self.last_at(&observation.id).unwrap_or(self.first_start);
            if self.cover(observation, now) {
                covered.extend(shown(observation).map(|id| (observation.id.clone(), id)));
            } else if ending.at <= last
                && let Ok(at) = ending.at.checked_sub(SignedDuration::from_nanos(1))
            {
                // That look would cover it once the clock had caught up.
                self.sessions.insert(observation.id.clone(), Look { at, ending: None });
                is_news = true;
            }
        }
        for observation in live {
            self.covered.remove(&observation.id);
        }
        self.covered.extend(covered);
        is_news
    }

    /// Forgets what `follow_clock` has noted of the sessions that have ended.
    pub fn forget_ended(&mut self, is_live: impl Fn(&str) -> bool) {
        self.covered.retain(|id, _| is_live(id));
    }

    pub fn last_at(&self, session: &str) -> Option<Timestamp> {
        Some(self.sessions.get(session)?.at)
    }

    pub fn first_start(&self) -> Timestamp {
        self.first_start
    }

    pub fn look(&mut self, observation: &Observation, now: Timestamp) {
        self.sessions.insert(observation.id.clone(), Look { at: now, ending: shown(observation) });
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

fn shown(observation: &Observation) -> Option<String> {
    if observation.activity.is_in_turn() {
        return None;
    }
    let ending = observation.ending.as_ref()?;
    Some(ending.id.clone()).filter(|id| !id.is_empty())
}
