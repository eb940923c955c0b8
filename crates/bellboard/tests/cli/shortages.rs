//! An engine that can open no file, and what it holds for each session.

use std::fs::{self, File};
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use bellboard_sandbox::{Agent, Sandbox, signal, until};
use jiff::Timestamp;
use serde_json::json;

use crate::{bash, sandbox};

const ID: &str = "01a2ac89-2684-7a32-a363-d510081f17eb";
/// Two sweeps, and the time for which an ended session is checked.
const SHORTAGE: Duration = Duration::from_secs(5);

fn limit_open_files(pid: u32, limit: u32) {
    let mut command = Command::new("/usr/bin/prlimit");
    command.env_clear().arg(format!("--pid={pid}")).arg(format!("--nofile={limit}:"));
    assert!(command.status().unwrap().success());
}

fn waiting_claude(sandbox: &Sandbox) -> Agent {
    let mut agent = sandbox.agent();
    agent.prompt("Go").unwrap();
    agent.ask("Bash", bash("make")).unwrap();
    agent
}

#[test]
fn waits_outlast_a_time_with_no_file_to_open() {
    let sandbox = sandbox();
    let mut watch = sandbox.watch();
    let _claude = waiting_claude(&sandbox);
    watch.states(&["needs_you"]);

    let mut terminal = sandbox.terminal();
    let events = sandbox.write(&format!(".copilot/session-state/{ID}/events.jsonl"), "");
    let lock = format!(".copilot/session-state/{ID}/inuse.$$");
    terminal.press(&format!("sh -c 'echo $$ > {lock}.lock; exec flock -o {lock}.hold cat'\n"));
    watch.states(&["needs_you", "idle"]);
    let request = json!({"type": "permission.requested", "data": {"requestId": "1"}, "timestamp": Timestamp::now()});
    fs::write(events, format!("{request}\n")).unwrap();
    watch.states(&["needs_you", "needs_you"]);

    let engine = sandbox.engine_pid().unwrap();
    limit_open_files(engine, 0);
    sleep(SHORTAGE);
    limit_open_files(engine, 1024);

    let _later = sandbox.agent();
    watch.until(|snapshot| {
        let sessions = snapshot["sessions"].as_array().unwrap();
        assert!(sessions.len() >= 2, "a session has left the list: {snapshot}");
        sessions.len() == 3
    });
    assert_eq!(watch.alerts.len(), 2);
}

#[test]
fn a_codex_thread_outlasts_a_time_with_no_file_to_open() {
    let sandbox = sandbox();
    let mut watch = sandbox.watch();
    let mut terminal = sandbox.terminal();
    std::os::unix::fs::symlink("/usr/bin/flock", sandbox.home().join("codex")).unwrap();
    fs::create_dir_all(sandbox.home().join(".codex/thread-writer-locks")).unwrap();
    terminal.press(&format!("./codex -o .codex/thread-writer-locks/{ID}.lock cat\n"));
    watch.states(&["idle"]);

    let engine = sandbox.engine_pid().unwrap();
    limit_open_files(engine, 0);
    sleep(SHORTAGE);
    limit_open_files(engine, 1024);

    let _later = sandbox.agent();
    watch.until(|snapshot| {
        let sessions = snapshot["sessions"].as_array().unwrap();
        assert!(sessions.iter().any(|it| it["id"] == ID), "it has left the list: {snapshot}");
        sessions.len() == 2
    });
}

#[test]
fn a_pipe_in_the_spool_holds_up_neither_the_status_line_nor_a_hook() {
    let sandbox = sandbox();
    let agent = sandbox.agent();
    let hook = json!({"session_id": agent.id, "hook_event_name": "Stop"});
    for (command, folder, payload) in
        [("statusline", "status", agent.status_line(&[])), ("hook", "hooks", hook)]
    {
        let folder = format!("bellboard/spool/{folder}");
        sandbox.script(&format!("mkdir -p {folder}; mkfifo {folder}/{}.json", agent.id));
        let input = File::open(sandbox.write("payload.json", payload.to_string())).unwrap();
        let child = sandbox.command(&[command]).stdin(input).spawn().unwrap();
        let mut running = bellboard_sandbox::Running(child);
        assert!(until("its end", || running.0.try_wait().unwrap()).success());
    }
}

#[test]
fn one_thread_awaits_the_exits_of_all_sessions() {
    let sandbox = sandbox();
    let agents = Vec::from_iter((0..30).map(|_| sandbox.agent()));
    let mut watch = sandbox.watch();
    watch.states(&["idle"; 30]);
    let threads = format!("/proc/{}/task", sandbox.engine_pid().unwrap());
    let names = fs::read_dir(threads).unwrap().flatten();
    let names = names.filter_map(|thread| fs::read_to_string(thread.path().join("comm")).ok());
    assert!(names.filter(|name| name.trim() == "exit").count() <= 1);
    signal(agents[7].pid, "KILL");
    watch.states(&["idle"; 29]);
}
