//! What `inspect` and `doctor` are told of a session.

use bellboard_core::Place;
use bellboard_core::report::{Evidence, FolderReport, Unreadable};
use jiff::{SignedDuration, Timestamp};

use super::Session;
use crate::claude::account::Account;
use crate::claude::conversation::Conversation;
use crate::claude::{evidence, location};

/// Claude Code takes up a new status line, and runs it after a reply, within this long.
const STATUS_LINE_START: SignedDuration = SignedDuration::from_secs(3);

impl Session {
    pub fn evidence(&self, account: &Account) -> Vec<Evidence> {
        let entry_path = location::registry_entry(&account.folder, self.process.pid);
        vec![
            evidence::of_entry(&entry_path, &self.entry),
            evidence::of_transcript(&self.path, self.conversation.as_ref(), self.error.as_deref()),
        ]
    }

    /// Whether a reply has come since the status line was set up, and that has still not run.
    fn lacks_status_line(&self, account: &Account) -> bool {
        let replied_at = self.conversation.as_ref().and_then(|it| it.summary().filled_at);
        let set_up_at = account.settings.written_at().max(self.entry.session_since);
        account.settings.has_our_status_line()
            && self.entry.place != Place::Chat
            && self.notes.status.note.is_none()
            && replied_at.zip(set_up_at).is_some_and(|(at, set_up_at)| {
                at.duration_since(set_up_at) > STATUS_LINE_START
                    && Timestamp::now().duration_since(at) > STATUS_LINE_START
            })
    }

    pub fn add_to(&self, account: &Account, report: &mut FolderReport) {
        match self.settings.status_line_override(&account.settings) {
            Some(path) => drop(report.status_line_overrides.insert(path)),
            None => report.without_status_line += u64::from(self.lacks_status_line(account)),
        }
        let details = &self.observation.details;
        report.sessions += 1;
        report.versions.extend(self.entry.version.clone());
        report.without_status += u64::from(!self.has_status());
        if let Some(skipped @ 1..) = self.conversation.as_ref().map(Conversation::skipped_lines) {
            report.skipped_lines.insert(self.path.display().to_string(), skipped);
        }
        if details.context.is_some_and(|context| context.window.is_none())
            && self.settings.project.are_read()
        {
            report.unknown_models.extend(details.model.clone());
        }
        let failed_count = self.count_failure.as_ref().map(|failure| &failure.cause);
        match self.error.as_ref().or(failed_count).cloned() {
            Some(cause) => {
                report.unreadable.push(Unreadable { path: self.path.display().to_string(), cause })
            }
            None if self.conversation.is_none() && self.entry.prompted_at.is_some() => {
                report.without_transcript += 1;
            }
            None => {}
        }
    }
}
