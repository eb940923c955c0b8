//! The four states, and the rule that picks one.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Activity, Observation, Outcome};

const STALLS_AFTER: SignedDuration = SignedDuration::from_mins(15);
/// Claude Code goes on by itself when its limit resets, and gets this long to do so.
const AUTO_RESUME_GRACE: SignedDuration = SignedDuration::from_mins(2);

/// Ordered by urgency: the most urgent of several states is their minimum.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum State {
    NeedsYou,
    Unseen,
    Working,
    Idle,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Permission,
    Question,
    Plan,
    Background,
    Failed,
    Quota,
    Asked,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Verdict {
    pub state: State,
    pub reason: Option<Reason>,
    pub since: Timestamp,
}

impl Verdict {
    /// The verdict for a session that no process runs: there is nothing to wait for and nothing to
    /// look at.
    pub fn dormant(observation: &Observation) -> Verdict {
        at_rest(observation, true)
    }

    /// The same, while nobody has seen its last finish.
    pub fn ended_unseen(observation: &Observation) -> Verdict {
        at_rest(observation, false)
    }
}

/// Picks a session's state. `background_timeout` is how long a background command may keep a
/// session `working`.
pub(crate) fn judge(
    observation: &Observation,
    is_seen: bool,
    background_timeout: SignedDuration,
    now: Timestamp,
) -> Verdict {
    let verdict = |state, reason| Verdict { state, reason, since: observation.activity_since };
    if let Some(since) = parks_at(observation).filter(|at| *at <= now) {
        return Verdict { state: State::NeedsYou, reason: Some(Reason::Quota), since };
    }
    match &observation.activity {
        Activity::Blocked(wait) => verdict(State::NeedsYou, wait.reason),
        Activity::Running => verdict(State::Working, None),
        _ if background_timeout_at(observation, background_timeout)
            .is_some_and(|end| now < end) =>
        {
            verdict(State::Working, Some(Reason::Background))
        }
        Activity::Background | Activity::EarlierBackground | Activity::Resting => {
            at_rest(observation, is_seen)
        }
    }
}

/// When a background command stops covering up the end of its turn. It never covers a failure or
/// a question.
pub(crate) fn background_timeout_at(
    observation: &Observation,
    background_timeout: SignedDuration,
) -> Option<Timestamp> {
    let from = match (&observation.activity, &observation.ending) {
        (Activity::Background, None) => observation.activity_since,
        (Activity::Background, Some(ending)) if ending.outcome == Outcome::Replied => ending.at,
        _ => return None,
    };
    Some(later(from, background_timeout))
}

/// When a session that has stopped on its quota begins to wait for the user: the limit has reset, and
/// it has not gone on.
pub(crate) fn parks_at(observation: &Observation) -> Option<Timestamp> {
    let ending = observation.ending.as_ref()?;
    if ending.outcome != Outcome::OutOfQuota || observation.activity.is_in_turn() {
        return None;
    }
    Some(later(observation.details.quota_resets_at?.max(ending.at), AUTO_RESUME_GRACE))
}

/// When a running turn that shows no more activity starts to look stuck.
pub(crate) fn stalls_at(observation: &Observation) -> Option<Timestamp> {
    let last = observation.details.last_activity_at?;
    if observation.activity != Activity::Running {
        return None;
    }
    Some(later(last, STALLS_AFTER))
}

fn at_rest(observation: &Observation, is_seen: bool) -> Verdict {
    let reason = match observation.ending.as_ref().map(|ending| ending.outcome) {
        Some(Outcome::Failed) => Some(Reason::Failed),
        Some(Outcome::OutOfQuota) => Some(Reason::Quota),
        Some(Outcome::Asked) => Some(Reason::Asked),
        _ if matches!(observation.activity, Activity::Background | Activity::EarlierBackground) => {
            Some(Reason::Background)
        }
        _ => None,
    };
    match &observation.ending {
        Some(ending) if !is_seen => Verdict { state: State::Unseen, reason, since: ending.at },
        _ => Verdict { state: State::Idle, reason, since: observation.activity_since },
    }
}

/// Adds without overflow, since times come from other programs' files.
pub(crate) fn later(time: Timestamp, by: SignedDuration) -> Timestamp {
    time.checked_add(by).unwrap_or(Timestamp::MAX)
}
