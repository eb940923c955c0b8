//! Which of the readings in Codex's rollouts counts.

use std::fs::File;

use bellboard_sandbox::Sandbox;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::sandbox;

fn ago(minutes: i64) -> Timestamp {
    Timestamp::now() - SignedDuration::from_mins(minutes)
}

/// A UUID of version 7.
fn id(at: Timestamp) -> String {
    let hex = format!("{:012x}", at.as_millisecond());
    format!("{}-{}-7000-8000-000000000001", &hex[..8], &hex[8..])
}

fn meta(started: Timestamp, written: Timestamp) -> Value {
    json!({"timestamp": written, "type": "session_meta", "payload": {"id": id(started), "timestamp": started}})
}

fn turn(turn_id: &str, written: Timestamp, percent: u32) -> [Value; 3] {
    let limit =
        json!({"used_percent": percent, "window_minutes": 300, "resets_at": ago(-60).as_second()});
    [
        json!({"type": "task_started", "turn_id": turn_id}),
        json!({"type": "token_count", "rate_limits": {"primary": limit}}),
        json!({"type": "task_complete", "turn_id": turn_id, "last_agent_message": "Done."}),
    ]
    .map(|payload| json!({"timestamp": written, "type": "event_msg", "payload": payload}))
}

fn write(sandbox: &Sandbox, folder: &str, records: &[Value]) {
    let name = format!(
        ".codex/{folder}/rollout-T-{}.jsonl",
        records[0]["payload"]["id"].as_str().unwrap()
    );
    let path = sandbox.write(&name, records.iter().map(|it| format!("{it}\n")).collect::<String>());
    let written: Timestamp =
        serde_json::from_value(records[records.len() - 1]["timestamp"].clone()).unwrap();
    File::open(path).unwrap().set_modified(written.try_into().unwrap()).unwrap();
}

fn thread(sandbox: &Sandbox, folder: &str, started: Timestamp, replied: Timestamp, percent: u32) {
    write(
        sandbox,
        folder,
        &[&[meta(started, started)][..], &turn(&id(replied), replied, percent)].concat(),
    );
}

fn percent(sandbox: &Sandbox) -> Value {
    sandbox.json(&["status"])["limits"][0]["used_percent"].clone()
}

#[test]
fn the_newest_reading_wins_wherever_it_lies() {
    for folder in ["sessions/2026/01/02", "archived_sessions"] {
        let sandbox = sandbox();
        for minutes in 60..100 {
            thread(&sandbox, "sessions/2026/12/29", ago(minutes), ago(minutes), 12);
        }
        thread(&sandbox, folder, ago(5000), ago(2), 91);
        assert_eq!(percent(&sandbox), 91.0, "{folder}");
    }
}

#[test]
fn the_thread_that_was_prompted_last_counts_however_many_have_started_since() {
    let sandbox = sandbox();
    let day = |at: Timestamp| at.strftime("sessions/%Y/%m/%d").to_string();
    for minutes in 60..300 {
        thread(&sandbox, &day(ago(minutes)), ago(minutes), ago(minutes), 12);
    }
    let started = ago(50_000);
    thread(&sandbox, &day(started), started, ago(2), 91);
    sandbox.write(".codex/history.jsonl", format!("{}\n", json!({"session_id": id(started)})));
    assert_eq!(percent(&sandbox), 91.0);
}

#[test]
fn what_a_fork_copies_is_no_new_reading() {
    let parent = ago(120);
    for turn_id in [id(parent), "1".into()] {
        let sandbox = sandbox();
        thread(&sandbox, "sessions/2026/12/29", ago(10), ago(10), 91);
        let forked = ago(1);
        let metas = [meta(forked, forked), meta(parent, forked)];
        write(&sandbox, "sessions/2026/12/29", &[&metas[..], &turn(&turn_id, forked, 10)].concat());
        assert_eq!(percent(&sandbox), 91.0, "{turn_id}");
    }
}

#[test]
fn a_reading_from_before_the_sign_in_is_not_this_accounts() {
    let sandbox = sandbox();
    thread(&sandbox, "sessions/2026/12/29", ago(10), ago(10), 91);
    sandbox.run(&["usage"]);
    assert_eq!(percent(&sandbox), 91.0);
    sandbox.write(".codex/auth.json", "");
    assert_eq!(percent(&sandbox), Value::Null);
    thread(&sandbox, "sessions/2026/12/29", ago(-1), ago(-1), 3);
    assert_eq!(percent(&sandbox), 3.0);
}
