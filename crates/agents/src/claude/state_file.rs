//! `.claude.json`, for the sign-in's id, the usage cache, and an older switch for compaction.

use std::io;
use std::path::{Path, PathBuf};

use bellboard_core::quota::{BUDGET, Money, Reading};
use bellboard_os::files::{self, Stamp};
use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;

use crate::json::{Loose, with_repair};
use crate::pending_job::PendingJob;
use crate::transcript::label;
use crate::{Job, Quota};

pub(super) const NAME: &str = ".claude.json";
pub(super) const LARGEST_FILE: u64 = 32 << 20;
const MOST_LIMITS: usize = 32;
/// A file of more bytes is read again by a job, and at most once a second for each time this size.
/// Claude Code rewrites it every few seconds.
const LARGE_FILE: u64 = 1536 << 10;

pub struct StateFile {
    folder: PathBuf,
    stamp: Option<Stamp>,
    pub quota: Quota,
    pub(super) turns_compaction_off: bool,
    /// Why it cannot be read.
    pub(super) error: Option<String>,
    job: PendingJob<Contents>,
    job_started_at: Option<Timestamp>,
}

/// One reading of the file.
struct Contents {
    /// None if the file has to be read again, whatever its stamp.
    stamp: Option<Stamp>,
    values: io::Result<Values>,
}

struct Values {
    quota: Quota,
    turns_compaction_off: bool,
}

/// The fields that are read of any of the file's objects.
#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Fields<'a> {
    #[serde(rename = "oauthAccount")]
    sign_in: Loose<'a, Fields<'a>>,
    #[serde(rename = "cachedUsageUtilization")]
    cache: Loose<'a, Fields<'a>>,
    #[serde(rename = "accountUuid")]
    account: Loose<'a>,
    #[serde(rename = "organizationUuid")]
    organization: Loose<'a>,
    #[serde(rename = "fetchedAtMs")]
    fetched_at: Loose<'a>,
    utilization: Loose<'a, Usage<'a>>,
    #[serde(rename = "autoCompactEnabled")]
    compacts: Loose<'a>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Usage<'a> {
    five_hour: Loose<'a, Limit<'a>>,
    seven_day: Loose<'a, Limit<'a>>,
    seven_day_opus: Loose<'a, Limit<'a>>,
    seven_day_sonnet: Loose<'a, Limit<'a>>,
    limits: Loose<'a, Limit<'a>>,
    extra_usage: Loose<'a, Budget<'a>>,
    spend: Loose<'a, Budget<'a>>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Limit<'a> {
    kind: Loose<'a>,
    utilization: Loose<'a>,
    percent: Loose<'a>,
    resets_at: Loose<'a>,
    scope: Loose<'a, Scope<'a>>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Scope<'a> {
    model: Loose<'a, Scope<'a>>,
    display_name: Loose<'a>,
}

/// Amounts are in the currency's minor unit.
#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Budget<'a> {
    #[serde(alias = "enabled")]
    is_enabled: Loose<'a>,
    used_credits: Loose<'a>,
    monthly_limit: Loose<'a>,
    decimal_places: Loose<'a>,
    currency: Loose<'a>,
    used: Loose<'a, Budget<'a>>,
    limit: Loose<'a, Budget<'a>>,
    amount_minor: Loose<'a>,
    exponent: Loose<'a>,
}

impl StateFile {
    pub fn read(folder: &Path) -> StateFile {
        let mut file = StateFile {
            folder: folder.into(),
            stamp: None,
            quota: Quota::default(),
            turns_compaction_off: false,
            error: None,
            job: PendingJob::default(),
            job_started_at: None,
        };
        if let Some((path, stamp)) = file.changed() {
            file.apply(Contents::read(&path, stamp));
        }
        file
    }

    pub fn path(&self) -> PathBuf {
        path_in(&self.folder)
    }

    /// Whether the user has told Claude Code to use this key. It notes a key by its last 20 characters.
    pub fn approves(&self, api_key: &str) -> bool {
        let bytes = files::read_small(&self.path(), LARGEST_FILE).unwrap_or_default();
        let state: serde_json::Value =
            with_repair(&bytes, |json| serde_json::from_str(json)).unwrap_or_default();
        let approved = state["customApiKeyResponses"]["approved"].as_array().into_iter().flatten();
        approved
            .filter_map(|it| it.as_str())
            .any(|end| !end.is_empty() && api_key.trim().ends_with(end))
    }

    /// Reads a small file that has changed, and returns the job that reads a large one.
    pub(super) fn refresh(&mut self, now: Timestamp) -> Option<Job> {
        if self.job.is_running() {
            return None;
        }
        let (path, stamp) = self.changed()?;
        if stamp.len <= LARGE_FILE {
            self.apply(Contents::read(&path, stamp));
            return None;
        }
        let interval = SignedDuration::from_secs((stamp.len.min(LARGEST_FILE) / LARGE_FILE) as i64);
        if self.job_started_at.is_some_and(|at| now.duration_since(at).abs() < interval) {
            return None;
        }
        self.job_started_at = Some(now);
        Some(Job::Read(self.job.start(move || Contents::read(&path, stamp))))
    }

    pub(super) fn take_result(&mut self) {
        if let Some(contents) = self.job.take() {
            self.apply(contents);
        }
    }

    /// The file, if it exists and may have changed.
    fn changed(&self) -> Option<(PathBuf, Stamp)> {
        let path = self.path();
        let stamp = Stamp::of(&path).ok()?;
        if self.stamp == Some(stamp) { None } else { Some((path, stamp)) }
    }

    /// A file that is being rewritten leaves what was read of it.
    fn apply(&mut self, contents: Contents) {
        self.stamp = contents.stamp;
        self.error = contents.values.as_ref().err().map(ToString::to_string);
        if let Ok(values) = contents.values {
            self.quota = values.quota;
            self.turns_compaction_off = values.turns_compaction_off;
        }
    }
}

/// It lies in a config folder that a variable names, and beside the default one.
fn path_in(folder: &Path) -> PathBuf {
    let inside = folder.join(NAME);
    if !folder.ends_with(super::KIND.default_folder) {
        return inside;
    }
    let beside = folder.with_file_name(NAME);
    let written = |path: &Path| Stamp::of(path).ok().map(|stamp| stamp.modified);
    if written(&beside) >= written(&inside) { beside } else { inside }
}

/// For the status line, which has no time to parse the whole file.
pub(super) fn present_sign_in(folder: &Path) -> Option<String> {
    const KEY: &[u8] = br#""oauthAccount":"#;
    let bytes = files::read_small(&path_in(folder), LARGEST_FILE).ok()?;
    let value = &bytes[memchr::memmem::find(&bytes, KEY)? + KEY.len()..];
    let sign_in = Fields::deserialize(&mut serde_json::Deserializer::from_slice(value)).ok()?;
    Some(sign_in_id(sign_in.account.text()?, sign_in.organization.text()))
}

fn sign_in_id(account: &str, organization: Option<&str>) -> String {
    format!("{account} {}", organization.unwrap_or_default())
}

impl Contents {
    fn read(path: &Path, stamp: Stamp) -> Contents {
        let is_reliable = stamp.is_reliable();
        let values = files::read_small(path, LARGEST_FILE).and_then(|bytes| {
            let parsed =
                with_repair(&bytes, |json| Ok(serde_json::from_str::<Fields>(json)?.values()));
            // The parser's own message could quote the file.
            parsed.map_err(|_| io::Error::other("not a JSON object"))
        });
        let is_final = is_reliable && !values.as_ref().is_err_and(files::is_temporary);
        Contents { stamp: if is_final { Some(stamp) } else { None }, values }
    }
}

impl Fields<'_> {
    fn values(&self) -> Values {
        Values { quota: self.quota(), turns_compaction_off: self.compacts.flag() == Some(false) }
    }

    fn quota(&self) -> Quota {
        let sign_in = self.sign_in.object();
        let cache = self.cache.object();
        let account = sign_in.and_then(|it| it.account.text());
        // The cache outlives a change of sign-in.
        let cache =
            cache.filter(|it| it.account.text().zip(account).is_none_or(|(of, own)| of == own));
        let readings =
            cache.and_then(|it| Some(it.utilization.object()?.readings(it.fetched_at.time()?)));
        let organization = sign_in.and_then(|it| it.organization.text());
        let account = account.or(cache.and_then(|it| it.account.text()));
        Quota {
            sign_in: account.map(|account| sign_in_id(account, organization)),
            readings: readings.unwrap_or_default(),
        }
    }
}

impl Usage<'_> {
    fn readings(&self, at: Timestamp) -> Vec<Reading> {
        let named = [
            ("five_hour", &self.five_hour),
            ("seven_day", &self.seven_day),
            ("Opus:seven_day", &self.seven_day_opus),
            ("Sonnet:seven_day", &self.seven_day_sonnet),
        ];
        let named =
            named.into_iter().filter_map(|(name, it)| Some((name.to_owned(), it.object()?)));
        let listed =
            self.limits.objects().take(MOST_LIMITS).filter_map(|it| Some((it.window()?, it)));
        let mut readings: Vec<Reading> = Vec::new();
        for (window, limit) in named.chain(listed) {
            // A model's week is the account's.
            let week = readings
                .iter()
                .find(|it| it.window == "seven_day" && window.ends_with("seven_day"));
            let resets_at = limit.resets_at.time().or(week.and_then(|week| week.resets_at));
            let reading = Reading::new(
                window,
                limit.utilization.number().or(limit.percent.number()),
                resets_at,
                at,
            );
            if reading.used_percent.is_some()
                && readings.iter().all(|it| it.window != reading.window)
            {
                readings.push(reading);
            }
        }
        let money =
            [&self.spend, &self.extra_usage].into_iter().find_map(|it| it.object()?.money());
        let percent = money.as_ref().and_then(|it| Some((it.used * 100.0 / it.budget?).min(100.0)));
        // With no amounts, it ends a budget that has been turned off.
        readings.push(Reading { money, ..Reading::new(BUDGET.into(), percent, None, at) });
        readings
    }
}

impl Limit<'_> {
    fn window(&self) -> Option<String> {
        Some(match self.kind.text()? {
            "session" => "five_hour".into(),
            "weekly_all" => "seven_day".into(),
            "weekly_scoped" => {
                format!(
                    "{}:seven_day",
                    label(self.scope.object()?.model.object()?.display_name.text())?
                )
            }
            _ => return None,
        })
    }
}

impl Budget<'_> {
    fn money(&self) -> Option<Money> {
        let amount = |minor: &Loose, places: &Loose| {
            let amount = minor.number()? / 10f64.powi(places.count().unwrap_or(2).min(9) as i32);
            if amount.is_finite() && amount >= 0.0 { Some(amount) } else { None }
        };
        let of = |part: &Budget| amount(&part.amount_minor, &part.exponent);
        let (used, budget, currency) = match self.used.object() {
            Some(used) => (of(used)?, self.limit.object().and_then(of), &used.currency),
            None => {
                let places = &self.decimal_places;
                (
                    amount(&self.used_credits, places)?,
                    amount(&self.monthly_limit, places),
                    &self.currency,
                )
            }
        };
        let money =
            Money { used, budget: budget.filter(|it| *it > 0.0), currency: label(currency.text()) };
        let is_in_use = used > 0.0 || money.budget.is_some();
        if is_in_use && self.is_enabled.flag() != Some(false) { Some(money) } else { None }
    }
}
