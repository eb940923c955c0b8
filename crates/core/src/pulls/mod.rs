//! Pull requests: what each waits for, where it is checked out, and how an agent is sent to fix it.
//!
//! An [`FetchedPulls`] holds the [`Pull`]s that a [`Host`] has told of, and the [`Schedule`] says when to
//! ask again. Each gets its [`verdict`]s, is matched with the user's [`Checkout`]s, and becomes a row
//! of a window's [`Listing`]. A [`fix`] is one run of an agent.

mod address;
mod branch;
mod checkout;
mod facts;
pub mod fix;
mod listing;
mod repositories;
mod row;
mod schedule;
pub mod verdict;

pub use address::{Address, Host};
pub use branch::{BranchUpdate, StaleBranch};
pub use checkout::{Checkout, FetchTargets, Remote, Route, Upstream};
pub use facts::{
    Check, CheckCounts, Decision, FetchError, FetchErrorKind, FetchedPulls, MergeState, Mergeable,
    Pull, ReviewState, Reviewer, Roles, Summary,
};
pub use listing::{Count, Group, GroupKind, Listing, Status};
pub use repositories::{OthersCounts, Repository, ShownOthers};
pub use row::{CloneProject, EndedFix, Facet, LocalCheckout, Merging, PullContext, Row, RowAction};
pub use schedule::{FetchScope, RateLimitWait, Schedule};

pub const DEFAULT_HOST: &str = "github.com";
pub const DEFAULT_SEARCH: &str = "author:@me archived:false";

#[cfg(test)]
mod tests;
