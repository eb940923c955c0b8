//! The one way to run slow work: off the loop, with a deadline, and with a panic caught.
//!
//! Whoever starts a [`Task`] keeps it, and takes its result in a later round, for which the loop is
//! woken. Work starts at once, side by side with others of its kind ([`batch`]), or after what is
//! before it in a [`Queue`]. A thread cannot be stopped, so past its deadline work is only given up.

mod batch;
mod queue;

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use bellboard_core::{Language, tr};

pub(crate) use queue::Queue;

/// Makes the loop run a round. It never blocks.
pub(crate) type Wake = Arc<dyn Fn() + Send + Sync>;
type Work = Box<dyn FnOnce() + Send>;

#[derive(Clone)]
pub(crate) struct Tasks {
    wake: Wake,
    has_news: Arc<AtomicBool>,
    unfinished: Arc<AtomicUsize>,
}

/// To drop it gives up its result, but does not stop its work.
pub(crate) struct Task<T> {
    result: Receiver<T>,
    begun_at: Arc<OnceLock<Instant>>,
    timeout: Duration,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum TaskFailure {
    /// It has panicked, or no thread could be started for it.
    Crashed,
    TimedOut,
}

/// Sends the loop news from another thread.
pub(crate) struct Reporter<T> {
    sender: Sender<T>,
    tasks: Tasks,
}

/// Counts one piece of work until it has ended or been dropped.
struct Unfinished(Arc<AtomicUsize>);

impl Tasks {
    pub fn new(wake: Wake) -> Tasks {
        Tasks { wake, has_news: Arc::default(), unfinished: Arc::default() }
    }

    pub fn spawn<T: Send + 'static>(
        &self,
        name: &'static str,
        timeout: Duration,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Task<T> {
        let (task, work) = self.prepare(name, timeout, work);
        task.begin();
        let tasks = self.clone();
        self.start_thread(name, move || {
            work();
            tasks.announce();
        });
        task
    }

    /// For many small pieces of work, any of which may hang. Each one's deadline counts from its start.
    pub fn spawn_all<T: Send + 'static>(
        &self,
        name: &'static str,
        timeout: Duration,
        works: impl IntoIterator<Item = impl FnOnce() -> T + Send + 'static>,
    ) -> Vec<Task<T>> {
        let (tasks, works) =
            works.into_iter().map(|work| self.prepare(name, timeout, work)).unzip();
        batch::run(self, name, works);
        tasks
    }

    pub fn channel<T>(&self) -> (Reporter<T>, Receiver<T>) {
        let (sender, receiver) = mpsc::channel();
        (Reporter { sender, tasks: self.clone() }, receiver)
    }

    /// Whether a task has ended or reported since this was last asked.
    pub fn take_news(&self) -> bool {
        self.has_news.swap(false, Ordering::AcqRel)
    }

    pub fn has_news(&self) -> bool {
        self.has_news.load(Ordering::Acquire)
    }

    /// Whether no work is under way or waiting.
    pub fn are_idle(&self) -> bool {
        self.unfinished.load(Ordering::Acquire) == 0
    }

    /// For a thread that has news which is no task's.
    pub fn waker(&self) -> Wake {
        self.wake.clone()
    }

    /// The work runs in the language of whoever asked for it.
    fn prepare<T: Send + 'static>(
        &self,
        name: &'static str,
        timeout: Duration,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> (Task<T>, Work) {
        let (sender, result) = mpsc::sync_channel(1);
        let task = Task { result, begun_at: Arc::default(), timeout };
        let begun_at = task.begun_at.clone();
        let language = Language::current();
        let has_news = self.has_news.clone();
        let unfinished = Unfinished::new(&self.unfinished);
        let run = move || {
            begun_at.get_or_init(Instant::now);
            let _language = language.enter();
            match catch_unwind(AssertUnwindSafe(work)) {
                // Nobody receives the result of a task that has been dropped.
                Ok(value) => drop(sender.send(value)),
                Err(_) => tracing::error!("the task \"{name}\" has panicked"),
            }
            drop(sender);
            has_news.store(true, Ordering::Release);
            drop(unfinished);
        };
        (task, Box::new(run))
    }

    /// Returns whether it has started. If not, `run` is dropped, which its tasks take for a crash.
    fn start_thread(&self, name: &'static str, run: impl FnOnce() + Send + 'static) -> bool {
        let Err(error) = thread::Builder::new().name(name.into()).spawn(run) else { return true };
        tracing::warn!("no thread could be started for the task \"{name}\": {error}");
        // The next sweep takes it in. To wake the loop would have it try again without a pause.
        self.has_news.store(true, Ordering::Release);
        false
    }

    fn announce(&self) {
        self.has_news.store(true, Ordering::Release);
        (self.wake)();
    }
}

impl<T> Task<T> {
    fn begin(&self) {
        self.begun_at.get_or_init(Instant::now);
    }

    /// None while it waits behind other work.
    pub fn deadline(&self) -> Option<Instant> {
        Some(*self.begun_at.get()? + self.timeout)
    }

    pub fn is_overdue(&self) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= Instant::now())
    }

    /// None while it runs. It gives its result only once.
    pub fn result(&self) -> Option<Result<T, TaskFailure>> {
        match self.result_however_late() {
            None if self.is_overdue() => Some(Err(TaskFailure::TimedOut)),
            other => other,
        }
    }

    /// For work that must not be started again while it hangs.
    pub fn result_however_late(&self) -> Option<Result<T, TaskFailure>> {
        match self.result.try_recv() {
            Ok(value) => Some(Ok(value)),
            Err(TryRecvError::Disconnected) => Some(Err(TaskFailure::Crashed)),
            Err(TryRecvError::Empty) => None,
        }
    }

    /// Blocks, and so is only for the engine's start and end.
    pub fn wait(&self) -> Result<T, TaskFailure> {
        self.wait_until(self.deadline().unwrap_or(Instant::now() + self.timeout))
    }

    pub fn wait_until(&self, deadline: Instant) -> Result<T, TaskFailure> {
        match self.result.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(value) => Ok(value),
            Err(RecvTimeoutError::Disconnected) => Err(TaskFailure::Crashed),
            Err(RecvTimeoutError::Timeout) => Err(TaskFailure::TimedOut),
        }
    }
}

/// Empties the slot once its task has a result.
pub(crate) fn take_result<T>(slot: &mut Option<Task<T>>) -> Option<Result<T, TaskFailure>> {
    let result = slot.as_ref()?.result()?;
    *slot = None;
    Some(result)
}

impl<T> Reporter<T> {
    pub fn send(&self, news: T) {
        if self.sender.send(news).is_ok() {
            self.tasks.announce();
        }
    }
}

impl<T> Clone for Reporter<T> {
    fn clone(&self) -> Reporter<T> {
        Reporter { sender: self.sender.clone(), tasks: self.tasks.clone() }
    }
}

impl Unfinished {
    fn new(count: &Arc<AtomicUsize>) -> Unfinished {
        count.fetch_add(1, Ordering::AcqRel);
        Unfinished(count.clone())
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::AcqRel);
    }
}

impl fmt::Display for TaskFailure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            TaskFailure::Crashed => tr!("task-crashed"),
            TaskFailure::TimedOut => tr!("task-timed-out"),
        })
    }
}

impl std::error::Error for TaskFailure {}

#[cfg(test)]
mod tests {
    use std::sync::RwLock;

    use super::*;

    const LONG: Duration = Duration::from_secs(60);

    fn tasks() -> Tasks {
        Tasks::new(Arc::new(|| {}))
    }

    #[test]
    fn a_panic_costs_only_its_task() {
        let tasks = tasks();
        let half = |number: u32| move || if number == 3 { panic!("odd") } else { number / 2 };
        let expected = [Err(TaskFailure::Crashed), Ok(2)];
        assert_eq!([3, 4].map(|it| tasks.spawn("test", LONG, half(it)).wait()), expected);

        let batch = tasks.spawn_all("test", LONG, [3, 4].map(half));
        assert_eq!(Vec::from_iter(batch.iter().map(Task::wait)), expected);

        let queue = Queue::new(&tasks, "test", ());
        let queued = [3, 4].map(|it| queue.push(LONG, move |()| half(it)()));
        assert_eq!(queued.map(|task| task.wait()), expected);
    }

    #[test]
    fn work_past_its_deadline_is_given_up_but_can_still_be_awaited() {
        let (release, released) = mpsc::channel::<()>();
        let task = tasks().spawn("test", Duration::ZERO, move || released.recv().is_ok());
        assert_eq!(task.result(), Some(Err(TaskFailure::TimedOut)));
        assert_eq!(task.result_however_late(), None);
        release.send(()).unwrap();
        assert_eq!(Task { timeout: LONG, ..task }.wait(), Ok(true));
    }

    #[test]
    fn work_that_hangs_holds_up_no_other_of_its_batch() {
        let mount = Arc::new(RwLock::new(()));
        let _hung = mount.write().unwrap();
        let work = |number: u32| {
            let mount = mount.clone();
            move || {
                if number.is_multiple_of(2) {
                    drop(mount.read());
                }
                number
            }
        };
        let batch = tasks().spawn_all("test", LONG, (0..10).map(work));
        let odd = batch.iter().skip(1).step_by(2).map(|task| task.wait().unwrap());
        assert_eq!(Vec::from_iter(odd), [1, 3, 5, 7, 9]);
    }

    #[test]
    fn a_queue_runs_its_work_in_order_on_one_state() {
        let queue = Queue::new(&tasks(), "test", Vec::new());
        for number in 0..100 {
            queue.push(LONG, move |seen| seen.push(number));
        }
        assert_eq!(queue.push(LONG, |seen| seen.clone()).wait(), Ok(Vec::from_iter(0..100)));
    }
}
