//! `test`, `lint`, `cross` and `bench`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::{codegen, e2e, target_dir, tools};

pub const OTHER_SYSTEMS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-pc-windows-msvc"];

pub fn test(shell: &Shell) -> Result<()> {
    // Windows cannot replace this very program while it runs.
    let excluded: &[&str] = if cfg!(windows) { &["--exclude", "xtask"] } else { &[] };
    let folder = shell.create_temp_dir()?;
    let temporary = temporary_folder_as_on_macos(shell, folder.path())?;
    cmd!(shell, "cargo test --locked --workspace {excluded...}")
        .envs(temporary.map(|path| ("TMPDIR", path)))
        .run()?;
    Ok(tools::npx(shell, "vitest")?.args(["run", "--dir", "editors"]).run()?)
}

/// On Linux, one that lies behind a link, and is too deep for a socket's address.
fn temporary_folder_as_on_macos(shell: &Shell, within: &Path) -> Result<Option<PathBuf>> {
    if !cfg!(target_os = "linux") {
        return Ok(None);
    }
    let deep = format!("folders/{}/T", "x".repeat(32));
    shell.create_dir(within.join("private/var").join(&deep))?;
    cmd!(shell, "ln -s private/var {within}/var").quiet().run()?;
    Ok(Some(within.join("var").join(deep)))
}

pub fn lint(shell: &Shell) -> Result<()> {
    codegen::check(shell)?;
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    if cfg!(target_os = "linux") {
        shell.cmd(tools::actionlint(shell)?).args(shell.read_dir(".github/workflows")?).run()?;
    }
    tools::npx(shell, "prettier")?
        .args(["--check", "editors/vscode/src", "e2e", "eslint.config.js"])
        .run()?;
    for project in [".", "editors/vscode/src/panel", "e2e"] {
        tools::npx(shell, "tsc")?.args(["--project", project]).run()?;
    }
    Ok(tools::npx(shell, "eslint")?.arg("--max-warnings=0").run()?)
}

pub fn cross(shell: &Shell) -> Result<()> {
    // With rustup's targets installed, the usual toolchain does it.
    let installed = cmd!(shell, "rustup target list --installed")
        .quiet()
        .ignore_stderr()
        .read()
        .unwrap_or_default();
    let mut cargo = PathBuf::from("cargo");
    let mut _path = None;
    if !OTHER_SYSTEMS.iter().all(|target| installed.contains(target)) {
        let toolchain = tools::cross_rust(shell, &OTHER_SYSTEMS)?;
        cargo = toolchain.join("cargo");
        _path = Some(shell.push_env("PATH", tools::path_with(toolchain)?));
    }
    for target in OTHER_SYSTEMS {
        cmd!(shell, "{cargo} clippy --locked --workspace --exclude xtask --all-targets --target {target} -- -D warnings")
            .env("CARGO_TARGET_DIR", target_dir().join("cross"))
            .env_remove("CARGO")
            .run()?;
    }
    Ok(())
}

pub fn bench(shell: &Shell, only: &[String]) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "The benchmark runs on Linux.");
    tools::system(shell, "time", &["time"])?;
    cmd!(shell, "cargo build-static").run()?;
    let binary = target_dir().join("release/bellboard");
    let of_binary = measure(shell, "bench", &binary, only).envs(tools::rivals(shell)?).run();
    // A missed target does not keep the other figures from being taken.
    if only.is_empty() {
        e2e::bench(shell, &[])?;
    }
    Ok(of_binary?)
}

/// The command that prints a binary's figures.
pub fn measure<'a>(shell: &'a Shell, suite: &str, binary: &Path, only: &[String]) -> Cmd<'a> {
    cmd!(
        shell,
        "cargo run --release --locked --package bellboard-bench -- {suite} {binary} {only...}"
    )
}
