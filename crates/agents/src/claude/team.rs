//! The teammates of a session. While one exists in a tmux pane, the session's status stays `busy`.

use std::path::Path;

use bellboard_os::files::{self, Stamp};
use jiff::Timestamp;
use serde::Deserialize;

use super::location;
use crate::json::{Loose, with_repair};

const LARGEST_TEAM: u64 = 4 << 20;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Teammates {
    /// Some may be at work.
    Active,
    IdleSince(Timestamp),
}

#[derive(Default)]
pub(super) struct TeamFile {
    stamp: Option<Stamp>,
    /// None if there are none.
    pub teammates: Option<Teammates>,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
struct Fields<'a> {
    lead_agent_id: Loose<'a>,
    members: Loose<'a, Fields<'a>>,
    agent_id: Loose<'a>,
    is_active: Loose<'a>,
}

impl TeamFile {
    /// Returns whether the teammates have changed. A file that is being rewritten changes nothing.
    pub fn refresh(&mut self, folder: &Path, team: &str) -> bool {
        let path = location::team(folder, team);
        let Ok(stamp) = Stamp::of(&path) else { return self.teammates.take().is_some() };
        if self.stamp == Some(stamp) {
            return false;
        }
        let is_reliable = stamp.is_reliable();
        let bytes = files::read_small(&path, LARGEST_TEAM).unwrap_or_default();
        let written_at = stamp.time().unwrap_or_default();
        let read = with_repair(&bytes, |json| {
            Ok(serde_json::from_str::<Fields>(json)?.teammates(written_at))
        });
        let Ok(teammates) = read else { return false };
        self.stamp = if is_reliable { Some(stamp) } else { None };
        std::mem::replace(&mut self.teammates, teammates) != teammates
    }
}

impl Fields<'_> {
    fn teammates(&self, written_at: Timestamp) -> Option<Teammates> {
        let is_teammate = |member: &&Fields| member.agent_id.text() != self.lead_agent_id.text();
        let mut teammates = self.members.objects().filter(is_teammate).peekable();
        teammates.peek()?;
        if teammates.all(|teammate| teammate.is_active.flag() == Some(false)) {
            Some(Teammates::IdleSince(written_at))
        } else {
            Some(Teammates::Active)
        }
    }
}
