//! What no file holds of a fix that runs, and how its session moves it on.

use std::sync::mpsc::{Receiver, Sender};

use bellboard_core::pulls::fix::{End, Progress, Run};
use bellboard_core::{Activity, Observation};
use bellboard_os::child::Environment;
use jiff::{SignedDuration, Timestamp};

use super::worker::{CleanUpResult, PushState, Signal, StartStep};
use crate::rpc::ClientId;
use crate::tasks::Task;

/// A wake-up may be cancelled, and GitHub may come back.
const RECHECK: SignedDuration = SignedDuration::from_secs(30);

pub(super) struct FixState {
    pub progress: Progress,
    /// The next engine does not know it.
    pub asker: Option<Asker>,
    pub work: Option<RunningWork>,
    /// Its session has not stopped when told to, and is not told again until the user asks.
    pub has_ignored_stop: bool,
    /// Its window has been told why it did not start.
    pub is_explained: bool,
    /// Since when it has had no session.
    absent_since: Option<Timestamp>,
    last_check: Option<Check>,
}

/// The window that has asked for a fix.
pub(super) struct Asker {
    pub client: ClientId,
    pub environment: Environment,
}

pub(super) enum RunningWork {
    /// It gives the start of the session's id, or why there is none, unless the user has stopped it.
    Start {
        task: Task<Result<String, Option<String>>>,
        steps: Receiver<StartStep>,
        signals: Sender<Signal>,
    },
    /// Of the turn that had this ending.
    Check {
        ending: String,
        task: Task<PushState>,
    },
    CleanUp(Task<CleanUpResult>),
}

pub(super) enum WorkResult {
    Started(String),
    NotStarted(Option<String>),
    Checked { ending: String, push: PushState },
    CleanedUp(CleanUpResult),
}

struct Check {
    ending: String,
    push: PushState,
    at: Timestamp,
}

/// What is to be done for a run.
pub(super) enum Step {
    /// Nothing until something changes, or until this time.
    Wait(Option<Timestamp>),
    /// With the id of the ending that is to be checked.
    Check(String),
    CleanUp,
}

impl FixState {
    pub fn new(progress: Progress) -> FixState {
        FixState {
            progress,
            asker: None,
            work: None,
            has_ignored_stop: false,
            is_explained: false,
            absent_since: None,
            last_check: None,
        }
    }

    pub fn asker(&self) -> Option<ClientId> {
        self.asker.as_ref().map(|asker| asker.client)
    }

    /// Only a start can be signalled.
    pub fn signal(&self, signal: Signal) {
        if let Some(RunningWork::Start { signals, .. }) = &self.work {
            let _ = signals.send(signal);
        }
    }

    /// The steps that a start has taken, and the result of the work if it has ended.
    pub fn take_work(&mut self) -> (Vec<StartStep>, Option<WorkResult>) {
        let mut taken_steps = Vec::new();
        let result = match &self.work {
            None => None,
            Some(RunningWork::Start { task, steps, .. }) => {
                let result = task.result();
                taken_steps.extend(steps.try_iter());
                result.map(|result| match result {
                    Ok(Ok(session)) => WorkResult::Started(session),
                    Ok(Err(cause)) => WorkResult::NotStarted(cause),
                    Err(failure) => WorkResult::NotStarted(Some(failure.to_string())),
                })
            }
            Some(RunningWork::Check { ending, task }) => {
                task.result().map(|push| WorkResult::Checked {
                    ending: ending.clone(),
                    push: push.unwrap_or(PushState::Unknown),
                })
            }
            // A second clean-up must not run beside one that hangs.
            Some(RunningWork::CleanUp(task)) => task
                .result_however_late()
                .map(|result| WorkResult::CleanedUp(result.unwrap_or(CleanUpResult::StillRuns))),
        };
        if result.is_some() {
            self.work = None;
        }
        (taken_steps, result)
    }

    pub fn note_check(&mut self, run: &mut Run, ending: String, push: PushState, now: Timestamp) {
        let unpushed_ending = match push {
            PushState::Unpushed | PushState::Unknown => Some(ending.clone()),
            PushState::Pushed | PushState::Scheduled => None,
        };
        run.owes_alert = unpushed_ending.is_some() && unpushed_ending != run.unpushed_ending;
        run.unpushed_ending = unpushed_ending;
        self.last_check = Some(Check { ending, push, at: now });
    }

    /// `is_watched` says that a terminal shows the session.
    pub fn advance(
        &mut self,
        run: &mut Run,
        session: Option<&Observation>,
        is_watched: bool,
        now: Timestamp,
    ) -> Step {
        if matches!(self.work, Some(RunningWork::Start { .. } | RunningWork::CleanUp(_))) {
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
            (Err(End::Finished), _) if self.has_ignored_stop => self.progress = Progress::NeedsYou,
            (Err(End::Finished), Some(session)) => step = self.after_reply(run, session, now),
            (Ok(_), Some(session)) if run.is_unpushed(session) => {
                step = self.after_reply(run, session, now);
            }
            (Ok(progress), _) => self.progress = progress,
            (Err(end), _) => {
                run.end.get_or_insert(if may_start { End::CutOff } else { end });
            }
        }
        if run.end.is_none() {
            return step;
        }
        self.progress = Progress::Ending;
        Step::CleanUp
    }

    /// The agent rests after a reply. The run is over only if its work is found on GitHub.
    fn after_reply(&mut self, run: &mut Run, session: &Observation, now: Timestamp) -> Step {
        self.progress =
            if run.is_unpushed(session) { Progress::NeedsYou } else { Progress::Fixing };
        let Some(ending) = &session.ending else { return Step::Wait(None) };
        if self.work.is_some() {
            return Step::Wait(None);
        }
        let Some(check) = self.last_check.as_ref().filter(|it| it.ending == ending.id) else {
            return Step::Check(ending.id.clone());
        };
        let again_at = check.at.checked_add(RECHECK).unwrap_or(now);
        match check.push {
            PushState::Pushed => {
                run.end.get_or_insert(End::Finished);
                Step::CleanUp
            }
            PushState::Unpushed => Step::Wait(None),
            PushState::Scheduled | PushState::Unknown if (check.at..again_at).contains(&now) => {
                Step::Wait(Some(again_at))
            }
            PushState::Scheduled | PushState::Unknown => Step::Check(ending.id.clone()),
        }
    }
}
