//! One run of an agent on a pull request.
//!
//! An [`FixUnavailable`] says why there can be none. A [`Plan`] is what the user agrees to, and gives the
//! [`instructions`] and the [`feedback`] file. A [`Run`] is followed until it is over, and leaves a
//! [`Report`].

pub mod feedback;
pub mod instructions;
mod offer;
mod plan;
mod report;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Pull, Route};
use crate::state::later;
use crate::text::one_line;
use crate::{
    Activity, Agent, Alert, AlertKind, Observation, Outcome, Place, Reason, Session, State,
};
use instructions::OPENING;
pub use offer::FixUnavailable;
pub use plan::{Author, Commit, LocalFacts, Plan, PullDetails, Question, Unpushed, Update};
pub use report::{KeepReason, Leftovers, PushResult, Report, moved_sentence};

/// Where the worktrees are within a clone.
pub const WORKTREES: &str = ".claude/worktrees";

/// A rest is believed after this long: the transcript lags, and another turn may be queued.
const SETTLING: SignedDuration = SignedDuration::from_secs(3);
/// For a session to start, or to come back after its daemon has restarted it.
const ABSENCE: SignedDuration = SignedDuration::from_secs(20);
/// A command in the background may be the wait for CI, or a server that will never end.
const BACKGROUND: SignedDuration = SignedDuration::from_hours(1);
/// For a user who talks to the agent to type their next prompt.
const TALKING: SignedDuration = SignedDuration::from_mins(2);
const REPORTS_KEPT: SignedDuration = SignedDuration::from_hours(14 * 24);

/// What is stored, by the pull request's id. It holds nothing that the agent was told, or has said.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fixes {
    pub runs: BTreeMap<String, Run>,
    pub reports: BTreeMap<String, Report>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub repository: String,
    pub head_repository: Option<String>,
    #[serde(default)]
    pub base_branch: String,
    pub route: Route,
    /// The clone's main worktree.
    pub clone: PathBuf,
    /// The branch's tip, once the worktree has been made at it.
    pub start: Option<String>,
    /// The user has agreed to a rebase and a force-push.
    #[serde(default)]
    pub rebases: bool,
    pub claude: Claude,
    /// The start of the session's id, and all of it once the session has been seen.
    pub session: Option<String>,
    /// Those of the stopped runs whose worktree it has taken over.
    #[serde(default)]
    pub earlier_sessions: Vec<String>,
    /// The id of a turn's ending after which the work was not found on GitHub.
    pub unpushed_ending: Option<String>,
    /// That has just been found, and has yet to raise its alert.
    #[serde(skip)]
    pub owes_alert: bool,
    /// Its session was last seen waiting for a prompt. Claude Code stops such a one after an hour.
    #[serde(default)]
    pub awaits_prompt: bool,
    /// Why it is being wound up.
    pub end: Option<End>,
}

/// The user's own `claude`, as the window that asked would run it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Claude {
    pub program: PathBuf,
    pub search_path: String,
    /// Its config folder.
    pub account: PathBuf,
    /// A variable names that folder.
    pub names_account: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    Finished,
    Stopped,
    /// Its session has gone without a last reply.
    Vanished,
    NotStarted,
    /// The engine ended before it had started the session.
    CutOff,
}

/// Ordered by urgency.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "FixProgress")]
pub enum Progress {
    NeedsYou,
    /// Claude Code asks whether the folder is trusted.
    NeedsTrust,
    Fixing,
    Starting,
    Ending,
}

pub fn worktree(clone: &Path, number: u32) -> PathBuf {
    WORKTREES
        .split('/')
        .fold(clone.to_owned(), |path, it| path.join(it))
        .join(format!("fix-pr-{number}"))
}

pub fn shown_path(path: &Path) -> String {
    one_line(&path.to_string_lossy(), 1000)
}

impl Fixes {
    pub fn of_session(&self, session: &Observation) -> Option<&Run> {
        self.runs.values().find(|run| run.is_in(session))
    }

    /// The report of the last fix of a pull request, if its worktree is kept.
    pub fn kept(&self, id: &str) -> Option<&Report> {
        self.reports.get(id).filter(|report| report.kept.is_some())
    }

    pub fn forget_old_reports(&mut self, now: Timestamp) {
        self.reports.retain(|_, report| {
            !report.is_announced || report.kept.is_some() || now < later(report.at, REPORTS_KEPT)
        });
    }
}

impl Run {
    pub fn worktree(&self) -> PathBuf {
        worktree(&self.clone, self.route.number)
    }

    /// Such as `acme/app#7`.
    pub fn name(&self) -> String {
        format!("{}#{}", self.repository, self.route.number)
    }

    /// As much of its pull request as tells which local branch is that one's.
    pub fn pull(&self) -> Pull {
        let mut head_repository = self.head_repository.clone();
        if head_repository.is_none() && self.route.head.as_ref() == Some(&self.route.base) {
            head_repository = Some(self.repository.clone());
        }
        Pull {
            repository: self.repository.clone(),
            head_repository,
            number: self.route.number,
            branch: self.route.branch.clone(),
            base_branch: self.base_branch.clone(),
            ..Pull::default()
        }
    }

    /// Every session that has worked in its worktree.
    pub fn sessions(&self) -> impl Iterator<Item = &String> {
        self.earlier_sessions.iter().chain(&self.session)
    }

    /// Whether the session's last turn has ended with its work not on GitHub.
    pub fn is_unpushed(&self, session: &Observation) -> bool {
        let ending = session.ending.as_ref().map(|ending| &ending.id);
        !session.activity.is_in_turn()
            && ending.is_some()
            && ending == self.unpushed_ending.as_ref()
    }

    /// An engine can be killed before it has heard the id, and `/clear` gives a session another.
    fn is_in(&self, session: &Observation) -> bool {
        let is_there = || session.details.cwd.as_ref().is_some_and(|it| self.worktree() == *it);
        session.agent == Agent::Claude
            && session.place == Place::Background
            && (self.session.as_ref().is_some_and(|id| session.id.starts_with(id)) || is_there())
    }

    /// The one with its id comes before one that is only in its worktree.
    pub fn session_among<'a>(
        &self,
        sessions: impl Iterator<Item = &'a Observation>,
    ) -> Option<&'a Observation> {
        let has_id =
            |it: &Observation| self.session.as_ref().is_some_and(|id| it.id.starts_with(id));
        sessions.filter(|it| self.is_in(it)).max_by_key(|it| has_id(it))
    }

    /// How its session stands, or that it is over, and when to look again. `is_watched` says that a
    /// terminal shows it. [`End::Finished`] is only the agent's word, which the engine then checks.
    pub fn judge(
        &self,
        session: Option<&Observation>,
        is_watched: bool,
        absent_since: Timestamp,
        now: Timestamp,
    ) -> (Result<Progress, End>, Option<Timestamp>) {
        let after = |since, wait, then| match later(since, wait) {
            due if since <= now && now < due => (Ok(Progress::Fixing), Some(due)),
            _ => (then, None),
        };
        let Some(session) = session else {
            if self.awaits_prompt {
                return (Ok(Progress::NeedsYou), None);
            }
            return after(absent_since, ABSENCE, Err(End::Vanished));
        };
        if self.is_unpushed(session) {
            return (Ok(Progress::NeedsYou), None);
        }
        let since = session.activity_since;
        let is_talked_to =
            (session.details.last_prompt.as_ref()).is_some_and(|it| !it.starts_with(OPENING));
        match (&session.activity, session.ending.as_ref().map(|ending| ending.outcome)) {
            (Activity::Blocked(_), _) => (Ok(Progress::NeedsYou), None),
            (Activity::Running, _) | (Activity::Background | Activity::EarlierBackground, None) => {
                (Ok(Progress::Fixing), None)
            }
            (Activity::Background | Activity::EarlierBackground, Some(Outcome::Replied)) => {
                after(since, BACKGROUND, Err(End::Finished))
            }
            (_, Some(Outcome::Replied)) if is_watched && is_talked_to => {
                after(since, TALKING, Err(End::Finished))
            }
            (_, Some(Outcome::Replied)) => after(since, SETTLING, Err(End::Finished)),
            (_, Some(_)) => (Ok(Progress::NeedsYou), None),
            // It has been started again, and its wait goes on.
            (Activity::Resting, None) if self.awaits_prompt => (Ok(Progress::NeedsYou), None),
            // It has been interrupted, or has yet to take up its instructions.
            (Activity::Resting, None) if session.details.last_prompt.is_some() => {
                after(since, SETTLING, Ok(Progress::NeedsYou))
            }
            (Activity::Resting, None) => after(since, ABSENCE, Ok(Progress::NeedsYou)),
        }
    }

    /// Makes a session's row and alerts those of a fix. Nobody sits at it, so a reply that ends in
    /// a question, or leaves the work unpushed, is a wait; any other is told by the report.
    pub fn adopt(&self, row: &mut Session, observation: &Observation, alerts: &mut Vec<Alert>) {
        row.pull_request = Some(self.name());
        let outcome = observation.ending.as_ref().map(|ending| ending.outcome);
        let is_its_ending = |alert: &Alert| alert.session == row.id && alert.kind.is_ending();
        let outcome = if observation.activity.is_in_turn() { None } else { outcome };
        match outcome {
            Some(Outcome::Replied) if self.is_unpushed(observation) => {
                alerts.retain(|alert| !is_its_ending(alert));
                if self.owes_alert {
                    let session = row.id.clone();
                    alerts.push(Alert { session, kind: AlertKind::NeedsYou, worked_seconds: None });
                }
                wait_for_answer(row, observation);
            }
            Some(Outcome::Replied) if observation.activity == Activity::Resting => {
                alerts.retain(|alert| !is_its_ending(alert))
            }
            Some(Outcome::Asked) => {
                for alert in alerts.iter_mut().filter(|alert| is_its_ending(alert)) {
                    alert.kind = AlertKind::NeedsYou;
                    alert.worked_seconds = None;
                }
                wait_for_answer(row, observation);
            }
            _ => {}
        }
    }
}

fn wait_for_answer(row: &mut Session, observation: &Observation) {
    row.state = State::NeedsYou;
    row.reason = Some(Reason::Question);
    row.since = observation.activity_since;
}

#[cfg(test)]
mod tests;
