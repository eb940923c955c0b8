//! Two tools that read the same files, in the same run and on the same input.

use std::ffi::OsStr;
use std::fs::File;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use bellboard_sandbox::{Agent, Output, Sandbox};
use serde_json::json;

use super::reading::{peak_memory, race, recorded};
use super::{Figure, provided};

const ROUNDS: usize = 21;

/// A command line, and what its output must have.
type TimedCommand<'a> = (&'a [&'a OsStr], &'a str);

fn session(binary: &Path) -> Result<(Agent, Sandbox)> {
    let sandbox = Sandbox::new(binary);
    let mut agent = sandbox.agent();
    agent.append_bytes(&recorded(16_000_000)?)?;
    agent.finish("Done.")?;
    Ok((agent, sandbox))
}

/// The median time and memory of each.
fn compare<const N: usize>(
    sandbox: &Sandbox,
    input: &Path,
    entrants: [TimedCommand; N],
) -> Result<String> {
    let command = |line: &[&OsStr]| {
        let mut command = Command::new(line[0]);
        command.args(&line[1..]).env_clear().envs(sandbox.variables.iter().cloned());
        command.current_dir(sandbox.home());
        command
    };
    let runs = entrants.map(|(line, wanted)| {
        move || {
            let output = Output::from(command(line).stdin(File::open(input)?).output()?);
            ensure!(output.code == Some(0) && output.stdout.contains(wanted), "{output:?}");
            Ok(())
        }
    });
    let times = race(ROUNDS, runs.each_ref().map(|run| run as _))?;
    let words = entrants.iter().zip(times).map(|((line, _), time)| {
        Ok(format!("{time:.1} ms, {:.0} MiB", peak_memory(sandbox, command(line), input)?))
    });
    Ok(words.collect::<Result<Vec<_>>>()?.join("; "))
}

pub fn status_lines(binary: &Path) -> Result<Figure> {
    let (agent, sandbox) = session(binary)?;
    let mut payload = agent.status_line(&[("five_hour", 20.0, 60)]);
    let cwd = sandbox.home();
    payload["model"]["display_name"] = "Opus 5.6".into();
    payload["cost"]["total_cost_usd"] = 1.into();
    payload["context_window"]["total_input_tokens"] = 100_000.into();
    (payload["cwd"], payload["workspace"]) =
        (json!(cwd), json!({"current_dir": cwd, "project_dir": cwd}));
    let input = sandbox.write("payload.json", payload.to_string());
    let [ccusage, node, ccstatusline] = ["CCUSAGE", "NODE", "CCSTATUSLINE"].map(provided);
    let ccusage = ccusage?;
    let line = OsStr::new("statusline");
    let theirs =
        |option: &'static str| [ccusage.as_os_str(), line, "--offline".as_ref(), option.as_ref()];
    let result = compare(
        &sandbox,
        &input,
        [
            (&[binary.as_os_str(), line], "Opus"),
            // Its cache lasts a second unless it is told otherwise, which is less than a round.
            (&theirs("--refresh-interval=3600"), "Opus"),
            (&theirs("--no-cache"), "Opus"),
            (&[node?.as_os_str(), ccstatusline?.as_os_str()], "Opus"),
        ],
    )?;
    Ok(Figure {
        measure: "`statusline`; ccusage's, from its cache and without; ccstatusline",
        result,
        target: "none",
        reached: true,
    })
}
