//! Repositories. [`locate`] finds the checkout that a path is in from files alone, and [`Git`] runs
//! git there, with no lock and no network. Either can hang on a mount, so the engine calls them in a
//! [`batch`].

pub mod batch;
mod git;
mod landing;
mod site;
mod status;

pub use git::{Git, may_be_tracked};
pub use site::locate;
