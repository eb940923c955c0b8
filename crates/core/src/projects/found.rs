//! The projects that are found by an agent or a worktree, without a window having opened them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};

use super::color::Color;
use super::registry::Visibility;
use super::{ProjectRegistry, Record};

/// A project in which an agent runs.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct AgentProject {
    pub path: PathBuf,
    /// The agent is in a git checkout. Any other folder is listed only while it has an agent.
    pub is_repository: bool,
    /// git may run in that checkout.
    pub is_trusted: bool,
    /// When the agent started.
    pub started_at: Option<Timestamp>,
}

/// For how long the worktrees of a closed project are listed after its last agent has started.
const WORKTREES_LISTED_FOR: SignedDuration = SignedDuration::from_hours(30 * 24);

impl Record {
    pub fn has_had_agent_lately(&self, now: Timestamp) -> bool {
        self.has_had_agent
            && self.last_agent_at.is_none_or(|at| now.duration_since(at) < WORKTREES_LISTED_FOR)
    }
}

impl ProjectRegistry {
    /// Notes that a project has got an agent. `in_use` are those that have a window or an agent.
    pub fn add_for_agent(
        &mut self,
        project: &AgentProject,
        is_open: bool,
        palette: &[Color],
        in_use: &BTreeSet<PathBuf>,
    ) {
        let AgentProject { path, is_repository, is_trusted, started_at } = project;
        let visibility = if *is_repository { Visibility::Listed } else { Visibility::Cleared };
        let new = Record { is_found_by_agent: true, visibility, ..Record::of_folder(path) };
        let record = self.records.entry(path.clone()).or_insert(new);
        if *is_repository {
            record.has_had_agent = *is_trusted;
        }
        let is_new_agent = record.last_agent_at < *started_at;
        record.last_agent_at = record.last_agent_at.max(*started_at);
        if record.visibility == Visibility::Removed && is_new_agent && !is_open {
            record.visibility = Visibility::Cleared;
        }
        self.drop_oldest(in_use);
        self.apply_palette(palette, in_use);
    }

    pub fn forget(&mut self, paths: &[PathBuf]) {
        self.records.retain(|path, _| !paths.contains(path));
    }

    /// Puts a project under that of its repository, or with None takes it out.
    pub fn set_repository(
        &mut self,
        path: &Path,
        repository: Option<PathBuf>,
        palette: &[Color],
        in_use: &BTreeSet<PathBuf>,
    ) {
        if let Some(repository) = &repository {
            let new = Record { is_found_by_agent: true, ..Record::of_folder(repository) };
            self.records.entry(repository.clone()).or_insert(new);
        }
        if let Some(record) = self.records.get_mut(path) {
            record.repository = repository;
        }
        self.apply_palette(palette, in_use);
    }
}
