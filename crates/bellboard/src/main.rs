//! The `bellboard` binary. [`cli`] defines the command line, each module of [`commands`] does one
//! command, [`view`] lays out text for a terminal, and [`dashboard`] takes a whole one over.
//! What an agent runs is in [`agent_side`].

mod agent_side;
mod backend;
mod cli;
mod commands;
mod completion;
mod dashboard;
mod feed;
mod followed;
mod help;
mod history;
mod launch;
mod naming;
mod own_claude;
mod view;

use std::io::{self, Write};
use std::process::ExitCode;

use bellboard_core::text::excerpt;

fn main() -> ExitCode {
    if agent_side::run() || commands::status::print_stored_counts() {
        return ExitCode::SUCCESS;
    }
    bellboard_os::avoid_name_service_libraries();
    completion::answer_shell();
    match commands::run(help::parse()) {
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
