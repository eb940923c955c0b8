//! The finishes that nobody has seen, of agents that have exited. Each keeps a row until it is seen.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context as _, Result};
use bellboard_core::{Observation, Session, SessionKey, State, tr};
use bellboard_os::process::ProcessId;
use bellboard_protocol::sessions::RowId;

use super::Sessions;
use crate::clock::Now;

/// By session id.
pub(crate) type EndedFinishes = BTreeMap<String, EndedFinish>;

pub(crate) struct EndedFinish {
    pub row_id: RowId,
    pub row: Session,
    pub observation: Observation,
    /// The shell that it ran in, which may still show its last screen.
    pub shell: Option<ProcessId>,
}

/// A session whose row has just gone, until its transcript has been read. An agent takes its entry away
/// before it exits.
pub(crate) struct ExitingSession {
    pub row_id: RowId,
    pub row: Session,
    pub observation: Arc<Observation>,
    pub since: Instant,
}

impl Sessions {
    /// The process that the key names is of no account, since it has gone.
    pub fn ended_finish(&self, key: &SessionKey) -> Option<&EndedFinish> {
        self.ended.get(&key.id)
    }

    /// For what needs only a session's files, and so works after its agent has exited.
    pub fn require_observation(&self, key: &SessionKey) -> Result<&Observation> {
        let live = self.table.find(key).map(|session| session.observation);
        let ended = self.ended_finish(key).map(|finish| &finish.observation);
        live.or(ended).with_context(|| tr!("session-closed"))
    }

    /// Those that have a row, and those that are about to get one.
    pub fn finishes_without_agent(&self) -> impl Iterator<Item = (&Session, &Observation)> {
        let ended = self.ended.values().map(|it| (&it.row, &it.observation));
        let exiting = self.exiting.values().filter(|it| it.row.state == State::Unseen);
        ended.chain(exiting.map(|it| (&it.row, &*it.observation)))
    }

    pub fn look_at_ended(&mut self, is_meant: impl Fn(&EndedFinish) -> bool, now: Now) {
        for finish in self.ended.values().filter(|finish| is_meant(finish)) {
            self.looks.look(&finish.observation, now.time);
        }
    }
}
