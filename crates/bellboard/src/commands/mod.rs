//! One module for each command.

mod answer;
mod changes;
mod connect;
mod demo;
mod doctor;
mod engine;
mod explain;
mod inspect;
mod mute;
mod name;
mod next;
mod pause;
mod projects;
mod prs;
mod reconnect;
mod resume;
mod search;
mod seen;
mod self_test;
mod setup;
mod show;
mod sounds;
pub mod status;
mod tokens;
mod uninstall;
mod usage;
mod wait;
mod watch;

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use bellboard_client::environment;
use bellboard_core::tr;
use bellboard_engine::{EarlySettings, snap_data};
use bellboard_os::desktop::spaces;
use bellboard_os::{Paths, console};

use crate::cli::{Cli, Command};
use crate::{completion, dashboard, history, view};

pub fn run(cli: Cli) -> Result<ExitCode> {
    if let Ok(paths) = Paths::find() {
        EarlySettings::take(&paths).language.make_usual();
        if let Err(error) = snap_data::move_out(&paths) {
            let folder = paths.data.display().to_string();
            view::warn(&tr!("snap-unmoved", folder = folder, cause = error.to_string()));
        }
    }
    if cli.command.is_none() && dashboard::can_open() {
        let paths = Paths::find()?;
        return dashboard::run(&paths, environment(&paths), false).map(|()| ExitCode::SUCCESS);
    }
    match cli.command.unwrap_or(Command::Status { json: false, short: false }) {
        Command::Status { short: true, .. } => status::run_short(&Paths::find()?)?,
        Command::Status { json, .. } => status::run(&Paths::find()?, json)?,
        Command::Next { from_pane } => next::run(&Paths::find()?, from_pane)?,
        Command::Watch { short: true, .. } => watch::counts(&Paths::find()?)?,
        Command::Watch { events: true, json, .. } => watch::events(&Paths::find()?, json)?,
        Command::Watch { json, .. } => watch::snapshots(&Paths::find()?, json)?,
        Command::Reconnect => reconnect::run(&Paths::find()?)?,
        Command::Inspect { file, json } => inspect::run(&Paths::find()?, &file, json)?,
        Command::Show { session, json } => show::run(&Paths::find()?, &session, json)?,
        Command::Answer(options) => answer::run(&Paths::find()?, options)?,
        Command::Changes { session, turn } => changes::run(&Paths::find()?, &session, turn)?,
        Command::Seen { session } => seen::run(&Paths::find()?, &session)?,
        Command::Mute { session } => mute::run(&Paths::find()?, &session, true)?,
        Command::Unmute { session } => mute::run(&Paths::find()?, &session, false)?,
        Command::Pause { time } => pause::run(&Paths::find()?, time)?,
        Command::Sounds { sounds } => return sounds::run(&Paths::find()?, &sounds),
        Command::Name { session, name, json } => {
            return name::run(&Paths::find()?, &session, name, json);
        }
        Command::Wait(options) => return wait::run(&Paths::find()?, &options),
        Command::Explain { session, json } => explain::run(&Paths::find()?, &session, json)?,
        Command::Resume(options) => return resume::run(&Paths::find()?, &options),
        Command::Completions { shell } => view::print(&completion::script(shell)?)?,
        Command::Usage(options) => match options.by {
            Some(by) => tokens::run(&Paths::find()?, by, &options)?,
            None => {
                return usage::run(&Paths::find()?, options.json, options.limit, options.refresh);
            }
        },
        Command::Search { words, json, stream } => {
            search::run(&Paths::find()?, &words.join(" "), history::Form::of(json, stream))?
        }
        Command::Projects { json } => projects::run(&Paths::find()?, json)?,
        Command::Prs { json } => return prs::run(&Paths::find()?, json),
        Command::Setup(options) => return setup::run(&Paths::find()?, options),
        Command::Uninstall { data, yes, dry_run } => {
            return uninstall::run(&Paths::find()?, data, yes, dry_run);
        }
        Command::Statusline { .. } | Command::Hook => {
            unreachable!("they do not go through the parser")
        }
        Command::Doctor { self_test: false, verbose, .. } => {
            return doctor::run(&Paths::find()?, Vec::new(), verbose);
        }
        Command::Doctor { terminal, verbose, .. } => {
            return self_test::run(&Paths::find()?, terminal, verbose);
        }
        Command::Demo { json } => demo::run(json)?,
        Command::Engine { action } => return engine::run(Paths::find()?, action),
        Command::Connect { keep_copy } => return connect::run(&Paths::find()?, keep_copy),
        Command::StandIn => drop(io::copy(&mut io::stdin(), &mut io::sink())?),
        Command::Spaces => {
            view::print_json(&spaces::answer(&serde_json::from_reader(io::stdin())?))?
        }
        Command::Consoles => console::serve()?,
    }
    Ok(ExitCode::SUCCESS)
}

fn exit_code(succeeded: bool) -> ExitCode {
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
