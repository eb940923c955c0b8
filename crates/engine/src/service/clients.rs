//! The connected clients, and what each has said of itself.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use bellboard_core::alerts::Toast;
use bellboard_core::hosts::HostUpdate;
use bellboard_core::projects::Listing;
use bellboard_core::{Alert, Language, Settings, Snapshot, State, pulls};
use bellboard_os::desktop::Desktop;
use bellboard_os::process::ProcessId;
use bellboard_protocol::projects::View;
use bellboard_protocol::{Reach, WindowCommand, Workspace};
use jiff::Timestamp;

use super::ClientId;
use super::outbox::Outbox;
use crate::projects::Demand;
use crate::version;

/// How long after a handover the clients of the old engine may come for the alerts they missed.
const CATCH_UP: Duration = Duration::from_secs(10);
/// Long enough for the sessions of a window that has just connected to have been found in it.
const IDLE_SWEEPS: u32 = 3;
const LAST_WORDS: Duration = Duration::from_millis(300);

pub(super) struct Clients {
    all: BTreeMap<ClientId, Connected>,
    last_focused: Option<ClientId>,
    alone_since: Instant,
    /// Of this machine alone.
    snapshot: Arc<Snapshot>,
    /// What clients are sent.
    with_hosts: Arc<Snapshot>,
    /// When a window last lost the focus.
    pub left_at: Option<Timestamp>,
    /// The alerts since a handover, and until when they are kept.
    missed: Option<(Vec<Alert>, Instant)>,
    /// That of the foremost window, else of the last client that came to stay. It outlasts both.
    desktop: Desktop,
    toasts: Vec<Toast>,
}

struct Connected {
    outbox: Arc<Outbox>,
    subscribed: bool,
    variables: BTreeMap<String, String>,
    window: Option<Window>,
    views: BTreeSet<View>,
    /// The last that it was sent.
    listing: Option<Arc<Listing>>,
    /// For a window of an older version, the sweeps that have found its agents idle.
    idle_sweeps: Option<u32>,
    /// The last that it was told to speak.
    language: Option<Language>,
}

impl Connected {
    fn shows_projects(&self) -> bool {
        self.views.iter().any(|view| *view != View::Sessions)
    }
}

/// A client that is an editor window.
pub(super) struct Window {
    pub client: ClientId,
    /// Its extension host, unless that is in another pid domain.
    pub host: Option<ProcessId>,
    pub pid: u32,
    pub editor: String,
    pub workspace: Option<Workspace>,
    /// Its tabs show progress marks.
    pub shows_progress: bool,
    pub is_focused: bool,
    pub reach: Reach,
}

impl Clients {
    /// `handed_over` is the desktop of the engine that this one takes over from.
    pub fn new(handed_over: Option<Desktop>) -> Clients {
        let snapshot = Arc::new(Snapshot::new(Vec::new(), Vec::new(), &Settings::default()));
        Clients {
            all: BTreeMap::new(),
            last_focused: None,
            alone_since: Instant::now(),
            with_hosts: snapshot.clone(),
            snapshot,
            left_at: None,
            missed: handed_over.as_ref().map(|_| (Vec::new(), Instant::now() + CATCH_UP)),
            desktop: handed_over.unwrap_or_default(),
            toasts: Vec::new(),
        }
    }

    pub fn join(&mut self, id: ClientId, outbox: Arc<Outbox>) {
        let client = Connected {
            outbox,
            subscribed: false,
            variables: BTreeMap::new(),
            window: None,
            views: BTreeSet::new(),
            listing: None,
            idle_sweeps: None,
            language: None,
        };
        self.all.insert(id, client);
    }

    pub fn leave(&mut self, id: ClientId) {
        self.all.remove(&id);
        self.alone_since = Instant::now();
        self.take_desktop(id);
    }

    /// Since when there has been no client.
    pub fn alone_since(&self) -> Option<Instant> {
        self.all.is_empty().then_some(self.alone_since)
    }

    pub fn set_variables(&mut self, id: ClientId, variables: BTreeMap<String, String>) {
        self.all.entry(id).and_modify(|client| client.variables = variables);
    }

    pub fn set_window(&mut self, window: Window) {
        let (id, is_focused) = (window.client, window.is_focused);
        if !is_focused && self.window(id).is_some_and(|before| before.is_focused) {
            self.left_at = Some(Timestamp::now());
        }
        self.all.entry(id).and_modify(|client| client.window = Some(window));
        if is_focused {
            self.last_focused = Some(id);
        }
        self.take_desktop(id);
    }

    /// Alerts go to this client's desktop from now on, unless a window is connected.
    pub fn take_desktop(&mut self, id: ClientId) {
        let id = self.foremost_window().map_or(id, |window| window.client);
        if let Some(client) = self.all.get(&id) {
            self.desktop = Desktop::new(&client.variables);
        }
    }

    pub fn desktop(&self) -> &Desktop {
        &self.desktop
    }

    /// The one that alerts go to, or would go to if this client stayed.
    pub fn desktop_for(&self, id: ClientId) -> Desktop {
        let own = self.all.get(&id).filter(|_| self.desktop == Desktop::default());
        own.map_or(self.desktop.clone(), |client| Desktop::new(&client.variables))
    }

    /// A variable for a child process: that of the window that had the focus last.
    pub fn variable(&self, name: &str) -> Option<String> {
        let focused = self.last_focused.and_then(|id| self.all.get(&id));
        focused.into_iter().chain(self.all.values()).find_map(|it| it.variables.get(name).cloned())
    }

    /// A variable of one client that is no window.
    pub fn own_variable(&self, id: ClientId, name: &str) -> Option<&String> {
        self.all.get(&id).filter(|client| client.window.is_none())?.variables.get(name)
    }

    /// That of its editor, else of its terminal.
    pub fn locale(&self, id: ClientId) -> Option<String> {
        let client = self.all.get(&id)?;
        let of_editor = client.window.as_ref().and_then(|it| it.reach.language.clone());
        Some(of_editor.or_else(|| Desktop::new(&client.variables).locale()).unwrap_or_default())
    }

    /// Returns whether it is news.
    pub fn set_language(&mut self, id: ClientId, language: Language) -> bool {
        let Some(client) = self.all.get_mut(&id) else { return false };
        let own = client.window.as_ref().and_then(|window| window.reach.speaks.as_deref());
        let before =
            client.language.unwrap_or_else(|| Language::of_locale(own.unwrap_or_default()));
        client.language = Some(language);
        before != language
    }

    pub fn windows(&self) -> impl Iterator<Item = &Window> {
        self.all.values().filter_map(|client| client.window.as_ref())
    }

    pub fn window(&self, id: ClientId) -> Option<&Window> {
        self.all.get(&id)?.window.as_ref()
    }

    /// Two can say that they have the focus, while one's word of losing it is on its way.
    pub fn focused_window(&self) -> Option<&Window> {
        let last = self.last_focused.and_then(|id| self.window(id));
        last.into_iter().chain(self.windows()).find(|window| window.is_focused)
    }

    /// The window that has the focus or had it last, else any.
    pub fn foremost_window(&self) -> Option<&Window> {
        let last = self.last_focused.and_then(|id| self.window(id));
        self.focused_window().or(last).or(self.windows().next())
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    pub fn with_hosts(&self) -> &Snapshot {
        &self.with_hosts
    }

    /// Whether any shows sessions as they change.
    pub fn are_watching(&self) -> bool {
        self.all.values().any(|client| client.subscribed || client.window.is_some())
    }

    pub fn publish_followed(&self, id: ClientId, followed: HostUpdate) {
        if let Some(client) = self.all.get(&id) {
            client.outbox.publish_followed(followed);
        }
    }

    pub fn is_subscribed(&self, id: ClientId) -> bool {
        self.all.get(&id).is_some_and(|client| client.subscribed)
    }

    pub fn subscribe(&mut self, id: ClientId, resumed: bool) {
        let missed = self.missed.as_ref().filter(|(_, until)| resumed && Instant::now() < *until);
        if let Some(client) = self.all.get_mut(&id) {
            client.subscribed = true;
            client.outbox.publish(&self.with_hosts, missed.map_or(&[], |(alerts, _)| alerts));
            // It may have toasts open that an earlier engine sent.
            if resumed && client.window.is_some() {
                client.outbox.send(WindowCommand::KeepToasts { toasts: self.toasts.clone() });
            }
        }
        if self.desktop == Desktop::default() {
            self.take_desktop(id);
        }
    }

    /// Sends the snapshot to the subscribers, if it is news.
    pub fn publish(&mut self, own: Snapshot, with_hosts: Option<Snapshot>, alerts: &[Alert]) {
        if *with_hosts.as_ref().unwrap_or(&own) == *self.with_hosts && alerts.is_empty() {
            return;
        }
        self.snapshot = Arc::new(own);
        self.with_hosts = with_hosts.map_or(self.snapshot.clone(), Arc::new);
        for client in self.all.values().filter(|client| client.subscribed) {
            client.outbox.publish(&self.with_hosts, alerts);
        }
        self.missed.take_if(|(_, until)| Instant::now() >= *until);
        if let Some((missed, _)) = &mut self.missed {
            missed.extend_from_slice(alerts);
        }
    }

    pub fn show(&mut self, id: ClientId, view: View, is_shown: bool) {
        let Some(client) = self.all.get_mut(&id) else { return };
        if is_shown {
            client.views.insert(view);
            client.listing = None;
        } else {
            client.views.remove(&view);
        }
    }

    pub fn demand(&self) -> Demand {
        Demand {
            projects: self.all.values().any(Connected::shows_projects),
            sessions: self.all.values().any(|client| client.views.contains(&View::Sessions)),
        }
    }

    /// Sends it to each window that shows the projects, and for which it is news.
    pub fn publish_projects(&mut self, listing: Listing) {
        let listing = Some(Arc::new(listing));
        for client in
            self.all.values_mut().filter(|it| it.shows_projects() && it.listing != listing)
        {
            client.listing = listing.clone();
            listing.iter().for_each(|listing| client.outbox.publish_projects(listing));
        }
    }

    pub fn publish_pulls(&self, id: ClientId, listing: Arc<pulls::Listing>) {
        if let Some(client) = self.all.get(&id) {
            client.outbox.publish_pulls(listing);
        }
    }

    pub fn set_outdated(&mut self, id: ClientId, is_outdated: bool) {
        if let Some(client) = self.all.get_mut(&id).filter(|_| is_outdated) {
            client.idle_sweeps.get_or_insert(0);
        }
    }

    /// Once for each window of an older version, when a reload would disturb none of its agents.
    pub fn offer_reloads(&mut self) {
        for client in self.all.values_mut() {
            let Some((window, sweeps)) = client.window.as_ref().zip(client.idle_sweeps.as_mut())
            else {
                continue;
            };
            let mut own =
                self.snapshot.sessions.iter().filter(|it| it.window_pid == Some(window.pid));
            let is_busy = own.any(|it| matches!(it.state, State::NeedsYou | State::Working));
            if *sweeps < IDLE_SWEEPS {
                *sweeps = if is_busy { 0 } else { *sweeps + 1 };
                if *sweeps == IDLE_SWEEPS {
                    client
                        .outbox
                        .send(WindowCommand::OfferReload { version: version().to_string() });
                }
            }
        }
    }

    /// Tells the windows which toasts still hold.
    pub fn keep_toasts(&mut self, toasts: &[Toast]) {
        let is_news = self.toasts != toasts;
        // One that is new is sent by itself, and only to one window.
        if is_news && self.toasts.iter().any(|toast| !toasts.contains(toast)) {
            let errand = WindowCommand::KeepToasts { toasts: toasts.into() };
            self.windows().for_each(|window| self.send(window.client, errand.clone()));
        }
        if is_news {
            self.toasts = toasts.into();
        }
    }

    pub fn send(&self, window: ClientId, errand: WindowCommand) {
        if let Some(client) = self.all.get(&window) {
            client.outbox.send(errand);
        }
    }

    pub fn send_to_all(&self, errand: WindowCommand) {
        self.all.keys().for_each(|id| self.send(*id, errand.clone()));
    }

    /// Gives what is still to be sent a moment to go out.
    pub fn drain(&self) {
        let deadline = Instant::now() + LAST_WORDS;
        for client in self.all.values() {
            client.outbox.drain(deadline.saturating_duration_since(Instant::now()));
        }
    }
}
