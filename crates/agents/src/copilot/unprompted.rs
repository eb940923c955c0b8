//! The processes that have had no prompt yet: which session each has resumed, and which of them stand
//! at the question whether to trust their folder.

use std::collections::BTreeMap;
use std::path::Path;

use bellboard_os::files::Stamp;
use bellboard_os::process::{ProcessId, Processes};
use jiff::Timestamp;

use super::SESSIONS;
use super::folder::is_headless;
use super::process_log::ProcessLog;
use super::session::Session;

#[derive(Default)]
pub(super) struct Unprompted {
    /// Of the logs' folder when it was last listed.
    logs_stamp: Option<Stamp>,
    all: BTreeMap<ProcessId, Waiting>,
}

struct Waiting {
    log: ProcessLog,
    resumed: Option<Session>,
    asks_for_trust_since: Option<Timestamp>,
}

impl Unprompted {
    /// `held` are the sessions that have a lock.
    pub fn refresh(
        &mut self,
        home: &Path,
        held: &[&Session],
        processes: &dyn Processes,
        now: Timestamp,
    ) {
        let stamp = Stamp::of(&home.join("logs")).ok();
        if stamp != self.logs_stamp {
            self.logs_stamp = stamp.filter(Stamp::is_reliable);
            for log in ProcessLog::find_all(home, processes) {
                if !is_headless(&log.process, processes) {
                    let id = log.process.id;
                    self.all.entry(id).or_insert(Waiting {
                        log,
                        resumed: None,
                        asks_for_trust_since: None,
                    });
                }
            }
        }
        self.all.retain(|process, waiting| {
            let own = || held.iter().filter(|session| session.process.id == *process);
            if own().any(|session| session.has_begun()) || processes.current(*process).is_none() {
                return false;
            }
            waiting.log.refresh();
            let has_settled = waiting.asks_for_trust_since.is_some() || waiting.log.is_quiet(now);
            waiting.asks_for_trust_since =
                waiting.log.asks_for_trust_since().filter(|at| has_settled && *at <= now);
            let unlocked =
                waiting.log.session.as_ref().filter(|id| own().all(|session| session.id != **id));
            waiting.resumed.take_if(|session| Some(&session.id) != unlocked);
            if let Some(id) = unlocked {
                let folder = home.join(SESSIONS).join(id);
                let ProcessLog { process, path, .. } = &waiting.log;
                // A new process has its session from its start. An older one has just turned to it.
                let since =
                    if own().next().is_none() { process.started_at.unwrap_or(now) } else { now };
                let open = || Session::new(id, folder, path.clone(), since, *process);
                waiting.resumed.get_or_insert_with(open).refresh();
            }
            true
        });
    }

    /// The sessions that have been resumed, and have no lock yet.
    pub fn resumed(&self) -> impl Iterator<Item = &Session> {
        self.all
            .values()
            .filter_map(|waiting| waiting.resumed.as_ref())
            .filter(|session| session.has_events())
    }

    pub fn asks_for_trust_since(&self, process: ProcessId) -> Option<Timestamp> {
        self.all.get(&process)?.asks_for_trust_since
    }

    pub fn has_process(&self, pid: u32) -> bool {
        self.all.keys().any(|process| process.pid == pid)
    }
}
