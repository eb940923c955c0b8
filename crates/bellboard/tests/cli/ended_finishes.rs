//! A finish that nobody has seen keeps its row after its agent has exited.

use bellboard_sandbox::{Agent, Sandbox, signal, until_true};
use serde_json::{Value, json};

use crate::{assert_has, bash, sandbox};

fn ended_names(sandbox: &Sandbox) -> Vec<String> {
    let snapshot = sandbox.json(&["status"]);
    let rows = snapshot["ended_unseen"].as_array().unwrap();
    rows.iter().map(|row| row["name"].as_str().unwrap().to_owned()).collect()
}

fn await_ended(sandbox: &Sandbox, names: &[&str]) {
    until_true(&format!("the rows of {names:?}"), || ended_names(sandbox) == names);
}

fn await_state(sandbox: &Sandbox, agent: &Agent, state: &str) {
    let has_state = |row: &Value| row["id"] == agent.id && row["state"] == state;
    until_true(state, || sandbox.sessions().iter().any(has_state));
}

/// Its start options have been read by then, which is when a session is remembered.
fn await_remembered(sandbox: &Sandbox, agent: &Agent) {
    let log = sandbox.json(&["engine", "status"])["log"].take();
    let roster = std::path::Path::new(log.as_str().unwrap()).with_file_name("roster.json");
    let text = || std::fs::read_to_string(&roster).unwrap_or_default();
    until_true("the record", || text().contains(&agent.id));
}

fn finish(sandbox: &Sandbox, agent: &mut Agent, name: &str) {
    agent.prompt(name).unwrap();
    agent.finish("Moved the totals. Tests pass.").unwrap();
    await_state(sandbox, agent, "unseen");
    await_remembered(sandbox, agent);
}

fn finished(sandbox: &Sandbox, name: &str) -> Agent {
    let mut agent = sandbox.agent();
    finish(sandbox, &mut agent, name);
    agent
}

#[test]
fn it_stands_apart_can_be_read_and_outlasts_the_engine_until_it_is_seen() {
    let sandbox = sandbox();
    let engine = sandbox.engine(&[]);
    let mut watch = sandbox.watch();
    let agent = finished(&sandbox, "Invoice layout");
    agent.leave();
    let snapshot = watch.until(|it| it["ended_unseen"][0].is_object());
    assert_eq!(snapshot["sessions"], json!([]));
    let row = &snapshot["ended_unseen"][0];
    assert_has(row, json!({"id": agent.id, "state": "unseen", "pid": null}));
    assert_eq!(row["headline"]["text"], "Moved the totals.");
    assert!(row["ended_at"].is_string());
    assert_eq!(sandbox.json(&["show", "invoice"])["reply"], "Moved the totals. Tests pass.");
    assert!(sandbox.run(&["status"]).stdout.contains("Invoice layout"));

    drop(watch);
    sandbox.run(&["engine", "stop"]);
    drop(engine);
    assert_eq!(ended_names(&sandbox), ["Invoice layout"]);
    let _engine = sandbox.engine(&[]);
    await_ended(&sandbox, &["Invoice layout"]);
    assert_eq!(sandbox.run(&["seen", "invoice"]).code, Some(0));
    await_ended(&sandbox, &[]);
    assert!(sandbox.run(&["resume"]).stdout.contains("Invoice layout"));
    sandbox.run(&["engine", "stop"]);
    assert_eq!(ended_names(&sandbox), [""; 0]);
}

#[test]
fn what_was_seen_muted_or_cut_off_in_a_turn_has_no_row() {
    let sandbox = sandbox();
    let _engine = sandbox.engine(&[]);
    let seen = finished(&sandbox, "Seen");
    sandbox.run(&["seen", &seen.id]);
    let muted = finished(&sandbox, "Muted");
    sandbox.run(&["mute", &muted.id]);
    let mut waiting = finished(&sandbox, "Waiting");
    waiting.prompt("Go on").unwrap();
    waiting.ask("Bash", bash("make")).unwrap();
    await_state(&sandbox, &waiting, "needs_you");
    let killed = finished(&sandbox, "Killed");
    for agent in [seen, muted, waiting] {
        agent.leave();
    }
    signal(killed.pid, "KILL");
    until_true("their ends", || sandbox.run(&["resume"]).stdout.lines().count() >= 5);
    await_ended(&sandbox, &["Killed"]);
}

#[test]
fn a_turn_that_ends_just_before_the_exit_counts() {
    let sandbox = sandbox();
    let engine = sandbox.engine(&[]);
    let mut agent = sandbox.agent();
    agent.prompt("Quick").unwrap();
    await_state(&sandbox, &agent, "working");
    await_remembered(&sandbox, &agent);
    signal(engine.0.id(), "STOP");
    agent.finish("Done.").unwrap();
    agent.leave();
    signal(engine.0.id(), "CONT");
    await_ended(&sandbox, &["Quick"]);
}

#[test]
fn a_look_at_its_terminal_or_closing_it_from_the_menu_counts() {
    let sandbox = sandbox();
    let mut window = sandbox.window();
    let mut terminals = [sandbox.terminal(), sandbox.terminal()];
    let [mut left, mut closed] = terminals.each_mut().map(|it| sandbox.agent_at(it, ".claude"));
    window.report(&[(&terminals[0], "bash"), (&terminals[1], "bash")]);
    finish(&sandbox, &mut left, "Left");
    finish(&sandbox, &mut closed, "Closed");
    let close = json!({"session": closed.key(), "action": "close", "confirmed": true});
    window.call("act", close).unwrap();
    closed.leave();
    left.leave();
    await_ended(&sandbox, &["Left"]);
    window.call("lookAtTerminal", json!({"terminal": terminals[0].pid})).unwrap();
    await_ended(&sandbox, &[]);
}

#[test]
fn a_transcript_that_cannot_be_read_for_a_while_costs_no_finish() {
    let sandbox = sandbox();
    let engine = sandbox.engine(&[]);
    let agent = finished(&sandbox, "Invoice layout");
    agent.leave();
    await_ended(&sandbox, &["Invoice layout"]);
    sandbox.run(&["engine", "stop"]);
    drop(engine);
    let away = sandbox.home().join("away");
    std::fs::rename(&agent.transcript_path, &away).unwrap();
    let _engine = sandbox.engine(&[]);
    assert_eq!(sandbox.run(&["resume"]).code, Some(0));
    sandbox.run(&["engine", "stop"]);
    std::fs::rename(&away, &agent.transcript_path).unwrap();
    assert_eq!(ended_names(&sandbox), ["Invoice layout"]);
}

#[test]
fn an_agent_that_finishes_and_dies_while_no_engine_runs_has_its_row() {
    let sandbox = sandbox();
    let engine = sandbox.engine(&[]);
    let mut agent = finished(&sandbox, "Invoice layout");
    sandbox.run(&["seen", &agent.id]);
    sandbox.run(&["engine", "stop"]);
    drop(engine);
    agent.prompt("Go on").unwrap();
    agent.finish("Done.").unwrap();
    signal(agent.pid, "KILL");
    let _engine = sandbox.engine(&[]);
    await_ended(&sandbox, &["Invoice layout"]);
}
