//! How far the work in a git checkout has got.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::catalog::label;
use crate::text::one_line;
use crate::tr;

const LONGEST_BRANCH: usize = 120;
const LONGEST_CAUSE: usize = 200;

/// The stages of work in git, in the order in which it passes through them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    NotCommitted,
    NotPushed,
    NotMerged,
    Clean,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Operation {
    Rebase,
    Patches,
    Merge,
    CherryPick,
    Revert,
    Bisect,
}

/// What git says of a checkout, as of its last fetch.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "GitStatus")]
pub struct Status {
    /// The branch that is checked out. Null with a detached head.
    pub branch: Option<String>,
    /// The head's commit. Null in an empty repository.
    pub commit: Option<String>,
    /// A rebase, merge or the like that is under way.
    pub operation: Option<Operation>,
    pub changed: u32,
    /// How many files are untracked. An untracked folder counts as one.
    pub untracked: u32,
    pub conflicts: u32,
    pub has_remote: bool,
    pub upstream: Option<String>,
    /// The upstream has been deleted.
    pub upstream_gone: bool,
    /// The clone keeps no copy of the remote's branch to compare with.
    pub pushes_unknown: bool,
    /// How many commits the upstream lacks. With no upstream of the branch's name, how many every
    /// remote lacks.
    pub unpushed: u32,
    pub behind: Option<u32>,
    pub default_branch: Option<String>,
    /// How many commits have changes that the default branch lacks.
    pub unmerged: Option<u32>,
}

/// Why a folder has no status.
#[derive(Debug, Clone, PartialEq)]
pub enum GitError {
    NoRepository,
    /// The repository has no checkout of its own.
    Bare,
    NoGit,
    Untrusted,
    Slow,
    Failed(String),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Work {
    /// The top of the checkout, or the folder that is in none.
    pub root: PathBuf,
    pub stage: Option<Stage>,
    /// The branch's name, or a label for a detached head.
    pub head: Option<String>,
    pub label: String,
    pub details: Vec<String>,
    pub status: Option<Status>,
}

impl Status {
    fn has_changes(&self) -> bool {
        self.changed + self.untracked + self.conflicts > 0
    }

    fn stage(&self) -> Option<Stage> {
        // The usual end of a branch: it is merged, and deleted on the server.
        let is_merged = self.upstream_gone && self.unmerged == Some(0);
        let lacks_upstream =
            self.branch.is_some() && (self.upstream.is_none() || self.upstream_gone);
        if self.has_changes() || self.commit.is_none() || self.operation.is_some() {
            Some(Stage::NotCommitted)
        } else if self.pushes_unknown {
            None
        } else if !is_merged && (self.unpushed > 0 || lacks_upstream || !self.has_remote) {
            Some(Stage::NotPushed)
        } else if self.unmerged.is_some_and(|count| count > 0) {
            Some(Stage::NotMerged)
        } else {
            Some(Stage::Clean)
        }
    }

    fn label(&self) -> String {
        let Some(stage) = self.stage() else { return tr!("git-committed") };
        match (stage, self.operation) {
            (_, Some(operation)) => label("operation", operation),
            (Stage::NotCommitted, _) if !self.has_changes() => tr!("git-empty"),
            (Stage::NotPushed, _) if !self.has_remote => tr!("git-no-remote"),
            (Stage::NotPushed, _) if self.upstream_gone => tr!("git-gone"),
            (Stage::NotPushed, _) if self.unpushed == 0 => tr!("git-no-upstream"),
            (Stage::Clean, _) if self.default_branch.is_none() => tr!("git-pushed"),
            (stage, _) => label("stage", stage),
        }
    }

    fn head(&self) -> Option<String> {
        let detached = || Some(tr!("git-detached", commit = self.commit.as_ref()?.get(..7)?));
        self.branch.as_deref().map(name).or_else(detached)
    }

    fn details(&self) -> Vec<String> {
        let upstream = name(self.upstream.as_deref().unwrap_or_default());
        let default = name(self.default_branch.as_deref().unwrap_or_default());
        let is_pushable = self.has_remote && self.commit.is_some() && !self.pushes_unknown;
        let is_own = |branch: &String| upstream.ends_with(&format!("/{}", name(branch)));
        let has_own_upstream = self.branch.as_ref().is_some_and(is_own);
        let has_own_base = self.default_branch != self.upstream || !has_own_upstream;
        let once = u32::from;
        let lines = [
            ("git-conflicts", self.conflicts),
            ("git-changed", self.changed),
            ("git-untracked", self.untracked),
            ("git-unpushed", self.unpushed),
            ("git-behind", self.behind.unwrap_or_default()),
            ("git-unmerged", if has_own_base { self.unmerged.unwrap_or_default() } else { 0 }),
            ("git-merged", once(has_own_base && self.unmerged == Some(0))),
            ("git-level", once(has_own_upstream && self.behind == Some(0) && self.unpushed == 0)),
            ("git-pushes-unknown", once(self.pushes_unknown)),
            ("git-upstream-gone", once(self.upstream_gone)),
            (
                "git-lacks-upstream",
                once(is_pushable && self.branch.is_some() && self.upstream.is_none()),
            ),
            ("git-lacks-default", once(is_pushable && self.default_branch.is_none())),
            ("git-lacks-remote", once(!self.has_remote)),
        ];
        let held = lines.into_iter().filter(|(_, count)| *count > 0);
        held.map(|(id, count)| tr!(id, count = count, upstream = &upstream, default = &default))
            .collect()
    }
}

fn name(branch: &str) -> String {
    one_line(branch, LONGEST_BRANCH)
}

impl Work {
    pub fn new(root: &Path, reading: Result<Status, GitError>) -> Work {
        let (label, details) = match &reading {
            Ok(status) => (status.label(), status.details()),
            Err(GitError::NoRepository) => (tr!("git-no-repository"), Vec::new()),
            Err(GitError::Bare) => (tr!("git-bare"), Vec::new()),
            Err(GitError::NoGit) => (tr!("git-absent"), vec![tr!("git-absent-detail")]),
            Err(GitError::Untrusted) => (tr!("git-untrusted"), vec![tr!("git-untrusted-detail")]),
            Err(GitError::Slow) => (tr!("git-slow"), vec![tr!("git-slow-detail")]),
            Err(GitError::Failed(cause)) => {
                (tr!("git-failed"), vec![one_line(cause, LONGEST_CAUSE)])
            }
        };
        let status = reading.ok();
        let stage = status.as_ref().and_then(Status::stage);
        let head = status.as_ref().and_then(Status::head);
        // A link can lead to a path that JSON cannot hold.
        let root = root.to_string_lossy().into_owned().into();
        Work { root, stage, head, label, details, status }
    }
}
