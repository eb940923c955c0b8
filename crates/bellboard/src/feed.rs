//! The engine's snapshots, for as long as someone takes them. An engine that ends is started again.

use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use bellboard_client::{Client, SessionsEvent};
use bellboard_core::{Snapshot, tr};
use bellboard_os::Paths;
use bellboard_protocol::Environment;

/// Lets a newer client start its engine first.
const RECONNECT: Duration = Duration::from_millis(200);
const AFTER_FAILURE: Duration = Duration::from_secs(2);

pub enum Update {
    Snapshot(Snapshot),
    /// The engine has gone, and another is being started.
    Lost,
    /// The engine does not answer, and is asked again.
    Stalled(anyhow::Error),
    /// None could be reached. It is tried again, unless Bellboard has been uninstalled.
    Failed(anyhow::Error),
}

/// Whether an engine is there but does not answer, as one that has been suspended. It may recover.
fn is_stall(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::TimedOut)
}

/// The updates, for a command that takes nothing else.
pub fn updates(paths: &Paths) -> Receiver<Update> {
    let (sender, updates) = mpsc::sync_channel(0);
    follow(paths.clone(), bellboard_client::environment(paths), sender);
    updates
}

/// Sends updates from a thread, which ends with the first that nobody receives. With a short
/// channel, a slow receiver skips snapshots.
pub fn follow<T: From<Update> + Send + 'static>(
    paths: Paths,
    environment: Environment,
    updates: SyncSender<T>,
) {
    let send = move |update: Update| updates.send(update.into()).ok();
    thread::spawn(move || -> Option<()> {
        let mut resumed = false;
        loop {
            match connect(&paths, &environment, resumed) {
                Ok(client) => {
                    for event in client.into_iter().flat_map(|it| it.follow_sessions(resumed)) {
                        match event {
                            SessionsEvent::Snapshot(snapshot) => send(Update::Snapshot(snapshot))?,
                            SessionsEvent::Uninstalled => {
                                return send(Update::Failed(anyhow::anyhow!(tr!("uninstalled"))));
                            }
                        }
                    }
                    send(Update::Lost)?;
                    thread::sleep(RECONNECT);
                }
                Err(error) if is_stall(&error) => send(Update::Stalled(error))?,
                Err(error) => {
                    send(Update::Failed(error))?;
                    thread::sleep(AFTER_FAILURE);
                }
            }
            resumed = true;
        }
    });
}

/// None if the engine has ended again already.
fn connect(
    paths: &Paths,
    environment: &Environment,
    resumed: bool,
) -> anyhow::Result<Option<Client>> {
    let mut client = Client::start(paths)?;
    match client.introduce(environment.clone()) {
        Ok(()) => Ok(Some(client)),
        Err(_) if resumed && client.is_understood() => Ok(None),
        Err(error) => Err(error),
    }
}
