//! `bellboard search`, and naming a session by any of its words.

use bellboard_sandbox::Sandbox;
use serde_json::{Value, json};

use crate::tokens::{CODEX_CHILD, CODEX_PARENT, COPILOT, PROJECT, add_copilot, add_rollout};
use crate::{assert_has, sandbox};

fn said(role: &str, content: Value) -> Value {
    json!({"type": role, "message": {"role": role, "content": content}})
}

fn prompt(text: &str) -> Value {
    said("user", text.into())
}

fn reply(text: &str) -> Value {
    said("assistant", json!([{"type": "text", "text": text}]))
}

fn write(sandbox: &Sandbox, id: &str, day: u8, records: &[Value]) {
    let line = |record: &Value| {
        let mut record = record.clone();
        record["timestamp"] = format!("2026-03-{day:02}T09:00:00Z").into();
        record["cwd"] = json!(sandbox.home().join("shop"));
        record["gitBranch"] = "refunds".into();
        record["sessionId"] = id.into();
        format!("{record}\n")
    };
    sandbox.write(&format!("{PROJECT}/{id}.jsonl"), String::from_iter(records.iter().map(line)));
}

fn found(sandbox: &Sandbox, words: &str) -> Vec<String> {
    let hits = sandbox.json(&["search", words])["hits"].take();
    hits.as_array().unwrap().iter().map(|hit| hit["id"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn titles_prompts_and_replies_are_searched_and_the_newest_comes_first() {
    let sandbox = sandbox();
    let title = json!({"type": "custom-title", "customTitle": "Payments"});
    write(
        &sandbox,
        "new",
        20,
        &[prompt("Why does the WEBHOOK fail?"), reply("Повтор не идемпотентен."), title],
    );
    write(&sandbox, "old", 1, &[prompt("Add a retry"), reply("The \"webhook\"\nretry is in.")]);
    let result =
        said("user", json!([{"tool_use_id": "1", "type": "tool_result", "content": "webhook"}]));
    let call =
        said("assistant", json!([{"type": "tool_use", "input": {"command": "grep webhook"}}]));
    let note = prompt("<system-reminder>webhook</system-reminder>Go");
    write(&sandbox, "tools", 25, &[note, call, result]);
    write(&sandbox, "old/subagents/agent-1", 26, &[prompt("Find the webhook")]);

    assert_eq!(found(&sandbox, "webhook"), ["new", "old"]);
    assert_eq!(found(&sandbox, "ПОВТОР payments"), ["new"]);
    assert_eq!(found(&sandbox, "\"Webhook\""), ["old"]);
    assert_eq!(found(&sandbox, "webhook nowhere"), [""; 0]);
    assert_eq!(found(&sandbox, "timestamp"), [""; 0]);
    assert_has(
        &sandbox.json(&["search", "retry", "webhook"])["hits"][0],
        json!({"name": "Add a retry", "project": "shop", "branch": "refunds", "at": "2026-03-01T09:00:00Z",
            "snippet": "The \"webhook\" retry is in.", "part": "reply", "agent": "claude"}),
    );
    let text = sandbox.run(&["search", "fail"]).stdout;
    assert!(text.starts_with("Payments\n  Why does the WEBHOOK fail?\n  2026-03-20"), "{text}");
    assert!(!sandbox.home().join("bellboard").exists());
}

#[test]
fn codex_and_copilot_are_searched_without_their_subagents() {
    let sandbox = sandbox();
    add_rollout(&sandbox, "subagent", CODEX_PARENT);
    add_rollout(&sandbox, "subagent", CODEX_CHILD);
    add_copilot(&sandbox);
    let thread = &CODEX_PARENT[9..];
    sandbox.write(
        ".codex/session_index.jsonl",
        json!({"id": thread, "thread_name": "Invoices"}).to_string(),
    );
    assert_eq!(found(&sandbox, "#SPAWN"), [thread, COPILOT]);
    assert_eq!(found(&sandbox, "#child"), [""; 0]);
    let hit = sandbox.json(&["search", "invoices"])["hits"][0].take();
    assert_has(
        &hit,
        json!({"name": "Invoices", "part": "title", "project": "project", "agent": "codex"}),
    );
}

#[test]
fn a_damaged_line_that_may_have_the_words_is_named() {
    let sandbox = sandbox();
    sandbox.write(&format!("{PROJECT}/cut.jsonl"), "{\"type\":\"user\",\"message\":\"a webhook\n");
    let result = sandbox.json(&["search", "webhook"]);
    assert_eq!(result["hits"], json!([]));
    assert!(result["skipped"][0]["path"].as_str().unwrap().ends_with("cut.jsonl"));
    let refused = sandbox.run(&["search", " "]);
    assert!(refused.code == Some(1) && refused.stderr.contains("Give the words"), "{refused:?}");
}

#[test]
fn a_session_is_named_by_any_of_its_words() {
    let sandbox = sandbox();
    let mut agents = [sandbox.agent(), sandbox.agent()];
    agents[0].prompt("Refund webhook retries").unwrap();
    agents[1].prompt("Webhook 签名验证").unwrap();
    let named = |words: &str| sandbox.json(&["explain", words])["session"]["id"].take();
    assert_eq!(named("RETRIES web"), agents[0].id);
    assert_eq!(named("验证"), agents[1].id);
    assert_eq!(named("webhook"), agents[1].id);
    assert_eq!(sandbox.run(&["explain", "hook"]).code, Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn a_conversation_from_before_bellboard_is_resumed_in_its_folder() {
    let mut sandbox = sandbox();
    sandbox.only_programs(&[("claude", "echo \"$* in ${OLDPWD##*/}\"")]);
    write(&sandbox, "old", 1, &[prompt("Add a retry"), reply("It is in.")]);
    let refused = sandbox.run(&["resume", "old"]);
    assert!(refused.stderr.contains("folder is gone"), "{refused:?}");
    sandbox.write("shop/a", "");
    let resumed = sandbox.run(&["resume", "old"]);
    assert_eq!(resumed.stdout, "--resume old in shop\n", "{resumed:?}");
    write(&sandbox, "5c105b7a-2674-405d", 2, &[prompt("Add a limit"), reply("It is in.")]);
    let resumed = sandbox.run(&["resume", "5C105B7A-2674"]);
    assert_eq!(resumed.stdout, "--resume 5c105b7a-2674-405d in shop\n", "{resumed:?}");
}

#[test]
fn either_apostrophe_finds_the_other() {
    let sandbox = sandbox();
    write(&sandbox, "one", 1, &[prompt("Don’t change the Maße")]);
    assert_eq!(sandbox.json(&["search", "don't", "maSse"])["hits"][0]["id"], "one");
}
