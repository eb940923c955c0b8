//! The engine while sessions write records all the time.

use std::cell::Cell;
use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use bellboard_sandbox::{Agent, Sandbox};
use serde_json::json;

use crate::editor::{Editor, await_counted};
use crate::usage::core_percent;
use crate::{Figure, percentile, reading};

const SESSIONS: usize = 20;
const PROJECTS: usize = 200;
const SUBAGENTS: usize = 500;
/// Four records a second for each of 20 sessions.
const RECORD_INTERVAL: Duration = Duration::from_micros(12_500);
const WARM_UP: Duration = Duration::from_secs(5);
const MEASURED: Duration = Duration::from_secs(30);
/// Two engines that are compared take turns of this length.
const TURN: Duration = Duration::from_secs(10);

struct Workload {
    agents: Vec<Agent>,
    editor: Editor,
    sandbox: Sandbox,
}

impl Workload {
    /// Each session is in a turn, in a project of its own, and has this many subagents that have ended.
    fn new(binary: &Path, sessions: usize, subagents: usize) -> Result<Workload> {
        let sandbox = Sandbox::new(binary);
        let history = reading::recorded(100_000)?;
        let subagent_history = reading::recorded(1)?;
        let mut agents = Vec::new();
        for number in 0..sessions {
            fs::create_dir(sandbox.home().join(project(number)))?;
            let mut agent = sandbox.agent_under(&project(number));
            agent.append_bytes(&history)?;
            agent.prompt("Go")?;
            let folder = agent.transcript_path.with_extension("").join("subagents");
            for number in 0..subagents {
                fs::create_dir_all(&folder)?;
                fs::write(folder.join(format!("agent-{number}.jsonl")), &subagent_history)?;
            }
            agents.push(agent);
        }
        let editor = Editor::open(&sandbox)?;
        await_counted(&sandbox, sessions);
        Ok(Workload { agents, editor, sandbox })
    }

    /// The engine's percent of a core while the sessions write for this long.
    fn run(&mut self, length: Duration) -> Result<f64> {
        let lines = |sandbox: &Sandbox| sandbox.sessions()[0]["lines_added"].as_u64();
        let before = lines(&self.sandbox);
        let percent = core_percent(self.editor.engine, || write_records(&mut self.agents, length))?;
        ensure!(lines(&self.sandbox) != before, "The engine has not read the records.");
        Ok(percent)
    }
}

fn project(number: usize) -> String {
    format!("project-{number}")
}

/// The sessions take turns. Each calls a tool and gets its result, so each record changes its row.
fn write_records(agents: &mut [Agent], length: Duration) -> Result<()> {
    let start = Instant::now();
    let records = length.div_duration_f64(RECORD_INTERVAL) as usize;
    for record in 0..records {
        sleep((start + RECORD_INTERVAL * record as u32).saturating_duration_since(Instant::now()));
        let is_call = (record / agents.len()).is_multiple_of(2);
        let agent = &mut agents[record % agents.len()];
        if is_call {
            agent.tokens += 10;
            agent.call("Edit", json!({"file_path": "src/main.rs"}))?;
        } else {
            agent.result(1, 1)?;
        }
    }
    Ok(())
}

/// The mean percent of a core of each. They take turns, so that a busy moment hits both.
fn compare(mut workloads: [Workload; 2]) -> Result<[f64; 2]> {
    const TURNS: u8 = 3;
    for workload in &mut workloads {
        workload.run(WARM_UP)?;
    }
    let mut means = [0.0; 2];
    for _ in 0..TURNS {
        for (workload, mean) in workloads.iter_mut().zip(&mut means) {
            *mean += workload.run(TURN)? / f64::from(TURNS);
        }
    }
    Ok(means)
}

pub fn sessions(binary: &Path) -> Result<Figure> {
    let mut workload = Workload::new(binary, SESSIONS, 0)?;
    workload.run(WARM_UP)?;
    let before = workload.editor.bytes_received()?;
    let percent = workload.run(MEASURED)?;
    let bytes = workload.editor.bytes_received()? - before;
    let megabytes = bytes as f64 / 1e6 * 60.0 / MEASURED.as_secs_f64();
    Ok(Figure {
        measure: "20 busy sessions, four records a second each",
        result: format!("{percent:.2}% of a core; {megabytes:.1} MB a minute to a window"),
        target: "1%",
        reached: percent <= 1.0,
    })
}

pub fn updates(binary: &Path) -> Result<Figure> {
    let mut workload = Workload::new(binary, SESSIONS + 1, 0)?;
    let mut watch = workload.sandbox.watch();
    let (asker, busy) = workload.agents.split_first_mut().ok_or(anyhow!("There is no session."))?;
    let is_done = AtomicBool::new(false);
    let write = || -> Result<()> {
        while !is_done.load(Ordering::Relaxed) {
            write_records(busy, Duration::from_secs(1))?;
        }
        Ok(())
    };
    thread::scope(|scope| {
        let writer = scope.spawn(write);
        let _stop = SetOnDrop(&is_done);
        let start = Instant::now();
        let seen = Cell::new(0);
        watch.until(|_| {
            seen.set(seen.get() + 1);
            start.elapsed() >= MEASURED
        });
        // The first is the snapshot from before the start.
        let rate = f64::from(seen.get() - 1) / start.elapsed().as_secs_f64();

        let mut delays = Vec::new();
        for (status, state) in [("waiting", "needs_you"), ("busy", "working")].repeat(20) {
            sleep(Duration::from_millis(130));
            let start = Instant::now();
            asker.status(status, Some("permission prompt"))?;
            watch.until(|snapshot| {
                let mut sessions = snapshot["sessions"].as_array().into_iter().flatten();
                sessions.any(|it| it["id"] == asker.id && it["state"] == state)
            });
            delays.push(start.elapsed());
        }
        ensure!(!writer.is_finished(), "The records could not be written.");
        let delay = percentile(&delays, 50);
        Ok(Figure {
            measure: "Updates of a client, with those busy sessions",
            result: format!(
                "{rate:.1} a second; a change of state after a median of {delay:.1} ms"
            ),
            target: "2 a second; 25 ms",
            reached: rate <= 2.1 && delay <= 25.0,
        })
    })
}

/// Ends a thread's loop however its scope is left.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

pub fn with_projects(binary: &Path) -> Result<Figure> {
    let mut shown = Workload::new(binary, SESSIONS, 0)?;
    let folders = Vec::from_iter((0..PROJECTS).map(project));
    for folder in &folders {
        fs::create_dir_all(shown.sandbox.home().join(folder))?;
    }
    shown.editor.show_projects(&shown.sandbox, &folders)?;
    let [with, without] = compare([shown, Workload::new(binary, SESSIONS, 0)?])?;
    let ratio = with / without;
    Ok(Figure {
        measure: "Those busy sessions with 200 projects shown, against none",
        result: format!("{ratio:.2} times the processor time ({with:.2}% and {without:.2}%)"),
        target: "1.2 times",
        reached: ratio <= 1.2,
    })
}

pub fn with_subagents(binary: &Path) -> Result<Figure> {
    let [many, one] =
        compare([Workload::new(binary, 1, SUBAGENTS)?, Workload::new(binary, 1, 1)?])?;
    let ratio = many / one;
    let milliseconds = |percent: f64| percent * 10.0 * RECORD_INTERVAL.as_secs_f64();
    Ok(Figure {
        measure: "A record in a session with 500 subagent files, against one",
        result: format!(
            "{ratio:.2} times the processor time ({:.2} and {:.2} ms)",
            milliseconds(many),
            milliseconds(one)
        ),
        target: "1.5 times",
        reached: ratio <= 1.5,
    })
}
