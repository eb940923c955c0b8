//! Where the head of a worktree has been, which tells the commits that were made there.

use crate::user_git::UserGit;

/// How the reflog names the steps that rewrite a commit.
const REWRITES: [&str; 7] =
    ["(amend)", "pick)", "(continue)", "(reword)", "(edit)", "(fixup)", "(squash)"];
/// How the reflog names the other commands that make a commit.
const COMMITS: [&str; 4] = ["commit", "cherry-pick", "revert", "am"];

/// One move of the head.
struct Entry {
    commit: String,
    /// The author, the date and the subject, which a rewriting keeps.
    identity: String,
    is_rewrite: bool,
    /// The commit was made by this move.
    is_new: bool,
}

/// The moves of a worktree's head, oldest first.
pub(crate) struct Reflog(Vec<Entry>);

impl Entry {
    fn parse(line: &str) -> Option<Entry> {
        let [commit, identity, reason] = Vec::from_iter(line.split('\0')).try_into().ok()?;
        let (action, outcome) = reason.split_once(": ").unwrap_or((reason, ""));
        if action.ends_with("(abort)") {
            return None;
        }
        let is_rewrite = REWRITES.iter().any(|end| action.ends_with(end));
        let is_commit = COMMITS.contains(&action.split(' ').next()?);
        let is_new = is_rewrite || is_commit || outcome.starts_with("Merge made by");
        Some(Entry { commit: commit.into(), identity: identity.into(), is_rewrite, is_new })
    }
}

impl Reflog {
    pub fn read(git: &UserGit) -> Result<Reflog, String> {
        let format = "--format=%H%x00%ae %at %s%x00%gs";
        let log =
            git.run(&["log", "--walk-reflogs", "--no-show-signature", format, "HEAD", "--"])?;
        let mut entries = Vec::from_iter(log.lines().rev().filter_map(Entry::parse));
        entries.dedup_by(|later, earlier| later.commit == earlier.commit);
        Ok(Reflog(entries))
    }

    /// The commits that were made in the worktree, the latest first. Where git keeps no reflog,
    /// only `head` can be known.
    pub fn new_commits<'a>(&'a self, head: &'a str) -> Vec<&'a str> {
        if self.0.is_empty() {
            return vec![head];
        }
        self.0.iter().rev().filter(|it| it.is_new).map(|it| it.commit.as_str()).collect()
    }

    /// Whether the head has been moved away from a commit that only its reflog still has. One that has
    /// since been rebased or amended here lives on in its successor. Someone else's rewriting of it does
    /// not count, since it lacks what was added here.
    pub fn has_left_commits(&self, git: &UserGit, safe: &[&str]) -> Result<bool, String> {
        let entries = &self.0;
        let commits = Vec::from_iter(entries.iter().map(|entry| entry.commit.as_str()));
        if commits.is_empty() {
            return Ok(false);
        }
        let elsewhere = ["--not", "--branches", "--remotes", "--tags"];
        let only_here =
            git.run(&[&["rev-list"], &commits[..], &elsewhere, safe, &["--"]].concat())?;
        let is_preserved = |at: usize| {
            let own = &entries[at];
            let later = &entries[at + 1..];
            let mut line = later
                .iter()
                .filter(|it| it.identity == own.identity)
                .take_while(|it| it.is_rewrite);
            !only_here.contains(&own.commit)
                || later.iter().any(|it| it.commit == own.commit)
                || line.any(|it| !only_here.contains(&it.commit))
        };
        Ok(!(0..entries.len()).all(is_preserved))
    }
}
