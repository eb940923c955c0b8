//! Sound, through whichever of the system's players and voices is there.

use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::Desktop;
use super::players::{self, Player};
use crate::child;

/// A longer sound is cut off.
const LONGEST: Duration = Duration::from_secs(10);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Wav,
    Mp3,
    Ogg,
}

impl Format {
    /// By a file's content, whatever it is called.
    pub fn of(bytes: &[u8]) -> Option<Format> {
        let first_page = &bytes[..bytes.len().min(64)];
        let has = |word: &[u8]| first_page.windows(word.len()).any(|it| it == word);
        match bytes {
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', _, ..] => {
                Some(Format::Wav)
            }
            [b'I', b'D', b'3', 2..=4, ..] => Some(Format::Mp3),
            // A frame of layer III.
            [0xff, second, ..] if second & 0xe6 == 0xe2 => Some(Format::Mp3),
            [b'O', b'g', b'g', b'S', ..] if has(b"vorbis") || has(b"OpusHead") => Some(Format::Ogg),
            _ => None,
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Format::Wav => "wav",
            Format::Mp3 => "mp3",
            Format::Ogg => "ogg",
        }
    }
}

fn players(desktop: &Desktop, format: Format) -> Vec<Player> {
    let mut players = players::of(desktop.platform());
    players.retain(|player| player.formats.contains(&format));
    players
}

/// The first of these programs that is there, or else all their names.
fn first(
    desktop: &Desktop,
    programs: Vec<&'static str>,
) -> Result<&'static str, Vec<&'static str>> {
    programs.iter().copied().find(|it| desktop.command(it).is_some()).ok_or(programs)
}

pub fn find_player(desktop: &Desktop, format: Format) -> Result<&'static str, Vec<&'static str>> {
    first(desktop, players(desktop, format).iter().map(|player| player.program).collect())
}

pub fn find_voice(desktop: &Desktop) -> Result<&'static str, Vec<&'static str>> {
    first(desktop, players::voices(desktop.platform()).iter().map(|voice| voice.program).collect())
}

/// Returns when it has been played. `file` is absolute, so that it is taken for no option. A player
/// that is still at a short one by the deadline hangs.
pub fn play(desktop: &Desktop, file: &Path, format: Format, may_be_long: bool) -> io::Result<()> {
    first_that_plays(players(desktop, format).iter().filter_map(|player| {
        let mut command = desktop.command(player.program)?;
        (player.prepare)(&mut command, file);
        let played = match run(&mut command, "") {
            Err(error) if may_be_long && error.kind() == io::ErrorKind::TimedOut => Ok(()),
            played => played,
        };
        Some((player.program, played))
    }))
}

pub fn speak(desktop: &Desktop, text: &str, language: &str) -> io::Result<()> {
    // Voices obey commands in double brackets, and spd-say those on a line that starts with "!-!".
    let text = text.replace(['[', ']', '<', '>', '!', '\n'], " ") + "\n";
    first_that_plays(players::voices(desktop.platform()).iter().filter_map(|voice| {
        let mut command = desktop.command(voice.program)?;
        let prepared = (voice.prepare)(&mut command, language);
        Some((voice.program, prepared.and_then(|()| run(&mut command, &text))))
    }))
}

fn run(command: &mut Command, input: &str) -> io::Result<()> {
    child::run(command, input, LONGEST)?.output().map(drop)
}

/// A program may be installed and still have no sound server to play to.
fn first_that_plays(tries: impl Iterator<Item = (&'static str, io::Result<()>)>) -> io::Result<()> {
    let mut first_failure = None;
    for (program, tried) in tries {
        let Err(error) = tried else { return Ok(()) };
        first_failure.get_or_insert(io::Error::other(format!("{program}: {error}")));
    }
    Err(first_failure.unwrap_or(io::ErrorKind::NotFound.into()))
}

#[cfg(test)]
mod tests {
    use super::Format::{self, *};

    #[test]
    fn a_format_is_known_by_its_content() {
        for (bytes, format) in [
            (&b"RIFF\0\0\0\0WAVEfmt "[..], Some(Wav)),
            (b"ID3\x04\0", Some(Mp3)),
            (b"\xff\xfb\x90", Some(Mp3)),
            (b"OggS\0\x02\x01vorbis", Some(Ogg)),
            (b"OggS\0\x02OpusHead", Some(Ogg)),
            (b"OggS\0\x02\x80theora", None),
            (b"RIFF\0\0\0\0AVI LIST", None),
            (b"\xff\xfeU\0T\0F\0", None),
            (b"\xff\xf1\x50", None),
            (b"ID3 tags are", None),
            (b"", None),
        ] {
            assert_eq!(Format::of(bytes), format, "{bytes:?}");
        }
    }
}
