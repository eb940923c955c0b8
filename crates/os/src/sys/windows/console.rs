//! Writing to another process's console, which ConPTY passes on to the terminal.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Write};
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Command, Stdio};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use windows_sys::Win32::System::Console::{
    AttachConsole, ENABLE_PROCESSED_OUTPUT, ENABLE_VIRTUAL_TERMINAL_PROCESSING, FreeConsole,
    GetConsoleMode, SetConsoleMode, WriteConsoleW,
};
use windows_sys::Win32::System::Threading::DETACHED_PROCESS;

use super::check;
use crate::child;
use crate::process::{Process, ProcessId};
use crate::terminal::HELPER_COMMAND;

const HELPER_DEADLINE: Duration = Duration::from_secs(2);
const FLUSH_DEADLINE: Duration = Duration::from_secs(3);

/// Starting a helper is slow, so one thread does it, in order.
static QUEUE: LazyLock<SyncSender<Task>> = LazyLock::new(|| {
    let (sender, tasks) = sync_channel::<Task>(256);
    std::thread::spawn(move || {
        for task in tasks {
            task();
        }
    });
    sender
});
static FAILURES: Mutex<BTreeMap<ProcessId, String>> = Mutex::new(BTreeMap::new());

type Task = Box<dyn FnOnce() + Send>;

pub(crate) fn write_to_terminal(process: &Process, bytes: &[u8]) -> io::Result<()> {
    let owner = process.id;
    let bytes = bytes.to_vec();
    let write = move || {
        if let (Err(error), Ok(mut failures)) = (run_helper(owner, &bytes), FAILURES.lock()) {
            failures.insert(owner, error.to_string());
        }
    };
    QUEUE.try_send(Box::new(write)).map_err(|_| io::ErrorKind::WouldBlock.into())
}

pub(crate) fn late_write_failures() -> Vec<(ProcessId, String)> {
    FAILURES
        .lock()
        .map(|mut failures| std::mem::take(&mut *failures).into_iter().collect())
        .unwrap_or_default()
}

pub(crate) fn flush_writes() {
    let (sender, reached) = sync_channel::<()>(0);
    let _ = QUEUE.try_send(Box::new(move || drop(sender)));
    let _ = reached.recv_timeout(FLUSH_DEADLINE);
}

fn run_helper(owner: ProcessId, bytes: &[u8]) -> io::Result<()> {
    owner.current().ok_or(io::ErrorKind::NotFound)?;
    let mut helper = Command::new(std::env::current_exe()?)
        .args([HELPER_COMMAND, &owner.pid.to_string()])
        .creation_flags(DETACHED_PROCESS)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let sent = helper.stdin.take().map_or(Ok(()), |mut stdin| stdin.write_all(bytes));
    let status = child::finish(helper, HELPER_DEADLINE)?;
    if status.success() { sent } else { Err(io::Error::other(status.to_string())) }
}

pub(crate) fn write_as_helper(pid: u32, bytes: &[u8]) -> io::Result<()> {
    // SAFETY: neither call takes a pointer, and this process makes no other use of a console.
    check(unsafe {
        FreeConsole();
        AttachConsole(pid)
    })?;
    let console = File::options().read(true).write(true).open("CONOUT$")?;
    let handle = console.as_raw_handle();
    // UTF-16, so that the console's code page does not matter.
    let text: Vec<u16> = String::from_utf8_lossy(bytes).encode_utf16().collect();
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
