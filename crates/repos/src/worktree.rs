//! The worktree of a fix. It is removed when all that it holds is known to be on GitHub, or when the
//! user has seen what is not and discards it. Ignored files are moved aside first.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use bellboard_core::pulls::Route;
use bellboard_core::pulls::fix::{KeepReason, Leftovers, Run, WORKTREES, feedback};
use bellboard_core::tr;
use bellboard_os::child::Environment;

use crate::git_dir;
use crate::leftovers;
use crate::removal::{Removal, move_aside_and_remove};
use crate::user_git::UserGit;

/// Whether anything but an empty folder is at the worktree's path.
pub fn exists(run: &Run) -> bool {
    match fs::read_dir(run.worktree()) {
        Ok(mut entries) => entries.next().is_some(),
        Err(error) => error.kind() != io::ErrorKind::NotFound,
    }
}

/// Opens git in the run's worktree at `path`. Any other folder is refused, since git would answer
/// for the clone around it.
pub(crate) fn open<'a>(
    run: &Run,
    path: &'a Path,
    environment: &'a Environment,
) -> Result<UserGit<'a>, String> {
    let is_own = git_dir::common_folder(path)
        .is_some_and(|it| Some(it) == git_dir::common_folder(&run.clone));
    if !is_own || !path.join(".git").is_file() {
        return Err(tr!("fix-not-a-worktree"));
    }
    UserGit::new(path, environment)
}

/// Makes the worktree at `tip`, with a detached head, unless an earlier fix has left one. It is an
/// error if the branch is no longer at `tip`.
pub fn prepare(run: &Run, tip: &str, environment: &Environment) -> Result<(), String> {
    let git = UserGit::new(&run.clone, environment)?;
    let path = run.worktree();
    let head = run.route.head.as_ref().ok_or_else(|| tr!("fix-no-branch"))?;
    if git.fetch(head, &run.route.branch_reference())? != tip {
        return Err(tr!("fix-changed"));
    }
    if exists(run) {
        open(run, &path, environment)?;
        return Ok(());
    }
    let relative_path = relative_path(&run.route);
    if git.run(&["check-ignore", "--quiet", &format!("{relative_path}/")]).is_err() {
        exclude(&run.clone).map_err(|error| error.to_string())?;
    }
    // git still knows of a worktree whose folder has been deleted, or moved with its commits.
    let listed = git.run(&["worktree", "list", "--porcelain"])?;
    let mut lines = listed.lines().skip_while(|line| !line.ends_with(&format!("/{relative_path}")));
    let stale = lines.nth(1).and_then(|line| line.strip_prefix("HEAD "));
    let is_on_a_branch =
        |head: &str| git.count_beyond(head, &[tip, "--branches", "--remotes"]) == Ok(0);
    let force = if stale.is_some_and(is_on_a_branch) { "--force" } else { "--no-force" };
    let added = git.run(&["worktree", "add", "--quiet", force, "--detach", &relative_path, tip]);
    // A hook that fails after the checkout leaves the worktree whole.
    match added {
        Err(cause) if !path.join(".git").is_file() => Err(cause),
        _ => Ok(()),
    }
}

fn relative_path(route: &Route) -> String {
    format!("{WORKTREES}/fix-pr-{}", route.number)
}

fn exclude(clone: &Path) -> io::Result<()> {
    let folder = git_dir::common_folder(clone).ok_or(io::ErrorKind::NotFound)?.join("info");
    fs::create_dir_all(&folder)?;
    let path = folder.join("exclude");
    let pattern = format!("/{WORKTREES}/");
    let before = String::from_utf8_lossy(&fs::read(&path).unwrap_or_default()).into_owned();
    if before.lines().any(|line| line == pattern) {
        return Ok(());
    }
    let gap = if before.is_empty() || before.ends_with('\n') { "" } else { "\n" };
    OpenOptions::new()
        .create(true)
        .append(true)
        .open(path)?
        .write_all(format!("{gap}{pattern}\n").as_bytes())
}

/// Writes the feedback file where the agent may read it without asking, and where git ignores it.
pub fn write_feedback(run: &Run, contents: &str) -> io::Result<()> {
    delete_feedback(run);
    let folder = run.worktree().join(feedback::FOLDER);
    // Each step fails if the branch has a file of that name, such as a link that leads elsewhere.
    if !fs::symlink_metadata(&folder).is_ok_and(|it| it.is_dir()) {
        fs::create_dir(&folder)?;
    }
    File::create_new(folder.join(".gitignore"))?.write_all(IGNORE_ALL.as_bytes())?;
    File::create_new(folder.join(feedback::FILE))?.write_all(contents.as_bytes())
}

const IGNORE_ALL: &str = "# Bellboard deletes this folder when the fix ends.\n*\n";

pub fn delete_feedback(run: &Run) {
    let folder = run.worktree().join(feedback::FOLDER);
    let ignore_file = folder.join(".gitignore");
    let is_own = fs::symlink_metadata(&folder).is_ok_and(|it| it.is_dir())
        && fs::read_to_string(&ignore_file).is_ok_and(|it| it == IGNORE_ALL);
    if is_own {
        // Whatever stays is found as an untracked file.
        let _ = fs::remove_file(folder.join(feedback::FILE));
        let _ = fs::remove_file(ignore_file);
        let _ = fs::remove_dir(folder);
    }
}

/// Removes the worktree, but only if all that it holds is on GitHub.
pub fn remove(run: &Run, environment: &Environment) -> Removal {
    try_to_remove(run, environment).unwrap_or_else(|cause| KeepReason::Unsure(cause).into())
}

fn try_to_remove(run: &Run, environment: &Environment) -> Result<Removal, String> {
    let path = run.worktree();
    if !exists(run) {
        let _ = fs::remove_dir(path);
        return Ok(Removal::default());
    }
    let git = open(run, &path, environment)?;
    let head = git.commit("HEAD")?;
    if let Some(keep) = leftovers::reason_to_keep(&git, run, &head)? {
        return Ok(keep.into());
    }
    // Asking GitHub has taken a while. git itself looks for changes once more.
    if git.commit("HEAD")? != head {
        return Ok(KeepReason::InUse.into());
    }
    remove_with_parents(&git, run, "--no-force")
}

/// What [`discard`] would delete. `on_github` are commits that are known to be there.
pub fn leftovers(
    run: &Run,
    on_github: &[&str],
    environment: &Environment,
) -> Result<Leftovers, String> {
    let path = run.worktree();
    leftovers::list(&open(run, &path, environment)?, &path, on_github)
}

/// Removes the worktree with its [`leftovers`], which the user must have seen.
pub fn discard(run: &Run, environment: &Environment) -> Result<Removal, String> {
    let path = run.worktree();
    let git = open(run, &path, environment)?;
    if leftovers::has_inner_worktree(&git, &path)? {
        return Ok(KeepReason::InUse.into());
    }
    remove_with_parents(&git, run, "--force")
}

fn remove_with_parents(git: &UserGit, run: &Run, force: &str) -> Result<Removal, String> {
    let path = run.worktree();
    let removal = move_aside_and_remove(git, &run.clone, &path, force)?;
    // The parent folders are removed only if they are empty.
    for folder in path.ancestors().skip(1).take(2) {
        let _ = fs::remove_dir(folder);
    }
    Ok(removal)
}
