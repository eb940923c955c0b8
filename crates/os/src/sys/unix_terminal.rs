//! Writing to another process's terminal, in one piece and between that process's own writes.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use rustix::fs::OFlags;

use crate::process::{Process, ProcessId};

/// Linux holds a lock for the whole of a write. macOS does not: there a long write sleeps whenever the
/// terminal's queue is full, and another can land in the middle of it.
const WRITES_INTERLEAVE: bool = cfg!(target_os = "macos");
/// A write that sleeps goes on within this long of the queue's running empty.
const WRITER_WAKING: Duration = Duration::from_millis(1);

/// The terminals that have taken only the start of a write.
static UNFINISHED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

fn unfinished() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn last_terminal_input(process: &Process) -> Option<SystemTime> {
    let path = super::terminal_path(process.id.pid, process.terminal?).ok()?;
    fs::metadata(path).ok()?.accessed().ok()
}

pub(crate) fn write_to_terminal(process: &Process, bytes: &[u8]) -> io::Result<()> {
    let number = process.terminal.ok_or(io::ErrorKind::NotFound)?;
    write_to_device(&super::terminal_path(process.id.pid, number)?, bytes)
}

fn write_to_device(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut device = super::never_block(File::options().write(true)).open(path)?;
    // A shell may have pointed its descriptor at a file since the path was chosen.
    if !rustix::termios::isatty(&device) || unfinished().contains(path) {
        return Err(io::ErrorKind::WouldBlock.into());
    }
    if WRITES_INTERLEAVE && !stays_empty(|| queued_bytes(&device)) {
        return Err(io::ErrorKind::WouldBlock.into());
    }
    let written = device.write(bytes)?;
    if written < bytes.len() {
        finish_later(device, path.to_owned(), bytes[written..].to_vec())?;
    }
    Ok(())
}

fn queued_bytes(device: &File) -> libc::c_int {
    let mut count: libc::c_int = 0;
    // SAFETY: the descriptor is open, and this request writes one `int`. A failure leaves that at zero.
    unsafe { libc::ioctl(device.as_raw_fd(), libc::TIOCOUTQ, &mut count) };
    count
}

/// Whether no write is likely to be under way: the queue is empty, and no sleeping write fills it again.
fn stays_empty(mut queued_bytes: impl FnMut() -> libc::c_int) -> bool {
    let begun_at = Instant::now();
    while queued_bytes() == 0 {
        if begun_at.elapsed() > WRITER_WAKING {
            return queued_bytes() == 0;
        }
        thread::yield_now();
    }
    false
}

/// Half an escape sequence would swallow the output that follows it. The thread ends when the terminal
/// takes the rest, or closes.
fn finish_later(mut device: File, path: PathBuf, rest: Vec<u8>) -> io::Result<()> {
    rustix::fs::fcntl_setfl(&device, OFlags::empty())?;
    let mut paths = unfinished();
    let finished = path.clone();
    thread::Builder::new().name("terminal".into()).spawn(move || {
        let _ = device.write_all(&rest);
        unfinished().remove(&finished);
    })?;
    paths.insert(path);
    Ok(())
}

/// Only Windows queues its writes.
pub(crate) fn late_write_failures() -> Vec<(ProcessId, String)> {
    Vec::new()
}

pub(crate) fn flush_writes() {}

/// Only Windows has consoles.
pub(crate) fn console_processes(_owner: ProcessId) -> io::Result<Vec<u32>> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(crate) fn visit_console(_pid: u32, _text: &str) -> io::Result<Vec<u32>> {
    Err(io::ErrorKind::Unsupported.into())
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::os::unix::fs::OpenOptionsExt;
    use std::sync::atomic::{AtomicBool, Ordering};

    use rustix::pty::{self, OpenptFlags};

    use super::*;

    const MARK: &str = "\x1b]0;⊗ Fix the login redirect\x07";
    const END: u8 = b'.';

    struct Terminal {
        screen: File,
        path: PathBuf,
        /// As the program in it has it open.
        device: File,
    }

    fn terminal() -> Terminal {
        let screen = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        pty::grantpt(&screen).unwrap();
        pty::unlockpt(&screen).unwrap();
        let path = PathBuf::from(pty::ptsname(&screen, Vec::new()).unwrap().to_str().unwrap());
        let device = File::options().write(true).custom_flags(libc::O_NOCTTY).open(&path).unwrap();
        Terminal { screen: screen.into(), path, device }
    }

    fn read_until_end(mut screen: &File) -> String {
        let mut shown = Vec::new();
        let mut piece = [0; 512];
        while shown.last() != Some(&END) {
            let length = screen.read(&mut piece).unwrap();
            shown.extend(&piece[..length]);
        }
        shown.pop();
        String::from_utf8_lossy(&shown).into_owned()
    }

    fn write_when_free(path: &Path, bytes: &[u8]) {
        while let Err(error) = write_to_device(path, bytes) {
            assert_eq!(error.kind(), io::ErrorKind::WouldBlock);
            thread::sleep(Duration::from_millis(1));
        }
    }

    #[test]
    fn marks_do_not_land_inside_the_programs_own_output() {
        const MARKS: usize = 100;
        // It is longer than the queue of a macOS terminal.
        let frame = format!("<{}>", "\x1b[38;5;208mx".repeat(250));
        let Terminal { screen, path, mut device } = terminal();
        let is_marking = AtomicBool::new(true);
        let shown = thread::scope(|scope| {
            scope.spawn(|| {
                while is_marking.load(Ordering::Relaxed) {
                    device.write_all(frame.as_bytes()).unwrap();
                    thread::sleep(Duration::from_millis(5));
                }
                device.write_all(&[END]).unwrap();
            });
            scope.spawn(|| {
                for _ in 0..MARKS {
                    write_when_free(&path, MARK.as_bytes());
                    thread::sleep(Duration::from_millis(2));
                }
                is_marking.store(false, Ordering::Relaxed);
            });
            read_until_end(&screen)
        });
        assert_eq!(shown.matches(MARK).count(), MARKS);
        let torn = shown.matches('<').count() - shown.matches(&frame).count();
        // Without the system's lock, a writer that wakes very late cannot be told from none.
        assert!(torn == 0 || WRITES_INTERLEAVE && torn <= MARKS / 50, "{torn} frames are torn");
    }

    #[test]
    fn a_write_that_a_full_terminal_cuts_short_is_finished() {
        let terminal = terminal();
        let marks = MARK.repeat(10_000);
        write_to_device(&terminal.path, marks.as_bytes()).unwrap();
        let refusal = write_to_device(&terminal.path, b"early").unwrap_err();
        assert_eq!(refusal.kind(), io::ErrorKind::WouldBlock);
        let shown = thread::scope(|scope| {
            scope.spawn(|| write_when_free(&terminal.path, &[END]));
            read_until_end(&terminal.screen)
        });
        assert!(shown == marks, "{} of {} bytes", shown.len(), marks.len());
    }

    #[test]
    fn a_queue_that_fills_again_at_once_is_not_empty() {
        for (readings, is_empty) in [([0, 0], true), ([0, 1024], false), ([12, 0], false)] {
            let mut readings = readings.into_iter();
            assert_eq!(stays_empty(|| readings.next().unwrap_or(0)), is_empty);
        }
    }
}
