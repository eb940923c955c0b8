//! One round of the loop: it reads, judges, marks and publishes once.

use std::collections::HashSet;
use std::ffi::OsString;

use bellboard_agents::Scope;
use bellboard_core::{RenderContext, Session, Snapshot, hosts};
use bellboard_os::process::{Processes, System};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::Event;
use super::engine::Engine;
use super::resuming::sighting;
use crate::observer::spooled_folders;

impl Engine {
    /// Does all that the events so far call for.
    pub fn round(&mut self) {
        loop {
            let now = Timestamp::now();
            self.announcer.value.tick(now);
            let is_due = |due: Option<Timestamp>| due.is_some_and(|due| due <= now);
            // An alert is to go out only for what the files still say.
            self.todo.read_everything |=
                is_due(self.observer.due()) || is_due(self.announcer.value.due());
            self.todo.update |= is_due(self.observer.due())
                || is_due(self.announcer.value.due())
                || is_due(self.tabs.due())
                || is_due(self.observer.commands.due());
            self.read_settings();
            let _language = self.follow_languages().enter();
            self.read_files();
            self.tend_hosts();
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
            self.todo.projects |= is_due(self.pulls.supply.due) || is_due(self.fixes.due);
            if std::mem::take(&mut self.todo.projects) {
                self.tend_projects();
                self.tend_fixes(now);
                self.tend_pulls(now);
            }
            self.start_work();
            // What changed just before a watch began has gone unreported.
            self.todo.read_everything |= self.renew_watches(updated);
            if !self.todo.read_everything && !self.todo.update {
                return;
            }
        }
    }

    fn read_settings(&mut self) {
        let is_touched = self.todo.read_paths.iter().any(|it| self.config.path().starts_with(it));
        if (self.todo.read_everything || is_touched) && self.config.refresh() {
            self.follow_folders();
        }
    }

    fn read_files(&mut self) {
        let paths = std::mem::take(&mut self.todo.read_paths);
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
        self.looks.follow_clock(&sessions, now);
        self.mutes.keep(|id| sessions.iter().any(|(_, session)| session.id == id));
        self.todo.survey |= self.tabs.paint(
            &sessions,
            &judgement.verdicts,
            &self.mutes,
            &self.names.value,
            settings,
            now,
        );

        let render = RenderContext { settings, zone: &TimeZone::system(), now };
        let limits = self.quotas.limits(now);
        let (mut rows, mut sightings) = (Vec::new(), Vec::new());
        for (&(id, observation), verdict) in sessions.iter().zip(judgement.verdicts) {
            let Some(at) = self.whereabouts((id, observation)) else { continue };
            let mut row = Session::new(observation, verdict, at.location(), render)
                .with_reset(&limits, render);
            match self.fixes.all().of_session(observation) {
                Some(run) => run.adopt(&mut row, observation, &mut judgement.alerts),
                None => sightings.extend(sighting(observation, verdict.state, &at)),
            }
            rows.push(row);
        }
        self.join_projects(&mut rows, &judgement.alerts, now);
        let (settings, sessions) = (&self.config.settings, self.observer.sessions());
        judgement
            .alerts
            .retain(|alert| rows.iter().any(|it| it.id == alert.session && !it.is_silent()));
        for alert in &judgement.alerts {
            tracing::debug!("{:?} alert for {}", alert.kind, alert.session);
        }
        let alerts_paused_until = self.announcer.value.paused_until(now);
        if settings.alerts
            && settings.ring_bell
            && settings.mark_tabs
            && alerts_paused_until.is_none()
        {
            let is_raised = |id: &str| judgement.alerts.iter().any(|alert| alert.session == id);
            let raised = sessions.iter().filter(|(_, session)| is_raised(&session.id));
            self.tabs.ring(&Vec::from_iter(raised.filter_map(|(process, _)| *process)));
        }
        self.history.note(&rows, now);
        self.recently_ended.note(&self.clients.snapshot().sessions, &rows, settings, now);
        self.roster.note(sightings, now);
        self.watch_exits();

        // The orphaned are to be announced, but have been published already.
        let mut alerts = std::mem::take(&mut self.followers.orphaned);
        let orphaned = alerts.len();
        alerts.extend(judgement.alerts);
        self.serve_followers(&rows, &alerts, now);
        alerts.append(&mut self.hosts.alerts);
        let announcements = self.review_alerts(&rows, &mut alerts, now);
        alerts.drain(..orphaned);
        let own =
            Snapshot { alerts_paused_until, ..Snapshot::new(rows, limits, &self.config.settings) };
        let hosts = self.hosts.statuses(&hosts::listed(&self.config.settings.hosts));
        let theirs = self.hosts.remote_sessions().map(|remote| remote.session.clone());
        let all = (!hosts.is_empty()).then(|| own.with_hosts(hosts, theirs));
        self.clients.publish(own, all, &alerts);
        self.deliver(announcements);
        self.follow_names(&alerts, now);
    }

    fn watch_exits(&mut self) {
        let sessions = self.observer.sessions();
        let live: HashSet<_> =
            sessions.iter().filter_map(|(id, _)| *id).chain(self.observer.viewers()).collect();
        for &id in live.difference(&self.exit_watches) {
            let events = self.events.clone();
            System.on_exit(id, Box::new(move || drop(events.send(Event::Exited(id.pid)))));
        }
        // A process whose entry has gone may get it back, and its watch is still running.
        self.exit_watches.retain(|id| live.contains(id) || id.current().is_some());
        self.exit_watches.extend(live);
    }

    fn start_work(&mut self) {
        for job in self.observer.take_jobs() {
            let events = self.events.clone();
            let _ = self.counter.send(Box::new(move || {
                job.run();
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
}
