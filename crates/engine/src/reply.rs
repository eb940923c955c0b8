//! A handler's answer, which may have to be waited for. The loop asks each reply after every publish,
//! so none is sent before what its request has changed, and none holds up another.

use std::sync::mpsc::{self, Sender, TryRecvError};
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::context::Context;
use crate::tasks::{Task, TaskFailure};

/// The programs that such a task runs have shorter deadlines of their own.
const TASK_TIMEOUT: Duration = Duration::from_secs(120);

type Poll<T> = Box<dyn FnMut(&mut Context) -> Progress<T>>;

pub(crate) struct Reply<T>(Poll<T>);

pub(crate) enum Progress<T> {
    Done(Result<T>),
    /// With when to ask again even if nothing happens.
    Pending(Option<Instant>),
}

/// Ends a [`Reply::deferred`].
pub(crate) struct Responder<T>(Sender<Result<T>>);

impl<T: Send + 'static> Reply<T> {
    pub fn ready(value: T) -> Reply<T> {
        let (responder, reply) = Reply::deferred();
        responder.send(Ok(value));
        reply
    }

    pub fn failed(error: anyhow::Error) -> Reply<T> {
        let (responder, reply) = Reply::deferred();
        responder.send(Err(error));
        reply
    }

    /// For work that may take long.
    pub fn task(
        cx: &Context,
        name: &'static str,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Reply<T> {
        Reply::of_task(cx.tasks.spawn(name, TASK_TIMEOUT, work))
    }

    pub fn of_task(task: Task<Result<T>>) -> Reply<T> {
        Reply::when(move |_| match task.result() {
            Some(result) => Progress::Done(result.map_err(anyhow::Error::from).flatten()),
            None => Progress::Pending(task.deadline()),
        })
    }

    /// Gives the value no sooner than `due`.
    pub fn at(due: Instant, value: T) -> Reply<T> {
        let mut ready = Reply::ready(value);
        Reply::when(move |cx| {
            if cx.now.instant < due { Progress::Pending(Some(due)) } else { ready.poll(cx) }
        })
    }

    /// For an answer that its feature gives in a later round.
    pub fn deferred() -> (Responder<T>, Reply<T>) {
        let (sender, receiver) = mpsc::channel();
        let reply = Reply::when(move |_| match receiver.try_recv() {
            Ok(result) => Progress::Done(result),
            Err(TryRecvError::Empty) => Progress::Pending(None),
            Err(TryRecvError::Disconnected) => Progress::Done(Err(TaskFailure::Crashed.into())),
        });
        (Responder(sender), reply)
    }
}

impl<T: 'static> Reply<T> {
    pub fn when(poll: impl FnMut(&mut Context) -> Progress<T> + 'static) -> Reply<T> {
        Reply(Box::new(poll))
    }

    /// It is not to be asked again once it is done.
    pub fn poll(&mut self, cx: &mut Context) -> Progress<T> {
        (self.0)(cx)
    }

    /// Goes on, on the loop, with the value once that has come.
    pub fn and_then<U: 'static>(
        mut self,
        next: impl FnOnce(&mut Context, T) -> Reply<U> + 'static,
    ) -> Reply<U> {
        let mut next = Some(next);
        let mut second: Option<Reply<U>> = None;
        Reply::when(move |cx| {
            if second.is_none() {
                match self.poll(cx) {
                    Progress::Pending(deadline) => return Progress::Pending(deadline),
                    Progress::Done(Err(error)) => return Progress::Done(Err(error)),
                    Progress::Done(Ok(value)) => second = next.take().map(|next| next(cx, value)),
                }
            }
            second.as_mut().map_or(Progress::Pending(None), |reply| reply.poll(cx))
        })
    }

    pub fn try_map<U: 'static>(mut self, convert: impl Fn(T) -> Result<U> + 'static) -> Reply<U> {
        Reply::when(move |cx| match self.poll(cx) {
            Progress::Done(result) => Progress::Done(result.and_then(&convert)),
            Progress::Pending(deadline) => Progress::Pending(deadline),
        })
    }
}

impl<T> Responder<T> {
    pub fn send(self, result: Result<T>) {
        // Nobody receives if the engine is ending.
        let _ = self.0.send(result);
    }
}
