//! Applying a plan. Whichever step is the last to run, every file is valid, and a second run or an
//! undo puts things right.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use anyhow::{Result, ensure};
use bellboard_core::tr;
use bellboard_os::digest;
use bellboard_os::files::{self, Durability};
use bellboard_os::users_file;
use bellboard_store::unwritable;
use jiff::Timestamp;

use crate::plan::{Change, Plan};
use crate::record::{self, Action, LoggedChange, Record};
use crate::{backups, file};

const LOCK_TIMEOUT: Duration = Duration::from_secs(3);

pub(crate) enum Step<'a> {
    /// A copy of the user's bytes, among Bellboard's own files.
    WriteCopy(PathBuf, &'a [u8]),
    SaveRecord(Record),
    WriteDraft(&'a Change, &'a [u8]),
    Replace(&'a Change),
    /// A file of Bellboard's own, or an empty folder. It need not exist.
    Delete(PathBuf),
}

impl Plan {
    /// Refuses if anything has changed since the plan was made.
    pub fn apply(&self) -> Result<()> {
        let steps = self.steps();
        if steps.is_empty() {
            return Ok(());
        }
        let _lock = bellboard_store::lock(&record::path(&self.targets.paths), LOCK_TIMEOUT)?;
        self.changes.iter().try_for_each(ensure_unchanged)?;
        ensure!(record::load(&self.targets.paths)? == self.record, tr!("setup-changed-meanwhile"));
        steps.iter().try_for_each(|step| self.run(step))
    }

    /// What an earlier run was writing when it was killed. A change is recorded before its draft is made.
    fn leftover_drafts(&self) -> BTreeSet<PathBuf> {
        let recorded = self.record.changes.iter().map(|change| &change.path);
        let planned = self.changes.iter().map(|change| &change.path);
        let beside_files = recorded.chain(planned).map(|path| users_file::draft_of(path));
        beside_files
            .filter(|draft| draft.exists())
            .chain(backups::drafts(&self.targets.paths))
            .collect()
    }

    pub(crate) fn steps(&self) -> Vec<Step<'_>> {
        let paths = &self.targets.paths;
        let now = Timestamp::now();
        let mut record = self.record.clone();
        let mut steps = Vec::from_iter(self.leftover_drafts().into_iter().map(Step::Delete));
        for change in &self.changes {
            let Change { path, before, after, entry, .. } = change;
            let original = entry.as_ref().and_then(|entry| entry.original.clone());
            let replaced = record.files.get(path).and_then(|entry| entry.original.clone());
            let mut surplus = Vec::new();
            if before != after {
                let is_users = !change.parts.iter().any(|part| crate::parts::is_whole_file(*part));
                let mut backup = None;
                if let Some(bytes) = before
                    && is_users
                {
                    let (newest, oldest) = backups::next(paths, path, now);
                    let label = path.as_os_str().as_encoded_bytes();
                    steps.push(Step::WriteCopy(backups::label_of(&newest), label));
                    steps.push(Step::WriteCopy(newest.clone(), bytes));
                    backup = Some(newest);
                    surplus = oldest;
                }
                if let Some(bytes) = before
                    && let Some(original) = &original
                    && digest(bytes) == *original
                {
                    steps.push(Step::WriteCopy(backups::original(paths, original), bytes));
                }
                record.changes.push(LoggedChange {
                    at: now,
                    action: self.action,
                    parts: change.parts.clone(),
                    path: path.clone(),
                    backup,
                });
                // The record learns of a part before the file has it, and forgets it afterwards.
                if self.action == Action::Install {
                    if let Some(entry) = entry {
                        record.files.insert(path.clone(), entry.clone());
                    }
                    record.made.extend(
                        path.ancestors().skip(1).take_while(|it| !it.exists()).map(PathBuf::from),
                    );
                    record.folders.extend(self.targets.folders.iter().cloned());
                }
                steps.push(Step::SaveRecord(record.clone()));
                if let Some(bytes) = after {
                    steps.push(Step::WriteDraft(change, bytes));
                }
                steps.push(Step::Replace(change));
            }
            if self.action == Action::Undo {
                match entry {
                    Some(entry) => record.files.insert(path.clone(), entry.clone()),
                    None => record.files.remove(path),
                };
            }
            // Two files may have had the same bytes.
            let is_needed = |it: &String| {
                record.files.values().any(|entry| entry.original.as_ref() == Some(it))
            };
            if let Some(replaced) = replaced
                && !is_needed(&replaced)
            {
                surplus.push(backups::original(paths, &replaced));
            }
            steps.extend(surplus.into_iter().map(Step::Delete));
        }
        if self.action == Action::Undo {
            let is_free =
                |folder: &PathBuf| !record.files.keys().any(|file| file.starts_with(folder));
            let free = Vec::from_iter(record.made.extract_if(.., is_free));
            steps.extend(free.into_iter().rev().map(Step::Delete));
            if record.files.is_empty() {
                record.folders.clear();
            }
            if record != self.record {
                steps.push(Step::SaveRecord(record));
            }
        }
        steps
    }

    pub(crate) fn run(&self, step: &Step) -> Result<()> {
        match step {
            Step::WriteCopy(path, bytes) => {
                let written = files::replace(path, bytes, Durability::SurvivesPowerLoss);
                written.map_err(|error| write_failed(path, &error))
            }
            Step::SaveRecord(record) => record::save(&self.targets.paths, record),
            Step::WriteDraft(Change { path, .. }, bytes) => {
                users_file::write_draft(path, bytes).map_err(|error| write_failed(path, &error))
            }
            Step::Replace(change) => replace(change),
            Step::Delete(path) => {
                let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
                Ok(())
            }
        }
    }
}

fn replace(change: &Change) -> Result<()> {
    let path = &change.path;
    // The agent writes its settings too.
    if let Err(error) = ensure_unchanged(change) {
        let _ = fs::remove_file(users_file::draft_of(path));
        return Err(error);
    }
    let replaced = match change.after {
        Some(_) => users_file::adopt_draft(path),
        None => fs::remove_file(path),
    };
    replaced.map_err(|error| write_failed(path, &error))
}

/// Deletes the draft of a file that could not be written, and returns the error for the user.
fn write_failed(path: &Path, error: &io::Error) -> anyhow::Error {
    let _ = fs::remove_file(users_file::draft_of(path));
    unwritable(path, error)
}

fn ensure_unchanged(change: &Change) -> Result<()> {
    let path = change.path.display().to_string();
    ensure!(file::read(&change.path)? == change.before, tr!("setup-file-changed", path = path));
    Ok(())
}
