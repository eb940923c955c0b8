//! Which threads are loaded, and which of Codex's processes run, by the locks that they hold.
//! Asking the system who holds a lock is slow, so that is done only when a thread has been opened.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use bellboard_os::files::{self, Stamp};
use bellboard_os::process::{Process, ProcessId, Processes};
use jiff::{SignedDuration, Timestamp};

use super::location;
use super::role::Role;
use crate::is_plain_id;
use crate::lock_holders::LockHolders;

/// A lock's file is made a moment before it is held. Meanwhile it is tried this often.
const RETRY: SignedDuration = SignedDuration::from_millis(100);
const TRIES: u8 = 4;
/// A process that starts has locked one of its files within this long.
const FIRST_LOCK: SignedDuration = SignedDuration::from_secs(3);

#[derive(Default)]
pub(super) struct LockTable {
    /// By thread id.
    pub locks: BTreeMap<String, Lock>,
    pub programs: BTreeMap<ProcessId, (Process, Role)>,
    /// This version of Codex notes when a terminal takes up a thread.
    pub notes_attachments: bool,
    /// Why the locks could not be listed.
    pub error: Option<String>,
    pub holders: LockHolders,
    retry_at: Option<Timestamp>,
    tries_left: u8,
    /// The system has not said who holds the locks, so the next refresh asks again.
    is_unanswered: bool,
    /// When processes were last looked for.
    asked_at: Option<Timestamp>,
    /// When the question was put that a job has yet to answer.
    pending_since: Option<Timestamp>,
    has_been_read: bool,
}

enum Asked {
    Answered,
    Pending,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Lock {
    pub taken_at: Timestamp,
    pub attached_at: Option<Timestamp>,
    /// None for one that was left by a killed process, or is held in another container.
    pub holder: Option<ProcessId>,
}

impl LockTable {
    /// `seeks_new_processes` has it look for new processes even if no lock has changed.
    pub fn refresh(
        &mut self,
        home: &Path,
        seeks_new_processes: bool,
        processes: &dyn Processes,
        now: Timestamp,
    ) {
        self.programs.retain(|id, _| processes.current(*id).is_some());
        let has_changed = self.list(home);
        let is_first = !std::mem::replace(&mut self.has_been_read, true);
        let is_retry_due = self.retry_at.is_some_and(|at| at <= now || now + RETRY < at);
        if self.locks.is_empty() && !seeks_new_processes && !self.is_unanswered {
            self.retry_at = None;
            return;
        }
        if !has_changed && !is_retry_due && !seeks_new_processes && !self.is_unanswered {
            return;
        }
        if has_changed {
            self.tries_left = TRIES;
        }
        let mut asked = self.ask(home, processes);
        if is_first && self.holders.answer_now() {
            asked = self.ask(home, processes);
        }
        self.is_unanswered = !matches!(asked, Ok(Asked::Answered));
        self.retry_at = None;
        if matches!(asked, Ok(Asked::Pending)) {
            // The answer will be no newer than the question.
            self.pending_since.get_or_insert(now);
            return;
        }
        let asked_at = self.pending_since.take().unwrap_or(now);
        self.asked_at = Some(asked_at);
        let is_new = |lock: &Lock| asked_at.duration_since(lock.taken_at).abs() < RETRY * 20;
        let is_unsettled = self.locks.values().any(|lock| lock.holder.is_none() && is_new(lock));
        if is_unsettled && self.tries_left > 0 {
            self.tries_left -= 1;
            self.retry_at = Some(now + RETRY);
        }
    }

    /// Whether a process may have started that has loaded no thread.
    pub fn may_lack_process(&self, home: &Path, now: Timestamp) -> bool {
        let is_recent = |start: Timestamp| {
            start <= now && self.asked_at.is_none_or(|at| at.duration_since(start) < FIRST_LOCK)
        };
        location::last_start(home).is_some_and(is_recent) && location::may_be_open(home)
    }

    /// Whether a thread is loaded whose rollout is not followed.
    pub fn has_headless_thread(&self) -> bool {
        self.locks.values().any(|lock| matches!(self.holder(lock), Some((_, Role::Headless))))
    }

    /// Returns whether a thread has been loaded or taken up. A failure leaves the locks as they were.
    fn list(&mut self, home: &Path) -> bool {
        let folder = location::locks(home);
        let names = files::list(&folder);
        self.error = names.as_ref().err().map(ToString::to_string);
        let Ok(names) = names else { return false };
        let time = |path: &Path| Stamp::of(path).ok()?.time();
        let attachments = location::attachments(home);
        let before = std::mem::take(&mut self.locks);
        let mut has_changed = false;
        for name in names {
            let id = name.to_str().and_then(|it| it.strip_suffix(".lock"));
            let Some(id) = id.filter(|id| is_plain_id(id)) else { continue };
            let taken_at = match Stamp::of(&folder.join(&name)) {
                Ok(stamp) => stamp.time(),
                Err(error) if error.kind() == io::ErrorKind::NotFound => None,
                Err(_) => before.get(id).map(|known| known.taken_at),
            };
            let Some(taken_at) = taken_at else { continue };
            let attached_at = time(&attachments.join(id));
            let known = before.get(id).filter(|known| known.taken_at == taken_at);
            has_changed |= known.is_none_or(|known| known.attached_at != attached_at);
            let holder = known.and_then(|it| it.holder).filter(|it| self.programs.contains_key(it));
            self.locks.insert(id.into(), Lock { taken_at, attached_at, holder });
        }
        self.notes_attachments = !self.locks.is_empty() && attachments.is_dir();
        has_changed
    }

    /// Finds the holders of the locks that have none. A failure for one process costs no other.
    fn ask(&mut self, home: &Path, processes: &dyn Processes) -> io::Result<Asked> {
        let free = self.locks.iter().filter(|(_, lock)| lock.holder.is_none());
        let paths = free.map(|(id, _)| location::locks(home).join(format!("{id}.lock")));
        let files = Vec::from_iter(paths.chain(location::locked_files(home)));
        let Some(holders) = self.holders.of(&files, processes)? else { return Ok(Asked::Pending) };
        let mut result = Ok(Asked::Answered);
        for pid in BTreeSet::from_iter(holders.iter().flatten()) {
            if let Err(error) = self.add_program(*pid, processes) {
                result = Err(error);
            }
        }
        let free = self.locks.values_mut().filter(|lock| lock.holder.is_none());
        for (lock, pids) in free.zip(holders) {
            lock.holder = self.programs.keys().find(|it| pids.contains(&it.pid)).copied();
        }
        result
    }

    fn add_program(&mut self, pid: u32, processes: &dyn Processes) -> io::Result<()> {
        let Some(process) = processes.try_find(pid)? else { return Ok(()) };
        if self.programs.contains_key(&process.id) {
            return Ok(());
        }
        let launch = processes.launch(pid, &[]);
        // Only Linux is sure to give them, unless the reading has failed.
        if launch.arguments.is_empty() && processes.domain().system == "linux" {
            return Err(io::Error::other("its arguments could not be read"));
        }
        self.programs.insert(process.id, (process, Role::of(&process, &launch)));
        Ok(())
    }

    pub fn holder(&self, lock: &Lock) -> Option<&(Process, Role)> {
        self.programs.get(&lock.holder?)
    }

    /// The shared server, once it runs a thread.
    pub fn server(&self) -> Option<ProcessId> {
        let mut holders = self.locks.values().filter_map(|lock| self.holder(lock));
        holders.find(|(_, role)| *role == Role::Server).map(|(process, _)| process.id)
    }

    pub fn due(&self) -> Option<Timestamp> {
        self.retry_at
    }
}
