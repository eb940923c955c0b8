//! Repositories. [`locate`] finds the checkout that a path is in from files alone, and [`Git`] runs
//! git there, with no lock and no network. Either can hang on a mount, so the engine calls them in a
//! task.
//!
//! [`github`] reads pull requests, and [`Clones`] finds the checkouts that they belong to. Only
//! Check Out, Update Branch, the [`worktree`] of a fix and removing a [`finished_worktree`] change a repository, and only when the user
//! asks. [`pushes`] tells what a fix has done to its branch.

mod changes;
mod check_out;
mod clones;
mod file_state;
pub mod finished_worktree;
mod git;
mod git_dir;
pub mod github;
mod ignored;
mod leftovers;
mod local_branch;
mod merged;
pub mod pushes;
mod reflog;
mod remotes;
mod removal;
mod status;
mod user_git;
pub mod worktree;

pub use check_out::{CheckedOut, Switched};
pub use clones::Clones;
pub use file_state::{is_stashed, may_be_committed_with, may_show_in_status, may_stop_operation};
pub use git::{Git, may_be_tracked};
pub use git_dir::{linked_worktrees, locate};
pub use local_branch::user_email;
pub use removal::Removal;
pub use user_git::REDIRECTING_VARIABLES;
