//! What the user can do to a session.

use std::collections::BTreeMap;
use std::path::PathBuf;

use bellboard_core::{Action, SessionKey};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::AboutSession;

requests! {
    /// Checks against the agent's files that the action still fits, and does it.
    Act("act", Files): ActionRequest => Outcome;
    /// Has the session shown once the window that is being opened has its terminal.
    ShowWhenBack("showWhenBack", Nothing): SessionKey => ();
    /// Only checks. A window asks just before it types.
    Check("check", Files): ActionRequest => ();
    /// None once the agent's files show that an interrupt or a close has worked, and until then a
    /// sentence that says what still runs.
    StillRunning("stillRunning", Files): ActionRequest => Option<String>;
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct ActionRequest {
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

impl ActionRequest {
    pub fn new(session: SessionKey, action: Action) -> ActionRequest {
        ActionRequest { session, action, name: None, in_passing: None, confirmed: None }
    }
}

impl AboutSession for ActionRequest {
    fn session_mut(&mut self) -> &mut SessionKey {
        &mut self.session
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
    /// The session has been told to stop, and [`StillRunning`] says whether it has.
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
    /// The session's terminal comes back if the project at `path` is opened again.
    WindowClosed {
        question: String,
        path: PathBuf,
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
