//! Work that is done one piece after another, on one state. It has a thread only while it has work.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{Task, Tasks, Work};

pub(crate) struct Queue<S> {
    name: &'static str,
    state: Arc<Mutex<S>>,
    waiting: Arc<Mutex<Waiting>>,
    tasks: Tasks,
}

/// A copy feeds the same queue.
impl<S> Clone for Queue<S> {
    fn clone(&self) -> Queue<S> {
        let Queue { name, state, waiting, tasks } = self;
        Queue { name, state: state.clone(), waiting: waiting.clone(), tasks: tasks.clone() }
    }
}

#[derive(Default)]
struct Waiting {
    works: VecDeque<Work>,
    has_thread: bool,
}

/// What a panic has left half done is still better than nothing.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<S: Send + 'static> Queue<S> {
    pub fn new(tasks: &Tasks, name: &'static str, state: S) -> Queue<S> {
        let state = Arc::new(Mutex::new(state));
        Queue { name, state, waiting: Arc::default(), tasks: tasks.clone() }
    }

    /// The deadline counts from now, and so includes the wait.
    pub fn push<T: Send + 'static>(
        &self,
        timeout: Duration,
        work: impl FnOnce(&mut S) -> T + Send + 'static,
    ) -> Task<T> {
        let state = self.state.clone();
        let (task, work) = self.tasks.prepare(self.name, timeout, move || work(&mut lock(&state)));
        task.begin();
        let mut waiting = lock(&self.waiting);
        waiting.works.push_back(work);
        if !waiting.has_thread {
            let shared = self.waiting.clone();
            let tasks = self.tasks.clone();
            waiting.has_thread = self.tasks.start_thread(self.name, move || {
                while let Some(work) = next(&shared) {
                    work();
                    tasks.announce();
                }
            });
            if !waiting.has_thread {
                waiting.works.clear();
            }
        }
        task
    }

    /// Blocks until the work so far is done, or for this long.
    pub fn drain(&self, longest: Duration) {
        if lock(&self.waiting).has_thread {
            let _ = self.push(longest, |_| ()).wait();
        }
    }
}

fn next(waiting: &Mutex<Waiting>) -> Option<Work> {
    let mut waiting = lock(waiting);
    let work = waiting.works.pop_front();
    waiting.has_thread = work.is_some();
    work
}
