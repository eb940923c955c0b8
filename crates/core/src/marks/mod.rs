//! What to write to a terminal so that its tab shows a state.
//!
//! There are two routes. Where the editor names the tab after the agent's title, that title is
//! long and would hide anything after it, so the mark replaces its first character ([`title`]).
//! Elsewhere the mark is a progress report, which the editor draws as an icon ([`progress`]).

mod program_name;
mod progress;
mod title;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::State;
use progress::ProgressRoute;
pub use progress::sequence;
use title::TitleRoute;
pub use title::is_marked;

/// A terminal's tab, as its window last reported it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Tab {
    pub name: String,
    pub named_by: NamedBy,
    /// The title that the running command has set last, where shell integration lets it be read.
    #[serde(default)]
    pub title: Option<String>,
    /// The tab is, or may be, in the editor area, which shows an icon as the text `$(error)`.
    pub in_editor: bool,
}

impl Tab {
    /// The terminal's title, if the window knows it.
    pub fn known_title(&self) -> Option<&str> {
        match &self.title {
            Some(title) => Some(title),
            None if self.named_by == NamedBy::Title => Some(progress::without_icon(&self.name)),
            None => None,
        }
    }

    /// Whether its name starts with the mark of a wait, on either route.
    pub fn names_a_wait(&self) -> bool {
        self.name.starts_with("$(error)") || self.name.starts_with('⊗')
    }

    /// The tab's name, if the user chose it, which the editor does not report. `programs` are the
    /// names of the processes that the editor could have named it after, and `fixed_name` is from
    /// [`Painter::fixed_name`].
    pub fn given_name(&self, programs: &[String], fixed_name: Option<&str>) -> Option<&str> {
        let name = progress::without_icon(&self.name);
        if name.is_empty() || title::has_glyph(name) {
            return None;
        }
        let is_given = match self.named_by {
            NamedBy::Process => !program_name::is_program_name(name, programs),
            NamedBy::Title => fixed_name == Some(name),
            NamedBy::Other => false,
        };
        if is_given { Some(name) } else { None }
    }
}

/// As much of a name as leaves room for a mark. The editor draws that behind a name that was given,
/// in a list that is 120 pixels wide.
pub fn name_before_mark(name: &str) -> String {
    const COLUMNS: usize = 6;
    if name.width() <= COLUMNS {
        return name.into();
    }
    let mut start = String::new();
    for letter in name.graphemes(true) {
        if start.width() + letter.width() >= COLUMNS {
            break;
        }
        start.push_str(letter);
    }
    format!("{}…", start.trim_end())
}

/// Where the editor takes a tab's name from, unless the user has renamed it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NamedBy {
    Process,
    Title,
    #[default]
    Other,
}

/// The most urgent session behind a tab.
#[derive(Debug, Clone, Copy)]
pub struct TabSession<'a> {
    pub state: State,
    /// What the agent calls the session. It is newer than the tab's name, which is polled.
    pub title: Option<&'a str>,
    /// A name that was chosen in Bellboard, and that the agent does not go by.
    pub chosen_name: Option<&'a str>,
    pub behavior: TerminalBehavior,
    /// The agent has the terminal, as opposed to being suspended behind the shell.
    pub in_front: bool,
}

/// What an agent writes to its terminal by itself.
#[derive(Debug, Clone, Copy, Default)]
pub struct TerminalBehavior {
    /// For an agent whose titles are always a glyph and a name: the name that it uses before a
    /// session has one.
    pub untitled: Option<&'static str>,
    /// The prefixes of the agent's title while it waits for the user. A mark replaces them.
    pub waiting: &'static [&'static str],
    /// The agent reports progress throughout a turn, which overwrites a progress mark.
    pub reports_progress: bool,
}

/// Remembers what one terminal has been sent.
#[derive(Debug, Default)]
pub struct Painter {
    progress: ProgressRoute,
    title: TitleRoute,
}

impl Painter {
    /// A painter for a terminal that an earlier engine left a mark on.
    pub fn inherited() -> Painter {
        Painter { progress: ProgressRoute::unknown(), title: TitleRoute::inherited() }
    }

    /// The bytes that bring the tab up to date; none if it is.
    pub fn paint(&mut self, tab: &Tab, tab_session: Option<TabSession>, now: Timestamp) -> String {
        let title = self.title.paint(tab, tab_session, now);
        let state = match tab_session {
            Some(tab_session) if !tab.in_editor && !self.title.can_show_state(tab, tab_session) => {
                tab_session.state
            }
            _ => State::Idle,
        };
        if let Some(tab_session) = tab_session
            && tab_session.behavior.reports_progress
            && tab_session.in_front
        {
            return self.progress.paint_over_agent(state, tab_session.state, now) + &title;
        }
        self.progress.paint(state, now) + &title
    }

    /// The bytes that take every mark off the tab at once.
    pub fn clear(&mut self, tab: &Tab, now: Timestamp) -> String {
        self.progress.paint(State::Idle, now) + &self.title.clear(tab)
    }

    /// Notes that the editor has erased its progress marks, as a reload and the end of a command
    /// do. Titles that were written during a reload have not been reported back.
    pub fn erased(&mut self, now: Timestamp) {
        self.progress.erased(now);
        self.title.forget_correction();
    }

    /// Notes that the last bytes did not arrive, or that only some did.
    pub fn failed(&mut self) {
        self.progress = ProgressRoute::unknown();
        self.title.failed();
    }

    /// When `paint` should be called again even if nothing changes.
    pub fn due(&self) -> Option<Timestamp> {
        [self.progress.due(), self.title.due()].into_iter().flatten().min()
    }

    /// Whether a mark would go in the tab's name, while the agent has the terminal.
    pub fn is_on_title_route(&self, tab: &Tab) -> bool {
        let tab_session = TabSession {
            state: State::Idle,
            title: None,
            chosen_name: None,
            behavior: TerminalBehavior::default(),
            in_front: true,
        };
        self.title.can_show_state(tab, tab_session)
    }

    /// Whether the tab may show something of ours.
    pub fn has_marked(&self) -> bool {
        self.progress.has_marked() || self.title.has_marked()
    }

    /// A name of the tab that does not follow the title, because the user has set it.
    pub fn fixed_name(&self) -> Option<&str> {
        self.title.fixed_name()
    }
}
