//! The readings of every account's limits, kept in `quota.json`, with their report and their warnings.

mod tokens;
mod warnings;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use bellboard_agents::claude::spool::Spool;
use bellboard_agents::{Quota, account_key};
use bellboard_core::quota::{Account, QuotaHistory, Reading, Report};
use bellboard_core::{Agent, Limit, Reason};
use bellboard_os::Paths;
use bellboard_os::files::real_path;
use bellboard_protocol::Folder;
use bellboard_protocol::quota::{QuotaWarning, UsageTopic};
use bellboard_store::{Access, Durability, Format, Persisted};
use jiff::{SignedDuration, Timestamp};

use crate::autosave::{Autosaved, Revision};
use crate::clock::{Now, Throttle};
use crate::context::{Change, Context, Role};
use crate::feature::{Feature, ShutdownReason};
use crate::reply::Reply;
use crate::rpc::ClientId;
use crate::sessions::RowDraft;
use tokens::LastHour;
pub(crate) use tokens::session_cost;
use warnings::Warnings;

/// A command with no engine stores readings too, and so do the engines of containers that share a home.
const FORMAT: Format<QuotaHistory> = Format {
    merge: Some(QuotaHistory::merge),
    ..Format::new("quota.json", Durability::SurvivesPowerLoss)
};
/// Until then a reading is safe in the spool, or in the agent's own file.
const SAVE_PERIOD: Duration = Duration::from_mins(1);
const PRUNE_PERIOD: Duration = Duration::from_hours(1);
const PRUNE_TIMEOUT: Duration = Duration::from_mins(5);
/// The report's times are to the minute, and a reading can be renewed without a change.
const REPORT_PERIOD: Duration = Duration::from_secs(30);
/// A reading from further ahead would outrank every later one.
const CLOCK_SLACK: SignedDuration = SignedDuration::from_mins(5);
/// A command with no engine stores the spool's readings once there are more, to spare the next one.
const MOST_UNSTORED_BATCHES: usize = 20;

pub(crate) struct Quotas {
    quota_history: Autosaved<QuotaHistory>,
    accounts: Vec<Account>,
    limits: Vec<Limit>,
    /// What the sources last said.
    source_quotas: Vec<(Folder, Quota)>,
    /// The spool's files that have been taken in. Each is deleted once that revision is stored.
    taken_batches: BTreeMap<PathBuf, Revision>,
    prune_throttle: Throttle,
    report_throttle: Throttle,
    /// None while nobody follows the report.
    last_hour: Option<LastHour>,
    warnings: Warnings,
}

impl Quotas {
    pub fn open(paths: &Paths, access: Access) -> Quotas {
        let file = Persisted::open(&paths.data, &FORMAT, access);
        Quotas {
            quota_history: Autosaved::with_period(file, SAVE_PERIOD, |quota_history, now| {
                *quota_history = quota_history.recent(now)
            }),
            accounts: Vec::new(),
            limits: Vec::new(),
            source_quotas: Vec::new(),
            taken_batches: BTreeMap::new(),
            prune_throttle: Throttle::new(PRUNE_PERIOD),
            report_throttle: Throttle::new(REPORT_PERIOD),
            last_hour: None,
            warnings: Warnings::default(),
        }
    }

    pub fn limits(&self) -> &[Limit] {
        &self.limits
    }

    /// Returns whether the limits have changed.
    pub fn update(&mut self, cx: &mut Context, change: &Change) -> bool {
        let mut has_readings = self.take_source_quotas(cx);
        if change.rows.has_read_spool || has_readings {
            has_readings |= self.take_batches(cx);
        }
        // Time alone ends a limit's period.
        let may_have_changed = has_readings || change.is_general() || change.has_task_news;
        let has_new_limits = may_have_changed && self.renew_limits(cx);
        if cx.role == Role::OneOff {
            if self.taken_batches.len() > MOST_UNSTORED_BATCHES {
                self.store_now(cx);
            }
            return has_new_limits;
        }
        if may_have_changed {
            self.warn(cx);
        }
        if change.is_sweep && cx.role == Role::Service {
            self.quota_history.mark_unsaved_if_lost();
            self.prune_if_due(cx);
        }
        if change.is_sweep || change.has_task_news {
            self.quota_history.update(cx.tasks, cx.now);
            self.delete_stored_batches(cx);
        }
        self.publish_usage(cx, has_readings || has_new_limits || change.rows.is_complete);
        has_new_limits
    }

    /// With no service, it also stores the readings, as that would.
    pub fn usage(&mut self, cx: &Context) -> Reply<Report> {
        if cx.role == Role::OneOff {
            self.note_old_readings(cx.now);
            self.store_now(cx);
            cx.sessions.observer.spool().prune(spool_life(cx), cx.now.time);
        }
        let report = Report::new(&self.quota_history, &self.accounts, cx.render());
        tokens::with_shares(cx, &self.accounts, report)
    }

    pub fn note_warning_shown(
        &mut self,
        cx: &Context,
        client: ClientId,
        warning: &QuotaWarning,
    ) -> Result<()> {
        self.warnings.open_in = Some(client);
        let is_its = |it: &&Account| it.agent == warning.agent && it.folder == warning.account;
        if let Some(account) = self.accounts.iter().find(is_its) {
            self.quota_history.get_mut().note_warning(account, &warning.window, warning.threshold);
            // A failure is kept for `doctor`.
            let _ = self.quota_history.save_now(cx.now);
        }
        Ok(())
    }

    pub fn close_warning(&mut self, client: ClientId) -> Result<()> {
        self.warnings.open_in.take_if(|window| *window == client);
        Ok(())
    }

    /// Takes in what the agents' own files say, and returns whether that has changed.
    fn take_source_quotas(&mut self, cx: &Context) -> bool {
        let quotas = cx.sessions.observer.quotas();
        if quotas.iter().copied().eq(self.source_quotas.iter().map(|(folder, it)| (folder, it))) {
            return false;
        }
        self.source_quotas =
            quotas.iter().map(|&(folder, it)| (folder.clone(), it.clone())).collect();
        self.accounts.clear();
        for (Folder { agent, path }, quota) in quotas {
            let key = account_key(path, quota.sign_in.as_deref());
            self.add_readings(&key, &quota.readings, cx.now);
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
    fn take_batches(&mut self, cx: &Context) -> bool {
        let mut paths = cx.sessions.observer.spool().batch_paths();
        paths.retain(|path| !self.taken_batches.contains_key(path));
        if paths.is_empty() {
            return false;
        }
        let accounts = self.accounts.iter().filter(|account| account.agent == Agent::Claude);
        let keys = BTreeMap::from_iter(
            accounts.map(|account| (real_path(Path::new(&account.folder)), account.key.clone())),
        );
        if keys.is_empty() {
            return false;
        }
        self.quota_history.get_mut_without_saving().keep(|at| has_come(at, cx.now));
        let mut real_folders = BTreeMap::new();
        let before = self.taken_batches.len();
        for path in paths {
            let Some(batch) = Spool::batch(&path) else { continue };
            let folder = real_folders.entry(batch.folder).or_insert_with_key(|it| real_path(it));
            let Some(present_key) = keys.get(folder) else { continue };
            self.add_readings(
                batch.account.as_ref().unwrap_or(present_key),
                &batch.readings,
                cx.now,
            );
            self.taken_batches.insert(path, self.quota_history.revision());
        }
        self.taken_batches.len() > before
    }

    fn add_readings(&mut self, key: &str, readings: &[Reading], now: Now) {
        for reading in readings.iter().filter(|reading| has_come(reading.at, now)) {
            if self.quota_history.get_mut_without_saving().add(key, reading) {
                self.quota_history.mark_unsaved();
            }
        }
    }

    fn renew_limits(&mut self, cx: &mut Context) -> bool {
        let limits = self.quota_history.limits(&self.accounts, cx.now.time, cx.zone);
        if limits == self.limits {
            return false;
        }
        cx.sessions.set_limits(&limits);
        self.limits = limits;
        if cx.sessions.table.rows().iter().any(|row| row.reason == Some(Reason::Quota)) {
            cx.sessions.invalidate();
        }
        true
    }

    fn warn(&mut self, cx: &Context) {
        if !cx.settings.quota_warnings {
            return;
        }
        let mut due = Vec::new();
        for account in &self.accounts {
            for (window, threshold) in self.quota_history.due_warnings(account, cx.now.time) {
                due.push(QuotaWarning {
                    agent: account.agent,
                    account: account.folder.clone(),
                    window,
                    threshold,
                });
            }
        }
        self.warnings.send(cx, due);
    }

    fn publish_usage(&mut self, cx: &mut Context, has_changed: bool) {
        let has_new_subscriber = !cx.clients.take_new_subscribers::<UsageTopic>().is_empty();
        let subscribers = Vec::from_iter(cx.clients.subscribers::<UsageTopic>().map(|it| it.0));
        if subscribers.is_empty() {
            self.last_hour = None;
            return;
        }
        if has_changed || has_new_subscriber {
            self.report_throttle.open();
        }
        let is_due = self.report_throttle.pass(cx.now);
        let last_hour = self.last_hour.get_or_insert_with(LastHour::new);
        if is_due {
            last_hour.mark_outdated();
        }
        let has_new_shares = last_hour.update(cx, &self.accounts);
        if !is_due && !has_new_shares {
            return;
        }
        for client in subscribers {
            let _language = cx.language_of(client).enter();
            let mut report = Report::new(&self.quota_history, &self.accounts, cx.render());
            if let Some(tokens) = &last_hour.tokens {
                report.add_shares(tokens, cx.sessions.table.rows());
            }
            cx.clients.publish_if_changed::<UsageTopic>(client, report);
        }
    }

    fn prune_if_due(&mut self, cx: &Context) {
        if !self.prune_throttle.pass(cx.now) {
            return;
        }
        self.note_old_readings(cx.now);
        let spool = cx.sessions.observer.spool().clone();
        let life = spool_life(cx);
        let now = cx.now.time;
        cx.tasks.spawn("prune", PRUNE_TIMEOUT, move || spool.prune(life, now));
    }

    /// The next write leaves them out.
    fn note_old_readings(&mut self, now: Now) {
        if self.quota_history.has_file()
            && self.quota_history.recent(now.time) != *self.quota_history
        {
            self.quota_history.mark_unsaved();
        }
    }

    /// A failure is kept for `doctor`, and the readings work from memory.
    fn store_now(&mut self, cx: &Context) {
        let _ = self.quota_history.save_now(cx.now);
        self.delete_stored_batches(cx);
    }

    fn delete_stored_batches(&mut self, cx: &Context) {
        if cx.role == Role::Simulation {
            return;
        }
        self.taken_batches.retain(|path, revision| {
            let is_stored = matches!(self.quota_history.result_of(*revision), Some(Ok(())));
            !is_stored || fs::remove_file(path).is_err() && path.exists()
        });
    }
}

impl Feature for Quotas {
    fn annotate(&self, draft: &mut RowDraft) {
        draft.row.note_reset(&self.limits, draft.render);
    }

    fn problems(&self) -> Vec<String> {
        self.quota_history.problems()
    }

    fn shut_down(&mut self, cx: &mut Context, reason: ShutdownReason) {
        if reason != ShutdownReason::Displaced {
            self.store_now(cx);
        }
    }
}

fn has_come(at: Timestamp, now: Now) -> bool {
    at.duration_since(now.time) <= CLOCK_SLACK
}

fn spool_life(cx: &Context) -> SignedDuration {
    SignedDuration::from_secs_f64(cx.settings.spool_days * 86_400.0)
}
