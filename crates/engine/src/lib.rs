//! The engine: one process for each user and machine, whose event loop owns all state.
//!
//! An [`Observer`] reads the agents' files and judges them. The [`service`] runs one for as long as
//! it has clients, marks their terminals' tabs, and sends them snapshots. A [`Client`] finds or
//! starts that service. With none running, [`Direct`] does one round of the same reading.

mod alerts;
mod client;
mod commands;
mod config;
mod direct;
mod evidence;
pub mod extras;
mod hosts;
mod kept;
mod launch;
mod log;
mod looks;
mod mutes;
mod observer;
mod origin;
mod probes;
mod projects;
mod pulls;
mod quota;
pub mod removal;
mod roster;
pub mod service;
pub mod stable_binary;
mod tabs;
mod tints;
mod wire;

use bellboard_protocol::{CAPABILITIES, Greeting};
use bellboard_store as store;
use semver::Version;

pub use alerts::sounds::preview as preview_sound;
pub use client::{Client, environment};
pub use config::EarlySettings;
pub use direct::Direct;
pub use observer::Observer;

pub fn version() -> Version {
    env!("CARGO_PKG_VERSION").parse().expect("Cargo checks the version")
}

fn greeting() -> Greeting {
    Greeting { version: version(), capabilities: CAPABILITIES.map(String::from).into() }
}
