//! `bellboard usage --by`. The benchmark compares its totals with ccusage's.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use bellboard_sandbox::Sandbox;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::{assert_has, sandbox};

pub const PROJECT: &str = ".claude/projects/-srv-shop";

pub fn recording(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata").join(path))
        .unwrap()
}

/// Puts the recording of a Codex thread where Codex would.
pub fn add_rollout(sandbox: &Sandbox, scenario: &str, name: &str) -> PathBuf {
    let name = format!("rollout-2026-12-25T{name}.jsonl");
    let text = recording(&format!("codex-0.177.3/{scenario}/{name}"));
    sandbox.write(&format!(".codex/sessions/2026/12/25/{name}"), text)
}

pub const CODEX_PARENT: &str = "09-30-00-01a2ac89-2c4a-7920-ab07-3416a45288f0";
pub const CODEX_CHILD: &str = "09-30-04-01a2ac89-3b89-76b3-ae7c-201798044615";
pub const COPILOT: &str = "8ac4c071-82eb-4c2b-95dd-f240222ff27b";

pub fn add_copilot(sandbox: &Sandbox) {
    let events = recording(&format!("copilot-1.0.102/subagent/{COPILOT}.events.jsonl"));
    sandbox.write(&format!(".copilot/session-state/{COPILOT}/events.jsonl"), events);
}

fn reply(id: &str, model: &str, at: &str, output: u64) -> String {
    let usage = json!({"input_tokens": 1000, "output_tokens": output, "cache_read_input_tokens": 200, "cache_creation_input_tokens": 30});
    let message = json!({"id": id, "model": model, "content": [{"type": "text", "text": "SECRET"}], "usage": usage});
    format!(
        "{}\n",
        json!({"type": "assistant", "message": message, "timestamp": at, "cwd": "/srv/shop"})
    )
}

fn opus(id: &str, output: u64) -> String {
    reply(id, "claude-opus-5-6", "2026-12-25T09:00:00Z", output)
}

/// Each row's key, and its tokens of input, output, cache reads and cache writes.
fn rows(sandbox: &Sandbox, options: &[&str]) -> Vec<String> {
    let report = sandbox.json(&[&["usage", "--by"], options].concat());
    let describe = |row: &Value| {
        let counts = ["input", "output", "cache_read", "cache_write"]
            .map(|it| row[format!("{it}_tokens")].to_string());
        format!("{} {}", row["key"].as_str().unwrap(), counts.join(" "))
    };
    let mut rows = Vec::from_iter(report["rows"].as_array().unwrap().iter().map(describe));
    rows.sort();
    rows
}

fn output_tokens(sandbox: &Sandbox) -> Value {
    sandbox.json(&["usage", "--by", "day"])["total"]["output_tokens"].take()
}

#[test]
fn a_reply_counts_once_for_the_conversation_that_got_it() {
    let sandbox = sandbox();
    // The fork is written first, so that only its records tell which is the original.
    for id in ["8b84f46b-9c7c-4254-923f-de146e5a5f80", "5c105b7a-2674-405d-a45f-d53fe9bab6ee"] {
        let text = recording(&format!("claude-code-2.1.358/resume/transcripts/{id}.jsonl"));
        sandbox.write(&format!("{PROJECT}/{id}.jsonl"), text);
    }
    for name in ["advisor-iterations", "repeated-usage", "synthetic-only"] {
        sandbox.write(
            &format!("{PROJECT}/{name}.jsonl"),
            recording(&format!("claude-cases/{name}.jsonl")),
        );
    }
    sandbox
        .write(&format!("{PROJECT}/parent.jsonl"), opus("a", 1) + &opus("b", 5) + &opus("a", 20));
    sandbox.write(
        &format!("{PROJECT}/parent/subagents/agent-1.jsonl"),
        opus("c", 300) + &opus("a", 20),
    );
    let counts = |row: &String| row.split(' ').take(3).collect::<Vec<_>>().join(" ");
    assert_eq!(
        Vec::from_iter(rows(&sandbox, &["session"]).iter().map(counts)),
        [
            "5c105b7a-2674-405d-a45f-d53fe9bab6ee 200 100",
            "8b84f46b-9c7c-4254-923f-de146e5a5f80 100 50",
            "advisor-iterations 93006 1720",
            "parent 3000 325",
            "repeated-usage 3 310",
        ]
    );
    assert!(rows(&sandbox, &["model"]).contains(&"claude-opus-4-6 93000 900 0 0".into()));
}

#[test]
fn codex_and_copilot_count_with_their_subagents_and_without_a_forks_copies() {
    let sandbox = sandbox();
    let parent = add_rollout(&sandbox, "subagent", CODEX_PARENT);
    add_rollout(&sandbox, "subagent", CODEX_CHILD);
    add_copilot(&sandbox);
    let expected = [
        "01a2ac89-2c4a-7920-ab07-3416a45288f0 69000 250 100000 0".to_owned(),
        format!("{COPILOT} 130000 200 0 0"),
    ];
    assert_eq!(rows(&sandbox, &["session"]), expected);

    // A fork has its own first line, and then all of its parent's under later times.
    let text = fs::read_to_string(&parent).unwrap();
    let fork = "01a2b1af-884a-7920-ab07-3416a45288f0";
    let meta = json!({"timestamp": "2026-12-26T09:30:00Z", "type": "session_meta", "payload": {"id": fork}});
    let copy = format!("{meta}\n{}", text.replace("2026-12-25T", "2026-12-26T"));
    sandbox.write(
        &format!(".codex/sessions/2026/12/26/rollout-2026-12-26T09-30-00-{fork}.jsonl"),
        copy,
    );
    assert_eq!(rows(&sandbox, &["session"]), expected);

    // Older versions have only the events, and repeat them.
    let lines = text.lines().filter(|line| !line.contains("token_usage_record"));
    fs::write(&parent, String::from_iter(lines.map(|line| format!("{line}\n{line}\n")))).unwrap();
    assert_eq!(rows(&sandbox, &["session"]), expected);
}

#[test]
fn days_are_local_and_an_unknown_model_has_tokens_and_no_cost() {
    let mut sandbox = sandbox();
    sandbox.variables.push(("TZ", "IST-5:30".into()));
    let known = |id, at| reply(id, "claude-opus-5-6", at, 50);
    let lately = (Timestamp::now() - SignedDuration::from_mins(5)).to_string();
    let text = known("a", "2026-01-01T18:29:59Z") + &known("b", "2026-01-01T18:30:00Z");
    sandbox.write(&format!("{PROJECT}/one.jsonl"), text);
    sandbox.write(".claude-work/projects/x/two.jsonl", reply("c", "qwen\u{1b}3", &lately, 7));
    sandbox.write("bellboard/config.toml", "claude_config_dirs = ['~/.claude-work']");
    assert_eq!(
        rows(&sandbox, &["day"])[..2],
        ["2026-01-01 1000 50 200 30", "2026-01-02 1000 50 200 30"]
    );
    assert_eq!(rows(&sandbox, &["project"]), ["/srv/shop 3000 107 600 90"]);
    assert_eq!(rows(&sandbox, &["model", "--since", "1h"]), ["qwen3 1000 7 200 30"]);
    assert_eq!(rows(&sandbox, &["day", "--since", "2026-01-02"]).len(), 2);

    let report = sandbox.json(&["usage", "--by", "model"]);
    assert!((report["rows"][0]["cost_usd"].as_f64().unwrap() - 0.01038).abs() < 1e-9, "{report}");
    assert_has(&report["rows"][1], json!({"cost_usd": null, "unpriced_tokens": 1237}));
    let text = sandbox.run(&["usage", "--by", "model"]).stdout;
    for part in [
        "~$0.01",
        "over $0.01",
        "Costs are estimates",
        "have no price, so the cost leaves them out: qwen3",
    ] {
        assert!(text.contains(part), "{part} in {text}");
    }
    assert_eq!(sandbox.run(&["usage", "--by", "day", "--since", "soon"]).code, Some(2));
}

#[test]
fn the_cache_follows_every_change_of_a_file_and_holds_no_text() {
    let sandbox = sandbox();
    let name = format!("{PROJECT}/one.jsonl");
    let path = sandbox.write(&name, opus("a", 1));
    let append = |text: &str| {
        fs::File::options().append(true).open(&path).unwrap().write_all(text.as_bytes()).unwrap()
    };
    assert_eq!(output_tokens(&sandbox), 1);
    let line = opus("b", 20);
    let (start, end) = line.split_at(150);
    append(start);
    assert_eq!(output_tokens(&sandbox), 1);
    append(end.trim_end());
    assert_eq!(output_tokens(&sandbox), 21);
    append(&format!("\n{}", opus("b", 30)));
    assert_eq!(output_tokens(&sandbox), 31);
    sandbox.write(&name, String::from_iter(["c", "d", "e", "f"].map(|id| opus(id, 100))));
    assert_eq!(output_tokens(&sandbox), 400);

    let cache = sandbox.home().join("bellboard/counts.bin");
    let mut bytes = fs::read(&cache).unwrap();
    assert!(!String::from_utf8_lossy(&bytes).contains("SECRET"));
    for at in [40, bytes.len() - 20] {
        bytes[at] ^= 1;
        fs::write(&cache, &bytes).unwrap();
        assert_eq!(output_tokens(&sandbox), 400);
    }
    fs::remove_file(&path).unwrap();
    assert_eq!(output_tokens(&sandbox), 0);
    assert_eq!(sandbox.run(&["uninstall", "--data", "--yes"]).code, Some(0));
    assert!(!cache.exists());
}

#[test]
fn a_large_file_is_counted_in_parts() {
    let sandbox = sandbox();
    let filler = format!("{}\n", json!({"type": "user", "text": "x".repeat(300_000)}));
    let text = String::from_iter((0..30).map(|number| opus(&number.to_string(), 1) + &filler));
    sandbox.write(&format!("{PROJECT}/one.jsonl"), text + &opus("0", 101));
    assert_eq!(output_tokens(&sandbox), 130);
}

#[test]
fn what_is_damaged_is_named_at_every_run_and_the_rest_counts() {
    let sandbox = sandbox();
    let cut = format!("{}\n", &opus("lost", 9000)[..60]);
    let path = sandbox.write(&format!("{PROJECT}/one.jsonl"), opus("a", 1) + &cut + &opus("b", 20));
    let saved = format!("\u{feff}{}\r\n\r\n", opus("c", 300).trim_end());
    sandbox.write(&format!("{PROJECT}/two.jsonl"), saved);
    for _ in 0..2 {
        let output = sandbox.run(&["usage", "--by", "day", "--json"]);
        let report: Value = output.stdout.parse().unwrap();
        assert_eq!(report["total"]["output_tokens"], 321);
        assert_eq!(report["skipped"].as_array().unwrap().len(), 1);
        assert_eq!(Path::new(report["skipped"][0]["path"].as_str().unwrap()), path);
        assert!(output.stderr.contains("one.jsonl could be read: 1 line is damaged"), "{output:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_among_the_transcripts_is_named_and_holds_nothing_up() {
    let sandbox = sandbox();
    sandbox.write(&format!("{PROJECT}/one.jsonl"), opus("a", 1));
    sandbox.script(&format!("mkfifo {PROJECT}/pipe.jsonl"));
    for command in [&["usage", "--by", "session"][..], &["search", "secret"]] {
        let output = sandbox.run(command);
        assert!(
            output.stdout.contains("one") && output.stderr.contains("pipe.jsonl"),
            "{output:?}"
        );
    }
}

#[test]
fn the_report_names_who_used_most_in_the_last_hour_and_the_peek_has_a_cost() {
    let sandbox = sandbox();
    let resets_at = Timestamp::now() + SignedDuration::from_hours(80);
    let utilization = json!({"seven_day": {"utilization": 92.0, "resets_at": resets_at}});
    let cache =
        json!({"fetchedAtMs": Timestamp::now().as_millisecond(), "utilization": utilization});
    sandbox.write(".claude.json", json!({"cachedUsageUtilization": cache}).to_string());
    let ago = |minutes| (Timestamp::now() - SignedDuration::from_mins(minutes)).to_string();
    let mut agent = sandbox.agent();
    agent.prompt("Burn it").unwrap();
    let old = reply("a", "claude-opus-5-6", &ago(90), 1_000_000);
    agent
        .append_bytes((old + &reply("b", "claude-opus-5-6", &ago(5), 150_000)).as_bytes())
        .unwrap();
    sandbox.write(&format!("{PROJECT}/gone.jsonl"), reply("c", "claude-opus-5-6", &ago(5), 50_000));

    let shares = sandbox.json(&["usage"])["accounts"][0]["last_hour"].take();
    assert_eq!(shares[0]["id"], agent.id);
    assert_eq!(shares[1]["id"], "gone");
    let text = sandbox.run(&["usage"]).stdout;
    assert!(text.contains("75%  Burn it") && text.contains("before its reset"), "{text}");
    assert_eq!(sandbox.json(&["status"])["limits"][0]["warning"], "Weekly 92% will not last");
    let mut window = sandbox.window();
    sandbox.sessions();
    let cost = window.call("sessionCost", agent.key()).unwrap();
    assert_eq!(cost, json!({"all": "~$23.01", "last_hour": "~$3.00"}));
}

#[test]
fn the_peek_counts_replies_after_a_clear_and_says_when_its_cost_is_short() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent.prompt("Go on").unwrap();
    let of_other_session = |id, at: &str| {
        let ids = format!(r#"{{"session_id":"first","sessionId":"{}","#, agent.id);
        reply(id, "claude-opus-5-6", at, 150_000).replacen('{', &ids, 1)
    };
    let copy = of_other_session("copy", "2026-01-01T09:00:00Z");
    let after_clear = of_other_session("new", &Timestamp::now().to_string());
    agent.append_bytes((copy + &after_clear).as_bytes()).unwrap();
    let mut window = sandbox.window();
    sandbox.sessions();
    assert_eq!(window.call("sessionCost", agent.key()).unwrap()["all"], "~$3.00");
    agent.append_bytes(b"{\"message\":{\"id\":{\"parentUuid\":null}\n").unwrap();
    assert_eq!(window.call("sessionCost", agent.key()).unwrap()["all"], "over $3.00");
}

#[cfg(unix)]
#[test]
fn an_account_counts_however_long_it_has_not_been_used() {
    let sandbox = sandbox();
    sandbox.write(".claude-work/projects/p/one.jsonl", opus("a", 7));
    sandbox
        .script("mkdir .claude-work/sessions; find .claude-work -exec touch -t 202001010000 {} +");
    assert_eq!(output_tokens(&sandbox), 7);
    assert_eq!(rows(&sandbox, &["session", "--since", "2026-12-01"]), ["one 1000 7 200 30"]);
    assert_eq!(sandbox.json(&["search", "secret"])["hits"][0]["id"], "one");
}

#[cfg(unix)]
#[test]
fn a_broken_link_and_a_compressed_rollout_are_named() {
    let sandbox = sandbox();
    sandbox.write(
        &format!(".codex/sessions/2026/12/25/rollout-2026-12-25T{CODEX_PARENT}.jsonl.zst"),
        "",
    );
    sandbox.script("mkdir -p .claude/projects; ln -s ../unmounted .claude/projects/linked");
    let output = sandbox.run(&["usage", "--by", "day"]);
    assert!(output.stderr.contains("linked") && output.stderr.contains("compressed"), "{output:?}");
}
