//! `bellboard statusline`, and what the sessions and limits make of it.

use std::fs;
use std::io::Write;
use std::process::Stdio;
use std::time::{Duration, SystemTime};

use bellboard_os::process::{Processes, System};
use bellboard_sandbox::{Running, feed, signal, until, until_true};
use jiff::Timestamp;
use serde_json::{Value, json};

use crate::{assert_has, case, sandbox};

#[test]
fn the_status_line_cases_pass() {
    let expected: Value = serde_json::from_slice(&case("statusline-cases/expected.json")).unwrap();
    let shift = Timestamp::now().as_second() - expected["now"].as_i64().unwrap();
    for (name, expected) in expected["cases"].as_object().unwrap() {
        let sandbox = sandbox();
        let home = sandbox.home().to_str().unwrap();
        let mut agent = sandbox.agent();
        for input in expected["inputs"].as_array().unwrap() {
            let text =
                String::from_utf8(case(&format!("statusline-cases/{}", input.as_str().unwrap())))
                    .unwrap();
            let mut payload: Value = text.replace("/home/dev", home).parse().unwrap();
            for limit in
                payload["rate_limits"].as_object_mut().into_iter().flat_map(|it| it.values_mut())
            {
                limit["resets_at"] = (limit["resets_at"].as_i64().unwrap() + shift).into();
            }
            agent.entry["sessionId"] = payload["session_id"].clone();
            agent.save().unwrap();
            assert_eq!(feed(sandbox.command(&["statusline"]), payload.to_string()).code, Some(0));
        }
        let snapshot = sandbox.json(&["status"]);
        let limits = |folder: &str| {
            let used = |window: &str| {
                let is_it = |it: &&Value| {
                    it["window"] == window && it["account"] == format!("{home}/{folder}")
                };
                Some(
                    snapshot["limits"].as_array()?.iter().find(is_it)?["used_percent"]
                        .as_f64()?
                        .round() as u64,
                )
            };
            json!({"five_hour": used("five_hour"), "seven_day": used("seven_day")})
        };
        let session = &snapshot["sessions"][0];
        let actual = json!({
            "inputs": expected["inputs"],
            "model": session["model"],
            "model_label": session["model_label"],
            "context_tokens": session["context"]["tokens"],
            "window": session["context"]["window"],
            "context_percent": session["context"]["percent"],
            "five_hour": limits(".claude")["five_hour"],
            "seven_day": limits(".claude")["seven_day"],
            "by_config_dir": {"/home/dev/.claude": limits(".claude"), "/home/dev/.claude-team": limits(".claude-team")},
            "name": name,
        });
        assert_has(&actual, expected.clone());
    }
}

#[test]
fn it_makes_a_context_exact_and_does_not_hold_it_through_a_compaction() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    let mut watch = sandbox.watch();
    let mut becomes = |percent: u64, is_estimated: bool| {
        let is_it =
            |context: &Value| context["percent"] == percent && context["estimated"] == is_estimated;
        watch.until(|snapshot| is_it(&snapshot["sessions"][0]["context"]))["sessions"][0].clone()
    };
    agent.finish("One").unwrap();
    becomes(25, true);
    // A window that no file tells of.
    let mut payload = agent.status_line(&[("five_hour", 27.4, 60)]);
    payload["context_window"]["used_percentage"] = 50.into();
    assert_eq!(
        feed(sandbox.command(&["statusline"]), payload.to_string()).stdout,
        "Opus 5.6 · context 50% · 5h 27%\n"
    );
    assert!(becomes(50, false)["cache_expires_at"].is_string());
    agent.tokens = 120_000;
    agent.finish("Two").unwrap();
    becomes(60, true);
    agent.append(json!({"type": "system", "subtype": "compact_boundary", "compactMetadata": {"postTokens": 4000}})).unwrap();
    becomes(2, true);

    sandbox.write("bellboard/config.toml", "bad line\nown_status_line = false");
    assert_eq!(feed(sandbox.command(&["statusline"]), payload.to_string()).stdout, "");
}

#[test]
fn it_never_fails_and_never_waits_for_the_end_of_its_input() {
    let mut sandbox = sandbox();
    let payload = case("statusline-cases/plain.json");
    for command in ["statusline", "hook"] {
        for input in [
            &b""[..],
            b"\xff\0",
            b"[1]",
            b"{\"session_id\":\"../x\",\"model\":7}",
            &[b'['; 100_000],
        ] {
            let output = feed(sandbox.command(&[command, "--nonsense", "--then"]), input);
            assert_eq!((output.code, output.stderr.as_str()), (Some(0), ""));
        }
        for input in [&payload[..], &payload[..40]] {
            let mut running = Running(
                sandbox
                    .command(&[command])
                    .stdin(Stdio::piped())
                    .stdout(Stdio::null())
                    .spawn()
                    .unwrap(),
            );
            running.0.stdin.as_mut().unwrap().write_all(input).unwrap();
            assert!(until("its end", || running.0.try_wait().unwrap()).success());
        }
    }
    sandbox.variables.push(("BELLBOARD_HOME", "/dev/null/nowhere".into()));
    for input in [&payload[..], b"no JSON\n\n"] {
        let output = feed(
            sandbox.command(&["statusline", "--then", "cat; printf '\\033[1m'; exit 3"]),
            input,
        );
        assert_eq!(
            (output.code, output.stdout.into_bytes()),
            (Some(0), [input, b"\x1b[1m"].concat())
        );
    }
}

#[test]
fn a_command_that_runs_the_status_line_again_runs_once() {
    let sandbox = sandbox();
    let ours = format!("'{}' statusline --then 'sh again.sh'", env!("CARGO_BIN_EXE_bellboard"));
    sandbox.write("again.sh", format!("echo once; [ -e stop ] && exit; touch stop; {ours}"));
    assert_eq!(feed(sandbox.shell(&ours), "{}").stdout, "once\n");
}

#[test]
fn the_users_command_ends_with_it() {
    let sandbox = sandbox();
    let arguments = ["statusline", "--then", "sleep 600 & echo $! > pid; wait"];
    let running = Running(sandbox.command(&arguments).spawn().unwrap());
    let pid = until("the command", || {
        fs::read_to_string(sandbox.home().join("pid")).ok()?.trim().parse().ok()
    });
    let sleeper = System.find(pid).unwrap().id;
    signal(running.0.id(), "TERM");
    until_true("its end", || sleeper.current().is_none());
}

#[test]
fn old_files_are_pruned_once_their_readings_are_stored() {
    let sandbox = sandbox();
    let agent = sandbox.agent();
    feed(
        sandbox.command(&["statusline"]),
        agent.status_line(&[("seven_day", 12.0, 600)]).to_string(),
    );
    let files = |folder| {
        Vec::from_iter(
            fs::read_dir(sandbox.home().join("bellboard/spool").join(folder))
                .unwrap()
                .map(|it| it.unwrap().path()),
        )
    };
    let age = |days: u64| {
        let time = SystemTime::now() - Duration::from_secs(days * 86_400);
        [files("status"), files("readings")]
            .concat()
            .iter()
            .for_each(|it| fs::File::open(it).unwrap().set_modified(time).unwrap());
        assert_eq!(sandbox.json(&["usage"])["accounts"][0]["limits"][0]["used_percent"], 12.0);
        [files("status").len(), files("readings").len()]
    };
    sandbox.write("bellboard/config.toml", "spool_days = 10");
    assert_eq!(age(8), [1, 0]);
    sandbox.write("bellboard/config.toml", "");
    assert_eq!([age(6), age(8)], [[1, 0], [0, 0]]);
}

#[test]
fn input_that_comes_late_still_reaches_the_users_command() {
    let sandbox = sandbox();
    let line = format!(
        "(printf '{{\"a\"'; sleep 1.5; echo ':1}}') | '{}' statusline --then cat",
        env!("CARGO_BIN_EXE_bellboard")
    );
    assert_eq!(feed(sandbox.shell(&line), "").stdout, "{\"a\":1}\n");
}

#[test]
fn a_figure_that_an_idle_session_repeats_is_as_old_as_its_transcript() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent.finish("Done.").unwrap();
    fs::File::open(&agent.transcript_path)
        .unwrap()
        .set_modified(SystemTime::now() - Duration::from_secs(7300))
        .unwrap();
    feed(
        sandbox.command(&["statusline"]),
        agent.status_line(&[("seven_day", 12.0, 600)]).to_string(),
    );
    assert!(sandbox.run(&["usage"]).stdout.contains("Read 2h ago"));
}
