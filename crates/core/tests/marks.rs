//! The mark rules: what a window reports and what state is wanted in, the bytes to write out.

use bellboard_core::State::{self, *};
use bellboard_core::marks::{NamedBy, Painter, Tab, TabSession, TerminalBehavior};
use jiff::Timestamp;

struct Rig {
    painter: Painter,
    tab: Tab,
    title: Option<&'static str>,
    chosen_name: Option<&'static str>,
    behavior: TerminalBehavior,
    in_front: bool,
}

fn at(ms: i64) -> Timestamp {
    Timestamp::from_millisecond(ms).unwrap()
}

fn readable(bytes: String) -> String {
    bytes
        .replace("\x1b]9;4;", "progress ")
        .replace("\x1b]0;", "title ")
        .replace(";0\x07", "\x07")
        .replace('\x07', ".")
}

impl Rig {
    fn new(named_by: NamedBy) -> Rig {
        Rig {
            painter: Painter::default(),
            tab: Tab { named_by, ..Tab::default() },
            title: None,
            chosen_name: None,
            behavior: TerminalBehavior { untitled: Some("Agent"), ..TerminalBehavior::default() },
            in_front: true,
        }
    }

    /// Each row: the time, the tab's name, the state, and what must be written.
    #[track_caller]
    fn check(&mut self, rows: &[(i64, &str, Option<State>, &str)]) {
        for &(ms, name, state, expected) in rows {
            self.tab.name = name.into();
            let tab_session = state.map(|state| TabSession {
                state,
                title: self.title,
                chosen_name: self.chosen_name,
                behavior: self.behavior,
                in_front: self.in_front,
            });
            assert_eq!(
                readable(self.painter.paint(&self.tab, tab_session, at(ms))),
                expected,
                "at {ms}"
            );
        }
    }
}

#[test]
fn a_tab_named_after_the_process_gets_progress_marks() {
    Rig::new(NamedBy::Process).check(&[
        (0, "bash", None, ""),
        (1, "claude", Some(Idle), ""),
        (2, "claude", Some(Working), "progress 3."),
        (3, "claude", Some(Working), ""),
        (4, "claude", Some(NeedsYou), "progress 2."),
        (5, "claude", Some(Unseen), "progress 4."),
        (6, "bash", None, "progress 0."),
    ]);
}

#[test]
fn an_erased_mark_is_written_again_a_few_times() {
    let mut rig = Rig::new(NamedBy::Process);
    rig.check(&[(0, "claude", Some(Unseen), "progress 4.")]);
    rig.painter.erased(at(100));
    rig.check(&[(100, "claude", Some(Unseen), "progress 4."), (599, "claude", Some(Unseen), "")]);
    assert_eq!(rig.painter.due(), Some(at(600)));
    rig.check(&[
        (600, "claude", Some(Unseen), "progress 4."),
        (60_000, "claude", Some(Unseen), "progress 4."),
    ]);
    assert_eq!(rig.painter.due(), None);
}

#[test]
fn a_tab_in_the_editor_area_gets_no_icon() {
    let mut rig = Rig::new(NamedBy::Process);
    rig.check(&[(0, "claude", Some(NeedsYou), "progress 2.")]);
    rig.tab.in_editor = true;
    rig.check(&[
        (1, "claude", Some(NeedsYou), "progress 0."),
        (2, "✳ Fix", Some(NeedsYou), "title ⊗ Fix."),
    ]);
}

#[test]
fn a_tab_named_after_the_title_has_its_first_character_swapped() {
    Rig::new(NamedBy::Title).check(&[
        (0, "✳ Fix", Some(Idle), ""),
        (100, "✳ Fix", Some(Working), ""),
        (300, "◐ Fix", Some(Working), ""),
        (2000, "◑ Fix", Some(NeedsYou), "title ⊗ Fix."),
        // The agent's own title came after ours.
        (2200, "✳ Fix", Some(NeedsYou), "title ⊗ Fix."),
        (2400, "⊗ Fix", Some(NeedsYou), ""),
        (5000, "⊗ Fix", Some(Working), ""),
        (6000, "✳ Fix", Some(Unseen), "title ⚠ Fix."),
        // It did again, and between two polls.
        (6700, "✳ Fix", Some(Unseen), "title ⚠ Fix."),
        (6900, "⚠ Fix", Some(Unseen), ""),
        (9000, "⚠ Fix", Some(Idle), "title ✳ Fix."),
    ]);
}

#[test]
fn a_background_command_gets_the_spinner_that_the_agent_does_not_show() {
    Rig::new(NamedBy::Title)
        .check(&[(0, "✳ Fix", Some(Working), ""), (700, "✳ Fix", Some(Working), "title ◐ Fix.")]);
}

#[test]
fn after_fg_the_shells_title_is_replaced() {
    let mut rig = Rig { title: Some("Fix \x07\x1b]0;it"), ..Rig::new(NamedBy::Process) };
    rig.in_front = false;
    rig.check(&[(0, "bash", Some(NeedsYou), "progress 2.")]);
    rig.in_front = true;
    rig.tab.named_by = NamedBy::Title;
    rig.check(&[(9, "dev@host: ~", Some(NeedsYou), "progress 0.title ⊗ Fix ]0;it.")]);
}

#[test]
fn a_renamed_tab_falls_back_on_progress_and_names_its_session() {
    let mut rig = Rig::new(NamedBy::Title);
    rig.check(&[
        (0, "api", Some(Unseen), "title ⚠ Agent."),
        (700, "api", Some(Unseen), "title ⚠ Agent."),
    ]);
    assert_eq!(rig.tab.given_name(&[], rig.painter.fixed_name()), None);
    rig.check(&[(1400, "api", Some(Unseen), "progress 4."), (9000, "api", Some(Unseen), "")]);
    assert_eq!(rig.tab.given_name(&[], rig.painter.fixed_name()), Some("api"));
}

#[test]
fn a_title_that_was_given_up_while_the_window_was_away_is_written_again() {
    let mut rig = Rig::new(NamedBy::Title);
    let write = |ms| (ms, "✳ Fix", Some(NeedsYou), "title ⊗ Fix.");
    rig.check(&[write(0), write(700), (1400, "✳ Fix", Some(NeedsYou), "progress 2.")]);
    rig.painter.erased(at(9000));
    rig.check(&[
        (9000, "✳ Fix", Some(NeedsYou), "progress 2.title ⊗ Fix."),
        (9300, "⊗ Fix", Some(NeedsYou), "progress 0."),
    ]);
}

#[test]
fn clearing_takes_off_a_title_that_no_window_was_there_to_report() {
    let mut rig = Rig::new(NamedBy::Title);
    let write = |ms| (ms, "✳ Fix", Some(NeedsYou), "title ⊗ Fix.");
    rig.check(&[write(0), write(700), (1400, "✳ Fix", Some(NeedsYou), "progress 2.")]);
    assert_eq!(readable(rig.painter.clear(&rig.tab, at(60_000))), "progress 0.title ✳ Fix.");
}

#[test]
fn a_programs_name_is_no_given_name() {
    let programs = ["claude", "2.1.358", "codex-aarch64-apple-darwin", "nu"].map(String::from);
    for (name, given) in [
        ("claude", None),
        ("-bash", None),
        ("$(alert) claude", None),
        ("", None),
        ("-nu", None),
        ("$(error) claude.exe", None),
        ("2.1.358", None),
        ("$(loading~spin) codex-aarch64-ap", None),
        ("PowerShell", None),
        ("api", Some("api")),
        ("codex-a", Some("codex-a")),
        ("2.1", Some("2.1")),
    ] {
        let tab = Tab { name: name.into(), named_by: NamedBy::Process, ..Tab::default() };
        assert_eq!(tab.given_name(&programs, None), given);
    }
}

#[test]
fn only_our_own_titles_are_taken_off() {
    Rig::new(NamedBy::Title).check(&[(0, "⚠ Deploy", None, ""), (5000, "⚠ Deploy", None, "")]);
    Rig::new(NamedBy::Title).check(&[
        (0, "✳ Fix", Some(Unseen), "title ⚠ Fix."),
        (300, "⚠ Fix", None, ""),
        (1000, "⚠ Fix", None, "title ."),
    ]);
}

#[test]
fn clearing_gives_the_agent_its_title_back_even_before_ours_is_reported() {
    for reported in ["✳ Fix", "⊗ Fix"] {
        let mut rig = Rig::new(NamedBy::Title);
        rig.check(&[
            (0, "✳ Fix", Some(NeedsYou), "title ⊗ Fix."),
            (9, reported, Some(NeedsYou), ""),
        ]);
        assert_eq!(readable(rig.painter.clear(&rig.tab, at(10))), "title ✳ Fix.");
        assert!(!rig.painter.has_marked());
    }
}

#[test]
fn an_agent_that_reports_progress_has_its_spinner_overwritten_while_it_waits() {
    let mut rig = Rig::new(NamedBy::Process);
    rig.behavior = TerminalBehavior { reports_progress: true, ..TerminalBehavior::default() };
    rig.check(&[
        (0, "copilot", Some(Working), "progress 3."),
        (900, "copilot", Some(Working), ""),
        (1000, "copilot", Some(NeedsYou), "progress 2."),
        (1100, "copilot", Some(NeedsYou), ""),
        (1200, "copilot", Some(NeedsYou), "progress 2."),
    ]);
    assert_eq!(rig.painter.due(), Some(at(1400)));
    // It takes its own off at some time around the end of the turn.
    rig.check(&[
        (2000, "copilot", Some(Unseen), "progress 4."),
        (2500, "copilot", Some(Unseen), "progress 4."),
        (2600, "copilot", Some(Idle), "progress 0."),
    ]);
    assert_eq!(rig.painter.due(), None);
}

#[test]
fn an_agent_with_no_glyph_of_its_own_gets_its_title_back() {
    let mut rig = Rig::new(NamedBy::Title);
    rig.behavior = TerminalBehavior { waiting: &["[ ! ] "], ..TerminalBehavior::default() };
    rig.check(&[
        (0, "Fix | app", Some(Idle), ""),
        (1, "Fix | app", Some(Working), ""),
        (2, "⠋ Fix | app", Some(Working), ""),
        (3, "[ ! ] Fix | app", Some(NeedsYou), "title ⊗ Fix | app."),
        (4, "⊗ Fix | app", Some(NeedsYou), ""),
        (5, "⊗ Fix | app", Some(Working), "title ◐ Fix | app."),
        (6, "Fix | app", Some(Unseen), "title ⚠ Fix | app."),
        (7, "⚠ Fix | app", Some(Idle), "title Fix | app."),
        (8, "Fix | app", Some(Idle), ""),
    ]);
}

#[test]
fn a_chosen_name_is_written_in_every_state_but_not_over_the_agents_spinner() {
    let mut rig = Rig::new(NamedBy::Title);
    rig.title = Some("Own");
    rig.chosen_name = Some("Chosen");
    rig.check(&[
        (0, "✳ Own", Some(Idle), "title ✳ Chosen."),
        (1, "✳ Chosen", Some(Idle), ""),
        (2, "◐ Own", Some(Working), ""),
        (3, "✳ Own", Some(NeedsYou), "title ⊗ Chosen."),
        (4, "⊗ Chosen", Some(NeedsYou), ""),
        (5, "✳ Own", Some(Unseen), "title ⚠ Chosen."),
        (6, "⚠ Chosen", Some(Idle), "title ✳ Chosen."),
    ]);
}

#[test]
fn a_chosen_name_is_written_for_an_agent_whose_titles_have_no_glyph() {
    let mut rig = Rig::new(NamedBy::Title);
    rig.behavior = TerminalBehavior::default();
    rig.check(&[(0, "Own | app", Some(NeedsYou), "title ⊗ Own | app.")]);
    rig.chosen_name = Some("Chosen");
    rig.check(&[
        (1, "⊗ Own | app", Some(NeedsYou), "title ⊗ Chosen."),
        (2, "⊗ Chosen", Some(Idle), "title Chosen."),
        (3, "Chosen", Some(Idle), ""),
        (4, "Own | app", Some(Idle), "title Chosen."),
        (1000, "Own | app", Some(Idle), "title Chosen."),
        (2000, "Own | app", Some(Idle), ""),
    ]);
    assert_eq!(rig.tab.given_name(&[], rig.painter.fixed_name()), None);
}
