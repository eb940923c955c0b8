//! Keeps one live session's observation up to date.

mod report;
mod transcript;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bellboard_core::{Activity, Observation};
use bellboard_os::process::{ProcessId, Processes};
use jiff::{SignedDuration, Timestamp};

use super::account::Account;
use super::activity::{History, TRANSCRIPT_LAG};
use super::conversation::Conversation;
use super::observe::SessionFiles;
use super::registry::{Entry, Status};
use super::settings::{ProjectFiles, SessionSettings};
use super::spool::{Caller, Notes};
use super::summary::Turn;
use super::team::TeamFile;
use super::{SHORT_ID, compaction, location};
use crate::Job;
use crate::pending_job::PendingJob;

/// A transcript that is not where it should be is searched for this long after a change of the
/// registry entry, and then once in this long. A count that has failed is tried again after it.
const RETRY_PERIOD: SignedDuration = SignedDuration::from_secs(30);

/// With more subagents, a sweep checks their files only once in the retry period. Those give nothing
/// but totals unless the session waits, and then they are always checked.
const MANY_SUBAGENTS: usize = 32;

/// A hook may run this long before the registry entry is dated.
const START_SLACK: SignedDuration = SignedDuration::from_secs(2);

/// Why a session is refreshed, which decides what is read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cause<'a> {
    /// Any of its files may have changed.
    Sweep,
    /// Its entry or the user's settings have changed.
    Changed,
    /// This file or folder of its own has changed.
    File(&'a Path),
    /// Its count may have ended.
    Job,
}

pub(super) struct Session {
    pub process: ProcessId,
    pub observation: Arc<Observation>,
    entry: Entry,
    history: History,
    settings: SessionSettings,
    team: TeamFile,
    /// The folder that it started in, whose settings apply.
    project_folder: Option<String>,
    /// Where the transcript is, or is expected.
    path: PathBuf,
    conversation: Option<Conversation>,
    notes: Notes,
    /// The one reading of the whole conversation, which gives the totals.
    count: PendingJob<io::Result<Conversation>>,
    count_failure: Option<CountFailure>,
    error: Option<String>,
    /// A start that a turn has come before, as the clock was set back. It would hide every finish.
    misdated_start: Option<Timestamp>,
    entry_changed_at: Timestamp,
    /// None if the transcript has not been searched for since the entry changed.
    searched_at: Option<Timestamp>,
    subagents_checked_at: Timestamp,
}

struct CountFailure {
    at: Timestamp,
    cause: String,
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
        let launch = processes.launch(process.pid, &compaction::VARIABLES);
        let project = entry.cwd.as_deref().map(|folder| account.projects.files(folder, now));
        let mut settings = SessionSettings::of_launch(&launch, project.unwrap_or_default());
        settings.is_compaction_off_in_state = account.is_compaction_off_in_state;
        let history = History {
            status_since: entry.status_since.unwrap_or(written),
            previous_status: None,
            at_prompt_since: None,
            had_command_before_turn: false,
            now,
        };
        let mut session = Session {
            process,
            observation: Arc::new(evidence(account, None, &settings).of_process(&entry, history)),
            path: expected_path(account, &entry),
            notes: Notes::new(&account.spool, &entry.session_id),
            project_folder: entry.cwd.clone(),
            entry,
            history,
            settings,
            team: TeamFile::default(),
            conversation: None,
            count: PendingJob::default(),
            count_failure: None,
            error: None,
            misdated_start: None,
            entry_changed_at: now,
            searched_at: None,
            subagents_checked_at: now,
        };
        session.refresh(account, Cause::Changed, now);
        session
    }

    pub fn has_status(&self) -> bool {
        self.entry.status.is_some()
    }

    pub fn unknown_status(&self) -> Option<&String> {
        self.entry.unknown_status.as_ref()
    }

    pub fn id(&self) -> &str {
        &self.entry.session_id
    }

    pub fn project_folder(&self) -> Option<&str> {
        self.project_folder.as_deref()
    }

    /// Returns whether the observation has changed.
    pub fn set_project_files(
        &mut self,
        files: ProjectFiles,
        account: &Account,
        now: Timestamp,
    ) -> bool {
        self.settings.project = files;
        self.observe(account, now)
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
            if matches!(self.entry.status, Some(Status::Idle | Status::Shell))
                && entry.status == Some(Status::Busy)
            {
                self.history.had_command_before_turn = self.entry.status == Some(Status::Shell);
            }
            if matches!(self.entry.status, Some(Status::Idle | Status::Shell)) {
                self.history.at_prompt_since = Some(self.history.status_since);
            }
            self.history.status_since = now;
            self.history.previous_status = self.entry.status;
        }
        self.history.status_since = entry.status_since.unwrap_or(self.history.status_since);
        if entry.session_id != self.entry.session_id {
            self.path = expected_path(account, &entry);
            self.notes = Notes::new(&account.spool, &entry.session_id);
            self.conversation = None;
            self.forget_count();
        }
        self.entry = entry;
        self.entry_changed_at = now;
        self.searched_at = None;
        true
    }

    /// Reads what has been appended, and returns whether the observation has changed.
    pub fn refresh(&mut self, account: &Account, mut cause: Cause, now: Timestamp) -> bool {
        if self.take_count(now) | self.settings.take_probe() {
            cause = Cause::Changed;
        }
        if cause == Cause::Job {
            return false;
        }
        if let Cause::File(path) = cause
            && self.conversation.is_none()
            && path.file_name() == self.path.file_name()
            && location::folder_of(path) == Some(&account.folder)
        {
            self.path = path.to_owned();
        }
        let mut changed = cause == Cause::Changed;
        changed |= self.follow(account, now);
        let is_record = matches!(cause, Cause::File(path) if location::is_transcript(path));
        if account.has_spool && !is_record {
            changed |= self.notes.refresh();
        }
        changed |= self.follow_team(account);
        // Subagents keep a session from resting, so a resting one's files need no sweep.
        let is_resting =
            self.entry.status.is_some() && self.observation.activity == Activity::Resting;
        if changed || !is_resting {
            changed |= self.follow_subagents(account, cause, now);
        }
        // Where the status does not say that a turn runs, time alone can end it.
        let may_lapse = (self.may_wait() || self.team.teammates.is_some())
            && self.observation.activity == Activity::Running;
        let has_missed_run = self.observation.details.next_run_at.is_some_and(|at| at <= now);
        if !changed && !may_lapse && !has_missed_run {
            return false;
        }
        self.observe(account, now)
    }

    /// When a dialog that may hold up its turn has to be judged.
    pub fn due(&self) -> Option<Timestamp> {
        if self.entry.status != Some(Status::Dialog)
            || self.observation.activity != Activity::Running
        {
            return None;
        }
        self.history
            .status_since
            .checked_add(TRANSCRIPT_LAG)
            .ok()
            .filter(|at| self.history.now < *at)
    }

    /// Returns whether its teammates have changed. They matter only if the status outlasts a turn.
    fn follow_team(&mut self, account: &Account) -> bool {
        let Some(summary) = self.conversation.as_ref().map(Conversation::summary) else {
            return false;
        };
        if self.entry.status != Some(Status::Busy) || !matches!(summary.turn, Turn::Ended(_)) {
            return false;
        }
        let usual = format!("session-{}", self.id().get(..SHORT_ID).unwrap_or_default());
        let name = summary.team.as_ref().filter(|name| crate::is_plain_id(name)).unwrap_or(&usual);
        self.team.refresh(&account.folder, name)
    }

    fn may_wait(&self) -> bool {
        !matches!(self.entry.status, Some(Status::Idle | Status::Busy | Status::Shell))
    }

    /// Returns whether a subagent's transcript has changed.
    fn follow_subagents(&mut self, account: &Account, cause: Cause, now: Timestamp) -> bool {
        let may_wait = self.may_wait();
        let Some(conversation) = &mut self.conversation else { return false };
        if !conversation.is_counted() && !may_wait {
            return false;
        }
        let is_due = match cause {
            Cause::File(path) if path == self.path => may_wait,
            Cause::File(path) if location::is_subagent_transcript(path, &self.path) => {
                return conversation.catch_up_with_subagent(path).unwrap_or(false);
            }
            Cause::File(path) if path.starts_with(account.spool.path()) => may_wait,
            Cause::Sweep if conversation.subagent_count() > MANY_SUBAGENTS => {
                may_wait || !is_recent(self.subagents_checked_at, now)
            }
            Cause::File(_) | Cause::Sweep | Cause::Changed | Cause::Job => true,
        };
        if !is_due {
            return false;
        }
        self.subagents_checked_at = now;
        conversation.catch_up_with_subagents()
    }

    /// Makes the observation from what has been read, and returns whether it has changed.
    fn observe(&mut self, account: &Account, now: Timestamp) -> bool {
        self.history.now = now;
        self.settings.is_compaction_off_in_state = account.is_compaction_off_in_state;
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
            teammates: self.team.teammates,
            ..evidence(account, self.conversation.as_ref(), &self.settings)
        };
        let observation = evidence.of_process(&self.entry, self.history);
        if observation == *self.observation {
            return false;
        }
        self.observation = Arc::new(observation);
        true
    }

    fn forget_count(&mut self) {
        self.count = PendingJob::default();
        self.count_failure = None;
    }

    pub fn start_jobs(&mut self) -> impl Iterator<Item = Job> + use<> {
        [self.start_count(), self.settings.start_probe()].into_iter().flatten()
    }

    pub fn awaits_job(&self) -> bool {
        self.count.is_running() || self.settings.is_probing()
    }

    /// The job that reads the whole conversation, if that lacks its totals.
    fn start_count(&mut self) -> Option<Job> {
        if self.conversation.as_ref()?.is_counted()
            || self.count.is_running()
            || self.count_failure.is_some()
        {
            return None;
        }
        let path = self.path.clone();
        Some(Job::Read(self.count.start(move || Conversation::read_whole(&path))))
    }

    /// Returns whether the whole conversation has taken the place of its end.
    fn take_count(&mut self, now: Timestamp) -> bool {
        self.count_failure.take_if(|failure| !is_recent(failure.at, now));
        match self.count.take() {
            None => false,
            Some(Err(error)) => {
                self.count_failure = Some(CountFailure { at: now, cause: error.to_string() });
                false
            }
            Some(Ok(whole)) => {
                self.conversation = Some(whole);
                true
            }
        }
    }

    /// Whether a folder that has changed is on the way to a transcript that is still missing.
    pub fn expects_transcript_in(&self, folder: &Path) -> bool {
        self.conversation.is_none() && self.path.starts_with(folder)
    }

    pub fn folders_to_watch(&self) -> Vec<PathBuf> {
        let mut folders = Vec::from_iter(self.path.parent().map(Path::to_owned));
        if self.observation.activity != Activity::Resting {
            folders.push(self.path.with_extension(""));
            folders.push(location::subagents(&self.path));
        }
        folders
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
    settings: &'a SessionSettings,
) -> SessionFiles<'a> {
    SessionFiles {
        folder: Some(&account.folder),
        conversation,
        settings,
        user_settings: &account.settings,
        status_line: None,
        hooks: None,
        teammates: None,
    }
}
