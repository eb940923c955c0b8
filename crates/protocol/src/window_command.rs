//! What the engine asks of an editor window.

use bellboard_core::alerts::Toast;
use bellboard_core::pulls::BranchUpdate;
use bellboard_core::{Agent, SessionKey};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Launch;
use crate::actions::ActionRequest;

/// What only a window can do.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum WindowCommand {
    ShowTerminal {
        terminal: u32,
    },
    ShowChat {
        agent: Agent,
        id: String,
    },
    /// A window whose client is asleep may get to this hours later, so it drops the keys after
    /// `until`, and has the request checked again.
    Type {
        terminal: u32,
        keys: String,
        /// To be shown once the keys have been sent.
        hint: Option<String>,
        request: ActionRequest,
        #[ts(type = "string")]
        until: Timestamp,
    },
    Rename {
        terminal: u32,
        name: String,
    },
    Close {
        terminal: u32,
    },
    /// The window is to look at its tabs now, and report them if they have changed.
    ReportTabs,
    /// These sessions were cut off, and no window has offered them yet.
    OfferResume {
        ids: Vec<String>,
    },
    /// Opens the report on a limit that has reached `threshold` percent, or updates the open one.
    WarnOfQuota(crate::quota::QuotaWarning),
    /// Opens the one toast, or puts this in its place. `rang` says that its sound was the terminal's bell.
    Toast {
        toast: Toast,
        rang: bool,
    },
    /// Brings the toast up to date if it is open, or withdraws it.
    KeepToast {
        toast: Option<Toast>,
    },
    /// The user has clicked a notification.
    GoTo {
        session: SessionKey,
    },
    Warn {
        message: String,
    },
    /// Opens the page of macOS's settings on which the editor is allowed to move the pointer.
    OpenAccessibilitySettings,
    Inform {
        message: String,
    },
    /// Opens a terminal in which the user can tell Claude Code to trust the clone of this pull request.
    AskForTrust {
        id: String,
        launch: Launch,
    },
    /// Closes that terminal.
    EndTrust {
        id: String,
    },
    /// The fix of this pull request has a report.
    FixEnded {
        id: String,
    },
    /// Check Out has found a local branch that is stale, and that has no commits of its own.
    OfferBranchUpdate {
        message: String,
        update: BranchUpdate,
    },
    /// A turn has finished, and a name is due.
    SuggestName {
        session: SessionKey,
    },
    /// The agent has not taken this name.
    OfferCopy {
        name: String,
    },
    /// Any badge may have changed.
    RedrawBadges,
    Tint {
        report: crate::tint::Report,
    },
    Raise,
    /// The tag of the language that the window's own texts are to be in.
    Speak {
        language: String,
    },
    /// The engine is about to end, and no other is to be started.
    Uninstalled,
    /// Opens another window with the same folders.
    Duplicate,
    /// The engine has this newer version, and the window's agents are idle.
    OfferReload {
        version: String,
    },
}

impl WindowCommand {
    /// The method of its notification.
    pub const METHOD: &str = "windowCommand";
}
