//! The system's notifications. Each call may take seconds.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::Desktop;
use crate::sys;

/// The key of the action that a click on the notification itself takes.
pub const CLICK: &str = "default";

#[derive(Debug, Clone)]
pub struct Notification {
    pub id: u64,
    pub title: String,
    pub body: String,
    pub icon: PathBuf,
    /// It stays for long unless it is withdrawn, where the system allows that.
    pub lasts: bool,
    /// Keys and labels, for a system that tells of clicks.
    pub actions: Vec<(&'static str, String)>,
    /// What a click opens on any other.
    pub link: Option<String>,
}

/// Is given a notification's id, and the key of the action that was taken.
pub type OnAction = Arc<dyn Fn(u64, &str) + Send + Sync>;

pub struct Notifier(sys::Notifier);

impl Notifier {
    pub fn new(on_action: OnAction) -> Notifier {
        Notifier(sys::Notifier::new(on_action))
    }

    pub fn show(&mut self, desktop: &Desktop, notification: &Notification) -> io::Result<()> {
        self.0.show(desktop, notification)
    }

    /// Withdraws all but these, as far as the system allows.
    pub fn keep(&mut self, ids: &[u64]) {
        self.0.keep(ids);
    }

    /// The name of what would show them.
    pub fn service(&mut self, desktop: &Desktop) -> io::Result<String> {
        self.0.service(desktop)
    }
}
