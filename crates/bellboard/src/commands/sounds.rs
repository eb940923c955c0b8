//! `bellboard sounds`.

use std::process::ExitCode;

use anyhow::Result;
use bellboard_core::alerts::sound::Cue;
use bellboard_core::catalog::label;
use bellboard_engine::preview_sound;
use bellboard_os::Paths;

use super::exit_code;
use crate::cli::Sound;
use crate::view;

pub fn run(paths: &Paths, sounds: &[Sound]) -> Result<ExitCode> {
    let cue = |sound: &Sound| match sound {
        Sound::Question => Cue::Question,
        Sound::Approval => Cue::Approval,
        Sound::Finish => Cue::Finish,
    };
    let cues =
        if sounds.is_empty() { Cue::ALL.into() } else { Vec::from_iter(sounds.iter().map(cue)) };
    let mut troubles = Vec::new();
    for cue in cues {
        view::print(&label("cue", cue))?;
        if let Some(trouble) = preview_sound(paths, cue).err().filter(|it| !troubles.contains(it)) {
            view::warn(&trouble);
            troubles.push(trouble);
        }
    }
    Ok(exit_code(troubles.is_empty()))
}
