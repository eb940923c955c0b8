//! The git program.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use bellboard_core::projects::work::GitError;
use bellboard_os::{child, users_file};

const DEADLINE: Duration = Duration::from_secs(60);
/// The deadline for an answer that a window waits for.
const SHORT_DEADLINE: Duration = Duration::from_secs(3);

/// The variables that keep git from locking, prompting and fetching. A partial clone would fetch
/// what it lacks, and an older git is only stopped by allowing no protocol.
const VARIABLES: [(&str, &str); 5] = [
    ("GIT_OPTIONAL_LOCKS", "0"),
    ("GIT_NO_LAZY_FETCH", "1"),
    ("GIT_ALLOW_PROTOCOL", "none"),
    ("GIT_TERMINAL_PROMPT", "0"),
    ("LC_ALL", "C"),
];

/// The user's settings that would change an answer, with the values that git gets instead.
const SETTINGS: [&str; 10] = [
    "diff.ignoreSubmodules=none",
    "diff.orderFile=/dev/null",
    "i18n.logOutputEncoding=UTF-8",
    "log.follow=false",
    "merge.default=text",
    "merge.directoryRenames=false",
    "merge.renames=true",
    "merge.renormalize=false",
    "status.aheadBehind=true",
    "status.showUntrackedFiles=normal",
];

/// Claude Code keeps its worktrees within the checkout, and they are not its work.
pub(crate) const NOT_WORKTREES: &str = ":(exclude).claude/worktrees";

pub struct Git {
    program: PathBuf,
    search_path: String,
    deadline: Duration,
}

impl Git {
    pub fn find(search_path: &str) -> Result<Git, GitError> {
        // Relative entries of the search path are skipped, since they could find a repository's own
        // program.
        let found =
            which::which_in_global("git", Some(search_path)).ok().and_then(|mut it| it.next());
        let program = found.ok_or(GitError::NoGit)?;
        if child::is_placeholder(&program) {
            return Err(GitError::NoGit);
        }
        Ok(Git { program, search_path: search_path.into(), deadline: DEADLINE })
    }

    /// Whether tracked files have changed, and whether the head has commits that are on no branch, as
    /// far as git can tell at once.
    pub fn uncommitted_work(self, checkout: &Path) -> Option<(bool, bool)> {
        let git = self.with_short_deadline();
        let has_any = |arguments: &[&str]| git.run(checkout, arguments).map(|it| !it.is_empty());
        let changes = has_any(&["status", "--porcelain", "--untracked-files=no"]).ok()?;
        let commits = has_any(&[
            "rev-list",
            "-1",
            "HEAD",
            "--not",
            "--branches",
            "--remotes",
            "--tags",
            "--",
        ]);
        Some((changes, commits.unwrap_or(false)))
    }

    /// How many files are changed or untracked, if git can tell at once.
    pub fn count_uncommitted(self, checkout: &Path) -> Option<usize> {
        let status =
            ["--no-literal-pathspecs", "status", "--porcelain", "-uall", "--", NOT_WORKTREES];
        Some(self.with_short_deadline().run(checkout, &status).ok()?.lines().count())
    }

    pub(crate) fn with_short_deadline(self) -> Git {
        Git { deadline: SHORT_DEADLINE, ..self }
    }

    pub(crate) fn run(&self, checkout: &Path, arguments: &[&str]) -> Result<String, GitError> {
        self.output(self.command(checkout).args(arguments))
    }

    pub(crate) fn command(&self, checkout: &Path) -> Command {
        let mut git = Command::new(&self.program);
        git.envs(VARIABLES).env("PATH", &self.search_path);
        // A monitor would be a daemon that is left running, or a command of the repository's.
        git.args([
            "--no-optional-locks",
            "--literal-pathspecs",
            "-c",
            "core.fsmonitor=false",
            "-C",
        ]);
        git.arg(checkout).args(SETTINGS.iter().flat_map(|setting| ["-c", setting]));
        git
    }

    pub(crate) fn output(&self, git: &mut Command) -> Result<String, GitError> {
        match child::run(git, "", self.deadline) {
            Ok(ended) if ended.status.success() => Ok(ended.stdout),
            Ok(ended) => {
                let cause = ended.stderr.lines().find_map(|line| line.strip_prefix("fatal: "));
                if cause == Some("this operation must be run in a work tree") {
                    return Err(GitError::Bare);
                }
                Err(GitError::Failed(cause.map_or_else(|| ended.status.to_string(), String::from)))
            }
            Err(error) if error.kind() == io::ErrorKind::TimedOut => Err(GitError::Slow),
            Err(error) => Err(GitError::Failed(error.to_string())),
        }
    }
}

/// Whether git may track a file. Within a repository, it counts as tracked unless git says
/// otherwise. With no `search_path`, git is not asked.
pub fn may_be_tracked(file: &Path, search_path: Option<&str>) -> bool {
    let file = users_file::resolve(file);
    let Some(root) = file.ancestors().find(|folder| folder.join(".git").exists()) else {
        return false;
    };
    let listed = search_path.and_then(|search_path| {
        let git = Git::find(search_path).ok()?.with_short_deadline();
        git.run(root, &["ls-files", "--", file.strip_prefix(root).ok()?.to_str()?]).ok()
    });
    listed.is_none_or(|listed| !listed.is_empty())
}
