//! The details of the selected session.

use std::path::Path;

use bellboard_core::catalog::{age, grouped, label, length};
use bellboard_core::{Context, Session, tr};
use jiff::Timestamp;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::list::{Group, level_style};
use crate::view::sessions::{self, context_percent, estimate, location_text, percent};
use crate::view::{clean, dotted, fit, or_dash};

pub const HEIGHT: u16 = 6;
const SHORTEST_BAR: usize = 5;
const LONGEST_BAR: usize = 16;

pub fn lines(session: &Session, home: &Path, now: Timestamp, width: usize) -> Vec<Line<'static>> {
    let details = &session.details;
    let state = label("state", session.state);
    let lasted = age(now.duration_since(session.since));
    let state_line = dotted([
        Some(tr!("state-with-age", state = state, age = lasted)),
        session.muted_by.map(|muted_by| label("muter", muted_by)),
        Some(label("agent", session.agent)),
        details.model_label.clone().or(details.model.clone()),
        session.effort_label.clone(),
    ]);
    let statistics = dotted([
        Some(or_dash(details.started_at.map(|start| length(now.duration_since(start))))),
        details.lines_added.map(|_| tr!("peek-lines", lines = sessions::lines(details))),
        details.cache_expires_at.map(|at| match at.duration_since(now) {
            left if left.is_positive() => tr!("peek-cache-expires", length = length(left)),
            _ => tr!("peek-cache-expired"),
        }),
    ]);
    let place = dotted([
        sessions::folder(session, home),
        location_text(session),
        session.pid.map(|pid| tr!("peek-pid", pid = pid)),
    ]);

    let names =
        ["field-last-prompt", "field-context", "field-length", "field-place"].map(|id| tr!(id));
    let indent = names.iter().map(|name| name.width() + 2).max().unwrap_or(0);
    let value_width = width.saturating_sub(indent);
    let plain = |text: &str| vec![Span::from(fit(&clean(text), value_width))];
    let values = [
        plain(&or_dash(details.last_prompt.as_ref())),
        details
            .context
            .map_or_else(|| plain(&tr!("unknown")), |it| context(session, it, value_width)),
        plain(&statistics),
        plain(&place),
    ];
    let fields = names.into_iter().zip(values).map(|(name, value)| {
        let padding = " ".repeat(indent - name.width());
        Line::from([vec![(name + &padding).dim()], value].concat())
    });
    let top = [
        fit(&session.name, width).bold().into(),
        Line::styled(fit(&state_line, width), Group::of(session).style()),
    ];
    top.into_iter().chain(fields).collect()
}

fn context(session: &Session, context: Context, width: usize) -> Vec<Span<'static>> {
    let text = dotted([
        Some(context_percent(&session.details)),
        Some(tr!(
            "peek-tokens",
            tokens = estimate(grouped(context.tokens), context.tokens_estimated)
        )),
        context.cached_percent.map(|cached| tr!("peek-cached", cached = percent(cached))),
    ]);
    let has_room = width > SHORTEST_BAR + text.width();
    let percent = match context.percent {
        Some(percent) if has_room => percent,
        _ => return vec![fit(&text, width).into()],
    };
    let cells = LONGEST_BAR.min(width - text.width() - 1);
    let full = (usize::from(percent) * cells).div_ceil(100).min(cells);
    let bar = Span::styled("█".repeat(full), level_style(session));
    vec![bar, "░".repeat(cells - full).dim(), " ".into(), text.into()]
}
