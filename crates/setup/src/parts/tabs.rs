//! `${progress}` in a tab description that the user has set. The extension's default has it already.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use bellboard_os::Paths;
use serde_json::Value;

use super::{DesiredEdit, setting};
use crate::jsonc::Document;

const DESCRIPTION: &str = "terminal.integrated.tabs.description";
const TITLE: &str = "terminal.integrated.tabs.title";
const PROGRESS: &str = "${progress}";
const DESKTOP_EDITORS: [&str; 10] = [
    "Code",
    "Code - Insiders",
    "Code - OSS",
    "VSCodium",
    "VSCodium - Insiders",
    "Cursor",
    "Windsurf",
    "Kiro",
    "Positron",
    "Antigravity",
];
const SERVERS: [&str; 4] =
    [".vscode-server", ".vscode-server-insiders", ".cursor-server", ".vscode-remote"];

/// The folders in which the installed editors keep their `settings.json`.
pub fn editor_folders(paths: &Paths) -> Vec<PathBuf> {
    let (config, data) = paths.of_other_programs();
    let desktop = DESKTOP_EDITORS.map(|name| config.join(name).join("User"));
    let servers = SERVERS.map(|name| paths.home.join(name).join("data").join("Machine"));
    let all = desktop.into_iter().chain(servers).chain([data.join("code-server").join("User")]);
    all.filter(|folder| folder.is_dir()).collect()
}

/// That of each profile.
pub(crate) fn settings_files(editor: &Path) -> Vec<PathBuf> {
    let mut folders = Vec::from_iter(
        fs::read_dir(editor.join("profiles")).into_iter().flatten().flatten().map(|it| it.path()),
    );
    folders.sort();
    let files =
        [editor.into()].into_iter().chain(folders).map(|folder| folder.join("settings.json"));
    files.filter(|file| file.exists()).collect()
}

pub(super) fn desired_edit(settings: &Document) -> Result<DesiredEdit> {
    let text = |key| settings.value(&[key]).as_ref().and_then(Value::as_str).map(String::from);
    let Some(description) = text(DESCRIPTION) else {
        return Ok(DesiredEdit::NotNeeded("setup-tabs-default"));
    };
    if description.contains(PROGRESS) || text(TITLE).is_some_and(|title| title.contains(PROGRESS)) {
        return Ok(DesiredEdit::NotNeeded("setup-done"));
    }
    let separator = if description.is_empty() { "" } else { "${separator}" };
    let wanted = format!("{PROGRESS}{separator}{description}");
    setting::desired_edit(settings, DESCRIPTION, wanted.into(), "setup-tabs-hidden")
}
