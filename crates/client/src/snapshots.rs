//! Whole snapshots, put together from the rows that have changed.

use std::collections::BTreeMap;

use bellboard_core::{Session, Snapshot};
use bellboard_protocol::sessions::{RowId, SessionsTopic, SessionsUpdate};
use bellboard_protocol::{Topic, WindowCommand};
use lsp_server::Message;

pub enum SessionsEvent {
    Snapshot(Snapshot),
    /// The engine is about to end, and no other is to be started.
    Uninstalled,
}

#[derive(Default)]
pub struct SnapshotBuilder {
    rows: BTreeMap<RowId, Session>,
}

impl SnapshotBuilder {
    pub fn apply(&mut self, update: SessionsUpdate) -> Snapshot {
        if update.is_complete {
            self.rows.clear();
        }
        for (id, row) in update.rows {
            match row {
                Some(row) => self.rows.insert(id, row.session.clone()),
                None => self.rows.remove(&id),
            };
        }
        Snapshot {
            alerts: update.alerts,
            alerts_paused_until: update.summary.alerts_paused_until,
            hosts: update.summary.hosts,
            ..Snapshot::new(self.rows.values().cloned().collect(), update.summary.limits)
        }
    }

    pub(crate) fn read(&mut self, message: Message) -> Option<SessionsEvent> {
        let Message::Notification(notification) = message else { return None };
        if notification.method == SessionsTopic::NAME {
            let update = serde_json::from_value(notification.params).ok()?;
            return Some(SessionsEvent::Snapshot(self.apply(update)));
        }
        match serde_json::from_value(notification.params) {
            Ok(WindowCommand::Uninstalled) => Some(SessionsEvent::Uninstalled),
            _ => None,
        }
    }
}
