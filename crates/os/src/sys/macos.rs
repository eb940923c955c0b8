//! macOS, through libproc and kqueue.

use std::ffi::c_int;
use std::mem::MaybeUninit;
use std::os::fd::OwnedFd;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::{fs, io};

use etcetera::BaseStrategy;
use jiff::Timestamp;
use rustix::event::kqueue::{Event, EventFilter, EventFlags, ProcessEvents, kevent, kqueue};
use rustix::process::Pid;

use crate::process::{Domain, Launch, Process, ProcessId};

/// `NODEV`: the process has no controlling terminal.
const NO_DEVICE: u32 = u32::MAX;

fn info(pid: u32) -> io::Result<libc::proc_bsdinfo> {
    let mut info = MaybeUninit::<libc::proc_bsdinfo>::zeroed();
    let size = size_of::<libc::proc_bsdinfo>() as c_int;
    // SAFETY: the buffer has the size that is passed.
    let filled = unsafe {
        libc::proc_pidinfo(
            pid.cast_signed(),
            libc::PROC_PIDTBSDINFO,
            0,
            info.as_mut_ptr().cast(),
            size,
        )
    };
    if filled != size {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the struct holds only integers, and all of it was zeroed or filled.
    Ok(unsafe { info.assume_init() })
}

pub(crate) fn find(pid: u32) -> io::Result<Option<Process>> {
    let info = match info(pid) {
        Ok(info) if info.pbi_status == libc::SZOMB => return Ok(None),
        Ok(info) => info,
        Err(error) if error.raw_os_error() == Some(libc::ESRCH) => return Ok(None),
        Err(error) => return Err(error),
    };
    let start = info.pbi_start_tvsec * 1_000_000 + info.pbi_start_tvusec;
    Ok(Some(Process {
        id: ProcessId { pid, start },
        started_at: Timestamp::from_microsecond(start.cast_signed()).ok(),
        terminal: if info.e_tdev == NO_DEVICE { None } else { Some(info.e_tdev.into()) },
        in_front: info.pbi_pgid == info.e_tpgid,
    }))
}

pub(crate) fn launches(pids: &[u32], variables: &[&str]) -> Vec<Launch> {
    let kernel_name = |pid: &u32| {
        // `pbi_comm` would have one character less than a terminal's tab does.
        let bytes = info(*pid).ok()?.pbi_name.map(i8::cast_unsigned);
        Some(String::from_utf8_lossy(bytes.split(|byte| *byte == 0).next()?).into_owned())
    };
    let launches = super::portable::launches(pids, variables).into_iter().zip(pids);
    launches.map(|(launch, pid)| Launch { kernel_name: kernel_name(pid), ..launch }).collect()
}

/// macOS counts only the bytes that reach a disk.
pub(crate) fn written(_pid: u32) -> Option<u64> {
    None
}

pub(crate) fn domain() -> Domain {
    // Not the host name, which changes with the network.
    let mut id = [0u8; 16];
    let wait = libc::timespec { tv_sec: 1, tv_nsec: 0 };
    // SAFETY: a `uuid_t` is 16 bytes. On failure they stay zero.
    unsafe { libc::gethostuuid(id.as_mut_ptr(), &wait) };
    Domain {
        system: "darwin",
        machine: format!("{:032x}", u128::from_be_bytes(id)),
        namespace: None,
    }
}

pub(crate) struct Family;

impl Family {
    pub fn read() -> Family {
        Family
    }

    pub fn parent(&self, pid: u32) -> Option<u32> {
        Some(info(pid).ok()?.pbi_ppid)
    }

    pub fn children(&self, pid: u32) -> Vec<u32> {
        let mut pids: [libc::pid_t; 256] = [0; _];
        let size = size_of_val(&pids) as c_int;
        // SAFETY: the buffer has the size, in bytes, that is passed.
        unsafe { libc::proc_listchildpids(pid.cast_signed(), pids.as_mut_ptr().cast(), size) };
        pids.into_iter().filter(|pid| *pid > 0).map(i32::cast_unsigned).collect()
    }
}

/// Every pseudoterminal is named after its minor number. `devname` would search all of `/dev`.
pub(super) fn terminal_path(_pid: u32, number: u64) -> io::Result<PathBuf> {
    let path =
        PathBuf::from(format!("/dev/ttys{:03}", rustix::fs::minor(number as rustix::fs::Dev)));
    let is_it = fs::metadata(&path)?.rdev() as u32 == number as u32;
    if is_it { Ok(path) } else { Err(io::Error::other("its terminal is no pseudoterminal")) }
}

pub(super) struct ExitQueue(OwnedFd);

/// The queue itself keeps a watch until the process ends.
pub(super) struct ExitWatch;

impl ExitQueue {
    pub fn new() -> io::Result<ExitQueue> {
        Ok(ExitQueue(kqueue()?))
    }

    pub fn add(&self, pid: Pid) -> io::Result<ExitWatch> {
        let filter = EventFilter::Proc { pid, flags: ProcessEvents::EXIT };
        let exit = Event::new(filter, EventFlags::ADD | EventFlags::ONESHOT, std::ptr::null_mut());
        let mut no_events: [MaybeUninit<Event>; 0] = [];
        // SAFETY: the event names a process, so there is no descriptor that has to stay open.
        unsafe { kevent(&self.0, &[exit], &mut no_events[..], None) }?;
        Ok(ExitWatch)
    }

    /// Returns the pids of some processes that have ended.
    pub fn wait(&self) -> rustix::io::Result<Vec<u32>> {
        let mut buffer = [const { MaybeUninit::<Event>::uninit() }; 32];
        // SAFETY: the queue's events name only processes.
        let (events, _) = unsafe { kevent(&self.0, &[], &mut buffer[..], None) }?;
        let pid_of = |event: &Event| match event.filter() {
            EventFilter::Proc { pid, .. } => Some(pid.as_raw_nonzero().get().cast_unsigned()),
            _ => None,
        };
        Ok(events.iter().filter_map(pid_of).collect())
    }
}

/// For settings, stored data and run-time state: all in `~/Library/Application Support`.
pub(crate) fn usual_folders(base: &impl BaseStrategy) -> [PathBuf; 3] {
    [base.data_dir(), base.data_dir(), base.data_dir()]
}

/// Until the developer tools are installed, their stubs in `/usr/bin` open a dialog.
pub(crate) fn is_placeholder(program: &std::path::Path) -> bool {
    let mut select = std::process::Command::new("/usr/bin/xcode-select");
    program.starts_with("/usr/bin")
        && crate::child::output(select.arg("-p"), std::time::Duration::from_secs(2)).is_err()
}
