//! `bellboard name`. The model is asked from here, since the engine has none of the user's sign-in.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use bellboard_agents::claude::state_file::StateFile;
use bellboard_agents::claude::{KIND, one_shot};
use bellboard_agents::start::START_FOLDER_VARIABLE;
use bellboard_core::catalog::label;
use bellboard_core::naming::NameStatus;
use bellboard_core::naming::suggestion::{INSTRUCTIONS, NamingInput};
use bellboard_core::text::one_line;
use bellboard_core::{Agent, LONGEST_NAME, Place, Session, tr};
use bellboard_os::process::{Processes, System};
use bellboard_os::{Paths, child};
use bellboard_protocol::names::{GetNamingInput, NameParams, NameSession, Suggestion};
use bellboard_protocol::sessions::GetSnapshot;
use jiff::tz::TimeZone;
use serde_json::json;

use super::exit_code;
use crate::own_claude::OwnClaude;
use crate::{backend, naming, view};

const DEADLINE: Duration = Duration::from_secs(30);

pub fn run(paths: &Paths, query: &str, name: Option<String>, json: bool) -> Result<ExitCode> {
    let mut engine = backend::engine(paths)?;
    let session = naming::running(&engine.call::<GetSnapshot>(())?, query)?;
    if let Some(name) = name {
        let shown = one_line(&name, LONGEST_NAME);
        let status: NameStatus = engine.call::<NameSession>(NameParams {
            session: session.key(),
            name,
            by_user: true,
        })?;
        if json {
            view::print_json(&json!({"name": shown, "name_status": status}))?;
        } else {
            view::print(&tr!("naming-done", name = shown, status = label("naming", status)))?;
        }
        return Ok(ExitCode::SUCCESS);
    }
    let suggestion = suggest(&engine.call::<GetNamingInput>(session.key())?, &session, paths)?;
    if json {
        view::print_json(&suggestion)?;
    } else {
        if let Some(failure) = &suggestion.failure {
            view::warn(&tr!("naming-from-title", failure = failure));
        }
        view::print(&suggestion.name)?;
    }
    Ok(exit_code(suggestion.failure.is_none()))
}

fn suggest(brief: &NamingInput, session: &Session, paths: &Paths) -> Result<Suggestion> {
    let zone = TimeZone::system();
    let named = Account::of(session, paths)
        .and_then(|account| ask(brief, &account, paths))
        .and_then(|answer| brief.name_from(&answer, &zone).ok_or_else(|| tr!("naming-no-answer")));
    Ok(match named.map_err(|cause| tr!("naming-failed", cause = cause.trim_end_matches('.'))) {
        Ok(name) => Suggestion { name, failure: None },
        Err(failure) => Suggestion {
            name: brief.name_from_title(&zone).context(failure.clone())?,
            failure: Some(failure),
        },
    })
}

/// All that decides where Claude Code sends a prompt, and who pays for it.
struct Account {
    folder: PathBuf,
    variables: Vec<(String, OsString)>,
    arguments: Vec<OsString>,
    /// A project's settings can name an endpoint.
    project: Option<PathBuf>,
}

impl Account {
    /// The session's own, if it is Claude Code, and otherwise the user's usual one.
    fn of(session: &Session, paths: &Paths) -> Result<Account, String> {
        if session.host.is_some() {
            return Err(tr!("naming-other-host"));
        }
        let mut account = if session.agent == Agent::Claude {
            Account::of_process(session).ok_or_else(|| tr!("naming-no-account"))?
        } else {
            Account::usual(paths)
        };
        // In a terminal Claude Code takes a key only if the user has approved it. A hidden run takes any.
        let state = StateFile::read(&account.folder);
        let takes_any_key = session.place == Some(Place::Chat)
            || account.arguments.iter().any(|it| it == one_shot::BARE);
        if state.quota.sign_in.is_some() && !takes_any_key {
            account.variables.retain(|(name, value)| {
                name != one_shot::API_KEY_VARIABLE || state.approves(&value.to_string_lossy())
            });
        }
        Ok(account)
    }

    fn of_process(session: &Session) -> Option<Account> {
        let mut variables = KIND.start_options.variables();
        variables.push(START_FOLDER_VARIABLE);
        let launch = System.launch(session.pid?, &variables);
        if launch.arguments.is_empty() {
            return None;
        }
        Some(Account {
            folder: session.details.account.as_ref()?.into(),
            arguments: one_shot::account_arguments(&launch),
            variables: launch.variables,
            project: session.details.cwd.as_ref().map(PathBuf::from).filter(|it| it.is_dir()),
        })
    }

    fn usual(paths: &Paths) -> Account {
        let variable = |name: &str| Some((name.to_owned(), std::env::var_os(name)?));
        Account {
            folder: KIND.folder(std::env::var_os(KIND.folder_variable).as_deref(), &paths.home),
            variables: KIND.start_options.variables().into_iter().filter_map(variable).collect(),
            arguments: Vec::new(),
            project: None,
        }
    }
}

fn ask(brief: &NamingInput, account: &Account, paths: &Paths) -> Result<String, String> {
    let ask_with = |isolation: &[&str]| {
        let mut claude = OwnClaude::new(&account.folder, &account.variables, paths)?;
        claude.command.args(one_shot::ASK).arg(INSTRUCTIONS);
        claude.command.args(&account.arguments).args(isolation);
        if let Some(project) = &account.project {
            claude.command.current_dir(project);
        }
        let ended =
            child::run(&mut claude.command, &brief.question(), DEADLINE).map_err(explain)?;
        if ended.status.success() {
            return Ok(ended.stdout);
        }
        // It prints the service's errors to stdout, and its own to stderr.
        let words =
            ended.stdout.lines().chain(ended.stderr.lines()).find(|it| !it.trim().is_empty());
        Err(words.map_or(ended.status.to_string(), |words| one_line(words, 200)))
    };
    match ask_with(&[one_shot::SAFE_MODE]) {
        // The other way would put its own `--settings` in the place of the session's.
        Err(cause) if cause.contains(one_shot::SAFE_MODE) && account.arguments.is_empty() => {
            ask_with(&one_shot::NO_HOOKS)
        }
        answer => answer,
    }
}

fn explain(error: io::Error) -> String {
    match error.kind() {
        io::ErrorKind::TimedOut => tr!("naming-timed-out", seconds = DEADLINE.as_secs()),
        _ => error.to_string(),
    }
}
