//! The one toast, which sums up all announcements that hold and are no system notification. One that no
//! window has got waits for the next, and so does a reminder whose window is reloaded.

use std::collections::BTreeMap;

use bellboard_core::alerts::{Announcer, Toast};
use bellboard_protocol::WindowCommand;

use crate::context::Context;
use crate::rpc::ClientId;

#[derive(Default)]
pub(super) struct Toasts {
    /// The announcements that held when the windows were last told.
    known: Vec<Toast>,
    places: BTreeMap<u64, ToastPlace>,
    /// The window that was last sent the toast.
    holder: Option<ClientId>,
}

#[derive(Clone, Copy, PartialEq)]
enum ToastPlace {
    /// `rang` says that its sound was a terminal's bell.
    Waiting {
        rang: bool,
    },
    Window,
    Notification,
}

impl Toasts {
    pub fn show(&mut self, id: u64, rang: bool) {
        self.places.insert(id, ToastPlace::Waiting { rang });
    }

    pub fn note_notification(&mut self, id: u64) {
        self.places.insert(id, ToastPlace::Notification);
    }

    /// The ids of the announcements that the toast sums up, as far as `latest`.
    pub fn ids_until(&self, latest: u64) -> Vec<u64> {
        let ids = self.known.iter().map(|toast| toast.id).filter(|id| *id <= latest);
        ids.filter(|id| self.places.get(id) != Some(&ToastPlace::Notification)).collect()
    }

    pub fn current(&self, cx: &Context, announcer: &Announcer) -> Option<Toast> {
        announcer.summary(&self.ids_until(u64::MAX), cx.render())
    }

    /// Tells the windows what still holds, and returns whether that has changed.
    pub fn withdraw_outdated(&mut self, cx: &Context, announcer: &Announcer) -> bool {
        let open = announcer.open_toasts();
        if self.known == open {
            return false;
        }
        // What is new is sent by itself, and only to one window.
        if self.known.iter().any(|toast| !open.contains(toast)) {
            let toast = self.current(cx, announcer);
            cx.clients.send_to_windows(&WindowCommand::KeepToast { toast });
        }
        self.places.retain(|id, _| open.iter().any(|toast| toast.id == *id));
        self.known = open.into();
        true
    }

    /// Sends the foremost window the toast, if anything waits for one. An earlier engine's reminders do too.
    pub fn send_waiting(&mut self, cx: &Context, announcer: &Announcer) {
        let Some(window) = cx.clients.foremost_window() else { return };
        if window.is_focused {
            self.gather_notifications();
        }
        let mut has_news = false;
        let mut has_rung = false;
        for toast in &self.known {
            match self.places.get(&toast.id) {
                Some(ToastPlace::Waiting { rang }) => has_rung |= rang,
                None if toast.is_reminder => {}
                Some(ToastPlace::Window | ToastPlace::Notification) | None => continue,
            }
            has_news = true;
            self.places.insert(toast.id, ToastPlace::Window);
        }
        if !has_news {
            return;
        }
        let Some(toast) = self.current(cx, announcer) else { return };
        if let Some(earlier) = self.holder.replace(window.client).filter(|it| *it != window.client)
        {
            cx.clients.send(earlier, WindowCommand::KeepToast { toast: None });
        }
        cx.clients.send(window.client, WindowCommand::Toast { toast, rang: has_rung });
    }

    /// A user who comes back to notifications of several sessions gets them summed up.
    fn gather_notifications(&mut self) {
        let is_notified =
            |toast: &&Toast| self.places.get(&toast.id) == Some(&ToastPlace::Notification);
        if self.known.iter().filter(is_notified).map(|toast| toast.sessions).sum::<u64>() < 2 {
            return;
        }
        for place in self.places.values_mut().filter(|place| **place == ToastPlace::Notification) {
            *place = ToastPlace::Waiting { rang: false };
        }
    }

    pub fn window_left(&mut self, client: ClientId) {
        if self.holder.take_if(|holder| *holder == client).is_some() {
            self.places.retain(|_, place| *place != ToastPlace::Window);
        }
    }
}
