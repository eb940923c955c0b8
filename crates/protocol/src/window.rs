//! What an editor window reports.

use std::path::PathBuf;

use bellboard_core::marks::Tab;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

requests! {
    ReportWindow("window", Nothing): Window => ();
    ReportCommand("command", Nothing): CommandEvent => ();
    ReportFocus("focus", Nothing): FocusEvent => ();
}

/// What a window sees of where its user is.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum FocusEvent {
    /// The terminal with this shell is the active one. `is_chosen` says that it has just become so.
    Terminal { pid: Option<u32>, is_chosen: bool },
    /// Text has appeared in the active terminal after a pause, while its session is unseen.
    Echo,
    /// The user has typed or clicked in an editor, or gone to another tab.
    Edit,
    /// The active tab is a chat with this label, or none. `is_chosen` says that the user has brought it up.
    Chat { label: Option<String>, is_chosen: bool },
}

/// A shell command began or ended. Its end erases the terminal's progress mark.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct CommandEvent {
    pub terminal: u32,
    pub ended: bool,
    pub run: Option<Run>,
}

/// All that a window holds. It is sent again whenever any of it changes.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct Window {
    /// Of its extension host.
    pub pid: u32,
    /// The editor's name and version.
    pub editor: String,
    /// None for a window with no folder.
    pub workspace: Option<Workspace>,
    pub focused: bool,
    #[serde(default)]
    pub reach: AlertChannels,
    /// The tabs' title or description has `${progress}`.
    pub shows_progress: bool,
    /// Their title starts with it.
    #[serde(default)]
    pub names_show_progress: bool,
    pub terminals: Vec<Terminal>,
}

/// How an alert can reach the user of a window.
#[derive(Debug, Clone, Default, Serialize, Deserialize, TS)]
pub struct AlertChannels {
    /// It has had no input lately.
    pub is_idle: bool,
    /// The user sits at another machine, or at a browser.
    pub is_remote: bool,
    /// It plays a sound for a terminal's bell.
    pub plays_bell: bool,
    /// Its editor's.
    pub language: Option<String>,
    /// The one that its own texts are in.
    pub speaks: Option<String>,
    /// The link that its editor hands to our extension in this very window. A path goes before its query.
    pub link: Option<String>,
}

impl AlertChannels {
    /// The link with this path.
    pub fn link_to(&self, path: &str) -> Option<String> {
        let link = self.link.as_deref()?;
        let (start, query) = link.split_at(link.find('?').unwrap_or(link.len()));
        Some(format!("{}/{path}{query}", start.trim_end_matches('/')))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Workspace {
    pub name: String,
    pub folders: Vec<PathBuf>,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct Terminal {
    /// Of the terminal's shell.
    pub pid: u32,
    pub tab: Tab,
}

/// What shell integration tells of a command.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct Run {
    pub line: String,
    pub cwd: Option<String>,
    /// How long it has run.
    pub milliseconds: u32,
    /// Null while it runs, or if the shell does not say.
    pub exit_code: Option<i64>,
    /// Its terminal is the window's active one.
    pub is_active: bool,
}
