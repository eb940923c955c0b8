//! Linux: noticing that terminals get input, through the events of their devices.

use std::collections::BTreeMap;
use std::mem::MaybeUninit;
use std::os::fd::OwnedFd;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use rustix::fs::inotify::{self, CreateFlags, ReadFlags, WatchFlags};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;

use super::linux::terminal_path;
use crate::process::{Process, ProcessId};
use crate::terminal::Input;

pub(crate) struct InputWatcher(Arc<Shared>);

struct Shared {
    events: OwnedFd,
    watched: Mutex<BTreeMap<ProcessId, Watched>>,
}

struct Watched {
    /// Two processes in one terminal have the same.
    descriptor: i32,
    written_at: Instant,
}

impl InputWatcher {
    pub fn start(report: Box<dyn Fn(Input) + Send>) -> Option<InputWatcher> {
        let events = inotify::init(CreateFlags::CLOEXEC).ok()?;
        let shared = Arc::new(Shared { events, watched: Mutex::default() });
        let theirs = shared.clone();
        std::thread::Builder::new()
            .name("input".into())
            .spawn(move || theirs.listen(&report))
            .ok()?;
        Some(InputWatcher(shared))
    }

    pub fn watch(&self, processes: &[ProcessId]) {
        let mut watched = self.0.watched();
        let dropped = Vec::from_iter(watched.extract_if(.., |id, _| !processes.contains(id)));
        for (_, Watched { descriptor, .. }) in dropped {
            if watched.values().all(|it| it.descriptor != descriptor) {
                let _ = inotify::remove_watch(&self.0.events, descriptor);
            }
        }
        for id in processes {
            if !watched.contains_key(id)
                && let Some(descriptor) = self.0.add_watch(*id)
            {
                // It may have written just before.
                watched.insert(*id, Watched { descriptor, written_at: Instant::now() });
            }
        }
    }
}

impl Shared {
    fn watched(&self) -> MutexGuard<'_, BTreeMap<ProcessId, Watched>> {
        self.watched.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn add_watch(&self, id: ProcessId) -> Option<i32> {
        let device = terminal_path(id.pid, id.current()?.terminal?).ok()?;
        inotify::add_watch(&self.events, device, WatchFlags::ACCESS | WatchFlags::MODIFY).ok()
    }

    fn listen(&self, report: &dyn Fn(Input)) {
        let mut buffer = [MaybeUninit::uninit(); 1024];
        let mut reader = inotify::Reader::new(&self.events, &mut buffer);
        loop {
            let event = match reader.next() {
                Ok(event) => event,
                Err(Errno::INTR) => continue,
                Err(_) => return,
            };
            let at = Instant::now();
            for (&process, watched) in
                self.watched().iter_mut().filter(|(_, it)| it.descriptor == event.wd())
            {
                if event.events().contains(ReadFlags::MODIFY) {
                    watched.written_at = at;
                } else if event.events().contains(ReadFlags::ACCESS) {
                    report(Input { process, at, after_output: at - watched.written_at });
                }
            }
        }
    }
}

pub(crate) fn terminal_size(process: &Process) -> Option<(u16, u16)> {
    size_of_device(&terminal_path(process.id.pid, process.terminal?).ok()?)
}

/// The device is not kept open, which would keep its terminal from noticing that all have left.
pub(super) fn size_of_device(path: &Path) -> Option<(u16, u16)> {
    let flags = OFlags::WRONLY | OFlags::NOCTTY | OFlags::NONBLOCK | OFlags::CLOEXEC;
    let device = rustix::fs::open(path, flags, Mode::empty()).ok()?;
    rustix::termios::tcgetwinsize(device).ok().map(|size| (size.ws_col, size.ws_row))
}
