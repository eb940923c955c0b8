//! `bellboard watch`, in its three forms. Each runs until its output is closed.

use std::time::{Duration, Instant};

use anyhow::Result;
use bellboard_core::catalog::word;
use bellboard_core::counts::Counts;
use bellboard_core::{Agent, Reason, Session, Snapshot, State, tr};
use bellboard_os::{Paths, child};
use jiff::Timestamp;
use serde::Serialize;

use crate::feed::{self, Update};
use crate::followed::{Followed, RECHECK};
use crate::view::{self, sessions};

/// A session that is not listed for this long has ended, though its process lives.
const LONGEST_ABSENCE: Duration = Duration::from_secs(5);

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
            Update::Snapshot(snapshot) => Counts::of(snapshot.rows()).to_string(),
            Update::Lost => continue,
            Update::Stalled(_) => "?".into(),
            Update::Failed(error) => return view::print("").and(Err(error)),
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

struct Watched {
    followed: Followed,
    listed_at: Instant,
}

pub fn events(paths: &Paths, json: bool) -> Result<()> {
    child::exit_with_reader();
    let updates = feed::updates(paths);
    let mut all = Vec::<Watched>::new();
    let mut kind_of_new = EventKind::Present;
    loop {
        let are_listed = all.iter().all(|it| it.followed.is_listed);
        match updates.recv_timeout(if are_listed { Duration::MAX } else { RECHECK }) {
            Ok(Update::Snapshot(snapshot)) => {
                for (kind, session) in changes(&mut all, &snapshot, kind_of_new) {
                    print_event(kind, &session, json)?;
                }
                kind_of_new = EventKind::Start;
            }
            Ok(Update::Failed(error)) => return Err(error),
            Ok(Update::Lost | Update::Stalled(_)) | Err(_) => {}
        }
        let has_ended = |it: &mut Watched| {
            it.followed.has_closed()
                || !it.followed.is_listed && it.listed_at.elapsed() > LONGEST_ABSENCE
        };
        for ended in all.extract_if(.., has_ended) {
            print_event(EventKind::End, &ended.followed.session, json)?;
        }
    }
}

fn changes(
    all: &mut Vec<Watched>,
    snapshot: &Snapshot,
    kind_of_new: EventKind,
) -> Vec<(EventKind, Session)> {
    let mut changes = Vec::new();
    for Watched { followed, listed_at } in all.iter_mut() {
        if followed.is_listed {
            *listed_at = Instant::now();
        }
        let before = (followed.session.state, followed.session.reason);
        followed.update(snapshot);
        if before != (followed.session.state, followed.session.reason) {
            changes.push((EventKind::State, followed.session.clone()));
        }
    }
    for session in &snapshot.sessions {
        if !all.iter().any(|it| session.has_key(&it.followed.session.key())) {
            changes.push((kind_of_new, session.clone()));
            all.push(Watched {
                followed: Followed::new(session.clone()),
                listed_at: Instant::now(),
            });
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
