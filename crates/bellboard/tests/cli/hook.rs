//! `bellboard hook`. The replays show that it changes no state.

use bellboard_sandbox::{Agent, Sandbox, feed, until, until_true};
use serde_json::{Value, json};

use crate::marks::{NEEDS_YOU, NONE, UNSEEN, waiting};
use crate::{assert_has, sandbox};

/// Returns the mark that it draws.
fn hook(sandbox: &Sandbox, agent: &Agent, event: &str, tool: &str) -> Option<String> {
    let payload = json!({"session_id": agent.id, "hook_event_name": event, "tool_name": tool});
    let printed = feed(
        sandbox.command(&["hook"]),
        payload.to_string().replacen('{', r#"{"error":"half an emoji \ud83c","#, 1),
    )
    .stdout;
    let answer: Option<Value> = (!printed.is_empty()).then(|| printed.parse().unwrap());
    answer.map(|it| {
        it["terminalSequence"].as_str().unwrap().trim_matches(['\x1b', ']', '\x07']).to_owned()
    })
}

#[test]
fn a_pending_tool_is_named_before_the_transcript_has_it() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent.prompt("Go").unwrap();
    hook(&sandbox, &agent, "PermissionRequest", "WebFetch");
    assert_eq!(sandbox.sessions()[0]["state"], "working");
    agent.status("waiting", Some("permission prompt")).unwrap();
    // The two are matched by their times, which a slow machine would otherwise part.
    let note = std::fs::read_to_string(
        sandbox.home().join(format!("bellboard/spool/hooks/{}.json", agent.id)),
    )
    .unwrap();
    agent.entry["statusUpdatedAt"] = note.parse::<Value>().unwrap()["note"]["caller"]["at"].clone();
    agent.save().unwrap();
    assert_has(&sandbox.sessions()[0], json!({"state": "needs_you", "waits_for": "WebFetch"}));
}

#[test]
fn marks_have_one_writer_and_a_muted_session_has_none() {
    let sandbox = sandbox();
    let (terminal, mut agent, mut window) = waiting(&sandbox);
    let mut configure = |value| {
        window.call("configure", json!({"name": "marks_by_hooks", "value": value})).unwrap()
    };
    configure(true);
    assert_eq!(terminal.marks().last().unwrap(), NEEDS_YOU, "no hook has run in it yet");
    until("the handover", || {
        hook(&sandbox, &agent, "PermissionRequest", "Bash").filter(|it| it == NEEDS_YOU)
    });
    terminal.shows(NONE);
    terminal.forget_marks();
    agent.finish("Done.").unwrap();
    assert_eq!(hook(&sandbox, &agent, "Stop", "").unwrap(), UNSEEN);
    until_true("the finish", || sandbox.sessions()[0]["state"] == "unseen");
    sandbox.run(&["mute", &agent.id]);
    assert_eq!(hook(&sandbox, &agent, "Stop", "").unwrap(), NONE);
    sandbox.run(&["unmute", &agent.id]);
    assert!(terminal.marks().is_empty());

    configure(false);
    terminal.shows(UNSEEN);
    assert_eq!(hook(&sandbox, &agent, "Stop", ""), None);
}
