//! The engine is killed, raced for, robbed, misled about the time, and replaced.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use bellboard_sandbox::{GONE, Running, Sandbox, signal, until};
use jiff::SignedDuration;
use serde_json::Value;

use super::office::Office;
use crate::{Figure, provided};

pub fn kill(office: &mut Office) -> Result<()> {
    signal(office.engine_pid()?, "KILL");
    await_end(office);
    Ok(())
}

fn await_end(office: &mut Office) {
    until("the engine's end", || office.engine().is_err().then_some(()));
}

pub fn kills(binary: &Path) -> Result<Figure> {
    let mut office = Office::new(Sandbox::new(binary))?;
    for round in 0..200 {
        let (pid, delay) = (office.engine_pid()?, Duration::from_micros(fastrand::u64(..60_000)));
        let killer = thread::spawn(move || {
            sleep(delay);
            signal(pid, "KILL");
        });
        let error = office.bustle(usize::MAX).err().context("it has not ended")?;
        ensure!(error.to_string() == GONE, "{error}");
        let _ = killer.join();
        if round % 4 == 0 {
            let _starting = Running(office.sandbox.command(&["engine", "run"]).spawn()?);
            sleep(Duration::from_micros(fastrand::u64(..10_000)));
        }
        office.reconnect(3).with_context(|| format!("after kill {round}"))?;
    }
    office.figure(
        "200 kills amid looks, mutes and badge changes, and 50 during a start",
        "nothing lost",
    )
}

pub fn stampede(binary: &Path) -> Result<Figure> {
    let mut office = Office::new(Sandbox::new(binary))?;
    for _ in 0..10 {
        kill(&mut office)?;
        let sandbox = &office.sandbox;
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
        office.reconnect(3)?;
        office.carry_on(1)?;
    }
    office.figure("20 clients starting at once, ten times", "one engine each time")
}

pub fn deletion(binary: &Path) -> Result<Figure> {
    let mut sandbox = Sandbox::new(binary);
    sandbox.variables.retain(|(name, _)| *name != "BELLBOARD_HOME");
    let mut office = Office::new(sandbox)?;
    let local = office.sandbox.home().join(".local");
    fs::remove_dir_all(local.join("share/bellboard"))?;
    (0..20).try_for_each(|_| office.work())?;
    office.settle(Instant::now())?;
    sleep(Duration::from_secs(3));
    kill(&mut office)?;
    office.reconnect(3).context("what the engine knew was not stored again")?;

    fs::remove_dir_all(local)?;
    await_end(&mut office);
    office.forget();
    office.reconnect(0)?;
    office.carry_on(5)?;
    office.figure(
        "The data folder deleted, and then the socket's too",
        "the engine writes again what it knew; then a new engine starts afresh",
    )
}

pub fn clock(binary: &Path) -> Result<Figure> {
    let mut sandbox = Sandbox::new(binary);
    let (offset, usual) = (sandbox.write("offset", "+0"), sandbox.variables.len());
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
    let mut office = Office::new(sandbox)?;
    for hours in [24, -24, 0, -1, 1, 24 * 400, 0] {
        office.skew = SignedDuration::from_hours(hours);
        fs::rename(office.sandbox.write("next", format!("{:+}", hours * 3600)), &offset)?;
        let told = office.window.call("usage", Value::Null).map_err(anyhow::Error::msg)?;
        let now: jiff::Timestamp = told["at"].as_str().context("no time")?.parse()?;
        ensure!(
            (now.duration_since(jiff::Timestamp::now()) - office.skew).abs().as_mins() == 0,
            "the clock has not moved"
        );
        office
            .settle(Instant::now())
            .and_then(|()| office.carry_on(6))
            .with_context(|| format!("at {hours:+} hours"))?;
    }
    kill(&mut office)?;
    office.reconnect(0)?;
    office.figure(
        "The clock set by an hour, a day and a year, both ways",
        "no finish cleared or brought back",
    )
}

pub fn versions(binary: &Path) -> Result<Figure> {
    let mut office = Office::new(Sandbox::new(binary))?;
    let old = office.engine()?["version"].clone();
    office.sandbox.binary = provided("NEWER")?;
    let mut newer = office.sandbox.watch();
    office.sandbox.run(&["connect", "--keep-copy"]);
    let new = office.sandbox.json(&["engine", "status"])["version"].clone();
    ensure!(new != old, "the newer has not taken over");
    office.sandbox.binary = binary.into();
    await_end(&mut office);
    for _ in 0..5 {
        office.reconnect(3)?;
        office.carry_on(3)?;
        ensure!(office.engine()?["version"] == new, "the older has taken over");
        let states = |rows: &[Value]| Vec::from_iter(rows.iter().map(|it| it["state"].clone()));
        let of_older = states(&office.sandbox.sessions());
        newer.until(|it| it["sessions"].as_array().is_some_and(|rows| states(rows) == of_older));
        kill(&mut office)?;
    }
    office.figure(
        "An older and a newer version side by side, through five kills",
        "the newer runs, and both show the same",
    )
}
