//! Planning to take parts out again.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use bellboard_core::tr;
use bellboard_os::users_file::resolve;
use bellboard_protocol::setup::{Part, Standing};
use bellboard_store::digest;

use super::{Change, Plan, said, unusable};
use crate::parts::{self, Undo};
use crate::{backups, file};

impl Plan {
    pub(super) fn undo(&mut self, parts: &[Part]) {
        let is_meant = |part: &Part| parts.is_empty() || parts.contains(part);
        let mut files = BTreeMap::<PathBuf, BTreeMap<Part, Undo>>::new();
        let mut names = BTreeMap::new();
        for site in parts::USUAL
            .into_iter()
            .filter(is_meant)
            .flat_map(|part| parts::sites(part, &self.targets))
        {
            let path = resolve(&site.path);
            files
                .entry(path.clone())
                .or_default()
                .extend(site.evident_undo(&self.targets).map(|it| (site.part, it)));
            names.insert(path, site.path);
        }
        for (path, entry) in &self.record.files {
            let meant = entry.parts.iter().filter(|(part, _)| is_meant(part));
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
                undos
                    .keys()
                    .for_each(|part| self.find(Some(*part), Standing::Refused, error.to_string()));
            }
        }
        if self.findings.is_empty() {
            self.find(None, Standing::Fine, tr!("setup-nothing-installed"));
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
        let (mut entry, mut left_alone) =
            (self.record.files.get(&path).cloned().unwrap_or_default(), Vec::new());
        for (part, undo) in undos {
            let text = change.text().map_err(|error| anyhow!(unusable(&name, &error)))?;
            let undone = text.as_deref().map(|text| undo.take_out(text)).transpose();
            let undone = undone.map_err(|error| anyhow!(unusable(&name, &error)))?.flatten();
            if undone.as_deref().is_some_and(|text| undo.leaves_us_in(text)) {
                self.find(Some(*part), Standing::Refused, said("setup-not-our-wrapper", &name));
                continue;
            }
            let was_recorded = entry.parts.remove(part).is_some();
            if undone != text {
                change.set_text(undone.as_deref());
                change.parts.insert(*part);
            } else if was_recorded {
                left_alone.push(*part);
            }
        }
        let is_untouched = change.is_untouched(&entry);
        if entry.parts.is_empty() && !change.parts.is_empty() {
            let original = entry.original.as_ref().filter(|_| is_untouched).and_then(|wanted| {
                let bytes = file::read(&backups::original(&self.targets.paths, wanted)).ok()??;
                (digest(&bytes) == *wanted).then_some(bytes)
            });
            let is_empty = |text: String| String::from_iter(text.split_whitespace()) == "{}";
            if original.is_some() {
                change.after = original;
            } else if entry.was_missing && change.text()?.is_some_and(is_empty) {
                change.after = None;
            }
        }
        if let Some(validate) = file::validate([&name, &change.path], &self.targets.markers)
            .filter(|_| !change.parts.is_empty())
        {
            change
                .parts
                .iter()
                .for_each(|part| self.find(Some(*part), Standing::Refused, validate.clone()));
            return Ok(());
        }
        change.parts.iter().for_each(|part| {
            let message =
                if *part == Part::OldHooks { "setup-will-put-back" } else { "setup-will-undo" };
            self.find(Some(*part), Standing::Pending, said(message, &name))
        });
        left_alone.iter().for_each(|part| {
            self.find(Some(*part), Standing::Fine, said("setup-left-alone", &name))
        });
        if !change.parts.is_empty() || !left_alone.is_empty() {
            entry.original = entry.original.filter(|_| is_untouched);
            entry.written = change.after.as_deref().map(digest).unwrap_or_default();
            change.entry = Some(entry).filter(|entry| !entry.parts.is_empty());
            self.changes.push(change);
        }
        Ok(())
    }
}
