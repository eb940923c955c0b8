//! Planning to take every tint out of the settings files, for an uninstall.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use bellboard_protocol::setup::PartStatus;

use super::{Change, Plan, message_about, unusable};
use crate::file;
use crate::parts::tabs::settings_files;
use crate::tint::{Kind, Original, SettingsFile, may_have_tint, recorded};

impl Plan {
    /// `projects` are folders, or workspace files.
    pub(super) fn untint(&mut self, projects: &[PathBuf], is_tracked: &dyn Fn(&Path) -> bool) {
        let recorded = recorded(&self.targets.paths);
        let editors = self.targets.editors.iter().flat_map(|editor| settings_files(editor));
        let mut files = Vec::from_iter(editors.map(|name| SettingsFile::new(Kind::Global, name)));
        files.extend(projects.iter().map(|path| {
            if path.is_file() {
                SettingsFile::new(Kind::Workspace, path.clone())
            } else {
                SettingsFile::of_folder(path)
            }
        }));
        files.extend(
            recorded.iter().map(|(path, (kind, _))| SettingsFile::new(*kind, path.clone())),
        );
        let mut seen = BTreeSet::new();
        for file in &files {
            if !seen.insert(&file.path) {
                continue;
            }
            let original = recorded.get(&file.path).map(|(_, original)| original);
            if let Err(error) = self.untint_file(file, original, is_tracked) {
                self.add_finding(None, PartStatus::Advice, unusable(&file.name, &error));
            }
        }
    }

    fn untint_file(
        &mut self,
        file: &SettingsFile,
        original: Option<&Original>,
        is_tracked: &dyn Fn(&Path) -> bool,
    ) -> Result<()> {
        let planned = self.changes.iter().position(|change| change.path == file.path);
        let mut change = match planned {
            Some(at) => self.changes[at].clone(),
            None => Change::read(file.path.clone(), &self.record)?,
        };
        let Some(text) = change.text()? else { return Ok(()) };
        if !may_have_tint(&text) {
            return Ok(());
        }
        let unknown = Original::unknown(file.kind);
        let mut untinted = match original.unwrap_or(&unknown).restore(&text, file.kind) {
            Ok(untinted) if untinted.as_ref() == Some(&text) => return Ok(()),
            Ok(untinted) => untinted,
            Err(error) => {
                self.add_finding(None, PartStatus::Refused, unusable(&file.name, &error));
                return Ok(());
            }
        };
        if let Some(refusal) = file::validate([&file.name, &file.path], &self.targets.markers) {
            self.add_finding(None, PartStatus::Refused, refusal);
            return Ok(());
        }
        let is_needless = untinted.as_deref().is_some_and(|text| file.is_needless(text));
        if original.is_none() && is_needless && !is_tracked(&file.name) {
            untinted = None;
        }
        if let Err(error) = change.set_text(untinted.as_deref()) {
            self.add_finding(None, PartStatus::Refused, unusable(&file.name, &error));
            return Ok(());
        }
        match planned {
            Some(at) => self.changes[at] = change,
            None => self.changes.push(change),
        }
        self.add_finding(
            None,
            PartStatus::Pending,
            message_about("uninstall-will-untint", &file.name),
        );
        Ok(())
    }
}
