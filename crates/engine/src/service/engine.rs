//! The engine's state and its event loop. Events only note what has to be read again, for the next round.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, SyncSender};
use std::time::{Duration, Instant};

use bellboard_agents::claude::spool::Spool;
use bellboard_agents::{ObservedSession, Scope, SourceContext, Work};
use bellboard_core::alerts::Announcer;
use bellboard_core::heat::RecentlyEnded;
use bellboard_core::naming::Names;
use bellboard_core::{Agent, History, NextSessionCursor};
use bellboard_os::process::{ProcessId, System};
use bellboard_os::socket::Lease;
use bellboard_os::{Change, Paths, Watcher};
use bellboard_protocol::{Folder, WindowCommand};
use jiff::Timestamp;

use super::clients::Clients;
use super::fixing::account_of;
use super::seats::Whereabouts;
use super::{Answer, ClientId, End, Event, Handover, MOST_EVENTS, Options, worker};
use crate::Observer;
use crate::alerts::Outlets;
use crate::config::Config;
use crate::hosts::Hosts;
use crate::hosts::followers::Followers;
use crate::kept::{ALERTS, Kept, NAMES};
use crate::looks::LookStore;
use crate::mutes::Mutes;
use crate::observer::listed_folders;
use crate::probes::Wake;
use crate::projects::Projects;
use crate::projects::desktops::Desktops;
use crate::pulls::Pulls;
use crate::pulls::fixes::Fixes;
use crate::quota::Quotas;
use crate::roster::Roster;
use crate::tabs::Tabs;
use crate::tabs::survey::Discoveries;
use crate::tints::Tints;

/// A finish that is about to settle is waited for before a handover, or its alert would be lost.
const LONGEST_SETTLING: Duration = Duration::from_millis(300);

pub(super) struct Engine {
    pub paths: Paths,
    pub options: Options,
    pub config: Config,
    pub looks: LookStore,
    pub mutes: Mutes,
    pub roster: Roster,
    pub quotas: Quotas,
    pub announcer: Kept<Announcer>,
    pub outlets: Outlets,
    pub names: Kept<Names>,
    pub projects: Projects,
    pub desktops: Desktops,
    pub pulls: Pulls,
    pub fixes: Fixes,
    pub hosts: Hosts,
    pub followers: Followers,
    /// When a client here last showed sessions as they change.
    pub watched_at: Option<Instant>,
    /// Until when a request for the list of projects counts as showing them.
    pub listed_until: Option<Instant>,
    pub recently_ended: RecentlyEnded,
    /// The window that has a quota warning open.
    pub warned_window: Option<ClientId>,
    pub history: History,
    pub next_session: NextSessionCursor,
    pub observer: Observer,
    pub tabs: Tabs,
    pub tints: Tints,
    pub clients: Clients,
    /// The config folders of clients and of agents in their terminals.
    folders: BTreeSet<Folder>,
    pub watcher: Option<Watcher>,
    /// The queue has had no room for one of its events.
    lost_changes: Arc<AtomicBool>,
    pub watched: BTreeSet<PathBuf>,
    pub exit_watches: HashSet<ProcessId>,
    /// Those that the sources were last given.
    pub titles: BTreeMap<ProcessId, String>,
    pub events: SyncSender<Event>,
    pub counter: Sender<Work>,
    pub surveyor: Sender<Work>,
    pub is_surveying: bool,
    is_retiring: bool,
    pub todo: Todo,
    pub stays: bool,
    pub end: Option<End>,
}

/// What the events of a round call for.
#[derive(Default)]
pub(super) struct Todo {
    pub read_everything: bool,
    pub read_paths: BTreeSet<PathBuf>,
    pub renew_watches: bool,
    pub update: bool,
    pub survey: bool,
    /// Their pull requests too.
    pub projects: bool,
}

impl Engine {
    pub fn new(
        paths: Paths,
        options: Options,
        handover: Option<Handover>,
        events: SyncSender<Event>,
    ) -> io::Result<Engine> {
        let now = Timestamp::now();
        let (file_events, lost_changes) = (events.clone(), Arc::new(AtomicBool::new(false)));
        let lost = lost_changes.clone();
        // The loop waits for the watcher's thread whenever it adds a watch, so that must not wait for it.
        let pass_on = move |change| {
            if file_events.try_send(Event::File(change)).is_err() {
                lost.store(true, Ordering::Relaxed);
            }
        };
        let wakes = events.clone();
        // A full queue wakes the loop as well, and a source may call this from the loop itself.
        let wake = Arc::new(move || drop(wakes.try_send(Event::JobDone)));
        let clicks = events.clone();
        let on_click =
            Arc::new(move |id, key: &str| drop(clicks.send(Event::Clicked(id, key.into()))));
        let probes = events.clone();
        let probed: Wake = Arc::new(move || drop(probes.send(Event::Probed)));
        let reports = events.clone();
        let report_tint = move |client, report| {
            drop(reports.send(Event::WindowCommand(client, WindowCommand::Tint { report })))
        };
        let config = Config::for_log(paths.config_file());
        let mut engine = Engine {
            projects: Projects::open(&paths, &config.settings, &probed),
            pulls: Pulls::open(&paths, &config.settings, &probed),
            fixes: Fixes::open(&paths, probed.clone()),
            hosts: Hosts::new(probed.clone()),
            followers: Followers::default(),
            watched_at: None,
            desktops: Desktops::open(&paths, probed),
            listed_until: None,
            config,
            looks: LookStore::open(&paths, now),
            mutes: Mutes::open(&paths),
            roster: Roster::open(&paths, now),
            quotas: Quotas::open(&paths),
            announcer: Kept::open_unsynced(paths.run.join(ALERTS)),
            outlets: Outlets::new(&paths, on_click),
            names: Kept::open(paths.run.join(NAMES)),
            recently_ended: RecentlyEnded::default(),
            warned_window: None,
            history: History::default(),
            next_session: NextSessionCursor::default(),
            observer: Observer::new(
                handover.as_ref().map_or(now, |handover| handover.at),
                SourceContext { wake, spool: Spool::new(paths.spool()) },
            ),
            tabs: Tabs::new(&paths, now),
            tints: Tints::start(paths.run.clone(), Box::new(report_tint))?,
            clients: Clients::new(handover.as_ref().map(|handover| handover.desktop.clone())),
            stays: handover.as_ref().is_some_and(|handover| handover.stays),
            folders: handover.map(|handover| handover.folders).unwrap_or_default(),
            watcher: options.watch_files.then(|| Watcher::new(pass_on)),
            lost_changes,
            watched: BTreeSet::new(),
            exit_watches: HashSet::new(),
            titles: BTreeMap::new(),
            counter: worker("counter")?,
            surveyor: worker("surveyor")?,
            is_surveying: false,
            is_retiring: false,
            todo: Todo::default(),
            end: None,
            events,
            options,
            paths,
        };
        engine.config.problems.iter().for_each(|problem| tracing::warn!("{problem}"));
        engine.folders.extend(engine.roster.folders());
        engine.folders.extend(engine.fixes.all().runs.values().map(account_of));
        engine.follow_folders();
        Ok(engine)
    }

    pub fn run(&mut self, inbox: &Receiver<Event>, lease: &Lease) -> End {
        let mut next_sweep = Instant::now() + self.options.sweep;
        // While the system has no watch left, the files are read between the sweeps too.
        let mut halfway = Some(next_sweep - self.options.sweep / 2);
        loop {
            self.round();
            if let Some(end) = self.end {
                return end;
            }
            let leaves = self
                .clients
                .alone_since()
                .filter(|_| !self.stays && !self.is_on_call())
                .map(|it| it + self.options.linger);
            let wake = leaves
                .into_iter()
                .chain(self.hosts.due())
                .chain(halfway)
                .fold(next_sweep, Instant::min);
            let wait = wake.saturating_duration_since(Instant::now());
            let commands = &self.observer.commands;
            let dues = [
                self.observer.due(),
                commands.next_sample(),
                commands.due(),
                self.tabs.due(),
                self.roster.due(),
                self.announcer.value.due(),
                self.pulls.supply.due,
                self.fixes.due,
            ];
            let dues = dues.into_iter().flatten().map(time_until);
            let first = inbox.recv_timeout(dues.fold(wait, Duration::min)).ok();
            self.todo.read_everything |= halfway.take_if(|at| *at <= Instant::now()).is_some();
            if first.is_none() && leaves.is_some_and(|leaves| leaves <= Instant::now()) {
                self.retire();
            }
            first
                .into_iter()
                .chain(inbox.try_iter().take(MOST_EVENTS))
                .for_each(|it| self.take(it));
            if self.lost_changes.swap(false, Ordering::Relaxed) {
                (self.todo.read_everything, self.todo.renew_watches) = (true, true);
            }
            if next_sweep <= Instant::now() {
                next_sweep = Instant::now() + self.options.sweep;
                if !lease.is_intact() {
                    return End::Displaced;
                }
                let is_blind = self.watcher.as_ref().is_some_and(|it| it.failure().is_some());
                halfway = is_blind.then(|| next_sweep - self.options.sweep / 2);
                self.sweep();
            }
        }
    }

    fn take(&mut self, event: Event) {
        match event {
            Event::File(Change::Anywhere) => self.todo.read_everything = true,
            Event::File(Change::Written(path)) => drop(self.todo.read_paths.insert(path)),
            Event::File(Change::Moved(path)) => {
                if let Some(watcher) =
                    self.watcher.as_mut().filter(|_| self.watched.contains(&path))
                {
                    watcher.forget(&path);
                    self.todo.renew_watches = true;
                }
                // It may be a folder that was wanted before it existed.
                self.todo.renew_watches |= path.is_dir();
                self.todo.read_paths.insert(path);
            }
            Event::Exited(pid) => {
                self.read(Scope::Process(pid));
                self.todo.update = true;
            }
            Event::JobDone => self.read(Scope::Jobs),
            Event::Probed => self.todo.projects = true,
            Event::CheckedOut(client, id, errand) => self.end_check_out(client, &id, errand),
            Event::Surveyed(findings, Discoveries { folders, commands }) => {
                self.is_surveying = false;
                self.todo.update |= self.tabs.take_findings(findings);
                self.add_folders(folders);
                let (settings, now) = (&self.config.settings, Timestamp::now());
                for (name, process) in commands {
                    self.todo.update |= self.observer.commands.watch(name, process, settings, now);
                }
            }
            Event::Joined(client, outbox) => self.clients.join(client, outbox),
            Event::Call(client, call, reply) => {
                let _language = self.language_of(client).enter();
                let _ = reply.send(self.answer(client, call));
            }
            Event::Left(client) => {
                if let Some(window) = self.clients.window(client) {
                    window.host.into_iter().for_each(|host| self.roster.window_left(host));
                    self.todo.update = true;
                }
                self.todo.update |= self.followers.leave(client);
                self.clients.leave(client);
                self.projects.hold(client, None);
                self.pulls.client_left(client);
                self.fixes.window_left(client);
                self.todo.projects = true;
                self.tabs.window_left(client);
                self.tints.client_left(client);
            }
            Event::Clicked(id, key) => self.take_click(id, &key),
            Event::NotNotified(id) => self.toast(id, false),
            Event::WindowCommand(client, errand) => self.clients.send(client, errand),
            Event::Signal => self.end = Some(End::ForGood),
        }
    }

    /// The user's own command is to be told of alerts, and a fix seen through, also with no editor open.
    fn is_on_call(&self) -> bool {
        let has_command = self.config.settings.runs_alert_command();
        has_command && self.clients.snapshot().sessions.iter().any(|it| it.agent != Agent::Other)
            || !self.fixes.all().runs.is_empty()
    }

    /// Sees an action through that no client waits for.
    pub fn finish_unasked(&self, answer: anyhow::Result<Answer>) {
        let finish =
            move || answer.and_then(Answer::finish).inspect_err(|it| tracing::info!("{it}"));
        let _ = std::thread::Builder::new().spawn(finish);
    }

    /// Ends the engine of its own accord, unlike a signal, which may come from a shutdown.
    pub fn retire(&mut self) {
        self.end = Some(End::ForGood);
        self.is_retiring = true;
    }

    pub fn whereabouts(&self, session: ObservedSession) -> Option<Whereabouts<'_>> {
        let naming = self.names.value.of(session.1, &self.config.settings);
        Whereabouts::of(session, &self.tabs, &self.clients, &self.mutes, naming)
    }

    /// File events give speed; this gives certainty.
    fn sweep(&mut self) {
        self.todo.read_everything = true;
        self.todo.renew_watches = true;
        self.todo.survey = true;
        self.todo.projects = true;
        self.todo.update |= self.tabs.sweep() | self.projects.refresh() | self.followers.sweep();
        self.clients.offer_reloads();
        self.looks.save_again();
        let now = Timestamp::now();
        self.quotas.keep_house(self.observer.spool(), &self.config.settings, now);
        // Time alone ends a limit's period.
        self.todo.update |= self.quotas.limits(now) != self.clients.snapshot().limits;
    }

    pub fn add_folders(&mut self, folders: impl IntoIterator<Item = Folder>) {
        let before = self.folders.len();
        self.folders.extend(folders);
        if self.folders.len() > before {
            self.follow_folders();
        }
    }

    pub fn follow_folders(&mut self) {
        let listed = listed_folders(&self.config.settings, &self.paths);
        self.observer
            .follow(self.folders.iter().cloned().chain(listed).collect(), &self.config.settings);
        self.todo.read_everything = true;
        self.todo.update = true;
    }

    pub fn read(&mut self, scope: Scope) {
        self.todo.update |= self.observer.refresh(scope, &System, Timestamp::now());
    }

    /// Returns what a newer engine should know, if one follows.
    pub fn finish(&mut self, end: End) -> Option<Handover> {
        if end == End::Handover {
            std::thread::sleep(
                self.observer
                    .due()
                    .map(time_until)
                    .filter(|it| *it <= LONGEST_SETTLING)
                    .unwrap_or_default(),
            );
            self.todo.read_everything = true;
            self.round();
        }
        let at = Timestamp::now();
        // With its files deleted, nothing is written: that would bring the folder back.
        if self.is_retiring {
            self.roster.stop_watching();
        }
        if end != End::Displaced {
            let _ = self.looks.save();
            self.roster.save();
            self.quotas.save(at);
        }
        if end != End::Handover {
            self.tabs.clear(at);
        }
        bellboard_os::terminal::flush();
        self.tints.stop(end == End::Handover);
        self.outlets.close();
        self.clients.drain();
        (end == End::Handover).then(|| Handover {
            at,
            folders: self.folders.clone(),
            stays: self.stays,
            desktop: self.clients.desktop().clone(),
        })
    }
}

fn time_until(due: Timestamp) -> Duration {
    due.duration_since(Timestamp::now()).try_into().unwrap_or_default()
}
