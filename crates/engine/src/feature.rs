//! The shape that all features have.

use std::time::Instant;

use crate::clock::Now;
use crate::context::Context;
use crate::rpc::ClientId;
use crate::sessions::RowDraft;

/// Most also have an `update`, which takes the context, the round's change, and whichever other
/// features it needs. Those arguments differ, so it is no part of the trait.
pub(crate) trait Feature {
    /// Adds to a row before anything is painted or published.
    fn annotate(&self, _draft: &mut RowDraft) {}

    /// When it is to be updated even if nothing happens.
    fn next_deadline(&self, _now: Now) -> Option<Instant> {
        None
    }

    /// Whether it is about to act on the sessions, so that their files are to be read again first.
    fn needs_fresh_files(&self, _now: Now) -> bool {
        false
    }

    /// Whether the engine is to run on with no client.
    fn keeps_engine_running(&self, _cx: &Context) -> bool {
        false
    }

    /// The client is still among the context's.
    fn client_left(&mut self, _cx: &mut Context, _client: ClientId) {}

    /// What is wrong with its files, each as a sentence.
    fn problems(&self) -> Vec<String> {
        Vec::new()
    }

    fn shut_down(&mut self, _cx: &mut Context, _reason: ShutdownReason) {}
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ShutdownReason {
    /// It has been told to stop, or is no longer needed.
    Retired,
    /// The system has asked the process to end, perhaps because the machine is shutting down.
    Signal,
    /// A newer engine follows, and takes over the marks and the tints.
    Handover,
    /// Its lock or its socket was deleted. Nothing is stored, since that would bring the folder back.
    Displaced,
}
