//! Projects: what tells one window from another, and what each has left to do.
//!
//! The [`ProjectRegistry`] is what is stored of them. It gives each a [`Badge`], of a [`color`] and one of the
//! [`icons`], which a window draws as its [`tag`]. [`ProjectRoots`] says which project a session belongs to,
//! [`Finishes`] what its agents have done, and [`work`] how far that has got in git. All of it makes a
//! [`Listing`], in the [`order`] that the user has chosen.

mod activity;
mod badges;
mod belonging;
pub mod color;
mod found;
pub mod icons;
mod listing;
pub mod order;
mod registry;
pub mod tag;
pub mod work;

pub use activity::{AgentActivity, AgentState, Finishes};
pub use badges::{Badge, Choices, ColorChoice, IconChoice, Section};
pub use belonging::{PathInfo, ProjectRoots, checkout_sharers};
pub use found::AgentProject;
pub use listing::{Fault, Group, Listing, ListingContext, Project, ProjectStatus};
pub use registry::{Change, Entry, OpenedWorkspace, ProjectRegistry, Record};

#[cfg(test)]
mod tests;
