//! The title route: `OSC 0`, with a mark as the title's first character.
//!
//! The agent writes the title too, so this compares the reported name with what it should be,
//! and writes again whenever the two differ.

use jiff::{SignedDuration, Timestamp};

use super::progress::without_icon;
use super::{NamedBy, Tab, TabSession, TerminalBehavior};
use crate::State;
use crate::state::later;
use crate::text::one_line;

/// Long enough for a title to reach the editor and its name to be reported back.
const ROUND_TRIP: SignedDuration = SignedDuration::from_millis(700);
/// If the tab's name is unchanged after this many writes, it does not follow the title.
const WRITES: u8 = 2;
/// Windows 10 drops a sequence of more than 256 characters.
const LONGEST_TITLE: usize = 100;

#[derive(Debug, Default)]
pub(super) struct TitleRoute {
    state: Option<State>,
    correction: Option<Correction>,
    /// The title that we wrote last, until the tab is known to be rid of it.
    written: Option<String>,
    /// A name that does not follow the title, because the user has set it.
    fixed_name: Option<String>,
    /// The behaviour of the agent that was painted for last.
    behavior: TerminalBehavior,
}

#[derive(Debug)]
struct Correction {
    wrong_name: String,
    writes: u8,
    /// When to write the title next. None once the correction has been given up.
    due: Option<Timestamp>,
}

fn glyph(state: State) -> char {
    match state {
        State::NeedsYou => '⊗',
        State::Unseen => '⚠',
        State::Working => '◐',
        State::Idle => '✳',
    }
}

/// The state that a name's first character stands for, and the rest of the name.
fn split(name: &str) -> (Option<State>, &str) {
    let mut chars = name.chars();
    let state = match chars.next() {
        Some('⊗') => State::NeedsYou,
        Some('⚠') => State::Unseen,
        // Older versions of Claude Code spin with braille.
        Some('◐' | '◑' | '\u{2801}'..='\u{28ff}') => State::Working,
        Some('✳') => State::Idle,
        _ => return (None, name),
    };
    (Some(state), chars.as_str().trim_start_matches(['\u{fe0f}', ' ']))
}

pub(super) fn has_glyph(name: &str) -> bool {
    split(name).0.is_some()
}

/// Whether a title is one of ours, rather than what the agent wrote.
pub fn is_marked(title: &str) -> bool {
    title.starts_with(['⊗', '⚠', '◐'])
}

fn title(state: State, text: &str) -> String {
    format!("{} {}", glyph(state), one_line(text, LONGEST_TITLE))
}

fn sequence(title: &str) -> String {
    format!("\x1b]0;{title}\x07")
}

impl TitleRoute {
    pub fn inherited() -> TitleRoute {
        TitleRoute { written: Some(String::new()), ..TitleRoute::default() }
    }

    pub fn paint(&mut self, tab: &Tab, tab_session: Option<TabSession>, now: Timestamp) -> String {
        let name = without_icon(&tab.name);
        let state = tab_session.map(|tab_session| tab_session.state);
        let before = std::mem::replace(&mut self.state, state);
        if let Some(tab_session) = tab_session {
            self.behavior = tab_session.behavior;
        }
        if !self.is_fixed(name) {
            self.fixed_name = None;
        }
        if before != state || self.correction.as_ref().is_some_and(|it| it.wrong_name != name) {
            self.correction = None;
        }
        let Some(wanted) = self.wanted(tab, tab_session) else {
            self.correction = None;
            if tab_session.is_none() {
                self.written = None;
            }
            return String::new();
        };
        let is_renaming =
            tab_session.is_some_and(|it| it.chosen_name.is_some() && shows_state(name, it));
        // The agent shows `working` and `idle` by itself, so it gets the chance to.
        let is_ours_to_show = match state {
            _ if is_renaming => true,
            Some(State::NeedsYou | State::Unseen) => true,
            Some(State::Idle) if before == Some(State::Unseen) => true,
            // The agent's title may be about to change, and ours is made from it.
            Some(_) if self.behavior.untitled.is_none() => is_marked(name),
            _ => tab_session.is_some() && !has_glyph(name),
        };
        let correction = self.correction.get_or_insert_with(|| Correction {
            wrong_name: name.to_owned(),
            writes: 0,
            due: Some(if is_ours_to_show { now } else { later(now, ROUND_TRIP) }),
        });
        if correction.due.is_none_or(|due| now < due) {
            return String::new();
        }
        if correction.writes == WRITES {
            correction.due = None;
            // The editor may only have shown the chosen name in a form of its own.
            if !is_renaming {
                self.fixed_name = Some(name.to_owned());
            }
            return String::new();
        }
        correction.writes += 1;
        correction.due = Some(later(now, ROUND_TRIP));
        let bytes = sequence(&wanted);
        self.written = Some(wanted);
        bytes
    }

    /// The title to write, if the tab's name is wrong.
    fn wanted(&self, tab: &Tab, tab_session: Option<TabSession>) -> Option<String> {
        let name = without_icon(&tab.name);
        let (shown, text) = split(name);
        match tab_session {
            Some(tab_session) if !follows_title(tab, tab_session) => None,
            Some(TabSession { state, chosen_name: Some(chosen), .. }) => {
                // To write over the agent's own spinner would make the tab flicker between two names.
                let is_agents_spinner = state == State::Working
                    && shown == Some(state)
                    && self.written.as_deref() != Some(name);
                let wanted =
                    if state == State::Idle { self.at_rest(chosen) } else { title(state, chosen) };
                if is_agents_spinner || wanted == name { None } else { Some(wanted) }
            }
            Some(tab_session) if shown == Some(tab_session.state) => None,
            Some(TabSession {
                state,
                title: own,
                behavior: TerminalBehavior { untitled: Some(untitled), .. },
                ..
            }) => {
                // A name with no glyph is the shell's or the user's, not the agent's.
                Some(title(state, own.unwrap_or(if shown.is_some() { text } else { untitled })))
            }
            Some(TabSession { state: State::Idle, .. }) if is_marked(name) => {
                Some(self.at_rest(text))
            }
            Some(TabSession { state: State::Idle, .. }) => None,
            Some(TabSession { state, behavior, .. }) => {
                let without_prefix =
                    behavior.waiting.iter().find_map(|lead| text.strip_prefix(lead));
                Some(title(state, without_prefix.unwrap_or(text)))
            }
            None if self.shows_ours(name) => Some(String::new()),
            None => None,
        }
    }

    /// The title that the agent would have with nothing going on.
    fn at_rest(&self, text: &str) -> String {
        match self.behavior.untitled {
            Some(_) => title(State::Idle, text),
            None => one_line(text, LONGEST_TITLE),
        }
    }

    pub fn clear(&mut self, tab: &Tab) -> String {
        let name = without_icon(&tab.name);
        // A title that has not been reported back yet is on the tab all the same.
        let ours = match &self.written {
            Some(written) if self.correction.is_some() => Some(written.as_str()),
            _ if self.shows_ours(name) => Some(name),
            _ => None,
        };
        let bytes = match ours.map(split) {
            Some((Some(_), text)) => sequence(&self.at_rest(text)),
            _ => String::new(),
        };
        *self = TitleRoute::default();
        bytes
    }

    fn shows_ours(&self, name: &str) -> bool {
        self.written.as_deref().is_some_and(|written| match split(name).0 {
            Some(State::NeedsYou | State::Unseen) => true,
            Some(_) => name == written,
            None => false,
        })
    }

    /// Whether the tab's name shows the state, which makes a progress mark superfluous.
    pub fn can_show_state(&self, tab: &Tab, tab_session: TabSession) -> bool {
        let name = without_icon(&tab.name);
        follows_title(tab, tab_session) && !self.is_fixed(name)
    }

    pub fn fixed_name(&self) -> Option<&str> {
        self.fixed_name.as_deref()
    }

    pub fn is_fixed(&self, name: &str) -> bool {
        self.fixed_name.as_deref() == Some(name)
    }

    pub fn forget_correction(&mut self) {
        self.correction = None;
    }

    pub fn failed(&mut self) {
        if let Some(correction) = &mut self.correction {
            correction.writes = 0;
            correction.due = Some(Timestamp::MIN);
        }
    }

    pub fn due(&self) -> Option<Timestamp> {
        self.correction.as_ref()?.due
    }

    pub fn has_marked(&self) -> bool {
        self.written.is_some()
    }
}

/// Whether a tab's name shows the session's state. Some agents have no glyph at rest.
fn shows_state(name: &str, tab_session: TabSession) -> bool {
    match split(name).0 {
        Some(shown) => shown == tab_session.state,
        None => tab_session.state == State::Idle && tab_session.behavior.untitled.is_none(),
    }
}

/// Whether the tab is named after the terminal's title. A glyph alone does not tell: after `fg`,
/// such a tab shows the shell's title, which has none.
fn follows_title(tab: &Tab, tab_session: TabSession) -> bool {
    tab_session.in_front && (tab.named_by == NamedBy::Title || has_glyph(without_icon(&tab.name)))
}
