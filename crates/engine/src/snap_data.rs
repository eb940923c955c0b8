//! Moves the data that versions before 0.4 have stored within an editor's snap to the data folder.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use bellboard_os::files::{self, Durability};
use bellboard_os::{Paths, snap};
use serde_json::Value;

/// Within the data folder. Where both folders had a file, it has that which was not kept as it was.
pub(crate) const SET_ASIDE: &str = "from-snap";
/// These list things that stand alone, so the lists of both folders can be joined.
const LISTS: [&str; 3] = ["looks.json", "projects.json", "setup.json"];

/// A move that is cut short goes on at the next call.
pub fn move_out(paths: &Paths) -> io::Result<()> {
    if paths.variable().is_some() {
        return Ok(());
    }
    let is_folder = |path: &Path| fs::symlink_metadata(path).is_ok_and(|it| it.is_dir());
    for within in snap::data_folders(&paths.home) {
        if !is_folder(&within) || files::real_path(&within) == files::real_path(&paths.data) {
            continue;
        }
        // Several windows start at once.
        let parent = File::open(within.with_file_name(""))?;
        parent.lock()?;
        if is_folder(&within) {
            move_folder(&within, &paths.data, &paths.data.join(SET_ASIDE))?;
            // The status line and the hooks that have been set up run the binary by this path.
            #[cfg(unix)]
            std::os::unix::fs::symlink(&paths.data, &within)?;
        }
    }
    Ok(())
}

fn move_folder(from: &Path, to: &Path, aside: &Path) -> io::Result<()> {
    for name in files::list(from)? {
        let [from, to, aside] = [from, to, aside].map(|folder| folder.join(&name));
        if from.is_dir() {
            move_folder(&from, &to, &aside)?;
        } else if !to.exists() {
            move_file(&from, &to)?;
        } else {
            keep_both(&from, &to, &aside)?;
        }
    }
    fs::remove_dir(from)
}

/// The newer one stays in use, with what only the older one lists.
fn keep_both(from: &Path, to: &Path, aside: &Path) -> io::Result<()> {
    let is_newer = fs::metadata(to)?.modified()? < fs::metadata(from)?.modified()?;
    let (newer, older) = if is_newer { (from, to) } else { (to, from) };
    files::replace_with_copy(older, aside)?;
    if LISTS.iter().any(|name| to.ends_with(name))
        && let Some(joined) = join_lists(newer, older)
    {
        files::replace(to, &joined, Durability::SurvivesPowerLoss)?;
    } else if is_newer {
        return move_file(from, to);
    }
    fs::remove_file(from)
}

/// The two may be on different file systems.
fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    files::replace_with_copy(from, to)?;
    fs::remove_file(from)
}

/// None if either is damaged, or they are of different versions.
fn join_lists(newer: &Path, older: &Path) -> Option<Vec<u8>> {
    let read = |path| serde_json::from_slice::<Value>(&fs::read(path).ok()?).ok();
    let mut joined = read(newer)?;
    let older = read(older)?;
    if joined["version"] != older["version"] {
        return None;
    }
    for (name, value) in joined.as_object_mut()? {
        match (value, &older[name]) {
            (Value::Object(entries), Value::Object(more)) => {
                for (key, entry) in more {
                    entries.entry(key).or_insert_with(|| entry.clone());
                }
            }
            (Value::Array(items), Value::Array(earlier)) => {
                let missing =
                    Vec::from_iter(earlier.iter().filter(|it| !items.contains(it)).cloned());
                items.splice(..0, missing);
            }
            _ => {}
        }
    }
    serde_json::to_vec_pretty(&joined).ok()
}
