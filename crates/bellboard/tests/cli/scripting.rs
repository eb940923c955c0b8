//! `wait`, `explain`, `completions`, and what `doctor` says of sessions.

use std::process::Stdio;

use bellboard_sandbox::{Running, until};
use serde_json::json;

use crate::{assert_has, bash, sandbox};

#[test]
fn wait_returns_when_the_state_is_reached() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent.prompt("Go").unwrap();
    let mut command = sandbox.command(&["wait", &agent.pid.to_string()]);
    let mut waiting = Running(command.stdout(Stdio::piped()).spawn().unwrap());
    until("the engine", || sandbox.engine_pid());
    let output = sandbox.run(&["wait", &agent.id, "--timeout", "0.2"]);
    assert_eq!(
        (output.code, &*output.stderr),
        (Some(1), "Timed out. The state of Go is: Working.\n")
    );
    assert!(waiting.0.try_wait().unwrap().is_none());

    agent.ask("Bash", bash("make")).unwrap();
    assert_eq!(std::io::read_to_string(waiting.0.stdout.take().unwrap()).unwrap(), "needs_you\n");
    assert!(waiting.0.wait().unwrap().success());

    agent.finish("Done.").unwrap();
    assert_eq!(sandbox.run(&["wait", "go", "--until", "finished"]).stdout, "unseen\n");
    for (until, code) in [("idle", 1), ("idle,unseen", 0), ("needs-you", 1), ("asleep", 2)] {
        let output = sandbox.run(&["wait", "go", "--until", until, "--timeout", "0"]);
        assert_eq!(output.code, Some(code), "{until}");
    }
    for (timeout, code) in
        [("1h30m", 0), ("500ms", 0), ("1e18", 0), ("-1", 2), ("soon", 2), ("nan", 2)]
    {
        let output = sandbox.run(&["wait", "go", &format!("--timeout={timeout}")]);
        assert_eq!(output.code, Some(code), "{timeout}: {output:?}");
    }
}

#[test]
fn wait_follows_a_session_through_clear_and_ends_with_it() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    let _watch = sandbox.watch();
    let mut waiters = ["working", "closed", "needs_you"].map(|state| {
        let mut command = sandbox.command(&["wait", &agent.pid.to_string(), "--until", state]);
        Running(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    });
    agent.entry["sessionId"] = "after-clear".into();
    agent.prompt("Go").unwrap();
    assert!(waiters[0].0.wait().unwrap().success());
    // The others have had as long to find the session, and get as long again.
    assert_eq!(sandbox.run(&["wait", "after-clear", "--timeout", "2"]).code, Some(1));
    drop(agent);
    let [_, closed, never] = &mut waiters;
    assert_eq!(std::io::read_to_string(closed.0.stdout.take().unwrap()).unwrap(), "closed\n");
    assert_eq!(
        std::io::read_to_string(never.0.stderr.take().unwrap()).unwrap(),
        "That session has closed.\n"
    );
    assert_eq!(never.0.wait().unwrap().code(), Some(1));
}

#[test]
fn every_command_lists_the_candidates_of_an_ambiguous_name() {
    let sandbox = sandbox();
    let mut twins = [(); 2].map(|()| sandbox.agent());
    for twin in twins.iter_mut() {
        twin.prompt("Twin \x1b[31m\u{202e}name").unwrap();
    }
    for command in ["seen", "mute", "unmute", "explain", "wait"] {
        let output = sandbox.run(&[command, "twin"]);
        assert_eq!(output.code, Some(1), "{command}");
        for twin in &twins {
            let line = format!("  {}  {}  Twin [31mname", twin.id, twin.pid);
            assert!(output.stderr.lines().any(|it| it == line), "{command}: {output:?}");
        }
        assert!(sandbox.run(&[command, "nobody"]).stderr.starts_with("No running session has"));
    }
}

#[test]
fn explain_gives_the_evidence_and_the_changes() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent.prompt("Go").unwrap();
    assert!(sandbox.run(&["explain", "Go"]).stdout.contains("the engine keeps them"));
    let mut watch = sandbox.watch();
    agent.finish("Done.").unwrap();
    watch.states(&["unseen"]);
    sandbox.run(&["seen", "Go"]);
    agent.prompt("More").unwrap();
    watch.states(&["working"]);
    agent.ask("Bash", bash("make")).unwrap();
    sandbox.run(&["mute", "Go"]);

    let explanation = sandbox.json(&["explain", "Go"]);
    let changes = explanation["changes"].as_array().unwrap().iter().map(|it| &it["state"]);
    assert!(
        changes.eq(&["working", "unseen", "idle", "working", "needs_you", "needs_you"]),
        "{explanation}"
    );
    let evidence = &explanation["evidence"];
    assert_has(
        &evidence[1],
        json!({"source": agent.entry_path, "says": "The agent waits at a permission prompt."}),
    );
    assert_has(
        &evidence[2],
        json!({"source": agent.transcript_path, "says": "A turn is open, and 1 tool call has no result."}),
    );
    let text = sandbox.run(&["explain", "Go"]).stdout;
    for part in
        ["Permission: make", "You last looked", "Muted by you", "Needs you · Permission · Muted"]
    {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn doctor_judges_versions_and_marks_and_quotes_no_conversation() {
    let sandbox = sandbox();
    let agents = ["2.1.116", "2.1.358", "3.0.0"].map(|version| {
        let mut agent = sandbox.agent();
        agent.entry["version"] = version.into();
        agent.prompt("SECRET prompt").unwrap();
        agent.title("SECRET title").unwrap();
        agent.ask("Bash", bash("SECRET command")).unwrap();
        agent
    });
    agents[0].append_bytes(b"SECRET rubbish\n").unwrap();
    let mut window = sandbox.window();
    window.report(&[]);
    window.act(&agents[1], "mute").unwrap();
    let doctor = sandbox.run(&["doctor", "--verbose"]);
    let session =
        |at: usize| format!("Session {}, pid {}: Needs you.", &agents[at].id[..8], agents[at].pid);
    for part in [
        "ok    A window of Test Editor 1.0 reports 0 terminals.",
        "note  Claude Code 2.1.116 is older than those tested",
        "ok    Claude Code 2.1.358 is in the tested range",
        "note  Claude Code 3.0.0 is newer than those tested",
        &format!("{}: 1 line was skipped", agents[0].transcript_path.display()),
        &format!("{} It has no mark, as it is in no terminal of a connected window.", session(0)),
        &format!("{} It has no mark, as it is muted.", session(1)),
    ] {
        assert!(doctor.stdout.contains(part), "{part}\n{}", doctor.stdout);
    }
    assert!(!doctor.stdout.contains("SECRET"));
    assert_eq!(doctor.code, Some(0));
}
