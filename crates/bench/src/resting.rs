//! The engine while no session does anything, among what months of use leave behind.

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use bellboard_sandbox::Sandbox;
use jiff::Timestamp;
use serde_json::{Map, json};

use crate::Figure;
use crate::editor::Editor;
use crate::usage::{core_percent, watches};

const SETTLING: Duration = Duration::from_secs(5);
const MEASURED: Duration = Duration::from_secs(60);
const REWRITE_INTERVAL: Duration = Duration::from_secs(3);
const MOST_WATCHES: usize = 50;
/// Linux gives no process a pid from here on.
const FIRST_UNUSED_PID: u32 = 1 << 22;

/// `sessions` is how many the engine must list.
fn measure(sandbox: &Sandbox, sessions: usize, measure: &'static str) -> Result<Figure> {
    let editor = Editor::open(sandbox)?;
    sleep(SETTLING);
    let percent = core_percent(editor.engine, || {
        sleep(MEASURED);
        Ok(())
    })?;
    let watches = watches(editor.engine)?;
    ensure!(sandbox.sessions().len() == sessions, "It does not list {sessions} sessions.");
    Ok(Figure {
        measure,
        result: format!("{percent:.2}% of a core, {watches} watches"),
        target: "0.2%, 50 watches",
        reached: percent <= 0.2 && watches <= MOST_WATCHES,
    })
}

pub fn unprompted_sessions(binary: &Path) -> Result<Figure> {
    let sandbox = Sandbox::new(binary);
    for number in 0..3000 {
        sandbox.write(&format!(".claude/projects/-home-dev-{number}/old.jsonl"), "");
    }
    let agents = [(); 3].map(|()| sandbox.agent());
    measure(&sandbox, agents.len(), "At rest, with 3 unprompted sessions and 3,000 project folders")
}

pub fn stale_entries(binary: &Path) -> Result<Figure> {
    let sandbox = Sandbox::new(binary);
    let agent = sandbox.agent();
    let mut entry = agent.entry.clone();
    for pid in (FIRST_UNUSED_PID..).take(3000) {
        entry["pid"] = pid.into();
        entry["sessionId"] = session_id(pid).into();
        sandbox.write(&format!(".claude/sessions/{pid}.json"), entry.to_string());
    }
    measure(&sandbox, 1, "At rest, with 3,000 stale registry entries")
}

pub fn killed_copilot_sessions(binary: &Path) -> Result<Figure> {
    let sandbox = Sandbox::new(binary);
    let mut open = Map::new();
    for pid in (FIRST_UNUSED_PID..).take(500) {
        let id = session_id(pid);
        for file in [&format!("inuse.{pid}.lock"), &format!("inuse.{pid}.hold"), "events.jsonl"] {
            sandbox.write(&format!(".copilot/session-state/{id}/{file}"), "");
        }
        open.insert(id, json!({"refreshedAt": Timestamp::now(), "working": true}));
    }
    sandbox.write(".copilot/open-sessions-state.json", json!(open).to_string());
    measure(&sandbox, 0, "At rest, with 500 killed Copilot sessions")
}

fn session_id(number: u32) -> String {
    format!("00000000-0000-4000-8000-{number:012x}")
}

pub fn large_state_file(binary: &Path) -> Result<Figure> {
    let sandbox = Sandbox::new(binary);
    let _agent = sandbox.agent();
    let history =
        vec![json!({"display": "An earlier prompt. ".repeat(4), "pastedContents": {}}); 88];
    let project = |number| (format!("/home/dev/{number}"), json!({"history": history}));
    let projects = Map::from_iter((0..3100).map(project));
    let state = json!({"oauthAccount": {"accountUuid": "a"}, "projects": projects}).to_string();
    ensure!((30_000_000..32_000_000).contains(&state.len()), "It has {} bytes.", state.len());
    let path = sandbox.write(".claude.json", &state);
    let editor = Editor::open(&sandbox)?;
    sleep(SETTLING);
    let percent = core_percent(editor.engine, || {
        let end = Instant::now() + MEASURED;
        while Instant::now() < end {
            fs::rename(sandbox.write(".claude.json.tmp", &state), &path)?;
            sleep(REWRITE_INTERVAL);
        }
        Ok(())
    })?;
    Ok(Figure {
        measure: "At rest, with a 30 MB `.claude.json` rewritten every 3 s",
        result: format!("{percent:.2}% of a core"),
        target: "0.5%",
        reached: percent <= 0.5,
    })
}
