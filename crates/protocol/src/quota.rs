//! The accounts' limits.

use bellboard_core::quota::Report;
use bellboard_core::tokens::SessionCost;
use bellboard_core::{Agent, SessionKey};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Refresh, Topic};

pub enum UsageTopic {}

impl Topic for UsageTopic {
    const NAME: &str = "usage";
    const REFRESH: Refresh = Refresh::Files;
    type Params = ();
    type Value = Report;
}

requests! {
    GetUsage("usage", Files): () => Report;
    /// What a session has used. Null if it has used nothing.
    GetSessionCost("sessionCost", Nothing): SessionKey => Option<SessionCost>;
    /// A warning counts as given only from now on.
    WarningShown("warningShown", Nothing): QuotaWarning => ();
    /// The user has closed the report that a warning opened.
    WarningClosed("warningClosed", Nothing): () => ();
}

/// A limit has reached a threshold.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct QuotaWarning {
    pub agent: Agent,
    /// Its config folder.
    pub account: String,
    pub window: String,
    pub threshold: u8,
}
