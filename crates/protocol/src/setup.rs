//! Setting the extras up, from an editor or the command line.

use std::path::PathBuf;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

requests! {
    SetUp("setUp", Nothing): Request => Preview;
    /// The newest first.
    ListBackups("backups", Nothing): () => Vec<Backup>;
    /// A question counts as asked once it is answered so.
    GetOffer("offer", Rows): OfferParams => Offer;
    DeclineOffer("declineOffer", Nothing): () => ();
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct OfferParams {
    pub may_ask: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "SetupPart")]
pub enum Part {
    Statusline,
    Hooks,
    Skill,
    Tabs,
    Copilot,
    /// Lets the user answer Claude Code's requests. It is installed only when it is named.
    Answers,
    /// Marks, a count and two keys in tmux. It is installed only when it is named.
    Tmux,
    /// Takes out the user's own hooks that write marks. It is done only when it is named.
    OldHooks,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "SetupTask")]
pub enum Task {
    /// With no parts, all the usual ones. `command` takes the place of the user's own status line.
    Install {
        parts: Vec<Part>,
        command: Option<String>,
    },
    Check {
        parts: Vec<Part>,
    },
    Undo {
        parts: Vec<Part>,
    },
    Restore {
        backup: PathBuf,
    },
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[ts(rename = "SetupRequest")]
pub struct Request {
    pub task: Task,
    /// The asking extension's storage, which lies within its editor's `User` folder.
    pub storage: PathBuf,
    /// The token of the preview that the user has agreed to. Without one, nothing is written.
    pub agreed: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "SetupPreview")]
pub struct Preview {
    /// A unified diff. It is empty if nothing would change.
    pub diff: String,
    pub findings: Vec<Finding>,
    /// Differs once any file that would change has changed.
    pub token: String,
}

/// How one part stands in one place.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "SetupFinding")]
pub struct Finding {
    /// None for a restore.
    pub part: Option<Part>,
    pub standing: PartStatus,
    pub says: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "SetupPartStatus")]
pub enum PartStatus {
    /// There is nothing to do.
    Fine,
    /// The plan changes it.
    Pending,
    /// Something else is worth doing.
    Advice,
    /// Bellboard may not or cannot put it right.
    Refused,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Backup {
    pub path: PathBuf,
    /// The file that it is a copy of.
    pub of: PathBuf,
    #[ts(type = "string")]
    pub at: Timestamp,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Offer {
    /// The extras would add something to a running session, and the user has not declined them.
    pub is_useful: bool,
    pub asks: bool,
}
