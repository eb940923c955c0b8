//! Lays the reader out over the whole screen. No line is cut: a long one goes on in the next.

use bellboard_core::tr;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::reader::{Purpose, Reader, Typing};
use crate::view::reading::{ReadingLine, Role, reply_lines, request_lines, title};
use crate::view::{clean, fit};

/// Returns how many lines a page key moves by.
pub fn draw(frame: &mut Frame, reader: &mut Reader, message: Option<&str>) -> usize {
    let width = usize::from(frame.area().width);
    let footer = footer(reader, message, width);
    let [top, middle, bottom] = frame.area().layout(&Layout::vertical([
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(footer.len() as u16),
    ]));
    let mut requests = reader.reading.requests().map(request_lines);
    let mut lines = wrapped(requests.next().unwrap_or_default(), width);
    let request_end = lines.len();
    for part in requests.chain([reply_lines(&reader.reading)]) {
        lines.push(Line::default());
        lines.extend(wrapped(part, width));
    }
    let height = usize::from(middle.height);
    reader.scroll = reader.scroll.min(lines.len().saturating_sub(height));
    if reader.scroll <= reader.shown_lines {
        reader.shown_lines = reader.shown_lines.max(reader.scroll + height);
    }
    reader.has_shown_all |= reader.shown_lines >= request_end;
    let visible = Vec::from_iter(lines.into_iter().skip(reader.scroll).take(height));
    frame.render_widget(Line::from(fit(&title(&reader.session), width).bold()), top);
    frame.render_widget(Paragraph::new(visible), middle);
    frame.render_widget(Paragraph::new(footer), bottom);
    height.saturating_sub(1).max(1)
}

fn wrapped(lines: Vec<ReadingLine>, width: usize) -> Vec<Line<'static>> {
    let styled = lines.iter().flat_map(|ReadingLine { role, text }| {
        pieces(text, width).into_iter().map(|piece| Line::styled(piece, style(*role)))
    });
    styled.collect()
}

fn pieces(text: &str, width: usize) -> Vec<String> {
    let mut pieces = Vec::new();
    let mut piece = String::new();
    let mut used = 0;
    for cluster in text.replace('\t', "    ").graphemes(true) {
        if used + cluster.width() > width {
            pieces.push(std::mem::take(&mut piece));
            used = 0;
        }
        piece.push_str(cluster);
        used += cluster.width();
    }
    pieces.push(piece);
    pieces
}

fn style(role: Role) -> Style {
    match role {
        Role::Heading => Style::new().bold(),
        Role::Text => Style::new(),
        Role::Added => Style::new().green(),
        Role::Removed => Style::new().red(),
        Role::Faint => Style::new().dim(),
        Role::Note => Style::new().yellow(),
    }
}

fn footer(reader: &Reader, message: Option<&str>, width: usize) -> Vec<Line<'static>> {
    let answer = |text: &str| {
        let count = reader.answerable().map_or(0, |request| request.questions.len());
        tr!(
            "dashboard-reader-answer",
            number = reader.answers.len() + 1,
            count = count,
            text = text
        )
    };
    let (entry, keys) = match (&reader.typing, reader.open_question()) {
        (Some(Typing { purpose: Purpose::Denial, text }), _) => {
            (Some(tr!("dashboard-reader-message", text = text)), "dashboard-reader-keys-typing")
        }
        (Some(Typing { text, .. }), _) => (Some(answer(text)), "dashboard-reader-keys-typing"),
        (None, Some(question)) if question.takes_several => {
            (Some(answer(&reader.picked.join(", "))), "dashboard-reader-keys-several")
        }
        (None, Some(_)) => (Some(answer("")), "dashboard-reader-keys-question"),
        (None, None) if reader.answerable().is_some() => (None, "dashboard-reader-keys"),
        (None, None) => (None, "dashboard-reader-keys-plain"),
    };
    let mut lines = Vec::new();
    let question =
        reader.open_question().map(|question| fit(&clean(&question.listed()), 3 * width));
    for text in message.into_iter().chain(question.as_deref()).chain(entry.as_deref()) {
        lines.extend(
            pieces(&clean(text), width).into_iter().map(|piece| Line::from(piece.yellow())),
        );
    }
    lines.push(fit(&tr!(keys), width).dim().into());
    lines
}
