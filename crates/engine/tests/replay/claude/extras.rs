//! The same recordings, with the hooks and the status line set up.

use bellboard_core::{Session, State};

use super::player::{PLAIN, Rig, Step, Wake, play_on};
use super::{describe, expected, table};

const SET_UP: Rig = Rig { has_extras: true, ..PLAIN };

fn values<T: PartialEq>(rig: Rig, name: &str, fact: impl Fn(&Session) -> T) -> Vec<T> {
    let mut values = Vec::new();
    play_on(rig, name, Wake::OnEvents, |_, _, _, watcher| {
        values.extend(watcher.sessions.iter().map(&fact))
    });
    values.dedup();
    values
}

#[test]
fn the_states_and_alerts_are_those_without() {
    crate::assert_tables(expected(), |name| table(SET_UP, name));
}

#[test]
fn an_older_version_shows_its_permission_prompts() {
    let waits = |has_extras, name| {
        let mut waits = values(Rig { has_extras, has_status: false, ..PLAIN }, name, |it| {
            describe(std::slice::from_ref(it))
        });
        assert!(!waits.last().unwrap().starts_with("needs_you"), "{name}");
        waits.retain(|state| state.starts_with("needs_you"));
        waits
    };
    assert_eq!(
        waits(true, "permission-approved"),
        ["needs_you/permission (touch made.txt && sleep 3)"]
    );
    for name in ["permission-approved", "permission-rejected", "subagent-permission"] {
        assert!(waits(false, name).is_empty() && !waits(true, name).is_empty(), "{name}");
    }
    assert!(waits(true, "tool-auto-allowed").is_empty());
}

#[test]
fn a_failure_has_its_kind() {
    let kinds = values(SET_UP, "api-error", |it| {
        (it.state == State::Unseen).then(|| it.error_label.clone())
    });
    assert!(kinds.contains(&Some(Some("server error".into()))), "{kinds:?}");
}

#[test]
fn a_percent_is_never_one_that_claude_code_would_not_show() {
    let shown = |name| {
        let percents = values(SET_UP, name, |it| it.details.context?.percent);
        Vec::from_iter(percents.into_iter().flatten())
    };
    // After a compaction it says 0, and the transcript has an estimate.
    assert_eq!(shown("compact"), [6, 38, 1, 7]);
    // Its own figures just after a resume, 2 and 3, are of the full window.
    let resumed = shown("resume");
    assert!(resumed.iter().all(|it| [6, 7].contains(it)), "{resumed:?}");
    let mut exact = values(SET_UP, "context-window", |it| {
        it.details.context.filter(|it| !it.estimated)?.percent
    });
    exact.retain(Option::is_some);
    exact.dedup();
    assert_eq!(exact, [25, 50, 25, 40].map(Some));
}

#[test]
fn model_and_effort_show_as_they_are_chosen() {
    let mut chosen = Vec::new();
    play_on(SET_UP, "model-and-effort", Wake::OnEvents, |step, t, _, watcher| {
        if let (Step::Judged, [session]) = (step, &watcher.sessions[..]) {
            let window = session.details.context.and_then(|it| it.window);
            chosen.push((
                t,
                (session.details.model_label.clone(), session.effort_label.clone(), window),
            ));
        }
    });
    let at = |t| chosen.iter().rfind(|(at, _)| *at <= t).unwrap().1.clone();
    assert_eq!(at(4527), (Some("Opus 5.6".into()), Some("High".into()), Some(1_000_000)));
    assert_eq!(at(17_927), (Some("Haiku 4.5".into()), None, Some(200_000)));
}

#[test]
fn the_spool_holds_nothing_that_was_said() {
    let mut files = 0;
    play_on(SET_UP, "permission-approved", Wake::OnEvents, |_, _, world, _| {
        for folder in crate::watcher::Recorded::spool(world).folders_to_watch() {
            for file in std::fs::read_dir(folder).into_iter().flatten() {
                let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
                assert!(["touch", "please", "Mock"].iter().all(|it| !text.contains(it)), "{text}");
                files += 1;
            }
        }
    });
    assert!(files > 0);
}
