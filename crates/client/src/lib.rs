//! The client's side of the engine's socket. A [`Client`] finds the engine, starts one, or replaces
//! an older one. It makes typed requests, and its subscription to the sessions gives whole snapshots.

mod connection;
mod snapshots;
pub mod stable_binary;
pub mod wire;

use bellboard_agents::AGENTS;
use bellboard_os::{Paths, desktop, tmux};
use bellboard_protocol::{CAPABILITIES, Environment, Folder, Greeting};
use semver::Version;

pub use connection::{Client, EngineRefused};
pub use snapshots::{SessionsEvent, SnapshotBuilder};

pub fn version() -> Version {
    env!("CARGO_PKG_VERSION").parse().expect("Cargo checks the version")
}

pub fn greeting() -> Greeting {
    Greeting { version: version(), capabilities: CAPABILITIES.map(String::from).into() }
}

/// What this process knows that the engine may not.
pub fn environment(paths: &Paths) -> Environment {
    let folders = AGENTS.iter().map(|kind| {
        let path = kind.folder(std::env::var_os(kind.folder_variable).as_deref(), &paths.home);
        Folder { agent: kind.agent, path: std::path::absolute(&path).unwrap_or(path) }
    });
    let variable = |name: &&str| Some((name.to_string(), std::env::var(name).ok()?));
    Environment {
        folders: folders.collect(),
        variables: desktop::VARIABLES
            .iter()
            .chain([&tmux::VARIABLE])
            .filter_map(variable)
            .collect(),
    }
}
