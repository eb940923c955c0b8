//! Follows one config folder: its threads, its viewers and its server.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use bellboard_core::report::{Clue, FolderReport, Unreadable};
use bellboard_core::{Activity, Agent, Limit, Observation, Place, Reason, tr};
use bellboard_os::process::{ProcessId, Processes};
use jiff::Timestamp;

use super::census::Census;
use super::limits::Limits;
use super::location;
use super::names::Names;
use super::pairing::{Loaded, Noted, Pairing};
use super::role::Role;
use super::rollout::Rollout;
use super::server::Server;
use super::thread::Thread;
use super::viewer::Screen;
use crate::transcript::Transcript;
use crate::{Live, Scope, Source, Wake};

/// With no thread loaded, the limits are looked for in this many of the newest rollouts.
const RECENT_ROLLOUTS: usize = 3;
/// Deeper than Codex lets subagents start their own.
const DEEPEST_SUBAGENT: usize = 16;

pub(super) struct Home {
    folder: PathBuf,
    wake: Wake,
    census: Census,
    server: Option<Server>,
    threads: BTreeMap<String, Thread>,
    screens: BTreeMap<ProcessId, Screen>,
    names: Transcript<Names>,
    pairing: Pairing,
    /// None before the first refresh.
    known_limits: Option<Limits>,
    limits: Vec<Limit>,
    rows: Vec<(Option<ProcessId>, Observation)>,
}

impl Home {
    pub fn new(folder: PathBuf, wake: Wake) -> Home {
        Home {
            names: Transcript::new(location::names(&folder)),
            folder,
            wake,
            census: Census::default(),
            server: None,
            threads: BTreeMap::new(),
            screens: BTreeMap::new(),
            pairing: Pairing::default(),
            known_limits: None,
            limits: Vec::new(),
            rows: Vec::new(),
        }
    }

    fn read_threads(&mut self, processes: &dyn Processes, now: Timestamp) {
        let serving = self.census.server();
        self.server.take_if(|server| Some(server.process) != serving);
        if let Some(process) = serving {
            let server = self.server.get_or_insert_with(|| Server::new(process, self.wake.clone()));
            server.refresh(&self.folder, processes, now);
        }
        let mut before = std::mem::take(&mut self.threads);
        for (id, lock) in &self.census.locks {
            let Some((holder, Role::Viewer(_) | Role::Server)) = self.census.holder(lock) else {
                continue;
            };
            let known = before.remove(id).filter(|thread| thread.holder.id == holder.id);
            let mut thread = known.unwrap_or_else(|| Thread::new(&self.folder, id, *lock, *holder));
            let server = self.server.as_ref().filter(|server| server.process == holder.id);
            thread.refresh(&self.folder, *lock, server.and_then(|server| server.threads.get(id)));
            self.threads.insert(id.clone(), thread);
        }
        if !self.threads.is_empty() {
            self.names.refresh();
        }
    }

    fn read_screens(&mut self, processes: &dyn Processes, now: Timestamp) {
        let mut before = std::mem::take(&mut self.screens);
        for (id, (process, role)) in &self.census.programs {
            let Role::Viewer(start) = role else { continue };
            let mut screen = before.remove(id).unwrap_or_else(|| Screen::new(process, start, now));
            // Some options make it run its threads itself, as `--no-daemon` does.
            screen.start.stands_alone |= self.threads.values().any(|it| it.holder.id == *id);
            screen.count(processes.written(id.pid), now);
            self.screens.insert(*id, screen);
        }
    }

    fn read_limits(&mut self, now: Timestamp) {
        let known = self.known_limits.get_or_insert_with(|| {
            let mut limits = Limits::default();
            for path in location::newest_rollouts(&self.folder).take(RECENT_ROLLOUTS) {
                let rollout = Transcript::<Rollout>::read_end(path).ok();
                rollout
                    .iter()
                    .filter_map(Transcript::end)
                    .for_each(|end| limits.merge(&end.limits));
            }
            limits
        });
        self.threads.values().filter_map(Thread::end).for_each(|end| known.merge(&end.limits));
        self.limits = known.list(Some(&self.folder)).iter().map(|it| it.as_of(now)).collect();
    }

    fn pair(&mut self, now: Timestamp) {
        let viewers: Vec<_> = self.screens.iter().map(|(id, screen)| screen.viewer(*id)).collect();
        let roots = self.threads.values().filter(|thread| thread.is_root());
        let loaded = roots.map(|thread| Loaded {
            id: &thread.id,
            name: name_of(thread, &self.names),
            cwd: thread.real_cwd(),
            created: location::created_at(&thread.id),
            taken_up: thread.taken_up(),
            noted: match thread.lock.attached_at {
                Some(_) => Noted::Yes,
                None if self.census.notes_attachments => Noted::No,
                None => Noted::Never,
            },
            owner: Some(thread.holder.id).filter(|holder| self.screens.contains_key(holder)),
            in_turn: thread.activity.0.is_in_turn(),
        });
        self.pairing.update(&viewers, &Vec::from_iter(loaded), now);
    }

    /// A thread, and then its subagents.
    fn family<'a>(&'a self, root: &'a Thread) -> Vec<&'a Thread> {
        let descends = |thread: &&Thread| {
            let ancestors =
                std::iter::successors(Some(*thread), |it| self.threads.get(it.parent()?));
            ancestors.take(DEEPEST_SUBAGENT).skip(1).any(|ancestor| ancestor.id == root.id)
        };
        [root].into_iter().chain(self.threads.values().filter(descends)).collect()
    }

    fn observe_all(&self) -> Vec<(Option<ProcessId>, Observation)> {
        let pairs = &self.pairing.pairs;
        let shown = pairs.shown.iter().filter_map(|(viewer, id)| {
            Some((Some(*viewer), self.observe(self.threads.get(id)?, Some(*viewer))))
        });
        let mut rows: Vec<_> = shown.collect();
        for thread in self.threads.values().filter(|thread| thread.is_root()) {
            let was_listed = self.rows.iter().any(|(_, row)| row.id == thread.id);
            if pairs.shown.values().any(|id| *id == thread.id)
                || pairs.pending.contains(&thread.id) && !was_listed
            {
                continue;
            }
            let mut row = self.observe(thread, None);
            let owner = Some(thread.holder.id).filter(|holder| self.screens.contains_key(holder));
            let is_in_doubt =
                pairs.in_doubt.contains(&thread.id) || pairs.pending.contains(&thread.id);
            row.pid = owner.map(|owner| owner.pid);
            row.place = match owner {
                Some(_) => Place::Terminal,
                None if is_in_doubt => Place::Unknown,
                None => Place::Background,
            };
            // An idle thread stays loaded for a minute after its terminal has left it.
            if is_in_doubt || row.activity.is_in_turn() {
                rows.push((owner, row));
            }
        }
        // Keys are not sent while any other thread waits: the pairing is an inference, and an Enter
        // in the wrong terminal would be an approval.
        let is_lost =
            |row: &Observation| row.pid.is_none() && matches!(row.activity, Activity::Blocked(_));
        if rows.iter().any(|(_, row)| is_lost(row)) {
            rows.iter_mut().for_each(|(_, row)| row.is_at_prompt = false);
        }
        rows
    }

    fn observe(&self, root: &Thread, viewer: Option<ProcessId>) -> Observation {
        let screen = viewer.and_then(|viewer| self.screens.get(&viewer));
        let family = self.family(root);
        let urgency = |(activity, since): &&(Activity, Timestamp)| match activity {
            Activity::Blocked(_) => (0, *since),
            Activity::Running => (1, *since),
            _ => (2, Timestamp::MAX),
        };
        let own = family.iter().map(|thread| &thread.activity).min_by_key(urgency);
        let by_title = screen.and_then(|screen| wait_by_title(&family, screen));
        let (activity, activity_since) = by_title.unwrap_or(own.unwrap_or(&root.activity).clone());

        let mut row = root.describe(&self.folder, name_of(root, &self.names));
        let last_at = family.iter().filter_map(|thread| thread.end()?.last_at).max();
        let started = screen.map_or(root.lock.taken_at, |screen| screen.started);
        let has_menu = root.end().is_some_and(|end| end.latest.has_plan)
            || screen.is_some_and(|screen| screen.asks_since.is_some());
        // The user has seen what ended before they took the thread up.
        row.ending.take_if(|ending| ending.at < root.taken_up().max(started));
        row.details.started_at = row.details.started_at.max(Some(started.max(root.lock.taken_at)));
        row.details.last_activity_at = last_at.max(Some(activity_since));
        row.details.cwd = row.details.cwd.or(screen.and_then(Screen::cwd));
        Observation {
            pid: viewer.map(|viewer| viewer.pid),
            is_at_prompt: !activity.is_in_turn() && !has_menu,
            takes_keys: viewer.is_some(),
            activity,
            activity_since,
            ..row
        }
    }
}

fn name_of<'a>(thread: &'a Thread, names: &'a Transcript<Names>) -> Option<&'a str> {
    names.end().and_then(|names| names.of(&thread.id)).or(thread.told.name.as_deref())
}

/// The approval that a terminal's title calls for, in a turn of which the server tells nothing.
fn wait_by_title(family: &[&Thread], screen: &Screen) -> Option<(Activity, Timestamp)> {
    let asks_since = screen.asks_since?;
    let untold =
        family.iter().filter(|it| it.told.status.is_none() && it.activity.0 == Activity::Running);
    let thread = untold.max_by_key(|it| it.open_call(Reason::Permission).map(|(at, _)| at))?;
    let (end, call) = (thread.end()?, thread.open_call(Reason::Permission));
    // The title also calls for a question that the turn does not stop for.
    let is_other_cause = end.latest.asks_in_passing && call.is_none();
    // A title that is no longer reported holds until the rollout moves on.
    let is_outdated = screen.title.is_none() && end.last_at > Some(asks_since);
    let is_asked = family.iter().any(|it| matches!(it.activity.0, Activity::Blocked(_)));
    let reason = if end.latest.asks_in_passing { Reason::Question } else { Reason::Permission };
    let since = if screen.asked_at_first_sight {
        end.last_at.unwrap_or(asks_since).min(asks_since)
    } else {
        asks_since
    };
    (!is_other_cause && !is_outdated && !is_asked)
        .then(|| (Activity::Blocked(thread.wait(reason)), since))
}

impl Source for Home {
    fn refresh(&mut self, scope: Scope, processes: &dyn Processes, now: Timestamp) -> bool {
        match scope {
            Scope::Path(path) if !path.starts_with(&self.folder) => return false,
            Scope::Process(pid) if self.census.programs.keys().all(|it| it.pid != pid) => {
                return false;
            }
            Scope::Jobs if self.server.is_none() => return false,
            Scope::Titles(_) if self.screens.is_empty() => return false,
            Scope::Titles(titles) => self
                .screens
                .iter_mut()
                .for_each(|(id, it)| it.set_title(titles.get(id).map(String::as_str), now)),
            _ => {}
        }
        let is_unshown =
            |it: &Thread| it.is_root() && self.pairing.pairs.shown.values().all(|id| *id != it.id);
        let is_curious = matches!(scope, Scope::Everything)
            && !self.census.notes_attachments
            && self.threads.values().any(is_unshown);
        let (viewers, limits) = (self.viewers(), self.limits.clone());
        self.census.refresh(&self.folder, is_curious, processes, now);
        self.read_threads(processes, now);
        self.read_screens(processes, now);
        self.read_limits(now);
        self.pair(now);
        let rows = self.observe_all();
        std::mem::replace(&mut self.rows, rows) != self.rows
            || viewers != self.viewers()
            || limits != self.limits
    }

    fn sessions(&self) -> Vec<Live<'_>> {
        self.rows.iter().map(|(process, row)| (*process, row)).collect()
    }

    fn limits(&self) -> Vec<Limit> {
        self.limits.clone()
    }

    fn viewers(&self) -> Vec<ProcessId> {
        self.screens.keys().copied().collect()
    }

    /// Not the config folder itself, whose databases are written all the time.
    fn folders_to_watch(&self) -> Vec<PathBuf> {
        let fixed =
            [location::locks, location::attachments, location::names].map(|it| it(&self.folder));
        let of_threads = self.threads.values().flat_map(|it| it.folders_to_watch(&self.folder));
        fixed.into_iter().chain(of_threads).collect()
    }

    fn due(&self) -> Option<Timestamp> {
        let server = self.server.as_ref().and_then(Server::due);
        [self.census.due(), self.pairing.due(), server].into_iter().flatten().min()
    }

    fn report(&self) -> FolderReport {
        let text = |path: &Path| path.display().to_string();
        let mut report = FolderReport::new(Agent::Codex, text(&self.folder), self.folder.is_dir());
        let path = text(&location::locks(&self.folder));
        report
            .unreadable
            .extend(self.census.trouble.clone().map(|cause| Unreadable { path, cause }));
        report.server_trouble = self.server.as_ref().and_then(|server| server.trouble.clone());
        report.sessions = self.rows.len() as u64;
        for lock in self.census.locks.values() {
            match self.census.holder(lock) {
                None => report.stale += 1,
                Some((_, Role::Headless)) => report.headless += 1,
                Some(_) => {}
            }
        }
        for (process, row) in &self.rows {
            let Some(thread) = self.threads.get(&row.id) else { continue };
            report.versions.extend(thread.version());
            thread.rollout.iter().for_each(|rollout| rollout.add_to(&mut report));
            match process.and_then(|process| self.screens.get(&process)?.title.as_ref()) {
                _ if thread.told.status.is_some() => {}
                Some(_) => report.by_title += 1,
                None => report.without_title += 1,
            }
        }
        report
    }

    fn clues(&self, session: &Observation) -> Vec<Clue> {
        let found = self.rows.iter().find(|(_, row)| row == session);
        let Some(((process, _), root)) = found.zip(self.threads.get(&session.id)) else {
            return Vec::new();
        };
        let clue = |source, says, at| Clue { source: tr!(source), says: tr!(says), at };
        let pairing = match session.place {
            Place::Unknown => "clue-unpaired",
            Place::Background => "clue-unattached",
            _ if *process == Some(root.holder.id) => "clue-own-terminal",
            _ => "clue-paired",
        };
        let asks = process.and_then(|process| self.screens.get(&process)?.asks_since);
        let family = self.family(root).into_iter().flat_map(|thread| thread.clues(&self.folder));
        let title = asks.map(|since| clue("source-terminal", "clue-title-asks", Some(since)));
        family.chain([clue("source-terminal", pairing, None)]).chain(title).collect()
    }
}
