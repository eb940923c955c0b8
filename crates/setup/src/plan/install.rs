//! Planning to install parts, and checking them: a part is in order if the plan has nothing to do.

use std::collections::BTreeSet;

use anyhow::{Result, anyhow};
use bellboard_core::tr;
use bellboard_os::files::is_program;
use bellboard_os::users_file::resolve;
use bellboard_protocol::setup::{Part, Standing};
use bellboard_store::digest;

use super::{Change, Plan, said, unusable};
use crate::file;
use crate::parts::{self, Site, Undo, Wish};
use crate::record::Entry;

impl Plan {
    pub(super) fn install(&mut self, parts: &[Part], command: Option<&str>) {
        let parts = if parts.is_empty() { &parts::USUAL } else { parts };
        // A file that cannot be read is a fault to mend first, unlike one that is meant to be left alone.
        if !self.gather(parts, command) {
            self.changes.clear();
            self.findings.retain(|finding| finding.standing == Standing::Refused);
        } else if !parts.contains(&Part::OldHooks) {
            self.notice_old_hooks(parts, Standing::Advice);
        }
    }

    pub(super) fn check(&mut self, parts: &[Part]) {
        let parts = if parts.is_empty() { &parts::USUAL } else { parts };
        self.gather(parts, None);
        self.changes.clear();
        self.findings
            .retain(|it| it.part != Some(Part::OldHooks) || it.standing != Standing::Pending);
        self.notice_old_hooks(parts, Standing::Pending);
    }

    fn notice_old_hooks(&mut self, parts: &[Part], standing: Standing) {
        if !parts.contains(&Part::Hooks) && !parts.contains(&Part::OldHooks) {
            return;
        }
        for site in parts::sites(Part::OldHooks, &self.targets) {
            let text =
                Change::read(site.path.clone(), &self.record).and_then(|change| change.text());
            if let Ok(Wish::Edit { .. }) =
                text.and_then(|it| site.wish(it.as_deref(), None, None, &self.targets))
            {
                self.find(Some(Part::OldHooks), standing, said("setup-old-hooks", &site.path));
            }
        }
    }

    /// Returns whether every file could be read.
    fn gather(&mut self, parts: &[Part], command: Option<&str>) -> bool {
        let mut could_read = true;
        for &part in BTreeSet::from_iter(parts) {
            let sites = parts::sites(part, &self.targets);
            if sites.is_empty() {
                self.find(Some(part), Standing::Fine, tr!("setup-nowhere"));
            }
            for site in sites {
                match self.visit(&site, command) {
                    Ok((standing, says)) => self.find(Some(part), standing, says),
                    Err(error) => {
                        could_read = false;
                        self.find(Some(part), Standing::Refused, error.to_string());
                    }
                }
            }
        }
        could_read
    }

    fn visit(&mut self, site: &Site, command: Option<&str>) -> Result<(Standing, String)> {
        let path = resolve(&site.path);
        let planned = self.changes.iter().position(|change| change.path == path);
        let fresh = Change::read(path, &self.record)?;
        let change = planned.map_or(&fresh, |at| &self.changes[at]);
        let earlier = change.entry.as_ref().and_then(|entry| entry.parts.get(&site.part));
        let wish = change
            .text()
            .and_then(|text| site.wish(text.as_deref(), earlier, command, &self.targets));
        let binary = self.targets.paths.stable_binary();
        // A plugin is one thing to the user.
        let shown = match site.path.ancestors().nth(2) {
            Some(plugin) if site.part == Part::Hooks => plugin,
            _ => &site.path,
        };
        let (text, undo, why) = match wish.map_err(|error| anyhow!(unusable(&site.path, &error)))? {
            Wish::Fine(_) if change.parts.contains(&site.part) => {
                return Ok((Standing::Pending, said("setup-linked", shown)));
            }
            Wish::Fine("setup-done")
                if parts::runs_us(site.part) && earlier.is_some() && !is_program(&binary) =>
            {
                return Ok((Standing::Pending, said("setup-no-binary", &binary)));
            }
            Wish::Fine(why) => return Ok((Standing::Fine, said(why, shown))),
            Wish::Futile(why) => return Ok((Standing::Refused, said(why, &site.path))),
            Wish::Edit { text, undo, why: "setup-missing" } if earlier.is_some() => {
                (text, undo, "setup-removed")
            }
            Wish::Edit { text, undo, why } => (text, undo, why),
        };
        if let Some(validate) = file::validate([&site.path, &change.path], &self.targets.markers) {
            return Ok((Standing::Refused, validate));
        }
        if planned.is_none() {
            self.changes.push(Change { entry: Some(starting_point(&fresh)), ..fresh });
        }
        let at = planned.unwrap_or(self.changes.len() - 1);
        self.changes[at]
            .add(site.part, &text, undo)
            .map_err(|error| anyhow!(unusable(&site.path, &error)))?;
        Ok((Standing::Pending, said(why, shown)))
    }
}

/// The record of a file that is about to be changed, once more or for the first time.
fn starting_point(change: &Change) -> Entry {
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
