//! The usage report: each account's limits, with a chart of the chosen one.

use anstyle::Style;
use bellboard_core::catalog::{label, percent};
use bellboard_core::quota::{AccountReport, LimitReport, Report};
use bellboard_core::tr;
use jiff::Timestamp;
use unicode_width::UnicodeWidthStr;

use super::{clean, fit, wrap};

const MOST_SHARES: usize = 5;
const ROWS: usize = 4;
const WIDEST_CHART: usize = 56;
const NARROWEST_CHART: usize = 24;
/// The width of the indent and the axis, to the left of the chart.
const MARGIN: usize = 10;

pub fn of(report: &Report, width: usize) -> String {
    if report.accounts.is_empty() {
        return [tr!("usage-none"), tr!("usage-none-hint-cli")]
            .map(|text| wrap(&text, width))
            .join("\n");
    }
    Vec::from_iter(report.accounts.iter().map(|it| account(it, report, width))).join("\n\n")
}

fn account(account: &AccountReport, report: &Report, width: usize) -> String {
    let bold = Style::new().bold();
    let dim = Style::new().dimmed();
    let mut lines = vec![format!(
        "{bold}{} · {}{bold:#}",
        label("agent", account.agent),
        clean(&account.label)
    )];
    for limit in &account.limits {
        lines.push(String::new());
        lines.push(wrap_indented(&format!("  {}: ", clean(&limit.label)), &limit.says, width));
        if limit.verdict != limit.says {
            lines.push(format!("{bold}{}{bold:#}", wrap_indented("    ", &limit.verdict, width)));
        }
        if limit.window == report.chosen {
            lines.extend(chart(limit, report.at, width.saturating_sub(MARGIN).min(WIDEST_CHART)));
        }
        let projections = limit.last_hour.iter().chain(&limit.forecasts);
        let projections = Vec::from_iter(projections.filter(|it| it.forecast.outlook.has_rate()));
        let names = Vec::from_iter(projections.iter().map(|it| label("pace", it.forecast.pace)));
        let column = names.iter().map(|name| name.width()).max().unwrap_or(0);
        for (name, projection) in names.iter().zip(projections) {
            lines.push(wrap_indented(
                &format!("    {name}{}  ", " ".repeat(column - name.width())),
                &projection.says,
                width,
            ));
        }
        if let Some(advice) = &limit.advice {
            lines.push(format!("{dim}{}{dim:#}", wrap_indented("    ", advice, width)));
        }
    }
    if !account.last_hour.is_empty() {
        lines.extend([String::new(), format!("  {}", tr!("usage-shares"))]);
        lines.extend(shares(account).iter().map(|line| fit(line, width)));
    }
    lines.join("\n")
}

fn shares(account: &AccountReport) -> Vec<String> {
    let named = account.last_hour.iter().take(MOST_SHARES);
    let mut lines = Vec::from_iter(
        named.map(|it| format!("    {:>4}  {}", percent(it.share_percent), it.name)),
    );
    if let others @ 1.. = account.last_hour.len() - lines.len() {
        lines.push(format!("{:10}{}", "", tr!("usage-others", count = others)));
    }
    lines
}

/// Wraps `text` after `lead`, and indents its later lines by the width of `lead`.
fn wrap_indented(lead: &str, text: &str, width: usize) -> String {
    let wrapped = wrap(&clean(text), width.saturating_sub(lead.width()).max(12));
    lead.to_owned() + &wrapped.replace('\n', &format!("\n{}", " ".repeat(lead.width())))
}

/// The period from left to right: bars for what was read, and dots for the average's projection.
fn chart(limit: &LimitReport, now: Timestamp, columns: usize) -> Vec<String> {
    let (Some(chart), Some(used)) = (&limit.chart, limit.used_percent) else {
        return Vec::new();
    };
    if columns < NARROWEST_CHART {
        return Vec::new();
    }
    let start = chart.from;
    let end = chart.to;
    let step = end.duration_since(start) / columns as i32;
    let rate = limit.forecasts.last().and_then(|it| it.forecast.points_per_hour);
    let cell = |row: usize, column: usize| {
        let from = start + step * column as i32;
        let to = start + step * (column as i32 + 1);
        let eighths =
            |percent: f64| (percent.min(100.0) * (ROWS * 8) as f64 / 100.0).ceil() as usize;
        if from <= now {
            let read = chart.readings.iter().rfind(|reading| reading.at <= to);
            let height =
                read.map_or(0, |it| eighths(it.used_percent)).saturating_sub(row * 8).min(8);
            return " ▁▂▃▄▅▆▇█".chars().nth(height).unwrap_or(' ');
        }
        let projected =
            rate.map(|rate| used + rate * to.duration_since(now).as_secs_f64() / 3600.0);
        if projected.is_some_and(|it| eighths(it).saturating_sub(1) / 8 == row) {
            '·'
        } else {
            ' '
        }
    };
    let row = |row: usize| {
        let axis =
            if row % 2 == 1 { percent(((row + 1) * 100 / ROWS) as f64) } else { String::new() };
        format!(
            "    {axis:>4} │{}",
            String::from_iter((0..columns).map(|column| cell(row, column))).trim_end()
        )
    };
    let from = &chart.from_label;
    let to = &chart.to_label;
    let gap = " ".repeat(columns.saturating_sub(from.width() + to.width()).max(1));
    let foot =
        [format!("{:9}└{}", "", "─".repeat(columns)), format!("{:MARGIN$}{from}{gap}{to}", "")];
    (0..ROWS).rev().map(row).chain(foot).collect()
}
