//! Reads all conversations of all agents, when the user asks: to count their tokens, or to search them.
//!
//! A [`Catalog`] lists the transcripts. A [`CountCache`] keeps the counts of each up to date, and a
//! [`Tally`] adds them up with each reply once. [`search`] reads the files anew each time. Only an
//! agent's [`HistoryRules`](bellboard_agents::history::HistoryRules) know its formats.

mod cache;
mod catalog;
mod heading;
mod lines;
mod parallel;
mod query;
mod report;
mod search;
mod tally;

pub use cache::CountCache;
pub use catalog::Catalog;
pub use heading::find_conversation;
pub use query::Query;
pub use report::{last_hour_by_session, session_cost, token_report};
pub use search::{SearchEvent, search};
pub use tally::Tally;

/// How many of the bytes that are to be read have been.
#[derive(Debug, Clone, Copy, Default)]
pub struct Progress {
    pub done: u64,
    pub total: u64,
}

impl Progress {
    pub fn percent(self) -> u64 {
        (self.done * 100).checked_div(self.total).unwrap_or(100)
    }
}
