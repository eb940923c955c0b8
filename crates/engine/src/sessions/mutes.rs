//! What the user has muted, kept in `mutes.json`.
//!
//! A mute belongs to a terminal, and so is tied to that terminal's first process. For a session in
//! no terminal it is tied to the agent's own, and for one with no process to its id.

use std::collections::BTreeSet;

use anyhow::Result;
use bellboard_core::MutedBy;
use bellboard_os::Paths;
use bellboard_os::process::{ProcessId, Processes};
use bellboard_store::{Access, Durability, Format, Persisted};
use serde::{Deserialize, Serialize};

use super::LiveSession;
use super::origin::Origin;

const FORMAT: Format<Muted> = Format::new("mutes.json", Durability::SurvivesCrash);

pub(crate) struct Mutes {
    file: Persisted<Muted>,
    /// Those muted by id that this engine has seen.
    seen: BTreeSet<String>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Muted {
    #[serde(rename = "muted")]
    processes: BTreeSet<ProcessId>,
    #[serde(default)]
    sessions: BTreeSet<String>,
}

/// `shell` is that of the editor terminal that the session runs in. It differs from the leader
/// where a wrapper such as `sudo` has a terminal of its own, and Windows tells of no leader.
fn anchors(origin: &Origin, shell: Option<ProcessId>) -> impl Iterator<Item = ProcessId> {
    [origin.id, origin.leader().map(|leader| leader.id), shell].into_iter().flatten()
}

impl Mutes {
    pub(super) fn open(paths: &Paths, access: Access) -> Mutes {
        Mutes { file: Persisted::open(&paths.run, &FORMAT, access), seen: BTreeSet::new() }
    }

    pub(super) fn muted_by(
        &self,
        session: &str,
        origin: &Origin,
        shell: Option<ProcessId>,
    ) -> Option<MutedBy> {
        if origin.is_ignored {
            return Some(MutedBy::Environment);
        }
        let is_muted = anchors(origin, shell).any(|it| self.file.processes.contains(&it))
            || self.file.sessions.contains(session);
        if is_muted { Some(MutedBy::User) } else { None }
    }

    /// It changes nothing if the file cannot be written.
    pub fn set(
        &mut self,
        session: LiveSession,
        muted: bool,
        processes: &dyn Processes,
    ) -> Result<()> {
        let anchors =
            Vec::from_iter(anchors(&session.placement.origin, session.placement.own_shell));
        self.file.edit_or_fail(|changed| {
            changed
                .processes
                .retain(|it| !anchors.contains(it) && processes.current(*it).is_some());
            changed.sessions.remove(&session.row.id);
            match anchors[..] {
                _ if !muted => {}
                [] => {
                    changed.sessions.insert(session.row.id.clone());
                }
                [agent] => {
                    changed.processes.insert(agent);
                }
                [_agent, ref of_terminal @ ..] => changed.processes.extend(of_terminal),
            }
        })
    }

    /// A mute by id ends with its session. One that a new engine has yet to find has not ended.
    pub(super) fn forget_ended(&mut self, is_live: impl Fn(&str) -> bool) {
        let live = self.file.sessions.iter().filter(|id| is_live(id)).cloned().collect();
        let seen_before = std::mem::replace(&mut self.seen, live);
        let ended = &seen_before - &self.seen;
        if !ended.is_empty() {
            self.file.get_mut().sessions.retain(|id| !ended.contains(id));
            // A failure is kept for `problems`.
            let _ = self.file.save();
        }
    }

    pub(super) fn problems(&self) -> Vec<String> {
        self.file.problems()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mute_by_id_lasts_until_its_session_has_been_seen_to_end() {
        let folder = tempfile::tempdir().unwrap();
        let paths = Paths::under(folder.path(), folder.path().into());
        let mut mutes = Mutes::open(&paths, Access::ReadOnly);
        mutes.file.get_mut().sessions.insert("a".into());
        let left = [false, true, false].map(|is_live| {
            mutes.forget_ended(|_| is_live);
            mutes.file.sessions.len()
        });
        assert_eq!(left, [1, 1, 0]);
    }
}
