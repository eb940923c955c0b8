//! `bellboard resume`.

use std::process::ExitCode;

use anyhow::{Result, bail};
use bellboard_core::{Snapshot, tr};
use bellboard_engine::{Client, environment};
use bellboard_os::{Paths, child};
use bellboard_protocol::{Call, Ended};
use jiff::Timestamp;

use crate::{launch, naming, view};

pub fn run(paths: &Paths, query: Option<&str>) -> Result<ExitCode> {
    let mut client = Client::start(paths)?;
    client.introduce(environment(paths))?;
    let ended: Vec<Ended> = client.call(Call::Ended)?;
    let Some(query) = query else {
        view::print(&view::ended::table(&ended, Timestamp::now(), view::width()))?;
        return Ok(ExitCode::SUCCESS);
    };
    let Some(session) = naming::one(&ended, query, |it| (&it.id, Some(it.pid), &it.name))? else {
        if let Ok(live) = naming::running(&client.call::<Snapshot>(Call::Snapshot)?, query) {
            bail!(tr!("resume-still-runs", name = live.name, pid = view::or_dash(live.pid)));
        }
        return Err(naming::not_found("resume-not-found", query));
    };
    drop(client);
    let mut command = launch::command(&session.launch)?;
    if session.was_mid_turn {
        view::warn(&tr!("resume-was-mid-turn", name = &session.name));
    }
    child::hand_over(&mut command).map_err(|error| launch::failure(&session.launch, error))
}
