//! What git makes of one file. With no `search_path` git is not asked, and within a repository the
//! answer is then the cautious one.

use std::path::{Path, PathBuf};

use bellboard_os::users_file;

use crate::{Git, git_dir};

/// The root of the checkout that holds a file, and the file's path within that as git spells it.
fn in_checkout(file: &Path) -> Option<(PathBuf, String)> {
    let file = users_file::resolve(file);
    let root = file.ancestors().find(|folder| folder.join(".git").exists())?;
    let parts = file.strip_prefix(root).ok()?.iter().map(|part| part.to_string_lossy());
    Some((root.into(), format!("./{}", Vec::from_iter(parts).join("/"))))
}

/// Runs git and returns its output. None if git is not to be run, or fails.
fn run_git(root: &Path, search_path: Option<&str>, arguments: &[&str]) -> Option<String> {
    Git::find(search_path?).ok()?.with_short_deadline().run(root, arguments).ok()
}

/// Whether writing the file may make its checkout dirty: it is tracked, or it is not ignored.
pub fn may_show_in_status(file: &Path, search_path: Option<&str>) -> bool {
    let Some((root, name)) = in_checkout(file) else { return false };
    run_git(&root, search_path, &["--no-literal-pathspecs", "check-ignore", "--", &name]).is_none()
}

/// Whether the file may have this text in the commit that is checked out.
pub fn may_be_committed_with(file: &Path, text: &str, search_path: Option<&str>) -> bool {
    let Some((root, name)) = in_checkout(file) else { return false };
    match run_git(&root, search_path, &["cat-file", "blob", &format!("HEAD:{name}")]) {
        Some(committed) => committed.contains(text),
        None => crate::may_be_tracked(file, search_path),
    }
}

/// Whether a rebase or the like is under way, which a change to the file could stop.
pub fn may_stop_operation(file: &Path, search_path: Option<&str>) -> bool {
    let Some((root, _)) = in_checkout(file) else { return false };
    git_dir::operation(&root).is_some() && may_show_in_status(file, search_path)
}

/// Whether the latest stash has a change to the file. git refuses to pop it over another.
pub fn is_stashed(file: &Path, search_path: Option<&str>) -> bool {
    let Some((root, name)) = in_checkout(file) else { return false };
    let changed = ["diff-tree", "-r", "--name-only", "refs/stash^", "refs/stash", "--", &name];
    let untracked = ["ls-tree", "--name-only", "refs/stash^3", "--", &name];
    let lists =
        |arguments: &[&str]| Some(!run_git(&root, search_path, arguments)?.trim().is_empty());
    lists(&changed).is_some_and(|is_changed| is_changed || lists(&untracked) == Some(true))
}
