//! The commands that an agent or a prompt waits for.

use std::cell::Cell;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use bellboard_sandbox::{Agent, Sandbox, until_true};
use serde_json::{Value, json};

use super::Figure;
use super::reading::{peak_memory, race};

const ROUNDS: usize = 501;
const OLD_FILES: usize = 10_000;

/// Each reply moves a limit, so that each run also leaves a reading.
pub fn status_line(binary: &Path) -> Result<Figure> {
    let payload = |agent: &Agent, round| {
        agent.status_line(&[("five_hour", round as f64 / 10.0, 60), ("seven_day", 40.0, 600)])
    };
    measure(binary, "`statusline`, against `/bin/true`", "statusline", "status", payload)
}

pub fn hook(binary: &Path) -> Result<Figure> {
    let payload = |agent: &Agent, _| {
        let response = "A line of a tool's output.\n".repeat(100);
        json!({"session_id": agent.id, "hook_event_name": "PostToolUse", "tool_name": "Bash", "tool_response": response})
    };
    measure(binary, "`hook`, against `/bin/true`", "hook", "hooks", payload)
}

pub fn short_status(binary: &Path) -> Result<Figure> {
    let sandbox = Sandbox::new(binary);
    let mut agent = sandbox.agent();
    agent.prompt("Go")?;
    let _watch = sandbox.watch();
    until_true("the count", || sandbox.run(&["status", "--short"]).stdout == "◐ 1\n");
    let run = |program: &Path, arguments: &[&str]| {
        let mut command = Command::new(program);
        command.args(arguments).env_clear().envs(sandbox.variables.iter().cloned());
        ensure!(command.stdout(Stdio::null()).status()?.success());
        Ok(())
    };
    let [time, baseline] = race(
        ROUNDS,
        [&|| run(binary, &["status", "--short"]), &|| run(Path::new("/bin/true"), &[])],
    )?;
    Ok(Figure {
        measure: "`status --short` with an engine, against `/bin/true`",
        result: format!("{:.2} times the time ({time:.2} and {baseline:.2} ms)", time / baseline),
        target: "3 times",
        reached: time <= baseline * 3.0,
    })
}

fn measure(
    binary: &Path,
    measure: &'static str,
    name: &str,
    folder: &str,
    payload: impl Fn(&Agent, usize) -> Value,
) -> Result<Figure> {
    let sandbox = Sandbox::new(binary);
    let agent = sandbox.agent();
    agent.append_bytes(&super::reading::recorded(16_000_000)?)?;
    for (folder, number) in [folder, "readings"]
        .into_iter()
        .flat_map(|it| (0..OLD_FILES).map(move |number| (it, number)))
    {
        sandbox.write(&format!("bellboard/spool/{folder}/{number}.json"), "{}");
    }
    let inputs =
        Vec::from_iter((0..ROUNDS).map(|round| {
            sandbox.write(&format!("{round}.json"), payload(&agent, round).to_string())
        }));
    let runs = Cell::new(0);
    let run = |mut command: Command| {
        let input = File::open(&inputs[runs.replace(runs.get() + 1) / 2])?;
        command.env_clear().envs(sandbox.variables.iter().cloned());
        ensure!(command.stdin(input).stdout(Stdio::null()).status()?.success());
        Ok(())
    };
    let ours = || {
        let mut command = Command::new(binary);
        command.arg(name);
        run(command)
    };
    let [time, baseline] = race(ROUNDS, [&ours, &|| run(Command::new("/bin/true"))])?;
    ensure!(
        sandbox.home().join(format!("bellboard/spool/{folder}/{}.json", agent.id)).exists(),
        "It has noted nothing."
    );
    let memory = peak_memory(&sandbox, sandbox.command(&[name]), &inputs[0])?;
    Ok(Figure {
        measure,
        result: format!(
            "{:.2} times the time ({time:.2} and {baseline:.2} ms); {memory:.1} MiB",
            time / baseline
        ),
        target: "2.3 times",
        reached: time <= baseline * 2.3,
    })
}
