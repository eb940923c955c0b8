//! The sessions under their headings.

use std::ops::Range;

use bellboard_core::catalog::{age, label};
use bellboard_core::counts::state_mark;
use bellboard_core::{Level, Session, State, tr};
use jiff::Timestamp;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::view::sessions::{context_percent, ended_label, headline, model};
use crate::view::{dotted, fit, or_dash};

/// The selection's marker, the state's glyph, and a space after each.
const INDENT: usize = 4;
const GAP: usize = 2;
const WIDEST_CELL: usize = 20;
/// A name is cut to this before a column is dropped.
const NAME_MIN_WIDTH: usize = 24;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Group {
    State(State),
    Muted,
}

impl Group {
    pub fn of(session: &Session) -> Group {
        if session.muted { Group::Muted } else { Group::State(session.state) }
    }

    pub fn style(self) -> Style {
        match self {
            Group::State(State::NeedsYou) => Style::new().yellow(),
            Group::State(State::Unseen) => Style::new().light_blue(),
            Group::State(State::Working) => Style::new().green(),
            Group::State(State::Idle) => Style::new(),
            Group::Muted => Style::new().dim(),
        }
    }

    fn heading(self) -> String {
        match self {
            Group::State(state) => label("state", state),
            Group::Muted => tr!("group-muted"),
        }
    }

    pub fn summary(self, count: usize) -> String {
        let message = match self {
            Group::State(State::NeedsYou) => "summary-needs_you",
            Group::State(State::Unseen) => "summary-unseen",
            Group::State(State::Working) => "summary-working",
            Group::State(State::Idle) => "summary-idle",
            Group::Muted => "summary-muted",
        };
        tr!(message, count = count)
    }
}

pub fn level_style(session: &Session) -> Style {
    match session.context_level {
        Some(Level::Low) => Style::new().green(),
        Some(Level::Medium) => Style::new().yellow(),
        Some(Level::High) => Style::new().red().bold(),
        None => Style::new().dim(),
    }
}

/// A column to the right of the session's name.
struct Column {
    text: fn(&Session, Timestamp) -> String,
    /// When space is short, the column with the highest number is dropped first. 0 is never
    /// dropped.
    drop_priority: u8,
    is_number: bool,
}

#[rustfmt::skip]
const COLUMNS: [Column; 6] = [
    Column { text: |it, _| it.project_and_host().unwrap_or_default(), drop_priority: 3, is_number: false },
    Column { text: |it, _| it.account_label.clone().unwrap_or_default(), drop_priority: 2, is_number: false },
    Column { text: |it, _| model(&it.details), drop_priority: 4, is_number: false },
    Column { text: |it, _| or_dash(it.effort_label.as_ref()), drop_priority: 5, is_number: false },
    Column { text: |it, now| age(now.duration_since(it.since)), drop_priority: 1, is_number: true },
    Column { text: |it, _| context_percent(&it.details), drop_priority: 0, is_number: true },
];

/// Every line of the list, and which of them are the selected row's.
pub fn lines(
    sessions: &[&Session],
    selected: Option<&Session>,
    now: Timestamp,
    width: usize,
) -> (Vec<Line<'static>>, Range<usize>) {
    let (name_width, columns) = widths(sessions, now, width);
    let mut lines = Vec::<Line>::new();
    let mut selection = 0..0;
    for run in sessions.chunk_by(|a, b| Group::of(a) == Group::of(b)) {
        let group = Group::of(run[0]);
        let heading = Span::styled(group.heading(), group.style().bold());
        lines.push(vec![heading, format!(" {}", run.len()).dim()].into());
        for session in run {
            let start = lines.len();
            let is_selected = selected.is_some_and(|it| it.key() == session.key());
            let name = Span::from(pad(&session.name, name_width, false));
            let mut spans = vec![
                if is_selected { "› " } else { "  " }.bold(),
                Span::styled(format!("{} ", state_mark(session.state)), group.style()),
                if is_selected { name.reversed() } else { name },
            ];
            for (column, width) in &columns {
                let text =
                    " ".repeat(GAP) + &pad(&(column.text)(session, now), *width, column.is_number);
                let is_percent = column.drop_priority == 0;
                spans.push(if is_percent {
                    Span::styled(text, level_style(session))
                } else {
                    text.dim()
                });
            }
            lines.push(if session.muted { Line::from(spans).dim() } else { spans.into() });
            if let Some(note) = second_line(session, now, width.saturating_sub(INDENT)) {
                let style = if group == Group::State(State::NeedsYou) {
                    group.style()
                } else {
                    Style::new().dim()
                };
                lines.push(Line::styled(" ".repeat(INDENT) + &note, style));
            }
            if is_selected {
                selection = start..lines.len();
            }
        }
    }
    (lines, selection)
}

/// The count of what the text leaves out stays in sight when the text is cut.
fn second_line(session: &Session, now: Timestamp, width: usize) -> Option<String> {
    let text = dotted([ended_label(session), headline(session, now)]);
    if text.is_empty() {
        return None;
    }
    let more = session.headline.as_ref().and_then(|headline| headline.more.as_ref());
    let more = more.map(|more| format!("  {more}")).unwrap_or_default();
    Some(fit(&text, width.saturating_sub(more.width())) + &more)
}

/// Returns the width of the names, and each column that fits beside them with its width.
fn widths(
    sessions: &[&Session],
    now: Timestamp,
    width: usize,
) -> (usize, Vec<(&'static Column, usize)>) {
    let widest =
        |text: &dyn Fn(&Session) -> usize| sessions.iter().map(|it| text(it)).max().unwrap_or(0);
    // Ages keep one width, so that the columns stay put as they grow.
    let natural = |column: &'static Column| {
        let least = if column.is_number { 4 } else { 0 };
        (column, widest(&|it| (column.text)(it, now).width()).clamp(least, WIDEST_CELL))
    };
    let mut columns = Vec::from_iter(COLUMNS.iter().map(natural).filter(|(_, width)| *width > 0));
    let names = widest(&|session| session.name.width());
    loop {
        let available_width =
            width.saturating_sub(INDENT + columns.iter().map(|(_, it)| it + GAP).sum::<usize>());
        match columns.iter().map(|(column, _)| column.drop_priority).max() {
            Some(last @ 1..) if available_width < names.min(NAME_MIN_WIDTH) => {
                columns.retain(|(column, _)| column.drop_priority != last)
            }
            _ => return (available_width.min(names), columns),
        }
    }
}

fn pad(text: &str, width: usize, at_front: bool) -> String {
    let text = fit(text, width);
    let padding = " ".repeat(width.saturating_sub(text.width()));
    if at_front { padding + &text } else { text + &padding }
}
