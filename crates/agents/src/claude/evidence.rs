//! What a session's files say, in words, for `explain`.

use std::path::Path;

use bellboard_core::report::Evidence;
use bellboard_core::tr;

use super::conversation::Conversation;
use super::registry::{Entry, Status};
use super::summary::Turn;
use crate::transcript::outcome_text;

pub(super) fn of_entry(path: &Path, entry: &Entry) -> Evidence {
    let says = tr!(match entry.status {
        Some(Status::Idle) => "evidence-idle",
        Some(Status::Busy) => "evidence-busy",
        Some(Status::Shell) => "evidence-shell",
        Some(Status::Permission) => "evidence-permission",
        Some(Status::Input) => "evidence-input",
        Some(Status::Dialog) => "evidence-dialog",
        Some(Status::Waiting | Status::Unknown) => "evidence-waiting",
        None => "evidence-no-status",
    });
    Evidence { source: path.display().to_string(), says, at: entry.status_since }
}

pub(super) fn of_transcript(
    path: &Path,
    conversation: Option<&Conversation>,
    error: Option<&str>,
) -> Evidence {
    let source = path.display().to_string();
    if let Some(cause) = error {
        return Evidence { source, says: tr!("evidence-unreadable", cause = cause), at: None };
    }
    let last_at = conversation.and_then(Conversation::last_at);
    let (message, at) = match conversation.map(|it| &it.summary().turn) {
        None => ("evidence-no-transcript", None),
        Some(Turn::None) => ("evidence-no-turn", last_at),
        Some(Turn::Open { .. }) => ("evidence-turn-open", last_at),
        Some(Turn::Ended(end)) => {
            return Evidence { source, says: outcome_text(end.outcome), at: end.at };
        }
    };
    let calls = conversation.into_iter().flat_map(Conversation::calls).flat_map(|it| it.iter());
    Evidence { source, says: tr!(message, calls = calls.count()), at }
}
