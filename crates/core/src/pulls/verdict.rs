//! What a pull request waits for: its checks, its review and its base, and the one standing that they give it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Decision, MergeState, Mergeable, Pull, ReviewState};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Checks {
    Passing,
    Failing,
    Running,
    None,
    Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Review {
    Approved,
    ChangesRequested,
    NeedsReview,
    Commented,
    None,
    Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Base {
    Conflicts,
    /// It is behind, and the repository merges only branches that are up to date.
    MustUpdate,
    Behind,
    UpToDate,
    Ready,
    Blocked,
    Unknown,
}

/// The overall status of a pull request, in the order in which a heading counts them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PullOverallStatus")]
pub enum OverallStatus {
    Ready,
    Failing,
    Conflicts,
    ChangesRequested,
    Behind,
    Running,
    AwaitingReview,
    Blocked,
    Draft,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Good,
    Bad,
    Warning,
    Busy,
    Plain,
}

/// A problem of a pull request that an agent can fix.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Flaw {
    Conflicts,
    Behind,
    Checks,
    Feedback,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Verdicts {
    pub checks: Checks,
    pub review: Review,
    pub base: Base,
    /// The overall status. None while GitHub has yet to say whether a pull request with no other
    /// problem can be merged.
    pub standing: Option<OverallStatus>,
}

impl Verdicts {
    pub fn of(pull: &Pull) -> Verdicts {
        let checks = checks(pull);
        let review = review(pull);
        let base = base(pull, checks, review);
        let is_held = pull.merge_state == MergeState::Blocked;
        let standings = [
            (pull.is_draft, OverallStatus::Draft),
            (base == Base::Conflicts, OverallStatus::Conflicts),
            (checks == Checks::Failing, OverallStatus::Failing),
            (review == Review::ChangesRequested, OverallStatus::ChangesRequested),
            (base == Base::MustUpdate, OverallStatus::Behind),
            (checks == Checks::Running, OverallStatus::Running),
            (base == Base::Ready, OverallStatus::Ready),
            (base == Base::Blocked, OverallStatus::Blocked),
            (review == Review::NeedsReview || is_held, OverallStatus::AwaitingReview),
        ];
        let standing =
            standings.into_iter().find(|(holds, _)| *holds).map(|(_, standing)| standing);
        Verdicts { checks, review, base, standing }
    }

    pub fn flaws(self, pull: &Pull) -> Vec<Flaw> {
        let is_behind = self.base == Base::MustUpdate || pull.behind > Some(0);
        let flaws = [
            (self.base == Base::Conflicts, Flaw::Conflicts),
            (self.base != Base::Conflicts && is_behind, Flaw::Behind),
            (self.checks == Checks::Failing, Flaw::Checks),
            (self.review == Review::ChangesRequested || pull.open_threads > 0, Flaw::Feedback),
        ];
        flaws.into_iter().filter(|(holds, _)| *holds).map(|(_, flaw)| flaw).collect()
    }
}

fn checks(pull: &Pull) -> Checks {
    if let Some(summary) = pull.summary {
        return if summary.is_passing { Checks::Passing } else { Checks::Unknown };
    }
    match (pull.checks.failing, pull.checks.running, pull.checks.passing) {
        (1.., _, _) => Checks::Failing,
        _ if pull.are_checks_unread => Checks::Unknown,
        (_, 1.., _) => Checks::Running,
        (_, _, 1..) => Checks::Passing,
        _ => Checks::None,
    }
}

/// The review's verdict. GitHub's own decision is used where it holds the merge. An approval in it
/// may be a bot's.
fn review(pull: &Pull) -> Review {
    let has = |opinion| pull.reviewers.iter().any(|it| it.state == opinion);
    if pull.summary.is_some() {
        Review::Unknown
    } else if has(ReviewState::ChangesRequested)
        || pull.decision == Some(Decision::ChangesRequested)
    {
        Review::ChangesRequested
    } else if pull.decision == Some(Decision::ReviewRequired) {
        Review::NeedsReview
    } else if has(ReviewState::Approved) {
        Review::Approved
    } else if has(ReviewState::Requested) {
        Review::NeedsReview
    } else if has(ReviewState::Commented) {
        Review::Commented
    } else {
        Review::None
    }
}

fn base(pull: &Pull, checks: Checks, review: Review) -> Base {
    let is_green = !pull.is_draft
        && matches!(checks, Checks::Passing | Checks::None)
        && !matches!(review, Review::ChangesRequested | Review::NeedsReview);
    match (pull.merge_state, pull.behind) {
        (state, _) if state == MergeState::Dirty || pull.mergeable == Mergeable::Conflicting => {
            Base::Conflicts
        }
        _ if pull.is_undecided() || pull.summary.is_some() => Base::Unknown,
        (MergeState::Behind, _) => Base::MustUpdate,
        (MergeState::Clean, _) if is_green => Base::Ready,
        (_, Some(1..)) if pull.must_be_current => Base::MustUpdate,
        (MergeState::Blocked, _) if is_green => Base::Blocked,
        (_, Some(1..)) => Base::Behind,
        (_, Some(0)) => Base::UpToDate,
        (_, None) => Base::Unknown,
    }
}

impl Checks {
    pub fn tone(self) -> Tone {
        match self {
            Checks::Passing => Tone::Good,
            Checks::Failing => Tone::Bad,
            Checks::Running => Tone::Busy,
            Checks::None | Checks::Unknown => Tone::Plain,
        }
    }
}

impl Review {
    pub fn tone(self) -> Tone {
        match self {
            Review::Approved => Tone::Good,
            Review::ChangesRequested => Tone::Bad,
            Review::NeedsReview | Review::Commented | Review::None | Review::Unknown => Tone::Plain,
        }
    }
}

impl Base {
    /// The colour of the verdict. Conflicts are flagged only in the user's own pull requests.
    pub fn tone(self, is_own: bool) -> Tone {
        match self {
            Base::Ready => Tone::Good,
            Base::Conflicts if is_own => Tone::Bad,
            Base::MustUpdate | Base::Blocked => Tone::Warning,
            Base::Conflicts | Base::Behind | Base::UpToDate | Base::Unknown => Tone::Plain,
        }
    }
}

impl OverallStatus {
    pub fn tone(self, is_own: bool) -> Tone {
        match self {
            OverallStatus::Ready => Tone::Good,
            OverallStatus::Conflicts => Base::Conflicts.tone(is_own),
            OverallStatus::Failing | OverallStatus::ChangesRequested => Tone::Bad,
            OverallStatus::Behind | OverallStatus::Blocked => Tone::Warning,
            OverallStatus::Running => Tone::Busy,
            OverallStatus::AwaitingReview | OverallStatus::Draft => Tone::Plain,
        }
    }
}
