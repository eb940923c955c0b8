//! Codex's and Copilot CLI's files, held by real processes with real locks.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use bellboard_sandbox::{Sandbox, Terminal, signal, until, until_true};
use jiff::Timestamp;
use serde_json::{Value, json};

use crate::marks::{NEEDS_YOU, NONE, UNSEEN, WORKING};
use crate::{assert_has, sandbox};

const ID: &str = "01a2ac89-2684-7a32-a363-d510081f17eb";

fn append(path: &Path, mut record: Value) {
    record["timestamp"] = json!(Timestamp::now());
    let mut file = fs::File::options().create(true).append(true).open(path).unwrap();
    file.write_all(format!("{record}\n").as_bytes()).unwrap();
}

fn event(kind: &str, mut fields: Value) -> Value {
    fields["type"] = kind.into();
    json!({"type": "event_msg", "payload": fields})
}

fn rollout(sandbox: &Sandbox) -> PathBuf {
    let path = sandbox.write(&format!(".codex/sessions/2026/12/25/rollout-T-{ID}.jsonl"), "");
    append(&path, json!({"type": "session_meta", "payload": {"id": ID, "cwd": "/app"}}));
    sandbox.write(&format!(".codex/thread-writer-locks/{ID}.lock"), "");
    path
}

/// As `codex --no-daemon` does, it holds its thread's lock itself. Returns its pid.
fn codex(sandbox: &Sandbox, terminal: &mut Terminal) -> u32 {
    let _ = std::os::unix::fs::symlink("/usr/bin/flock", sandbox.home().join("codex"));
    let lock = format!(".codex/thread-writer-locks/{ID}.lock");
    terminal.press(&format!("rm {lock}; ./codex -o {lock} cat\n"));
    until("its row", || Some(sandbox.sessions().first()?["pid"].as_u64()? as u32))
}

/// Returns its events.
fn copilot(sandbox: &Sandbox, terminal: &mut Terminal) -> PathBuf {
    let events = sandbox.write(&format!(".copilot/session-state/{ID}/events.jsonl"), "");
    let lock = format!(".copilot/session-state/{ID}/inuse.$$");
    terminal.press(&format!("sh -c 'echo $$ > {lock}.lock; exec flock -o {lock}.hold cat'\n"));
    until("its row", || sandbox.sessions().pop());
    events
}

fn titled(terminal: &Terminal, title: Option<&str>) -> Value {
    let tab = json!({"name": "codex", "named_by": "process", "title": title, "in_editor": false});
    json!([{"pid": terminal.pid, "tab": tab}])
}

#[test]
fn a_turn_that_a_killed_codex_left_open_never_reads_as_working() {
    let sandbox = sandbox();
    let started = event("task_started", json!({}));
    let rollout = rollout(&sandbox);
    append(&rollout, started.clone());
    assert_eq!(sandbox.sessions(), [] as [Value; 0]);
    assert!(
        sandbox
            .run(&["doctor", "--verbose"])
            .stdout
            .contains("1 registry entry or lock is from a process")
    );

    // The system dates a process to a hundredth of a second.
    std::thread::sleep(std::time::Duration::from_millis(50));
    let mut terminal = sandbox.terminal();
    let mut watch = sandbox.watch();
    let pid = codex(&sandbox, &mut terminal);
    assert_has(&sandbox.sessions()[0], json!({"agent": "codex", "id": ID, "state": "idle"}));
    append(&rollout, started);
    watch.states(&["working"]);
    signal(pid, "KILL");
    watch.states(&[]);
    assert_eq!(watch.alerts, [] as [&str; 0]);
}

#[test]
fn an_approval_in_the_title_holds_through_a_reload_until_the_rollout_moves_on() {
    let sandbox = sandbox();
    let rollout = rollout(&sandbox);
    let mut terminal = sandbox.terminal();
    let mut window = sandbox.window();
    codex(&sandbox, &mut terminal);
    window.report_raw(titled(&terminal, None));
    append(&rollout, event("task_started", json!({})));
    terminal.shows(WORKING);
    assert!(sandbox.run(&["doctor", "--verbose"]).stdout.contains("approvals show as Working"));

    window.report_raw(titled(&terminal, Some("[ ! ] Action Required | app")));
    terminal.shows(NEEDS_YOU);
    window.report_raw(titled(&terminal, Some("⊗ app")));
    window.report_raw(titled(&terminal, None));
    assert_has(&sandbox.sessions()[0], json!({"state": "needs_you", "reason": "permission"}));
    append(&rollout, event("task_complete", json!({"last_agent_message": "Done."})));
    terminal.shows(UNSEEN);
}

#[test]
fn a_lock_counts_only_while_its_own_process_holds_it() {
    let sandbox = sandbox();
    let terminal = sandbox.terminal();
    for pid in [terminal.pid, 4_000_000] {
        for extension in ["lock", "hold"] {
            sandbox.write(&format!(".copilot/session-state/{ID}/inuse.{pid}.{extension}"), "");
        }
    }
    assert_eq!(sandbox.sessions(), [] as [Value; 0]);
    assert!(sandbox.run(&["doctor", "--verbose"]).stdout.contains("2 registry entries or locks"));
}

#[test]
fn a_turn_that_is_cut_out_does_not_bring_back_the_finish_before_it() {
    let sandbox = sandbox();
    let mut terminal = sandbox.terminal();
    let mut window = sandbox.window();
    let mut watch = sandbox.watch();
    let events = copilot(&sandbox, &mut terminal);
    window.report(&[(&terminal, "sh")]);
    let add = |kind: &str| append(&events, json!({"type": kind, "data": {"content": "Words"}}));
    ["user.message", "assistant.message", "assistant.turn_end"].into_iter().for_each(add);
    terminal.shows(UNSEEN);
    let before = fs::read(&events).unwrap();
    add("user.message");
    terminal.shows(WORKING);
    fs::write(&events, before).unwrap();
    terminal.shows(NONE);
    watch.states(&["unseen"]);
    watch.states(&["idle"]);
    assert_eq!(watch.alerts, ["finished"]);
}

#[test]
fn each_agent_can_be_switched_off_by_itself() {
    let sandbox = sandbox();
    rollout(&sandbox);
    let mut first = sandbox.terminal();
    let mut second = sandbox.terminal();
    codex(&sandbox, &mut first);
    copilot(&sandbox, &mut second);
    let _claude = sandbox.agent();
    let mut window = sandbox.window();
    let agents = || {
        let mut agents =
            Vec::from_iter(sandbox.sessions().iter().map(|it| it["agent"].to_string()));
        agents.sort();
        agents.concat().replace("\"\"", " ").replace('"', "")
    };
    until_true("all three", || agents() == "claude codex copilot");
    for (off, rest) in
        [("claude", "codex copilot"), ("codex", "claude copilot"), ("copilot", "claude codex")]
    {
        let name = format!("watch_{off}");
        window.call("configure", json!({"name": name, "value": false})).unwrap();
        assert_eq!(agents(), rest);
        window.call("configure", json!({"name": name, "value": null})).unwrap();
    }
}

#[test]
fn after_a_rewind_codex_goes_on_in_another_rollout() {
    let sandbox = sandbox();
    let first = rollout(&sandbox);
    append(&first, event("user_message", json!({"message": "Read every log"})));
    let mut terminal = sandbox.terminal();
    let mut watch = sandbox.watch();
    codex(&sandbox, &mut terminal);
    let today = Timestamp::now().strftime("%Y/%m/%d");
    let second = sandbox.write(&format!(".codex/sessions/{today}/rollout-T-{ID}_{ID}.jsonl"), "");
    append(&second, json!({"type": "session_meta", "payload": {"id": ID, "cwd": "/app"}}));
    append(&second, event("task_started", json!({})));
    append(&second, event("user_message", json!({"message": "Read one log"})));
    watch.states(&["working"]);
    append(&second, event("task_complete", json!({"last_agent_message": "Read."})));
    let row = &watch.states(&["unseen"])["sessions"][0];
    assert_has(row, json!({"name": "Read every log", "last_prompt": "Read one log"}));
    assert_eq!(watch.alerts, ["finished"]);
}

#[test]
fn a_plan_of_codex_is_a_wait_that_no_look_clears() {
    let sandbox = sandbox();
    let rollout = rollout(&sandbox);
    let mut terminal = sandbox.terminal();
    let mut watch = sandbox.watch();
    codex(&sandbox, &mut terminal);
    append(&rollout, event("task_started", json!({})));
    append(
        &rollout,
        event("item_completed", json!({"item": {"type": "Plan", "text": "# Port it\n1. Do."}})),
    );
    append(&rollout, event("task_complete", json!({})));
    watch.states(&["needs_you"]);
    sandbox.run(&["seen", ID]);
    assert_has(
        &sandbox.sessions()[0],
        json!({"state": "needs_you", "reason": "plan", "waits_for": "Port it"}),
    );
    append(&rollout, event("task_started", json!({})));
    watch.states(&["working"]);
}
