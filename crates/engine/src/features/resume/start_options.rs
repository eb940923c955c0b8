//! How each session was started. Its project's settings have a say in that, so it is read by a task.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use bellboard_agents::start::{START_FOLDER_VARIABLE, StartOptions};
use bellboard_agents::{Address, Kind};
use bellboard_os::process::ProcessId;

use crate::context::Context;
use crate::tasks::Task;

/// A later result counts all the same.
const TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct StartOptionsReader {
    read: HashMap<ProcessId, StartOptions>,
    reading: HashMap<ProcessId, Task<StartOptions>>,
}

impl StartOptionsReader {
    /// None until they have been read.
    pub fn get(&self, process: ProcessId) -> Option<&StartOptions> {
        self.read.get(&process)
    }

    /// Starts on the sessions that are new, and forgets those that have gone.
    pub fn follow_sessions(&mut self, cx: &Context) {
        let mut live = HashSet::new();
        let mut new = Vec::new();
        let mut works = Vec::new();
        for session in cx.sessions.table.all() {
            let Some(process) = session.placement.origin.id else { continue };
            let Some(kind) = Kind::of(session.observation.agent) else { continue };
            let is_known = self.read.contains_key(&process) || self.reading.contains_key(&process);
            if !live.insert(process) || is_known {
                continue;
            }
            let mut variables = kind.start_options.variables();
            variables.push(START_FOLDER_VARIABLE);
            let launch = cx.processes.launch(process.pid, &variables);
            let address = Address::of(session.observation);
            new.push(process);
            works.push(move || kind.start_options.options(&launch, address.as_ref()));
        }
        self.read.retain(|process, _| live.contains(process));
        self.reading.retain(|process, _| live.contains(process));
        let tasks = cx.tasks.spawn_all("start options", TIMEOUT, works);
        self.reading.extend(new.into_iter().zip(tasks));
    }

    /// Takes in the results, and returns whether there were any.
    pub fn collect(&mut self) -> bool {
        let before = self.read.len();
        self.reading.retain(|process, task| match task.result_however_late() {
            Some(Ok(options)) => {
                self.read.insert(*process, options);
                false
            }
            Some(Err(_)) => false,
            None => true,
        });
        self.read.len() > before
    }
}
