//! What `doctor` is told.

use std::collections::BTreeMap;
use std::time::Duration;

use bellboard_core::report::FolderReport;
use bellboard_core::{SessionKey, State};
use semver::Version;
use serde::{Deserialize, Serialize};
use serde_json::Value;

rust_requests! {
    Diagnose("diagnose", Files): () => Diagnosis;
    /// The remarks on notifications, sounds and the alert command.
    DiagnoseAlerts("diagnoseAlerts", Nothing): () => Vec<DoctorLine>;
    /// The remarks on the sign-in to GitHub, for a client with these variables. GitHub is not asked.
    DiagnoseGitHub("diagnoseGitHub", Nothing): BTreeMap<String, String> => Vec<DoctorLine>;
    /// Marks the tab of the first of these processes that is a terminal's shell, and reads its name back.
    TestMark("selfTest/mark", Files): Vec<u32> => Vec<DoctorLine>;
    /// Plays the sound of an alert.
    TestSound("selfTest/sound", Nothing): () => Vec<DoctorLine>;
    /// Shows a notification, and waits up to [`CLICK_TIMEOUT`] for a click on it.
    TestNotification("selfTest/notification", Nothing): () => Vec<DoctorLine>;
}

pub const CLICK_TIMEOUT: Duration = Duration::from_secs(30);

/// A line of `doctor`.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct DoctorLine {
    pub grade: Grade,
    pub says: String,
}

impl Grade {
    pub fn line(self, says: String) -> DoctorLine {
        DoctorLine { grade: self, says }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Ok,
    Note,
    Fail,
    /// More about the line above.
    Detail,
}

/// What `doctor` reports. It holds no text from a conversation.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Diagnosis {
    /// None if no engine runs.
    pub engine: Option<EngineReport>,
    pub folders: Vec<FolderReport>,
    /// Empty if no engine runs, since nothing is marked then.
    pub sessions: Vec<SessionReport>,
    pub settings: Vec<SettingReport>,
    /// What is wrong with Bellboard's own files, each as a sentence.
    pub problems: Vec<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct EngineReport {
    pub version: Version,
    pub pid: u32,
    pub stays: bool,
    pub windows: Vec<WindowReport>,
    /// Terminals whose mark could not be written, with the cause.
    pub unwritable: Vec<(u32, String)>,
    pub watch_failure: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct WindowReport {
    pub editor: String,
    pub terminals: u64,
    pub shows_progress: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SessionReport {
    pub key: SessionKey,
    pub state: State,
    /// None if its mark can show.
    pub obstacle: Option<NoMarkReason>,
}

/// Why a session has no mark. Each is a message `obstacle-<name>`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NoMarkReason {
    Muted,
    Ignored,
    MarksOff,
    Chat,
    Detached,
    /// No editor terminal shows its pane, so only its tmux window has the mark.
    InTmux,
    Outside,
    Unpaired,
    EditorArea,
    NoProgress,
    Unwritable,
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
