//! The messages between the engine and its clients, and no logic. They travel as JSON-RPC with
//! `Content-Length` headers, and the extension's types are generated from them.
//!
//! A client sends [`Call`]s, each as a request or a notification. The engine sends [`Notice`]s.
//! Only [`Call::Hello`], [`Call::Handover`] and [`Greeting`] are frozen, so that any two versions
//! can sort out which of them runs. Any other incompatible change needs a new capability name.

mod diagnosis;
mod errand;
pub mod projects;
pub mod pulls;
pub mod setup;
pub mod tint;
mod window;

use std::collections::BTreeMap;
use std::path::PathBuf;

use bellboard_core::alerts::sound::Cue;
use bellboard_core::end_reason::EndReason;
use bellboard_core::heat::gauge;
use bellboard_core::hosts::{HostUpdate, Presence};
use bellboard_core::projects::Listing;
use bellboard_core::report::Evidence;
use bellboard_core::{Action, Agent, Change, Session, SessionKey, Snapshot, State};
use jiff::Timestamp;
use semver::Version;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

pub use diagnosis::*;
pub use errand::WindowCommand;
pub use window::*;

/// Snapshots, looks, settings and the engine's own affairs.
pub const SESSIONS: &str = "sessions-2";
/// What editor windows report and are told.
pub const WINDOWS: &str = "windows-2";
/// What the engine of another machine needs to follow this one.
pub const HOSTS: &str = "hosts-2";
pub const CAPABILITIES: [&str; 3] = [SESSIONS, WINDOWS, HOSTS];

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
    /// From the engine of another machine, and again whenever its presence changes. Answered with what
    /// tells this engine from all others.
    #[ts(skip)]
    Follow(Presence),
    Window(Window),
    /// A shell command began or ended. Its end erases the terminal's progress mark.
    Command {
        terminal: u32,
        ended: bool,
        #[serde(default)]
        run: Option<Run>,
    },
    LookAtTerminal {
        terminal: u32,
    },
    LookAtSession {
        id: String,
    },
    /// Checks against the agent's files that the action still fits, and does it. Answered with an
    /// [`Outcome`].
    Act(Request),
    /// Only checks. A window asks just before it types.
    Check(Request),
    /// Answered with null once the agent's files show that an interrupt or a close has worked, and
    /// until then with a sentence that says what still runs.
    StillRunning(Request),
    /// Answered with the [`SessionKey`] of the session to go to next, or null. `terminal` has the focus.
    NextWaiting {
        terminal: Option<u32>,
    },
    /// Answered with an [`Explanation`].
    Explain(SessionKey),
    /// Answered with the [`Ended`] sessions, the latest first.
    Ended,
    /// Passes on a setting that was changed in the editor; null resets it.
    Configure {
        name: String,
        #[ts(type = "unknown")]
        value: Value,
    },
    /// Answered with the [`gauge::Heat`] that a window is to draw.
    Heat(gauge::Request),
    Tint(tint::Request),
    /// Answered with the usage report.
    Usage,
    /// The user has closed the report that an [`WindowCommand::WarnOfQuota`] opened.
    WarningClosed,
    /// Answered with a [`setup::Preview`].
    SetUp(setup::Request),
    /// Answered with the [`setup::Backup`]s, the newest first.
    Backups,
    /// Answered with an [`setup::Offer`]. A question counts as asked once it is answered so.
    Offer {
        may_ask: bool,
    },
    DeclineOffer,
    /// Pauses alerts for so many seconds, or with 0 ends a pause. Answered with a sentence.
    Pause {
        seconds: f64,
    },
    /// Starts the time of the reminder in this toast again.
    Snooze {
        id: u64,
    },
    /// Plays these as an alert would, whether or not they are switched on.
    Preview {
        cues: Vec<Cue>,
    },
    /// Fails if the file is no sound that can be used.
    CheckSound {
        path: PathBuf,
    },
    /// Answered with the brief for a suggestion of a name.
    Brief(SessionKey),
    /// Gives a session a name, and is answered with its status. `by_user` is false for an automatic
    /// suggestion that was accepted as it came.
    Name {
        session: SessionKey,
        name: String,
        by_user: bool,
    },
    Projects(projects::Request),
    Pulls(pulls::Request),
    /// Answered with the [`Remark`]s on notifications, sounds and the alert command.
    DiagnoseAlerts,
    /// Answered with a [`Diagnosis`].
    Diagnose,
    /// Answered with the config [`Folder`]s that the engine reads. It changes nothing.
    Folders,
    /// Answered with the folder of the binary whose path does not change.
    BinFolder,
    /// Keeps the engine running when it has no clients.
    Stay,
    Stop,
    /// Tells its clients to leave, and not to start another. Answered with how many windows it has.
    Uninstall,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(tag = "method", content = "params", rename_all = "camelCase")]
pub enum Notice {
    Snapshot(Snapshot),
    Projects(Listing),
    Pulls(bellboard_core::pulls::Listing),
    #[ts(skip)]
    HostUpdate(HostUpdate),
    WindowCommand(WindowCommand),
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[ts(rename = "ActionRequest")]
pub struct Request {
    pub session: SessionKey,
    pub action: Action,
    /// The new name, for `Rename`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub name: Option<String>,
    /// For `Open`: the user did not pick the session, so it is a look only if it can be shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub in_passing: Option<bool>,
    /// The user has agreed to an [`Outcome::Confirm`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub confirmed: Option<bool>,
}

impl Request {
    pub fn new(session: SessionKey, action: Action) -> Request {
        Request { session, action, name: None, in_passing: None, confirmed: None }
    }
}

/// What is left for the client to do after an action.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Outcome {
    Done,
    /// The window that holds the session shows it.
    Shown,
    /// Nothing has been done. If the user agrees, the request is to be made again.
    Confirm {
        question: String,
        detail: String,
    },
    /// A command waits in the session's tmux pane for the user's Enter.
    Pasted {
        hint: String,
        /// Of showing that pane.
        shown: Box<Outcome>,
    },
    /// The session has been told to stop, and [`Call::StillRunning`] says whether it has.
    Stopping {
        remark: Option<String>,
    },
    Copy {
        text: String,
    },
    /// No terminal shows the session, but one that runs this will.
    Attach {
        launch: Launch,
    },
    /// The session is where Bellboard cannot take the user. The message says where.
    Elsewhere {
        message: String,
    },
}

/// A command to run in a terminal.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Launch {
    /// A bare name is left to the user's shell to find, and its arguments then need no quoting.
    pub program: PathBuf,
    pub arguments: Vec<String>,
    pub cwd: Option<PathBuf>,
    /// Null unsets a variable.
    pub variables: BTreeMap<String, Option<String>>,
    /// The name that the user had given the terminal.
    pub terminal_name: Option<String>,
}

/// A session that no longer runs, and can be resumed.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct Ended {
    pub id: String,
    pub pid: u32,
    pub name: String,
    pub project: Option<String>,
    pub last_state: State,
    pub was_mid_turn: bool,
    /// Of its last activity.
    #[ts(type = "string")]
    pub at: Timestamp,
    pub fate: EndReason,
    pub launch: Launch,
    pub agent: Agent,
    /// What is stored of the variables that decided where its conversation went. Null if that is not known.
    pub endpoint: Option<BTreeMap<String, String>>,
    /// The flags that could have decided it too, and are not in `launch`.
    pub lost_flags: Vec<String>,
}

/// What `explain` prints. Its JSON is public.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Explanation {
    pub session: Session,
    pub evidence: Vec<Evidence>,
    /// Oldest first. None if no engine runs.
    pub changes: Option<Vec<Change>>,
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
    /// `TMUX` tells whether the client is in a pane.
    pub variables: BTreeMap<String, String>,
}

/// An agent's config folder.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Folder {
    pub agent: Agent,
    pub path: PathBuf,
}

/// What `bellboard name --json` prints. Its JSON is public.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct Suggestion {
    pub name: String,
    /// Why the model gave none, in which case the name is made of the agent's own title.
    pub failure: Option<String>,
}
