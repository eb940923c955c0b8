//! What the user has muted, kept in memory and in `mutes.json`.
//!
//! A mute belongs to a terminal, and so is tied to that terminal's first process. For a session in
//! no terminal it is tied to the agent's own.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::Result;
use bellboard_core::Muter;
use bellboard_os::Paths;
use bellboard_os::files::Durability;
use bellboard_os::process::ProcessId;
use serde::{Deserialize, Serialize};

use crate::origin::Origin;
use crate::store;

pub(crate) struct Mutes {
    path: PathBuf,
    stored: Stored,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Stored {
    muted: BTreeSet<ProcessId>,
}

/// `shell` is that of the editor terminal that the session runs in. It differs from the leader
/// where a wrapper such as `sudo` has a terminal of its own, and Windows tells of no leader.
fn anchors(origin: &Origin, shell: Option<ProcessId>) -> impl Iterator<Item = ProcessId> {
    [Some(origin.id), origin.leader().map(|leader| leader.id), shell].into_iter().flatten()
}

impl Mutes {
    pub fn open(paths: &Paths) -> Mutes {
        let path = paths.run.join("mutes.json");
        Mutes { stored: store::load(&path).ok().flatten().unwrap_or_default(), path }
    }

    pub fn muter(&self, origin: &Origin, shell: Option<ProcessId>) -> Option<Muter> {
        if origin.is_ignored {
            return Some(Muter::Environment);
        }
        anchors(origin, shell).any(|it| self.stored.muted.contains(&it)).then_some(Muter::User)
    }

    /// It changes nothing if the file cannot be written.
    pub fn set(&mut self, origin: &Origin, shell: Option<ProcessId>, muted: bool) -> Result<()> {
        // One of a newer version is left alone.
        store::load::<Stored>(&self.path)?;
        let anchors = Vec::from_iter(anchors(origin, shell));
        let mut changed = self.stored.clone();
        changed.muted.retain(|it| !anchors.contains(it) && it.current().is_some());
        if muted {
            changed.muted.extend(&anchors[usize::from(anchors.len() > 1)..]);
        }
        store::save(&self.path, &changed, Durability::SurvivesCrash)?;
        self.stored = changed;
        Ok(())
    }

    pub fn problems(&self) -> Vec<String> {
        store::problems::<Stored>(&self.path)
    }
}
