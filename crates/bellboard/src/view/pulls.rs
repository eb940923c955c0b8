//! The table of pull requests.

use anstyle::{AnsiColor, Style};
use bellboard_core::catalog::{age, label};
use bellboard_core::pulls::verdict::Tone;
use bellboard_core::pulls::{GroupKind, Listing, Merging, Row as Pull};
use bellboard_core::tr;
use jiff::Timestamp;

use super::table::{Column, Row, render};
use super::{clean, or_dash, wrap};

const COLUMNS: [(&str, u8, bool); 8] = [
    ("column-pull", 0, false),
    ("column-title", 0, false),
    ("column-checks", 1, false),
    ("column-review", 2, false),
    ("column-base", 1, false),
    ("column-author", 3, false),
    ("column-agents", 4, false),
    ("column-branch", 5, false),
];

pub fn table(listing: &Listing, width: usize) -> String {
    let rows = listing.groups.iter().flat_map(|group| {
        group.pull_requests.iter().map(|pull| row(pull, group.kind == GroupKind::CheckedOut))
    });
    let table = match Vec::from_iter(rows) {
        rows if rows.is_empty() => wrap(&tr!("pulls-empty"), width),
        rows => render(&COLUMNS.map(Column::new), 1, rows, width),
    };
    // The list's age is shown only if it could not be refreshed.
    match listing.fetched_at {
        Some(at) if listing.status.fetch_error.is_some() => format!(
            "{table}\n{}",
            tr!("pulls-updated", age = age(Timestamp::now().duration_since(at)))
        ),
        _ => table,
    }
}

fn row(pull: &Pull, is_checked_out: bool) -> Row {
    let plain = if pull.draft { Style::new().dimmed() } else { Style::new() };
    let tinted = |tone| match tone {
        Tone::Good => AnsiColor::Green.on_default(),
        Tone::Bad => AnsiColor::Red.on_default(),
        Tone::Warning => AnsiColor::Yellow.on_default(),
        Tone::Busy => AnsiColor::Blue.on_default(),
        Tone::Plain => plain,
    };
    let name =
        format!("{}{}#{}", if is_checked_out { "* " } else { "" }, pull.repository, pull.number);
    let title =
        if pull.draft { tr!("pull-draft-title", title = &pull.title) } else { pull.title.clone() };
    let agent =
        pull.fix.map(|it| label("progress", it)).or(pull.agent.map(|it| label("state", it)));
    let (base, base_tone) = match &pull.merging {
        None => (pull.base.label.clone(), pull.base.tone),
        Some(merging) if merging.state == Merging::Queued => (merging.label.clone(), merging.tone),
        Some(merging) => {
            ([&*pull.base.label, &merging.label].join(&tr!("list-separator")), pull.base.tone)
        }
    };
    let cells = vec![
        (name, if is_checked_out { plain.bold() } else { plain }),
        (title, plain),
        (pull.checks.label.clone(), tinted(pull.checks.tone)),
        (pull.review.label.clone(), tinted(pull.review.tone)),
        (base, tinted(base_tone)),
        (or_dash(pull.author.as_ref()), plain),
        (or_dash(agent), plain),
        (clean(&pull.branch), plain),
    ];
    Row { cells, note: None }
}
