//! An editor that is a snap moves `XDG_DATA_HOME` into a folder of its current revision, which is deleted
//! a few updates later.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::paths::FOLDER;
use crate::{Paths, files};

const SNAPS: &str = "snap";
const EDITORS: [&str; 3] = ["code", "code-insiders", "codium"];
const USUAL_DATA_HOME: &str = ".local/share";
/// Within the data folder. It has the older of two files that had one name.
pub const SET_ASIDE: &str = "from-snap";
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

/// Moves what an earlier version has stored within a snap to the data folder.
pub fn move_data_out(paths: &Paths) -> io::Result<()> {
    if paths.variable().is_some() {
        return Ok(());
    }
    for editor in EDITORS {
        let revision = paths.home.join(SNAPS).join(editor).join("current");
        let within = revision.join(USUAL_DATA_HOME).join(FOLDER);
        let is_folder = fs::symlink_metadata(&within).is_ok_and(|it| it.is_dir());
        if is_folder && files::real_path(&within) != files::real_path(&paths.data) {
            move_folder(&within, &paths.data, &paths.data.join(SET_ASIDE).join(editor))?;
        }
    }
    Ok(())
}

fn move_folder(within: &Path, data: &Path, aside: &Path) -> io::Result<()> {
    files::create_private_folder(aside)?;
    let taken = aside.join(std::process::id().to_string());
    // Of several windows that start at once, only one gets it.
    match fs::rename(within, &taken) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        renamed => renamed?,
    }
    if taken.is_symlink() {
        return fs::rename(taken, within);
    }
    // The status line and the hooks that have been set up run the binary by this path.
    #[cfg(unix)]
    let _ = std::os::unix::fs::symlink(data, within);
    merge(&taken, data)?;
    for emptied in aside.ancestors().take(2) {
        let _ = fs::remove_dir(emptied);
    }
    Ok(())
}

/// Of two files with one name, the newer ends up in `to`, and the older in `from`.
fn merge(from: &Path, to: &Path) -> io::Result<()> {
    let Ok(existing) = fs::metadata(to) else { return fs::rename(from, to) };
    if existing.is_dir() {
        for name in files::list(from)? {
            merge(&from.join(&name), &to.join(&name))?;
        }
        let _ = fs::remove_dir(from);
    } else if existing.modified()? < fs::metadata(from)?.modified()? {
        let older = from.with_added_extension("older");
        fs::copy(to, older)?;
        fs::rename(from, to)?;
    }
    Ok(())
}
