//! `bellboard resume`.

use std::process::ExitCode;

use anyhow::{Result, bail};
use bellboard_agents::start::Endpoint;
use bellboard_agents::{Address, Kind};
use bellboard_client::{Client, environment};
use bellboard_core::tr;
use bellboard_os::{Paths, child};
use bellboard_protocol::resume::{Ended, FindEnded, ListEnded, SessionId};
use bellboard_protocol::sessions::GetSnapshot;
use jiff::Timestamp;

use super::setup::is_agreed;
use crate::backend::AGENT_TIMEOUT;
use crate::{cli, history, launch, naming, view};

pub fn run(paths: &Paths, options: &cli::Resume) -> Result<ExitCode> {
    let mut client = Client::start(paths)?;
    client.introduce(environment(paths))?;
    let ended = client.call::<ListEnded>(())?;
    if options.session.is_empty() {
        view::print(&view::ended::table(&ended, Timestamp::now(), view::width()))?;
        return Ok(ExitCode::SUCCESS);
    }
    let session = &find(&mut client, &ended, &options.session.join(" "), paths)?;
    drop(client);
    if !options.yes {
        confirm_endpoint(session, paths)?;
    }
    if options.ask_only {
        return Ok(ExitCode::SUCCESS);
    }
    let mut command = launch::command(&session.launch)?;
    if session.was_mid_turn {
        view::warn(&tr!("resume-was-mid-turn", name = &session.name));
    }
    child::hand_over(&mut command).map_err(|error| launch::failure(&session.launch, error))
}

fn find(client: &mut Client, ended: &[Ended], query: &str, paths: &Paths) -> Result<Ended> {
    if let Some(session) = naming::one(ended, query, |it| (&it.id, Some(it.pid), &it.name))? {
        return Ok(session.clone());
    }
    let catalog = history::catalog(paths);
    let id = catalog.complete_id(query.trim()).unwrap_or(query.trim()).into();
    if let Some(session) = client.call_within::<FindEnded>(AGENT_TIMEOUT, SessionId { id })? {
        return Ok(session);
    }
    if let Ok(live) = naming::running(&client.call::<GetSnapshot>(())?, query) {
        bail!(tr!("resume-still-runs", name = live.name, pid = view::or_dash(live.pid)));
    }
    Err(naming::not_found("resume-not-found", query))
}

/// The agent gets this process's environment, so only here can its endpoint be known.
fn confirm_endpoint(session: &Ended, paths: &Paths) -> Result<()> {
    let Some((before, kind)) = session.endpoint.as_ref().zip(Kind::of(session.agent)) else {
        return Ok(());
    };
    let launch = &session.launch;
    let named_account = launch.variables.get(kind.folder_variable).and_then(Option::as_ref);
    let address = Address {
        agent: session.agent,
        id: session.id.clone(),
        account: kind.folder(named_account.map(AsRef::as_ref), &paths.home),
        cwd: launch.cwd.clone().unwrap_or_default(),
    };
    let inherited = |name: &str| std::env::var(name).ok();
    let here = kind.start_options.endpoint(Some(&address), &launch.arguments, inherited);
    if here == *before && session.lost_flags.is_empty() {
        return Ok(());
    }
    view::print(&view::clean(&tr!("resume-other-endpoint", name = &session.name)))?;
    let mut only_before = differences(before, &here);
    only_before.extend_from_slice(&session.lost_flags);
    for (message, differences) in
        [("resume-ran-with", only_before), ("resume-would-run-with", differences(&here, before))]
    {
        if !differences.is_empty() {
            let listed = differences.join(&tr!("list-separator"));
            view::print(&view::clean(&tr!(message, options = listed)))?;
        }
    }
    if !is_agreed(&tr!("resume-confirm"))?.unwrap_or(false) {
        bail!(tr!("resume-declined", id = &session.id));
    }
    Ok(())
}

/// What the first endpoint has and the second has not.
fn differences(first: &Endpoint, second: &Endpoint) -> Vec<String> {
    let differing = first.iter().filter(|(name, value)| second.get(*name) != Some(*value));
    differing.map(|(name, value)| format!("{name}={value}")).collect()
}
