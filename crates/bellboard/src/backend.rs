//! Where a one-off command gets its answers: from the engine if it runs, else from the files.

use anyhow::Result;
use bellboard_core::projects::Listing;
use bellboard_core::quota::Report;
use bellboard_core::{Action, Session, Snapshot};
use bellboard_engine::{Client, Direct, environment};
use bellboard_os::Paths;
use bellboard_protocol::{Call, Diagnosis, Explanation, Outcome, Remark, Request, projects};

/// For what only the engine can do. It is started if need be.
pub fn engine(paths: &Paths) -> Result<Client> {
    let mut client = Client::start(paths)?;
    client.introduce(environment(paths))?;
    Ok(client)
}

pub enum Backend {
    Engine(Client),
    Direct(Box<Direct>),
}

impl Backend {
    /// Also returns why an engine that runs could not be used. No process is started.
    pub fn open(paths: &Paths) -> (Backend, Option<anyhow::Error>) {
        let introduce = |mut client: Client| client.introduce(environment(paths)).map(|()| client);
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

    pub fn usage(&mut self) -> Result<Report> {
        match self {
            Backend::Engine(client) => client.call(Call::Usage),
            Backend::Direct(direct) => Ok(direct.usage()),
        }
    }

    pub fn projects(&mut self) -> Result<Listing> {
        match self {
            Backend::Engine(client) => client.call(Call::Projects(projects::Request::List)),
            Backend::Direct(direct) => Ok(direct.projects()),
        }
    }

    pub fn look(&mut self, id: &str) -> Result<()> {
        match self {
            Backend::Engine(client) => client.call(Call::LookAtSession { id: id.to_owned() }),
            Backend::Direct(direct) => direct.look(id),
        }
    }

    pub fn set_muted(&mut self, session: &Session, muted: bool) -> Result<()> {
        let action = if muted { Action::Mute } else { Action::Unmute };
        match self {
            Backend::Engine(client) => {
                client.call::<Outcome>(Call::Act(Request::new(session.key(), action))).map(drop)
            }
            Backend::Direct(direct) => direct.set_muted(&session.key(), muted),
        }
    }

    pub fn explain(&mut self, session: Session) -> Result<Explanation> {
        match self {
            Backend::Engine(client) => client.call(Call::Explain(session.key())),
            Backend::Direct(direct) => Ok(direct.explain(session)),
        }
    }

    pub fn diagnose_alerts(&mut self) -> Result<Vec<Remark>> {
        match self {
            Backend::Engine(client) => client.call(Call::DiagnoseAlerts),
            Backend::Direct(direct) => Ok(direct.diagnose_alerts()),
        }
    }

    pub fn diagnose(&mut self) -> Result<Diagnosis> {
        match self {
            Backend::Engine(client) => client.call(Call::Diagnose),
            Backend::Direct(direct) => Ok(direct.diagnose()),
        }
    }
}
