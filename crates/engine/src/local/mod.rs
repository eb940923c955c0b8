//! An engine in the caller's own process, with one client and no socket.

mod one_off;
mod simulation;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use bellboard_os::Paths;
use bellboard_os::process::Processes;
use bellboard_protocol::Request;
use serde::Serialize;
use serde_json::Value;

use crate::clock::Clock;
use crate::context::Role;
use crate::main_loop::{Engine, Options};
use crate::rpc::{ClientEvent, ClientId, Outbox, RawRequest};
use crate::tasks::Tasks;
pub use one_off::OneOffEngine;
pub use simulation::Simulation;

const CLIENT: ClientId = ClientId(0);
/// A task that hangs wakes nobody, so deadlines are looked at this often.
const POLL: Duration = Duration::from_millis(20);

struct LocalEngine {
    engine: Engine,
    outbox: Arc<Outbox>,
    tasks: Tasks,
    wakes: Receiver<()>,
    /// For the next step.
    events: Vec<ClientEvent>,
}

impl LocalEngine {
    fn new(role: Role, sweep: Duration, clock: Clock, paths: &Paths) -> LocalEngine {
        let (waker, wakes) = mpsc::sync_channel(1);
        let tasks = Tasks::new(Arc::new(move || _ = waker.try_send(())));
        let options = Options { linger: Duration::from_secs(60), sweep, watch_files: false };
        let engine = Engine::new(role, options, clock, paths.clone(), tasks.clone(), None);
        let outbox = Arc::new(Outbox::default());
        let events = vec![ClientEvent::Joined(CLIENT, outbox.clone(), Some(std::process::id()))];
        LocalEngine { engine, outbox, tasks, wakes, events }
    }

    fn step(&mut self, processes: &dyn Processes) {
        self.engine.step(std::mem::take(&mut self.events), processes);
    }

    /// Steps until no task is left, or for this long.
    fn finish_tasks(&mut self, longest: Duration, processes: &dyn Processes) {
        let begun_at = Instant::now();
        loop {
            // A task that ends during the step has news that only the next one takes in.
            let was_idle = self.tasks.are_idle();
            self.step(processes);
            if was_idle && self.tasks.are_idle() && !self.tasks.has_news()
                || begun_at.elapsed() > longest
            {
                return;
            }
            if !self.tasks.are_idle() {
                let _ = self.wakes.recv_timeout(POLL);
            }
        }
    }

    fn call<R: Request>(
        &mut self,
        params: R::Params,
        processes: &dyn Processes,
    ) -> Result<R::Response> {
        Ok(serde_json::from_value(self.ask(R::METHOD, params, processes)?)?)
    }

    fn ask(
        &mut self,
        method: &str,
        params: impl Serialize,
        processes: &dyn Processes,
    ) -> Result<Value> {
        let params = serde_json::to_value(params)?;
        let request = RawRequest { id: Some(0.into()), method: method.into(), params };
        self.outbox.admit_request();
        self.events.push(ClientEvent::Request(CLIENT, request));
        loop {
            self.step(processes);
            if let Some(response) = self.outbox.take_response() {
                return response.response_result.map_err(|error| anyhow!(error.message));
            }
            let _ = self.wakes.recv_timeout(POLL);
        }
    }
}
