//! Which window shows which toast. One that no window has got waits for the next, and so does a
//! reminder whose window is reloaded.

use std::collections::BTreeMap;

use bellboard_core::alerts::Toast;
use bellboard_protocol::WindowCommand;

use crate::context::Context;
use crate::rpc::ClientId;

#[derive(Default)]
pub(super) struct Toasts {
    /// Those that held when the windows were last told.
    known: Vec<Toast>,
    places: BTreeMap<u64, ToastPlace>,
}

#[derive(Clone, Copy, PartialEq)]
enum ToastPlace {
    /// `rang` says that its sound was a terminal's bell.
    Waiting {
        rang: bool,
    },
    Window(ClientId),
    Notification,
}

impl Toasts {
    pub fn show(&mut self, id: u64, rang: bool) {
        self.places.insert(id, ToastPlace::Waiting { rang });
    }

    pub fn note_notification(&mut self, id: u64) {
        self.places.insert(id, ToastPlace::Notification);
    }

    /// Tells the windows which announcements still hold, and returns whether that has changed.
    pub fn withdraw_outdated(&mut self, cx: &Context, open: &[Toast]) -> bool {
        if self.known == open {
            return false;
        }
        // One that is new is sent by itself, and only to one window.
        if self.known.iter().any(|toast| !open.contains(toast)) {
            cx.clients.send_to_windows(&WindowCommand::KeepToasts { toasts: open.into() });
        }
        self.places.retain(|id, _| open.iter().any(|toast| toast.id == *id));
        self.known = open.into();
        true
    }

    /// Sends the foremost window those that wait for one. An earlier engine's reminders do too.
    pub fn send_waiting(&mut self, cx: &Context) {
        let Some(window) = cx.clients.foremost_window() else { return };
        for toast in &self.known {
            let rang = match self.places.get(&toast.id) {
                Some(ToastPlace::Waiting { rang }) => *rang,
                None if toast.is_reminder => false,
                Some(ToastPlace::Window(_) | ToastPlace::Notification) | None => continue,
            };
            cx.clients.send(window.client, WindowCommand::Toast { toast: toast.clone(), rang });
            self.places.insert(toast.id, ToastPlace::Window(window.client));
        }
    }

    pub fn window_left(&mut self, client: ClientId) {
        self.places.retain(|_, place| *place != ToastPlace::Window(client));
    }
}
