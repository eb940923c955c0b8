//! One session, followed from snapshot to snapshot. `/clear` changes its id, and a new engine may take
//! a moment to list it again.

use std::time::Duration;

use bellboard_core::hosts::{HostState, HostStatus};
use bellboard_core::{Agent, Session, Snapshot};
use bellboard_os::process::{ProcessId, Processes, System};

/// How soon a session that is no longer listed is looked for again.
pub const RECHECK: Duration = Duration::from_millis(100);

pub struct Followed {
    /// As it was last listed.
    pub session: Session,
    pub is_listed: bool,
    process: Option<ProcessId>,
}

impl Followed {
    pub fn new(session: Session) -> Followed {
        Followed { process: process_of(&session), session, is_listed: true }
    }

    pub fn update(&mut self, snapshot: &Snapshot) {
        let key = self.session.key();
        let found = key.follow(&snapshot.sessions);
        // What a host that is out of reach last said of it is all that is known.
        let is_unknown = |it: &HostStatus| {
            key.host.as_ref() == Some(&it.name) && it.state != HostState::Connected
        };
        self.is_listed = found.is_some() || snapshot.hosts.iter().any(is_unknown);
        if let Some(moved) = found.filter(|found| found.pid != key.pid) {
            self.process = process_of(moved);
        }
        // An agent may exit as soon as it has finished.
        let finish =
            || snapshot.ended_unseen.iter().find(|it| it.id == key.id && key.host.is_none());
        if let Some(found) = found {
            self.session = found.clone();
        } else if let Some(finish) = finish() {
            self.session = Session { pid: key.pid, ..finish.clone() };
        }
    }

    pub fn has_closed(&self) -> bool {
        !self.is_listed && self.process.is_none_or(|process| process.current().is_none())
    }
}

fn process_of(session: &Session) -> Option<ProcessId> {
    if session.agent == Agent::Other || session.host.is_some() {
        return None;
    }
    Some(System.find(session.pid?)?.id)
}
