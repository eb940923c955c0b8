//! The worktree of a fix. It is removed only when all that it holds is known to be on GitHub, and
//! never by force. Only the by-products of builds go with it.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use bellboard_core::pulls::Route;
use bellboard_core::pulls::fix::{Keep, Run, WORKTREES};
use bellboard_core::tr;
use bellboard_os::child::Environment;

use crate::errand::Errand;
use crate::leftovers::reason_to_keep;
use crate::site;

/// Makes it at the tip of the branch, with a detached head, and returns that commit. An error is a cause.
pub fn create(run: &Run, environment: &Environment) -> Result<String, String> {
    let (git, path) = (Errand::new(&run.clone, environment)?, run.worktree());
    let head = run.route.head.as_ref().ok_or_else(|| tr!("fix-no-branch"))?;
    let tip = git.fetch(head, &run.route.branch_reference())?;
    remove(run, environment).map_err(|keep| tr!("fix-in-the-way", why = keep.sentence(&path)))?;
    let within = within(&run.route);
    if git.run(&["check-ignore", "--quiet", &format!("{within}/")]).is_err() {
        exclude(&run.clone).map_err(|error| error.to_string())?;
    }
    // git still knows of a worktree whose folder has been deleted, or moved with its commits.
    let listed = git.run(&["worktree", "list", "--porcelain"])?;
    let mut lines = listed.lines().skip_while(|line| !line.ends_with(&format!("/{within}")));
    let stale = lines.nth(1).and_then(|line| line.strip_prefix("HEAD "));
    let is_spent =
        |head: &&str| git.count_beyond(head, &[&tip, "--branches", "--remotes"]) == Ok(0);
    let force = if stale.filter(is_spent).is_some() { "--force" } else { "--no-force" };
    let added = git.run(&["worktree", "add", "--quiet", force, "--detach", &within, &tip]);
    // A hook that fails afterwards leaves it whole.
    added.or_else(|cause| if path.join(".git").is_file() { Ok(cause) } else { Err(cause) })?;
    Ok(tip)
}

fn within(route: &Route) -> String {
    format!("{WORKTREES}/fix-pr-{}", route.number)
}

fn exclude(clone: &Path) -> io::Result<()> {
    let folder = site::common_folder(clone).ok_or(io::ErrorKind::NotFound)?.join("info");
    fs::create_dir_all(&folder)?;
    let (path, pattern) = (folder.join("exclude"), format!("/{WORKTREES}/"));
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

/// Succeeds if nothing is left there.
pub fn remove(run: &Run, environment: &Environment) -> Result<(), Keep> {
    let path = run.worktree();
    match fs::symlink_metadata(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        Err(error) => return Err(Keep::Unsure(error.to_string())),
        // Only an empty folder is removed so.
        Ok(_) if fs::remove_dir(&path).is_ok() => return Ok(()),
        Ok(_) => {}
    }
    // In any other folder, git would answer for the clone around it.
    let is_own =
        site::common_folder(&path).is_some_and(|it| Some(it) == site::common_folder(&run.clone));
    if !is_own || !path.join(".git").is_file() {
        return Err(Keep::Unsure(tr!("fix-not-a-worktree")));
    }
    let git = Errand::new(&path, environment).map_err(Keep::Unsure)?;
    let head = git.commit("HEAD").map_err(Keep::Unsure)?;
    if let Some(keep) = reason_to_keep(&git, run, &path, &head).map_err(Keep::Unsure)? {
        return Err(keep);
    }
    // Asking GitHub has taken a while. git itself looks for changes once more.
    if git.commit("HEAD").map_err(Keep::Unsure)? != head {
        return Err(Keep::InUse);
    }
    let clone = Errand::new(&run.clone, environment).map_err(Keep::Unsure)?;
    let removal =
        ["-c", "status.showUntrackedFiles=normal", "worktree", "remove", &within(&run.route)];
    clone.run(&removal).map_err(Keep::Unsure)?;
    // They go only if they are empty.
    path.ancestors().skip(1).take(2).for_each(|folder| _ = fs::remove_dir(folder));
    Ok(())
}
