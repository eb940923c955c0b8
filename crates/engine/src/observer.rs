//! From the agents' files to verdicts and alerts. It takes the time and the process table as
//! arguments, so a recording can be replayed through it.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::PathBuf;

use bellboard_agents::{AGENTS, Job, Kind, Scope, Source};
use bellboard_core::report::{Clue, FolderReport};
use bellboard_core::{Board, Judgement, Looks, Observation, SessionKey, Settings};
use bellboard_os::Paths;
use bellboard_os::process::{ProcessId, Processes};
use bellboard_protocol::Folder;
use jiff::Timestamp;

pub struct Observer {
    sources: BTreeMap<Folder, Box<dyn Source>>,
    board: Board,
    board_due: Option<Timestamp>,
}

impl Observer {
    /// What happened before `watching_since` raises no alert.
    pub fn new(watching_since: Timestamp) -> Observer {
        Observer { sources: BTreeMap::new(), board: Board::new(watching_since), board_due: None }
    }

    /// Follows exactly these config folders from the next refresh on.
    pub fn follow(&mut self, folders: BTreeSet<Folder>) {
        self.sources.retain(|folder, _| folders.contains(folder));
        for folder in folders {
            self.sources
                .entry(folder)
                .or_insert_with_key(|it| (Kind::of(it.agent).open)(it.path.clone()));
        }
    }

    /// Returns whether any session has changed.
    pub fn refresh(&mut self, scope: Scope, processes: &dyn Processes, now: Timestamp) -> bool {
        let refreshed =
            self.sources.values_mut().map(|source| source.refresh(scope, processes, now));
        refreshed.filter(|changed| *changed).count() > 0
    }

    /// The verdicts are in the order of [`Observer::sessions`].
    pub fn judge(&mut self, looks: &Looks, settings: &Settings, now: Timestamp) -> Judgement {
        let observations = sessions(&self.sources).into_iter().map(|(_, observation)| observation);
        let judgement = self.board.judge(observations, looks, settings, now);
        self.board_due = judgement.due;
        judgement
    }

    pub fn sessions(&self) -> Vec<(ProcessId, &Observation)> {
        sessions(&self.sources)
    }

    pub fn session(&self, key: &SessionKey) -> Option<(ProcessId, &Observation)> {
        self.sessions().into_iter().find(|(_, it)| it.id == key.id && it.pid == key.pid)
    }

    pub fn clues(&self, process: ProcessId) -> Vec<Clue> {
        let mut found = self.sources.values().map(|source| source.clues(process));
        found.find(|clues| !clues.is_empty()).unwrap_or_default()
    }

    /// When to refresh everything and judge again, even if no file changes.
    pub fn due(&self) -> Option<Timestamp> {
        self.sources.values().filter_map(|source| source.due()).chain(self.board_due).min()
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        self.sources.values_mut().flat_map(|source| source.take_jobs()).collect()
    }

    pub fn folders_to_watch(&self) -> BTreeSet<PathBuf> {
        self.sources.values().flat_map(|source| source.folders_to_watch()).collect()
    }

    pub fn reports(&self) -> Vec<FolderReport> {
        self.sources.values().map(|source| source.report()).collect()
    }
}

/// Links can make two config folders share a registry, so each process counts once.
fn sessions(sources: &BTreeMap<Folder, Box<dyn Source>>) -> Vec<(ProcessId, &Observation)> {
    let mut seen = HashSet::new();
    let all = sources.values().flat_map(|source| source.sessions());
    all.filter(|(process, _)| seen.insert(*process)).collect()
}

/// The config folders that the settings list.
pub(crate) fn listed_folders(settings: &Settings, paths: &Paths) -> Vec<Folder> {
    let listed = AGENTS.iter().flat_map(|kind| {
        let typed = (kind.listed_folders)(settings).iter().filter(|typed| !typed.trim().is_empty());
        typed.map(|typed| Folder { agent: kind.agent, path: paths.expand(typed) })
    });
    listed.collect()
}
