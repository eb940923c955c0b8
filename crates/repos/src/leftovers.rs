//! What a worktree holds that would be lost with it.

use std::fs;
use std::path::Path;

use bellboard_core::pulls::fix::{KeepReason, Leftovers, Run};
use walkdir::WalkDir;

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
        let unseen =
            [inner_repositories(git, path, &files.ignored)?, changed_under_filter(git, path)?];
        for file in unseen.concat() {
            if !files.changed.contains(&file) {
                files.changed.push(file);
            }
        }
        Ok(files)
    }
}

/// The folders that git does not look into: a repository in a tracked folder, another repository's
/// worktree, and a submodule's folder that holds files but no submodule.
fn inner_repositories(
    git: &UserGit,
    path: &Path,
    ignored: &[String],
) -> Result<Vec<String>, String> {
    let staged = git.run(&["ls-files", "--stage", "-z"])?;
    let submodules = staged.split('\0').filter(|entry| entry.starts_with("160000 "));
    let submodules = Vec::from_iter(submodules.filter_map(|entry| Some(entry.split_once('\t')?.1)));
    let mut found = Vec::new();
    for submodule in &submodules {
        let folder = path.join(submodule);
        if !folder.join(".git").exists()
            && fs::read_dir(folder).is_ok_and(|mut it| it.next().is_some())
        {
            found.push(submodule.to_string());
        }
    }
    for entry in WalkDir::new(path).min_depth(2).into_iter().flatten() {
        let Some(folder) = entry.path().parent().and_then(|it| it.strip_prefix(path).ok()) else {
            continue;
        };
        // An ignored clone is moved aside whole. A worktree would lose its link by that.
        let is_moved =
            || entry.file_type().is_dir() && ignored.iter().any(|it| folder.starts_with(it));
        if entry.file_name() == ".git"
            && !is_moved()
            && !submodules.iter().any(|it| folder.starts_with(it))
        {
            found.push(folder.to_string_lossy().into_owned());
        }
    }
    Ok(found)
}

/// The files from which a filter hides something from git, as one does with a notebook's output.
fn changed_under_filter(git: &UserGit, path: &Path) -> Result<Vec<String>, String> {
    let filtered = git.run(&[
        "ls-files",
        "-z",
        "--",
        ":(exclude,attr:!filter)",
        ":(exclude,attr:filter=lfs)",
    ])?;
    let has_changed = |file: &&str| {
        let Ok(bytes) = fs::read(path.join(file)) else { return false };
        let checked_out = git.run(&["cat-file", "--filters", &format!(":0:{file}")]);
        !checked_out.is_ok_and(|it| it == String::from_utf8_lossy(&bytes).trim_end())
    };
    Ok(filtered.split_terminator('\0').filter(has_changed).map(String::from).collect())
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
    if has_inner_worktree(git, &path)? {
        return Ok(Some(KeepReason::InUse));
    }
    if !Files::read(git, &path)?.changed.is_empty() {
        return Ok(Some(KeepReason::Changes));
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
