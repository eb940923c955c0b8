//! A running engine, with 100 sessions in 100 reported terminals.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use bellboard_sandbox::{Agent, Sandbox, Terminal, Window, until_true};
use serde_json::json;

use super::usage::{core_percent, memory, threads};
use super::{Figure, percentile, reading};

const SESSIONS: usize = 100;
const WORKING: &str = "9;4;3;0";

struct Workbench {
    sessions: Vec<(Terminal, Agent)>,
    _window: Window,
    _watch: bellboard_sandbox::Watch,
    sandbox: Sandbox,
}

impl Workbench {
    fn new(binary: &Path) -> Result<Workbench> {
        let sandbox = Sandbox::new(binary);
        let history = reading::recorded(1_000_000)?;
        let mut sessions = Vec::new();
        for _ in 0..SESSIONS {
            let mut terminal = sandbox.terminal();
            let mut agent = sandbox.agent_at(&mut terminal, ".claude");
            agent.append_bytes(&history)?;
            agent.prompt("Go")?;
            agent.finish("Done.")?;
            sessions.push((terminal, agent));
        }
        let mut window = sandbox.window();
        let watch = sandbox.watch();
        window
            .report(&Vec::from_iter(sessions.iter().map(|(terminal, _)| (terminal, "bellboard"))));
        let is_ready = |it: &serde_json::Value| {
            it["lines_added"].is_u64() && it["terminal_pid"].is_u64() && it["state"] == "idle"
        };
        until_true("the sessions", || {
            sandbox.sessions().iter().filter(|it| is_ready(it)).count() == SESSIONS
        });
        Ok(Workbench { sessions, _window: window, _watch: watch, sandbox })
    }

    /// From just before `change` writes the registry until `mark` has been read from the terminal.
    fn time(
        &mut self,
        rounds: usize,
        mark: &str,
        prepare: Step,
        change: Step,
    ) -> Result<Vec<Duration>> {
        let times = (0..rounds).map(|round| {
            let (terminal, agent) = &mut self.sessions[round % SESSIONS];
            agent.prompt("Again")?;
            terminal.shows(WORKING);
            prepare(agent)?;
            sleep(Duration::from_millis(20));
            let start = Instant::now();
            change(agent)?;
            Ok(terminal.shows(mark) - start)
        });
        times.collect()
    }
}

type Step = fn(&mut Agent) -> std::io::Result<()>;

pub fn needs_you(binary: &Path) -> Result<Figure> {
    let call: Step = |agent| agent.call("Bash", json!({"command": "make"}));
    let wait: Step = |agent| agent.status("waiting", Some("permission prompt"));
    let times = Workbench::new(binary)?.time(500, "9;4;2;0", call, wait)?;
    let median = percentile(&times, 50);
    let worst = percentile(&times, 99);
    Ok(Figure {
        measure: "Registry write to a `needs_you` mark on the terminal's device",
        result: format!("median {median:.1} ms, 99th percentile {worst:.1} ms"),
        target: "10 ms, 50 ms",
        reached: median <= 10.0 && worst <= 50.0,
    })
}

pub fn unseen(binary: &Path) -> Result<Figure> {
    let times = Workbench::new(binary)?.time(
        40,
        "9;4;4;0",
        |_| Ok(()),
        |agent| {
            agent.status("idle", None)?;
            // The longest that the real transcript was seen to lag.
            sleep(Duration::from_millis(200));
            agent.reply("Done.")
        },
    )?;
    let median = percentile(&times, 50);
    let worst = percentile(&times, 100);
    Ok(Figure {
        measure: "End of a turn to its `unseen` mark",
        result: format!("median {median:.0} ms, longest {worst:.0} ms"),
        target: "500 ms",
        reached: worst <= 500.0,
    })
}

pub fn idle_engine(binary: &Path) -> Result<Figure> {
    let fleet = Workbench::new(binary)?;
    let pid = fleet.sandbox.engine_pid().context("The engine does not run.")?;
    sleep(Duration::from_secs(5));
    let share = core_percent(pid, || {
        sleep(Duration::from_secs(60));
        Ok(())
    })?;
    let memory = memory(pid, "VmHWM")?;
    Ok(Figure {
        measure: "Engine with 100 idle sessions",
        result: format!("{share:.2}% of a core, {memory:.1} MiB"),
        target: "0.2%, 25 MiB",
        reached: share <= 0.2 && memory <= 25.0,
    })
}

pub fn engine_threads(binary: &Path) -> Result<Figure> {
    let fleet = Workbench::new(binary)?;
    let pid = fleet.sandbox.engine_pid().context("The engine does not run.")?;
    sleep(Duration::from_secs(5));
    let mut most = 0;
    for _ in 0..100 {
        most = most.max(threads(pid)?);
        sleep(Duration::from_millis(50));
    }
    Ok(Figure {
        measure: "Threads with 100 sessions",
        result: most.to_string(),
        target: "under 20",
        reached: most < 20,
    })
}
