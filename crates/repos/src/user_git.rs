//! git at work for the user: with their environment, hooks and network, but with nobody to ask for a password.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use bellboard_core::text::one_line;
use bellboard_core::tr;
use bellboard_os::child::{self, Environment};

use crate::github::SignIn;

/// A large repository takes minutes to fetch or to check out.
const DEADLINE: Duration = Duration::from_secs(600);
/// The variables that would point git at another repository. An editor that was started from a git
/// hook has them.
pub const REDIRECTING_VARIABLES: [&str; 6] = [
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_COMMON_DIR",
    "GIT_OBJECT_DIRECTORY",
    "GIT_NAMESPACE",
];

/// The commands that run on even if Bellboard exits, since cutting them short would leave a
/// checkout half changed.
const CHANGE_FILES: [&str; 5] = ["checkout", "merge", "reset", "switch", "worktree"];

const TOKEN_VARIABLE: &str = "BELLBOARD_GIT_TOKEN";

/// Runs git in one checkout. An error holds git's own message.
pub(crate) struct UserGit<'a> {
    program: PathBuf,
    pub environment: &'a Environment,
    checkout: &'a Path,
    /// An editor's sign-in, with which a fetch that has failed is tried again.
    pub sign_in: Option<&'a SignIn>,
}

impl<'a> UserGit<'a> {
    pub fn new(checkout: &'a Path, environment: &'a Environment) -> Result<UserGit<'a>, String> {
        let program = environment.find("git").ok_or_else(|| tr!("git-not-found"))?;
        Ok(UserGit { program, environment, checkout, sign_in: None })
    }

    pub fn run(&self, arguments: &[&str]) -> Result<String, String> {
        self.run_command(self.environment.command(&self.program), arguments)
    }

    /// git gives the token to that host alone. It is in no argument, which other users could see. The
    /// user's own helpers would store it, and their hooks would inherit it, so neither is run.
    fn run_signed_in(&self, sign_in: &SignIn, arguments: &[&str]) -> Result<String, String> {
        let answer = format!("echo username=x-access-token; echo password=${TOKEN_VARIABLE}");
        let helper = format!("credential.{}.helper=!f() {{ {answer}; }}; f", sign_in.host.origin());
        let mut git = self.environment.command(&self.program);
        git.env(TOKEN_VARIABLE, &sign_in.token.0);
        git.args(["-c", "credential.helper=", "-c", &helper]);
        git.args(["-c", "core.hooksPath=/dev/null", "-c", "maintenance.auto=false"]);
        self.run_command(git, arguments)
    }

    fn run_command(&self, mut git: Command, arguments: &[&str]) -> Result<String, String> {
        for name in REDIRECTING_VARIABLES {
            git.env_remove(name);
        }
        git.envs([("GIT_TERMINAL_PROMPT", "0"), ("GIT_OPTIONAL_LOCKS", "0")]);
        git.args(["-c", "core.fsmonitor=false", "-c", "i18n.logOutputEncoding=UTF-8", "-C"]);
        git.arg(self.checkout).args(arguments);
        let ended = if arguments.first().is_some_and(|verb| CHANGE_FILES.contains(verb)) {
            child::run_to_end(&mut git, DEADLINE)
        } else {
            child::run(&mut git, "", DEADLINE)
        };
        match ended {
            Ok(ended) if ended.status.success() => Ok(ended.stdout.trim_end().to_owned()),
            Ok(ended) if ended.stderr.trim().is_empty() => Err(ended.status.to_string()),
            Ok(ended) => Err(error_message(&ended.stderr)),
            Err(error) if error.kind() == io::ErrorKind::TimedOut => Err(tr!("git-timed-out")),
            Err(error) => Err(error.to_string()),
        }
    }

    pub fn commit(&self, name: &str) -> Result<String, String> {
        let name = format!("{name}^{{commit}}");
        self.run(&["rev-parse", "--verify", "--quiet", "--end-of-options", &name])
    }

    /// The address that the user commits with.
    pub fn email(&self) -> Option<String> {
        self.run(&["config", "user.email"]).ok()
    }

    /// How many commits `commit` has that none of `others` has.
    pub fn count_beyond(&self, commit: &str, others: &[&str]) -> Result<u32, String> {
        let count =
            self.run(&[&["rev-list", "--count", commit, "--not"], others, &["--"]].concat())?;
        count.parse().map_err(|_| count)
    }

    /// Fetches one reference to another, and returns its commit.
    fn fetch_to(&self, source: &str, reference: &str, target: &str) -> Result<String, String> {
        let quiet = [
            "--quiet",
            "--no-tags",
            "--no-prune",
            "--no-recurse-submodules",
            "--no-write-fetch-head",
        ];
        let spec = format!("+{reference}:{target}");
        let arguments = [&["fetch"], &quiet[..], &["--refmap=", "--", source, &spec]].concat();
        match (self.run(&arguments), self.sign_in) {
            (Err(_), Some(sign_in)) => self.run_signed_in(sign_in, &arguments)?,
            (fetched, _) => fetched?,
        };
        self.commit(target)
    }

    /// Fetches a reference and returns its commit. None of the user's references moves, since that
    /// would renew their own `--force-with-lease`.
    pub fn fetch(&self, source: &str, reference: &str) -> Result<String, String> {
        static FETCHES: AtomicU64 = AtomicU64::new(0);
        let number = FETCHES.fetch_add(1, Ordering::Relaxed);
        let target = format!("refs/bellboard/fetch-{}-{number}", std::process::id());
        let commit = self.fetch_to(source, reference, &target);
        let _ = self.run(&["update-ref", "-d", &target]);
        commit
    }
}

/// git's error message, without its hints and without the password of any URL.
fn error_message(stderr: &str) -> String {
    let lines = stderr.lines().filter(|line| !line.starts_with("hint:"));
    let lines = lines.map(|line| line.trim_start_matches("fatal: ").trim_start_matches("error: "));
    let words = lines.flat_map(str::split_whitespace).map(|word| {
        let parts = word.split_once("://").and_then(|(scheme, rest)| {
            let (authority, _) = rest.split_once('/').unwrap_or((rest, ""));
            Some((scheme, &rest[authority.rfind('@')? + 1..]))
        });
        parts.map_or(word.to_owned(), |(scheme, rest)| format!("{scheme}://{rest}"))
    });
    one_line(Vec::from_iter(words).join(" ").trim_end_matches('.'), 400)
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_error_message_holds_no_password() {
        let stderr = "fatal: unable to access 'https://me:s3cret@host/a/b@c/': 403.\nhint: try\n";
        assert_eq!(super::error_message(stderr), "unable to access 'https://host/a/b@c/': 403");
    }
}
