//! The worktree of a fix. It is removed only when all that it holds is known to be on GitHub, and
//! never by force. Only what git ignores goes with it.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use bellboard_core::pulls::Route;
use bellboard_core::pulls::fix::{Keep, Run, WORKTREES};
use bellboard_core::tr;
use bellboard_os::child::Environment;

use crate::errand::Errand;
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
    // Nothing is there, but git still knows of a worktree whose folder the user has deleted.
    git.run(&["worktree", "add", "--quiet", "--force", "--detach", &within, &tip])?;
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

fn reason_to_keep(
    git: &Errand,
    run: &Run,
    path: &Path,
    head: &str,
) -> Result<Option<Keep>, String> {
    if site::operation(path).is_some() {
        return Ok(Some(Keep::Operation));
    }
    let status = ["status", "--porcelain", "--untracked-files=normal", "--ignore-submodules=none"];
    // git does not look at a file that it has been told to take as unchanged.
    let is_overlooked = |entry: &str| match entry.split_once(' ') {
        Some(("S", file)) => path.join(file).exists(),
        _ => entry.starts_with(char::is_lowercase),
    };
    if !git.run(&status)?.is_empty()
        || git.run(&["ls-files", "-vz"])?.split('\0').any(is_overlooked)
    {
        return Ok(Some(Keep::Changes));
    }
    let real = dunce::canonicalize(path).map_err(|error| error.to_string())?;
    let worktrees = git.run(&["worktree", "list", "--porcelain"])?;
    let mut worktrees =
        worktrees.lines().filter_map(|it| dunce::canonicalize(it.strip_prefix("worktree ")?).ok());
    if worktrees.any(|other| other != real && other.starts_with(&real)) {
        return Ok(Some(Keep::InUse));
    }

    let mut safe = Vec::from_iter(run.start.clone());
    if run.start.as_deref() != Some(head) {
        // The branch is gone once it has been merged, and the other reference lags behind a push.
        let Route { base, head: source, .. } = &run.route;
        let of_branch = source.as_ref().map(|it| git.fetch(it, &run.route.branch_reference()));
        let fetched = of_branch.into_iter().chain([git.fetch(base, &run.route.pull_reference())]);
        let (tips, failures): (Vec<_>, Vec<_>) = fetched.partition(Result::is_ok);
        if tips.is_empty() {
            return failures.into_iter().find_map(Result::err).map_or(Ok(Some(Keep::Commits)), Err);
        }
        safe.extend(tips.into_iter().flatten());
    }
    let safe = Vec::from_iter(safe.iter().map(String::as_str));
    let has_own = git.count_beyond(head, &safe)? > 0 || has_left_commits(git, &safe)?;
    Ok(has_own.then_some(Keep::Commits))
}

/// Whether the head has been moved away from a commit that only its reflog still has. One that a
/// rebase or an amendment has since rewritten lives on, under the same author, date and subject.
fn has_left_commits(git: &Errand, safe: &[&str]) -> Result<bool, String> {
    let log = git.run(&[
        "log",
        "--walk-reflogs",
        "--no-show-signature",
        "--format=%H %ae %at %s",
        "HEAD",
        "--",
    ])?;
    let mut visited = Vec::<(&str, &str)>::new();
    for (commit, origin) in log.lines().rev().filter_map(|line| line.split_once(' ')) {
        if visited.iter().all(|(known, _)| *known != commit) {
            visited.push((commit, origin));
        }
    }
    let commits = Vec::from_iter(visited.iter().map(|(commit, _)| *commit));
    if commits.is_empty() {
        return Ok(false);
    }
    let elsewhere = ["--not", "--branches", "--remotes", "--tags"];
    let only_here = git.run(&[&["rev-list"], &commits[..], &elsewhere, safe, &["--"]].concat())?;
    let is_rewritten = |at: usize| {
        visited[at + 1..]
            .iter()
            .any(|(commit, origin)| *origin == visited[at].1 && !only_here.contains(commit))
    };
    Ok((0..visited.len()).any(|at| only_here.contains(visited[at].0) && !is_rewritten(at)))
}
