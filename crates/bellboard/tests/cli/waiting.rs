//! What a script or a status bar relies on: `wait`, `watch`, `status --short` and `next`.

use std::io::{BufRead, BufReader, Lines};
use std::process::{ChildStdout, Stdio};

use bellboard_sandbox::{Running, Sandbox, signal, until, until_true};
use serde_json::{Value, json};

use crate::{bash, sandbox};

fn start(sandbox: &Sandbox, arguments: &[&str]) -> (Running, Lines<BufReader<ChildStdout>>) {
    let mut child = sandbox.command(arguments).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    (Running(child), lines)
}

#[test]
fn wait_fails_after_a_failed_turn() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent.prompt("Go").unwrap();
    agent.fail("API Error: 529 Overloaded").unwrap();
    for until in [&["--until", "finished"][..], &[]] {
        let output = sandbox.run(&[&["wait", "go"], until].concat());
        assert_eq!(output.code, Some(1));
        assert!(output.stderr.starts_with("The turn of Go has failed: API Error"), "{output:?}");
    }
    let said: Value = serde_json::from_str(&sandbox.run(&["wait", "go", "--json"]).stdout).unwrap();
    assert_eq!(json!([said["ok"], said["sessions"][0]["outcome"]]), json!([false, "failed"]));
}

#[test]
fn next_turn_passes_over_the_finish_that_is_there() {
    let sandbox = sandbox();
    let _watch = sandbox.watch();
    let mut agent = sandbox.agent();
    agent.prompt("Go").unwrap();
    agent.finish("Done.").unwrap();
    assert_eq!(sandbox.run(&["wait", "go"]).stdout, "unseen\n");
    let (mut waiting, mut lines) = start(&sandbox, &["wait", "go", "--next-turn"]);
    sandbox.run(&["seen", "go"]);
    assert_eq!(sandbox.run(&["wait", "go", "--next-turn", "--timeout", "2"]).code, Some(1));
    assert!(waiting.0.try_wait().unwrap().is_none());
    // The waiting process may have begun late, so turns follow until it has seen one.
    // Each is read to its end first, since turns that follow without a pause read as one.
    until_true("a turn", || {
        agent.prompt("Again").unwrap();
        assert_eq!(sandbox.run(&["wait", "go", "--until", "working"]).code, Some(0));
        agent.finish("Done again.").unwrap();
        assert_eq!(sandbox.run(&["wait", "go"]).stdout, "unseen\n");
        waiting.0.try_wait().unwrap().is_some()
    });
    assert_eq!(lines.next().unwrap().unwrap(), "unseen");
}

#[test]
fn wait_takes_any_or_all_of_several() {
    let sandbox = sandbox();
    let [mut first, mut second] = [(); 2].map(|()| sandbox.agent());
    first.prompt("First").unwrap();
    second.prompt("Second").unwrap();
    assert_eq!(sandbox.run(&["wait", "first", "second"]).code, Some(2));
    let (mut all, lines) = start(&sandbox, &["wait", "--all"]);
    second.ask("Bash", bash("make")).unwrap();
    let any = sandbox.run(&["wait", "--any", "first", "second"]);
    assert_eq!((any.code, any.stdout), (Some(0), format!("needs_you\t{}\tSecond\n", second.id)));
    let late = sandbox.run(&["wait", "--all", "first", "second", "--timeout", "0"]);
    assert_eq!(
        (late.code, &*late.stderr),
        (Some(1), "Timed out. The state of First is: Working.\n")
    );
    first.finish("Done.").unwrap();
    assert_eq!(lines.count(), 2);
    assert!(all.0.wait().unwrap().success());
}

#[test]
fn watch_ends_with_its_reader() {
    let sandbox = sandbox();
    let (mut watch, mut lines) = start(&sandbox, &["watch", "--json"]);
    lines.next().unwrap().unwrap();
    drop(lines);
    assert!(until("its end", || watch.0.try_wait().unwrap()).success());
}

#[test]
fn events_tell_of_each_start_change_and_end_through_a_stall_and_a_kill() {
    let sandbox = sandbox();
    let mut first = sandbox.agent();
    first.prompt("First").unwrap();
    let (_watch, mut lines) = start(&sandbox, &["watch", "--events", "--json"]);
    let mut next = || {
        let event: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
        format!("{} {}", event["event"], event["state"]).replace('"', "")
    };
    assert_eq!(next(), "present working");
    let (mut waiting, _lines) = start(&sandbox, &["wait", "first"]);
    let engine = until("the engine", || sandbox.engine_pid());
    signal(engine, "STOP");
    // Longer than a client waits for an answer, then for a heartbeat, and then for a greeting.
    let stalled = sandbox.run(&["wait", "first", "--timeout", "17"]);
    signal(engine, "KILL");
    assert_eq!(stalled.code, Some(1));
    first.ask("Bash", bash("make")).unwrap();
    assert_eq!(next(), "state needs_you");
    assert!(waiting.0.wait().unwrap().success());
    let second = sandbox.agent();
    assert_eq!(next(), "start idle");
    drop(second);
    assert_eq!(next(), "end idle");
}

#[test]
fn the_short_status_is_the_same_with_an_engine_and_after_it_was_killed() {
    let sandbox = sandbox();
    let short = || sandbox.run(&["status", "--short"]).stdout;
    assert_eq!(short(), "");
    let [mut first, mut second] = [(); 2].map(|()| sandbox.agent());
    first.prompt("First").unwrap();
    second.prompt("Second").unwrap();
    assert_eq!((short(), sandbox.engine_pid()), ("◐ 2\n".into(), None));
    assert_eq!(sandbox.run(&["next"]).code, Some(1));
    second.ask("Bash", bash("make")).unwrap();
    until_true("the wait", || short() == "⊗ 1 ◐ 1\n");
    assert!(sandbox.run(&["next"]).stdout.starts_with("Second: "));
    signal(sandbox.engine_pid().unwrap(), "KILL");
    drop(second);
    until_true("the end of the wait", || short() == "◐ 1\n");
}

#[test]
fn json_escapes_what_a_terminal_would_obey() {
    let sandbox = sandbox();
    let folder = "a\u{202e}b\u{9b}c\u{7f}d";
    std::fs::create_dir(sandbox.home().join(folder)).unwrap();
    let _agent = sandbox.agent_under(folder);
    for command in ["status", "projects"] {
        let printed = sandbox.run(&[command, "--json"]).stdout;
        assert!(
            printed.contains(r"a\u202eb\u009bc\u007fd") && !printed.contains('\u{202e}'),
            "{printed}"
        );
    }
}

#[test]
fn the_tmux_part_is_undone_byte_for_byte_and_keeps_the_users_lines() {
    for original in
        [None, Some(""), Some("set -g mouse on"), Some("\u{feff}# é\r\nset -g mouse on\n\n")]
    {
        let sandbox = sandbox();
        let path = sandbox.home().join(".tmux.conf");
        let read = || std::fs::read_to_string(&path).ok();
        if let Some(text) = original {
            sandbox.write(".tmux.conf", text);
        }
        assert_eq!(sandbox.run(&["setup", "tmux", "--yes"]).code, Some(0));
        assert_eq!(sandbox.run(&["setup", "tmux", "--check"]).code, Some(0));
        assert_eq!(sandbox.run(&["setup", "tmux", "--undo", "--yes"]).code, Some(0));
        assert_eq!(read().as_deref(), original);

        sandbox.run(&["setup", "tmux", "--yes"]);
        sandbox.write(
            ".tmux.conf",
            read().unwrap().replace("# Bellboard ends.\n", "bind x kill-pane\n# Bellboard ends."),
        );
        sandbox.run(&["setup", "--undo", "--yes"]);
        let before = original.unwrap_or_default();
        let gap = if before.ends_with("on") { "\n" } else { "" };
        assert_eq!(read().unwrap(), format!("{before}{gap}bind x kill-pane\n"));
    }
}
