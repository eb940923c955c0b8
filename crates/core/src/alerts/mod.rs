//! Which alerts reach the user, when, and by which way.
//!
//! The [`Board`](crate::Board) raises an alert for every wait and every finish. The [`Announcer`]
//! keeps each as a [`tracked_alert`] until it has held for a moment, adds the reminders, and turns all that
//! fall due together into one [`Announcement`]. [`words`] phrases that, and [`sound`] gives its chime.

mod announcer;
pub mod sound;
mod tracked_alert;
mod words;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{AlertKind, Ending, Session, SessionKey};
pub use announcer::Announcer;
use sound::SoundKind;

/// A session's row, with how its latest turn ended.
#[derive(Debug, Clone, Copy)]
pub struct AlertSubject<'a> {
    pub session: &'a Session,
    pub ending: Option<&'a Ending>,
    /// Its wait may have begun while this engine could not see it, and so have raised no alert.
    pub was_out_of_sight: bool,
}

/// Where the user is.
#[derive(Debug, Clone, Copy, Default)]
pub struct UserLocation<'a> {
    /// An editor window has the focus.
    pub has_focused_window: bool,
    /// That window has had input lately.
    pub is_in_editor: bool,
    /// The ids of the sessions whose terminal or chat the user is in.
    pub attended: &'a [String],
    /// This machine's notifications would show on the user's screen.
    pub has_desktop: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Route {
    /// A message in the editor window that has the focus, or had it last.
    Toast,
    Notification,
}

/// One or more alerts that reach the user as one.
#[derive(Debug, Clone)]
pub struct Announcement {
    pub toast: Toast,
    pub route: Route,
    /// The sound to play, and the item that it announces.
    pub cue: Option<(SoundKind, Item)>,
    /// The text of a notification, under the message's title.
    pub body: String,
    pub message: Message,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Toast {
    pub id: u64,
    pub text: String,
    /// The session that the toast's button leads to, which is the most urgent one.
    pub session: SessionKey,
    /// How many sessions the toast is about.
    pub sessions: u64,
    /// A reminder stays until it is acted on or withdrawn, and can be snoozed.
    pub is_reminder: bool,
}

/// The input of the user's alert command. Its JSON is public.
#[derive(Debug, Clone, Serialize)]
pub struct Message {
    pub schema: u32,
    /// The kind of the first session's alert.
    pub kind: AlertKind,
    /// The projects' names.
    pub title: String,
    pub text: String,
    /// The text without a command line, a question or a prompt, for a screen that others may see.
    pub summary: String,
    /// No editor window is in use.
    pub away: bool,
    /// The sessions that the message is about, the most urgent first.
    pub sessions: Vec<Item>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Item {
    pub kind: AlertKind,
    pub id: String,
    pub agent: crate::Agent,
    pub pid: Option<u32>,
    pub name: String,
    #[serde(skip)]
    pub discreet_name: String,
    pub project: Option<String>,
    /// The session's host, or null for this machine.
    pub host: Option<String>,
    pub cwd: Option<String>,
    pub reason: Option<crate::Reason>,
    pub waits_for: Option<String>,
    pub error_label: Option<String>,
    pub since: Timestamp,
    pub worked_seconds: Option<u64>,
    pub quota_resets_at: Option<Timestamp>,
}

impl Item {
    /// A copy of the item without any text from the conversation.
    fn without_conversation(&self) -> Item {
        Item { name: self.discreet_name.clone(), waits_for: None, ..self.clone() }
    }

    fn place(&self) -> Option<String> {
        crate::snapshot::project_and_host(self.project.as_ref(), self.host.as_ref())
    }
}
