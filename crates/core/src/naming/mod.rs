//! Giving a session a better name: a [`suggestion`] from a model, and the [`Names`] that have been
//! chosen, each on its way to the agent.

mod names;
pub mod suggestion;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use names::{Names, Step};

/// How far a chosen name has got. Each is a message `naming-<name>`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NameStatus {
    /// A hook will hand it to the agent.
    AtNextPrompt,
    /// It will be typed.
    WhenIdle,
    Typed,
    /// Only Bellboard knows it.
    Own,
    Confirmed,
}

/// What [`Names`] has of one session.
#[derive(Debug, Clone, Copy, Default)]
pub struct Naming<'a> {
    pub chosen: Option<(&'a str, NameStatus)>,
    /// A name is suggested when a turn finishes.
    pub is_automatic: bool,
}
