//! Follows one config folder: its threads, its viewers and its server.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bellboard_core::report::{Evidence, FolderReport, Unreadable};
use bellboard_core::{Activity, Agent, Observation, Place, tr};
use bellboard_os::process::{ProcessId, Processes};
use jiff::{SignedDuration, Timestamp};

use super::limit_search::LimitSearch;
use super::limits::Limits;
use super::lock_table::LockTable;
use super::names::Names;
use super::observe::{FolderFacts, Row};
use super::pairing::{Loaded, Noted, Pairing};
use super::real_paths::RealPaths;
use super::role::Role;
use super::server::Server;
use super::thread::Thread;
use super::viewer::Screen;
use super::{location, starting};
use crate::transcript::Transcript;
use crate::{Job, ObservedSession, Quota, Scope, Source, Wake};

/// The first pairing cannot wait for the probes of its folders. It is made anew if one of them finds a
/// link within this long.
const FIRST_PROBES: SignedDuration = SignedDuration::from_secs(2);

pub(super) struct ConfigFolder {
    folder: PathBuf,
    wake: Wake,
    lock_table: LockTable,
    server: Option<Server>,
    threads: BTreeMap<String, Thread>,
    screens: BTreeMap<ProcessId, Screen>,
    /// By thread: the last screen that showed it, if that has closed.
    closed_screens: BTreeMap<String, Screen>,
    names: Transcript<Names>,
    real_paths: RealPaths,
    pairing: Pairing,
    first_paired_at: Option<Timestamp>,
    starting: Vec<(Option<ProcessId>, Observation)>,
    known_limits: Limits,
    limit_search: LimitSearch,
    signed_in_at: Option<Timestamp>,
    jobs: Vec<Job>,
    quota: Quota,
    rows: Vec<Row>,
}

impl ConfigFolder {
    pub fn new(folder: PathBuf, wake: Wake) -> ConfigFolder {
        ConfigFolder {
            names: Transcript::new(location::names(&folder)),
            folder,
            wake,
            lock_table: LockTable::default(),
            server: None,
            threads: BTreeMap::new(),
            screens: BTreeMap::new(),
            closed_screens: BTreeMap::new(),
            real_paths: RealPaths::default(),
            pairing: Pairing::default(),
            first_paired_at: None,
            starting: Vec::new(),
            known_limits: Limits::default(),
            limit_search: LimitSearch::default(),
            signed_in_at: None,
            jobs: Vec::new(),
            quota: Quota::default(),
            rows: Vec::new(),
        }
    }

    fn read_threads(&mut self, processes: &dyn Processes, now: Timestamp) {
        let serving = self.lock_table.server();
        self.server.take_if(|server| Some(server.process) != serving);
        if let Some(process) = serving {
            let server = self.server.get_or_insert_with(|| Server::new(process, self.wake.clone()));
            server.refresh(&self.folder, processes, now);
        }
        let mut before = std::mem::take(&mut self.threads);
        for (id, lock) in &self.lock_table.locks {
            let Some((holder, Role::Viewer(_) | Role::Server)) = self.lock_table.holder(lock)
            else {
                continue;
            };
            let known = before.remove(id).filter(|thread| thread.holder.id == holder.id);
            let mut thread = known.unwrap_or_else(|| Thread::new(id, *lock, *holder));
            let server = self.server.as_ref().filter(|server| server.process == holder.id);
            thread.refresh(
                &self.folder,
                *lock,
                server.and_then(|server| server.threads.get(id)),
                now,
            );
            self.threads.insert(id.clone(), thread);
        }
        if !self.threads.is_empty() {
            self.names.refresh();
        }
    }

    fn read_screens(&mut self, processes: &dyn Processes, now: Timestamp) {
        let mut before = std::mem::take(&mut self.screens);
        for (id, (process, role)) in &self.lock_table.programs {
            let Role::Viewer(start) = role else { continue };
            let mut screen = before.remove(id).unwrap_or_else(|| Screen::new(process, start, now));
            // Some options make it run its threads itself, as `--no-daemon` does.
            screen.start.stands_alone |= self.threads.values().any(|it| it.holder.id == *id);
            screen.start.cwd = start.cwd.as_deref().map(|cwd| self.real_paths.of(cwd).to_owned());
            screen.count(processes.written(id.pid), now);
            self.screens.insert(*id, screen);
        }
        self.closed_screens.retain(|id, _| self.threads.contains_key(id));
        for (viewer, mut screen) in before {
            screen.set_title(None, now);
            if let Some(id) = self.pairing.pairs.shown.get(&viewer) {
                self.closed_screens.insert(id.clone(), screen);
            }
        }
    }

    fn search_for_limits(&mut self, now: Timestamp) {
        self.signed_in_at = location::signed_in_at(&self.folder);
        self.limit_search.is_outdated |= self.lock_table.has_headless_thread();
        self.jobs.extend(self.limit_search.start_if_due(&self.folder, now));
    }

    fn read_limits(&mut self) {
        for end in self.threads.values().filter_map(Thread::end) {
            self.known_limits.merge(&end.limits);
        }
        self.quota.readings = self.known_limits.readings_since(self.signed_in_at);
    }

    fn find_starting(&mut self, now: Timestamp) {
        for (id, screen) in &mut self.screens {
            screen.may_have_had_thread |= self.pairing.is_candidate(*id);
        }
        let is_unshown =
            |it: &&Thread| it.is_root() && self.pairing.pairs.shown.values().all(|id| *id != it.id);
        let unshown = Vec::from_iter(self.threads.values().filter(is_unshown));
        self.starting = starting::rows(&self.folder, &mut self.screens, &unshown, now);
    }

    fn facts(&self) -> FolderFacts<'_> {
        FolderFacts {
            home: &self.folder,
            threads: &self.threads,
            screens: &self.screens,
            closed_screens: &self.closed_screens,
            names: self.names.end(),
            pairs: &self.pairing.pairs,
            starting: &self.starting,
            before: &self.rows,
        }
    }

    fn pair(&mut self, now: Timestamp) {
        let viewers: Vec<_> = self.screens.iter().map(|(id, screen)| screen.viewer(*id)).collect();
        let roots = self.threads.values().filter(|thread| thread.is_root());
        let loaded = roots.map(|thread| Loaded {
            id: &thread.id,
            name: thread.name(self.names.end()),
            cwd: thread.cwd().map(|cwd| self.real_paths.of(cwd.as_ref())),
            created: location::created_at(&thread.id),
            taken_up: thread.taken_up(),
            noted: match thread.lock.attached_at {
                Some(_) => Noted::Yes,
                None if self.lock_table.notes_attachments => Noted::No,
                None => Noted::Never,
            },
            owner: Some(thread.holder.id).filter(|holder| self.screens.contains_key(holder)),
            in_turn: thread.activity.0.is_in_turn(),
        });
        self.pairing.update(&viewers, &Vec::from_iter(loaded), now);
        self.first_paired_at.get_or_insert(now);
    }

    fn probe_folders(&mut self) {
        let of_threads = self.threads.values().filter_map(|thread| thread.cwd().map(Path::new));
        let of_viewers = self.lock_table.programs.values().filter_map(|(_, role)| match role {
            Role::Viewer(start) => start.cwd.as_deref(),
            Role::Server | Role::Headless => None,
        });
        self.real_paths.keep(&of_threads.chain(of_viewers).collect());
    }

    /// Takes in a record of a turn that runs on in a known terminal, which concerns no other thread.
    /// Returns whether the row has changed, or None if all has to be refreshed.
    fn take_record(&mut self, path: &Path) -> Option<bool> {
        let pairs = &self.pairing.pairs;
        if !pairs.in_doubt.is_empty() || !pairs.pending.is_empty() {
            return None;
        }
        let has_path = |it: &&mut Thread| it.rollout.as_ref().is_some_and(|it| it.path() == path);
        let thread = self.threads.values_mut().find(has_path)?;
        let activity = thread.activity.clone();
        let cwd = thread.cwd().map(String::from);
        thread.read_rollout();
        if activity.0 != Activity::Running
            || thread.activity != activity
            || thread.cwd() != cwd.as_deref()
        {
            return None;
        }
        let id = thread.id.clone();
        let mut places = (0..self.rows.len()).filter(|place| self.rows[*place].1.id == id);
        let (Some(place), None) = (places.next(), places.next()) else { return None };
        let (viewer, before) = &self.rows[place];
        if pairs.shown.get(viewer.as_ref()?) != Some(&id) {
            return None;
        }
        let row = self.facts().observe(&self.threads[&id], *viewer);
        if row.activity != before.activity {
            return None;
        }
        let changed = row != **before;
        if changed {
            self.rows[place].1 = Arc::new(row);
        }
        self.read_limits();
        Some(changed)
    }
}

impl Source for ConfigFolder {
    fn refresh(&mut self, scope: Scope, processes: &dyn Processes, now: Timestamp) -> bool {
        if let Some(found) = self.limit_search.take() {
            self.known_limits.merge(&found);
            self.read_limits();
        }
        let has_holders = self.lock_table.holders.take_answers(scope);
        let has_found_link = self.real_paths.take_results();
        if has_found_link
            && self.first_paired_at.is_some_and(|at| now.duration_since(at).abs() < FIRST_PROBES)
        {
            self.pairing = Pairing::default();
        }
        if let Scope::Titles(titles) = scope {
            for (id, screen) in &mut self.screens {
                screen.set_title(titles.get(id).map(String::as_str), now);
            }
        }
        match scope {
            _ if has_found_link || has_holders => {}
            Scope::Path(path) if !path.starts_with(&self.folder) => return false,
            Scope::Path(path) => {
                if let Some(changed) = self.take_record(path) {
                    return changed;
                }
            }
            Scope::Process(pid) if self.lock_table.programs.keys().all(|it| it.pid != pid) => {
                return false;
            }
            Scope::Jobs if self.server.is_none() => return false,
            Scope::Titles(_) if self.screens.is_empty() => return false,
            _ => {}
        }
        let is_unshown =
            |it: &Thread| it.is_root() && self.pairing.pairs.shown.values().all(|id| *id != it.id);
        let is_sweep = matches!(scope, Scope::Everything);
        let may_lack_viewer =
            !self.lock_table.notes_attachments && self.threads.values().any(is_unshown);
        let seeks_new_processes =
            is_sweep && (may_lack_viewer || self.lock_table.may_lack_process(&self.folder, now));
        let viewers = self.viewers();
        self.lock_table.refresh(&self.folder, seeks_new_processes, processes, now);
        self.read_threads(processes, now);
        self.read_screens(processes, now);
        self.search_for_limits(now);
        self.read_limits();
        self.probe_folders();
        self.pair(now);
        self.find_starting(now);
        let rows = self.facts().rows();
        let changed = rows != self.rows || viewers != self.viewers();
        self.rows = rows;
        changed
    }

    fn sessions(&self) -> Vec<ObservedSession<'_>> {
        self.rows.iter().map(|(process, row)| (*process, row)).collect()
    }

    fn quota(&self) -> Option<&Quota> {
        Some(&self.quota)
    }

    fn viewers(&self) -> Vec<ProcessId> {
        self.screens.keys().copied().collect()
    }

    fn servers(&self) -> Vec<ProcessId> {
        Vec::from_iter(self.lock_table.server())
    }

    /// Not the config folder itself, whose databases are written all the time.
    fn folders_to_watch(&self) -> Vec<PathBuf> {
        let fixed =
            [location::locks, location::attachments, location::names].map(|it| it(&self.folder));
        let of_threads = self.threads.values().flat_map(|it| it.folders_to_watch(&self.folder));
        fixed.into_iter().chain(of_threads).collect()
    }

    fn due(&self) -> Option<Timestamp> {
        let server = self.server.as_ref().and_then(Server::due);
        [self.lock_table.due(), self.pairing.due(), server].into_iter().flatten().min()
    }

    fn take_jobs(&mut self) -> Vec<Job> {
        let mut jobs = self.real_paths.take_jobs();
        jobs.append(&mut self.jobs);
        jobs.extend(self.lock_table.holders.start_job());
        jobs
    }

    fn report(&self) -> FolderReport {
        let text = |path: &Path| path.display().to_string();
        let mut report = FolderReport::new(Agent::Codex, text(&self.folder), self.folder.is_dir());
        if let Some(cause) = self.lock_table.error.clone() {
            let path = text(&location::locks(&self.folder));
            report.unreadable.push(Unreadable { path, cause });
        }
        report.server_error = self.server.as_ref().and_then(|server| server.error.clone());
        let reported = self.threads.values().map(|thread| &thread.reported);
        report.unknown_statuses.extend(reported.filter_map(|it| it.unknown_status.clone()));
        report.sessions = self.rows.len() as u64;
        for lock in self.lock_table.locks.values() {
            match self.lock_table.holder(lock) {
                None => report.stale += 1,
                Some((_, Role::Headless)) => report.headless += 1,
                Some(_) => {}
            }
        }
        for (process, row) in &self.rows {
            let Some(thread) = self.threads.get(&row.id) else { continue };
            report.versions.extend(thread.version());
            if let Some(rollout) = &thread.rollout {
                rollout.add_to(&mut report);
            }
            match process.and_then(|process| self.screens.get(&process)?.title.as_ref()) {
                _ if thread.reported.status.is_some() => {}
                Some(_) => report.by_title += 1,
                None => report.without_title += 1,
            }
        }
        report
    }

    fn evidence(&self, session: &Observation) -> Vec<Evidence> {
        let found = self.rows.iter().find(|(_, row)| **row == *session);
        let Some(((process, _), root)) = found.zip(self.threads.get(&session.id)) else {
            return Vec::new();
        };
        let cite = |source, says, at| Evidence { source: tr!(source), says: tr!(says), at };
        let pairing = match session.place {
            Place::Unknown => "evidence-unpaired",
            Place::Background => "evidence-unattached",
            _ if *process == Some(root.holder.id) => "evidence-own-terminal",
            _ => "evidence-paired",
        };
        let asks = process.and_then(|process| self.screens.get(&process)?.asks_since);
        let family =
            self.facts().family(root).into_iter().flat_map(|thread| thread.evidence(&self.folder));
        let title = asks.map(|since| cite("source-terminal", "evidence-title-asks", Some(since)));
        family.chain([cite("source-terminal", pairing, None)]).chain(title).collect()
    }
}
