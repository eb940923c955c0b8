//! What each key does.

use bellboard_core::Action;
use bellboard_core::reading::Answer;
use bellboard_core::text::one_line;
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::model::Model;

const LONGEST_FILTER: usize = 80;

/// What a key asks for beyond a change of the model.
pub enum KeyCommand {
    Act(Action),
    Read,
    Answer(Answer),
    CloseReader,
    Say(String),
    Redraw,
    /// The ended session with this id.
    Resume(String),
    Suspend,
    Quit,
}

pub fn take(model: &mut Model, input: &Event) -> Option<KeyCommand> {
    match input {
        Event::Key(key) if !key.is_release() => {
            model.message = None;
            press(model, key)
        }
        Event::Paste(text) if model.reader.is_some() => {
            model.reader.as_mut()?.paste(text);
            None
        }
        Event::Paste(text) if model.is_typing => {
            model.edit_filter(|it| *it = one_line(&format!("{it}{text}"), LONGEST_FILTER));
            None
        }
        _ => None,
    }
}

fn delete_last(filter: &mut String) {
    filter.pop();
}

fn press(model: &mut Model, key: &KeyEvent) -> Option<KeyCommand> {
    use KeyCode::*;
    // Windows reports AltGr as Control and Alt together.
    let is_control =
        key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
    let page = model.page.cast_signed();
    match key.code {
        Char('c') if is_control => return Some(KeyCommand::Quit),
        Char('z') if is_control => return Some(KeyCommand::Suspend),
        Char('l') if is_control => return Some(KeyCommand::Redraw),
        Char('u') if is_control => model.edit_filter(String::clear),
        Char('h') if is_control && model.is_typing => model.edit_filter(delete_last),
        Char(_) if is_control => {}
        code if model.reader.is_some() => return model.reader.as_mut()?.press(code, model.page),
        Esc => {
            model.is_typing = false;
            model.edit_filter(String::clear);
        }
        Enter if model.is_typing => model.is_typing = false,
        Backspace if model.is_typing => model.edit_filter(delete_last),
        Char(typed) if model.is_typing => model.edit_filter(|it| {
            if it.chars().count() < LONGEST_FILTER {
                it.push(typed);
            }
        }),
        Up | Char('k') => model.step(-1),
        Down | Char('j') => model.step(1),
        PageUp => model.step(-page),
        PageDown => model.step(page),
        Home | Char('g') => model.select(0),
        End | Char('G') => model.select(usize::MAX),
        Char('/') => model.is_typing = true,
        Char(' ') => model.shows_peek = !model.shows_peek,
        Right | Char('r') => return Some(KeyCommand::Read),
        Char('q') => return Some(KeyCommand::Quit),
        Enter if let Some(ended) = model.selected().filter(|it| it.ended_at.is_some()) => {
            return Some(KeyCommand::Resume(ended.id.clone()));
        }
        Enter => return Some(KeyCommand::Act(Action::Open)),
        Char('s') => return Some(KeyCommand::Act(Action::MarkSeen)),
        Char('m') if model.selected()?.muted => return Some(KeyCommand::Act(Action::Unmute)),
        Char('m') => return Some(KeyCommand::Act(Action::Mute)),
        _ => {}
    }
    None
}
