//! The progress route: `OSC 9;4`, which the editor draws wherever a tab's label has `${progress}`.

use jiff::{SignedDuration, Timestamp};

use crate::State;
use crate::state::later;

/// Nothing reports whether a mark was drawn, and a terminal that is still being restored drops
/// it. So after an erasure it is written at once, and again after these many milliseconds.
const REPEATS: [i64; 4] = [500, 1500, 4000, 10_000];
/// Nothing reports that an agent has overwritten a mark, so it is written again this often.
const REWRITE_INTERVAL: SignedDuration = SignedDuration::from_millis(200);

#[derive(Debug)]
pub(super) struct ProgressRoute {
    /// The state that the tab shows. None if it could be showing anything.
    shown: Option<State>,
    repeats: Vec<Timestamp>,
    /// When to write again, while an agent overwrites the mark.
    next_rewrite: Option<Timestamp>,
}

impl Default for ProgressRoute {
    fn default() -> ProgressRoute {
        ProgressRoute { shown: Some(State::Idle), repeats: Vec::new(), next_rewrite: None }
    }
}

impl ProgressRoute {
    pub fn unknown() -> ProgressRoute {
        ProgressRoute { shown: None, ..ProgressRoute::default() }
    }

    /// Like `paint`, against an agent that shows its own spinner even while it waits, and takes it
    /// off around the end of its turn. `actual` is its state, which the title may show instead.
    pub fn paint_over_agent(&mut self, state: State, actual: State, now: Timestamp) -> String {
        let next = self
            .next_rewrite
            .filter(|at| (now..=later(now, REWRITE_INTERVAL)).contains(at) && now < *at);
        if actual == State::NeedsYou && next.is_none() {
            self.shown = None;
        } else if state == State::Unseen && self.shown != Some(state) {
            self.erased(now);
        }
        let bytes = self.paint(state, now);
        if actual == State::NeedsYou {
            self.next_rewrite = Some(next.unwrap_or(later(now, REWRITE_INTERVAL)));
        }
        bytes
    }

    pub fn paint(&mut self, state: State, now: Timestamp) -> String {
        self.next_rewrite = None;
        let repeat = self.repeats.first().is_some_and(|at| *at <= now) && state != State::Idle;
        self.repeats.retain(|at| now < *at);
        if self.shown == Some(state) && !repeat {
            return String::new();
        }
        self.shown = Some(state);
        sequence(state)
    }

    pub fn erased(&mut self, now: Timestamp) {
        if self.has_marked() {
            self.shown = None;
        }
        self.repeats = REPEATS.map(|ms| later(now, SignedDuration::from_millis(ms))).into();
    }

    pub fn due(&self) -> Option<Timestamp> {
        match self.next_rewrite {
            Some(at) => Some(at),
            None if self.has_marked() => self.repeats.first().copied(),
            None => None,
        }
    }

    pub fn has_marked(&self) -> bool {
        self.shown != Some(State::Idle)
    }
}

/// The escape sequence that shows a state as a progress report.
pub fn sequence(state: State) -> String {
    let code = match state {
        State::Idle => 0,
        State::NeedsYou => 2,
        State::Working => 3,
        State::Unseen => 4,
    };
    format!("\x1b]9;4;{code};0\x07")
}

/// A tab's name without the icon that `${progress}` at the start of its title puts there.
pub(super) fn without_icon(name: &str) -> &str {
    let icons = ["$(error)", "$(alert)", "$(loading~spin)"];
    match icons.iter().find_map(|icon| name.strip_prefix(icon)) {
        Some(rest) => rest.trim_start_matches([' ', '-']),
        None => name.trim(),
    }
}
