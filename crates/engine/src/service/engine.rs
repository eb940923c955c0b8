//! The event loop. Events only note what has to be read again; each round then reads, judges,
//! marks and publishes once.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, SyncSender};
use std::time::{Duration, Instant};

use bellboard_agents::claude::spool::Spool;
use bellboard_agents::{Job, Live, Scope, Surroundings};
use bellboard_core::heat::Embers;
use bellboard_core::{History, Scene, Session, Snapshot, Tour};
use bellboard_os::process::{ProcessId, System};
use bellboard_os::socket::Lease;
use bellboard_os::{Change, Paths, Watcher};
use bellboard_protocol::Folder;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::clients::Clients;
use super::resuming::sighting;
use super::seats::Whereabouts;
use super::{ClientId, End, Event, Handover, MOST_EVENTS, Options, worker};
use crate::Observer;
use crate::config::Config;
use crate::looks::LookStore;
use crate::mutes::Mutes;
use crate::observer::{listed_folders, spooled_folders};
use crate::quota::Quotas;
use crate::roster::Roster;
use crate::tabs::Tabs;
use crate::tabs::survey::Discoveries;

/// A finish that is about to settle is waited for before a handover, or its alert would be lost.
const LONGEST_SETTLING: Duration = Duration::from_millis(300);

pub(super) struct Engine {
    pub paths: Paths,
    options: Options,
    pub config: Config,
    pub looks: LookStore,
    pub mutes: Mutes,
    pub roster: Roster,
    pub quotas: Quotas,
    pub embers: Embers,
    /// The window that has a quota warning open.
    pub warned_window: Option<ClientId>,
    pub history: History,
    pub tour: Tour,
    pub observer: Observer,
    pub tabs: Tabs,
    pub clients: Clients,
    /// The config folders of clients and of agents in their terminals.
    folders: BTreeSet<Folder>,
    pub watcher: Option<Watcher>,
    watched: BTreeSet<PathBuf>,
    exit_watches: HashSet<ProcessId>,
    /// Those that the sources were last given.
    titles: BTreeMap<ProcessId, String>,
    events: SyncSender<Event>,
    counter: Sender<Job>,
    surveyor: Sender<Job>,
    is_surveying: bool,
    is_retiring: bool,
    pub todo: Todo,
    pub stays: bool,
    pub end: Option<End>,
}

/// What the events of a round call for.
#[derive(Default)]
pub(super) struct Todo {
    pub read_everything: bool,
    read_paths: BTreeSet<PathBuf>,
    renew_watches: bool,
    pub update: bool,
    pub survey: bool,
}

impl Engine {
    pub fn new(
        paths: Paths,
        options: Options,
        handover: Option<Handover>,
        events: SyncSender<Event>,
    ) -> io::Result<Engine> {
        let now = Timestamp::now();
        let file_events = events.clone();
        let watch = || Watcher::new(move |change| drop(file_events.send(Event::File(change))));
        let wakes = events.clone();
        // A full queue wakes the loop as well, and a source may call this from the loop itself.
        let wake = Arc::new(move || drop(wakes.try_send(Event::JobDone)));
        let mut engine = Engine {
            config: Config::read(&paths),
            looks: LookStore::open(&paths, now),
            mutes: Mutes::open(&paths),
            roster: Roster::open(&paths, now),
            quotas: Quotas::open(&paths),
            embers: Embers::default(),
            warned_window: None,
            history: History::default(),
            tour: Tour::default(),
            observer: Observer::new(
                handover.as_ref().map_or(now, |handover| handover.at),
                Surroundings { wake, spool: Spool::new(paths.spool()) },
            ),
            tabs: Tabs::new(&paths, now),
            clients: Clients::new(handover.is_some()),
            stays: handover.as_ref().is_some_and(|handover| handover.stays),
            folders: handover.map(|handover| handover.folders).unwrap_or_default(),
            watcher: options.watch_files.then(watch),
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
        engine.follow_folders();
        Ok(engine)
    }

    pub fn run(&mut self, inbox: &Receiver<Event>, lease: &Lease) -> End {
        let mut next_sweep = Instant::now() + self.options.sweep;
        loop {
            self.round();
            if let Some(end) = self.end {
                return end;
            }
            let leaves = self
                .clients
                .alone_since()
                .filter(|_| !self.stays)
                .map(|it| it + self.options.linger);
            let wake = leaves.map_or(next_sweep, |leaves| leaves.min(next_sweep));
            let wait = wake.saturating_duration_since(Instant::now());
            let commands = &self.observer.commands;
            let dues = [
                self.observer.due(),
                commands.next_sample(),
                commands.due(),
                self.tabs.due(),
                self.roster.due(),
            ];
            let dues = dues.into_iter().flatten().map(time_until);
            let first = inbox.recv_timeout(dues.fold(wait, Duration::min)).ok();
            if first.is_none() && leaves.is_some_and(|leaves| leaves <= Instant::now()) {
                self.retire();
            }
            first
                .into_iter()
                .chain(inbox.try_iter().take(MOST_EVENTS))
                .for_each(|it| self.take(it));
            if next_sweep <= Instant::now() {
                next_sweep = Instant::now() + self.options.sweep;
                if !lease.is_intact() {
                    return End::Displaced;
                }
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
                let _ = reply.send(self.answer(client, call));
            }
            Event::Left(client) => {
                if let Some(window) = self.clients.window(client) {
                    window.host.into_iter().for_each(|host| self.roster.window_left(host));
                    self.todo.update = true;
                }
                self.clients.leave(client);
                self.tabs.window_left(client);
            }
            Event::Signal => self.end = Some(End::ForGood),
        }
    }

    /// Ends the engine of its own accord, unlike a signal, which may come from a shutdown.
    pub fn retire(&mut self) {
        self.end = Some(End::ForGood);
        self.is_retiring = true;
    }

    pub fn whereabouts(&self, session: Live) -> Option<Whereabouts<'_>> {
        Whereabouts::of(session, &self.tabs, &self.clients, &self.mutes)
    }

    /// File events give speed; this gives certainty.
    fn sweep(&mut self) {
        self.todo.read_everything = true;
        self.todo.renew_watches = true;
        self.todo.survey = true;
        self.todo.update |= self.tabs.sweep();
        // A failure is kept for `doctor`.
        let _ = self.looks.save();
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

    fn follow_folders(&mut self) {
        let listed = listed_folders(&self.config.settings, &self.paths);
        self.observer
            .follow(self.folders.iter().cloned().chain(listed).collect(), &self.config.settings);
        self.todo.read_everything = true;
        self.todo.update = true;
    }

    fn read(&mut self, scope: Scope) {
        self.todo.update |= self.observer.refresh(scope, &System, Timestamp::now());
    }

    /// Does all that the events so far call for.
    pub fn round(&mut self) {
        loop {
            let now = Timestamp::now();
            let is_due = |due: Option<Timestamp>| due.is_some_and(|due| due <= now);
            self.todo.read_everything |= is_due(self.observer.due());
            self.todo.update |= is_due(self.observer.due())
                || is_due(self.tabs.due())
                || is_due(self.observer.commands.due());
            self.read_files();
            self.todo.update |= self.observer.commands.sample(&self.config.settings, now);
            if self.todo.update {
                self.read_terminals(now);
            }
            let updated = std::mem::take(&mut self.todo.update);
            if updated {
                self.update(now);
            }
            self.review_roster(now);
            self.warn_of_quotas(now);
            self.start_work();
            // What changed just before a watch began has gone unreported.
            if !self.renew_watches(updated) {
                return;
            }
            self.todo.read_everything = true;
        }
    }

    fn read_files(&mut self) {
        let paths = std::mem::take(&mut self.todo.read_paths);
        let config_changed = paths.iter().any(|path| self.config.path().starts_with(path));
        if (self.todo.read_everything || config_changed) && self.config.refresh() {
            self.follow_folders();
        }
        let spool = self.observer.spool().clone();
        let has_batches =
            self.todo.read_everything || paths.iter().any(|path| spool.is_batch(path));
        if has_batches {
            self.add_folders(spooled_folders(&spool));
        }
        if std::mem::take(&mut self.todo.read_everything) {
            self.read(Scope::Everything);
        } else {
            paths.iter().for_each(|path| self.read(Scope::Path(path)));
        }
        self.todo.update |= self.quotas.follow(&self.observer, Timestamp::now());
        self.todo.update |= has_batches && self.quotas.collect(&spool, Timestamp::now());
    }

    /// Takes in what the windows have said of their terminals.
    fn read_terminals(&mut self, now: Timestamp) {
        let titles = self.tabs.titles(&self.observer.viewers());
        if titles != self.titles {
            self.read(Scope::Titles(&titles));
            self.titles = titles;
        }
        let in_front = |shell| self.tabs.in_front(shell);
        self.observer.commands.review(in_front, self.looks.get(), &self.config.settings, now);
    }

    /// `now` is from before the files were read, so that a pause counts only for as long as it
    /// is known to have held.
    fn update(&mut self, now: Timestamp) {
        let settings = &self.config.settings;
        let mut judgement = self.observer.judge(self.looks.get(), settings, now);
        let sessions = self.observer.sessions();
        self.mutes.keep(|id| sessions.iter().any(|(_, session)| session.id == id));
        self.todo.survey |=
            self.tabs.paint(&sessions, &judgement.verdicts, &self.mutes, settings, now);

        let scene = Scene { settings, zone: &TimeZone::system(), now };
        let (mut rows, mut sightings) = (Vec::new(), Vec::new());
        for (&(id, observation), verdict) in sessions.iter().zip(judgement.verdicts) {
            let Some(at) = self.whereabouts((id, observation)) else { continue };
            rows.push(Session::new(observation, verdict, at.seat(), scene));
            sightings.extend(sighting(observation, verdict.state, &at));
        }
        judgement.alerts.retain(|alert| rows.iter().any(|it| it.id == alert.session && !it.muted));
        for alert in &judgement.alerts {
            tracing::debug!("{:?} alert for {}", alert.kind, alert.session);
        }
        if settings.ring_bell && settings.mark_tabs {
            let is_raised = |id: &str| judgement.alerts.iter().any(|alert| alert.session == id);
            let raised = sessions.iter().filter(|(_, session)| is_raised(&session.id));
            self.tabs.ring(&Vec::from_iter(raised.filter_map(|(process, _)| *process)));
        }
        self.history.note(&rows, now);
        self.embers.note(&self.clients.snapshot().sessions, &rows, settings, now);
        self.clients
            .publish(Snapshot::new(rows, self.quotas.limits(now), settings), &judgement.alerts);
        self.roster.note(sightings, now);

        let live: HashSet<_> =
            sessions.iter().filter_map(|(id, _)| *id).chain(self.observer.viewers()).collect();
        for &id in live.difference(&self.exit_watches) {
            let events = self.events.clone();
            id.on_exit(move || drop(events.send(Event::Exited(id.pid))));
        }
        // A process whose entry has gone may get it back, and its watch is still running.
        self.exit_watches.retain(|id| live.contains(id) || id.current().is_some());
        self.exit_watches.extend(live);
    }

    fn start_work(&mut self) {
        for job in self.observer.take_jobs() {
            let events = self.events.clone();
            let _ = self.counter.send(Box::new(move || {
                job();
                let _ = events.send(Event::JobDone);
            }));
        }
        if !self.is_surveying
            && std::mem::take(&mut self.todo.survey)
            && let Some(survey) = self.tabs.plan_survey(&self.config.settings)
        {
            let (events, home) = (self.events.clone(), self.paths.home.clone());
            let search_path = self.clients.variable("PATH").map(OsString::from);
            self.is_surveying = true;
            let _ = self.surveyor.send(Box::new(move || {
                let (findings, discoveries) = survey.run(&home, search_path.as_deref());
                let _ = events.send(Event::Surveyed(findings, discoveries));
            }));
        }
    }

    /// Returns whether a watch began.
    fn renew_watches(&mut self, updated: bool) -> bool {
        let renew = std::mem::take(&mut self.todo.renew_watches);
        let Some(watcher) = self.watcher.as_mut().filter(|_| renew || updated) else {
            return false;
        };
        let mut folders = self.observer.folders_to_watch();
        folders.insert(self.paths.config.clone());
        if !renew && folders == self.watched {
            return false;
        }
        self.watched = folders;
        watcher.watch(&self.watched)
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
        self.clients.drain();
        (end == End::Handover).then(|| Handover {
            at,
            folders: self.folders.clone(),
            stays: self.stays,
        })
    }
}

fn time_until(due: Timestamp) -> Duration {
    due.duration_since(Timestamp::now()).try_into().unwrap_or_default()
}
