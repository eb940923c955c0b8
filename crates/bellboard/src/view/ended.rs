//! The table of sessions that can be resumed.

use anstyle::Style;
use bellboard_core::catalog::{age, label};
use bellboard_core::tr;
use bellboard_protocol::resume::Ended;
use jiff::Timestamp;

use super::or_dash;
use super::table::{Column, Row, render};

const NAME_COLUMN: usize = 1;

pub fn table(sessions: &[Ended], now: Timestamp, width: usize) -> String {
    if sessions.is_empty() {
        return tr!("resume-none");
    }
    let columns = [
        ("column-id", 0, false),
        ("column-name", 0, false),
        ("column-ago", 2, true),
        ("column-project", 3, false),
        ("column-ending", 1, false),
    ];
    let rows = sessions.iter().map(|session| {
        let end_reason = label("ended", session.end_reason);
        let cells = [
            session.id.chars().take(8).collect(),
            session.name.clone(),
            age(now.duration_since(session.at)),
            or_dash(session.project.as_ref()),
            if session.was_mid_turn {
                tr!("ended-mid-turn", reason = end_reason)
            } else {
                end_reason
            },
        ];
        Row { cells: cells.map(|text| (text, Style::new())).into(), note: None }
    });
    render(&columns.map(Column::new), NAME_COLUMN, rows.collect(), width)
        + "\n"
        + &tr!("resume-hint")
}
