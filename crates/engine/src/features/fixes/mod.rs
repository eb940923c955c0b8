//! Fix with Claude. Each run is stored before anything is done for it, so that the next engine takes
//! it up from whatever has been done.
//!
//! [`starting`] has what may be started, [`state`] and [`following`] how a run moves on, and
//! [`results`] what it leaves. The slow work of all three is the [`worker`]'s.

mod following;
mod results;
mod starting;
mod state;
mod worker;

use std::collections::BTreeMap;
use std::sync::mpsc::Receiver;
use std::time::Instant;

use anyhow::{Context as _, Result, bail};
use bellboard_agents::claude::KIND;
use bellboard_core::pulls::EndedFix;
use bellboard_core::pulls::fix::{End, Fixes as StoredFixes, Progress, Run};
use bellboard_core::{Agent, Observation, SessionKey, tr};
use bellboard_os::child::Environment;
use bellboard_os::{Paths, desktop};
use bellboard_protocol::fixes::Watch;
use bellboard_protocol::{Folder, Launch};
use bellboard_store::{Access, Durability, Format, Persisted};
use jiff::Timestamp;

use super::pulls::{FixSummary, Pulls};
use crate::clock::Now;
use crate::context::Context;
use crate::feature::Feature;
use crate::rpc::ClientId;
use crate::sessions::RowDraft;
use crate::tasks::{Reporter, Tasks};
use results::RunningDiscard;
use state::FixState;
use worker::Signal;

const FORMAT: Format<StoredFixes> = Format::new("fixes.json", Durability::SurvivesPowerLoss);

/// Its maps are by the pull request's id.
pub(crate) struct Fixes {
    stored: Persisted<StoredFixes>,
    /// One for each stored run.
    states: BTreeMap<String, FixState>,
    discards: BTreeMap<String, RunningDiscard>,
    /// Tasks report here the pull requests whose kept worktrees the user has removed by hand.
    removed_reporter: Reporter<String>,
    removed: Receiver<String>,
    due: Option<Timestamp>,
}

impl Fixes {
    pub fn open(paths: &Paths, access: Access, tasks: &Tasks) -> Fixes {
        let stored = Persisted::open(&paths.run, &FORMAT, access);
        let states = stored.runs.keys().map(|id| (id.clone(), FixState::new(Progress::Fixing)));
        let (removed_reporter, removed) = tasks.channel();
        Fixes {
            states: states.collect(),
            stored,
            discards: BTreeMap::new(),
            removed_reporter,
            removed,
            due: None,
        }
    }

    /// The config folders of the runs' sessions.
    pub fn folders(&self) -> Vec<Folder> {
        self.stored.runs.values().map(folder_of).collect()
    }

    pub fn run_of(&self, session: &Observation) -> Option<&Run> {
        self.stored.of_session(session)
    }

    /// The name of a fix that runs.
    pub fn first_running(&self) -> Option<String> {
        self.stored.runs.values().next().map(Run::name)
    }

    /// Where the branch was when the last fix of this pull request began.
    pub fn last_start(&self, id: &str) -> Option<String> {
        self.stored.reports.get(id)?.run.start.clone()
    }

    pub fn summary(&self) -> FixSummary {
        let running = self.states.iter().map(|(id, state)| (id.clone(), state.progress));
        let discarding = self.discards.keys().map(|id| (id.clone(), Progress::Ending));
        let ended = self.stored.reports.iter().map(|(id, report)| {
            let ended = EndedFix {
                sentences: report.sentences(),
                has_session: report.run.session.is_some(),
                has_worktree: report.kept.is_some(),
            };
            (id.clone(), ended)
        });
        FixSummary { running: running.chain(discarding).collect(), ended: ended.collect() }
    }

    pub fn stop(&mut self, id: &str) -> Result<()> {
        let run = self.stored.get_mut().runs.get_mut(id).context(tr!("fix-over"))?;
        run.end.get_or_insert(End::Stopped);
        self.signal(id, Signal::Stop);
        Ok(())
    }

    pub fn note_trust_closed(&self, id: &str) -> Result<()> {
        self.signal(id, Signal::TrustClosed);
        Ok(())
    }

    pub fn watch(&self, cx: &Context, id: &str) -> Result<Watch> {
        let run = self.stored.runs.get(id).context(tr!("fix-over"))?;
        if let Some(session) = run.session_among(cx.sessions.table.observations()) {
            let key = SessionKey { id: session.id.clone(), pid: session.pid, host: None };
            return Ok(Watch::Session { key });
        }
        match &run.session {
            // To attach to a stopped session starts it again. Claude Code passes a gateway's
            // variables on to it only from the session's own folder.
            Some(session) if run.awaits_prompt => {
                let launch = launch(run, (KIND.attach_arguments)(session));
                Ok(Watch::Attach { launch: Launch { cwd: Some(run.worktree()), ..launch } })
            }
            _ => bail!(tr!("fix-no-session")),
        }
    }

    fn signal(&self, id: &str, signal: Signal) {
        if let Some(state) = self.states.get(id) {
            state.signal(signal);
        }
    }
}

impl Feature for Fixes {
    fn annotate(&self, draft: &mut RowDraft) {
        if let Some(run) = self.run_of(draft.observation) {
            run.adopt(&mut draft.row, draft.observation, draft.alerts);
        }
    }

    fn next_deadline(&self, now: Now) -> Option<Instant> {
        now.instant_of(self.due?)
    }

    /// A fix is seen through with no editor open too.
    fn keeps_engine_running(&self, _: &Context) -> bool {
        !self.stored.runs.is_empty()
    }

    /// The terminal in which Claude Code asks for trust has gone with its window.
    fn client_left(&mut self, _: &mut Context, client: ClientId) {
        for state in self.states.values() {
            if state.progress == Progress::NeedsTrust && state.asker() == Some(client) {
                state.signal(Signal::TrustClosed);
            }
        }
    }

    fn problems(&self) -> Vec<String> {
        self.stored.problems()
    }
}

fn folder_of(run: &Run) -> Folder {
    Folder { agent: Agent::Claude, path: run.claude.account.clone() }
}

/// Runs the fix's own `claude` in the clone.
fn launch(run: &Run, arguments: Vec<String>) -> Launch {
    let account = run.claude.account.to_string_lossy().into_owned();
    let account = if run.claude.names_account { Some(account) } else { None };
    Launch {
        program: run.claude.program.clone(),
        arguments,
        cwd: Some(run.clone.clone()),
        variables: [(KIND.folder_variable.to_owned(), account)].into(),
        terminal_name: None,
    }
}

/// As much of the user's environment as the engine knows, for when the window's own is not at hand.
fn nearest_environment(cx: &Context, pulls: &Pulls, search_path: &str) -> Environment {
    let mut variables = match pulls.latest_viewer() {
        Some(viewer) => viewer.environment.variables().clone(),
        None => Environment::own_variables(),
    };
    variables.remove(KIND.folder_variable);
    for name in desktop::VARIABLES {
        if let Some(value) = cx.clients.variable(name) {
            variables.insert(name.to_string(), value);
        }
    }
    variables.insert("PATH".into(), search_path.into());
    Environment::new(variables)
}
