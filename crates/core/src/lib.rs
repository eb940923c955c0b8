//! The vocabulary and the rules. Nothing here does I/O, reads a clock, or knows a file format.
//!
//! An [`Observation`] is what an agent's files say about one session. The [`Board`] judges
//! observations against the user's [`Looks`], which gives each a [`Verdict`] and raises
//! [`Alert`]s. With its [`SessionLocation`] the two make a [`Session`], and all sessions make a [`Snapshot`].
//! A [`marks::Painter`] works out what to write to a terminal so that its tab shows a state.
//! A command that leaves no files is observed through its [`bursts`], or as a [`shell_command`].
//! [`quota`] keeps the readings of limits and forecasts from them; [`heat`] is how full a window's
//! contexts and limits look. [`alerts`] decides which alerts reach the user, and [`naming`] what a
//! session is renamed to. [`projects`] tells windows apart, and says what each has left to do.
//! [`pulls`] judges pull requests, and follows the agents that fix them. [`hosts`] shares sessions
//! and alerts among machines. [`tint`] colours a window for its heat or its project. A [`reading`] is
//! the whole of what a session asks or has replied, and its [`changes`] are what it has done to files.

pub mod alerts;
pub mod attention;
mod board;
pub mod bursts;
pub mod catalog;
pub mod changes;
pub mod counts;
pub mod end_reason;
pub mod focus;
pub mod headline;
pub mod heat;
mod history;
pub mod hosts;
mod language;
mod location;
mod looks;
pub mod marks;
mod name;
pub mod naming;
mod next_session;
mod observation;
pub mod offer;
pub mod projects;
pub mod pulls;
mod question;
pub mod quota;
pub mod reading;
pub mod report;
pub mod search;
pub mod settings;
pub mod shell_command;
mod snapshot;
mod state;
pub mod stopping;
pub mod text;
pub mod tint;
pub mod tokens;

pub use board::{Board, Judgement};
pub use history::{Change, History};
pub use language::Language;
pub use location::{Action, ActionUnavailable, MutedBy, Place, SessionLocation};
pub use looks::Looks;
pub use name::{
    LONGEST_NAME, NameSource, account_labels, is_blank, name_by_titles, project as project_name,
};
pub use next_session::NextSessionCursor;
pub use observation::{
    Activity, Agent, Context, Details, Effort, Ending, Observation, Outcome, ServerLink, Titles,
    Verb, Wait,
};
pub use settings::{Level, Settings};
pub use snapshot::{
    Alert, AlertKind, Limit, RenderContext, Session, SessionKey, Snapshot, as_one_word, find,
};
pub use state::{Reason, State, Verdict};
