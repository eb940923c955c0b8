//! Keeps one live session's observation up to date.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use bellboard_core::report::{Evidence, FolderReport, Unreadable};
use bellboard_core::{Activity, Observation};
use bellboard_os::process::{ProcessId, Processes};
use jiff::{SignedDuration, Timestamp};

use super::compaction::{self, Compaction, SettingsFile};
use super::conversation::Conversation;
use super::observe::{History, SessionFiles};
use super::registry::{Entry, Status};
use super::spool::{Caller, Notes, Spool};
use super::{evidence, location};
use crate::Job;
use crate::jsonl::Growth;

/// A transcript that is not where it should be is searched for this long after a change of the
/// registry entry, and then once in this long. A count that has failed is tried again after it.
const RETRY_PERIOD: SignedDuration = SignedDuration::from_secs(30);

/// A hook may run this long before the registry entry is dated.
const START_SLACK: SignedDuration = SignedDuration::from_secs(2);

/// What the sessions of one config folder share.
pub(super) struct Account {
    pub folder: PathBuf,
    pub settings: SettingsFile,
    pub spool: Spool,
    /// Without one, no session has notes to look for.
    pub has_spool: bool,
}

pub(super) struct Session {
    pub process: ProcessId,
    pub observation: Arc<Observation>,
    entry: Entry,
    history: History,
    compaction: Compaction,
    /// Where the transcript is, or is expected.
    path: PathBuf,
    conversation: Option<Conversation>,
    notes: Notes,
    count: Count,
    trouble: Option<String>,
    /// A start that a turn has come before, as the clock was set back. It would hide every finish.
    misdated_start: Option<Timestamp>,
    entry_changed_at: Timestamp,
    searched_at: Timestamp,
}

/// The one reading of the whole conversation, which gives the totals.
enum Count {
    /// It is started whenever the conversation lacks its totals.
    NotRunning,
    Running(Receiver<io::Result<Conversation>>),
    Failed {
        at: Timestamp,
        cause: String,
    },
}

impl Session {
    /// `written` is when the entry's file was last changed.
    pub fn new(
        entry: Entry,
        process: ProcessId,
        written: Timestamp,
        account: &Account,
        processes: &dyn Processes,
        now: Timestamp,
    ) -> Session {
        let launch = processes.launch(process.pid, &[compaction::VARIABLE]);
        let compaction = Compaction::new(entry.cwd.as_deref()).launched_with(&launch);
        let history = History {
            status_since: entry.status_since.unwrap_or(written),
            previous_status: None,
            now,
        };
        let mut session = Session {
            process,
            observation: Arc::new(evidence(account, None, &compaction).of_process(&entry, history)),
            path: expected_path(account, &entry),
            notes: Notes::new(&account.spool, &entry.session_id),
            entry,
            history,
            compaction,
            conversation: None,
            count: Count::NotRunning,
            trouble: None,
            misdated_start: None,
            entry_changed_at: now,
            searched_at: now,
        };
        session.refresh(account, true, now);
        session
    }

    /// Takes in the entry as it has just been read, and returns whether it has changed.
    pub fn update(&mut self, mut entry: Entry, account: &Account, now: Timestamp) -> bool {
        let is_turn = [entry.status, self.entry.status].contains(&Some(Status::Busy));
        if is_turn
            && entry.session_id == self.entry.session_id
            && entry.status_since != self.entry.status_since
            && entry
                .status_since
                .zip(entry.session_since)
                .is_some_and(|(at, start)| start.duration_since(at) > START_SLACK)
        {
            self.misdated_start = entry.session_since;
        }
        entry.session_since.take_if(|start| Some(*start) == self.misdated_start);
        if entry == self.entry {
            return false;
        }
        if entry.status != self.entry.status {
            self.history.status_since = now;
            self.history.previous_status = self.entry.status;
        }
        self.history.status_since = entry.status_since.unwrap_or(self.history.status_since);
        if entry.session_id != self.entry.session_id {
            self.path = expected_path(account, &entry);
            self.notes = Notes::new(&account.spool, &entry.session_id);
            self.forget_conversation();
        }
        self.entry = entry;
        self.entry_changed_at = now;
        true
    }

    /// Reads what has been appended, and returns whether the observation has changed. `stirred`
    /// says that something else about the session has changed.
    pub fn refresh(&mut self, account: &Account, stirred: bool, now: Timestamp) -> bool {
        let mut stirred = stirred | self.take_count(now) | self.follow(account, now);
        stirred |= account.has_spool && self.notes.refresh();
        // Subagents keep a session from resting, so a resting one's files need no sweep.
        let resting = self.entry.status.is_some() && self.observation.activity == Activity::Resting;
        let may_wait =
            !matches!(self.entry.status, Some(Status::Idle | Status::Busy | Status::Shell));
        if let Some(conversation) = &mut self.conversation
            && (stirred || !resting)
            && (conversation.is_counted() || may_wait)
        {
            stirred |= conversation.catch_up_with_subagents();
        }
        // With no status to go by, time alone can end a turn.
        let may_lapse = may_wait && self.observation.activity == Activity::Running;
        if !stirred && !may_lapse {
            return false;
        }
        self.history.now = now;
        self.compaction.refresh();
        // Another process may have had the session before, or have it open too.
        let is_own = |caller: Caller| {
            caller.pid.is_none_or(|pid| pid == self.entry.pid)
                && self
                    .entry
                    .started_at
                    .is_none_or(|start| start.duration_since(caller.at) < START_SLACK)
        };
        let evidence = SessionFiles {
            status_line: self.notes.status.note.as_ref().filter(|it| is_own(it.caller)),
            hooks: self.notes.hooks.note.as_ref().filter(|it| is_own(it.caller)),
            ..evidence(account, self.conversation.as_ref(), &self.compaction)
        };
        let observation = evidence.of_process(&self.entry, self.history);
        if observation == *self.observation {
            return false;
        }
        self.observation = Arc::new(observation);
        true
    }

    /// Returns whether the transcript has changed. One that cannot be read for now keeps what
    /// was read of it.
    fn follow(&mut self, account: &Account, now: Timestamp) -> bool {
        self.trouble = None;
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
        self.trouble = (failure.kind() != io::ErrorKind::NotFound).then(|| failure.to_string());
        false
    }

    fn open(&mut self) -> io::Result<()> {
        self.conversation = Some(Conversation::glance(&self.path)?);
        self.count = Count::NotRunning;
        Ok(())
    }

    /// Returns whether the transcript was found elsewhere.
    fn search(&mut self, account: &Account, now: Timestamp) -> bool {
        if is_recent(self.searched_at, now) && !is_recent(self.entry_changed_at, now) {
            return false;
        }
        self.searched_at = now;
        let found = location::search_for_transcript(&account.folder, &self.entry.session_id);
        found.map(|path| self.path = path).is_some()
    }

    fn forget_conversation(&mut self) {
        self.conversation = None;
        self.count = Count::NotRunning;
    }

    pub fn take_job(&mut self) -> Option<Job> {
        let Count::NotRunning = self.count else { return None };
        self.conversation.as_ref().filter(|conversation| !conversation.is_counted())?;
        let (sender, receiver) = mpsc::sync_channel(1);
        self.count = Count::Running(receiver);
        let path = self.path.clone();
        // Nobody receives if the session has ended meanwhile.
        Some(Job::Read(Box::new(move || drop(sender.send(Conversation::read_whole(&path))))))
    }

    pub fn is_counting(&self) -> bool {
        matches!(self.count, Count::Running(_))
    }

    /// Puts the whole conversation in the place of the glance, if it has been read.
    fn take_count(&mut self, now: Timestamp) -> bool {
        let result = match &self.count {
            Count::Running(receiver) => receiver.try_recv(),
            Count::Failed { at, .. } if !is_recent(*at, now) => Err(TryRecvError::Disconnected),
            Count::Failed { .. } | Count::NotRunning => return false,
        };
        match result {
            Err(TryRecvError::Empty) => {}
            Err(TryRecvError::Disconnected) => self.count = Count::NotRunning,
            Ok(Err(error)) => self.count = Count::Failed { at: now, cause: error.to_string() },
            Ok(Ok(whole)) => {
                (self.conversation, self.count) = (Some(whole), Count::NotRunning);
                return true;
            }
        }
        false
    }

    /// Whether a changed path is, or leads to, one of this session's transcripts or notes.
    pub fn is_concerned_by(&self, changed: &Path) -> bool {
        let names_session =
            |part: &Path| part.file_stem().is_some_and(|it| *it == *self.entry.session_id);
        changed.ancestors().any(names_session)
            || self.conversation.is_none() && self.path.starts_with(changed)
    }

    pub fn folders_to_watch(&self) -> impl Iterator<Item = PathBuf> {
        let subagents = location::subagents(&self.path);
        let of_subagents = [subagents.parent().map(Path::to_owned), Some(subagents)];
        let active = self.observation.activity != Activity::Resting;
        let project = self.path.parent().map(Path::to_owned);
        of_subagents.into_iter().filter(move |_| active).chain([project]).flatten()
    }

    pub fn evidence(&self, account: &Account) -> Vec<Evidence> {
        let entry_path = location::registry_entry(&account.folder, self.process.pid);
        vec![
            evidence::of_entry(&entry_path, &self.entry),
            evidence::of_transcript(
                &self.path,
                self.conversation.as_ref(),
                self.trouble.as_deref(),
            ),
        ]
    }

    pub fn add_to(&self, report: &mut FolderReport) {
        let details = &self.observation.details;
        report.sessions += 1;
        report.versions.extend(self.entry.version.clone());
        report.without_status += u64::from(self.entry.status.is_none());
        if let Some(skipped @ 1..) = self.conversation.as_ref().map(Conversation::skipped_lines) {
            report.skipped_lines.insert(self.path.display().to_string(), skipped);
        }
        if details.context.is_some_and(|context| context.window.is_none()) {
            report.unknown_models.extend(details.model.clone());
        }
        let failed_count =
            if let Count::Failed { cause, .. } = &self.count { Some(cause) } else { None };
        match self.trouble.as_ref().or(failed_count).cloned() {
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

fn is_recent(at: Timestamp, now: Timestamp) -> bool {
    now.duration_since(at).abs() < RETRY_PERIOD
}

fn expected_path(account: &Account, entry: &Entry) -> PathBuf {
    location::transcript(&account.folder, entry.cwd.as_deref().unwrap_or("-"), &entry.session_id)
}

fn evidence<'a>(
    account: &'a Account,
    conversation: Option<&'a Conversation>,
    compaction: &'a Compaction,
) -> SessionFiles<'a> {
    SessionFiles {
        folder: Some(&account.folder),
        conversation,
        compaction,
        user_settings: &account.settings,
        status_line: None,
        hooks: None,
    }
}
