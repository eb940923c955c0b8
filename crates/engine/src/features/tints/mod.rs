//! The windows' tints. The engine writes them, since it outlives a window that closes, and a next
//! engine finds what a killed one has left. Settings files can be slow and so can git, so all of it
//! happens in a queue, on one [`Writer`].

mod window;
mod writer;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::Result;
use bellboard_core::Language;
use bellboard_core::tint::Wanted;
use bellboard_os::Paths;
use bellboard_protocol::WindowCommand;
use bellboard_protocol::tint::{Report, SettingsText};
use bellboard_setup::tint::{Kind, without_any_tint};

use crate::clock::Now;
use crate::context::{Context, Role};
use crate::feature::{Feature, ShutdownReason};
use crate::reply::Reply;
use crate::rpc::ClientId;
use crate::tasks::{Queue, Reporter, Task, Tasks};
use window::Request;
use writer::Writer;

/// Longer than git may take.
const TIMEOUT: Duration = Duration::from_secs(4);

pub(crate) struct Tints {
    queue: Queue<LazyWriter>,
    reports: Receiver<(ClientId, Report)>,
    /// It brings the files into line, and gives when that is due again. Only one is queued at a time,
    /// since only the newest of what the windows want is worth writing.
    writing: Option<Task<Option<Instant>>>,
    is_out_of_date: bool,
    due: Option<Instant>,
    /// The clients that have said what they want.
    windows: BTreeSet<ClientId>,
}

/// Only the service may open the record of tints, and not on the loop.
struct LazyWriter {
    folder: PathBuf,
    reporter: Reporter<(ClientId, Report)>,
    writer: Option<Writer>,
}

impl Tints {
    pub fn new(paths: &Paths, tasks: &Tasks) -> Tints {
        let (reporter, reports) = tasks.channel();
        let writer = LazyWriter { folder: paths.run.clone(), reporter, writer: None };
        let queue = Queue::new(tasks, "tints", writer);
        Tints {
            queue,
            reports,
            writing: None,
            is_out_of_date: true,
            due: None,
            windows: BTreeSet::new(),
        }
    }

    pub fn update(&mut self, cx: &Context) {
        for (client, report) in self.reports.try_iter() {
            cx.clients.send(client, WindowCommand::Tint { report });
        }
        if let Some(result) = self.writing.as_ref().and_then(Task::result_however_late) {
            self.writing = None;
            self.due = result.unwrap_or_default();
        }
        let is_due = self.is_out_of_date || self.due.is_some_and(|due| due <= cx.now.instant);
        if is_due && self.writing.is_none() && cx.role == Role::Service {
            self.is_out_of_date = false;
            self.due = None;
            self.writing = Some(self.run(Writer::update));
        }
    }

    pub fn want(&mut self, cx: &Context, client: ClientId, wanted: Wanted) -> Result<()> {
        let request = Request {
            wanted,
            language: Language::current(),
            search_path: cx.search_path(),
            markers: cx.settings.owned_folder_markers.clone(),
        };
        self.windows.insert(client);
        self.run(move |writer| writer.want(client, request));
        self.is_out_of_date = true;
        Ok(())
    }

    pub fn reset(&mut self, client: ClientId) -> Reply<()> {
        self.is_out_of_date = true;
        Reply::of_task(self.run(move |writer| writer.reset(client)))
    }

    pub fn remove_from_text(&self, cx: &Context, settings: SettingsText) -> Reply<String> {
        let kind = if settings.is_workspace { Kind::Workspace } else { Kind::Global };
        Reply::task(cx, "tint", move || without_any_tint(&settings.text, kind))
    }

    fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Writer) -> T + Send + 'static,
    ) -> Task<T> {
        self.queue.push(TIMEOUT, |lazy| {
            let open = || Writer::new(&lazy.folder, lazy.reporter.clone());
            work(lazy.writer.get_or_insert_with(open))
        })
    }
}

impl Feature for Tints {
    fn next_deadline(&self, _: Now) -> Option<Instant> {
        self.due
    }

    fn client_left(&mut self, _: &mut Context, client: ClientId) {
        if self.windows.remove(&client) {
            self.run(move |writer| writer.forget(client));
            self.is_out_of_date = true;
        }
    }

    fn shut_down(&mut self, _: &mut Context, reason: ShutdownReason) {
        if reason == ShutdownReason::Handover {
            self.queue.drain(TIMEOUT);
        } else {
            let _ = self.run(Writer::remove_all).wait();
        }
    }
}
