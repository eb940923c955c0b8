//! The list of sessions, and the user's looks at them.

use std::collections::BTreeMap;
use std::sync::Arc;

use bellboard_core::hosts::HostStatus;
use bellboard_core::report::Evidence;
use bellboard_core::{Alert, Change, Limit, Session, SessionKey, Snapshot};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Refresh, Topic};

/// The sessions of this machine and of its hosts. After the first update only changed rows travel.
pub enum SessionsTopic {}

impl Topic for SessionsTopic {
    const NAME: &str = "sessions";
    const REFRESH: Refresh = Refresh::Files;
    type Params = SessionsParams;
    type Value = SessionsUpdate;

    fn merge(unsent: &mut SessionsUpdate, newer: SessionsUpdate) {
        if newer.is_complete {
            unsent.is_complete = true;
            unsent.rows.clear();
        }
        unsent.rows.extend(newer.rows);
        unsent.alerts.extend(newer.alerts);
        unsent.summary = newer.summary;
    }

    fn backlog(update: &SessionsUpdate) -> usize {
        update.rows.len() + update.alerts.len()
    }
}

requests! {
    GetSnapshot("snapshot", Files): () => Snapshot;
    LookAtTerminal("lookAtTerminal", Rows): TerminalPid => ();
    /// A look counts for every process that has the session open.
    LookAtSession("lookAtSession", Rows): SessionKey => ();
    /// The session to go to next.
    NextWaiting("nextWaiting", Files): NextWaitingParams => Option<SessionKey>;
}

rust_requests! {
    Explain("explain", Files): SessionKey => Explanation;
}

/// Names a row for as long as it is listed, also when its session gets another id or process.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct RowId(pub String);

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, TS)]
pub struct SessionsParams {
    /// The client has just lost an engine, and wants the alerts that it missed during a handover.
    pub resumed: bool,
    /// Without them a row has no last reply, and only the start of its last prompt.
    pub with_long_texts: bool,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, TS)]
pub struct SessionsUpdate {
    /// These are all the rows, rather than those that have changed.
    pub is_complete: bool,
    /// None for a row that has gone.
    pub rows: BTreeMap<RowId, Option<Arc<SessionRow>>>,
    /// Those raised since the last update.
    pub alerts: Vec<Alert>,
    pub summary: Summary,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct SessionRow {
    /// The list is in the order of these.
    pub sort_key: String,
    pub session: Session,
}

/// What a snapshot holds besides its sessions and alerts.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "SessionsSummary")]
pub struct Summary {
    pub limits: Vec<Limit>,
    pub hosts: Vec<HostStatus>,
    #[ts(type = "string | null")]
    pub alerts_paused_until: Option<Timestamp>,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct TerminalPid {
    /// Of the terminal's shell.
    pub terminal: u32,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct NextWaitingParams {
    /// The terminal that has the focus.
    pub terminal: Option<u32>,
    /// The first process of the tmux pane that has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub pane: Option<u32>,
}

/// What `explain` prints. Its JSON is public.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Explanation {
    pub session: Session,
    pub evidence: Vec<Evidence>,
    /// Oldest first. None if no engine runs.
    pub changes: Option<Vec<Change>>,
}
