//! The user's checkouts: which are clones of a pull request's repository, and which have its branch.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Address, FetchedPulls, Pull};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Checkout {
    pub root: PathBuf,
    /// The main worktree of its clone, where that has one.
    pub main: PathBuf,
    pub branch: Option<String>,
    pub upstream: Option<Upstream>,
    /// The clone's remotes on the configured GitHub host.
    pub remotes: Vec<Remote>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Remote {
    pub name: String,
    pub address: Address,
}

/// What a local branch tracks.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Upstream {
    /// The upstream's repository, as `owner/name`. None if it is on another host, or local.
    pub slug: Option<String>,
    pub reference: String,
}

/// How a clone reaches a pull request. Each end is a remote's name, or a URL that holds no secret.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    pub number: u32,
    pub branch: String,
    pub base: String,
    /// The repository that has the branch. None for a fork that has been deleted.
    pub head: Option<String>,
    pub is_head_a_remote: bool,
}

impl Route {
    pub fn pull_reference(&self) -> String {
        format!("refs/pull/{}/head", self.number)
    }

    pub fn branch_reference(&self) -> String {
        format!("refs/heads/{}", self.branch)
    }
}

impl Checkout {
    fn remote_of(&self, repository: &str, fetched_pulls: &FetchedPulls) -> Option<&Remote> {
        self.remotes
            .iter()
            .find(|it| fetched_pulls.is_same_repository(&it.address.slug, repository))
    }

    fn head_remote(&self, pull: &Pull, fetched_pulls: &FetchedPulls) -> Option<&Remote> {
        self.remote_of(pull.head_repository.as_ref()?, fetched_pulls)
    }

    fn nearest_remote(&self, pull: &Pull, fetched_pulls: &FetchedPulls) -> Option<&Remote> {
        self.remote_of(&pull.repository, fetched_pulls)
            .or_else(|| self.head_remote(pull, fetched_pulls))
    }

    /// Whether this is a clone of the pull request's repository, or of its fork.
    pub fn is_clone_for(&self, pull: &Pull, fetched_pulls: &FetchedPulls) -> bool {
        self.nearest_remote(pull, fetched_pulls).is_some()
    }

    pub fn route(&self, pull: &Pull, fetched_pulls: &FetchedPulls) -> Option<Route> {
        let nearest = self.nearest_remote(pull, fetched_pulls)?;
        let reach = |repository: &String| match self.remote_of(repository, fetched_pulls) {
            Some(remote) => remote.name.clone(),
            None => nearest.address.beside(repository),
        };
        Some(Route {
            number: pull.number,
            branch: pull.branch.clone(),
            base: reach(&pull.repository),
            head: pull.head_repository.as_ref().map(reach),
            is_head_a_remote: self.head_remote(pull, fetched_pulls).is_some(),
        })
    }

    /// Where a fix pushes. A push to a remote's name would move the user's copy of the branch, and so
    /// renew the lease of their own next force-push, which would then undo the fix unseen.
    pub fn push_target(&self, pull: &Pull, fetched_pulls: &FetchedPulls) -> Option<String> {
        let head = pull.head_repository.as_ref()?;
        let first = self.remote_of(head, fetched_pulls);
        // A URL for pushing comes after the one for fetching.
        let is_its = |it: &&Remote| {
            fetched_pulls.is_same_repository(&it.address.slug, head) && it.name.contains(':')
        };
        Some(match self.remotes.iter().find(is_its).or(first) {
            Some(remote) if remote.address.has_login => first?.name.clone(),
            own => own.or(self.nearest_remote(pull, fetched_pulls))?.address.beside(head),
        })
    }

    pub fn holds(&self, pull: &Pull, fetched_pulls: &FetchedPulls) -> bool {
        let is_its =
            |branch| self.is_branch_of(branch, self.upstream.as_ref(), pull, fetched_pulls);
        self.branch.as_deref().is_some_and(is_its)
    }

    /// Whether a local branch is the pull request's. Its name alone does not say so, since many
    /// forks have a `main`. Nor does its upstream alone, which a branch inherits from the one that
    /// it was started on.
    pub fn is_branch_of(
        &self,
        local: &str,
        upstream: Option<&Upstream>,
        pull: &Pull,
        fetched_pulls: &FetchedPulls,
    ) -> bool {
        let is_in = |repository: Option<&String>| {
            let slug = upstream.and_then(|it| it.slug.as_ref());
            slug.zip(repository)
                .is_some_and(|(slug, it)| fetched_pulls.is_same_repository(slug, it))
        };
        let tracked = upstream.map_or("", |upstream| &upstream.reference);
        if let Some(number) = pull_number(tracked) {
            number == pull.number && is_in(Some(&pull.repository))
        } else if tracked.strip_prefix("refs/heads/") == Some(&pull.branch) {
            let is_named_so = local.strip_suffix(&pull.branch).is_some_and(|lead| {
                lead.is_empty() || lead.ends_with(['/', '-']) && pull.branch != pull.base_branch
            });
            is_in(pull.head_repository.as_ref())
                && (is_named_so || local_names(pull).any(|name| name == local))
        } else {
            local == pull.branch && self.head_remote(pull, fetched_pulls).is_some()
        }
    }

    /// The names that a new local branch may take, the best first.
    pub fn names_for(pull: &Pull) -> Vec<String> {
        let would_mislead = |name: &str| {
            name.starts_with('-')
                || ["HEAD", "@", &pull.base_branch].contains(&name)
                || name.starts_with("refs/")
        };
        local_names(pull).filter(|name| !would_mislead(name)).collect()
    }
}

fn pull_number(reference: &str) -> Option<u32> {
    reference.strip_prefix("refs/pull/")?.strip_suffix("/head")?.parse().ok()
}

fn local_names(pull: &Pull) -> impl Iterator<Item = String> {
    let owner = pull.head_repository.as_ref().and_then(|it| Some(it.split_once('/')?.0));
    let of_owner = owner.map(|owner| format!("{owner}-{}", pull.branch));
    [Some(pull.branch.clone()), of_owner, Some(format!("pr-{}", pull.number))].into_iter().flatten()
}

/// The repositories, branches and pull requests that a fetch asks about because of the user's
/// checkouts.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct FetchTargets {
    pub slugs: BTreeSet<String>,
    /// Each branch's name, after the slug of a repository that may have a pull request from it.
    pub branches: BTreeSet<(String, String)>,
    /// Pull requests that a branch tracks by their number.
    pub numbers: BTreeSet<(String, u32)>,
}

impl FetchTargets {
    /// Adds a checkout. Its branch is added only if it `is_in_use` by a window or a command.
    pub fn add(&mut self, checkout: &Checkout, is_in_use: bool) {
        let slugs = || checkout.remotes.iter().map(|remote| remote.address.slug.clone());
        self.slugs.extend(slugs());
        if !is_in_use {
            return;
        }
        let upstream = checkout.upstream.as_ref();
        if let Some(Upstream { slug: Some(slug), reference }) = upstream
            && let Some(number) = pull_number(reference)
        {
            self.numbers.insert((slug.clone(), number));
        }
        let tracked = upstream.and_then(|it| it.reference.strip_prefix("refs/heads/"));
        let local = checkout.branch.as_deref();
        // Every fork has a `main` or a `master`, so those names would find other people's pull
        // requests.
        let is_specific = |name: &&str| {
            let is_in_fork = upstream.is_some_and(|it| slugs().all(|slug| it.slug != Some(slug)));
            is_in_fork || !["main", "master"].contains(name)
        };
        for name in local.into_iter().chain(tracked).filter(is_specific) {
            self.branches.extend(slugs().map(|slug| (slug, name.to_owned())));
        }
    }

    pub fn covers(&self, other: &FetchTargets) -> bool {
        self.slugs.is_superset(&other.slugs)
            && self.branches.is_superset(&other.branches)
            && self.numbers.is_superset(&other.numbers)
    }
}
