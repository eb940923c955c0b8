//! One host that is followed: its link, its rows, and why it is out of reach.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use bellboard_core::hosts::{HostState, HostStatus, Presence, RemoteSession, back_off};
use bellboard_core::{Alert, State, tr};
use bellboard_protocol::hosts::HostUpdate;
use bellboard_protocol::sessions::RowId;

use super::link::{Link, LinkEvent};
use crate::clock::Now;
use crate::context::Context;

/// A link that ends sooner than this counts as a failed attempt.
const STEADY: Duration = Duration::from_secs(10);

pub(super) struct Host {
    pub name: String,
    link: Option<Link>,
    /// A duplicate has this but no link, and is tried again once its twin has gone.
    engine: Option<HostEngine>,
    /// None until it has sent them.
    rows: Option<BTreeMap<RowId, RemoteSession>>,
    /// It stays through further attempts.
    loss: Option<Loss>,
    failures: u32,
    retry_at: Instant,
}

struct HostEngine {
    identity: String,
    connected_at: Instant,
}

struct Loss {
    cause: String,
    /// How many of its sessions needed the user then.
    waiting: usize,
    is_refusal: bool,
}

impl Host {
    /// `refusal` is what it has said to an earlier engine, if it has refused the login.
    pub fn new(name: &str, refusal: Option<String>, now: Now) -> Host {
        Host {
            name: name.into(),
            link: None,
            engine: None,
            rows: None,
            loss: refusal.map(|cause| Loss { cause, waiting: 0, is_refusal: true }),
            failures: 0,
            retry_at: now.instant,
        }
    }

    pub fn link(&self) -> Option<&Link> {
        self.link.as_ref()
    }

    pub fn identity(&self) -> Option<&str> {
        Some(&self.engine.as_ref()?.identity)
    }

    /// There are none until it is known to be no duplicate.
    pub fn rows(&self) -> impl Iterator<Item = (RowId, &RemoteSession)> {
        let rows = self.engine.as_ref().and(self.rows.as_ref());
        rows.into_iter().flatten().map(|(id, row)| (RowId(format!("{}/{}", self.name, id.0)), row))
    }

    pub fn next_attempt(&self) -> Option<Instant> {
        let is_lost = self.link.is_none() && self.engine.is_none();
        if is_lost && self.refusal().is_none() { Some(self.retry_at) } else { None }
    }

    pub fn refusal(&self) -> Option<&String> {
        self.loss.as_ref().filter(|loss| loss.is_refusal).map(|loss| &loss.cause)
    }

    /// Returns whether it is out of reach.
    pub fn retry_now(&mut self, now: Now) -> bool {
        let Some(loss) = &mut self.loss else { return false };
        loss.is_refusal = false;
        self.retry_at = now.instant;
        true
    }

    pub fn connect_if_due(&mut self, cx: &Context, presence: Presence) {
        if self.next_attempt().is_some_and(|at| at <= cx.now.instant) {
            self.link =
                Some(Link::open(&self.name, cx.clients.desktop().clone(), presence, cx.tasks));
        }
    }

    pub fn send_presence(&self, presence: Presence) {
        if let Some(link) = &self.link {
            link.send_presence(presence);
        }
    }

    /// Returns whether there was any.
    pub fn take_news(&mut self, now: Now, alerts: &mut Vec<Alert>) -> bool {
        let events = self.link.as_ref().map(Link::take_events).unwrap_or_default();
        let has_news = !events.is_empty();
        for event in events {
            match event {
                LinkEvent::Identified(identity) => {
                    self.engine = Some(HostEngine { identity, connected_at: now.instant });
                }
                LinkEvent::Update(mut update) => {
                    alerts.append(&mut update.alerts);
                    self.apply(update);
                }
                LinkEvent::Lost(cause) => self.note_disconnected(cause, false, now),
                LinkEvent::Refused(cause) => self.note_disconnected(cause, true, now),
            }
        }
        has_news
    }

    /// Returns whether it has stopped being a duplicate.
    pub fn set_duplicate(&mut self, is_duplicate: bool) -> bool {
        if is_duplicate {
            self.link = None;
            self.rows = None;
            self.loss = None;
            return false;
        }
        self.link.is_none() && self.engine.take().is_some()
    }

    pub fn status(&self) -> HostStatus {
        if let Some(Loss { cause, waiting, is_refusal: true }) = &self.loss {
            return HostStatus::refused(&self.name, cause.clone(), *waiting);
        }
        let state = match (&self.engine, &self.link, &self.rows) {
            (Some(_), None, _) => HostState::Duplicate,
            (Some(_), _, Some(_)) => HostState::Connected,
            _ if self.loss.is_some() => HostState::OutOfReach,
            _ => HostState::Connecting,
        };
        let cause = self.loss.as_ref().map(|loss| loss.cause.clone());
        HostStatus::new(&self.name, state, cause, self.loss.as_ref().map_or(0, |loss| loss.waiting))
    }

    fn apply(&mut self, update: HostUpdate) {
        self.loss = None;
        let rows = self.rows.get_or_insert_default();
        if update.is_complete {
            rows.clear();
        }
        for (id, row) in update.rows {
            match row {
                Some(row) => rows.insert(id, row.arrived_from(&self.name)),
                None => rows.remove(&id),
            };
        }
    }

    fn note_disconnected(&mut self, cause: String, is_refusal: bool, now: Now) {
        let waits = |it: &&RemoteSession| it.session.state == State::NeedsYou && !it.session.muted;
        let waiting = match (self.rows.take(), &self.loss) {
            (Some(rows), _) => rows.values().filter(waits).count(),
            (None, Some(earlier)) => earlier.waiting,
            (None, None) => 0,
        };
        if self.loss.as_ref().is_none_or(|earlier| earlier.cause != cause) {
            tracing::info!(
                "{}",
                tr!("host-out_of_reach", host = &self.name, cause = &cause, count = 0)
            );
        }
        self.loss = Some(Loss { cause, waiting, is_refusal });
        let was_steady = self.engine.take().is_some_and(|it| now.since(it.connected_at) > STEADY);
        self.failures = if was_steady { 1 } else { self.failures.saturating_add(1) };
        self.link = None;
        self.retry_at = now.instant + back_off(self.failures).unsigned_abs();
    }
}
