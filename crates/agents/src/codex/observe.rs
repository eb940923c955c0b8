//! Joins threads, their subagents and their terminals into observations.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use bellboard_core::{Activity, Observation, Place, Reason, ServerLink};
use bellboard_os::process::ProcessId;
use jiff::Timestamp;

use super::names::Names;
use super::pairing::Pairs;
use super::thread::Thread;
use super::viewer::Screen;
use crate::share;

/// Deeper than Codex lets subagents start their own.
pub(super) const DEEPEST_SUBAGENT: usize = 16;

pub(super) type Row = (Option<ProcessId>, Arc<Observation>);

pub(super) struct FolderFacts<'a> {
    pub home: &'a Path,
    pub threads: &'a BTreeMap<String, Thread>,
    pub screens: &'a BTreeMap<ProcessId, Screen>,
    pub closed_screens: &'a BTreeMap<String, Screen>,
    pub names: Option<&'a Names>,
    pub pairs: &'a Pairs,
    /// The rows of the viewers that stand at a dialog before their first thread.
    pub starting: &'a [(Option<ProcessId>, Observation)],
    /// What it gave the last time.
    pub before: &'a [Row],
}

impl<'a> FolderFacts<'a> {
    pub fn rows(&self) -> Vec<Row> {
        let shown = self.pairs.shown.iter().filter_map(|(viewer, id)| {
            Some((Some(*viewer), self.observe(self.threads.get(id)?, Some(*viewer))))
        });
        let is_unshown =
            |it: &&Thread| it.is_root() && self.pairs.shown.values().all(|id| *id != it.id);
        let unshown = self.threads.values().filter(is_unshown).filter_map(|it| self.unshown(it));
        let mut rows: Vec<_> = shown.chain(unshown).chain(self.starting.iter().cloned()).collect();
        // The pairing is an inference, and a command should not be pasted below an approval.
        if rows.iter().any(|(_, row)| row.pid.is_none() && is_blocked(&row.activity)) {
            for (_, row) in &mut rows {
                row.is_at_prompt = false;
            }
        }
        let earlier = || self.before.iter().map(|(_, row)| row);
        rows.into_iter().map(|(process, row)| (process, share(row, earlier()))).collect()
    }

    /// An idle thread stays loaded for a minute after its terminal has left it, and is no row.
    fn unshown(&self, thread: &Thread) -> Option<(Option<ProcessId>, Observation)> {
        let is_pending = self.pairs.pending.contains(&thread.id);
        if is_pending && self.earlier(thread).is_none() {
            return None;
        }
        let is_in_doubt = is_pending || self.pairs.in_doubt.contains(&thread.id);
        let owner = Some(thread.holder.id).filter(|holder| self.screens.contains_key(holder));
        let place = match owner {
            Some(_) => Place::Terminal,
            None if is_in_doubt => Place::Unknown,
            None => Place::Background,
        };
        let row = Observation { pid: owner.map(|it| it.pid), place, ..self.observe(thread, None) };
        if is_in_doubt || row.activity.is_in_turn() { Some((owner, row)) } else { None }
    }

    fn earlier(&self, thread: &Thread) -> Option<&Observation> {
        self.before.iter().map(|(_, row)| &**row).find(|row| row.id == thread.id)
    }

    /// A thread, and then its subagents.
    pub fn family(&self, root: &'a Thread) -> Vec<&'a Thread> {
        let descends = |thread: &&Thread| {
            let ancestors =
                std::iter::successors(Some(*thread), |it| self.threads.get(it.parent()?));
            ancestors.take(DEEPEST_SUBAGENT).skip(1).any(|ancestor| ancestor.id == root.id)
        };
        [root].into_iter().chain(self.threads.values().filter(descends)).collect()
    }

    pub fn observe(&self, root: &Thread, viewer: Option<ProcessId>) -> Observation {
        let screen = viewer.and_then(|viewer| self.screens.get(&viewer));
        let family = self.family(root);
        let (mut activity, mut activity_since) = self.activity(&family, screen);
        let mut row = root.describe(self.home, root.name(self.names));
        for side_chat in family.iter().filter(|it| it.is_side_chat()).filter_map(|it| it.end()) {
            if let Some(ending) = side_chat.turn.ending()
                && row.ending.as_ref().is_none_or(|own| own.at < ending.at)
            {
                row.ending = Some(ending.clone());
                row.gist = side_chat.words.gist.clone();
                row.details.last_prompt = side_chat.words.last_prompt.clone();
                row.details.last_reply = side_chat.words.reply_excerpt();
            }
        }
        let started =
            screen.map(|screen| screen.started).unwrap_or_default().max(root.lock.taken_at);
        // The user has seen what ended before they took the thread up.
        row.ending.take_if(|ending| ending.at < root.taken_up().max(started));
        // The menu below a plan is the terminal's own, so it goes with that.
        if let Some((plan, ending)) =
            root.proposed_plan().zip(root.end().and_then(|it| it.turn.ending()))
            && row.ending.is_some()
            && !activity.is_in_turn()
            && (viewer.is_some() || self.pairs.in_doubt.contains(&root.id))
        {
            activity = Activity::Blocked(plan);
            activity_since = ending.at;
            row.waits_between_turns = true;
        }
        let last_at = family.iter().filter_map(|thread| thread.end()?.last_at).max();
        row.details.started_at = row.details.started_at.max(Some(started));
        row.details.last_activity_at = last_at.max(Some(activity_since));
        row.details.cwd = row.details.cwd.or(screen.and_then(Screen::cwd));
        let has_menu = root.end().is_some_and(|end| end.latest.has_plan)
            || screen.is_some_and(|screen| screen.asks_since.is_some());
        Observation {
            pid: viewer.map(|viewer| viewer.pid),
            is_at_prompt: !activity.is_in_turn() && !has_menu,
            // Keys go to whichever of the two panes has the focus.
            takes_keys: viewer.is_some() && !family.iter().any(|it| it.is_side_chat()),
            server: self.server_link(root),
            activity,
            activity_since,
            ..row
        }
    }

    fn server_link(&self, thread: &Thread) -> Option<ServerLink> {
        if self.screens.contains_key(&thread.holder.id) {
            None
        } else if thread.reported.status.is_some() {
            Some(ServerLink::Reachable)
        } else {
            Some(ServerLink::Unreachable)
        }
    }

    /// The most urgent of a family's.
    fn activity(&self, family: &[&Thread], screen: Option<&Screen>) -> (Activity, Timestamp) {
        let root = family[0];
        let urgency = |(activity, since): &&(Activity, Timestamp)| match activity {
            Activity::Blocked(_) => (0, *since),
            Activity::Running => (1, *since),
            _ => (2, Timestamp::MAX),
        };
        let own =
            family.iter().map(|it| &it.activity).min_by_key(urgency).unwrap_or(&root.activity);
        let titled =
            screen.filter(|it| it.title.is_some()).or(self.closed_screens.get(&root.id)).or(screen);
        let by_title = match titled {
            Some(screen) if !is_blocked(&own.0) => wait_by_title(family, screen),
            _ => None,
        };
        let (activity, since) = by_title.unwrap_or(own.clone());
        // The title and the server date one wait differently, which must not make it a second.
        let waiting =
            self.earlier(root).filter(|it| is_blocked(&it.activity) && is_blocked(&activity));
        (activity, waiting.map_or(since, |earlier| earlier.activity_since.max(since)))
    }
}

fn is_blocked(activity: &Activity) -> bool {
    matches!(activity, Activity::Blocked(_))
}

/// The approval that a terminal's title calls for, in a turn of which the server tells nothing.
fn wait_by_title(family: &[&Thread], screen: &Screen) -> Option<(Activity, Timestamp)> {
    let asks_since = screen.asks_since?;
    let is_unreported =
        |it: &&&Thread| it.reported.status.is_none() && it.activity.0 == Activity::Running;
    let called_at = |thread: &Thread| thread.open_call(Reason::Permission).map(|(at, _)| at);
    let thread = family.iter().filter(is_unreported).max_by_key(|thread| called_at(thread))?;
    let end = thread.end()?;
    // The title also calls for a question that the turn does not stop for.
    let is_in_passing = end.latest.asks_in_passing && called_at(thread).is_none();
    // A title that is no longer reported holds until the rollout moves on.
    let is_lost = screen.title.is_none() && end.last_at > Some(asks_since);
    // The editor holds output back while Codex animates, so the title can outlast its call's result.
    let is_outdated = is_lost || end.settled_at > screen.retitled_at;
    let asks_since = asks_since.max(end.settled_at.unwrap_or_default());
    let reason = if end.latest.asks_in_passing { Reason::Question } else { Reason::Permission };
    let since = end.last_at.filter(|at| screen.asked_at_first_sight && *at < asks_since);
    let wait = (Activity::Blocked(thread.wait(reason)), since.unwrap_or(asks_since));
    if is_in_passing || is_outdated { None } else { Some(wait) }
}
