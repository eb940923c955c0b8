//! Turns agents' files into observations. Nothing here decides what the user is shown.
//!
//! Each agent is a module that supplies a [`Kind`], listed in [`AGENTS`]. A kind opens a
//! [`Source`] for each of its config folders, and the source keeps an observation of every session
//! that runs there. Reading that takes long is handed out as a [`Job`].

pub mod claude;
mod json;
mod jsonl;

use std::io;
use std::path::{Path, PathBuf};

use bellboard_core::report::FolderReport;
use bellboard_core::{Agent, Observation, Settings};
use bellboard_os::process::{ProcessId, Processes};
use jiff::Timestamp;

pub use jsonl::LONGEST_LINE;

pub const AGENTS: &[Kind] = &[claude::KIND];

/// What Bellboard needs to know about an agent.
pub struct Kind {
    pub agent: Agent,
    /// The title that the agent gives its terminal before a session has a name.
    pub default_title: &'static str,
    /// The variable that moves the agent's config folder.
    pub folder_variable: &'static str,
    /// Where that folder is otherwise, within the home folder.
    pub default_folder: &'static str,
    /// The further folders that the user has listed.
    pub listed_folders: fn(&Settings) -> &[String],
    /// Whether the process with this pid runs a session in this config folder.
    pub runs_in: fn(&Path, u32) -> bool,
    /// The start of the id of the detached session that a process with these arguments shows.
    pub attaches_to: fn(&[String]) -> Option<&str>,
    pub open: fn(PathBuf) -> Box<dyn Source>,
    /// Reads a file in full. None if it is not one of this agent's transcripts.
    pub inspect: fn(&Path, &Path) -> io::Result<Option<Inspection>>,
}

impl Kind {
    pub fn of(agent: Agent) -> &'static Kind {
        AGENTS.iter().find(|kind| kind.agent == agent).expect("every agent is listed")
    }

    /// The config folder of an agent that sees `variable` as the value of its folder variable.
    pub fn folder(&self, variable: Option<&std::ffi::OsStr>, home: &Path) -> PathBuf {
        match variable.filter(|value| !value.is_empty()) {
            Some(folder) => folder.into(),
            None => home.join(self.default_folder),
        }
    }
}

/// One transcript, read in full.
#[derive(Debug)]
pub struct Inspection {
    pub observation: Observation,
    /// How many lines were too long or could not be parsed.
    pub skipped_lines: u64,
}

/// One config folder of one agent.
pub trait Source {
    /// Reads what may have changed within `scope`, and returns whether any session did.
    fn refresh(&mut self, scope: Scope, processes: &dyn Processes, now: Timestamp) -> bool;
    fn sessions(&self) -> Vec<(ProcessId, &Observation)>;
    /// The folders whose files tell of changes. They need not exist.
    fn folders_to_watch(&self) -> Vec<PathBuf>;
    /// When to refresh everything even if no file changes.
    fn due(&self) -> Option<Timestamp>;
    /// Slow reading, to be run elsewhere. The next refresh after it takes in its result.
    fn take_jobs(&mut self) -> Vec<Job>;
    fn report(&self) -> FolderReport;
}

#[derive(Debug, Clone, Copy)]
pub enum Scope<'a> {
    Everything,
    /// A file or folder that changed. It may be none of this source's.
    Path(&'a Path),
    /// A process that ended.
    Process(u32),
    /// Only the results of jobs.
    Jobs,
}

pub type Job = Box<dyn FnOnce() + Send>;
