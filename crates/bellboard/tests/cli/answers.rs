//! `bellboard answer` and the hook that waits. The end-to-end tests do the same with the real agents.

use std::io::Write;
use std::process::{Child, Stdio};
use std::thread;

use bellboard_sandbox::{Agent, Output, Sandbox, feed, signal, until, until_true};
use serde_json::{Value, json};

use crate::reading::show;
use crate::rig::ssh::Machines;
use crate::{assert_has, bash, sandbox};

const HOOK: [&str; 2] = ["hook", "--await-answer"];

struct Hook {
    process: Option<Child>,
    /// The id of its request.
    request: String,
}

fn payload(agent: &Agent, tool: &str, input: &Value) -> Value {
    json!({"session_id": agent.id, "hook_event_name": "PermissionRequest", "tool_name": tool, "tool_input": input})
}

/// Has the agent stop at a call, with its hook waiting.
fn ask(sandbox: &Sandbox, agent: &mut Agent, tool: &str, input: Value) -> Hook {
    agent.ask(tool, input.clone()).unwrap();
    // An engine learns of a config folder from its clients.
    sandbox.sessions();
    let mut command = sandbox.command(&HOOK);
    command.env("CLAUDE_PID", agent.pid.to_string()).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut process = command.spawn().unwrap();
    process
        .stdin
        .take()
        .unwrap()
        .write_all(payload(agent, tool, &input).to_string().as_bytes())
        .unwrap();
    let request = until("the hook's request", || {
        let request = show(sandbox, agent)["request"].take();
        if request["obstacle"] == "not_set_up" {
            None
        } else {
            request["id"].as_str().map(String::from)
        }
    });
    Hook { process: Some(process), request }
}

impl Hook {
    /// Waits for its end, and returns its decision.
    fn decision(&mut self) -> Value {
        let mut process = self.process.take().unwrap();
        until_true("the hook's end", || process.try_wait().unwrap().is_some());
        let output = Output::from(process.wait_with_output().unwrap());
        assert_eq!(output.code, Some(0));
        output.stdout.parse::<Value>().unwrap_or_default()["hookSpecificOutput"]["decision"].clone()
    }

    /// Does as Claude Code does with the decision, and returns that.
    fn obey(&mut self, agent: &mut Agent) -> Value {
        let decision = self.decision();
        let attachment = json!({"type": "hook_permission_decision"});
        agent.append(json!({"type": "attachment", "attachment": attachment})).unwrap();
        agent.result(0, 0).unwrap();
        agent.status("busy", None).unwrap();
        decision
    }
}

impl Drop for Hook {
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            let _ = process.kill();
            let _ = process.wait();
        }
    }
}

fn answer(sandbox: &Sandbox, session: &str, request: &str, words: &[&str]) -> Output {
    sandbox.run(&[&["answer", session, "--request", request], words].concat())
}

/// Returns the decision that reaches the agent.
fn give(sandbox: &Sandbox, agent: &mut Agent, mut hook: Hook, words: &[&str]) -> Value {
    let session = agent.id.clone();
    let request = hook.request.clone();
    thread::scope(|scope| {
        let answering = scope.spawn(|| answer(sandbox, &session, &request, words));
        let decision = hook.obey(agent);
        let output = answering.join().unwrap();
        assert_eq!(output.code, Some(0), "{output:?}");
        decision
    })
}

#[track_caller]
fn assert_refused(output: Output, cause: &str) {
    assert!(output.code == Some(1) && output.stderr.contains(cause), "{output:?}");
}

fn question() -> Value {
    json!({"questions": [{"question": "Which?", "options": [{"label": "Red"}, {"label": "Blue"}]}]})
}

#[test]
fn each_answer_is_its_decision_and_nothing_more() {
    let sandbox = sandbox();
    let _engine = sandbox.engine(&[]);
    let mut agent = sandbox.agent();
    let plan = json!({"plan": "Do it."});
    let mut answered = question();
    answered["answers"] = json!({"Which?": "Blue"});
    for (tool, input, words, decision) in [
        ("Bash", bash("make"), &["allow"][..], json!({"behavior": "allow"})),
        (
            "Bash",
            bash("make"),
            &["deny", "--message", "-v"],
            json!({"behavior": "deny", "message": "-v"}),
        ),
        (
            "ExitPlanMode",
            plan.clone(),
            &["allow"],
            json!({"behavior": "allow", "updatedInput": plan}),
        ),
        (
            "AskUserQuestion",
            question(),
            &["reply", "Blue"],
            json!({"behavior": "allow", "updatedInput": answered}),
        ),
    ] {
        let hook = ask(&sandbox, &mut agent, tool, input);
        assert_eq!(give(&sandbox, &mut agent, hook, words), decision);
    }
}

#[test]
fn an_answer_that_does_not_fit_leaves_the_request_open() {
    let sandbox = sandbox();
    let _engine = sandbox.engine(&[]);
    let mut agent = sandbox.agent();
    let hook = ask(&sandbox, &mut agent, "AskUserQuestion", question());
    let try_words = |words| answer(&sandbox, &agent.id, &hook.request, words);
    assert_refused(try_words(&["allow"]), "needs a reply");
    assert_refused(try_words(&["reply", "Red", "Blue"]), "one answer");
    assert_refused(try_words(&["reply", " "]), "not empty");
    assert_eq!(try_words(&["deny", "too slow"]).code, Some(2));
    assert_eq!(try_words(&["allow", "--message", "go"]).code, Some(2));
    assert_eq!(give(&sandbox, &mut agent, hook, &["deny"])["behavior"], "deny");
}

#[test]
fn the_id_of_an_earlier_request_does_not_answer_its_repetition() {
    let sandbox = sandbox();
    let _engine = sandbox.engine(&[]);
    let mut agent = sandbox.agent();
    let mut first = ask(&sandbox, &mut agent, "Bash", bash("make"));
    agent.result(0, 0).unwrap();
    agent.status("busy", None).unwrap();
    assert_eq!(first.decision(), Value::Null);
    assert_refused(answer(&sandbox, &agent.id, &first.request, &["allow"]), "no longer open");
    let _second = ask(&sandbox, &mut agent, "Bash", bash("make"));
    assert_refused(answer(&sandbox, &agent.id, &first.request, &["allow"]), "no longer open");
}

#[test]
fn a_denial_that_comes_second_is_not_reported_as_taken() {
    let sandbox = sandbox();
    let _engine = sandbox.engine(&[]);
    let mut agent = sandbox.agent();
    let mut hook = ask(&sandbox, &mut agent, "Bash", bash("make"));
    let session = agent.id.clone();
    let request = hook.request.clone();
    thread::scope(|scope| {
        let answering = scope.spawn(|| answer(&sandbox, &session, &request, &["deny"]));
        assert_eq!(hook.decision()["behavior"], "deny");
        agent.status("busy", None).unwrap();
        assert_refused(answering.join().unwrap(), "has not been seen to take it");
    });
}

#[test]
fn what_cannot_be_seen_whole_cannot_be_allowed() {
    let sandbox = sandbox();
    let _engine = sandbox.engine(&[]);
    let plan_file = sandbox.write("plan.md", "Edited by the user.");
    for (tool, input, cause) in [
        ("ExitPlanMode", json!({"plan": "Old.", "planFilePath": plan_file}), "has been edited"),
        ("Bash", bash(&"x".repeat(200_001)), "200,000 characters"),
    ] {
        let mut agent = sandbox.agent();
        let hook = ask(&sandbox, &mut agent, tool, input);
        let id = show(&sandbox, &agent)["request"]["id"].take();
        let output = answer(&sandbox, &agent.id, id.as_str().unwrap_or(&hook.request), &["allow"]);
        assert_refused(output, cause);
    }
}

#[test]
fn the_hook_gives_no_decision_when_its_agent_or_the_engine_dies() {
    let sandbox = sandbox();
    let _engine = sandbox.engine(&[]);
    let mut dying = sandbox.agent();
    let mut living = sandbox.agent();
    let mut orphan = ask(&sandbox, &mut dying, "Bash", bash("make"));
    let mut hook = ask(&sandbox, &mut living, "Bash", bash("make"));
    signal(dying.pid, "KILL");
    assert_eq!(orphan.decision(), Value::Null);
    signal(sandbox.engine_pid().unwrap(), "KILL");
    assert_eq!(hook.decision(), Value::Null);
    assert_has(&show(&sandbox, &living)["request"], json!({"text": "make", "answerable": false}));
}

#[test]
fn the_hook_does_not_wait_where_it_could_hide_a_dialog() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent.ask("Bash", bash("make")).unwrap();
    let own = payload(&agent, "Bash", &bash("make"));
    let ends_silently = |payload: String| {
        let output = feed(sandbox.command(&HOOK), payload);
        assert_eq!((output.code, output.stdout + &output.stderr), (Some(0), String::new()));
    };
    ends_silently(own.to_string());
    assert_eq!(sandbox.engine_pid(), None);

    let _engine = sandbox.engine(&[]);
    ends_silently(own.to_string().replacen('{', r#"{"agent_id":"a1","#, 1));
    ends_silently(own.to_string().replace(&agent.id, "unknown"));
    ends_silently("not JSON".into());
    agent.status("busy", None).unwrap();
    ends_silently(own.to_string());
}

#[test]
fn what_an_agent_has_started_cannot_answer() {
    let sandbox = sandbox();
    let _engine = sandbox.engine(&[]);
    let mut agent = sandbox.agent();
    let hook = ask(&sandbox, &mut agent, "Bash", bash("make"));
    let words = ["answer", &agent.id, "--request", &hook.request, "allow"];

    let mut orphan = sandbox.command(&words);
    orphan.env("CLAUDE_PID", agent.pid.to_string());
    assert_refused(feed(orphan, ""), "started by an agent");

    let mut terminal = sandbox.terminal();
    terminal.press("sh -s other-agent\n");
    let _other = sandbox.agent_as(terminal.process("other-agent"));
    terminal.press(&format!("sh -c '\"$BELLBOARD\" {}; true'\n", words.join(" ")));
    terminal.reads("started by an agent");
    assert_eq!(show(&sandbox, &agent)["request"]["answerable"], true);
}

#[test]
fn a_hosts_request_is_read_and_answered_from_here() {
    let machines = Machines::new();
    let Machines { laptop, host } = &machines;
    let mut watch = machines.follow();
    let mut agent = host.agent();
    watch.states(&["idle"]);
    let hook = ask(host, &mut agent, "Bash", bash("make"));
    watch.states(&["needs_you"]);
    assert_has(&show(laptop, &agent)["request"], json!({"id": hook.request, "text": "make"}));
    assert_eq!(give(laptop, &mut agent, hook, &["allow"]), json!({"behavior": "allow"}));
}

#[test]
fn the_dashboard_allows_only_what_has_been_on_the_screen() {
    let sandbox = sandbox();
    let _engine = sandbox.engine(&[]);
    let mut agent = sandbox.agent();
    let command = format!("ls{}git push --force", "\n".repeat(200));
    let mut hook = ask(&sandbox, &mut agent, "Bash", bash(&command));
    let mut terminal = sandbox.terminal();
    terminal.press("\"$BELLBOARD\"\n");
    terminal.reads("Run ls  +1 line");
    terminal.press("r");
    terminal.reads("Wants to run a command");
    // Keys are ignored at first.
    thread::sleep(std::time::Duration::from_millis(700));
    terminal.press("G");
    terminal.reads("│ git push --force");
    terminal.press("a");
    terminal.reads("Page through it first");
    terminal.press(&format!("g{}a", " ".repeat(20)));
    assert_eq!(hook.obey(&mut agent), json!({"behavior": "allow"}));
    terminal.reads("Allowed the request of");

    let mut hook = ask(&sandbox, &mut agent, "Bash", bash("make"));
    terminal.press("rdadd a test\r");
    assert_eq!(hook.obey(&mut agent), json!({"behavior": "deny", "message": "add a test"}));
}

#[test]
fn the_part_is_installed_only_when_it_is_named() {
    let sandbox = sandbox();
    let _agent = sandbox.agent();
    let plugin = sandbox.home().join(".claude/skills/bellboard-answers");
    assert_eq!(sandbox.run(&["setup", "--yes"]).code, Some(0));
    assert!(!plugin.exists());
    assert_eq!(sandbox.run(&["setup", "answers", "--yes"]).code, Some(0));
    assert!(plugin.join("hooks/hooks.json").exists());
    assert_eq!(sandbox.run(&["setup", "--undo", "--yes"]).code, Some(0));
    assert!(!plugin.exists());
}
