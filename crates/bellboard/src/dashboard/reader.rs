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
    /// How many lines have been on the screen, from the first and with no gap.
    pub shown_lines: usize,
    /// Those include all of the request.
    pub has_shown_all: bool,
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
            shown_lines: 0,
            has_shown_all: false,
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
            KeyCode::Char(key) => return self.answer_key(key),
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
            // It may be the middle of a sentence, so the time starts again.
            _ if self.shown_at.elapsed() < INERT_TIME => self.shown_at = Instant::now(),
            'a' if is_question && !self.picked.is_empty() => {
                return self.reply(self.picked.clone());
            }
            'a' if is_question => {}
            'a' if self.has_shown_all => return Some(KeyCommand::Answer(Answer::Allow)),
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

    /// What was given for the last question stays as it is, in case the answer is not taken.
    fn reply(&mut self, texts: Vec<String>) -> Option<KeyCommand> {
        let answers = [&self.answers[..], &[texts]].concat();
        if answers.len() == self.answerable()?.questions.len() {
            return Some(KeyCommand::Answer(Answer::Reply { answers }));
        }
        self.answers = answers;
        self.picked.clear();
        self.typing = None;
        self.shown_at = Instant::now();
        None
    }

    fn type_key(&mut self, key: KeyCode) -> Option<KeyCommand> {
        let typing = self.typing.as_mut()?;
        match key {
            KeyCode::Char(typed) => typing.text.push(typed),
            KeyCode::Backspace => _ = typing.text.pop(),
            KeyCode::Esc => self.typing = None,
            KeyCode::Enter if typing.purpose == Purpose::Denial => {
                let message = Some(typing.text.clone());
                return Some(KeyCommand::Answer(Answer::Deny { message }));
            }
            KeyCode::Enter if !typing.text.trim().is_empty() => {
                let texts = [&self.picked[..], std::slice::from_ref(&typing.text)].concat();
                return self.reply(texts);
            }
            _ => {}
        }
        None
    }
}
