//! The processes of Gemini CLI. Each `gemini` is a wrapper and its child, which does the work.

use std::path::{Path, PathBuf};

use bellboard_os::process::{Launch, Process, Processes};
use jiff::Timestamp;

use super::output::Output;
use super::{KIND, PROGRAM};
use crate::command;

/// The wrapper sets it for its child.
const WORKER_VARIABLE: &str = "GEMINI_CLI_NO_RELAUNCH";
const HOME_VARIABLE: &str = if cfg!(windows) { "USERPROFILE" } else { "HOME" };
const HEADLESS_FLAGS: [&str; 4] = ["-p", "--prompt", "--acp", "--experimental-acp"];
const SESSION_FLAGS: [&str; 3] = ["--resume", "-r", "--session-id"];
const ID_LENGTH: usize = 36;

pub(super) struct Program {
    pub process: Process,
    pub started_at: Timestamp,
    /// When it was found to have ended.
    pub ended_at: Option<Timestamp>,
    pub cwd: PathBuf,
    /// It gets no row, but its chat must not be taken for another's.
    pub is_headless: bool,
    /// The id that its arguments name.
    pub named_chat: Option<String>,
    pub output: Output,
}

impl Program {
    /// All that use this config folder.
    pub fn find_all(account: &Path, processes: &dyn Processes, now: Timestamp) -> Vec<Program> {
        let candidates = processes.running(&|launch| command::is_run_by(launch, PROGRAM));
        let of = |pid| Program::of(processes.find(pid)?, account, processes, now);
        candidates.into_iter().filter_map(of).collect()
    }

    fn of(
        process: Process,
        account: &Path,
        processes: &dyn Processes,
        now: Timestamp,
    ) -> Option<Program> {
        let variables = [WORKER_VARIABLE, HOME_VARIABLE, KIND.folder_variable];
        let launch = processes.launch(process.id.pid, &variables);
        let parent = processes.lineage(process.id.pid).get(1).map(|it| it.id.pid);
        // A worker's fork looks like it until it has started its command.
        let is_fork = parent.is_some_and(|pid| is_worker(&processes.launch(pid, &variables)));
        if !is_worker(&launch) || is_fork || !uses(account, &launch) {
            return None;
        }
        let words = Vec::from_iter(launch.arguments.iter().flat_map(|it| it.splitn(2, '=')));
        let names_chat =
            |pair: &&[&str]| SESSION_FLAGS.contains(&pair[0]) && pair[1].len() == ID_LENGTH;
        Some(Program {
            process,
            started_at: process.started_at?,
            ended_at: None,
            is_headless: !process.has_terminal()
                || words.iter().any(|it| HEADLESS_FLAGS.contains(it)),
            named_chat: words.windows(2).find(names_chat).map(|pair| pair[1].to_owned()),
            output: Output::new(processes.written(process.id.pid), now),
            cwd: launch.cwd?,
        })
    }

    pub fn refresh(&mut self, processes: &dyn Processes, now: Timestamp) {
        if self.ended_at.is_some() {
            return;
        }
        match processes.current(self.process.id) {
            None => self.ended_at = Some(now),
            // A worker whose wrapper was killed outlives its terminal.
            Some(process) if process.started_at.is_some() && !process.has_terminal() => {
                self.is_headless = true;
            }
            Some(_) => self.output.sample(processes.written(self.process.id.pid), now),
        }
    }

    /// It runs, with a person at it.
    pub fn is_attended(&self) -> bool {
        self.ended_at.is_none() && !self.is_headless
    }
}

fn is_worker(launch: &Launch) -> bool {
    launch.variable(WORKER_VARIABLE).is_some() && command::is_run_by(launch, PROGRAM)
}

/// True also if its variables do not say.
fn uses(account: &Path, launch: &Launch) -> bool {
    let Some(home) = launch.variable(KIND.folder_variable).or(launch.variable(HOME_VARIABLE))
    else {
        return true;
    };
    let folder = launch.cwd.clone().unwrap_or_default().join(home).join(KIND.default_folder);
    folder == account
        || bellboard_os::files::real_path(&folder) == bellboard_os::files::real_path(account)
}
