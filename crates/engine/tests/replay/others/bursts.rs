//! The guess from a command's output, tried on what Codex and Copilot CLI wrote. The recordings count
//! writes to files too, so this is harder than on a live terminal.

use bellboard_core::Settings;
use bellboard_core::bursts::{Bursts, Guess, Input, Sample};

use super::player::{World, time};
use crate::watcher::Recorded;

/// Each state that the recorder saw, with a `!` for each finish that was guessed during it.
fn rings(name: &str, phase: i64) -> String {
    let world = World::new(name);
    let is_agent = |it: &&serde_json::Value| it["kind"] == "process" && it["argv"][0] != "node";
    let agent = world.entries.iter().find(is_agent).unwrap();
    let mut bursts = Bursts::new(world.clock(time(agent)));
    let mut entries = world.entries.iter().skip_while(|it| time(it) < time(agent)).peekable();
    let mut text = String::new();
    let mut before = 0;
    let mut total = 0;
    let mut wrote = false;
    for t in (time(agent) + phase..time(world.entries.last().unwrap()) + 4000).step_by(500) {
        // A text was typed half a second before its Enter.
        let is_typing = |it: &serde_json::Value| {
            it["text"].is_string() && it["kind"] == "key" && (t..t + 500).contains(&(time(it) - 1))
        };
        let mut touched = world.entries.iter().any(is_typing);
        while let Some(entry) = entries.next_if(|entry| time(entry) <= t) {
            touched |= entry["kind"] == "key";
            total = entry["total"][agent["pid"].to_string()].as_u64().unwrap_or(total);
            text.extend(entry["state"].as_str().map(|state| format!(" {state}")));
        }
        if text.ends_with("exited") {
            break;
        }
        let guess = bursts.guess;
        let bytes = total - std::mem::replace(&mut before, total);
        let key = if matches!(guess, Guess::Working(_)) && wrote {
            Input::AfterOutput
        } else {
            Input::Unprovoked
        };
        let input = Some(if touched { key } else { Input::None });
        wrote = bytes > 0;
        bursts.take(Sample { bytes, input }, &Settings::default(), world.clock(t));
        if matches!(bursts.guess, Guess::Finished(_)) && bursts.guess != guess {
            text.push('!');
        }
    }
    text.trim().into()
}

#[test]
fn it_rings_once_for_each_stop_wherever_the_samples_fall() {
    for (name, expected) in [
        ("codex/plain-then-idle", "idle working done! exited"),
        ("copilot/plain-then-idle", "idle working done! exited"),
        ("codex/approve", "idle working needs-approval! working done!"),
        ("copilot/approve", "idle working needs-approval! working done!"),
        ("codex/question-async", "idle working working-with-open-question done!"),
        ("codex/subagent", "idle working done!"),
        ("copilot/subagent", "idle working done!"),
        ("codex/escape", "idle working interrupted working interrupted"),
        ("copilot/escape", "idle working interrupted working interrupted"),
    ] {
        for phase in (0..500).step_by(100) {
            // One key amid output cannot be told from a terminal's answer, so it may ring once.
            let rings = rings(name, phase).replace("interrupted!", "interrupted");
            assert_eq!(rings, expected, "{name}, {phase} ms out of step");
        }
    }
}
