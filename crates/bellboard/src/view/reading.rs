//! The whole of what a session asks or has replied, for `show` and the dashboard.

use anstyle::{AnsiColor, Style};
use bellboard_core::catalog::label;
use bellboard_core::reading::{AgentRequest, Reading, RequestKind, reveal};
use bellboard_core::{Session, tr};

use super::{clean, dotted};

/// What a line is for, which decides how it is drawn.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Role {
    Heading,
    Text,
    Added,
    Removed,
    Faint,
    Note,
}

pub struct ReadingLine {
    pub role: Role,
    pub text: String,
}

pub fn of(session: &Session, reading: &Reading) -> String {
    let mut lines = Vec::new();
    push(&mut lines, Role::Faint, &title(session));
    for request in reading.requests() {
        lines.extend(request_lines(request));
        if request.answerable {
            let message = if request.kind == RequestKind::Question {
                "show-reply-with"
            } else {
                "show-answer-with"
            };
            push(
                &mut lines,
                Role::Faint,
                &tr!(message, session = &session.id, request = &request.id),
            );
        }
        push(&mut lines, Role::Text, "");
    }
    lines.extend(reply_lines(reading));
    let styled = lines.iter().map(|ReadingLine { role, text }| {
        let style = style(*role);
        format!("{style}{text}{style:#}")
    });
    Vec::from_iter(styled).join("\n")
}

/// A unified diff, in colour.
pub fn diff(text: &str) -> String {
    let styled = text.lines().map(|line| {
        let style = style(role_in_diff(line));
        format!("{style}{line}{style:#}")
    });
    Vec::from_iter(styled).join("\n")
}

fn role_in_diff(line: &str) -> Role {
    match line.chars().next() {
        Some('+') => Role::Added,
        Some('-') => Role::Removed,
        _ => Role::Text,
    }
}

pub fn title(session: &Session) -> String {
    clean(&dotted([
        Some(session.name.clone()),
        session.project_and_host(),
        Some(label("agent", session.agent)),
        Some(label("state", session.state)),
    ]))
}

pub fn request_lines(request: &AgentRequest) -> Vec<ReadingLine> {
    let mut lines = Vec::new();
    push(&mut lines, Role::Heading, &request.heading);
    for line in request.text.lines() {
        let role = if request.kind == RequestKind::Edit { role_in_diff(line) } else { Role::Text };
        // The bar tells the agent's lines from Bellboard's own.
        push(&mut lines, role, &format!("│ {line}"));
    }
    for detail in &request.details {
        let value = detail.value.replace('\n', "\n│ ");
        push(&mut lines, Role::Faint, &tr!("labelled", label = clean(&detail.name), value = value));
    }
    if let Some(note) = &request.note {
        push(&mut lines, Role::Note, note);
    }
    lines
}

pub fn reply_lines(reading: &Reading) -> Vec<ReadingLine> {
    let mut lines = Vec::new();
    match (&reading.reply, &reading.reply_note) {
        (Some(reply), _) if reading.request.is_some() => {
            push(&mut lines, Role::Faint, &tr!("reader-said-before"));
            push(&mut lines, Role::Text, &format!("│ {}", reply.replace('\n', "\n│ ")));
        }
        (Some(reply), _) => push(&mut lines, Role::Text, reply),
        (None, Some(note)) => push(&mut lines, Role::Note, note),
        (None, None) if reading.request.is_none() => {
            push(&mut lines, Role::Faint, &tr!("reader-nothing"))
        }
        (None, None) => {}
    }
    lines
}

/// What another machine has sent is not trusted to be free of controls.
fn push(lines: &mut Vec<ReadingLine>, role: Role, text: &str) {
    lines.extend(
        reveal::in_prose(text).split('\n').map(|line| ReadingLine { role, text: line.into() }),
    );
}

fn style(role: Role) -> Style {
    match role {
        Role::Heading => Style::new().bold(),
        Role::Text => Style::new(),
        Role::Added => AnsiColor::Green.on_default(),
        Role::Removed => AnsiColor::Red.on_default(),
        Role::Faint => Style::new().dimmed(),
        Role::Note => AnsiColor::Yellow.on_default(),
    }
}
