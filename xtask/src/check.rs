//! `test`, `lint`, `cross` and `bench`.

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::{codegen, e2e, package, target_dir, tools};

pub const OTHER_SYSTEMS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-pc-windows-msvc"];

pub fn test(shell: &Shell) -> Result<()> {
    // Windows cannot replace this very program while it runs.
    let own = cfg!(windows).then_some(["--exclude", "xtask"]).into_iter().flatten();
    cmd!(shell, "cargo test --locked --workspace {own...}").run()?;
    Ok(tools::npx(shell, "vitest")?.args(["run", "--dir", "editors"]).run()?)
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
    let needs_own = !OTHER_SYSTEMS.iter().all(|target| installed.contains(target));
    let own = needs_own.then(|| tools::cross_rust(shell, &OTHER_SYSTEMS)).transpose()?;
    let cargo = own.as_ref().map_or("cargo".into(), |bin| bin.join("cargo"));
    let _path = own.map(tools::path_with).transpose()?.map(|path| shell.push_env("PATH", path));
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
    let of_binary = measure(shell, "bench", only)?.envs(tools::rivals(shell)?).run();
    let of_editor = if only.is_empty() { e2e::bench(shell, &[]) } else { Ok(()) };
    of_editor.and(of_binary.map_err(Into::into))
}

/// The command that prints the figures of the release binary.
pub fn measure<'a>(shell: &'a Shell, suite: &str, only: &[String]) -> Result<Cmd<'a>> {
    let binary = package::build_binary(shell)?;
    Ok(cmd!(
        shell,
        "cargo run --release --locked --package bellboard-bench -- {suite} {binary} {only...}"
    ))
}
