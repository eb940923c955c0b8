//! The vocabulary and the rules. Nothing here does I/O, reads a clock, or knows a file format.
//!
//! An [`Observation`] is what an agent's files say about one session. The [`Board`] judges
//! observations against the user's [`Looks`], which gives each a [`Verdict`] and raises
//! [`Alert`]s. The two make a [`Session`], and all sessions make a [`Snapshot`]. A
//! [`marks::Painter`] works out what to write to a terminal so that its tab shows a state.

mod board;
pub mod catalog;
mod looks;
pub mod marks;
mod name;
mod observation;
pub mod report;
pub mod settings;
mod snapshot;
mod state;
pub mod text;

pub use board::{Board, Judgement};
pub use looks::Looks;
pub use observation::{
    Activity, Agent, Context, Details, Effort, Ending, Observation, Outcome, Titles, Wait,
};
pub use settings::Settings;
pub use snapshot::{Alert, AlertKind, Limit, Seat, Session, Snapshot};
pub use state::{Reason, State, Verdict};
