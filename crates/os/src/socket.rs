//! The engine's address: a unix socket in a private folder, or a named pipe limited to the user.
//! A file lock decides which process may listen there.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use interprocess::local_socket::{GenericFilePath, ListenerOptions, prelude::*};
pub use interprocess::local_socket::{Listener, Stream};

use crate::files::{self, Stamp};
use crate::{Paths, sys};

const LOCK: &str = "engine.lock";

/// Where the socket is. Its path is short, however deep the home folder is.
pub fn address(paths: &Paths) -> PathBuf {
    sys::socket_address(&paths.run)
}

/// An address that another user has taken is refused.
pub fn connect(paths: &Paths) -> io::Result<Stream> {
    sys::connect(&address(paths))
}

/// Limits how long a read or a write waits, where the system can.
pub fn set_timeout(stream: &Stream, timeout: Option<Duration>) {
    let _ = stream.set_recv_timeout(timeout);
    let _ = stream.set_send_timeout(timeout);
}

pub fn accept(listener: &Listener) -> io::Result<Stream> {
    listener.accept()
}

/// The process at the other end, as the system names it.
pub fn peer(stream: &Stream) -> Option<u32> {
    sys::peer(stream)
}

/// The right to be the engine. The system takes it back when the process ends, however it ends.
#[derive(Debug)]
pub struct Lease {
    _lock: File,
    address: PathBuf,
    /// The files that stand for the lease, each with its identity.
    files: Vec<(PathBuf, u64)>,
}

impl Lease {
    /// None if another process has it.
    pub fn take(paths: &Paths) -> io::Result<Option<Lease>> {
        files::create_private_folder(&paths.run)?;
        let path = paths.run.join(LOCK);
        let lock = files::open_for_locking(&path)?;
        match lock.try_lock() {
            Ok(()) => {
                let files = vec![(path, Stamp::from(&lock.metadata()?).identity)];
                Ok(Some(Lease { _lock: lock, address: address(paths), files }))
            }
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    /// Whether an engine has it. An engine that starts at this very moment is started again.
    pub fn is_taken(paths: &Paths) -> bool {
        let lock = File::open(paths.run.join(LOCK));
        lock.is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    /// The run folders of other pid domains that share this home and have no engine now, each with
    /// a lock that keeps one from starting meanwhile.
    pub fn vacant_neighbours(paths: &Paths) -> impl Iterator<Item = (PathBuf, File)> {
        let folders = paths.run.parent().and_then(|all| all.read_dir().ok()).into_iter().flatten();
        let others = folders.flatten().map(|entry| entry.path()).filter(|it| *it != paths.run);
        others.filter_map(|folder| {
            let lock = File::options().write(true).open(folder.join(LOCK)).ok()?;
            lock.try_lock().ok()?;
            Some((folder, lock))
        })
    }

    pub fn listen(&mut self) -> io::Result<Listener> {
        let name = self.address.clone().to_fs_name::<GenericFilePath>()?;
        let options = ListenerOptions::new().name(name).reclaim_name(false);
        let listener = sys::listen(&self.address, options)?;
        if sys::SOCKET_IS_A_FILE {
            self.files.push((self.address.clone(), Stamp::of(&self.address)?.identity));
        }
        Ok(listener)
    }

    /// False once the lock or the socket has been deleted, after which no client can find us and
    /// a second engine could start.
    pub fn is_intact(&self) -> bool {
        self.files.iter().all(|(path, identity)| is_still(path, *identity))
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        if self
            .files
            .iter()
            .any(|(path, identity)| *path == self.address && is_still(path, *identity))
        {
            let _ = std::fs::remove_file(&self.address);
            // Succeeds only for the short folder that stands in for a deep one.
            let _ = self.address.parent().map(std::fs::remove_dir);
        }
    }
}

fn is_still(path: &Path, identity: u64) -> bool {
    Stamp::of(path).is_ok_and(|stamp| stamp.identity == identity)
}
