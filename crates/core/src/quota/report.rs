//! The usage report, with its words. Its JSON is public: fields are added, never changed or removed.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::forecast::{Forecast, Outlook, Pace, forecasts, last_hour, leading, period_start};
use super::{Account, Money, Point, QuotaHistory, Series, period_length, whole_percent};
use crate::catalog::{self, age, label, length, moment};
use crate::name::account_labels;
use crate::tokens::{SkippedFile, TokenReport, weights};
use crate::{Agent, RenderContext, Session, tr};

/// A forecast beyond this many hours is shown without a date.
const LONGEST_HOURS: f64 = 24.0 * 365.0;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "UsageReport")]
pub struct Report {
    pub schema: u32,
    #[ts(type = "string")]
    pub at: Timestamp,
    /// The name of the limit that the user has chosen.
    pub chosen: String,
    pub chosen_label: String,
    /// The accounts that have a reading.
    pub accounts: Vec<AccountReport>,
    /// What the sessions' shares leave out.
    pub skipped: Vec<SkippedFile>,
}

/// A session's part in what an account has used. It is no part of a limit.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct SessionShare {
    pub id: String,
    pub name: String,
    pub share_percent: f64,
    pub cost_usd: Option<f64>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct AccountReport {
    pub agent: Agent,
    /// The config folder.
    pub account: String,
    pub label: String,
    pub limits: Vec<LimitReport>,
    /// The sessions that have used anything in the last hour, with the one that has used most first.
    pub last_hour: Vec<SessionShare>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct LimitReport {
    pub window: String,
    pub label: String,
    pub used_percent: Option<f64>,
    pub money: Option<Money>,
    #[ts(type = "string | null")]
    pub period_start: Option<Timestamp>,
    #[ts(type = "string | null")]
    pub resets_at: Option<Timestamp>,
    #[ts(type = "string | null")]
    pub read_at: Option<Timestamp>,
    /// How much is used, and when it resets.
    pub says: String,
    /// The reading's age and how to get a newer one, if it is not fresh.
    pub advice: Option<String>,
    /// One sentence on whether it lasts until its reset.
    pub verdict: String,
    /// Null while that cannot be told.
    pub will_last: Option<bool>,
    pub last_hour: Option<Projection>,
    pub forecasts: Vec<Projection>,
    pub chart: Option<Chart>,
}

/// The present period, or for a budget the time since its first reading.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "UsageChart")]
pub struct Chart {
    #[ts(type = "string")]
    pub from: Timestamp,
    #[ts(type = "string")]
    pub to: Timestamp,
    pub from_label: String,
    pub to_label: String,
    /// The readings, oldest first.
    pub readings: Vec<ChartPoint>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Projection {
    #[serde(flatten)]
    pub forecast: Forecast,
    #[ts(type = "string | null")]
    pub runs_out_at: Option<Timestamp>,
    pub says: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct ChartPoint {
    #[ts(type = "string")]
    pub at: Timestamp,
    pub used_percent: f64,
}

impl Report {
    pub fn new(
        quota_history: &QuotaHistory,
        accounts: &[Account],
        render: RenderContext,
    ) -> Report {
        let read =
            Vec::from_iter(accounts.iter().filter(|it| !quota_history.series(it).is_empty()));
        let labels = account_labels(read.iter().map(|it| it.folder.as_str()), render.settings);
        let of_account = |account: &Account| AccountReport {
            agent: account.agent,
            account: account.folder.clone(),
            label: labels[&account.folder].clone(),
            limits: (quota_history.series(account).into_iter())
                .map(|(window, series)| LimitReport::new(account.agent, window, series, render))
                .collect(),
            last_hour: Vec::new(),
        };
        Report {
            schema: 1,
            at: render.now,
            chosen: render.settings.usage_limit.clone(),
            chosen_label: limit_label(&render.settings.usage_limit),
            accounts: read.into_iter().map(of_account).collect(),
            skipped: Vec::new(),
        }
    }

    /// Takes the tokens of the last hour by session, and the rows of the sessions that run.
    pub fn add_shares(&mut self, tokens: &TokenReport, live: &[Session]) {
        self.skipped = tokens.skipped.clone();
        for account in &mut self.accounts {
            let mut rows = Vec::from_iter(&tokens.rows);
            rows.retain(|row| row.account.as_ref() == Some(&account.account));
            let weights = weights(&Vec::from_iter(rows.iter().map(|row| row.totals)));
            let whole: f64 = weights.iter().sum();
            for (row, weight) in rows.into_iter().zip(weights).filter(|(_, weight)| *weight > 0.0) {
                let live_name = live.iter().find(|it| it.id == row.key).map(|it| &it.name);
                account.last_hour.push(SessionShare {
                    id: row.key.clone(),
                    name: live_name.unwrap_or(&row.name).clone(),
                    share_percent: weight * 100.0 / whole,
                    cost_usd: row.totals.cost_usd,
                });
            }
            account.last_hour.sort_by(|a, b| b.share_percent.total_cmp(&a.share_percent));
        }
    }
}

/// A limit's label, such as `Weekly`, or `Weekly, Fable only` for `Fable:seven_day`.
pub fn limit_label(window: &str) -> String {
    let (model, name) =
        window.rsplit_once(':').map_or((None, window), |(model, name)| (Some(model), name));
    let by_length =
        || period_length(name).map(|period| tr!("limit-of-length", length = length(period)));
    let limit =
        catalog::known_label("limit", name).or_else(by_length).unwrap_or_else(|| name.into());
    model.map_or(limit.clone(), |model| tr!("limit-of-model", limit = limit, model = model))
}

impl LimitReport {
    fn new(agent: Agent, window: &str, series: &Series, render: RenderContext) -> LimitReport {
        let RenderContext { now, zone, .. } = render;
        let current = series.current(window, now);
        let period = period_length(window);
        let resets_at = series.latest().and_then(|point| point.resets_at);
        let read_at = series.read_at();
        let money = series.money(now).cloned();
        let used = current
            .map(|point| tr!("usage-used", percent = catalog::percent(whole_percent(point.used))));
        let reset = resets_at.map(|at| {
            let message = if now < at { "usage-resets" } else { "usage-was-reset" };
            tr!(message, time = moment(at, now, zone), length = length(at.duration_since(now)))
        });
        let parts =
            Vec::from_iter([used, money.as_ref().map(amounts), reset].into_iter().flatten());
        let advice = match read_at.map(|at| now.duration_since(at)) {
            Some(elapsed) if elapsed > super::FRESH_FOR => {
                Some(tr!("usage-stale", age = age(elapsed), how = label("refresh", agent)))
            }
            _ => None,
        };
        let period_start = current.and_then(|point| period_start(point, period));
        let says = if parts.is_empty() { tr!("usage-unknown") } else { parts.join(" · ") };
        let longer = forecasts(series, window, now, zone);
        let recent = last_hour(series, window, now);
        let lead = leading(&longer, recent);
        let lead = lead.filter(|it| current.is_some_and(|latest| it.is_decisive(latest)));
        let lead = lead.map(|it| projection(it, render));
        LimitReport {
            window: window.into(),
            label: limit_label(window),
            used_percent: current.map(|point| point.used),
            money,
            period_start,
            resets_at,
            read_at,
            verdict: verdict(lead.as_ref(), resets_at, render).unwrap_or_else(|| says.clone()),
            will_last: match super::warning(series, window, now, zone) {
                Some(_) => Some(false),
                None => lead.and(resets_at).map(|_| true),
            },
            says,
            advice,
            last_hour: recent.map(|it| projection(it, render)),
            forecasts: longer.into_iter().map(|it| projection(it, render)).collect(),
            chart: if current.is_some() {
                chart(series.period(), period_start, resets_at, render)
            } else {
                None
            },
        }
    }
}

/// None if there is no rate to judge by.
fn verdict(
    lead: Option<&Projection>,
    resets_at: Option<Timestamp>,
    render: RenderContext,
) -> Option<String> {
    let Projection { forecast, runs_out_at, .. } = lead?;
    let when = |at| moment(at, render.now, render.zone);
    let is_recent = forecast.pace == Pace::LastHour;
    Some(match (forecast.outlook, *runs_out_at, resets_at) {
        (Outlook::Spent, _, Some(reset)) => tr!("verdict-spent", time = when(reset)),
        (Outlook::Spent, _, None) => tr!("outlook-spent"),
        (_, Some(end), Some(reset)) => {
            let message = if is_recent { "verdict-runs-out-soon" } else { "verdict-runs-out" };
            tr!(message, time = when(end), length = length(reset.duration_since(end)))
        }
        (_, Some(end), None) => {
            let message = if is_recent { "verdict-ends-soon" } else { "verdict-ends" };
            tr!(message, time = when(end))
        }
        (_, None, Some(reset)) => tr!("verdict-lasts", time = when(reset)),
        (_, None, None) => return None,
    })
}

fn chart(
    points: &[Point],
    start: Option<Timestamp>,
    end: Option<Timestamp>,
    render: RenderContext,
) -> Option<Chart> {
    let from = start.unwrap_or(points.first()?.at);
    let to = end.unwrap_or(render.now);
    if to.duration_since(from).as_hours() <= 0 {
        return None;
    }
    let [from_label, to_label] = [from, to].map(|at| {
        // Both ends of a week fall on the same day of the week.
        if to.duration_since(from).as_hours() > 24 {
            render.zone.to_datetime(at).date().to_string()
        } else {
            moment(at, render.now, render.zone)
        }
    });
    let readings =
        points.iter().map(|it| ChartPoint { at: it.at, used_percent: it.used }).collect();
    Some(Chart { from, to, from_label, to_label, readings })
}

fn amounts(Money { used, budget, currency }: &Money) -> String {
    let message = if budget.is_some() { "usage-money" } else { "usage-money-uncapped" };
    let [used, budget] = [*used, budget.unwrap_or_default()].map(catalog::amount);
    let said =
        tr!(message, used = used, budget = budget, currency = currency.clone().unwrap_or_default());
    crate::text::one_line(&said, 200)
}

fn projection(forecast: Forecast, RenderContext { now, zone, .. }: RenderContext) -> Projection {
    let left = forecast
        .hours_left
        .map(|hours| SignedDuration::from_secs((hours.min(LONGEST_HOURS) * 3600.0).round() as i64));
    let end = left.and_then(|left| now.checked_add(left).ok());
    let rate = forecast.points_per_hour.unwrap_or_default();
    let says = tr!(
        &format!("outlook-{}", catalog::word(forecast.outlook)),
        rate =
            if rate < 1.0 { (rate * 100.0).round() / 100.0 } else { (rate * 10.0).round() / 10.0 },
        length = match forecast.hours_left {
            Some(hours) if hours > LONGEST_HOURS => tr!("outlook-over-a-year"),
            _ => left.map(length).unwrap_or_default(),
        },
        time = end.map(|at| moment(at, now, zone)).unwrap_or_default(),
    );
    let runs_out_at = if forecast.outlook == Outlook::RunsOut { end } else { None };
    Projection { forecast, runs_out_at, says }
}
