//! The table of sessions, and the words for a session that other views share.

use std::path::Path;

use anstyle::{AnsiColor, Style};
use bellboard_core::catalog::{age, label};
use bellboard_core::counts::state_mark;
use bellboard_core::hosts::HostState;
use bellboard_core::naming::NameStatus;
use bellboard_core::{Details, Place, Session, Snapshot, State, tr};
use jiff::Timestamp;

use super::table::{Column, Row, render};
use super::{clean, dotted, fit, or_dash};

const NAME_COLUMN: usize = 1;
const WIDEST_MODEL: usize = 20;
const WIDEST_FOLDER: usize = 32;

pub fn table(snapshot: &Snapshot, home: &Path, now: Timestamp, width: usize) -> String {
    let columns = [
        ("column-state", 0, false),
        ("column-name", 0, false),
        ("column-age", 2, true),
        ("column-model", 3, false),
        ("column-effort", 5, false),
        ("column-context", 1, true),
        ("column-lines", 6, true),
        ("column-pid", 7, true),
        ("column-folder", 4, false),
    ]
    .map(Column::new);
    let rows = snapshot.rows().into_iter().map(|session| row(session, home, now)).collect();
    render(&columns, NAME_COLUMN, rows, width)
}

fn row(session: &Session, home: &Path, now: Timestamp) -> Row {
    let details = &session.details;
    let style = match session.state {
        _ if session.muted => Style::new().dimmed(),
        State::NeedsYou => AnsiColor::Yellow.on_default().bold(),
        State::Unseen => AnsiColor::Blue.on_default().bold(),
        State::Working => AnsiColor::Green.on_default(),
        State::Idle => Style::new().dimmed(),
    };
    let plain = [
        session.name.clone(),
        age(now.duration_since(session.since)),
        fit(&model(details), WIDEST_MODEL),
        or_dash(session.effort_label.as_ref()),
        context_percent(details),
        lines(details),
        or_dash(session.pid),
        or_dash(folder(session, home)),
    ];
    let state = (format!("{} {}", state_mark(session.state), label("state", session.state)), style);
    let cells = [state].into_iter().chain(plain.map(|text| (text, Style::new()))).collect();
    let note = dotted([muted_label(session), ended_label(session), note(session, now)]);
    Row { cells, note: if note.is_empty() { None } else { Some(note) } }
}

pub fn muted_label(session: &Session) -> Option<String> {
    if session.muted { Some(tr!("state-muted")) } else { None }
}

pub fn ended_label(session: &Session) -> Option<String> {
    session.ended_at.map(|_| tr!("tag-ended"))
}

/// What it asks, has said or does, as in the editor's rows.
pub fn headline(session: &Session, now: Timestamp) -> Option<String> {
    match &session.headline {
        Some(headline) if !session.stalled => {
            Some(dotted([Some(headline.text.clone()), session.next_run_label.clone()]))
        }
        _ => note(session, now),
    }
}

/// A row's second line.
pub fn note(session: &Session, now: Timestamp) -> Option<String> {
    let notes = Vec::from_iter(why(session).into_iter().chain(session.next_run_label.clone()));
    if !notes.is_empty() {
        return Some(notes.join(" · "));
    }
    if session.stalled
        && let Some(at) = session.details.last_activity_at
    {
        return Some(tr!("note-stalled", age = age(now.duration_since(at))));
    }
    if session.details.guessed {
        return Some(tr!("note-guessed"));
    }
    if session.name_status.is_some_and(|it| it != NameStatus::Confirmed) {
        return Some(tr!("naming-unconfirmed"));
    }
    None
}

pub fn location_text(session: &Session) -> Option<String> {
    Some(match (session.place?, session.terminal_pid) {
        (Place::Terminal, None) if session.host.is_some() => return None,
        (Place::Terminal, None) => tr!("place-outside"),
        (place, _) => label("place", place),
    })
}

/// The reason for a session's state, and what it waits for.
pub fn why(session: &Session) -> Option<String> {
    match (
        session.reason.map(|reason| label("reason", reason)),
        session.waits_for.as_ref().or(session.error_label.as_ref()),
    ) {
        (Some(reason), Some(subject)) => {
            Some(tr!("reason-with-subject", reason = reason, subject = subject))
        }
        (reason, subject) => reason.or(subject.cloned()),
    }
}

pub fn model(details: &Details) -> String {
    or_dash(details.model_label.as_ref().or(details.model.as_ref()))
}

pub fn context_percent(details: &Details) -> String {
    or_dash(
        details
            .context
            .and_then(|context| Some(estimate(percent(context.percent?), context.estimated))),
    )
}

pub fn percent(percent: u8) -> String {
    tr!("percent", percent = percent)
}

pub fn estimate(value: String, estimated: bool) -> String {
    if estimated { tr!("estimate", value = value) } else { value }
}

pub fn lines(details: &Details) -> String {
    let both = details.lines_added.zip(details.lines_removed);
    or_dash(both.map(|(added, removed)| tr!("lines-changed", added = added, removed = removed)))
}

/// The session's folder, preceded by its host as `scp` would write it.
pub fn folder(session: &Session, home: &Path) -> Option<String> {
    let cwd = session.details.cwd.as_ref().map(Path::new);
    let Some(host) = &session.host else { return Some(short_folder(cwd?, home)) };
    // This machine's home folder does not apply to a path on another machine.
    Some(format!("{host}:{}", cwd.map(|it| short_folder(it, Path::new("~"))).unwrap_or_default()))
}

/// A line for each host whose sessions are missing.
pub fn absent_hosts(snapshot: &Snapshot) -> Vec<String> {
    let absent = snapshot
        .hosts
        .iter()
        .filter(|it| !matches!(it.state, HostState::Connected | HostState::Duplicate));
    absent.map(|host| clean(&host.label)).collect()
}

/// Shortens a folder: `~` stands for the home folder, and a path that is still too long keeps only
/// its last part.
fn short_folder(folder: &Path, home: &Path) -> String {
    let from_home =
        folder.strip_prefix(home).map_or(folder.to_owned(), |rest| Path::new("~").join(rest));
    let whole = clean(&from_home.to_string_lossy());
    let is_too_long = fit(&whole, WIDEST_FOLDER) != whole;
    match folder.file_name() {
        Some(last) if is_too_long => {
            fit(&clean(&Path::new("…").join(last).to_string_lossy()), WIDEST_FOLDER)
        }
        _ => whole,
    }
}
