//! What Bellboard found and could not read, for `doctor` and `explain`. It holds no text from a
//! conversation.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::Agent;

/// One config folder of one agent.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FolderReport {
    pub agent: Agent,
    pub path: String,
    pub exists: bool,
    pub sessions: u64,
    /// Entries whose process has ended.
    pub stale: u64,
    /// Entries of another machine or container.
    pub foreign: u64,
    /// Runs with no person at them, such as `claude -p`.
    pub headless: u64,
    /// Sessions whose agent does not report when it waits for a permission.
    pub without_status: u64,
    /// Sessions whose permission prompts show only in their terminal's title.
    pub by_title: u64,
    /// Sessions for which not even that title is known.
    pub without_title: u64,
    /// Sessions whose permission prompts show only in their output, on a system that does not count that.
    #[serde(default)]
    pub without_output: u64,
    /// Why the agent's server cannot be read, if it runs.
    pub server_error: Option<String>,
    /// Sessions that have been prompted, but whose transcript was not found.
    pub without_transcript: u64,
    /// For each transcript that has any: how many lines were too long or could not be parsed.
    pub skipped_lines: BTreeMap<String, u64>,
    pub versions: BTreeSet<String>,
    /// Models whose window is not known.
    pub unknown_models: BTreeSet<String>,
    /// Statuses that the agent has reported and that Bellboard does not know. Each counts as a wait.
    pub unknown_statuses: BTreeSet<String>,
    /// The settings that keep Bellboard's status line from running in some session.
    pub status_line_overrides: BTreeSet<String>,
    /// Sessions in which it has not run although nothing is known to override it.
    pub without_status_line: u64,
    pub unreadable: Vec<Unreadable>,
    /// The file with the usage cache, if it cannot be read.
    pub usage_error: Option<Unreadable>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Unreadable {
    pub path: String,
    pub cause: String,
}

/// One piece of the evidence for a session's state.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    /// A file's path, or what else it comes from.
    pub source: String,
    pub says: String,
    pub at: Option<Timestamp>,
}

impl FolderReport {
    pub fn new(agent: Agent, path: String, exists: bool) -> FolderReport {
        FolderReport {
            agent,
            path,
            exists,
            sessions: 0,
            stale: 0,
            foreign: 0,
            headless: 0,
            without_status: 0,
            by_title: 0,
            without_title: 0,
            without_output: 0,
            server_error: None,
            without_transcript: 0,
            skipped_lines: BTreeMap::new(),
            versions: BTreeSet::new(),
            unknown_models: BTreeSet::new(),
            unknown_statuses: BTreeSet::new(),
            status_line_overrides: BTreeSet::new(),
            without_status_line: 0,
            unreadable: Vec::new(),
            usage_error: None,
        }
    }
}
