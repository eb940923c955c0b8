//! Gemini CLI, read with no hooks. docs/agents.md describes the files.
//!
//! Each folder that it has run in is a [`project`], with a [`chat`] file for each session. No file names a
//! process, so [`pairing`] works out which [`program`] shows which chat. A call that waits for a
//! permission is written like one that runs, and only the program's [`output`] tells them apart.

mod chat;
mod edits;
mod files;
mod history;
mod output;
mod pairing;
mod program;
mod project;
mod record;
mod requests;
mod session;
mod source;
mod start;

use std::io;
use std::path::Path;

use bellboard_core::marks::TerminalBehavior;
use bellboard_core::{Agent, Observation};

use crate::transcript::Transcript;
use crate::{Address, Inspection, Keys, Kind, command};
use chat::Chat;

const PROGRAM: &str = "gemini";
const FOLDER: &str = ".gemini";

pub const KIND: Kind = Kind {
    agent: Agent::Gemini,
    program: PROGRAM,
    tested_versions: ["0.72.0", "0.72.0"],
    behavior: TerminalBehavior {
        untitled: None,
        waiting: &["✋", "◇", "✦", "⏲"],
        reports_progress: false,
    },
    is_watched: |settings| settings.watch_gemini,
    folder_variable: "GEMINI_CLI_HOME",
    folder_below_variable: Some(FOLDER),
    default_folder: FOLDER,
    last_used: files::last_used,
    listed_folders: |settings| &settings.gemini_homes,
    runs_in: |folder, _, launch| command::is_run_by(launch, PROGRAM) && folder.is_dir(),
    names_process: |address, _| has_open_turn(address),
    attaches_to: |_, _, _| None,
    attach_arguments: resume_arguments,
    resume_arguments,
    worktree_flag: None,
    start_options: start::KNOWN,
    keys: Keys { interrupt: "\x1b", clear_command: "/clear", compact_command: "/compress" },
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
    vec!["--resume".into(), id.into()]
}

fn read_chat(address: &Address) -> io::Result<Transcript<Chat>> {
    Transcript::read_end(files::chat_of(address)?)
}

/// No file names a process, but only one that was killed leaves its turn open.
fn has_open_turn(address: &Address) -> bool {
    read_chat(address).is_ok_and(|chat| chat.end().is_some_and(|it| it.turn.opened().is_some()))
}

fn read_ended(address: &Address) -> io::Result<Observation> {
    let chat = read_chat(address)?;
    Ok(session::describe(&address.id, Some(&address.account), Some(&address.cwd), &chat))
}

fn last_reply(address: &Address) -> io::Result<Option<String>> {
    Ok(read_chat(address)?.end().and_then(|chat| chat.words.last_reply.clone()))
}

fn inspect(path: &Path, _usual_folder: &Path) -> io::Result<Option<Inspection>> {
    let path = std::path::absolute(path)?;
    let Some(id) = files::id_in_header(&path) else { return Ok(None) };
    let chat = Transcript::<Chat>::read_whole(&path)?;
    let project = path.ancestors().find(|it| it.ends_with(files::CHATS)).and_then(Path::parent);
    let account = project.and_then(|project| project.ancestors().nth(2));
    let cwd = project.and_then(files::working_folder);
    let observation = session::describe(&id, account, cwd.as_deref(), &chat);
    Ok(Some(Inspection { observation, limits: Vec::new(), skipped_lines: chat.skipped_lines() }))
}
