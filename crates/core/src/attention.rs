//! Which terminal or chat the user is in, and whether input to a terminal is theirs.
//!
//! An editor does not say where its keyboard focus is, and nobody but the agent sees what its terminal
//! sends. That is keys, but also answers to queries, and a report whenever the focus comes or goes.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use crate::state::later;

/// A user who has pressed no key in a terminal for this long may have closed its panel.
const LONGEST_SILENCE: SignedDuration = SignedDuration::from_secs(45);
/// A window reports what has caused an input, and a key's echo, within this long of the input.
const REPORT_LAG: SignedDuration = SignedDuration::from_millis(600);
/// A terminal answers a query within this long.
const LONGEST_ANSWER: Duration = Duration::from_millis(500);
/// Only a terminal's answer comes sooner after output than this. A key follows the echo of the one before.
const QUICKEST_KEY: Duration = Duration::from_millis(50);
const LONGEST_GESTURE: SignedDuration = SignedDuration::from_secs(2);
/// Each use of the command palette gives up to three reports of the focus, and the answers to the
/// queries that an agent makes on getting it.
const TYPING_IN_EDITOR: u32 = 8;
/// A screen that locks itself reports it once.
const TYPING_ELSEWHERE: u32 = 2;

/// What a window has reported of its user.
#[derive(Debug, Clone, Default)]
pub struct WindowFocus {
    /// The shell of its active terminal.
    pub terminal: Option<u32>,
    pub terminal_chosen_at: Timestamp,
    /// The label of the active tab, if that is an agent's chat.
    pub chat: Option<String>,
    /// When the user last typed or clicked in an editor, or went to another tab.
    pub edited_at: Timestamp,
    /// When the window last got or lost the focus.
    pub switched_at: Timestamp,
    /// When text last appeared in the active terminal, after a pause.
    pub echoed_at: Timestamp,
}

impl WindowFocus {
    /// Until when the user counts as being in the active terminal, if they do nothing more.
    pub fn in_terminal_until(&self, last_input: Option<Timestamp>) -> Option<Timestamp> {
        let used_at = last_input.unwrap_or_default().max(self.terminal_chosen_at);
        if self.was_left_after(used_at) { None } else { Some(later(used_at, LONGEST_SILENCE)) }
    }

    /// Whether the text that last appeared may be the end of a turn, which the window reports late.
    pub fn may_have_echoed_finish(&self, unseen_since: Timestamp) -> bool {
        self.echoed_at <= later(unseen_since, REPORT_LAG)
    }

    /// The last input may be the report that the terminal has lost the focus to the editor.
    fn was_left_after(&self, input: Timestamp) -> bool {
        input <= later(self.edited_at, REPORT_LAG)
    }
}

/// An input that no query explains, and those that follow it closely.
#[derive(Debug, Clone, Copy)]
pub struct Gesture {
    began_at: Timestamp,
    latest_at: Timestamp,
    inputs: u32,
    /// The latest time at which the input before it can have come.
    previous_input: Timestamp,
}

impl Gesture {
    /// The gesture under way after an input that has come `after_output` after the agent last wrote.
    pub fn after_input(
        before: Option<Gesture>,
        at: Timestamp,
        previous_input: Timestamp,
        after_output: Duration,
    ) -> Option<Gesture> {
        match before {
            _ if after_output < QUICKEST_KEY => before,
            Some(gesture) if !gesture.is_over(at) => {
                Some(Gesture { latest_at: at, inputs: gesture.inputs + 1, ..gesture })
            }
            _ if after_output < LONGEST_ANSWER => before,
            _ => Some(Gesture { began_at: at, latest_at: at, inputs: 1, previous_input }),
        }
    }

    /// No further input belongs to it.
    pub fn is_over(&self, now: Timestamp) -> bool {
        now.duration_since(self.began_at).abs() > LONGEST_GESTURE
    }

    /// When its window will have reported all that belongs to its inputs.
    pub fn reported_at(&self) -> Timestamp {
        later(self.latest_at, REPORT_LAG)
    }

    pub fn is_look_outside_editor(&self) -> bool {
        self.inputs >= TYPING_ELSEWHERE
    }

    /// For the active terminal of the window that has the focus. What a resize or a finish
    /// redraws is no echo.
    pub fn is_look_in(&self, window: &WindowFocus, was_redrawn: bool, now: Timestamp) -> bool {
        if self.inputs >= TYPING_IN_EDITOR {
            return true;
        }
        if now < later(self.began_at, REPORT_LAG) {
            return false;
        }
        let disturbed_at = window.switched_at.max(window.terminal_chosen_at).max(window.edited_at);
        let calm_from = later(disturbed_at, REPORT_LAG);
        let has_echo = self.began_at.max(calm_from) <= window.echoed_at
            && window.echoed_at <= self.reported_at()
            && !was_redrawn;
        let has_entered = calm_from < self.began_at
            && window.was_left_after(self.previous_input)
            && window.terminal_chosen_at < window.edited_at;
        has_echo || has_entered
    }
}

/// Which of a window's chats a tab shows, by their titles. The editor has only the tab's label, which
/// is cut short. None if that does not decide it.
pub fn chat_of_tab(label: &str, titles: &[Vec<&str>]) -> Option<usize> {
    let start = label.trim_end_matches(['…', '.', ' ']);
    let fits =
        |at: &usize| titles[*at].iter().any(|title| !start.is_empty() && title.starts_with(start));
    let mut fitting = (0..titles.len()).filter(fits);
    match (fitting.next(), fitting.next()) {
        (Some(only), None) => Some(only),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(seconds: f64) -> Timestamp {
        Timestamp::from_millisecond((seconds * 1000.0) as i64 + 1_000_000).unwrap()
    }

    #[test]
    fn a_reply_that_is_drawn_as_the_focus_goes_is_no_echo() {
        let window = WindowFocus { echoed_at: at(60.13), ..WindowFocus::default() };
        assert!(window.may_have_echoed_finish(at(60.0)));
        assert!(!window.may_have_echoed_finish(at(59.0)));
    }

    #[test]
    fn a_key_or_a_click_is_a_look_and_a_report_of_the_focus_is_none() {
        let window = WindowFocus { terminal_chosen_at: at(0.0), ..WindowFocus::default() };
        let echoed = WindowFocus { echoed_at: at(60.1), ..window.clone() };
        let edited = |seconds| WindowFocus { edited_at: at(seconds), ..window.clone() };
        for (case, window, inputs, was_redrawn, is_look) in [
            ("a key", echoed.clone(), 1, false, true),
            ("typing, with no shell integration", window.clone(), 8, false, true),
            ("a click, coming from a file", edited(30.0), 1, false, true),
            (
                "a click, then a key",
                WindowFocus { echoed_at: at(60.9), ..window.clone() },
                2,
                false,
                true,
            ),
            ("the command palette, twice", window.clone(), 7, false, false),
            ("the same, long after editing", edited(5.0), 1, false, false),
            ("a click that opens the side bar", echoed.clone(), 1, true, false),
            ("a click into a file", edited(60.1), 1, false, false),
            (
                "coming back to the window",
                WindowFocus { switched_at: at(59.9), ..echoed },
                1,
                false,
                false,
            ),
        ] {
            let latest_at = at(if inputs > 1 { 60.8 } else { 60.0 });
            let gesture =
                Gesture { began_at: at(60.0), latest_at, inputs, previous_input: at(10.0) };
            assert_eq!(gesture.is_look_in(&window, was_redrawn, at(61.0)), is_look, "{case}");
        }
    }

    #[test]
    fn a_terminals_answer_begins_no_gesture_and_adds_to_none() {
        let count = |milliseconds_after_output: &[u64]| {
            let take = |gesture, ms: &u64| {
                Gesture::after_input(gesture, at(60.0), at(10.0), Duration::from_millis(*ms))
            };
            milliseconds_after_output.iter().fold(None, take).map(|gesture| gesture.inputs)
        };
        assert_eq!(count(&[10, 200]), None);
        assert_eq!(count(&[900, 10]), Some(1));
        assert_eq!(count(&[900, 200]), Some(2));
    }

    #[test]
    fn the_user_is_in_a_terminal_until_they_edit_or_fall_silent() {
        let mut window = WindowFocus { terminal_chosen_at: at(0.0), ..WindowFocus::default() };
        assert_eq!(window.in_terminal_until(None), Some(at(45.0)));
        assert_eq!(window.in_terminal_until(Some(at(10.0))), Some(at(55.0)));
        window.edited_at = at(9.9);
        assert_eq!(window.in_terminal_until(Some(at(10.0))), None);
        assert_eq!(window.in_terminal_until(Some(at(20.0))), Some(at(65.0)));
    }

    #[test]
    fn a_tab_shows_the_one_chat_that_its_label_fits() {
        let titles = [vec!["Fix the login page"], vec!["Fix the cart", "Why is it empty"]];
        assert_eq!(chat_of_tab("Fix the login…", &titles), Some(0));
        assert_eq!(chat_of_tab("Why is it empty", &titles), Some(1));
        assert_eq!(chat_of_tab("Fix the…", &titles), None);
        assert_eq!(chat_of_tab("Claude Code", &titles), None);
        assert_eq!(chat_of_tab("Claude Code", &titles[..1]), None);
    }
}
