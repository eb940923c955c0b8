//! Completion in a shell. Its script runs this program again for each Tab.

use anyhow::{Context, Result};
use bellboard_core::as_one_word;
use bellboard_os::Paths;
use bellboard_protocol::sessions::GetSnapshot;
use clap::CommandFactory;
use clap_complete::env::Shells;
use clap_complete::{ArgValueCandidates, CompleteEnv, CompletionCandidate, Shell};

use crate::backend::Backend;
use crate::cli::Cli;

const VARIABLE: &str = "BELLBOARD_COMPLETE";

/// If a shell's script has run this process, prints the completions and exits.
pub fn answer_shell() {
    CompleteEnv::with_factory(public_command).var(VARIABLE).complete();
}

pub fn script(shell: Shell) -> Result<String> {
    let shells = Shells::builtins();
    let completer =
        shells.completer(&shell.to_string()).context("this shell has no completions")?;
    let mut script = Vec::new();
    completer.write_registration(VARIABLE, "bellboard", "bellboard", "bellboard", &mut script)?;
    Ok(String::from_utf8(script)?)
}

/// The command line without what only programs use.
pub fn public_command() -> clap::Command {
    fn public(command: &clap::Command) -> clap::Command {
        clap::Command::new(command.get_name().to_owned())
            .about(command.get_about().cloned().unwrap_or_default())
            .args(command.get_arguments().filter(|it| !it.is_hide_set()).cloned())
            .subcommands(command.get_subcommands().filter(|it| !it.is_hide_set()).map(public))
    }
    public(&Cli::command()).version(env!("CARGO_PKG_VERSION"))
}

pub fn live_sessions() -> ArgValueCandidates {
    ArgValueCandidates::new(|| session_candidates().unwrap_or_default())
}

/// A name is an agent's text, and a shell may insert it unquoted. So each is offered as a plain word,
/// and namesakes by their ids.
fn session_candidates() -> Result<Vec<CompletionCandidate>> {
    let (mut backend, _) = Backend::open(&Paths::find()?)?;
    let sessions = backend.call::<GetSnapshot>(())?.sessions;
    let words = Vec::from_iter(sessions.iter().map(|session| as_one_word(&session.name)));
    let candidates = sessions.iter().zip(&words).map(|(session, word)| {
        let is_unique = !word.is_empty() && words.iter().filter(|it| *it == word).count() == 1;
        let value = if is_unique { word.clone() } else { as_one_word(&session.id) };
        CompletionCandidate::new(value).help(Some(session.name.clone().into()))
    });
    Ok(candidates.collect())
}
