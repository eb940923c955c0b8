//! How alerts are delivered. Their rules are tested in `core`, and a real notification daemon end to end.

use bellboard_os::process::{Processes, System};
use bellboard_sandbox::{Sandbox, Window, signal, until, until_true};
use serde_json::{Value, json};

use crate::marks::waiting;
use crate::{assert_has, bash, sandbox};

const NOTE_ALERTS: &str = "alert_command = '/bin/cat >> alerts'\n";

/// With no player and no notification service.
fn bare(config: &str) -> Sandbox {
    let mut sandbox = sandbox();
    sandbox.only_programs(&[]);
    sandbox.write("bellboard/config.toml", config);
    sandbox
}

fn window(sandbox: &Sandbox, is_focused: bool) -> Window {
    let mut window = sandbox.window();
    window.is_focused = is_focused;
    window.report(&[]);
    window
}

#[test]
fn only_the_focused_window_gets_the_toast_and_all_hear_of_its_end() {
    let sandbox = bare("");
    let mut windows = [false, true, false].map(|is_focused| window(&sandbox, is_focused));
    let mut agent = sandbox.agent();
    agent.title("Ship it").unwrap();
    agent.ask("Bash", bash("make")).unwrap();
    let text = "“Ship it” in app asks for permission: make";
    assert_has(
        &windows[1].command("toast"),
        json!({"toast": {"text": text, "session": agent.key()}}),
    );
    agent.prompt("No").unwrap();
    for window in &mut windows {
        assert!(!window.has_command("toast"));
        assert_eq!(window.command("keepToast")["toast"], Value::Null);
    }
}

#[test]
fn with_no_notification_service_the_toast_waits_and_doctor_says_what_is_missing() {
    let sandbox = bare("sounds = 'spoken'");
    let mut window = window(&sandbox, false);
    let mut agent = sandbox.agent();
    agent.ask("Bash", bash("make")).unwrap();
    assert_has(&window.command("toast"), json!({"toast": {"session": agent.key()}}));
    let doctor = sandbox.run(&["doctor", "--verbose"]);
    assert_eq!(doctor.code, Some(0));
    for missing in
        ["No notification service", "No player for wav files", "paplay", "No voice", "espeak-ng"]
    {
        assert!(doctor.stdout.contains(missing), "{missing}: {}", doctor.stdout);
    }
}

#[test]
fn the_users_command_gets_each_alert_once_also_across_a_kill() {
    let sandbox = bare(NOTE_ALERTS);
    let mut first = sandbox.agent();
    let mut second = sandbox.agent();
    sandbox.run(&["engine", "start"]);
    first.title("$(touch bad)").unwrap();
    first.ask("Bash", bash("make")).unwrap();
    let alert: Value = sandbox.lines("alerts", 1)[0].parse().unwrap();
    let text = "“$(touch bad)” in app asks for permission: make";
    assert_has(
        &alert,
        json!({"schema": 1, "kind": "needs_you", "title": "app", "text": text, "away": true}),
    );
    assert_has(
        &alert["sessions"][0],
        json!({"id": first.id, "reason": "permission", "waits_for": "make"}),
    );

    let engine = sandbox.engine_pid().unwrap();
    signal(engine, "KILL");
    until_true("its end", || System.find(engine).is_none());
    sandbox.run(&["engine", "start"]);
    second.prompt("Go").unwrap();
    second.fail("API Error: 529").unwrap();
    let alert: Value = sandbox.lines("alerts", 2)[1].parse().unwrap();
    assert_eq!(
        (&alert["kind"], alert["sessions"].as_array().unwrap().len()),
        (&json!("failed"), 1)
    );
    let stored = walk(&sandbox.home().join("bellboard"));
    assert!(
        stored.contains(&first.id) && !stored.contains("touch bad") && !stored.contains("make")
    );
}

/// The text of every file below.
fn walk(path: &std::path::Path) -> String {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| walk(&entry.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path).unwrap_or_default(),
    }
}

#[test]
fn a_command_that_hangs_is_ended_with_its_children_and_reported() {
    let sandbox = bare(
        "alert_command = '(/bin/sleep 600 & echo $! > pid); /bin/sleep 600'\nalert_command_seconds = 2",
    );
    let mut agent = sandbox.agent();
    sandbox.run(&["engine", "start"]);
    agent.ask("Bash", bash("make")).unwrap();
    let pid = sandbox.lines("pid", 1)[0].parse().unwrap();
    until_true("its end", || System.find(pid).is_none());
    let doctor = until("the report", || {
        Some(sandbox.run(&["doctor", "--verbose"])).filter(|it| it.code == Some(1))
    });
    assert!(
        doctor.stdout.contains("The alert command failed at")
            && doctor.stdout.contains("timed out")
    );
}

#[test]
fn the_engine_outlasts_its_clients_while_the_command_has_agents_to_tell_of() {
    let sandbox = bare(NOTE_ALERTS);
    let mut agent = sandbox.agent();
    let mut engine = sandbox.engine(&["--linger-ms", "1500"]);
    sandbox.sessions();
    agent.ask("Bash", bash("make")).unwrap();
    sandbox.lines("alerts", 1);
    assert!(engine.0.try_wait().unwrap().is_none());
    agent.leave();
    until("its end", || engine.0.try_wait().unwrap());
}

#[test]
fn a_reminder_is_raised_and_can_be_snoozed() {
    let sandbox = bare("reminder_minutes = 0.1\nalert_needs_you = false");
    let mut window = window(&sandbox, true);
    let mut watch = sandbox.watch();
    let mut agent = sandbox.agent();
    agent.ask("Bash", bash("make")).unwrap();
    let toast = window.command("toast")["toast"].clone();
    assert!(
        toast["is_reminder"] == true
            && toast["text"].as_str().unwrap().starts_with("Waiting since")
    );
    watch.until(|it| it["alerts"][0]["kind"] == "reminder");
    window.call("snooze", json!({"id": toast["id"]})).unwrap();
    assert_eq!(window.command("keepToast")["toast"], Value::Null);
    assert_ne!(window.command("toast")["toast"]["id"], toast["id"]);
}

#[test]
fn a_pause_outlasts_the_engine_and_can_be_ended() {
    let sandbox = bare(&format!("{NOTE_ALERTS}alert_delay_seconds = 0"));
    let mut first = sandbox.agent();
    let mut second = sandbox.agent();
    assert!(sandbox.run(&["pause", "1h"]).stdout.starts_with("Alerts are paused until"));
    sandbox.run(&["engine", "stop"]);
    assert!(sandbox.json(&["status"])["alerts_paused_until"].is_string());
    assert!(sandbox.run(&["doctor", "--verbose"]).stdout.contains("Alerts are paused until"));
    let mut watch = sandbox.watch();
    first.ask("Bash", bash("make")).unwrap();
    watch.states(&["needs_you", "idle"]);
    assert_eq!(sandbox.run(&["pause", "0"]).stdout, "Alerts are on.\n");
    second.ask("Bash", bash("make")).unwrap();
    let alert = &sandbox.lines("alerts", 1)[0];
    assert!(alert.contains(&second.id) && !alert.contains(&first.id));
    let refused = [sandbox.run(&["pause", "169h"]), sandbox.run(&["pause", "soon"])];
    assert_eq!(refused.each_ref().map(|it| it.code), [Some(1), Some(2)]);
    assert!(refused[0].stderr.contains("7 days at most"));
}

#[test]
fn a_remote_window_rings_the_terminals_bell_once() {
    for rings_with_mark in [false, true] {
        let mut sandbox = sandbox();
        sandbox.only_programs(&[("pw-play", "touch played")]);
        sandbox.write(
            "bellboard/config.toml",
            format!("ring_bell = {rings_with_mark}\nalert_delay_seconds = 600"),
        );
        let (terminal, _agent, mut window) = waiting(&sandbox);
        window.is_remote = true;
        window.is_focused = false;
        window.report(&[(&terminal, "bellboard")]);
        window.call("configure", json!({"name": "alert_delay_seconds", "value": 0})).unwrap();
        assert_eq!(window.command("toast")["rang"], true);
        window.call("configure", json!({"name": "mark_tabs", "value": false})).unwrap();
        terminal.shows(crate::marks::NONE);
        assert_eq!((terminal.bells(), sandbox.home().join("played").exists()), (1, false));
    }
}

#[test]
fn the_summary_holds_neither_a_command_line_nor_a_prompt() {
    let sandbox = bare(&format!("{NOTE_ALERTS}alert_delay_seconds = 0"));
    let mut agent = sandbox.agent();
    sandbox.run(&["engine", "start"]);
    agent.prompt("Use the password hunter2").unwrap();
    agent.ask("Bash", bash("login --password hunter2")).unwrap();
    let alert: Value = sandbox.lines("alerts", 1)[0].parse().unwrap();
    assert_eq!(alert["summary"], "“Claude Code” in app asks for permission.");
}

#[test]
fn a_wait_from_before_the_engine_is_told_and_a_reminder_comes_back_until_it_is_dismissed() {
    let sandbox = bare("reminder_minutes = 0.1");
    let mut agent = sandbox.agent();
    agent.ask("Bash", bash("make")).unwrap();
    let mut first = window(&sandbox, true);
    assert_eq!(first.command("toast")["toast"]["is_reminder"], false);
    let reminder = first.command("toast")["toast"].clone();
    assert_eq!(reminder["is_reminder"], true);
    drop(first);

    let mut reloaded = window(&sandbox, true);
    assert_eq!(reloaded.command("toast")["toast"], reminder);
    reloaded.call("dismiss", json!({"id": reminder["id"]})).unwrap();
    drop(reloaded);
    assert!(!window(&sandbox, true).has_command("toast"));
}

#[test]
fn a_wait_in_the_terminal_that_the_user_is_in_is_told_only_once_they_have_left_it() {
    let sandbox = bare("alert_delay_seconds = 0");
    let mut window = window(&sandbox, true);
    let mut terminal = sandbox.terminal();
    let mut attended = sandbox.agent_at(&mut terminal, ".claude");
    window.report(&[(&terminal, "claude")]);
    window
        .call("focus", json!({"kind": "terminal", "pid": terminal.pid, "is_chosen": true}))
        .unwrap();
    let mut other = sandbox.agent();
    attended.ask("Bash", bash("make")).unwrap();
    other.ask("Bash", bash("make")).unwrap();
    assert_has(&window.command("toast")["toast"], json!({"session": other.key(), "sessions": 1}));
    window.call("focus", json!({"kind": "edit"})).unwrap();
    assert_has(&window.command("toast")["toast"], json!({"sessions": 2}));
}

#[test]
fn typing_in_a_terminal_after_its_finish_is_a_look() {
    let sandbox = bare("");
    let mut watch = sandbox.watch();
    let mut terminal = sandbox.terminal();
    let mut agent = sandbox.agent_at(&mut terminal, ".claude");
    agent.prompt("Go").unwrap();
    agent.finish("Done.").unwrap();
    watch.states(&["unseen"]);
    until_true("the look", || {
        terminal.press("x\n");
        std::thread::sleep(std::time::Duration::from_millis(100));
        sandbox.sessions()[0]["state"] == "idle"
    });
}

#[test]
fn one_toast_sums_up_what_holds_and_follows_the_user() {
    let sandbox = bare("alert_delay_seconds = 0");
    let mut first = window(&sandbox, true);
    let mut earlier = sandbox.agent();
    let mut later = sandbox.agent();
    earlier.ask("Bash", bash("make")).unwrap();
    assert_eq!(first.command("toast")["toast"]["sessions"], 1);
    let mut second = window(&sandbox, true);
    later.ask("Bash", bash("make test")).unwrap();
    assert_has(&second.command("toast")["toast"], json!({"sessions": 2, "session": earlier.key()}));
    assert_eq!(first.command("keepToast")["toast"], Value::Null);

    earlier.status("busy", None).unwrap();
    let left = second.command("keepToast")["toast"].take();
    assert!(left["text"].as_str().unwrap().ends_with("make test"), "{left}");
    second.call("dismiss", json!({"id": left["id"]})).unwrap();
    assert_eq!(second.command("keepToast")["toast"], Value::Null);
}
