//! One thread that is loaded: its rollout, and what the server says of it.

use std::path::{Path, PathBuf};

use bellboard_core::report::Evidence;
use bellboard_core::{Activity, Agent, Details, Observation, Reason, Titles, Wait, tr};
use bellboard_os::process::Process;
use jiff::Timestamp;

use super::location;
use super::lock_table::Lock;
use super::names::Names;
use super::rollout::Rollout;
use super::server::{ReportedThread, Status};
use crate::model;
use crate::transcript::Transcript;

pub(super) struct Thread {
    pub id: String,
    pub lock: Lock,
    /// The process that runs it.
    pub holder: Process,
    /// None before the first prompt.
    pub rollout: Option<Transcript<Rollout>>,
    pub reported: ReportedThread,

    /// What it does by itself, whatever its subagents do, and since when.
    pub activity: (Activity, Timestamp),
}

impl Thread {
    pub fn new(home: &Path, id: &str, lock: Lock, holder: Process) -> Thread {
        let undated = location::created_at(id).is_none();
        let rollout = if undated { location::search_for_rollout(home, id) } else { None };
        Thread {
            id: id.into(),
            lock,
            holder,
            rollout: rollout.map(Transcript::new),
            reported: ReportedThread::default(),

            activity: (Activity::Resting, lock.taken_at),
        }
    }

    pub fn refresh(&mut self, home: &Path, lock: Lock, reported: Option<&ReportedThread>) {
        if self.rollout.is_none() {
            self.rollout = location::find_rollout(home, &self.id).map(Transcript::new);
        }

        self.lock = lock;
        match reported {
            Some(reported) => self.reported.clone_from(reported),
            None => self.reported.status = None,
        }
        self.read_rollout();
    }

    /// Reads what has been appended, and judges the thread's activity anew.
    pub fn read_rollout(&mut self) {
        if let Some(rollout) = &mut self.rollout {
            rollout.refresh();
        }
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

    /// Whether a person has started it.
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
        match (self.reported.status, opened) {
            (Some(Status::Waiting(reason)), _) => {
                (Activity::Blocked(self.wait(reason)), self.reported.since.unwrap_or(last_at))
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

    /// Nothing says at which of several calls it has stopped. They run in order.
    pub fn open_call(&self, reason: Reason) -> Option<(Timestamp, &Wait)> {
        self.end()?.calls.iter().find(|(_, wait)| wait.reason == Some(reason))
    }

    pub fn wait(&self, reason: Reason) -> Wait {
        self.open_call(reason)
            .map_or(Wait { reason: Some(reason), subject: None }, |(_, it)| it.clone())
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
        details: Details {
            account: home.map(|home| home.display().to_string()),
            cwd: end.cwd.clone().or(start.cwd.clone()),
            started_at: start.meta.as_ref().map(|meta| meta.started_at),
            last_activity_at: end.last_at,
            effort: end.effort,
            last_prompt: end.words.last_prompt.clone(),
            last_reply: end.words.reply_excerpt(),
            context: end.context,
            ..model::details(end.model.as_deref())
        },
        ..Observation::new(Agent::Codex, id.into(), end.last_at.unwrap_or_default())
    }
}
