//! `projects.json`. Engines in containers can share one home, so each change is made to the file as
//! it then is.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow};
use bellboard_core::projects::Register;
use bellboard_os::Paths;
use bellboard_os::files::{Durability, Stamp};

use crate::store;

/// Another engine holds the lock for about a millisecond.
const PATIENCE: Duration = Duration::from_millis(100);

pub(super) struct Store {
    pub register: Register,
    path: PathBuf,
    stamp: Option<Stamp>,
    /// Why the file is left alone.
    refusal: Option<String>,
    /// Why the last change is in memory only.
    failure: Option<String>,
}

impl Store {
    pub fn open(paths: &Paths) -> Store {
        let path = paths.data.join("projects.json");
        let mut store = Store {
            register: Register::default(),
            path,
            stamp: None,
            refusal: None,
            failure: None,
        };
        store.refresh();
        store
    }

    /// Returns whether the file has changed. If it has gone or is damaged, what is in memory stays.
    pub fn refresh(&mut self) -> bool {
        let stamp = Stamp::of(&self.path).ok();
        if std::mem::replace(&mut self.stamp, stamp) == stamp {
            return false;
        }
        let loaded = store::load(&self.path);
        self.refusal = loaded.as_ref().err().map(|error| error.to_string());
        loaded.ok().flatten().map(|register| self.register = register).is_some()
    }

    /// A change that cannot be stored holds for as long as the engine runs, and is tried again.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Register) -> T) -> (T, Result<()>) {
        let lock = store::lock(&self.path, PATIENCE);
        self.refresh();
        let before = self.register.clone();
        let result = change(&mut self.register);
        if self.register == before && self.failure.is_none() && !self.is_lost() {
            return (result, Ok(()));
        }
        if let Some(refusal) = &self.refusal {
            return (result, Err(anyhow!("{refusal}")));
        }
        let saved = lock.and_then(|_lock| {
            store::save(&self.path, &self.register, Durability::SurvivesPowerLoss)?;
            self.stamp = Stamp::of(&self.path).ok();
            Ok(())
        });
        self.failure = saved.as_ref().err().map(|error| error.to_string());
        (result, saved)
    }

    /// A disk that was full may have room again, and a file that was deleted is still known.
    pub fn save_again(&mut self) {
        if self.failure.is_some() || self.is_lost() {
            let _ = self.edit(|_| ());
        }
    }

    fn is_lost(&self) -> bool {
        self.stamp.is_none() && self.register != Register::default()
    }

    pub fn problems(&self) -> Vec<String> {
        store::problems::<Register>(&self.path).into_iter().chain(self.failure.clone()).collect()
    }
}
