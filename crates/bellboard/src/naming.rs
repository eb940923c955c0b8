//! From what the user typed to one session.

use anyhow::{Result, bail};
use bellboard_core::text::one_line;
use bellboard_core::{Session, Snapshot, find, tr};

use crate::view;

pub fn running(snapshot: &Snapshot, query: &str) -> Result<Session> {
    let found = one(&snapshot.sessions, query, |it| (&it.id, it.pid, &it.name))?;
    found.cloned().ok_or_else(|| not_found("session-not-found", query))
}

/// A live session, or a finish whose agent has exited.
pub fn listed(snapshot: &Snapshot, query: &str) -> Result<Session> {
    let rows = snapshot.rows();
    let found = one(&rows, query, |it| (&it.id, it.pid, &it.name))?;
    found.copied().cloned().ok_or_else(|| not_found("session-not-found", query))
}

pub fn not_found(message: &str, query: &str) -> anyhow::Error {
    anyhow::anyhow!(tr!(message, query = one_line(query, 80)))
}

/// `names` gives an item's id, pid and name. Several candidates are an error that lists them.
pub fn one<'a, T>(
    items: &'a [T],
    query: &str,
    names: impl Fn(&T) -> (&str, Option<u32>, &str),
) -> Result<Option<&'a T>> {
    let found = find(items, query, &names);
    if found.len() > 1 {
        let describe = |(id, pid, name)| format!("\n  {id}  {}  {name}", view::or_dash(pid));
        let candidates: String = found.iter().map(|it| describe(names(it))).collect();
        let query = one_line(query, 80);
        bail!(tr!("session-ambiguous", query = query, count = found.len()) + &candidates);
    }
    Ok(found.first().copied())
}
