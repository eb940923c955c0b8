//! The figures of docs/performance.md. It is no part of xtask, because the baseline for `inspect`
//! has to be optimised, and to have `serde_json` with its default features.

mod agent_side;
mod live;
mod reading;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

struct Figure {
    measure: &'static str,
    result: String,
    target: &'static str,
    reached: bool,
}

fn main() -> Result<()> {
    let binary =
        PathBuf::from(std::env::args_os().nth(1).context("Run this with `cargo xtask bench`.")?);
    println!("| Measure | Result | Target | |\n|---|---|---|---|");
    let mut missed = 0;
    for measure in [
        live::needs_you,
        live::unseen,
        live::idle_engine,
        reading::status,
        reading::old_rollouts,
        reading::inspect,
        agent_side::status_line,
        agent_side::hook,
    ] {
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
