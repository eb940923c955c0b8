//! From the agents' files to verdicts and alerts. It takes the time and the process table as
//! arguments, so a recording can be replayed through it.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::PathBuf;

use bellboard_agents::claude::spool::Spool;
use bellboard_agents::{AGENTS, Job, Kind, ObservedSession, Quota, Scope, Source, SourceContext};
use bellboard_core::report::{Evidence, FolderReport};
use bellboard_core::{Agent, Board, Judgement, Looks, Observation, SessionKey, Settings};
use bellboard_os::Paths;
use bellboard_os::process::{ProcessId, Processes};
use bellboard_protocol::Folder;
use jiff::Timestamp;

use crate::commands::Commands;

pub struct Observer {
    sources: BTreeMap<Folder, Box<dyn Source>>,
    pub(crate) commands: Commands,
    source_context: SourceContext,
    board: Board,
    board_due: Option<Timestamp>,
}

impl Observer {
    /// What happened before `watching_since` raises no alert.
    pub fn new(watching_since: Timestamp, source_context: SourceContext) -> Observer {
        let (board, commands) = (Board::new(watching_since), Commands::default());
        Observer { sources: BTreeMap::new(), commands, source_context, board, board_due: None }
    }

    /// From the next refresh on, follows those of these config folders whose agent is watched.
    pub fn follow(&mut self, folders: BTreeSet<Folder>, settings: &Settings) {
        let mut before = std::mem::take(&mut self.sources);
        for folder in folders {
            if let Some(kind) = Kind::of(folder.agent).filter(|kind| (kind.is_watched)(settings)) {
                let open = || (kind.open)(folder.path.clone(), &self.source_context);
                let source = before.remove(&folder).unwrap_or_else(open);
                self.sources.insert(folder, source);
            }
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
        let observations = sessions(&self.sources, &self.commands)
            .into_iter()
            .map(|(_, observation)| &**observation);
        let judgement = self.board.judge(observations, looks, settings, now);
        self.board_due = judgement.due;
        judgement
    }

    pub fn sessions(&self) -> Vec<ObservedSession<'_>> {
        sessions(&self.sources, &self.commands)
    }

    pub fn session(&self, key: &SessionKey) -> Option<ObservedSession<'_>> {
        self.sessions().into_iter().find(|(_, it)| it.id == key.id && it.pid == key.pid)
    }

    pub fn quotas(&self) -> Vec<(&Folder, &Quota)> {
        self.sources.iter().filter_map(|(folder, source)| Some((folder, source.quota()?))).collect()
    }

    pub fn folders(&self) -> BTreeSet<Folder> {
        self.sources.keys().cloned().collect()
    }

    pub fn spool(&self) -> &Spool {
        &self.source_context.spool
    }

    pub fn viewers(&self) -> Vec<ProcessId> {
        self.sources.values().flat_map(|source| source.viewers()).collect()
    }

    pub fn evidence(&self, session: &Observation) -> Vec<Evidence> {
        let mut found = self.sources.values().map(|source| source.evidence(session));
        let of_files = found.find(|evidence| !evidence.is_empty());
        of_files.unwrap_or_else(|| self.commands.evidence(session).into_iter().collect())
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

/// Links can make two config folders share their files, so each session counts once.
fn sessions<'a>(
    sources: &'a BTreeMap<Folder, Box<dyn Source>>,
    commands: &'a Commands,
) -> Vec<ObservedSession<'a>> {
    let mut seen = HashSet::new();
    let all = sources.values().flat_map(|source| source.sessions()).chain(commands.sessions());
    all.filter(|(process, session)| seen.insert((*process, &session.id))).collect()
}

/// The config folders that the settings list.
pub(crate) fn listed_folders(settings: &Settings, paths: &Paths) -> Vec<Folder> {
    let listed = AGENTS.iter().flat_map(|kind| {
        let typed = (kind.listed_folders)(settings).iter().filter(|typed| !typed.trim().is_empty());
        typed.map(|typed| Folder { agent: kind.agent, path: paths.expand(typed) })
    });
    listed.collect()
}

/// Those that the status line has run in.
pub(crate) fn spooled_folders(spool: &Spool) -> impl Iterator<Item = Folder> + use<> {
    spool.config_folders().into_iter().map(|path| Folder { agent: Agent::Claude, path })
}
