//! `bellboard sounds`.

use std::process::ExitCode;

use anyhow::Result;
use bellboard_core::alerts::sound::SoundKind;
use bellboard_core::catalog::label;
use bellboard_engine::preview_sound;
use bellboard_os::Paths;

use super::exit_code;
use crate::cli::Sound;
use crate::view;

pub fn run(paths: &Paths, sounds: &[Sound]) -> Result<ExitCode> {
    let cue = |sound: &Sound| match sound {
        Sound::Question => SoundKind::Question,
        Sound::Approval => SoundKind::Approval,
        Sound::Finish => SoundKind::Finish,
    };
    let cues = if sounds.is_empty() {
        SoundKind::ALL.into()
    } else {
        Vec::from_iter(sounds.iter().map(cue))
    };
    let mut failures = Vec::new();
    for cue in cues {
        view::print(&label("cue", cue))?;
        if let Some(failure) = preview_sound(paths, cue).err().filter(|it| !failures.contains(it)) {
            view::warn(&failure);
            failures.push(failure);
        }
    }
    Ok(exit_code(failures.is_empty()))
}
