//! The slow work of a fix, each on a thread of its own: getting its session started, and winding it up.

use std::process::Command;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use bellboard_agents::claude::background::{self, Refusal};
use bellboard_core::pulls::fix::{End, Keep, Run};
use bellboard_core::pulls::verdict::Verdicts;
use bellboard_core::pulls::{Host, Pull, instructions};
use bellboard_core::tr;
use bellboard_os::child::Environment;
use bellboard_os::process::ProcessId;
use bellboard_repos::github::{Access, Api, brief};
use bellboard_repos::{MISLEADING, worktree};

const TRUST_PATIENCE: Duration = Duration::from_secs(600);
const EXIT_PATIENCE: Duration = Duration::from_secs(15);
const PAUSE: Duration = Duration::from_millis(250);

/// What a thread tells the engine.
pub(crate) enum News {
    /// The worktree, at this commit.
    Made(String),
    NeedsTrust,
    /// With the start of the session's id.
    Started(String),
    /// With the cause, unless the user has stopped it.
    NotStarted(Option<String>),
    StillRuns,
    Ended(Option<Keep>),
}

/// What the engine tells a thread that is starting a session.
#[derive(PartialEq)]
pub(crate) enum Signal {
    Stop,
    TrustClosed,
}

pub(crate) struct Start {
    pub run: Run,
    pub pull: Pull,
    pub push_target: String,
    pub host: Host,
    pub access: Access,
}

impl Start {
    pub(super) fn run(&self, signals: &Receiver<Signal>, tell: &dyn Fn(News)) {
        tell(self.try_to_run(signals, tell).map_or_else(News::NotStarted, News::Started));
    }

    fn try_to_run(
        &self,
        signals: &Receiver<Signal>,
        tell: &dyn Fn(News),
    ) -> Result<String, Option<String>> {
        let Start { run, host, access, .. } = self;
        let go_on =
            || if signals.try_iter().any(|it| it == Signal::Stop) { Err(None) } else { Ok(()) };
        let read = Api::open(host, access).and_then(|mut api| brief(&mut api, &self.pull));
        let (pull, remarks) =
            read.map_err(|it| it.trouble(host).message)?.ok_or_else(|| tr!("fix-closed"))?;
        if pull.branch != run.route.branch || Verdicts::of(&pull).flaws(&pull).is_empty() {
            return Err(Some(tr!("fix-changed")));
        }
        go_on()?;
        let start = worktree::create(run, &access.environment)?;
        tell(News::Made(start.clone()));
        let instructions =
            instructions::write(&pull, &remarks, &run.route, &self.push_target, &start)
                .ok_or_else(|| tr!("fix-no-branch"))?;

        let name = tr!("fix-session-name", name = run.name());
        let (deadline, mut is_closed) = (Instant::now() + TRUST_PATIENCE, false);
        loop {
            go_on()?;
            let trusted = background::trusted_folders(&run.claude);
            match background::start(
                claude(run, &access.environment),
                &run.worktree(),
                &name,
                &instructions,
            ) {
                Ok(session) => return Ok(session),
                Err(Refusal::Other(cause)) => return Err(Some(cause)),
                Err(Refusal::Untrusted) if is_closed => return Err(Some(tr!("fix-not-trusted"))),
                Err(Refusal::Untrusted) => tell(News::NeedsTrust),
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
        }
    }
}

fn claude(run: &Run, environment: &Environment) -> Command {
    let mut command = background::command(&run.claude, environment);
    MISLEADING.iter().for_each(|name| _ = command.env_remove(name));
    command
}

/// `processes` are the session's. `is_in_use` says that another session, or a window, is in the worktree.
pub(super) fn wind_up(
    run: &Run,
    processes: &[ProcessId],
    is_in_use: bool,
    environment: &Environment,
) -> News {
    let is_stopped =
        run.session.as_ref().is_none_or(|id| background::stop(claude(run, environment), id));
    // It may be too young to have been seen.
    if !is_stopped && processes.is_empty() && run.end == Some(End::Stopped) {
        return News::StillRuns;
    }
    let deadline = Instant::now() + EXIT_PATIENCE;
    while processes.iter().any(|process| process.current().is_some()) {
        if Instant::now() > deadline {
            return News::StillRuns;
        }
        thread::sleep(PAUSE);
    }
    let kept = if is_in_use { Some(Keep::InUse) } else { worktree::remove(run, environment).err() };
    // With its worktree kept, the session stays too, and can be taken up again.
    if let Some(id) = run.session.as_ref().filter(|_| kept.is_none()) {
        background::forget(claude(run, environment), id);
    }
    News::Ended(kept)
}
