//! `bellboard engine`.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, bail};
use bellboard_client::Client;
use bellboard_core::tr;
use bellboard_engine::service::{self, Options};
use bellboard_os::{Paths, socket};
use bellboard_protocol::diagnosis::{Diagnose, EngineReport};
use bellboard_protocol::lifetime::Stay;
use serde_json::json;

use super::exit_code;
use crate::cli::EngineAction;
use crate::{backend, view};

pub fn run(paths: Paths, action: Option<EngineAction>) -> Result<ExitCode> {
    match action.unwrap_or(EngineAction::Status { json: false }) {
        EngineAction::Status { json } => return status(&paths, Client::find(&paths)?, json),
        EngineAction::Start => {
            let mut client = backend::engine(&paths)?;
            client.call::<Stay>(())?;
            return status(&paths, Some(client), false);
        }
        EngineAction::Stop => match Client::find(&paths)? {
            Some(client) => {
                if !client.stop_engine() {
                    bail!(tr!("engine-would-not-stop"));
                }
                view::print(&tr!("engine-stopped"))?;
            }
            None => view::print(&tr!("engine-not-running"))?,
        },
        EngineAction::Run { linger_ms, sweep_ms, no_file_events } => {
            let [linger, sweep] = [linger_ms, sweep_ms].map(|ms| Duration::from_millis(ms.into()));
            service::run(paths, Options { linger, sweep, watch_files: !no_file_events })?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn status(paths: &Paths, client: Option<Client>, json: bool) -> Result<ExitCode> {
    let diagnosis = client.map(|mut client| client.call::<Diagnose>(())).transpose()?;
    let engine = diagnosis.and_then(|diagnosis| diagnosis.engine);
    let log = service::log_path(paths).display().to_string();
    match &engine {
        _ if json => view::print_json(&json!({
            "running": engine.is_some(),
            "pid": engine.as_ref().map(|engine| engine.pid),
            "version": engine.as_ref().map(|engine| &engine.version),
            "socket": socket::address(paths).display().to_string(),
            "log": log,
        }))?,
        Some(engine) => {
            view::print(&format!("{}\n{}", describe(engine), tr!("engine-log", path = log)))?
        }
        None => view::print(&tr!("engine-not-running"))?,
    }
    Ok(exit_code(engine.is_some()))
}

pub fn describe(engine: &EngineReport) -> String {
    let running = tr!("engine-running", version = engine.version.to_string(), pid = engine.pid);
    format!("{running} {}", tr!(if engine.stays { "engine-stays" } else { "engine-lingers" }))
}
