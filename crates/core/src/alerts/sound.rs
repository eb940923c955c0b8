//! Which sound an alert has, and the chimes themselves.

use std::f32::consts::TAU;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Item;
use crate::{AlertKind, Reason, Settings};

/// The sample rate of the chimes, in hertz.
pub const RATE: u32 = 44_100;
const NOTE_OFFSET_SECONDS: f32 = 0.13;
const NOTE_SECONDS: f32 = 0.75;
const VOLUME: f32 = 0.2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Sounds {
    Off,
    Chime,
    Spoken,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SoundKind {
    Question,
    Approval,
    Finish,
}

impl SoundKind {
    pub const ALL: [SoundKind; 3] = [SoundKind::Question, SoundKind::Approval, SoundKind::Finish];

    pub(super) fn of(item: &Item) -> Option<SoundKind> {
        match (item.kind, item.reason) {
            (AlertKind::NeedsYou, Some(Reason::Permission | Reason::Plan)) => {
                Some(SoundKind::Approval)
            }
            (AlertKind::NeedsYou, _) => Some(SoundKind::Question),
            (AlertKind::Finished | AlertKind::Failed, _) => Some(SoundKind::Finish),
            (AlertKind::Reminder | AlertKind::Parked, _) => None,
        }
    }

    pub fn is_on(self, settings: &Settings) -> bool {
        settings.sounds != Sounds::Off
            && match self {
                SoundKind::Question => settings.sound_question,
                SoundKind::Approval => settings.sound_approval,
                SoundKind::Finish => settings.sound_finish,
            }
    }

    /// The path of the user's own sound for this cue, as it was typed in the settings.
    pub fn file(self, settings: &Settings) -> Option<&str> {
        let typed = match self {
            SoundKind::Question => &settings.sound_question_file,
            SoundKind::Approval => &settings.sound_approval_file,
            SoundKind::Finish => &settings.sound_finish_file,
        };
        let file = typed.trim();
        if file.is_empty() { None } else { Some(file) }
    }

    /// The pitches of the chime, in hertz. They rise for a question, repeat for an approval, and
    /// fall for a finish.
    fn notes(self) -> &'static [f32] {
        match self {
            SoundKind::Question => &[587.33, 880.0],
            SoundKind::Approval => &[739.99, 739.99],
            SoundKind::Finish => &[783.99, 659.26, 523.25],
        }
    }

    /// The samples of its chime.
    pub fn chime(self) -> Vec<i16> {
        let notes = self.notes();
        let length = (notes.len() - 1) as f32 * NOTE_OFFSET_SECONDS + NOTE_SECONDS;
        let sample = |number: u32| {
            let time = number as f32 / RATE as f32;
            let numbered = notes.iter().zip(0u8..);
            let level: f32 = numbered
                .map(|(pitch, nth)| bell(*pitch, time - f32::from(nth) * NOTE_OFFSET_SECONDS))
                .sum();
            (level * VOLUME * f32::from(i16::MAX)) as i16
        };
        (0..(length * RATE as f32) as u32).map(sample).collect()
    }
}

/// One sample of a bell-like note, whose overtones fade first. The note begins and ends at zero, or
/// it would click.
fn bell(pitch: f32, time: f32) -> f32 {
    if !(0.0..NOTE_SECONDS).contains(&time) {
        return 0.0;
    }
    let partial = |(multiple, weight): (f32, f32)| {
        weight * (TAU * pitch * multiple * time).sin() * (-5.0 * multiple * time).exp()
    };
    let envelope = (time / 0.008).min(1.0) * (1.0 - time / NOTE_SECONDS);
    envelope * [(1.0, 1.0), (2.0, 0.3), (3.0, 0.1)].map(partial).iter().sum::<f32>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chimes_are_short_soft_and_unlike() {
        let chimes = SoundKind::ALL.map(SoundKind::chime);
        for chime in &chimes {
            let peak = chime.iter().map(|sample| sample.unsigned_abs()).max().unwrap();
            assert!((4000..16_000).contains(&peak), "{peak}");
            assert_eq!((chime[0], chime[chime.len() - 1]), (0, 0));
            assert!(chime.len() < RATE as usize * 11 / 10);
        }
        assert!(chimes[0] != chimes[1] && chimes[1] != chimes[2] && chimes[0] != chimes[2]);
    }
}
