//! Giving a session a better name: a [`suggestion`] from a model, and the [`Names`] that have been
//! chosen, each on its way to the agent.

mod names;
pub mod suggestion;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use names::{Names, Step};

/// How far a chosen name has got on its way to the agent. Each has a message `naming-<name>`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NameStatus {
    /// A hook will hand it to the agent.
    AtNextPrompt,
    /// Only Bellboard knows the name. The aliases are statuses that an earlier version stored.
    #[serde(alias = "when_idle", alias = "typed")]
    Own,
    Confirmed,
}

/// What [`Names`] holds for one session.
#[derive(Debug, Clone, Copy, Default)]
pub struct Naming<'a> {
    pub chosen: Option<(&'a str, NameStatus)>,
    /// A name is suggested when a turn finishes.
    pub is_automatic: bool,
}

impl<'a> Naming<'a> {
    /// The chosen name, while the agent goes by another.
    pub fn unconfirmed(self) -> Option<&'a str> {
        let (name, status) = self.chosen?;
        if status == NameStatus::Confirmed { None } else { Some(name) }
    }
}
