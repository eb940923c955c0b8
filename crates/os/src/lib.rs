//! The operating system, behind one interface for Linux, macOS and Windows. Nothing here knows
//! about agents, and each system's own calls are in `sys`. What only runs a system's programs is compiled
//! everywhere, so that it can be tested on Linux.
//!
//! [`process`] looks at other processes, [`terminal`] writes to their terminals, on Windows through
//! a [`console`], [`child`] starts our own, [`socket`] joins clients to the engine, [`Paths`] says where Bellboard's files are,
//! [`websocket`] talks to another program's server and [`https`] to GitHub, and [`files`] and [`Watcher`] read, write and
//! watch files. A [`users_file`] is replaced with more care, and a [`filter`] stands between an agent
//! and the user's own command. The [`desktop`] plays sounds, shows notifications and knows which
//! window is on which virtual desktop.

mod capture;
pub mod child;
pub mod console;
pub mod desktop;
mod environment;
pub mod files;
pub mod filter;
mod hash;
mod helper;
pub mod https;
mod paths;
pub mod process;
pub mod snap;
pub mod socket;
#[allow(unsafe_code)]
mod sys;
pub mod terminal;
pub mod tmux;
pub mod users_file;
mod watcher;
pub mod websocket;

pub use hash::{digest, short_hash};
pub use paths::Paths;
pub use watcher::{Change, Watcher};

/// Keeps a statically linked binary from loading the system's libraries to look up a host or a user,
/// which could crash it. It has to be called before any other thread starts.
pub fn avoid_name_service_libraries() {
    sys::avoid_name_service_libraries();
}
