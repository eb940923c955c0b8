//! `soak`: the load and the faults of `crates/bench`, and then the fuzzing.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::{check, package, root, target_dir, tools};

const FUZZ: &str = "fuzz";
/// For each parser.
const FUZZ_SECONDS: &str = "15";

pub fn run(shell: &Shell, only: &[String]) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "The soak runs on Linux.");
    let wants = |name: &str| only.is_empty() || only.iter().any(|it| it == name);
    let measures = Vec::from_iter(only.iter().filter(|it| *it != FUZZ).cloned());
    let mut soaked = Ok(());
    if only.is_empty() || !measures.is_empty() {
        let mut variables = Vec::new();
        if wants("clock") {
            variables.push(("FAKETIME", faketime(shell)?));
        }
        if wants("versions") {
            variables.push(("NEWER", newer_version(shell)?));
        }
        // libfaketime cannot be loaded into a static binary.
        let binary = package::build_binary(shell)?;
        soaked = check::measure(shell, "soak", &binary, &measures).envs(variables).run();
    }
    if wants(FUZZ) {
        fuzz(shell)?;
    }
    Ok(soaked?)
}

/// Unoptimised, where an overflow panics.
fn fuzz(shell: &Shell) -> Result<()> {
    let tests =
        cmd!(shell, "cargo test --locked --workspace --no-fail-fast fuzz_ -- --show-output");
    let output = tests.env("BELLBOARD_FUZZ_SECONDS", FUZZ_SECONDS).ignore_status().output()?;
    let printed = String::from_utf8_lossy(&output.stdout);
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{errors}{printed}");
    let counts =
        printed.lines().filter_map(|line| line.strip_prefix("fuzzed ")?.parse::<u64>().ok());
    let targets = counts.clone().count();
    let inputs = counts.sum::<u64>();
    ensure!(targets > 0, "Nothing was fuzzed.");
    println!(
        "| Fuzzing, {FUZZ_SECONDS} s for each of {targets} targets | {inputs} inputs, no failure | none | reached |"
    );
    Ok(())
}

/// The library that sets one process's clock.
fn faketime(shell: &Shell) -> Result<PathBuf> {
    let program = tools::system(shell, "faketime", &["faketime"])?;
    let preload = cmd!(shell, "{program} -m -f +0 printenv LD_PRELOAD").quiet().read()?;
    Ok(preload.into())
}

/// These sources, built as a later release.
fn newer_version(shell: &Shell) -> Result<PathBuf> {
    let target = target_dir();
    let copy = target_dir().join("newer");
    shell.remove_path(&copy)?;
    shell.create_dir(&copy)?;
    cmd!(
        shell,
        "cp -a --parents Cargo.toml Cargo.lock crates editors/vscode/media locales xtask {copy}"
    )
    .run()?;
    let manifest = shell.read_file(root().join("Cargo.toml"))?;
    let own = env!("CARGO_PKG_VERSION");
    let (before, after) = manifest.split_once(own).context("Cargo.toml has no version.")?;
    shell.write_file(copy.join("Cargo.toml"), format!("{before}999.0.0{after}"))?;
    let _within = shell.push_dir(&copy);
    cmd!(shell, "cargo build --offline --target-dir {target}").run()?;
    shell.copy_file(target.join("debug/bellboard"), &copy)?;
    Ok(copy.join("bellboard"))
}
