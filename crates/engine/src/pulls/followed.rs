//! What no file holds of a fix that runs, and how its session moves it on.

use std::sync::mpsc::Sender;

use bellboard_core::pulls::fix::{End, Progress, Run};
use bellboard_core::{Activity, Observation};
use bellboard_os::child::Environment;
use jiff::{SignedDuration, Timestamp};

use super::mending::{Signal, Work};
use crate::service::ClientId;

/// A wake-up may be cancelled, and GitHub may come back.
const RECHECK: SignedDuration = SignedDuration::from_secs(30);

pub(super) struct FixState {
    pub progress: Progress,
    /// The window that asked, with its environment. The next engine has neither.
    pub asker: Option<(ClientId, Environment)>,
    /// To the thread that starts its session, while there is one.
    pub starter: Option<Sender<Signal>>,
    pub is_checking: bool,
    pub is_winding_up: bool,
    /// Its session has not stopped when told to, and is not told again until the user asks.
    pub is_stubborn: bool,
    /// Its window has been told why it did not start.
    pub is_explained: bool,
    /// Since when it has had no session.
    absent_since: Option<Timestamp>,
    last_check: Option<Check>,
}

struct Check {
    ending: String,
    work: Work,
    at: Timestamp,
}

/// What is to be done for a run.
pub(super) enum Step {
    /// Nothing until something changes, or until this time.
    Wait(Option<Timestamp>),
    /// With the id of the ending that is to be checked.
    Check(String),
    WindUp,
}

impl FixState {
    pub fn new(progress: Progress) -> FixState {
        FixState {
            progress,
            asker: None,
            starter: None,
            is_checking: false,
            is_winding_up: false,
            is_stubborn: false,
            is_explained: false,
            absent_since: None,
            last_check: None,
        }
    }

    pub fn note_check(&mut self, run: &mut Run, ending: String, work: Work, now: Timestamp) {
        let unpushed_ending = match work {
            Work::Unpushed | Work::Unknown => Some(ending.clone()),
            Work::Pushed | Work::Scheduled => None,
        };
        run.owes_alert = unpushed_ending.is_some() && unpushed_ending != run.unpushed_ending;
        run.unpushed_ending = unpushed_ending;
        self.is_checking = false;
        self.last_check = Some(Check { ending, work, at: now });
    }

    /// `is_watched` says that a terminal shows the session.
    pub fn advance(
        &mut self,
        run: &mut Run,
        session: Option<&Observation>,
        is_watched: bool,
        now: Timestamp,
    ) -> Step {
        if self.starter.is_some() || self.is_winding_up {
            if run.end.is_some() {
                self.progress = Progress::Ending;
            }
            return Step::Wait(None);
        }
        let absent_since = self.absent_since.unwrap_or(now).min(now);
        self.absent_since = Some(absent_since);
        if let Some(session) = session {
            run.session = Some(session.id.clone());
            self.absent_since = None;
        }
        let (standing, due) = run.judge(session, is_watched, absent_since, now);
        if let Some(session) = session {
            let is_waiting = standing == Ok(Progress::NeedsYou);
            run.awaits_prompt = is_waiting && session.activity == Activity::Resting;
        }
        // A `claude` that the last engine ran may be about to start the session.
        let may_start = run.session.is_none() && !self.is_explained;
        let mut step = Step::Wait(due);
        match (standing, session) {
            (Ok(_), _) if may_start => {
                self.progress = run.end.map_or(Progress::Starting, |_| Progress::Ending);
                return step;
            }
            (Err(End::Finished), _) if self.is_stubborn => self.progress = Progress::NeedsYou,
            (Err(End::Finished), Some(session)) => step = self.after_reply(run, session, now),
            (Ok(_), Some(session)) if run.is_unpushed(session) => {
                step = self.after_reply(run, session, now);
            }
            (Ok(progress), _) => self.progress = progress,
            (Err(end), _) => _ = run.end.get_or_insert(if may_start { End::CutOff } else { end }),
        }
        if run.end.is_none() {
            return step;
        }
        self.progress = Progress::Ending;
        Step::WindUp
    }

    /// The agent rests after a reply. The run is over only if its work is found on GitHub.
    fn after_reply(&mut self, run: &mut Run, session: &Observation, now: Timestamp) -> Step {
        self.progress =
            if run.is_unpushed(session) { Progress::NeedsYou } else { Progress::Fixing };
        let Some(ending) = &session.ending else { return Step::Wait(None) };
        if self.is_checking {
            return Step::Wait(None);
        }
        let Some(check) = self.last_check.as_ref().filter(|it| it.ending == ending.id) else {
            return Step::Check(ending.id.clone());
        };
        let again_at = check.at.checked_add(RECHECK).unwrap_or(now);
        match check.work {
            Work::Pushed => {
                run.end.get_or_insert(End::Finished);
                Step::WindUp
            }
            Work::Unpushed => Step::Wait(None),
            Work::Scheduled | Work::Unknown if (check.at..again_at).contains(&now) => {
                Step::Wait(Some(again_at))
            }
            Work::Scheduled | Work::Unknown => Step::Check(ending.id.clone()),
        }
    }
}
