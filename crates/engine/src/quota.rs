//! The readings of every account's limits, kept in memory and in `quota.json`.
//!
//! Several processes may store readings: `usage` with no engine, and the engines of containers that
//! share a home. So each takes a lock and merges the file's before it writes.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use bellboard_agents::claude::spool::Spool;
use bellboard_core::quota::{Account, Ledger, Report};
use bellboard_core::{Agent, Limit, RenderContext, Settings};
use bellboard_os::Paths;
use bellboard_os::files::{Durability, Stamp};
use bellboard_protocol::Folder;
use jiff::{SignedDuration, Timestamp};

use crate::{Observer, store};

/// Until then a reading is safe in the spool, or in the agent's own file.
const SAVE_EVERY: SignedDuration = SignedDuration::from_mins(1);
const PRUNE_EVERY: SignedDuration = SignedDuration::from_hours(1);
const LOCK_PATIENCE: Duration = Duration::from_millis(200);
/// A reading from further ahead would outrank every later one.
const CLOCK_SLACK: SignedDuration = SignedDuration::from_mins(5);

pub(crate) struct Quotas {
    path: PathBuf,
    /// Of the file, as it was last read or written.
    stamp: Option<Stamp>,
    ledger: Ledger,
    accounts: Vec<Account>,
    /// What the sources last said.
    told: Vec<(Folder, bellboard_agents::Quota)>,
    /// The spool's files that have been taken in, and go once that is stored.
    taken: BTreeSet<PathBuf>,
    is_unsaved: bool,
    saved_at: Option<Timestamp>,
    pruned_at: Option<Timestamp>,
    failure: Option<String>,
}

fn has_come(at: Timestamp, now: Timestamp) -> bool {
    at.duration_since(now) <= CLOCK_SLACK
}

fn real(folder: &Path) -> PathBuf {
    bellboard_os::files::real_path(folder)
}

impl Quotas {
    pub fn open(paths: &Paths) -> Quotas {
        let path = paths.data.join("quota.json");
        Quotas {
            stamp: Stamp::of(&path).ok(),
            ledger: store::load(&path).ok().flatten().unwrap_or_default(),
            path,
            accounts: Vec::new(),
            told: Vec::new(),
            taken: BTreeSet::new(),
            is_unsaved: false,
            saved_at: None,
            pruned_at: None,
            failure: None,
        }
    }

    /// Takes in what the agents' own files say, and returns whether that has changed.
    pub fn follow(&mut self, observer: &Observer, now: Timestamp) -> bool {
        let told = observer.quotas();
        if told.iter().copied().eq(self.told.iter().map(|(folder, quota)| (folder, quota))) {
            return false;
        }
        self.told =
            told.into_iter().map(|(folder, quota)| (folder.clone(), quota.clone())).collect();
        self.accounts.clear();
        for (Folder { agent, path }, quota) in &self.told {
            let sign_in = quota.sign_in.as_deref().unwrap_or_default();
            let key = store::digest(format!("{}\0{sign_in}", real(path).display()).as_bytes());
            for reading in quota.readings.iter().filter(|it| has_come(it.at, now)) {
                self.is_unsaved |= self.ledger.add(&key, reading);
            }
            if self.accounts.iter().all(|account| account.key != key) {
                self.accounts.push(Account {
                    agent: *agent,
                    folder: path.display().to_string(),
                    key,
                });
            }
        }
        true
    }

    /// The same for what the status line has left. A batch whose folder is not followed yet waits.
    pub fn collect(&mut self, spool: &Spool, now: Timestamp) -> bool {
        let mut paths = spool.batch_paths();
        paths.retain(|path| !self.taken.contains(path));
        let accounts =
            self.accounts.iter().filter(|it| it.agent == Agent::Claude && !paths.is_empty());
        let keys = Vec::from_iter(accounts.map(|it| (real(Path::new(&it.folder)), it.key.clone())));
        if !keys.is_empty() {
            self.ledger.keep(|at| has_come(at, now));
        }
        let before = self.taken.len();
        for path in paths.into_iter().filter(|_| !keys.is_empty()) {
            let Some(batch) = Spool::batch(&path) else { continue };
            let folder = real(&batch.folder);
            let Some((_, key)) = keys.iter().find(|(known, _)| *known == folder) else { continue };
            for reading in batch.readings.iter().filter(|it| has_come(it.at, now)) {
                self.is_unsaved |= self.ledger.add(key, reading);
            }
            self.taken.insert(path);
        }
        self.taken.len() > before
    }

    pub fn limits(&self, now: Timestamp) -> Vec<Limit> {
        self.ledger.limits(&self.accounts, now)
    }

    pub fn report(&self, render: RenderContext) -> Report {
        Report::new(&self.ledger, &self.accounts, render)
    }

    /// The first warning that is due, which then counts as given.
    pub fn take_warning(&mut self, settings: &Settings, now: Timestamp) -> Option<(Account, u8)> {
        let window = &settings.usage_limit;
        let due = |it: &Account| Some((it.clone(), self.ledger.due_warning(it, window, now)?));
        let (account, threshold) =
            self.accounts.iter().filter(|_| settings.quota_warnings).find_map(due)?;
        self.ledger.note_warning(&account, window, threshold);
        self.is_unsaved = true;
        self.save(now);
        Some((account, threshold))
    }

    /// Saves and prunes, if it is time to.
    pub fn keep_house(&mut self, spool: &Spool, settings: &Settings, now: Timestamp) {
        let is_due = |last: Option<Timestamp>, period| {
            last.is_none_or(|at| now.duration_since(at).abs() >= period)
        };
        self.is_unsaved |= self.stamp.is_some() && !self.path.exists();
        if is_due(self.pruned_at, PRUNE_EVERY) {
            self.pruned_at = Some(now);
            self.is_unsaved |= self.stamp.is_some() && self.ledger.recent(now) != self.ledger;
            self.save(now);
            spool.prune(SignedDuration::from_secs_f64(settings.spool_days * 86_400.0), now);
        } else if is_due(self.saved_at, SAVE_EVERY) {
            self.save(now);
        }
    }

    /// A failure is kept for `doctor`, and the readings work from memory.
    pub fn save(&mut self, now: Timestamp) {
        if self.is_unsaved {
            self.saved_at = Some(now);
            self.failure = self.write(now).err().map(|error| error.to_string());
            self.is_unsaved = self.failure.is_some();
        }
        if !self.is_unsaved {
            self.taken.retain(|path| fs::remove_file(path).is_err() && path.exists());
        }
    }

    fn write(&mut self, now: Timestamp) -> Result<()> {
        let _lock = store::lock(&self.path, LOCK_PATIENCE)?;
        // One of a newer version is left alone.
        let stored = store::load(&self.path)?;
        if Stamp::of(&self.path).ok() != self.stamp {
            self.ledger.merge(stored.unwrap_or_default());
        }
        store::save(&self.path, &self.ledger.recent(now), Durability::SurvivesPowerLoss)?;
        self.stamp = Stamp::of(&self.path).ok();
        Ok(())
    }

    pub fn problems(&self) -> Vec<String> {
        let mut problems = store::problems::<()>(&self.path);
        problems.extend(self.failure.clone().filter(|failure| !problems.contains(failure)));
        problems
    }
}
