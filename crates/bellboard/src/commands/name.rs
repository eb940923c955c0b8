//! `bellboard name`. The model is asked from here, since the engine has none of the user's sign-in.

use std::io;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use bellboard_agents::claude::{KIND, rename};
use bellboard_core::catalog::label;
use bellboard_core::naming::NameStatus;
use bellboard_core::naming::suggestion::{Brief, INSTRUCTIONS};
use bellboard_core::text::one_line;
use bellboard_core::{Agent, LONGEST_NAME, Session, tr};
use bellboard_os::{Paths, child};
use bellboard_protocol::{Call, Suggestion};
use jiff::tz::TimeZone;
use serde_json::json;

use super::exit_code;
use crate::own_claude::OwnClaude;
use crate::{backend, naming, view};

const DEADLINE: Duration = Duration::from_secs(30);

pub fn run(paths: &Paths, query: &str, name: Option<String>, json: bool) -> Result<ExitCode> {
    let mut engine = backend::engine(paths)?;
    let session = naming::running(&engine.call(Call::Snapshot)?, query)?;
    if let Some(name) = name {
        let shown = one_line(&name, LONGEST_NAME);
        let status: NameStatus =
            engine.call(Call::Name { session: session.key(), name, by_user: true })?;
        if json {
            view::print_json(&json!({"name": shown, "name_status": status}))?;
        } else {
            view::print(&tr!("naming-done", name = shown, status = label("naming", status)))?;
        }
        return Ok(ExitCode::SUCCESS);
    }
    let suggestion = suggest(&engine.call(Call::Brief(session.key()))?, &session, paths)?;
    if json {
        view::print_json(&suggestion)?;
    } else {
        suggestion
            .failure
            .iter()
            .for_each(|it| view::warn(&tr!("naming-from-title", failure = it)));
        view::print(&suggestion.name)?;
    }
    Ok(exit_code(suggestion.failure.is_none()))
}

fn suggest(brief: &Brief, session: &Session, paths: &Paths) -> Result<Suggestion> {
    let usual = KIND.folder(std::env::var_os(KIND.folder_variable).as_deref(), &paths.home);
    let own = session.details.account.as_deref().filter(|_| session.agent == Agent::Claude);
    let zone = TimeZone::system();
    let named = ask(brief, own.map_or(&usual, Path::new), paths)
        .and_then(|answer| brief.name_from(&answer, &zone).ok_or_else(|| tr!("naming-no-answer")));
    Ok(match named.map_err(|cause| tr!("naming-failed", cause = cause.trim_end_matches('.'))) {
        Ok(name) => Suggestion { name, failure: None },
        Err(failure) => Suggestion {
            name: brief.name_from_title(&zone).context(failure.clone())?,
            failure: Some(failure),
        },
    })
}

fn ask(brief: &Brief, folder: &Path, paths: &Paths) -> Result<String, String> {
    let mut said = String::new();
    for isolation in rename::ISOLATIONS {
        let mut claude = OwnClaude::new(folder, paths)?;
        claude.command.args(rename::ASK).arg(INSTRUCTIONS).args(isolation);
        for (name, value) in rename::VARIABLES {
            match value {
                Some(value) => claude.command.env(name, value),
                None => claude.command.env_remove(name),
            };
        }
        let ended =
            child::run(&mut claude.command, &brief.question(), DEADLINE).map_err(explain)?;
        if ended.status.success() {
            return Ok(ended.stdout);
        }
        // It prints the service's errors to stdout, and its own to stderr.
        let words =
            ended.stdout.lines().chain(ended.stderr.lines()).find(|it| !it.trim().is_empty());
        said = words.map_or(ended.status.to_string(), |words| one_line(words, 200));
        if !said.contains(isolation[0]) {
            break;
        }
    }
    Err(said)
}

fn explain(error: io::Error) -> String {
    match error.kind() {
        io::ErrorKind::TimedOut => tr!("naming-timed-out", seconds = DEADLINE.as_secs()),
        _ => error.to_string(),
    }
}
