//! Reads a checkout's status. That takes two calls on the default branch, and more on another.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use bellboard_core::projects::work::{Status, Trouble};

use crate::{Git, site};

const REMOTES: &str = "refs/remotes/";
/// For a remote that has not said which is its default.
const USUAL_DEFAULTS: [&str; 4] = ["main", "master", "trunk", "develop"];

impl Git {
    pub fn status(&self, checkout: &Path) -> Result<Status, Trouble> {
        let run = |arguments: &[&str]| self.run(checkout, arguments);
        let options = ["--porcelain=v2", "--branch", "--no-renames", "--untracked-files=normal"];
        let mut status = parse(&run(&[&["status"], &options[..]].concat())?);
        if let Some((operation, branch)) = site::operation(checkout) {
            (status.operation, status.branch) = (Some(operation), status.branch.or(branch));
        }
        let mut defaults = self.default_branches(checkout)?;
        status.has_remote = !defaults.is_empty() || !run(&["remote"])?.is_empty();
        // That of the branch's own remote is named. In a fork, work lands in that of another.
        let remote = |branch: &str| branch.split('/').next().map(String::from);
        let own = status.upstream.as_deref().and_then(remote).or(Some("origin".into()));
        defaults.sort_by_key(|branch| remote(branch) != own);
        status.default_branch = defaults.first().cloned();
        if status.commit.is_none() || !status.has_remote {
            return Ok(status);
        }
        if status.behind.is_none() {
            status.unpushed = self.count_beyond(checkout, &["--remotes"])?;
        }
        let is_on_default = status.behind.is_some() && status.upstream == status.default_branch;
        status.unmerged = match &defaults[..] {
            [] => None,
            _ if is_on_default => Some(status.unpushed),
            _ => Some(self.unmerged(checkout, &defaults)?),
        };
        if status.upstream_gone && status.unmerged == Some(0) {
            status.unpushed = 0;
        }
        Ok(status)
    }

    /// One for each remote, such as `origin/main`.
    fn default_branches(&self, checkout: &Path) -> Result<Vec<String>, Trouble> {
        let names = Vec::from_iter(["HEAD"].into_iter().chain(USUAL_DEFAULTS));
        let patterns = Vec::from_iter(names.iter().map(|name| format!("{REMOTES}*/{name}")));
        let mut arguments = vec!["for-each-ref", "--format=%(refname) %(symref)"];
        arguments.extend(patterns.iter().map(String::as_str));
        let listed = self.run(checkout, &arguments)?;
        let mut candidates = Vec::from_iter(listed.lines().filter_map(|line| {
            let (name, target) = line.split_once(' ')?;
            let (remote, last) = name.strip_prefix(REMOTES)?.split_once('/')?;
            let branch = if last == "HEAD" { target } else { name }.strip_prefix(REMOTES)?;
            Some((names.iter().position(|name| *name == last)?, remote, branch))
        }));
        candidates.sort();
        let best = BTreeMap::from_iter(candidates.iter().rev().map(|it| (it.1, it.2.to_owned())));
        Ok(best.into_values().collect())
    }

    fn count_beyond(&self, checkout: &Path, others: &[&str]) -> Result<u32, Trouble> {
        let arguments = [&["rev-list", "--count", "HEAD", "--not"], others, &["--"]].concat();
        Ok(self.run(checkout, &arguments)?.trim().parse().unwrap_or_default())
    }

    fn unmerged(&self, checkout: &Path, defaults: &[String]) -> Result<u32, Trouble> {
        let full = Vec::from_iter(defaults.iter().map(|branch| format!("{REMOTES}{branch}")));
        let full = Vec::from_iter(full.iter().map(String::as_str));
        let count = self.count_beyond(checkout, &full)?;
        let has_landed = || full.iter().any(|it| self.has_landed(checkout, it).unwrap_or(false));
        Ok(if count == 0 || has_landed() { 0 } else { count })
    }

    /// A squash or a rebase leaves the branch's commits out of `default`. Its work has landed if each
    /// file that it has changed is the same there.
    fn has_landed(&self, checkout: &Path, default: &str) -> Result<bool, Trouble> {
        let differing = |from: &str| {
            self.run(
                checkout,
                &["diff-tree", "-r", "--name-only", "--no-renames", from, "HEAD", "--"],
            )
        };
        let changed = differing(self.run(checkout, &["merge-base", default, "HEAD"])?.trim())?;
        let changed = HashSet::<&str>::from_iter(changed.lines());
        Ok(!changed.is_empty() && !differing(default)?.lines().any(|file| changed.contains(file)))
    }
}

/// Odd file names are quoted, so each entry is one line.
fn parse(porcelain: &str) -> Status {
    let mut status = Status::default();
    for line in porcelain.lines() {
        let mut words = line.splitn(3, ' ');
        match [words.next(), words.next(), words.next()].map(Option::unwrap_or_default) {
            ["#", "branch.oid", commit] if commit != "(initial)" => {
                status.commit = Some(commit.into())
            }
            ["#", "branch.head", branch] if branch != "(detached)" => {
                status.branch = Some(branch.into())
            }
            ["#", "branch.upstream", upstream] => status.upstream = Some(upstream.into()),
            ["#", "branch.ab", counts] => {
                let (ahead, behind) = counts.split_once(" -").unwrap_or_default();
                (status.unpushed, status.behind) =
                    (ahead.parse().unwrap_or(0), behind.parse().ok());
            }
            ["1" | "2", ..] => status.changed += 1,
            ["u", ..] => status.conflicts += 1,
            ["?", ..] => status.untracked += 1,
            _ => {}
        }
    }
    status.upstream_gone =
        status.upstream.is_some() && status.behind.is_none() && status.commit.is_some();
    status
}
