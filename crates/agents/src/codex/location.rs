//! Where Codex keeps things within a config folder.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

const SESSIONS: &str = "sessions";
const ARCHIVE: &str = "archived_sessions";

/// One `<thread>.lock` for each thread that is loaded, held by the process that runs it.
pub(super) fn locks(home: &Path) -> PathBuf {
    home.join("thread-writer-locks")
}

/// One empty file for each thread, written whenever a terminal starts or resumes it.
pub(super) fn attachments(home: &Path) -> PathBuf {
    home.join("tui-thread-reference-capabilities")
}

/// A line for each prompt that was typed in a terminal.
pub(super) fn prompts(home: &Path) -> PathBuf {
    home.join("history.jsonl")
}

pub(super) fn names(home: &Path) -> PathBuf {
    home.join("session_index.jsonl")
}

pub(super) fn rollout_folders(home: &Path) -> [PathBuf; 2] {
    [home.join(SESSIONS), home.join(ARCHIVE)]
}

pub(super) fn socket(home: &Path) -> PathBuf {
    home.join("app-server-control").join("app-server-control.sock")
}

pub(super) fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn is_named(path: &Path, start: &str, end: &str) -> bool {
    let name = path.file_name().and_then(|name| name.to_str());
    name.is_some_and(|name| name.starts_with(start) && name.ends_with(end))
}

/// Files that each of Codex's processes keeps locked. Either kind can be missing: the database can
/// be moved, and a config folder within the temporary folder gets no helpers.
pub(super) fn locked_files(home: &Path) -> Vec<PathBuf> {
    let databases = entries(home).filter(|path| is_named(path, "state_", ".sqlite"));
    let helpers = entries(&home.join("tmp")).filter(|path| is_named(path, "arg0", ""));
    databases.chain(helpers.flat_map(|it| entries(&it)).map(|it| it.join(".lock"))).collect()
}

/// A thread's id is a UUID of version 7, which starts with the time.
pub(super) fn created_at(id: &str) -> Option<Timestamp> {
    let hex = format!("{}{}", id.get(..8)?, id.get(9..13)?);
    if id.get(14..15) != Some("7") {
        return None;
    }
    let milliseconds = i64::from_str_radix(&hex, 16).ok()?;
    Timestamp::from_millisecond(milliseconds).ok()
}

/// The folders that a thread's rollout can be in: that of the day of its start, in any time zone.
pub(super) fn days(home: &Path, id: &str) -> Vec<PathBuf> {
    created_at(id).map(|at| days_around(home, at)).unwrap_or_default()
}

/// The folders of the day that it is at this time, in any time zone.
pub(super) fn days_around(home: &Path, at: Timestamp) -> Vec<PathBuf> {
    let day = |hours| {
        let time = at.checked_add(SignedDuration::from_hours(hours)).ok()?;
        let date = time.to_zoned_datetime(TimeZone::UTC).strftime("%Y/%m/%d").to_string();
        Some(date.split('/').fold(home.join(SESSIONS), |path, part| path.join(part)))
    };
    let mut days: Vec<_> = [-12, 0, 14].into_iter().filter_map(day).collect();
    days.dedup();
    days
}

/// A thread's rollouts, oldest first. After each rewind it goes on in a new one, in the folder of that
/// day, whose name ends in `<thread>_<new id>`.
pub(super) fn find_rollouts(home: &Path, id: &str) -> Vec<PathBuf> {
    let first_day = days(home, id).into_iter().next();
    let mut found = Vec::new();
    for path in newest_first(home.join(SESSIONS)) {
        if path.parent() < first_day.as_deref() {
            break;
        }
        let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
        if let Some((_, rest)) = name.split_once(id)
            && is_named(&path, "rollout-", ".jsonl")
        {
            let is_first = rest == ".jsonl";
            found.push((rest.to_owned(), path));
            if is_first && first_day.is_none() {
                break;
            }
        }
    }
    // A new id starts with its time, and a full stop sorts before an underscore.
    found.sort();
    found.into_iter().map(|(_, path)| path).collect()
}

/// The archived rollouts, and this many of the others, by the day on which they were started.
pub(super) fn latest_rollouts(home: &Path, most: usize) -> impl Iterator<Item = PathBuf> {
    let all = newest_first(home.join(SESSIONS)).take(most).chain(entries(&home.join(ARCHIVE)));
    all.filter(|path| is_named(path, "rollout-", ".jsonl"))
}

/// When the key file of the present sign-in was made. It is never opened.
pub(super) fn signed_in_at(home: &Path) -> Option<Timestamp> {
    fs::metadata(home.join("auth.json")).ok()?.created().ok()?.try_into().ok()
}

/// When one of Codex's processes last started, or later.
pub(super) fn last_start(home: &Path) -> Option<Timestamp> {
    let helpers = entries(&home.join("tmp")).filter(|path| is_named(path, "arg0", ""));
    helpers.chain([home.to_owned()]).filter_map(|path| crate::modified_at(&path)).max()
}

/// A database has such a file while it is open, and after a crash.
pub(super) fn may_be_open(home: &Path) -> bool {
    entries(home).any(|path| is_named(&path, "state_", ".sqlite-shm"))
}

/// Whether threads have run here in a version that takes no locks, and so cannot be seen.
pub(super) fn lacks_locks(home: &Path) -> bool {
    home.join(SESSIONS).exists() && !locks(home).exists()
}

pub(super) fn last_used(home: &Path) -> Option<Timestamp> {
    crate::modified_at(&locks(home))
}

fn newest_first(sessions: PathBuf) -> impl Iterator<Item = PathBuf> {
    let walk = walkdir::WalkDir::new(sessions).min_depth(4).max_depth(4).follow_links(true);
    let sorted = walk.sort_by(|a, b| b.file_name().cmp(a.file_name()));
    sorted.into_iter().flatten().map(walkdir::DirEntry::into_path)
}

/// The config folder that a rollout lies in, if it lies in one.
pub(super) fn home_of(rollout: &Path) -> Option<&Path> {
    let within = |depth, name| rollout.ancestors().nth(depth).filter(|it| it.ends_with(name));
    within(4, SESSIONS).or(within(1, ARCHIVE))?.parent()
}
