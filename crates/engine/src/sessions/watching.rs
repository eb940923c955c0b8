//! What tells the engine to read again: file events, processes that end, and the sources' own jobs.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use bellboard_agents::{Job, Work};
use bellboard_os::process::{ProcessId, Processes};
use bellboard_os::{Change, Watcher};

use super::observer::Observer;
use super::{Inputs, PendingReads};
use crate::clock::{Now, Throttle};
use crate::tasks::{Queue, Tasks, Wake};

/// With more changed paths than this waiting, everything is read instead.
const MOST_PATHS: usize = 1024;
/// To list the folders to watch takes time for each session.
const RENEWAL_PERIOD: Duration = Duration::from_millis(250);
/// A source takes in a job's result whenever it comes.
const JOB_TIMEOUT: Duration = Duration::from_mins(10);

#[derive(Debug, Clone, Copy)]
pub(crate) struct WatchOptions {
    pub file_events: bool,
    pub exits: bool,
    /// Transcripts are read in full, which gives their totals.
    pub totals: bool,
}

pub(super) struct Watching {
    options: WatchOptions,
    inbox: Inbox,
    watcher: Option<Watcher>,
    watched: BTreeSet<PathBuf>,
    renewal: Renewal,
    renewal_throttle: Throttle,
    exit_watches: HashSet<ProcessId>,
    readings: Queue<()>,
    /// Those that wait until totals are wanted.
    held_readings: Vec<Work>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Renewal {
    NotNeeded,
    Soon,
    Now,
}

/// Other threads leave their news here, and never wait for the loop.
#[derive(Clone)]
struct Inbox {
    events: Arc<Mutex<Events>>,
    details: Arc<Mutex<DetailWrites>>,
    wake: Wake,
}

#[derive(Default)]
struct Events {
    written: BTreeSet<PathBuf>,
    moved: BTreeSet<PathBuf>,
    are_lost: bool,
    exited: Vec<u32>,
    has_job_results: bool,
}

/// Busy sessions write many records a second, so the loop is woken only for the first of these.
#[derive(Default)]
struct DetailWrites {
    folders: Vec<PathBuf>,
    paths: HashSet<PathBuf>,
}

impl Inbox {
    fn lock(&self) -> MutexGuard<'_, Events> {
        self.events.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn details(&self) -> MutexGuard<'_, DetailWrites> {
        self.details.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn note_change(&self, change: Change) {
        let mut details = self.details();
        match change {
            Change::Written(path)
                if details.paths.len() < MOST_PATHS
                    && details.folders.iter().any(|folder| path.starts_with(folder)) =>
            {
                if details.paths.is_empty() {
                    (self.wake)();
                }
                details.paths.insert(path);
            }
            _ => self.note(|events| events.add(change)),
        }
    }

    fn note(&self, change: impl FnOnce(&mut Events)) {
        change(&mut self.lock());
        (self.wake)();
    }
}

impl Events {
    fn add(&mut self, change: Change) {
        match change {
            _ if self.written.len() + self.moved.len() >= MOST_PATHS => self.are_lost = true,
            Change::Anywhere => self.are_lost = true,
            Change::Written(path) => {
                self.written.insert(path);
            }
            Change::Moved(path) => {
                self.moved.insert(path);
            }
        }
    }
}

impl Watching {
    pub fn new(tasks: &Tasks, options: WatchOptions) -> Watching {
        let inbox = Inbox { events: Arc::default(), details: Arc::default(), wake: tasks.waker() };
        let mut watcher = None;
        if options.file_events {
            let inbox = inbox.clone();
            watcher = Some(Watcher::new(move |change| inbox.note_change(change)));
        }
        Watching {
            options,
            inbox,
            watcher,
            watched: BTreeSet::new(),
            renewal: Renewal::Now,
            renewal_throttle: Throttle::new(RENEWAL_PERIOD),
            exit_watches: HashSet::new(),
            readings: Queue::new(tasks, "transcripts", ()),
            held_readings: Vec::new(),
        }
    }

    /// What a source calls when it has heard something.
    pub fn source_waker(&self) -> Wake {
        let inbox = self.inbox.clone();
        Arc::new(move || inbox.note(|events| events.has_job_results = true))
    }

    pub fn take_events(&mut self, reads: &mut PendingReads) {
        let events = std::mem::take(&mut *self.inbox.lock());
        if events.are_lost {
            reads.everything = true;
            self.request_renewal();
        }
        for path in &events.moved {
            if let Some(watcher) = &mut self.watcher
                && self.watched.contains(path)
            {
                watcher.forget(path);
                self.request_renewal();
            } else if path.is_dir() {
                // It may be a folder that was wanted before it existed.
                self.request_renewal();
            }
        }
        reads.paths.extend(events.moved);
        reads.paths.extend(events.written);
        reads.processes.extend(events.exited);
        reads.job_results |= events.has_job_results;
    }

    pub fn has_detail_writes(&self) -> bool {
        !self.inbox.details().paths.is_empty()
    }

    pub fn take_detail_writes(&mut self, reads: &mut PendingReads) {
        reads.paths.extend(self.inbox.details().paths.drain());
    }

    /// Whether a change to any wanted file is reported.
    pub fn is_reliable(&self) -> bool {
        self.watcher.is_some() && self.failure().is_none()
    }

    pub fn failure(&self) -> Option<String> {
        self.watcher.as_ref()?.failure()
    }

    pub fn request_renewal(&mut self) {
        self.renewal = Renewal::Now;
    }

    pub fn request_renewal_soon(&mut self) {
        self.renewal = self.renewal.max(Renewal::Soon);
    }

    /// Watches the folders that the sources want, if that is due. Returns whether a watch began.
    pub fn renew(&mut self, observer: &Observer, inputs: Inputs) -> bool {
        let Some(watcher) = &mut self.watcher else { return false };
        let is_forced = match self.renewal {
            Renewal::Now => true,
            Renewal::Soon if self.renewal_throttle.pass(inputs.now) => false,
            Renewal::Soon | Renewal::NotNeeded => return false,
        };
        self.renewal = Renewal::NotNeeded;
        self.inbox.details().folders = observer.detail_folders();
        let mut folders = observer.folders_to_watch();
        folders.insert(inputs.paths.config.clone());
        if !is_forced && folders == self.watched {
            return false;
        }
        self.watched = folders;
        watcher.watch(&self.watched)
    }

    pub fn next_deadline(&self, now: Now) -> Option<Instant> {
        if self.watcher.is_some() && self.renewal != Renewal::NotNeeded {
            Some(self.renewal_throttle.opens_at(now))
        } else {
            None
        }
    }

    pub fn watch_exits(
        &mut self,
        live: impl Iterator<Item = ProcessId>,
        processes: &dyn Processes,
    ) {
        if !self.options.exits {
            return;
        }
        let live = HashSet::from_iter(live);
        for &id in live.difference(&self.exit_watches) {
            let inbox = self.inbox.clone();
            processes.on_exit(id, Box::new(move || inbox.note(|it| it.exited.push(id.pid))));
        }
        // A process whose entry has gone may get it back, and its watch is still running.
        self.exit_watches.retain(|id| live.contains(id) || processes.current(*id).is_some());
        self.exit_watches.extend(live);
    }

    pub fn count_totals(&mut self) {
        self.options.totals = true;
    }

    pub fn run_jobs(&mut self, observer: &mut Observer, tasks: &Tasks) {
        let mut probes = Vec::new();
        for job in observer.take_jobs() {
            match job {
                Job::Read(work) => self.held_readings.push(self.reporting(work)),
                Job::Probe(work) => probes.push(self.reporting(work)),
            }
        }
        tasks.spawn_all("probe", JOB_TIMEOUT, probes);
        if self.options.totals {
            for work in self.held_readings.drain(..) {
                self.readings.push(JOB_TIMEOUT, |()| work());
            }
        }
    }

    fn reporting(&self, work: Work) -> Work {
        let inbox = self.inbox.clone();
        Box::new(move || {
            work();
            inbox.lock().has_job_results = true;
        })
    }
}
