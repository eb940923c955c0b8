//! The dashboard's frame: a summary, the list, the peek, and a line for keys and messages.

use bellboard_core::{Session, tr};
use jiff::Timestamp;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Padding, Paragraph, Wrap};
use unicode_width::UnicodeWidthStr;

use super::list::{self, Group};
use super::model::Model;
use super::{draw_reader, peek};
use crate::view::{clean, fit, wrap};

/// The peek is hidden if the list would have fewer lines than this.
const SHORTEST_LIST: u16 = 6;
const MOST_HOST_LINES: usize = 3;
/// The height of the peek, with the line that is drawn above it.
const PEEK_HEIGHT: u16 = peek::HEIGHT + 1;

pub fn draw(frame: &mut Frame, model: &mut Model, now: Timestamp) {
    if let Some(reader) = &mut model.reader {
        model.page = draw_reader::draw(frame, reader, model.message.as_deref());
        return;
    }
    let area = frame.area();
    let absent = model.absent_hosts.iter().take(MOST_HOST_LINES);
    let absent = absent.map(|line| Line::from(fit(line, area.width.into()).yellow()));
    let footer = Vec::from_iter(absent.chain(footer(model, area.width.into())));
    let has_room = area.height >= 2 + SHORTEST_LIST + PEEK_HEIGHT;
    let peeked = if model.shows_peek && has_room { model.selected() } else { None };
    let peek_height = if peeked.is_some() { PEEK_HEIGHT } else { 0 };
    let [top, middle, bottom, last] = area.layout(&Layout::vertical([
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(peek_height),
        Constraint::Length(footer.len() as u16),
    ]));
    frame.render_widget(summary(model, area.width.into()), top);
    if let Some(session) = peeked {
        let rule = Block::new().borders(Borders::TOP).border_style(Style::new().dim());
        let lines = peek::lines(session, &model.home, now, area.width.into());
        frame.render_widget(Paragraph::new(lines).block(rule), bottom);
    }
    if model.is_typing && model.message.is_none() {
        let typed = tr!("dashboard-filter", filter = &model.filter).width() as u16;
        frame.set_cursor_position((
            typed.min(area.width.saturating_sub(1)),
            last.bottom().saturating_sub(1),
        ));
    }
    frame.render_widget(Paragraph::new(footer), last);
    body(frame, model, middle, now);
}

fn body(frame: &mut Frame, model: &mut Model, area: Rect, now: Timestamp) {
    let shown = model.shown();
    let notice = match &model.sessions {
        Err(why) => Some(clean(why)),
        Ok(all) if all.is_empty() => {
            let empty =
                if model.absent_hosts.is_empty() { "view-empty" } else { "view-empty-known" };
            Some(format!("{} {}", tr!(empty), tr!("status-hint")))
        }
        Ok(_) if shown.is_empty() => Some(tr!("dashboard-no-match")),
        Ok(_) => None,
    };
    if let Some(notice) = notice {
        let padded = Block::new().padding(Padding::uniform(1));
        frame.render_widget(Paragraph::new(notice).wrap(Wrap { trim: true }).block(padded), area);
        return;
    }
    let (lines, selected) = list::lines(&shown, model.selected(), now, area.width.into());
    let height = usize::from(area.height);
    // The line above the selection stays in view, as it may be the heading.
    let scroll = (model.scroll.min(lines.len().saturating_sub(height)))
        .min(selected.start.saturating_sub(1))
        .max(selected.end.saturating_sub(height))
        .min(selected.start);
    let visible = Vec::from_iter(lines.into_iter().skip(scroll).take(height));
    frame.render_widget(Paragraph::new(visible), area);
    model.scroll = scroll;
    model.page = height.saturating_sub(2).max(1);
}

fn summary(model: &Model, width: usize) -> Line<'static> {
    let mut spans = vec![tr!("extension-name").bold()];
    if model.is_demo {
        spans.extend([" ".into(), format!(" {} ", tr!("demo-label")).reversed()]);
    }
    let warning = model.limit_warnings.first().map(|it| format!("  {it}").red().bold());
    // Where both do not fit, the later counts give way.
    let width = width.saturating_sub(warning.as_ref().map_or(0, Span::width)).max(width / 2);
    let all: &[Session] = model.sessions.as_deref().unwrap_or_default();
    for (at, run) in all.chunk_by(|a, b| Group::of(a) == Group::of(b)).enumerate() {
        let group = Group::of(&run[0]);
        let parts = [
            if at == 0 { "  " } else { " · " }.dim(),
            Span::styled(group.summary(run.len()), group.style()),
        ];
        if spans.iter().chain(&parts).map(Span::width).sum::<usize>() > width {
            break;
        }
        spans.extend(parts);
    }
    spans.extend(warning);
    spans.into()
}

fn footer(model: &Model, width: usize) -> Vec<Line<'static>> {
    if let Some(message) = &model.message {
        let lines = wrap(&clean(message), width);
        return lines.lines().take(3).map(|line| fit(line, width).yellow().into()).collect();
    }
    let filter = tr!("dashboard-filter", filter = &model.filter);
    let keys = match (model.is_typing, model.filter.is_empty()) {
        (true, _) => tr!("dashboard-keys-typing"),
        (false, false) => tr!("dashboard-keys-filtered"),
        (false, true) => return vec![fit(&tr!("dashboard-keys"), width).dim().into()],
    };
    vec![Line::from(vec![filter.into(), "   ".into(), keys.dim()])]
}
