//! The engine's time. The loop is given a [`Clock`], so that a test can make days pass at once.

use std::time::{Duration, Instant};

use jiff::Timestamp;

/// One moment on both of the system's clocks.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Now {
    /// What the agents' files are dated by. It can be set back, and goes on while the machine sleeps.
    pub time: Timestamp,
    /// For periods and deadlines.
    pub instant: Instant,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Clock {
    System,
    /// It stands still until it is replaced.
    Manual(Now),
}

impl Clock {
    pub fn now(&self) -> Now {
        match self {
            Clock::System => Now { time: Timestamp::now(), instant: Instant::now() },
            Clock::Manual(now) => *now,
        }
    }
}

impl Now {
    /// A time that has passed is now. None if it is too far ahead to be waited for.
    pub fn instant_of(self, time: Timestamp) -> Option<Instant> {
        self.instant.checked_add(time.duration_since(self.time).try_into().unwrap_or_default())
    }

    /// Whether there is such a time, and it has come.
    pub fn has_reached(self, time: Option<Timestamp>) -> bool {
        time.is_some_and(|time| time <= self.time)
    }

    pub fn since(self, earlier: Instant) -> Duration {
        self.instant.saturating_duration_since(earlier)
    }
}

/// Lets something happen at once, and then no more than once in a period.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Throttle {
    period: Duration,
    passed_at: Option<Instant>,
}

impl Throttle {
    pub const fn new(period: Duration) -> Throttle {
        Throttle { period, passed_at: None }
    }

    /// Returns whether it may happen now, and if so counts it.
    pub fn pass(&mut self, now: Now) -> bool {
        if now.instant < self.opens_at(now) {
            return false;
        }
        self.passed_at = Some(now.instant);
        true
    }

    pub fn opens_at(&self, now: Now) -> Instant {
        self.passed_at.map_or(now.instant, |at| at + self.period)
    }

    /// Lets the next one pass at once.
    pub fn open(&mut self) {
        self.passed_at = None;
    }
}

/// The first of some deadlines.
pub(crate) fn earliest<T: Ord>(deadlines: impl IntoIterator<Item = Option<T>>) -> Option<T> {
    deadlines.into_iter().flatten().min()
}
