//! `inspect`, and the awkward transcripts in testdata/claude-cases.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::{assert_has, sandbox};

fn case(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata/claude-cases").join(name))
        .unwrap()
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
