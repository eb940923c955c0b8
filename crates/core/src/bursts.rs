//! Guesses a command's turns from how much it writes: it works during a burst of output, and has
//! finished once it goes quiet.
//!
//! Output alone would ring too often. Agents also write as they start, as the user types, and some
//! seconds after a turn; and they blink while they wait. The figures here are set by recordings of
//! Codex and Copilot CLI.

use jiff::{SignedDuration, Timestamp};

use crate::Settings;

/// Less than this many bytes a second is a blinking title or a timer. A spinner writes 400 or more.
const TRICKLE: f64 = 128.0;
/// How long output is the echo of a key.
const ECHO: SignedDuration = SignedDuration::from_millis(600);
/// The same for a key that may have interrupted a turn.
const WINDING_DOWN: SignedDuration = SignedDuration::from_secs(2);
/// The seconds that a person takes to start typing.
const REACTION: f64 = 1.0;
/// Output that nobody has asked for is work if it adds up to this many seconds.
const SUSTAINED: f64 = 5.0;

#[derive(Debug, Clone, Copy)]
pub struct Sample {
    /// Since the sample before.
    pub bytes: u64,
    /// The user has typed or resized since then. None if the system does not tell.
    pub touched: Option<bool>,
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
    burst: Option<Burst>,
    echo_until: Timestamp,
    /// Of output or of a key.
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
    /// For a command that started at this time.
    pub fn new(started: Timestamp) -> Bursts {
        Bursts {
            guess: Guess::Resting(started),
            started,
            phase: Phase::Starting,
            burst: None,
            echo_until: started,
            last_activity: started,
        }
    }

    /// Takes in what the command wrote before it was watched, which is never a finish.
    pub fn take_past(&mut self, bytes: u64, settings: &Settings, now: Timestamp) {
        if bytes as f64 >= trickle(settings) {
            (self.burst, self.last_activity) = (Some(Burst::default()), now);
        }
    }

    pub fn take(&mut self, sample: Sample, settings: &Settings, now: Timestamp) {
        let is_working = matches!(self.guess, Guess::Working(_));
        if sample.touched == Some(true) && self.is_talking_to_terminal(settings, now) {
            (self.burst, self.last_activity) = (Some(self.burst.unwrap_or_default()), now);
        } else if sample.touched == Some(true) {
            // At the least, the echo takes in the next sample.
            let next = SignedDuration::from_secs_f64(settings.sample_seconds * 1.5);
            self.echo_until = now + if is_working { WINDING_DOWN } else { ECHO }.max(next);
            (self.phase, self.burst, self.last_activity) = (Phase::Prompted, None, now);
            if let Guess::Finished(_) = self.guess {
                self.guess = Guess::Resting(now);
            }
        } else if sample.bytes as f64 >= trickle(settings) {
            self.last_activity = now;
            // The upper bound is for a clock that was set back.
            if self.echo_until <= now || now + WINDING_DOWN * 10 < self.echo_until {
                let burst = self.burst.get_or_insert_default();
                burst.bytes = burst.bytes.saturating_add(sample.bytes);
                burst.seconds += settings.sample_seconds;
            }
            if !is_working && self.is_real(sample, settings, now) {
                self.guess = Guess::Working(now);
            }
        } else {
            self.pause(settings, now);
        }
    }

    /// A program that starts asks its terminal questions, and reads the answers as it does keys. A
    /// person waits for it to draw something.
    fn is_talking_to_terminal(&self, settings: &Settings, now: Timestamp) -> bool {
        let has_drawn_long = |burst: Burst| burst.seconds >= settings.quiet_seconds;
        let has_paused = seconds(self.last_activity, now) >= REACTION;
        self.phase == Phase::Starting
            && !self.burst.is_some_and(|burst| has_paused || has_drawn_long(burst))
            && seconds(self.started, now) < settings.forget_seconds
    }

    fn is_real(&self, sample: Sample, settings: &Settings, now: Timestamp) -> bool {
        let is_recent = |at| seconds(at, now) < settings.forget_seconds;
        self.burst.is_some_and(|burst| {
            let is_expected = match self.phase {
                Phase::Starting if is_recent(self.started) => return false,
                Phase::Settling(ended) if is_recent(ended) => false,
                _ => sample.touched.is_some(),
            };
            is_large(burst, settings) && (is_expected || burst.seconds >= SUSTAINED)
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
            (self.phase, self.burst) = (Phase::Settling(now), None);
        } else if self.phase == Phase::Starting && self.burst.is_some() {
            (self.phase, self.burst) = (Phase::Settling(now), None);
        } else if was_large || quiet >= settings.forget_seconds {
            self.burst = None;
        }
    }
}

fn trickle(settings: &Settings) -> f64 {
    (TRICKLE * settings.sample_seconds).min(settings.least_burst_bytes)
}

fn is_large(burst: Burst, settings: &Settings) -> bool {
    burst.bytes as f64 >= settings.least_burst_bytes
}

fn seconds(from: Timestamp, to: Timestamp) -> f64 {
    to.duration_since(from).abs().as_secs_f64()
}
