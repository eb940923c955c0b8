//! `bellboard seen`.

use anyhow::Result;
use bellboard_core::{State, tr};
use bellboard_os::Paths;
use bellboard_protocol::sessions::{GetSnapshot, LookAtSession};

use crate::backend::Backend;
use crate::{naming, view};

pub fn run(paths: &Paths, query: &str) -> Result<()> {
    let (mut backend, _) = Backend::open(paths)?;
    let mut snapshot = backend.call::<GetSnapshot>(())?;
    // A look is at a session, even one that is open in two processes.
    let mut ids = std::collections::HashSet::new();
    let is_pid = |pid: Option<u32>| pid.is_some_and(|pid| pid.to_string() == query.trim());
    snapshot.sessions.retain(|session| ids.insert(session.id.clone()) || is_pid(session.pid));
    let session = naming::listed(&snapshot, query)?;
    backend.call::<LookAtSession>(session.key())?;
    let message = if session.state == State::NeedsYou { "seen-still-waits" } else { "seen-done" };
    view::print(&tr!(message, name = &session.name))
}
