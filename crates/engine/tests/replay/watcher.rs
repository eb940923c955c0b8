//! An engine's reading and judging. Nobody ever looks at a session.

use std::collections::BTreeSet;
use std::sync::Arc;

use bellboard_agents::claude::spool::Spool;
use bellboard_agents::{Scope, SourceContext};
use bellboard_core::alerts::{Announcement, Announcer, Audience, Subject};
use bellboard_core::quota::{Account, Ledger};
use bellboard_core::{
    Agent, Alert, Limit, Looks, RenderContext, Session, SessionLocation, Settings,
};
use bellboard_engine::Observer;
use bellboard_os::process::Processes;
use bellboard_protocol::Folder;
use jiff::Timestamp;
use jiff::tz::TimeZone;

/// A recorded machine.
pub trait Recorded: Processes {
    /// The time so many milliseconds into the recording.
    fn clock(&self, t: i64) -> Timestamp;
    fn folder(&self) -> Folder;

    fn spool(&self) -> Spool {
        Spool::new(self.folder().path.join("spool"))
    }
}

pub struct Watcher {
    pub observer: Observer,
    pub sessions: Vec<Session>,
    pub alerts: Vec<Alert>,
    announcer: Announcer,
    /// What has just reached a user who is in no window, with every turn counted as long.
    pub announced: Vec<Announcement>,
}

impl Watcher {
    pub fn start(world: &impl Recorded, t: i64) -> Watcher {
        let mut observer = Observer::new(
            world.clock(t),
            SourceContext { wake: Arc::new(|| {}), spool: world.spool() },
        );
        observer.follow(BTreeSet::from([world.folder()]), &Settings::default());
        let mut watcher = Watcher {
            observer,
            sessions: Vec::new(),
            alerts: Vec::new(),
            announcer: Announcer::default(),
            announced: Vec::new(),
        };
        watcher.read(world, Scope::Everything, t);
        watcher
    }

    pub fn read(&mut self, world: &impl Recorded, scope: Scope, t: i64) {
        let now = world.clock(t);
        self.observer.refresh(scope, world, now);
        self.observer.take_jobs().into_iter().for_each(|job| job.run());
        self.observer.refresh(Scope::Jobs, world, now);
        let judgement = self.observer.judge(&Looks::new(world.clock(0)), &Settings::default(), now);
        let judged = self.observer.sessions().into_iter().zip(judgement.verdicts);
        let (limits, settings) =
            (self.limits(now), Settings { quick_turn_seconds: 0.0, ..Settings::default() });
        let render = RenderContext { settings: &settings, zone: &TimeZone::UTC, now };
        self.sessions = judged
            .map(|((_, it), verdict)| {
                Session::new(it, verdict, SessionLocation::default(), render)
                    .with_reset(&limits, render)
            })
            .collect();
        self.alerts = judgement.alerts.clone();
        let rows = self.sessions.iter().zip(self.observer.sessions());
        let subjects = Vec::from_iter(
            rows.map(|(session, (_, it))| Subject { session, ending: it.ending.as_ref() }),
        );
        self.announced =
            self.announcer.review(&subjects, &judgement.alerts, Audience::default(), render);
    }

    pub fn limits(&self, now: Timestamp) -> Vec<Limit> {
        let account = Account {
            agent: Agent::Codex,
            folder: self.observer.folders().first().unwrap().path.display().to_string(),
            key: String::new(),
        };
        let mut ledger = Ledger::default();
        for reading in self.observer.quotas().into_iter().flat_map(|(_, quota)| &quota.readings) {
            ledger.add(&account.key, reading);
        }
        ledger.limits(&[account], now)
    }

    pub fn due(&self, world: &impl Recorded) -> Option<i64> {
        let nanoseconds = self
            .observer
            .due()
            .into_iter()
            .chain(self.announcer.due())
            .min()?
            .duration_since(world.clock(0))
            .as_nanos();
        Some((nanoseconds as u64).div_ceil(1_000_000) as i64)
    }
}
