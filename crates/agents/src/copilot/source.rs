//! Finds the sessions that are in use in one config folder. There can be thousands of old ones, so
//! only the first refresh looks into all their folders.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use bellboard_core::report::{Evidence, FolderReport, Unreadable};
use bellboard_core::{Agent, Observation};
use bellboard_os::files::{self, Stamp};
use bellboard_os::process::{ProcessId, Processes};
use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;

use super::SESSIONS;
use super::session::Session;
use crate::json::Loose;
use crate::{ObservedSession, Scope, Source, is_plain_id};

/// It lists the sessions that are open, a second late, and keeps those that were killed.
const OPEN_SESSIONS: &str = "open-sessions-state.json";
const LARGEST_LIST: u64 = 16 << 20;
/// A new folder gets its lock within this long.
const YOUTH: SignedDuration = SignedDuration::from_secs(10);
/// A lock's file is written a moment before it is held. Meanwhile it is tried this often.
const RETRY: SignedDuration = SignedDuration::from_millis(200);
const TRIES: u8 = 5;
const HEADLESS_FLAGS: [&str; 5] = ["-p", "--prompt", "--acp", "--headless", "--server"];

pub(super) struct Home {
    folder: PathBuf,
    /// Of the sessions' folder, with all the ids in it. None before the first refresh.
    listing: Option<(Option<Stamp>, BTreeSet<String>)>,
    /// The ids whose folders are new, with when each was noticed.
    young: BTreeMap<String, Timestamp>,
    /// The ids that are listed as open, with when each was last said to be idle.
    open: BTreeMap<String, Option<Timestamp>>,
    open_stamp: Option<Stamp>,
    /// By session id and pid.
    locks: BTreeMap<(String, u32), Lock>,
    rows: Vec<(ProcessId, Arc<Observation>)>,
    trouble: Option<String>,
}

enum Lock {
    Held(Box<Session>),
    Headless(ProcessId),
    /// Its process has ended or is another machine's, unless another try shows otherwise.
    Stale {
        written: Timestamp,
        tries_left: u8,
        next_try: Timestamp,
    },
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
struct OpenSession<'a> {
    working: Loose<'a>,
    refreshed_at: Loose<'a>,
}

impl Home {
    pub fn new(folder: PathBuf) -> Home {
        Home {
            folder,
            listing: None,
            young: BTreeMap::new(),
            open: BTreeMap::new(),
            open_stamp: None,
            locks: BTreeMap::new(),
            rows: Vec::new(),
            trouble: None,
        }
    }

    fn held(&self) -> impl Iterator<Item = &Session> {
        self.locks
            .values()
            .filter_map(|it| if let Lock::Held(it) = it { Some(&**it) } else { None })
    }

    /// The ids whose folders may get or lose a lock.
    fn candidates(&self) -> BTreeSet<String> {
        let locked = self.locks.keys().map(|(id, _)| id);
        locked.chain(self.young.keys()).chain(self.open.keys()).cloned().collect()
    }

    fn read_open_sessions(&mut self) {
        let path = self.folder.join(OPEN_SESSIONS);
        let stamp = Stamp::of(&path).ok().filter(Stamp::is_reliable);
        if (stamp.is_none() || stamp != self.open_stamp)
            && let Ok(bytes) = files::read_small(&path, LARGEST_LIST)
            && let Ok(list) = serde_json::from_slice::<BTreeMap<String, Loose<OpenSession>>>(&bytes)
        {
            let idle_at = |it: &OpenSession| {
                it.refreshed_at.time().filter(|_| it.working.flag() == Some(false))
            };
            let list = list.into_iter().filter(|(id, _)| is_plain_id(id));
            self.open = list.map(|(id, it)| (id, it.object().and_then(idle_at))).collect();
            self.open_stamp = stamp;
        }
    }

    /// Returns the ids that are new to it.
    fn list(&mut self, now: Timestamp) -> Vec<String> {
        let path = self.folder.join(SESSIONS);
        let stamp = Stamp::of(&path).ok().filter(Stamp::is_reliable);
        self.young.retain(|_, noticed| now.duration_since(*noticed).abs() < YOUTH);
        if stamp.is_some() && self.listing.as_ref().is_some_and(|(known, _)| *known == stamp) {
            return Vec::new();
        }
        let entries = fs::read_dir(path);
        let failure = entries.as_ref().err().filter(|it| it.kind() != io::ErrorKind::NotFound);
        self.trouble = failure.map(ToString::to_string);
        let names = entries.into_iter().flatten().flatten().map(|entry| entry.file_name());
        let ids: BTreeSet<_> =
            names.filter_map(|name| name.into_string().ok()).filter(|id| is_plain_id(id)).collect();
        let known = self.listing.take().map(|(_, known)| known);
        let new = ids.iter().filter(|id| known.as_ref().is_none_or(|known| !known.contains(*id)));
        let new: Vec<_> = new.cloned().collect();
        if known.is_some() {
            self.young.extend(new.iter().map(|id| (id.clone(), now)));
        }
        self.listing = Some((stamp, ids));
        new
    }

    fn refresh_folder(&mut self, id: &str, processes: &dyn Processes, now: Timestamp) {
        let folder = self.folder.join(SESSIONS).join(id);
        let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
        let pid_of = |name: &str| name.strip_prefix("inuse.")?.strip_suffix(".lock")?.parse().ok();
        let paths: BTreeMap<u32, _> =
            entries.filter_map(|it| Some((pid_of(it.file_name().to_str()?)?, it.path()))).collect();
        self.locks.retain(|(locked, pid), _| locked != id || paths.contains_key(pid));
        for (pid, path) in paths {
            let before = self.locks.remove(&(id.to_owned(), pid));
            let mut lock = Lock::review(before, id, pid, path, processes, now);
            if let Lock::Held(session) = &mut lock {
                session.refresh();
            }
            self.locks.insert((id.to_owned(), pid), lock);
        }
    }

    /// A process can have several sessions open. The one that was turned to last is a row, and so is
    /// any other that works or has finished since.
    fn observe(&self) -> Vec<(ProcessId, Arc<Observation>)> {
        let mut sessions: Vec<_> = self.held().collect();
        sessions.sort_by_key(|it| (it.process.id, std::cmp::Reverse(it.chosen_at())));
        let mut rows = Vec::new();
        for together in sessions.chunk_by(|a, b| a.process.id == b.process.id) {
            for (place, session) in together.iter().enumerate() {
                let mut row =
                    session.observe(&self.folder, self.open.get(&session.id).copied().flatten());
                let ended = row.ending.as_ref().map(|ending| ending.at);
                // The user can switch between them with no trace in the files.
                row.takes_keys = together.len() == 1;
                if place == 0 || row.activity.is_in_turn() || ended > Some(together[0].chosen_at())
                {
                    rows.push((session.process.id, Arc::new(row)));
                }
            }
        }
        rows
    }
}

impl Lock {
    fn review(
        before: Option<Lock>,
        id: &str,
        pid: u32,
        path: PathBuf,
        processes: &dyn Processes,
        now: Timestamp,
    ) -> Lock {
        let process = processes.find(pid);
        let written = Stamp::of(&path).ok().and_then(|stamp| stamp.time()).unwrap_or_default();
        let tries_left = match (before, process) {
            (Some(Lock::Held(it)), Some(live)) if it.process.id == live.id => {
                return Lock::Held(it);
            }
            (Some(Lock::Headless(it)), Some(live)) if it == live.id => return Lock::Headless(it),
            (Some(stale @ Lock::Stale { written: then, tries_left, next_try }), _)
                if then == written =>
            {
                if tries_left == 0 || (now..=now + RETRY).contains(&next_try) && now < next_try {
                    return stale;
                }
                tries_left - 1
            }
            _ => TRIES,
        };
        let Some(process) = process else {
            return Lock::Stale { written, tries_left: 0, next_try: now };
        };
        // The pid may have been reused, or be that of another container.
        if !processes.holders(&[path.with_extension("hold")]).concat().contains(&pid) {
            return Lock::Stale { written, tries_left, next_try: now + RETRY };
        }
        let arguments = processes.launch(pid, &[]).arguments;
        let mut flags = arguments.iter().filter_map(|argument| argument.split('=').next());
        if !process.has_terminal() || flags.any(|flag| HEADLESS_FLAGS.contains(&flag)) {
            return Lock::Headless(process.id);
        }
        Lock::Held(Box::new(Session::new(id, path, written, process)))
    }
}

impl Source for Home {
    fn refresh(&mut self, scope: Scope, processes: &dyn Processes, now: Timestamp) -> bool {
        let sessions = self.folder.join(SESSIONS);
        let id_of = |path: &Path| {
            Some(path.strip_prefix(&sessions).ok()?.iter().next()?.to_str()?.to_owned())
        };
        let ids = match scope {
            Scope::Path(path) if !path.starts_with(&self.folder) => return false,
            Scope::Path(path) if path.parent().is_some_and(|it| id_of(it).is_some()) => {
                id_of(path).into_iter().collect()
            }
            Scope::Process(pid) if self.locks.keys().all(|(_, it)| *it != pid) => return false,
            Scope::Jobs | Scope::Titles(_) => return false,
            Scope::Everything | Scope::Path(_) | Scope::Process(_) => {
                self.read_open_sessions();
                let new = self.list(now);
                self.candidates().into_iter().chain(new).collect::<BTreeSet<_>>()
            }
        };
        ids.iter().for_each(|id| self.refresh_folder(id, processes, now));
        let rows = self.observe();
        std::mem::replace(&mut self.rows, rows) != self.rows
    }

    fn sessions(&self) -> Vec<ObservedSession<'_>> {
        self.rows.iter().map(|(process, row)| (Some(*process), row)).collect()
    }

    /// Not the config folder itself, whose databases are written all the time.
    fn folders_to_watch(&self) -> Vec<PathBuf> {
        let sessions = self.folder.join(SESSIONS);
        let of_sessions = self.candidates().into_iter().map(|id| sessions.join(id));
        of_sessions.chain([sessions.clone(), self.folder.join(OPEN_SESSIONS)]).collect()
    }

    fn due(&self) -> Option<Timestamp> {
        let tries = self.locks.values().filter_map(|lock| match lock {
            Lock::Stale { tries_left: 1.., next_try, .. } => Some(*next_try),
            _ => None,
        });
        tries.min()
    }

    fn report(&self) -> FolderReport {
        let path = self.folder.display().to_string();
        let mut report = FolderReport::new(Agent::Copilot, path, self.folder.is_dir());
        report.sessions = self.rows.len() as u64;
        let path = self.folder.join(SESSIONS).display().to_string();
        report.unreadable.extend(self.trouble.clone().map(|cause| Unreadable { path, cause }));
        for lock in self.locks.values() {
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
        self.held().find(is_it).map(Session::evidence).unwrap_or_default()
    }
}
