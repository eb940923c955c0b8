//! `doctor --self-test`. The end-to-end tests run it in a real editor, with a real notification daemon.

use std::process::Stdio;
use std::thread;

use bellboard_sandbox::Running;
use serde_json::Value;

use crate::marks::{NEEDS_YOU, NONE, WORKING, waiting};
use crate::rig::assert_says;
use crate::sandbox;
use crate::wsl::{window, wsl};

#[test]
fn it_passes_once_the_mark_is_read_back_and_the_notification_is_clicked() {
    let sandbox = wsl("Enabled");
    let mut window = window(&sandbox, "vscode://bellboard.bellboard?windowId=3");
    let mut terminal = sandbox.terminal();
    window.report(&[(&terminal, "sh")]);
    terminal.press("\"$BELLBOARD\" doctor --self-test > draft; echo \"exit $?\" >> draft; /bin/mv draft report\n");

    terminal.shows(NEEDS_YOU);
    window.command("reportTabs");
    window.report(&[(&terminal, "$(error) bellboard")]);
    terminal.shows(NONE);
    assert_says(&sandbox.lines("shown", 1)[0], "vscode://bellboard.bellboard/test?windowId=3");
    window.call("selfTest/linkOpened", Value::Null).unwrap();

    let report = sandbox.lines("report", 1).join("\n");
    for says in [
        "Test Editor 1.0",
        "The holder of a lock was found in",
        "read back as “$(error) bellboard”",
        "A sound was played",
        "your click on it arrived",
        "exit 0",
    ] {
        assert_says(&report, says);
    }
    assert_eq!(sandbox.lines("played", 1).len(), 1);
    sandbox.lines("removed", 1);
}

#[test]
fn it_fails_for_a_mark_that_does_not_show_a_broken_player_and_no_notifications() {
    let mut sandbox = sandbox();
    sandbox.only_programs(&[("aplay", "echo no card >&2; exit 1")]);
    let terminal = sandbox.terminal();
    let mut window = sandbox.window();
    window.report(&[(&terminal, "sh")]);
    let done = sandbox.run(&["doctor", "--self-test", "--terminal", &terminal.pid.to_string()]);
    assert_eq!(done.code, Some(1));
    let failures = Vec::from_iter(done.stdout.lines().filter(|line| line.contains("FAIL")));
    assert_eq!(failures.len(), 3, "{}", done.stdout);
    for (failure, says) in
        failures.iter().zip(["still reads “sh”", "no card", "No notification service"])
    {
        assert_says(failure, says);
    }
    terminal.shows(NONE);
}

#[test]
fn it_leaves_the_mark_of_a_session_alone() {
    let mut sandbox = sandbox();
    sandbox.only_programs(&[]);
    sandbox.write("bellboard/config.toml", "system_notifications = false");
    let (terminal, _agent, _window) = waiting(&sandbox);
    let marks = terminal.marks().len();
    let done = sandbox.run(&["doctor", "--self-test", "--terminal", &terminal.pid.to_string()]);
    assert_eq!(done.code, Some(0), "{}", done.stdout);
    assert_says(&done.stdout, "this terminal shows a session");
    assert!(terminal.marks()[marks..].iter().all(|mark| mark == NEEDS_YOU));
}

#[test]
fn a_second_one_takes_the_notification_over() {
    let sandbox = wsl("Enabled");
    let mut window = window(&sandbox, "vscode://bellboard.bellboard");
    let run = || sandbox.run(&["doctor", "--self-test"]).stdout;
    thread::scope(|scope| {
        let first = scope.spawn(run);
        sandbox.lines("shown", 1);
        let second = scope.spawn(run);
        assert_says(first.join().unwrap(), "Another self-test");
        sandbox.lines("shown", 2);
        window.call("selfTest/linkOpened", Value::Null).unwrap();
        assert_says(second.join().unwrap(), "your click on it arrived");
    });
}

#[test]
fn its_mark_goes_when_it_is_interrupted_and_never_covers_a_sessions() {
    let mut sandbox = sandbox();
    sandbox.only_programs(&[]);
    let mut terminal = sandbox.terminal();
    let mut window = sandbox.window();
    window.report(&[(&terminal, "sh")]);
    let arguments = ["doctor", "--self-test", "--terminal", &terminal.pid.to_string()];
    let start = || Running(sandbox.command(&arguments).stdout(Stdio::null()).spawn().unwrap());
    let interrupted = start();
    terminal.shows(NEEDS_YOU);
    drop(interrupted);
    terminal.shows(NONE);

    let mut overtaken = start();
    terminal.shows(NEEDS_YOU);
    let mut agent = sandbox.agent_at(&mut terminal, ".claude");
    agent.prompt("Go").unwrap();
    overtaken.0.wait().unwrap();
    terminal.shows(WORKING);
}

#[test]
fn its_report_does_not_have_the_alert_command() {
    let mut sandbox = sandbox();
    sandbox.only_programs(&[]);
    sandbox.write("bellboard/config.toml", "alert_command = 'echo SECRET'");
    let report = sandbox.run(&["doctor", "--self-test"]).stdout;
    assert!(report.contains("alert_command") && !report.contains("SECRET"), "{report}");
}
