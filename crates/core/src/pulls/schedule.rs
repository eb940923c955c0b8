//! When GitHub is asked. There is one schedule for all windows.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::state::later;

const PERIOD: SignedDuration = SignedDuration::from_mins(2);
/// A list that is younger than this is not fetched again when its view is shown again.
const FRESH: SignedDuration = SignedDuration::from_secs(30);
/// The delays before an unknown merge state is asked for again. GitHub only works it out once it
/// has been asked for.
const RECHECKS: [SignedDuration; 3] =
    [SignedDuration::from_secs(2), SignedDuration::from_secs(4), SignedDuration::from_secs(8)];
/// How long to wait after a rate limit that names no time. It doubles with each limit in a row.
const FIRST_WAIT: SignedDuration = SignedDuration::from_mins(1);
/// The longest such wait. GitHub's limits reset every hour.
const LONGEST_WAIT: SignedDuration = SignedDuration::from_mins(61);

/// How much a fetch asks for, from least to most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum FetchScope {
    /// Only the merge states that were not known.
    Undecided,
    /// Only the details of others' pull requests that have come into view.
    Unfolded,
    Everything,
}

/// A wait for GitHub's rate limit. It is stored, so it outlasts the engine.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RateLimitWait {
    host: String,
    since: Timestamp,
    until: Timestamp,
    in_a_row: u8,
}

impl RateLimitWait {
    /// Starts a wait. `asked` is its length, if GitHub has named one.
    pub fn begin(&mut self, host: &str, asked: Option<SignedDuration>, now: Timestamp) {
        let in_a_row = if self.host == host { self.in_a_row } else { 0 };
        let wait = asked.unwrap_or((FIRST_WAIT * (1 << in_a_row.min(6))).min(LONGEST_WAIT));
        // A wait of nothing, named again and again, would be a storm of requests.
        let wait = wait.max(SignedDuration::from_secs(1 << in_a_row.min(7)));
        *self = RateLimitWait {
            host: host.into(),
            since: now,
            until: later(now, wait),
            in_a_row: in_a_row.saturating_add(1),
        };
    }

    /// When the wait for this host ends, if one is under way. A clock that was set back does not
    /// make it longer.
    pub fn until(&self, host: &str, now: Timestamp) -> Option<Timestamp> {
        let holds = (later(self.since, -FRESH)..self.until).contains(&now);
        if self.host == host && holds { Some(self.until) } else { None }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Schedule {
    /// The start of the last fetch that asked which pull requests are open.
    begun_at: Option<Timestamp>,
    demanded: Option<FetchScope>,
    /// How many times the undecided merge states have been asked for since that fetch.
    rechecks: usize,
    next_recheck: Option<Timestamp>,
}

impl Schedule {
    pub fn demand(&mut self, scope: FetchScope) {
        self.demanded = self.demanded.max(Some(scope));
    }

    pub fn is_demanded(&self) -> bool {
        self.demanded.is_some()
    }

    /// Notes that a view is visible again, and asks for a fetch unless the list is fresh.
    pub fn resume(&mut self, now: Timestamp) {
        if self.begun_at.is_some_and(|at| now.duration_since(at).abs() > FRESH) {
            self.demand(FetchScope::Everything);
        }
    }

    /// What is to be fetched next while a view shows, and from when. `has_gaps` says that there are
    /// clones or branches of which the last fetch did not know.
    pub fn next(&self, has_gaps: bool, now: Timestamp) -> (Timestamp, FetchScope) {
        let period = if has_gaps { FRESH } else { PERIOD };
        let usual = match self.begun_at {
            Some(at) if at <= now => later(at, period),
            _ => now,
        };
        match (self.demanded, self.next_recheck) {
            (Some(scope), _) => (now, scope),
            (None, Some(at)) if at.max(now) < usual => (at, FetchScope::Undecided),
            _ => (usual, FetchScope::Everything),
        }
    }

    pub fn begin(&mut self, scope: FetchScope, now: Timestamp) {
        self.rechecks += 1;
        self.next_recheck = None;
        match scope {
            FetchScope::Undecided => {}
            FetchScope::Unfolded => {
                *self = Schedule { begun_at: self.begun_at, ..Schedule::default() }
            }
            FetchScope::Everything => {
                *self = Schedule { begun_at: Some(now), ..Schedule::default() }
            }
        }
    }

    /// Notes the end of a fetch. After one that took long, the next still waits for half a period.
    pub fn end(&mut self, has_undecided: bool, now: Timestamp) {
        self.next_recheck = match RECHECKS.get(self.rechecks) {
            Some(pause) if has_undecided => Some(later(now, *pause)),
            _ => None,
        };
        self.begun_at = self.begun_at.map(|at| at.max(later(now, -PERIOD / 2)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(second: i64) -> Timestamp {
        Timestamp::from_second(1_000_000 + second).unwrap()
    }

    /// The seconds at which it fetches within five minutes, if each fetch takes none.
    fn fetches(has_undecided: bool, mut event: impl FnMut(&mut Schedule, i64)) -> Vec<i64> {
        let mut schedule = Schedule::default();
        let mut fetches = Vec::new();
        for second in 0..300 {
            event(&mut schedule, second);
            let (due, scope) = schedule.next(false, at(second));
            if due <= at(second) {
                schedule.begin(scope, at(second));
                schedule.end(has_undecided, at(second));
                fetches.push(second);
            }
        }
        fetches
    }

    #[test]
    fn it_fetches_every_two_minutes_on_a_late_return_and_on_refresh() {
        assert_eq!(fetches(false, |_, _| {}), [0, 120, 240]);
        let returns = |it: &mut Schedule, second| {
            if [10, 30, 31, 50].contains(&second) {
                it.resume(at(second));
            }
        };
        assert_eq!(fetches(false, returns), [0, 31, 151, 271]);
        let refreshes = |it: &mut Schedule, second| {
            if second == 5 {
                it.demand(FetchScope::Everything);
            }
        };
        assert_eq!(fetches(false, refreshes), [0, 5, 125, 245]);
    }

    #[test]
    fn a_merge_state_is_asked_for_three_more_times() {
        assert_eq!(fetches(true, |_, _| {})[..6], [0, 2, 6, 14, 120, 122]);
    }

    #[test]
    fn a_clock_that_is_set_back_puts_nothing_off() {
        let mut schedule = Schedule::default();
        let mut wait = RateLimitWait::default();
        schedule.begin(FetchScope::Everything, at(5000));
        wait.begin("a", None, at(5000));
        assert_eq!(schedule.next(false, at(0)).0, at(0));
        assert_eq!(wait.until("a", at(0)), None);
    }

    #[test]
    fn a_limit_holds_for_as_long_as_is_asked_or_twice_as_long_as_before() {
        let mut wait = RateLimitWait::default();
        let untils = [None, None, Some(7), None, Some(0)].map(|asked| {
            wait.begin("a", asked.map(SignedDuration::from_secs), at(0));
            wait.until("a", at(1))
        });
        assert_eq!(untils, [60, 120, 7, 480, 16].map(|it| Some(at(it))));
        assert_eq!(wait.until("b", at(1)), None);
        assert_eq!(wait.until("a", at(16)), None);
    }
}
