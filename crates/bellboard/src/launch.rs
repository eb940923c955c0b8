//! Runs, in this terminal, a command that the engine has worked out.

use std::fmt::Display;
use std::process::Command;

use anyhow::{Result, anyhow, bail};
use bellboard_core::tr;
use bellboard_protocol::Launch;

pub fn command(launch: &Launch) -> Result<Command> {
    // On Windows this also finds npm's `.cmd` files.
    let program =
        which::which(&launch.program).map_err(|_| failure(launch, tr!("launch-not-found")))?;
    let mut command = Command::new(program);
    command.args(&launch.arguments);
    if let Some(cwd) = &launch.cwd {
        if !cwd.is_dir() {
            bail!(tr!("launch-no-folder", folder = cwd.display().to_string()));
        }
        command.current_dir(cwd).env("PWD", cwd);
    }
    for (name, value) in &launch.variables {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    Ok(command)
}

/// Shows a session in this terminal, until the user detaches from it.
pub fn run(launch: &Launch) -> Result<()> {
    let status = command(launch)?.status().map_err(|error| failure(launch, error))?;
    if status.success() { Ok(()) } else { Err(failure(launch, status)) }
}

pub fn failure(launch: &Launch, cause: impl Display) -> anyhow::Error {
    let program = launch.program.display().to_string();
    anyhow!(tr!("launch-failed", program = program, cause = cause.to_string()))
}
