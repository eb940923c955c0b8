//! Planning to take parts out again.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use bellboard_core::tr;
use bellboard_os::digest;
use bellboard_os::users_file::resolve;
use bellboard_protocol::setup::{Part, PartStatus};

use super::{Change, Plan, message_about, unusable};
use crate::parts::{self, Undo};
use crate::record::Entry;
use crate::{backups, file, jsonc};

impl Plan {
    pub(super) fn undo(&mut self, parts: &[Part]) {
        let is_selected = |part: &Part| parts.is_empty() || parts.contains(part);
        let mut files = BTreeMap::<PathBuf, BTreeMap<Part, Undo>>::new();
        let mut names = BTreeMap::new();
        for part_file in parts::DEFAULT
            .into_iter()
            .chain([Part::Tmux])
            .filter(is_selected)
            .flat_map(|part| parts::part_files(part, &self.targets))
        {
            let path = resolve(&part_file.path);
            if let Some(undo) = part_file.undo_without_record(&self.targets) {
                files.entry(path.clone()).or_default().insert(part_file.part, undo);
            }
            names.insert(path, part_file.path);
        }
        for (path, entry) in &self.record.files {
            let meant = entry.parts.iter().filter(|(part, _)| is_selected(part));
            files
                .entry(path.clone())
                .or_default()
                .extend(meant.map(|(part, undo)| (*part, undo.clone())));
        }
        // A plugin's manifest goes before its hooks.
        for (path, undos) in files.into_iter().filter(|(_, undos)| !undos.is_empty()) {
            let name = names.remove(&path).unwrap_or(path.clone());
            let is_recorded = self.record.files.contains_key(&path);
            if let Err(error) = self.undo_file(path, name, &undos)
                && is_recorded
            {
                for part in undos.keys() {
                    self.add_finding(Some(*part), PartStatus::Refused, error.to_string());
                }
            }
        }
        if self.findings.is_empty() {
            self.add_finding(None, PartStatus::Fine, tr!("setup-nothing-installed"));
        }
    }

    /// `name` is the path by which the agent reaches it.
    fn undo_file(
        &mut self,
        path: PathBuf,
        name: PathBuf,
        undos: &BTreeMap<Part, Undo>,
    ) -> Result<()> {
        let mut change = Change::read(path.clone(), &self.record)?;
        let mut entry = self.record.files.get(&path).cloned().unwrap_or_default();
        let mut left_alone = Vec::new();
        let mut text = change.text().map_err(|error| anyhow!(unusable(&name, &error)))?;
        for (part, undo) in undos {
            let undone = match &text {
                Some(text) => {
                    undo.take_out(text).map_err(|error| anyhow!(unusable(&name, &error)))?
                }
                None => None,
            };
            if undone.as_deref().is_some_and(|text| undo.still_runs_bellboard(text)) {
                self.add_finding(
                    Some(*part),
                    PartStatus::Refused,
                    message_about("setup-not-our-wrapper", &name),
                );
                continue;
            }
            let was_recorded = entry.parts.remove(part).is_some();
            if undone != text {
                text = undone;
                change.parts.insert(*part);
            } else if was_recorded {
                left_alone.push(*part);
            }
        }
        let is_untouched = change.is_untouched(&entry);
        if !change.parts.is_empty() {
            let refusal = match self.set_undone(&mut change, &entry, text.as_deref()) {
                Ok(()) => file::validate([&name, &change.path], &self.targets.markers),
                Err(error) => Some(unusable(&name, &error)),
            };
            if let Some(refusal) = refusal {
                for part in &change.parts {
                    self.add_finding(Some(*part), PartStatus::Refused, refusal.clone());
                }
                return Ok(());
            }
        }
        for part in &change.parts {
            let message =
                if *part == Part::OldHooks { "setup-will-put-back" } else { "setup-will-undo" };
            self.add_finding(Some(*part), PartStatus::Pending, message_about(message, &name));
        }
        for part in &left_alone {
            self.add_finding(
                Some(*part),
                PartStatus::Fine,
                message_about("setup-left-alone", &name),
            );
        }
        if !change.parts.is_empty() || !left_alone.is_empty() {
            if !is_untouched {
                entry.original = None;
            }
            entry.written = change.after.as_deref().map(digest).unwrap_or_default();
            change.entry = if entry.parts.is_empty() { None } else { Some(entry) };
            self.changes.push(change);
        }
        Ok(())
    }

    /// Gives a file the text that is left. With the last part it gets its original bytes instead, if
    /// nobody else has changed it, or is deleted if it was made for the parts.
    fn set_undone(&self, change: &mut Change, entry: &Entry, text: Option<&str>) -> Result<()> {
        if entry.parts.is_empty() {
            if change.is_untouched(entry)
                && let Some(original) = self.original_bytes(entry)
            {
                change.after = Some(original);
                return Ok(());
            }
            if entry.was_missing
                && text.is_some_and(|it| it.is_empty() || jsonc::is_empty_object(it))
            {
                return change.set_text(None);
            }
        }
        change.set_text(text)
    }

    fn original_bytes(&self, entry: &Entry) -> Option<Vec<u8>> {
        let wanted = entry.original.as_ref()?;
        let bytes = file::read(&backups::original(&self.targets.paths, wanted)).ok()??;
        if digest(&bytes) == *wanted { Some(bytes) } else { None }
    }
}
