//! `setup.json`: what is installed where, how to take it out, and every change so far.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::Result;
use bellboard_core::tr;
use bellboard_os::Paths;
use bellboard_os::users_file::resolve;
use bellboard_protocol::Folder;
use bellboard_protocol::setup::Part;
use bellboard_store::{Access, Durability, Format, Persisted};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::parts::Undo;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    /// By real path.
    pub files: BTreeMap<PathBuf, Entry>,
    /// The folders that were made for them.
    pub made: BTreeSet<PathBuf>,
    /// The config folders that have been set up.
    pub folders: BTreeSet<Folder>,
    pub changes: Vec<LoggedChange>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub parts: BTreeMap<Part, Undo>,
    pub was_missing: bool,
    /// The digest of the file before our first change. None once someone else's change lies between
    /// two of ours, since those bytes would then lose it.
    pub original: Option<String>,
    /// The digest of what we wrote last.
    pub written: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct LoggedChange {
    pub at: Timestamp,
    pub action: Action,
    pub parts: BTreeSet<Part>,
    pub path: PathBuf,
    pub backup: Option<PathBuf>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    Install,
    Undo,
    Restore,
}

const FORMAT: Format<Record> = Format::new("setup.json", Durability::SurvivesPowerLoss);

pub(crate) fn path(paths: &Paths) -> PathBuf {
    paths.data.join(FORMAT.name)
}

fn open(paths: &Paths, access: Access) -> Persisted<Record> {
    Persisted::open(&paths.data, &FORMAT, access)
}

pub(crate) fn is_damaged(paths: &Paths) -> bool {
    open(paths, Access::ReadOnly).is_damaged()
}

/// A damaged one is moved aside first.
pub(crate) fn save(paths: &Paths, record: &Record) -> Result<()> {
    let mut stored = open(paths, Access::ReadWrite);
    *stored.get_mut() = record.clone();
    stored.save()
}

/// It writes nothing, so a damaged record stays where it is, and counts as empty.
pub(crate) fn load(paths: &Paths) -> Result<Record> {
    let stored = open(paths, Access::ReadOnly);
    stored.check()?;
    let Record { files, made, folders, changes } = Record::clone(&stored);
    // The user may have moved a file or a folder since, and put a link in its place.
    let files = files.into_iter().map(|(path, entry)| (resolve(&path), entry)).collect();
    Ok(Record { files, made: made.iter().map(|it| resolve(it)).collect(), folders, changes })
}

/// The config folders that have been set up.
pub fn folders(paths: &Paths) -> BTreeSet<Folder> {
    load(paths).map(|record| record.folders).unwrap_or_default()
}

pub fn problems(paths: &Paths) -> Vec<String> {
    let stored = open(paths, Access::ReadOnly);
    if stored.is_damaged() { vec![damage(paths)] } else { stored.problems() }
}

pub(crate) fn damage(paths: &Paths) -> String {
    tr!("setup-record-damaged", path = path(paths).display().to_string())
}
