//! One thread that awaits the exits of any number of processes.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{io, thread};

use rustix::process::Pid;

use super::{ExitQueue, ExitWatch};
use crate::process::{OnExit, ProcessId, spawn_exit_thread};

static WATCHES: Mutex<Watches> = Mutex::new(Watches { queue: None, by_pid: BTreeMap::new() });

struct Watches {
    /// None until its thread runs.
    queue: Option<Arc<ExitQueue>>,
    by_pid: BTreeMap<u32, Vec<(ExitWatch, OnExit)>>,
}

fn watches() -> MutexGuard<'static, Watches> {
    WATCHES.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn on_exit(id: ProcessId, ended: OnExit) {
    // The lock keeps the thread from taking the exit before its callback is in place.
    let mut watches = watches();
    let watch = watches.add(id.pid);
    // The pid may have gone to another process before the watch began.
    if id.current().is_none() {
        spawn_exit_thread(ended);
    } else if let Ok(watch) = watch {
        watches.by_pid.entry(id.pid).or_default().push((watch, ended));
    }
}

impl Watches {
    fn add(&mut self, pid: u32) -> io::Result<ExitWatch> {
        let pid = i32::try_from(pid).ok().and_then(Pid::from_raw);
        self.queue()?.add(pid.ok_or(io::ErrorKind::InvalidInput)?)
    }

    fn queue(&mut self) -> io::Result<&ExitQueue> {
        let queue = match self.queue.take() {
            Some(queue) => queue,
            None => start_thread()?,
        };
        Ok(self.queue.insert(queue))
    }
}

fn start_thread() -> io::Result<Arc<ExitQueue>> {
    let queue = Arc::new(ExitQueue::new()?);
    let awaited = queue.clone();
    thread::Builder::new().name("exit".into()).spawn(move || report_exits(&awaited))?;
    Ok(queue)
}

fn report_exits(queue: &ExitQueue) {
    while let Ok(pids) = rustix::io::retry_on_intr(|| queue.wait()) {
        for pid in pids {
            let ended = watches().by_pid.remove(&pid);
            for (_, callback) in ended.unwrap_or_default() {
                callback();
            }
        }
    }
    watches().queue = None;
}

#[cfg(test)]
mod tests {
    use std::process::{Command, Stdio};
    use std::sync::mpsc;
    use std::time::Duration;

    use crate::process::{Processes, System};

    #[test]
    fn each_exit_is_reported_even_if_it_came_before_the_watch() {
        let (sender, exits) = mpsc::channel();
        let watch = |id| {
            let sender = sender.clone();
            System.on_exit(id, Box::new(move || sender.send(id).unwrap()));
        };
        let start = |_| {
            let child = Command::new("/bin/cat").env_clear().stdin(Stdio::piped()).spawn().unwrap();
            let id = System.find(child.id()).unwrap().id;
            watch(id);
            (child, id)
        };
        for (mut child, id) in [(); 3].map(start) {
            assert!(exits.try_recv().is_err());
            // Waiting closes its input.
            child.wait().unwrap();
            assert_eq!(exits.recv_timeout(Duration::from_secs(30)), Ok(id));
            watch(id);
            assert_eq!(exits.recv_timeout(Duration::from_secs(30)), Ok(id));
        }
    }
}
