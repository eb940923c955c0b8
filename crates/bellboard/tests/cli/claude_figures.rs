//! Claude Code's context, model, limits and prompts, where one source alone would mislead.

use bellboard_sandbox::{Agent, Sandbox, feed};
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::rig::assert_says;
use crate::{assert_has, sandbox};

/// A turn that has ended a minute ago.
fn turn(agent: &mut Agent, tokens: u64) {
    agent.time = Some(Timestamp::now() - SignedDuration::from_mins(1));
    agent.tokens = tokens;
    agent.prompt("Tidy the cart").unwrap();
    agent.finish("Tidied.").unwrap();
    agent.time = None;
}

fn status_line(sandbox: &Sandbox, payload: &Value) {
    assert_eq!(feed(sandbox.command(&["statusline"]), payload.to_string()).code, Some(0));
}

#[test]
fn variables_count_from_the_process_and_from_the_settings() {
    for (name, value, expected) in [
        (
            "CLAUDE_CODE_DISABLE_1M_CONTEXT",
            "1",
            json!({"percent": 75, "window": 200_000, "compacts_at": 167_000}),
        ),
        ("DISABLE_AUTO_COMPACT", "1", json!({"percent": 15, "compacts_at": null})),
        ("CLAUDE_AUTOCOMPACT_PCT_OVERRIDE", "60", json!({"percent": 15, "compacts_at": 588_000})),
    ] {
        let sandbox = sandbox();
        let mut agent = sandbox.agent_with(&[], &[(name, value)]);
        turn(&mut agent, 150_000);
        assert_has(&sandbox.sessions()[0]["context"], expected.clone());
        agent.leave();
        sandbox.write(".claude/settings.json", json!({"env": {name: value}}).to_string());
        let mut agent = sandbox.agent();
        turn(&mut agent, 150_000);
        assert_has(&sandbox.sessions()[0]["context"], expected);
    }
}

#[test]
fn a_file_that_a_flag_names_and_the_old_switch_count_too() {
    let sandbox = sandbox();
    let flagged = sandbox.write("flagged.json", r#"{"autoCompactWindow": 200000}"#);
    let mut agent = sandbox.agent_with(&["--settings", flagged.to_str().unwrap()], &[]);
    turn(&mut agent, 100_000);
    assert_eq!(sandbox.sessions()[0]["context"]["percent"], 50);
    sandbox.write(".claude.json", r#"{"autoCompactEnabled": false}"#);
    assert_has(&sandbox.sessions()[0]["context"], json!({"percent": 10, "compacts_at": null}));
}

/// The figures are those of Claude Code 2.1.358.
#[test]
fn a_large_overhead_widens_the_window() {
    for (prompt_bytes, first, later, percent) in [
        (5, 312_000, 312_000, 48),
        (5, 250_000, 360_000, 68),
        (5, 30_000, 312_000, 78),
        (119_000, 312_000, 312_000, 54),
    ] {
        let sandbox = sandbox();
        let mut agent = sandbox.agent();
        agent
            .user("x".repeat(prompt_bytes).into(), json!({"turnPosition": {"turnIndex": 1}}))
            .unwrap();
        agent.tokens = first;
        agent.reply("Read.").unwrap();
        turn(&mut agent, later);
        assert_eq!(sandbox.sessions()[0]["context"]["percent"], percent, "{first} {later}");
    }
}

#[test]
fn after_a_rewind_the_status_line_knows_better_than_the_transcript() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    turn(&mut agent, 300_000);
    agent.tokens = 600_000;
    status_line(&sandbox, &agent.status_line(&[]));
    assert_eq!(sandbox.sessions()[0]["context"]["tokens"], 300_000, "an advisor doubles it");
    agent.tokens = 30_000;
    status_line(&sandbox, &agent.status_line(&[]));
    assert_has(
        &sandbox.sessions()[0]["context"],
        json!({"tokens": 30_000, "percent": 8, "estimated": false}),
    );
    agent.tokens = 60_000;
    agent.reply("Done.").unwrap();
    assert_has(&sandbox.sessions()[0]["context"], json!({"tokens": 60_000, "percent": 15}));
}

#[test]
fn the_model_is_the_one_that_answered_until_another_is_chosen() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    let message = json!({"model": "glm-4.7", "content": "Hi.", "stop_reason": "end_turn", "usage": {"input_tokens": 100_000}});
    agent
        .append(
            json!({"type": "assistant", "message": message, "requestedModel": "claude-opus-5-6"}),
        )
        .unwrap();
    let proxied = json!({"model": "glm-4.7", "context": {"percent": 25}});
    assert_has(&sandbox.sessions()[0], proxied.clone());
    status_line(&sandbox, &agent.status_line(&[]));
    assert_has(&sandbox.sessions()[0], proxied);
    agent.model = "claude-sonnet-5-6";
    status_line(&sandbox, &agent.status_line(&[]));
    assert_eq!(sandbox.sessions()[0]["model"], "claude-sonnet-5-6");
}

#[test]
fn a_gateways_spend_limit_is_a_limit() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    for (given, shown) in [(62.0, 62.0), (63.0, 63.0), (104.0, 100.0)] {
        turn(&mut agent, 30_000);
        status_line(&sandbox, &agent.status_line(&[("spend_limit", given, 4000)]));
        let limits = sandbox.json(&["status"])["limits"].clone();
        assert_eq!(limits.as_array().unwrap().len(), 1);
        assert_has(&limits[0], json!({"window": "spend_limit", "used_percent": shown}));
    }
    assert_says(sandbox.run(&["usage"]).stdout, "Spend limit");
}

#[test]
fn a_reading_stays_with_the_sign_in_that_it_was_made_under() {
    let sandbox = sandbox();
    let sign_in = |account: &str| {
        let state = json!({"oauthAccount": {"accountUuid": account, "organizationUuid": "o"}});
        sandbox.write(".claude.json", serde_json::to_string_pretty(&state).unwrap());
    };
    sign_in("first");
    let mut agent = sandbox.agent();
    turn(&mut agent, 30_000);
    status_line(&sandbox, &agent.status_line(&[("five_hour", 95.0, 60)]));
    sign_in("second");
    assert_eq!(sandbox.json(&["status"])["limits"], json!([]));
    sign_in("first");
    assert_eq!(sandbox.json(&["status"])["limits"][0]["used_percent"], 95.0);
}

#[test]
fn a_paste_has_no_tags_in_the_prompt_or_the_name() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent
        .prompt("\n\n<pasted_content id=\"7a1c\">\nTypeError\n</pasted_content id=\"7a1c\"> why")
        .unwrap();
    assert_has(
        &sandbox.sessions()[0],
        json!({"last_prompt": "TypeError\n why", "name": "TypeError why"}),
    );
}

#[test]
fn a_command_that_prints_and_starts_a_turn_is_its_prompt() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    turn(&mut agent, 30_000);
    let command = "<command-name>/goal</command-name><command-args>all green</command-args>";
    agent.user(json!(command), json!({})).unwrap();
    let output = "<local-command-stdout>Goal set</local-command-stdout>";
    agent.user(json!(output), json!({"turnOrigin": "human"})).unwrap();
    agent.reply("On it.").unwrap();
    assert_eq!(sandbox.sessions()[0]["last_prompt"], "/goal all green");
}

#[test]
fn a_whole_record_is_read_whatever_lies_beside_it() {
    let record = r#"{"type":"user","message":{"content":"The last prompt"}}"#;
    let other = r#"{"type":"user","message":{"content":"Another"}}"#;
    let cut = &other[..other.len() - 6];
    let cut_at_value = r#"{"type":"user","message":"#;
    for (before, after) in [
        ("\0\0\0", ""),
        ("", "\0\0\0"),
        ("", cut),
        (cut, ""),
        (cut, cut),
        (other, ""),
        (cut_at_value, ""),
        (cut_at_value, cut),
        (cut_at_value, "\0\0"),
        ("", "junk"),
    ] {
        let sandbox = sandbox();
        let mut agent = sandbox.agent();
        turn(&mut agent, 30_000);
        agent.append_bytes(format!("{before}{record}{after}\n").as_bytes()).unwrap();
        assert_eq!(sandbox.sessions()[0]["last_prompt"], "The last prompt", "{before:?} {after:?}");
    }
}

#[test]
fn the_check_names_what_keeps_the_status_line_from_running() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    assert_eq!(sandbox.run(&["setup", "statusline", "--yes"]).code, Some(0));
    let check = || sandbox.run(&["setup", "statusline", "--check"]);
    assert_eq!(check().code, Some(0));
    for settings in
        [json!({"statusLine": {"command": "echo team line"}}), json!({"disableAllHooks": true})]
    {
        let path = sandbox.write("app/.claude/settings.json", settings.to_string());
        assert_eq!(check().code, Some(1));
        assert_says(
            check().stdout,
            &format!("{} keeps Bellboard's status line from running", path.display()),
        );
        assert_says(sandbox.run(&["doctor", "--verbose"]).stdout, path.to_str().unwrap());
    }

    sandbox.write("app/.claude/settings.json", "{}");
    let user_settings = std::fs::File::open(sandbox.home().join(".claude/settings.json")).unwrap();
    user_settings
        .set_modified((Timestamp::now() - SignedDuration::from_hours(1)).try_into().unwrap())
        .unwrap();
    agent.entry["sessionSince"] = 0.into();
    turn(&mut agent, 30_000);
    assert_says(
        check().stdout,
        "One session has replied, but Bellboard's status line has not run there.",
    );
    status_line(&sandbox, &agent.status_line(&[]));
    assert_eq!(check().code, Some(0));
}
