//! The whole of what a session asks or has replied. It is read when the user asks for it, and stored
//! nowhere.
//!
//! An agent's module finds a [`FoundRequest`]. That becomes an [`AgentRequest`], in which [`reveal`] has
//! made every character visible, and which an [`Answer`] may fit. [`markdown`] lays out a plan or a reply.

mod answer;
mod edit_size;
pub mod markdown;
mod request;
pub mod reveal;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::catalog::grouped;
use crate::tr;
pub use answer::Answer;
pub use edit_size::EditSize;
pub use request::{
    AgentRequest, Choice, Detail, FileEdit, FoundRequest, Obstacle, Question, RequestKind, Subject,
};

/// In characters, of a request or a reply.
pub const LONGEST_TEXT: usize = 200_000;

/// What `show` prints. Its JSON is public.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "SessionReading")]
pub struct Reading {
    pub request: Option<AgentRequest>,
    /// Those that are open besides it.
    pub other_requests: Vec<AgentRequest>,
    /// While the session waits, this is what it said before it asked.
    pub reply: Option<String>,
    /// Why a reply is left out.
    pub reply_note: Option<String>,
}

impl Reading {
    /// `reply` is the cause of the failure if it could not be read. Paths within `cwd` become relative.
    pub fn new(
        found: Vec<FoundRequest>,
        reply: Result<Option<String>, String>,
        cwd: Option<&str>,
    ) -> Reading {
        let mut requests = found.into_iter().map(|request| AgentRequest::new(request, cwd));
        let mut reading = Reading {
            request: requests.next(),
            other_requests: requests.collect(),
            ..Reading::default()
        };
        match reply {
            Ok(None) => {}
            Ok(Some(text)) if text.chars().count() > LONGEST_TEXT => {
                let limit = grouped(LONGEST_TEXT as u64);
                reading.reply_note = Some(tr!("reply-too-large", limit = limit));
            }
            Ok(Some(text)) => reading.reply = Some(reveal::in_prose(&text)),
            Err(cause) => reading.reply_note = Some(tr!("reply-unreadable", cause = cause)),
        }
        reading
    }

    pub fn requests(&self) -> impl Iterator<Item = &AgentRequest> {
        self.request.iter().chain(&self.other_requests)
    }
}
