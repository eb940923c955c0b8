//! One session's folder, and the locks in it.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use bellboard_os::files::{self, Stamp};
use bellboard_os::process::{Process, ProcessId, Processes};
use jiff::{SignedDuration, Timestamp};

use super::session::Session;
use crate::lock_holders::LockHolders;

/// A lock's file is written a moment before it is held. Meanwhile it is tried this often.
const RETRY: SignedDuration = SignedDuration::from_millis(200);
const TRIES: u8 = 5;
const HEADLESS_FLAGS: [&str; 5] = ["-p", "--prompt", "--acp", "--headless", "--server"];

pub(super) struct SessionFolder {
    pub path: PathBuf,
    /// By pid.
    pub locks: BTreeMap<u32, Lock>,
    /// Of the folder when it was last read. None if it has to be read again, whatever its stamp.
    stamp: Option<Stamp>,
    /// The last reading has failed for a reason that may pass, or waits to hear who holds a lock.
    pub needs_retry: bool,
}

pub(super) enum Lock {
    Held(Box<Session>),
    Headless(ProcessId),
    /// Its process has ended or is another machine's, unless another try shows otherwise.
    Stale {
        written: Timestamp,
        tries_left: u8,
        next_try: Timestamp,
    },
}

impl SessionFolder {
    pub fn new(path: PathBuf) -> SessionFolder {
        SessionFolder { path, locks: BTreeMap::new(), stamp: None, needs_retry: false }
    }

    pub fn sessions(&self) -> impl Iterator<Item = &Session> {
        self.locks.values().filter_map(|lock| match lock {
            Lock::Held(session) => Some(&**session),
            _ => None,
        })
    }

    /// Whether a process has it open, or may be about to.
    pub fn is_in_use(&self) -> bool {
        self.locks.values().any(|lock| !matches!(lock, Lock::Stale { tries_left: 0, .. }))
    }

    /// Whether it is sure to be as unused as it was. That costs far less to tell than a refresh.
    pub fn is_dormant(&self, processes: &dyn Processes) -> bool {
        !self.is_in_use()
            && self.stamp.is_some()
            && self.stamp == Stamp::of(&self.path).ok()
            // A process that gets the pid of an old lock rewrites that in place.
            && !self.locks.keys().any(|pid| processes.may_exist(*pid))
    }

    pub fn due(&self) -> Option<Timestamp> {
        let tries = self.locks.values().filter_map(|lock| match lock {
            Lock::Stale { tries_left: 1.., next_try, .. } => Some(*next_try),
            _ => None,
        });
        tries.min()
    }

    /// A failure leaves the locks as they were, except those whose processes have ended.
    pub fn refresh(
        &mut self,
        id: &str,
        holders: &mut LockHolders,
        processes: &dyn Processes,
        now: Timestamp,
    ) {
        self.locks
            .retain(|_, lock| lock.process().is_none_or(|it| processes.current(it).is_some()));
        let stamp = Stamp::of(&self.path).ok().filter(Stamp::is_reliable);
        self.needs_retry = match self.read_locks(id, holders, processes, now) {
            Ok(is_complete) => !is_complete,
            Err(error) => files::is_temporary(&error),
        };
        self.stamp = if self.needs_retry { None } else { stamp };
        for lock in self.locks.values_mut() {
            match lock {
                Lock::Held(session) => session.refresh(),
                // A try that stayed due would keep the engine busy.
                Lock::Stale { next_try, .. } if *next_try <= now => *next_try = now + RETRY,
                Lock::Stale { .. } | Lock::Headless(_) => {}
            }
        }
    }

    /// Reads only what has been appended to the sessions' events.
    pub fn refresh_events(&mut self) {
        for lock in self.locks.values_mut() {
            if let Lock::Held(session) = lock {
                session.refresh_events();
            }
        }
    }

    /// Returns whether the holders of all are known.
    fn read_locks(
        &mut self,
        id: &str,
        holders: &mut LockHolders,
        processes: &dyn Processes,
        now: Timestamp,
    ) -> io::Result<bool> {
        let pid_of = |name: &str| name.strip_prefix("inuse.")?.strip_suffix(".lock")?.parse().ok();
        let names = files::list(&self.path)?.into_iter();
        let paths: BTreeMap<u32, _> = names
            .filter_map(|name| Some((pid_of(name.to_str()?)?, self.path.join(name))))
            .collect();
        self.locks.retain(|pid, _| paths.contains_key(pid));
        let mut is_complete = true;
        for (pid, path) in paths {
            let written = Stamp::of(&path).ok().and_then(|stamp| stamp.time()).unwrap_or_default();
            let known = self.locks.get(&pid);
            // A try that has waited for its answer is not put off again.
            let is_early =
                !self.needs_retry && known.is_some_and(|lock| lock.is_early(written, now));
            let tries_left = if is_early { None } else { tries_after_this(known, written) };
            let Some(tries_left) = tries_left else {
                continue;
            };
            let Some(process) = processes.try_find(pid)? else {
                self.locks.insert(pid, Lock::Stale { written, tries_left: 0, next_try: now });
                continue;
            };
            // The pid in a lock's name may have been reused, or be that of another container.
            let Some(found) = holders.of(&[path.with_extension("hold")], processes)? else {
                is_complete = false;
                continue;
            };
            let lock = if !found.concat().contains(&pid) {
                Lock::Stale { written, tries_left, next_try: now + RETRY }
            } else if is_headless(&process, processes) {
                Lock::Headless(process.id)
            } else {
                Lock::Held(Box::new(Session::new(id, self.path.clone(), path, written, process)))
            };
            self.locks.insert(pid, lock);
        }
        Ok(is_complete)
    }
}

impl Lock {
    /// Whether it is too soon for its next try. `written` is the time of its file.
    fn is_early(&self, written: Timestamp, now: Timestamp) -> bool {
        match *self {
            // The upper bound is for a clock that was set back.
            Lock::Stale { written: before, next_try, .. } => {
                before == written && now < next_try && next_try <= now + RETRY
            }
            Lock::Held(_) | Lock::Headless(_) => false,
        }
    }

    fn process(&self) -> Option<ProcessId> {
        match self {
            Lock::Held(session) => Some(session.process.id),
            Lock::Headless(process) => Some(*process),
            Lock::Stale { .. } => None,
        }
    }
}

/// How many tries are left after one now. None if the lock is not to be tried.
fn tries_after_this(known: Option<&Lock>, written: Timestamp) -> Option<u8> {
    match known {
        Some(Lock::Held(_) | Lock::Headless(_)) => None,
        Some(Lock::Stale { written: before, tries_left, .. }) if *before == written => {
            tries_left.checked_sub(1)
        }
        Some(Lock::Stale { .. }) | None => Some(TRIES),
    }
}

pub(super) fn is_headless(process: &Process, processes: &dyn Processes) -> bool {
    let arguments = processes.launch(process.id.pid, &[]).arguments;
    let mut flags = arguments.iter().filter_map(|argument| argument.split('=').next());
    !process.has_terminal() || flags.any(|flag| HEADLESS_FLAGS.contains(&flag))
}
