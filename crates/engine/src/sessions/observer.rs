//! A source for each config folder, and the commands that have no files.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::PathBuf;

use bellboard_agents::claude::spool::Spool;
use bellboard_agents::{Job, Kind, ObservedSession, Quota, Scope, Source, SourceContext, Wake};
use bellboard_core::report::{Evidence, FolderReport};
use bellboard_core::{Observation, Settings};
use bellboard_os::process::{ProcessId, Processes};
use bellboard_protocol::Folder;
use jiff::Timestamp;

use super::commands::Commands;

pub(crate) struct Observer {
    sources: BTreeMap<Folder, Box<dyn Source>>,
    pub commands: Commands,
    source_context: SourceContext,
}

impl Observer {
    pub(super) fn new(spool: Spool, wake: Wake) -> Observer {
        let source_context = SourceContext { wake, spool };
        Observer { sources: BTreeMap::new(), commands: Commands::default(), source_context }
    }

    /// From the next refresh on, follows those of these config folders whose agent is watched.
    pub(super) fn follow(&mut self, folders: BTreeSet<Folder>, settings: &Settings) {
        let mut before = std::mem::take(&mut self.sources);
        for folder in folders {
            if let Some(kind) = Kind::of(folder.agent)
                && (kind.is_watched)(settings)
            {
                let open = || (kind.open)(folder.path.clone(), &self.source_context);
                let source = before.remove(&folder).unwrap_or_else(open);
                self.sources.insert(folder, source);
            }
        }
    }

    pub(super) fn refresh(&mut self, scope: Scope, processes: &dyn Processes, now: Timestamp) {
        for source in self.sources.values_mut() {
            source.refresh(scope, processes, now);
        }
    }

    /// Links can make two config folders of one agent share their files, so each session counts once.
    pub(super) fn sessions(&self) -> Vec<ObservedSession<'_>> {
        let mut all = Vec::new();
        let mut agents = Vec::new();
        let mut may_repeat = false;
        for (folder, source) in &self.sources {
            let sessions = source.sessions();
            if !sessions.is_empty() {
                may_repeat |= agents.contains(&folder.agent);
                agents.push(folder.agent);
            }
            all.extend(sessions);
        }
        if may_repeat {
            let mut seen = HashSet::new();
            all.retain(|&(process, session)| seen.insert((process, &session.id)));
        }
        all.extend(self.commands.sessions());
        all
    }

    pub fn quotas(&self) -> Vec<(&Folder, &Quota)> {
        self.sources.iter().filter_map(|(folder, source)| Some((folder, source.quota()?))).collect()
    }

    pub(super) fn folders(&self) -> BTreeSet<Folder> {
        self.sources.keys().cloned().collect()
    }

    pub fn spool(&self) -> &Spool {
        &self.source_context.spool
    }

    pub fn viewers(&self) -> Vec<ProcessId> {
        self.sources.values().flat_map(|source| source.viewers()).collect()
    }

    pub fn servers(&self) -> Vec<ProcessId> {
        self.sources.values().flat_map(|source| source.servers()).collect()
    }

    pub(super) fn evidence(&self, session: &Observation) -> Vec<Evidence> {
        let mut found = self.sources.values().map(|source| source.evidence(session));
        let of_files = found.find(|evidence| !evidence.is_empty());
        of_files.unwrap_or_else(|| Vec::from_iter(self.commands.evidence(session)))
    }

    /// When to read everything again, even if no file changes.
    pub(super) fn next_read(&self) -> Option<Timestamp> {
        self.sources.values().filter_map(|source| source.due()).min()
    }

    pub(super) fn take_jobs(&mut self) -> Vec<Job> {
        self.sources.values_mut().flat_map(|source| source.take_jobs()).collect()
    }

    pub(super) fn folders_to_watch(&self) -> BTreeSet<PathBuf> {
        self.sources.values().flat_map(|source| source.folders_to_watch()).collect()
    }

    pub(super) fn detail_folders(&self) -> Vec<PathBuf> {
        self.sources.values().filter_map(|source| source.detail_folder()).collect()
    }

    pub fn reports(&self) -> Vec<FolderReport> {
        self.sources.values().map(|source| source.report()).collect()
    }
}
