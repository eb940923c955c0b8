//! A conversation that a search has found.

use anstyle::Style;
use bellboard_core::catalog::label;
use bellboard_core::search::Hit;
use jiff::tz::TimeZone;

use super::{clean, dotted, fit};

pub fn of(hit: &Hit, zone: &TimeZone, width: usize) -> String {
    let bold = Style::new().bold();
    let dim = Style::new().dimmed();
    let date = zone.to_datetime(hit.at).strftime("%Y-%m-%d %H:%M").to_string();
    let about = dotted([
        Some(date),
        hit.project.clone(),
        hit.branch.clone(),
        Some(label("agent", hit.agent)),
    ]);
    let name = fit(&hit.name, width);
    let snippet = fit(&hit.snippet, width.saturating_sub(2));
    format!("{bold}{name}{bold:#}\n  {snippet}\n  {dim}{about} · {}{dim:#}", clean(&hit.id))
}
