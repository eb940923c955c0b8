//! The user's looks, kept in `looks.json`.

use std::time::Instant;

use anyhow::Result;
use bellboard_core::{Looks, Observation};
use bellboard_os::Paths;
use bellboard_store::{Access, Durability, Format, Persisted};
use jiff::Timestamp;

use crate::autosave::{Autosaved, Revision};
use crate::clock::Now;
use crate::tasks::Tasks;

/// Engines in containers can share one home.
const FORMAT: Format<Looks> = Format {
    merge: Some(|own, theirs| own.merge(theirs, Timestamp::now())),
    ..Format::new("looks.json", Durability::SurvivesPowerLoss)
};

pub(crate) struct LookStore(Autosaved<Looks>);

impl LookStore {
    /// With no file yet, this is Bellboard's first start.
    pub fn open(paths: &Paths, access: Access, now: Timestamp) -> LookStore {
        let mut file = Persisted::open_or(&paths.data, &FORMAT, access, Looks::new(now));
        if !file.has_file() {
            file.mark_unsaved();
            // A failure is kept for `problems`, and the looks work from memory.
            let _ = file.save();
        }
        LookStore(Autosaved::new(file))
    }

    pub fn get(&self) -> &Looks {
        &self.0
    }

    pub fn look(&mut self, observation: &Observation, now: Timestamp) {
        // Most looks cover no finish, and are not worth a write.
        if !self.0.cover(observation, now) {
            self.0.mark_unsaved();
            self.0.hurry();
        }
        self.0.get_mut_without_saving().look(observation, now);
    }

    /// Has what could not be stored tried again, and returns the revision that has every look so far.
    pub fn save_soon(&mut self) -> Revision {
        if self.0.result_of(self.0.revision()).is_some_and(|result| result.is_err()) {
            self.0.mark_unsaved();
            self.0.hurry();
        }
        self.0.revision()
    }

    pub fn result_of(&self, revision: Revision) -> Option<Result<()>> {
        self.0.result_of(revision)
    }

    pub fn save_now(&mut self, now: Now) -> Result<()> {
        self.0.save_now(now)
    }

    pub(super) fn follow_clock<'a>(
        &mut self,
        sessions: impl Iterator<Item = &'a Observation>,
        now: Timestamp,
    ) {
        if self.0.get_mut_without_saving().follow_clock(sessions, now) {
            self.0.mark_unsaved();
        }
    }

    pub(super) fn forget_ended(&mut self, is_live: impl Fn(&str) -> bool) {
        self.0.get_mut_without_saving().forget_ended(is_live);
    }

    /// Takes in the looks of a command that could not reach the engine, or of a container's engine.
    /// Returns whether there were any.
    pub(super) fn merge_changes(&mut self) -> bool {
        self.0.merge_changes()
    }

    pub(super) fn save_again_if_lost(&mut self) {
        self.0.mark_unsaved_if_lost();
    }

    pub(super) fn update(&mut self, tasks: &Tasks, now: Now) {
        self.0.update(tasks, now);
    }

    pub(super) fn next_deadline(&self, now: Now) -> Option<Instant> {
        self.0.next_deadline(now)
    }

    pub(super) fn problems(&self) -> Vec<String> {
        self.0.problems()
    }
}
