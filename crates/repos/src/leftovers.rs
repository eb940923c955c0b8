//! What a worktree holds that would be lost with it.

use std::path::Path;

use bellboard_core::pulls::fix::{KeepReason, Leftovers, Run};

use crate::git_dir;
use crate::pushes::fetch_tips;
use crate::reflog::Reflog;
use crate::user_git::UserGit;

/// The paths that git does not have as they are, within the worktree.
pub(crate) struct Files {
    pub changed: Vec<String>,
    /// The ignored paths. A folder stands for all that is in it.
    pub ignored: Vec<String>,
}

impl Files {
    pub fn read(git: &UserGit, path: &Path) -> Result<Files, String> {
        let status = git.run(&[
            "status",
            "--porcelain",
            "-z",
            "--no-renames",
            "--untracked-files=all",
            "--ignored=matching",
            "--ignore-submodules=none",
        ])?;
        let mut files = Files { changed: Vec::new(), ignored: Vec::new() };
        for (state, file) in status.split('\0').filter_map(|entry| entry.split_at_checked(3)) {
            let list = if state == "!! " { &mut files.ignored } else { &mut files.changed };
            list.push(file.trim_end_matches('/').into());
        }
        // git does not look at a file that it has been told to take as unchanged.
        let listed = git.run(&["ls-files", "-vz"])?;
        for (tag, file) in listed.split('\0').filter_map(|entry| entry.split_once(' ')) {
            if tag.starts_with(char::is_lowercase) || tag == "S" && path.join(file).exists() {
                files.changed.push(file.into());
            }
        }
        Ok(files)
    }
}

pub(crate) fn has_inner_worktree(git: &UserGit, path: &Path) -> Result<bool, String> {
    let real = dunce::canonicalize(path).map_err(|error| error.to_string())?;
    let worktrees = git.run(&["worktree", "list", "--porcelain"])?;
    let mut worktrees =
        worktrees.lines().filter_map(|it| dunce::canonicalize(it.strip_prefix("worktree ")?).ok());
    Ok(worktrees.any(|other| other != real && other.starts_with(&real)))
}

pub(crate) fn reason_to_keep(
    git: &UserGit,
    run: &Run,
    head: &str,
) -> Result<Option<KeepReason>, String> {
    let path = run.worktree();
    if git_dir::operation(&path).is_some() {
        return Ok(Some(KeepReason::Operation));
    }
    if !Files::read(git, &path)?.changed.is_empty() {
        return Ok(Some(KeepReason::Changes));
    }
    if has_inner_worktree(git, &path)? {
        return Ok(Some(KeepReason::InUse));
    }
    let mut safe = Vec::from_iter(run.start.clone());
    if run.start.as_deref() != Some(head) {
        safe.extend(fetch_tips(git, &run.route)?);
    }
    let safe = Vec::from_iter(safe.iter().map(String::as_str));
    if git.count_beyond(head, &safe)? > 0 || Reflog::read(git)?.has_left_commits(git, &safe)? {
        return Ok(Some(KeepReason::Commits));
    }
    Ok(None)
}

/// Lists what a worktree holds, without using the network. `on_github` are commits that are known
/// to be there, and that the clone may lack.
pub(crate) fn list(git: &UserGit, path: &Path, on_github: &[&str]) -> Result<Leftovers, String> {
    let head = git.commit("HEAD")?;
    let reflog = Reflog::read(git)?;
    let log = ["log", "--ignore-missing", "--no-show-signature", "--format=%s", &head];
    let elsewhere = ["--not", "--branches", "--remotes", "--tags"];
    let made = reflog.new_commits(&head);
    let subjects = git.run(&[&log[..], &made, &elsewhere, on_github, &["--"]].concat())?;
    let mut commits = Vec::<String>::new();
    // A rebase leaves several commits with one subject.
    for subject in subjects.lines() {
        if !commits.iter().any(|known| known == subject) {
            commits.push(subject.into());
        }
    }
    Ok(Leftovers {
        has_operation: git_dir::operation(path).is_some(),
        commits,
        files: Files::read(git, path)?.changed,
        has_submodules: git_dir::has_submodules(path),
    })
}
