//! The hosts that this engine follows, each through a [`link`] that is opened again when it drops, and
//! the [`followers`] of this engine.

pub mod followers;
mod link;

use std::time::{Duration, Instant};

use anyhow::Result;
use bellboard_core::hosts::{self, HostState, HostStatus, Presence, RemoteSession};
use bellboard_core::{Alert, State, tr};
use bellboard_os::desktop::Desktop;
use bellboard_protocol::Call;
use jiff::Timestamp;
use serde_json::Value;

use crate::probes::Wake;
use crate::store;
use link::{Link, News};

/// A link that ends sooner than this counts as a failed attempt.
const STEADY: Duration = Duration::from_secs(10);

pub(crate) struct Hosts {
    /// What tells this engine from all others.
    pub identity: String,
    all: Vec<Host>,
    /// What the hosts were last told.
    presence: Presence,
    /// Raised there, and not yet taken.
    pub alerts: Vec<Alert>,
    wake: Wake,
}

struct Host {
    name: String,
    link: Option<Link>,
    /// Of its engine, with since when it has been connected.
    identity: Option<(String, Instant)>,
    /// None until it has sent them.
    remote_sessions: Option<Vec<RemoteSession>>,
    /// Why it is out of reach, and how many needed the user then. It stays through further attempts.
    loss: Option<(String, usize)>,
    failures: u32,
    retry_at: Instant,
}

impl Hosts {
    pub fn new(wake: Wake) -> Hosts {
        // Machines that were cloned share their ids and paths.
        let identity =
            store::digest(format!("{} {}", std::process::id(), Timestamp::now()).as_bytes());
        Hosts { identity, all: Vec::new(), presence: Presence::default(), alerts: Vec::new(), wake }
    }

    /// Follows exactly these, and returns whether there is news.
    pub fn tend(&mut self, names: &[&str], presence: Presence, desktop: &Desktop) -> bool {
        let mut is_news = !self.all.iter().map(|host| &host.name).eq(names);
        if is_news {
            let mut before = std::mem::take(&mut self.all);
            for name in names {
                let known = before.iter().position(|host| host.name == *name);
                self.all.push(known.map_or_else(|| Host::new(name), |at| before.remove(at)));
            }
        }
        let has_moved = std::mem::replace(&mut self.presence, presence) != presence;
        for at in 0..self.all.len() {
            is_news |= self.collect(at);
            let host = &mut self.all[at];
            match &host.link {
                Some(link) if has_moved => link.tell(presence),
                None if host.retry_at <= Instant::now() && host.identity.is_none() => {
                    let wake = self.wake.clone();
                    host.link =
                        Some(Link::open(&host.name, desktop.clone(), presence, move || wake()));
                }
                _ => {}
            }
        }
        is_news
    }

    fn collect(&mut self, at: usize) -> bool {
        let news = Vec::from_iter(self.all[at].link.iter().flat_map(|link| link.news.try_iter()));
        let mut is_news = !news.is_empty();
        for news in news {
            let host = &mut self.all[at];
            match news {
                News::Connected(identity) => host.identity = Some((identity, Instant::now())),
                News::HostUpdate(followed) => {
                    let remote_sessions =
                        followed.remote_sessions.into_iter().map(|it| it.arrived_from(&host.name));
                    (host.remote_sessions, host.loss) = (Some(remote_sessions.collect()), None);
                    self.alerts.extend(followed.alerts);
                }
                News::Lost(cause) => host.lose(cause),
            }
        }
        // A duplicate has an identity but no link, and is tried again once its twin has gone.
        let own = self.all[at].identity.as_ref().map(|(identity, _)| identity);
        let mut others =
            self.all.iter().enumerate().filter(|(other, it)| *other != at && it.link.is_some());
        let is_duplicate = own.is_some_and(|own| {
            *own == self.identity
                || others.any(|(_, it)| it.identity.as_ref().is_some_and(|it| it.0 == *own))
        });
        let host = &mut self.all[at];
        if is_duplicate {
            (host.link, host.remote_sessions, host.loss) = (None, None, None);
        } else if host.link.is_none() {
            is_news |= host.identity.take().is_some();
        }
        is_news
    }

    /// When the next attempt is due.
    pub fn due(&self) -> Option<Instant> {
        let lost = self.all.iter().filter(|host| host.link.is_none() && host.identity.is_none());
        lost.map(|host| host.retry_at).min()
    }

    /// Of all that the settings list.
    pub fn statuses(&self, listed: &[&str]) -> Vec<HostStatus> {
        let status =
            |name: &&str| self.all.iter().find(|host| host.name == *name).map(Host::status);
        listed.iter().map(|name| status(name).unwrap_or_else(|| unfollowed(name))).collect()
    }

    pub fn remote_sessions(&self) -> impl Iterator<Item = &RemoteSession> {
        self.all.iter().flat_map(Host::remote_sessions)
    }

    /// The name of the host that has this session, and the slow work of having it answer a call.
    pub fn forward(
        &self,
        id: &str,
        call: Call,
    ) -> Option<(String, impl FnOnce() -> Result<Value> + use<>)> {
        let host =
            self.all.iter().find(|host| host.remote_sessions().any(|it| it.session.id == id))?;
        Some((host.name.clone(), host.link.as_ref()?.call(&host.name, call)))
    }
}

pub(crate) fn unfollowed(name: &str) -> HostStatus {
    HostStatus::new(name, HostState::NotFollowed, None, 0)
}

impl Host {
    fn new(name: &str) -> Host {
        let (link, identity, remote_sessions, loss) = (None, None, None, None);
        Host {
            name: name.into(),
            link,
            identity,
            remote_sessions,
            loss,
            failures: 0,
            retry_at: Instant::now(),
        }
    }

    /// None until it is known to be no duplicate.
    fn remote_sessions(&self) -> impl Iterator<Item = &RemoteSession> {
        self.remote_sessions.iter().flatten().filter(|_| self.identity.is_some())
    }

    fn lose(&mut self, cause: String) {
        let waits = |it: &&RemoteSession| it.session.state == State::NeedsYou && !it.session.muted;
        let waiting = self
            .remote_sessions
            .take()
            .map(|remote_sessions| remote_sessions.iter().filter(waits).count());
        let before = self.loss.take();
        if before.as_ref().is_none_or(|(known, _)| *known != cause) {
            tracing::info!(
                "{}",
                tr!("host-out_of_reach", host = &self.name, cause = &cause, count = 0)
            );
        }
        self.loss = Some((cause, waiting.or(before.map(|(_, waiting)| waiting)).unwrap_or(0)));
        let was_steady = self.identity.take().is_some_and(|(_, since)| since.elapsed() > STEADY);
        self.failures = if was_steady { 1 } else { self.failures.saturating_add(1) };
        (self.link, self.retry_at) =
            (None, Instant::now() + hosts::back_off(self.failures).unsigned_abs());
    }

    fn status(&self) -> HostStatus {
        let state = match (&self.identity, &self.link, &self.remote_sessions) {
            (Some(_), None, _) => HostState::Duplicate,
            (Some(_), _, Some(_)) => HostState::Connected,
            _ if self.loss.is_some() => HostState::OutOfReach,
            _ => HostState::Connecting,
        };
        let (cause, waiting) = self.loss.clone().unzip();
        HostStatus::new(&self.name, state, cause, waiting.unwrap_or(0))
    }
}
