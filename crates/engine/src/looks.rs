//! The user's looks, kept in memory and in `looks.json`.

use std::path::PathBuf;

use anyhow::Result;
use bellboard_agents::ObservedSession;
use bellboard_core::{Looks, Observation};
use bellboard_os::Paths;
use bellboard_os::files::Durability;
use jiff::Timestamp;

use crate::store::{self, load, save};

pub(crate) struct LookStore {
    path: PathBuf,
    looks: Looks,
    unsaved: bool,
    failure: Option<String>,
}

impl LookStore {
    /// With no file yet, this is Bellboard's first start.
    pub fn open(paths: &Paths, now: Timestamp) -> LookStore {
        let path = paths.data.join("looks.json");
        let stored = load(&path).ok().flatten();
        let unsaved = stored.is_none();
        let mut store =
            LookStore { path, looks: stored.unwrap_or(Looks::new(now)), unsaved, failure: None };
        // A failure is kept for `problems`, and the looks work from memory.
        let _ = store.save();
        store
    }

    pub fn get(&self) -> &Looks {
        &self.looks
    }

    pub fn look(&mut self, observation: &Observation, now: Timestamp) {
        // Most looks cover no finish, and are not worth a write.
        self.unsaved |= !self.looks.cover(observation, now);
        self.looks.look(observation, now);
    }

    pub fn follow_clock(&mut self, sessions: &[ObservedSession], now: Timestamp) {
        self.unsaved |= self.looks.follow_clock(sessions.iter().map(|(_, it)| &***it), now);
    }

    /// Writes what has failed, or been deleted. A failure is kept for `doctor`.
    pub fn save_again(&mut self) {
        self.unsaved |= !self.path.exists();
        let _ = self.save();
    }

    /// Writes if there is anything to write.
    pub fn save(&mut self) -> Result<()> {
        if !self.unsaved {
            return Ok(());
        }
        let saved = load(&self.path).and_then(|stored| {
            stored.into_iter().for_each(|stored| self.looks.merge(stored, Timestamp::now()));
            save(&self.path, &self.looks, Durability::SurvivesPowerLoss)
        });
        self.unsaved = saved.is_err();
        self.failure = saved.as_ref().err().map(ToString::to_string);
        saved
    }

    pub fn problems(&self) -> Vec<String> {
        let mut problems = store::problems::<Looks>(&self.path);
        problems.extend(self.failure.clone().filter(|failure| !problems.contains(failure)));
        problems
    }
}
