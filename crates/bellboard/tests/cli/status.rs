//! `status`, `seen`, `doctor` and `demo`, with no engine.

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::{assert_has, bash, sandbox};

#[test]
fn with_no_sessions_it_says_where_it_looked() {
    let sandbox = sandbox();
    let output = sandbox.run(&[]);
    assert_eq!(output.code, Some(0));
    assert!(output.stdout.contains(sandbox.home().join(".claude").to_str().unwrap()), "{output:?}");
    assert_eq!(
        sandbox.json(&["status"]),
        json!({"schema": 1, "sessions": [], "ended_unseen": [], "limits": [], "alerts": [], "alerts_paused_until": null, "hosts": []})
    );
}

#[test]
fn a_session_has_the_public_shape_and_no_process_is_left() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent.prompt("Fix the login").unwrap();
    agent.title("Fix login").unwrap();
    agent.effort = "max";
    agent.ask("Bash", bash("rm -r build")).unwrap();
    let expected = json!({
        "id": agent.id, "agent": "claude", "pid": agent.pid, "host": null,
        "account": sandbox.home().join(".claude"), "cwd": sandbox.home().join("app"),
        "name": "Fix login", "state": "needs_you", "reason": "permission", "waits_for": "rm -r build",
        "muted": false, "model": "claude-opus-5-6", "model_family": "Opus", "model_label": "Opus 5.6",
        "effort": "max", "effort_label": "Ultra", "last_prompt": "Fix the login",
        "context": {"tokens": 100_000, "window": 1_000_000, "percent": 25, "estimated": true, "cached_percent": 95},
        "lines_added": null, "lines_removed": null,
    });
    let session = &sandbox.sessions()[0];
    assert_has(session, expected);
    let since: jiff::Timestamp = session["since"].as_str().unwrap().parse().unwrap();
    assert_eq!(since.as_millisecond(), agent.entry["statusUpdatedAt"]);
    assert_eq!(sandbox.engine_pid(), None);
}

#[test]
fn a_finish_is_unseen_only_after_the_first_start_and_until_it_is_seen() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent.prompt("First").unwrap();
    agent.finish("Done.").unwrap();
    assert_eq!(sandbox.sessions()[0]["state"], "idle");
    for name in [agent.id[..4].to_owned(), "first".into(), agent.pid.to_string()] {
        agent.prompt("Again").unwrap();
        agent.finish("Done.").unwrap();
        assert_eq!(sandbox.sessions()[0]["state"], "unseen");
        assert_eq!(sandbox.run(&["seen", &name]).stdout, "Marked as seen: First\n");
        assert_eq!(sandbox.sessions()[0]["state"], "idle");
    }
}

#[test]
fn seen_refuses_an_unknown_or_ambiguous_name() {
    let sandbox = sandbox();
    let mut agents = [sandbox.agent(), sandbox.agent()];
    for agent in agents.iter_mut() {
        agent.prompt("Same").unwrap();
    }
    let ambiguous = sandbox.run(&["seen", "Same"]);
    assert_eq!(ambiguous.code, Some(1));
    assert!(agents.iter().all(|agent| ambiguous.stderr.contains(&agent.id)), "{ambiguous:?}");
    assert_eq!(sandbox.run(&["seen", "nobody"]).code, Some(1));
    assert_eq!(sandbox.run(&["seen"]).code, Some(2));
}

#[test]
fn config_folders_come_from_the_variable_and_the_setting() {
    let mut sandbox = sandbox();
    let _agents = [".claude", "work", "team"].map(|folder| sandbox.agent_in(folder));
    sandbox.variables.push(("CLAUDE_CONFIG_DIR", "work".into()));
    sandbox.write("bellboard/config.toml", "claude_config_dirs = ['~/team', '~/team/', '~/work']");
    let mut accounts: Vec<_> =
        sandbox.sessions().iter().map(|it| it["account"].to_string()).collect();
    accounts.sort_by_key(|account| account.ends_with("work\""));
    assert!(
        matches!(&accounts[..], [team, work] if team.contains("team") && work.ends_with("work\"")),
        "{accounts:?}"
    );
}

#[test]
fn a_transcript_in_an_unexpected_project_folder_is_found() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent.transcript_path =
        sandbox.home().join(format!(".claude/projects/elsewhere/{}.jsonl", agent.id));
    agent.prompt("Moved").unwrap();
    assert_eq!(sandbox.sessions()[0]["last_prompt"], "Moved");
}

#[test]
fn a_registry_without_a_status_falls_back_on_the_transcript() {
    let sandbox = sandbox();
    sandbox.sessions();
    let mut agent = sandbox.agent();
    let old =
        json!({"pid": agent.pid, "sessionId": agent.id, "startedAt": agent.entry["startedAt"]});
    let check = |expected| {
        sandbox.write(&format!(".claude/sessions/{}.json", old["pid"]), old.to_string());
        assert_has(&sandbox.sessions()[0], expected);
    };
    agent.prompt("Go").unwrap();
    check(json!({"state": "working", "name": "Go", "cwd": sandbox.home().join("app")}));
    agent.call("AskUserQuestion", json!({"questions": [{"question": "Which?"}]})).unwrap();
    check(json!({"state": "needs_you", "reason": "question", "waits_for": "Which?"}));
    agent.result(0, 0).unwrap();
    check(json!({"state": "working"}));
    agent.reply("Done.").unwrap();
    check(json!({"state": "unseen"}));
    assert!(sandbox.run(&["doctor", "--verbose"]).stdout.contains("1 session reports no status"));
}

#[test]
fn with_no_status_a_reply_with_no_stop_reason_is_final_after_a_minute() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent.entry["sessionSince"] = 0.into();
    agent.entry["status"] = json!(null);
    agent.save().unwrap();
    for (seconds_ago, state) in [(0, "working"), (61, "idle")] {
        agent.time = Some(jiff::Timestamp::now() - jiff::SignedDuration::from_secs(seconds_ago));
        agent.append(json!({"type": "assistant", "message": {"content": "So far.", "stop_reason": null}})).unwrap();
        assert_eq!(sandbox.sessions()[0]["state"], state);
    }
}

#[test]
fn the_table_fits_and_text_from_agents_stays_text() {
    let mut sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent.prompt("Go").unwrap();
    agent.title(&format!("\x1b[2J\u{202e}{}", "日本語👩‍💻".repeat(10_000))).unwrap();
    agent.ask("Bash", bash(&format!("echo \x1b]0;x\x07\n{}", "y".repeat(500)))).unwrap();
    for columns in [1, 12, 20, 40, 80, 132] {
        sandbox.variables.push(("COLUMNS", columns.to_string().into()));
        let table = sandbox.run(&["status"]).stdout;
        assert!(table.lines().all(|line| line.width() <= columns), "{columns}:\n{table}");
        assert!(!table.contains(['\x1b', '\x07', '\u{202e}']));
        assert!(
            columns < 40 || table.contains("Needs you") && table.contains("Permission: echo"),
            "{table}"
        );
    }
}

#[test]
fn no_color_turns_colour_off() {
    let mut sandbox = sandbox();
    let _agent = sandbox.agent();
    sandbox.variables.push(("CLICOLOR_FORCE", "1".into()));
    assert!(sandbox.run(&["status"]).stdout.contains('\x1b'));
    sandbox.variables.push(("NO_COLOR", "1".into()));
    assert!(!sandbox.run(&["status"]).stdout.contains('\x1b'));
}

#[test]
fn the_demo_is_labelled_shows_every_state_and_leaves_nothing() {
    let sandbox = sandbox();
    assert!(sandbox.run(&["demo"]).stdout.starts_with("DEMO"));
    let snapshot = sandbox.json(&["demo"]);
    let states: Vec<_> =
        snapshot["sessions"].as_array().unwrap().iter().map(|it| it["state"].clone()).collect();
    assert_eq!(
        states,
        ["needs_you", "needs_you", "unseen", "unseen", "working", "working", "idle"]
    );
    assert_has(&snapshot["sessions"][0], json!({"lines_added": 42, "lines_removed": 7}));
    assert_eq!(std::fs::read_dir(sandbox.home()).unwrap().count(), 0);
}

#[test]
fn doctor_names_a_bad_setting_and_the_source_of_each_value() {
    let sandbox = sandbox();
    assert_eq!(sandbox.run(&["doctor", "--verbose"]).code, Some(0));
    sandbox.write("bellboard/config.toml", "background_minutes = 'soon'\nmark_tabs = false\n");
    let doctor = sandbox.run(&["doctor", "--verbose"]);
    assert_eq!(doctor.code, Some(1));
    for part in [
        "background_minutes must be a number",
        "background_minutes = 5.0 (default)",
        "mark_tabs = false (config.toml)",
    ] {
        assert!(doctor.stdout.contains(part), "{}", doctor.stdout);
    }
}
