//! Guesses a command's turns from how much it writes: it works during a burst of output, and has
//! finished once it goes quiet.
//!
//! Output alone would ring too often. Agents also write as they start, as the user types, and some
//! seconds after a turn; and they blink while they wait. The figures here are set by recordings of
//! Codex and Copilot CLI.

use jiff::{SignedDuration, Timestamp};

use crate::Settings;

/// Less than this many bytes a second is a blinking title or a timer. A spinner writes 400 or more.
const MIN_BYTES_PER_SECOND: f64 = 128.0;
/// For this long after a key, output counts as its echo.
const ECHO: SignedDuration = SignedDuration::from_millis(600);
/// The echo time of a resize, and of a key that may have interrupted a turn.
const LONG_ECHO: SignedDuration = SignedDuration::from_secs(2);
/// Output that nobody has asked for is work if it adds up to this many seconds.
const SUSTAINED_SECONDS: f64 = 5.0;

#[derive(Debug, Clone, Copy)]
pub struct Sample {
    /// The bytes written since the previous sample.
    pub bytes: u64,
    /// The input since the previous sample. None if the system does not report it.
    pub input: Option<Input>,
}

/// Whether the command has read from its terminal, or been resized.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Input {
    None,
    Resized,
    /// The command read just after it wrote, which may be the terminal's reply to a query.
    AfterOutput,
    /// The command read after a silence, so a person has typed.
    Unprovoked,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guess {
    Resting(Timestamp),
    Working(Timestamp),
    Finished(Timestamp),
}

#[derive(Debug)]
pub struct Bursts {
    pub guess: Guess,
    started: Timestamp,
    phase: Phase,
    has_user: bool,
    /// Whether the command read from its terminal in the previous sample.
    has_read: bool,
    resized_at: Option<Timestamp>,
    burst: Option<Burst>,
    echo_until: Timestamp,
    /// The time of the latest output or key.
    last_activity: Timestamp,
}

/// What output is likely to be.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Phase {
    Starting,
    /// The answer to what the user has typed.
    Prompted,
    /// The tail of a start-up or a turn that ended at this time.
    Settling(Timestamp),
}

/// The output since the last key.
#[derive(Debug, Clone, Copy, Default)]
struct Burst {
    bytes: u64,
    seconds: f64,
}

impl Bursts {
    /// Starts guessing for a command that started at this time.
    pub fn new(started: Timestamp) -> Bursts {
        Bursts {
            guess: Guess::Resting(started),
            started,
            phase: Phase::Starting,
            has_user: false,
            has_read: false,
            resized_at: None,
            burst: None,
            echo_until: started,
            last_activity: started,
        }
    }

    pub fn take(&mut self, sample: Sample, settings: &Settings, now: Timestamp) {
        let is_working = matches!(self.guess, Guess::Working(_));
        // An echo always covers the next sample too.
        let next = SignedDuration::from_secs_f64(settings.sample_seconds * 1.5);
        if sample.input == Some(Input::Resized) {
            self.echo_until = now + LONG_ECHO.max(next);
            self.resized_at = Some(now);
        }
        if self.is_key(sample.input, settings, now) {
            self.has_user = true;
            let echo = if is_working { LONG_ECHO } else { ECHO };
            self.echo_until = now + echo.max(next);
            self.phase = Phase::Prompted;
            self.burst = None;
            self.last_activity = now;
            if let Guess::Finished(_) = self.guess {
                self.guess = Guess::Resting(now);
            }
        } else if sample.bytes as f64 >= min_sample_bytes(settings) {
            self.last_activity = now;
            // The upper bound is for a clock that was set back.
            if self.echo_until <= now || now + LONG_ECHO * 10 < self.echo_until {
                let burst = self.burst.get_or_insert_default();
                burst.bytes = burst.bytes.saturating_add(sample.bytes);
                burst.seconds += settings.sample_seconds;
            }
            if !is_working && self.is_work(sample, settings, now) {
                self.guess = Guess::Working(now);
            }
        } else {
            self.pause(settings, now);
        }
    }

    /// Whether the input is a key that the user pressed. A program also queries its terminal as it
    /// starts, redraws or shows a new prompt, and reads the replies as it does keys. In doubt it is
    /// no key, since a missed finish is worse than an alert for an interrupt.
    fn is_key(&mut self, input: Option<Input>, settings: &Settings, now: Timestamp) -> bool {
        let reads = matches!(input, Some(Input::AfterOutput | Input::Unprovoked));
        let reads_again = std::mem::replace(&mut self.has_read, reads);
        let is_starting = !self.has_user && seconds(self.started, now) < settings.forget_seconds;
        let is_working = matches!(self.guess, Guess::Working(_));
        let redraws = self.resized_at.is_some_and(|at| (at..at + LONG_ECHO).contains(&now));
        input == Some(Input::Unprovoked)
            || reads && !is_starting && !redraws && (reads_again || !is_working)
    }

    fn is_work(&self, sample: Sample, settings: &Settings, now: Timestamp) -> bool {
        let is_recent = |at| seconds(at, now) < settings.forget_seconds;
        self.burst.is_some_and(|burst| {
            let is_expected = match self.phase {
                Phase::Starting if is_recent(self.started) => return false,
                Phase::Settling(ended) if is_recent(ended) => false,
                _ => sample.input.is_some(),
            };
            is_large(burst, settings) && (is_expected || burst.seconds >= SUSTAINED_SECONDS)
        })
    }

    fn pause(&mut self, settings: &Settings, now: Timestamp) {
        let quiet = seconds(self.last_activity, now);
        if quiet < settings.quiet_seconds {
            return;
        }
        let was_large = self.burst.is_some_and(|burst| is_large(burst, settings));
        if let Guess::Working(_) = self.guess {
            // With nothing written since the last key, the user has stopped it.
            self.guess = if was_large { Guess::Finished(now) } else { Guess::Resting(now) };
            self.phase = Phase::Settling(now);
            self.burst = None;
        } else if self.phase == Phase::Starting && self.burst.is_some() {
            self.phase = Phase::Settling(now);
            self.burst = None;
        } else if was_large || quiet >= settings.forget_seconds {
            self.burst = None;
        }
    }
}

fn min_sample_bytes(settings: &Settings) -> f64 {
    (MIN_BYTES_PER_SECOND * settings.sample_seconds).min(settings.least_burst_bytes)
}

fn is_large(burst: Burst, settings: &Settings) -> bool {
    burst.bytes as f64 >= settings.least_burst_bytes
}

fn seconds(from: Timestamp, to: Timestamp) -> f64 {
    to.duration_since(from).abs().as_secs_f64()
}
