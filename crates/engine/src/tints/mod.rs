//! The windows' tints. The engine writes them, since it outlives a window that closes, and a next
//! engine finds what a killed one has left. Settings files can be slow and so can git, so all of it
//! happens on one thread of its own, which runs a [`Writer`].

mod window;
mod writer;

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use bellboard_core::tr;

use crate::service::ClientId;
pub(crate) use window::Request;
use writer::{Reporter, Writer};

/// Longer than git may take.
const TIMEOUT: Duration = Duration::from_secs(4);

type Job = Box<dyn FnOnce(&mut Writer) + Send>;

pub(crate) struct Tints {
    jobs: Sender<Job>,
}

impl Tints {
    /// `folder` is the engine's own.
    pub fn start(folder: PathBuf, report: Reporter) -> io::Result<Tints> {
        let (jobs, inbox) = mpsc::channel();
        let work = move || run(Writer::new(&folder, report), &inbox);
        std::thread::Builder::new().name("tints".into()).spawn(work)?;
        Ok(Tints { jobs })
    }

    pub fn want(&self, client: ClientId, request: Request) {
        self.send(move |writer| writer.want(client, request));
    }

    pub fn client_left(&self, client: ClientId) {
        self.send(move |writer| writer.forget(client));
    }

    /// The result waits until it is done, so it is not for the loop to call.
    pub fn reset(&self, client: ClientId) -> impl FnOnce() -> Result<()> + use<> {
        let answer = self.ask(move |writer| writer.reset(client));
        move || answer.recv_timeout(TIMEOUT).map_err(|_| anyhow!(tr!("tint-file-busy")))?
    }

    /// Nothing is written afterwards. Unless a newer engine takes them over, the tints are taken out.
    pub fn stop(&self, is_handover: bool) {
        let _ = self.ask(move |writer| writer.stop(is_handover)).recv_timeout(TIMEOUT);
    }

    fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Writer) -> T + Send + 'static,
    ) -> Receiver<T> {
        let (reply, answer) = mpsc::channel();
        self.send(move |writer| drop(reply.send(job(writer))));
        answer
    }

    fn send(&self, job: impl FnOnce(&mut Writer) + Send + 'static) {
        let _ = self.jobs.send(Box::new(job));
    }
}

fn run(mut writer: Writer, inbox: &Receiver<Job>) {
    while !writer.has_stopped {
        let next = match writer.update() {
            Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        match next {
            Ok(job) => job(&mut writer),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        // Only the newest of what the windows want is worth writing.
        while !writer.has_stopped
            && let Ok(job) = inbox.try_recv()
        {
            job(&mut writer);
        }
    }
}
