//! The programs that Bellboard runs can neither fill the disk, outlive it, nor hold up an alert.

use bellboard_os::process::{Processes, System};
use bellboard_sandbox::{Agent, Running, Sandbox, signal, until_true};
use serde_json::Value;

use crate::{bash, sandbox};

/// An engine that has this alert command, and an agent that has just asked for something.
fn alerting(sandbox: &Sandbox, command: &str) -> Agent {
    let config = format!(
        "alert_command = '{command}'\nalert_command_seconds = 300\nalert_delay_seconds = 0"
    );
    sandbox.write("bellboard/config.toml", config);
    let mut agent = sandbox.agent();
    sandbox.run(&["engine", "start"]);
    agent.ask("Bash", bash("make")).unwrap();
    agent
}

#[track_caller]
fn assert_ends(pid: &str) {
    until_true("its end", || System.find(pid.parse().unwrap()).is_none());
}

#[test]
fn what_an_alert_command_prints_goes_into_no_file() {
    let sandbox = sandbox();
    let _agent =
        alerting(&sandbox, r#"to=$(readlink /proc/$$/fd/1 /proc/$$/fd/2); echo "$to" > to"#);
    assert_eq!(sandbox.lines("to", 2), ["/dev/null", "/dev/null"]);
}

#[test]
fn a_git_that_prints_without_end_is_cut_off_and_named() {
    let mut sandbox = sandbox();
    sandbox.script("git init app");
    // The limit on files keeps a failure of this test from filling the disk.
    sandbox.only_programs(&[("git", "ulimit -f 65536; exec yes")]);
    let _window = sandbox.window_on("app");
    until_true("the cause", || {
        let listed = sandbox.run(&["projects", "--json"]).stdout;
        listed.contains("printed more than 16 MiB")
    });
}

#[test]
fn a_hung_alert_command_ends_with_the_engine_however_that_ends() {
    for name in ["TERM", "KILL"] {
        let sandbox = sandbox();
        let command = r#"trap "" TERM; echo $$ > pids; sleep 90 & echo $! >> pids; wait"#;
        let _agent = alerting(&sandbox, command);
        let pids = sandbox.lines("pids", 2);
        signal(sandbox.engine_pid().unwrap(), name);
        for pid in &pids {
            assert_ends(pid);
        }
    }
}

#[test]
fn a_hung_git_ends_with_the_engine() {
    let mut sandbox = sandbox();
    sandbox.script("git init app");
    sandbox.only_programs(&[("git", "sleep 90 & echo $! >> pids; wait")]);
    let mut window = sandbox.window_on("app");
    sandbox.run(&["engine", "start"]);
    window.show_projects();
    let pids = sandbox.lines("pids", 1);
    signal(sandbox.engine_pid().unwrap(), "KILL");
    assert_ends(&pids[0]);
}

#[test]
fn the_alert_command_needs_no_temporary_folder_and_is_told_of_the_users() {
    let mut sandbox = sandbox();
    let missing = sandbox.home().join("missing");
    sandbox.variables.push(("TMPDIR", missing.clone()));
    let _agent = alerting(&sandbox, r#"echo "$TMPDIR" > told"#);
    assert_eq!(sandbox.lines("told", 1), [missing.to_str().unwrap()]);
}

#[test]
fn an_alert_does_not_wait_behind_a_command_that_hangs() {
    let sandbox = sandbox();
    let _first = alerting(&sandbox, "cat >> alerts; sleep 90");
    sandbox.lines("alerts", 1);
    let mut second = sandbox.agent();
    second.ask("Bash", bash("make")).unwrap();
    let alert: Value = sandbox.lines("alerts", 2)[1].parse().unwrap();
    assert_eq!(alert["sessions"][0]["id"], second.id);
}

#[test]
fn the_users_status_line_ends_with_ours_even_after_a_kill() {
    let sandbox = sandbox();
    let mut line = sandbox.command(&["statusline", "--then", "sleep 90 & echo $! > pid; wait"]);
    let line = Running(line.spawn().unwrap());
    let pid = sandbox.lines("pid", 1).remove(0);
    drop(line);
    assert_ends(&pid);
}

#[test]
fn connect_exits_126_if_the_system_will_not_run_the_engines_binary() {
    let sandbox = sandbox();
    // The engine is started from the newest copy. This one names an interpreter that cannot be run.
    sandbox.write("bellboard/bin/version.json", r#"{"version": 1, "binary_version": "999.0.0"}"#);
    sandbox.script("cd bellboard/bin; echo '#!/dev/null' > bellboard; chmod +x bellboard");
    let refused = sandbox.run(&["connect"]);
    assert_eq!(refused.code, Some(126), "{refused:?}");
    assert!(refused.stderr.contains("bin/bellboard: Permission denied"), "{refused:?}");
}
