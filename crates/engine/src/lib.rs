//! The engine: one process for each user and machine, whose event loop owns all state.
//!
//! Each round of the loop (`main_loop`) reads the agents' files, builds the rows of the `sessions`
//! that have changed, and lets each of the `features` take that in. `dispatch` leads a client's
//! request to its handler, and slow work runs as `tasks`. The [`service`] runs the loop behind a
//! socket. A [`OneOffEngine`] runs it for a command that finds no service, and a [`Simulation`]
//! on a test's own clock.

mod autosave;
mod clock;
mod config;
mod context;
mod dispatch;
mod feature;
mod features;
mod launch;
mod local;
mod log;
mod main_loop;
mod probes;
pub mod removal;
mod reply;
mod resume_records;
mod rpc;
pub mod service;
mod sessions;
pub mod snap_data;
pub mod stored_counts;
mod tasks;
pub mod user_setup;

pub use config::EarlySettings;
pub use features::alerts::sounds::preview as preview_sound;
pub use local::{OneOffEngine, Simulation};
