//! The terminal that another process runs in: writing to it, and noticing that it is used.

use std::io;
use std::time::{Duration, Instant};

use jiff::Timestamp;

use crate::process::{Process, ProcessId};
use crate::sys;

const LONGEST_BUSY: Duration = Duration::from_millis(100);

/// Sends `bytes` to the screen side of the process's terminal. It never blocks: a terminal that
/// cannot take them now gives `WouldBlock`, and a process that has ended gives `NotFound`.
pub fn write(owner: ProcessId, bytes: &[u8]) -> io::Result<()> {
    sys::write_to_terminal(&owner.current().ok_or(io::ErrorKind::NotFound)?, bytes)
}

/// Like [`write`], but it waits a little for a terminal that is busy.
pub fn write_when_free(owner: ProcessId, bytes: &[u8]) -> io::Result<()> {
    let deadline = Instant::now() + LONGEST_BUSY;
    loop {
        match write(owner, bytes) {
            Err(error)
                if error.kind() == io::ErrorKind::WouldBlock && Instant::now() < deadline =>
            {
                std::thread::sleep(Duration::from_millis(2));
            }
            written => return written,
        }
    }
}

/// On Windows a write is only queued. This gives the terminals whose write has failed since the last
/// call, each with the cause.
pub fn late_failures() -> Vec<(ProcessId, String)> {
    sys::late_write_failures()
}

/// Waits a little for queued writes, before the process ends.
pub fn flush() {
    sys::flush_writes();
}

/// What has passed through a terminal. None of it is read.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Traffic {
    /// A program has read input from it.
    pub read: bool,
    pub written: bool,
    /// It was read from before it was written to.
    pub read_first: bool,
    pub resized: bool,
}

pub struct Meter(sys::Meter);

impl Meter {
    /// Only Linux tells.
    pub fn of(process: &Process) -> Option<Meter> {
        sys::Meter::of(process).map(Meter)
    }

    /// The traffic since the last call.
    pub fn take(&mut self) -> Traffic {
        self.0.take()
    }
}

/// When a program last read input from the process's terminal. Linux notes that at most once in eight
/// seconds, and Windows not at all.
pub fn last_input(process: &Process) -> Option<Timestamp> {
    sys::last_terminal_input(process)?.try_into().ok()
}

/// A program has read from its terminal.
#[derive(Debug, Clone, Copy)]
pub struct Input {
    pub process: ProcessId,
    pub at: Instant,
    /// How long before this the process had last written, which may have been a query.
    pub after_output: Duration,
}

/// Tells when the terminals of some processes get input, but not what that is. Only Linux does.
pub struct InputWatcher(sys::InputWatcher);

impl InputWatcher {
    /// `report` is called from a thread of its own.
    pub fn start(report: impl Fn(Input) + Send + 'static) -> Option<InputWatcher> {
        sys::InputWatcher::start(Box::new(report)).map(InputWatcher)
    }

    /// From now on it watches these, and no others.
    pub fn watch(&self, processes: &[ProcessId]) {
        self.0.watch(processes);
    }
}

/// Its columns and rows. Only Linux tells.
pub fn size(process: &Process) -> Option<(u16, u16)> {
    sys::terminal_size(process)
}
