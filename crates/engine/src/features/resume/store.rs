//! The sessions that run and those that have ended, and how one becomes the other.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use bellboard_core::State;
use bellboard_core::end_reason::{EXIT_SETTLING, EnginePresence, FIRST_EXIT_CHECK};
use bellboard_os::Paths;
use bellboard_os::process::{ProcessId, Processes};
use bellboard_protocol::Folder;
use bellboard_store::{Access, Persisted};
use jiff::{SignedDuration, Timestamp};

use crate::autosave::Autosaved;
use crate::clock::{Now, earliest};
use crate::resume_records::{ENDED, RUNNING, Record, Records, Status};
use crate::tasks::Tasks;

const MOST_ENDED: usize = 200;
/// Claude Code deletes a transcript after as long.
const LONGEST_KEPT: SignedDuration = SignedDuration::from_hours(30 * 24);

pub(super) struct ResumeStore {
    running: Autosaved<Records>,
    ended: Autosaved<Records>,
    /// For the running ones that are no longer listed.
    exit_checks: HashMap<ProcessId, PendingExitCheck>,
}

/// A session that runs, as a round finds it.
pub(super) struct Seen {
    pub record: Record,
    pub is_in_window: bool,
}

#[derive(Clone, Copy)]
struct PendingExitCheck {
    /// When to look at what the session has left.
    at: Timestamp,
    engine_presence: EnginePresence,
    /// All that was going to end with the session has had the time to.
    is_final: bool,
}

impl PendingExitCheck {
    fn first(now: Timestamp) -> PendingExitCheck {
        let at = now + FIRST_EXIT_CHECK;
        PendingExitCheck { at, engine_presence: EnginePresence::Present, is_final: false }
    }
}

impl ResumeStore {
    pub fn open(paths: &Paths, access: Access, now: Timestamp) -> ResumeStore {
        let open = |format| Autosaved::new(Persisted::open(&paths.run, format, access));
        let mut store = ResumeStore {
            running: open(&RUNNING),
            ended: open(&ENDED),
            exit_checks: HashMap::new(),
        };
        for mut record in std::mem::take(&mut store.running.get_mut().sessions) {
            let engine_presence = match record.status {
                Status::Running => EnginePresence::EndedWithSession,
                Status::Unwatched => EnginePresence::Absent,
                Status::Ended { .. } => {
                    store.ended.get_mut().sessions.push(record);
                    continue;
                }
            };
            // The last engine may have ended between the writes of its two files.
            let is_same =
                |it: &Record| it.process == record.process && it.address == record.address;
            if store.ended.sessions.iter().any(|it| is_same(it) && it.noted_at >= record.noted_at) {
                continue;
            }
            record.status = Status::Running;
            let check = PendingExitCheck { at: now, engine_presence, is_final: true };
            store.exit_checks.insert(record.process, check);
            store.running.get_mut().sessions.push(record);
        }
        store.prune_ended(now);
        store
    }

    pub fn folders(&self) -> Vec<Folder> {
        self.running.folders().chain(self.ended.folders()).collect()
    }

    /// Returns once they are on the disk.
    pub fn inherit(&mut self, records: &[Record], now: Now) -> Result<()> {
        self.ended.get_mut().sessions.extend_from_slice(records);
        self.prune_ended(now.time);
        self.ended.save_now(now)
    }

    pub fn window_left(&mut self, extension_host: ProcessId) {
        for record in &mut self.running.get_mut().sessions {
            if record.terminal.extension_host == Some(extension_host) {
                record.terminal.window_has_left = true;
            }
        }
    }

    /// Takes in every session that runs.
    pub fn note_all(&mut self, all: Vec<Seen>, now: Timestamp) {
        let ids: HashSet<_> = all.iter().map(|seen| seen.record.address.id.clone()).collect();
        if self.ended.sessions.iter().any(|record| ids.contains(&record.address.id)) {
            self.ended.get_mut().sessions.retain(|record| !ids.contains(&record.address.id));
        }
        // Of several sessions in one process, the first is the one on show.
        let mut live: HashMap<_, _> =
            all.into_iter().rev().map(|it| (it.record.process, it)).collect();
        let running = &mut self.running.get_mut().sessions;
        running.retain_mut(|record| {
            if let Some(seen) = live.remove(&record.process) {
                self.exit_checks.remove(&record.process);
                if let Some(updated) = updated(record, seen) {
                    *record = updated;
                }
            } else if ids.contains(&record.address.id) {
                self.exit_checks.remove(&record.process);
                return false;
            } else {
                self.exit_checks.entry(record.process).or_insert(PendingExitCheck::first(now));
            }
            true
        });
        // With no start options, one could be resumed at another endpoint with no question asked.
        let new = live.into_values().map(|seen| seen.record);
        running.extend(new.filter(|record| record.start_options.is_some()));
    }

    /// Takes in a change of one that is known.
    pub fn note_one(&mut self, seen: Seen) {
        let is_same =
            |it: &Record| it.process == seen.record.process && it.address == seen.record.address;
        let Some(at) = self.running.sessions.iter().position(is_same) else { return };
        if let Some(updated) = updated(&self.running.sessions[at], seen) {
            self.running.get_mut().sessions[at] = updated;
        }
    }

    /// Finds out how the sessions have ended whose time for that has come.
    pub fn check_exits(&mut self, processes: &dyn Processes, now: Timestamp) {
        // The upper bound is for a clock that was set back.
        let is_due =
            |check: &PendingExitCheck| !(now < check.at && check.at <= now + EXIT_SETTLING);
        let due = Vec::from_iter(self.exit_checks.extract_if(|_, check| is_due(check)));
        for (process, check) in due {
            self.check_exit(process, check, processes, now);
        }
    }

    /// Those that have ended, or are about to be found to have.
    pub fn ended(&self, processes: &dyn Processes, now: Timestamp) -> Vec<Record> {
        let mut ended = self.ended.sessions.clone();
        for record in &self.running.sessions {
            if let Some(check) = self.exit_checks.get(&record.process)
                && !record.runs(processes)
            {
                let mut record = record.clone();
                record
                    .end(record.exit_evidence(check.engine_presence, processes).end_reason(), now);
                ended.push(record);
            }
        }
        ended
    }

    /// The same, of those that may have left a finish that nobody has seen.
    pub fn maybe_unseen(&self, processes: &dyn Processes) -> Vec<&Record> {
        let ended = self.ended.sessions.iter().filter(|record| record.may_be_unseen);
        let is_ending = |it: &&Record| {
            let is_gone = self.exit_checks.contains_key(&it.process) && !it.runs(processes);
            it.may_be_unseen && it.state != State::Idle && is_gone
        };
        ended.chain(self.running.sessions.iter().filter(is_ending)).collect()
    }

    pub fn all(&self) -> impl Iterator<Item = &Record> {
        self.running.sessions.iter().chain(&self.ended.sessions)
    }

    pub fn may_leave_unseen(&self, id: &str) -> bool {
        self.all().any(|record| record.may_be_unseen && record.address.id == id)
    }

    pub fn note_seen(&mut self, id: &str) {
        for file in [&mut self.running, &mut self.ended] {
            if let Some(at) = file.sessions.iter().position(|it| it.address.id == id) {
                file.get_mut().sessions[at].may_be_unseen = false;
            }
        }
    }

    /// The folders of the window that last showed a session that still runs.
    pub fn last_workspace(&self, id: &str) -> Option<&[PathBuf]> {
        let record = self.running.sessions.iter().find(|it| it.address.id == id)?;
        Some(&record.terminal.workspace)
    }

    /// The ids of the sessions that were cut off, each with what `choose` has picked to offer it.
    /// Sessions that end together are held back until all have been checked.
    pub fn offers<T>(
        &self,
        processes: &dyn Processes,
        choose: impl Fn(&Record) -> Option<T>,
    ) -> Vec<(T, String)> {
        let is_ready = |record: &Record| record.awaits_offer() && choose(record).is_some();
        let is_ending =
            |it: &Record| self.exit_checks.contains_key(&it.process) && !it.runs(processes);
        if !self.ended.sessions.iter().any(is_ready) || self.running.sessions.iter().any(is_ending)
        {
            return Vec::new();
        }
        let waiting = self.ended.sessions.iter().filter(|record| record.awaits_offer());
        waiting.filter_map(|record| Some((choose(record)?, record.address.id.clone()))).collect()
    }

    pub fn note_offered(&mut self, ids: &[String]) {
        for record in
            self.ended.get_mut().sessions.iter_mut().filter(|it| ids.contains(&it.address.id))
        {
            if let Status::Ended { offered, .. } = &mut record.status {
                *offered = true;
            }
        }
    }

    pub fn awaits_offer(&self, id: &str) -> bool {
        self.ended.sessions.iter().any(|record| record.address.id == id && record.awaits_offer())
    }

    /// The engine is about to end of its own accord, so it will not learn how these sessions do.
    pub fn stop_watching(&mut self, processes: &dyn Processes) {
        for record in self.running.get_mut().sessions.iter_mut().filter(|it| it.runs(processes)) {
            record.status = Status::Unwatched;
        }
    }

    /// A session that has ended stays in the first file until the second has it.
    pub fn save_soon(&mut self, tasks: &Tasks, now: Now) {
        self.ended.update(tasks, now);
        if self.may_save_running() {
            self.running.update(tasks, now);
        }
    }

    /// A failure is kept for `problems`.
    pub fn save_now(&mut self, now: Now) {
        if self.ended.save_now(now).is_ok() || self.ended.is_unreadable() {
            let _ = self.running.save_now(now);
        }
    }

    pub fn save_again_if_lost(&mut self) {
        self.ended.mark_unsaved_if_lost();
        self.running.mark_unsaved_if_lost();
    }

    pub fn next_deadline(&self, now: Now) -> Option<Instant> {
        let check = self.exit_checks.values().map(|check| check.at).min();
        let of_running =
            if self.may_save_running() { self.running.next_deadline(now) } else { None };
        earliest([
            check.and_then(|at| now.instant_of(at)),
            self.ended.next_deadline(now),
            of_running,
        ])
    }

    pub fn problems(&self) -> Vec<String> {
        [self.running.problems(), self.ended.problems()].concat()
    }

    fn may_save_running(&self) -> bool {
        let is_saved = matches!(self.ended.result_of(self.ended.revision()), Some(Ok(())));
        is_saved || self.ended.is_unreadable()
    }

    fn check_exit(
        &mut self,
        process: ProcessId,
        check: PendingExitCheck,
        processes: &dyn Processes,
        now: Timestamp,
    ) {
        let Some(at) = self.running.sessions.iter().position(|it| it.process == process) else {
            return;
        };
        let record = &self.running.sessions[at];
        if record.runs(processes) {
            if record.has_entry() {
                // The process is no session any more: its conversation has moved elsewhere.
                self.running.get_mut().sessions.remove(at);
            } else {
                // It is slow to exit.
                self.exit_checks.insert(process, PendingExitCheck::first(now));
            }
            return;
        }
        let evidence = record.exit_evidence(check.engine_presence, processes);
        if !evidence.shell_lives && !check.is_final {
            let check = PendingExitCheck { at: now + EXIT_SETTLING, is_final: true, ..check };
            self.exit_checks.insert(process, check);
            return;
        }
        let mut record = self.running.get_mut().sessions.remove(at);
        record.end(evidence.end_reason(), now);
        self.ended.get_mut().sessions.push(record);
        self.prune_ended(now);
    }

    /// Keeps the latest record of each recent session.
    fn prune_ended(&mut self, now: Timestamp) {
        let ended = &mut self.ended.get_mut().sessions;
        ended.sort_by_key(|record| std::cmp::Reverse(record.ended_at()));
        let mut ids = HashSet::new();
        ended.retain(|record| {
            let is_recent =
                record.ended_at().is_some_and(|at| now.duration_since(at) < LONGEST_KEPT);
            is_recent && ids.insert(record.address.id.clone())
        });
        ended.truncate(MOST_ENDED);
    }
}

/// None if nothing has changed.
fn updated(known: &Record, Seen { mut record, is_in_window }: Seen) -> Option<Record> {
    // A closing window goes just before its agents do.
    if !is_in_window {
        record.terminal = known.terminal.clone();
    }
    if record.start_options.is_none() {
        record.start_options = known.start_options.clone();
    }
    let noted_at = std::mem::replace(&mut record.noted_at, known.noted_at);
    if record == *known { None } else { Some(Record { noted_at, ..record }) }
}
