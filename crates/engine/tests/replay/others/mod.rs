//! Codex, Copilot CLI and Gemini CLI. A state is led by its pane if that is not the first, or by `-` if it has none.

mod bursts;
mod gemini;
mod player;
mod server;

use std::collections::BTreeMap;

use bellboard_core::{Agent, Session, State};
use player::{Senses, World, play};
use serde_json::Value;

use crate::hearer::Hearer;
use crate::watcher::Watcher;
use crate::word;

const ALL: Senses = Senses { file_events: true, titles: true, spinners: true };

fn expected() -> BTreeMap<&'static str, String> {
    crate::tables(include_str!("expected.txt"))
}

fn is_listened_to(name: &str) -> bool {
    let entries = World::new(name).entries;
    let first = |kind: &str| entries.iter().position(|it| it["kind"] == kind);
    first("daemon").is_some() && first("daemon") < first("append")
}

fn describe(sessions: &[Session], world: &World) -> String {
    let describe = |session: &Session| match world.pane_of(session.pid) {
        Some("a") => crate::state(session),
        pane => format!("{} {}", pane.unwrap_or("-"), crate::state(session)),
    };
    if sessions.is_empty() {
        "gone".into()
    } else {
        let mut sessions = Vec::from_iter(sessions);
        sessions.sort_by_key(|session| world.pane_of(session.pid));
        Vec::from_iter(sessions.into_iter().map(describe)).join(" & ")
    }
}

/// What the person did, if the entry is such a thing. Each start and each prompt is one.
fn action(entry: &Value) -> Option<&str> {
    match (entry["kind"].as_str()?, entry["text"].as_str()) {
        ("key", Some(text)) => Some(
            text.trim_start_matches("clear; ").trim_start_matches('#').split(" --allow").next()?,
        ),
        ("key", None) => entry["key"].as_str().filter(|key| ["Enter", "Escape"].contains(key)),
        ("signal", _) => entry["signal"].as_str(),
        _ => entry["state"].as_str().filter(|state| *state == "terminal-closed"),
    }
}

fn table(name: &str, senses: Senses) -> String {
    let mut rows: Vec<(String, Vec<(String, String)>)> = Vec::new();
    let mut shown = "gone".to_owned();
    let mut shown_at = 0;
    play(name, senses, |entry, t, world, watcher| {
        if let Some(entry) = entry {
            return rows.extend(action(entry).map(|action| (action.into(), Vec::new())));
        }
        let before = std::mem::replace(&mut shown, describe(&watcher.sessions, world));
        let alerts: String =
            watcher.alerts.iter().map(|it| format!(" +{}", word(it.kind))).collect();
        if before == shown && alerts.is_empty() {
            return;
        }
        // The recorder notes what a wait is for up to 100 ms after it begins.
        let is_detail =
            before.contains("needs_you") && shown.contains("needs_you") && t - shown_at < 200;
        let states = &mut rows.last_mut().unwrap().1;
        match states.last_mut().filter(|_| is_detail && alerts.is_empty()) {
            Some((state, _)) => *state = shown.clone(),
            None => states.push((shown.clone(), alerts)),
        }
        shown_at = t;
    });
    let lines = rows.iter().filter(|(_, states)| !states.is_empty()).map(|(action, states)| {
        let states = states.iter().map(|(state, alerts)| format!("{state}{alerts}"));
        format!("{action}: {}", Vec::from_iter(states).join(", "))
    });
    Vec::from_iter(lines).join("\n")
}

#[test]
fn every_recording_has_a_table() {
    let mut names = Vec::new();
    for (agent, folder) in
        [("codex", "codex-0.177.3"), ("copilot", "copilot-1.0.102"), ("gemini", "gemini-0.72.0")]
    {
        let folders = std::fs::read_dir(crate::testdata().join(folder)).unwrap();
        names.extend(folders.map(|it| format!("{agent}/{}", it.unwrap().file_name().display())));
    }
    names.sort();
    assert_eq!(names, Vec::from_iter(expected().into_keys()));
}

/// Where the server was not recorded, this is the fallback on the title.
#[test]
fn the_states_and_alerts_are_those_in_the_tables() {
    crate::assert_tables(expected(), |name| table(name, ALL));
}

#[test]
fn the_server_needs_no_titles() {
    let mut tables = expected();
    tables.retain(|name, _| is_listened_to(name));
    assert_eq!(tables.len(), 4);
    crate::assert_tables(tables, |name| table(name, Senses { titles: false, ..ALL }));
}

#[test]
fn an_approval_ends_with_its_call_even_if_the_title_is_held_back() {
    let mut results = 0;
    for name in expected().into_keys().filter(|it| it.starts_with("codex") && !is_listened_to(it)) {
        let mut answered = None;
        play(name, Senses { spinners: false, ..ALL }, |entry, t, _, watcher| {
            let mut waiting = watcher.sessions.iter().filter(|it| it.state == State::NeedsYou);
            if let Some(entry) = entry.map(Value::to_string) {
                let has_result = |id: &String| entry.contains("call_output") && entry.contains(id);
                answered = waiting.map(|it| it.id.clone()).find(has_result);
            } else if let Some(id) = answered.take() {
                results += 1;
                assert!(waiting.all(|it| it.id != id), "{name} at {t}");
            }
        });
    }
    assert!(results > 0);
}

/// Checks each pane against what the recorder saw there, once that has held for `delay`.
fn check_truths(name: &str, senses: Senses, delay: i64) {
    let mut truths = BTreeMap::<String, (String, i64)>::new();
    play(name, senses, |entry, t, world, watcher| {
        let Some(entry) = entry else { return };
        for (pane, (truth, _)) in truths.iter().filter(|(_, (_, since))| t - since > delay) {
            let here = watcher.sessions.iter().filter(|it| world.pane_of(it.pid) == Some(pane));
            let states = Vec::from_iter(here.map(|session| session.state));
            let fits = match truth.as_str() {
                "needs-approval" | "needs-answer" => states == [State::NeedsYou],
                "failed" => states == [State::Unseen],
                "interrupted" => states == [State::Idle],
                "done" => states == [State::Unseen] || name.ends_with("compact"),
                "killed" | "terminal-closed" => states.is_empty(),
                // These end before the recorder notices.
                _ => true,
            };
            assert!(fits, "{name} at {t}: {states:?} for {truth}");
        }
        let pane = entry["pane"].as_str().unwrap_or("a").to_owned();
        match entry["kind"].as_str().unwrap() {
            "truth" => drop(truths.insert(pane, (entry["state"].as_str().unwrap().into(), t))),
            "key" | "signal" | "pane" => truths.clear(),
            _ => {}
        }
    });
}

#[test]
fn each_pane_has_the_state_that_it_showed() {
    for name in expected().into_keys() {
        // It takes a second of silence to tell that Gemini CLI waits.
        let listening = if name.starts_with("gemini") { 1000 } else { 0 };
        check_truths(name, ALL, 1000 + listening);
        check_truths(name, Senses { file_events: false, ..ALL }, 2900 + listening);
    }
}

#[test]
fn an_engine_that_starts_late_pairs_the_same_or_not_at_all_and_raises_no_alert() {
    for name in expected().into_keys() {
        play(name, ALL, |entry, t, world, watcher| {
            if entry.is_none_or(|entry| entry["kind"] != "key") {
                return;
            }
            let fresh = Watcher::start(world, t);
            assert_eq!(fresh.alerts, [], "{name} at {t}");
            for session in &fresh.sessions {
                let known = watcher.sessions.iter().find(|it| it.id == session.id);
                let is_same = known.is_some_and(|known| known.pid == session.pid);
                assert!(is_same || session.pid.is_none(), "{name} at {t}: {session:?}");
            }
            // Gemini CLI deletes the files of other sessions that have no prompt.
            let has_file =
                |it: &&Session| it.agent != Agent::Gemini || it.details.last_prompt.is_some();
            let with_files = watcher.sessions.iter().filter(has_file).count();
            assert!(fresh.sessions.len() >= with_files, "{name} at {t}");
        });
    }
}

#[test]
fn each_recording_announces_what_a_person_would_want() {
    let announced = |name| {
        let mut hearer = Hearer::default();
        play(name, ALL, |entry, t, _, watcher| {
            if entry.is_none() {
                hearer.hear(name, t, watcher);
            }
        });
        assert!(!hearer.texts.concat().contains("Which colour?"), "{name}");
        (name, hearer.toasts.join(" "))
    };
    let all = BTreeMap::from_iter(expected().into_keys().map(announced));
    assert!(all["codex/errors"].ends_with("ran out of quota after 0s. The limit resets at 11:39."));
    // The time that each question was open is no work.
    for name in ["codex/question", "copilot/question"] {
        assert!(all[name].contains("Which colour?") && all[name].ends_with("after 3s."), "{name}");
    }
}

/// The successive values of one fact about the first session.
fn values<T: PartialEq>(name: &str, fact: impl Fn(&Session) -> T) -> Vec<T> {
    let mut values = Vec::new();
    play(name, ALL, |_, _, _, watcher| values.extend(watcher.sessions.first().map(&fact)));
    values.dedup();
    values
}

#[test]
fn names_follow_prompts_and_titles() {
    let names = |name| values(name, |session| session.name.clone());
    assert_eq!(names("codex/approve"), ["project 09:29", "#approveslow", "Mock title"]);
    assert_eq!(names("copilot/approve"), ["project 09:11", "#approveslow"]);
}

#[test]
fn a_subagent_changes_none_of_its_parents_facts() {
    for (name, label) in [("codex/subagent", "GPT-6.3 Astra"), ("copilot/subagent", "GPT-4.1")] {
        let facts =
            |it: &Session| [&it.details.last_prompt, &it.details.last_reply].map(Clone::clone);
        let [prompt, reply] = ["#spawn", "Finished."].map(|text| Some(text.to_owned()));
        assert_eq!(values(name, facts), [[None, None], [prompt.clone(), None], [prompt, reply]]);
        assert_eq!(
            values(name, |it| it.details.model_label.clone()).pop().unwrap().unwrap(),
            label
        );
    }
    let tokens = values("copilot/subagent", |it| it.details.context.map(|it| it.tokens));
    assert_eq!(tokens, [None, Some(31_000), Some(34_000)]);
}

#[test]
fn a_compaction_gives_an_estimate() {
    for (name, window) in [("codex/compact", 258_400), ("copilot/compact", 64_000)] {
        let contexts = Vec::from_iter(values(name, |it| it.details.context).into_iter().flatten());
        let ends =
            [contexts[0], *contexts.last().unwrap()].map(|it| (it.window, it.tokens_estimated));
        assert_eq!(ends, [(Some(window), false), (Some(window), true)], "{name}");
    }
}

#[test]
fn limits_follow_the_replies_and_outlast_their_session() {
    let mut seen = Vec::new();
    play("codex/errors", ALL, |_, _, _, watcher| seen = watcher.limits.clone());
    let used = Vec::from_iter(seen.iter().map(|it| (it.window.as_str(), it.used_percent)));
    assert_eq!(used, [("five_hour", Some(100.0)), ("seven_day", Some(17.0))]);

    play("codex/plain-then-idle", ALL, |entry, t, world, watcher| {
        if entry.is_some_and(|entry| entry["kind"] == "end") {
            assert_eq!((watcher.sessions.len(), watcher.limits.len()), (0, 2));
            let next_day = Watcher::start(world, t + 86_400_000).limits;
            assert_eq!(
                Vec::from_iter(next_day.iter().map(|it| it.used_percent)),
                [None, Some(17.0)]
            );
        }
    });
}
