//! `bellboard seen`.

use anyhow::{Result, bail};
use bellboard_core::text::one_line;
use bellboard_core::{Session, Snapshot, State, tr};
use bellboard_os::Paths;

use crate::backend::Backend;
use crate::view;

pub fn run(paths: &Paths, query: &str) -> Result<()> {
    let (mut backend, _) = Backend::open(paths);
    let snapshot = backend.snapshot()?;
    let session = one_session(&snapshot, query)?;
    backend.look(&session.id)?;
    let message = if session.state == State::NeedsYou { "seen-still-waits" } else { "seen-done" };
    view::print(&tr!(message, name = &session.name))
}

fn one_session<'a>(snapshot: &'a Snapshot, query: &str) -> Result<&'a Session> {
    let found = snapshot.find(query);
    let query = one_line(query, 80);
    match found[..] {
        [] => bail!(tr!("session-not-found", query = query)),
        // One session can be open in two processes.
        [first, ..] if found.iter().all(|session| session.id == first.id) => Ok(first),
        _ => {
            let describe =
                |it: &&Session| format!("\n  {}  {}  {}", it.id, view::or_dash(it.pid), it.name);
            let candidates: String = found.iter().map(describe).collect();
            bail!(tr!("session-ambiguous", query = query, count = found.len()) + &candidates)
        }
    }
}
