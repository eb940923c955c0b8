//! Worktrees that hold nothing unmerged or unsaved. Removing one leaves its branch.

use std::path::Path;

use bellboard_core::tr;
use bellboard_os::child::Environment;

use crate::leftovers::{Files, has_inner_worktree};
use crate::local_branch::past_commits_of;
use crate::reflog::Reflog;
use crate::removal::{Removal, move_aside_and_remove};
use crate::user_git::UserGit;
use crate::{Git, git_dir};

/// What a finished worktree has checked out.
pub struct Finished {
    pub branch: Option<String>,
    commit: String,
}

/// None if the worktree holds something that its main checkout and the default branch lack.
pub fn check(
    main: &Path,
    worktree: &Path,
    environment: &Environment,
) -> Result<Option<Finished>, String> {
    if !git_dir::linked_worktrees(main).iter().any(|it| it == worktree)
        || git_dir::is_locked(worktree)
        || git_dir::is_recorded_as_link(worktree)
        || git_dir::has_submodules(worktree)
        || git_dir::operation(worktree).is_some()
    {
        return Ok(None);
    }
    let git = UserGit::new(worktree, environment)?;
    let commit = git.commit("HEAD")?;
    let Ok(status) = Git::find(environment.search_path()).and_then(|it| it.status(worktree)) else {
        return Err(tr!("git-failed"));
    };
    let of_main = UserGit::new(main, environment)?.commit("HEAD")?;
    let is_merged = status.unmerged == Some(0) || git.count_beyond(&commit, &[&of_main])? == 0;
    let default = status.default_branch.as_ref().and_then(|it| Some(it.split_once('/')?.1));
    let has_default_branch = default.is_some() && default == status.branch.as_deref();
    if !is_merged
        || has_default_branch
        || !git.run(&["for-each-ref", "refs/worktree"])?.is_empty()
        || !Files::read(&git, worktree)?.changed.is_empty()
        || has_inner_worktree(&git, worktree)?
    {
        return Ok(None);
    }
    // The worktree's own reflog goes with it, and that of its branch stays.
    let mut safe = vec![commit.clone()];
    if let Some(branch) = &status.branch {
        safe.extend(past_commits_of(&git, &format!("refs/heads/{branch}")));
    }
    let safe = Vec::from_iter(safe.iter().map(String::as_str));
    if Reflog::read(&git)?.has_left_commits(&git, &safe)? {
        return Ok(None);
    }
    Ok(Some(Finished { branch: status.branch, commit }))
}

/// Removes the worktree if it is still finished. None if it is not.
pub fn remove(
    main: &Path,
    worktree: &Path,
    environment: &Environment,
) -> Result<Option<Removal>, String> {
    let Some(finished) = check(main, worktree, environment)? else { return Ok(None) };
    let git = UserGit::new(worktree, environment)?;
    // The check has taken a while. git itself looks for changes once more.
    if git.commit("HEAD")? != finished.commit {
        return Ok(None);
    }
    move_aside_and_remove(&git, main, worktree, "--no-force").map(Some)
}
