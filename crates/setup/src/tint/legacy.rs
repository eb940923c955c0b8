//! What the first release stored: its colours among the user's, those that they covered in a setting
//! beside them, and a note for each workspace that it had tinted.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use bellboard_core::tint::legacy::{is_heat_color, is_project_color};
use bellboard_os::digest;
use bellboard_os::files;
use bellboard_store::unwritable;
use serde::Deserialize;
use serde_json::Value;

use super::text::COLORS;
use super::{Kind, SettingsFile};
use crate::jsonc::Document;

pub(super) const COVERED: &str = "bellboard.coveredColors";

/// The user's own colours that the tint had covered are put back.
pub(super) fn remove(text: &str, kind: Kind) -> Result<String> {
    let [colors, covered] = [COLORS, COVERED].map(|key| [kind.settings(), &[key]].concat());
    let before = Document::parse(text)?;
    let mut text = text.to_owned();
    let Some(Value::Object(all)) = before.value(&colors) else { return before.remove(&covered) };
    for (key, color) in &all {
        let color = color.as_str().unwrap_or_default();
        if is_heat_color(key, color) || kind != Kind::Global && is_project_color(key, color) {
            let document = Document::parse(&text)?;
            let path = [&colors[..], &[key]].concat();
            text = match before.raw(&[&covered[..], &[key]].concat()) {
                Some(own) => document.set_raw(&path, own)?,
                None => document.remove(&path)?,
            };
        }
    }
    let document = Document::parse(&text)?;
    if !all.is_empty() && document.is_bare_object(&colors) {
        text = document.remove(&colors)?;
    }
    Document::parse(&text)?.remove(&covered)
}

/// Says that this machine has tinted a workspace. A tint that has none came with the repository.
#[derive(Deserialize)]
pub struct LegacyTintMarker {
    #[serde(skip)]
    path: PathBuf,
    version: u64,
    /// The settings file and its folder, if they were not there before.
    made: Vec<PathBuf>,
}

impl LegacyTintMarker {
    /// `storage` is the extension's folder.
    pub fn find(storage: &Path, file: &SettingsFile) -> Option<LegacyTintMarker> {
        let hash = digest(file.name.as_os_str().as_encoded_bytes());
        let path = storage.join("colors").join(&hash[..16]).with_extension("json");
        let note: LegacyTintMarker =
            serde_json::from_slice(&files::read_small(&path, 1 << 20).ok()?).ok()?;
        if note.version == 1 { Some(LegacyTintMarker { path, ..note }) } else { None }
    }

    pub(super) fn has_made(&self, path: &Path) -> bool {
        self.made.iter().any(|made| made == path)
    }

    pub(super) fn delete(&self) -> Result<()> {
        fs::remove_file(&self.path).map_err(|error| unwritable(&self.path, &error))?;
        let _ = fs::remove_dir(self.path.with_file_name(""));
        Ok(())
    }
}
