//! What the engine of another machine asks of this one.

use std::collections::BTreeMap;

use bellboard_core::Alert;
use bellboard_core::hosts::{Presence, RemoteSession};
use serde::{Deserialize, Serialize};

use crate::Topic;
use crate::sessions::RowId;

/// This machine's own sessions. A follower subscribes again whenever its presence changes, and every
/// few seconds to show that it is there.
pub enum HostSessionsTopic {}

impl Topic for HostSessionsTopic {
    const NAME: &str = "hostSessions";
    type Params = Presence;
    type Value = HostUpdate;

    fn merge(unsent: &mut HostUpdate, newer: HostUpdate) {
        if newer.is_complete {
            unsent.is_complete = true;
            unsent.rows.clear();
        }
        unsent.rows.extend(newer.rows);
        unsent.alerts.extend(newer.alerts);
    }

    fn backlog(update: &HostUpdate) -> usize {
        update.rows.len() + update.alerts.len()
    }
}

requests! {
    /// Has each host that is out of reach tried again now. Answered with their names.
    Reconnect("hosts/reconnect", Nothing): () => Vec<String>;
}

rust_requests! {
    /// Answered with what tells this engine from all others.
    Identify("hosts/identify", Nothing): () => String;
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct HostUpdate {
    /// These are all the rows, rather than those that have changed.
    pub is_complete: bool,
    /// None for a row that has gone.
    pub rows: BTreeMap<RowId, Option<RemoteSession>>,
    /// Those raised since the last update.
    pub alerts: Vec<Alert>,
}
