//! The messages between the engine and its clients, and no logic. They travel as JSON-RPC with
//! `Content-Length` headers, and the extension's types are generated from them.
//!
//! A client sends [`Call`]s, each as a request or a notification. The engine sends [`Notice`]s.
//! Only [`Call::Hello`], [`Call::Handover`] and [`Greeting`] are frozen, so that any two versions
//! can sort out which of them runs. Any other incompatible change needs a new capability name.

use std::collections::BTreeMap;
use std::path::PathBuf;

use bellboard_core::marks::Tab;
use bellboard_core::report::FolderReport;
use bellboard_core::{Agent, Snapshot};
use semver::Version;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

/// Snapshots, looks, settings and the engine's own affairs.
pub const SESSIONS: &str = "sessions-1";
/// What editor windows report and are told.
pub const WINDOWS: &str = "windows-1";
pub const CAPABILITIES: [&str; 2] = [SESSIONS, WINDOWS];

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(tag = "method", content = "params", rename_all = "camelCase")]
pub enum Call {
    /// Comes first. Answered with the engine's [`Greeting`].
    Hello(Greeting),
    /// Asks an engine to make way for a strictly newer one, leaving its marks in place.
    Handover(Greeting),
    Introduce(Environment),
    /// Answered with a [`Snapshot`].
    Snapshot,
    /// Asks for a snapshot now and after every change. `resumed` says that the client has just lost
    /// an engine, and wants the alerts that it missed during a handover.
    Subscribe {
        resumed: bool,
    },
    Window(Window),
    /// A shell command began or ended. Its end erases the terminal's progress mark.
    Command {
        terminal: u32,
        ended: bool,
    },
    LookAtTerminal {
        terminal: u32,
    },
    LookAtSession {
        id: String,
    },
    /// A look, and a request to the terminal's window to show it.
    Open {
        terminal: u32,
    },
    /// Passes on a setting that was changed in the editor; null resets it.
    Configure {
        name: String,
        #[ts(type = "unknown")]
        value: Value,
    },
    /// Answered with a [`Diagnosis`].
    Diagnose,
    /// Keeps the engine running when it has no clients.
    Stay,
    Stop,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(tag = "method", content = "params", rename_all = "camelCase")]
pub enum Notice {
    Snapshot(Snapshot),
    Reveal { terminal: u32 },
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct Greeting {
    #[ts(type = "string")]
    pub version: Version,
    pub capabilities: Vec<String>,
}

/// What the engine cannot take from its own environment, since it outlives its first client.
#[derive(Debug, Clone, Default, Serialize, Deserialize, TS)]
pub struct Environment {
    pub folders: Vec<Folder>,
    /// For the engine's child processes: `PATH`, and the display, D-Bus and SSH-agent variables.
    pub variables: BTreeMap<String, String>,
}

/// An agent's config folder.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Folder {
    pub agent: Agent,
    pub path: PathBuf,
}

/// All that a window holds. It is sent again whenever any of it changes.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct Window {
    pub focused: bool,
    /// The tabs' title or description has `${progress}`.
    pub shows_progress: bool,
    pub terminals: Vec<Terminal>,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct Terminal {
    /// Of the terminal's shell.
    pub pid: u32,
    pub tab: Tab,
}

/// What `doctor` reports. It holds no text from a conversation.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Diagnosis {
    /// None if no engine runs.
    pub engine: Option<EngineReport>,
    pub folders: Vec<FolderReport>,
    pub settings: Vec<SettingReport>,
    /// What is wrong with Bellboard's own files, each as a sentence.
    pub problems: Vec<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct EngineReport {
    pub version: Version,
    pub pid: u32,
    pub stays: bool,
    pub windows: u64,
    pub windows_without_progress: u64,
    pub terminals: u64,
    /// Terminals whose mark could not be written, with the cause.
    pub unwritable: Vec<(u32, String)>,
    pub watch_failure: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SettingReport {
    pub name: String,
    pub value: Value,
    pub origin: Origin,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Default,
    File,
    Editor,
}
