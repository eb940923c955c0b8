//! Writing to another process's console, which ConPTY passes on to the terminal.

use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::Command;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use windows_sys::Win32::System::Console::{
    AttachConsole, ENABLE_PROCESSED_OUTPUT, ENABLE_VIRTUAL_TERMINAL_PROCESSING, FreeConsole,
    GetConsoleMode, GetConsoleProcessList, SetConsoleMode, WriteConsoleW,
};
use windows_sys::Win32::System::Threading::DETACHED_PROCESS;

use super::check;
use crate::console::client::Client;
use crate::console::{HELPER_COMMAND, Request};
use crate::process::{Process, ProcessId};

const FLUSH_DEADLINE: Duration = Duration::from_secs(3);
/// The helper ends when it has had nothing to do for this long.
const HELPER_IDLE: Duration = Duration::from_secs(60);
const MOST_PROCESSES: usize = 512;

/// One thread speaks to the helper, in order.
static QUEUE: LazyLock<SyncSender<Task>> = LazyLock::new(|| {
    let (sender, tasks) = sync_channel(256);
    std::thread::spawn(move || run_tasks(&tasks));
    sender
});
static FAILURES: Mutex<BTreeMap<ProcessId, String>> = Mutex::new(BTreeMap::new());

type Task = Box<dyn FnOnce(&mut Client) + Send>;

fn run_tasks(tasks: &Receiver<Task>) {
    let mut client = Client::default();
    loop {
        match tasks.recv_timeout(HELPER_IDLE) {
            Ok(task) => task(&mut client),
            Err(RecvTimeoutError::Timeout) => client = Client::default(),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

fn queue(task: impl FnOnce(&mut Client) + Send + 'static) -> io::Result<()> {
    QUEUE.try_send(Box::new(task)).map_err(|_| io::ErrorKind::WouldBlock.into())
}

fn ask_helper(client: &mut Client, owner: ProcessId, text: String) -> io::Result<Vec<u32>> {
    owner.current().ok_or(io::ErrorKind::NotFound)?;
    let mut helper = Command::new(std::env::current_exe()?);
    helper.arg(HELPER_COMMAND).creation_flags(DETACHED_PROCESS);
    client.ask(&mut helper, &Request { pid: owner.pid, text })
}

pub(crate) fn write_to_terminal(process: &Process, bytes: &[u8]) -> io::Result<()> {
    let owner = process.id;
    let text = String::from_utf8_lossy(bytes).into_owned();
    queue(move |client| {
        if let Err(error) = ask_helper(client, owner, text)
            && let Ok(mut failures) = FAILURES.lock()
        {
            failures.insert(owner, error.to_string());
        }
    })
}

pub(crate) fn console_processes(owner: ProcessId) -> io::Result<Vec<u32>> {
    let (sender, answer) = sync_channel(1);
    queue(move |client| drop(sender.send(ask_helper(client, owner, String::new()))))?;
    answer.recv().map_err(io::Error::other)?
}

pub(crate) fn late_write_failures() -> Vec<(ProcessId, String)> {
    FAILURES
        .lock()
        .map(|mut failures| std::mem::take(&mut *failures).into_iter().collect())
        .unwrap_or_default()
}

pub(crate) fn flush_writes() {
    let (sender, reached) = sync_channel::<()>(0);
    let _ = queue(move |_| drop(sender));
    let _ = reached.recv_timeout(FLUSH_DEADLINE);
}

/// The helper's work: writes the text to a process's console, and returns the processes on that.
pub(crate) fn visit_console(pid: u32, text: &str) -> io::Result<Vec<u32>> {
    // SAFETY: the call takes no pointer, and the helper has no console of its own.
    check(unsafe { AttachConsole(pid) })?;
    let written = if text.is_empty() { Ok(()) } else { write_to_own_console(text) };
    let mut pids = vec![0; MOST_PROCESSES];
    // SAFETY: the buffer has room for the count that is passed.
    let count = unsafe { GetConsoleProcessList(pids.as_mut_ptr(), MOST_PROCESSES as u32) } as usize;
    // SAFETY: nothing of the console is open any more.
    unsafe { FreeConsole() };
    // If they do not all fit, none is stored.
    pids.truncate(if count <= MOST_PROCESSES { count } else { 0 });
    pids.retain(|other| *other != std::process::id());
    written.map(|()| pids)
}

fn write_to_own_console(text: &str) -> io::Result<()> {
    let console = File::options().read(true).write(true).open("CONOUT$")?;
    let handle = console.as_raw_handle();
    // UTF-16, so that the console's code page does not matter.
    let text: Vec<u16> = text.encode_utf16().collect();
    let mut mode = 0;
    let mut written = 0;
    // SAFETY: the handle is open until `console` is dropped, and `text` has the length passed.
    unsafe {
        check(GetConsoleMode(handle, &mut mode))?;
        let needed = mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
        check(SetConsoleMode(handle, needed))?;
        let start = text.as_ptr();
        let length = text.len() as u32;
        let result = check(WriteConsoleW(handle, start, length, &mut written, std::ptr::null()));
        if needed != mode {
            SetConsoleMode(handle, mode);
        }
        result
    }
}
