//! The engine's process: its lock, its socket, and how it ends.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::Result;
use bellboard_client::{stable_binary, version};
use bellboard_os::process::System;
use bellboard_os::socket::{self, Lease};
use bellboard_os::{Paths, child, files};
use bellboard_store::{Access, Durability, Format, Persisted, unwritable};
use jiff::{SignedDuration, Timestamp};

use crate::clock::Clock;
use crate::context::Role;
use crate::feature::ShutdownReason;
pub use crate::main_loop::Options;
use crate::main_loop::{Engine, Handover};
use crate::rpc::{ClientEvent, server};
use crate::tasks::Tasks;
use crate::{log, stored_counts};

/// Beyond this, clients wait for the loop.
const MOST_EVENTS: usize = 1024;
const HANDOVER: Format<Option<Handover>> = Format::new("handover.json", Durability::SurvivesCrash);
/// A handover that no engine has taken up by then has failed.
const HANDOVER_LIFE: SignedDuration = SignedDuration::from_secs(30);
/// A finish that is about to settle is waited for before a handover, or its alert would be lost.
const LONGEST_SETTLING: Duration = Duration::from_millis(300);

enum Event {
    Client(ClientEvent),
    /// A file has changed, a process has ended, or a task has news.
    Wake,
    /// The system has asked the process to end.
    Signal,
}

pub fn log_path(paths: &Paths) -> PathBuf {
    paths.run.join("engine.log")
}

/// Runs the engine until it ends. If another runs already, it returns at once.
pub fn run(paths: Paths, options: Options) -> Result<()> {
    let Some(mut lease) = Lease::take(&paths).map_err(|it| unwritable(&paths.run, &it))? else {
        return Ok(());
    };
    stored_counts::forget(&paths);
    log::start(log_path(&paths));
    tracing::info!("engine {} started with pid {}", version(), std::process::id());
    remove_leftovers(&paths);
    let (events, inbox) = mpsc::sync_channel(MOST_EVENTS);
    let signals = events.clone();
    child::become_service(move || drop(signals.send(Event::Signal)))?;
    let listener = lease.listen().map_err(|it| unwritable(&socket::address(&paths), &it))?;

    let wakes = events.clone();
    // A full queue wakes the loop as well.
    let tasks = Tasks::new(Arc::new(move || drop(wakes.try_send(Event::Wake))));
    let handover = take_handover(&paths);
    let mut engine =
        Engine::new(Role::Service, options, Clock::System, paths.clone(), tasks, handover);
    server::serve(listener, move |event| drop(events.send(Event::Client(event))))?;

    let reason = run_loop(&mut engine, &inbox, &lease);
    if reason == ShutdownReason::Handover {
        engine.sessions_mut().request_full_read();
        engine.step(Vec::new(), &System);
        engine.await_settling(LONGEST_SETTLING, &System);
    }
    if let Some(handover) = engine.shut_down(reason, &System) {
        leave_handover(&paths, handover);
    }
    tracing::info!("engine ended: {reason:?}");
    // Clients take the end of their connection as the end of the engine, so the lease goes first.
    drop(lease);
    Ok(())
}

fn run_loop(engine: &mut Engine, inbox: &Receiver<Event>, lease: &Lease) -> ShutdownReason {
    let mut events = Vec::new();
    loop {
        engine.step(std::mem::take(&mut events), &System);
        if let Some(reason) = engine.shutdown_reason() {
            return reason;
        }
        let wait = engine.next_deadline().saturating_duration_since(Instant::now());
        let first = inbox.recv_timeout(wait).ok();
        for event in first.into_iter().chain(inbox.try_iter().take(MOST_EVENTS)) {
            match event {
                Event::Client(event) => events.push(event),
                Event::Wake => {}
                Event::Signal => return ShutdownReason::Signal,
            }
        }
        if engine.is_sweep_due() && !lease.is_intact() {
            return ShutdownReason::Displaced;
        }
    }
}

fn remove_leftovers(paths: &Paths) {
    let bin = paths.stable_binary().with_file_name("");
    for folder in [&paths.run, &paths.data, &paths.config, &bin] {
        files::remove_drafts(folder);
    }
    // The status line and the hooks run that copy, and so are updated with the engine.
    if paths.stable_binary().exists()
        && let Err(error) = stable_binary::keep(paths)
    {
        tracing::warn!("{error}");
    }
}

fn take_handover(paths: &Paths) -> Option<Handover> {
    let handover = Option::clone(&Persisted::open(&paths.run, &HANDOVER, Access::ReadWrite))?;
    let _ = std::fs::remove_file(paths.run.join(HANDOVER.name));
    let is_recent = Timestamp::now().duration_since(handover.at).abs() < HANDOVER_LIFE;
    if is_recent { Some(handover) } else { None }
}

fn leave_handover(paths: &Paths, handover: Handover) {
    let mut file = Persisted::open(&paths.run, &HANDOVER, Access::ReadWrite);
    *file.get_mut() = Some(handover);
    if let Err(error) = file.save() {
        tracing::warn!("{error}");
    }
}
