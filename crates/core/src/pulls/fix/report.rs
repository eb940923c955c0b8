//! What Bellboard has found at the end of a fix, and how it says so.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{End, Question, Run, shown_path};
use crate::catalog::word;
use crate::pulls::CheckCounts;
use crate::pulls::branch::short;
use crate::text::one_line;
use crate::tr;

/// The most commits, and the most files, that a dialog lists.
const MOST_LISTED: usize = 8;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub run: Run,
    /// What happened to the branch. None if the agent never ran.
    pub finding: Option<PushResult>,
    pub kept: Option<KeepReason>,
    /// The folder that the worktree's ignored files have been moved to.
    pub moved_to: Option<PathBuf>,
    pub at: Timestamp,
    #[serde(rename = "is_told")]
    pub is_announced: bool,
}

/// What has become of the branch on GitHub, by git's word rather than the agent's.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PushResult {
    Unmoved,
    /// The branch has moved, but has no commit that was made in the worktree.
    MovedByOthers {
        tip: String,
    },
    Pushed {
        /// The latest of the worktree's commits that the branch has.
        commit: String,
        tip: String,
        /// The checks of `commit`. None if they could not be read.
        checks: Option<CheckCounts>,
    },
    Unknown {
        cause: String,
    },
}

/// Why a worktree is not removed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", content = "cause", rename_all = "snake_case")]
pub enum KeepReason {
    Changes,
    /// A file that git ignores, and that could not be moved aside.
    Ignored(String),
    /// A rebase or the like is under way.
    Operation,
    Commits,
    /// A session, a window or another worktree is in it.
    InUse,
    Unsure(String),
}

/// What would be deleted with a kept worktree.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Leftovers {
    pub has_operation: bool,
    /// The subjects of the commits that are not known to be on GitHub.
    pub commits: Vec<String>,
    /// The files that are changed or untracked.
    pub files: Vec<String>,
    pub has_submodules: bool,
}

impl PushResult {
    /// Where the branch is, if it has moved.
    pub fn new_tip(&self) -> Option<&str> {
        match self {
            PushResult::MovedByOthers { tip } | PushResult::Pushed { tip, .. } => Some(tip),
            PushResult::Unmoved | PushResult::Unknown { .. } => None,
        }
    }

    fn sentences(&self, name: &str) -> Vec<String> {
        match self {
            PushResult::Unmoved => vec![tr!("fix-found-unmoved", name = name)],
            PushResult::MovedByOthers { .. } => vec![tr!("fix-found-moved-by-others", name = name)],
            PushResult::Unknown { cause } => {
                vec![tr!("fix-found-unknown", name = name, cause = one_line(cause, 300))]
            }
            PushResult::Pushed { commit, tip, checks } => {
                let pushed = tr!("fix-found-pushed", name = name, commit = short(commit));
                let mut sentences = vec![pushed, checks_sentence(*checks)];
                if commit != tip {
                    sentences.push(tr!("fix-found-moved-on"));
                }
                sentences
            }
        }
    }
}

fn checks_sentence(checks: Option<CheckCounts>) -> String {
    match checks {
        None => tr!("fix-checks-unknown"),
        Some(CheckCounts { failing: count @ 1.., .. }) => tr!("fix-checks-failing", count = count),
        Some(CheckCounts { running: 1.., .. }) => tr!("fix-checks-running"),
        Some(CheckCounts { passing: 1.., .. }) => tr!("fix-checks-passing"),
        Some(_) => tr!("fix-checks-none"),
    }
}

impl KeepReason {
    pub fn sentence(&self, worktree: &Path) -> String {
        let (message, cause) = match self {
            KeepReason::Changes => ("kept-changes", ""),
            KeepReason::Ignored(name) => ("kept-ignored", name.as_str()),
            KeepReason::Operation => ("kept-operation", ""),
            KeepReason::Commits => ("kept-commits", ""),
            KeepReason::InUse => ("kept-in-use", ""),
            KeepReason::Unsure(cause) => ("kept-unsure", cause.as_str()),
        };
        tr!(message, path = shown_path(worktree), cause = one_line(cause, 300))
    }
}

pub fn moved_sentence(folder: &Path) -> String {
    tr!("fix-moved-aside", path = shown_path(folder))
}

impl Report {
    pub fn sentences(&self) -> String {
        let end = self.run.end.unwrap_or(End::Vanished);
        let mut sentences = match &self.finding {
            Some(finding) => finding.sentences(&self.run.name()),
            None => vec![tr!(&format!("fix-end-{}", word(end)), name = self.run.name())],
        };
        match end {
            // A report stored by version 0.1 has no finding, because it did not check the push.
            End::Finished if self.finding.is_none() => sentences.push(tr!("fix-push-unchecked")),
            End::Stopped if self.finding.is_some() => sentences.push(tr!("fix-was-stopped")),
            End::Vanished if self.finding.is_some() => sentences.push(tr!("fix-ended-early")),
            _ => {}
        }
        if let Some(keep) = &self.kept {
            sentences.push(keep.sentence(&self.run.worktree()));
        }
        if let Some(folder) = &self.moved_to {
            sentences.push(moved_sentence(folder));
        }
        sentences.join(" ")
    }

    /// Whether the report needs the user's attention.
    pub fn is_warning(&self) -> bool {
        let went_as_asked = match &self.finding {
            Some(PushResult::Pushed { checks, .. }) => checks.is_some_and(|it| it.failing == 0),
            Some(PushResult::Unknown { .. }) => false,
            _ => self.run.end == Some(End::Stopped),
        };
        !went_as_asked || self.kept.is_some()
    }
}

impl Leftovers {
    pub fn question(&self, run: &Run) -> Question {
        let mut paragraphs = vec![shown_path(&run.worktree())];
        if self.has_operation {
            paragraphs.push(tr!("discard-operation"));
        }
        if !self.commits.is_empty() {
            paragraphs.push(list(tr!("discard-commits"), &self.commits));
        }
        if !self.files.is_empty() {
            paragraphs.push(list(tr!("discard-files"), &self.files));
        }
        if self.has_submodules {
            paragraphs.push(tr!("discard-submodules"));
        }
        let is_empty = *self == Leftovers::default();
        paragraphs.push(tr!(if is_empty { "discard-nothing" } else { "discard-deletes" }));
        Question {
            text: tr!("discard-ask", name = run.name()),
            detail: paragraphs.join("\n\n"),
            confirm: tr!("discard-confirm"),
        }
    }
}

fn list(heading: String, items: &[String]) -> String {
    let mut lines = vec![heading];
    lines.extend(items.iter().take(MOST_LISTED).map(|it| format!("• {}", one_line(it, 200))));
    if items.len() > MOST_LISTED {
        lines.push(tr!("pull-more", count = items.len() - MOST_LISTED));
    }
    lines.join("\n")
}
