//! Follows the registry of one config folder.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use bellboard_core::report::{Evidence, FolderReport, Unreadable};
use bellboard_core::{Agent, Observation};
use bellboard_os::files::{self, Stamp};
use bellboard_os::process::Processes;
use jiff::Timestamp;

use super::account::Account;
use super::location;
use super::project_settings::ProjectSettings;
use super::registry::Exclusion;
use super::session::{Cause, Session};
use super::settings::SettingsFile;
use super::slot::Slot;
use super::spool::Spool;
use super::starting::Starting;
use super::state_file::StateFile;
use crate::{Job, ObservedSession, Quota, Scope, Source};

/// A registry with fewer entries that are no session is read in full at every sweep.
const MANY_EXCLUDED: usize = 100;
const MOST_UNKNOWN_STATUSES: usize = 8;

pub(super) struct ConfigFolder {
    account: Account,
    state_file: StateFile,
    registry: PathBuf,
    /// Of the registry's folder when it was last listed. None if it has to be listed again.
    registry_stamp: Option<Stamp>,
    /// The registry's files that stand for a session, by name.
    live: BTreeMap<OsString, Slot>,
    /// Its other files, by name.
    excluded: BTreeMap<OsString, Slot>,
    /// The names in `live`, by session id. Several processes can have one session open.
    names_by_id: HashMap<String, Vec<OsString>>,
    starting: Starting,
    /// They are kept for `doctor`, since a status may pass in a moment.
    unknown_statuses: BTreeSet<String>,
    due: Option<Timestamp>,
    jobs: Vec<Job>,
    /// Why the registry could not be listed.
    error: Option<String>,
}

impl ConfigFolder {
    pub fn new(folder: PathBuf, spool: Spool) -> ConfigFolder {
        let settings = SettingsFile::read(location::settings(&folder));
        let projects = ProjectSettings::default();
        let state_file = StateFile::read(&folder);
        let is_compaction_off_in_state = state_file.turns_compaction_off;
        ConfigFolder {
            state_file,
            starting: Starting::default(),
            unknown_statuses: BTreeSet::new(),
            registry: location::registry(&folder),
            registry_stamp: None,
            account: Account {
                folder,
                settings,
                projects,
                spool,
                has_spool: false,
                is_compaction_off_in_state,
            },
            live: BTreeMap::new(),
            excluded: BTreeMap::new(),
            names_by_id: HashMap::new(),
            due: None,
            jobs: Vec::new(),
            error: None,
        }
    }

    fn live_sessions(&self) -> impl Iterator<Item = &Session> {
        self.live.values().filter_map(|slot| slot.session.as_deref())
    }

    fn names_where(&self, is_wanted: impl Fn(&Session) -> bool) -> Vec<OsString> {
        let wanted =
            self.live.iter().filter(|(_, it)| it.session.as_deref().is_some_and(&is_wanted));
        wanted.map(|(name, _)| name.clone()).collect()
    }

    fn sweep(&mut self, processes: &dyn Processes, now: Timestamp) -> bool {
        self.account.look_for_spool();
        self.jobs.extend(self.state_file.refresh(now));
        let is_off = self.state_file.turns_compaction_off;
        let was_off = std::mem::replace(&mut self.account.is_compaction_off_in_state, is_off);
        let has_new_settings = self.account.settings.refresh() || is_off != was_off;
        let cause = if has_new_settings { Cause::Changed } else { Cause::Sweep };
        let mut names = self.list_registry(processes);
        names.extend(self.live.keys().cloned());
        let has_many = self.excluded.len() >= MANY_EXCLUDED;
        for (name, slot) in &self.excluded {
            if !has_many || !slot.is_dormant(processes) {
                names.insert(name.clone());
            }
        }
        let changed = self.refresh_slots(names, cause, processes, now);
        let sessions = self.live.values().filter_map(|slot| slot.session.as_deref());
        let in_use = sessions.filter_map(Session::project_folder).collect();
        self.account.projects.sweep(&in_use, now);
        changed
    }

    /// Returns the names that are not among the excluded, and those of the excluded that have gone.
    fn list_registry(&mut self, processes: &dyn Processes) -> BTreeSet<OsString> {
        let stamp = Stamp::of(&self.registry).ok().filter(Stamp::is_reliable);
        if self.excluded.len() >= MANY_EXCLUDED && stamp.is_some() && stamp == self.registry_stamp {
            return BTreeSet::new();
        }
        let listing = files::list(&self.registry);
        self.error = listing.as_ref().err().map(ToString::to_string);
        let Ok(mut listing) = listing else {
            self.registry_stamp = None;
            return BTreeSet::new();
        };
        self.registry_stamp = stamp;
        listing.sort();
        self.starting.note_listing(&self.registry, &listing, processes);
        let mut names = BTreeSet::from_iter(listing.into_iter().filter(|name| is_entry(name)));
        for name in self.excluded.keys() {
            if !names.remove(name) {
                names.insert(name.clone());
            }
        }
        names
    }

    fn refresh_path(&mut self, path: &Path, processes: &dyn Processes, now: Timestamp) -> bool {
        if let Some(names) = self.names_of_session_in(path) {
            if !self.account.has_spool && path.starts_with(self.account.spool.path()) {
                self.account.look_for_spool();
            }
            return self.refresh_sessions(names, Cause::File(path), now);
        }
        if self.registry.starts_with(path) || path == location::settings(&self.account.folder) {
            return self.sweep(processes, now);
        }
        if path.parent() == Some(&self.registry) {
            self.account.look_for_spool();
            let name = path.file_name().filter(|name| is_entry(name)).map(OsString::from);
            return self.refresh_slots(name, Cause::Sweep, processes, now);
        }
        let names = self.names_where(|session| session.expects_transcript_in(path));
        self.refresh_sessions(names, Cause::Sweep, now)
    }

    /// A session's transcripts and notes all have its id in their paths.
    fn names_of_session_in(&self, path: &Path) -> Option<Vec<OsString>> {
        if path.starts_with(&self.registry) {
            return None;
        }
        let parts = path.ancestors().take_while(|part| *part != self.account.folder);
        let mut ids = parts.filter_map(|part| part.file_stem()?.to_str());
        ids.find_map(|id| self.names_by_id.get(id)).cloned()
    }

    /// Reads these entries, and then their sessions' files.
    fn refresh_slots(
        &mut self,
        names: impl IntoIterator<Item = OsString>,
        cause: Cause,
        processes: &dyn Processes,
        now: Timestamp,
    ) -> bool {
        let mut changed = self.starting.refresh(&self.registry, processes, now);
        for name in names {
            let path = self.registry.join(&name);
            let mut slot = self.take_slot(&name).unwrap_or_else(|| Slot::new(&path));
            let slot_changed = slot.refresh(&path, &self.account, cause, processes, now);
            if let Some(session) = &mut slot.session {
                start_jobs(session, slot_changed, &mut self.account, &mut self.jobs, now);
                if self.unknown_statuses.len() < MOST_UNKNOWN_STATUSES {
                    self.unknown_statuses.extend(session.unknown_status().cloned());
                }
            }
            self.put_slot(name, slot);
            changed |= slot_changed;
        }
        self.due = self.live.values().filter_map(Slot::due).min();
        changed
    }

    /// Reads these sessions' files, but neither their entries nor their processes.
    fn refresh_sessions(&mut self, names: Vec<OsString>, cause: Cause, now: Timestamp) -> bool {
        let mut changed = false;
        for name in names {
            let Some(session) = self.live.get_mut(&name).and_then(|it| it.session.as_mut()) else {
                continue;
            };
            let session_changed = session.refresh(&self.account, cause, now);
            start_jobs(session, session_changed, &mut self.account, &mut self.jobs, now);
            self.due = self.due.into_iter().chain(session.due()).min();
            changed |= session_changed;
        }
        changed
    }

    fn take_slot(&mut self, name: &OsStr) -> Option<Slot> {
        let Some(slot) = self.live.remove(name) else { return self.excluded.remove(name) };
        if let Some(session) = &slot.session
            && let Some(names) = self.names_by_id.get_mut(session.id())
        {
            names.retain(|it| it != name);
            if names.is_empty() {
                self.names_by_id.remove(session.id());
            }
        }
        Some(slot)
    }

    fn put_slot(&mut self, name: OsString, slot: Slot) {
        if let Some(session) = &slot.session {
            self.names_by_id.entry(session.id().to_owned()).or_default().push(name.clone());
            self.live.insert(name, slot);
        } else if !slot.is_empty() {
            self.excluded.insert(name, slot);
        }
    }

    /// Returns whether what the probes have read changes any session.
    fn take_project_settings(&mut self, now: Timestamp) -> bool {
        let results = self.account.projects.take_results();
        if results.is_empty() {
            return false;
        }
        let mut changed = false;
        for session in self.live.values_mut().filter_map(|slot| slot.session.as_mut()) {
            if let Some(files) = session.project_folder().and_then(|folder| results.get(folder)) {
                changed |= session.set_project_files(files.clone(), &self.account, now);
            }
        }
        changed
    }
}

fn start_jobs(
    session: &mut Session,
    has_changed: bool,
    account: &mut Account,
    jobs: &mut Vec<Job>,
    now: Timestamp,
) {
    jobs.extend(session.start_jobs());
    if has_changed && let Some(folder) = session.project_folder() {
        account.projects.request(folder, now);
    }
}

/// `<pid>.json`. Beside each lies a key file, which is never opened.
fn is_entry(name: &OsStr) -> bool {
    Path::new(name).extension().is_some_and(|extension| extension == "json")
}

impl Source for ConfigFolder {
    fn refresh(&mut self, scope: Scope, processes: &dyn Processes, now: Timestamp) -> bool {
        self.state_file.take_result();
        let settings_changed = self.take_project_settings(now);
        let files_changed = match scope {
            Scope::Everything => self.sweep(processes, now),
            Scope::Path(path) => self.refresh_path(path, processes, now),
            Scope::Process(pid) => {
                let names = self.names_where(|session| session.process.pid == pid);
                self.refresh_slots(names, Cause::Sweep, processes, now)
            }
            Scope::Jobs => {
                let names = self.names_where(Session::awaits_job);
                self.refresh_sessions(names, Cause::Job, now)
            }
            Scope::Titles(_) => false,
        };
        settings_changed || files_changed
    }

    fn sessions(&self) -> Vec<ObservedSession<'_>> {
        let live =
            self.live_sessions().map(|session| (Some(session.process), &session.observation));
        live.chain(self.starting.sessions()).collect()
    }

    fn quota(&self) -> Option<&Quota> {
        Some(&self.state_file.quota)
    }

    fn folders_to_watch(&self) -> Vec<PathBuf> {
        let folder = &self.account.folder;
        let fixed = [folder.clone(), self.registry.clone(), location::projects(folder)];
        fixed
            .into_iter()
            .chain(self.account.spool.folders_to_watch())
            .chain(self.live_sessions().flat_map(Session::folders_to_watch))
            .collect()
    }

    /// An older version's registry has no status, which leaves the state to the transcript.
    fn detail_folder(&self) -> Option<PathBuf> {
        let have_status = self.live_sessions().all(Session::has_status);
        if have_status { Some(location::projects(&self.account.folder)) } else { None }
    }

    fn due(&self) -> Option<Timestamp> {
        self.due
    }

    fn take_jobs(&mut self) -> Vec<Job> {
        let mut jobs = self.account.projects.take_jobs();
        jobs.append(&mut self.jobs);
        jobs
    }

    fn evidence(&self, observation: &Observation) -> Vec<Evidence> {
        let session = self.live_sessions().find(|session| *session.observation == *observation);
        session.map(|session| session.evidence(&self.account)).unwrap_or_default()
    }

    fn report(&self) -> FolderReport {
        let folder = &self.account.folder;
        let mut report =
            FolderReport::new(Agent::Claude, folder.display().to_string(), folder.is_dir());
        let unreadable = |path: &Path, cause: &Option<String>| {
            Some(Unreadable { path: path.display().to_string(), cause: cause.clone()? })
        };
        report.unreadable.extend(unreadable(&self.registry, &self.error));
        report.unknown_statuses.clone_from(&self.unknown_statuses);
        report.usage_error = unreadable(&self.state_file.path(), &self.state_file.error);
        for (name, slot) in self.live.iter().chain(&self.excluded) {
            report.unreadable.extend(unreadable(&self.registry.join(name), &slot.error));
            match (&slot.session, slot.exclusion) {
                (Some(session), _) => session.add_to(&self.account, &mut report),
                (None, Some(Exclusion::Stale)) => report.stale += 1,
                (None, Some(Exclusion::Foreign)) => report.foreign += 1,
                (None, Some(Exclusion::Headless)) => report.headless += 1,
                (None, Some(Exclusion::Auxiliary) | None) => {}
            }
        }
        report
    }
}
