//! Claude Code, which needs no hooks. docs/claude-code.md describes the files.
//!
//! The [`registry`] says what a live process is doing. Its [`conversation`], a transcript and
//! those of its subagents, says why a turn ended and all the rest: each [`record`] is folded into
//! a [`summary`]. [`activity`] and [`observe`] join the two, [`session`] keeps them fresh, and [`source`] does so
//! for a whole config folder. Where they are set up, the status line and the hooks add to that
//! through the [`spool`]. The [`state_file`] has the sign-in and the usage cache. Probes read the
//! [`project_settings`]. A fix runs as a [`background`] session. What a session waits for is read in full
//! by [`requests`], and answered through a [`held_call`].

mod account;
mod activity;
pub mod background;
mod calls;
mod compaction;
mod context;
mod conversation;
mod edits;
mod evidence;
pub mod held_call;
mod history;
mod location;
pub(crate) mod model;
mod observe;
pub mod one_shot;
mod open_calls;
mod project_settings;
mod record;
mod registry;
mod reply;
mod requests;
pub mod sample;
mod schedules;
mod session;
mod settings;
mod slot;
mod source;
pub mod spool;
mod start;
mod starting;
pub mod state_file;
mod subagents;
mod summary;
mod team;
mod tool_input;
mod user_text;

use std::io;
use std::path::Path;

use bellboard_core::marks::TerminalBehavior;
use bellboard_core::report::FolderReport;
use bellboard_core::{Agent, Observation};
use bellboard_os::process::System;
use jiff::Timestamp;

use crate::{Address, Inspection, Job, Keys, Kind, Scope, Source};
use conversation::Conversation;
use settings::{SessionSettings, SettingsFile};

/// The plugin whose hook waits for answers, within a config folder.
pub const ANSWERS_PLUGIN: &str = "skills/bellboard-answers";

/// A background session goes by the start of its id.
const SHORT_ID: usize = 8;

pub const KIND: Kind = Kind {
    agent: Agent::Claude,
    program: "claude",
    tested_versions: ["2.1.146", "2.1.358"],
    behavior: TerminalBehavior {
        untitled: Some("Claude Code"),
        waiting: &[],
        reports_progress: false,
    },
    is_watched: |settings| settings.watch_claude,
    folder_variable: "CLAUDE_CONFIG_DIR",
    folder_below_variable: None,
    default_folder: ".claude",
    last_used,
    listed_folders: |settings| &settings.claude_config_dirs,
    runs_in: |folder, pid, _| location::registry_entry(folder, pid).is_file(),
    names_process: |address, pid| location::registry_entry(&address.account, pid).is_file(),
    attaches_to,
    attach_arguments: |id| vec!["attach".into(), id.chars().take(SHORT_ID).collect()],
    resume_arguments: |id| vec!["--resume".into(), id.into()],
    worktree_flag: Some("--worktree"),
    start_options: start::KNOWN,
    keys: Keys { interrupt: "\x1b", clear_command: "/clear", compact_command: "/compact" },
    ask_server: None,
    read_ended,
    last_reply: |address| reply::read(&location::find_transcript(address)?),
    read_requests: requests::read,
    answer_through_server: None,
    read_turn_changes: edits::read,
    history: history::RULES,
    open: |folder, around| Box::new(source::ConfigFolder::new(folder, around.spool.clone())),
    inspect,
};

fn last_used(folder: &Path) -> Option<Timestamp> {
    let used_at = crate::modified_at(&location::registry(folder))?;
    let signs =
        [location::projects(folder), location::settings(folder), folder.join(state_file::NAME)];
    if signs.iter().any(|path| path.exists()) { Some(used_at) } else { None }
}

/// Reads a config folder's sessions once, to tell where Bellboard's status line does not run: in any of
/// them, or in `project`. It changes nothing, and blocks for as long as a project's folder does.
pub fn check_status_line(
    folder: &Path,
    spool: spool::Spool,
    project: Option<&Path>,
) -> FolderReport {
    let mut source = source::ConfigFolder::new(folder.into(), spool);
    source.refresh(Scope::Everything, &System, Timestamp::now());
    for job in source.take_jobs() {
        if let Job::Probe(work) = job {
            work();
        }
    }
    source.refresh(Scope::Jobs, &System, Timestamp::now());
    let mut report = source.report();
    let settings = SessionSettings::of_project(project.and_then(Path::to_str));
    let user_settings = SettingsFile::read(location::settings(folder));
    report.status_line_overrides.extend(settings.status_line_override(&user_settings));
    report
}

/// `claude attach <id>` has no registry entry. A session that was sent to the background keeps its own.
fn attaches_to(arguments: &[String], folder: &Path, pid: u32) -> Option<String> {
    let id = match arguments {
        [_, command, id, ..] if command == "attach" => id.clone(),
        _ => registry::Entry::read(&location::registry_entry(folder, pid)).ok()?.parked_job?,
    };
    if id.len() >= SHORT_ID { Some(id) } else { None }
}

fn read_ended(address: &Address) -> io::Result<Observation> {
    let conversation = Conversation::read_ends(&location::find_transcript(address)?)?;
    Ok(describe(&conversation, Some(&address.account), &address.account))
}

/// `usual_folder` gives the settings for a transcript that lies in no config folder.
fn inspect(path: &Path, usual_folder: &Path) -> io::Result<Option<Inspection>> {
    let conversation = Conversation::read_whole(path)?;
    if !conversation.summary().is_transcript {
        return Ok(None);
    }
    let path = std::path::absolute(path)?;
    let observation = describe(&conversation, location::folder_of(&path), usual_folder);
    Ok(Some(Inspection {
        observation,
        limits: Vec::new(),
        skipped_lines: conversation.skipped_lines(),
    }))
}

fn describe(
    conversation: &Conversation,
    folder: Option<&Path>,
    usual_folder: &Path,
) -> Observation {
    let settings = SessionSettings::of_project(conversation.summary().cwd.as_deref());
    let user_settings = SettingsFile::read(location::settings(folder.unwrap_or(usual_folder)));
    let evidence = observe::SessionFiles {
        folder,
        conversation: Some(conversation),
        settings: &settings,
        user_settings: &user_settings,
        status_line: None,
        hooks: None,
        teammates: None,
    };
    evidence.of_transcript(conversation.path())
}
