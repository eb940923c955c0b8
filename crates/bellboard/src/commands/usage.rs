//! `bellboard usage`.

use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, bail};
use bellboard_agents::claude::one_shot::{NO_HOOKS, REFRESH_USAGE};
use bellboard_agents::claude::state_file::StateFile;
use bellboard_core::quota::limit_label;
use bellboard_core::{Agent, tr};
use bellboard_engine::user_setup;
use bellboard_os::{Paths, child};
use bellboard_protocol::diagnosis::Diagnose;
use bellboard_protocol::quota::GetUsage;

use super::exit_code;
use crate::backend::{AGENT_TIMEOUT, Backend};
use crate::own_claude::OwnClaude;
use crate::{history, view};

const REFRESH_DEADLINE: Duration = Duration::from_secs(30);

pub fn run(paths: &Paths, json: bool, limit: Option<String>, refreshes: bool) -> Result<ExitCode> {
    let folders =
        if refreshes { user_setup::known_targets(paths, &[]).folders } else { Vec::new() };
    let of_claude = folders.iter().filter(|folder| folder.agent == Agent::Claude);
    // A folder with no sign-in has no limits to fetch.
    let signed_in =
        Vec::from_iter(of_claude.filter(|it| StateFile::read(&it.path).quota.sign_in.is_some()));
    if refreshes && signed_in.is_empty() {
        view::warn(&tr!("usage-not-signed-in"));
    }
    let failures = Vec::from_iter(signed_in.iter().filter_map(|it| refresh(&it.path, paths).err()));
    for failure in &failures {
        view::warn(failure);
    }

    let (mut backend, engine_error) = Backend::open(paths)?;
    let mut report = backend.call_within::<GetUsage>(AGENT_TIMEOUT, ())?;
    let engine_error = engine_error.map(|error| format!("{error:#}"));
    let diagnosis = backend.call::<Diagnose>(())?;
    let unread = diagnosis.folders.iter().filter_map(|folder| folder.usage_error.as_ref());
    let unread = unread.map(|it| tr!("doctor-no-usage-cache", path = &it.path, cause = &it.cause));
    for warning in engine_error.into_iter().chain(unread).chain(diagnosis.problems.clone()) {
        view::warn(&warning);
    }
    report.skipped.iter().for_each(history::warn_of);
    if let Some(limit) = limit {
        let mut known = Vec::from_iter(
            report.accounts.iter().flat_map(|it| &it.limits).map(|it| it.window.as_str()),
        );
        known.sort();
        known.dedup();
        if !known.is_empty() && !known.contains(&limit.as_str()) {
            bail!(tr!("usage-no-such-limit", name = limit, names = known.join(", ")));
        }
        report.chosen_label = limit_label(&limit);
        report.chosen = limit;
    }
    if json {
        view::print_json(&report)?
    } else {
        view::print(&view::usage::of(&report, view::width()))?
    }
    Ok(exit_code(failures.is_empty()))
}

fn refresh(folder: &Path, paths: &Paths) -> Result<(), String> {
    let failure = |cause: String| {
        tr!("usage-refresh-failed", folder = folder.display().to_string(), cause = cause)
    };
    let mut claude = OwnClaude::new(folder, &[], paths).map_err(failure)?;
    child::output(claude.command.args(REFRESH_USAGE).args(NO_HOOKS), REFRESH_DEADLINE)
        .map(drop)
        .map_err(|error| failure(error.to_string()))
}
