//! The machine runs out of something. Each runs in namespaces of its own, where that harms nothing else.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use bellboard_sandbox::{Output, Sandbox};

use super::scenario::{Scenario, UserAction};
use super::upheavals::kill;
use crate::Figure;

const WITHIN: &str = "BELLBOARD_SOAK_WITHIN";

/// Runs this measure again in new namespaces, unless it is in them.
fn apart(
    name: &str,
    measure: &'static str,
    binary: &Path,
    run: fn(&Path) -> Result<Scenario>,
    said: &str,
) -> Result<Figure> {
    if std::env::var_os(WITHIN).is_some() {
        return run(binary)?.figure(measure, said);
    }
    let mut unshare = Command::new("unshare");
    unshare.args(["--user", "--map-root-user", "--mount"]).arg(std::env::current_exe()?);
    let output = Output::from(unshare.arg("soak").arg(binary).arg(name).env(WITHIN, "1").output()?);
    let result = output.stdout.split(" | ").nth(1).with_context(|| format!("{output:?}"))?;
    Ok(Figure { measure, result: result.into(), target: "2 s", reached: output.code == Some(0) })
}

pub fn full_disk(binary: &Path) -> Result<Figure> {
    let said = "each refusal names the cause, nothing stored is lost, and the rest is stored once there is room";
    apart("disk", "A full disk, with a kill while it is full", binary, fill_disk, said)
}

fn fill_disk(binary: &Path) -> Result<Scenario> {
    let sandbox = Sandbox::new(binary);
    let mount = |line: &str| sandbox.shell(line).status().is_ok_and(|it| it.success());
    ensure!(mount("mkdir bellboard && mount -t tmpfs -o size=4m disk bellboard"), "cannot mount");
    let filler = sandbox.home().join("bellboard/filler");
    let mut scenario = Scenario::new(sandbox)?;
    let fill = || {
        File::options()
            .create(true)
            .append(true)
            .open(&filler)
            .map(|mut it| std::io::copy(&mut std::io::repeat(0), &mut it))
    };
    let refused = |scenario: &mut Scenario, action, is_done| {
        let refusal = scenario.carry_out(action).err().context("a full disk has taken it")?;
        ensure!(refusal.to_string().contains("No space left"), "{refusal}");
        scenario.conclude(is_done);
        Ok(())
    };

    let _full = fill()?;
    for _ in 0..5 {
        for _ in 0..10 {
            scenario.work()?;
        }
        scenario.settle(Instant::now())?;
        kill(&mut scenario)?;
        scenario.reconnect(3)?;
    }
    refused(&mut scenario, UserAction::Mute(5, true), false)?;
    refused(&mut scenario, UserAction::Seed("while full".into()), true)?;
    for at in scenario.unseen() {
        refused(&mut scenario, UserAction::Look(at), true)?;
    }
    scenario.settle(Instant::now())?;
    ensure!(
        scenario.sandbox.run(&["doctor", "--verbose"]).stdout.contains("No space left"),
        "doctor is silent"
    );
    fs::remove_file(&filler)?;
    sleep(Duration::from_secs(3));
    kill(&mut scenario)?;
    scenario.reconnect(0).context("once there was room")?;
    scenario.sandbox.run(&["engine", "stop"]);
    scenario.sandbox.shell("umount --lazy bellboard").status()?;
    Ok(scenario)
}

pub fn no_watches(binary: &Path) -> Result<Figure> {
    apart("watches", "No file watches left", binary, spend_watches, "doctor says so")
}

fn spend_watches(binary: &Path) -> Result<Scenario> {
    // This limit is the namespace's own.
    fs::write("/proc/sys/user/max_inotify_watches", "0")?;
    let mut scenario = Scenario::new(Sandbox::new(binary))?;
    for _ in 0..20 {
        for _ in 0..5 {
            scenario.work()?;
        }
        scenario.settle(Instant::now())?;
    }
    ensure!(
        scenario
            .sandbox
            .run(&["doctor", "--verbose"])
            .stdout
            .contains("File events are not available"),
        "doctor is silent"
    );
    Ok(scenario)
}
