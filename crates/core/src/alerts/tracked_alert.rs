//! One wait or one end of a turn, and which alerts have been given for it. It is stored, so it
//! holds no text from the conversation.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{AlertSubject, Item};
use crate::settings::seconds;
use crate::state::later;
use crate::{Alert, AlertKind, Reason, Session, Settings, State};

/// A reload can hide a wait for some seconds.
const REMEMBERED: SignedDuration = SignedDuration::from_mins(2);
/// A host can be out of reach for a weekend, and come back with a wait that has been told.
const REMEMBERED_OF_HOST: SignedDuration = SignedDuration::from_hours(7 * 24);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct TrackedAlert {
    /// The id of the turn's ending. None for a wait.
    ending: Option<String>,
    since: Timestamp,
    was_raised: bool,
    /// An alert that is yet to be announced, and when it was raised.
    pending: Option<(AlertKind, Timestamp)>,
    worked_seconds: Option<u64>,
    /// The time from which the reminder's delay counts. None once the reminder has been given, or
    /// if there will be none.
    reminds_from: Option<Timestamp>,
    #[serde(default)]
    is_wait_on_host: bool,
    /// The id of the latest announcement that included this alert, and the kind that it was shown
    /// as.
    pub shown: Option<(u64, AlertKind)>,
    /// When the session left this wait or ending, or went out of sight.
    pub gone_at: Option<Timestamp>,
}

/// The key of a session's tracked alert, if it has one. A session can have a wait in one process
/// and an ending in another, so the two have different keys.
pub(super) fn key_of(AlertSubject { session, ending, .. }: AlertSubject) -> Option<String> {
    let is_open = session.reason == Some(Reason::Asked);
    let kind = match session.state {
        State::NeedsYou => "wait",
        State::Unseen if ending.is_some() => "ending",
        State::Idle if is_open && ending.is_some() => "ending",
        State::Unseen | State::Idle | State::Working => return None,
    };
    Some(format!("{} {kind}", session.id))
}

/// Every key that [`key_of`] can give for the session with this id.
pub(super) fn keys_of(session: &str) -> [String; 2] {
    ["wait", "ending"].map(|kind| format!("{session} {kind}"))
}

impl TrackedAlert {
    pub fn new(AlertSubject { session, ending, .. }: AlertSubject, now: Timestamp) -> TrackedAlert {
        let ending = if session.state == State::NeedsYou { None } else { ending };
        // A question that is found already seen may be from long before Bellboard ran.
        let asks = session.state == State::Unseen && session.reason == Some(Reason::Asked);
        TrackedAlert {
            ending: ending.map(|ending| ending.id.clone()),
            since: ending.map_or(session.since, |ending| ending.at),
            was_raised: false,
            pending: None,
            worked_seconds: None,
            reminds_from: if asks || ending.is_none() { Some(now) } else { None },
            is_wait_on_host: ending.is_none() && session.host.is_some(),
            shown: None,
            gone_at: None,
        }
    }

    /// Whether this tracks the session's present wait or ending. A wait that is found again can be
    /// dated earlier than it was, but never later.
    pub fn tracks(&self, AlertSubject { session, ending, .. }: AlertSubject) -> bool {
        match &self.ending {
            Some(id) => ending.is_some_and(|ending| ending.id == *id),
            None => session.since <= self.since,
        }
    }

    pub fn is_worth_keeping(&self, now: Timestamp) -> bool {
        let longest = if self.is_wait_on_host { REMEMBERED_OF_HOST } else { REMEMBERED };
        self.gone_at.is_none_or(|at| now.duration_since(at).abs() < longest)
    }

    pub fn follow(&mut self, subject: AlertSubject, raised: Option<&Alert>, now: Timestamp) {
        let session = subject.session;
        self.gone_at = None;
        let kind = match raised {
            Some(alert) => Some(alert.kind),
            None if subject.was_out_of_sight && self.ending.is_none() => {
                Some(AlertKind::of_wait(session.reason))
            }
            None => None,
        };
        if let Some(kind) = kind
            && !self.was_raised
        {
            self.was_raised = true;
            self.worked_seconds = raised.and_then(|alert| alert.worked_seconds);
            self.pending = Some((kind, now));
        }
        // A clock that was set back must not put anything off.
        if let Some((_, at)) = &mut self.pending {
            *at = now.min(*at);
        }
        if let Some(at) = &mut self.reminds_from {
            *at = now.min(*at);
        }
        if self.shown.is_some_and(|(_, kind)| !still_applies(kind, session)) {
            self.shown = None;
        }
    }

    /// Drops the pending alert if the settings, a pause or the session's state rule it out.
    pub fn drop_if_ruled_out(&mut self, session: &Session, is_paused: bool, settings: &Settings) {
        let is_wanted = |kind| match kind {
            _ if !settings.alerts => false,
            AlertKind::Finished => settings.alert_finished,
            AlertKind::Failed => settings.alert_failed,
            AlertKind::Parked => settings.alert_parked,
            AlertKind::NeedsYou | AlertKind::Reminder => settings.alert_needs_you,
        };
        if let Some((kind, _)) = self.pending
            && (is_paused || !still_applies(kind, session) || !is_wanted(kind))
        {
            self.pending = None;
        }
    }

    /// For a user who is in the editor when it falls due, a quick turn that asks nothing is not worth an alert.
    pub fn drop_if_quick(&mut self, session: &Session, settings: &Settings, now: Timestamp) {
        let is_quick =
            self.worked_seconds.is_some_and(|it| (it as f64) < settings.quick_turn_seconds);
        if let Some((AlertKind::Finished, due)) = self.next(session, settings)
            && due <= now
            && is_quick
            && session.reason != Some(Reason::Asked)
        {
            self.pending = None;
        }
    }

    /// The next alert to give, and the time at which it is due.
    pub fn next(&self, session: &Session, settings: &Settings) -> Option<(AlertKind, Timestamp)> {
        if !settings.alerts || session.is_silent() {
            return None;
        }
        if let Some((kind, raised_at)) = self.pending {
            return Some((kind, later(raised_at, seconds(settings.alert_delay_seconds))));
        }
        let reminds = match self.ending {
            Some(_) => settings.remind_asked,
            None if session.reason == Some(Reason::Quota) => {
                settings.remind_needs_you && settings.alert_parked
            }
            None => settings.remind_needs_you,
        };
        if reminds && let Some(from) = self.reminds_from {
            let delay = seconds(settings.reminder_minutes * 60.0);
            return Some((AlertKind::Reminder, later(from, delay)));
        }
        None
    }

    pub fn note_announced(&mut self, kind: AlertKind, id: u64) {
        match kind {
            AlertKind::Reminder => self.reminds_from = None,
            _ => self.pending = None,
        }
        self.shown = Some((id, kind));
    }

    /// Notes that the announcement is no longer shown. A reminder that is withdrawn becomes due
    /// again.
    pub fn withdraw(&mut self) {
        if let Some((_, AlertKind::Reminder)) = self.shown.take() {
            self.reminds_from = Some(self.since);
        }
    }

    pub fn snooze(&mut self, id: u64, now: Timestamp) {
        if self.shown == Some((id, AlertKind::Reminder)) {
            self.shown = None;
            self.reminds_from = Some(now);
        }
    }

    pub fn item(&self, kind: AlertKind, session: &Session) -> Item {
        Item {
            kind,
            id: session.id.clone(),
            agent: session.agent,
            pid: session.pid,
            name: session.name.clone(),
            discreet_name: session.discreet_name(),
            project: session.project.clone(),
            host: session.host.clone(),
            cwd: session.details.cwd.clone(),
            reason: session.reason,
            waits_for: session.waits_for.clone(),
            error_label: session.error_label.clone(),
            since: self.since,
            worked_seconds: self.worked_seconds,
            quota_resets_at: session.details.quota_resets_at,
        }
    }
}

/// Whether an alert still applies. Seeing a session clears the alert of a finish, but not that of a
/// wait.
fn still_applies(kind: AlertKind, session: &Session) -> bool {
    !session.is_silent() && (!kind.is_ending() || session.state == State::Unseen)
}
