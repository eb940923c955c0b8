//! What version 0.1.0 has stored stays in effect, also once this version has written the files again.

use std::fs;

use bellboard_sandbox::{Agent, Sandbox, feed, until_true};
use serde_json::{Value, json};

use crate::marks::NONE;
use crate::projects::project;
use crate::rig::claude::{WORKTREE, next_report};
use crate::rig::github::PULL_ID;
use crate::rig::released_home::ReleasedHome;
use crate::rig::{assert_says, protocol, read, session_row};
use crate::{assert_has, bash, case};

const SEEN: &str = "11111111-0000-4000-8000-000000000000";
const UNSEEN: &str = "22222222-0000-4000-8000-000000000000";
const MUTED: &str = "33333333-0000-4000-8000-000000000000";
const WAITING: &str = "44444444-0000-4000-8000-000000000000";
const CRASHED: &str = "66666666-0000-4000-8000-000000000000";
const FIXER: &str = "88888888-0000-4000-8000-000000000000";
const UNWATCHED: &str = "99999999-0000-4000-8000-000000000000";

/// The copy of Claude Code's settings from before the set-up.
const ORIGINAL: &str = "bellboard/originals/c88d55db90c26d07007fdb131fff554a";

/// The files that `rewrite` changes.
const REWRITTEN: [&str; 10] = [
    "config.toml",
    "looks.json",
    "projects.json",
    "quota.json",
    "setup.json",
    "run/{{domain}}/alerts.json",
    "run/{{domain}}/finishes.json",
    "run/{{domain}}/mutes.json",
    "run/{{domain}}/names.json",
    "run/{{domain}}/roster.json",
];

#[track_caller]
fn run(sandbox: &Sandbox, arguments: &[&str]) -> String {
    let output = sandbox.run(arguments);
    assert_eq!(output.code, Some(0), "{output:?}");
    output.stdout
}

/// Ends a turn whose reply tells of a quota. The limit resets when the stored one of its name does.
fn report_quota(home: &ReleasedHome, agent: &mut Agent, limit: &str, percent: f64) {
    agent.prompt("Go").unwrap();
    agent.finish("Done.").unwrap();
    let mut payload = agent.status_line(&[(limit, percent, 100)]);
    if let Some(stored) = stored_limit(&home.sandbox, limit) {
        let resets_at: jiff::Timestamp = stored["resets_at"].as_str().unwrap().parse().unwrap();
        payload["rate_limits"][limit]["resets_at"] = resets_at.as_second().into();
    }
    feed(home.sandbox.command(&["statusline"]), payload.to_string());
}

fn stored_limit(sandbox: &Sandbox, name: &str) -> Option<Value> {
    let limits = sandbox.json(&["status"])["limits"].as_array().unwrap().clone();
    limits.into_iter().find(|limit| limit["window"] == name)
}

/// Has an engine add something of another project and another session to each file, and end.
fn rewrite(home: &ReleasedHome) {
    let sandbox = &home.sandbox;
    let paths = REWRITTEN.map(|name| home.expand(&format!("bellboard/{name}")));
    let before = paths.each_ref().map(|path| read(sandbox, path));

    let mut window = sandbox.window_on("new");
    protocol::configure(&mut window, "quick_turn_seconds", json!(7));
    protocol::decline_setup(&mut window);
    let mut agent = sandbox.agent_under("new");
    report_quota(home, &mut agent, "five_hour", 34.0);
    until_true("the finish", || project(sandbox, "new")["state"] == "done");
    run(sandbox, &["seen", &agent.id]);
    run(sandbox, &["name", &agent.id, "New"]);
    run(sandbox, &["mute", &agent.id]);
    run(sandbox, &["setup", "skill", "--yes"]);
    agent.leave();
    until_true("its end", || run(sandbox, &["resume"]).contains(&agent.id[..8]));
    drop(window);
    run(sandbox, &["engine", "stop"]);

    for (path, before) in paths.iter().zip(before) {
        assert_ne!(read(sandbox, path), before, "{path}");
    }
}

/// Runs a check on the home as it was left, and on another whose files have been rewritten.
fn before_and_after_a_rewrite(check: impl Fn(&ReleasedHome)) {
    check(&ReleasedHome::open());
    let home = ReleasedHome::open();
    rewrite(&home);
    eprintln!("The files have been rewritten.");
    check(&home);
}

fn without_and_with_an_engine(sandbox: &Sandbox, check: impl Fn()) {
    check();
    run(sandbox, &["engine", "start"]);
    check();
}

#[test]
fn no_file_is_called_damaged() {
    before_and_after_a_rewrite(|ReleasedHome { sandbox, .. }| {
        without_and_with_an_engine(sandbox, || {
            let doctor = sandbox.run(&["doctor", "--verbose"]).stdout;
            assert_says(&doctor, "Alerts are paused until");
            assert!(!doctor.contains("damaged") && !doctor.contains("newer Bellboard"), "{doctor}");
        });
        sandbox.script("test -z \"$(find bellboard -name '*.damaged')\"");
        sandbox.script("grep 4194311 bellboard/run/*/desktops.json");
    });
}

#[test]
fn looks_mutes_names_and_the_spool_shape_the_rows() {
    before_and_after_a_rewrite(|ReleasedHome { sandbox, .. }| {
        without_and_with_an_engine(sandbox, || {
            assert_has(
                &session_row(sandbox, SEEN),
                json!({
                    "state": "idle",
                    "name": "Chosen name",
                    "name_status": "own",
                    "effort": "high",
                    "context": {"window": 400_000, "percent": 12},
                }),
            );
            let unseen = session_row(sandbox, UNSEEN);
            assert_has(&unseen, json!({"state": "unseen", "muted": false}));
            assert_says(&unseen["actions"], "stopSuggesting");
            assert_has(
                &session_row(sandbox, MUTED),
                json!({"muted": true, "name": "Name for the hook", "name_status": "at_next_prompt"}),
            );
            assert_eq!(session_row(sandbox, WAITING)["waits_for"], "WebFetch");
        });
        let event = json!({"session_id": MUTED, "hook_event_name": "UserPromptSubmit"});
        assert_says(
            feed(sandbox.command(&["hook"]), event.to_string()).stdout,
            "Name for the hook",
        );
        let spooled = sandbox.agent_in(".claude-spooled");
        assert_eq!(session_row(sandbox, &spooled.id)["state"], "idle");
    });
}

#[test]
fn projects_keep_their_order_badges_mutes_and_finishes() {
    before_and_after_a_rewrite(|ReleasedHome { sandbox, .. }| {
        without_and_with_an_engine(sandbox, || {
            let listing = sandbox.json(&["projects"]);
            assert_eq!(listing["sort"], "own");
            let all = listing["projects"].as_array().unwrap();
            let tops = all.iter().filter(|project| project["repository"].is_null());
            let names = tops.map(|project| project["name"].as_str().unwrap());
            let names = Vec::from_iter(names.filter(|name| !["app", "new"].contains(name)));
            assert_eq!(names, ["docs", "shop", "newer", "older"]);

            let docs = project(sandbox, "docs");
            assert_has(&docs, json!({"folders": [sandbox.home().join("docs")], "muted": false}));
            assert_has(&docs["badge"], json!({"color": {"id": "#123456"}, "icon": "rocket"}));
            assert_has(&docs["agents"][0], json!({"state": "done", "worked_seconds": 1}));
            assert!(docs["opened_at"].is_string(), "{docs}");
            assert_has(
                &project(sandbox, "shop"),
                json!({"muted": true, "badge": {"color": {"id": "teal"}, "icon": "pinned"}}),
            );
        });
        assert_eq!(protocol::icon_seed(&mut sandbox.window()), "fixture");
        assert!(!protocol::is_import_due(&mut sandbox.window()));
    });
}

#[test]
fn quota_readings_count_and_a_warning_is_not_given_again() {
    before_and_after_a_rewrite(|home| {
        let sandbox = &home.sandbox;
        without_and_with_an_engine(sandbox, || {
            assert_eq!(stored_limit(sandbox, "seven_day").unwrap()["used_percent"], 85.0);
            // This reading was still in the spool.
            assert_says(sandbox.json(&["usage"]), "33.0");
        });
        run(sandbox, &["pause", "0"]);
        let mut window = sandbox.window_on("app");
        let mut agent = sandbox.agent();
        // Only a fresh reading is warned of.
        report_quota(home, &mut agent, "seven_day", 86.0);
        protocol::follow_quotas(&mut window);
        report_quota(home, &mut agent, "seven_day", 95.0);
        assert_eq!(protocol::next_command(&mut window, "warnOfQuota")["threshold"], 90);
    });
}

#[test]
fn a_pause_holds_and_a_wait_keeps_the_time_of_its_reminder() {
    before_and_after_a_rewrite(|ReleasedHome { sandbox, .. }| {
        without_and_with_an_engine(sandbox, || {
            assert!(sandbox.json(&["status"])["alerts_paused_until"].is_string());
        });
        let mut window = sandbox.window();
        window.report(&[]);
        run(sandbox, &["pause", "0"]);
        assert_has(
            &protocol::next_command(&mut window, "toast")["toast"],
            json!({"is_reminder": true, "session": {"id": WAITING}}),
        );
    });
}

#[test]
fn ended_sessions_can_be_resumed_as_they_were_started() {
    before_and_after_a_rewrite(|ReleasedHome { sandbox, .. }| {
        let list = run(sandbox, &["resume"]);
        for (id, name, ending) in [
            ("00000000", "Elsewhere", "Cut off, mid-turn"),
            ("55555555", "Exited", "Ended by you"),
            ("66666666", "My tab", "Cut off, mid-turn"),
            // It ran when the last engine ended.
            ("99999999", "My tab", "Cut off, mid-turn"),
        ] {
            let line = list.lines().find(|line| line.starts_with(id)).unwrap_or_default();
            assert!(line.contains(name) && line.ends_with(ending), "{id} in\n{list}");
        }
        assert!(!list.contains(&SEEN[..8]), "{list}");
        let offer = protocol::next_command(&mut sandbox.window_on("app"), "offerResume");
        assert_says(&offer["ids"], UNWATCHED);
        assert!(!offer.to_string().contains(CRASHED), "it has been offered already: {offer}");

        sandbox.script(
            r#"printf '#!/bin/sh\necho "$* in $PWD with $CLAUDE_CONFIG_DIR"' > bin/claude"#,
        );
        let home = sandbox.home().display();
        assert_eq!(
            run(sandbox, &["resume", CRASHED]),
            format!("--resume {CRASHED} in {home}/shop with {home}/.claude-work\n")
        );
    });
}

#[test]
fn a_fix_goes_on_and_a_report_keeps_its_worktree() {
    let home = ReleasedHome::open();
    let sandbox = &home.sandbox;
    let report_of = |window: &mut bellboard_sandbox::Window, id| {
        window.call("fixes/report", json!({ "id": id }))
    };
    let assert_kept = |report: Value| {
        assert_eq!(report["kept"], home.expand("{{home}}/app/.claude/worktrees/fix-pr-8"));
        assert_says(&report["text"], "The fix of acme/app#8 has been stopped.");
        assert_says(&report["text"], "uncommitted changes. “I have begun.”");
    };
    let mut window = sandbox.window_on("app");
    assert_kept(report_of(&mut window, "PR_8").unwrap());
    assert_eq!(session_row(sandbox, FIXER)["pull_request"], "acme/app#7");

    sandbox.write("session", home.expand("88888888 {{pid fixer}}\n"));
    window.call("fixes/stop", json!({"id": PULL_ID})).unwrap();
    let stopped = "Nothing was pushed to acme/app#7. The fix was stopped.";
    assert_eq!(next_report(&mut window)["text"], stopped);
    assert_eq!(read(sandbox, "claude-calls"), "stop 88888888\nrm 88888888\n");
    assert!(!sandbox.home().join(WORKTREE).exists());

    run(sandbox, &["engine", "stop"]);
    let mut window = sandbox.window_on("app");
    assert_kept(report_of(&mut window, "PR_8").unwrap());
    assert_eq!(report_of(&mut window, PULL_ID).unwrap()["text"], stopped);
}

#[test]
fn the_rate_limit_holds() {
    before_and_after_a_rewrite(|ReleasedHome { sandbox, github, .. }| {
        let refusal = format!("The rate limit of {} has been reached.", github.address);
        assert_says(sandbox.run(&["prs"]).stderr, &refusal);
        assert_eq!(github.state().requests, 0);
    });
}

#[test]
fn the_setup_is_undone_to_the_original_bytes() {
    before_and_after_a_rewrite(|ReleasedHome { sandbox, .. }| {
        assert_eq!(read(sandbox, ORIGINAL), original_settings());
        run(sandbox, &["setup", "--undo", "--yes"]);
        assert_eq!(read(sandbox, ".claude/settings.json"), original_settings());
        assert!(!sandbox.home().join(".claude/skills").exists());
    });
}

#[test]
fn a_backup_can_be_restored() {
    before_and_after_a_rewrite(|ReleasedHome { sandbox, .. }| {
        sandbox.write(".claude/settings.json", "{}");
        run(sandbox, &["setup", "--restore", "1", "--yes"]);
        assert_eq!(read(sandbox, ".claude/settings.json"), original_settings());
    });
}

fn original_settings() -> String {
    String::from_utf8(case(&format!("home-0.1.0/{ORIGINAL}"))).unwrap()
}

#[test]
fn a_declined_setup_is_not_offered_again() {
    let ReleasedHome { sandbox, .. } = &ReleasedHome::open();
    let _without_setup = sandbox.agent_in(".claude-work");
    let is_offered = || {
        let mut window = sandbox.window();
        assert_eq!(sandbox.sessions().len(), 6);
        let is_offered = protocol::is_setup_offered(&mut window);
        protocol::decline_setup(&mut window);
        run(sandbox, &["engine", "stop"]);
        is_offered
    };
    assert!(!is_offered());
    assert!(!is_offered());
    fs::remove_file(sandbox.home().join("bellboard/offers.json")).unwrap();
    assert!(is_offered());
}

#[test]
fn the_engine_takes_over_the_folders_the_marks_and_the_copy_of_the_binary() {
    let ReleasedHome { sandbox, terminal, .. } = &ReleasedHome::open();
    let mut agent = sandbox.agent_in(".claude-handed-over");
    agent.ask("Bash", bash("make")).unwrap();
    let _window = sandbox.window();
    assert_eq!(session_row(sandbox, &agent.id)["state"], "needs_you");
    assert_says(run(sandbox, &["engine", "status"]), "until it is stopped");
    terminal.shows(NONE);
    let copy = feed(sandbox.shell("bellboard/bin/bellboard --version"), "");
    assert_says(copy.stdout, env!("CARGO_PKG_VERSION"));
}
