//! Processes on Windows.

use std::collections::HashMap;
use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};

use jiff::Timestamp;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};
use windows_sys::Win32::Foundation::{
    ERROR_INVALID_PARAMETER, FILETIME, HANDLE_FLAG_INHERIT, SetHandleInformation, WAIT_OBJECT_0,
};
use windows_sys::Win32::System::Threading::{
    CREATE_BREAKAWAY_FROM_JOB, CREATE_NEW_PROCESS_GROUP, CREATE_NO_WINDOW, GetProcessIoCounters,
    GetProcessTimes, INFINITE, IO_COUNTERS, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
    PROCESS_SYNCHRONIZE, WaitForSingleObject,
};

use super::check;
use crate::process::{Domain, OnExit, Process, ProcessId, spawn_exit_thread};

/// From 1601, where a `FILETIME` starts, to 1970.
const EPOCH_MICROSECONDS: i64 = 11_644_473_600_000_000;

pub(super) fn open(pid: u32) -> io::Result<OwnedHandle> {
    // SAFETY: the call takes no pointers.
    let handle =
        unsafe { OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_SYNCHRONIZE, 0, pid) };
    check((!handle.is_null()).into())?;
    // SAFETY: the handle is open, and nothing else owns it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn has_ended(process: &OwnedHandle, wait_milliseconds: u32) -> bool {
    // SAFETY: the handle is open.
    unsafe { WaitForSingleObject(process.as_raw_handle(), wait_milliseconds) == WAIT_OBJECT_0 }
}

/// Whether an error from opening a process says that there is none with that pid.
fn is_gone(error: &io::Error) -> bool {
    error.raw_os_error() == Some(ERROR_INVALID_PARAMETER as i32)
}

pub(crate) fn may_exist(pid: u32) -> bool {
    !open(pid).is_err_and(|error| is_gone(&error))
}

/// False if there is no such process, or it is another user's.
pub(crate) fn may_be_own(pid: u32) -> bool {
    !open(pid)
        .is_err_and(|error| is_gone(&error) || error.kind() == io::ErrorKind::PermissionDenied)
}

pub(crate) fn find(pid: u32) -> io::Result<Option<Process>> {
    let process = match open(pid) {
        Ok(process) if has_ended(&process, 0) => return Ok(None),
        Ok(process) => process,
        Err(error) if is_gone(&error) => return Ok(None),
        Err(error) => return Err(error),
    };
    let mut times = [FILETIME::default(); 4];
    let [created, exited, kernel, user] = &mut times;
    // SAFETY: the handle is open, and each pointer is to a `FILETIME` of its own.
    check(unsafe { GetProcessTimes(process.as_raw_handle(), created, exited, kernel, user) })?;
    let start = u64::from(created.dwHighDateTime) << 32 | u64::from(created.dwLowDateTime);
    Ok(Some(Process {
        id: ProcessId { pid, start },
        started_at: Timestamp::from_microsecond((start / 10) as i64 - EPOCH_MICROSECONDS).ok(),
        terminal: None,
        in_front: true,
    }))
}

/// Text reaches a console through device control calls, which Windows counts as "other".
pub(crate) fn written(pid: u32) -> Option<u64> {
    let process = open(pid).ok()?;
    let mut counters = IO_COUNTERS::default();
    // SAFETY: the handle is open, and the pointer is to an `IO_COUNTERS`.
    check(unsafe { GetProcessIoCounters(process.as_raw_handle(), &mut counters) }).ok()?;
    Some(counters.WriteTransferCount.saturating_add(counters.OtherTransferCount))
}

/// Each process gets a small thread of its own.
pub(crate) fn on_exit(id: ProcessId, ended: OnExit) {
    spawn_exit_thread(move || {
        let process = open(id.pid);
        // The pid may have gone to another process before it was opened.
        if id.current().is_none() || process.is_ok_and(|process| has_ended(&process, INFINITE)) {
            ended();
        }
    });
}

pub(crate) fn domain() -> Domain {
    Domain { system: "win32", machine: System::host_name().unwrap_or_default(), namespace: None }
}

/// Windows tells a process's parent only in a snapshot of all processes.
pub(crate) fn pids() -> Vec<u32> {
    Family::read().parents.into_keys().collect()
}

pub(crate) struct Family {
    parents: HashMap<u32, u32>,
}

impl Family {
    pub fn read() -> Family {
        let Ok(mut system) = System::new() else { return Family { parents: HashMap::new() } };
        let nothing = ProcessRefreshKind::nothing();
        system.refresh_processes_specifics(ProcessesToUpdate::All, false, nothing);
        let processes = system.processes().iter();
        let parents = processes.filter_map(|(pid, it)| Some((pid.as_u32(), it.parent()?.as_u32())));
        Family { parents: parents.collect() }
    }

    pub fn parent(&self, pid: u32) -> Option<u32> {
        self.parents.get(&pid).copied()
    }

    pub fn children(&self, pid: u32) -> Vec<u32> {
        // An orphan keeps its parent's pid, which a younger process may have by now.
        let start = |pid| find(pid).ok().flatten().map(|process| process.id.start);
        let named = self.parents.iter().filter(|(_, parent)| **parent == pid);
        named.map(|(child, _)| *child).filter(|child| start(*child) >= start(pid)).collect()
    }
}

pub(crate) fn spawn_detached(command: &mut Command) -> io::Result<Child> {
    // A child inherits every inheritable handle, and would keep our caller's pipes open.
    for handle in
        [io::stdin().as_raw_handle(), io::stdout().as_raw_handle(), io::stderr().as_raw_handle()]
    {
        // SAFETY: an invalid handle only makes the call fail.
        unsafe { SetHandleInformation(handle, HANDLE_FLAG_INHERIT, 0) };
    }
    command.current_dir(std::env::temp_dir());
    let flags = CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP;
    // An editor's job object ends its processes with it. Not every job lets a process leave.
    let outside_job = command.creation_flags(flags | CREATE_BREAKAWAY_FROM_JOB).spawn();
    outside_job.or_else(|_| command.creation_flags(flags).spawn())
}

pub(crate) fn leave_terminal(command: &mut Command) {
    command.creation_flags(CREATE_NO_WINDOW);
}

pub(crate) fn system_shell(line: &str) -> Command {
    let mut command = Command::new("cmd.exe");
    command.args(["/D", "/S", "/C"]).raw_arg(format!("\"{line}\""));
    command
}

pub(crate) fn hand_over(command: &mut Command) -> io::Result<std::process::ExitCode> {
    // Ctrl+C reaches every process of the console, and is meant for the child.
    let _ = ctrlc::set_handler(|| {});
    let code = command.status()?.code().and_then(|code| u8::try_from(code).ok());
    Ok(code.unwrap_or(1).into())
}

/// Windows has no job control.
pub(crate) fn suspend() {}

pub(crate) fn await_closed_stdout() -> bool {
    false
}
