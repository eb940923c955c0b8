//! The result of a job that has been handed out.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use crate::Work;

pub(crate) struct PendingJob<T>(Option<Receiver<T>>);

impl<T> Default for PendingJob<T> {
    fn default() -> PendingJob<T> {
        PendingJob(None)
    }
}

impl<T: Send + 'static> PendingJob<T> {
    /// Returns the work to hand out. The result of any earlier work is no longer awaited.
    pub fn start(&mut self, work: impl FnOnce() -> T + Send + 'static) -> Work {
        let (sender, receiver) = mpsc::sync_channel(1);
        self.0 = Some(receiver);
        Box::new(move || drop(sender.send(work())))
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// Work that was dropped, or has panicked, stops running with no result.
    pub fn take(&mut self) -> Option<T> {
        let result = self.0.as_ref()?.try_recv();
        if !matches!(result, Err(TryRecvError::Empty)) {
            self.0 = None;
        }
        result.ok()
    }
}
