//! Projects: what tells one window from another, and what each has left to do.
//!
//! The [`Register`] is what is stored of them. It gives each a [`Badge`], of a [`color`] and one of the
//! [`icons`], which a window draws as its [`tag`]. [`Homes`] says which project a session belongs to,
//! [`Finishes`] what its agents have done, and [`work`] how far that has got in git. All of it makes a
//! [`Listing`], in the [`order`] that the user has chosen.

mod activity;
mod badges;
mod belonging;
pub mod color;
pub mod icons;
mod listing;
pub mod order;
mod register;
pub mod tag;
pub mod work;

pub use activity::{AgentState, Doing, Finishes};
pub use badges::{Badge, Choices, ColorChoice, IconChoice, Section};
pub use belonging::{Homes, Site, checkout_sharers};
pub use listing::{Fault, Listing, ListingContext, Project, ProjectStatus};
pub use register::{Change, Entry, Opening, Record, Register};

#[cfg(test)]
mod tests;
