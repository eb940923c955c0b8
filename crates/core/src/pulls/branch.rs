//! The user's local branch of a pull request, once the branch on GitHub has moved.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::text::one_line;
use crate::tr;

/// An offer to put a local branch that has no commits of its own where GitHub's is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct BranchUpdate {
    /// Any checkout of the clone that has the branch.
    pub checkout: PathBuf,
    pub branch: String,
    /// The branch's present commit. The offer lapses if the branch moves.
    pub from: String,
    pub to: String,
    /// Its remote-tracking reference, which moves with it.
    pub tracking: Option<String>,
}

/// A local branch that lacks commits of its pull request.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum StaleBranch {
    Updatable(BranchUpdate),
    /// The branch of this name has commits of its own.
    Diverged(String),
}

impl StaleBranch {
    pub fn sentence(&self) -> String {
        match self {
            StaleBranch::Updatable(update) => {
                tr!("branch-stale", branch = one_line(&update.branch, 200))
            }
            StaleBranch::Diverged(branch) => tr!("branch-diverged", branch = one_line(branch, 200)),
        }
    }
}

impl BranchUpdate {
    pub fn backup_name(&self) -> String {
        format!("{}-was-{}", self.branch, short(&self.from))
    }

    /// The message for a finished update. `backup` is the branch that has been made for the old
    /// commits.
    pub fn done_sentences(&self, backup: Option<&str>) -> String {
        let branch = one_line(&self.branch, 200);
        let from = short(&self.from);
        let to = short(&self.to);
        let mut sentences = vec![tr!("branch-updated", branch = branch, from = from, to = to)];
        if let Some(backup) = backup {
            sentences.push(tr!("branch-backed-up", branch = one_line(backup, 220)));
        }
        sentences.join(" ")
    }
}

/// A commit's id as GitHub shows it.
pub(super) fn short(commit: &str) -> &str {
    commit.get(..7).unwrap_or(commit)
}
