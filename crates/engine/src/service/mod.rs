//! The engine's process: its start, its threads and its end. The loop itself is in [`engine`].

mod actions;
mod alerting;
mod calls;
mod clients;
mod closing;
mod control;
mod diagnosis;
mod engine;
mod fixing;
mod hosts;
mod languages;
mod naming;
mod outbox;
mod projects;
mod pulls;
mod resuming;
mod round;
mod seats;
mod server;
mod tints;
mod usage;

use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender, SyncSender};
use std::time::Duration;

use anyhow::Result;
use bellboard_agents::Work;
use bellboard_core::Language;
use bellboard_os::desktop::Desktop;
use bellboard_os::files::{self, Durability};
use bellboard_os::socket::{self, Lease};
use bellboard_os::{Change, Paths, child};
use bellboard_protocol::{Call, Folder, WindowCommand};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::tabs::survey::{Discoveries, Findings};
use crate::{log, stable_binary, store, version};
use engine::Engine;
use outbox::Outbox;

/// Beyond this, those who send events wait for the loop.
const MOST_EVENTS: usize = 1024;
/// A handover that no engine has taken up by then has failed.
const HANDOVER_LIFE: SignedDuration = SignedDuration::from_secs(30);

#[derive(Debug, Clone, Copy)]
pub struct Options {
    /// How long the engine outlives its last client.
    pub linger: Duration,
    /// How often it checks everything, whatever events have or have not come.
    pub sweep: Duration,
    pub watch_files: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ClientId(u64);

impl ClientId {
    /// For a call from one of the engine's own threads.
    const OWN: ClientId = ClientId(u64::MAX);
}

enum Event {
    File(Change),
    Exited(u32),
    /// A job is done, or a source has heard something.
    JobDone,
    /// A folder, the desktops, GitHub, a host or the work on a fix has answered.
    Probed,
    /// With the pull request's id, and what to tell the window.
    CheckedOut(ClientId, String, WindowCommand),
    Surveyed(Findings, Discoveries),
    Joined(ClientId, Arc<Outbox>),
    Call(ClientId, Call, SyncSender<Result<Answer>>),
    Left(ClientId),
    /// A notification, and the key of the action that the user took.
    Clicked(u64, String),
    /// The system could not show this announcement.
    NotNotified(u64),
    /// From slow work, for a window.
    WindowCommand(ClientId, WindowCommand),
    /// The system has asked the process to end.
    Signal,
}

enum Answer {
    Now(Value),
    /// Work that may take long. The thread that serves the client does it, so only that client waits.
    Later(Box<dyn FnOnce() -> Result<Value> + Send>),
}

impl Answer {
    fn now(value: impl Serialize) -> Result<Answer> {
        Ok(Answer::Now(serde_json::to_value(value)?))
    }

    fn later<T: Serialize>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<Answer> {
        let language = Language::current();
        Ok(Answer::Later(Box::new(move || {
            let _language = language.enter();
            Ok(serde_json::to_value(work()?)?)
        })))
    }

    fn finish(self) -> Result<Value> {
        match self {
            Answer::Now(value) => Ok(value),
            Answer::Later(work) => work(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum End {
    ForGood,
    /// A newer engine follows, and takes over the marks.
    Handover,
    /// The lock or the socket was deleted. The clients will start another engine.
    Displaced,
}

/// What one engine leaves for a newer one.
#[derive(Debug, Serialize, Deserialize)]
struct Handover {
    at: Timestamp,
    folders: BTreeSet<Folder>,
    stays: bool,
    #[serde(default)]
    desktop: Desktop,
}

pub fn log_path(paths: &Paths) -> PathBuf {
    paths.run.join("engine.log")
}

/// Runs the engine until it ends. If another runs already, it returns at once.
pub fn run(paths: Paths, options: Options) -> Result<()> {
    let Some(mut lease) = Lease::take(&paths).map_err(|it| store::unwritable(&paths.run, &it))?
    else {
        return Ok(());
    };
    log::start(log_path(&paths));
    tracing::info!("engine {} started with pid {}", version(), std::process::id());
    let bin = paths.stable_binary().with_file_name("");
    for folder in [&paths.run, &paths.data, &paths.config, &bin] {
        files::remove_drafts(folder);
    }
    // The status line and the hooks run that copy, and so are updated with the engine.
    if paths.stable_binary().exists() {
        stable_binary::keep(&paths).unwrap_or_else(|error| tracing::warn!("{error}"));
    }
    let (events, inbox) = mpsc::sync_channel(MOST_EVENTS);
    let signals = events.clone();
    child::become_service(move || drop(signals.send(Event::Signal)))?;

    let handover_path = paths.run.join("handover.json");
    let handover = store::load::<Handover>(&handover_path).ok().flatten();
    if handover.is_some() {
        let _ = std::fs::remove_file(&handover_path);
    }
    let handover =
        handover.filter(|it| Timestamp::now().duration_since(it.at).abs() < HANDOVER_LIFE);

    let listener = lease.listen().map_err(|it| store::unwritable(&socket::address(&paths), &it))?;
    let mut engine = Engine::new(paths, options, handover, events.clone())?;
    server::serve(listener, events)?;
    let end = engine.run(&inbox, &lease);
    if let Some(handover) = engine.finish(end)
        && let Err(error) = store::save(&handover_path, &handover, Durability::SurvivesCrash)
    {
        tracing::warn!("{error}");
    }
    tracing::info!("engine ended: {end:?}");
    // Clients take the end of their connection as the end of the engine, so the lease goes first.
    drop(lease);
    Ok(())
}

/// A thread that runs jobs one after another.
fn worker(name: &str) -> io::Result<Sender<Work>> {
    let (sender, jobs) = mpsc::channel::<Work>();
    std::thread::Builder::new()
        .name(name.into())
        .spawn(move || jobs.into_iter().for_each(|job| job()))?;
    Ok(sender)
}
