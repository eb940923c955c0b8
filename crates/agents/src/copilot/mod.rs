//! Copilot CLI, read with no hooks. docs/agents.md describes the files.
//!
//! Each [`session`] has a [`folder`], with a lock that names its process, its [`events`] and its
//! [`workspace`] file. [`source`] finds the folders that are in use. Before the first prompt only the
//! [`process_log`] says anything.

mod edits;
mod events;
mod folder;
mod history;
mod process_log;
mod requests;
mod session;
mod source;
mod start;
mod unprompted;
mod workspace;

use std::io;
use std::path::{Path, PathBuf};

use bellboard_core::marks::TerminalBehavior;
use bellboard_core::{Agent, Observation};

use crate::transcript::Transcript;
use crate::{Address, Inspection, Keys, Kind, command};
use events::Events;
use workspace::Workspace;

const PROGRAM: &str = "copilot";
const SESSIONS: &str = "session-state";
const EVENTS: &str = "events.jsonl";

pub const KIND: Kind = Kind {
    agent: Agent::Copilot,
    program: PROGRAM,
    tested_versions: ["1.0.102", "1.0.102"],
    behavior: TerminalBehavior { untitled: None, waiting: &[], reports_progress: true },
    is_watched: |settings| settings.watch_copilot,
    folder_variable: "COPILOT_HOME",
    folder_below_variable: None,
    default_folder: ".copilot",
    last_used: |folder| crate::modified_at(&folder.join(SESSIONS)),
    listed_folders: |settings| &settings.copilot_homes,
    runs_in: |folder, _, launch| command::is_run_by(launch, PROGRAM) && folder.is_dir(),
    names_process: |address, pid| folder_of(address).join(format!("inuse.{pid}.lock")).is_file(),
    attaches_to: |_, _, _| None,
    attach_arguments: resume_arguments,
    resume_arguments,
    worktree_flag: Some("--worktree"),
    start_options: start::KNOWN,
    keys: Keys { interrupt: "\x03", clear_command: "/clear", compact_command: "/compact" },
    ask_server: None,
    read_ended,
    last_reply,
    read_requests: requests::read,
    answer_through_server: None,
    read_turn_changes: edits::read,
    history: history::RULES,
    open: |folder, _| Box::new(source::ConfigFolder::new(folder)),
    inspect,
};

fn resume_arguments(id: &str) -> Vec<String> {
    vec![format!("--resume={id}")]
}

fn folder_of(address: &Address) -> PathBuf {
    address.account.join(SESSIONS).join(&address.id)
}

fn read_ended(address: &Address) -> io::Result<Observation> {
    let folder = folder_of(address);
    let events = Transcript::read_end(folder.join(EVENTS))?;
    Ok(session::describe(&address.id, Some(&address.account), &events, &Workspace::read(&folder)))
}

fn last_reply(address: &Address) -> io::Result<Option<String>> {
    let events = Transcript::<Events>::read_end(folder_of(address).join(EVENTS))?;
    Ok(events.end().and_then(|events| events.words.last_reply.clone()))
}

fn inspect(path: &Path, _usual_folder: &Path) -> io::Result<Option<Inspection>> {
    let path = std::path::absolute(path)?;
    let events = Transcript::<Events>::read_whole(&path)?;
    let Some(id) = events.end().and_then(|events| events.session_id.clone()) else {
        return Ok(None);
    };
    let folder = path.parent().filter(|folder| folder.ends_with(&id));
    let home =
        folder.and_then(Path::parent).filter(|it| it.ends_with(SESSIONS)).and_then(Path::parent);
    let workspace = folder.map(Workspace::read).unwrap_or_default();
    let observation = session::describe(&id, home, &events, &workspace);
    Ok(Some(Inspection { observation, limits: Vec::new(), skipped_lines: events.skipped_lines() }))
}
