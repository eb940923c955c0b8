//! The readings of one limit of one account, and which of them count.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{FRESH_FOR, Money, Reading, period_length};

/// Reset times this close together are the same reset, which the sources round differently.
const RESET_TOLERANCE: SignedDuration = SignedDuration::from_mins(10);
/// Of the readings within this long, the first and the last are enough.
const RESOLUTION: SignedDuration = SignedDuration::from_mins(5);
/// A budget's period is not reported, but is a month.
const BUDGET_PERIOD: SignedDuration = SignedDuration::from_hours(31 * 24);
/// A reset may lie this much further ahead than its period is long.
const PERIOD_TOLERANCE: SignedDuration = SignedDuration::from_hours(2);
/// Replies can overtake each other, so a smaller fall than this is no reset.
const LEAST_FALL: f64 = 5.0;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Series {
    /// The readings that count, oldest first.
    pub(super) points: Vec<Point>,
    /// The latest amounts of a budget, and when they were read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    money: Option<(Timestamp, Money)>,
    /// When the latest reading with no percent came: an impossible one, or a budget with no cap.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    voided_at: Option<Timestamp>,
    /// Each reading that raised a warning, with its threshold.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<(Point, u8)>,
}

/// One reading of a series. It is stored as a list of its fields, with the times in epoch
/// milliseconds.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Point {
    pub at: Timestamp,
    pub used: f64,
    pub resets_at: Option<Timestamp>,
    is_confirmed: bool,
}

type Stored = (i64, f64, Option<i64>, bool);

impl From<Point> for Stored {
    fn from(point: Point) -> Stored {
        (
            point.at.as_millisecond(),
            point.used,
            point.resets_at.map(Timestamp::as_millisecond),
            point.is_confirmed,
        )
    }
}

impl TryFrom<Stored> for Point {
    type Error = jiff::Error;

    fn try_from((at, used, resets_at, is_confirmed): Stored) -> Result<Point, jiff::Error> {
        let resets_at = resets_at.map(Timestamp::from_millisecond).transpose()?;
        Ok(Point { at: Timestamp::from_millisecond(at)?, used, resets_at, is_confirmed })
    }
}

impl Point {
    pub(super) fn is_fresh(&self, now: Timestamp) -> bool {
        now.duration_since(self.at) <= FRESH_FOR
    }

    fn resets_later_than(&self, other: &Point) -> bool {
        self.resets_at
            .zip(other.resets_at)
            .is_some_and(|(own, other)| own.duration_since(other) > RESET_TOLERANCE)
    }

    pub(super) fn resets_with(&self, other: &Point) -> bool {
        !self.resets_later_than(other) && !other.resets_later_than(self)
    }

    /// Whether the limit was reset between `earlier` and this, on time or early.
    pub(super) fn follows_reset(&self, earlier: &Point) -> bool {
        !self.resets_with(earlier)
            || self.used < earlier.used - LEAST_FALL
            || earlier
                .resets_at
                .is_some_and(|reset| self.at.duration_since(reset) > RESET_TOLERANCE)
    }
}

impl Series {
    pub fn add(&mut self, reading: &Reading) -> bool {
        let has_new_amounts =
            self.take_money(reading.money.clone().map(|money| (reading.at, money)));
        let Some(used) = reading.used_percent else {
            let voids = reading.is_confirmed && Some(reading.at) > self.voided_at;
            if voids {
                self.voided_at = Some(reading.at);
            }
            return voids || has_new_amounts;
        };
        let ahead = reading.resets_at.map(|reset| reset.duration_since(reading.at));
        if ahead
            .zip(period_length(&reading.window))
            .is_some_and(|(ahead, period)| ahead > period + PERIOD_TOLERANCE)
        {
            return false;
        }
        let Reading { at, resets_at, is_confirmed, .. } = *reading;
        // The point is rounded as storing would round it, so that a repeat of it is recognized
        // later.
        let stored = Stored::from(Point {
            at,
            used: (used * 100.0).round() / 100.0,
            resets_at,
            is_confirmed,
        });
        Point::try_from(stored).is_ok_and(|point| self.add_point(point)) || has_new_amounts
    }

    fn add_point(&mut self, mut point: Point) -> bool {
        if let Some(latest) = self.latest()
            && !point.is_confirmed
        {
            point.at = point.at.max(latest.at);
        }
        let place = self.points.partition_point(|it| it.at <= point.at);
        let Some(before) = self.points[..place].last() else { return self.insert(point) };
        let still_runs = before.resets_at.filter(|reset| point.at < *reset);
        point.resets_at = point.resets_at.or(still_runs);
        let counts = match (point.is_confirmed, point.resets_with(before)) {
            (true, true) => true,
            // Another sign-in's period may end sooner, but not in the past.
            (true, false) => point.resets_at > Some(point.at),
            // Each session repeats the last figure that it saw, so an unconfirmed one must be ahead.
            (false, true) => {
                let mut same = self.points.iter().rev().take_while(|it| it.resets_with(&point));
                same.all(|it| point.used > it.used)
            }
            (false, false) => {
                point.resets_later_than(before) && !(before.is_confirmed && still_runs.is_some())
            }
        };
        counts && self.insert(point)
    }

    fn take_money(&mut self, money: Option<(Timestamp, Money)>) -> bool {
        let is_newer = money.as_ref().map(|it| it.0) > self.money.as_ref().map(|it| it.0);
        if is_newer {
            self.money = money;
        }
        is_newer
    }

    fn insert(&mut self, point: Point) -> bool {
        let place = self.points.partition_point(|it| it.at <= point.at);
        let mut simultaneous = self.points[..place].iter().rev().take_while(|it| it.at == point.at);
        if simultaneous.any(|it| *it == point) || self.is_redundant(place, &point) {
            return false;
        }
        self.points.insert(place, point);
        if let Some(before) = place.checked_sub(1) {
            let taken = self.points.remove(before);
            if !self.is_redundant(before, &taken) {
                self.points.insert(before, taken);
            }
        }
        true
    }

    /// Whether the points on either side of a place say all that this one would there.
    fn is_redundant(&self, place: usize, point: &Point) -> bool {
        let (Some(before), Some(after)) = (self.points[..place].last(), self.points.get(place))
        else {
            return false;
        };
        let is_flat = before.used == point.used && point.used == after.used;
        !point.follows_reset(before)
            && !after.follows_reset(point)
            && (is_flat || after.at.duration_since(before.at) <= RESOLUTION)
    }

    pub(super) fn merge(&mut self, other: Series) {
        for point in other.points {
            self.insert(point);
        }
        self.take_money(other.money);
        self.voided_at = self.voided_at.max(other.voided_at);
        self.warnings.retain(|warning| !other.warnings.contains(warning));
        self.warnings.extend(other.warnings);
    }

    /// Drops the readings whose time is not kept, and returns whether anything is left.
    pub(super) fn keep(&mut self, is_kept: impl Fn(Timestamp) -> bool) -> bool {
        self.points.retain(|point| is_kept(point.at));
        self.warnings.retain(|(point, _)| is_kept(point.at));
        if self.money.as_ref().is_some_and(|(at, _)| !is_kept(*at)) {
            self.money = None;
        }
        if self.voided_at.is_some_and(|at| !is_kept(at)) {
            self.voided_at = None;
        }
        !self.points.is_empty() || self.money.is_some()
    }

    pub fn latest(&self) -> Option<&Point> {
        self.points.last()
    }

    pub(super) fn read_at(&self) -> Option<Timestamp> {
        self.latest()
            .map(|point| point.at)
            .max(self.money.as_ref().map(|it| it.0))
            .max(self.voided_at)
    }

    pub(super) fn money(&self, now: Timestamp) -> Option<&Money> {
        let (at, money) = self.money.as_ref()?;
        let is_current = Some(*at) >= self.voided_at && now.duration_since(*at) < BUDGET_PERIOD;
        if is_current { Some(money) } else { None }
    }

    /// The latest reading, while it still applies: until the limit resets or, with no reset time,
    /// until a whole period has passed.
    pub fn current(&self, window: &str, now: Timestamp) -> Option<&Point> {
        let point = self.latest()?;
        if Some(point.at) <= self.voided_at {
            return None;
        }
        let is_current = match point.resets_at {
            Some(reset) => now < reset,
            None => now.duration_since(point.at) < period_length(window).unwrap_or(BUDGET_PERIOD),
        };
        if is_current { Some(point) } else { None }
    }

    /// The points since the last reset.
    pub(super) fn period(&self) -> &[Point] {
        self.points
            .chunk_by(|earlier, later| !later.follows_reset(earlier))
            .next_back()
            .unwrap_or_default()
    }

    /// The highest threshold that was warned of in the latest period.
    pub(super) fn warned(&self) -> Option<u8> {
        let first = self.period().first()?;
        let latest = self.latest()?;
        // With no reset time, only a fall tells one period from the next.
        let is_of_period = |warned: &Point| match warned.resets_at.and(latest.resets_at) {
            Some(_) => warned.resets_with(latest),
            None => first.at <= warned.at,
        };
        self.warnings
            .iter()
            .filter(|(point, _)| is_of_period(point))
            .map(|(_, threshold)| *threshold)
            .max()
    }

    pub(super) fn note_warning(&mut self, threshold: u8) {
        if let Some(point) = self.points.last() {
            self.warnings.push((*point, threshold));
        }
    }
}
