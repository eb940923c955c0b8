//! The desktops of an X11 window manager, through EWMH. That has no way to reorder them, so their
//! windows are moved.

use std::thread;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask};
use x11rb::rust_connection::RustConnection;

use crate::desktop::Desktop;
use crate::desktop::spaces::{Failure, Mover, Window, shifted};

/// A window manager obeys a pager where it might ignore an application.
const FROM_PAGER: u32 = 2;
const CONFIRMATION: Duration = Duration::from_secs(2);
const MOST_VALUES: u32 = 1 << 16;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        _NET_ACTIVE_WINDOW,
        _NET_CLIENT_LIST,
        _NET_CLIENT_LIST_STACKING,
        _NET_CURRENT_DESKTOP,
        _NET_NUMBER_OF_DESKTOPS,
        _NET_SUPPORTED,
        _NET_WM_DESKTOP,
        _NET_WM_PID,
    }
}

/// Under Wayland, X11 knows only some of the windows.
pub(crate) fn may_have_spaces(desktop: &Desktop) -> bool {
    desktop.has_display() && desktop.variable("WAYLAND_DISPLAY").is_none()
}

pub(crate) struct Spaces {
    connection: RustConnection,
    root: u32,
    atoms: Atoms,
}

impl Spaces {
    pub fn open() -> Result<Spaces, Failure> {
        let (connection, screen) = RustConnection::connect(None).map_err(Failure::other)?;
        let atoms =
            Atoms::new(&connection).map_err(Failure::other)?.reply().map_err(Failure::other)?;
        Ok(Spaces { root: connection.setup().roots[screen].root, connection, atoms })
    }

    fn values(&self, window: u32, name: Atom) -> Vec<u32> {
        let asked =
            self.connection.get_property(false, window, name, AtomEnum::ANY, 0, MOST_VALUES);
        let reply = asked.ok().and_then(|asked| asked.reply().ok());
        reply.and_then(|reply| Some(reply.value32()?.collect())).unwrap_or_default()
    }

    fn value(&self, window: u32, name: Atom) -> Option<u32> {
        self.values(window, name).first().copied()
    }

    /// From 0. With one desktop there is no order to follow.
    fn desktop(&self, window: u32) -> Option<u32> {
        let count = self.value(self.root, self.atoms._NET_NUMBER_OF_DESKTOPS)?;
        self.value(window, self.atoms._NET_WM_DESKTOP).filter(|at| *at < count && count > 1)
    }

    fn request(&self, window: u32, name: Atom, [first, second]: [u32; 2]) -> Result<(), Failure> {
        let event = ClientMessageEvent::new(32, window, name, [first, second, 0, 0, 0]);
        let mask = EventMask::SUBSTRUCTURE_NOTIFY | EventMask::SUBSTRUCTURE_REDIRECT;
        let sent = self.connection.send_event(false, self.root, mask, event);
        sent.map_err(Failure::other)?.check().map_err(Failure::other)
    }

    pub fn front(&self) -> Option<Window> {
        self.value(self.root, self.atoms._NET_ACTIVE_WINDOW).filter(|it| *it != 0).map(Window::from)
    }

    pub fn place(&self, window: Window) -> Option<u32> {
        Some(self.desktop(window.try_into().ok()?)? + 1)
    }

    /// The topmost comes first.
    pub fn windows_of(&self, pid: u32) -> Vec<Window> {
        let all = self.values(self.root, self.atoms._NET_CLIENT_LIST_STACKING).into_iter().rev();
        all.filter(|it| self.value(*it, self.atoms._NET_WM_PID) == Some(pid))
            .map(Window::from)
            .collect()
    }

    pub fn mover(&self) -> Option<Mover> {
        let supported = self.values(self.root, self.atoms._NET_SUPPORTED);
        if supported.contains(&self.atoms._NET_WM_DESKTOP) {
            Some(Mover::ByItsWindows)
        } else {
            None
        }
    }

    /// Openbox activates no window on another desktop.
    pub fn raise(&self, window: Window) -> Result<(), Failure> {
        let window = window.try_into().map_err(Failure::other)?;
        if let Some(desktop) = self.desktop(window) {
            self.request(self.root, self.atoms._NET_CURRENT_DESKTOP, [desktop, 0])?;
        }
        self.request(window, self.atoms._NET_ACTIVE_WINDOW, [FROM_PAGER, 0])
    }

    /// Every window of the desktops concerned moves, and the user with theirs. If one does not, all go back.
    pub fn shift(&self, window: Window, onto: Window) -> Result<(), Failure> {
        let (from, to) = self.place(window).zip(self.place(onto)).ok_or(Failure::Unconfirmed)?;
        let all = self.values(self.root, self.atoms._NET_CLIENT_LIST);
        let before = Vec::from_iter(all.into_iter().filter_map(|it| Some((it, self.desktop(it)?))));
        let current = self.value(self.root, self.atoms._NET_CURRENT_DESKTOP);
        let front = self.front().and_then(|it| u32::try_from(it).ok());
        let after = |desktop: u32| shifted(desktop + 1, from, to) - 1;
        let arrange = |place: &dyn Fn(u32) -> u32| {
            // All at once, since some window managers remove a desktop that stands empty.
            self.connection.grab_server().map_err(Failure::other)?;
            for (window, desktop) in before.iter().filter(|(_, it)| after(*it) != *it) {
                self.request(*window, self.atoms._NET_WM_DESKTOP, [place(*desktop), FROM_PAGER])?;
            }
            if let Some(current) = current.filter(|it| after(*it) != *it) {
                self.request(self.root, self.atoms._NET_CURRENT_DESKTOP, [place(current), 0])?;
                let refocus = |it| self.request(it, self.atoms._NET_ACTIVE_WINDOW, [FROM_PAGER, 0]);
                front.map(refocus).transpose()?;
            }
            self.connection.ungrab_server().map_err(Failure::other)?.check().map_err(Failure::other)
        };
        arrange(&after)?;
        let deadline = Instant::now() + CONFIRMATION;
        let has_arrived = |(window, desktop): &(u32, u32)| {
            self.desktop(*window).is_none_or(|now| now == after(*desktop))
        };
        while !before.iter().all(has_arrived) {
            if Instant::now() > deadline {
                return arrange(&|desktop| desktop).and(Err(Failure::Unconfirmed));
            }
            thread::sleep(Duration::from_millis(20));
        }
        Ok(())
    }
}
