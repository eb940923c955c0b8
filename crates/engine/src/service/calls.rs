//! What the engine does for each call of a client.

use anyhow::{Result, bail};
use bellboard_core::Observation;
use bellboard_os::process::ProcessId;
use bellboard_protocol::{Call, Diagnosis, EngineReport};
use jiff::Timestamp;
use serde_json::{Value, to_value};

use super::engine::Engine;
use super::{ClientId, End};
use crate::{greeting, version};

impl Engine {
    pub(super) fn answer(&mut self, client: ClientId, call: Call) -> Result<Value> {
        let now = Timestamp::now();
        match call {
            Call::Hello(_) => return Ok(to_value(greeting())?),
            Call::Handover(newer) if newer.version > version() => self.end = Some(End::Handover),
            Call::Handover(_) => bail!("only a newer version replaces the engine"),
            Call::Introduce(environment) => {
                self.clients.set_variables(client, environment.variables);
                self.add_folders(
                    environment.folders.into_iter().filter(|it| it.path.is_absolute()),
                );
            }
            Call::Snapshot => {
                self.catch_up();
                return Ok(to_value(self.clients.snapshot())?);
            }
            Call::Subscribe { resumed } => {
                self.catch_up();
                self.clients.subscribe(client, resumed);
            }
            Call::Window(window) => {
                self.clients.set_window(client, window.focused, window.shows_progress);
                self.todo.survey |= self.tabs.report(client, window.terminals, now);
                self.todo.update = true;
            }
            Call::Command { terminal, ended } => {
                self.tabs.command(terminal, ended, now);
                self.todo.survey = true;
                self.todo.update = true;
            }
            Call::LookAtTerminal { terminal } => self.look_at_terminal(terminal)?,
            Call::LookAtSession { id } => self.look(|_, session| session.id == id)?,
            Call::Open { terminal } => {
                if let Some(window) = self.tabs.window_of(terminal) {
                    self.clients.reveal(window, terminal);
                }
                self.look_at_terminal(terminal)?;
            }
            Call::Configure { name, value } => {
                self.config.set(&name, &value)?;
                self.catch_up();
            }
            Call::Diagnose => {
                self.catch_up();
                return Ok(to_value(self.diagnose())?);
            }
            Call::Stay => self.stays = true,
            Call::Stop => self.end = Some(End::ForGood),
        }
        Ok(Value::Null)
    }

    /// An answer must not be older than what its asker has done to the files.
    fn catch_up(&mut self) {
        self.todo.read_everything = true;
        self.round();
    }

    fn look_at_terminal(&mut self, terminal: u32) -> Result<()> {
        self.round();
        let behind = self.tabs.behind(terminal).to_vec();
        self.look(|process, _| behind.contains(&process))
    }

    /// The mark goes at once, and the answer waits until the look is on the disk.
    fn look(&mut self, is_meant: impl Fn(ProcessId, &Observation) -> bool) -> Result<()> {
        for (_, session) in
            self.observer.sessions().into_iter().filter(|(id, it)| is_meant(*id, it))
        {
            self.looks.look(session, Timestamp::now());
            self.todo.update = true;
        }
        self.round();
        self.looks.save()
    }

    fn diagnose(&self) -> Diagnosis {
        let engine = EngineReport {
            version: version(),
            pid: std::process::id(),
            stays: self.stays,
            windows: self.clients.windows().count() as u64,
            windows_without_progress: self.clients.windows().filter(|shows| !shows).count() as u64,
            terminals: self.tabs.reported_count(),
            unwritable: self.tabs.unwritable(),
            watch_failure: self.watcher.as_ref().and_then(|watcher| watcher.failure()),
        };
        Diagnosis {
            engine: Some(engine),
            folders: self.observer.reports(),
            settings: self.config.report(),
            problems: [self.config.problems.clone(), self.looks.problems()].concat(),
        }
    }
}
