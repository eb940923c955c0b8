//! `playground`: a throwaway editor with the real agents and the mocks of `e2e/rig`.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};
use serde_json::json;
use xshell::{Shell, cmd};

use crate::package::{self, Build};
use crate::{e2e, target_dir, tools};

#[derive(clap::Args)]
pub struct Options {
    /// Use this binary, such as target/debug/bellboard, instead of building one for release
    #[arg(long)]
    binary: Option<PathBuf>,
    /// Start the newest editor that is tested, where marks go into a tab's title
    #[arg(long)]
    newest: bool,
}

pub fn run(shell: &Shell, options: &Options) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "The playground runs on Linux only.");
    let build = match &options.binary {
        Some(binary) => Build::given(shell, binary)?,
        None => Build::here(shell)?,
    };
    let version = if options.newest { e2e::NEWEST } else { e2e::USUAL };
    let programs = json!({
        "editors": [e2e::editor(shell, version)?],
        "agents": tools::agents(shell)?,
        "gh": tools::gh(shell)?,
        "tmux": tools::system(shell, "tmux", &["tmux"])?,
        "vsix": package::vsix(shell, &build)?,
        "bellboard": target_dir().join("extension/bin/bellboard"),
    });
    let start = cmd!(shell, "node e2e/playground/start.js");
    become_command(start.env("BELLBOARD_E2E", programs.to_string()).into())
}

/// The command takes this process's place, so that after Ctrl+C the shell waits until it has cleaned up.
#[cfg(unix)]
fn become_command(mut command: Command) -> Result<()> {
    Err(std::os::unix::process::CommandExt::exec(&mut command).into())
}

#[cfg(not(unix))]
fn become_command(_: Command) -> Result<()> {
    unreachable!("`run` refuses other systems")
}
