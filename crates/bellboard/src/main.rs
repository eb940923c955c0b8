//! The `bellboard` binary. [`cli`] defines the command line, each module of [`commands`] does one
//! command, [`view`] lays out text for a terminal, and [`dashboard`] takes a whole one over.
//! What an agent runs is in [`agent_side`].

mod agent_side;
mod backend;
mod cli;
mod commands;
mod dashboard;
mod feed;
mod history;
mod launch;
mod naming;
mod own_claude;
mod view;

use std::io::{self, Write};
use std::process::ExitCode;

use bellboard_core::text::excerpt;
use clap::Parser;

fn main() -> ExitCode {
    if agent_side::run() {
        return ExitCode::SUCCESS;
    }
    bellboard_os::avoid_name_service_libraries();
    match commands::run(cli::Cli::parse()) {
        Ok(code) => code,
        // Whoever read the output has had enough, as `head` does.
        Err(error) if error.downcast_ref().is_some_and(is_broken_pipe) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "{}", excerpt(&format!("{error:#}"), 10_000));
            ExitCode::FAILURE
        }
    }
}

fn is_broken_pipe(error: &view::OutputError) -> bool {
    error.0.kind() == io::ErrorKind::BrokenPipe
}
