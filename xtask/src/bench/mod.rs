//! `bench`: the figures of docs/performance.md, measured on the release binary.

mod live;
mod reading;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use xshell::{Shell, cmd};

use crate::package;

/// Tells the optimised copy of this program where the binary is.
const BINARY: &str = "BELLBOARD_BENCH_BINARY";

struct Figure {
    measure: &'static str,
    result: String,
    target: &'static str,
    reached: bool,
}

pub fn run(shell: &Shell) -> Result<()> {
    if !cfg!(target_os = "linux") {
        bail!("The benchmark runs on Linux.");
    }
    let Some(binary) = std::env::var_os(BINARY).map(PathBuf::from) else {
        // The baseline that `inspect` is compared with runs in this program.
        let binary = package::build_binary(shell)?;
        return Ok(cmd!(shell, "cargo run --release --locked --package xtask -- bench")
            .env(BINARY, binary)
            .run()?);
    };
    println!("| Measure | Result | Target | |\n|---|---|---|---|");
    let mut missed = 0;
    for measure in
        [live::needs_you, live::unseen, live::idle_engine, reading::status, reading::inspect]
    {
        let Figure { measure, result, target, reached } = measure(&binary)?;
        println!(
            "| {measure} | {result} | {target} | {} |",
            if reached { "reached" } else { "MISSED" }
        );
        missed += u32::from(!reached);
    }
    ensure!(missed == 0, "Targets missed: {missed}.");
    Ok(())
}

/// By nearest rank, in milliseconds.
fn percentile(times: &[Duration], percent: usize) -> f64 {
    let mut times = times.to_vec();
    times.sort();
    times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0
}
