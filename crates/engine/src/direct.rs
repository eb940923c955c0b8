//! Reading with no engine: one round, in the caller's own process.

use std::sync::Arc;
use std::thread;

use anyhow::{Context, Result};
use bellboard_agents::Scope;
use bellboard_core::{Scene, Seat, Session, SessionKey, Snapshot, tr};
use bellboard_os::Paths;
use bellboard_os::process::System;
use bellboard_protocol::{Diagnosis, Explanation, Folder};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::config::Config;
use crate::looks::LookStore;
use crate::mutes::Mutes;
use crate::observer::listed_folders;
use crate::origin::Origin;
use crate::{Observer, evidence, roster};

/// A turn that has only just ended is waited for, since no later reading would put it right.
const LONGEST_WAIT: SignedDuration = SignedDuration::from_millis(300);
/// Long enough for a registry entry that is being rewritten to be whole again.
const REWRITE: SignedDuration = SignedDuration::from_millis(10);

pub struct Direct {
    observer: Observer,
    config: Config,
    looks: LookStore,
    mutes: Mutes,
    paths: Paths,
}

impl Direct {
    /// Reads `folders`, and those that the settings list.
    pub fn read(paths: &Paths, folders: Vec<Folder>) -> Direct {
        let now = Timestamp::now();
        let (config, looks) = (Config::read(paths), LookStore::open(paths, now));
        let mut observer = Observer::new(now, Arc::new(|| {}));
        let listed = listed_folders(&config.settings, paths);
        observer.follow(folders.into_iter().chain(listed).collect(), &config.settings);
        let mut direct =
            Direct { observer, config, looks, mutes: Mutes::open(paths), paths: paths.clone() };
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
    }

    /// Reads every transcript in full, which gives the totals.
    pub fn count(&mut self) {
        self.observer.take_jobs().into_iter().for_each(|job| job());
        self.observer.refresh(Scope::Jobs, &System, Timestamp::now());
    }

    pub fn snapshot(&mut self) -> Snapshot {
        let mut judgement = self.judge();
        let wait = judgement.due.map(|due| due.duration_since(Timestamp::now()));
        if let Some(wait) = wait.filter(|wait| *wait <= LONGEST_WAIT) {
            self.refresh_after(wait);
            judgement = self.judge();
        }
        let scene = Scene {
            settings: &self.config.settings,
            zone: &TimeZone::system(),
            now: Timestamp::now(),
        };
        let judged = self.observer.sessions().into_iter().zip(judgement.verdicts);
        let sessions = judged.map(|((id, observation), verdict)| {
            let origin = Origin::of((id, observation));
            let muter = self.mutes.muter(&observation.id, &origin, None);
            let seat = Seat { place: Some(origin.place), muter, ..Seat::default() };
            Session::new(observation, verdict, seat, scene)
        });
        Snapshot::new(sessions.collect(), self.observer.limits())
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

    fn problems(&self) -> Vec<String> {
        [
            self.config.problems.clone(),
            self.looks.problems(),
            self.mutes.problems(),
            roster::problems(&self.paths),
        ]
        .concat()
    }
}
