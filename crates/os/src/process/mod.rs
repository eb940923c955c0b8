//! Other processes: who they are, how they were started, and when they end.

mod last_known;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{io, thread};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::sys;
use crate::websocket::{self, MessageHandler, WebSocketHandle};

/// Deeper than any real chain of shells and wrappers.
const MOST_ANCESTORS: usize = 64;
/// Keeps a terminal that runs a large build from being costly to search.
const MOST_DESCENDANTS: usize = 64;
const OUTPUT_POLL: Duration = Duration::from_millis(20);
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

pub type OnExit = Box<dyn FnOnce() + Send>;
/// Does the work of [`Processes::checked_holders`], on any thread.
pub type HolderScan = fn(&[PathBuf]) -> io::Result<Vec<Vec<u32>>>;

/// The process table. Replaying a recording puts a made-up one in its place.
pub trait Processes {
    /// None if the process has ended, even if its parent has not collected it yet. While the system
    /// cannot be asked, this is the process as it was last found, and None if it never was.
    fn find(&self, pid: u32) -> Option<Process>;
    fn launch(&self, pid: u32, variables: &[&str]) -> Launch;
    fn domain(&self) -> &Domain;
    /// For each file, the processes that have it open and locked. It takes no lock itself, which
    /// could make theirs fail. A call can take tens of milliseconds.
    fn holders(&self, files: &[PathBuf]) -> Vec<Vec<u32>>;
    /// How many bytes a process has written so far, to anything. macOS keeps no such count.
    fn written(&self, pid: u32) -> Option<u64>;
    /// Connects to the server at a unix socket, until either side hangs up.
    fn connect_websocket(&self, socket: &Path, handler: Box<dyn MessageHandler>)
    -> WebSocketHandle;

    /// Like [`Processes::find`], but a failure to ask the system is an error.
    fn try_find(&self, pid: u32) -> io::Result<Option<Process>> {
        Ok(self.find(pid))
    }

    /// Like [`Processes::holders`], but a failure to ask the system is an error.
    fn checked_holders(&self, files: &[PathBuf]) -> io::Result<Vec<Vec<u32>>> {
        Ok(self.holders(files))
    }

    /// Some where finding holders means going through all processes, which takes too long to wait for.
    fn holder_scan(&self) -> Option<HolderScan> {
        None
    }

    /// False only if no process has this pid. It costs far less than [`Processes::find`].
    fn may_exist(&self, pid: u32) -> bool {
        self.find(pid).is_some()
    }

    /// The pids of all that were started in a wanted way. It goes through every process.
    fn running(&self, _is_wanted: &dyn Fn(&Launch) -> bool) -> Vec<u32> {
        Vec::new()
    }

    /// Those of the processes that are known to write nothing for this long, which it may wait for.
    fn silent_for(&self, _pids: &[u32], _time: Duration) -> Vec<u32> {
        Vec::new()
    }

    /// The process, then its parent, and so on.
    fn lineage(&self, pid: u32) -> Vec<Process> {
        Vec::from_iter(self.find(pid))
    }

    /// Calls `ended` from another thread when the process ends. Where the system cannot watch
    /// it, `ended` is never called, so callers also check now and then.
    fn on_exit(&self, _id: ProcessId, _ended: OnExit) {}

    /// The process as it is now, unless it is known to have ended.
    fn current(&self, id: ProcessId) -> Option<Process> {
        let unknown = Process { id, started_at: None, terminal: None, in_front: false };
        let found = match self.try_find(id.pid) {
            Ok(found) => found?,
            Err(_) => last_known::process(id.pid).unwrap_or(unknown),
        };
        if found.id == id { Some(found) } else { None }
    }
}

/// This machine's processes.
#[derive(Debug, Clone, Copy)]
pub struct System;

impl Processes for System {
    fn find(&self, pid: u32) -> Option<Process> {
        self.try_find(pid).unwrap_or_else(|_| last_known::process(pid))
    }

    fn try_find(&self, pid: u32) -> io::Result<Option<Process>> {
        if !is_valid(pid) {
            return Ok(None);
        }
        let found = match sys::find(pid) {
            Ok(found) => found,
            Err(error) if sys::may_be_own(pid) => return Err(error),
            Err(_) => None,
        };
        match found {
            Some(process) => last_known::remember(process),
            None => last_known::forget(pid),
        }
        Ok(found)
    }

    fn may_exist(&self, pid: u32) -> bool {
        is_valid(pid) && sys::may_exist(pid)
    }

    fn launch(&self, pid: u32, variables: &[&str]) -> Launch {
        launches(&[pid], variables).pop().unwrap_or_default()
    }

    fn domain(&self) -> &Domain {
        static DOMAIN: LazyLock<Domain> = LazyLock::new(sys::domain);
        &DOMAIN
    }

    fn holders(&self, files: &[PathBuf]) -> Vec<Vec<u32>> {
        self.checked_holders(files).unwrap_or_else(|_| vec![Vec::new(); files.len()])
    }

    fn checked_holders(&self, files: &[PathBuf]) -> io::Result<Vec<Vec<u32>>> {
        if files.is_empty() { Ok(Vec::new()) } else { sys::holders(files) }
    }

    fn holder_scan(&self) -> Option<HolderScan> {
        if cfg!(target_os = "linux") { None } else { Some(sys::holders) }
    }

    fn written(&self, pid: u32) -> Option<u64> {
        sys::written(pid)
    }

    fn connect_websocket(
        &self,
        socket: &Path,
        handler: Box<dyn MessageHandler>,
    ) -> WebSocketHandle {
        websocket::connect_websocket(socket, handler)
    }

    fn running(&self, is_wanted: &dyn Fn(&Launch) -> bool) -> Vec<u32> {
        let pids = sys::pids();
        let launches = launches(&pids, &[]);
        pids.into_iter().zip(launches).filter(|(_, it)| is_wanted(it)).map(|(pid, _)| pid).collect()
    }

    fn silent_for(&self, pids: &[u32], time: Duration) -> Vec<u32> {
        let mut silent =
            Vec::from_iter(pids.iter().filter_map(|pid| Some((*pid, sys::written(*pid)?))));
        let start = Instant::now();
        while !silent.is_empty() && start.elapsed() < time {
            thread::sleep(OUTPUT_POLL);
            silent.retain(|(pid, before)| sys::written(*pid) == Some(*before));
        }
        silent.into_iter().map(|(pid, _)| pid).collect()
    }

    fn lineage(&self, pid: u32) -> Vec<Process> {
        lineage(pid)
    }

    fn on_exit(&self, id: ProcessId, ended: OnExit) {
        sys::on_exit(id, ended);
    }
}

fn is_valid(pid: u32) -> bool {
    pid > 0 && i32::try_from(pid).is_ok()
}

/// If no thread can be started, the work is dropped.
pub(crate) fn spawn_exit_thread(work: impl FnOnce() + Send + 'static) {
    let _ = thread::Builder::new().name("exit".into()).stack_size(64 << 10).spawn(work);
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
        let pid = family.parent(child.id.pid).or_else(|| last_known::parent(child.id))?;
        last_known::remember_parent(child.id, pid);
        // A parent that is younger than its child is a stranger with a reused pid.
        System.find(pid).filter(|parent| parent.id.start <= child.id.start)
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
pub fn has_child_on_terminal(process: &Process) -> bool {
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
