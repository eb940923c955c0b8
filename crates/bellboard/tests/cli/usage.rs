//! `bellboard usage`, the readings behind it, and the warnings.

use std::fs;

use bellboard_sandbox::{Agent, Sandbox, Window, feed};
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::{assert_has, sandbox};

/// A state file whose cache was fetched so many minutes ago, 88 hours into its week.
fn state_file(account: &str, minutes_ago: i64) -> String {
    let fetched = Timestamp::now() - SignedDuration::from_mins(minutes_ago);
    let utilization = json!({
        "five_hour": null,
        "seven_day": {"utilization": 44.0, "resets_at": fetched + SignedDuration::from_hours(80)},
        "limits": [
            {"kind": "weekly_all", "percent": 44},
            {"kind": "weekly_scoped", "percent": 66, "scope": {"model": {"display_name": "Fa\u{1b}ble"}}},
        ],
        "extra_usage": {"is_enabled": true, "monthly_limit": 5000, "used_credits": 1250.0, "currency": "USD"},
        "spend": {},
    });
    let cache = json!({"fetchedAtMs": fetched.as_millisecond(), "accountUuid": account, "utilization": utilization});
    json!({"oauthAccount": {"accountUuid": account, "emailAddress": "dev@example.com"}, "cachedUsageUtilization": cache}).to_string()
}

#[test]
fn the_usage_cache_gives_a_report_with_no_engine() {
    let mut sandbox = sandbox();
    assert!(sandbox.run(&["usage"]).stdout.starts_with("No quota has been read yet."));
    sandbox.write(".claude.json", state_file("first-account", 0));
    sandbox.write(
        ".claude-work/.claude.json",
        format!("\u{feff}{}", state_file("second-account", 120)),
    );
    sandbox.write(
        "bellboard/config.toml",
        "claude_config_dirs = ['~/.claude-work']\n[account_labels]\n'~/.claude' = 'Home'",
    );
    let report = sandbox.json(&["usage"]);
    let limits = report["accounts"][0]["limits"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(limits.iter().map(|it| &it["label"])),
        ["Weekly", "Weekly, Fable only", "Monthly budget"]
    );
    assert_has(
        &limits[2],
        json!({"used_percent": 25.0, "money": {"used": 12.5, "budget": 50.0, "currency": "USD"}}),
    );
    assert_eq!(limits[1]["forecasts"][2]["outlook"], "runs_out");
    assert_eq!(report["accounts"][1]["limits"][0]["forecasts"].as_array().unwrap().len(), 1);

    let text = sandbox.run(&["usage"]).stdout;
    for part in [
        "Claude Code · Home",
        "Claude Code · work",
        "Resets first; 4d 16h left at 0.5 points an hour",
        "100% │",
        "Read 2h ago;",
    ] {
        assert!(text.contains(part), "{part} in\n{text}");
    }
    sandbox.variables.push(("COLUMNS", "40".into()));
    assert!(sandbox.run(&["usage"]).stdout.lines().all(|line| line.chars().count() <= 40));
    assert!(
        sandbox
            .run(&["usage", "--limit", "daily"])
            .stderr
            .contains("There are: Fable:seven_day, budget, seven_day.")
    );
    assert_eq!(sandbox.engine_pid(), None);
}

#[test]
fn readings_are_kept_once_under_a_hash_and_another_sign_in_starts_afresh() {
    let sandbox = sandbox();
    let stored = || fs::read_to_string(sandbox.home().join("bellboard/quota.json")).unwrap();
    sandbox.write(".claude.json", state_file("first-account", 5));
    let count = || sandbox.json(&["usage"])["accounts"].as_array().unwrap().len();
    assert_eq!(count(), 1);
    let first = stored();
    assert!(count() == 1 && stored() == first);
    assert!(
        ["first-account", "example.com", ".claude"].iter().all(|it| !first.contains(it)),
        "{first}"
    );

    let signed_in = |account| {
        sandbox.write(".claude.json", json!({"oauthAccount": {"accountUuid": account}}).to_string())
    };
    signed_in("other-account");
    assert_eq!(count(), 0);
    signed_in("first-account");
    assert_eq!(count(), 1);

    sandbox.write("bellboard/quota.json", r#"{"version": 2}"#);
    sandbox.write(".claude.json", state_file("first-account", 1));
    assert!(sandbox.run(&["usage"]).stderr.contains("written by a newer Bellboard"));
    assert!(count() == 1 && stored() == r#"{"version": 2}"#);
}

fn reply(sandbox: &Sandbox, agent: &mut Agent, weekly: f64) {
    agent.finish("Done.").unwrap();
    let payload = agent.status_line(&[("five_hour", 99.0, 60), ("seven_day", weekly, 600)]);
    feed(sandbox.command(&["statusline"]), payload.to_string());
}

fn open_window(sandbox: &Sandbox) -> Window {
    let mut window = sandbox.window();
    window.follow_sessions();
    window.report_raw(json!([]));
    window.call("usage", Value::Null).unwrap();
    window
}

/// Shows the next two warnings, and returns each one's limit and threshold.
fn show_warnings(window: &mut Window) -> [String; 2] {
    [(); 2].map(|()| {
        let warning = window.command("warnOfQuota");
        window.call("warningShown", warning.clone()).unwrap();
        format!("{} {}", warning["window"].as_str().unwrap(), warning["threshold"])
    })
}

#[test]
fn every_limit_warns_once_and_only_a_window_that_shows_it_counts() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    reply(&sandbox, &mut agent, 81.0);
    let mut dead = open_window(&sandbox);
    dead.command("warnOfQuota");
    drop(dead);
    let mut first = open_window(&sandbox);
    assert_eq!(show_warnings(&mut first), ["five_hour 90", "seven_day 80"]);
    drop(first);
    sandbox.run(&["engine", "stop"]);

    let mut first = open_window(&sandbox);
    assert!(!first.has_command("warnOfQuota"));
    let mut other = sandbox.agent_in(".claude-b");
    reply(&sandbox, &mut other, 95.0);
    assert_eq!(show_warnings(&mut first), ["five_hour 90", "seven_day 90"]);

    let mut second = open_window(&sandbox);
    let mut configure = |value: bool| {
        second.call("configure", json!({"name": "quota_warnings", "value": value})).unwrap()
    };
    configure(false);
    reply(&sandbox, &mut agent, 90.0);
    first.call("usage", Value::Null).unwrap();
    assert!(!first.has_command("warnOfQuota"));
    configure(true);
    // It goes to the window that has the last one open, and to another if that does not show it.
    let expected =
        json!({"account": sandbox.home().join(".claude"), "window": "seven_day", "threshold": 90});
    assert_has(&first.command("warnOfQuota"), expected.clone());
    assert_has(&second.command("warnOfQuota"), expected);
}
