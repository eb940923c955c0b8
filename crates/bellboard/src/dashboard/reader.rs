//! The dashboard's reader: the whole of what one session asks or has replied, and the keys that answer.

use std::time::{Duration, Instant};

use bellboard_core::reading::{AgentRequest, Answer, Question, Reading, RequestKind};
use bellboard_core::text::without_controls;
use bellboard_core::{Session, tr};
use ratatui::crossterm::event::KeyCode;

use super::keys::KeyCommand;

/// A key that was meant for what was shown before must not answer what has taken its place.
const INERT_TIME: Duration = Duration::from_millis(600);

pub struct Reader {
    /// As it was when it was last read.
    pub session: Session,
    pub reading: Reading,
    /// The first line on the screen.
    pub scroll: usize,
    /// The request's last line has been on the screen.
    pub has_shown_end: bool,
    /// Those to the questions that have been answered so far.
    pub answers: Vec<Vec<String>>,
    /// The labels that have been picked for a question that takes several.
    pub picked: Vec<String>,
    pub typing: Option<Typing>,
    shown_at: Instant,
}

pub struct Typing {
    pub purpose: Purpose,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Denial,
    Reply,
}

impl Reader {
    pub fn new(session: Session, reading: Reading) -> Reader {
        Reader {
            session,
            reading,
            scroll: 0,
            has_shown_end: false,
            answers: Vec::new(),
            picked: Vec::new(),
            typing: None,
            shown_at: Instant::now(),
        }
    }

    /// What has been answered so far stays for as long as its request does.
    pub fn update(&mut self, session: Session, reading: Reading) {
        if reading.request == self.reading.request {
            self.session = session;
            self.reading = reading;
        } else {
            *self = Reader::new(session, reading);
        }
    }

    pub fn answerable(&self) -> Option<&AgentRequest> {
        self.reading.request.as_ref().filter(|request| request.answerable)
    }

    pub fn open_question(&self) -> Option<&Question> {
        self.answerable()?.questions.get(self.answers.len())
    }

    pub fn paste(&mut self, text: &str) {
        if let Some(typing) = &mut self.typing {
            typing.text.push_str(&without_controls(text));
        }
    }

    pub fn press(&mut self, key: KeyCode, page: usize) -> Option<KeyCommand> {
        if self.typing.is_some() {
            return self.type_key(key);
        }
        match key {
            KeyCode::Esc | KeyCode::Left | KeyCode::Char('q' | 'r') => {
                return Some(KeyCommand::CloseReader);
            }
            KeyCode::Enter => return Some(KeyCommand::Act(bellboard_core::Action::Open)),
            KeyCode::Up | KeyCode::Char('k') => self.scroll = self.scroll.saturating_sub(1),
            KeyCode::Down | KeyCode::Char('j') => self.scroll = self.scroll.saturating_add(1),
            KeyCode::PageUp => self.scroll = self.scroll.saturating_sub(page),
            KeyCode::PageDown | KeyCode::Char(' ') => {
                self.scroll = self.scroll.saturating_add(page)
            }
            KeyCode::Home | KeyCode::Char('g') => self.scroll = 0,
            KeyCode::End | KeyCode::Char('G') => self.scroll = usize::MAX,
            KeyCode::Char(key) if self.shown_at.elapsed() >= INERT_TIME => {
                return self.answer_key(key);
            }
            _ => {}
        }
        None
    }

    fn answer_key(&mut self, key: char) -> Option<KeyCommand> {
        let is_question = self.answerable()?.kind == RequestKind::Question;
        match key {
            'd' => self.typing = Some(Typing { purpose: Purpose::Denial, text: String::new() }),
            't' if is_question => {
                self.typing = Some(Typing { purpose: Purpose::Reply, text: String::new() })
            }
            'a' if is_question && !self.picked.is_empty() => {
                let picked = std::mem::take(&mut self.picked);
                return self.reply(picked);
            }
            'a' if is_question => {}
            'a' if self.has_shown_end => return Some(KeyCommand::Answer(Answer::Allow)),
            'a' => return Some(KeyCommand::Say(tr!("dashboard-reader-more"))),
            _ => return self.choose(key.to_digit(10)?.checked_sub(1)? as usize),
        }
        None
    }

    fn choose(&mut self, index: usize) -> Option<KeyCommand> {
        let question = self.open_question()?;
        let label = question.choices.get(index)?.label.clone();
        if !question.takes_several {
            return self.reply(vec![label]);
        }
        if self.picked.contains(&label) {
            self.picked.retain(|picked| *picked != label);
        } else {
            self.picked.push(label);
        }
        None
    }

    fn reply(&mut self, texts: Vec<String>) -> Option<KeyCommand> {
        self.answers.push(texts);
        if self.open_question().is_some() {
            return None;
        }
        Some(KeyCommand::Answer(Answer::Reply { answers: std::mem::take(&mut self.answers) }))
    }

    fn type_key(&mut self, key: KeyCode) -> Option<KeyCommand> {
        let typing = self.typing.as_mut()?;
        match key {
            KeyCode::Char(typed) => typing.text.push(typed),
            KeyCode::Backspace => _ = typing.text.pop(),
            KeyCode::Esc => self.typing = None,
            KeyCode::Enter if typing.purpose == Purpose::Denial => {
                let message = self.typing.take().map(|typing| typing.text);
                return Some(KeyCommand::Answer(Answer::Deny { message }));
            }
            KeyCode::Enter if !typing.text.trim().is_empty() => {
                let mut texts = std::mem::take(&mut self.picked);
                texts.extend(self.typing.take().map(|typing| typing.text));
                return self.reply(texts);
            }
            _ => {}
        }
        None
    }
}
