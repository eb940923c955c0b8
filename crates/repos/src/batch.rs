//! Runs jobs of which any may hang for ever, without one holding up the others.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

pub type Job = Box<dyn FnOnce() + Send>;

/// If no job has been taken up for this long, more threads join in: twice as many as the time before.
const PATIENCE: Duration = Duration::from_millis(40);
const MOST_JOINING: usize = 16;

#[derive(Clone)]
struct Queue(Arc<Mutex<VecDeque<Job>>>);

impl Queue {
    fn lock(&self) -> MutexGuard<'_, VecDeque<Job>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(self) {
        std::iter::from_fn(|| self.lock().pop_front()).for_each(|job| job());
    }
}

/// Returns at once. Its threads end with the jobs.
pub fn run(jobs: Vec<Job>) {
    if jobs.is_empty() {
        return;
    }
    let queue = Queue(Arc::new(Mutex::new(jobs.into())));
    let oversee = move || {
        let (mut before, mut joining) = (None, 1);
        while let left @ 1.. = { queue.lock().len() } {
            if before.replace(left).is_none_or(|before| before == left) {
                for queue in std::iter::repeat_n(queue.clone(), left.min(joining)) {
                    let _ = thread::Builder::new().name("prober".into()).spawn(|| queue.work());
                }
                joining = MOST_JOINING.min(joining * 2);
            }
            thread::sleep(PATIENCE);
        }
    };
    let _ = thread::Builder::new().name("overseer".into()).spawn(oversee);
}

#[cfg(test)]
mod tests {
    use std::sync::{RwLock, mpsc};

    use super::*;

    #[test]
    fn jobs_that_hang_hold_up_no_other() {
        let mount = Arc::new(RwLock::new(()));
        let _hung = mount.write().unwrap();
        let (sender, done) = mpsc::channel();
        let job = |number: u32| -> Job {
            let (mount, sender) = (mount.clone(), sender.clone());
            Box::new(move || {
                let _read = number.is_multiple_of(2).then(|| mount.read());
                let _ = sender.send(number);
            })
        };
        run((0..10).map(job).collect());
        let mut finished = Vec::from_iter(done.iter().take(5));
        finished.sort();
        assert_eq!(finished, [1, 3, 5, 7, 9]);
    }
}
