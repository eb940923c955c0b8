//! The hosts that this engine follows, each through a [`link`] that is opened again when it drops.

mod host;
mod link;
mod unknown_values;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result, anyhow};
use bellboard_core::hosts::{self, HostState, HostStatus, Presence, Reachability, RemoteSession};
use bellboard_core::text::one_line;
use bellboard_core::{Alert, Settings, tr};
use bellboard_os::{Paths, digest};
use bellboard_protocol::Request;
use bellboard_protocol::sessions::RowId;
use bellboard_store::{Access, Durability, Format, Persisted};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::clock::Now;
use crate::context::Context;
use crate::feature::Feature;
use crate::reply::{Progress, Reply};
use crate::rpc::{ClientId, has_desktop};
use host::Host;
pub(crate) use link::SILENCE_LIMIT;

/// Less than a client waits.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(4);

const REFUSALS: Format<Refusals> = Format::new("refused-hosts.json", Durability::SurvivesPowerLoss);

/// What each host has said that has refused the login. A script may start one engine after another.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Refusals {
    hosts: BTreeMap<String, String>,
}

pub(crate) struct Hosts {
    /// What tells this engine from all others.
    identity: String,
    all: Vec<Host>,
    refusals: Persisted<Refusals>,
    /// The user has had hosts tried again since the last update.
    has_retried: bool,
    /// What the hosts were last told.
    presence: Presence,
    /// When a client here last showed sessions as they change.
    watched_at: Option<Instant>,
}

/// What has come from the hosts in one round.
#[derive(Default)]
pub(crate) struct HostNews {
    /// Their rows or their states may have changed.
    pub has_changed: bool,
    pub alerts: Vec<Alert>,
}

/// How well this machine can reach the user. `stays` says that they have asked the engine to.
pub(crate) fn presence(cx: &Context, stays: bool) -> Presence {
    let window = cx.clients.foremost_window();
    let desktop = cx.clients.desktop();
    let reaches_desktop = window.map_or(desktop.is_local(), |it| has_desktop(&it.reach, desktop));
    let can_notify = cx.settings.system_notifications && reaches_desktop;
    let reachability = if cx.clients.focused_window().is_some_and(|it| !it.reach.is_idle) {
        Reachability::Window
    } else if can_notify && (stays || cx.clients.are_watching()) {
        Reachability::Desktop
    } else if window.is_some() || cx.settings.runs_alert_command() {
        Reachability::Indirect
    } else {
        Reachability::None
    };
    Presence { reachability, left_at: cx.clients.focus_lost_at() }
}

impl Hosts {
    pub fn open(paths: &Paths, access: Access) -> Hosts {
        // Machines that were cloned share their ids and paths.
        let identity = digest(format!("{} {}", std::process::id(), Timestamp::now()).as_bytes());
        Hosts {
            identity,
            all: Vec::new(),
            refusals: Persisted::open(&paths.run, &REFUSALS, access),
            has_retried: false,
            presence: Presence::default(),
            watched_at: None,
        }
    }

    pub fn identity(&self) -> &str {
        &self.identity
    }

    /// A follower is no reason to follow: two engines that list each other would never end.
    pub fn update(&mut self, cx: &Context, presence: Presence, stays: bool) -> HostNews {
        if stays || cx.clients.are_watching() {
            self.watched_at = Some(cx.now.instant);
        }
        let is_wanted = self.watched_at.is_some_and(|at| cx.now.since(at) < cx.linger);
        let names = if is_wanted { hosts::listed(&cx.settings.hosts) } else { Vec::new() };
        let mut news =
            HostNews { has_changed: self.follow_exactly(&names, cx.now), alerts: Vec::new() };
        let has_new_presence = self.presence != presence;
        self.presence = presence;
        for at in 0..self.all.len() {
            news.has_changed |= self.all[at].take_news(cx.now, &mut news.alerts);
            let is_duplicate = self.is_duplicate(at);
            let host = &mut self.all[at];
            news.has_changed |= host.set_duplicate(is_duplicate);
            if has_new_presence {
                host.send_presence(presence);
            }
            host.connect_if_due(cx, presence);
        }
        news.has_changed |= std::mem::take(&mut self.has_retried);
        if news.has_changed {
            self.store_refusals(cx.settings);
        }
        news
    }

    /// Returns the names of those that are tried again.
    pub fn reconnect(&mut self, cx: &mut Context, asker: ClientId) -> Result<Vec<String>> {
        // The user may have started an SSH agent since.
        cx.clients.take_desktop(asker);
        self.has_retried = true;
        let mut names =
            Vec::from_iter(std::mem::take(&mut self.refusals.get_mut().hosts).into_keys());
        for host in &mut self.all {
            if host.retry_now(cx.now) && !names.contains(&host.name) {
                names.push(host.name.clone());
            }
        }
        self.refusals.save()?;
        Ok(names)
    }

    fn store_refusals(&mut self, settings: &Settings) {
        let listed = hosts::listed(&settings.hosts);
        let mut refusals = self.refusals.hosts.clone();
        refusals.retain(|name, _| listed.contains(&name.as_str()));
        refusals.extend(
            self.all.iter().filter_map(|it| Some((it.name.clone(), it.refusal()?.clone()))),
        );
        if refusals != self.refusals.hosts {
            self.refusals.get_mut().hosts = refusals;
            // A failure is kept for `doctor`.
            let _ = self.refusals.save();
        }
    }

    /// Of all that the settings list.
    pub fn statuses(&self, settings: &Settings) -> Vec<HostStatus> {
        let status = |name: &str| match self.all.iter().find(|host| host.name == name) {
            Some(host) => host.status(),
            None if let Some(cause) = self.refusals.hosts.get(name) => {
                HostStatus::refused(name, cause.clone(), 0)
            }
            None => HostStatus::new(name, HostState::NotFollowed, None, 0),
        };
        hosts::listed(&settings.hosts).into_iter().map(status).collect()
    }

    pub fn rows(&self) -> impl Iterator<Item = (RowId, &RemoteSession)> {
        self.all.iter().flat_map(Host::rows)
    }

    /// Has a host answer a request about one of its sessions.
    pub fn forward<R: Request>(
        &self,
        cx: &Context,
        name: &str,
        params: R::Params,
    ) -> Result<Reply<R::Response>> {
        let host = self.all.iter().find(|host| host.name == name);
        let link = host.and_then(Host::link).with_context(|| tr!("session-closed"))?;
        let (reporter, answers) = cx.tasks.channel();
        link.ask(R::METHOD, serde_json::to_value(params)?, reporter);
        let deadline = cx.now.instant + ANSWER_TIMEOUT;
        let name = name.to_owned();
        Ok(Reply::when(move |cx| match answers.try_recv() {
            Ok(Ok(answer)) => Progress::Done(unknown_values::read_answer(answer)),
            Ok(Err(refusal)) => {
                let says = tr!("host-says", host = &name, message = one_line(&refusal, 400));
                Progress::Done(Err(anyhow!(says)))
            }
            Err(_) if cx.now.instant < deadline => Progress::Pending(Some(deadline)),
            Err(_) => Progress::Done(Err(anyhow!(tr!("host-unanswered", host = &name)))),
        }))
    }

    /// Returns whether these are other hosts than before.
    fn follow_exactly(&mut self, names: &[&str], now: Now) -> bool {
        if self.all.iter().map(|host| &host.name).eq(names) {
            return false;
        }
        let mut before = std::mem::take(&mut self.all);
        for name in names {
            self.all.push(match before.iter().position(|host| host.name == *name) {
                Some(at) => before.remove(at),
                None => Host::new(name, self.refusals.hosts.get(*name).cloned(), now),
            });
        }
        true
    }

    /// Whether a host is this machine, or one that is followed under another name.
    fn is_duplicate(&self, at: usize) -> bool {
        let Some(identity) = self.all[at].identity() else { return false };
        let mut others = self.all.iter().enumerate().filter(|(other, _)| *other != at);
        identity == self.identity
            || others.any(|(_, other)| other.link().is_some() && other.identity() == Some(identity))
    }
}

impl Feature for Hosts {
    fn next_deadline(&self, _: Now) -> Option<Instant> {
        self.all.iter().filter_map(Host::next_attempt).min()
    }

    fn problems(&self) -> Vec<String> {
        self.refusals.problems()
    }
}
