//! Removes a worktree, after moving aside the ignored files that cannot be made again.

use std::path::{Path, PathBuf};

use bellboard_core::pulls::fix::KeepReason;

use crate::ignored::{self, MovedFiles};
use crate::leftovers::Files;
use crate::user_git::UserGit;

/// What has become of a worktree that was to be removed.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Removal {
    pub kept: Option<KeepReason>,
    /// The folder that its ignored files have been moved to.
    pub moved_to: Option<PathBuf>,
}

impl From<KeepReason> for Removal {
    fn from(keep: KeepReason) -> Removal {
        Removal { kept: Some(keep), moved_to: None }
    }
}

/// `git` runs in the worktree at `path`, and `clone` is its main checkout.
pub(crate) fn move_aside_and_remove(
    git: &UserGit,
    clone: &Path,
    path: &Path,
    force: &str,
) -> Result<Removal, String> {
    let in_clone = UserGit::new(clone, git.environment)?;
    let name = path.to_string_lossy();
    let remove = || {
        in_clone.run(&[
            "-c",
            "status.showUntrackedFiles=normal",
            "worktree",
            "remove",
            force,
            &name,
        ])
    };
    let mut irreplaceable = Vec::new();
    for entry in Files::read(git, path)?.ignored {
        irreplaceable.extend(ignored::irreplaceable(path, clone, Path::new(&entry)));
    }
    if irreplaceable.is_empty() {
        remove()?;
        return Ok(Removal::default());
    }
    let mut moved_files = MovedFiles::create(path).map_err(|error| error.to_string())?;
    for file in irreplaceable {
        if moved_files.take(&file).is_err() {
            let kept = KeepReason::Ignored(file.to_string_lossy().into_owned());
            return Ok(Removal { kept: Some(kept), moved_to: moved_files.put_back() });
        }
    }
    Ok(match remove() {
        Ok(_) => Removal { kept: None, moved_to: Some(moved_files.keep_ignored()) },
        Err(cause) => {
            Removal { kept: Some(KeepReason::Unsure(cause)), moved_to: moved_files.put_back() }
        }
    })
}
