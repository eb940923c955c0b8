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
) -> Result<String, Refusal> {
    claude.current_dir(folder).args(["--bg", &format!("--name={name}")]);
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
