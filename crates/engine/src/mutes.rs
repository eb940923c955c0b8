//! What the user has muted, kept in memory and in `mutes.json`.
//!
//! A mute belongs to a terminal, and so is tied to that terminal's first process. For a session in
//! no terminal it is tied to the agent's own, and for one with no process to its id.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::Result;
use bellboard_core::MutedBy;
use bellboard_os::Paths;
use bellboard_os::files::Durability;
use bellboard_os::process::ProcessId;
use serde::{Deserialize, Serialize};

use crate::origin::Origin;
use crate::store;

pub(crate) struct Mutes {
    path: PathBuf,
    stored: Stored,
    /// Those muted by id that this engine has seen.
    seen: BTreeSet<String>,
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
        let stored = store::load(&path).ok().flatten().unwrap_or_default();
        Mutes { stored, path, seen: BTreeSet::new() }
    }

    pub fn muted_by(
        &self,
        session: &str,
        origin: &Origin,
        shell: Option<ProcessId>,
    ) -> Option<MutedBy> {
        if origin.is_ignored {
            return Some(MutedBy::Environment);
        }
        let is_muted = anchors(origin, shell).any(|it| self.stored.muted.contains(&it));
        (is_muted || self.stored.sessions.contains(session)).then_some(MutedBy::User)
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

    /// A mute by id ends with its session. One that a new engine has yet to find has not ended.
    pub fn keep(&mut self, is_live: impl Fn(&str) -> bool) {
        let live = self.stored.sessions.iter().filter(|id| is_live(id)).cloned().collect();
        let before = std::mem::replace(&mut self.seen, live);
        let has_ended = |id: &String| before.contains(id) && !self.seen.contains(id);
        if self.stored.sessions.extract_if(.., has_ended).count() > 0 {
            let _ = store::save(&self.path, &self.stored, Durability::SurvivesCrash);
        }
    }

    pub fn problems(&self) -> Vec<String> {
        store::problems::<Stored>(&self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mute_by_id_lasts_until_its_session_has_been_seen_to_end() {
        let folder = tempfile::tempdir().unwrap();
        let stored = Stored { sessions: ["a".to_string()].into(), ..Stored::default() };
        let mut mutes = Mutes { path: folder.path().join("m"), stored, seen: BTreeSet::new() };
        let left = [false, true, false].map(|is_live| {
            mutes.keep(|_| is_live);
            mutes.stored.sessions.len()
        });
        assert_eq!(left, [1, 1, 0]);
    }
}
