//! A shell command that takes long is a session, from its end until the user has seen that.

use jiff::{SignedDuration, Timestamp};

use crate::state::later;
use crate::{Activity, Agent, Details, Ending, Observation, Outcome, Settings, Titles};

/// The latest command of a terminal.
#[derive(Debug, Clone)]
pub struct ShellCommand {
    pub line: String,
    pub cwd: Option<String>,
    pub started: Timestamp,
    pub end: Option<End>,
}

#[derive(Debug, Clone, Copy)]
pub struct End {
    pub at: Timestamp,
    pub failed: bool,
    /// Its terminal was the active one, so the user needs no telling.
    pub was_in_view: bool,
}

impl ShellCommand {
    pub fn becomes_long(&self, settings: &Settings) -> Timestamp {
        later(self.started, SignedDuration::from_secs_f64(settings.long_command_seconds))
    }

    /// The command as a session. None while there is nothing to show.
    pub fn observe(&self, id: String, settings: &Settings, now: Timestamp) -> Option<Observation> {
        let is_long = self.becomes_long(settings) <= self.end.map_or(now, |end| end.at);
        let is_shown = self.end.map_or(settings.long_command_spinner, |end| !end.was_in_view);
        if !(settings.mark_long_commands && is_long && is_shown) {
            return None;
        }
        let since = self.end.map_or(self.started, |end| end.at);
        Some(Observation {
            titles: Titles { given: Some(self.line.clone()), ..Titles::default() },
            activity: if self.end.is_some() { Activity::Resting } else { Activity::Running },
            prompted_at: Some(self.started),
            ending: self.end.map(|End { at, failed, .. }| Ending {
                id: at.to_string(),
                at,
                outcome: if failed { Outcome::Failed } else { Outcome::Replied },
            }),
            details: Details {
                cwd: self.cwd.clone(),
                started_at: Some(self.started),
                last_activity_at: self.end.map(|end| end.at),
                ..Details::default()
            },
            ..Observation::new(Agent::Other, id, since)
        })
    }
}
