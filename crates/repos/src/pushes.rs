//! Whether the work of a fix has reached its branch on GitHub.

use bellboard_core::pulls::Route;
use bellboard_core::pulls::fix::{PushResult, Run};
use bellboard_os::child::Environment;

use crate::reflog::Reflog;
use crate::user_git::UserGit;
use crate::{git_dir, worktree};

/// Fetches the tips of the branch and of the pull request's own reference, in that order. The
/// branch is gone once it has been merged, and the other reference lags behind a push, so it is an
/// error only if neither can be fetched.
pub(crate) fn fetch_tips(git: &UserGit, route: &Route) -> Result<Vec<String>, String> {
    let of_branch = route.head.as_ref().map(|head| git.fetch(head, &route.branch_reference()));
    let of_pull = git.fetch(&route.base, &route.pull_reference());
    match (of_branch, of_pull) {
        (Some(Ok(tip)), Ok(pull_tip)) => Ok(vec![tip, pull_tip]),
        (Some(Ok(tip)), Err(_)) | (_, Ok(tip)) => Ok(vec![tip]),
        (Some(Err(cause)), _) | (None, Err(cause)) => Err(cause),
    }
}

/// Whether the run has made commits, and the branch on GitHub has all that the worktree's head has.
pub fn is_pushed(run: &Run, environment: &Environment) -> Result<bool, String> {
    let path = run.worktree();
    let git = worktree::open(run, &path, environment)?;
    let head = git.commit("HEAD")?;
    if run.start.as_ref() == Some(&head) || git_dir::operation(&path).is_some() {
        return Ok(false);
    }
    let tips = fetch_tips(&git, &run.route)?;
    Ok(git.count_beyond(&head, &[&tips[0]])? == 0 && latest_pushed(&git, run, &tips[0])?.is_some())
}

/// Finds out what a fix has done to its branch. The checks of a pushed commit are left for the
/// caller to read.
pub fn finding(run: &Run, environment: &Environment) -> PushResult {
    try_to_find(run, environment).unwrap_or_else(|cause| PushResult::Unknown { cause })
}

fn try_to_find(run: &Run, environment: &Environment) -> Result<PushResult, String> {
    let tip = fetch_tips(&UserGit::new(&run.clone, environment)?, &run.route)?.remove(0);
    if run.start.as_ref() == Some(&tip) {
        return Ok(PushResult::Unmoved);
    }
    let path = run.worktree();
    Ok(match latest_pushed(&worktree::open(run, &path, environment)?, run, &tip)? {
        Some(commit) => PushResult::Pushed { commit, tip, checks: None },
        None => PushResult::MovedByOthers { tip },
    })
}

/// The latest commit that was made in the worktree, and that the branch has gained since the start.
fn latest_pushed(git: &UserGit, run: &Run, tip: &str) -> Result<Option<String>, String> {
    let mut arguments = vec!["rev-list", tip, "--not"];
    if let Some(start) = &run.start {
        arguments.push(start);
    }
    arguments.push("--");
    let gained = git.run(&arguments)?;
    let head = git.commit("HEAD")?;
    let reflog = Reflog::read(git)?;
    Ok(reflog.new_commits(&head).into_iter().find(|it| gained.contains(it)).map(String::from))
}
