//! An editor that is a snap moves `XDG_DATA_HOME` into a folder of its current revision, which is deleted
//! a few updates later.

use std::path::{Path, PathBuf};

use crate::paths::FOLDER;

const SNAPS: &str = "snap";
const EDITORS: [&str; 3] = ["code", "code-insiders", "codium"];
const USUAL_DATA_HOME: &str = ".local/share";
/// In this the editor keeps the value that it has replaced.
pub(crate) const ORIGINAL_DATA_HOME: &str = "XDG_DATA_HOME_VSCODE_SNAP_ORIG";

/// The data home that the user has outside a snap.
pub(crate) fn lasting_data_home(named: PathBuf, home: &Path) -> PathBuf {
    let snaps = home.join(SNAPS);
    if !named.starts_with(&snaps) {
        return named;
    }
    match std::env::var_os(ORIGINAL_DATA_HOME).map(PathBuf::from) {
        Some(original) if original.is_absolute() && !original.starts_with(&snaps) => original,
        _ => home.join(USUAL_DATA_HOME),
    }
}

/// Where each editor's snap would have Bellboard's data folder.
pub fn data_folders(home: &Path) -> [PathBuf; 3] {
    let of_editor = |editor| home.join(SNAPS).join(editor).join("current").join(USUAL_DATA_HOME);
    EDITORS.map(|editor| of_editor(editor).join(FOLDER))
}
