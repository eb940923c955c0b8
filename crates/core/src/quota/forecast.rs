//! How long what is left of a limit will last. docs/quota.md gives the rules.

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Point, Series, period_length};

/// No rate is taken from less time than this.
const LEAST_TIME: SignedDuration = SignedDuration::from_hours(1);
/// Use during a longer gap between readings cannot be shared out between its days, unless it is
/// negligible.
const LONGEST_GAP: SignedDuration = SignedDuration::from_hours(24);
const NEGLIGIBLE_POINTS: f64 = 2.0;
/// What a period has used in its first minutes is spread over this many hours.
const LEAST_START_HOURS: f64 = 1.0 / 6.0;
/// A budget with no known reset is renewed within this many hours.
const LONGEST_BUDGET_HOURS: f64 = 31.0 * 24.0;

/// The span of time that a rate of use is measured over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    LastHour,
    Today,
    ThreeDays,
    Period,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Outlook {
    RunsOut,
    ResetsFirst,
    Spent,
    /// Nothing was used in that time.
    Unused,
    /// The day or the period is in its first hour.
    TooEarly,
    TooLittleHistory,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Forecast {
    pub pace: Pace,
    pub outlook: Outlook,
    pub points_per_hour: Option<f64>,
    pub hours_left: Option<f64>,
}

type Rate = Result<f64, Outlook>;

pub fn forecasts(series: &Series, window: &str, now: Timestamp, zone: &TimeZone) -> Vec<Forecast> {
    let Some(latest) = series.current(window, now) else { return Vec::new() };
    let length = period_length(window);
    let mut rates = Vec::new();
    if latest.is_fresh(now) {
        let usage = Usage::of(&series.points, length);
        let midnight = |days_ago: i64| {
            let date =
                zone.to_datetime(now).date().checked_sub(SignedDuration::from_hours(24 * days_ago));
            date.and_then(|date| date.to_zoned_datetime(zone.clone()))
                .map_or(now, |it| it.timestamp())
        };
        rates.push((Pace::Today, usage.rate(midnight(0), latest.at)));
        rates.push((Pace::ThreeDays, usage.rate(midnight(3), midnight(0).min(latest.at))));
    }
    if let Some(start) = period_start(latest, length) {
        rates.push((Pace::Period, per_hour(latest.used, start, latest.at)));
    }
    rates.into_iter().map(|(pace, rate)| forecast(pace, rate, latest, now)).collect()
}

/// None without a fresh reading.
pub fn last_hour(series: &Series, window: &str, now: Timestamp) -> Option<Forecast> {
    let latest = series.current(window, now).filter(|point| point.is_fresh(now))?;
    let from = latest.at.checked_sub(LEAST_TIME).ok()?;
    let earlier = series.points.partition_point(|point| point.at <= from);
    let length = period_length(window);
    let rate_since =
        |first: usize| Usage::of(series.points.get(first..)?, length).rate(from, latest.at).ok();
    // After a long gap, only what the hour's own readings show is known.
    let rate = rate_since(earlier.saturating_sub(1)).or_else(|| rate_since(earlier))?;
    if earlier == 0 && series.points.len() < 2 {
        return None;
    }
    let start = period_start(latest, length).filter(|start| from < *start);
    let since_start = start.map(|at| latest.used / hours(at, latest.at).max(LEAST_START_HOURS));
    Some(forecast(Pace::LastHour, Ok(rate.max(since_start.unwrap_or_default())), latest, now))
}

/// The forecast that answers whether a limit lasts: that of the longest span, unless the last hour's
/// runs out sooner.
pub fn leading(longer: &[Forecast], last_hour: Option<Forecast>) -> Option<Forecast> {
    let usual = longer.iter().rfind(|it| it.outlook.has_rate()).copied();
    match (usual, last_hour) {
        (Some(usual), Some(recent)) if recent.outlook == Outlook::RunsOut => {
            let is_sooner =
                usual.outlook != Outlook::RunsOut || recent.hours_left < usual.hours_left;
            Some(if is_sooner { recent } else { usual })
        }
        // One hour does not show that a limit lasts.
        _ => usual.or(last_hour.filter(|it| it.outlook == Outlook::RunsOut)),
    }
}

impl Forecast {
    /// Whether it answers if the limit lasts. It does not if that depends on what was used since the
    /// reading, or on a reset whose time is unknown.
    pub(super) fn is_decisive(&self, latest: &Point) -> bool {
        match (self.outlook, self.hours_left, latest.resets_at) {
            (Outlook::ResetsFirst, Some(left), Some(reset)) => hours(latest.at, reset) <= left,
            (Outlook::RunsOut, Some(left), None) => left <= LONGEST_BUDGET_HOURS,
            _ => true,
        }
    }
}

impl Outlook {
    pub fn has_rate(self) -> bool {
        !matches!(self, Outlook::TooEarly | Outlook::TooLittleHistory)
    }
}

pub(super) fn period_start(point: &Point, length: Option<SignedDuration>) -> Option<Timestamp> {
    point.resets_at?.checked_sub(length?).ok()
}

pub(super) fn hours(from: Timestamp, to: Timestamp) -> f64 {
    to.duration_since(from).as_secs_f64() / 3600.0
}

fn per_hour(points: f64, from: Timestamp, to: Timestamp) -> Rate {
    if to.duration_since(from) < LEAST_TIME {
        Err(Outlook::TooEarly)
    } else {
        Ok(points / hours(from, to))
    }
}

fn forecast(pace: Pace, rate: Rate, latest: &Point, now: Timestamp) -> Forecast {
    let hours_left = match rate {
        Ok(rate) if rate > 0.0 => Some((100.0 - latest.used) / rate),
        _ => None,
    };
    let outlook = match (rate, hours_left) {
        _ if latest.used >= 100.0 => Outlook::Spent,
        (Err(outlook), _) => outlook,
        (_, None) => Outlook::Unused,
        (_, Some(left)) if latest.resets_at.is_some_and(|at| hours(now, at) <= left) => {
            Outlook::ResetsFirst
        }
        _ => Outlook::RunsOut,
    };
    Forecast { pace, outlook, points_per_hour: rate.ok(), hours_left }
}

/// The points used since the first reading, as they add up across resets.
struct Usage(Vec<(Timestamp, f64)>);

impl Usage {
    fn of(points: &[Point], length: Option<SignedDuration>) -> Usage {
        let Some(first) = points.first() else { return Usage(Vec::new()) };
        let mut totals = vec![(first.at, 0.0)];
        let mut total = 0.0;
        let mut highest = first.used;
        for [before, point] in points.array_windows() {
            if point.follows_reset(before) {
                let start = period_start(point, length);
                // A period that overlaps the last one is another sign-in's, and its use so far is
                // not new.
                let overlaps = !point.resets_with(before)
                    && start.is_some_and(|at| before.at.duration_since(at) > LEAST_TIME);
                highest = if overlaps { point.used } else { 0.0 };
                if let Some(start) = start
                    && (before.at..point.at).contains(&start)
                {
                    totals.push((start, total));
                }
            }
            total += (point.used - highest).max(0.0);
            highest = highest.max(point.used);
            totals.push((point.at, total));
        }
        Usage(totals)
    }

    fn rate(&self, from: Timestamp, to: Timestamp) -> Rate {
        let used = self.at(from).zip(self.at(to)).map(|(before, after)| after - before);
        let rate = per_hour(used.unwrap_or_default(), from, to)?;
        if used.is_some() { Ok(rate) } else { Err(Outlook::TooLittleHistory) }
    }

    /// The total at a time. Between two readings, use is taken to have been even.
    fn at(&self, time: Timestamp) -> Option<f64> {
        let place = self.0.partition_point(|(at, _)| *at <= time);
        match (self.0[..place].last(), self.0.get(place)) {
            (Some(&(at, total)), _) if at == time => Some(total),
            (Some(&(from, before)), Some(&(to, after))) => {
                let is_known =
                    to.duration_since(from) <= LONGEST_GAP || after - before <= NEGLIGIBLE_POINTS;
                if !is_known {
                    return None;
                }
                Some(before + (after - before) * hours(from, time) / hours(from, to))
            }
            (None, Some(&(first, total))) if first.duration_since(time) <= LEAST_TIME => {
                Some(total)
            }
            _ => None,
        }
    }
}
