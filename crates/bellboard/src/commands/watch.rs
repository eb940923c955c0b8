//! `bellboard watch`.

use std::sync::mpsc;

use anyhow::Result;
use bellboard_client::environment;
use bellboard_core::{Snapshot, tr};
use bellboard_os::Paths;
use jiff::Timestamp;

use crate::feed::{self, Update};
use crate::view::{self, sessions};

/// Runs until its output is closed.
pub fn run(paths: &Paths, json: bool) -> Result<()> {
    let (sender, updates) = mpsc::sync_channel(0);
    feed::follow(paths.clone(), environment(paths), sender);
    for update in updates {
        match update {
            Update::Snapshot(snapshot) => print(&snapshot, paths, json)?,
            Update::Lost => {}
            Update::Failed(error) => return Err(error),
        }
    }
    Ok(())
}

fn print(snapshot: &Snapshot, paths: &Paths, json: bool) -> Result<()> {
    if json {
        return view::print_json(snapshot);
    }
    let table = match snapshot.rows().is_empty() {
        true => tr!("watch-none"),
        false => sessions::table(snapshot, &paths.home, Timestamp::now(), view::width()),
    };
    view::print(
        &[vec![table], sessions::absent_hosts(snapshot), vec![String::new()]].concat().join("\n"),
    )
}
