//! For a command that an agent runs: its input may never end, and it may be cancelled at any time.

use std::ffi::OsStr;
use std::io::{self, Cursor, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use crate::{child, sys};

/// Stdin, which ends at a deadline at the latest.
pub struct Input {
    stdin: sys::TimedStdin,
    chunk: Cursor<Vec<u8>>,
    deadline: Instant,
    /// All that has arrived, if it was asked for.
    copy: Option<Vec<u8>>,
}

impl Input {
    pub fn new(timeout: Duration, keeps_copy: bool) -> Input {
        let deadline = Instant::now() + timeout;
        let copy = if keeps_copy { Some(Vec::new()) } else { None };
        Input { stdin: sys::TimedStdin::open(), chunk: Cursor::default(), deadline, copy }
    }

    /// All of it from its start, for as long as it may still come: `extra_time` beyond the deadline.
    pub fn again(mut self, extra_time: Duration) -> impl Read + Send + 'static {
        let copy = Cursor::new(self.copy.take().unwrap_or_default());
        copy.chain(Input { chunk: Cursor::default(), deadline: self.deadline + extra_time, ..self })
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            let left = self.deadline.checked_duration_since(Instant::now());
            let chunk = left.and_then(|left| self.stdin.next_chunk(left)).unwrap_or_default();
            if let Some(copy) = &mut self.copy {
                copy.extend(&chunk);
            }
            self.chunk = Cursor::new(chunk);
        }
        self.chunk.read(buffer)
    }
}

/// A command line for the POSIX shell, which on Windows is Git's.
pub fn shell(line: &OsStr) -> Command {
    let mut command = Command::new(if cfg!(windows) { "sh" } else { "/bin/sh" });
    command.arg("-c").arg(line);
    command
}

/// Runs a command on `input`, with this process's output as its own. It is ended with all that it
/// has started at the deadline, or when this process ends.
pub fn pass_on(
    command: &mut Command,
    mut input: impl Read + Send + 'static,
    deadline: Duration,
) -> io::Result<()> {
    let (finished, end) = mpsc::channel();
    let cancelled = finished.clone();
    child::on_termination(move || cancelled.send(false).unwrap_or_default())?;
    sys::lead_group(command);
    let mut child = command.stdin(Stdio::piped()).spawn()?;
    let _guard = sys::Guard::new(&child, Duration::ZERO);
    let pid = child.id();
    let stdin = child.stdin.take();
    // It may read none of it, and leave it open to something that it has started.
    thread::Builder::new()
        .spawn(move || stdin.map(|mut stdin| io::copy(&mut input, &mut stdin)))?;
    thread::Builder::new().spawn(move || finished.send(child.wait().is_ok()))?;
    if end.recv_timeout(deadline) != Ok(true) {
        child::kill_family(pid);
    }
    Ok(())
}
