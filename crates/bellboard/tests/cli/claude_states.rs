//! Claude Code's waits and finishes where its registry alone would mislead.

use bellboard_sandbox::{Agent, Sandbox, until};
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::rig::{assert_says, session_row};
use crate::{assert_has, bash, sandbox};

/// Bellboard has run before, so a finish is unseen.
fn used_sandbox() -> Sandbox {
    let sandbox = sandbox();
    sandbox.sessions();
    sandbox
}

#[track_caller]
fn becomes(sandbox: &Sandbox, agent: &Agent, state: &str) -> Value {
    until(state, || Some(session_row(sandbox, &agent.id)).filter(|row| row["state"] == state))
}

fn tool_result(agent: &mut Agent, result: Value) {
    let content = json!([{"type": "tool_result", "tool_use_id": "toolu_sample", "content": "ok"}]);
    agent.user(content, json!({"toolUseResult": result})).unwrap();
}

#[test]
fn a_dialog_is_a_wait_only_if_it_holds_up_a_turn() {
    let sandbox = used_sandbox();
    let [mut auto_mode, mut refused, mut own_menu] = [(); 3].map(|()| sandbox.agent());
    for agent in [&mut auto_mode, &mut refused, &mut own_menu] {
        agent.prompt("Deploy").unwrap();
    }
    auto_mode.call("Bash", bash("./deploy.sh")).unwrap();
    let refusal = json!({"model": "claude-opus-5-6", "content": "No.", "stop_reason": "refusal"});
    refused.append(json!({"type": "assistant", "message": refusal})).unwrap();
    own_menu.reply("Deployed.").unwrap();
    for agent in [&mut auto_mode, &mut refused, &mut own_menu] {
        agent.status("waiting", Some("dialog open")).unwrap();
    }
    assert_has(
        &session_row(&sandbox, &auto_mode.id),
        json!({"state": "needs_you", "waits_for": "./deploy.sh"}),
    );
    assert_eq!(becomes(&sandbox, &refused, "needs_you")["waits_for"], "A dialog holds up the turn");
    becomes(&sandbox, &own_menu, "unseen");
}

#[test]
fn a_menu_after_a_turn_that_was_stopped_before_its_first_word_is_no_wait() {
    let sandbox = sandbox();
    let mut watch = sandbox.watch();
    let mut agent = sandbox.agent();
    agent.prompt("Deploy").unwrap();
    watch.states(&["working"]);
    agent.time = Some(Timestamp::now() + SignedDuration::from_millis(2));
    agent.status("idle", None).unwrap();
    watch.states(&["idle"]);
    // `/btw` is busy for a moment.
    agent.status("busy", None).unwrap();
    watch.states(&["working"]);
    agent.status("waiting", Some("dialog open")).unwrap();
    watch.states(&["idle"]);
    std::thread::sleep(std::time::Duration::from_millis(600));
    assert_eq!(session_row(&sandbox, &agent.id)["state"], "idle");
}

#[test]
fn a_status_that_is_not_known_is_a_wait_and_doctor_names_it() {
    let sandbox = sandbox();
    let mut agents = [(); 2].map(|()| sandbox.agent());
    agents[0].status("blocked", None).unwrap();
    agents[1].status("waiting", Some("payment")).unwrap();
    assert!(sandbox.sessions().iter().all(|row| row["state"] == "needs_you"));
    let doctor = sandbox.run(&["doctor", "--verbose"]).stdout;
    assert_says(&doctor, "“blocked”");
    assert_says(&doctor, "“waiting: payment”");
}

#[test]
fn of_several_open_calls_none_is_named() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent.prompt("Tidy").unwrap();
    agent.call("Bash", bash("ls")).unwrap();
    agent.ask("Bash", bash("rm -rf build")).unwrap();
    assert_has(
        &sandbox.sessions()[0],
        json!({"reason": "permission", "waits_for": "One of 2 tool calls"}),
    );
}

#[test]
fn other_config_folders_are_found_without_being_named() {
    let sandbox = sandbox();
    sandbox.write(".zshrc", "alias client='CLAUDE_CONFIG_DIR=\"$HOME/jobs/a client\" claude'\n");
    let ask_in = |folder| {
        let mut agent = sandbox.agent_in(folder);
        agent.ask("Bash", bash("make")).unwrap();
        agent
    };
    let folders = [".claude-harold", ".config/claude", ".claude-profiles/work", "jobs/a client"];
    let _agents = folders.map(ask_in);
    let _unknown =
        [".claude.bak2", ".claude-2026-12-28", "claude-backups/monday", "elsewhere"].map(ask_in);
    assert_eq!(sandbox.sessions().len(), 4);
    let mut watch = sandbox.watch();
    watch.states(&["needs_you"; 4]);
    let _later = ask_in(".claude_third");
    watch.states(&["needs_you"; 5]);
}

#[test]
fn a_session_that_has_not_gone_on_after_its_reset_waits_whoever_looks() {
    let sandbox = sandbox();
    let stop = |minutes_to_reset: i64| {
        let mut agent = sandbox.agent();
        agent.time = Some(Timestamp::now() - SignedDuration::from_hours(1));
        agent.entry["sessionSince"] = 0.into();
        agent.prompt("Go").unwrap();
        let reset = Timestamp::now().as_second() + minutes_to_reset * 60;
        let message = json!({"model": "<synthetic>", "content": "You have hit your limit."});
        let refusal = json!({"type": "assistant", "message": message, "isApiErrorMessage": true, "quotaLimits": {"resetsAt": reset}});
        agent.append(refusal).unwrap();
        agent.status("idle", None).unwrap();
        agent
    };
    let [parked, in_grace] = [-3, -1].map(stop);
    sandbox.run(&["seen", &parked.id]);
    assert_has(
        &session_row(&sandbox, &parked.id),
        json!({"state": "needs_you", "reason": "quota"}),
    );
    assert_has(&session_row(&sandbox, &in_grace.id), json!({"state": "idle", "reason": "quota"}));
}

#[test]
fn a_background_command_keeps_only_the_turn_that_started_it_working() {
    let sandbox = sandbox();
    let mut watch = sandbox.watch();
    let mut agent = sandbox.agent();
    let turn = |agent: &mut Agent, starts_command: bool, reply: &str| {
        agent.prompt("Go").unwrap();
        if starts_command {
            agent.call("Bash", bash("npm run dev")).unwrap();
            tool_result(agent, json!({"backgroundTaskId": "b1"}));
        }
        agent.reply(reply).unwrap();
        agent.status("shell", None).unwrap();
    };
    turn(&mut agent, true, "It runs.");
    watch.until(|it| it["sessions"][0]["reason"] == "background");
    assert_eq!(session_row(&sandbox, &agent.id)["state"], "working");
    turn(&mut agent, false, "Renamed.");
    watch.states(&["unseen"]);
    turn(&mut agent, true, "Which one do you want, A or B? Both run.");
    watch.until(|it| it["sessions"][0]["reason"] == "asked");
    assert_eq!(watch.alerts, ["finished", "finished"]);
}

#[test]
fn an_idle_teammate_hides_no_finish_and_its_message_is_no_prompt() {
    let sandbox = used_sandbox();
    let mut agent = sandbox.agent();
    let team = |is_active: bool| {
        let members = json!([{"agentId": "lead"}, {"agentId": "tester", "isActive": is_active}]);
        let path = format!(".claude/teams/session-{}/config.json", &agent.id[..8]);
        (path, json!({"leadAgentId": "lead", "members": members}).to_string())
    };
    let [(path, active), (_, idle)] = [true, false].map(team);
    let message =
        json!("Another Claude session sent a message:\n<teammate-message>Done.</teammate-message>");
    sandbox.write(&path, active);
    agent.prompt("Start a team").unwrap();
    agent.reply("It has started.").unwrap();
    assert_eq!(session_row(&sandbox, &agent.id)["state"], "working");

    agent.user(message.clone(), json!({})).unwrap();
    agent.reply("Shall I merge?").unwrap();
    assert_has(
        &becomes(&sandbox, &agent, "unseen"),
        json!({"reason": "asked", "last_prompt": "Start a team"}),
    );

    sandbox.write(&path, idle);
    agent.user(message, json!({})).unwrap();
    assert_eq!(session_row(&sandbox, &agent.id)["state"], "working");
    agent.reply("All is done.").unwrap();
    becomes(&sandbox, &agent, "unseen");

    // An idle team does not end a turn that a subagent outlives.
    let outlived =
        json!({"type": "system", "subtype": "turn_duration", "pendingBackgroundAgentCount": 1});
    agent.append(outlived).unwrap();
    assert_eq!(session_row(&sandbox, &agent.id)["state"], "working");
}

#[test]
fn a_scheduled_run_alerts_only_if_it_asks_or_fails_and_the_row_has_the_next() {
    let sandbox = sandbox();
    let mut watch = sandbox.watch();
    let mut agent = sandbox.agent();
    let first_run = Timestamp::from_second(Timestamp::now().as_second() + 600).unwrap();
    agent.prompt("Watch CI").unwrap();
    agent.call("CronCreate", json!({"cron": "0 0 * * *"})).unwrap();
    tool_result(
        &mut agent,
        json!({"id": "job", "recurring": true, "nextFireAt": first_run.as_millisecond() as f64 + 0.3}),
    );
    agent.finish("Scheduled.").unwrap();
    let row = watch.states(&["unseen"])["sessions"][0].clone();
    assert_eq!(row["next_run_at"], json!(first_run));
    assert_says(sandbox.run(&["status"]).stdout, "Next run at");

    for reply in [Ok("Still green."), Ok("It is red. Shall I fix it?"), Err("API Error: 500")] {
        agent.status("busy", None).unwrap();
        let fire = json!({"type": "system", "subtype": "scheduled_task_fire", "taskId": "job", "cron": "0 0 * * *"});
        agent.append(fire).unwrap();
        agent.user(json!("Check CI"), json!({"isMeta": true, "turnOrigin": "scheduled"})).unwrap();
        watch.states(&["working"]);
        match reply {
            Ok(reply) => agent.finish(reply).unwrap(),
            Err(error) => agent.fail(error).unwrap(),
        }
        watch.states(&["unseen"]);
    }
    assert_eq!(watch.alerts, ["finished", "finished", "failed"]);
    let row = session_row(&sandbox, &agent.id);
    let next: Timestamp = serde_json::from_value(row["next_run_at"].clone()).unwrap();
    assert_eq!((next.duration_since(Timestamp::now()).as_mins() + 30) / 60, 24);
    assert_eq!(row["last_prompt"], "Watch CI");

    agent.prompt("Stop").unwrap();
    agent.call("CronDelete", json!({"id": "job"})).unwrap();
    assert_eq!(session_row(&sandbox, &agent.id)["next_run_at"], Value::Null);
}

#[test]
fn a_scheduled_run_includes_its_background_work_but_not_a_prompt_that_joins_it() {
    let sandbox = sandbox();
    let mut watch = sandbox.watch();
    let mut agent = sandbox.agent();
    let begin_run = |agent: &mut Agent| {
        agent.status("busy", None).unwrap();
        agent.user(json!("Check CI"), json!({"isMeta": true, "turnOrigin": "scheduled"})).unwrap();
    };
    begin_run(&mut agent);
    agent.call("Bash", bash("gh run watch")).unwrap();
    tool_result(&mut agent, json!({"backgroundTaskId": "b1"}));
    agent.reply("Watching.").unwrap();
    agent.user(json!("<task-notification>Done.</task-notification>"), json!({})).unwrap();
    agent.finish("Still green.").unwrap();
    watch.states(&["unseen"]);
    assert!(watch.alerts.is_empty(), "{:?}", watch.alerts);

    begin_run(&mut agent);
    watch.states(&["working"]);
    let joined = json!({"type": "queued_command", "prompt": "Also deploy"});
    agent.append(json!({"type": "attachment", "attachment": joined})).unwrap();
    agent.finish("Deployed.").unwrap();
    watch.states(&["unseen"]);
    assert_eq!(watch.alerts, ["finished"]);
}

#[test]
fn a_question_stays_open_through_scheduled_runs_until_a_prompt() {
    let sandbox = sandbox();
    let mut watch = sandbox.watch();
    let mut agent = sandbox.agent();
    let mut turn = |prompt: Option<&str>, reply: &str| {
        agent.status("busy", None).unwrap();
        let fields = json!({"isMeta": true, "turnOrigin": "scheduled"});
        match prompt {
            Some(prompt) => agent.prompt(prompt).unwrap(),
            None => agent.user(json!("Check CI"), fields).unwrap(),
        }
        watch.states(&["working"]);
        agent.finish(reply).unwrap();
        watch.states(&["unseen"])["sessions"][0]["reason"].clone()
    };
    assert_eq!(turn(Some("Choose"), "A or B?"), "asked");
    assert_eq!(turn(None, "Still green."), "asked");
    assert_eq!(turn(None, "Still green."), "asked");
    assert_eq!(turn(Some("A"), "Done."), Value::Null);
    assert_eq!(turn(None, "Still green."), Value::Null);
    assert_eq!(watch.alerts, ["finished", "finished"]);
}

#[test]
fn a_plain_kill_in_mid_turn_is_not_the_users_doing() {
    let sandbox = sandbox();
    let mut window = sandbox.window();
    let mut terminal = sandbox.terminal();
    let mut agent = sandbox.agent_at(&mut terminal, ".claude");
    window.report(&[(&terminal, "claude")]);
    agent.prompt("Go").unwrap();
    until("its record", || {
        crate::rig::running_records(&sandbox).contains(r#""mid_turn":true"#).then_some(())
    });
    agent.leave();
    let ended = until("its end", || {
        window.call("ended", Value::Null).unwrap().as_array()?.first().cloned()
    });
    assert_has(&ended, json!({"end_reason": "cut_off", "was_mid_turn": true}));
}
