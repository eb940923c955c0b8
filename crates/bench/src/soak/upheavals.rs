//! The engine is killed, raced for, robbed, misled about the time, and replaced.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use bellboard_sandbox::{GONE, Running, Sandbox, signal, until, until_true};
use jiff::SignedDuration;
use serde_json::Value;

use super::scenario::Scenario;
use crate::{Figure, provided};

pub fn kill(scenario: &mut Scenario) -> Result<()> {
    signal(scenario.engine_pid()?, "KILL");
    await_end(scenario);
    Ok(())
}

fn await_end(scenario: &mut Scenario) {
    until_true("the engine's end", || scenario.engine().is_err());
}

pub fn kills(binary: &Path) -> Result<Figure> {
    let mut scenario = Scenario::new(Sandbox::new(binary))?;
    for round in 0..200 {
        let pid = scenario.engine_pid()?;
        let delay = Duration::from_micros(fastrand::u64(..60_000));
        let killer = thread::spawn(move || {
            sleep(delay);
            signal(pid, "KILL");
        });
        let error = scenario.bustle(usize::MAX).err().context("it has not ended")?;
        ensure!(error.to_string() == GONE, "{error}");
        let _ = killer.join();
        if round % 4 == 0 {
            let _starting = Running(scenario.sandbox.command(&["engine", "run"]).spawn()?);
            sleep(Duration::from_micros(fastrand::u64(..10_000)));
        }
        scenario.reconnect(3).with_context(|| format!("after kill {round}"))?;
    }
    scenario.figure(
        "200 kills amid looks, mutes and badge changes, and 50 during a start",
        "nothing lost",
    )
}

pub fn stampede(binary: &Path) -> Result<Figure> {
    let mut scenario = Scenario::new(Sandbox::new(binary))?;
    for _ in 0..10 {
        kill(&mut scenario)?;
        let sandbox = &scenario.sandbox;
        let start = || {
            let mut window = sandbox.window();
            (window.call("diagnose", Value::Null).unwrap()["engine"]["pid"].as_u64(), window)
        };
        let others = thread::scope(|scope| {
            let started = Vec::from_iter((0..20).map(|_| scope.spawn(start)));
            Vec::from_iter(started.into_iter().map(|it| it.join().unwrap()))
        });
        let engines = BTreeSet::from_iter(others.iter().map(|(pid, _)| *pid));
        ensure!(
            engines == BTreeSet::from([Some(sandbox.engine_pid().context("no engine")?.into())]),
            "{engines:?}"
        );
        scenario.reconnect(3)?;
        scenario.carry_on(1)?;
    }
    scenario.figure("20 clients starting at once, ten times", "one engine each time")
}

pub fn deletion(binary: &Path) -> Result<Figure> {
    let mut sandbox = Sandbox::new(binary);
    sandbox.variables.retain(|(name, _)| *name != "BELLBOARD_HOME");
    let mut scenario = Scenario::new(sandbox)?;
    let local = scenario.sandbox.home().join(".local");
    fs::remove_dir_all(local.join("share/bellboard"))?;
    for _ in 0..20 {
        scenario.work()?;
    }
    scenario.settle(Instant::now())?;
    sleep(Duration::from_secs(3));
    kill(&mut scenario)?;
    scenario.reconnect(3).context("what the engine knew was not stored again")?;

    fs::remove_dir_all(local)?;
    await_end(&mut scenario);
    scenario.forget();
    scenario.reconnect(0)?;
    scenario.carry_on(5)?;
    scenario.figure(
        "The data folder deleted, and then the socket's too",
        "the engine writes again what it knew; then a new engine starts afresh",
    )
}

pub fn clock(binary: &Path) -> Result<Figure> {
    let mut sandbox = Sandbox::new(binary);
    let offset = sandbox.write("offset", "+0");
    let usual = sandbox.variables.len();
    sandbox.variables.extend([
        ("LD_PRELOAD", provided("FAKETIME")?),
        ("FAKETIME_TIMESTAMP_FILE", offset.clone()),
    ]);
    sandbox.variables.extend(
        ["FAKETIME_NO_CACHE", "FAKETIME_DONT_FAKE_MONOTONIC", "NO_FAKE_STAT"]
            .map(|it| (it, "1".into())),
    );
    let mut command = sandbox.command(&["engine", "run"]);
    sandbox.variables.truncate(usual);
    let _engine = Running(command.spawn()?);
    until("the engine", || sandbox.engine_pid());
    let mut scenario = Scenario::new(sandbox)?;
    for hours in [24, -24, 0, -1, 1, 24 * 400, 0] {
        scenario.skew = SignedDuration::from_hours(hours);
        fs::rename(scenario.sandbox.write("next", format!("{:+}", hours * 3600)), &offset)?;
        let told = scenario.window.call("usage", Value::Null).map_err(anyhow::Error::msg)?;
        let now: jiff::Timestamp = told["at"].as_str().context("no time")?.parse()?;
        ensure!(
            (now.duration_since(jiff::Timestamp::now()) - scenario.skew).abs().as_mins() == 0,
            "the clock has not moved"
        );
        scenario
            .settle(Instant::now())
            .and_then(|()| scenario.carry_on(6))
            .with_context(|| format!("at {hours:+} hours"))?;
    }
    kill(&mut scenario)?;
    scenario.reconnect(0)?;
    scenario.figure(
        "The clock set by an hour, a day and a year, both ways",
        "no finish cleared or brought back",
    )
}

pub fn versions(binary: &Path) -> Result<Figure> {
    let mut scenario = Scenario::new(Sandbox::new(binary))?;
    let old = scenario.engine()?["version"].clone();
    scenario.sandbox.binary = provided("NEWER")?;
    let mut newer = scenario.sandbox.watch();
    scenario.sandbox.run(&["connect", "--keep-copy"]);
    let new = scenario.sandbox.json(&["engine", "status"])["version"].clone();
    ensure!(new != old, "the newer has not taken over");
    scenario.sandbox.binary = binary.into();
    await_end(&mut scenario);
    for _ in 0..5 {
        scenario.reconnect(3)?;
        scenario.carry_on(3)?;
        ensure!(scenario.engine()?["version"] == new, "the older has taken over");
        let states = |rows: &[Value]| Vec::from_iter(rows.iter().map(|it| it["state"].clone()));
        let of_older = states(&scenario.sandbox.sessions());
        newer.until(|it| it["sessions"].as_array().is_some_and(|rows| states(rows) == of_older));
        kill(&mut scenario)?;
    }
    scenario.figure(
        "An older and a newer version side by side, through five kills",
        "the newer runs, and both show the same",
    )
}
