//! `bellboard demo`: made-up sessions in a temporary home, read by the real pipeline.

use std::io;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anstyle::Style;
use anyhow::{Context, Result};
use bellboard_agents::claude::{KIND, sample::Sample};
use bellboard_client::Client;
use bellboard_core::tr;
use bellboard_engine::OneOffEngine;
use bellboard_os::process::{Processes, System};
use bellboard_os::{Paths, child};
use bellboard_protocol::lifetime::{Configure, Setting};
use bellboard_protocol::sessions::GetSnapshot;
use bellboard_protocol::{Environment, Folder};
use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use crate::dashboard;
use crate::view::{self, sessions};

struct Script {
    title: &'static str,
    project: &'static str,
    model: &'static str,
    effort: &'static str,
    tokens: u64,
    lines: (usize, usize),
    minutes_ago: i64,
    last_step: fn(&mut Sample) -> io::Result<()>,
}

#[rustfmt::skip]
const FLEET: [Script; 7] = [
    Script {
        title: "Fix the login redirect", project: "shop", model: "claude-opus-5-6", effort: "high",
        tokens: 148_000, lines: (42, 7), minutes_ago: 12,
        last_step: |it| it.ask("Bash", json!({"command": "npm run migrate -- --env staging"})),
    },
    Script {
        title: "Choose a queue library", project: "billing", model: "claude-sonnet-5-6", effort: "medium",
        tokens: 61_000, lines: (0, 0), minutes_ago: 3,
        last_step: |it| it.ask("AskUserQuestion", json!({"questions": [{"question": "Must jobs survive a restart?"}]})),
    },
    Script {
        title: "Write the release notes", project: "docs", model: "claude-haiku-5-5", effort: "low",
        tokens: 33_000, lines: (88, 2), minutes_ago: 6,
        last_step: |it| it.finish("The notes are in CHANGELOG.md."),
    },
    Script {
        title: "Upgrade the test runner", project: "shop", model: "claude-sonnet-5-6", effort: "medium",
        tokens: 205_000, lines: (310, 295), minutes_ago: 1,
        last_step: |it| it.fail("API Error: 529 Overloaded"),
    },
    Script {
        title: "Split the importer", project: "etl", model: "claude-opus-5-6", effort: "max",
        tokens: 338_000, lines: (1204, 860), minutes_ago: 9,
        last_step: |it| it.call("Bash", json!({"command": "cargo test"})),
    },
    Script {
        title: "Restyle the checkout", project: "shop", model: "claude-sonnet-5-6", effort: "high",
        tokens: 92_000, lines: (64, 31), minutes_ago: 2,
        last_step: |it| it.reply("The dev server is running.").and_then(|()| it.status("shell", None)),
    },
    Script {
        title: "Explain the retry loop", project: "billing", model: "claude-opus-5-6", effort: "xhigh",
        tokens: 24_000, lines: (0, 0), minutes_ago: 25,
        last_step: |it| it.user("[Request interrupted by user]".into(), json!({})).and_then(|()| it.status("idle", None)),
    },
];

/// A session counts only while its process lives, so each made-up one has a real process. It ends
/// when its stdin closes, so it cannot outlive the demo.
struct StandIn(Child);

impl Drop for StandIn {
    fn drop(&mut self) {
        drop(self.0.stdin.take());
        let _ = self.0.wait();
    }
}

pub fn run(json: bool) -> Result<()> {
    let home = tempfile::Builder::new().prefix("bellboard-demo-").tempdir()?;
    let paths = Paths::under(&home.path().join("bellboard"), home.path().to_owned());
    let folder = KIND.folder(None, home.path());
    let now = Timestamp::now();
    let start = now - SignedDuration::from_hours(1);
    OneOffEngine::pretend_first_start(&paths, start);
    let stand_ins = FLEET.iter().map(|script| play(script, &folder, home.path(), start, now));
    let _stand_ins = stand_ins.collect::<Result<Vec<_>>>()?;

    let folders = vec![Folder { agent: KIND.agent, path: folder }];
    let environment = Environment { folders, ..Environment::default() };
    if !json && dashboard::can_open() {
        // This engine is the temporary home's own.
        let mut engine = Client::start(&paths)?;
        // A made-up wait is not to be reminded of.
        for name in ["remind_needs_you", "alert_finished"] {
            engine.call::<Configure>(Setting { name: name.into(), value: false.into() })?;
        }
        let shown = dashboard::run(&paths, environment, true);
        engine.stop_engine();
        return shown;
    }
    let mut engine = OneOffEngine::read(&paths, environment)?;
    engine.count_totals();
    let snapshot = engine.call::<GetSnapshot>(())?;
    if json {
        view::warn(&tr!("demo-banner"));
        return view::print_json(&snapshot);
    }
    let bold = Style::new().bold();
    view::print(&format!("{bold}{}{bold:#}\n", view::wrap(&tr!("demo-banner"), view::width())))?;
    view::print(&sessions::table(&snapshot, home.path(), now, view::width()))
}

fn play(
    script: &Script,
    folder: &Path,
    home: &Path,
    start: Timestamp,
    now: Timestamp,
) -> Result<StandIn> {
    let mut command = Command::new(std::env::current_exe()?);
    // Sessions that share a terminal would be muted together.
    child::without_terminal(&mut command).env_remove("BELLBOARD_IGNORE");
    let stand_in =
        StandIn(command.arg("stand-in").stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?);
    let process = System.find(stand_in.0.id()).context("a stand-in process has ended")?;
    let cwd = home.join("demo").join(script.project);
    let mut sample = Sample::new(folder, process.id, &cwd.to_string_lossy(), start);
    sample.model = script.model;
    sample.effort = script.effort;
    sample.tokens = script.tokens;
    sample.time = Some(now - SignedDuration::from_mins(script.minutes_ago));
    sample.prompt(script.title)?;
    sample.title(script.title)?;
    sample.call("Edit", json!({"file_path": cwd.join("README.md").to_string_lossy()}))?;
    sample.result(script.lines.0, script.lines.1)?;
    (script.last_step)(&mut sample)?;
    Ok(stand_in)
}
