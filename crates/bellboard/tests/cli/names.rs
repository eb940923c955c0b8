//! Names, with a script in the place of `claude`. The real one is renamed end to end.

use bellboard_sandbox::{feed, until_true};
use serde_json::{Value, json};

use crate::marks::waiting;
use crate::{assert_has, sandbox};

#[test]
fn a_suggestion_is_asked_for_with_three_things_and_takes_the_templates_form() {
    let mut sandbox = sandbox();
    let old = r#"case "$*" in *--safe-mode*) echo "error: unknown option '--safe-mode'" >&2; exit 1; esac"#;
    sandbox.only_programs(&[(
        "claude",
        &format!("{old}; (cat; echo) > sent; echo 'Fix: cart total'"),
    )]);
    sandbox.write("bellboard/config.toml", "name_template = '{kind}_{project}_{task}'");
    let mut agent = sandbox.agent();
    assert!(sandbox.run(&["name", &agent.id]).stderr.contains("no prompt yet"));
    agent.prompt("The total is off").unwrap();
    agent.title("Wrong total").unwrap();
    agent.finish("A secret.").unwrap();
    agent.prompt("Another secret").unwrap();
    assert_eq!(sandbox.run(&["name", &agent.id]).stdout, "fix_app_cart-total\n");
    let sent: Value = sandbox.lines("sent", 1)[0].parse().unwrap();
    assert_eq!(
        sent,
        json!({"title": "Wrong total", "first_prompt": "The total is off", "project": "app"})
    );
    assert_eq!(sandbox.sessions()[0]["name"], "Wrong total");
}

#[test]
fn a_model_that_fails_is_named_and_the_title_is_offered() {
    let mut sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent.prompt("Go").unwrap();
    agent.title("Wrong total").unwrap();
    for (script, cause) in [
        (None, "`claude` is not on the PATH"),
        (Some("echo 'Invalid API key.'; exit 1"), "Invalid API key"),
        (Some("echo '...'"), "its answer was no name"),
    ] {
        sandbox.only_programs(script.map(|script| ("claude", script)).as_slice());
        let failure = format!("Claude gave no name: {cause}.");
        assert_eq!(
            sandbox.json(&["name", &agent.id]),
            json!({"name": "wrong-total", "failure": failure})
        );
        assert_eq!(sandbox.run(&["name", &agent.id]).code, Some(1));
    }
}

#[test]
fn a_name_shows_at_once_is_never_typed_and_is_confirmed_by_a_later_rename() {
    let sandbox = sandbox();
    let (_terminal, mut agent, mut window) = waiting(&sandbox);
    let named = sandbox.json(&["name", &agent.id, "new\r\n/exit\x1b"]);
    assert_eq!(named, json!({"name": "new /exit", "name_status": "own"}));
    assert_has(&sandbox.sessions()[0], named);
    agent.finish("Done.").unwrap();
    until_true("the finish", || sandbox.sessions()[0]["state"] == "unseen");
    agent
        .user(
            "<command-name>/rename</command-name><command-args>new /exit</command-args>".into(),
            json!({}),
        )
        .unwrap();
    agent.append(json!({"type": "custom-title", "customTitle": "new /exit"})).unwrap();
    assert_has(&sandbox.sessions()[0], json!({"name_status": "confirmed", "state": "unseen"}));
    agent.append(json!({"type": "custom-title", "customTitle": "By hand"})).unwrap();
    assert_has(&sandbox.sessions()[0], json!({"name": "By hand", "name_status": null}));
    assert!(!window.has_command("type"));
}

#[test]
fn the_hook_hands_a_name_over_once_at_the_next_prompt() {
    let sandbox = sandbox();
    let agent = sandbox.agent();
    let hook = |event| {
        feed(
            sandbox.command(&["hook"]),
            json!({"session_id": agent.id, "hook_event_name": event}).to_string(),
        )
        .stdout
    };
    hook("SessionStart");
    assert_eq!(sandbox.json(&["name", &agent.id, "名前 \"x\""])["name_status"], "at_next_prompt");
    sandbox.run(&["engine", "stop"]);
    assert_eq!(hook("Stop"), "");
    let answer = json!({"hookSpecificOutput": {"hookEventName": "UserPromptSubmit", "sessionTitle": "名前 \"x\""}});
    assert_eq!(hook("UserPromptSubmit").parse::<Value>().unwrap(), answer);
    assert_eq!(hook("UserPromptSubmit"), "");
}

#[test]
fn a_name_that_cannot_reach_the_agent_stays_bellboards_own() {
    let sandbox = sandbox();
    let agent = sandbox.agent();
    assert!(sandbox.run(&["name", &agent.id, " \u{200b}"]).stderr.contains("cannot be blank"));
    assert!(sandbox.run(&["name", &agent.id, "Mine"]).stdout.contains("only Bellboard shows it"));
    sandbox.run(&["engine", "stop"]);
    assert_has(&sandbox.sessions()[0], json!({"name": "Mine", "name_status": "own"}));
    assert!(sandbox.run(&["status"]).stdout.contains("name unconfirmed"));
}

#[test]
fn a_session_that_is_switched_on_gets_one_suggestion_for_its_topic() {
    let sandbox = sandbox();
    let (_terminal, mut agent, mut window) = waiting(&sandbox);
    let mut turn = |window: &mut bellboard_sandbox::Window| {
        agent.prompt("Go").unwrap();
        agent.finish("Done.").unwrap();
        until_true("the finish", || sandbox.sessions()[0]["state"] == "unseen");
        window.act(&agent, "startSuggesting").unwrap();
    };
    turn(&mut window);
    assert!(!window.has_command("suggestName"));
    turn(&mut window);
    window.command("suggestName");
    turn(&mut window);
    assert!(!window.has_command("suggestName"));
}

#[test]
fn a_suggestion_goes_where_the_sessions_own_prompts_go() {
    let mut sandbox = sandbox();
    let script =
        r#"echo "${ANTHROPIC_API_KEY-no key} ${ANTHROPIC_BASE_URL-usual}" > used; echo name"#;
    sandbox.only_programs(&[("claude", script)]);
    sandbox.write("app/README", "");
    let state = json!({
        "oauthAccount": {"accountUuid": "a"},
        "customApiKeyResponses": {"approved": ["approved"], "rejected": ["declined"]},
    });
    sandbox.write(".claude.json", state.to_string());
    for (variables, expected) in [
        (&[][..], "no key usual"),
        (&[("ANTHROPIC_API_KEY", "declined")], "no key usual"),
        (&[("ANTHROPIC_API_KEY", "approved"), ("ANTHROPIC_BASE_URL", "own")], "approved own"),
    ] {
        let mut agent = sandbox.agent_with(&[], variables);
        agent.prompt("Go").unwrap();
        let mut name = sandbox.command(&["name", &agent.id]);
        name.envs([("ANTHROPIC_API_KEY", "the asker's"), ("ANTHROPIC_BASE_URL", "the asker's")]);
        assert_eq!(feed(name, "").code, Some(0));
        assert_eq!(sandbox.lines("used", 1), [expected]);
    }
    let mut bare = sandbox.agent_with(&["--bare"], &[("ANTHROPIC_API_KEY", "unasked")]);
    bare.prompt("Go").unwrap();
    sandbox.run(&["name", &bare.id]);
    assert_eq!(sandbox.lines("used", 1), ["unasked usual"]);
}
