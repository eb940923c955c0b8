//! The table of tokens and their cost.

use anstyle::Style;
use bellboard_core::catalog::{grouped, label};
use bellboard_core::tokens::{Grouping, TokenReport, Totals};
use bellboard_core::tr;

use super::table::{Column, Row, render};
use super::{clean, or_dash, wrap};

/// Enough of a session's id to name it to another command.
const ID_START: usize = 13;

pub fn of(report: &TokenReport, width: usize) -> String {
    if report.rows.is_empty() {
        return tr!("tokens-none");
    }
    let has_sessions = report.by == Grouping::Session;
    let column = |heading: String, drop_priority, right_aligned| Column {
        heading: heading.to_uppercase(),
        drop_priority,
        right_aligned,
    };
    let mut columns = vec![column(label("tokens-by", report.by), 0, false)];
    if has_sessions {
        columns.extend([("column-project", 5, false), ("column-id", 6, false)].map(Column::new));
    }
    let figures = [
        ("tokens-input", 2),
        ("tokens-output", 1),
        ("tokens-cache-read", 3),
        ("tokens-cache-write", 4),
        ("tokens-cost", 0),
    ];
    columns.extend(figures.map(|(message, priority)| column(tr!(message), priority, true)));

    let row = |texts: [String; 3], totals: &Totals, style: Style| {
        let texts = texts.into_iter().take(if has_sessions { 3 } else { 1 });
        let cells = texts.chain(cells_of(totals)).map(|text| (clean(&text), style));
        Row { cells: cells.collect(), note: None }
    };
    let mut rows = Vec::from_iter(report.rows.iter().map(|it| {
        // Two projects can have one name.
        let name =
            if report.by == Grouping::Project && !it.key.is_empty() { &it.key } else { &it.name };
        let id = it.key.chars().take(ID_START).collect();
        row([name.clone(), or_dash(it.project.as_ref()), id], &it.totals, Style::new())
    }));
    let heading = [tr!("tokens-total"), String::new(), String::new()];
    rows.push(row(heading, &report.total, Style::new().bold()));

    let mut lines =
        vec![render(&columns, 0, rows, width), String::new(), wrap(&report.cost_note, width)];
    if !report.unpriced_models.is_empty() {
        let models = report.unpriced_models.join(&tr!("list-separator"));
        lines.push(wrap(&tr!("tokens-unpriced", models = models), width));
    }
    lines.join("\n")
}

fn cells_of(totals: &Totals) -> [String; 5] {
    [
        grouped(totals.input_tokens),
        grouped(totals.output_tokens),
        grouped(totals.cache_read_tokens),
        grouped(totals.cache_write_tokens),
        or_dash(totals.cost_text()),
    ]
}
