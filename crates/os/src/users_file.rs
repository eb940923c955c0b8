//! Replacing a file that is the user's: its links, mode and owner stay as they are.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::{files, sys};

const MOST_LINKS: usize = 40;

/// Where a path leads, even if nothing is there yet.
pub fn resolve(path: &Path) -> PathBuf {
    fn follow(path: &Path, links: usize) -> PathBuf {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
            return path.into();
        };
        let folder = dunce::canonicalize(folder).unwrap_or_else(|_| follow(folder, links));
        match fs::read_link(folder.join(name)) {
            Ok(target) if links < MOST_LINKS => follow(&folder.join(target), links + 1),
            _ => folder.join(name),
        }
    }
    follow(path, 0)
}

/// Where the new bytes wait. The name is fixed, so that what a killed process left can be found.
pub fn draft_of(path: &Path) -> PathBuf {
    path.with_added_extension("bellboard-draft")
}

/// A file that is not there yet will be private: it may be the restored copy of one that was.
pub fn write_draft(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = draft_of(path);
    path.parent().map(fs::create_dir_all).transpose()?;
    let _ = fs::remove_file(&draft);
    let mut file = sys::create_private_file(&draft)?;
    if let Ok(old) = fs::metadata(path) {
        sys::copy_owner(&old, &file);
        file.set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.sync_data()
}

/// Puts the draft in the place of a file, whose path must have been resolved.
pub fn adopt_draft(path: &Path) -> io::Result<()> {
    let draft = draft_of(path);
    if !sys::has_other_names(path) {
        return fs::rename(draft, path);
    }
    let old = fs::metadata(path)?;
    // A rename would part it from its other names. Spaces keep it valid until it is cut.
    let mut bytes = fs::read(&draft)?;
    let length = bytes.len();
    bytes.resize(length.max(old.len() as usize), b' ');
    let mut file = File::options().write(true).open(path)?;
    file.write_all(&bytes)?;
    file.set_len(length as u64)?;
    file.sync_data()?;
    fs::remove_file(draft)
}

/// For a file in a folder of Bellboard's own. One that is read-only is refused.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = resolve(path);
    if fs::metadata(&path).is_ok_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    files::create_private_folder(folder)?;
    let written = write_draft(&path, bytes).and_then(|()| adopt_draft(&path));
    written.inspect_err(|_| _ = fs::remove_file(draft_of(&path)))?;
    sys::sync_folder(folder);
    Ok(())
}
