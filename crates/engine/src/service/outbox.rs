//! What is waiting to be sent to one client. A slow client gets the newest snapshot rather than a
//! queue of them, with all the alerts since the last one that it got, and the newest lists.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bellboard_core::hosts::HostUpdate;
use bellboard_core::projects::Listing;
use bellboard_core::{Alert, Snapshot, pulls};
use bellboard_protocol::{Notice, WindowCommand};

/// A client this far behind has stopped reading for good, and is dropped.
const MOST_ALERTS: usize = 1_000_000;
const MOST_ERRANDS: usize = 100;

#[derive(Default)]
pub(crate) struct Outbox {
    waiting: Mutex<Waiting>,
    changed: Condvar,
}

#[derive(Default)]
struct Waiting {
    snapshot: Option<Arc<Snapshot>>,
    alerts: Vec<Alert>,
    projects: Option<Arc<Listing>>,
    pulls: Option<Arc<pulls::Listing>>,
    followed: Option<HostUpdate>,
    errands: VecDeque<WindowCommand>,
    sending: bool,
    closed: bool,
}

impl Waiting {
    fn is_empty(&self) -> bool {
        self.snapshot.is_none()
            && self.followed.is_none()
            && self.projects.is_none()
            && self.pulls.is_none()
            && self.errands.is_empty()
    }
}

impl Outbox {
    fn lock(&self) -> MutexGuard<'_, Waiting> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: impl FnOnce(&mut Waiting)) {
        change(&mut self.lock());
        self.changed.notify_all();
    }

    pub fn publish(&self, snapshot: &Arc<Snapshot>, alerts: &[Alert]) {
        self.change(|waiting| {
            waiting.closed |= waiting.alerts.len() > MOST_ALERTS;
            if !waiting.closed {
                waiting.snapshot = Some(snapshot.clone());
                waiting.alerts.extend_from_slice(alerts);
            }
        });
    }

    pub fn publish_followed(&self, HostUpdate { remote_sessions, mut alerts }: HostUpdate) {
        self.change(|waiting| {
            let followed = waiting.followed.get_or_insert_default();
            followed.remote_sessions = remote_sessions;
            followed.alerts.append(&mut alerts);
            waiting.closed |= followed.alerts.len() > MOST_ALERTS;
        });
    }

    pub fn publish_projects(&self, listing: &Arc<Listing>) {
        self.change(|waiting| waiting.projects = Some(listing.clone()));
    }

    pub fn publish_pulls(&self, listing: Arc<pulls::Listing>) {
        self.change(|waiting| waiting.pulls = Some(listing));
    }

    pub fn send(&self, errand: WindowCommand) {
        self.change(|waiting| {
            let is_redraw = |it: &WindowCommand| matches!(it, WindowCommand::RedrawBadges);
            waiting.errands.retain(|waiting| !is_redraw(waiting) || !is_redraw(&errand));
            waiting.errands.truncate(MOST_ERRANDS);
            waiting.errands.push_back(errand);
        });
    }

    pub fn close(&self) {
        self.change(|waiting| *waiting = Waiting { closed: true, ..Waiting::default() });
    }

    /// Waits for the next notice, once the previous one has been sent. None when it is closed.
    pub fn next(&self) -> Option<Notice> {
        self.change(|waiting| waiting.sending = false);
        let waiting = self.changed.wait_while(self.lock(), |it| it.is_empty() && !it.closed);
        let mut waiting = waiting.ok().filter(|waiting| !waiting.closed)?;
        waiting.sending = true;
        if let Some(errand) = waiting.errands.pop_front() {
            return Some(Notice::WindowCommand(errand));
        }
        if let Some(followed) = waiting.followed.take() {
            return Some(Notice::HostUpdate(followed));
        }
        let Some(snapshot) = waiting.snapshot.take() else {
            let projects = waiting.projects.take();
            let pulls = waiting.pulls.take_if(|_| projects.is_none());
            drop(waiting);
            let projects = projects.map(|it| Notice::Projects(Arc::unwrap_or_clone(it)));
            return projects.or(pulls.map(|it| Notice::Pulls(Arc::unwrap_or_clone(it))));
        };
        let alerts = std::mem::take(&mut waiting.alerts);
        drop(waiting);
        Some(Notice::Snapshot(Snapshot { alerts, ..Snapshot::clone(&snapshot) }))
    }

    /// Waits a little for everything to be sent.
    pub fn drain(&self, longest: Duration) {
        drop(
            self.changed
                .wait_timeout_while(self.lock(), longest, |it| it.sending || !it.is_empty()),
        );
    }
}

#[cfg(test)]
mod tests {
    use bellboard_core::AlertKind;

    use super::*;

    #[test]
    fn a_slow_client_gets_the_newest_snapshot_and_every_alert() {
        let outbox = Outbox::default();
        let alerts = ["a", "b", "c"].map(|id| Alert {
            session: id.into(),
            kind: AlertKind::Finished,
            worked_seconds: None,
        });
        for (schema, alert) in (1..).zip(&alerts) {
            let snapshot =
                Snapshot { schema, ..Snapshot::new(Vec::new(), Vec::new(), &Default::default()) };
            outbox.publish(&Arc::new(snapshot), std::slice::from_ref(alert));
        }
        let Some(Notice::Snapshot(sent)) = outbox.next() else { panic!("no snapshot") };
        assert_eq!((sent.schema, sent.alerts), (3, alerts.to_vec()));
        assert!(outbox.lock().is_empty());
    }
}
