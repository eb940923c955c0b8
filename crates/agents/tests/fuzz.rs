//! The agents' files, mutated, all the way to what a client is sent.

use std::fs;
use std::sync::Arc;

use bellboard_agents::claude::sample::Sample;
use bellboard_agents::claude::spool::{Caller, Spool};
use bellboard_agents::{Kind, Scope, SourceContext};
use bellboard_core::{
    Agent, Board, Looks, Observation, RenderContext, Session, SessionLocation, Settings, Verdict,
};
use bellboard_fuzz::{recorded, recorded_field};
use bellboard_os::process::{Processes, System};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::Value;

const CLAUDE: &str = "claude-code-2.1.358";

/// It makes a row, whose words cannot drive a terminal.
fn show(observation: &Observation) {
    let now = Timestamp::now();
    let settings = &Settings::default();
    let judged =
        Board::new(now).judge([observation], &Looks::new(Timestamp::UNIX_EPOCH), settings, now);
    for verdict in [judged.verdicts[0], Verdict::dormant(observation)] {
        let render = RenderContext { settings, zone: &TimeZone::UTC, now };
        let row = serde_json::to_value(Session::new(
            observation,
            verdict,
            SessionLocation::default(),
            render,
        ))
        .unwrap();
        for field in
            ["name", "waits_for", "model_label", "last_prompt", "last_reply", "error_label"]
        {
            assert!(!row[field].as_str().unwrap_or_default().contains(['\x1b', '\x07']), "{field}");
        }
    }
}

fn transcripts(agent: Agent, seeds: &[Vec<u8>]) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("events.jsonl");
    bellboard_fuzz::bytes(seeds, |bytes| {
        fs::write(&path, bytes).unwrap();
        let inspected = (Kind::of(agent).unwrap().inspect)(&path, folder.path()).unwrap();
        if let Some(it) = &inspected {
            show(&it.observation);
        }
    });
}

#[test]
fn fuzz_claude_transcripts() {
    transcripts(Agent::Claude, &recorded(CLAUDE, "transcripts"));
}

#[test]
fn fuzz_codex_rollouts() {
    transcripts(Agent::Codex, &recorded("codex-0.177.3", "rollout"));
}

#[test]
fn fuzz_copilot_events() {
    transcripts(Agent::Copilot, &recorded("copilot-1.0.102", "events"));
}

/// A live session of Claude Code, one of whose files `write` replaces.
fn live(seeds: impl FnOnce(&Sample) -> Vec<Vec<u8>>, write: impl Fn(&Sample, &Spool, &[u8])) {
    let folder = tempfile::tempdir().unwrap();
    let own = System.find(std::process::id()).unwrap();
    let spool = Spool::new(folder.path().join("spool"));
    let mut sample = Sample::new(folder.path(), own.id, "/app", Timestamp::now());
    sample.prompt("Go").and_then(|()| sample.ask("Bash", Value::Null)).unwrap();
    let source_context = SourceContext { wake: Arc::new(|| ()), spool };
    bellboard_fuzz::bytes(&seeds(&sample), |bytes| {
        write(&sample, &source_context.spool, bytes);
        let mut source =
            (Kind::of(Agent::Claude).unwrap().open)(folder.path().into(), &source_context);
        source.refresh(Scope::Everything, &System, Timestamp::now());
        for (_, observation) in source.sessions() {
            show(observation);
            source.evidence(observation);
        }
    });
}

#[test]
fn fuzz_the_end_of_a_claude_transcript() {
    live(
        |_| recorded(CLAUDE, "transcripts"),
        |it, _, bytes| fs::write(&it.transcript_path, bytes).unwrap(),
    );
}

#[test]
fn fuzz_registry_entries() {
    live(
        |it| vec![it.entry.to_string().into()],
        |it, _, bytes| fs::write(&it.entry_path, bytes).unwrap(),
    );
}

#[test]
fn fuzz_claude_settings_and_state() {
    let seeds = [
        r#"{"autoCompactEnabled": true, "autoCompactWindow": 200000, "model": "opus[1m]", "env": {"CLAUDE_CODE_AUTO_COMPACT_WINDOW": "300k"}}"#,
        r#"{"oauthAccount": {"accountUuid": "a"}, "cachedUsageUtilization": {"fetchedAtMs": 1798191001312, "accountUuid": "a", "utilization": {"five_hour": {"utilization": 4, "resets_at": "2026-12-25T12:00:00Z"}, "limits": [{"kind": "weekly_scoped", "percent": 5, "scope": {"model": {"display_name": "Opus"}}}], "extra_usage": {"is_enabled": true, "used_credits": 5, "monthly_limit": 90, "decimal_places": 2, "currency": "USD"}, "spend": {"enabled": true, "used": {"amount_minor": 5, "exponent": 2}}}}}"#,
    ];
    live(
        |_| seeds.map(Vec::from).into(),
        |it, _, bytes| {
            let folder = it.entry_path.ancestors().nth(2).unwrap();
            for name in ["settings.json", ".claude.json"] {
                fs::write(folder.join(name), bytes).unwrap();
            }
        },
    );
}

#[test]
fn fuzz_what_the_status_line_and_the_hooks_are_given() {
    let own = |sample: &Sample, payload: String| {
        let mut payload: Value = payload.parse().unwrap();
        payload["session_id"] = sample.id.as_str().into();
        payload["transcript_path"] = sample.transcript_path.to_str().into();
        payload.to_string().into_bytes()
    };
    live(
        |it| {
            recorded_field(CLAUDE, "extras", "payload")
                .into_iter()
                .map(|payload| own(it, payload))
                .collect()
        },
        |_, spool, bytes| {
            let caller = Caller { pid: None, at: Timestamp::now() };
            spool.note_status(bytes, caller);
            spool.note_hook(bytes, caller);
        },
    );
}
