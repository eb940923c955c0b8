//! Watched commands, long shell commands and the bell, on real pseudoterminals.

use bellboard_sandbox::{Terminal, Window, until_true};
use serde_json::json;

use crate::marks::{NEEDS_YOU, NONE, UNSEEN, WORKING, waiting};
use crate::{assert_has, sandbox};

/// For each line that it reads, it writes until there is a file of that name, in pieces that are
/// each too small for a burst.
const AGENT: &str = r#"
[ "$1" ] || { sh "$0" child; exit; }
printf '%0600d\nReady\n' 0
while read -r name; do until [ -e "$name" ]; do printf '%040d' 0; sleep .05; done; done
"#;

#[test]
fn a_wrapper_and_its_child_are_one_session_that_rings_once() {
    let sandbox = sandbox();
    sandbox.write(
        "bellboard/config.toml",
        "watched_commands = ['mine']\nsample_seconds = 0.1\nquiet_seconds = 2\n",
    );
    sandbox.write("mine.sh", AGENT);
    let mut terminal = sandbox.terminal();
    let mut window = sandbox.window();
    let mut watch = sandbox.watch();
    terminal.press("sh mine.sh\n");
    terminal.reads("Ready");
    window.report(&[(&terminal, "sh")]);
    let expected =
        json!({"agent": "other", "name": "mine", "guessed": true, "terminal_pid": terminal.pid});
    assert_has(&watch.states(&["idle"])["sessions"][0], expected);
    assert!(sandbox.run(&["status"]).stdout.contains("Guessed from its output"));

    // Sooner than a person could type, input is the terminal's answer to a question.
    std::thread::sleep(std::time::Duration::from_millis(1500));
    terminal.press("done\n");
    terminal.shows(WORKING);
    sandbox.write("done", "");
    terminal.shows(UNSEEN);
    watch.states(&["unseen"]);
    assert_eq!(watch.alerts, ["finished"]);

    window.call("configure", json!({"name": "watched_commands", "value": []})).unwrap();
    terminal.shows(NONE);
    assert_eq!(sandbox.sessions().len(), 0);
}

fn command(window: &mut Window, terminal: &Terminal, seconds: u32, end: Option<(i32, bool)>) {
    let run = json!({
        "line": "make \x1b[31mall", "cwd": "/app", "milliseconds": seconds * 1000,
        "exit_code": end.map(|it| it.0), "is_active": end.is_some_and(|it| it.1),
    });
    window
        .call("command", json!({"terminal": terminal.pid, "ended": end.is_some(), "run": run}))
        .unwrap();
}

#[test]
fn only_a_long_command_out_of_view_is_marked_and_only_until_it_is_seen() {
    let sandbox = sandbox();
    let terminal = sandbox.terminal();
    let mut window = sandbox.window();
    window.report(&[(&terminal, "sh")]);
    for (seconds, end) in [(29, Some((0, false))), (31, Some((1, true))), (31, None)] {
        command(&mut window, &terminal, seconds, end);
        assert_eq!(sandbox.sessions().len(), 0);
    }
    window.call("configure", json!({"name": "long_command_spinner", "value": true})).unwrap();
    terminal.shows(WORKING);
    command(&mut window, &terminal, 31, Some((2, false)));
    terminal.shows(UNSEEN);
    let sessions = sandbox.sessions();
    assert_has(&sessions[0], json!({"agent": "other", "reason": "failed", "guessed": false}));
    assert!(
        sessions[0]["name"]
            .as_str()
            .is_some_and(|it| it.starts_with("make") && !it.contains('\x1b'))
    );
    window.call("lookAtTerminal", json!({"terminal": terminal.pid})).unwrap();
    terminal.shows(NONE);
    assert_eq!(sandbox.sessions().len(), 0);
}

#[test]
fn the_end_of_an_agent_is_no_long_command() {
    let sandbox = sandbox();
    let (terminal, agent, mut window) = waiting(&sandbox);
    window.call("configure", json!({"name": "long_command_spinner", "value": true})).unwrap();
    command(&mut window, &terminal, 500, None);
    assert_eq!(sandbox.sessions().len(), 1);
    agent.leave();
    terminal.shows(NONE);
    command(&mut window, &terminal, 600, Some((137, false)));
    assert_eq!(sandbox.sessions().len(), 0);
}

#[test]
fn the_bell_rings_once_for_each_alert_and_not_for_a_repaint() {
    let sandbox = sandbox();
    let (terminal, mut agent, mut window) = waiting(&sandbox);
    window.call("configure", json!({"name": "ring_bell", "value": true})).unwrap();
    terminal.forget_marks();
    window.call("command", json!({"terminal": terminal.pid, "ended": true})).unwrap();
    terminal.shows(NEEDS_YOU);
    assert_eq!(terminal.bells(), 0);
    agent.finish("Done.").unwrap();
    terminal.shows(UNSEEN);
    until_true("the bell", || terminal.bells() > 0);
    agent.prompt("Again").unwrap();
    terminal.shows(WORKING);
    assert_eq!(terminal.bells(), 1);
}
