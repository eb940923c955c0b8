//! Finds the sessions that are in use in one config folder. There can be thousands of old ones, so
//! only the first refresh looks into all their folders.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bellboard_core::report::{Evidence, FolderReport, Unreadable};
use bellboard_core::{Activity, Agent, Observation, Wait};
use bellboard_os::files::{self, Stamp};
use bellboard_os::process::{ProcessId, Processes};
use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;

use super::folder::{Lock, SessionFolder};
use super::session::Session;
use super::unprompted::Unprompted;
use super::{EVENTS, SESSIONS};
use crate::json::Loose;
use crate::lock_holders::LockHolders;
use crate::{Job, ObservedSession, Scope, Source, is_plain_id, share};

/// It lists the sessions that are open, a second late, and keeps those that were killed.
const OPEN_SESSIONS: &str = "open-sessions-state.json";
const LARGEST_LIST: u64 = 16 << 20;
/// A new folder gets its lock within this long.
const NEW_FOR: SignedDuration = SignedDuration::from_secs(10);
/// Of the folders that no process holds, this many are watched: those that were listed as open last.
/// Resuming a session lists it anew, and the sweep covers the rest.
const MOST_UNUSED_WATCHES: usize = 16;

pub(super) struct ConfigFolder {
    folder: PathBuf,
    sessions_folder: PathBuf,
    /// The ids of all sessions. None until they have been listed.
    ids: Option<BTreeSet<String>>,
    /// Of the sessions' folder when it was last listed.
    ids_stamp: Option<Stamp>,
    /// The ids whose folders are new, with when each was noticed.
    new: BTreeMap<String, Timestamp>,
    /// The sessions that are listed as open, by id.
    open: BTreeMap<String, OpenSession>,
    open_stamp: Option<Stamp>,
    /// The folders that may get or lose a lock, by id.
    folders: BTreeMap<String, SessionFolder>,
    lock_holders: LockHolders,
    unprompted: Unprompted,
    /// The ids of the sessions that each process holds.
    ids_by_process: BTreeMap<ProcessId, Vec<String>>,
    rows: BTreeMap<ProcessId, Vec<Arc<Observation>>>,
    due: Option<Timestamp>,
    watched: Vec<PathBuf>,
    error: Option<String>,
}

#[derive(Default)]
struct OpenSession {
    listed_at: Option<Timestamp>,
    is_idle: bool,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
struct Fields<'a> {
    working: Loose<'a>,
    refreshed_at: Loose<'a>,
}

impl ConfigFolder {
    pub fn new(folder: PathBuf) -> ConfigFolder {
        ConfigFolder {
            sessions_folder: folder.join(SESSIONS),
            folder,
            ids: None,
            ids_stamp: None,
            new: BTreeMap::new(),
            open: BTreeMap::new(),
            open_stamp: None,
            folders: BTreeMap::new(),
            lock_holders: LockHolders::default(),
            unprompted: Unprompted::default(),
            ids_by_process: BTreeMap::new(),
            rows: BTreeMap::new(),
            due: None,
            watched: Vec::new(),
            error: None,
        }
    }

    fn held(&self) -> impl Iterator<Item = &Session> {
        self.folders.values().flat_map(SessionFolder::sessions)
    }

    fn sweep(&mut self, processes: &dyn Processes, now: Timestamp) -> bool {
        self.read_open_sessions();
        self.new.retain(|_, noticed| now.duration_since(*noticed).abs() < NEW_FOR);
        let is_first = self.ids.is_none();
        let unknown = self.list(now);
        for id in unknown.iter().chain(self.open.keys()) {
            if !self.folders.contains_key(id) {
                self.folders.insert(id.clone(), SessionFolder::new(self.sessions_folder.join(id)));
            }
        }
        self.refresh_folders(processes, now);
        if is_first && self.lock_holders.answer_now() {
            self.refresh_folders(processes, now);
        }
        self.update(processes, now)
    }

    fn refresh_folders(&mut self, processes: &dyn Processes, now: Timestamp) {
        for (id, folder) in &mut self.folders {
            if !folder.is_dormant(processes) {
                folder.refresh(id, &mut self.lock_holders, processes, now);
            }
        }
    }

    /// For a path within a session's folder.
    fn refresh_folder(
        &mut self,
        id: &str,
        path: &Path,
        processes: &dyn Processes,
        now: Timestamp,
    ) -> bool {
        let new_folder = || SessionFolder::new(self.sessions_folder.join(id));
        let folder = self.folders.entry(id.to_owned()).or_insert_with(new_folder);
        let holders = Vec::from_iter(folder.sessions().map(|session| session.process.id));
        if holders.is_empty() || !path.ends_with(EVENTS) {
            folder.refresh(id, &mut self.lock_holders, processes, now);
            return self.update(processes, now);
        }
        folder.refresh_events();
        let mut changed = false;
        for process in holders {
            changed |= self.update_rows(process);
        }
        changed
    }

    fn read_open_sessions(&mut self) {
        let path = self.folder.join(OPEN_SESSIONS);
        let stamp = Stamp::of(&path).ok().filter(Stamp::is_reliable);
        if (stamp.is_none() || stamp != self.open_stamp)
            && let Ok(bytes) = files::read_small(&path, LARGEST_LIST)
            && let Ok(list) = serde_json::from_slice::<BTreeMap<String, Loose<Fields>>>(&bytes)
        {
            let parse = |it: &Fields| OpenSession {
                listed_at: it.refreshed_at.time(),
                is_idle: it.working.flag() == Some(false),
            };
            let list = list.into_iter().filter(|(id, _)| is_plain_id(id));
            self.open =
                list.map(|(id, it)| (id, it.object().map(parse).unwrap_or_default())).collect();
            self.open_stamp = stamp;
        }
    }

    /// Returns the ids that were not known. A failure leaves the known ones as they were.
    fn list(&mut self, now: Timestamp) -> Vec<String> {
        let stamp = Stamp::of(&self.sessions_folder).ok().filter(Stamp::is_reliable);
        if stamp.is_some() && stamp == self.ids_stamp {
            return Vec::new();
        }
        let names = files::list(&self.sessions_folder);
        self.error = names.as_ref().err().map(ToString::to_string);
        let Ok(names) = names else { return Vec::new() };
        let names = names.into_iter().filter_map(|name| name.into_string().ok());
        let ids: BTreeSet<_> = names.filter(|id| is_plain_id(id)).collect();
        let unknown = match &self.ids {
            Some(known) => {
                let unknown = Vec::from_iter(ids.difference(known).cloned());
                self.new.extend(unknown.iter().map(|id| (id.clone(), now)));
                unknown
            }
            None => Vec::from_iter(ids.iter().cloned()),
        };
        self.ids = Some(ids);
        self.ids_stamp = stamp;
        unknown
    }

    /// Derives all else from the folders, and returns whether any row has changed.
    fn update(&mut self, processes: &dyn Processes, now: Timestamp) -> bool {
        self.folders.retain(|id, folder| {
            !folder.locks.is_empty()
                || folder.needs_retry
                || self.new.contains_key(id)
                || self.open.contains_key(id)
        });
        self.due = self.folders.values().filter_map(SessionFolder::due).min();
        self.watched = self.choose_watches();
        self.ids_by_process.clear();
        let held = Vec::from_iter(self.folders.values().flat_map(SessionFolder::sessions));
        self.unprompted.refresh(&self.folder, &held, processes, now);
        for session in held.into_iter().chain(self.unprompted.resumed()) {
            self.ids_by_process.entry(session.process.id).or_default().push(session.id.clone());
        }
        let processes_before = self.rows.len();
        self.rows.retain(|process, _| self.ids_by_process.contains_key(process));
        let mut changed = self.rows.len() != processes_before;
        for process in Vec::from_iter(self.ids_by_process.keys().copied()) {
            changed |= self.update_rows(process);
        }
        changed
    }

    fn choose_watches(&self) -> Vec<PathBuf> {
        let (active, mut unused): (Vec<_>, Vec<_>) =
            self.folders.iter().partition(|(id, it)| it.is_in_use() || self.new.contains_key(*id));
        unused
            .sort_by_cached_key(|(id, _)| Reverse(self.open.get(*id).and_then(|it| it.listed_at)));
        unused.truncate(MOST_UNUSED_WATCHES);
        active.into_iter().chain(unused).map(|(_, folder)| folder.path.clone()).collect()
    }

    /// A process can have several sessions open. The one that was turned to last is a row, and so is
    /// any other that works or has finished since. Returns whether its rows have changed.
    fn update_rows(&mut self, process: ProcessId) -> bool {
        let ids = self.ids_by_process.get(&process).into_iter().flatten();
        let held = ids.filter_map(|id| self.folders.get(id)).flat_map(SessionFolder::sessions);
        let all = held.chain(self.unprompted.resumed());
        let mut sessions = Vec::from_iter(all.filter(|session| session.process.id == process));
        sessions.sort_by_key(|session| Reverse(session.chosen_at()));
        let before = self.rows.remove(&process).unwrap_or_default();
        let mut rows = Vec::new();
        for (place, session) in sessions.iter().enumerate() {
            let idle = self.open.get(&session.id).filter(|open| open.is_idle);
            let mut row = session.observe(&self.folder, idle.and_then(|open| open.listed_at));
            if let Some(since) = self.unprompted.asks_for_trust_since(process)
                && place == 0
                && !session.has_begun()
            {
                row.activity = Activity::Blocked(Wait::at_start());
                row.activity_since = since;
                row.waits_between_turns = true;
                row.is_at_prompt = false;
            }
            let ended = row.ending.as_ref().map(|ending| ending.at);
            // The user can switch between them with no trace in the files.
            row.takes_keys = sessions.len() == 1;
            if place == 0 || row.activity.is_in_turn() || ended > Some(sessions[0].chosen_at()) {
                rows.push(share(row, &before));
            }
        }
        let changed = rows != before;
        self.rows.insert(process, rows);
        changed
    }

    /// The id of the session in whose folder a path lies.
    fn id_of<'a>(&self, path: &'a Path) -> Option<&'a str> {
        path.parent()?.strip_prefix(&self.sessions_folder).ok()?.iter().next()?.to_str()
    }
}

impl Source for ConfigFolder {
    fn refresh(&mut self, scope: Scope, processes: &dyn Processes, now: Timestamp) -> bool {
        if self.lock_holders.take_answers(scope) {
            return self.sweep(processes, now);
        }
        match scope {
            Scope::Path(path) if !path.starts_with(&self.folder) => false,
            Scope::Path(path) => match self.id_of(path) {
                Some(id) => self.refresh_folder(id, path, processes, now),
                None => self.sweep(processes, now),
            },
            Scope::Process(pid)
                if !self.unprompted.has_process(pid)
                    && self.folders.values().all(|it| !it.locks.contains_key(&pid)) =>
            {
                false
            }
            Scope::Jobs | Scope::Titles(_) => false,
            Scope::Everything | Scope::Process(_) => self.sweep(processes, now),
        }
    }

    fn sessions(&self) -> Vec<ObservedSession<'_>> {
        let processes = self.rows.iter();
        processes.flat_map(|(process, rows)| rows.iter().map(|row| (Some(*process), row))).collect()
    }

    /// Not the config folder itself, whose databases are written all the time.
    fn folders_to_watch(&self) -> Vec<PathBuf> {
        let fixed = [self.sessions_folder.clone(), self.folder.join(OPEN_SESSIONS)];
        self.watched.iter().cloned().chain(fixed).collect()
    }

    fn due(&self) -> Option<Timestamp> {
        self.due
    }

    fn take_jobs(&mut self) -> Vec<Job> {
        Vec::from_iter(self.lock_holders.start_job())
    }

    fn report(&self) -> FolderReport {
        let path = self.folder.display().to_string();
        let mut report = FolderReport::new(Agent::Copilot, path, self.folder.is_dir());
        report.sessions = self.sessions().len() as u64;
        if let Some(cause) = self.error.clone() {
            let path = self.sessions_folder.display().to_string();
            report.unreadable.push(Unreadable { path, cause });
        }
        for lock in self.folders.values().flat_map(|folder| folder.locks.values()) {
            match lock {
                Lock::Held(session) => session.add_to(&mut report),
                Lock::Headless(_) => report.headless += 1,
                Lock::Stale { .. } => report.stale += 1,
            }
        }
        report
    }

    fn evidence(&self, session: &Observation) -> Vec<Evidence> {
        let is_it = |it: &&Session| it.id == session.id && Some(it.process.id.pid) == session.pid;
        self.held()
            .chain(self.unprompted.resumed())
            .find(is_it)
            .map(Session::evidence)
            .unwrap_or_default()
    }
}
