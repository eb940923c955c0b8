//! What cannot be derived from the agents' files, in small versioned JSON files.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};
use bellboard_core::tr;
use bellboard_os::files::{self, Durability};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Of every stored file. A change of shape raises it, and comes with a migration.
const VERSION: u64 = 1;
const LARGEST_FILE: u64 = 16 << 20;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

/// What lies at a path.
enum Found<T> {
    Nothing,
    Whole(T),
    Damaged { line: usize },
}

/// An error means that the file is to be left alone.
fn find<T: DeserializeOwned>(path: &Path) -> Result<Found<T>> {
    let Some(bytes) = replaceable_bytes(path)? else { return Ok(Found::Nothing) };
    Ok(match serde_json::from_slice::<Versioned<T>>(&bytes) {
        Ok(file) => Found::Whole(file.content),
        Err(error) => Found::Damaged { line: error.line() },
    })
}

/// Fails for a file that cannot be read, or is of a newer version.
fn replaceable_bytes(path: &Path) -> Result<Option<Vec<u8>>> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    let name = path.display().to_string();
    let bytes = match files::read_small(path, LARGEST_FILE) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Vec::new(),
        Err(error) => bail!(tr!("file-unreadable", path = name, cause = error.to_string())),
    };
    if serde_json::from_slice::<Header>(&bytes).is_ok_and(|header| header.version > VERSION) {
        bail!(tr!("file-newer", path = name));
    }
    Ok(Some(bytes))
}

/// For a file that is going to be written. None if there is no such file. A damaged one is moved
/// aside, and then there is none. An error means that the file is to be left alone.
pub fn load<T: DeserializeOwned>(path: &Path) -> Result<Option<T>> {
    match find(path)? {
        Found::Nothing => Ok(None),
        Found::Whole(content) => Ok(Some(content)),
        Found::Damaged { line } => {
            tracing::warn!("{} is damaged at line {line}; moving it aside", path.display());
            fs::rename(path, aside(path)).map_err(|error| unwritable(path, &error))?;
            Ok(None)
        }
    }
}

/// Like [`load`], but it changes nothing: a damaged file stays where it is, and counts as missing.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>> {
    match find(path)? {
        Found::Whole(content) => Ok(Some(content)),
        Found::Nothing | Found::Damaged { .. } => Ok(None),
    }
}

/// Whether `load` would move it aside.
pub fn is_damaged<T: DeserializeOwned>(path: &Path) -> bool {
    matches!(find::<T>(path), Ok(Found::Damaged { .. }))
}

/// It refuses to replace a file of a newer version.
pub fn save(path: &Path, content: &impl Serialize, durability: Durability) -> Result<()> {
    if path.is_file() {
        replaceable_bytes(path)?;
    }
    let bytes = serde_json::to_vec_pretty(&Versioned { version: VERSION, content })?;
    files::replace(path, &bytes, durability).map_err(|error| unwritable(path, &error))
}

pub fn unwritable(path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!(tr!("file-unwritable", path = path.display().to_string(), cause = error.to_string()))
}

/// What is wrong with a stored file, each as a sentence.
pub fn problems<T: DeserializeOwned>(path: &Path) -> Vec<String> {
    let unusable = load::<T>(path).err().map(|error| error.to_string());
    let aside = aside(path);
    let damaged = aside.exists().then(|| tr!("file-damaged", path = aside.display().to_string()));
    unusable.into_iter().chain(damaged).collect()
}

/// Keeps other processes from changing a stored file until the result is dropped.
pub fn lock(path: &Path, patience: Duration) -> Result<File> {
    let (path, deadline) = (path.with_extension("lock"), Instant::now() + patience);
    let take = || {
        path.parent().map(files::create_private_folder).transpose()?;
        // Windows locks no file that is open only for appending.
        let file = File::options().create(true).write(true).truncate(false).open(&path)?;
        loop {
            match file.try_lock() {
                Err(fs::TryLockError::WouldBlock) if Instant::now() < deadline => {
                    std::thread::sleep(Duration::from_millis(5));
                }
                Err(fs::TryLockError::WouldBlock) => {
                    return Err(io::Error::other(tr!("file-locked")));
                }
                // Some network file systems have no locks.
                Ok(()) | Err(fs::TryLockError::Error(_)) => return Ok(file),
            }
        }
    };
    take().map_err(|error| unwritable(&path, &error))
}

/// A one-way hash: the first half of SHA-256, in hexadecimal.
pub fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn aside(path: &Path) -> PathBuf {
    path.with_added_extension("damaged")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_keeps_others_out() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("some.json");
        let held = lock(&path, Duration::ZERO).unwrap();
        assert!(lock(&path, Duration::ZERO).is_err());
        drop(held);
        assert!(lock(&path, Duration::from_secs(30)).is_ok());
    }
}
