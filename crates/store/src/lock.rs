//! One process at a time changes a file that several share.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use bellboard_core::tr;
use bellboard_os::files;

use crate::unwritable;

/// Keeps other processes from changing a stored file until the result is dropped.
pub fn lock(path: &Path, timeout: Duration) -> Result<File> {
    let path = path.with_extension("lock");
    take(&path, Instant::now() + timeout).map_err(|error| unwritable(&path, &error))
}

fn take(path: &Path, deadline: Instant) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        files::create_private_folder(folder)?;
    }
    let file = files::open_for_locking(path)?;
    loop {
        match file.try_lock() {
            Err(fs::TryLockError::WouldBlock) if Instant::now() < deadline => {
                std::thread::sleep(Duration::from_millis(5));
            }
            Err(fs::TryLockError::WouldBlock) => return Err(io::Error::other(tr!("file-locked"))),
            // Some network file systems have no locks.
            Ok(()) | Err(fs::TryLockError::Error(_)) => return Ok(file),
        }
    }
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
