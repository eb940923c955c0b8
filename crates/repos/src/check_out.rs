//! Check Out: puts a checkout on a pull request's branch, and only ever moves a branch forward. If
//! git refuses, no reference has changed.

use std::collections::BTreeSet;

use bellboard_core::pulls::{BranchUpdate, Checkout, FetchedPulls, Pull, Route};
use bellboard_core::text::one_line;
use bellboard_core::tr;
use bellboard_os::child::Environment;

use crate::Clones;
use crate::github::SignIn;
use crate::local_branch::{
    BranchSearch, LocalBranch, Relation, branch_names, switch, switch_and_move, track,
    tracking_reference,
};
use crate::user_git::UserGit;

/// What Check Out did. Each string is the local branch's name.
#[derive(Debug, PartialEq, Eq)]
pub enum CheckedOut {
    Created(String),
    Forwarded(String),
    Level(String),
    /// It has commits that the pull request lacks.
    Ahead(String),
    Diverged(String),
    /// It has no commits of its own, but the pull request's have been rewritten. It is left where it was.
    Rewritten(BranchUpdate),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Switched {
    pub outcome: CheckedOut,
    /// The new branch that has the commits which only the detached head had.
    pub rescued: Option<String>,
}

impl Clones {
    /// Switches a checkout to a pull request's branch. `fix_start` is the commit at which the last
    /// fix found the branch on GitHub. An error holds only the cause, for the caller to put into a
    /// sentence.
    pub fn check_out(
        &self,
        checkout: &Checkout,
        pull: &Pull,
        fetched_pulls: &FetchedPulls,
        fix_start: Option<&str>,
        environment: &Environment,
        sign_in: Option<&SignIn>,
    ) -> Result<Switched, String> {
        let route = checkout.route(pull, fetched_pulls).ok_or_else(|| tr!("pull-no-clone"))?;
        let mut git = UserGit::new(&checkout.root, environment)?;
        git.sign_in = sign_in;
        let tracking = tracking_reference(&route);
        let tip = match &route.head {
            Some(remote) if tracking.is_some() => git.fetch(remote, &route.branch_reference())?,
            _ => git.fetch(&route.base, &route.pull_reference())?,
        };
        let branch =
            self.local_branch(&git, BranchSearch { checkout, pull, fetched_pulls, fix_start })?;
        if let Some(branch) = &branch
            && let Some(worktree) =
                self.worktree_with_branch(&checkout.root, &branch.name, environment)
            && worktree != checkout.root
        {
            let path = one_line(&worktree.to_string_lossy(), 1000);
            return Err(tr!("check-out-elsewhere", path = path));
        }
        let rescued = rescue_detached_commits(&git, &tip)?;
        let outcome = match branch {
            Some(branch) => switch_to(&git, branch, &tip, checkout),
            None => create(&git, pull, &tip, &route),
        };
        if outcome.is_err()
            && let Some(name) = &rescued
        {
            let _ = git.run(&["update-ref", "-d", &format!("refs/heads/{name}")]);
        }
        let outcome = outcome?;
        let has_tip = !matches!(outcome, CheckedOut::Diverged(_) | CheckedOut::Rewritten(_));
        if has_tip && let Some(tracking) = &tracking {
            track(&git, tracking, &tip);
        }
        Ok(Switched { outcome, rescued })
    }
}

/// Makes a branch for commits that only the detached head has, and returns its name if there are
/// any.
fn rescue_detached_commits(git: &UserGit, tip: &str) -> Result<Option<String>, String> {
    // A new repository has no commit yet.
    let Ok(head) = git.commit("HEAD") else { return Ok(None) };
    if git.count_beyond(&head, &[tip, "--branches", "--remotes", "--tags"])? == 0 {
        return Ok(None);
    }
    let name = format!("detached-{}", git.run(&["rev-parse", "--short", &head])?);
    git.run(&["branch", "--no-track", &name, &head])?;
    Ok(Some(name))
}

fn create(git: &UserGit, pull: &Pull, tip: &str, route: &Route) -> Result<CheckedOut, String> {
    let name = free_name(pull, &branch_names(git)?)?;
    switch(git, &name, tip, &["--no-track", "--create", &name, tip])?;
    let (source, reference) = match &route.head {
        Some(head) if route.is_head_a_remote || pull.is_pushable => {
            (head, route.branch_reference())
        }
        _ => (&route.base, route.pull_reference()),
    };
    git.run(&["config", "--", &format!("branch.{name}.remote"), source])?;
    git.run(&["config", "--", &format!("branch.{name}.merge"), &reference])?;
    Ok(CheckedOut::Created(name))
}

fn free_name(pull: &Pull, branches: &BTreeSet<String>) -> Result<String, String> {
    // Some file systems ignore case, and `a` cannot be a branch beside `a/b`.
    let as_folder = |name: &str| format!("{}/", name.to_lowercase());
    let clashes = |a: &str, b: &str| {
        as_folder(a).starts_with(&as_folder(b)) || as_folder(b).starts_with(&as_folder(a))
    };
    let names = Checkout::names_for(pull);
    let free = names.iter().find(|name| !branches.iter().any(|taken| clashes(name, taken)));
    free.cloned().ok_or_else(|| tr!("check-out-no-name", names = names.join(", ")))
}

fn switch_to(
    git: &UserGit,
    branch: LocalBranch,
    tip: &str,
    checkout: &Checkout,
) -> Result<CheckedOut, String> {
    let relation = branch.relation(git, tip)?;
    if relation == Relation::Behind {
        switch_and_move(git, &branch.name, tip)?;
    } else {
        switch(git, &branch.name, &branch.commit, &["--no-guess", &branch.name])?;
    }
    Ok(match relation {
        Relation::Level => CheckedOut::Level(branch.name),
        Relation::Behind => CheckedOut::Forwarded(branch.name),
        Relation::Ahead => CheckedOut::Ahead(branch.name),
        Relation::Diverged => CheckedOut::Diverged(branch.name),
        Relation::Rewritten => CheckedOut::Rewritten(branch.update_to(tip, &checkout.root)),
    })
}
