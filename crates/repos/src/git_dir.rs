//! Reads git's own files without running git: which checkout a path is in, its branch, and any
//! operation under way.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use bellboard_core::projects::PathInfo;
use bellboard_core::projects::work::Operation;
use bellboard_os::files;

const LONGEST_FILE: u64 = 16 << 10;
const MOST_WORKTREES: usize = 200;

/// The file or folder that git keeps for as long as each operation lasts.
const OPERATIONS: [(&str, Operation); 8] = [
    ("rebase-merge", Operation::Rebase),
    ("rebase-apply/applying", Operation::Patches),
    ("rebase-apply", Operation::Rebase),
    ("MERGE_HEAD", Operation::Merge),
    ("CHERRY_PICK_HEAD", Operation::CherryPick),
    ("REVERT_HEAD", Operation::Revert),
    ("sequencer", Operation::CherryPick),
    ("BISECT_LOG", Operation::Bisect),
];

/// Finds the checkout that holds a path. A repository in `home` itself is taken to be for dotfiles,
/// and is no checkout of the folders below it.
pub fn locate(path: &Path, home: &Path) -> io::Result<PathInfo> {
    let real = dunce::canonicalize(path)?;
    let found = real.ancestors().find_map(|folder| Some((folder.to_owned(), git_folder(folder)?)));
    let is_home = |folder: &PathBuf| dunce::canonicalize(home).is_ok_and(|home| home == *folder);
    match found {
        Some((checkout, own)) if checkout == real || !is_home(&checkout) => Ok(PathInfo {
            main: main_worktree(&own),
            git_folder: common_folder(&checkout),
            is_linked: own.join("commondir").exists(),
            checkout: Some(checkout),
            real,
        }),
        _ => Ok(PathInfo { checkout: None, main: None, git_folder: None, is_linked: false, real }),
    }
}

pub(crate) fn line(path: &Path) -> Option<String> {
    Some(String::from_utf8(files::read_small(path, LONGEST_FILE).ok()?).ok()?.trim().to_owned())
}

/// A checkout's git folder. In a worktree or a submodule, `.git` is a file that names it.
fn git_folder(checkout: &Path) -> Option<PathBuf> {
    let entry = checkout.join(".git");
    if entry.join("HEAD").exists() {
        return Some(entry);
    }
    Some(checkout.join(line(&entry)?.strip_prefix("gitdir:")?.trim()))
}

/// Whether a linked worktree has checked out submodules, whose repositories go with it.
pub(crate) fn has_submodules(worktree: &Path) -> bool {
    git_folder(worktree).is_some_and(|folder| folder.join("modules").is_dir())
}

/// The git folder that all the worktrees of a clone share.
pub(crate) fn common_folder(checkout: &Path) -> Option<PathBuf> {
    let own = git_folder(checkout)?;
    dunce::canonicalize(own.join(line(&own.join("commondir")).unwrap_or_default())).ok()
}

/// The linked worktrees of a checkout's clone whose folders exist.
pub fn linked_worktrees(checkout: &Path) -> Vec<PathBuf> {
    let Some(common) = common_folder(checkout) else { return Vec::new() };
    let entries = fs::read_dir(common.join("worktrees")).into_iter().flatten().flatten();
    let mut worktrees = Vec::from_iter(entries.take(MOST_WORKTREES).filter_map(|entry| {
        let entry = entry.path();
        let worktree =
            dunce::canonicalize(entry.join(line(&entry.join("gitdir"))?).parent()?).ok()?;
        // The folder of a deleted worktree may have been given to something else.
        let is_linked = git_folder(&worktree).and_then(|it| dunce::canonicalize(it).ok())? == entry;
        if is_linked { Some(worktree) } else { None }
    }));
    worktrees.sort();
    worktrees
}

/// Whether git knows a linked worktree by a link to it. It would empty that one, and then fail.
pub(crate) fn is_recorded_as_link(worktree: &Path) -> bool {
    let recorded = git_folder(worktree).and_then(|it| Some(it.join(line(&it.join("gitdir"))?)));
    recorded.is_none_or(|it| it.parent().is_none_or(Path::is_symlink))
}

/// Whether `git worktree lock` has been run for a linked worktree.
pub(crate) fn is_locked(worktree: &Path) -> bool {
    git_folder(worktree).is_some_and(|folder| folder.join("locked").exists())
}

/// The branch that is checked out, or is being rebased.
pub(crate) fn branch(checkout: &Path) -> Option<String> {
    match line(&git_folder(checkout)?.join("HEAD"))?.strip_prefix("ref: refs/heads/") {
        Some(name) => Some(name.to_owned()),
        None => operation(checkout)?.1,
    }
}

/// The main worktree of a linked worktree's clone. A bare repository has none, unless it lies
/// hidden in a folder as `.git` would.
fn main_worktree(git_folder: &Path) -> Option<PathBuf> {
    let common = dunce::canonicalize(git_folder.join(line(&git_folder.join("commondir"))?)).ok()?;
    let is_hidden = common.file_name()?.as_encoded_bytes().starts_with(b".");
    if is_hidden { common.parent().map(Path::to_owned) } else { None }
}

/// The operation that is under way, with the branch that a rebase has detached the head from.
pub(crate) fn operation(checkout: &Path) -> Option<(Operation, Option<String>)> {
    let folder = git_folder(checkout)?;
    let (name, operation) = OPERATIONS.into_iter().find(|(name, _)| folder.join(name).exists())?;
    let head = line(&folder.join(name).join("head-name"));
    Some((operation, head.and_then(|head| Some(head.strip_prefix("refs/heads/")?.to_owned()))))
}
