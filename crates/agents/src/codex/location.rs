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

pub(super) fn names(home: &Path) -> PathBuf {
    home.join("session_index.jsonl")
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
    let day = |hours| {
        let time = created_at(id)?.checked_add(SignedDuration::from_hours(hours)).ok()?;
        let date = time.to_zoned_datetime(TimeZone::UTC).strftime("%Y/%m/%d").to_string();
        Some(date.split('/').fold(home.join(SESSIONS), |path, part| path.join(part)))
    };
    let mut days: Vec<_> = [-12, 0, 14].into_iter().filter_map(day).collect();
    days.dedup();
    days
}

pub(super) fn find_rollout(home: &Path, id: &str) -> Option<PathBuf> {
    let end = format!("{id}.jsonl");
    days(home, id).iter().flat_map(|day| entries(day)).find(|path| is_named(path, "rollout-", &end))
}

/// Looks through every day, for a thread whose id does not tell which.
pub(super) fn search_for_rollout(home: &Path, id: &str) -> Option<PathBuf> {
    let end = format!("{id}.jsonl");
    newest_first(home.join(SESSIONS)).find(|path| is_named(path, "rollout-", &end))
}

/// The rollouts that were started last. It lists only as many folders as are asked for.
pub(super) fn newest_rollouts(home: &Path) -> impl Iterator<Item = PathBuf> {
    newest_first(home.join(SESSIONS)).filter(|path| is_named(path, "rollout-", ".jsonl"))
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
