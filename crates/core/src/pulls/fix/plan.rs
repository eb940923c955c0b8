//! What a fix is to do, and the question that the user answers before it starts.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::feedback::FeedbackComment;
use super::{FixUnavailable, PushResult, Report, Run, shown_path};
use crate::catalog::label;
use crate::pulls::Pull;
use crate::pulls::verdict::{Base, Flaw, Verdicts};
use crate::text::one_line;
use crate::tr;

/// A pull request as GitHub has it just before a fix.
#[derive(Debug, Clone, Default)]
pub struct PullDetails {
    pub pull: Pull,
    pub remarks: Vec<FeedbackComment>,
    /// The pull request's commits. None if GitHub has not listed them all.
    pub commits: Option<Vec<Commit>>,
}

#[derive(Debug, Clone)]
pub struct Commit {
    pub is_merge: bool,
    pub author: Author,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Author {
    User,
    Other,
    /// No account has this email address.
    Unlinked(String),
}

/// What the user's clone adds to a [`PullDetails`].
#[derive(Debug, Clone, Default)]
pub struct LocalFacts {
    /// The address that git commits with.
    pub email: Option<String>,
    pub unpushed: Option<Unpushed>,
    /// An earlier fix has left its worktree, in which this one goes on.
    pub has_worktree: bool,
    pub last_report: Option<Report>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Unpushed {
    pub branch: String,
    pub count: u32,
}

/// How the base's commits get into the branch. Only a rebase is force-pushed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Update {
    None,
    Merge,
    Rebase,
}

#[derive(Debug, Clone)]
pub struct Plan {
    pub pull: Pull,
    pub flaws: Vec<Flaw>,
    pub update: Update,
    /// The remarks that are handed over.
    pub feedback: Vec<FeedbackComment>,
    /// How many remarks are not handed over, because their authors are not trusted.
    pub withheld: usize,
    pub unpushed: Option<Unpushed>,
    pub goes_on: bool,
}

/// A confirmation dialog. The action is carried out only if the dialog would still have the same
/// text.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Question {
    pub text: String,
    pub detail: String,
    /// The label of the button that agrees.
    pub confirm: String,
}

impl Plan {
    pub fn new(brief: PullDetails, local: LocalFacts) -> Result<Plan, FixUnavailable> {
        let PullDetails { pull, remarks, commits } = brief;
        if let Some(obstacle) = FixUnavailable::of(&pull) {
            return Err(obstacle);
        }
        let (feedback, withheld): (Vec<_>, Vec<_>) =
            remarks.into_iter().partition(FeedbackComment::is_trusted);
        let verdicts = Verdicts::of(&pull);
        let mut flaws = verdicts.flaws(&pull);
        if feedback.is_empty() {
            flaws.retain(|flaw| *flaw != Flaw::Feedback);
        }
        if FixUnavailable::with_flaws(&pull, &flaws).is_some() {
            return Err(FixUnavailable::NoFeedback);
        }
        let update = match verdicts.base {
            Base::Conflicts | Base::MustUpdate => {
                if local.owns_all(commits.as_deref()) && local.has_seen(&pull.tip) {
                    Update::Rebase
                } else {
                    Update::Merge
                }
            }
            _ if flaws == [Flaw::Behind] => Update::Merge,
            _ => Update::None,
        };
        if update == Update::None {
            flaws.retain(|flaw| *flaw != Flaw::Behind);
        }
        Ok(Plan {
            pull,
            flaws,
            update,
            feedback,
            withheld: withheld.len(),
            unpushed: local.unpushed,
            goes_on: local.has_worktree,
        })
    }

    pub fn question(&self, run: &Run) -> Question {
        let paragraphs = [
            vec![self.flaws_sentence(), self.update_sentence()],
            self.warnings(),
            self.feedback_sentences(),
            vec![self.place_sentence(&run.worktree())],
        ];
        let paragraphs = paragraphs.iter().filter(|it| !it.is_empty()).map(|it| it.join(" "));
        Question {
            text: tr!("fix-ask", name = run.name()),
            detail: Vec::from_iter(paragraphs).join("\n\n"),
            confirm: match self.update {
                Update::Rebase => tr!("fix-confirm"),
                Update::Merge | Update::None => tr!("fix-confirm-push"),
            },
        }
    }

    fn flaws_sentence(&self) -> String {
        let flaws = Vec::from_iter(self.flaws.iter().map(|flaw| label("flaw", flaw)));
        tr!("fix-ask-flaws", flaws = flaws.join(&tr!("list-separator")))
    }

    fn update_sentence(&self) -> String {
        let message = match self.update {
            Update::None => "fix-ask-commits",
            Update::Merge => "fix-ask-merge",
            Update::Rebase => "fix-ask-rebase",
        };
        let branch = one_line(&self.pull.branch, 200);
        tr!(message, branch = branch, base = one_line(&self.pull.base_branch, 200))
    }

    fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        if self.pull.has_auto_merge {
            warnings.push(tr!("fix-ask-auto-merge"));
        }
        if self.pull.is_dependabots() {
            warnings.push(tr!("fix-ask-dependabot"));
        }
        if let Some(Unpushed { branch, count }) = &self.unpushed {
            warnings.push(tr!("fix-ask-unpushed", branch = one_line(branch, 200), count = *count));
        }
        warnings
    }

    fn feedback_sentences(&self) -> Vec<String> {
        let authors = BTreeSet::from_iter(self.feedback.iter().map(|remark| {
            remark.author.as_ref().map_or_else(|| tr!("pull-ghost"), |it| one_line(it, 100))
        }));
        let mut sentences = Vec::new();
        if !authors.is_empty() {
            let authors = Vec::from_iter(authors).join(&tr!("list-separator"));
            sentences.push(tr!("fix-ask-feedback", authors = authors));
        }
        if self.withheld > 0 {
            sentences.push(tr!("fix-ask-withheld", count = self.withheld));
        }
        sentences
    }

    fn place_sentence(&self, worktree: &Path) -> String {
        let message = if self.goes_on { "fix-ask-kept-worktree" } else { "fix-ask-new-worktree" };
        tr!(message, path = shown_path(worktree))
    }
}

impl LocalFacts {
    /// Whether every commit is the user's and none is a merge. Only then is a rebase safe: it drops
    /// what merge commits have changed, and rewrites what other people build on.
    fn owns_all(&self, commits: Option<&[Commit]>) -> bool {
        let is_users = |author: &Author| match author {
            Author::User => true,
            Author::Other => false,
            Author::Unlinked(email) => {
                self.email.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(email))
            }
        };
        commits.is_some_and(|all| all.iter().all(|it| !it.is_merge && is_users(&it.author)))
    }

    /// Whether the worktree will hold all that the branch has at `tip`. A force-push from one that
    /// lacks a later push would undo that push.
    fn has_seen(&self, tip: &str) -> bool {
        if !self.has_worktree {
            return true;
        }
        let Some(Report { run, finding, .. }) = &self.last_report else { return false };
        let has_pushed_it =
            matches!(finding, Some(PushResult::Pushed { commit, .. }) if commit == tip);
        has_pushed_it || run.rebases && run.start.as_deref() == Some(tip)
    }
}
