//! Other processes: who they are, how they were started, and when they end.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::thread;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::sys;
use crate::websocket::{self, Dialogue, Line};

/// Deeper than any real chain of shells and wrappers.
const MOST_ANCESTORS: usize = 64;
/// Keeps a terminal that runs a large build from being costly to search.
const MOST_DESCENDANTS: usize = 64;
/// Those that run in a terminal.
const TEXT_EDITORS: &str = "edit emacs emacsclient hx joe kak mg micro nano nvim pico vi vim";

/// A pid can be reused; a pid with its start time cannot.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ProcessId {
    pub pid: u32,
    /// In the system's own unit. On Linux it is field 22 of `/proc/<pid>/stat`.
    pub start: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Process {
    pub id: ProcessId,
    pub started_at: Option<Timestamp>,
    /// The device number of its controlling terminal. Windows has none.
    pub terminal: Option<u64>,
    /// It is in its terminal's foreground job. Always true on Windows, which has no job control.
    pub in_front: bool,
}

impl Process {
    /// Windows does not tell, so there any process may have one.
    pub fn has_terminal(&self) -> bool {
        cfg!(windows) || self.terminal.is_some()
    }
}

/// How a process was started.
#[derive(Debug, Clone, Default)]
pub struct Launch {
    pub arguments: Vec<String>,
    /// Only the variables that were asked for.
    pub variables: Vec<(String, OsString)>,
    pub cwd: Option<PathBuf>,
    pub program: Option<PathBuf>,
    /// On macOS, the name of the file that a link to the program leads to.
    pub kernel_name: Option<String>,
}

impl Launch {
    pub fn variable(&self, name: &str) -> Option<&OsString> {
        let found = self.variables.iter().find(|(key, _)| key == name);
        found.map(|(_, value)| value).filter(|value| !value.is_empty())
    }

    fn is_text_editor(&self) -> bool {
        self.names()
            .iter()
            .any(|name| TEXT_EDITORS.split(' ').any(|it| it.eq_ignore_ascii_case(name)))
    }

    /// The names that a terminal could show for this process.
    pub fn names(&self) -> Vec<String> {
        let first = self.arguments.first().map(|argument| argument.trim_start_matches('-'));
        let first_word = first.and_then(|first| first.split([' ', ':']).next());
        let paths = [first, first_word].into_iter().flatten().map(PathBuf::from);
        let paths: Vec<_> = paths.chain(self.program.clone()).collect();
        let names = paths.iter().flat_map(|path| [path.file_name(), path.file_stem()]);
        let names = names.flatten().map(|name| name.to_string_lossy().into_owned());
        names.chain(self.kernel_name.clone()).collect()
    }
}

/// The set of processes within which a pid means something. Containers and hosts can share a
/// home folder without sharing this.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Domain {
    /// `linux`, `darwin` or `win32`.
    pub system: &'static str,
    /// Empty if the system gives none.
    pub machine: String,
    /// On Linux, the pid namespace, such as `pid:[4026531836]`.
    pub namespace: Option<String>,
}

/// The process table. Replaying a recording puts a made-up one in its place.
pub trait Processes {
    /// None if the process has ended, even if its parent has not collected it yet.
    fn find(&self, pid: u32) -> Option<Process>;
    fn launch(&self, pid: u32, variables: &[&str]) -> Launch;
    fn domain(&self) -> &Domain;
    /// For each file, the processes that have it open and locked. It takes no lock itself, which
    /// could make theirs fail. A call can take tens of milliseconds.
    fn holders(&self, files: &[PathBuf]) -> Vec<Vec<u32>>;
    /// How many bytes a process has written so far, to anything. macOS keeps no such count.
    fn written(&self, pid: u32) -> Option<u64>;
    /// Talks to the server at a unix socket, until either side hangs up.
    fn dial(&self, socket: &Path, dialogue: Box<dyn Dialogue>) -> Line;

    /// The process, then its parent, and so on.
    fn lineage(&self, pid: u32) -> Vec<Process> {
        Vec::from_iter(self.find(pid))
    }

    /// Calls `ended` from another thread when the process ends. Where the system cannot watch
    /// it, `ended` is never called, so callers also check now and then.
    fn on_exit(&self, _id: ProcessId, _ended: Box<dyn FnOnce() + Send>) {}

    /// The process as it is now, unless it has ended.
    fn current(&self, id: ProcessId) -> Option<Process> {
        self.find(id.pid).filter(|process| process.id == id)
    }
}

/// This machine's processes.
#[derive(Debug, Clone, Copy)]
pub struct System;

impl Processes for System {
    fn find(&self, pid: u32) -> Option<Process> {
        (pid > 0 && i32::try_from(pid).is_ok()).then(|| sys::find(pid)).flatten()
    }

    fn launch(&self, pid: u32, variables: &[&str]) -> Launch {
        launches(&[pid], variables).pop().unwrap_or_default()
    }

    fn domain(&self) -> &Domain {
        static DOMAIN: LazyLock<Domain> = LazyLock::new(sys::domain);
        &DOMAIN
    }

    fn holders(&self, files: &[PathBuf]) -> Vec<Vec<u32>> {
        if files.is_empty() { Vec::new() } else { sys::holders(files) }
    }

    fn written(&self, pid: u32) -> Option<u64> {
        sys::written(pid)
    }

    fn dial(&self, socket: &Path, dialogue: Box<dyn Dialogue>) -> Line {
        websocket::dial(socket, dialogue)
    }

    fn lineage(&self, pid: u32) -> Vec<Process> {
        lineage(pid)
    }

    fn on_exit(&self, id: ProcessId, ended: Box<dyn FnOnce() + Send>) {
        let wait = move || {
            if sys::wait_for_exit(id).is_ok() || id.current().is_none() {
                ended();
            }
        };
        let _ = thread::Builder::new().name("exit".into()).stack_size(64 << 10).spawn(wait);
    }
}

impl ProcessId {
    /// The process as it is now, unless it has ended.
    pub fn current(self) -> Option<Process> {
        System.current(self)
    }
}

/// One for each pid. On Windows, many cost little more than one.
pub fn launches(pids: &[u32], variables: &[&str]) -> Vec<Launch> {
    sys::launches(pids, variables)
}

/// The process, then its parent, and so on.
pub fn lineage(pid: u32) -> Vec<Process> {
    let family = sys::Family::read();
    let parent = |child: &Process| {
        // A parent that is younger than its child is a stranger with a reused pid.
        System.find(family.parent(child.id.pid)?).filter(|parent| parent.id.start <= child.id.start)
    };
    std::iter::successors(System.find(pid), parent).take(MOST_ANCESTORS).collect()
}

/// The start of a lineage, for as far as it shares the first process's terminal. It is empty for a
/// process with no terminal. Windows does not tell, so there it ends at the parent.
pub fn sharing_terminal(lineage: &[Process]) -> &[Process] {
    let shares =
        |process: &&Process| process.terminal.is_some() && process.terminal == lineage[0].terminal;
    &lineage[..if cfg!(windows) {
        lineage.len().min(2)
    } else {
        lineage.iter().take_while(shares).count()
    }]
}

/// Whether a process has lent its terminal to a program that it started, such as a text editor.
/// Only Linux tells who reads a terminal, so elsewhere an editor is known by its name.
pub fn has_lent_terminal(process: &Process) -> bool {
    let below = descendants(&[process.id.pid]).concat();
    let below = &below[1..];
    if cfg!(target_os = "linux") {
        process.terminal.is_some_and(|terminal| below.iter().any(|it| sys::reads(*it, terminal)))
    } else {
        launches(below, &[]).iter().any(Launch::is_text_editor)
    }
}

/// For each of `roots`: itself and its descendants, nearest first.
pub fn descendants(roots: &[u32]) -> Vec<Vec<u32>> {
    let family = sys::Family::read();
    let below = |&root: &u32| {
        let mut found = vec![root];
        let mut next = 0;
        while next < found.len() && found.len() < MOST_DESCENDANTS {
            found.extend(family.children(found[next]));
            next += 1;
        }
        found.truncate(MOST_DESCENDANTS);
        found
    };
    roots.iter().map(below).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_editor_is_known_by_its_program() {
        let is_editor = |line: &str| {
            let arguments = line.split(' ').map(String::from).collect();
            Launch { arguments, ..Launch::default() }.is_text_editor()
        };
        assert!(is_editor("/usr/bin/vim draft.md") && is_editor("NVIM.exe"));
        assert!(!is_editor("node vim") && !is_editor("vite"));
    }
}
