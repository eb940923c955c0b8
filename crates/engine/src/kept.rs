//! A small value that is kept in memory, and stored whenever it has changed.

use std::path::PathBuf;

use anyhow::Result;
use bellboard_os::files::Durability;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::store;

pub(crate) const ALERTS: &str = "alerts.json";
pub(crate) const NAMES: &str = "names.json";

pub(crate) struct Kept<T> {
    pub value: T,
    /// As it was when it was last stored.
    stored: T,
    path: PathBuf,
    durability: Durability,
    /// Why the file is left alone.
    refusal: Option<String>,
    failure: Option<String>,
}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned> Kept<T> {
    pub fn open(path: PathBuf) -> Kept<T> {
        let loaded = store::load::<T>(&path).map_err(|error| error.to_string());
        let value = loaded.clone().ok().flatten().unwrap_or_default();
        Kept {
            stored: value.clone(),
            value,
            path,
            durability: Durability::SurvivesPowerLoss,
            refusal: loaded.err(),
            failure: None,
        }
    }

    /// For a value that changes often, and tells only of what a restart of the machine ends.
    pub fn open_unsynced(path: PathBuf) -> Kept<T> {
        Kept { durability: Durability::SurvivesCrash, ..Kept::open(path) }
    }

    /// A failure is also kept for `doctor`.
    pub fn save(&mut self) -> Result<()> {
        if self.value != self.stored {
            self.refusal.iter().try_for_each(|refusal| Err(anyhow::anyhow!("{refusal}")))?;
            let saved = store::save(&self.path, &self.value, self.durability);
            self.failure = saved.as_ref().err().map(|error| error.to_string());
            saved?;
            self.stored = self.value.clone();
        }
        Ok(())
    }

    pub fn problems(&self) -> Vec<String> {
        store::problems::<T>(&self.path).into_iter().chain(self.failure.clone()).collect()
    }
}
