//! Commands that read a large transcript.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use bellboard_agents::claude::spool::{Caller, Spool};
use bellboard_sandbox::Sandbox;
use jiff::{SignedDuration, Timestamp};
use walkdir::WalkDir;

use super::{Figure, percentile};

const ROUNDS: usize = 41;

/// The recorded transcripts one after another, repeated to just over `length` bytes.
pub fn recorded(length: usize) -> Result<Vec<u8>> {
    let files = WalkDir::new(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata/claude-code-2.1.358"),
    )
    .sort_by_file_name()
    .into_iter()
    .flatten();
    let is_transcript =
        |path: &Path| path.is_file() && path.parent().is_some_and(|it| it.ends_with("transcripts"));
    let transcripts =
        files.filter(|file| is_transcript(file.path())).map(|file| fs::read(file.path()));
    let transcripts = transcripts.collect::<Result<Vec<_>, _>>()?;
    let mut bytes = Vec::new();
    for transcript in transcripts.iter().cycle() {
        if bytes.len() >= length {
            break;
        }
        bytes.extend(transcript);
    }
    Ok(bytes)
}

/// The median time of each task, in milliseconds. They take turns, so that a busy moment hits all.
pub fn race<const N: usize>(
    rounds: usize,
    tasks: [&dyn Fn() -> Result<()>; N],
) -> Result<[f64; N]> {
    let mut times: [Vec<Duration>; N] = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (task, times) in tasks.iter().zip(&mut times) {
            let start = Instant::now();
            task()?;
            times.push(start.elapsed());
        }
    }
    Ok(times.map(|times| percentile(&times, 50)))
}

fn run(sandbox: &Sandbox, arguments: &[&str]) -> Result<()> {
    let output = sandbox.run(arguments);
    ensure!(output.stdout.contains("\"tokens\":"), "{output:?}");
    Ok(())
}

/// The median peak of resident memory, in MiB, as GNU time reports it.
pub fn peak_memory(sandbox: &Sandbox, command: Command, input: &Path) -> Result<f64> {
    let mut timed = Command::new("time");
    timed.args(["-f", "%M"]).arg(command.get_program()).args(command.get_args());
    timed.env_clear().envs(sandbox.variables.iter().cloned()).current_dir(sandbox.home());
    let peaks = (0..9).map(|_| {
        Ok(String::from_utf8(timed.stdin(File::open(input)?).output()?.stderr)?
            .lines()
            .last()
            .unwrap_or_default()
            .parse()?)
    });
    let mut peaks = peaks.collect::<Result<Vec<u32>>>()?;
    peaks.sort();
    Ok(f64::from(peaks[4]) / 1024.0)
}

pub fn status(binary: &Path) -> Result<Figure> {
    // Both end alike, since what is read is the end.
    let part = recorded(16_000_000)?;
    let session = |parts| -> Result<_> {
        let sandbox = Sandbox::new(binary);
        let agent = sandbox.agent();
        agent.append_bytes(&part.repeat(parts))?;
        Ok((agent, sandbox))
    };
    let ((_small_agent, small), (_large_agent, large)) = (session(1)?, session(10)?);
    let status = ["status", "--json"];
    let nothing = Path::new("/dev/null");
    let [small_time, large_time] =
        race(ROUNDS, [&|| run(&small, &status), &|| run(&large, &status)])?;
    let small_memory = peak_memory(&small, small.command(&status), nothing)?;
    let large_memory = peak_memory(&large, large.command(&status), nothing)?;
    let ratio = large_time / small_time;
    Ok(Figure {
        measure: "`status` with a 160 MB transcript, against a 16 MB one",
        result: format!(
            "{ratio:.2} times the time ({large_time:.1} and {small_time:.1} ms); {large_memory:.1} and {small_memory:.1} MiB"
        ),
        target: "1.5 times; the same memory",
        reached: ratio <= 1.5 && large_memory <= small_memory * 1.05,
    })
}

/// Three years of twenty threads a day, against one day.
pub fn old_rollouts(binary: &Path) -> Result<Figure> {
    let rollout = include_str!("../../../testdata/codex-cases/codex-item-completed.jsonl");
    let history = |days: u32| {
        let sandbox = Sandbox::new(binary);
        for (day, thread) in (0..days).flat_map(|day| (0..20).map(move |thread| (day, thread))) {
            let year = 2024 + day / 365;
            let month = 1 + day % 365 / 31;
            let day = 1 + day % 365 % 31;
            let path = format!(".codex/sessions/{year}/{month:02}/{day:02}/rollout-{thread}.jsonl");
            sandbox.write(&path, rollout);
        }
        sandbox
    };
    let status = |sandbox: &Sandbox| {
        ensure!(sandbox.json(&["status"])["limits"][0].is_object(), "It has read no limits.");
        Ok(())
    };
    let few = history(1);
    let many = history(3 * 365);
    let [few_time, many_time] = race(ROUNDS, [&|| status(&few), &|| status(&many)])?;
    let ratio = many_time / few_time;
    Ok(Figure {
        measure: "`status` with 21,900 old Codex rollouts, against 20",
        result: format!("{ratio:.2} times the time ({many_time:.1} and {few_time:.1} ms)"),
        target: "1.5 times",
        reached: ratio <= 1.5,
    })
}

/// The status line has run for two days with no engine to take in what it left.
pub fn spooled_readings(binary: &Path) -> Result<Figure> {
    const READINGS: u32 = 20_000;
    let session = |readings: u32| -> Result<_> {
        let sandbox = Sandbox::new(binary);
        let mut agent = sandbox.agent();
        agent.prompt("Go")?;
        agent.finish("Done.")?;
        let spool = Spool::new(sandbox.home().join("bellboard/spool"));
        let mut payload = agent.status_line(&[("seven_day", 0.0, 600)]);
        let now = Timestamp::now();
        for number in 0..readings {
            payload["rate_limits"]["seven_day"]["used_percentage"] =
                (f64::from(number) / 250.0).into();
            payload["cost"]["total_api_duration_ms"] = number.into();
            let at = now - SignedDuration::from_secs(9) * (readings - number).cast_signed();
            spool.note_status(payload.to_string().as_bytes(), Caller { pid: Some(agent.pid), at });
        }
        let spooled = fs::read_dir(spool.path().join("readings")).map_or(0, Iterator::count);
        ensure!(spooled == readings as usize, "Only {spooled} readings are spooled.");
        Ok((agent, sandbox))
    };
    let (_agent, none) = session(0)?;
    let (_other_agent, many) = session(READINGS)?;
    let status = ["status", "--json"];
    let [first] = race(1, [&|| run(&many, &status)])?;
    ensure!(many.json(&["status"])["limits"][0].is_object(), "It has read no limits.");
    let [none_time, many_time] = race(ROUNDS, [&|| run(&none, &status), &|| run(&many, &status)])?;
    let ratio = many_time / none_time;
    Ok(Figure {
        measure: "`status` with 20,000 spooled readings and no engine, against none",
        result: format!(
            "{ratio:.2} times the time ({many_time:.1} and {none_time:.1} ms), after a first run of {first:.0} ms"
        ),
        target: "1.5 times",
        reached: ratio <= 1.5,
    })
}
