//! One session, a field on each line.

use anstyle::Style;
use bellboard_core::catalog::{grouped, label};
use bellboard_core::{Details, Session, tr};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use unicode_width::UnicodeWidthStr;

use super::sessions::{context_percent, estimate, lines, model, percent, why};
use super::{clean, fit, or_dash};

pub fn of(session: &Session, zone: &TimeZone, width: usize) -> String {
    let details = &session.details;
    let local = |at: Timestamp| {
        at.to_zoned_datetime(zone.clone()).strftime("%Y-%m-%d %H:%M:%S").to_string()
    };
    let mut fields = vec![
        (tr!("field-name"), session.name.clone()),
        (tr!("field-id"), session.id.clone()),
        (tr!("field-agent"), label("agent", session.agent)),
        (tr!("field-folder"), or_dash(details.cwd.as_ref())),
        (tr!("field-started"), or_dash(details.started_at.map(local))),
        (tr!("field-last-activity"), or_dash(details.last_activity_at.map(local))),
        (tr!("field-model"), model(details)),
        (tr!("field-effort"), or_dash(session.effort_label.as_ref())),
        (tr!("field-context"), or_dash(context(details))),
        (tr!("field-lines"), lines(details)),
        (tr!("field-last-prompt"), or_dash(details.last_prompt.as_ref())),
        (tr!("field-last-reply"), or_dash(details.last_reply.as_ref())),
    ];
    if let Some(why) = why(session) {
        fields.push((tr!("field-last-turn"), why));
    }
    let indent = fields.iter().map(|(name, _)| name.width() + 2).max().unwrap_or(0);
    let dim = Style::new().dimmed();
    let line = |(name, value): &(String, String)| {
        let padding = " ".repeat(indent - name.width());
        format!("{dim}{name}{dim:#}{padding}{}", fit(&clean(value), width.saturating_sub(indent)))
    };
    fields.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn context(details: &Details) -> Option<String> {
    let context = details.context?;
    Some(tr!(
        "inspect-context",
        tokens = estimate(grouped(context.tokens), context.tokens_estimated),
        percent = context_percent(details),
        cached = or_dash(context.cached_percent.map(percent)),
        window = or_dash(context.window.map(grouped)),
    ))
}
