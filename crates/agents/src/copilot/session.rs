//! One session that a process has open.

use std::path::{Path, PathBuf};

use bellboard_core::report::{Evidence, FolderReport};
use bellboard_core::text::one_line;
use bellboard_core::{Activity, Agent, Details, Observation, Titles, tr};
use bellboard_os::process::Process;
use jiff::Timestamp;

use super::EVENTS;
use super::events::Events;
use super::workspace::Workspace;
use crate::model;
use crate::transcript::Transcript;

pub(super) struct Session {
    pub id: String,
    pub process: Process,
    folder: PathBuf,
    /// The file that ties it to its process: its lock, or until the first prompt the process's log.
    lock: PathBuf,
    locked_at: Timestamp,
    /// It stays when an interrupted turn is cut out of the file.
    prompted_at: Option<Timestamp>,
    events: Transcript<Events>,
    workspace: Workspace,
}

impl Session {
    pub fn new(
        id: &str,
        folder: PathBuf,
        lock: PathBuf,
        locked_at: Timestamp,
        process: Process,
    ) -> Session {
        let events = Transcript::new(folder.join(EVENTS));
        Session {
            id: id.into(),
            process,
            folder,
            lock,
            locked_at,
            prompted_at: None,
            events,
            workspace: Workspace::default(),
        }
    }

    pub fn refresh(&mut self) {
        self.refresh_events();
        self.workspace.refresh(&self.folder);
    }

    pub fn refresh_events(&mut self) {
        self.events.refresh();
        self.prompted_at = self.prompted_at.max(self.events.end().and_then(|it| it.prompted_at));
    }

    pub fn has_events(&self) -> bool {
        self.events.end().is_some()
    }

    /// Whether its process has written any event, which it does from its first prompt on.
    pub fn has_begun(&self) -> bool {
        self.events.end().is_some_and(|events| events.last_at >= self.process.started_at)
    }

    /// When the user last turned to it.
    pub fn chosen_at(&self) -> Timestamp {
        self.prompted_at.unwrap_or_default().max(self.locked_at)
    }

    /// `idle_at` is when the agent last listed the session as not working.
    pub fn observe(&self, home: &Path, idle_at: Option<Timestamp>) -> Observation {
        let described = describe(&self.id, Some(home), &self.events, &self.workspace);
        // What an earlier process left open does not run, and what it finished has been seen.
        let started = self.process.started_at.unwrap_or(self.locked_at);
        let events = self.events.end().filter(|events| events.last_at >= Some(started));
        let (activity, activity_since) =
            events.map_or((Activity::Resting, self.locked_at), |it| activity(it, idle_at));
        Observation {
            pid: Some(self.process.id.pid),
            prompted_at: self.prompted_at,
            is_at_prompt: !activity.is_in_turn(),
            takes_keys: true,
            activity,
            activity_since,
            ending: described
                .ending
                .filter(|ending| Some(ending.at) >= self.prompted_at.max(Some(started))),
            details: Details {
                started_at: described.details.started_at.max(Some(started)),
                last_activity_at: described.details.last_activity_at.max(Some(activity_since)),
                ..described.details
            },
            ..described
        }
    }

    pub fn evidence(&self) -> Vec<Evidence> {
        let says = tr!("evidence-lock", pid = self.process.id.pid);
        let lock =
            Evidence { source: self.lock.display().to_string(), says, at: Some(self.locked_at) };
        let events = self.events.evidence(|events| (&events.turn, events.waits.iter().count()));
        let wait = self.events.end().and_then(|events| events.waits.iter().next());
        let wait = wait.map(|(at, _)| Evidence {
            says: tr!("evidence-input"),
            at: Some(at),
            ..events.clone()
        });
        [lock, events].into_iter().chain(wait).collect()
    }

    pub fn add_to(&self, report: &mut FolderReport) {
        self.events.add_to(report);
        report.versions.extend(self.events.start().and_then(|events| events.version.clone()));
    }
}

fn activity(events: &Events, idle_at: Option<Timestamp>) -> (Activity, Timestamp) {
    let last_at = events.last_at.unwrap_or_default();
    let rested = events.turn.ending().map_or(last_at, |ending| ending.at);
    match (events.waits.iter().next(), events.turn.opened()) {
        (Some((at, wait)), _) => (Activity::Blocked(wait.clone()), at),
        // A turn can end with no event, such as when a tool call is its last step.
        (None, Some(opened)) if idle_at <= Some(last_at) => (Activity::Running, opened),
        _ if events.subagents.values().any(|at| Some(*at) >= events.prompted_at) => {
            (Activity::Background, rested)
        }
        _ if !events.subagents.is_empty() => (Activity::EarlierBackground, rested),
        _ => (Activity::Resting, rested),
    }
}

/// All that the files say by themselves, which cannot show that anything still runs.
pub(super) fn describe(
    id: &str,
    home: Option<&Path>,
    events: &Transcript<Events>,
    workspace: &Workspace,
) -> Observation {
    let none = Events::default();
    let start = events.start().unwrap_or(&none);
    let end = events.end().unwrap_or(&none);
    Observation {
        titles: titles(workspace, start.words.first_prompt.clone()),
        ending: end.turn.ending().cloned(),
        gist: end.words.gist.clone(),
        open_call: end.calls.iter().next_back().map(|(_, call)| call.clone()),
        details: Details {
            account: home.map(|home| home.display().to_string()),
            cwd: workspace.cwd.clone().or(end.cwd.clone()).or(start.cwd.clone()),
            started_at: workspace.created_at.or(start.first_at),
            last_activity_at: end.last_at,
            effort: if end.has_chosen_model { end.effort } else { end.effort.or(start.effort) },
            last_prompt: end.words.last_prompt.clone(),
            last_reply: end.words.reply_excerpt(),
            context: end.context,
            ..model::details(end.model.as_deref())
        },
        ..Observation::new(Agent::Copilot, id.into(), end.last_at.unwrap_or_default())
    }
}

/// Until its model has made a title, Copilot CLI takes the start of the first prompt for one.
fn titles(workspace: &Workspace, first_prompt: Option<String>) -> Titles {
    let mut titles = workspace.titles.clone();
    let prompt = one_line(first_prompt.as_deref().unwrap_or_default(), crate::LONGEST_TITLE);
    titles.generated.take_if(|title| prompt.starts_with(title.trim_end_matches(['…', '.'])));
    Titles { first_prompt, ..titles }
}
