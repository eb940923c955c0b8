//! The connected clients, and what each has said of itself.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bellboard_os::desktop::Desktop;
use bellboard_os::process::ProcessId;
use bellboard_protocol::sessions::SessionsTopic;
use bellboard_protocol::window::{AlertChannels, Workspace};
use bellboard_protocol::{Topic, WindowCommand};
use jiff::Timestamp;

use super::topics::Subscriptions;
use super::{ClientId, Outbox};

const DRAIN_TIMEOUT: Duration = Duration::from_millis(300);

pub(crate) struct Clients {
    all: BTreeMap<ClientId, Client>,
    last_focused: Option<ClientId>,
    focus_lost_at: Option<Timestamp>,
    /// That of the foremost window, else of the last client that came to stay. It outlasts both.
    desktop: Desktop,
}

struct Client {
    outbox: Arc<Outbox>,
    pid: Option<u32>,
    subscriptions: Subscriptions,
    variables: BTreeMap<String, String>,
    window: Option<Window>,
}

/// A client that is an editor window.
pub(crate) struct Window {
    pub client: ClientId,
    /// None if it is in another pid domain.
    pub extension_host: Option<ProcessId>,
    /// Of its extension host.
    pub pid: u32,
    pub editor: String,
    pub workspace: Option<Workspace>,
    /// Its tabs show progress marks.
    pub shows_progress: bool,
    /// They show them in their names, from which they can be read back.
    pub names_show_progress: bool,
    pub is_focused: bool,
    pub reach: AlertChannels,
}

impl Window {
    pub fn folders(&self) -> &[PathBuf] {
        self.workspace.as_ref().map_or(&[], |workspace| &workspace.folders)
    }
}

/// A remote machine's notifications reach nobody, unless its editor was started on the user's screen.
pub(crate) fn has_desktop(reach: &AlertChannels, desktop: &Desktop) -> bool {
    !reach.is_remote || desktop.has_display()
}

impl Clients {
    pub fn new(desktop: Desktop) -> Clients {
        Clients { all: BTreeMap::new(), last_focused: None, focus_lost_at: None, desktop }
    }

    pub fn join(&mut self, id: ClientId, outbox: Arc<Outbox>, pid: Option<u32>) {
        let client = Client {
            outbox,
            pid,
            subscriptions: Subscriptions::default(),
            variables: BTreeMap::new(),
            window: None,
        };
        self.all.insert(id, client);
    }

    pub fn leave(&mut self, id: ClientId) {
        self.all.remove(&id);
        self.take_desktop(id);
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn outbox(&self, id: ClientId) -> Option<&Arc<Outbox>> {
        Some(&self.all.get(&id)?.outbox)
    }

    /// Of the process that has connected, by the system's word and not its own.
    pub fn pid(&self, id: ClientId) -> Option<u32> {
        self.all.get(&id)?.pid
    }

    pub fn set_variables(&mut self, id: ClientId, variables: BTreeMap<String, String>) {
        if let Some(client) = self.all.get_mut(&id) {
            client.variables = variables;
        }
    }

    pub fn set_window(&mut self, window: Window, now: Timestamp) {
        let id = window.client;
        if window.is_focused {
            self.last_focused = Some(id);
        } else if self.window(id).is_some_and(|before| before.is_focused) {
            self.focus_lost_at = Some(now);
        }
        if let Some(client) = self.all.get_mut(&id) {
            client.window = Some(window);
        }
        self.take_desktop(id);
    }

    /// When a window last lost the focus.
    pub fn focus_lost_at(&self) -> Option<Timestamp> {
        self.focus_lost_at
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
        match self.all.get(&id) {
            Some(client) if self.desktop == Desktop::default() => Desktop::new(&client.variables),
            _ => self.desktop.clone(),
        }
    }

    /// The one that this client was started in.
    pub fn own_desktop(&self, id: ClientId) -> Desktop {
        self.all.get(&id).map(|client| Desktop::new(&client.variables)).unwrap_or_default()
    }

    /// The value that each client has for a variable.
    pub fn all_values(&self, name: &str) -> impl Iterator<Item = &String> {
        self.all.values().filter_map(move |client| client.variables.get(name))
    }

    /// A variable for a child process: that of the window that had the focus last.
    pub fn variable(&self, name: &str) -> Option<String> {
        let focused = self.last_focused.and_then(|id| self.all.get(&id));
        focused.into_iter().chain(self.all.values()).find_map(|it| it.variables.get(name).cloned())
    }

    /// A variable of one client that is no window.
    pub fn own_variable(&self, id: ClientId, name: &str) -> Option<&String> {
        let client = self.all.get(&id)?;
        if client.window.is_some() { None } else { client.variables.get(name) }
    }

    /// That of its editor, else of its terminal.
    pub fn locale(&self, id: ClientId) -> Option<String> {
        let client = self.all.get(&id)?;
        let of_editor = client.window.as_ref().and_then(|it| it.reach.language.clone());
        Some(of_editor.or_else(|| Desktop::new(&client.variables).locale()).unwrap_or_default())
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

    /// Whether any shows sessions as they change.
    pub fn are_watching(&self) -> bool {
        self.has_subscribers::<SessionsTopic>() || self.windows().next().is_some()
    }

    pub fn subscribe<T: Topic>(&mut self, id: ClientId, params: T::Params) {
        if let Some(client) = self.all.get_mut(&id) {
            client.subscriptions.add::<T>(params);
        }
        // One that only asks a question is gone before any alert comes.
        if self.desktop == Desktop::default() && self.is_subscribed::<SessionsTopic>(id) {
            self.take_desktop(id);
        }
    }

    pub fn unsubscribe<T: Topic>(&mut self, id: ClientId) {
        if let Some(client) = self.all.get_mut(&id) {
            client.subscriptions.remove::<T>();
        }
    }

    pub fn subscribers<T: Topic>(&self) -> impl Iterator<Item = (ClientId, &T::Params)> {
        self.all.iter().filter_map(|(id, it)| Some((*id, it.subscriptions.params::<T>()?)))
    }

    pub fn has_subscribers<T: Topic>(&self) -> bool {
        self.subscribers::<T>().next().is_some()
    }

    pub fn is_subscribed<T: Topic>(&self, id: ClientId) -> bool {
        self.all.get(&id).is_some_and(|client| client.subscriptions.params::<T>().is_some())
    }

    /// Those that have subscribed, or done so again, since this was last asked.
    pub fn take_new_subscribers<T: Topic>(&mut self) -> Vec<(ClientId, T::Params)> {
        let clients = self.all.iter_mut();
        clients.filter_map(|(id, it)| Some((*id, it.subscriptions.take_new::<T>()?))).collect()
    }

    pub fn publish<T: Topic>(&self, id: ClientId, value: T::Value) {
        if let Some(outbox) = self.outbox(id) {
            outbox.publish::<T>(value);
        }
    }

    /// Sends a subscriber the value, unless that is the last that it was sent.
    pub fn publish_if_changed<T: Topic<Value: Clone + PartialEq>>(
        &mut self,
        id: ClientId,
        value: T::Value,
    ) {
        if let Some(client) = self.all.get_mut(&id)
            && client.subscriptions.note_value::<T>(&value)
        {
            client.outbox.publish::<T>(value);
        }
    }

    /// The same, for a topic whose value is the same for all.
    pub fn publish_to_all<T: Topic<Value: Clone + PartialEq>>(&mut self, value: &T::Value) {
        for client in self.all.values_mut() {
            if client.subscriptions.note_value::<T>(value) {
                client.outbox.publish::<T>(value.clone());
            }
        }
    }

    pub fn send(&self, window: ClientId, command: WindowCommand) {
        if let Some(outbox) = self.outbox(window) {
            outbox.send(command);
        }
    }

    pub fn send_to_windows(&self, command: &WindowCommand) {
        for window in self.windows() {
            self.send(window.client, command.clone());
        }
    }

    pub fn send_to_all(&self, command: &WindowCommand) {
        for client in self.all.values() {
            client.outbox.send(command.clone());
        }
    }

    /// Gives what is still to be sent a moment to go out.
    pub fn drain(&self) {
        let deadline = Instant::now() + DRAIN_TIMEOUT;
        for client in self.all.values() {
            client.outbox.drain(deadline.saturating_duration_since(Instant::now()));
        }
    }
}
