//! Where a one-off command gets its answers: from the engine if it runs, else from the files.

use anyhow::Result;
use bellboard_core::Snapshot;
use bellboard_engine::{Client, Direct, environment};
use bellboard_os::Paths;
use bellboard_protocol::{Call, Diagnosis};

pub enum Backend {
    Engine(Client),
    Direct(Box<Direct>),
}

impl Backend {
    /// Also returns why an engine that runs could not be used. No process is started.
    pub fn open(paths: &Paths) -> (Backend, Option<anyhow::Error>) {
        let introduce = |mut client: Client| client.introduce(paths).map(|()| client);
        match Client::find(paths).and_then(|found| found.map(introduce).transpose()) {
            Ok(Some(client)) => (Backend::Engine(client), None),
            other => {
                let direct = Direct::read(paths, environment(paths).folders);
                (Backend::Direct(Box::new(direct)), other.err())
            }
        }
    }

    pub fn snapshot(&mut self) -> Result<Snapshot> {
        match self {
            Backend::Engine(client) => client.call(Call::Snapshot),
            Backend::Direct(direct) => Ok(direct.snapshot()),
        }
    }

    pub fn look(&mut self, id: &str) -> Result<()> {
        match self {
            Backend::Engine(client) => client.call(Call::LookAtSession { id: id.to_owned() }),
            Backend::Direct(direct) => direct.look(id),
        }
    }

    pub fn diagnose(&mut self) -> Result<Diagnosis> {
        match self {
            Backend::Engine(client) => client.call(Call::Diagnose),
            Backend::Direct(direct) => Ok(direct.diagnose()),
        }
    }
}
