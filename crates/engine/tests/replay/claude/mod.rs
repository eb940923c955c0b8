//! Claude Code, replayed without its hook events.

mod extras;
mod player;

use std::collections::BTreeMap;

use bellboard_core::{Session, State};
use player::{PLAIN, Rig, Step, Wake, play, play_on};
use serde_json::Value;

use crate::hearer::Hearer;
use crate::watcher::Watcher;
use crate::word;

fn expected() -> BTreeMap<&'static str, String> {
    crate::tables(include_str!("expected.txt"))
}

fn describe(sessions: &[Session]) -> String {
    let [session] = sessions else {
        assert!(sessions.is_empty(), "each recording has one session at a time");
        return "gone".into();
    };
    crate::state(session)
}

/// What the person did, if the entry is such a thing.
fn action(entry: &Value) -> Option<String> {
    match (entry["src"].as_str()?, entry["meaning"].as_str(), entry["args"][0].as_str()) {
        ("key", Some("submit"), _) | ("process", _, Some("agents")) => None,
        ("key", Some("type"), _) => Some(entry["keys"].to_string()),
        ("key", meaning, _) => meaning.map(String::from),
        ("process", _, first) if entry["args"].is_array() => {
            Some(format!("claude {}", first.unwrap_or("")).trim().into())
        }
        ("note", ..) => entry["text"].as_str()?.strip_prefix("sending ").map(String::from),
        _ => None,
    }
}

fn table(rig: Rig, name: &str) -> String {
    let mut rows: Vec<(String, Vec<(String, String)>)> = Vec::new();
    let mut shown = "gone".to_owned();
    let mut shown_at = 0;
    play_on(rig, name, Wake::OnEvents, |step, t, _, watcher| match step {
        Step::Before(entry) => rows.extend(action(entry).map(|action| (action, Vec::new()))),
        Step::Judged if describe(&watcher.sessions) == shown && watcher.alerts.is_empty() => {}
        Step::Judged => {
            let before = std::mem::replace(&mut shown, describe(&watcher.sessions));
            let alerts: String =
                watcher.alerts.iter().map(|it| format!(" +{}", word(it.kind))).collect();
            let states = &mut rows.last_mut().unwrap().1;
            // What it waits for reaches the transcript a moment after the wait begins.
            let is_detail = [&before, &shown].iter().all(|it| it.starts_with("needs_you"))
                && t - shown_at < 200;
            match states.last_mut().filter(|_| is_detail && alerts.is_empty()) {
                Some((state, _)) => *state = shown.clone(),
                None => states.push((shown.clone(), alerts)),
            }
            shown_at = t;
        }
    });
    let lines = rows.iter().filter(|(_, states)| !states.is_empty()).map(|(action, states)| {
        let states: Vec<_> =
            states.iter().map(|(state, alerts)| format!("{state}{alerts}")).collect();
        format!("{action}: {}", states.join(", "))
    });
    Vec::from_iter(lines).join("\n")
}

#[test]
fn every_recording_has_a_table() {
    let folders = std::fs::read_dir(player::recordings()).unwrap();
    let mut names: Vec<_> =
        folders.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    assert_eq!(names, Vec::from_iter(expected().into_keys()));
}

#[test]
fn file_events_alone_give_the_states_and_alerts_in_the_tables() {
    crate::assert_tables(expected(), |name| table(PLAIN, name));
}

#[test]
fn the_registrys_forms_of_macos_and_windows_give_the_same_tables() {
    for system in ["darwin", "win32"] {
        crate::assert_tables(expected(), |name| table(Rig { system, ..PLAIN }, name));
    }
}

/// The time of each reading, with what it showed.
fn history(name: &str, wake: Wake) -> Vec<(i64, String)> {
    let mut history = vec![(0, "gone".to_owned())];
    play(name, wake, |_, t, _, watcher| history.push((t, describe(&watcher.sessions))));
    history.dedup_by_key(|(_, shown)| shown.clone());
    history
}

#[test]
fn the_sweep_alone_reaches_every_state_that_lasts() {
    for name in expected().into_keys() {
        let swept = history(name, Wake::Every(500));
        for [(from, state), (until, _)] in history(name, Wake::OnEvents).array_windows() {
            let (_, reached) = swept.iter().rfind(|(t, _)| *t <= from + 800).unwrap();
            assert!(
                until - from < 1100 || reached == state,
                "{name}: {reached} for {state} at {from}"
            );
        }
    }
}

#[test]
fn an_engine_started_at_any_quiet_moment_agrees_and_raises_no_alert() {
    for name in expected().into_keys() {
        let mut last_change = 0;
        play(name, Wake::OnEvents, |step, t, world, watcher| match step {
            Step::Judged => last_change = t,
            Step::Before(_) if t - last_change > 300 => {
                let fresh = Watcher::start(world, t);
                assert_eq!(describe(&fresh.sessions), describe(&watcher.sessions), "{name} at {t}");
                assert_eq!(fresh.alerts, [], "{name} at {t}");
            }
            Step::Before(_) => {}
        });
    }
}

#[test]
fn needs_you_holds_exactly_while_a_prompt_is_open() {
    for name in expected().into_keys() {
        let mut is_open = false;
        play(name, Wake::OnEvents, |step, t, _, watcher| match step {
            Step::Before(entry) if entry["src"] == "registry" => {
                let record = &entry["record"];
                is_open = record["status"] == "waiting"
                    && record["waitingFor"] != "dialog open"
                    && record["entrypoint"] == "cli";
            }
            Step::Before(_) => {}
            Step::Judged => {
                assert_eq!(
                    watcher.sessions.iter().any(|it| it.state == State::NeedsYou),
                    is_open,
                    "{name} at {t}"
                );
            }
        });
    }
}

#[test]
fn each_recording_announces_what_a_person_would_want() {
    let announced = |name| {
        let mut hearer = Hearer::default();
        play(name, Wake::OnEvents, |step, t, _, watcher| {
            if matches!(step, Step::Judged) {
                hearer.hear(name, t, watcher);
            }
        });
        (name, hearer.texts.join(" "))
    };
    let all = BTreeMap::from_iter(expected().into_keys().map(announced));
    for (name, text) in [
        // The agent exits before anybody has looked.
        ("other-peoples-hooks", "“Mock session title” finished after 4s."),
        ("plan-rejected", "“Mock session title” has a plan to approve."),
        ("queued-message", "“Mock session title” finished after 5s."),
        ("idle-minute", "“Mock session title” finished after 0s, with a question for you."),
        (
            "rate-limits",
            "“Mock session title” ran out of quota after 0s. The limit resets at 11:19.",
        ),
    ] {
        assert_eq!(all[name], text);
    }
}

/// The successive values of one fact about the session.
fn values<T: PartialEq>(name: &str, fact: impl Fn(&Session) -> T) -> Vec<T> {
    let mut values = Vec::new();
    play(name, Wake::OnEvents, |_, _, _, watcher| {
        values.extend(watcher.sessions.iter().map(&fact))
    });
    values.dedup();
    values
}

#[test]
fn names_follow_prompts_titles_renames_and_clears() {
    let names = |name| values(name, |session| session.name.clone());
    assert_eq!(names("rename"), ["project 09:21", "Mock session title", "My ünï 名前"]);
    let titled_after = |prompt| ["project 09:21", prompt, "Mock session title"];
    assert_eq!(
        names("clear"),
        ["please do the first task", "please do another task"].map(titled_after).concat()
    );
    assert_eq!(names("background-session"), ["fix-pr-7"]);
    assert_eq!(names("hook-session-title").last().unwrap(), "Named by a hook");
}

#[test]
fn model_and_effort_follow_the_replies() {
    let labels = values("model-and-effort", |it| {
        [&it.details.model_label, &it.effort_label]
            .map(|label| label.as_deref().unwrap_or("-"))
            .join(" ")
    });
    assert_eq!(
        labels,
        ["- -", "Opus 5.6 Medium", "Opus 5.6 High", "Sonnet 5.6 High", "Haiku 4.5 -"]
    );
}

#[test]
fn prompts_are_those_that_the_person_typed() {
    let prompts = |name| values(name, |it| it.details.last_prompt.clone().unwrap_or_default());
    let first = "please do the first task";
    assert_eq!(
        prompts("queued-message"),
        ["", first, "this is queued one", "now run a tool", "this is queued two"]
    );
    assert_eq!(prompts("subagent-tools"), ["", first]);
    assert_eq!(prompts("compact"), ["", first, "please do another task"]);
    assert_eq!(prompts("other-inputs"), ["", first, "this needs a yes", "!sleep 2"]);
}

/// The expected totals are those of the `cost-state` record that Claude Code wrote at exit.
#[test]
fn lines_add_up_to_claude_codes_own_totals() {
    let total = |name| {
        values(name, |it| it.details.lines_added.zip(it.details.lines_removed)).pop().unwrap()
    };
    assert_eq!(total("edit-and-write"), Some((6, 4)));
    assert_eq!(total("subagent-tools"), Some((2, 0)));
}

#[test]
fn a_compaction_voids_the_count_until_the_next_reply() {
    let contexts = values("auto-compact", |it| {
        it.details.context.map(|it| (it.percent.unwrap(), it.tokens_estimated))
    });
    assert!(
        contexts.windows(3).any(|it| it == [Some((98, false)), Some((1, true)), Some((7, false))]),
        "{contexts:?}"
    );
}
