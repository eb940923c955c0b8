//! Check Out: puts a checkout on a pull request's branch, and only ever moves a branch forward.

use std::collections::BTreeSet;

use bellboard_core::pulls::{Checkout, Inventory, Pull, Route};
use bellboard_core::tr;
use bellboard_os::child::Environment;

use crate::Clones;
use crate::errand::Errand;

/// With the local branch's name.
#[derive(Debug, PartialEq, Eq)]
pub enum CheckedOut {
    Created(String),
    Forwarded(String),
    Level(String),
    /// It has commits that the pull request lacks.
    Ahead(String),
    Diverged(String),
}

impl Clones {
    /// An error is a cause.
    pub fn check_out(
        &self,
        checkout: &Checkout,
        pull: &Pull,
        inventory: &Inventory,
        environment: &Environment,
    ) -> Result<CheckedOut, String> {
        let route = checkout.route(pull, inventory).ok_or_else(|| tr!("pull-no-clone"))?;
        let git = Errand::new(&checkout.root, environment)?;
        let tip = match route.head.as_ref().filter(|it| route.is_head_a_remote && !it.contains(':'))
        {
            Some(remote) => {
                let tracking = format!("refs/remotes/{remote}/{}", route.branch);
                git.fetch_to(remote, &route.branch_reference(), &tracking)?
            }
            None => git.fetch(&route.base, &route.pull_reference())?,
        };

        let upstreams = self.remotes(&checkout.root, environment).unwrap_or_default().upstreams;
        let listed = git.run(&["for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads"])?;
        let branches = BTreeSet::from_iter(listed.lines());
        let names = Checkout::names_for(pull);
        let known = checkout
            .branch
            .iter()
            .chain(&names)
            .map(String::as_str)
            .chain(branches.iter().copied());
        let mut known = known.filter(|name| branches.contains(name) && !name.starts_with('-'));
        if let Some(name) =
            known.find(|it| checkout.is_branch_of(it, upstreams.get(*it), pull, inventory))
        {
            return update(&git, name, &tip);
        }
        // Some file systems know no case, and a branch cannot be a folder of others.
        let clashes = |a: &str, b: &str| {
            let (a, b) = (format!("{}/", a.to_lowercase()), format!("{}/", b.to_lowercase()));
            a.starts_with(&b) || b.starts_with(&a)
        };
        let free = names.iter().find(|name| !branches.iter().any(|taken| clashes(name, taken)));
        let name = free.ok_or_else(|| tr!("check-out-no-name", names = names.join(", ")))?;
        create(&git, name, &tip, &route, pull.is_pushable)
            .map(|()| CheckedOut::Created(name.clone()))
    }
}

fn create(
    git: &Errand,
    name: &str,
    tip: &str,
    route: &Route,
    is_pushable: bool,
) -> Result<(), String> {
    switch(git, name, &["--no-track", "--create", name, tip])?;
    let (source, reference) = match &route.head {
        Some(head) if route.is_head_a_remote || is_pushable => (head, route.branch_reference()),
        _ => (&route.base, route.pull_reference()),
    };
    git.run(&["config", "--", &format!("branch.{name}.remote"), source])?;
    git.run(&["config", "--", &format!("branch.{name}.merge"), &reference]).map(drop)
}

fn is_on(git: &Errand, name: &str) -> bool {
    git.run(&["branch", "--show-current"]).is_ok_and(|current| current == name)
}

/// git also fails if a hook does, when it has switched already.
fn switch(git: &Errand, name: &str, arguments: &[&str]) -> Result<(), String> {
    let switched = git.run(&[&["switch", "--quiet", "--no-overwrite-ignore"], arguments].concat());
    switched.map(drop).or_else(|cause| if is_on(git, name) { Ok(()) } else { Err(cause) })
}

fn update(git: &Errand, name: &str, tip: &str) -> Result<CheckedOut, String> {
    let local = format!("refs/heads/{name}");
    let outcome = match (git.count_beyond(&local, &[tip])?, git.count_beyond(tip, &[&local])?) {
        (0, 0) => CheckedOut::Level(name.into()),
        (0, _) => CheckedOut::Forwarded(name.into()),
        (_, 0) => CheckedOut::Ahead(name.into()),
        _ => CheckedOut::Diverged(name.into()),
    };
    // The files change in one step, which git takes in full or refuses.
    if matches!(outcome, CheckedOut::Forwarded(_)) {
        let merge = [
            "merge",
            "--quiet",
            "--ff-only",
            "--no-squash",
            "--no-autostash",
            "--no-overwrite-ignore",
            tip,
        ];
        let forward = ["branch", "--force", "--no-track", name, tip];
        git.run(if is_on(git, name) { &merge } else { &forward })?;
    }
    switch(git, name, &["--no-guess", name]).map(|()| outcome)
}
