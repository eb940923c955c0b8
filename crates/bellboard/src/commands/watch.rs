//! `bellboard watch`, in its three forms. Each runs until its output is closed.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::Result;
use bellboard_core::catalog::word;
use bellboard_core::counts::Counts;
use bellboard_core::hosts::HostState;
use bellboard_core::{Agent, Reason, Session, Snapshot, State, tr};
use bellboard_os::{Paths, child};
use jiff::Timestamp;
use serde::Serialize;

use crate::feed::{self, Update};
use crate::followed::{Followed, RECHECK};
use crate::view::{self, sessions};

pub fn snapshots(paths: &Paths, json: bool) -> Result<()> {
    child::exit_with_reader();
    for update in feed::updates(paths) {
        match update {
            Update::Snapshot(snapshot) if json => view::print_json(&snapshot)?,
            Update::Snapshot(snapshot) => print_table(&snapshot, paths)?,
            Update::Lost | Update::Stalled(_) => {}
            Update::Failed(error) => return Err(error),
        }
    }
    Ok(())
}

fn print_table(snapshot: &Snapshot, paths: &Paths) -> Result<()> {
    let table = match snapshot.rows().is_empty() {
        true => tr!("watch-none"),
        false => sessions::table(snapshot, &paths.home, Timestamp::now(), view::width()),
    };
    view::print(
        &[vec![table], sessions::absent_hosts(snapshot), vec![String::new()]].concat().join("\n"),
    )
}

/// A status bar shows the latest line, so an empty one stands for no counts, and `?` for unknown ones.
pub fn counts(paths: &Paths) -> Result<()> {
    child::exit_with_reader();
    let mut shown = String::new();
    view::print(&shown)?;
    for update in feed::updates(paths) {
        let line = match update {
            Update::Snapshot(snapshot) => Counts::of(snapshot.rows(), &snapshot.hosts).to_string(),
            Update::Lost => continue,
            Update::Stalled(_) => "?".into(),
            Update::Failed(error) => return view::print("?").and(Err(error)),
        };
        if line != shown {
            view::print(&line)?;
            shown = line;
        }
    }
    Ok(())
}

#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum EventKind {
    /// The session was there when the watch began.
    Present,
    Start,
    State,
    End,
}

/// Its JSON is public.
#[derive(Serialize)]
struct Event<'a> {
    event: EventKind,
    at: Timestamp,
    id: &'a str,
    agent: Agent,
    pid: Option<u32>,
    host: Option<&'a str>,
    name: &'a str,
    state: State,
    reason: Option<Reason>,
}

pub fn events(paths: &Paths, json: bool) -> Result<()> {
    child::exit_with_reader();
    let updates = feed::updates(paths);
    let mut all = Vec::<Followed>::new();
    // The machines whose sessions have been listed once. None is this one.
    let mut known = BTreeSet::<Option<String>>::new();
    loop {
        let are_listed = all.iter().all(Followed::is_listed);
        match updates.recv_timeout(if are_listed { Duration::MAX } else { RECHECK }) {
            Ok(Update::Snapshot(snapshot)) => {
                for (kind, session) in changes(&mut all, &snapshot, &known) {
                    print_event(kind, &session, json)?;
                }
                let connected =
                    snapshot.hosts.into_iter().filter(|it| it.state == HostState::Connected);
                known.extend(connected.map(|host| Some(host.name)).chain([None]));
            }
            Ok(Update::Failed(error)) => return Err(error),
            Ok(Update::Lost | Update::Stalled(_)) | Err(_) => {}
        }
        for ended in all.extract_if(.., |followed| followed.has_closed()) {
            print_event(EventKind::End, &ended.session, json)?;
        }
    }
}

fn changes(
    all: &mut Vec<Followed>,
    snapshot: &Snapshot,
    known: &BTreeSet<Option<String>>,
) -> Vec<(EventKind, Session)> {
    let mut changes = Vec::new();
    for followed in all.iter_mut() {
        let before = followed.session.clone();
        followed.update(snapshot);
        let after = &followed.session;
        if before.id != after.id {
            changes.extend([(EventKind::End, before), (EventKind::Start, after.clone())]);
        } else if (before.state, before.reason) != (after.state, after.reason) {
            changes.push((EventKind::State, after.clone()));
        }
    }
    for session in &snapshot.sessions {
        if !all.iter().any(|it| session.has_key(&it.session.key())) {
            let kind =
                if known.contains(&session.host) { EventKind::Start } else { EventKind::Present };
            changes.push((kind, session.clone()));
            all.push(Followed::new(session.clone(), snapshot));
        }
    }
    changes
}

fn print_event(kind: EventKind, session: &Session, json: bool) -> Result<()> {
    let Session { id, agent, pid, host, name, state, reason, .. } = session;
    let at = Timestamp::now();
    if json {
        let host = host.as_deref();
        return view::print_json(&Event {
            event: kind,
            at,
            id,
            agent: *agent,
            pid: *pid,
            host,
            name,
            state: *state,
            reason: *reason,
        });
    }
    let reason = reason.map_or("-".into(), word);
    view::print(
        &[format!("{at:.0}"), word(kind), word(state), reason, view::clean(id), name.clone()]
            .join("\t"),
    )
}
