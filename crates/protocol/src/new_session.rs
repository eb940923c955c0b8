//! Starting a session.

use std::path::PathBuf;

use bellboard_core::Agent;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Launch;

requests! {
    /// For each account of each agent, the one that was used last first.
    ListStarts("starts", Rows): StartsParams => Vec<Start>;
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct StartsParams {
    pub folder: PathBuf,
}

/// A way to start a session in that folder.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[ts(rename = "SessionStart")]
pub struct Start {
    pub agent: Agent,
    /// Null if the agent has only one.
    pub account_label: Option<String>,
    pub launch: Launch,
    /// The agent makes the worktree itself. Null outside a repository.
    pub in_new_worktree: Option<Launch>,
}
