//! Applying a plan. Whichever step is the last to run, every file is valid, and a second run or an
//! undo puts things right.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use bellboard_core::tr;
use bellboard_os::files::{self, Durability};
use bellboard_os::users_file;
use bellboard_store::{digest, unwritable};
use jiff::Timestamp;

use crate::plan::{Change, Plan};
use crate::record::{self, Action, Logged, Record};
use crate::{backups, file};

const LOCK_PATIENCE: Duration = Duration::from_secs(3);

pub(crate) enum Step<'a> {
    /// A copy of the user's bytes, among Bellboard's own files.
    Keep(PathBuf, &'a [u8]),
    Save(Record),
    Draft(&'a Change, &'a [u8]),
    Replace(&'a Change),
    /// A file of Bellboard's own, or an empty folder. It need not exist.
    Tidy(PathBuf),
}

impl Plan {
    /// Refuses if anything has changed since the plan was made.
    pub fn apply(&self) -> Result<()> {
        let steps = self.steps();
        if steps.is_empty() {
            return Ok(());
        }
        let _lock = bellboard_store::lock(&record::path(&self.targets.paths), LOCK_PATIENCE)?;
        self.changes.iter().try_for_each(ensure_unchanged)?;
        ensure!(record::load(&self.targets.paths)? == self.record, tr!("setup-changed-meanwhile"));
        steps.iter().try_for_each(|step| self.run(step))
    }

    /// What an earlier run was writing when it was killed. A change is recorded before its draft is made.
    fn left_drafts(&self) -> BTreeSet<PathBuf> {
        let recorded = self.record.changes.iter().map(|change| &change.path);
        let planned = self.changes.iter().map(|change| &change.path);
        let beside_files = recorded.chain(planned).map(|path| users_file::draft_of(path));
        beside_files
            .filter(|draft| draft.exists())
            .chain(backups::drafts(&self.targets.paths))
            .collect()
    }

    pub(crate) fn steps(&self) -> Vec<Step<'_>> {
        let (paths, now) = (&self.targets.paths, Timestamp::now());
        let mut record = self.record.clone();
        let mut steps = Vec::from_iter(self.left_drafts().into_iter().map(Step::Tidy));
        for change in &self.changes {
            let Change { path, before, after, entry, .. } = change;
            let original = entry.as_ref().and_then(|entry| entry.original.clone());
            let replaced = record.files.get(path).and_then(|entry| entry.original.clone());
            let mut surplus = Vec::new();
            if before != after {
                let is_users = !change.parts.iter().any(|part| crate::parts::is_whole_file(*part));
                let backup = before.as_deref().filter(|_| is_users).map(|bytes| {
                    let backup;
                    (backup, surplus) = backups::next(paths, path, now);
                    steps.push(Step::Keep(
                        backups::label_of(&backup),
                        path.as_os_str().as_encoded_bytes(),
                    ));
                    steps.push(Step::Keep(backup.clone(), bytes));
                    backup
                });
                if let Some((bytes, original)) =
                    before.as_deref().zip(original.as_ref()).filter(|(a, b)| digest(a) == **b)
                {
                    steps.push(Step::Keep(backups::original(paths, original), bytes));
                }
                let (action, parts) = (self.action, change.parts.clone());
                record.changes.push(Logged { at: now, action, parts, path: path.clone(), backup });
                // The record learns of a part before the file has it, and forgets it afterwards.
                if action == Action::Install {
                    record.files.extend(entry.clone().map(|entry| (path.clone(), entry)));
                    record.made.extend(
                        path.ancestors().skip(1).take_while(|it| !it.exists()).map(PathBuf::from),
                    );
                    record.folders.extend(self.targets.folders.iter().cloned());
                }
                steps.push(Step::Save(record.clone()));
                steps.extend(after.as_deref().map(|bytes| Step::Draft(change, bytes)));
                steps.push(Step::Replace(change));
            }
            if self.action == Action::Undo {
                record.files.remove(path);
                record.files.extend(entry.clone().map(|entry| (path.clone(), entry)));
            }
            // Two files may have had the same bytes.
            let is_needed = |it: &String| {
                record.files.values().any(|entry| entry.original.as_ref() == Some(it))
            };
            surplus.extend(
                replaced.filter(|it| !is_needed(it)).map(|it| backups::original(paths, &it)),
            );
            steps.extend(surplus.into_iter().map(Step::Tidy));
        }
        if self.action == Action::Undo {
            let is_free =
                |folder: &PathBuf| !record.files.keys().any(|file| file.starts_with(folder));
            let free = Vec::from_iter(record.made.extract_if(.., is_free));
            steps.extend(free.into_iter().rev().map(Step::Tidy));
            if record.files.is_empty() {
                record.folders.clear();
            }
            steps.extend((record != self.record).then_some(Step::Save(record)));
        }
        steps
    }

    pub(crate) fn run(&self, step: &Step) -> Result<()> {
        let (path, done) = match step {
            Step::Keep(path, bytes) => {
                (path, files::replace(path, bytes, Durability::SurvivesPowerLoss))
            }
            Step::Save(record) => return record::save(&self.targets.paths, record),
            Step::Draft(Change { path, .. }, bytes) => (path, users_file::write_draft(path, bytes)),
            Step::Replace(change @ Change { path, after, .. }) => {
                // The agent writes its settings too.
                ensure_unchanged(change)
                    .inspect_err(|_| drop(fs::remove_file(users_file::draft_of(path))))?;
                (
                    path,
                    if after.is_some() {
                        users_file::adopt_draft(path)
                    } else {
                        fs::remove_file(path)
                    },
                )
            }
            Step::Tidy(path) => {
                let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
                return Ok(());
            }
        };
        done.map_err(|error| {
            let _ = fs::remove_file(users_file::draft_of(path));
            unwritable(path, &error)
        })
    }
}

fn ensure_unchanged(change: &Change) -> Result<()> {
    let path = change.path.display().to_string();
    ensure!(file::read(&change.path)? == change.before, tr!("setup-file-changed", path = path));
    Ok(())
}
