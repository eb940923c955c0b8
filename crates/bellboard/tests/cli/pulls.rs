//! Fetching pull requests, `prs` and Check Out. The verdicts are tested in `core`, and the queries end to end.

use std::fs;

use bellboard_sandbox::{Sandbox, Window, until_true};
use serde_json::{Value, json};

use crate::assert_has;
use crate::rig::github::{
    PULL_ID, TOKEN, pull_row, push_from_elsewhere, row_in, sandbox_with_github, wait_for_listing,
    window_with_pull,
};
use crate::rig::protocol::next_command;
use crate::rig::{assert_says, kill_engine, read};

fn ask_check_out(window: &mut Window) -> Result<Value, String> {
    window.call("pulls/askCheckOut", json!({"id": PULL_ID}))
}

fn check_out(window: &mut Window) -> Result<Value, String> {
    window.call("pulls/checkOut", json!({"id": PULL_ID}))
}

fn local_tip(sandbox: &Sandbox) -> String {
    read(sandbox, "app/.git/refs/heads/topic").trim().to_owned()
}

#[test]
fn prs_lists_a_pull_request_and_stores_neither_it_nor_the_token() {
    let (sandbox, github) = sandbox_with_github();
    let output = sandbox.run(&["prs"]);
    assert_eq!(output.code, Some(0), "{output:?}");
    assert_says(&output.stdout, "acme/app#7");
    assert_says(&output.stdout, "Add the feature");
    assert_has(
        &pull_row(&sandbox),
        json!({
            "url": format!("http://{}/acme/app/pull/7", github.address),
            "check_counts": {"failing": 1},
            "own": true,
        }),
    );
    sandbox.run(&["engine", "stop"]);
    sandbox.script(&format!("! grep -r -e {TOKEN} -e 'Add the feature' bellboard"));
}

#[test]
fn prs_fails_with_advice_until_the_user_has_signed_in() {
    let (mut sandbox, github) = sandbox_with_github();
    sandbox.only_programs(&[("gh", "cat token")]);
    let output = sandbox.run(&["prs"]);
    assert_eq!(output.code, Some(1));
    assert_says(output.stderr, "gh auth login");
    assert_eq!(github.state().requests, 0);

    sandbox.write("token", TOKEN);
    assert_eq!(pull_row(&sandbox)["number"], 7);
}

#[test]
fn one_fetch_serves_every_window_and_prs() {
    let (sandbox, github) = sandbox_with_github();
    let mut first = window_with_pull(&sandbox);
    let mut second = window_with_pull(&sandbox);
    assert_eq!(pull_row(&sandbox)["number"], 7);
    assert_eq!(github.state().fetches, 1);

    github.state().title = "A new title";
    second.call("pulls/refresh", json!(null)).unwrap();
    for window in [&mut first, &mut second] {
        wait_for_listing(window, |listing| row_in(listing)["title"] == "A new title");
    }
    assert_eq!(github.state().fetches, 2);
}

#[test]
fn a_rate_limit_keeps_the_list_and_holds_for_every_client_and_the_next_engine() {
    let (sandbox, github) = sandbox_with_github();
    let mut window = window_with_pull(&sandbox);
    github.state().head = Some("429 Too Many Requests\r\nRetry-After: 3600".into());
    window.call("pulls/refresh", json!(null)).unwrap();
    let listing = wait_for_listing(&mut window, |listing| listing["trouble"].is_object());
    assert_says(&listing["trouble"]["message"], "Bellboard asks again at");
    assert_eq!(row_in(&listing)["number"], 7);

    github.state().head = None;
    let requests = github.state().requests;
    window.call("pulls/refresh", json!(null)).unwrap();
    assert_says(window.call("fixes/ask", json!({"id": PULL_ID})).unwrap_err(), "rate limit");
    assert_says(sandbox.run(&["prs"]).stderr, "rate limit");
    until_true("the stored limit", || {
        sandbox.shell("/bin/grep -qs 127.0.0.1 bellboard/run/*/*.json").status().unwrap().success()
    });
    kill_engine(&sandbox);
    let output = sandbox.run(&["prs"]);
    assert_eq!(output.code, Some(1));
    assert_says(output.stderr, "rate limit");
    assert_eq!(github.state().requests, requests);
}

#[test]
fn check_out_makes_the_branch_and_later_brings_it_up_to_date() {
    let (sandbox, github) = sandbox_with_github();
    let mut window = window_with_pull(&sandbox);
    assert_eq!(ask_check_out(&mut window), Ok(Value::Null));
    check_out(&mut window).unwrap();
    let message = &next_command(&mut window, "inform")["message"];
    assert_eq!(message, "Checked out #7 as the new branch topic.");
    assert_eq!(read(&sandbox, "app/.git/HEAD"), "ref: refs/heads/topic\n");
    let clone = json!([sandbox.real_home().join("app")]);
    wait_for_listing(&mut window, |listing| row_in(listing)["checked_out"] == clone);

    sandbox.script("git -C app switch main");
    push_from_elsewhere(&sandbox);
    check_out(&mut window).unwrap();
    assert_says(&next_command(&mut window, "inform")["message"], "brought it up to date");
    assert_eq!(local_tip(&sandbox), github.tip());
}

#[test]
fn check_out_asks_first_about_an_agent_at_work_and_uncommitted_changes() {
    let (sandbox, _github) = sandbox_with_github();
    let mut window = window_with_pull(&sandbox);
    let mut agent = sandbox.agent();
    assert_eq!(ask_check_out(&mut window), Ok(Value::Null));
    agent.prompt("Go").unwrap();
    sandbox.write("app/README", "Changed");
    let question = ask_check_out(&mut window).unwrap();
    assert_eq!(question["text"], "Check out topic?");
    assert_says(&question["detail"], "An agent is at work");
    assert_says(&question["detail"], "uncommitted changes");
    assert_eq!(read(&sandbox, "app/.git/HEAD"), "ref: refs/heads/main\n");
}

#[test]
fn a_check_out_that_git_refuses_is_a_warning_and_can_be_tried_again() {
    let (sandbox, _github) = sandbox_with_github();
    let mut window = window_with_pull(&sandbox);
    let in_the_way = sandbox.write("app/feature", "Mine");
    check_out(&mut window).unwrap();
    assert_says(&next_command(&mut window, "warn")["message"], "Cannot check out #7");
    assert_eq!(read(&sandbox, "app/feature"), "Mine");

    fs::remove_file(in_the_way).unwrap();
    check_out(&mut window).unwrap();
    assert_says(&next_command(&mut window, "inform")["message"], "Checked out");
}

#[test]
fn a_branch_that_was_force_pushed_is_updated_only_when_the_user_agrees() {
    let (sandbox, github) = sandbox_with_github();
    sandbox.script("git -C app branch topic origin/topic");
    let before = local_tip(&sandbox);
    sandbox.script("cd elsewhere; GIT_COMMITTER_NAME=Other git commit --amend --no-edit");
    sandbox.script("git -C elsewhere push --force origin topic");
    let mut window = window_with_pull(&sandbox);
    check_out(&mut window).unwrap();
    let offer = next_command(&mut window, "offerBranchUpdate");
    assert_eq!(local_tip(&sandbox), before);

    window.call("fixes/updateBranch", offer["update"].clone()).unwrap();
    assert_eq!(local_tip(&sandbox), github.tip());
}

#[test]
fn nothing_is_checked_out_or_fixed_in_an_untrusted_window() {
    let (sandbox, _github) = sandbox_with_github();
    let mut window = window_with_pull(&sandbox);
    let clone = sandbox.home().join("app");
    window.hold(&clone, &[&clone], false);
    wait_for_listing(&mut window, |it| !row_in(it)["actions"].to_string().contains("checkOut"));
    assert_says(check_out(&mut window).unwrap_err(), "trust");
    assert_says(window.call("fixes/ask", json!({"id": PULL_ID})).unwrap_err(), "trust");
    assert_eq!(local_tip(&sandbox), "");
}
