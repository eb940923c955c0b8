//! One thread that is loaded: its rollout, and what the server says of it.

use std::path::{Path, PathBuf};

use bellboard_core::report::Evidence;
use bellboard_core::{Activity, Agent, Details, Observation, Reason, Titles, Wait, tr};
use bellboard_os::files::Stamp;
use bellboard_os::process::Process;
use jiff::Timestamp;

use super::location;
use super::lock_table::Lock;
use super::names::Names;
use super::rollout::Rollout;
use super::server::{ReportedThread, Status};
use crate::model;
use crate::transcript::{Transcript, wait};

pub(super) struct Thread {
    pub id: String,
    pub lock: Lock,
    /// The process that runs it.
    pub holder: Process,
    /// None before the first prompt.
    pub rollout: Option<Transcript<Rollout>>,
    /// Of the folders in which a further rollout would appear, when they were last searched.
    day_stamps: Option<Vec<Option<Stamp>>>,
    pub reported: ReportedThread,
    /// The wait that the server last told of, if it has fallen silent since.
    unconfirmed_wait: Option<UnconfirmedWait>,
    /// What it does by itself, whatever its subagents do, and since when.
    pub activity: (Activity, Timestamp),
}

struct UnconfirmedWait {
    reason: Reason,
    since: Timestamp,
    /// The wait holds for as long as this is as it was.
    progress: Progress,
}

/// When a thread's turn was opened, and its oldest call that has no result.
type Progress = (Option<Timestamp>, Option<Timestamp>);

impl Thread {
    pub fn new(id: &str, lock: Lock, holder: Process) -> Thread {
        Thread {
            id: id.into(),
            lock,
            holder,
            rollout: None,
            day_stamps: None,
            reported: ReportedThread::default(),
            unconfirmed_wait: None,
            activity: (Activity::Resting, lock.taken_at),
        }
    }

    pub fn refresh(
        &mut self,
        home: &Path,
        lock: Lock,
        reported: Option<&ReportedThread>,
        now: Timestamp,
    ) {
        self.find_rollout(home, now);
        self.lock = lock;
        let before = self.reported.status;
        match reported {
            Some(reported) => self.reported.clone_from(reported),
            None => self.reported.status = None,
        }
        match (before, self.reported.status) {
            (Some(Status::Waiting(reason)), None) => {
                let progress = self.progress();
                self.unconfirmed_wait =
                    Some(UnconfirmedWait { reason, since: self.activity.1, progress });
            }
            (_, Some(_)) => self.unconfirmed_wait = None,
            (_, None) => {}
        }
        self.read_rollout();
    }

    /// Follows the thread's latest rollout.
    fn find_rollout(&mut self, home: &Path, now: Timestamp) {
        let days = [location::days(home, &self.id), location::days_around(home, now)].concat();
        let stamps = Vec::from_iter(days.iter().map(|day| Stamp::of(day).ok()));
        if self.day_stamps.as_ref() == Some(&stamps) {
            return;
        }
        self.day_stamps =
            if stamps.iter().flatten().all(Stamp::is_reliable) { Some(stamps) } else { None };
        let mut paths = location::find_rollouts(home, &self.id);
        if let Some(latest) = paths.pop()
            && self.rollout.as_ref().is_none_or(|rollout| rollout.path() != latest)
        {
            self.rollout.insert(Transcript::new(latest)).continue_from(paths.first());
        }
        if self.rollout.is_none() && location::created_at(&self.id).is_some() {
            self.day_stamps = None;
        }
    }

    fn progress(&self) -> Progress {
        let Some(end) = self.end() else { return (None, None) };
        (end.turn.opened(), end.calls.iter().next().map(|(at, _)| at))
    }

    /// Reads what has been appended, and judges the thread's activity anew.
    pub fn read_rollout(&mut self) {
        if let Some(rollout) = &mut self.rollout {
            rollout.refresh();
        }
        let progress = self.progress();
        self.unconfirmed_wait.take_if(|wait| wait.progress != progress);
        let (activity, since) = self.judge();
        let is_same = std::mem::discriminant(&activity) == std::mem::discriminant(&self.activity.0);
        // A wait that was found open has no time of its own, and must not seem to start anew.
        let is_undated = self.reported.status.is_some()
            && self.reported.since.is_none()
            && activity.is_in_turn();
        self.activity = (activity, if is_same && is_undated { self.activity.1 } else { since });
    }

    pub fn end(&self) -> Option<&Rollout> {
        self.rollout.as_ref()?.end()
    }

    fn start(&self) -> Option<&Rollout> {
        self.rollout.as_ref()?.start()
    }

    pub fn parent(&self) -> Option<&str> {
        self.reported.parent.as_deref().or(self.start()?.meta.as_ref()?.parent.as_deref())
    }

    pub fn is_side_chat(&self) -> bool {
        self.start().and_then(|start| start.meta.as_ref()).is_some_and(|meta| meta.is_side_chat)
    }

    /// Whether a person has started it as a conversation of its own.
    pub fn is_root(&self) -> bool {
        let meta = self.start().and_then(|start| start.meta.as_ref());
        !(self.reported.is_ephemeral
            || self.reported.parent.is_some()
            || meta.is_some_and(|it| it.is_subagent))
    }

    pub fn cwd(&self) -> Option<&str> {
        self.end().and_then(|end| end.cwd.as_deref()).or(self.reported.cwd.as_deref())
    }

    pub fn name<'a>(&'a self, names: Option<&'a Names>) -> Option<&'a str> {
        names.and_then(|names| names.of(&self.id)).or(self.reported.name.as_deref())
    }

    /// When a terminal last started or resumed it, or else when it was loaded.
    pub fn taken_up(&self) -> Timestamp {
        self.lock.attached_at.unwrap_or_default().max(self.lock.taken_at)
    }

    pub fn version(&self) -> Option<String> {
        self.start()?.meta.as_ref()?.version.clone()
    }

    fn judge(&self) -> (Activity, Timestamp) {
        let end = self.end();
        let last_at = end.and_then(|end| end.last_at).unwrap_or_default().max(self.lock.taken_at);
        // A turn that was open when an earlier process was killed does not run.
        let started = self.holder.started_at.unwrap_or(self.lock.taken_at);
        let opened = end.and_then(|end| end.turn.opened()).filter(|opened| *opened >= started);
        if let Some(wait) = &self.unconfirmed_wait {
            return (Activity::Blocked(self.wait(wait.reason)), wait.since);
        }
        match (self.reported.status, opened) {
            (Some(Status::Waiting(reason)), _) => {
                (Activity::Blocked(self.wait(reason)), self.reported.since.unwrap_or(last_at))
            }
            (Some(Status::Unknown), _) => {
                (Activity::Blocked(Wait::default()), self.reported.since.unwrap_or(last_at))
            }
            (Some(Status::Running), _) => {
                (Activity::Running, opened.or(self.reported.since).unwrap_or(last_at))
            }
            (None, Some(opened)) => match self.open_call(Reason::Question) {
                Some((at, question)) => (Activity::Blocked(question.clone()), at),
                None => (Activity::Running, opened),
            },
            (Some(Status::Idle), _) | (None, None) => {
                let ended = end.and_then(|end| end.turn.ending()).map(|ending| ending.at);
                (
                    Activity::Resting,
                    self.reported.since.or(ended).unwrap_or(last_at).max(self.lock.taken_at),
                )
            }
        }
    }

    /// The oldest call that has no result.
    pub fn open_call(&self, reason: Reason) -> Option<(Timestamp, &Wait)> {
        self.end()?.calls.iter().find(|(_, wait)| wait.reason == Some(reason))
    }

    /// Nothing says at which of several calls it has stopped.
    pub fn wait(&self, reason: Reason) -> Wait {
        let calls = self.end().into_iter().flat_map(|end| end.calls.iter()).map(|(_, wait)| wait);
        let fitting = Vec::from_iter(calls.filter(|wait| wait.reason == Some(reason)));
        Wait::among(&fitting).unwrap_or(Wait { reason: Some(reason), ..Wait::default() })
    }

    /// The plan that its latest turn has ended with. Codex then asks whether to carry it out.
    pub fn proposed_plan(&self) -> Option<Wait> {
        let end = self.end().filter(|end| end.latest.has_plan)?;
        if end.turn.ending()?.outcome.is_failure() {
            return None;
        }
        let heading =
            end.words.last_reply.as_deref().and_then(|plan| plan.trim_start().lines().next());
        Some(wait(Reason::Plan, heading.map(|line| line.trim_start_matches('#'))))
    }

    pub fn describe(&self, home: &Path, name: Option<&str>) -> Observation {
        let described = describe(&self.id, Some(home), self.rollout.as_ref(), name);
        let mut details = described.details;
        if details.model.is_none() {
            let Details { model, model_family, model_label, .. } =
                model::details(self.reported.model.as_deref());
            details = Details {
                model,
                model_family,
                model_label,
                effort: self.reported.effort,
                ..details
            };
        }
        details.cwd = self.cwd().map(String::from);
        Observation { details, ..described }
    }

    pub fn folders_to_watch(&self, home: &Path) -> Vec<PathBuf> {
        match &self.rollout {
            Some(rollout) => vec![rollout.path().into()],
            None => {
                let days = location::days(home, &self.id);
                days.iter().flat_map(|day| day.ancestors().take(4)).map(PathBuf::from).collect()
            }
        }
    }

    pub fn evidence(&self, home: &Path) -> Vec<Evidence> {
        let cite =
            |source: PathBuf, says, at| Evidence { source: source.display().to_string(), says, at };
        let lock = location::locks(home).join(format!("{}.lock", self.id));
        let mut evidence = vec![cite(
            lock,
            tr!("evidence-lock", pid = self.holder.id.pid),
            Some(self.lock.taken_at),
        )];
        let status = self.reported.status.map(|status| match status {
            Status::Idle => "evidence-idle",
            Status::Running => "evidence-busy",
            Status::Waiting(Reason::Permission) => "evidence-permission",
            Status::Waiting(_) => "evidence-input",
            Status::Unknown => "evidence-waiting",
        });
        if let Some(says) = status {
            evidence.push(cite(location::socket(home), tr!(says), self.reported.since));
        }
        if let Some(rollout) = &self.rollout {
            evidence.push(rollout.evidence(|end| (&end.turn, end.calls.iter().count())));
        }
        evidence
    }
}

/// All that a rollout says by itself, which cannot show that anything still runs.
pub(super) fn describe(
    id: &str,
    home: Option<&Path>,
    rollout: Option<&Transcript<Rollout>>,
    name: Option<&str>,
) -> Observation {
    let none = Rollout::default();
    let start = rollout.and_then(Transcript::start).unwrap_or(&none);
    let end = rollout.and_then(Transcript::end).unwrap_or(&none);
    Observation {
        titles: Titles {
            given: None,
            generated: name.map(String::from),
            first_prompt: start.words.first_prompt.clone(),
        },
        ending: end.turn.ending().cloned(),
        gist: end.words.gist.clone(),
        open_call: end.calls.iter().next_back().map(|(_, wait)| wait.clone()),
        details: Details {
            account: home.map(|home| home.display().to_string()),
            cwd: end.cwd.clone().or(start.cwd.clone()),
            started_at: start.meta.as_ref().map(|meta| meta.started_at),
            last_activity_at: end.last_at,
            effort: end.effort,
            last_prompt: end.words.last_prompt.clone(),
            last_reply: end.words.reply_excerpt(),
            context: end.context,
            quota_resets_at: end
                .limits
                .spent_until()
                .filter(|at| end.turn.ending().is_some_and(|it| it.at < *at)),
            ..model::details(end.model.as_deref().or(start.model.as_deref()))
        },
        ..Observation::new(Agent::Codex, id.into(), end.last_at.unwrap_or_default())
    }
}
