//! Follows a session's transcript, and searches for one that is not where it should be.

use std::io;

use jiff::{SignedDuration, Timestamp};

use super::{Session, is_recent};
use crate::claude::account::Account;
use crate::claude::conversation::Conversation;
use crate::claude::location;
use crate::claude::registry::Status;
use crate::jsonl::Growth;

/// A session with no prompt yet has a transcript only if it was resumed. That is searched for at a
/// change of its entry, once more this long after, and then once in the longer period.
const SECOND_SEARCH: SignedDuration = SignedDuration::from_secs(1);
const UNPROMPTED_SEARCH_PERIOD: SignedDuration = SignedDuration::from_mins(5);

impl Session {
    /// Returns whether the transcript has changed. One that cannot be read for now keeps what
    /// was read of it.
    pub(super) fn follow(&mut self, account: &Account, now: Timestamp) -> bool {
        self.error = None;
        let failure = match self.conversation.as_mut().map(Conversation::catch_up) {
            Some(Ok(Growth::None)) => return false,
            Some(Ok(Growth::Appended)) => return true,
            Some(Ok(Growth::Replaced | Growth::Leapt)) | None => self.open().err(),
            Some(Err(error)) => Some(error),
        };
        let failure = match failure {
            Some(error) if error.kind() == io::ErrorKind::NotFound && self.search(account, now) => {
                self.open().err()
            }
            failure => failure,
        };
        let Some(failure) = failure else { return true };
        if failure.kind() != io::ErrorKind::NotFound {
            self.error = Some(failure.to_string());
        }
        false
    }

    fn open(&mut self) -> io::Result<()> {
        self.conversation = Some(Conversation::read_ends(&self.path)?);
        self.forget_count();
        Ok(())
    }

    /// Returns whether the transcript was found elsewhere.
    fn search(&mut self, account: &Account, now: Timestamp) -> bool {
        if !self.is_search_due(now) {
            return false;
        }
        self.searched_at = Some(now);
        let Some(path) = location::search_for_transcript(&account.folder, self.id()) else {
            return false;
        };
        self.path = path;
        true
    }

    fn is_search_due(&self, now: Timestamp) -> bool {
        let Some(searched_at) = self.searched_at else { return true };
        if !self.is_unprompted() {
            return is_recent(self.entry_changed_at, now) || !is_recent(searched_at, now);
        }
        let was_first = searched_at.duration_since(self.entry_changed_at).abs() < SECOND_SEARCH;
        let interval = if was_first { SECOND_SEARCH } else { UNPROMPTED_SEARCH_PERIOD };
        now.duration_since(searched_at).abs() >= interval
    }

    fn is_unprompted(&self) -> bool {
        self.entry.status == Some(Status::Idle)
            && matches!(self.history.previous_status, None | Some(Status::Dialog))
            && self.entry.prompted_at.is_none_or(|at| Some(at) < self.entry.session_since)
    }
}
