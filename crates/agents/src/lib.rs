//! Turns agents' files into observations. Nothing here decides what the user is shown.
//!
//! Each agent is a module that supplies a [`Kind`], listed in [`AGENTS`]. A kind opens a
//! [`Source`] for each of its config folders, and the source keeps an observation of every session
//! that runs there. Reading that takes long is handed out as a [`Job`]. Any other [`command`] has
//! no files, and only its output tells what it does.

pub mod claude;
mod codex;
pub mod command;
mod copilot;
pub mod diff;
mod edit_requests;
pub mod folder_search;
mod gemini;
pub mod history;
mod json;
mod jsonl;
mod lock_holders;
mod long_strings;
mod model;
mod pending_job;
mod prompt;
mod requests;
pub mod start;
mod transcript;
mod turn_edits;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bellboard_core::changes::Changes;
use bellboard_core::marks::TerminalBehavior;
use bellboard_core::quota::Reading;
use bellboard_core::reading::{Answer, FoundRequest};
use bellboard_core::report::{Evidence, FolderReport};
use bellboard_core::{Agent, Limit, Observation, Settings};
use bellboard_os::process::{Launch, ProcessId, Processes};
use bellboard_os::{digest, files};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

pub use jsonl::{LONGEST_LINE, line_content};
pub use requests::{AnswerFailure, Waiting};

pub const AGENTS: &[Kind] = &[claude::KIND, codex::KIND, copilot::KIND, gemini::KIND];

/// In characters: of a prompt or a reply, of a title, and of what a session waits for.
const LONGEST_EXCERPT: usize = 2000;
const LONGEST_TITLE: usize = 200;
const LONGEST_SUBJECT: usize = 300;
/// An agent that has no session after this long stands at a dialog.
const LONGEST_START: SignedDuration = SignedDuration::from_secs(5);

/// What Bellboard needs to know about an agent.
pub struct Kind {
    pub agent: Agent,
    /// The command that starts it.
    pub program: &'static str,
    /// The oldest and the newest version that Bellboard has been run against.
    pub tested_versions: [&'static str; 2],
    pub behavior: TerminalBehavior,
    pub is_watched: fn(&Settings) -> bool,
    /// The variable that moves the agent's config folder.
    pub folder_variable: &'static str,
    /// The config folder's name, if it lies within the folder that the variable names.
    pub folder_below_variable: Option<&'static str>,
    /// Where that folder is otherwise, within the home folder.
    pub default_folder: &'static str,
    /// When a session last started or ended in a folder. None if it is no config folder of this agent.
    pub last_used: fn(&Path) -> Option<Timestamp>,
    /// The further folders that the user has listed.
    pub listed_folders: fn(&Settings) -> &[String],
    /// Whether the process with this pid, started in this way, uses this config folder.
    pub runs_in: fn(&Path, u32, &Launch) -> bool,
    /// Whether a session's files name this pid. The agent sees to that as it ends, unless it is killed.
    pub names_process: fn(&Address, u32) -> bool,
    /// The start of the id of the detached session that a process shows, from its arguments, its
    /// config folder and its pid.
    pub attaches_to: fn(&[String], &Path, u32) -> Option<String>,
    /// The arguments that show the detached session with this id.
    pub attach_arguments: fn(&str) -> Vec<String>,
    /// The arguments that take up the ended session with this id.
    pub resume_arguments: fn(&str) -> Vec<String>,
    /// The flag that has it start in a new git worktree of its own making, if that needs no setting.
    pub worktree_flag: Option<&'static str>,
    /// The flags and variables that decide how it runs, and where it sends a conversation.
    pub start_options: start::StartRules,
    pub keys: Keys,
    /// For a session with [a server](Observation::server). It may take seconds.
    pub ask_server: Option<AskServer>,
    /// Reads the end of a session's transcript, whether or not it still runs.
    pub read_ended: fn(&Address) -> io::Result<Observation>,
    /// Reads a session's last reply afresh, and in full.
    pub last_reply: fn(&Address) -> io::Result<Option<String>>,
    /// Reads in full what a session waits for. It is empty if that cannot be found.
    pub read_requests: fn(&Waiting) -> io::Result<Vec<FoundRequest>>,
    /// Gives an answer to the request with this id through the session's server, and sees it taken.
    pub answer_through_server: Option<AnswerThroughServer>,
    /// Reads what a session's tools have done to files since the user's last prompt.
    pub read_turn_changes: fn(&Address) -> io::Result<Changes>,
    /// How to count and search all its conversations, old ones too.
    pub history: history::HistoryRules,
    pub open: fn(PathBuf, &SourceContext) -> Box<dyn Source>,
    /// Reads a file in full. None if it is not one of this agent's transcripts.
    pub inspect: fn(&Path, &Path) -> io::Result<Option<Inspection>>,
}

/// All that Bellboard ever sends to an agent's terminal. It cannot see the screen, so none of it may
/// run anything, or choose in a menu.
pub struct Keys {
    pub interrupt: &'static str,
    /// These two are pasted, and the Enter is left to the user.
    pub clear_command: &'static str,
    pub compact_command: &'static str,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ServerRequest {
    Compact,
    /// Ends the turn, as the agent's own key does.
    Interrupt,
    /// Ends the turn, and every command that the session has started.
    End,
    Rename(String),
}

#[derive(Debug, Clone, Copy, Default)]
pub struct ServerReply {
    /// How many of the session's commands outlive an interrupt.
    pub running_commands: usize,
}

pub type AskServer = fn(&Address, &ServerRequest) -> io::Result<ServerReply>;
pub type AnswerThroughServer = fn(&Address, &str, &Answer) -> Result<(), AnswerFailure>;

impl Kind {
    /// None for any other command.
    pub fn of(agent: Agent) -> Option<&'static Kind> {
        AGENTS.iter().find(|kind| kind.agent == agent)
    }

    /// The config folder of an agent that sees `variable` as the value of its folder variable.
    pub fn folder(&self, variable: Option<&std::ffi::OsStr>, home: &Path) -> PathBuf {
        match variable.filter(|value| !value.is_empty()) {
            Some(value) => match self.folder_below_variable {
                Some(name) => Path::new(value).join(name),
                None => value.into(),
            },
            None => home.join(self.default_folder),
        }
    }

    /// The value of its folder variable that leads to this config folder.
    pub fn variable_for<'a>(&self, folder: &'a Path) -> &'a Path {
        folder.parent().filter(|_| self.folder_below_variable.is_some()).unwrap_or(folder)
    }
}

/// An id is printed, becomes part of a path, and is typed into a shell as an argument.
pub fn is_plain_id(id: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    (1..=128).contains(&id.len()) && !id.starts_with('-') && id.chars().all(is_plain)
}

/// What leads to a session's transcript.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Address {
    pub agent: Agent,
    pub id: String,
    /// The config folder.
    pub account: PathBuf,
    pub cwd: PathBuf,
}

impl Address {
    pub fn of(observation: &Observation) -> Option<Address> {
        Some(Address {
            agent: observation.agent,
            id: observation.id.clone(),
            account: observation.details.account.as_ref()?.into(),
            cwd: observation.details.cwd.as_ref()?.into(),
        })
    }
}

/// One transcript, read in full.
#[derive(Debug)]
pub struct Inspection {
    pub observation: Observation,
    pub limits: Vec<Limit>,
    /// How many lines were too long or could not be parsed.
    pub skipped_lines: u64,
}

/// What a source may use besides its config folder.
pub struct SourceContext {
    pub wake: Wake,
    pub spool: claude::spool::Spool,
}

/// What a config folder's own files say of its limits.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Quota {
    /// Tells one sign-in from another, where the agent names it outside its key files.
    pub sign_in: Option<String>,
    /// The latest of each limit.
    pub readings: Vec<Reading>,
}

/// What an account's readings are kept under: a one-way hash of its config folder and its sign-in.
pub fn account_key(folder: &Path, sign_in: Option<&str>) -> String {
    let folder = files::real_path(folder);
    digest(format!("{}\0{}", folder.display(), sign_in.unwrap_or_default()).as_bytes())
}

fn modified_at(path: &Path) -> Option<Timestamp> {
    files::Stamp::of(path).ok()?.time()
}

/// One config folder of one agent.
pub trait Source {
    /// Reads what may have changed within `scope`, and returns whether any session did.
    fn refresh(&mut self, scope: Scope, processes: &dyn Processes, now: Timestamp) -> bool;
    /// Of several in one process, the one that its terminal shows comes first.
    fn sessions(&self) -> Vec<ObservedSession<'_>>;
    /// None if the agent tells of no limits.
    fn quota(&self) -> Option<&Quota> {
        None
    }
    /// The processes whose end, and whose terminal's title, matter even while they have no session.
    fn viewers(&self) -> Vec<ProcessId> {
        Vec::new()
    }
    /// The processes that run its sessions' turns, and so their commands, for other processes.
    fn servers(&self) -> Vec<ProcessId> {
        Vec::new()
    }
    /// The folders whose files tell of changes. They need not exist.
    fn folders_to_watch(&self) -> Vec<PathBuf>;
    /// A folder whose files only add details to the states that other files give. A write there can wait a moment.
    fn detail_folder(&self) -> Option<PathBuf> {
        None
    }
    /// When to refresh everything even if no file changes.
    fn due(&self) -> Option<Timestamp>;
    /// Slow reading, to be run elsewhere. The next refresh after it takes in its result.
    fn take_jobs(&mut self) -> Vec<Job> {
        Vec::new()
    }
    fn report(&self) -> FolderReport;
    /// What each file says of a session. Nothing, if it is not this source's.
    fn evidence(&self, session: &Observation) -> Vec<Evidence>;
}

#[derive(Debug, Clone, Copy)]
pub enum Scope<'a> {
    Everything,
    /// A file or folder that changed. It may be none of this source's.
    Path(&'a Path),
    /// A process that ended.
    Process(u32),
    /// Only the results of jobs, and whatever else has called a [`Wake`].
    Jobs,
    /// The titles that are known for the terminals of [`Source::viewers`].
    Titles(&'a BTreeMap<ProcessId, String>),
}

/// Work that a source hands out, so that the engine's loop never waits for it.
pub enum Job {
    /// A long reading within the config folder. These run one after another.
    Read(Work),
    /// A quick look at a path elsewhere, which may hang as a lost mount does. These run side by side.
    Probe(Work),
}

pub type Work = Box<dyn FnOnce() + Send>;

impl Job {
    pub fn run(self) {
        let (Job::Read(work) | Job::Probe(work)) = self;
        work();
    }
}

/// Asks, from any thread, for a refresh.
pub type Wake = Arc<dyn Fn() + Send + Sync>;
/// A session, with the process through which the user works in it. One that a server runs may
/// have none. An observation that stays in the same `Arc` is not compared again.
pub type ObservedSession<'a> = (Option<ProcessId>, &'a Arc<Observation>);

/// Puts an observation in an `Arc`, which is that of an earlier one if the two are equal.
fn share<'a>(
    observation: Observation,
    earlier: impl IntoIterator<Item = &'a Arc<Observation>>,
) -> Arc<Observation> {
    match earlier.into_iter().find(|it| ***it == observation) {
        Some(same) => same.clone(),
        None => Arc::new(observation),
    }
}
