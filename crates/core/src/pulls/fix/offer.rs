//! Which pull requests a fix is offered for.

use serde::Serialize;

use crate::catalog::label;
use crate::pulls::Pull;
use crate::pulls::verdict::{Base, Flaw, Verdicts};

/// Why a pull request is not fixed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FixUnavailable {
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

impl FixUnavailable {
    pub fn of(pull: &Pull) -> Option<FixUnavailable> {
        FixUnavailable::with_flaws(pull, &Verdicts::of(pull).flaws(pull))
    }

    pub(super) fn with_flaws(pull: &Pull, flaws: &[Flaw]) -> Option<FixUnavailable> {
        let may_be_ready = Verdicts::of(pull).base == Base::Ready || pull.is_undecided();
        if !(pull.is_own || pull.is_bot) || !pull.is_pushable {
            Some(FixUnavailable::NotYours)
        } else if pull.is_from_default_branch {
            Some(FixUnavailable::DefaultBranch)
        } else if pull.is_protected {
            Some(FixUnavailable::Protected)
        } else if pull.is_base_of_another {
            Some(FixUnavailable::BaseOfAnother)
        } else if pull.is_queued {
            Some(FixUnavailable::Queued)
        } else if flaws.is_empty() {
            Some(FixUnavailable::NothingToFix)
        } else if flaws == [Flaw::Behind] && (may_be_ready || pull.is_bot) {
            Some(FixUnavailable::OnlyBehind)
        } else {
            None
        }
    }

    pub fn sentence(self) -> String {
        label("obstacle", self)
    }
}
