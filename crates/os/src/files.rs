//! Reading other programs' files with care, and writing our own atomically.

use std::ffi::OsString;
use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::sys;

/// The coarsest step in which a common file system counts modification times.
const CLOCK_STEP: Duration = Duration::from_secs(2);

const DRAFT: &str = ".bellboard-draft";

/// Enough of a file's metadata to tell that it has changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    pub len: u64,
    pub modified: Option<SystemTime>,
    /// Differs once another file has taken this one's place.
    pub identity: u64,
}

impl Stamp {
    pub fn of(path: &Path) -> io::Result<Stamp> {
        Ok(Stamp::from(&fs::metadata(path)?))
    }

    pub fn time(&self) -> Option<jiff::Timestamp> {
        self.modified?.try_into().ok()
    }

    /// Whether a rewrite of the same length is sure to change the stamp. One that follows the last
    /// write closely may get the same modification time.
    pub fn is_reliable(&self) -> bool {
        let age =
            |at| SystemTime::now().duration_since(at).unwrap_or_else(|ahead| ahead.duration());
        self.modified.is_some_and(|at| age(at) > CLOCK_STEP)
    }
}

impl From<&Metadata> for Stamp {
    fn from(metadata: &Metadata) -> Stamp {
        let identity = sys::file_identity(metadata);
        Stamp { len: metadata.len(), modified: metadata.modified().ok(), identity }
    }
}

/// Opens a regular file. Anything else is refused, since a pipe or a device could block for ever.
pub fn open(path: &Path) -> io::Result<File> {
    open_with_metadata(path, &fs::metadata(path)?)
}

/// Like [`open`], for a caller that has just read the file's metadata.
pub fn open_with_metadata(path: &Path, metadata: &Metadata) -> io::Result<File> {
    require_regular(metadata)?;
    sys::never_block(File::options().read(true)).open(path)
}

/// Opens a regular file for appending, and creates it if it is missing. Anything else is refused.
pub fn open_for_appending(path: &Path) -> io::Result<File> {
    open_or_create(path, File::options().append(true))
}

/// Windows locks no file that is open only for appending.
pub fn open_for_locking(path: &Path) -> io::Result<File> {
    open_or_create(path, File::options().write(true))
}

fn open_or_create(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    // Opening a device can have an effect by itself.
    if let Ok(metadata) = fs::metadata(path) {
        require_regular(&metadata)?;
    }
    let file = sys::never_block(options).create(true).open(path)?;
    // Something else may have taken the file's place meanwhile.
    require_regular(&file.metadata()?)?;
    Ok(file)
}

fn require_regular(metadata: &Metadata) -> io::Result<()> {
    if !metadata.is_file() {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, "not a regular file"));
    }
    Ok(())
}

/// Whether a failure says nothing about the file, as a lack of descriptors or memory does not.
/// The same reading may then succeed later, though the file has not changed.
pub fn is_temporary(error: &io::Error) -> bool {
    use io::ErrorKind::{InvalidFilename, NotADirectory, NotFound, PermissionDenied};
    error.raw_os_error().is_some()
        && !matches!(error.kind(), NotFound | NotADirectory | PermissionDenied | InvalidFilename)
}

/// The names in a folder. One that does not exist has none, and any other failure is an error.
pub fn list(folder: &Path) -> io::Result<Vec<OsString>> {
    match fs::read_dir(folder) {
        Ok(entries) => entries.map(|entry| Ok(entry?.file_name())).collect(),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        Err(error) => Err(error),
    }
}

/// With its links resolved, and on Windows in the usual form. One that is missing stays as it is.
pub fn real_path(path: &Path) -> PathBuf {
    dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// Reads a regular file of at most `limit` bytes, without its byte-order mark.
pub fn read_small(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    let mut bytes = Vec::with_capacity(metadata.len().min(limit) as usize + 1);
    open_with_metadata(path, &metadata)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let message = format!("larger than the limit of {} KiB", limit >> 10);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    if bytes.starts_with(BYTE_ORDER_MARK) {
        bytes.drain(..BYTE_ORDER_MARK.len());
    }
    Ok(bytes)
}

pub const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Durability {
    /// On the disk before it takes the old file's place.
    SurvivesPowerLoss,
    /// For a file that means nothing after a restart of the machine.
    SurvivesCrash,
}

/// Replaces a file so that a reader finds either the old bytes or the new. A link stays a link,
/// and the file keeps its mode; a new one is private.
pub fn replace(path: &Path, bytes: &[u8], durability: Durability) -> io::Result<()> {
    let path = real_path(path);
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    create_private_folder(folder)?;
    let mut file = draft_in(folder)?;
    file.write_all(bytes)?;
    if let Ok(old) = fs::metadata(&path) {
        file.as_file().set_permissions(old.permissions())?;
    }
    if durability == Durability::SurvivesPowerLoss {
        file.as_file().sync_data()?;
    }
    // Unlike `persist`, this replaces a file that is being read on Windows too.
    let draft = file.into_temp_path().keep()?;
    fs::rename(&draft, &path).inspect_err(|_| _ = fs::remove_file(&draft))?;
    if durability == Durability::SurvivesPowerLoss {
        sys::sync_folder(folder);
    }
    Ok(())
}

fn draft_in(folder: &Path) -> io::Result<tempfile::NamedTempFile> {
    tempfile::Builder::new().prefix(DRAFT).tempfile_in(folder)
}

/// The files in a folder that are being written, or were when their process was killed.
pub fn drafts_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let drafts = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(DRAFT));
    drafts.map(|entry| entry.path()).collect()
}

/// Deletes what a process that was killed in the middle of a write has left in a folder.
pub fn remove_drafts(folder: &Path) {
    for draft in drafts_in(folder) {
        if Stamp::of(&draft).is_ok_and(|stamp| stamp.is_reliable()) {
            let _ = fs::remove_file(draft);
        }
    }
}

/// Rewrites a small file in place, which is several times as quick as replacing it. `change` gets the
/// old bytes. The new ones are padded with spaces, so a reader must be ready for that, and for a mix.
pub fn rewrite(path: &Path, change: impl FnOnce(&[u8]) -> Vec<u8>) -> io::Result<()> {
    let open = || open_or_create(path, File::options().read(true).write(true));
    let mut file = match open() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            create_private_folder(path.parent().ok_or(error)?)?;
            open()?
        }
        opened => opened?,
    };
    // Another writer takes microseconds, and one that has been stopped is not waited for.
    for _ in 0..50 {
        if !matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)) {
            break;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    let mut old = Vec::with_capacity(2048);
    (&file).take(1 << 20).read_to_end(&mut old)?;
    let mut new = change(&old);
    new.resize(new.len().max(old.len()), b' ');
    (&file).rewind()?;
    file.write_all(&new)
}

pub fn is_program(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|it| it.is_file() && sys::is_executable(&it))
}

/// Puts a copy of a program in place, even while the one that is there runs.
pub fn install_program(from: &Path, to: &Path) -> io::Result<()> {
    let folder = to.parent().ok_or(io::ErrorKind::InvalidInput)?;
    create_private_folder(folder)?;
    let copy = draft_in(folder)?.into_temp_path();
    fs::copy(from, &copy)?;
    copy.persist(to).or_else(|refused| {
        // Windows lets a running program be renamed, but not replaced.
        fs::rename(to, to.with_extension("old"))?;
        Ok(refused.path.persist(to)?)
    })
}

/// Puts a copy of a file, with its permissions and its time, in the place of another in one step.
pub fn replace_with_copy(from: &Path, to: &Path) -> io::Result<()> {
    let folder = to.parent().ok_or(io::ErrorKind::InvalidInput)?;
    create_private_folder(folder)?;
    let copy = draft_in(folder)?;
    fs::copy(from, &copy)?;
    copy.as_file().set_modified(fs::metadata(from)?.modified()?)?;
    copy.as_file().sync_all()?;
    Ok(copy.into_temp_path().persist(to)?)
}

/// Creates a folder, and its missing parents, that only this user can enter.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    sys::create_private_folder(path)
}

/// Deletes a program that may be running. Windows only lets that be moved, so there it goes to the
/// temporary folder.
pub fn remove_program(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let aside = std::env::temp_dir().join(format!("{name}-{}.old", std::process::id()));
        fs::rename(path, aside).map_err(|_| error)
    })
}

#[cfg(all(test, unix))]
mod tests {
    use std::process::Command;

    use super::*;

    #[test]
    fn only_a_regular_file_is_written_to() {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(Command::new("/usr/bin/mkfifo").env_clear().arg(&pipe).status().unwrap().success());
        for path in [&pipe, folder.path(), Path::new("/dev/null")] {
            assert_eq!(open_for_appending(path).unwrap_err().kind(), io::ErrorKind::InvalidInput);
            let rewritten = rewrite(path, |_| b"new".into());
            assert_eq!(rewritten.unwrap_err().kind(), io::ErrorKind::InvalidInput);
        }
        let log = folder.path().join("log");
        for line in ["one\n", "two\n"] {
            open_for_appending(&log).unwrap().write_all(line.as_bytes()).unwrap();
        }
        assert_eq!(fs::read_to_string(log).unwrap(), "one\ntwo\n");
    }
}
