//! Reads a checkout's status. That takes two calls on the default branch, and more on another.

use std::collections::BTreeMap;
use std::path::Path;

use bellboard_core::projects::work::{GitError, Status};

use crate::git::NOT_WORKTREES;
use crate::{Git, git_dir};

/// The remotes that work is merged into, besides the branch's own. Any other remote may be one to
/// deploy to.
const MAIN_REMOTES: [&str; 2] = ["upstream", "origin"];

const STATUS: [&str; 7] = [
    "--no-literal-pathspecs",
    "status",
    "--porcelain=v2",
    "--branch",
    "--no-renames",
    "--",
    NOT_WORKTREES,
];

impl Git {
    pub fn status(&self, checkout: &Path) -> Result<Status, GitError> {
        let run = |arguments: &[&str]| self.run(checkout, arguments);
        let mut status = parse(&run(&STATUS)?);
        if let Some((operation, branch)) = git_dir::operation(checkout) {
            status.operation = Some(operation);
            status.branch = status.branch.or(branch);
        }
        let defaults = self.default_branches(checkout)?;
        status.has_remote = !defaults.is_empty() || !run(&["remote"])?.is_empty();
        // A branch that was made from another tracks that, and is pushed elsewhere.
        let remote = status.upstream.as_deref().zip(status.branch.as_deref());
        let remote =
            remote.and_then(|(upstream, branch)| upstream.strip_suffix(branch)?.strip_suffix('/'));
        let remote = remote.map(String::from);
        let bases = bases(&defaults, remote.as_deref());
        status.default_branch = bases.first().cloned().cloned();
        if status.commit.is_none() || !status.has_remote {
            return Ok(status);
        }
        if remote.is_none() {
            self.read_tracking(checkout, &mut status, defaults.is_empty());
        }
        if (remote.is_none() || status.upstream_gone) && !status.pushes_unknown {
            status.unpushed = self.count_beyond(checkout, "--remotes")?;
        }
        if remote.is_some() && status.upstream == status.default_branch && !status.upstream_gone {
            status.unmerged = Some(status.unpushed);
            return Ok(status);
        }
        if status.pushes_unknown {
            return Ok(status);
        }
        for base in bases {
            let count = self.unmerged(checkout, base)?;
            if status.unmerged.is_none_or(|least| count < least) {
                status.unmerged = Some(count);
                status.default_branch = Some(base.clone());
            }
        }
        if status.unmerged == Some(0) && (remote.is_none() || status.upstream_gone) {
            status.unpushed = 0;
        }
        Ok(status)
    }

    /// Reads the tracking configuration of a branch that has no upstream of its own name. A local
    /// upstream counts as none. A shallow or a bare clone keeps no copy of most of its remote's
    /// branches, and so cannot tell what has been pushed.
    fn read_tracking(&self, checkout: &Path, status: &mut Status, has_no_default: bool) {
        let names = r"^(remote\..*\.fetch|branch\..*\.remote)$";
        let config = self.run(checkout, &["config", "--get-regexp", names]).unwrap_or_default();
        let own = format!("branch.{}.remote ", status.branch.as_deref().unwrap_or_default());
        let remote = config.lines().find_map(|line| line.strip_prefix(&own));
        if remote == Some(".") {
            status.upstream = None;
            status.behind = None;
            status.upstream_gone = false;
        }
        let is_narrow = !config.contains('*') && status.upstream.is_none();
        status.pushes_unknown = is_narrow && (has_no_default || remote.is_some_and(|it| it != "."));
    }
}

/// The default branches that work can be merged into, that of the branch's own remote first.
fn bases<'a>(defaults: &'a BTreeMap<String, String>, own: Option<&str>) -> Vec<&'a String> {
    let main_remotes = MAIN_REMOTES.into_iter().filter(|it| Some(*it) != own);
    let bases =
        Vec::from_iter(own.into_iter().chain(main_remotes).filter_map(|it| defaults.get(it)));
    if bases.is_empty() { defaults.values().collect() } else { bases }
}

/// Parses `git status --porcelain=v2`. Odd file names are quoted, so each entry is one line.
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
                status.unpushed = ahead.parse().unwrap_or(0);
                status.behind = behind.parse().ok();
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fuzz_what_git_prints() {
        let seeds = [
            "# branch.oid 1a\n# branch.head a\n# branch.upstream o/a\n# branch.ab +1 -2\n1 .M a\nu UU b\n? c\n",
            "remote.o.url\ngh:a/b\0url.git@github.com:.insteadof\ngh:\0branch.a.remote\no\0branch.a.merge\nrefs/heads/a\0",
        ];
        bellboard_fuzz::text(&seeds, |text| {
            let Status { changed, conflicts, untracked, .. } = parse(text);
            assert!((changed + conflicts + untracked) as usize <= text.lines().count());
            crate::remotes::Remotes::parse(text, |_| true);
        });
    }
}
