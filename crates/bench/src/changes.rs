//! How many bytes one change of state makes the engine send and store.

use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use bellboard_sandbox::{Agent, Sandbox, signal};
use serde_json::json;

use crate::editor::{Editor, await_counted};
use crate::usage::bytes_written;
use crate::{Figure, reading};

const CHANGES: u32 = 10;
/// Whatever the engine puts off after a change has happened within this long.
const PAUSE: Duration = Duration::from_secs(2);
const SETTLING: Duration = Duration::from_secs(5);

/// A session in a turn, whose row has a long prompt and a long reply.
fn working_agent(sandbox: &Sandbox, history: &[u8]) -> Result<Agent> {
    let mut agent = sandbox.agent();
    agent.append_bytes(history)?;
    agent.prompt("Go")?;
    agent.finish(&"A sentence of the reply. ".repeat(60))?;
    agent.prompt(&"A sentence of the prompt. ".repeat(20))?;
    agent.call("Bash", json!({"command": "make"}))?;
    Ok(agent)
}

/// Makes a session wait and work in turn, and returns the mean rise of `count` in kilobytes.
fn kilobytes_per_change(agent: &mut Agent, count: impl Fn() -> Result<u64>) -> Result<f64> {
    sleep(SETTLING);
    let before = count()?;
    for change in 0..CHANGES {
        if change.is_multiple_of(2) {
            agent.status("waiting", Some("permission prompt"))?;
        } else {
            agent.status("busy", None)?;
        }
        sleep(PAUSE);
    }
    Ok((count()? - before) as f64 / 1000.0 / f64::from(CHANGES))
}

pub fn bytes_sent(binary: &Path) -> Result<Figure> {
    const SESSIONS: usize = 100;
    let sandbox = Sandbox::new(binary);
    let history = reading::recorded(100_000)?;
    let agents = (0..SESSIONS).map(|_| working_agent(&sandbox, &history));
    let mut agents = agents.collect::<Result<Vec<_>>>()?;
    let editor = Editor::open(&sandbox)?;
    await_counted(&sandbox, SESSIONS);
    let kilobytes = kilobytes_per_change(&mut agents[0], || editor.bytes_received())?;
    ensure!(kilobytes > 0.0, "The window has been sent nothing.");
    Ok(Figure {
        measure: "Sent to a window for one change among 100 sessions",
        result: format!("{kilobytes:.1} KB"),
        target: "5 KB",
        reached: kilobytes <= 5.0,
    })
}

pub fn bytes_stored(binary: &Path) -> Result<Figure> {
    const ENDED: usize = 200;
    let sandbox = Sandbox::new(binary);
    let agents = (0..=ENDED).map(|_| working_agent(&sandbox, &[]));
    let mut agents = agents.collect::<Result<Vec<_>>>()?;
    // This window is sent no sessions, so nearly all that the engine writes goes to files.
    let _window = sandbox.window();
    let engine = sandbox.engine_pid().context("The engine does not run.")?;
    await_counted(&sandbox, ENDED + 1);
    for agent in &agents[1..] {
        signal(agent.pid, "KILL");
    }
    await_counted(&sandbox, 1);
    let kilobytes = kilobytes_per_change(&mut agents[0], || bytes_written(engine))?;
    Ok(Figure {
        measure: "Written for a change of state, after 200 sessions have ended",
        result: format!("{kilobytes:.1} KB"),
        target: "20 KB",
        reached: kilobytes <= 20.0,
    })
}
