//! The sessions that can be resumed.

use std::collections::BTreeMap;

use bellboard_core::end_reason::EndReason;
use bellboard_core::{Agent, State};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Launch;

requests! {
    /// The latest first.
    ListEnded("ended", Files): () => Vec<Ended>;
    /// The conversation with this id, however old. Null if there is none, or if it runs.
    FindEnded("findEnded", Files): SessionId => Option<Ended>;
    /// The user has answered or closed the offer to resume these, which is then not brought back.
    OfferClosed("resumeOfferClosed", Nothing): SessionIds => ();
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct SessionId {
    pub id: String,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct SessionIds {
    pub ids: Vec<String>,
}

/// A session that no longer runs, and can be resumed.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct Ended {
    pub id: String,
    pub pid: u32,
    pub name: String,
    pub project: Option<String>,
    pub last_state: State,
    pub was_mid_turn: bool,
    /// Of its last activity.
    #[ts(type = "string")]
    pub at: Timestamp,
    pub end_reason: EndReason,
    pub launch: Launch,
    pub agent: Agent,
    /// What is stored of the variables that decided where its conversation went. Null if that is not known.
    pub endpoint: Option<BTreeMap<String, String>>,
    /// The flags that could have decided it too, and are not in `launch`.
    pub lost_flags: Vec<String>,
}
