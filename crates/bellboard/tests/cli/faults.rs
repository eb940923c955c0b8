//! Faults that lie between the engine's features, or between the engine and its clients.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use bellboard_sandbox::{Agent, Sandbox, signal, until_true};
use serde_json::json;

use crate::marks::{NEEDS_YOU, WORKING, waiting};
use crate::rig::claude::{short_id, start_fix};
use crate::rig::github::{PULL_ID, sandbox_with_github, window_with_pull};
use crate::rig::ssh::{Machines, host_states};
use crate::rig::{assert_says, protocol, session_row};
use crate::{assert_has, bash, sandbox};

/// The path of a file beside the engine's log. Their folder is made if need be.
fn run_file(sandbox: &Sandbox, name: &str) -> PathBuf {
    let log = PathBuf::from(sandbox.json(&["engine", "status"])["log"].as_str().unwrap());
    fs::create_dir_all(log.parent().unwrap()).unwrap();
    log.with_file_name(name)
}

#[test]
fn a_fix_that_asks_has_the_same_mark_on_its_tab_as_in_its_row() {
    let (sandbox, _github) = sandbox_with_github();
    let mut window = window_with_pull(&sandbox);
    let mut agent = start_fix(&sandbox, &mut window);
    let mut terminal = sandbox.terminal();
    sandbox.write("attach", "read line");
    terminal.press(&format!("/bin/sh attach {}\n", short_id(&agent)));
    terminal.process(short_id(&agent));
    window.report(&[(&terminal, "sh")]);
    terminal.shows(WORKING);

    agent.finish("Shall I drop the test?").unwrap();
    until_true("the wait", || session_row(&sandbox, &agent.id)["state"] == "needs_you");
    until_true("another mark", || terminal.marks().last().unwrap() != WORKING);
    assert_eq!(terminal.marks().last().unwrap(), NEEDS_YOU);
}

#[test]
fn status_has_the_same_row_for_a_fix_with_and_without_an_engine() {
    let (sandbox, _github) = sandbox_with_github();
    let mut window = window_with_pull(&sandbox);
    let mut agent = start_fix(&sandbox, &mut window);
    agent.finish("Shall I drop the test?").unwrap();
    until_true("the wait", || session_row(&sandbox, &agent.id)["state"] == "needs_you");
    let describe = || {
        let row = session_row(&sandbox, &agent.id);
        ["state", "reason", "pull_request", "place", "name"].map(|name| row[name].clone())
    };
    let with_engine = describe();
    sandbox.run(&["engine", "stop"]);
    assert_eq!(describe(), with_engine);
    assert_eq!(sandbox.engine_pid(), None);
}

#[test]
fn doctor_reports_a_damaged_file_with_no_engine() {
    for name in ["fixes.json", "rate-limit.json"] {
        let sandbox = sandbox();
        fs::write(run_file(&sandbox, name), "{ damaged").unwrap();
        let doctor = sandbox.run(&["doctor", "--verbose"]);
        assert_says(&doctor.stdout, name);
        assert_eq!(doctor.code, Some(1));
        assert_eq!(sandbox.engine_pid(), None);
    }
}

#[test]
fn a_look_does_not_wait_behind_the_same_windows_slow_request() {
    let (sandbox, _github) = sandbox_with_github();
    let mut window = window_with_pull(&sandbox);
    let mut agent = sandbox.agent();
    agent.prompt("Go").unwrap();
    agent.finish("Done.").unwrap();
    until_true("the finish", || session_row(&sandbox, &agent.id)["state"] == "unseen");

    sandbox.write("hold-git", "");
    window.send("fixes/ask", json!({"id": PULL_ID}));
    sandbox.lines("git-hangs", 1);
    protocol::look_without_waiting(&mut window, &agent);
    until_true("the look", || session_row(&sandbox, &agent.id)["state"] == "idle");
}

/// The engine may refuse a command or drop the window, since the user learns of either.
#[test]
fn no_command_is_silently_lost_on_a_window_that_does_not_read() {
    // More than the socket holds, and a hundred besides.
    const COMMANDS: usize = 600;
    let sandbox = sandbox();
    let (_terminal, agent, mut asleep) = waiting(&sandbox);
    let mut other = sandbox.window();
    signal(asleep.process.0.id(), "STOP");
    let mut accepted = Vec::new();
    for number in 0..COMMANDS {
        let name = number.to_string();
        if protocol::rename_terminal(&mut other, &agent, &name).is_ok() {
            accepted.push(name);
        }
    }
    assert!(!accepted.is_empty());
    signal(asleep.process.0.id(), "CONT");
    if protocol::is_connected(&mut asleep) {
        for name in accepted {
            assert_eq!(protocol::next_command(&mut asleep, "rename")["name"], name);
        }
    }
}

#[test]
fn a_fifo_in_the_place_of_the_log_does_not_hang_the_engine() {
    let sandbox = sandbox();
    sandbox.script(&format!("mkfifo '{}'", run_file(&sandbox, "engine.log").display()));
    let _engine = sandbox.engine(&[]);
    let _agent = sandbox.agent();
    sandbox.watch().states(&["idle"]);
}

/// A wait and a finish on the host must arrive over the first connection, though the host sends
/// `unknown` in the place of `known`.
#[track_caller]
fn assert_host_is_kept(known: &str, unknown: &str) {
    let machines = Machines::new();
    machines.rewrite(known, unknown);
    let mut watch = machines.follow();
    let mut agent = machines.host.agent();
    let mut expect_state = |state: &str| {
        let snapshot = watch
            .until(|it| it["sessions"][0]["state"] == state || host_states(it) != ["connected"]);
        assert_eq!(host_states(snapshot), ["connected"], "{}", snapshot["hosts"]);
    };
    expect_state("idle");
    agent.ask("Bash", bash("make")).unwrap();
    expect_state("needs_you");
    agent.finish("Done.").unwrap();
    expect_state("unseen");
    assert!(machines.has_rewritten());
    assert_eq!(machines.connections(), 1);
}

#[test]
fn a_host_with_an_unknown_agent_is_kept() {
    assert_host_is_kept(r#""agent":"claude""#, r#""agent":"unheard_of""#);
}

#[test]
fn a_host_with_an_unknown_reason_is_kept() {
    assert_host_is_kept(r#""reason":"permission""#, r#""reason":"unheard_of""#);
}

#[test]
fn a_host_with_an_unknown_action_is_kept() {
    assert_host_is_kept(r#""mute""#, r#""unheardOf""#);
}

#[test]
fn a_host_with_an_unknown_alert_kind_is_kept() {
    assert_host_is_kept(r#""kind":"needs_you""#, r#""kind":"unheard_of""#);
}

#[test]
fn the_first_attempt_to_reach_a_host_finds_ssh() {
    let machines = Machines::new();
    let mut watch = machines.laptop.watch();
    let snapshot = watch.until(|it| matches!(host_states(it)[..], ["connected" | "out_of_reach"]));
    assert_eq!(host_states(snapshot), ["connected"], "{}", snapshot["hosts"]);
}

#[test]
fn a_fifo_in_the_place_of_a_lock_holds_up_no_look() {
    let sandbox = sandbox();
    sandbox.script("mkdir bellboard; mkfifo bellboard/looks.lock");
    let mut watch = sandbox.watch();
    let mut agent = sandbox.agent();
    agent.prompt("Go").unwrap();
    agent.finish("Done.").unwrap();
    watch.states(&["unseen"]);
    assert_says(sandbox.run(&["seen", &agent.id]).stderr, "looks.lock");
    watch.states(&["idle"]);
}

#[test]
fn work_that_holds_up_the_loop_is_logged() {
    let sandbox = sandbox();
    let mut window = sandbox.window_on("app");
    let lock = sandbox.home().join("bellboard/projects.json");
    let _held = bellboard_store::lock(&lock, Duration::from_secs(30)).unwrap();
    // The engine waits 200 ms for that lock.
    let app = sandbox.home().join("shop");
    fs::create_dir(&app).unwrap();
    window.hold(&app, &[&app], true);
    let log = run_file(&sandbox, "engine.log");
    until_true("the line", || fs::read_to_string(&log).unwrap().contains(" took "));
}

#[test]
fn a_change_that_cannot_be_stored_is_not_made() {
    let sandbox = sandbox();
    let mut watch = sandbox.watch();
    let agent = sandbox.agent();
    let name = watch.states(&["idle"])["sessions"][0]["name"].clone();
    for file in ["alerts.json", "mutes.json", "names.json"] {
        let path = run_file(&sandbox, file);
        until_true("a folder in its place", || {
            let _ = fs::remove_file(&path);
            fs::create_dir(&path).is_ok()
        });
    }
    for command in [&["pause", "1h"][..], &["mute", &agent.id], &["name", &agent.id, "New"]] {
        assert_eq!(sandbox.run(command).code, Some(1), "{command:?}");
    }
    let status = sandbox.json(&["status"]);
    assert!(status["alerts_paused_until"].is_null(), "{status}");
    assert_has(&status["sessions"][0], json!({"muted": false, "name": name}));
}

#[test]
fn mutes_that_are_made_at_once_with_no_engine_all_hold() {
    let sandbox = sandbox();
    let agents = [(); 4].map(|()| sandbox.agent());
    let mute = |agent: &Agent| sandbox.command(&["mute", &agent.id]).spawn().unwrap();
    let succeeded = agents.each_ref().map(mute).map(|mut it| it.wait().unwrap().success());
    assert!(succeeded.contains(&true));
    assert_eq!(
        agents.each_ref().map(|it| session_row(&sandbox, &it.id)["muted"] == true),
        succeeded
    );
}

#[test]
fn a_look_counts_that_could_not_reach_the_engine() {
    let sandbox = sandbox();
    let mut window = sandbox.window();
    let mut agent = sandbox.agent();
    agent.prompt("Go").unwrap();
    agent.finish("Done.").unwrap();
    until_true("the finish", || session_row(&sandbox, &agent.id)["state"] == "unseen");
    let engine = sandbox.engine_pid().unwrap();
    signal(engine, "STOP");
    let seen = sandbox.run(&["seen", &agent.id]);
    signal(engine, "CONT");
    assert_eq!(seen.code, Some(0), "{seen:?}");
    until_true("the look", || session_row(&sandbox, &agent.id)["state"] == "idle");
    assert!(protocol::is_connected(&mut window));
}

#[test]
fn status_with_no_engine_reads_the_config_folders_that_the_last_one_knew() {
    let sandbox = sandbox();
    let mut terminal = sandbox.terminal();
    let mut agent = sandbox.agent_at(&mut terminal, ".claude-work");
    agent.ask("Bash", bash("make")).unwrap();
    let mut window = sandbox.window();
    window.report(&[(&terminal, "claude")]);
    let roster = run_file(&sandbox, "roster.json");
    until_true("the record", || fs::read_to_string(&roster).is_ok_and(|it| it.contains(&agent.id)));
    sandbox.run(&["engine", "stop"]);
    assert_eq!(session_row(&sandbox, &agent.id)["state"], "needs_you");
}
