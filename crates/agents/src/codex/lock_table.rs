//! Which threads are loaded, and which of Codex's processes run, by the locks that they hold.
//! Asking the system who holds a lock is slow, so that is done only when a thread has been opened.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, io};

use bellboard_os::files::Stamp;
use bellboard_os::process::{Process, ProcessId, Processes};
use jiff::{SignedDuration, Timestamp};

use super::location;
use super::role::Role;
use crate::is_plain_id;

/// A lock's file is made a moment before it is held. Meanwhile it is tried this often.
const RETRY: SignedDuration = SignedDuration::from_millis(100);
const TRIES: u8 = 4;

#[derive(Default)]
pub(super) struct LockTable {
    /// By thread id.
    pub locks: BTreeMap<String, Lock>,
    pub programs: BTreeMap<ProcessId, (Process, Role)>,
    /// This version of Codex notes when a terminal takes up a thread.
    pub notes_attachments: bool,
    /// Why the locks could not be listed.
    pub trouble: Option<String>,
    retry: Option<(Timestamp, u8)>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Lock {
    pub taken_at: Timestamp,
    pub attached_at: Option<Timestamp>,
    /// None for one that was left by a killed process, or is held in another container.
    pub holder: Option<ProcessId>,
}

impl LockTable {
    /// `is_curious` has it look for new processes even if no lock has changed.
    pub fn refresh(
        &mut self,
        home: &Path,
        is_curious: bool,
        processes: &dyn Processes,
        now: Timestamp,
    ) {
        self.programs.retain(|id, _| processes.find(id.pid).is_some_and(|it| it.id == *id));
        let has_changed = self.list(home);
        let is_retry_due = self.retry.is_some_and(|(at, _)| at <= now || now + RETRY < at);
        if self.locks.is_empty() {
            self.retry = None;
        } else if has_changed || is_retry_due || is_curious {
            self.ask(home, processes);
            let tries =
                if has_changed { TRIES } else { self.retry.map_or(0, |(_, tries)| tries - 1) };
            let is_new = |lock: &Lock| now.duration_since(lock.taken_at).abs() < RETRY * 20;
            let is_unsettled =
                self.locks.values().any(|lock| lock.holder.is_none() && is_new(lock));
            self.retry = (is_unsettled && tries > 0).then_some((now + RETRY, tries));
        }
    }

    /// Returns whether a thread has been loaded or taken up.
    fn list(&mut self, home: &Path) -> bool {
        let entries = fs::read_dir(location::locks(home));
        let failure = entries.as_ref().err().filter(|it| it.kind() != io::ErrorKind::NotFound);
        self.trouble = failure.map(ToString::to_string);
        let time = |path: &Path| Stamp::of(path).ok()?.time();
        let attachments = location::attachments(home);
        let before = std::mem::take(&mut self.locks);
        let mut has_changed = false;
        for entry in entries.into_iter().flatten().flatten() {
            let name = entry.file_name();
            let id =
                name.to_str().and_then(|it| it.strip_suffix(".lock")).filter(|it| is_plain_id(it));
            let Some((id, taken_at)) = id.zip(time(&entry.path())) else { continue };
            let attached_at = time(&attachments.join(id));
            let known = before.get(id).filter(|known| known.taken_at == taken_at);
            has_changed |= known.is_none_or(|known| known.attached_at != attached_at);
            let holder = known.and_then(|it| it.holder).filter(|it| self.programs.contains_key(it));
            self.locks.insert(id.into(), Lock { taken_at, attached_at, holder });
        }
        self.notes_attachments = !self.locks.is_empty() && attachments.is_dir();
        has_changed
    }

    fn ask(&mut self, home: &Path, processes: &dyn Processes) {
        let free: Vec<_> =
            self.locks.iter_mut().filter(|(_, lock)| lock.holder.is_none()).collect();
        let paths = free.iter().map(|(id, _)| location::locks(home).join(format!("{id}.lock")));
        let holders =
            processes.holders(&Vec::from_iter(paths.chain(location::signs_of_life(home))));
        let pids = BTreeSet::from_iter(holders.iter().flatten());
        for process in pids.into_iter().filter_map(|pid| processes.find(*pid)) {
            let role = || Role::of(&process, &processes.launch(process.id.pid, &[]));
            self.programs.entry(process.id).or_insert_with(|| (process, role()));
        }
        for ((_, lock), pids) in free.into_iter().zip(holders) {
            lock.holder = self.programs.keys().find(|it| pids.contains(&it.pid)).copied();
        }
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
        self.retry.map(|(at, _)| at)
    }
}
