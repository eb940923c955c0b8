//! Follows the registry of one config folder.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use bellboard_core::report::{Evidence, FolderReport, Unreadable};
use bellboard_core::{Agent, Observation};
use bellboard_os::files::Stamp;
use bellboard_os::process::Processes;
use jiff::{SignedDuration, Timestamp};

use super::compaction::SettingsFile;
use super::location;
use super::registry::{Entry, Exclusion};
use super::session::{Account, Session};
use super::spool::Spool;
use super::state_file::StateFile;
use crate::{Job, ObservedSession, Quota, Scope, Source};

/// At exit an entry can vanish, come back for 150 ms and vanish again. So a session outlasts its
/// entry by this long, or until its process ends.
const GRACE: SignedDuration = SignedDuration::from_millis(400);

pub(super) struct ConfigFolder {
    account: Account,
    state_file: StateFile,
    registry: PathBuf,
    /// By file name.
    slots: BTreeMap<OsString, Slot>,
    /// Why the registry could not be listed.
    trouble: Option<String>,
}

/// One file of the registry.
#[derive(Default)]
struct Slot {
    /// None if the file has to be read again, whatever its stamp.
    stamp: Option<Stamp>,
    session: Option<Box<Session>>,
    exclusion: Option<Exclusion>,
    trouble: Option<String>,
    vanished_at: Option<Timestamp>,
}

impl ConfigFolder {
    pub fn new(folder: PathBuf, spool: Spool) -> ConfigFolder {
        let settings = SettingsFile::read(location::settings(&folder));
        let registry = location::registry(&folder);
        ConfigFolder {
            state_file: StateFile::read(&folder),
            account: Account { folder, settings, spool, has_spool: false },
            registry,
            slots: BTreeMap::new(),
            trouble: None,
        }
    }

    fn live(&self) -> impl Iterator<Item = &Session> {
        self.slots.values().filter_map(|slot| slot.session.as_deref())
    }

    fn sweep(&mut self, processes: &dyn Processes, now: Timestamp) -> bool {
        let stirred = self.account.settings.refresh();
        self.state_file.refresh();
        let listing = fs::read_dir(&self.registry);
        let failure =
            listing.as_ref().err().filter(|error| error.kind() != io::ErrorKind::NotFound);
        self.trouble = failure.map(ToString::to_string);
        let listed = listing.into_iter().flatten().flatten().map(|entry| entry.file_name());
        let names: BTreeSet<_> = listed.chain(self.slots.keys().cloned()).collect();
        self.refresh_slots(names, stirred, processes, now)
    }

    fn refresh_where(
        &mut self,
        is_concerned: impl Fn(&Session) -> bool,
        processes: &dyn Processes,
        now: Timestamp,
    ) -> bool {
        let slots = self
            .slots
            .iter()
            .filter(|(_, slot)| slot.session.as_deref().is_some_and(&is_concerned));
        let names = slots.map(|(name, _)| name.clone()).collect();
        self.refresh_slots(names, false, processes, now)
    }

    fn refresh_slots(
        &mut self,
        names: BTreeSet<OsString>,
        stirred: bool,
        processes: &dyn Processes,
        now: Timestamp,
    ) -> bool {
        let mut changed = false;
        for name in names.into_iter().filter(|name| is_entry(Path::new(name))) {
            let path = self.registry.join(&name);
            let slot = self.slots.entry(name.clone()).or_default();
            changed |= slot.refresh(&path, &self.account, stirred, processes, now);
            if slot.vanished_at.is_some() && slot.session.is_none() {
                self.slots.remove(&name);
            }
        }
        changed
    }
}

/// `<pid>.json`. Beside each lies a key file, which is never opened.
fn is_entry(name: &Path) -> bool {
    name.extension().is_some_and(|extension| extension == "json")
}

impl Slot {
    fn refresh(
        &mut self,
        path: &Path,
        account: &Account,
        mut stirred: bool,
        processes: &dyn Processes,
        now: Timestamp,
    ) -> bool {
        let before = self.session.as_ref().map(|session| session.process);
        match (self.read(path, now), &mut self.session) {
            (Some((entry, written)), session) => match (entry.process(processes), session) {
                (Ok(process), Some(session)) if session.process == process => {
                    stirred |= session.update(entry, account, now);
                }
                (Ok(process), session) => {
                    self.exclusion = None;
                    *session = Some(Box::new(Session::new(
                        entry, process, written, account, processes, now,
                    )));
                    return true;
                }
                (Err(exclusion), _) => self.exclude(exclusion),
            },
            (None, Some(session)) => {
                let lives =
                    processes.find(session.process.pid).is_some_and(|it| it.id == session.process);
                if !lives
                    || self.vanished_at.is_some_and(|at| now.duration_since(at).abs() >= GRACE)
                {
                    self.exclude(Exclusion::Stale);
                    // The process may only have been unreadable for a moment.
                    self.stamp = None;
                }
            }
            (None, None) => {}
        }
        match &mut self.session {
            Some(session) => session.refresh(account, stirred, now),
            None => before.is_some(),
        }
    }

    fn exclude(&mut self, exclusion: Exclusion) {
        self.session = None;
        self.exclusion = Some(exclusion);
    }

    /// The entry and when it was written, if it may have changed and can be read. It is rewritten
    /// in place, so a failure leaves the session as it was.
    fn read(&mut self, path: &Path, now: Timestamp) -> Option<(Entry, Timestamp)> {
        let stamp = Stamp::of(path);
        if stamp.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::NotFound) {
            self.stamp = None;
            self.vanished_at.get_or_insert(now);
            return None;
        }
        self.vanished_at = None;
        if self.stamp.is_some() && self.stamp.as_ref() == stamp.as_ref().ok() {
            return None;
        }
        let read = stamp.and_then(|stamp| {
            // Judged before the reading, which a rewrite could follow at once.
            let reliable = stamp.is_reliable();
            Ok((Entry::read(path)?, stamp, reliable))
        });
        self.trouble = read.as_ref().err().map(ToString::to_string);
        self.stamp = read.as_ref().ok().and_then(|(_, stamp, reliable)| reliable.then_some(*stamp));
        let (entry, stamp, _) = read.ok()?;
        Some((entry, stamp.modified.and_then(|at| at.try_into().ok()).unwrap_or(now)))
    }
}

impl Source for ConfigFolder {
    fn refresh(&mut self, scope: Scope, processes: &dyn Processes, now: Timestamp) -> bool {
        self.account.has_spool = self.account.has_spool || self.account.spool.path().exists();
        match scope {
            Scope::Everything => self.sweep(processes, now),
            Scope::Path(path) if self.registry.starts_with(path) => self.sweep(processes, now),
            Scope::Path(path) if path == location::settings(&self.account.folder) => {
                self.sweep(processes, now)
            }
            Scope::Path(path) if path.parent() == Some(&self.registry) => {
                let name = path.file_name().map(OsString::from);
                self.refresh_slots(name.into_iter().collect(), false, processes, now)
            }
            Scope::Path(path) => self.refresh_where(|it| it.is_concerned_by(path), processes, now),
            Scope::Process(pid) => self.refresh_where(|it| it.process.pid == pid, processes, now),
            Scope::Jobs => self.refresh_where(Session::is_counting, processes, now),
            Scope::Titles(_) => false,
        }
    }

    fn sessions(&self) -> Vec<ObservedSession<'_>> {
        self.live().map(|session| (Some(session.process), &session.observation)).collect()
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
            .chain(self.live().flat_map(Session::folders_to_watch))
            .collect()
    }

    fn due(&self) -> Option<Timestamp> {
        self.slots.values().filter_map(|slot| slot.vanished_at?.checked_add(GRACE).ok()).min()
    }

    fn take_jobs(&mut self) -> Vec<Job> {
        self.slots.values_mut().filter_map(|slot| slot.session.as_mut()?.take_job()).collect()
    }

    fn evidence(&self, observation: &Observation) -> Vec<Evidence> {
        let session = self.live().find(|session| *session.observation == *observation);
        session.map(|session| session.evidence(&self.account)).unwrap_or_default()
    }

    fn report(&self) -> FolderReport {
        let folder = &self.account.folder;
        let mut report =
            FolderReport::new(Agent::Claude, folder.display().to_string(), folder.is_dir());
        let unreadable = |path: &Path, cause: &Option<String>| {
            Some(Unreadable { path: path.display().to_string(), cause: cause.clone()? })
        };
        report.unreadable.extend(unreadable(&self.registry, &self.trouble));
        report.usage_trouble = unreadable(&self.state_file.path(), &self.state_file.trouble);
        for (name, slot) in &self.slots {
            report.unreadable.extend(unreadable(&self.registry.join(name), &slot.trouble));
            match (&slot.session, slot.exclusion) {
                (Some(session), _) => session.add_to(&mut report),
                (None, Some(Exclusion::Stale)) => report.stale += 1,
                (None, Some(Exclusion::Foreign)) => report.foreign += 1,
                (None, Some(Exclusion::Headless)) => report.headless += 1,
                (None, Some(Exclusion::Auxiliary) | None) => {}
            }
        }
        report
    }
}
