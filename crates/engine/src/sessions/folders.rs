//! The agents' config folders that the engine has heard of, and when it forgets one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::time::{Duration, Instant};

use bellboard_agents::claude::spool::Spool;
use bellboard_agents::{AGENTS, folder_search};
use bellboard_core::{Agent, Settings};
use bellboard_os::Paths;
use bellboard_protocol::Folder;

use super::Table;
use crate::clock::Now;
use crate::rpc::ClientId;
use crate::tasks::{Task, Tasks};

/// An account may be used seldom, and its limits are still worth showing.
const UNUSED_LIFE: Duration = Duration::from_hours(30 * 24);
/// An agent makes its folder soon after its start.
const MISSING_LIFE: Duration = Duration::from_mins(10);
const SEARCH_PERIOD: Duration = Duration::from_secs(5);
const SEARCH_TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(crate) struct ConfigFolders {
    /// With when each was last named or had a session.
    known: BTreeMap<Folder, Instant>,
    /// These are never forgotten while their client is connected.
    of_clients: BTreeMap<ClientId, Vec<Folder>>,
    /// These are never forgotten.
    pinned: BTreeSet<Folder>,
    has_changed: bool,
    search: Option<Task<Vec<Folder>>>,
    searched_at: Option<Instant>,
}

impl ConfigFolders {
    pub fn add(&mut self, folders: impl IntoIterator<Item = Folder>, now: Now) {
        for folder in folders {
            self.has_changed |= self.known.insert(folder, now.instant).is_none();
        }
    }

    /// An agent's usual folder is pinned, since the agent may be installed at any time.
    pub fn add_of_client(
        &mut self,
        client: ClientId,
        folders: Vec<Folder>,
        paths: &Paths,
        now: Now,
    ) {
        self.add(folders.clone(), now);
        let is_usual = |folder: &&Folder| {
            AGENTS.iter().any(|kind| kind.folder(None, &paths.home) == folder.path)
        };
        self.pinned.extend(folders.iter().filter(is_usual).cloned());
        self.of_clients.insert(client, folders);
    }

    /// For a client that has asked the engine to stay.
    pub fn pin_those_of(&mut self, client: ClientId) {
        self.pinned.extend(self.of_clients.get(&client).cloned().unwrap_or_default());
    }

    pub fn client_left(&mut self, client: ClientId, now: Now) {
        let folders = self.of_clients.remove(&client).unwrap_or_default();
        self.add(folders, now);
    }

    /// The settings list some, and say whose are watched.
    pub fn note_new_settings(&mut self) {
        self.has_changed = true;
    }

    pub fn known(&self) -> BTreeSet<Folder> {
        self.known.keys().cloned().collect()
    }

    pub fn pin(&mut self, folders: BTreeSet<Folder>) {
        self.pinned.extend(folders);
    }

    /// Takes in what the last search has found, and starts the next if it is due.
    pub(super) fn search(&mut self, paths: &Paths, tasks: &Tasks, now: Now) {
        if let Some(task) = &self.search {
            // One that hangs with the home folder gets no second.
            let Some(result) = task.result_however_late() else { return };
            self.search = None;
            self.add(result.unwrap_or_default(), now);
        }
        if self.searched_at.is_none_or(|at| now.since(at) >= SEARCH_PERIOD) {
            self.searched_at = Some(now.instant);
            let home = paths.home.clone();
            self.search = Some(tasks.spawn("find folders", SEARCH_TIMEOUT, move || found(&home)));
        }
    }

    pub(super) fn have_changed(&self) -> bool {
        self.has_changed
    }

    /// All that are to be followed, if that has changed.
    pub(super) fn take_changed(
        &mut self,
        settings: &Settings,
        paths: &Paths,
    ) -> Option<BTreeSet<Folder>> {
        if !std::mem::take(&mut self.has_changed) {
            return None;
        }
        Some(self.known.keys().cloned().chain(listed(settings, paths)).collect())
    }

    pub(super) fn forget_unused(&mut self, table: &Table, now: Now) {
        let before = self.known.len();
        self.known.retain(|folder, used_at| {
            let is_named = self.pinned.contains(folder)
                || self.of_clients.values().any(|folders| folders.contains(folder));
            let mut accounts = table.rows().iter().filter_map(|it| it.details.account.as_ref());
            if is_named || accounts.any(|account| folder.path == *account) {
                *used_at = now.instant;
            }
            let unused = now.since(*used_at);
            unused < MISSING_LIFE || unused < UNUSED_LIFE && folder.path.is_dir()
        });
        self.has_changed |= self.known.len() < before;
    }
}

/// The config folders that the settings list.
pub(crate) fn listed(settings: &Settings, paths: &Paths) -> Vec<Folder> {
    let listed = AGENTS.iter().flat_map(|kind| {
        let typed = (kind.listed_folders)(settings).iter().filter(|typed| !typed.trim().is_empty());
        typed.map(|typed| Folder { agent: kind.agent, path: paths.expand(typed) })
    });
    listed.collect()
}

/// Those that the status line has run in.
pub(crate) fn spooled(spool: &Spool) -> Vec<Folder> {
    spool.config_folders().into_iter().map(|path| Folder { agent: Agent::Claude, path }).collect()
}

/// Those in the home folder that are in use, and those that the shell's start-up files name.
pub(crate) fn found(home: &Path) -> Vec<Folder> {
    let found = folder_search::find(home, jiff::Timestamp::now());
    found.into_iter().map(|(agent, path)| Folder { agent, path }).collect()
}

/// The same with those that have not been used for long, which still hold conversations.
pub(crate) fn found_with_unused(home: &Path) -> Vec<Folder> {
    let found = folder_search::find_with_unused(home, jiff::Timestamp::now());
    found.into_iter().map(|(agent, path)| Folder { agent, path }).collect()
}
