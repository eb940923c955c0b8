//! The user's local branch of a pull request: which it is, how it stands against the branch on
//! GitHub, and how it is moved there.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use bellboard_core::pulls::fix::{Run, Unpushed};
use bellboard_core::pulls::{BranchUpdate, Checkout, FetchedPulls, Pull, Route, StaleBranch};
use bellboard_core::tr;
use bellboard_os::child::Environment;

use crate::user_git::UserGit;
use crate::{Clones, git_dir};

/// Limits how much of a remote-tracking reference's reflog is read.
const MOST_EARLIER_TIPS: &str = "--max-count=200";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Relation {
    Level,
    Behind,
    /// GitHub has had all its commits, and now has them rewritten.
    Rewritten,
    Ahead,
    Diverged,
}

pub(crate) struct LocalBranch {
    pub name: String,
    pub commit: String,
    /// Commits that the branch on GitHub is known to have been at.
    earlier_tips: Vec<String>,
    tracking: Option<String>,
}

/// A pull request whose local branch is looked for, and the checkout in whose clone to look.
pub(crate) struct BranchSearch<'a> {
    pub checkout: &'a Checkout,
    pub pull: &'a Pull,
    pub fetched_pulls: &'a FetchedPulls,
    /// The commit at which the last fix found the branch on GitHub.
    pub fix_start: Option<&'a str>,
}

/// The remote-tracking reference of a pull request's branch. None where the clone has no remote for
/// the branch's repository.
pub(crate) fn tracking_reference(route: &Route) -> Option<String> {
    let remote = route.head.as_ref()?;
    if !route.is_head_a_remote || remote.contains(':') {
        return None;
    }
    Some(format!("refs/remotes/{remote}/{}", route.branch))
}

pub(crate) fn branch_names(git: &UserGit) -> Result<BTreeSet<String>, String> {
    let listed = git.run(&["for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads"])?;
    Ok(listed.lines().map(String::from).collect())
}

impl Clones {
    /// Finds the local branch of a pull request. `git` runs in the checkout of `search`.
    pub(crate) fn local_branch(
        &self,
        git: &UserGit,
        search: BranchSearch,
    ) -> Result<Option<LocalBranch>, String> {
        let BranchSearch { checkout, pull, fetched_pulls, fix_start } = search;
        let upstreams = self.remotes(&checkout.root, git.environment).unwrap_or_default().upstreams;
        let branches = branch_names(git)?;
        let usual_names = Checkout::names_for(pull);
        let is_its = |name: &&String| {
            branches.contains(*name)
                && !name.starts_with('-')
                && checkout.is_branch_of(name, upstreams.get(*name), pull, fetched_pulls)
        };
        let Some(name) = checkout.branch.iter().chain(&usual_names).chain(&branches).find(is_its)
        else {
            return Ok(None);
        };
        let tracking = checkout.route(pull, fetched_pulls).as_ref().and_then(tracking_reference);
        let mut earlier_tips = Vec::from_iter(fix_start.map(String::from));
        if let Some(tracking) = &tracking {
            earlier_tips.extend(past_commits_of(git, tracking));
        }
        let commit = git.commit(&format!("refs/heads/{name}"))?;
        Ok(Some(LocalBranch { name: name.clone(), commit, earlier_tips, tracking }))
    }

    /// Counts the commits of the local branch that GitHub lacks, without using the network. None if
    /// there are none.
    pub fn unpushed(
        &self,
        checkout: &Checkout,
        pull: &Pull,
        fetched_pulls: &FetchedPulls,
        environment: &Environment,
    ) -> Result<Option<Unpushed>, String> {
        let git = UserGit::new(&checkout.root, environment)?;
        let search = BranchSearch { checkout, pull, fetched_pulls, fix_start: None };
        let Some(branch) = self.local_branch(&git, search)? else { return Ok(None) };
        let count = branch.count_unpushed(&git, &pull.tip)?;
        if count == 0 {
            return Ok(None);
        }
        Ok(Some(Unpushed { branch: branch.name, count }))
    }

    /// The local branch that a fix has left behind. `tip` is in the clone already.
    pub fn stale_branch(
        &self,
        run: &Run,
        tip: &str,
        fetched_pulls: &FetchedPulls,
        environment: &Environment,
    ) -> Result<Option<StaleBranch>, String> {
        let checkouts = self.read(&run.clone, environment, true);
        let Some(checkout) = checkouts.first() else { return Ok(None) };
        let git = UserGit::new(&checkout.root, environment)?;
        let pull = run.pull();
        let search =
            BranchSearch { checkout, pull: &pull, fetched_pulls, fix_start: run.start.as_deref() };
        let Some(branch) = self.local_branch(&git, search)? else { return Ok(None) };
        Ok(match branch.relation(&git, tip)? {
            Relation::Level | Relation::Ahead => None,
            Relation::Behind | Relation::Rewritten => {
                Some(StaleBranch::Updatable(branch.update_to(tip, &run.clone)))
            }
            Relation::Diverged => Some(StaleBranch::Diverged(branch.name)),
        })
    }

    /// Moves a local branch to where GitHub's is. `busy` are the folders in which agents are at
    /// work. An error holds only the cause, and has changed nothing. Returns the backup branch that
    /// keeps the old commits, if the rewriting has changed what any of them does.
    pub fn update_branch(
        &self,
        update: &BranchUpdate,
        busy: &[PathBuf],
        environment: &Environment,
    ) -> Result<Option<String>, String> {
        let BranchUpdate { checkout, branch, from, to, tracking } = update;
        let git = UserGit::new(checkout, environment)?;
        let reference = format!("refs/heads/{branch}");
        if git.commit(&reference).ok().as_ref() != Some(from) {
            return Err(tr!("branch-has-moved"));
        }
        let to = git.commit(to)?;
        let has_own_changes =
            git.run(&["cherry", &to, from])?.lines().any(|it| it.starts_with('+'));
        match self.worktree_with_branch(checkout, branch, environment) {
            Some(worktree) if git_dir::operation(&worktree).is_some() => {
                return Err(tr!("branch-in-operation"));
            }
            Some(worktree) if busy.iter().any(|folder| self.is_within(folder, &worktree)) => {
                return Err(tr!("branch-has-agent"));
            }
            Some(worktree) => switch_and_move(&UserGit::new(&worktree, environment)?, branch, &to)?,
            // git refuses this for a branch that any worktree has.
            None => {
                git.run(&["branch", "--force", "--no-track", "--", branch, &to])?;
            }
        }
        if let Some(tracking) = tracking {
            track(&git, tracking, &to);
        }
        if !has_own_changes {
            return Ok(None);
        }
        let backup = update.backup_name();
        let created = git.run(&["branch", "--no-track", "--", &backup, from]);
        Ok(if created.is_ok() { Some(backup) } else { None })
    }

    /// The worktree of `checkout`'s clone that has the branch checked out, or is rebasing it.
    pub(crate) fn worktree_with_branch(
        &self,
        checkout: &Path,
        branch: &str,
        environment: &Environment,
    ) -> Option<PathBuf> {
        let checkouts = self.read(checkout, environment, true);
        Some(checkouts.into_iter().find(|it| it.branch.as_deref() == Some(branch))?.root)
    }
}

impl LocalBranch {
    pub fn relation(&self, git: &UserGit, tip: &str) -> Result<Relation, String> {
        let own = git.count_beyond(&self.commit, &[tip])?;
        let lacking = git.count_beyond(tip, &[&self.commit])?;
        Ok(match (own, lacking) {
            (0, 0) => Relation::Level,
            (0, _) => Relation::Behind,
            (_, 0) => Relation::Ahead,
            _ if self.count_unpushed(git, tip)? > 0 => Relation::Diverged,
            _ if self.has_dropped_commits(git, tip)? => Relation::Diverged,
            _ => Relation::Rewritten,
        })
    }

    pub fn update_to(self, tip: &str, checkout: &Path) -> BranchUpdate {
        BranchUpdate {
            checkout: checkout.into(),
            branch: self.name,
            from: self.commit,
            to: tip.into(),
            tracking: self.tracking,
        }
    }

    /// Counts the commits that the branch on GitHub is not known ever to have had.
    fn count_unpushed(&self, git: &UserGit, tip: &str) -> Result<u32, String> {
        let mut arguments =
            vec!["rev-list", "--count", "--ignore-missing", &self.commit, "--not", tip];
        arguments.extend(self.earlier_tips.iter().map(String::as_str));
        // Without this, a clone that lacks the tip would count the whole history.
        if self.earlier_tips.is_empty() {
            arguments.push("--remotes");
        }
        arguments.push("--");
        let count = git.run(&arguments)?;
        count.parse().map_err(|_| count)
    }

    /// Whether a force-push has dropped a commit of the user's, rather than rewritten it. This
    /// branch may then be the only one that has it.
    fn has_dropped_commits(&self, git: &UserGit, tip: &str) -> Result<bool, String> {
        let identities = |of: &str, not: &str| {
            git.run(&["log", "--no-show-signature", "--format=%ae %at %s", of, "--not", not, "--"])
        };
        let rewritten = identities(tip, &self.commit)?;
        let email = git.email().map(|email| format!("{} ", email.to_lowercase()));
        let is_users =
            |it: &str| email.as_ref().is_none_or(|own| it.to_lowercase().starts_with(own));
        let is_dropped = |identity: &str| !rewritten.lines().any(|it| it == identity);
        Ok(identities(&self.commit, tip)?.lines().any(|it| is_users(it) && is_dropped(it)))
    }
}

/// Every commit that a reference is known to have been at.
pub(crate) fn past_commits_of(git: &UserGit, reference: &str) -> Vec<String> {
    let log = ["log", "--walk-reflogs", "--no-show-signature", "--format=%H", MOST_EARLIER_TIPS];
    let logged = git.run(&[&log[..], &[reference, "--"]].concat()).unwrap_or_default();
    let mut commits = Vec::from_iter(logged.lines().map(String::from));
    // `git clone` writes no reflog entry, so its commit is known only as the one before the first
    // entry.
    if let Ok(first) = git.commit(&format!("{reference}@{{{}}}", commits.len())) {
        commits.push(first);
    }
    if let Ok(current) = git.commit(reference) {
        commits.push(current);
    }
    commits
}

/// Puts the checkout on the branch, and the branch at `commit`. git does both or neither, and
/// carries uncommitted changes over. No other worktree may have the branch.
pub(crate) fn switch_and_move(git: &UserGit, branch: &str, commit: &str) -> Result<(), String> {
    switch(git, branch, commit, &["--no-track", "--force-create", branch, commit])
}

/// Runs `git switch`. git also fails if a hook fails after the switch, which counts as success
/// here.
pub(crate) fn switch(
    git: &UserGit,
    branch: &str,
    commit: &str,
    arguments: &[&str],
) -> Result<(), String> {
    let switched = git.run(&[&["switch", "--quiet", "--no-overwrite-ignore"], arguments].concat());
    let is_there = || {
        git.run(&["branch", "--show-current"]).is_ok_and(|current| current == branch)
            && git.commit("HEAD").is_ok_and(|head| head == commit)
    };
    match switched {
        Err(cause) if !is_there() => Err(cause),
        _ => Ok(()),
    }
}

/// Moves a remote-tracking reference to `tip`. Call this only if the local branch has `tip`,
/// because the reference is the lease of the user's next force-push.
pub(crate) fn track(git: &UserGit, tracking: &str, tip: &str) {
    if git.count_beyond(tip, &[tracking]) != Ok(0) {
        // The next fetch makes up for a failure.
        let _ = git.run(&["update-ref", "-m", "bellboard: fetch", "--", tracking, tip]);
    }
}

/// The address that the user commits with in this checkout.
pub fn user_email(checkout: &Path, environment: &Environment) -> Option<String> {
    UserGit::new(checkout, environment).ok()?.email()
}
