//! Fix with Claude, with a stand-in for `claude` and the real git. The end-to-end tests run the real agent.

use std::fs;

use bellboard_sandbox::{Agent, Sandbox, Window, until_true};
use serde_json::{Value, json};

use crate::rig::claude::{
    WORKTREE, agree_to_fix, begin_work, distrust_clone, next_report, prepare_session, short_id,
    start_fix, trust_clone,
};
use crate::rig::github::{
    PULL_ID, pull_row, push_from_elsewhere, row_in, sandbox_with_github, wait_for_listing,
    window_with_pull,
};
use crate::rig::protocol::{has_command, next_command};
use crate::rig::{assert_says, kill_engine, read, session_row};
use crate::{assert_has, bash};

/// Makes a request that names only the pull request.
fn request(window: &mut Window, name: &str) -> Result<Value, String> {
    window.call(name, json!({"id": PULL_ID}))
}

fn commit(sandbox: &Sandbox) {
    sandbox.script(&format!("cd {WORKTREE}; commit repair"));
}

fn push(sandbox: &Sandbox) {
    sandbox.script(&format!("cd {WORKTREE}; git push origin HEAD:topic"));
}

fn has_worktree(sandbox: &Sandbox) -> bool {
    sandbox.home().join(WORKTREE).exists()
}

fn claude_calls(sandbox: &Sandbox) -> Vec<String> {
    read(sandbox, "claude-calls").lines().map(String::from).collect()
}

/// Stops a fix that has made a commit and not pushed it. Returns its session and its report.
fn stop_with_a_commit(sandbox: &Sandbox, window: &mut Window) -> (Agent, Value) {
    let agent = start_fix(sandbox, window);
    commit(sandbox);
    request(window, "fixes/stop").unwrap();
    (agent, next_report(window))
}

/// Agrees to a fix in a clone that Claude Code does not trust. Returns the command that asks for trust.
fn ask_for_trust(sandbox: &Sandbox, window: &mut Window) -> Value {
    distrust_clone(sandbox);
    agree_to_fix(window);
    next_command(window, "askForTrust")
}

#[test]
fn a_fix_goes_from_the_question_to_a_checked_push_and_leaves_nothing() {
    let (sandbox, github) = sandbox_with_github();
    let mut window = window_with_pull(&sandbox);
    let mut watch = sandbox.watch();
    let question = request(&mut window, "fixes/ask").unwrap();
    assert_has(
        &question,
        json!({"text": "Fix acme/app#7 with Claude?", "confirm": "Fix and Push"}),
    );
    assert!(!has_worktree(&sandbox));

    let mut agent = start_fix(&sandbox, &mut window);
    assert_says(read(&sandbox, "instructions"), "/acme/app/pull/7");
    assert_eq!(session_row(&sandbox, &agent.id)["pull_request"], "acme/app#7");
    assert_eq!(pull_row(&sandbox)["fix"], "fixing");
    assert_eq!(request(&mut window, "fixes/watch").unwrap()["key"], agent.key());
    assert_says(request(&mut window, "fixes/ask").unwrap_err(), "already fixing");
    assert_says(sandbox.run(&["uninstall", "--yes"]).stderr, "still fixing acme/app#7");

    commit(&sandbox);
    push(&sandbox);
    agent.finish("I have repaired it.").unwrap();
    let report = next_report(&mut window);
    assert_has(&report, json!({"name": "acme/app#7", "is_warning": false, "kept": null}));
    assert_says(&report["text"], &format!("Claude pushed {}", &github.tip()[..7]));
    assert_says(&report["text"], "The checks reported so far have passed. “I have repaired it.”");
    assert!(!has_worktree(&sandbox));
    let id = short_id(&agent);
    assert_eq!(
        claude_calls(&sandbox),
        [format!("--name=Fix acme/app#7 in {WORKTREE}"), format!("stop {id}"), format!("rm {id}")]
    );
    assert_says(&pull_row(&sandbox)["last_fix"], "Claude pushed");
    assert_eq!(github.state().fetches, 2);

    // The report takes the place of the session's own alert, and of an offer to resume it.
    let _later = sandbox.agent_under("later");
    watch.until(|snapshot| snapshot["sessions"][0]["project"] == "later");
    assert!(watch.alerts.is_empty(), "{:?}", watch.alerts);
    assert!(!sandbox.run(&["resume"]).stdout.contains(id));
    sandbox.script("! grep -r -e 'repaired it' -e 'Mend the pull' bellboard");
}

#[test]
fn a_fix_does_not_start_if_its_question_would_now_be_another() {
    let (sandbox, _github) = sandbox_with_github();
    let mut window = window_with_pull(&sandbox);
    let question = request(&mut window, "fixes/ask").unwrap();
    sandbox.script("cd app; git switch topic; commit unpushed; git switch main");
    window.call("fixes/start", json!({"id": PULL_ID, "agreed": question})).unwrap();
    assert_says(&next_command(&mut window, "warn")["message"], "It has changed meanwhile");
    assert!(!has_worktree(&sandbox));
    assert_ne!(request(&mut window, "fixes/ask").unwrap(), question);
}

#[test]
fn a_fix_goes_on_once_the_clone_is_trusted() {
    let (sandbox, _github) = sandbox_with_github();
    let mut window = window_with_pull(&sandbox);
    let mut agent = prepare_session(&sandbox);
    assert_has(
        &ask_for_trust(&sandbox, &mut window)["launch"],
        json!({
            "program": sandbox.home().join("bin/claude"),
            "cwd": sandbox.real_home().join("app"),
            "variables": {"BELLBOARD_IGNORE": "1"},
        }),
    );
    assert_eq!(pull_row(&sandbox)["fix"], "needs_trust");

    trust_clone(&sandbox);
    next_command(&mut window, "endTrust");
    begin_work(&sandbox, &mut agent);
    until_true("the fix", || pull_row(&sandbox)["fix"] == "fixing");
}

#[test]
fn a_push_while_the_user_is_asked_for_trust_calls_the_fix_off() {
    let (sandbox, _github) = sandbox_with_github();
    let mut window = window_with_pull(&sandbox);
    let agent = prepare_session(&sandbox);
    ask_for_trust(&sandbox, &mut window);
    push_from_elsewhere(&sandbox);
    trust_clone(&sandbox);
    next_command(&mut window, "endTrust");
    assert_says(&next_command(&mut window, "warn")["message"], "It has changed meanwhile");
    until_true("the fix's end", || pull_row(&sandbox)["fix"].is_null());
    assert!(!agent.entry_path.exists());
    assert!(!has_worktree(&sandbox));
    assert!(!has_command(&mut window, "fixEnded"));
}

#[test]
fn a_fix_that_is_refused_trust_ends_with_its_terminal_its_window_or_stop() {
    for ending in ["fixes/trustClosed", "window", "fixes/stop"] {
        let (sandbox, _github) = sandbox_with_github();
        let mut window = window_with_pull(&sandbox);
        ask_for_trust(&sandbox, &mut window);
        assert!(has_worktree(&sandbox));
        if ending == "window" {
            drop(window);
        } else {
            request(&mut window, ending).unwrap();
            next_command(&mut window, "endTrust");
        }
        until_true(ending, || pull_row(&sandbox)["fix"].is_null());
        assert!(!has_worktree(&sandbox), "{ending}");
    }
}

#[test]
fn a_permission_prompt_and_a_question_are_waits_of_the_fix() {
    let (sandbox, _github) = sandbox_with_github();
    let mut window = window_with_pull(&sandbox);
    let mut agent = start_fix(&sandbox, &mut window);
    let mut watch = sandbox.watch();
    agent.ask("Bash", bash("make")).unwrap();
    wait_for_listing(&mut window, |listing| row_in(listing)["fix"] == "needs_you");
    watch.states(&["needs_you"]);
    agent.result(0, 0).unwrap();
    agent.status("busy", None).unwrap();
    wait_for_listing(&mut window, |listing| row_in(listing)["fix"] == "fixing");
    watch.states(&["working"]);

    agent.finish("Shall I drop the test?").unwrap();
    watch.until(|snapshot| snapshot["alerts"][0].is_object());
    assert_eq!(watch.states(&["needs_you"])["sessions"][0]["reason"], "question");
    assert_eq!(watch.alerts, ["needs_you", "needs_you"]);
    sandbox.run(&["seen", &agent.id]);
    assert_eq!(session_row(&sandbox, &agent.id)["state"], "needs_you");
    assert_eq!(pull_row(&sandbox)["fix"], "needs_you");
}

#[test]
fn a_reply_with_nothing_pushed_is_a_wait_until_a_later_turn_pushes() {
    let (sandbox, _github) = sandbox_with_github();
    let mut window = window_with_pull(&sandbox);
    let mut agent = start_fix(&sandbox, &mut window);
    let mut watch = sandbox.watch();
    commit(&sandbox);
    agent.finish("I have pushed the repair.").unwrap();
    assert_eq!(watch.states(&["needs_you"])["sessions"][0]["reason"], "question");
    assert_eq!(watch.alerts, ["needs_you"]);
    assert_eq!(pull_row(&sandbox)["fix"], "needs_you");
    assert!(!has_command(&mut window, "fixEnded"));

    agent.prompt("You have not").unwrap();
    watch.states(&["working"]);
    push(&sandbox);
    agent.finish("Now I have.").unwrap();
    assert_says(&next_report(&mut window)["text"], "Claude pushed");
}

#[test]
fn stop_ends_the_session_and_removes_a_worktree_that_holds_no_work() {
    let (sandbox, _github) = sandbox_with_github();
    let mut window = window_with_pull(&sandbox);
    let _agent = start_fix(&sandbox, &mut window);
    request(&mut window, "fixes/stop").unwrap();
    assert_has(
        &next_report(&mut window),
        json!({"text": "Nothing was pushed to acme/app#7. The fix was stopped.", "is_warning": false}),
    );
    assert!(sandbox.sessions().is_empty());
    assert!(!has_worktree(&sandbox));
    assert_eq!(request(&mut window, "fixes/stop").unwrap_err(), "That fix has ended.");
}

#[test]
fn a_worktree_with_work_is_kept_until_the_user_discards_what_they_have_seen() {
    let (sandbox, _github) = sandbox_with_github();
    let mut window = window_with_pull(&sandbox);
    let (agent, report) = stop_with_a_commit(&sandbox, &mut window);
    let worktree = sandbox.real_home().join(WORKTREE);
    assert_has(&report, json!({"kept": worktree, "is_warning": true}));
    assert_says(&report["text"], "commits that are not on GitHub");
    let forget = format!("rm {}", short_id(&agent));
    assert!(!claude_calls(&sandbox).contains(&forget));

    sandbox.run(&["engine", "stop"]);
    let mut window = window_with_pull(&sandbox);
    let kept = window.call("fixes/listKept", json!(null)).unwrap();
    assert_eq!(kept, json!([{"id": PULL_ID, "name": "acme/app#7", "path": worktree}]));
    let question = request(&mut window, "fixes/askDiscard").unwrap();
    assert_says(&question["detail"], "• repair");
    sandbox.write(&format!("{WORKTREE}/notes"), "Written meanwhile");
    let refusal = window.call("fixes/discard", json!({"id": PULL_ID, "agreed": question}));
    assert_says(refusal.unwrap_err(), "nothing was discarded");
    until_true("the end of the attempt", || pull_row(&sandbox)["fix"].is_null());

    let question = request(&mut window, "fixes/askDiscard").unwrap();
    assert_says(&question["detail"], "• notes");
    window.call("fixes/discard", json!({"id": PULL_ID, "agreed": question})).unwrap();
    assert!(!has_worktree(&sandbox));
    assert!(claude_calls(&sandbox).contains(&forget));
    until_true("no kept worktree", || window.call("fixes/listKept", json!(null)) == Ok(json!([])));
}

#[test]
fn the_next_fix_goes_on_in_a_kept_worktree_once_nobody_is_in_it() {
    let (sandbox, _github) = sandbox_with_github();
    let mut window = window_with_pull(&sandbox);
    let (first, _) = stop_with_a_commit(&sandbox, &mut window);
    sandbox.script(&format!("ln -s {WORKTREE} shortcut"));
    let visitor = sandbox.agent_under("shortcut");
    until_true("where the link leads", || request(&mut window, "fixes/ask").is_err());
    for name in ["fixes/ask", "fixes/askDiscard"] {
        assert_says(request(&mut window, name).unwrap_err(), "Close it first");
    }
    visitor.leave();
    assert_says(&request(&mut window, "fixes/ask").unwrap()["detail"], "goes on with the work");

    let second = start_fix(&sandbox, &mut window);
    push(&sandbox);
    request(&mut window, "fixes/stop").unwrap();
    assert_says(&next_report(&mut window)["text"], "Claude pushed");
    assert!(!has_worktree(&sandbox));
    for agent in [first, second] {
        assert!(claude_calls(&sandbox).contains(&format!("rm {}", short_id(&agent))));
    }
}

#[test]
fn the_next_engine_ends_a_fix_and_keeps_its_report_for_one_window() {
    let (sandbox, _github) = sandbox_with_github();
    let mut window = window_with_pull(&sandbox);
    let mut agent = start_fix(&sandbox, &mut window);
    kill_engine(&sandbox);
    commit(&sandbox);
    push(&sandbox);
    agent.finish("Done.").unwrap();

    sandbox.run(&["engine", "start"]);
    until_true("the worktree's removal", || !has_worktree(&sandbox));
    let mut window = sandbox.window_on("app");
    assert_says(&next_report(&mut window)["text"], "Claude pushed");
    sandbox.run(&["engine", "stop"]);
    let mut window = sandbox.window_on("app");
    assert!(!has_command(&mut window, "fixEnded"));
    assert_says(&request(&mut window, "fixes/report").unwrap()["text"], "Claude pushed");
}

#[test]
fn the_next_engine_finds_a_session_whose_id_the_killed_one_never_heard() {
    let (sandbox, _github) = sandbox_with_github();
    let mut window = window_with_pull(&sandbox);
    let mut agent = prepare_session(&sandbox);
    let hold = sandbox.write("hold-claude", "");
    agree_to_fix(&mut window);
    begin_work(&sandbox, &mut agent);
    kill_engine(&sandbox);
    fs::remove_file(hold).unwrap();

    let mut window = window_with_pull(&sandbox);
    assert_eq!(session_row(&sandbox, &agent.id)["pull_request"], "acme/app#7");
    request(&mut window, "fixes/stop").unwrap();
    assert_says(&next_report(&mut window)["text"], "The fix was stopped.");
    assert!(sandbox.sessions().is_empty());
}
