//! Processes that stand at a dialog before their session begins, such as whether to trust a folder.
//! Such a process has a key file in the registry, but no entry yet. The key file is never opened.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::sync::Arc;

use bellboard_core::{Agent, Observation};
use bellboard_os::files::Stamp;
use bellboard_os::process::{Launch, ProcessId, Processes};
use jiff::{SignedDuration, Timestamp};

use crate::{LONGEST_START, ObservedSession, command};

/// Linux dates a process from the time of boot, which moves when the clock is set.
const CLOCK_SLACK: SignedDuration = SignedDuration::from_secs(5);
/// With any of these, a process never gets an entry, or has no person at it.
const UNLISTED_FLAGS: [&str; 5] =
    ["--agent-id", "--bare", "--print", "-p", "--no-session-persistence"];
/// Any other word is a prompt.
const SUBCOMMANDS: &str = "accept-program agents attach auth auto-mode doctor gateway import install \
    logs mcp plugin plugins purge remote-control respawn rm setup-token stop kill ultrareview update upgrade";
const UNLISTED_VARIABLES: [&str; 2] =
    ["CLAUDE_CODE_CHILD_SESSION", "CLAUDE_CODE_SKIP_PROMPT_HISTORY"];

#[derive(Default)]
pub(super) struct Starting {
    /// By the name of the key file. None for a process that is no session, or has had an entry.
    keys: BTreeMap<OsString, Option<Start>>,
}

struct Start {
    process: ProcessId,
    waits_from: Timestamp,
    observation: Arc<Observation>,
    is_waiting: bool,
}

/// The name of the entry that belongs beside a key file, `<pid>.<hash>.key`.
pub(super) fn entry_beside(key: &OsStr) -> Option<OsString> {
    let (pid, _) = key.to_str()?.strip_suffix(".key")?.split_once('.')?;
    Some(format!("{pid}.json").into())
}

impl Starting {
    /// Takes in all the names in the registry, which are sorted.
    pub fn note_listing(&mut self, registry: &Path, names: &[OsString], processes: &dyn Processes) {
        self.keys.retain(|key, _| names.binary_search(key).is_ok());
        for key in names {
            let Some(entry) = entry_beside(key) else { continue };
            if names.binary_search(&entry).is_ok() {
                self.keys.insert(key.clone(), None);
            } else if !self.keys.contains_key(key) {
                self.keys.insert(key.clone(), Start::of(&registry.join(key), processes));
            }
        }
    }

    /// Returns whether one has begun to wait or has stopped.
    pub fn refresh(&mut self, registry: &Path, processes: &dyn Processes, now: Timestamp) -> bool {
        let mut has_changed = false;
        for slot in self.keys.values_mut() {
            let Some(start) = slot else { continue };
            let entry = registry.join(format!("{}.json", start.process.pid));
            if entry.exists() || processes.current(start.process).is_none() {
                has_changed |= start.is_waiting;
                *slot = None;
            } else if !start.is_waiting && start.waits_from <= now {
                start.is_waiting = true;
                has_changed = true;
            }
        }
        has_changed
    }

    pub fn sessions(&self) -> impl Iterator<Item = ObservedSession<'_>> {
        let waiting = self.keys.values().flatten().filter(|start| start.is_waiting);
        waiting.map(|start| (Some(start.process), &start.observation))
    }
}

impl Start {
    fn of(key: &Path, processes: &dyn Processes) -> Option<Start> {
        let pid = key.file_name()?.to_str()?.split('.').next()?.parse().ok()?;
        let process = processes.find(pid).filter(|process| process.has_terminal())?;
        let written_at = Stamp::of(key).ok()?.time()?;
        let is_another =
            process.started_at.is_some_and(|at| at.duration_since(written_at) > CLOCK_SLACK);
        let launch = processes.launch(pid, &UNLISTED_VARIABLES);
        if is_another || !starts_session(&launch) {
            return None;
        }
        let cwd = launch.cwd.map(|cwd| cwd.display().to_string());
        let waits_from = written_at.checked_add(LONGEST_START).ok()?;
        let observation =
            Arc::new(Observation::at_start_dialog(Agent::Claude, pid, cwd, waits_from));
        Some(Start { process: process.id, waits_from, observation, is_waiting: false })
    }
}

fn starts_session(launch: &Launch) -> bool {
    let is_subcommand = |word: &String| SUBCOMMANDS.split(' ').any(|it| it == word);
    let is_unlisted =
        |argument: &String| UNLISTED_FLAGS.iter().any(|it| argument.split('=').next() == Some(it));
    command::is_run_by(launch, super::KIND.program)
        && !launch.arguments.iter().any(is_subcommand)
        && !launch.arguments.iter().any(is_unlisted)
        && UNLISTED_VARIABLES
            .iter()
            .all(|name| launch.variable(name).is_none_or(|it| it.is_empty()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prompt_starts_a_session_and_a_subcommand_does_not() {
        for (line, expected) in [
            ("claude", true),
            ("claude hello", true),
            ("claude --model opus mcp serve", false),
            ("claude -p hello", false),
        ] {
            let arguments = line.split(' ').map(String::from).collect();
            assert_eq!(
                starts_session(&Launch { arguments, ..Launch::default() }),
                expected,
                "{line}"
            );
        }
    }
}
