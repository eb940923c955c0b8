//! The figures of docs/performance.md and docs/soak.md. It is no part of xtask, because it has to be
//! optimised.

mod agent_side;
mod busy;
mod changes;
mod corpus;
mod editor;
mod history;
mod live;
mod reading;
mod resting;
mod rivals;
mod soak;
mod usage;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

struct Figure {
    measure: &'static str,
    result: String,
    target: &'static str,
    reached: bool,
}

type Measure = (&'static str, fn(&Path) -> Result<Figure>);

const BENCH: &[Measure] = &[
    ("needs-you", live::needs_you),
    ("unseen", live::unseen),
    ("idle", live::idle_engine),
    ("threads", live::engine_threads),
    ("busy", busy::sessions),
    ("busy-updates", busy::updates),
    ("busy-projects", busy::with_projects),
    ("subagents", busy::with_subagents),
    ("sent", changes::bytes_sent),
    ("written", changes::bytes_stored),
    ("unprompted", resting::unprompted_sessions),
    ("stale", resting::stale_entries),
    ("killed", resting::killed_copilot_sessions),
    ("state-file", resting::large_state_file),
    ("status", reading::status),
    ("spooled", reading::spooled_readings),
    ("rollouts", reading::old_rollouts),
    ("inspect", history::inspect),
    ("tokens", history::tokens),
    ("many-tokens", history::many_tokens),
    ("search", history::search),
    ("statusline", agent_side::status_line),
    ("short", agent_side::short_status),
    ("hook", agent_side::hook),
    ("rival-lines", rivals::status_lines),
];

/// Takes `bench` or `soak`, the binary, and the names of some measures if not all are wanted.
fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let (measures, binary, only) = match &arguments[..] {
        [suite, binary, only @ ..] if suite == "bench" => (BENCH, binary, only),
        [suite, binary, only @ ..] if suite == "soak" => (soak::ALL, binary, only),
        [suite, paths @ ..] if suite == "reach" => return soak::stranger::reach(paths),
        _ => bail!("Run this with `cargo xtask bench` or `cargo xtask soak`."),
    };
    let names = Vec::from_iter(measures.iter().map(|(name, _)| *name));
    ensure!(only.iter().all(|it| names.contains(&it.as_str())), "There are: {}.", names.join(", "));
    let mut missed = 0;
    for (name, run) in
        measures.iter().filter(|it| only.is_empty() || only.iter().any(|name| name == it.0))
    {
        let figure = std::panic::catch_unwind(|| run(binary.as_ref()));
        let (row, reached) = match figure.ok().context("it has panicked").flatten() {
            Ok(Figure { measure, result, target, reached }) => {
                (format!("{measure} | {result} | {target}"), reached)
            }
            Err(error) => (format!("{name} | {error:#} |"), false),
        };
        println!("| {row} | {} |", if reached { "reached" } else { "MISSED" });
        missed += u32::from(!reached);
    }
    ensure!(missed == 0, "Targets missed: {missed}.");
    Ok(())
}

/// Of another program, which the chore has installed.
fn provided(variable: &str) -> Result<PathBuf> {
    Ok(std::env::var_os(variable).with_context(|| format!("{variable} is not set"))?.into())
}

/// By nearest rank, in milliseconds.
fn percentile(times: &[Duration], percent: usize) -> f64 {
    let mut times = times.to_vec();
    times.sort();
    times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0
}
