//! The slow work of a fix: planning it, getting its session started, checking the agent's word, and
//! cleaning up after it.

use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use bellboard_agents::claude::background::{self, PushRules, Refusal};
use bellboard_core::pulls::fix::{
    End, KeepReason, LocalFacts, Plan, PullDetails, PushResult, Question, Report, Run, Update,
    feedback, instructions,
};
use bellboard_core::pulls::{Checkout, FetchedPulls, Host, Pull};
use bellboard_core::tr;
use bellboard_os::child::Environment;
use bellboard_os::process::ProcessId;
use bellboard_repos::github::{Access, Api, brief, checks_of_commit};
use bellboard_repos::{Clones, REDIRECTING_VARIABLES, pushes, user_email};
use bellboard_repos::{Removal, worktree};

/// For each piece of work. What it runs and waits for has shorter ones.
pub(super) const TIMEOUT: Duration = Duration::from_hours(1);
const TRUST_TIMEOUT: Duration = Duration::from_secs(600);
const EXIT_TIMEOUT: Duration = Duration::from_secs(15);
const PAUSE: Duration = Duration::from_millis(250);

/// What a start reports on its way.
pub(super) enum StartStep {
    /// For a branch that is at `start`.
    MadeWorktree {
        start: String,
        rebases: bool,
    },
    NeedsTrust,
}

pub(super) enum CleanUpResult {
    /// The session has not stopped when told to.
    StillRuns,
    Ended {
        finding: Option<PushResult>,
        removal: Removal,
    },
}

/// How the work of a resting agent stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PushState {
    Pushed,
    Unpushed,
    /// It will go on by itself.
    Scheduled,
    /// git has failed, or GitHub cannot be reached.
    Unknown,
}

/// What the loop tells a start that is under way.
#[derive(PartialEq)]
pub(crate) enum Signal {
    Stop,
    TrustClosed,
}

pub(crate) struct Start {
    pub run: Run,
    pub pull: Pull,
    pub checkout: Checkout,
    pub fetched_pulls: FetchedPulls,
    pub clones: Arc<Clones>,
    pub last_report: Option<Report>,
    pub push_target: String,
    pub host: Host,
    pub access: Access,
}

impl Start {
    fn read_brief(&self) -> Result<PullDetails, String> {
        let Start { host, access, .. } = self;
        let read = Api::open(host, access).and_then(|mut api| brief(&mut api, &self.pull));
        read.map_err(|it| it.fetch_error(host).message)?.ok_or_else(|| tr!("pull-gone"))
    }

    /// From what GitHub and the clone say now. It changes nothing.
    pub fn plan(&self) -> Result<Plan, String> {
        let Start { run, checkout, access, .. } = self;
        let brief = self.read_brief()?;
        if brief.pull.branch != run.route.branch {
            return Err(tr!("fix-changed"));
        }
        let environment = &access.environment;
        let local = LocalFacts {
            email: user_email(&run.clone, environment),
            unpushed: self.clones.unpushed(
                checkout,
                &brief.pull,
                &self.fetched_pulls,
                environment,
            )?,
            has_worktree: worktree::exists(run),
            last_report: self.last_report.clone(),
        };
        Plan::new(brief, local).map_err(|obstacle| obstacle.sentence())
    }

    /// Returns the start of the session's id. An error has the cause, unless the user has stopped it.
    pub(super) fn run(
        &self,
        agreed: &Question,
        signals: &Receiver<Signal>,
        report: &dyn Fn(StartStep),
    ) -> Result<String, Option<String>> {
        let Start { run, access, .. } = self;
        let go_on =
            || if signals.try_iter().any(|it| it == Signal::Stop) { Err(None) } else { Ok(()) };
        let plan = self.plan()?;
        if plan.question(run) != *agreed {
            return Err(Some(tr!("fix-changed")));
        }
        let instructions = instructions::write(&plan, &run.route, &self.push_target)
            .ok_or_else(|| tr!("fix-no-branch"))?;
        go_on()?;
        worktree::prepare(run, &plan.pull.tip, &access.environment)?;
        let rebases = plan.update == Update::Rebase;
        report(StartStep::MadeWorktree { start: plan.pull.tip.clone(), rebases });
        worktree::write_feedback(run, &feedback::contents(&plan)).map_err(|error| {
            tr!("fix-no-feedback-file", path = feedback::FOLDER, cause = error.to_string())
        })?;

        let push = PushRules { may_force: rebases, asks_first: plan.pull.has_auto_merge };
        let name = tr!("fix-session-name", name = run.name());
        let deadline = Instant::now() + TRUST_TIMEOUT;
        let mut is_closed = false;
        loop {
            go_on()?;
            let trusted = background::trusted_folders(&run.claude);
            let claude = claude(run, &access.environment);
            match background::start(claude, &run.worktree(), &name, &instructions, push) {
                Ok(session) => return Ok(session),
                Err(Refusal::Other(cause)) => return Err(Some(cause)),
                Err(Refusal::Untrusted) if is_closed => return Err(Some(tr!("fix-not-trusted"))),
                Err(Refusal::Untrusted) => report(StartStep::NeedsTrust),
            }
            // Claude Code knows best which of its records covers the worktree, so it is asked after each.
            while !is_closed
                && background::trusted_folders(&run.claude).is_none_or(|it| Some(it) == trusted)
            {
                is_closed = match signals.recv_timeout(PAUSE) {
                    Ok(Signal::Stop) | Err(RecvTimeoutError::Disconnected) => return Err(None),
                    Ok(Signal::TrustClosed) => true,
                    Err(RecvTimeoutError::Timeout) => Instant::now() > deadline,
                };
            }
            let pull = self.read_brief()?.pull;
            if pull.tip != plan.pull.tip || pull.has_auto_merge != plan.pull.has_auto_merge {
                return Err(Some(tr!("fix-changed")));
            }
        }
    }
}

fn claude(run: &Run, environment: &Environment) -> Command {
    let mut command = background::command(&run.claude, environment);
    for name in REDIRECTING_VARIABLES {
        command.env_remove(name);
    }
    command
}

pub(super) fn check(run: &Run, environment: &Environment) -> PushState {
    if run.session.as_ref().is_some_and(|id| background::has_wake_up(&run.claude, id)) {
        return PushState::Scheduled;
    }
    match pushes::is_pushed(run, environment) {
        Ok(true) => PushState::Pushed,
        Ok(false) => PushState::Unpushed,
        Err(_) => PushState::Unknown,
    }
}

pub(super) struct CleanUp {
    pub run: Run,
    /// The session's.
    pub processes: Vec<ProcessId>,
    /// Another session, or a window, is in the worktree.
    pub is_in_use: bool,
    /// None while it is not to be asked.
    pub host: Option<Host>,
    pub access: Access,
}

impl CleanUp {
    pub fn run(&self) -> CleanUpResult {
        let CleanUp { run, access, .. } = self;
        if !self.stop_session() {
            return CleanUpResult::StillRuns;
        }
        worktree::delete_feedback(run);
        let finding = run.session.as_ref().map(|_| self.finding());
        let removal = if self.is_in_use {
            KeepReason::InUse.into()
        } else {
            worktree::remove(run, &access.environment)
        };
        // With its worktree kept, the session stays too, and can be taken up again.
        if removal.kept.is_none() {
            forget_sessions(run, &access.environment);
        }
        CleanUpResult::Ended { finding, removal }
    }

    /// Returns whether it has ended.
    fn stop_session(&self) -> bool {
        let CleanUp { run, processes, access, .. } = self;
        let stop = |id: &String| background::stop(claude(run, &access.environment), id);
        let is_stopped = run.session.as_ref().is_none_or(stop);
        let may_be_too_young_to_see =
            processes.is_empty() && run.end == Some(End::Stopped) && !run.awaits_prompt;
        if !is_stopped && may_be_too_young_to_see {
            return false;
        }
        let deadline = Instant::now() + EXIT_TIMEOUT;
        while processes.iter().any(|process| process.current().is_some()) {
            if Instant::now() > deadline {
                return false;
            }
            thread::sleep(PAUSE);
        }
        true
    }

    fn finding(&self) -> PushResult {
        let mut finding = pushes::finding(&self.run, &self.access.environment);
        if let PushResult::Pushed { commit, checks, .. } = &mut finding
            && let Some(host) = &self.host
            && let Ok(mut api) = Api::open(host, &self.access)
        {
            *checks = checks_of_commit(&mut api, &self.run.repository, commit).unwrap_or(None);
        }
        finding
    }
}

fn forget_sessions(run: &Run, environment: &Environment) {
    for id in run.sessions() {
        background::forget(claude(run, environment), id);
    }
}

/// The worktree that an earlier fix may have left.
pub(crate) struct KeptWorktree {
    pub run: Run,
    /// Commits that are known to be there.
    pub on_github: Vec<String>,
    pub environment: Environment,
}

impl KeptWorktree {
    /// None if it is not there.
    pub fn question(&self) -> Result<Option<Question>, String> {
        if !worktree::exists(&self.run) {
            return Ok(None);
        }
        let on_github = Vec::from_iter(self.on_github.iter().map(String::as_str));
        let leftovers = worktree::leftovers(&self.run, &on_github, &self.environment)?;
        Ok(Some(leftovers.question(&self.run)))
    }

    /// Returns the folder that its ignored files have been moved to. An error is a sentence.
    pub fn discard(&self, agreed: &Question) -> Result<Option<PathBuf>, String> {
        if self.question()?.as_ref() != Some(agreed) {
            return Err(tr!("discard-changed"));
        }
        let Removal { kept, moved_to } = worktree::discard(&self.run, &self.environment)?;
        if let Some(keep) = kept {
            return Err(keep.sentence(&self.run.worktree()));
        }
        forget_sessions(&self.run, &self.environment);
        Ok(moved_to)
    }
}
