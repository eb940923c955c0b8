//! Whether a branch's work is in a default branch.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::Path;

use bellboard_core::projects::work::GitError;
use bellboard_os::files;

use crate::{Git, git_dir};

pub(crate) const REMOTES: &str = "refs/remotes/";
/// The names to try for a remote that has not said which branch is its default.
pub(crate) const USUAL_DEFAULTS: [&str; 4] = ["main", "master", "trunk", "develop"];
const RAW: [&str; 4] = ["-r", "--raw", "--no-abbrev", "--no-renames"];
/// Limits how many earlier commits a merge is tried with, and how many files choose them.
const MOST_TRIALS: &str = "--max-count=12";
const MOST_FILES: usize = 50;
/// Limits how many commits are searched for a squash.
const MOST_COMMITS: &str = "--max-count=200";

impl Git {
    /// The default branch of each remote, such as `origin/main` for `origin`.
    pub(crate) fn default_branches(
        &self,
        checkout: &Path,
    ) -> Result<BTreeMap<String, String>, GitError> {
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
        Ok(candidates.iter().rev().map(|it| (it.1.to_owned(), it.2.to_owned())).collect())
    }

    pub(crate) fn count_beyond(&self, checkout: &Path, others: &str) -> Result<u32, GitError> {
        let counted =
            self.run(checkout, &["rev-list", "--count", "HEAD", "--not", others, "--"])?;
        Ok(counted.trim().parse().unwrap_or_default())
    }

    /// Counts the commits whose changes `default` lacks.
    pub(crate) fn unmerged(&self, checkout: &Path, default: &str) -> Result<u32, GitError> {
        let default = format!("{REMOTES}{default}");
        let count = self.count_beyond(checkout, &default)?;
        Ok(if count > 0 && self.is_merged(checkout, &default) == Ok(true) { 0 } else { count })
    }

    /// Whether the branch's changes are in `default`, though a squash or a rebase has left its
    /// commits out. They are if merging it would change nothing. After a conflict, the latest commit
    /// of `default` with which it merges decides. If no merge can tell, they are if each file that it
    /// changed has been the same there since the two diverged.
    fn is_merged(&self, checkout: &Path, default: &str) -> Result<bool, GitError> {
        let base = self.run(checkout, &["merge-base", default, "HEAD"])?;
        let since_base = |tip| {
            self.run(checkout, &[&["diff-tree"], &RAW[..], &[base.trim(), tip, "--"]].concat())
        };
        let own = since_base("HEAD")?;
        let theirs = since_base(default)?;
        let mut lacking = HashSet::<_>::from_iter(versions(&own));
        let has_changes = !lacking.is_empty();
        for version in versions(&theirs) {
            lacking.remove(&version);
        }
        let Some((file, _)) = lacking.iter().min() else { return Ok(has_changes) };
        let changed_there = HashSet::<_>::from_iter(versions(&theirs).map(|(file, _)| file));
        if lacking.iter().any(|(file, _)| !changed_there.contains(file)) {
            return Ok(false);
        }
        if let Some(is_merged) = self.merges_without_change(checkout, default) {
            return Ok(is_merged);
        }
        let range = format!("{}..{default}", base.trim());
        let mut earlier = vec!["rev-list", "--first-parent", MOST_TRIALS, &range, "--"];
        earlier.extend(lacking.iter().map(|(file, _)| *file).take(MOST_FILES));
        for commit in self.run(checkout, &earlier)?.lines() {
            if let Some(is_merged) = self.merges_without_change(checkout, commit) {
                return Ok(is_merged);
            }
        }
        let log =
            ["log", "--format=", "--no-color", "--no-show-signature", "--full-diff", MOST_COMMITS];
        let history = self.run(checkout, &[&log[..], &RAW, &[&range, "--", file]].concat())?;
        Ok(lacking.is_subset(&versions(&history).collect()))
    }

    /// None after a conflict, and before git 2.38.
    fn merges_without_change(&self, checkout: &Path, commit: &str) -> Option<bool> {
        let merged = self.merged_tree(checkout, commit)?;
        Some(merged == self.run(checkout, &["rev-parse", &format!("{commit}^{{tree}}")]).ok()?)
    }

    /// What merging the branch would give. None after a conflict, and before git 2.38. The merge's
    /// objects go to a temporary folder, so the repository gains nothing.
    fn merged_tree(&self, checkout: &Path, default: &str) -> Option<String> {
        let temporary = tempfile::tempdir().ok()?;
        let objects = temporary.path().join("objects");
        files::create_private_folder(&objects).ok()?;
        fs::create_dir(objects.join("info")).ok()?;
        let own_objects = git_dir::common_folder(checkout)?.join("objects");
        let alternates = objects.join("info").join("alternates");
        fs::write(alternates, own_objects.as_os_str().as_encoded_bytes()).ok()?;
        let mut git = self.command(checkout);
        git.env("GIT_OBJECT_DIRECTORY", &objects);
        // A driver of the user's could drop the branch's side, so each is made to report a conflict.
        let drivers = ["config", "-z", "--name-only", "--get-regexp", r"^merge\..*\.driver$"];
        for driver in self.run(checkout, &drivers).unwrap_or_default().split_terminator('\0') {
            git.arg("-c").arg(format!("{driver}=false"));
        }
        self.output(git.args(["merge-tree", "--write-tree", default, "HEAD"])).ok()
    }
}

/// Each file of a raw diff, with its new mode and the id of its new content.
fn versions(raw: &str) -> impl Iterator<Item = (&str, [&str; 2])> {
    raw.lines().filter_map(|line| {
        let (facts, file) = line.split_once('\t')?;
        Some((file, [facts.split(' ').nth(1)?, facts.split(' ').nth(3)?]))
    })
}
