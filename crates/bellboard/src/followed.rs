//! One session, followed from snapshot to snapshot. `/clear` changes its id, and a new engine may take
//! a moment to list it again.

use std::time::{Duration, Instant};

use bellboard_core::hosts::{HostState, HostStatus};
use bellboard_core::{Agent, Session, SessionKey, Snapshot, State};
use bellboard_os::process::{ProcessId, Processes, System};

/// How soon a session that is no longer listed is looked for again.
pub const RECHECK: Duration = Duration::from_millis(100);

/// A session that is not listed for this long has ended, though its process lives.
const LONGEST_ABSENCE: Duration = Duration::from_secs(10);
/// The finish of an agent that has exited is listed this long after its row has gone, at most.
const LATE_FINISH: Duration = Duration::from_millis(1500);

pub struct Followed {
    /// As it was last listed.
    pub session: Session,
    /// Since when it has not been listed.
    pub missing_since: Option<Instant>,
    process: Option<ProcessId>,
    /// The other sessions of its process, none of which it can have become.
    siblings: Vec<SessionKey>,
}

impl Followed {
    pub fn new(session: Session, snapshot: &Snapshot) -> Followed {
        let siblings = siblings(&session, snapshot);
        let missing_since = session.ended_at.map(|_| Instant::now());
        Followed { process: process_of(&session), session, missing_since, siblings }
    }

    pub fn is_listed(&self) -> bool {
        self.missing_since.is_none()
    }

    pub fn update(&mut self, snapshot: &Snapshot) {
        let key = self.session.key();
        let found =
            key.follow(snapshot.sessions.iter().filter(|it| !self.siblings.contains(&it.key())));
        // What a host that is out of reach last said of it is all that is known.
        let is_unknown = |it: &HostStatus| {
            key.host.as_ref() == Some(&it.name) && it.state != HostState::Connected
        };
        if found.is_some() || snapshot.hosts.iter().any(is_unknown) {
            self.missing_since = None;
        } else {
            self.missing_since.get_or_insert_with(Instant::now);
        }
        if let Some(moved) = found.filter(|found| found.pid != key.pid) {
            self.process = process_of(moved);
        }
        // An agent may exit as soon as it has finished.
        let finish =
            || snapshot.ended_unseen.iter().find(|it| it.id == key.id && key.host.is_none());
        if let Some(found) = found {
            self.siblings = siblings(found, snapshot);
            self.session = found.clone();
        } else if let Some(finish) = finish() {
            self.session = Session { pid: key.pid, ..finish.clone() };
        }
    }

    pub fn has_closed(&self) -> bool {
        let Some(missing_since) = self.missing_since else { return false };
        let may_have_finished =
            self.session.state == State::Working && missing_since.elapsed() < LATE_FINISH;
        let has_process = self.process.is_some_and(|process| process.current().is_some());
        !may_have_finished && (!has_process || missing_since.elapsed() > LONGEST_ABSENCE)
    }
}

fn siblings(session: &Session, snapshot: &Snapshot) -> Vec<SessionKey> {
    let is_sibling = |it: &&Session| it.pid == session.pid && it.id != session.id;
    snapshot.sessions.iter().filter(is_sibling).map(Session::key).collect()
}

fn process_of(session: &Session) -> Option<ProcessId> {
    if session.agent == Agent::Other || session.host.is_some() {
        return None;
    }
    Some(System.find(session.pid?)?.id)
}
