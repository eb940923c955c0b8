//! Where a one-off command gets its answers: from the engine if it runs, else from one of its own.

use std::time::Duration;

use anyhow::Result;
use bellboard_client::{Client, environment};
use bellboard_engine::OneOffEngine;
use bellboard_os::Paths;
use bellboard_protocol::Request;

/// For a request that waits for an agent or its server.
pub const AGENT_TIMEOUT: Duration = Duration::from_secs(30);

/// For what only the running engine can do. It is started if need be.
pub fn engine(paths: &Paths) -> Result<Client> {
    let mut client = Client::start(paths)?;
    client.introduce(environment(paths))?;
    Ok(client)
}

pub enum Backend {
    Running(Client),
    OneOff(Box<OneOffEngine>),
}

impl Backend {
    /// Also returns why an engine that runs could not be used. No process is started.
    pub fn open(paths: &Paths) -> Result<(Backend, Option<anyhow::Error>)> {
        let engine_error = match find(paths) {
            Ok(Some(client)) => return Ok((Backend::Running(client), None)),
            Ok(None) => None,
            Err(error) => Some(error),
        };
        let engine = OneOffEngine::read(paths, environment(paths))?;
        Ok((Backend::OneOff(Box::new(engine)), engine_error))
    }

    pub fn call<R: Request>(&mut self, params: R::Params) -> Result<R::Response> {
        match self {
            Backend::Running(client) => client.call::<R>(params),
            Backend::OneOff(engine) => engine.call::<R>(params),
        }
    }

    /// For a request whose answer may take this long.
    pub fn call_within<R: Request>(
        &mut self,
        time: Duration,
        params: R::Params,
    ) -> Result<R::Response> {
        match self {
            Backend::Running(client) => client.call_within::<R>(time, params),
            Backend::OneOff(engine) => engine.call::<R>(params),
        }
    }
}

fn find(paths: &Paths) -> Result<Option<Client>> {
    let Some(mut client) = Client::find(paths)? else { return Ok(None) };
    client.introduce(environment(paths))?;
    Ok(Some(client))
}
