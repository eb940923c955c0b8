//! Marks on real pseudoterminals. The end-to-end tests show that the editor draws them.

use bellboard_os::process::{self, Processes, System};
use bellboard_sandbox::{Agent, Sandbox, Terminal, Window, signal, until, until_true};
use serde_json::json;

use crate::{bash, sandbox};

pub const NONE: &str = "9;4;0;0";
pub const NEEDS_YOU: &str = "9;4;2;0";
pub const WORKING: &str = "9;4;3;0";
pub const UNSEEN: &str = "9;4;4;0";

/// An agent that waits for a permission, in a reported terminal that shows so.
pub fn waiting(sandbox: &Sandbox) -> (Terminal, Agent, Window) {
    let mut terminal = sandbox.terminal();
    let mut agent = sandbox.agent_at(&mut terminal, ".claude");
    let mut window = sandbox.window();
    window.report(&[(&terminal, "bellboard")]);
    agent.ask("Bash", bash("make")).unwrap();
    terminal.shows(NEEDS_YOU);
    (terminal, agent, window)
}

#[test]
fn a_mark_follows_its_session_and_goes_with_it() {
    let sandbox = sandbox();
    let (terminal, mut agent, mut window) = waiting(&sandbox);
    let look = json!({"terminal": terminal.pid});
    window.call("lookAtTerminal", look.clone()).unwrap();
    assert_eq!(sandbox.sessions()[0]["state"], "needs_you");
    agent.finish("Done.").unwrap();
    terminal.shows(UNSEEN);
    window.call("lookAtTerminal", look).unwrap();
    terminal.shows(NONE);
    agent.prompt("Again").unwrap();
    terminal.shows(WORKING);
    signal(agent.pid, "KILL");
    terminal.shows(NONE);
}

#[test]
fn only_reported_terminals_are_written_to_unless_a_setting_says_otherwise() {
    let sandbox = sandbox();
    let mut outside = sandbox.terminal();
    let mut agent = sandbox.agent_at(&mut outside, ".claude");
    agent.prompt("Go").unwrap();
    let plain = sandbox.terminal();
    let (terminal, _agent, mut window) = waiting(&sandbox);
    window.report(&[(&terminal, "bellboard"), (&plain, "sh")]);
    assert_eq!(sandbox.sessions()[1]["terminal_pid"], json!(null));
    assert!(outside.marks().is_empty());

    sandbox.write("bellboard/config.toml", "mark_other_terminals = true");
    outside.shows(WORKING);
    sandbox.write("bellboard/config.toml", "mark_tabs = false");
    outside.shows(NONE);
    terminal.shows(NONE);
    assert!(plain.marks().is_empty());
}

#[test]
fn a_mark_comes_back_after_a_reload_and_a_command() {
    let sandbox = sandbox();
    let (terminal, _agent, window) = waiting(&sandbox);
    drop(window);
    terminal.forget_marks();
    let mut window = sandbox.window();
    window.report(&[(&terminal, "")]);
    terminal.shows(NEEDS_YOU);
    terminal.forget_marks();
    window.call("command", json!({"terminal": terminal.pid, "ended": true})).unwrap();
    terminal.shows(NEEDS_YOU);
}

#[test]
fn marks_go_when_the_engine_ends_for_good() {
    for by_signal in [false, true] {
        let sandbox = sandbox();
        let (terminal, _agent, _window) = waiting(&sandbox);
        if by_signal {
            signal(sandbox.engine_pid().unwrap(), "TERM")
        } else {
            drop(sandbox.run(&["engine", "stop"]))
        }
        terminal.shows(NONE);
    }
}

#[test]
fn marks_stay_through_a_handover() {
    let sandbox = sandbox();
    let (terminal, mut agent, mut window) = waiting(&sandbox);
    window.send("handover", json!({"version": "999.0.0", "capabilities": []}));
    window.process.0.wait().unwrap();
    sandbox.window().report(&[(&terminal, "bellboard")]);
    agent.status("busy", None).unwrap();
    terminal.shows(WORKING);
    assert!(!terminal.marks().contains(&NONE.to_owned()));
}

#[test]
fn a_mark_whose_agent_ended_while_no_engine_ran_is_taken_off() {
    let sandbox = sandbox();
    let (terminal, agent, _window) = waiting(&sandbox);
    signal(sandbox.engine_pid().unwrap(), "KILL");
    signal(agent.pid, "KILL");
    let _watch = sandbox.watch();
    terminal.shows(NONE);
}

#[test]
fn a_stalled_or_closed_terminal_holds_up_no_other() {
    let sandbox = sandbox();
    let (mut stalled, mut stalled_agent, _first) = waiting(&sandbox);
    let (closed, _closed_agent, _second) = waiting(&sandbox);
    let (terminal, mut agent, _third) = waiting(&sandbox);
    drop(closed);
    stalled.press("\x13");
    until_true("a write to be refused", || {
        stalled_agent.ask("Bash", bash("make")).unwrap();
        sandbox.sessions();
        stalled_agent.status("busy", None).unwrap();
        sandbox.run(&["doctor", "--verbose"]).stdout.contains("takes no marks")
    });
    agent.status("busy", None).unwrap();
    terminal.shows(WORKING);
    stalled_agent.finish("Done.").unwrap();
    stalled.press("\x11");
    stalled.shows(UNSEEN);
}

#[test]
fn an_agent_with_its_own_config_folder_is_found_through_its_terminal() {
    let sandbox = sandbox();
    let mut terminal = sandbox.terminal();
    let mut window = sandbox.window();
    window.report(&[(&terminal, "sh")]);
    let mut agent = sandbox.agent_at(&mut terminal, "alias");
    agent.prompt("Go").unwrap();
    terminal.shows(WORKING);
}

#[test]
fn a_terminals_given_name_names_its_session_and_opening_reveals_it() {
    let sandbox = sandbox();
    let (terminal, mut agent, mut window) = waiting(&sandbox);
    agent.title("By the agent").unwrap();
    assert_eq!(sandbox.sessions()[0]["name"], "By the agent");
    window.report(&[(&terminal, "backend")]);
    assert_eq!(sandbox.sessions()[0]["name"], "backend");
    sandbox.window().act(&agent, "open").unwrap();
    assert_eq!(window.next_command(), json!({"kind": "showTerminal", "terminal": terminal.pid}));
}

#[test]
fn a_background_session_marks_the_terminal_that_attaches_to_it() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent.entry["kind"] = "bg".into();
    agent.prompt("Go").unwrap();
    let mut terminal = sandbox.terminal();
    sandbox.write("attach", "read line");
    terminal.press(&format!("sh attach {}\n", &agent.id[..8]));
    let mut window = sandbox.window();
    window.report(&[(&terminal, "sh")]);
    terminal.shows(WORKING);
    terminal.press("\n");
    terminal.shows(NONE);
}

#[test]
fn several_agents_behind_one_tab_show_the_most_urgent_state() {
    let sandbox = sandbox();
    let mut terminal = sandbox.terminal();
    terminal.press("sh -c 'sleep 600 & sleep 600'\n");
    let is_agent = |pid: &u32| System.launch(*pid, &[]).arguments == ["sleep", "600"];
    let pids = || {
        Vec::from_iter(process::descendants(&[terminal.pid]).concat().into_iter().filter(is_agent))
    };
    let [mut first, mut second] =
        until("two agents", || <[u32; 2]>::try_from(pids()).ok()).map(|it| sandbox.agent_as(it));
    let mut window = sandbox.window();
    window.report(&[(&terminal, "sh")]);
    first.prompt("Go").unwrap();
    terminal.shows(WORKING);
    second.finish("Done.").unwrap();
    terminal.shows(UNSEEN);
    first.ask("Bash", bash("make")).unwrap();
    terminal.shows(NEEDS_YOU);
    signal(first.pid, "KILL");
    terminal.shows(UNSEEN);
}
