//! Whether a program draws. Gemini CLI redraws all the time while it works, also during a silent tool,
//! and not at all while it waits.

use jiff::{SignedDuration, Timestamp};

const SAMPLE_PERIOD: SignedDuration = SignedDuration::from_millis(400);
/// A program that stands still is sampled less often.
const STILL_SAMPLE_PERIOD: SignedDuration = SignedDuration::from_secs(1);
/// Longer than a second, at which it still counts up when its spinner is off.
const STILL_AFTER: SignedDuration = SignedDuration::from_millis(1150);
/// A key in a dialog redraws too, so it works again only after this many samples in a row with output.
const BUSY_SAMPLES: u8 = 3;
/// The count also has the few bytes with which its threads wake each other.
const MOST_BYTES_OF_SILENCE: u64 = 128;

#[derive(Debug)]
pub(super) struct Output {
    /// None where the system does not count.
    total: Option<u64>,
    sampled_at: Timestamp,
    /// It has drawn nothing since.
    drawn_at: Timestamp,
    busy_samples: u8,
    /// When its turn last moved on.
    step_at: Timestamp,
    still_since: Option<Timestamp>,
}

impl Output {
    pub fn new(total: Option<u64>, now: Timestamp) -> Output {
        Output {
            total,
            sampled_at: now,
            drawn_at: now,
            busy_samples: 0,
            step_at: now,
            still_since: None,
        }
    }

    pub fn is_counted(&self) -> bool {
        self.total.is_some()
    }

    pub fn sample(&mut self, total: Option<u64>, now: Timestamp) {
        let Some((before, after)) = self.total.zip(total) else { return };
        if now < self.sampled_at {
            // The clock has been set back.
            *self = Output { still_since: self.still_since, ..Output::new(total, now) };
        }
        if now.duration_since(self.sampled_at) < SAMPLE_PERIOD {
            return;
        }
        self.total = total;
        self.sampled_at = now;
        if after.saturating_sub(before) > MOST_BYTES_OF_SILENCE {
            self.drawn_at = now;
            self.busy_samples = self.busy_samples.saturating_add(1);
            self.still_since.take_if(|_| self.busy_samples >= BUSY_SAMPLES);
            return;
        }
        self.busy_samples = 0;
        let silent_since = self.drawn_at.max(self.step_at);
        if now.duration_since(silent_since) >= STILL_AFTER {
            self.still_since.get_or_insert(silent_since);
        }
    }

    /// Its turn has moved on, so its silence so far says nothing of what comes now.
    pub fn note_step(&mut self, now: Timestamp) {
        self.step_at = now;
        self.still_since = None;
    }

    /// For a wait that began before the first sample.
    pub fn note_still_since(&mut self, since: Timestamp) {
        self.still_since = Some(since);
    }

    pub fn still_since(&self) -> Option<Timestamp> {
        self.still_since
    }

    /// Whether it is known to have drawn nothing from `margin` before a moment until as long after it.
    pub fn was_silent_around(&self, at: Timestamp, margin: SignedDuration) -> bool {
        at.duration_since(self.drawn_at) > margin && self.sampled_at.duration_since(at) > margin
    }

    pub fn next_sample(&self) -> Option<Timestamp> {
        self.total?;
        let stands_still = self.still_since.is_some() && self.busy_samples == 0;
        self.sampled_at
            .checked_add(if stands_still { STILL_SAMPLE_PERIOD } else { SAMPLE_PERIOD })
            .ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each character is a sample, `#` one with output. So is each of the result, `s` where it stands still.
    fn stillness(samples: &str) -> String {
        let mut now = Timestamp::UNIX_EPOCH;
        let mut total = 0;
        let mut output = Output::new(Some(total), now);
        let take = |sample| {
            now += SAMPLE_PERIOD;
            total += if sample == '#' { 2000 } else { 8 };
            output.sample(Some(total), now);
            if output.still_since().is_some() { 's' } else { '-' }
        };
        samples.chars().map(take).collect()
    }

    #[test]
    fn a_slow_counter_is_work_and_a_key_in_a_dialog_is_not() {
        assert_eq!(stillness("#..#.#..#."), "----------");
        assert_eq!(stillness("#....##..#.####"), "---ssssssssss--");
    }
}
