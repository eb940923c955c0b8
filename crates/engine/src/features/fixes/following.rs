//! Moves each run on, by what its tasks have found and by what its session does.

use bellboard_core::pulls::FetchScope;
use bellboard_core::pulls::fix::{End, Progress, Report, Run};
use bellboard_core::tr;
use bellboard_os::child::Environment;
use bellboard_protocol::{Launch, WindowCommand};
use bellboard_repos::Removal;
use bellboard_repos::github::Access;

use super::state::{FixState, RunningWork, Step, WorkResult};
use super::worker::{self, CleanUp, CleanUpResult, Signal, StartStep};
use super::{Fixes, launch, nearest_environment};
use crate::clock::earliest;
use crate::context::{Change, Context};
use crate::features::projects::Projects;
use crate::features::pulls::Pulls;
use crate::sessions::IGNORE_VARIABLE;

impl Fixes {
    pub fn update(
        &mut self,
        cx: &mut Context,
        change: &Change,
        pulls: &mut Pulls,
        projects: &Projects,
    ) {
        let is_idle =
            self.states.is_empty() && self.discards.is_empty() && self.stored.reports.is_empty();
        let has_news = change.is_general() || change.has_task_news || change.rows.has_new_state;
        if is_idle || !has_news && !cx.now.has_reached(self.due) {
            return;
        }
        if change.rows.is_complete {
            // The rows have raised it by now.
            for run in self.stored.get_mut().runs.values_mut() {
                run.owes_alert = false;
            }
        }
        let runs_before = self.stored.runs.clone();
        pulls.fetcher.follow_settings(cx.settings);
        self.finish_discards();
        self.due = None;
        for id in runs_before.keys() {
            self.take_work(cx, id);
            self.advance(cx, id, pulls, projects);
        }
        if self.stored.runs.len() < runs_before.len() {
            pulls.fetcher.demand(FetchScope::Everything);
        }
        if self.stored.runs != runs_before {
            cx.sessions.invalidate();
        }
        self.stored.get_mut().forget_old_reports(cx.now.time);
        self.announce_reports(cx);
        // A failure is kept for `doctor`.
        let _ = self.stored.save();
    }

    fn take_work(&mut self, cx: &Context, id: &str) {
        let Some(state) = self.states.get_mut(id) else { return };
        let Some(run) = self.stored.get_mut().runs.get_mut(id) else { return };
        let (steps, result) = state.take_work();
        for step in steps {
            take_start_step(cx, id, run, state, step);
        }
        match result {
            None => {}
            Some(WorkResult::Started(session)) => {
                tell_asker(cx, state, WindowCommand::EndTrust { id: id.into() });
                run.session = Some(session);
            }
            Some(WorkResult::NotStarted(cause)) => {
                tell_asker(cx, state, WindowCommand::EndTrust { id: id.into() });
                run.end.get_or_insert(End::NotStarted);
                state.is_explained = true;
                if let Some(cause) = cause {
                    let cause = cause.trim_end_matches(['.', '。']);
                    let message = tr!("fix-failed", name = run.name(), cause = cause);
                    tell_asker(cx, state, WindowCommand::Warn { message });
                }
                // Whatever lies where the worktree would be is not this run's.
                if run.start.is_none() {
                    self.states.remove(id);
                    self.stored.get_mut().runs.remove(id);
                }
            }
            Some(WorkResult::Checked { ending, push }) => {
                state.note_check(run, ending, push, cx.now.time)
            }
            Some(WorkResult::CleanedUp(CleanUpResult::StillRuns)) => {
                run.end = None;
                state.has_ignored_stop = true;
                let message = tr!("fix-still-runs", name = run.name());
                tell_asker(cx, state, WindowCommand::Warn { message });
            }
            Some(WorkResult::CleanedUp(CleanUpResult::Ended { finding, removal })) => {
                let is_announced = state.is_explained && removal == Removal::default();
                let Removal { kept, moved_to } = removal;
                let report = Report {
                    run: run.clone(),
                    finding,
                    kept,
                    moved_to,
                    at: cx.now.time,
                    is_announced,
                };
                self.states.remove(id);
                let stored = self.stored.get_mut();
                stored.runs.remove(id);
                stored.reports.insert(id.into(), report);
            }
        }
    }

    fn advance(&mut self, cx: &Context, id: &str, pulls: &Pulls, projects: &Projects) {
        let Some(state) = self.states.get_mut(id) else { return };
        let Some(run) = self.stored.get_mut().runs.get_mut(id) else { return };
        let session = run.session_among(cx.sessions.table.observations());
        let session_id = session.map(|session| session.id.as_str());
        let mut rows = cx.sessions.table.rows().iter();
        let is_watched = rows.any(|row| Some(&*row.id) == session_id && row.terminal_pid.is_some());
        let step = state.advance(run, session, is_watched, cx.now.time);
        let environment = || match &state.asker {
            Some(asker) => asker.environment.clone(),
            None => nearest_environment(cx, pulls, &run.claude.search_path),
        };
        match step {
            Step::Wait(due) => self.due = earliest([self.due, due]),
            Step::Check(ending) => {
                let environment = environment();
                let run = run.clone();
                let check = move || worker::check(&run, &environment);
                let task = cx.tasks.spawn("check fix", worker::TIMEOUT, check);
                state.work = Some(RunningWork::Check { ending, task });
            }
            Step::CleanUp => {
                let clean_up = plan_clean_up(cx, run, session_id, environment(), pulls, projects);
                // The next engine must know why the session has gone.
                let _ = self.stored.save();
                let task = cx.tasks.spawn("end fix", worker::TIMEOUT, move || clean_up.run());
                state.work = Some(RunningWork::CleanUp(task));
            }
        }
    }

    /// Each report goes to one window, once.
    fn announce_reports(&mut self, cx: &Context) {
        let Some(window) = cx.clients.foremost_window() else { return };
        for (id, report) in
            self.stored.get_mut().reports.iter_mut().filter(|(_, it)| !it.is_announced)
        {
            report.is_announced = true;
            cx.clients.send(window.client, WindowCommand::FixEnded { id: id.clone() });
        }
    }
}

fn take_start_step(cx: &Context, id: &str, run: &mut Run, state: &mut FixState, step: StartStep) {
    match step {
        StartStep::MadeWorktree { start, rebases } => {
            run.start = Some(start);
            run.rebases = rebases;
        }
        StartStep::NeedsTrust if state.progress == Progress::Starting => {
            state.progress = Progress::NeedsTrust;
            match state.asker().and_then(|asker| cx.clients.window(asker)) {
                Some(window) => {
                    let ask =
                        WindowCommand::AskForTrust { id: id.into(), launch: trust_launch(run) };
                    cx.clients.send(window.client, ask);
                }
                None => state.signal(Signal::TrustClosed),
            }
        }
        StartStep::NeedsTrust => {}
    }
}

/// If the window that asked has closed, the foremost is told instead.
fn tell_asker(cx: &Context, state: &FixState, command: WindowCommand) {
    let Some(asker) = state.asker() else { return };
    if let Some(window) = cx.clients.window(asker).or(cx.clients.foremost_window()) {
        cx.clients.send(window.client, command);
    }
}

/// `session` is the id of the run's own.
fn plan_clean_up(
    cx: &Context,
    run: &Run,
    session: Option<&str>,
    environment: Environment,
    pulls: &Pulls,
    projects: &Projects,
) -> CleanUp {
    let (own, others): (Vec<_>, Vec<_>) =
        cx.sessions.table.all().partition(|it| Some(&*it.row.id) == session);
    let is_limited = pulls.fetcher.rate_limit(cx).is_some();
    CleanUp {
        run: run.clone(),
        processes: own.iter().filter_map(|it| it.process).collect(),
        is_in_use: projects.is_occupied(&run.worktree(), others.iter().map(|it| it.row)),
        host: if is_limited { None } else { Some(pulls.fetcher.host.clone()) },
        access: Access { environment, spare: None, ..pulls.access(None) },
    }
}

fn trust_launch(run: &Run) -> Launch {
    let mut launch = launch(run, Vec::new());
    // That session is closed as soon as it has begun, and is not to be offered for resuming.
    launch.variables.insert(IGNORE_VARIABLE.into(), Some("1".into()));
    launch.terminal_name = Some(tr!("fix-trust-terminal"));
    launch
}
