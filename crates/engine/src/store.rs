//! What cannot be derived from the agents' files, in small versioned JSON files.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Result, anyhow};
use bellboard_core::tr;
use bellboard_os::files::{self, Durability};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Of every stored file. A change of shape raises it, and comes with a migration.
const VERSION: u64 = 1;
const LARGEST_FILE: u64 = 16 << 20;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

/// None if there is no such file. A damaged one is moved aside, and then there is none. An error
/// means that the file is to be left alone.
pub(crate) fn load<T: DeserializeOwned>(path: &Path) -> Result<Option<T>> {
    let name = || path.display().to_string();
    let bytes = match files::read_small(path, LARGEST_FILE) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Vec::new(),
        Err(error) => {
            return Err(anyhow!(tr!("file-unreadable", path = name(), cause = error.to_string())));
        }
    };
    if serde_json::from_slice::<Versioned<()>>(&bytes).is_ok_and(|file| file.version > VERSION) {
        return Err(anyhow!(tr!("file-newer", path = name())));
    }
    match serde_json::from_slice::<Versioned<T>>(&bytes) {
        Ok(file) => Ok(Some(file.content)),
        Err(error) => {
            tracing::warn!("{} is damaged at line {}; moving it aside", name(), error.line());
            fs::rename(path, aside(path)).map_err(|error| unwritable(path, &error))?;
            Ok(None)
        }
    }
}

pub(crate) fn save(path: &Path, content: &impl Serialize, durability: Durability) -> Result<()> {
    let bytes = serde_json::to_vec_pretty(&Versioned { version: VERSION, content })?;
    files::replace(path, &bytes, durability).map_err(|error| unwritable(path, &error))
}

pub(crate) fn unwritable(path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!(tr!("file-unwritable", path = path.display().to_string(), cause = error.to_string()))
}

/// What is wrong with a stored file, each as a sentence.
pub(crate) fn problems<T: DeserializeOwned>(path: &Path) -> Vec<String> {
    let unusable = load::<T>(path).err().map(|error| error.to_string());
    let aside = aside(path);
    let damaged = aside.exists().then(|| tr!("file-damaged", path = aside.display().to_string()));
    unusable.into_iter().chain(damaged).collect()
}

fn aside(path: &Path) -> PathBuf {
    path.with_added_extension("damaged")
}
