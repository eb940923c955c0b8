//! A stored value that a task writes soon after it has changed, so that the loop never waits for a disk.

use std::ops::Deref;
use std::time::{Duration, Instant};

use anyhow::Result;
use bellboard_store::{Persisted, Stored, Write, Written};
use jiff::Timestamp;

use crate::clock::{Now, Throttle};
use crate::tasks::{Task, TaskFailure, Tasks};

/// A burst of changes makes one write in this long.
const USUAL_PERIOD: Duration = Duration::from_millis(250);
/// A busy disk can take seconds to sync.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(10);

/// Counts the changes of a value.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Revision(u64);

pub(crate) struct Autosaved<T: 'static> {
    file: Persisted<T>,
    revision: Revision,
    /// The latest whose write has ended, well or not.
    settled: Revision,
    write: Option<(Revision, Task<Result<Written<T>>>)>,
    throttle: Throttle,
    /// Takes out of a copy what is not worth storing.
    prune: fn(&mut T, Timestamp),
}

impl<T: Stored> Autosaved<T> {
    pub fn new(file: Persisted<T>) -> Autosaved<T> {
        Autosaved::with_period(file, USUAL_PERIOD, |_, _| {})
    }

    pub fn with_period(
        file: Persisted<T>,
        period: Duration,
        prune: fn(&mut T, Timestamp),
    ) -> Autosaved<T> {
        Autosaved {
            file,
            revision: Revision::default(),
            settled: Revision::default(),
            write: None,
            throttle: Throttle::new(period),
            prune,
        }
    }

    pub fn get_mut(&mut self) -> &mut T {
        self.revision.0 += 1;
        self.file.get_mut()
    }

    pub fn get_mut_without_saving(&mut self) -> &mut T {
        self.file.get_mut_without_saving()
    }

    /// Has the value written even if it has not changed.
    pub fn mark_unsaved(&mut self) {
        self.revision.0 += 1;
        self.file.mark_unsaved();
    }

    pub fn mark_unsaved_if_lost(&mut self) {
        if self.write.is_none() {
            self.file.mark_unsaved_if_lost();
        }
    }

    /// Merges in what another process has stored, and returns whether that has changed the value.
    pub fn merge_changes(&mut self) -> bool {
        self.write.is_none() && self.file.merge_changes()
    }

    /// Has the next write begin without a pause.
    pub fn hurry(&mut self) {
        self.throttle.open();
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// How it went to store this revision. None until that is known.
    pub fn result_of(&self, revision: Revision) -> Option<Result<()>> {
        if revision <= self.settled { Some(self.file.check()) } else { None }
    }

    /// Takes in the write that has ended, and starts the next if it is due.
    pub fn update(&mut self, tasks: &Tasks, now: Now) {
        if let Some(result) = self.write.as_ref().and_then(|(_, it)| it.result_however_late()) {
            self.end_write(result);
        }
        if self.write.is_some()
            || !self.file.is_touched()
            || now.instant < self.throttle.opens_at(now)
        {
            return;
        }
        match self.begin_write(now) {
            Some(write) => {
                self.throttle.pass(now);
                self.write = Some((self.revision, tasks.spawn("save", TIMEOUT, || write.run())));
            }
            None => self.settled = self.revision,
        }
    }

    pub fn next_deadline(&self, now: Now) -> Option<Instant> {
        if self.file.is_touched() && self.write.is_none() {
            Some(self.throttle.opens_at(now))
        } else {
            None
        }
    }

    /// Writes on this thread, for what must be stored before the next step is taken. A failure is
    /// also kept for `doctor`.
    pub fn save_now(&mut self, now: Now) -> Result<()> {
        if let Some((_, task)) = &self.write {
            match task.wait() {
                // A second write could be overtaken by the first.
                Err(TaskFailure::TimedOut) => return Err(TaskFailure::TimedOut.into()),
                result => self.end_write(result),
            }
        }
        if self.file.check().is_err() {
            self.file.mark_unsaved_if_lost();
        }
        self.settled = self.revision;
        let Some(write) = self.begin_write(now) else { return Ok(()) };
        self.file.end_write(write.run());
        self.file.check()
    }

    /// As [`Persisted::edit_or_fail`]: a change that cannot be stored is undone.
    pub fn edit_or_fail(&mut self, now: Now, change: impl FnOnce(&mut T)) -> Result<()> {
        let before = T::clone(self);
        change(self.get_mut());
        let saved = self.save_now(now);
        if saved.is_err() {
            *self.get_mut() = before;
        }
        saved
    }

    pub fn has_file(&self) -> bool {
        self.file.has_file()
    }

    pub fn is_unreadable(&self) -> bool {
        self.file.is_unreadable()
    }

    pub fn problems(&self) -> Vec<String> {
        self.file.problems()
    }

    fn begin_write(&mut self, now: Now) -> Option<Write<T>> {
        let mut write = self.file.begin_write()?;
        (self.prune)(&mut write.value, now.time);
        Some(write)
    }

    fn end_write(&mut self, result: Result<Result<Written<T>>, TaskFailure>) {
        if let Some((revision, _)) = self.write.take() {
            self.settled = revision;
        }
        self.file.end_write(result.map_err(anyhow::Error::from).flatten());
    }
}

impl<T> Deref for Autosaved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.file
    }
}
