//! Dated copies of the user's files, in a private folder for each.

use std::fs;
use std::path::{Path, PathBuf};

use bellboard_os::digest;
use bellboard_os::{Paths, files};
use bellboard_protocol::setup::Backup;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

const MOST: usize = 30;
/// Of the digest that names a file's folder.
const NAME_LENGTH: usize = 12;
const LABEL: &str = "path.txt";
const DATE: &str = "%Y-%m-%dT%H-%M-%S%.3fZ";

fn folder(paths: &Paths, of: &Path) -> PathBuf {
    paths.data.join("backups").join(&digest(of.as_os_str().as_encoded_bytes())[..NAME_LENGTH])
}

/// The bytes that an undo gives back. They are no backup, and so outlast the newest thirty.
pub(crate) fn original(paths: &Paths, digest_of_bytes: &str) -> PathBuf {
    paths.data.join("originals").join(digest_of_bytes)
}

/// The file beside a backup that has the path of what it is a copy of.
pub(crate) fn label_of(backup: &Path) -> PathBuf {
    backup.with_file_name(LABEL)
}

/// Oldest first.
fn of_file(paths: &Paths, of: &Path) -> Vec<Backup> {
    let backup = |path: PathBuf| {
        let (date, _) = path.file_name()?.to_str()?.split_once('_')?;
        let at = TimeZone::UTC.to_timestamp(DateTime::strptime(DATE, date).ok()?).ok()?;
        Some(Backup { path, of: of.into(), at })
    };
    let files = fs::read_dir(folder(paths, of)).into_iter().flatten().flatten();
    let mut backups = Vec::from_iter(files.filter_map(|file| backup(file.path())));
    backups.sort_by_key(|backup| backup.at);
    backups
}

/// Where a file's next backup goes, and the old ones that then make way.
pub(crate) fn next(paths: &Paths, of: &Path, now: Timestamp) -> (PathBuf, Vec<PathBuf>) {
    let old = of_file(paths, of);
    // It must be the newest even if the clock has been set back.
    let at = match old.last() {
        Some(last) => now.max(last.at + SignedDuration::from_millis(1)),
        None => now,
    };
    let name = format!("{}_{}", at.strftime(DATE), of.file_name().unwrap_or_default().display());
    let surplus = old.iter().rev().skip(MOST - 1).map(|backup| backup.path.clone());
    (folder(paths, of).join(name), surplus.collect())
}

fn folders(paths: &Paths) -> Vec<PathBuf> {
    let entries = fs::read_dir(paths.data.join("backups")).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).collect()
}

/// The copies that a set-up was writing when it was killed.
pub(crate) fn drafts(paths: &Paths) -> Vec<PathBuf> {
    let folders = folders(paths).into_iter().chain([original(paths, "")]);
    folders.flat_map(|folder| files::drafts_in(&folder)).collect()
}

/// Deletes every copy, and nothing else that their folders may hold.
pub fn delete(paths: &Paths) {
    for Backup { path, .. } in list(paths) {
        let _ = fs::remove_file(path);
    }
    for found in folders(paths) {
        let label = found.join(LABEL);
        if fs::read_to_string(&label).is_ok_and(|of| folder(paths, Path::new(&of)) == found) {
            let _ = fs::remove_file(label);
        }
        let name = found.file_name().unwrap_or_default().as_encoded_bytes();
        if name.len() == NAME_LENGTH && name.iter().all(u8::is_ascii_hexdigit) {
            let _ = fs::remove_dir(found);
        }
    }
    let _ = fs::remove_dir(paths.data.join("backups"));
    let originals = original(paths, "");
    for entry in fs::read_dir(&originals).into_iter().flatten().flatten() {
        if fs::read(entry.path()).is_ok_and(|bytes| entry.file_name() == *digest(&bytes)) {
            let _ = fs::remove_file(entry.path());
        }
    }
    let _ = fs::remove_dir(originals);
}

/// Those of every file, the newest first.
pub fn list(paths: &Paths) -> Vec<Backup> {
    let labels = folders(paths).into_iter().map(|folder| folder.join(LABEL));
    let files = labels.filter_map(|label| fs::read_to_string(label).ok());
    let mut backups = Vec::from_iter(files.flat_map(|file| of_file(paths, Path::new(&file))));
    backups.sort_by_key(|backup| std::cmp::Reverse(backup.at));
    backups
}
