//! Limits over time. Each [`Reading`] joins its limit's [`Series`] in the [`QuotaHistory`], a
//! [`forecast`] says how long what is left will last, and a [`Report`] puts both into words.

pub mod forecast;
mod report;
mod series;

use std::collections::BTreeMap;

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Agent, Limit, catalog, tr};
use forecast::Outlook;
pub use report::{
    AccountReport, Chart, ChartPoint, LimitReport, Projection, Report, SessionShare, limit_label,
};
pub use series::{Point, Series};

/// The name of a limit on money.
pub const BUDGET: &str = "budget";
/// The name of the limit that a Claude gateway sets on money.
pub const SPEND_LIMIT: &str = "spend_limit";
pub const KEPT_FOR: SignedDuration = SignedDuration::from_hours(35 * 24);
/// An older reading raises no warning, and gives only the period's average.
const FRESH_FOR: SignedDuration = SignedDuration::from_mins(15);
const WARNINGS: [u8; 2] = [80, 90];

/// What an agent said of one limit at one time.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub window: String,
    /// How much of the limit is used. None for an impossible figure, and for a budget that has no
    /// cap.
    pub used_percent: Option<f64>,
    pub resets_at: Option<Timestamp>,
    pub at: Timestamp,
    /// The service reported the figure at `at`. Otherwise a session may only be repeating an old
    /// one.
    pub is_confirmed: bool,
    pub money: Option<Money>,
}

/// The amounts of a budget, in the currency's main unit.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Money {
    pub used: f64,
    pub budget: Option<f64>,
    pub currency: Option<String>,
}

/// A config folder with its present sign-in.
#[derive(Debug, Clone, PartialEq)]
pub struct Account {
    pub agent: Agent,
    pub folder: String,
    /// A one-way hash of the folder and the sign-in, which the account's readings are kept under.
    pub key: String,
}

/// The series of every limit, by account key and then by the name of the limit.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct QuotaHistory {
    accounts: BTreeMap<String, BTreeMap<String, Series>>,
}

impl Reading {
    pub fn new(
        window: String,
        percent: Option<f64>,
        resets_at: Option<Timestamp>,
        at: Timestamp,
    ) -> Reading {
        // Clamping a figure that is no percentage would raise a false alarm.
        let used_percent = percent.filter(|it| (0.0..=100.0).contains(it));
        Reading { window, used_percent, resets_at, at, is_confirmed: true, money: None }
    }

    pub fn limit(&self, agent: Agent, account: Option<String>) -> Limit {
        let Reading { window, used_percent, resets_at, .. } = self.clone();
        Limit { agent, account, window, used_percent, resets_at, warning: None }
    }
}

/// A limit is shown rounded down, so that 100% means spent, and 80% a warning.
pub fn whole_percent(percent: f64) -> f64 {
    (percent + 0.005).floor()
}

/// How long a limit's period is, by its name: the inverse of [`Limit::window_name`].
pub fn period_length(window: &str) -> Option<SignedDuration> {
    let (count, unit) = window.rsplit(':').next()?.split_once('_')?;
    let count: u32 = match count {
        "five" => 5,
        "seven" => 7,
        digits => digits.parse().ok()?,
    };
    let minutes = [("minute", 1), ("hour", 60), ("day", 1440)].iter().find(|it| it.0 == unit)?.1;
    Some(SignedDuration::from_mins(i64::from(count) * minutes))
}

/// For a limit that will not last. It has no time in it, so it changes only with the figure.
fn warning(series: &Series, window: &str, now: Timestamp, zone: &TimeZone) -> Option<String> {
    let latest = series.current(window, now)?;
    let longer = forecast::forecasts(series, window, now, zone);
    let lead = forecast::leading(&longer, forecast::last_hour(series, window, now))?;
    // With no known reset, any use at all runs out some day.
    let is_near = latest.resets_at.is_some() || lead.hours_left.is_some_and(|hours| hours < 24.0);
    let limit = limit_label(window);
    let percent = catalog::percent(whole_percent(latest.used));
    match lead.outlook {
        Outlook::Spent => Some(tr!("limit-spent", limit = limit)),
        Outlook::RunsOut if is_near => {
            Some(tr!("limit-will-not-last", limit = limit, percent = percent))
        }
        _ => None,
    }
}

impl QuotaHistory {
    /// Adds a reading, and returns whether that changed anything.
    pub fn add(&mut self, key: &str, reading: &Reading) -> bool {
        let is_known = self.accounts.get(key).is_some_and(|it| it.contains_key(&reading.window));
        if !is_known && reading.used_percent.is_none() && reading.money.is_none() {
            return false;
        }
        let limits = self.accounts.entry(key.into()).or_default();
        limits.entry(reading.window.clone()).or_default().add(reading)
    }

    /// Takes in what another process has stored.
    pub fn merge(&mut self, other: QuotaHistory) {
        for (key, limits) in other.accounts {
            for (window, series) in limits {
                self.accounts
                    .entry(key.clone())
                    .or_default()
                    .entry(window)
                    .or_default()
                    .merge(series);
            }
        }
    }

    /// What is worth storing at `now`.
    pub fn recent(&self, now: Timestamp) -> QuotaHistory {
        let mut recent = self.clone();
        recent.keep(|at| now.duration_since(at) <= KEPT_FOR);
        recent
    }

    pub fn keep(&mut self, is_kept: impl Fn(Timestamp) -> bool) {
        for limits in self.accounts.values_mut() {
            limits.retain(|_, series| series.keep(&is_kept));
        }
        self.accounts.retain(|_, limits| !limits.is_empty());
    }

    /// An account's limits: the shortest period first, and those of single models and of money
    /// last.
    fn series(&self, account: &Account) -> Vec<(&String, &Series)> {
        let mut all = Vec::from_iter(self.accounts.get(&account.key).into_iter().flatten());
        all.sort_by_key(|(window, _)| {
            (period_length(window).is_none(), window.contains(':'), period_length(window))
        });
        all
    }

    pub fn limits(&self, accounts: &[Account], now: Timestamp, zone: &TimeZone) -> Vec<Limit> {
        let of_account = |account: &Account| {
            Vec::from_iter(self.series(account).into_iter().map(|(window, series)| Limit {
                agent: account.agent,
                account: Some(account.folder.clone()),
                window: window.clone(),
                used_percent: series.current(window, now).map(|point| point.used),
                resets_at: series.latest().and_then(|point| point.resets_at),
                warning: warning(series, window, now, zone),
            }))
        };
        accounts.iter().flat_map(of_account).collect()
    }

    /// For each limit, the highest threshold that a fresh reading has reached, unless it was given in
    /// this period.
    pub fn due_warnings(&self, account: &Account, now: Timestamp) -> Vec<(String, u8)> {
        let due = |(window, series): (&String, &Series)| {
            let point = series.current(window, now).filter(|point| point.is_fresh(now))?;
            let reached = WARNINGS.into_iter().rfind(|it| point.used >= f64::from(*it))?;
            if series.warned() < Some(reached) { Some((window.clone(), reached)) } else { None }
        };
        self.series(account).into_iter().filter_map(due).collect()
    }

    pub fn note_warning(&mut self, account: &Account, window: &str, threshold: u8) {
        if let Some(series) = self.accounts.get_mut(&account.key).and_then(|it| it.get_mut(window))
        {
            series.note_warning(threshold);
        }
    }
}
