//! `bellboard connect`.

use std::io;

use anyhow::Result;
use bellboard_client::{Client, environment, stable_binary};
use bellboard_os::Paths;

use crate::view;

pub fn run(paths: &Paths, keep_copy: bool) -> Result<()> {
    if keep_copy && let Err(error) = stable_binary::keep(paths) {
        view::warn(&error.to_string());
    }
    let mut client = Client::start(paths)?;
    // Whoever is on stdio makes a handshake of their own, and learns from it if they are too old.
    if client.is_understood() {
        client.introduce(environment(paths))?;
    }
    client.relay(io::stdin(), io::stdout());
    Ok(())
}
