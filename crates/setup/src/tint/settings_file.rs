//! The settings files that a window's tint can go to.

use std::path::{Path, PathBuf};

use bellboard_os::users_file::resolve;
use serde::{Deserialize, Serialize};

use crate::file;
use crate::jsonc::{Document, is_empty_object};
use crate::parts::tabs::settings_files;

const SETTINGS: &str = "settings.json";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// User or Remote settings.
    Global,
    Folder,
    /// A `.code-workspace` file.
    Workspace,
}

impl Kind {
    /// The path to the object that holds the settings.
    pub(super) fn settings(self) -> &'static [&'static str] {
        if self == Kind::Workspace { &["settings"] } else { &[] }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct SettingsFile {
    pub kind: Kind,
    /// The path that the editor knows it by.
    pub name: PathBuf,
    /// With its links resolved.
    pub path: PathBuf,
}

impl SettingsFile {
    pub fn new(kind: Kind, name: PathBuf) -> SettingsFile {
        SettingsFile { kind, path: resolve(&name), name }
    }

    pub fn of_folder(folder: &Path) -> SettingsFile {
        SettingsFile::new(Kind::Folder, folder.join(".vscode").join(SETTINGS))
    }

    /// The files on this machine that may hold a window's global settings: the Remote settings, or the
    /// User settings of each profile. `storage` is the extension's, `User/globalStorage/<id>`.
    pub fn global(storage: &Path, is_remote: bool) -> Vec<SettingsFile> {
        let Some(user) = storage.ancestors().find(|folder| folder.ends_with("User")) else {
            return Vec::new();
        };
        let names = if is_remote {
            vec![user.with_file_name("Machine").join(SETTINGS)]
        } else {
            settings_files(user)
        };
        names.into_iter().map(|name| SettingsFile::new(Kind::Global, name)).collect()
    }

    /// The editor tells no extension its profile, so that is known by this setting. A file that does
    /// not parse counts if it names the setting, so that the user is told why it has no tint.
    pub fn asks_for_global_tint(&self) -> bool {
        const TINT: &str = "bellboard.tint";
        let bytes = file::read(&self.path).ok().flatten().unwrap_or_default();
        let text = file::decode_lossy(&bytes);
        match Document::parse(&text) {
            Ok(settings) => settings.value(&[TINT]).is_some_and(|scope| scope == "global"),
            Err(_) => text.contains(TINT),
        }
    }

    /// Whether a file with this text serves nothing, and may have been made for a tint.
    pub(crate) fn is_needless(&self, text: &str) -> bool {
        is_empty_object(text) && self.kind == Kind::Folder && !self.name.is_symlink()
    }
}
