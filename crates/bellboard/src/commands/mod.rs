//! One module for each command.

mod connect;
mod demo;
mod doctor;
mod engine;
mod inspect;
mod seen;
mod status;
mod watch;

use std::io::{self, Read};
use std::process::ExitCode;

use anyhow::Result;
use bellboard_os::{Paths, terminal};

use crate::cli::{Cli, Command};

pub fn run(cli: Cli) -> Result<ExitCode> {
    match cli.command.unwrap_or(Command::Status { json: false }) {
        Command::Status { json } => status::run(&Paths::find()?, json)?,
        Command::Watch { json } => watch::run(&Paths::find()?, json)?,
        Command::Inspect { file, json } => inspect::run(&Paths::find()?, &file, json)?,
        Command::Seen { session } => seen::run(&Paths::find()?, &session)?,
        Command::Doctor => return doctor::run(&Paths::find()?),
        Command::Demo { json } => demo::run(json)?,
        Command::Engine { action } => return engine::run(Paths::find()?, action),
        Command::Connect { keep_copy } => connect::run(&Paths::find()?, keep_copy)?,
        Command::StandIn => drop(io::copy(&mut io::stdin(), &mut io::sink())?),
        Command::WriteToConsole { pid } => {
            let mut bytes = Vec::new();
            io::stdin().read_to_end(&mut bytes)?;
            terminal::write_as_helper(pid, &bytes)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn exit_code(succeeded: bool) -> ExitCode {
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
