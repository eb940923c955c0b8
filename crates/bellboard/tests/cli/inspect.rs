//! `inspect`, and the awkward transcripts in testdata.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::{assert_has, sandbox};

pub fn testdata(path: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata").join(path)).unwrap()
}

fn case(name: &str) -> Vec<u8> {
    testdata(&format!("claude-cases/{name}"))
}

#[track_caller]
fn check(name: &str, session: &Value, expected: &Value) {
    for (key, value) in expected.as_object().unwrap() {
        let actual = match key.as_str() {
            "expand" | "append" | "after_append" => continue,
            "session_id" => &session["id"],
            "context_tokens" => &session["context"]["tokens"],
            "window" => &session["context"]["window"],
            "estimated" => &session["context"]["tokens_estimated"],
            key => session.get(key).unwrap(),
        };
        assert_eq!(actual, value, "{name}: {key}");
    }
}

/// Each is read in full by `inspect`, and from its end by the engine, which then follows it.
#[test]
fn every_case_gives_its_expected_result() {
    let sandbox = sandbox();
    let _watch = sandbox.watch();
    let cases: Value = serde_json::from_slice(&case("expected.json")).unwrap();
    assert_eq!(cases.as_object().unwrap().len(), 18);
    for (name, expected) in cases.as_object().unwrap() {
        let mut bytes = case(name);
        if let Some(expand) = expected.get("expand") {
            let fill =
                expand["fill"].as_str().unwrap().repeat(expand["bytes"].as_u64().unwrap() as usize);
            bytes = String::from_utf8(bytes)
                .unwrap()
                .replace(expand["marker"].as_str().unwrap(), &fill)
                .into();
        }
        let mut agent = sandbox.agent();
        let file = format!(".claude/projects/p/{}.jsonl", expected["session_id"].as_str().unwrap());
        agent.transcript_path = sandbox.write(&file, bytes);
        agent.entry["sessionId"] = expected["session_id"].clone();
        agent.save().unwrap();
        let check_both = |expected| {
            check(name, &sandbox.json(&["inspect", &file]), expected);
            check(name, &sandbox.sessions()[0], expected);
        };
        check_both(expected);
        if let Some(rest) = expected["append"].as_str() {
            agent.append_bytes(&case(rest)).unwrap();
            check_both(&expected["after_append"]);
        }
    }
}

#[test]
fn every_codex_case_gives_its_expected_result() {
    let sandbox = sandbox();
    let cases: Value = serde_json::from_slice(&testdata("codex-cases/expected.json")).unwrap();
    assert_eq!(cases.as_object().unwrap().len(), 3);
    for (name, expected) in cases.as_object().unwrap() {
        sandbox.write("file", testdata(&format!("codex-cases/{name}")));
        check(name, &sandbox.json(&["inspect", "file"]), expected);
    }
}

#[test]
fn limits_go_by_their_length_and_an_impossible_figure_is_unknown() {
    let sandbox = sandbox();
    let rollout = String::from_utf8(testdata("codex-cases/codex-item-completed.jsonl")).unwrap();
    let limits = |edits: &[(&str, &str)]| {
        sandbox.write("file", edits.iter().fold(rollout.clone(), |it, (a, b)| it.replace(a, b)));
        let limits = sandbox.json(&["inspect", "file"])["limits"].clone();
        let words = limits.as_array().into_iter().flatten();
        Vec::from_iter(words.map(|it| format!("{} {}", it["window"], it["used_percent"])))
            .join(", ")
    };
    assert_eq!(limits(&[]), r#""five_hour" 6.0, "seven_day" 21.0"#);
    assert_eq!(
        limits(&[(":10080", ":299"), (":300,", ":10079,")]),
        r#""five_hour" 21.0, "seven_day" 6.0"#
    );
    assert_eq!(
        limits(&[(":10080", ":43200"), (":300,", ":90,")]),
        r#""90_minute" 6.0, "30_day" 21.0"#
    );
    assert_eq!(
        limits(&[(":6.0", ":1788267600"), (":21.0", ":21.5")]),
        r#""five_hour" null, "seven_day" 21.5"#
    );
    assert_eq!(
        limits(&[(r#"id":"codex""#, r#"id":"mini""#), (":10080", ":null")]),
        r#""mini:five_hour" 6.0"#
    );
    assert_eq!(limits(&[("rate_limits", "other")]), "");
}

#[test]
fn it_reads_copilots_events_with_the_name_beside_them() {
    let sandbox = sandbox();
    let id = "64761a3e-53a7-4d21-b470-7104e64bbcd8";
    let folder = format!(".copilot/session-state/{id}");
    let events = testdata(&format!("copilot-1.0.102/approve/{id}.events.jsonl"));
    let events = String::from_utf8(events).unwrap().replace(r#"Effort":null"#, r#"Effort":"high""#);
    sandbox.write(&format!("{folder}/events.jsonl"), events);
    sandbox
        .write(&format!("{folder}/workspace.yaml"), "cwd: /app\nname: Fix it\nuser_named: true\n");
    let expected = json!({
        "id": id, "agent": "copilot", "name": "Fix it", "state": "idle", "effort": "high",
        "account": sandbox.real_home().join(".copilot"), "last_reply": "Finished.",
        "context": {"tokens": 32_000, "window": 64_000, "percent": 50, "estimated": false},
    });
    assert_has(&sandbox.json(&["inspect", &format!("{folder}/events.jsonl")]), expected);
}

#[test]
fn it_counts_subagents_and_follows_the_auto_compact_setting() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent.prompt("Go").unwrap();
    agent.result(3, 1).unwrap();
    agent.finish("Shall I go on?").unwrap();
    let main = agent.transcript_path.clone();
    agent.transcript_path = main.with_extension("").join("subagents/agent-1.jsonl");
    agent.result(10, 20).unwrap();
    sandbox.write(".claude/settings.json", r#"{"autoCompactWindow": 200000}"#);
    let expected = json!({
        "pid": null, "state": "idle", "reason": "asked", "last_reply": "Shall I go on?",
        "lines_added": 13, "lines_removed": 21, "context": {"percent": 50},
    });
    assert_has(&sandbox.json(&["inspect", main.to_str().unwrap()]), expected);
    assert!(sandbox.run(&["inspect", main.to_str().unwrap()]).stdout.contains("+13 −21"));
}

#[test]
fn an_older_version_shows_a_share_of_the_full_window() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent.finish("Done.").unwrap();
    let transcript = fs::read_to_string(&agent.transcript_path).unwrap();
    for (version, percent) in [("2.1.98", 10), ("2.1.332", 10), ("2.1.337", 25), ("3.0.0-beta", 25)]
    {
        sandbox.write("file", transcript.replace("2.1.358", version));
        assert_eq!(sandbox.json(&["inspect", "file"])["context"]["percent"], percent, "{version}");
    }
}

#[test]
fn a_file_that_is_no_transcript_is_refused() {
    let sandbox = sandbox();
    let binary: Vec<u8> = (0..=255).cycle().take(100_000).collect();
    for bytes in [
        &b""[..],
        b"hello\n",
        b"{\"type\":\"module\"}\n",
        b"[1, 2]\n",
        b"{\"sessionId\":\"a\",\"pid\":1}",
        &binary,
    ] {
        sandbox.write("file", bytes);
        let output = sandbox.run(&["inspect", "file", "--json"]);
        assert_eq!((output.code, output.stdout.as_str()), (Some(1), ""));
        assert!(output.stderr.starts_with("file is not a transcript"), "{output:?}");
    }
    for path in ["missing", "."] {
        let output = sandbox.run(&["inspect", path]);
        assert_eq!(output.code, Some(1));
        assert!(output.stderr.starts_with(&format!("Cannot read {path}: ")), "{output:?}");
    }
}
