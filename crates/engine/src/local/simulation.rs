//! The whole engine on a test's own clock and process table. It stores nothing, and hears of changed
//! files only through its sweeps and [`Simulation::read`].

use std::time::{Duration, Instant};

use anyhow::Result;
use bellboard_agents::Scope;
use bellboard_client::SnapshotBuilder;
use bellboard_core::alerts::Announcement;
use bellboard_core::{Alert, Snapshot};
use bellboard_os::Paths;
use bellboard_os::process::{ProcessId, Processes};
use bellboard_protocol::lifetime::Introduce;
use bellboard_protocol::sessions::{SessionsParams, SessionsTopic};
use bellboard_protocol::{Environment, Folder, Request, Topic, WindowCommand};
use jiff::Timestamp;

use super::LocalEngine;
use crate::clock::{Clock, Now};
use crate::context::Role;

/// Only a task that hangs is waited for this long.
const LONGEST_TASKS: Duration = Duration::from_secs(30);

pub struct Simulation {
    local: LocalEngine,
    now: Now,
    builder: SnapshotBuilder,
    snapshot: Snapshot,
    alerts: Vec<Alert>,
}

impl Simulation {
    /// Its one client has named these folders, and subscribes to the sessions.
    pub fn start(
        paths: &Paths,
        folders: Vec<Folder>,
        time: Timestamp,
        sweep: Duration,
        processes: &dyn Processes,
    ) -> Result<Simulation> {
        let now = Now { time, instant: Instant::now() };
        let mut simulation = Simulation {
            local: LocalEngine::new(Role::Simulation, sweep, Clock::Manual(now), paths),
            now,
            builder: SnapshotBuilder::default(),
            snapshot: Snapshot::new(Vec::new(), Vec::new()),
            alerts: Vec::new(),
        };
        let params = SessionsParams { resumed: false, with_long_texts: true };
        simulation.subscribe::<SessionsTopic>(params, processes)?;
        simulation
            .call::<Introduce>(Environment { folders, ..Environment::default() }, processes)?;
        Ok(simulation)
    }

    pub fn time(&self) -> Timestamp {
        self.now.time
    }

    /// Moves the clock on without running the engine, as a machine's sleep does.
    pub fn jump_to(&mut self, time: Timestamp) {
        self.now = Now { time, instant: self.now.instant_of(time).unwrap_or(self.now.instant) };
        *self.local.engine.clock_mut() = Clock::Manual(self.now);
    }

    /// When the engine would wake by itself.
    pub fn next_deadline(&self) -> Timestamp {
        self.now.time
            + self.local.engine.next_deadline().saturating_duration_since(self.now.instant)
    }

    /// Lets time pass, and runs the engine at each of its deadlines on the way.
    pub fn advance(&mut self, time: Duration, processes: &dyn Processes) {
        let end = self.now.time + time;
        while self.next_deadline() <= end {
            self.jump_to(self.next_deadline());
            self.run(processes);
        }
        self.jump_to(end);
    }

    /// Has the engine read, as an event would.
    pub fn read(&mut self, scope: Scope, processes: &dyn Processes) {
        let sessions = self.local.engine.sessions_mut();
        match scope {
            Scope::Everything => sessions.request_full_read(),
            _ => sessions.read(scope, processes, self.now),
        }
        self.run(processes);
    }

    pub fn call<R: Request>(
        &mut self,
        params: R::Params,
        processes: &dyn Processes,
    ) -> Result<R::Response> {
        let response = self.local.call::<R>(params, processes);
        self.run(processes);
        response
    }

    pub fn subscribe<T: Topic>(
        &mut self,
        params: T::Params,
        processes: &dyn Processes,
    ) -> Result<()> {
        self.local.ask(&T::subscribe_method(), params, processes)?;
        self.run(processes);
        Ok(())
    }

    pub fn unsubscribe<T: Topic>(&mut self, processes: &dyn Processes) -> Result<()> {
        self.local.ask(&T::unsubscribe_method(), (), processes)?;
        self.run(processes);
        Ok(())
    }

    /// The topic's newest value, if one has been published since this was last asked.
    pub fn take_topic<T: Topic>(&mut self) -> Option<T::Value> {
        self.local.outbox.take_topic::<T>()
    }

    /// As the client has last been told.
    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    pub fn take_alerts(&mut self) -> Vec<Alert> {
        std::mem::take(&mut self.alerts)
    }

    pub fn take_announcements(&mut self) -> Vec<Announcement> {
        self.local.engine.take_announcements()
    }

    pub fn take_commands(&mut self) -> Vec<WindowCommand> {
        self.local.outbox.take_commands()
    }

    /// The processes whose terminals' titles the sources want to know.
    pub fn viewers(&mut self) -> Vec<ProcessId> {
        self.local.engine.sessions_mut().observer.viewers()
    }

    fn run(&mut self, processes: &dyn Processes) {
        self.local.finish_tasks(LONGEST_TASKS, processes);
        if let Some(update) = self.take_topic::<SessionsTopic>() {
            self.snapshot = self.builder.apply(update);
            self.alerts.append(&mut self.snapshot.alerts);
        }
    }
}
