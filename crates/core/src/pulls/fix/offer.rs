//! Which pull requests a fix is offered for.

use serde::Serialize;

use crate::catalog::label;
use crate::pulls::Pull;
use crate::pulls::verdict::{Base, Flaw, Verdicts};

/// Why a pull request is not fixed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Obstacle {
    NotYours,
    DefaultBranch,
    Protected,
    BaseOfAnother,
    Queued,
    NothingToFix,
    /// It is only behind its base. A push would restart its checks and reviews, or stop its bot
    /// from updating it.
    OnlyBehind,
    /// Its only flaw is feedback, of which none may be handed over.
    NoFeedback,
}

impl Obstacle {
    pub fn of(pull: &Pull) -> Option<Obstacle> {
        Obstacle::with_flaws(pull, &Verdicts::of(pull).flaws(pull))
    }

    pub(super) fn with_flaws(pull: &Pull, flaws: &[Flaw]) -> Option<Obstacle> {
        let may_be_ready = Verdicts::of(pull).base == Base::Ready || pull.is_undecided();
        if !(pull.is_own || pull.is_bot) || !pull.is_pushable {
            Some(Obstacle::NotYours)
        } else if pull.is_from_default_branch {
            Some(Obstacle::DefaultBranch)
        } else if pull.is_protected {
            Some(Obstacle::Protected)
        } else if pull.is_base_of_another {
            Some(Obstacle::BaseOfAnother)
        } else if pull.is_queued {
            Some(Obstacle::Queued)
        } else if flaws.is_empty() {
            Some(Obstacle::NothingToFix)
        } else if flaws == [Flaw::Behind] && (may_be_ready || pull.is_bot) {
            Some(Obstacle::OnlyBehind)
        } else {
            None
        }
    }

    pub fn sentence(self) -> String {
        label("obstacle", self)
    }
}
