//! Starts and ends a background session with the user's own `claude`, and reads which folders that trusts.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use bellboard_core::pulls::fix::Claude;
use bellboard_core::text::one_line;
use bellboard_os::child::{self, Environment};
use bellboard_os::files;
use serde::Deserialize;

use super::{KIND, SHORT_ID, state_file};

const DEADLINE: Duration = Duration::from_secs(60);

const LARGEST_JOB_STATE: u64 = 4 << 20;

/// What follows `gh pr` and `gh issue` to merge, close, edit or post.
const PULL_VERBS: [&str; 12] = [
    "merge",
    "close",
    "reopen",
    "edit",
    "ready",
    "comment",
    "review",
    "create",
    "lock",
    "unlock",
    "revert",
    "update-branch",
];
const ISSUE_VERBS: [&str; 5] = ["close", "reopen", "edit", "comment", "create"];
/// With any of these, `gh api` sends something other than a plain GET.
const API_WRITE_FLAGS: [&str; 7] =
    ["-X", "--method", "-f", "-F", "--field", "--raw-field", "--input"];
/// The tools of GitHub's MCP server, under the names that it is usually given.
const GITHUB_TOOLS: [&str; 2] = ["mcp__*github*", "mcp__*GitHub*"];

/// How a session may push.
#[derive(Clone, Copy)]
pub struct PushRules {
    /// With a lease. It never may without one.
    pub may_force: bool,
    pub asks_first: bool,
}

pub enum Refusal {
    Untrusted,
    Other(String),
}

pub fn find(environment: &Environment, home: &Path) -> Option<Claude> {
    // An editor's PATH often lacks the installer's folder.
    let installed = home.join(".local").join("bin").join(KIND.program);
    let installed = installed.with_extension(std::env::consts::EXE_EXTENSION);
    let program =
        environment.find(KIND.program).or(Some(installed).filter(|it| files::is_program(it)))?;
    let named = environment.variables().get(KIND.folder_variable).filter(|it| !it.is_empty());
    Some(Claude {
        program,
        search_path: environment.search_path().into(),
        account: home.join(KIND.folder(named.map(AsRef::as_ref), home)),
        names_account: named.is_some(),
    })
}

pub fn command(claude: &Claude, environment: &Environment) -> Command {
    let mut command = environment.command(&claude.program);
    if claude.names_account {
        command.env(KIND.folder_variable, &claude.account);
    }
    command
}

/// Returns the start of the session's id. The instructions go on its input, which other users cannot read.
pub fn start(
    mut claude: Command,
    folder: &Path,
    name: &str,
    instructions: &str,
    push: PushRules,
) -> Result<String, Refusal> {
    claude.current_dir(folder).args(["--bg", &format!("--name={name}")]);
    if push.asks_first {
        // An `ask` rule wins over the user's `allow` rules.
        let ask = shell_rules(["git push*".into(), "git * push*".into()]);
        claude.arg(format!("--settings={}", serde_json::json!({"permissions": {"ask": ask}})));
    }
    claude.arg("--disallowedTools").args(shell_rules(denied_commands(push))).args(GITHUB_TOOLS);
    let ended = child::run(&mut claude, instructions, DEADLINE)
        .map_err(|it| Refusal::Other(it.to_string()))?;
    match session_in(&ended.stdout) {
        Some(id) => Ok(id.into()),
        None if ended.stderr.contains("not trusted") => Err(Refusal::Untrusted),
        None => {
            Err(Refusal::Other(one_line(&ended.output().unwrap_or_else(|it| it.to_string()), 300)))
        }
    }
}

fn denied_commands(push: PushRules) -> Vec<String> {
    let mut commands = Vec::new();
    for (noun, verbs) in [("pr", &PULL_VERBS[..]), ("issue", &ISSUE_VERBS)] {
        for verb in verbs {
            // `--repo` may stand before the noun, or after it.
            commands.push(format!("gh *{noun} {verb}*"));
            commands.push(format!("gh {noun} -* {verb}*"));
        }
    }
    commands.extend(API_WRITE_FLAGS.map(|flag| format!("gh api* {flag}*")));
    let force: &[&str] = if push.may_force { &["--force", "--force *"] } else { &["--force*"] };
    // At the end of a rule, `:*` has a meaning of its own.
    let destructive = ["-f*", "-uf*", "+*", "-d*", "--delete*", ":**", "--prune*", "--mirror*"];
    commands.extend(force.iter().chain(&destructive).map(|flag| format!("git *push* {flag}")));
    commands
}

/// Permission rules for these commands, in each tool that runs one.
fn shell_rules(commands: impl IntoIterator<Item = String>) -> Vec<String> {
    let tools: &[&str] = if cfg!(windows) { &["Bash", "PowerShell"] } else { &["Bash"] };
    let mut rules = Vec::new();
    for command in commands {
        rules.extend(tools.iter().map(|tool| format!("{tool}({command})")));
    }
    rules
}

/// Whether the session has scheduled a turn of its own, once or again and again.
pub fn has_wake_up(claude: &Claude, id: &str) -> bool {
    let job = claude.account.join("jobs").join(id.get(..SHORT_ID).unwrap_or(id));
    let bytes = files::read_small(&job.join("state.json"), LARGEST_JOB_STATE).unwrap_or_default();
    let state: serde_json::Value = serde_json::from_slice(&bytes).unwrap_or_default();
    let kinds = state["inFlight"]["kinds"].as_array();
    kinds.is_some_and(|kinds| kinds.iter().any(|kind| kind == "session_cron"))
}

/// `FORCE_COLOR` puts escapes around the id.
fn session_in(printed: &str) -> Option<&str> {
    let (_, rest) = printed.split_once("backgrounded")?;
    rest.lines().next()?.split(|c: char| !c.is_ascii_hexdigit()).find(|word| word.len() == SHORT_ID)
}

/// Returns whether it says that it has. It does not for a session that it has forgotten.
pub fn stop(claude: Command, id: &str) -> bool {
    order(claude, "stop", id)
}

/// It keeps the conversation, but may delete a worktree.
pub fn forget(claude: Command, id: &str) {
    order(claude, "rm", id);
}

fn order(mut claude: Command, verb: &str, id: &str) -> bool {
    child::output(claude.args([verb, id.get(..SHORT_ID).unwrap_or(id)]), DEADLINE).is_ok()
}

/// None while the file cannot be read. Only Claude Code writes it.
pub fn trusted_folders(claude: &Claude) -> Option<BTreeSet<PathBuf>> {
    #[derive(Deserialize)]
    struct State {
        projects: BTreeMap<PathBuf, Project>,
    }
    #[derive(Deserialize)]
    struct Project {
        #[serde(default, rename = "hasTrustDialogAccepted")]
        is_trusted: bool,
    }
    let folder = if claude.names_account { &claude.account } else { claude.account.parent()? };
    let bytes = files::read_small(&folder.join(state_file::NAME), state_file::LARGEST_FILE).ok()?;
    let projects = serde_json::from_slice::<State>(&bytes).ok()?.projects;
    Some(projects.into_iter().filter(|(_, it)| it.is_trusted).map(|(path, _)| path).collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_id_is_found_in_colour_too() {
        for printed in [
            "Starting background service…\nbackgrounded · 56e40fa5 · Fix a/deadbeef#1\n",
            "backgrounded · \x1b[36m56e40fa5\x1b[39m · Fix",
        ] {
            assert_eq!(super::session_in(printed), Some("56e40fa5"));
        }
    }
}
