//! `bellboard connect`.

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use bellboard_client::{Client, EngineRefused, environment, stable_binary};
use bellboard_os::Paths;

use crate::view;

/// A shell exits with this for a program that it may not run. The extension then stops trying.
const CANNOT_RUN: u8 = 126;

pub fn run(paths: &Paths, keep_copy: bool) -> Result<ExitCode> {
    if keep_copy && let Err(error) = stable_binary::keep(paths) {
        view::warn(&error.to_string());
    }
    let mut client = match Client::start(paths) {
        Err(error) if error.is::<EngineRefused>() => {
            view::warn(&error.to_string());
            return Ok(CANNOT_RUN.into());
        }
        started => started?,
    };
    // Whoever is on stdio makes a handshake of their own, and learns from it if they are too old.
    if client.is_understood() {
        client.introduce(environment(paths))?;
    }
    client.relay(io::stdin(), io::stdout());
    Ok(ExitCode::SUCCESS)
}
