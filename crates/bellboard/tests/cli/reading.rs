//! `bellboard show`, and a row's headline.

use bellboard_sandbox::{Agent, Sandbox, until_true};
use serde_json::{Value, json};

use crate::{assert_has, bash, sandbox};

pub fn show(sandbox: &Sandbox, agent: &Agent) -> Value {
    sandbox.json(&["show", &agent.id])
}

fn asked(tool: &str, input: Value) -> Value {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent.ask(tool, input).unwrap();
    show(&sandbox, &agent)["request"].take()
}

#[test]
fn a_command_is_whole_with_all_that_goes_with_it() {
    let command = format!("{}git push --force\u{202e}", "make && ".repeat(500));
    let request = asked("Bash", json!({"command": command, "dangerouslyDisableSandbox": true}));
    let text = command.replace('\u{202e}', "⟨U+202E⟩");
    let expected =
        json!({"kind": "command", "text": text, "answerable": false, "obstacle": "not_set_up"});
    assert_has(&request, expected);
    assert_eq!(
        request["details"][1],
        json!({"name": "dangerouslyDisableSandbox", "value": "true"})
    );
}

#[test]
fn an_edit_is_a_diff_against_the_file() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    sandbox.write("app/src/a.ts", "one\ntwo\nthree\n");
    let path = sandbox.home().join("app/src/a.ts");
    let expected = "--- src/a.ts\n+++ src/a.ts\n@@ -1,3 +1,3 @@\n one\n-two\n+2\n three";
    for (tool, input) in [
        ("Edit", json!({"file_path": path, "old_string": "two", "new_string": "2"})),
        ("Write", json!({"file_path": path, "content": "one\n2\nthree\n"})),
    ] {
        agent.prompt("Go").unwrap();
        agent.ask(tool, input).unwrap();
        assert_has(&show(&sandbox, &agent)["request"], json!({"kind": "edit", "text": expected}));
        assert_eq!(sandbox.sessions()[0]["headline"]["text"], "Edit src/a.ts");
        agent.result(1, 1).unwrap();
    }
}

#[test]
fn a_plan_a_question_and_any_other_tool_are_whole() {
    let plan = asked("ExitPlanMode", json!({"plan": "# Port\n\n1. Do it."}));
    assert_has(&plan, json!({"kind": "plan", "text": "# Port\n\n1. Do it."}));
    let options = json!([{"label": "Red", "description": "Warm"}, {"label": "Blue"}]);
    let question = asked(
        "AskUserQuestion",
        json!({"questions": [{"question": "Which?", "options": options}]}),
    );
    assert_has(&question, json!({"kind": "question", "text": "Which?\n  1. Red: Warm\n  2. Blue"}));
    let tool = asked("mcp__db__run", json!({"command": "select 1", "then": "drop table"}));
    assert_eq!(tool["kind"], "tool");
    assert!(tool["text"].as_str().unwrap().contains("drop table"));
}

#[test]
fn what_is_too_large_or_cannot_be_read_says_so() {
    let large = asked("Bash", bash(&"x".repeat(200_001)));
    assert_has(&large, json!({"text": "", "answerable": false, "obstacle": "too_large"}));
    assert!(large["note"].as_str().unwrap().contains("200,000"));
    assert_has(
        &asked("ExitPlanMode", json!({})),
        json!({"kind": "unreadable", "answerable": false}),
    );
}

#[test]
fn a_finish_has_its_whole_reply_and_its_question_on_the_row() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    assert_has(&show(&sandbox, &agent), json!({"request": null, "reply": null}));
    let reply = format!("{}\n\nShould I migrate the old table?", "It works. ".repeat(500));
    agent.prompt("Go").unwrap();
    agent.finish(&reply).unwrap();
    assert_has(&show(&sandbox, &agent), json!({"request": null, "reply": reply}));
    assert_eq!(sandbox.sessions()[0]["headline"]["text"], "Should I migrate the old table?");
}

#[test]
fn no_control_character_reaches_the_terminal() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent.ask("Bash", json!({"command": "rm x\r\x1b[2Kls", "a\x1b": "b\x07"})).unwrap();
    let printed = sandbox.run(&["show", &agent.id]).stdout;
    assert!(printed.contains("│ rm x⟨U+000D⟩⟨U+001B⟩[2Kls"), "{printed}");
    assert!(!printed.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn the_row_of_an_edit_has_the_size_of_its_diff() {
    let sandbox = sandbox();
    let _engine = sandbox.engine(&[]);
    let mut agent = sandbox.agent();
    let path = sandbox.write("app/a.ts", "one\ntwo\nthree\n");
    for (content, size) in [("one\n2\n2.5\nthree\n", "+2 −1"), ("--one\n", "+1 −3")] {
        agent.prompt("Go").unwrap();
        agent.ask("Write", json!({"file_path": path, "content": content})).unwrap();
        until_true(size, || sandbox.sessions()[0]["headline"]["more"] == size);
        agent.result(0, 0).unwrap();
        agent.finish("Done.").unwrap();
    }
}
