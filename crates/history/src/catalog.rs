//! The transcripts that there are.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bellboard_agents::history::{HistoryRules, TranscriptFile};
use bellboard_agents::{Address, Kind};
use bellboard_core::tokens::SkippedFile;
use bellboard_core::{Agent, Titles};
use bellboard_os::files::{Stamp, real_path};
use jiff::Timestamp;

/// Less may be meant as a pid or a word.
const SHORTEST_ID_START: usize = 8;

#[derive(Default)]
pub struct Catalog {
    pub(crate) transcripts: Vec<Transcript>,
    pub(crate) skipped: Vec<SkippedFile>,
}

pub(crate) struct Transcript {
    pub kind: &'static Kind,
    /// The config folder.
    pub account: Arc<Path>,
    pub file: TranscriptFile,
    pub metadata: Metadata,
}

impl Transcript {
    pub fn rules(&self) -> &'static HistoryRules {
        &self.kind.history
    }

    pub fn stamp(&self) -> Stamp {
        Stamp::from(&self.metadata)
    }

    pub fn open(&self) -> io::Result<fs::File> {
        bellboard_os::files::open_with_metadata(&self.file.path, &self.metadata)
    }
}

impl Catalog {
    /// Takes each agent's config folders.
    pub fn of_folders(folders: impl IntoIterator<Item = (Agent, PathBuf)>) -> Catalog {
        let mut catalog = Catalog::default();
        let mut real_paths = HashSet::new();
        for (agent, folder) in folders {
            let Some(kind) = Kind::of(agent) else { continue };
            if real_paths.insert((kind.program, real_path(&folder))) {
                let listing = (kind.history.list)(&folder);
                catalog.skipped.extend(listing.skipped);
                catalog.add(kind, &folder, listing.files);
            }
        }
        catalog
    }

    pub fn of_session(address: &Address) -> Catalog {
        let mut catalog = Catalog::default();
        if let Some(kind) = Kind::of(address.agent) {
            catalog.add(kind, &address.account, (kind.history.list_session)(address));
        }
        catalog
    }

    /// Leaves out the files that have not been written to since then, but not that of an active subagent's parent.
    pub(crate) fn keep_since(&mut self, since: Timestamp) {
        let is_recent = |it: &Transcript| it.stamp().time().is_none_or(|at| since <= at);
        let recent = self.transcripts.iter().filter(|it| is_recent(it));
        let active: HashSet<_> = recent.map(|it| it.file.session.clone()).collect();
        self.transcripts.retain(|it| {
            is_recent(it) || !it.file.is_of_subagent && active.contains(&it.file.session)
        });
    }

    /// The id of the only conversation whose id starts so.
    pub fn complete_id(&self, start: &str) -> Option<&str> {
        let start = start.to_lowercase();
        let own = self.transcripts.iter().filter(|it| !it.file.is_of_subagent);
        let mut ids = own.map(|it| it.file.session.as_str()).filter(|id| id.starts_with(&start));
        let first = ids.next().filter(|_| start.len() >= SHORTEST_ID_START)?;
        if ids.all(|other| other == first) { Some(first) } else { None }
    }

    fn add(&mut self, kind: &'static Kind, account: &Path, files: Vec<TranscriptFile>) {
        let account = Arc::<Path>::from(account);
        for file in files {
            match fs::metadata(&file.path) {
                Ok(metadata) => {
                    self.transcripts.push(Transcript {
                        kind,
                        account: account.clone(),
                        file,
                        metadata,
                    });
                }
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => self.skipped.push(SkippedFile::new(&file.path, error)),
            }
        }
    }
}

/// The titles that the agents keep outside these transcripts, by session id.
pub(crate) fn outside_titles<'a>(
    transcripts: impl IntoIterator<Item = &'a Transcript>,
) -> HashMap<String, Titles> {
    let mut by_account = BTreeMap::<_, (&HistoryRules, Vec<_>)>::new();
    for transcript in transcripts {
        let account = (transcript.kind.agent, &transcript.account);
        by_account
            .entry(account)
            .or_insert((transcript.rules(), Vec::new()))
            .1
            .push(&transcript.file);
    }
    let read = by_account
        .into_iter()
        .map(|((_, folder), (rules, files))| (rules.read_titles)(folder, &files));
    read.flatten().collect()
}
