//! What the user has muted, kept in memory and in `mutes.json`.
//!
//! A mute belongs to a terminal, and so is tied to that terminal's first process. For a session in
//! no terminal it is tied to the agent's own, and for one with no process to its id.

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
    #[serde(default)]
    sessions: BTreeSet<String>,
}

/// `shell` is that of the editor terminal that the session runs in. It differs from the leader
/// where a wrapper such as `sudo` has a terminal of its own, and Windows tells of no leader.
fn anchors(origin: &Origin, shell: Option<ProcessId>) -> impl Iterator<Item = ProcessId> {
    [origin.id, origin.leader().map(|leader| leader.id), shell].into_iter().flatten()
}

impl Mutes {
    pub fn open(paths: &Paths) -> Mutes {
        let path = paths.run.join("mutes.json");
        Mutes { stored: store::load(&path).ok().flatten().unwrap_or_default(), path }
    }

    pub fn muter(&self, session: &str, origin: &Origin, shell: Option<ProcessId>) -> Option<Muter> {
        if origin.is_ignored {
            return Some(Muter::Environment);
        }
        let is_muted = anchors(origin, shell).any(|it| self.stored.muted.contains(&it));
        (is_muted || self.stored.sessions.contains(session)).then_some(Muter::User)
    }

    /// It changes nothing if the file cannot be written.
    pub fn set(
        &mut self,
        session: &str,
        origin: &Origin,
        shell: Option<ProcessId>,
        muted: bool,
    ) -> Result<()> {
        // One of a newer version is left alone.
        store::load::<Stored>(&self.path)?;
        let anchors = Vec::from_iter(anchors(origin, shell));
        let mut changed = self.stored.clone();
        changed.muted.retain(|it| !anchors.contains(it) && it.current().is_some());
        changed.sessions.remove(session);
        if muted && anchors.is_empty() {
            changed.sessions.insert(session.into());
        } else if muted {
            changed.muted.extend(&anchors[usize::from(anchors.len() > 1)..]);
        }
        store::save(&self.path, &changed, Durability::SurvivesCrash)?;
        self.stored = changed;
        Ok(())
    }

    /// A mute by id ends with its session.
    pub fn keep(&mut self, is_live: impl Fn(&str) -> bool) {
        if self.stored.sessions.extract_if(.., |id| !is_live(id)).count() > 0 {
            let _ = store::save(&self.path, &self.stored, Durability::SurvivesCrash);
        }
    }

    pub fn problems(&self) -> Vec<String> {
        store::problems::<Stored>(&self.path)
    }
}
