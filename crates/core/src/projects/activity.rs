//! What a project's agents do, and how long a finish is shown.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::catalog::{label, length, moment};
use crate::settings::seconds;
use crate::state::later;
use crate::{Agent, Alert, Reason, RenderContext, Session, State, tr};

/// An ending's time moves a little as the turn's last records arrive.
const SAME_FINISH: SignedDuration = SignedDuration::from_secs(2);
/// For a window that is closed before it has had the focus, and opened again.
const KEPT: SignedDuration = SignedDuration::from_hours(24);
const MOST_NAMES: usize = 5;

/// Ordered by precedence.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum AgentActivity {
    NeedsYou,
    Working,
    Done,
}

/// What the sessions of one agent do in a project.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct AgentState {
    pub agent: Agent,
    pub state: AgentActivity,
    /// How many are in that state.
    pub sessions: usize,
    /// It is done because its turn failed.
    pub failed: bool,
    #[ts(type = "string | null")]
    pub finished_at: Option<Timestamp>,
    pub worked_seconds: Option<u64>,
    pub label: String,
    pub details: Vec<String>,
}

/// The latest finish of each agent in each project. It outlasts the session.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Finishes {
    projects: BTreeMap<PathBuf, Latest>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
struct Latest {
    agents: BTreeMap<Agent, Finish>,
    /// The finishes until then have been followed by the window's focus.
    focused_after: Option<Timestamp>,
    /// For a worktree's row, the project whose window shows its finishes.
    #[serde(default)]
    project: Option<PathBuf>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Finish {
    session: String,
    at: Timestamp,
    worked_seconds: Option<u64>,
    failed: bool,
}

impl Finishes {
    /// Takes in sessions that may have changed, each after the path of its row, and the alerts that
    /// they have raised.
    pub fn note(&mut self, sessions: &[(PathBuf, &Session)], alerts: &[Alert]) {
        for (path, session) in sessions.iter().filter(|(_, session)| !session.muted) {
            match session.state {
                State::Unseen => {
                    let alert =
                        alerts.iter().find(|it| it.session == session.id && it.kind.is_ending());
                    self.finish(path, session, alert);
                }
                State::NeedsYou | State::Working => {
                    if let Some(latest) = self.projects.get_mut(path) {
                        latest.agents.retain(|_, finish| finish.session != session.id);
                    }
                }
                State::Idle => {}
            }
        }
    }

    /// A window of this project has the focus.
    pub fn note_focus(&mut self, path: &Path) {
        for (row, latest) in &mut self.projects {
            if row != path && latest.project.as_deref() != Some(path) {
                continue;
            }
            let last = latest.agents.values().map(|finish| finish.at).max();
            latest.focused_after = latest.focused_after.max(last);
        }
    }

    /// `sessions` are all that run, and `open` the projects that have a window.
    pub fn forget_old(&mut self, sessions: &[Session], open: &BTreeSet<PathBuf>, now: Timestamp) {
        self.projects.retain(|path, latest| {
            let is_wanted = |finish: &Finish| {
                now < later(finish.at, KEPT) || sessions.iter().any(|it| it.id == finish.session)
            };
            open.contains(path) || latest.agents.values().any(is_wanted)
        });
    }

    fn finish(&mut self, path: &Path, session: &Session, alert: Option<&Alert>) {
        let mut finish = Finish {
            session: session.id.clone(),
            at: session.since,
            worked_seconds: alert.and_then(|alert| alert.worked_seconds),
            failed: matches!(session.reason, Some(Reason::Failed | Reason::Quota)),
        };
        // A session changes its project when a deeper one is opened, or its folder has been looked up.
        for (_, other) in self.projects.iter_mut().filter(|(other, _)| *other != path) {
            let moved = other.agents.extract_if(.., |_, known| known.session == session.id).next();
            finish.worked_seconds =
                finish.worked_seconds.or(moved.and_then(|it| it.1.worked_seconds));
        }
        let latest = self.projects.entry(path.into()).or_default();
        latest.project = session.project_path.clone();
        let agents = &mut latest.agents;
        let is_later = |known: &Finish| {
            let is_same = known.session == session.id && alert.is_none();
            finish.at > if is_same { later(known.at, SAME_FINISH) } else { known.at }
        };
        if agents.get(&session.agent).is_none_or(is_later) {
            agents.insert(session.agent, finish);
        }
    }

    /// The most pressing first. `sessions` are the project's.
    pub(super) fn states(
        &self,
        path: &Path,
        is_open: bool,
        sessions: &[&Session],
        render: RenderContext,
    ) -> Vec<AgentState> {
        let mut states = BTreeMap::new();
        if let Some(latest) = self.projects.get(path) {
            let lasts = seconds(render.settings.done_minutes * 60.0);
            let shown = latest.agents.iter().filter(|(_, finish)| {
                render.now < later(finish.at, lasts)
                    || is_open && latest.focused_after < Some(finish.at)
            });
            states.extend(shown.map(|(agent, finish)| (*agent, done(*agent, finish, render))));
        }
        for (state, doing) in
            [(State::Working, AgentActivity::Working), (State::NeedsYou, AgentActivity::NeedsYou)]
        {
            let mut names = BTreeMap::<Agent, Vec<&str>>::new();
            for session in sessions.iter().filter(|it| it.state == state && !it.muted) {
                names.entry(session.agent).or_default().push(&session.name);
            }
            states
                .extend(names.into_iter().map(|(agent, names)| (agent, busy(agent, doing, names))));
        }
        let mut states = Vec::from_iter(states.into_values());
        states.sort_by_key(|it| it.state);
        states
    }
}

fn busy(agent: Agent, state: AgentActivity, names: Vec<&str>) -> AgentState {
    let message =
        if state == AgentActivity::NeedsYou { "doing-needs_you" } else { "doing-working" };
    AgentState {
        agent,
        state,
        sessions: names.len(),
        failed: false,
        finished_at: None,
        worked_seconds: None,
        label: tr!(message, agent = label("maker", agent), count = names.len()),
        details: names.into_iter().take(MOST_NAMES).map(String::from).collect(),
    }
}

fn done(agent: Agent, finish: &Finish, render: RenderContext) -> AgentState {
    let time = moment(finish.at, render.now, render.zone);
    let took = finish.worked_seconds.map(|it| length(SignedDuration::from_secs(it.cast_signed())));
    AgentState {
        agent,
        state: AgentActivity::Done,
        sessions: 1,
        failed: finish.failed,
        finished_at: Some(finish.at),
        worked_seconds: finish.worked_seconds,
        label: tr!(
            if finish.failed { "doing-failed" } else { "doing-done" },
            agent = label("maker", agent)
        ),
        details: vec![match took {
            Some(length) => tr!("doing-finished-after", time = time, length = length),
            None => tr!("doing-finished", time = time),
        }],
    }
}
