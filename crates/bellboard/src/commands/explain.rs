//! `bellboard explain`.

use anstyle::Style;
use anyhow::Result;
use bellboard_core::catalog::{age, label};
use bellboard_core::{Change, Reason, Session, State, tr};
use bellboard_os::Paths;
use bellboard_protocol::sessions::{Explain, Explanation, GetSnapshot};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::backend::Backend;
use crate::view::sessions::{location_text, note};
use crate::{naming, view};

pub fn run(paths: &Paths, query: &str, json: bool) -> Result<()> {
    let (mut backend, _) = Backend::open(paths)?;
    let session = naming::running(&backend.call::<GetSnapshot>(())?, query)?;
    let explanation = backend.call::<Explain>(session.key())?;
    if json { view::print_json(&explanation) } else { view::print(&text(&explanation)) }
}

fn text(Explanation { session, evidence, changes }: &Explanation) -> String {
    let now = Timestamp::now();
    let bold = Style::new().bold();
    let dim = Style::new().dimmed();
    let time = |at: Timestamp| {
        let local = at.to_zoned_datetime(TimeZone::system());
        let is_today = local.date() == now.to_zoned_datetime(TimeZone::system()).date();
        local.strftime(if is_today { "%H:%M:%S" } else { "%Y-%m-%d %H:%M:%S" }).to_string()
    };
    let state = label("state", session.state);
    let lasted = age(now.duration_since(session.since));
    let mut lines = vec![
        format!("{bold}{}{bold:#}  {dim}{}{dim:#}", session.name, session.id),
        tr!("state-with-age", state = state, age = lasted),
    ];
    lines.extend(note(session, now));
    lines.push(tr!(rule(session)));
    if changes.is_some() {
        lines.extend(location_text(session));
    }

    lines.push(format!("\n{bold}{}{bold:#}", tr!("explain-evidence")));
    for piece in evidence {
        let says = view::clean(&piece.says);
        let dated = piece.at.map(|at| tr!("explain-dated", says = &says, time = time(at)));
        lines.push(format!("  {dim}{}{dim:#}", view::clean(&piece.source)));
        lines.push(format!("    {}", dated.unwrap_or(says)));
    }
    lines.push(format!("\n{bold}{}{bold:#}", tr!("explain-changes")));
    match changes {
        Some(all) => {
            lines.extend(all.iter().map(|it| format!("  {}  {}", time(it.at), change(it))))
        }
        None => lines.push(format!("  {}", tr!("explain-no-engine"))),
    }
    lines.join("\n")
}

/// The message with the rule that gave the state.
fn rule(session: &Session) -> &'static str {
    match (session.state, session.reason) {
        (State::NeedsYou, _) => "explain-needs_you",
        (State::Unseen, _) => "explain-unseen",
        (State::Working, Some(Reason::Background)) => "explain-background",
        (State::Working, _) => "explain-working",
        (State::Idle, _) => "explain-idle",
    }
}

fn change(change: &Change) -> String {
    let parts = [
        Some(label("state", change.state)),
        change.reason.map(|reason| label("reason", reason)),
        if change.muted { Some(tr!("state-muted")) } else { None },
    ];
    view::dotted(parts)
}
