//! What a feature may use, and what it is told of each round.

use std::time::Duration;

use bellboard_core::{Language, RenderContext, Settings};
use bellboard_os::Paths;
use bellboard_os::process::Processes;
use jiff::tz::TimeZone;

use crate::clock::Now;
use crate::config::Config;
use crate::rpc::{ClientId, Clients};
use crate::sessions::{RowChanges, Sessions};
use crate::tasks::Tasks;

/// What an engine is run for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// It is the user's one engine.
    Service,
    /// It answers one command that has found no service. It marks, announces and starts nothing.
    OneOff,
    /// It does all that the service does, for a test, but stores nothing.
    Simulation,
}

pub(crate) struct Context<'a> {
    /// From before the files were read, so that a pause counts only for as long as it is known to have held.
    pub now: Now,
    pub role: Role,
    /// How long the engine outlives its last client.
    pub linger: Duration,
    pub paths: &'a Paths,
    pub config: &'a Config,
    pub settings: &'a Settings,
    pub zone: &'a TimeZone,
    pub processes: &'a dyn Processes,
    pub tasks: &'a Tasks,
    pub sessions: &'a mut Sessions,
    pub clients: &'a mut Clients,
}

/// What has happened since the last round.
#[derive(Default)]
pub(crate) struct Change {
    pub rows: RowChanges,
    /// A client has asked something, joined or left, or a setting or the language has changed.
    pub has_input: bool,
    /// A task has ended or reported.
    pub has_task_news: bool,
    /// Everything is to be checked, whatever events have or have not come.
    pub is_sweep: bool,
}

impl Change {
    pub fn is_empty(&self) -> bool {
        !self.is_general()
            && !self.has_task_news
            && self.rows.rebuilt.is_empty()
            && !self.rows.has_read_spool
    }

    /// Whether anything has happened other than to some sessions.
    pub fn is_general(&self) -> bool {
        self.rows.is_complete || self.has_input || self.is_sweep
    }
}

impl<'a> Context<'a> {
    pub fn render(&self) -> RenderContext<'a> {
        RenderContext { settings: self.settings, zone: self.zone, now: self.now.time }
    }

    /// The one that a client is answered in.
    pub fn language_of(&self, client: ClientId) -> Language {
        match self.clients.locale(client) {
            Some(locale) if self.role != Role::OneOff => {
                Language::chosen(&self.settings.language, Some(&locale))
            }
            _ => Language::current(),
        }
    }

    /// The one of what all clients share: that of the window that the user is in.
    pub fn shared_language(&self) -> Language {
        let of_window = self.clients.foremost_window().and_then(|it| it.reach.language.clone());
        let locale = of_window.or_else(|| self.clients.desktop().locale());
        Language::chosen(&self.settings.language, locale.as_deref())
    }

    /// Where the user's programs are found.
    pub fn search_path(&self) -> Option<String> {
        self.clients.variable("PATH")
    }
}
