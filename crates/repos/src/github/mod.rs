//! GitHub's GraphQL API.
//!
//! An [`Api`] sends one query, with a token from the user's [`Access`]. A [`fetch`] walks the [`lists`]
//! of open pull requests, which are light, and then reads the [`details`] of each in small batches, since
//! GitHub gives up on a query after ten seconds. [`brief`] reads what an agent needs to fix one.

mod access;
mod api;
mod brief;
mod details;
mod fetch;
mod lists;
mod parse;

pub use access::{Access, Secret, SignIn};
pub use api::{Api, Failure, Timeouts};
pub use brief::brief;
pub use details::checks_of_commit;
pub use fetch::{FetchRequest, Fetched, fetch};
