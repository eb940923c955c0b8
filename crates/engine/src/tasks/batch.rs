//! Runs many pieces of work on few threads, without one that hangs holding up the others.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::{Tasks, Work};

/// If no work has been taken up for this long, more threads join in: twice as many as the time before.
const STALL: Duration = Duration::from_millis(40);
const MOST_JOINING: usize = 16;

#[derive(Clone)]
struct Batch {
    waiting: Arc<Mutex<VecDeque<Work>>>,
    name: &'static str,
    tasks: Tasks,
}

/// Returns at once. Its threads end with the work.
pub(super) fn run(tasks: &Tasks, name: &'static str, works: Vec<Work>) {
    if works.is_empty() {
        return;
    }
    let is_single = works.len() == 1;
    let batch = Batch { waiting: Arc::new(Mutex::new(works.into())), name, tasks: tasks.clone() };
    if is_single {
        tasks.start_thread(name, move || batch.work());
    } else {
        tasks.start_thread(name, move || batch.supervise());
    }
}

impl Batch {
    fn waiting(&self) -> MutexGuard<'_, VecDeque<Work>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn next(&self) -> Option<Work> {
        self.waiting().pop_front()
    }

    /// The loop is woken for many results at once.
    fn work(self) {
        while let Some(work) = self.next() {
            work();
        }
        self.tasks.announce();
    }

    fn supervise(self) {
        let mut joining = 1;
        let mut left_before = None;
        loop {
            let left = self.waiting().len();
            if left == 0 {
                return;
            }
            if left_before.is_none_or(|before| before == left) {
                for _ in 0..left.min(joining) {
                    let batch = self.clone();
                    self.tasks.start_thread(self.name, move || batch.work());
                }
                joining = MOST_JOINING.min(joining * 2);
            }
            left_before = Some(left);
            thread::sleep(STALL);
            self.tasks.announce();
        }
    }
}
