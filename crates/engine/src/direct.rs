//! Reading with no engine: one round, in the caller's own process.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use bellboard_agents::claude::spool::Spool;
use bellboard_agents::{Scope, SourceContext};
use bellboard_core::alerts::Announcer;
use bellboard_core::naming::Names;
use bellboard_core::projects::Listing;
use bellboard_core::quota::Report;
use bellboard_core::{RenderContext, Session, SessionKey, SessionLocation, Snapshot, tr};
use bellboard_os::Paths;
use bellboard_os::desktop::Desktop;
use bellboard_os::process::System;
use bellboard_protocol::{Diagnosis, Explanation, Folder, Remark};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::alerts::diagnosis::Examination;
use crate::config::Config;
use crate::kept::{ALERTS, Kept, NAMES};
use crate::looks::LookStore;
use crate::mutes::Mutes;
use crate::observer::{listed_folders, spooled_folders};
use crate::origin::Origin;
use crate::probes::Wake;
use crate::projects::{Demand, Projects};
use crate::quota::Quotas;
use crate::{Observer, environment, evidence, extras, roster};

/// A turn that has only just ended is waited for, since no later reading would put it right.
const LONGEST_WAIT: SignedDuration = SignedDuration::from_millis(300);
/// Long enough for a registry entry that is being rewritten to be whole again.
const REWRITE: SignedDuration = SignedDuration::from_millis(10);

pub struct Direct {
    observer: Observer,
    config: Config,
    looks: LookStore,
    mutes: Mutes,
    quotas: Quotas,
    announcer: Kept<Announcer>,
    names: Kept<Names>,
    projects: Projects,
    paths: Paths,
}

impl Direct {
    /// Reads `folders`, and those that the settings list or the status line has run in.
    pub fn read(paths: &Paths, folders: Vec<Folder>) -> Direct {
        let now = Timestamp::now();
        let (config, looks) = (Config::read(paths), LookStore::open(paths, now));
        let spool = Spool::new(paths.spool());
        let listed =
            listed_folders(&config.settings, paths).into_iter().chain(spooled_folders(&spool));
        let mut observer = Observer::new(now, SourceContext { wake: Arc::new(|| {}), spool });
        observer.follow(folders.into_iter().chain(listed).collect(), &config.settings);
        let mut direct = Direct {
            projects: Projects::open(paths, &config.settings, &(Arc::new(|| {}) as Wake)),
            observer,
            config,
            looks,
            mutes: Mutes::open(paths),
            quotas: Quotas::open(paths),
            announcer: Kept::open(paths.run.join(ALERTS)),
            names: Kept::open(paths.run.join(NAMES)),
            paths: paths.clone(),
        };
        direct.refresh_after(SignedDuration::ZERO);
        if direct.observer.reports().iter().any(|report| !report.unreadable.is_empty()) {
            direct.refresh_after(REWRITE);
        }
        direct
    }

    /// Dates the first start of a fresh home back, so that made-up finishes since then are unseen.
    pub fn pretend_first_start(paths: &Paths, at: Timestamp) {
        LookStore::open(paths, at);
    }

    fn refresh_after(&mut self, wait: SignedDuration) {
        thread::sleep(wait.try_into().unwrap_or_default());
        self.observer.refresh(Scope::Everything, &System, Timestamp::now());
        self.quotas.follow(&self.observer, Timestamp::now());
        self.quotas.collect(self.observer.spool(), Timestamp::now());
    }

    /// It also stores the readings, as the engine would.
    pub fn usage(&mut self) -> Report {
        let (settings, now) = (&self.config.settings, Timestamp::now());
        self.quotas.keep_house(self.observer.spool(), settings, now);
        self.quotas.report(RenderContext { settings, zone: &TimeZone::system(), now })
    }

    /// Reads every transcript in full, which gives the totals.
    pub fn count(&mut self) {
        self.observer.take_jobs().into_iter().for_each(|job| job.run());
        self.observer.refresh(Scope::Jobs, &System, Timestamp::now());
    }

    pub fn snapshot(&mut self) -> Snapshot {
        let mut judgement = self.judge();
        let wait = judgement.due.map(|due| due.duration_since(Timestamp::now()));
        if let Some(wait) = wait.filter(|wait| *wait <= LONGEST_WAIT) {
            self.refresh_after(wait);
            judgement = self.judge();
        }
        let render = RenderContext {
            settings: &self.config.settings,
            zone: &TimeZone::system(),
            now: Timestamp::now(),
        };
        let limits = self.quotas.limits(render.now);
        let judged = self.observer.sessions().into_iter().zip(judgement.verdicts);
        let sessions = judged.map(|((id, observation), verdict)| {
            let origin = Origin::of((id, observation));
            let muted_by = self.mutes.muted_by(&observation.id, &origin, None);
            let naming = self.names.value.of(observation, render.settings);
            let location = SessionLocation {
                place: Some(origin.place),
                muted_by,
                naming,
                ..SessionLocation::default()
            };
            Session::new(observation, verdict, location, render).with_reset(&limits, render)
        });
        let mut sessions = Vec::from_iter(sessions);
        self.projects.annotate(&mut sessions, |_| None, render.settings);
        let alerts_paused_until = self.announcer.value.paused_until(render.now);
        let hosts = bellboard_core::hosts::listed(&render.settings.hosts)
            .into_iter()
            .map(crate::hosts::unfollowed)
            .collect();
        Snapshot { alerts_paused_until, hosts, ..Snapshot::new(sessions, limits, render.settings) }
    }

    /// With no engine no project is open, so git is not run.
    pub fn projects(&mut self) -> Listing {
        let mut sessions = self.snapshot().sessions;
        let (settings, demand) =
            (&self.config.settings, Demand { projects: true, sessions: false });
        while self.projects.probe(&sessions, demand, settings, None) || !self.projects.is_settled()
        {
            thread::sleep(Duration::from_millis(2));
        }
        let render = RenderContext { settings, zone: &TimeZone::system(), now: Timestamp::now() };
        self.projects.annotate(&mut sessions, |_| None, settings);
        self.projects.note_finishes(&sessions, &[], None, render.now);
        self.projects.listing(&sessions, |_| None, render)
    }

    fn judge(&mut self) -> bellboard_core::Judgement {
        self.observer.judge(self.looks.get(), &self.config.settings, Timestamp::now())
    }

    pub fn look(&mut self, id: &str) -> Result<()> {
        for (_, observation) in self.observer.sessions().into_iter().filter(|(_, it)| it.id == id) {
            self.looks.look(observation, Timestamp::now());
        }
        self.looks.save()
    }

    pub fn set_muted(&mut self, key: &SessionKey, muted: bool) -> Result<()> {
        let session = self.observer.session(key).context(tr!("session-closed"))?;
        self.mutes.set(&key.id, &Origin::of(session), None, muted)
    }

    pub fn explain(&self, session: Session) -> Explanation {
        let evidence =
            evidence::of(&session, &self.observer, self.looks.get(), &self.config.settings);
        Explanation { session, evidence, changes: None }
    }

    pub fn diagnose(&self) -> Diagnosis {
        Diagnosis {
            engine: None,
            sessions: Vec::new(),
            folders: self.observer.reports(),
            settings: self.config.report(),
            problems: self.problems(),
        }
    }

    pub fn diagnose_alerts(&self) -> Vec<Remark> {
        let (settings, paths) = (self.config.settings.clone(), self.paths.clone());
        let desktop = Desktop::new(&environment(&paths).variables);
        let (reach, failures) = Default::default();
        Examination { settings, paths, desktop, reach, failures }.run()
    }

    fn problems(&self) -> Vec<String> {
        [
            self.config.problems.clone(),
            self.looks.problems(),
            self.mutes.problems(),
            self.quotas.problems(),
            self.announcer.problems(),
            self.names.problems(),
            self.projects.problems(),
            roster::problems(&self.paths),
            extras::problems(&self.paths),
        ]
        .concat()
    }
}
