//! What GitHub has said, before it is judged.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct FetchedPulls {
    /// The user's login.
    pub viewer: Option<String>,
    pub pulls: Vec<Pull>,
    /// The present slug of each renamed repository, by the former slug that a remote still uses.
    pub renames: BTreeMap<String, String>,
    /// Nothing in the list is older than this.
    pub fetched_at: Option<Timestamp>,
}

impl FetchedPulls {
    pub fn get(&self, id: &str) -> Option<&Pull> {
        self.pulls.iter().find(|pull| pull.id == id)
    }

    /// Whether a remote's slug names this repository, under its present or a former name.
    pub fn is_same_repository(&self, slug: &str, repository: &str) -> bool {
        self.renames.get(slug).map_or(slug, String::as_str).eq_ignore_ascii_case(repository)
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Pull {
    pub id: String,
    /// `owner/name`.
    pub repository: String,
    pub number: u32,
    pub title: String,
    pub url: String,
    /// The author's login. None for a deleted account.
    pub author: Option<String>,
    pub is_bot: bool,
    pub is_own: bool,
    pub is_draft: bool,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
    pub branch: String,
    /// The repository that has the branch. None for a fork that has been deleted.
    pub head_repository: Option<String>,
    pub tip: String,
    /// The user may push to its branch.
    pub is_pushable: bool,
    /// Its branch is the default one of the repository that it comes from.
    pub is_from_default_branch: bool,
    /// Its branch is protected, or GitHub has refused to say.
    pub is_protected: bool,
    /// Another open pull request is to be merged into its branch.
    pub is_base_of_another: bool,
    /// It is in a merge queue.
    pub is_queued: bool,
    pub has_auto_merge: bool,
    pub base_branch: String,
    pub mergeable: Mergeable,
    pub merge_state: MergeState,
    pub behind: Option<u32>,
    /// The base's rules say that a branch must be up to date. Not all users may read them.
    pub must_be_current: bool,
    pub checks: CheckCounts,
    pub failing: Vec<Check>,
    /// The checks could not be read, perhaps because the token may not see them.
    pub are_checks_unread: bool,
    pub decision: Option<Decision>,
    pub reviewers: Vec<Reviewer>,
    pub open_threads: u32,
    /// The unresolved threads, outdated or not, where the base's rules have them all be resolved.
    pub blocking_threads: u32,
    /// Set if its details have not been read, and only what a list says of it is known.
    pub summary: Option<Summary>,
    pub roles: Roles,
    pub read_at: Timestamp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Summary {
    pub is_passing: bool,
}

impl Pull {
    pub fn is_dependabots(&self) -> bool {
        self.is_bot && matches!(self.author.as_deref(), Some("dependabot" | "dependabot[bot]"))
    }

    pub fn is_undecided(&self) -> bool {
        if self.summary.is_some() {
            return false;
        }
        self.mergeable == Mergeable::Unknown
            || self.mergeable == Mergeable::Mergeable && self.merge_state == MergeState::Unknown
    }
}

/// Why a pull request is listed. One with no role was found by its branch.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Roles {
    /// The user's search finds it.
    pub is_searched: bool,
    pub asks_for_review: bool,
    pub is_assigned: bool,
    /// The user has a pull request or a clone in its repository, and can push there.
    pub is_in_writable_repository: bool,
}

impl Roles {
    pub fn asks_for_user(self) -> bool {
        self.asks_for_review || self.is_assigned
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Mergeable {
    Mergeable,
    Conflicting,
    #[default]
    Unknown,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum MergeState {
    #[serde(alias = "HAS_HOOKS")]
    Clean,
    /// It can be merged, though a check has not passed.
    Unstable,
    Behind,
    Blocked,
    Dirty,
    Draft,
    #[default]
    Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Decision {
    Approved,
    ChangesRequested,
    ReviewRequired,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct CheckCounts {
    pub passing: u32,
    pub failing: u32,
    pub running: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Check {
    pub name: String,
    pub url: Option<String>,
}

/// A person or a team that reviews. The author and those who cannot push are left out, and so is a
/// bot unless it holds the merge.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Reviewer {
    /// The login or the team's name. Null for a team that the token may not see, or a deleted
    /// account.
    pub name: Option<String>,
    pub state: ReviewState,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ReviewState {
    Approved,
    ChangesRequested,
    Commented,
    /// The reviewer has been asked, and has yet to answer.
    Requested,
}

/// Why a list is not whole, or not fresh.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "PullFetchError")]
pub struct FetchError {
    pub kind: FetchErrorKind,
    pub message: String,
    /// The page that authorises the token for an organisation's single sign-on.
    pub authorize_url: Option<String>,
    /// Another token may do better.
    pub wants_sign_in: bool,
}

impl FetchError {
    pub fn new(kind: FetchErrorKind, message: String) -> FetchError {
        let wants_sign_in = matches!(kind, FetchErrorKind::SignedOut | FetchErrorKind::Refused);
        FetchError { kind, message, authorize_url: None, wants_sign_in }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PullFetchErrorKind")]
pub enum FetchErrorKind {
    SignedOut,
    /// GitHub does not take the token.
    Refused,
    Offline,
    RateLimited,
    /// GitHub has failed, or has sent something that is no answer.
    Server,
    Partial,
    TooMany,
}

impl FetchErrorKind {
    /// Whether GitHub has returned part of the list.
    pub fn is_answer(self) -> bool {
        matches!(self, FetchErrorKind::Partial | FetchErrorKind::TooMany)
    }
}
