//! Planning to install parts, and checking them: a part is in order if the plan has nothing to do.

use std::collections::BTreeSet;

use anyhow::{Result, anyhow};
use bellboard_core::tr;
use bellboard_os::digest;
use bellboard_os::files::is_program;
use bellboard_os::users_file::resolve;
use bellboard_protocol::setup::{Part, PartStatus};

use super::{Change, Plan, message_about, unusable};
use crate::file;
use crate::parts::{self, DesiredEdit, PartFile, Undo};
use crate::record::Entry;

impl Plan {
    pub(super) fn install(&mut self, parts: &[Part], command: Option<&str>) {
        let parts = if parts.is_empty() { &parts::DEFAULT } else { parts };
        // A file that cannot be read is a fault to fix first, unlike one that is meant to be left alone.
        if !self.plan_parts(parts, command) {
            self.changes.clear();
            self.findings.retain(|finding| finding.standing == PartStatus::Refused);
        } else if !parts.contains(&Part::OldHooks) {
            self.report_old_hooks(parts, PartStatus::Advice);
        }
    }

    pub(super) fn check(&mut self, parts: &[Part]) {
        let parts = if parts.is_empty() { &parts::DEFAULT } else { parts };
        self.plan_parts(parts, None);
        self.changes.clear();
        self.findings
            .retain(|it| it.part != Some(Part::OldHooks) || it.standing != PartStatus::Pending);
        self.report_old_hooks(parts, PartStatus::Pending);
    }

    fn report_old_hooks(&mut self, parts: &[Part], standing: PartStatus) {
        if !parts.contains(&Part::Hooks) && !parts.contains(&Part::OldHooks) {
            return;
        }
        for part_file in parts::part_files(Part::OldHooks, &self.targets) {
            let text =
                Change::read(part_file.path.clone(), &self.record).and_then(|change| change.text());
            if let Ok(DesiredEdit::Write { .. }) =
                text.and_then(|it| part_file.desired_edit(it.as_deref(), None, None, &self.targets))
            {
                self.add_finding(
                    Some(Part::OldHooks),
                    standing,
                    message_about("setup-old-hooks", &part_file.path),
                );
            }
        }
    }

    /// Returns whether every file could be read.
    fn plan_parts(&mut self, parts: &[Part], command: Option<&str>) -> bool {
        let mut could_read = true;
        for &part in BTreeSet::from_iter(parts) {
            let part_files = parts::part_files(part, &self.targets);
            if part_files.is_empty() {
                self.add_finding(Some(part), PartStatus::Fine, tr!("setup-nowhere"));
            }
            for part_file in part_files {
                match self.plan_file(&part_file, command) {
                    Ok((standing, says)) => self.add_finding(Some(part), standing, says),
                    Err(error) => {
                        could_read = false;
                        self.add_finding(Some(part), PartStatus::Refused, error.to_string());
                    }
                }
            }
        }
        could_read
    }

    fn plan_file(
        &mut self,
        part_file: &PartFile,
        command: Option<&str>,
    ) -> Result<(PartStatus, String)> {
        let path = resolve(&part_file.path);
        let planned = self.changes.iter().position(|change| change.path == path);
        let fresh = Change::read(path, &self.record)?;
        let change = planned.map_or(&fresh, |at| &self.changes[at]);
        let earlier = change.entry.as_ref().and_then(|entry| entry.parts.get(&part_file.part));
        let edit = change.text().and_then(|text| {
            part_file.desired_edit(text.as_deref(), earlier, command, &self.targets)
        });
        let binary = self.targets.paths.stable_binary();
        // A plugin is one thing to the user.
        let shown = match part_file.path.ancestors().nth(2) {
            Some(plugin) if matches!(part_file.part, Part::Hooks | Part::Answers) => plugin,
            _ => &part_file.path,
        };
        let (text, undo, why) =
            match edit.map_err(|error| anyhow!(unusable(&part_file.path, &error)))? {
                DesiredEdit::NotNeeded(_) if change.parts.contains(&part_file.part) => {
                    return Ok((PartStatus::Pending, message_about("setup-linked", shown)));
                }
                DesiredEdit::NotNeeded("setup-done")
                    if parts::runs_bellboard(part_file.part)
                        && earlier.is_some()
                        && !is_program(&binary) =>
                {
                    return Ok((PartStatus::Pending, message_about("setup-no-binary", &binary)));
                }
                DesiredEdit::NotNeeded(why) => {
                    return Ok((PartStatus::Fine, message_about(why, shown)));
                }
                DesiredEdit::Refused(why) => {
                    return Ok((PartStatus::Refused, message_about(why, &part_file.path)));
                }
                DesiredEdit::Write { text, undo, why: "setup-missing" } if earlier.is_some() => {
                    (text, undo, "setup-removed")
                }
                DesiredEdit::Write { text, undo, why } => (text, undo, why),
            };
        if let Some(refusal) =
            file::validate([&part_file.path, &change.path], &self.targets.markers)
        {
            return Ok((PartStatus::Refused, refusal));
        }
        if planned.is_none() {
            self.changes.push(Change { entry: Some(entry_before_change(&fresh)), ..fresh });
        }
        let at = planned.unwrap_or(self.changes.len() - 1);
        self.changes[at]
            .add(part_file.part, &text, undo)
            .map_err(|error| anyhow!(unusable(&part_file.path, &error)))?;
        Ok((PartStatus::Pending, message_about(why, shown)))
    }
}

/// The record of a file that is about to be changed, once more or for the first time.
fn entry_before_change(change: &Change) -> Entry {
    let text = change.text().ok().flatten();
    let is_in_effect = |undo: &Undo| {
        text.as_deref().is_some_and(|it| undo.take_out(it).ok() != Some(text.clone()))
    };
    match &change.entry {
        Some(entry) if change.is_untouched(entry) => entry.clone(),
        Some(entry) if entry.parts.values().any(is_in_effect) => {
            Entry { original: None, ..entry.clone() }
        }
        _ => Entry {
            was_missing: change.before.is_none(),
            original: change.before.as_deref().map(digest),
            ..Entry::default()
        },
    }
}

impl Change {
    fn add(&mut self, part: Part, text: &str, undo: Undo) -> Result<()> {
        let old = self.text().ok().flatten();
        self.set_text(Some(text))?;
        self.parts.insert(part);
        let entry = self.entry.get_or_insert_default();
        // What was ours already, with no record of it, is not the user's original.
        if !entry.parts.contains_key(&part)
            && old.as_deref().is_some_and(|it| undo.take_out(it).ok().as_ref() != Some(&old))
        {
            entry.original = None;
        }
        entry.parts.insert(part, undo);
        entry.written = self.after.as_deref().map(digest).unwrap_or_default();
        Ok(())
    }
}
