//! `bellboard watch`.

use std::thread;
use std::time::Duration;

use anyhow::Result;
use bellboard_core::{Snapshot, tr};
use bellboard_engine::Client;
use bellboard_os::Paths;
use bellboard_protocol::Notice;
use jiff::Timestamp;

use crate::view::{self, sessions};

/// Lets a newer client start its engine first.
const RECONNECT: Duration = Duration::from_millis(200);

/// Runs until its output is closed. An engine that ends is started again.
pub fn run(paths: &Paths, json: bool) -> Result<()> {
    let mut resumed = false;
    loop {
        let mut client = Client::start(paths)?;
        let understood = client.is_understood();
        match client.introduce(paths) {
            Err(error) if !understood || !resumed => return Err(error),
            // This engine has ended too.
            Err(_) => {}
            Ok(()) => {
                for notice in client.subscribe(resumed) {
                    if let Notice::Snapshot(snapshot) = notice {
                        print(&snapshot, paths, json)?;
                    }
                }
            }
        }
        resumed = true;
        thread::sleep(RECONNECT);
    }
}

fn print(snapshot: &Snapshot, paths: &Paths, json: bool) -> Result<()> {
    if json {
        view::print_json(snapshot)
    } else if snapshot.sessions.is_empty() {
        view::print(&(tr!("watch-none") + "\n"))
    } else {
        view::print(
            &(sessions::table(snapshot, &paths.home, Timestamp::now(), view::width()) + "\n"),
        )
    }
}
