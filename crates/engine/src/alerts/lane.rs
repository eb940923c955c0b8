//! A thread that does one kind of slow work, a job at a time. It starts with its first job.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

type Job<T> = Box<dyn FnOnce(&mut T) + Send>;

pub(super) struct Lane<T> {
    name: &'static str,
    /// What its jobs work on, until the thread has it.
    tool: Option<T>,
    jobs: Option<Sender<Job<T>>>,
    failure: Arc<Mutex<Option<String>>>,
}

impl<T: Send + 'static> Lane<T> {
    pub fn new(name: &'static str, tool: T) -> Lane<T> {
        Lane { name, tool: Some(tool), jobs: None, failure: Arc::default() }
    }

    pub fn run(&mut self, job: impl FnOnce(&mut T) -> Result<(), String> + Send + 'static) {
        if let Some(mut tool) = self.tool.take() {
            let (sender, jobs) = mpsc::channel::<Job<T>>();
            let work = move || jobs.into_iter().for_each(|job| job(&mut tool));
            self.jobs =
                thread::Builder::new().name(self.name.into()).spawn(work).ok().map(|_| sender);
        }
        let last_failure = self.failure.clone();
        self.tend(move |tool| {
            let failure = job(tool).err().inspect(|failure| tracing::info!("{failure}"));
            last_failure.lock().into_iter().for_each(|mut last| last.clone_from(&failure));
        });
    }

    /// For a job that there is no need of before the first.
    pub fn tend(&self, job: impl FnOnce(&mut T) + Send + 'static) {
        self.jobs.as_ref().map(|jobs| jobs.send(Box::new(job)));
    }

    /// Of the latest job that was run.
    pub fn failure(&self) -> Option<String> {
        self.failure.lock().ok()?.clone()
    }

    /// Waits a little for the jobs so far.
    pub fn drain(&self, longest: Duration) {
        let (reached, end) = mpsc::channel::<()>();
        self.tend(|_| drop(reached));
        let _ = end.recv_timeout(longest);
    }
}
