//! Codex, read with no hooks. docs/agents.md describes the files.
//!
//! A [`lock_table`] of locks says which threads are loaded and which of Codex's processes run. Each
//! [`thread`] has a [`rollout`], which shows all but its approvals. Those come from the shared
//! [`server`], or else from a terminal's [`title`]. [`pairing`] works out which terminal shows which
//! thread, [`observe`] joins it all into sessions, and [`source`] keeps it fresh. What the user asks for goes to
//! the server through a [`client`]: [`control`] of a turn, and the answers to its [`approvals`]. [`requests`]
//! reads in full what a thread waits for.

mod approvals;
mod call;
mod client;
mod control;
mod edits;
mod history;
mod limit_search;
mod limits;
mod location;
mod lock_table;
mod names;
mod observe;
mod pairing;
mod real_paths;
mod requests;
mod role;
mod rollout;
mod server;
mod source;
mod start;
mod starting;
mod thread;
mod title;
mod viewer;

use std::io;
use std::path::Path;

use bellboard_core::marks::TerminalBehavior;
use bellboard_core::{Agent, Observation};

use crate::transcript::Transcript;
use crate::{Address, Inspection, Keys, Kind, command};
use names::Names;
use rollout::Rollout;

const PROGRAM: &str = "codex";

pub const KIND: Kind = Kind {
    agent: Agent::Codex,
    program: PROGRAM,
    tested_versions: ["0.177.3", "0.177.3"],
    behavior: TerminalBehavior {
        untitled: None,
        waiting: &title::WAITING,
        reports_progress: false,
    },
    is_watched: |settings| settings.watch_codex,
    folder_variable: "CODEX_HOME",
    folder_below_variable: None,
    default_folder: ".codex",
    last_used: location::last_used,
    listed_folders: |settings| &settings.codex_homes,
    runs_in: |folder, _, launch| command::is_run_by(launch, PROGRAM) && folder.is_dir(),
    names_process: |_, _| false,
    attaches_to: |_, _, _| None,
    attach_arguments: resume_arguments,
    resume_arguments,
    worktree_flag: Some("--worktree"),
    start_options: start::KNOWN,
    keys: Keys { interrupt: "\x1b", clear_command: "/clear", compact_command: "/compact" },
    ask_server: Some(control::send),
    read_ended,
    last_reply,
    read_requests: requests::read,
    answer_through_server: Some(approvals::answer),
    read_turn_changes: edits::read,
    history: history::RULES,
    open: |folder, around| Box::new(source::ConfigFolder::new(folder, around.wake.clone())),
    inspect,
};

fn resume_arguments(id: &str) -> Vec<String> {
    vec!["resume".into(), id.into()]
}

fn read_end(address: &Address) -> io::Result<Transcript<Rollout>> {
    let Address { account, id, .. } = address;
    let mut paths = location::find_rollouts(account, id);
    let mut rollout = Transcript::read_end(paths.pop().ok_or(io::ErrorKind::NotFound)?)?;
    rollout.continue_from(paths.first());
    Ok(rollout)
}

fn read_ended(address: &Address) -> io::Result<Observation> {
    Ok(describe(&address.id, Some(&address.account), &read_end(address)?))
}

fn last_reply(address: &Address) -> io::Result<Option<String>> {
    Ok(read_end(address)?.end().and_then(|rollout| rollout.words.last_reply.clone()))
}

fn inspect(path: &Path, _usual_folder: &Path) -> io::Result<Option<Inspection>> {
    let path = std::path::absolute(path)?;
    let rollout = Transcript::<Rollout>::read_whole(&path)?;
    let Some((end, meta)) = rollout.end().and_then(|end| Some((end, end.meta.as_ref()?))) else {
        return Ok(None);
    };
    let home = location::home_of(&path);
    let account = home.map(|home| home.display().to_string());
    Ok(Some(Inspection {
        observation: describe(&meta.id, home, &rollout),
        limits: end.limits.readings().map(|it| it.limit(Agent::Codex, account.clone())).collect(),
        skipped_lines: rollout.skipped_lines(),
    }))
}

fn describe(id: &str, home: Option<&Path>, rollout: &Transcript<Rollout>) -> Observation {
    let names = home.and_then(|home| Transcript::<Names>::read_whole(&location::names(home)).ok());
    let name = names.as_ref().and_then(|names| names.end()?.of(id));
    thread::describe(id, home, Some(rollout), name)
}
