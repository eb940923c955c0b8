//! The sessions as the sources have last given them: which are new, which are stale, and which show
//! mere activity that can wait. Each gets the id of its row here.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use bellboard_agents::ObservedSession;
use bellboard_core::{Observation, SessionKey};
use bellboard_os::process::ProcessId;
use bellboard_protocol::sessions::RowId;

use crate::clock::{Now, Throttle};

const ACTIVITY_PERIOD: Duration = Duration::from_millis(500);

pub(super) struct Observed {
    pub id: RowId,
    pub process: Option<ProcessId>,
    /// What its row is built from.
    pub shown: Arc<Observation>,
    /// It differs from `shown` by mere activity at most.
    latest: Arc<Observation>,
}

pub(super) struct ObservedList {
    all: Vec<Observed>,
    stale: Stale,
    /// Some are stale for more than mere activity.
    has_new_state: bool,
    has_unshown_activity: bool,
    activity_throttle: Throttle,
}

/// Whose rows are to be built again.
pub(super) enum Stale {
    All,
    /// The list is as it was, so these are indexes into the table too.
    Some(Vec<usize>),
}

impl Default for ObservedList {
    fn default() -> ObservedList {
        ObservedList {
            all: Vec::new(),
            stale: Stale::All,
            has_new_state: true,
            has_unshown_activity: false,
            activity_throttle: Throttle::new(ACTIVITY_PERIOD),
        }
    }
}

impl ObservedList {
    pub fn all(&self) -> &[Observed] {
        &self.all
    }

    pub fn mark_all_stale(&mut self) {
        self.stale = Stale::All;
        self.has_new_state = true;
    }

    pub fn mark_stale(&mut self, index: usize) {
        self.has_new_state = true;
        self.stale.add(index);
    }

    pub fn has_new_state(&self) -> bool {
        self.has_new_state
    }

    pub fn show_activity_now(&mut self) {
        self.activity_throttle.open();
    }

    pub fn next_deadline(&self, now: Now) -> Option<Instant> {
        if self.has_unshown_activity { Some(self.next_activity(now)) } else { None }
    }

    /// From when mere activity would be shown.
    pub fn next_activity(&self, now: Now) -> Instant {
        self.activity_throttle.opens_at(now)
    }

    pub fn update(&mut self, sessions: &[ObservedSession], now: Now) {
        let is_same_list = sessions.len() == self.all.len()
            && self.all.iter().zip(sessions).all(|(known, session)| known.is_in_place(*session));
        if !is_same_list {
            self.rearrange(sessions);
            self.mark_all_stale();
        }
        for (index, (_, observation)) in sessions.iter().enumerate() {
            self.apply(index, observation);
        }
        if self.has_unshown_activity && self.activity_throttle.pass(now) {
            self.show_activity();
        }
    }

    /// Two processes that have one session open are judged together, so both are stale if one is.
    pub fn take_stale(&mut self) -> Stale {
        self.has_new_state = false;
        match std::mem::replace(&mut self.stale, Stale::Some(Vec::new())) {
            Stale::Some(indexes) if !indexes.is_empty() => {
                let ids = Vec::from_iter(indexes.iter().map(|index| &self.all[*index].shown.id));
                let is_stale = |index: &usize| ids.contains(&&self.all[*index].shown.id);
                Stale::Some((0..self.all.len()).filter(is_stale).collect())
            }
            other => other,
        }
    }

    fn apply(&mut self, index: usize, observation: &Arc<Observation>) {
        let known = &mut self.all[index];
        if Arc::ptr_eq(&known.latest, observation) {
            return;
        }
        known.latest = observation.clone();
        if known.shown == known.latest {
            known.shown = observation.clone();
        } else if known.shown.has_same_state(observation) {
            self.has_unshown_activity = true;
        } else {
            known.shown = observation.clone();
            self.mark_stale(index);
        }
    }

    fn show_activity(&mut self) {
        self.has_unshown_activity = false;
        for (index, known) in self.all.iter_mut().enumerate() {
            if !Arc::ptr_eq(&known.shown, &known.latest) {
                known.shown = known.latest.clone();
                self.stale.add(index);
            }
        }
    }

    /// A session keeps its row when it gets another id in its process, or another process.
    fn rearrange(&mut self, sessions: &[ObservedSession]) {
        let before = std::mem::take(&mut self.all);
        let mut used_ids = HashSet::from_iter(before.iter().map(|it| it.id.clone()));
        let mut before: HashMap<_, _> =
            before.into_iter().map(|it| (key(&it.latest), it)).collect();
        let same = Vec::from_iter(sessions.iter().map(|(_, it)| before.remove(&key(it))));
        for (&(process, observation), same) in sessions.iter().zip(same) {
            let observed = match same.or_else(|| take_predecessor(&mut before, observation)) {
                Some(known) => Observed { process, ..known },
                None => Observed {
                    id: new_row_id(observation, &mut used_ids),
                    process,
                    shown: observation.clone(),
                    latest: observation.clone(),
                },
            };
            self.all.push(observed);
        }
    }
}

impl Observed {
    /// Whether nothing has changed that its place among terminals, projects and accounts depends on.
    fn is_in_place(&self, (process, later): ObservedSession) -> bool {
        let known = &self.latest;
        self.process == process
            && (Arc::ptr_eq(known, later)
                || known.id == later.id
                    && known.pid == later.pid
                    && known.place == later.place
                    && known.details.cwd == later.details.cwd
                    && known.details.account == later.details.account)
    }
}

impl Stale {
    fn add(&mut self, index: usize) {
        if let Stale::Some(indexes) = self {
            indexes.push(index);
        }
    }
}

fn key(observation: &Observation) -> SessionKey {
    SessionKey { id: observation.id.clone(), pid: observation.pid, host: None }
}

fn take_predecessor(
    gone: &mut HashMap<SessionKey, Observed>,
    observation: &Observation,
) -> Option<Observed> {
    let later = key(observation);
    let near = gone.iter().filter_map(|(key, it)| Some((key.distance(&later)?, &it.id, key)));
    let (.., nearest) = near.min_by_key(|(distance, id, _)| (*distance, *id))?;
    gone.remove(&nearest.clone())
}

/// It is made of the session's key, so that another engine gives the same.
fn new_row_id(observation: &Observation, used: &mut HashSet<RowId>) -> RowId {
    let mut id = RowId(format!("{}-{}", observation.pid.unwrap_or_default(), observation.id));
    while !used.insert(id.clone()) {
        id.0.push('_');
    }
    id
}

#[cfg(test)]
mod tests {
    use bellboard_core::Agent;
    use jiff::Timestamp;

    use super::*;
    use crate::clock::Clock;

    /// The row ids after the sessions with these ids have been seen in process 7.
    fn ids_after(list: &mut ObservedList, sessions: &[&str]) -> Vec<String> {
        let observation = |id: &&str| {
            let new = Observation::new(Agent::Copilot, id.to_string(), Timestamp::UNIX_EPOCH);
            Arc::new(Observation { pid: Some(7), ..new })
        };
        let observations = Vec::from_iter(sessions.iter().map(observation));
        let process = Some(ProcessId { pid: 7, start: 1 });
        list.update(
            &Vec::from_iter(observations.iter().map(|it| (process, it))),
            Clock::System.now(),
        );
        list.all().iter().map(|it| it.id.0.clone()).collect()
    }

    #[test]
    fn each_session_of_a_process_has_a_row_id_of_its_own_which_outlasts_a_new_session_id() {
        let mut list = ObservedList::default();
        assert_eq!(ids_after(&mut list, &["a", "b"]), ["7-a", "7-b"]);
        assert_eq!(ids_after(&mut list, &["b", "a"]), ["7-b", "7-a"]);
        assert_eq!(ids_after(&mut list, &["b", "cleared"]), ["7-b", "7-a"]);
        assert_eq!(ids_after(&mut list, &["a", "b", "cleared"]), ["7-a_", "7-b", "7-a"]);
    }
}
