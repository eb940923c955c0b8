//! Fix with Claude. A fix goes by the id of its pull request.

use std::path::PathBuf;

use bellboard_core::SessionKey;
use bellboard_core::pulls::BranchUpdate;
use bellboard_core::pulls::fix::Question;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Launch;
use crate::pulls::PullId;

requests! {
    /// Answered with the question to ask first.
    AskFix("fixes/ask", Files): PullId => Question;
    /// It goes on in the worktree of an earlier fix, if there is one.
    StartFix("fixes/start", Files): Agreement => ();
    /// The terminal in which Claude Code asked for trust has closed.
    TrustClosed("fixes/trustClosed", Nothing): PullId => ();
    WatchFix("fixes/watch", Files): PullId => Watch;
    StopFix("fixes/stop", Nothing): PullId => ();
    /// The report of the last fix.
    GetReport("fixes/report", Nothing): PullId => Report;
    ListKept("fixes/listKept", Nothing): () => Vec<KeptFix>;
    /// Answered with the question to ask first, or None if no fix has left a worktree.
    AskDiscard("fixes/askDiscard", Files): PullId => Option<Question>;
    /// Answered with what to tell the user.
    Discard("fixes/discard", Files): Agreement => String;
    /// Answered with what to tell the user.
    UpdateBranch("fixes/updateBranch", Files): BranchUpdate => String;
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct Agreement {
    pub id: String,
    /// What the user has said yes to.
    pub agreed: Question,
}

/// How to show the session of a fix.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "FixWatch")]
pub enum Watch {
    Session {
        key: SessionKey,
    },
    /// It has been stopped while it waited for the user.
    Attach {
        launch: Launch,
    },
}

/// A fix whose worktree is kept.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct KeptFix {
    pub id: String,
    pub name: String,
    pub path: PathBuf,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[ts(rename = "FixReport")]
pub struct Report {
    /// Such as `acme/app#7`.
    pub name: String,
    /// With the start of the agent's words.
    pub text: String,
    /// With all of them. Null if it has left none.
    pub summary: Option<String>,
    pub is_warning: bool,
    /// The worktree, if it is kept.
    pub kept: Option<PathBuf>,
    pub update: Option<BranchUpdate>,
}
