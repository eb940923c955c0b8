//! `bellboard wait`.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use bellboard_client::environment;
use bellboard_core::catalog::label;
use bellboard_core::hosts::{HostState, HostStatus};
use bellboard_core::{Agent, Session, State, tr};
use bellboard_os::Paths;
use bellboard_os::process::{Processes, System};
use clap::ValueEnum;

use crate::cli::Awaited;
use crate::feed::{self, Update};
use crate::{naming, view};

/// How soon a session that is no longer listed is looked for again.
const RECHECK: Duration = Duration::from_millis(100);

pub fn run(paths: &Paths, query: &str, until: &[Awaited], timeout: Option<Duration>) -> Result<()> {
    let until = if until.is_empty() { &[Awaited::NeedsYou, Awaited::Finished] } else { until };
    let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
    let (sender, updates) = mpsc::sync_channel(0);
    feed::follow(paths.clone(), environment(paths), sender);
    // The present state is looked at even with no time to spare.
    let mut missed = None;
    let mut session = loop {
        let left = match deadline {
            Some(deadline) if missed.is_some() => {
                deadline.saturating_duration_since(Instant::now())
            }
            _ => Duration::MAX,
        };
        match updates.recv_timeout(left) {
            Ok(Update::Snapshot(snapshot)) => match naming::running(&snapshot, query) {
                Err(error) if snapshot.hosts.iter().any(|it| it.state == HostState::Connecting) => {
                    missed = Some(error)
                }
                found => break found?,
            },
            Ok(Update::Lost) => {}
            Ok(Update::Failed(error)) => return Err(error),
            Err(error) => return Err(missed.unwrap_or(error.into())),
        }
    };
    // `/clear` changes the id, and a new engine may take a moment to list the session again.
    let process_of = |session: &Session| {
        if session.agent == Agent::Other || session.host.is_some() {
            return None;
        }
        Some(System.find(session.pid?)?.id)
    };
    let mut process = process_of(&session);
    let mut is_listed = true;
    loop {
        if !is_listed && process.is_none_or(|process| process.current().is_none()) {
            if until.contains(&Awaited::Closed) {
                return print(Awaited::Closed);
            }
            bail!(tr!("session-closed"));
        }
        let state = plain(&session);
        let is_finished = matches!(state, Awaited::Unseen | Awaited::Idle);
        if until.contains(&state) || is_finished && until.contains(&Awaited::Finished) {
            return print(state);
        }
        let left =
            deadline.map_or(Duration::MAX, |it| it.saturating_duration_since(Instant::now()));
        if left.is_zero() {
            bail!(tr!(
                "wait-timed-out",
                name = &session.name,
                state = label("state", session.state)
            ));
        }
        match updates.recv_timeout(if is_listed { left } else { left.min(RECHECK) }) {
            Ok(Update::Snapshot(snapshot)) => {
                let found = session
                    .key()
                    .follow(snapshot.sessions.iter().filter(|it| it.host == session.host))
                    .cloned();
                // What a host that is out of reach last said of it is all that is known.
                let is_unknown = |it: &HostStatus| {
                    session.host.as_ref() == Some(&it.name) && it.state != HostState::Connected
                };
                is_listed = found.is_some() || snapshot.hosts.iter().any(is_unknown);
                if let Some(moved) = found.as_ref().filter(|found| found.pid != session.pid) {
                    process = process_of(moved);
                }
                session = found.unwrap_or(session);
            }
            Ok(Update::Failed(error)) => return Err(error),
            Ok(Update::Lost) | Err(_) => {}
        }
    }
}

fn plain(session: &Session) -> Awaited {
    match session.state {
        State::NeedsYou => Awaited::NeedsYou,
        State::Unseen => Awaited::Unseen,
        State::Working => Awaited::Working,
        State::Idle => Awaited::Idle,
    }
}

fn print(state: Awaited) -> Result<()> {
    view::print(state.to_possible_value().as_ref().map_or("", |value| value.get_name()))
}
