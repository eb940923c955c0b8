//! What a client can ask about pull requests. Each is named by its `id`.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use bellboard_core::SessionKey;
use bellboard_core::pulls::BranchUpdate;
pub use bellboard_core::pulls::fix::Question;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Launch;

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "PullRequestCall")]
pub enum Request {
    /// For as long as a client shows the list, it is kept fresh and sent to it. Null ends that.
    Show {
        asker: Option<Asker>,
    },
    Refresh,
    /// Answered with this client's listing, and whether all its clones have been looked at.
    Glance,
    /// Answered with the [`Question`] to ask first, or null.
    AskCheckOut {
        id: String,
    },
    /// Its outcome comes as an errand.
    CheckOut {
        id: String,
    },
    /// Answered with the [`Question`] to ask first.
    AskFix {
        id: String,
    },
    /// It goes on in the worktree of an earlier fix, if there is one.
    Fix {
        id: String,
        agreed: Question,
    },
    /// The terminal in which Claude Code asked for trust has closed.
    TrustClosed {
        id: String,
    },
    /// Answered with a [`Watch`].
    Watch {
        id: String,
    },
    Stop {
        id: String,
    },
    /// Answered with the [`Report`] of the last fix.
    Report {
        id: String,
    },
    /// Answered with every [`KeptFix`].
    ListKept,
    /// Answered with the [`Question`] to ask first, or null if no fix has left a worktree.
    AskDiscard {
        id: String,
    },
    /// Answered with what to tell the user, as is the next.
    Discard {
        id: String,
        agreed: Question,
    },
    UpdateBranch {
        update: BranchUpdate,
    },
}

/// All of it stays in the engine's memory, and no longer than the client is connected.
#[derive(Clone, Serialize, Deserialize, TS)]
#[ts(rename = "PullAsker")]
pub struct Asker {
    pub folders: Vec<PathBuf>,
    /// Its whole environment, for `gh`, git and `claude`.
    pub variables: BTreeMap<String, String>,
    pub sign_in: Option<SignIn>,
    /// It prints one list, and cannot wait for the next.
    pub is_passing: bool,
}

/// The editor's.
#[derive(Clone, Serialize, Deserialize, TS)]
pub struct SignIn {
    /// The only one that the token may be sent to.
    pub host: String,
    pub token: String,
}

impl fmt::Debug for Asker {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Asker").field("folders", &self.folders).finish_non_exhaustive()
    }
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
