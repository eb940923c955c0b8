//! An account's limits, as its rollouts last gave them.

use std::collections::BTreeMap;

use bellboard_core::Limit;
use bellboard_core::quota::Reading;
use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;

use crate::json::Loose;
use crate::transcript::label;

/// Other ids are those of single models.
const MAIN: &str = "codex";
const MOST_IDS: usize = 16;

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub(super) struct RateLimits<'a> {
    limit_id: Loose<'a>,
    primary: Loose<'a, Window<'a>>,
    secondary: Loose<'a, Window<'a>>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Window<'a> {
    used_percent: Loose<'a>,
    window_minutes: Loose<'a>,
    resets_at: Loose<'a>,
    resets_in_seconds: Loose<'a>,
}

/// For each limit's id: when it was read, and its windows.
#[derive(Debug, Default)]
pub(super) struct Limits(BTreeMap<String, (Timestamp, Vec<Reading>)>);

impl Limits {
    pub fn add(&mut self, record: &RateLimits, at: Timestamp) {
        let id = label(record.limit_id.text()).unwrap_or(MAIN.into());
        let mut windows = Vec::from_iter(
            [&record.primary, &record.secondary].into_iter().filter_map(Loose::object),
        );
        windows.sort_by_key(|window| window.window_minutes.count());
        let windows: Vec<_> = windows.into_iter().filter_map(|it| it.reading(&id, at)).collect();
        // A thread repeats the figures of its last reply, which does not make them newer.
        let is_news = !windows.is_empty()
            && self.0.get(&id).is_none_or(|(_, known)| {
                !known.iter().map(figures).eq(windows.iter().map(figures))
            });
        if is_news && (self.0.len() < MOST_IDS || self.0.contains_key(&id)) {
            self.0.insert(id, (at, windows));
        }
    }

    /// Takes what another rollout has read later.
    pub fn merge(&mut self, other: &Limits) {
        for (id, reading) in &other.0 {
            if self.0.get(id).is_none_or(|(at, _)| *at < reading.0) {
                self.0.insert(id.clone(), reading.clone());
            }
        }
    }

    /// When the account's main limits were last read.
    pub fn read_at(&self) -> Option<Timestamp> {
        self.0.get(MAIN).map(|(at, _)| *at)
    }

    /// When the last of those resets that are spent.
    pub fn spent_until(&self) -> Option<Timestamp> {
        self.readings()
            .filter(|it| it.used_percent >= Some(100.0))
            .filter_map(|it| it.resets_at)
            .max()
    }

    /// A reading from before the sign-in may be another account's, so it only says that its limit is unknown.
    pub fn readings_since(&self, signed_in_at: Option<Timestamp>) -> Vec<Reading> {
        let own = |reading: &Reading| match signed_in_at {
            Some(at) if reading.at < at => Reading::new(reading.window.clone(), None, None, at),
            _ => reading.clone(),
        };
        self.readings().map(own).collect()
    }

    pub fn readings(&self) -> impl Iterator<Item = &Reading> {
        self.0.values().flat_map(|(_, windows)| windows)
    }
}

fn figures(reading: &Reading) -> (&str, Option<f64>, Option<Timestamp>) {
    (&reading.window, reading.used_percent, reading.resets_at)
}

impl Window<'_> {
    fn reading(&self, id: &str, at: Timestamp) -> Option<Reading> {
        let name = Limit::window_name(self.window_minutes.count().filter(|it| *it > 0)?);
        let after = self.resets_in_seconds.count().and_then(|it| i64::try_from(it).ok());
        let after =
            after.and_then(|seconds| at.checked_add(SignedDuration::from_secs(seconds)).ok());
        let window = if id == MAIN { name } else { format!("{id}:{name}") };
        Some(Reading::new(
            window,
            self.used_percent.number(),
            self.resets_at.epoch_seconds().or(after),
            at,
        ))
    }
}
