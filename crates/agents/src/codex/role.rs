//! What one of Codex's processes is for, by its arguments.

use std::path::PathBuf;

use bellboard_os::process::{Launch, Process};

use super::PROGRAM;

/// Any other first word is a prompt, or `resume`, `fork` or `agents`.
const CHORES: &str = "exec e review login logout mcp mcp-server plugin remote-control completion \
    update doctor sandbox debug queue archive delete unarchive migrate-rollouts migrate-nfs-db \
    exec-server features help apply cloud";
const OPTIONS_WITH_VALUE: &str = "-c --config --enable --disable -i --image -m --model -p --profile \
    -s --sandbox -C --cd --add-dir -a --ask-for-approval --local-provider";

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Role {
    /// It shows threads in a terminal.
    Viewer(Start),
    /// The server that terminals share.
    Server,
    /// No person is at it, or none in a terminal.
    Headless,
}

/// How a viewer was started.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Start {
    pub intent: Intent,
    /// Where its new threads work. None if that is not known.
    pub cwd: Option<PathBuf>,
    /// It runs its threads itself.
    pub stands_alone: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Intent {
    New,
    /// The thread with this id or name.
    Resume(String),
    ResumeLast,
    /// It may show no thread for a long time, as at a list of threads.
    Pick,
}

impl Role {
    pub fn of(process: &Process, launch: &Launch) -> Role {
        let arguments: Vec<_> = launch.arguments.iter().map(String::as_str).collect();
        let is_in = |list: &str, word: &str| list.split(' ').any(|it| it == word);
        let has = |flag: &str| arguments.iter().any(|it| it.split('=').next() == Some(flag));
        let pairs = || arguments.iter().copied().zip(arguments.iter().copied().skip(1));
        let is_word = |(before, it): &(&str, &str)| {
            !it.starts_with('-') && !is_in(OPTIONS_WITH_VALUE, before)
        };
        let words: Vec<_> = pairs().filter(is_word).map(|(_, word)| word).collect();
        let intent = match words[..] {
            ["app-server", ..] if arguments.iter().any(|it| it.contains("unix://")) => {
                return Role::Server;
            }
            ["app-server", ..] => return Role::Headless,
            [first, ..] if is_in(CHORES, first) => return Role::Headless,
            ["resume", ..] if has("--last") => Intent::ResumeLast,
            ["resume", thread, ..] => Intent::Resume(thread.into()),
            ["resume" | "agents", ..] => Intent::Pick,
            ["fork"] if !has("--last") => Intent::Pick,
            // Its thread may be on another machine.
            _ if has("--remote") => Intent::Pick,
            _ => Intent::New,
        };
        let is_codex = launch.names().iter().any(|name| name.starts_with(PROGRAM));
        if !is_codex || !process.has_terminal() || has("--cloud") {
            return Role::Headless;
        }
        let moved = pairs().find_map(|(flag, value)| match flag {
            "-C" | "--cd" => Some(value),
            _ => value.strip_prefix("--cd="),
        });
        let cwd = match (&launch.cwd, moved) {
            _ if has("--worktree") => None,
            (Some(cwd), Some(moved)) => Some(cwd.join(moved)),
            (cwd, _) => cwd.clone(),
        };
        Role::Viewer(Start { intent, cwd, stands_alone: has("--no-daemon") })
    }
}

#[cfg(test)]
mod tests {
    use bellboard_os::process::ProcessId;

    use super::*;

    #[test]
    fn a_terminal_at_a_list_of_threads_or_with_a_remote_one_claims_no_new_thread() {
        let id = ProcessId { pid: 1, start: 1 };
        let process = Process { id, started_at: None, terminal: Some(1), in_front: true };
        for (line, is_picking) in [
            ("codex fork", true),
            ("codex resume", true),
            ("codex --remote ws://127.0.0.1:1", true),
            ("codex fork --last", false),
            ("codex fork 0199", false),
            ("codex", false),
        ] {
            let arguments = line.split(' ').map(String::from).collect();
            let role = Role::of(&process, &Launch { arguments, ..Launch::default() });
            let Role::Viewer(start) = role else { panic!("{line} shows no thread") };
            assert_eq!(matches!(start.intent, Intent::Pick), is_picking, "{line}");
        }
    }
}
