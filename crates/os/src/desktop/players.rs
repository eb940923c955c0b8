//! The programs that play a file or speak on each platform, in the order in which they are tried.

use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::sound::Format;
use super::{Platform, powershell};
use crate::child;

const ALL: &[Format] = &[Format::Wav, Format::Mp3, Format::Ogg];
const LISTING_VOICES: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub(super) struct Player {
    pub program: &'static str,
    pub formats: &'static [Format],
    pub prepare: fn(&mut Command, &Path),
}

/// It is given its text on stdin.
#[derive(Clone, Copy)]
pub(super) struct Voice {
    pub program: &'static str,
    /// Takes a language's tag, such as `pt-BR`.
    pub prepare: fn(&mut Command, &str) -> io::Result<()>,
}

impl Player {
    /// One that takes the file and nothing else.
    const fn plain(program: &'static str, formats: &'static [Format]) -> Player {
        let prepare: fn(&mut Command, &Path) = |it, file| {
            it.arg(file);
        };
        Player { program, formats, prepare }
    }
}

const FFPLAY: Player = Player {
    program: "ffplay",
    formats: ALL,
    prepare: |it, file| {
        it.args(["-nodisp", "-autoexit", "-loglevel", "error"]).arg(file);
    },
};

const MPV: Player = Player {
    program: "mpv",
    formats: ALL,
    prepare: |it, file| {
        it.args(["--no-config", "--no-video", "--really-quiet"]).arg(file);
    },
};

const AFPLAY: Player = Player::plain("afplay", &[Format::Wav, Format::Mp3]);
const SAY: Voice = Voice { program: "say", prepare: choose_macos_voice };

const LINUX_PLAYERS: &[Player] = &[
    Player::plain("pw-play", ALL),
    Player::plain("paplay", ALL),
    Player::plain("aplay", &[Format::Wav]),
    FFPLAY,
    MPV,
    Player::plain("mpg123", &[Format::Mp3]),
    Player::plain("ogg123", &[Format::Ogg]),
];

const LINUX_VOICES: &[Voice] = &[
    Voice {
        program: "spd-say",
        prepare: |it, language| {
            it.args(["--wait", "--pipe-mode", "--language", language]);
            Ok(())
        },
    },
    Voice {
        program: "espeak-ng",
        prepare: |it, language| {
            let voice = if language == "zh-CN" { "cmn".into() } else { language.to_lowercase() };
            it.args(["--stdin", "-v", &voice]);
            Ok(())
        },
    },
];

pub(super) fn of(platform: Platform) -> Vec<Player> {
    match platform {
        Platform::Linux => LINUX_PLAYERS.into(),
        Platform::Wsl => [&powershell::PLAYERS, LINUX_PLAYERS].concat(),
        Platform::MacOs => vec![AFPLAY, FFPLAY, MPV],
        Platform::Windows => [powershell::PLAYERS, [FFPLAY, MPV]].concat(),
    }
}

pub(super) fn voices(platform: Platform) -> Vec<Voice> {
    match platform {
        Platform::Linux => LINUX_VOICES.into(),
        Platform::Wsl => [&[powershell::VOICE], LINUX_VOICES].concat(),
        Platform::MacOs => vec![SAY],
        Platform::Windows => vec![powershell::VOICE],
    }
}

/// As macOS and Windows name the language of a voice.
pub(super) fn voice_tag(language: &str) -> &str {
    if language == "yue" { "zh-HK" } else { language }
}

/// `say` lists each voice as its name, its locale, and a sample after a `#`.
fn choose_macos_voice(say: &mut Command, language: &str) -> io::Result<()> {
    // The first English ones are novelties, and the system's own voice reads English.
    if language == "en" {
        return Ok(());
    }
    let list = child::output(Command::new(say.get_program()).args(["-v", "?"]), LISTING_VOICES)?;
    let mut voices =
        list.lines().filter_map(|line| line.split_once('#')?.0.trim().rsplit_once(' '));
    let wanted = voice_tag(language).replace('-', "_") + "_";
    let fitting = voices.find(|(_, locale)| format!("{locale}_").starts_with(&wanted));
    let (name, _) = fitting.ok_or(io::Error::other(format!("no voice for {language}")))?;
    say.args(["-v", name.trim()]);
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::desktop::stand_ins::StandIns;

    #[test]
    fn macos_speaks_with_the_first_voice_of_the_language() {
        let voices = "Albert              en_US    # Hello!
Eddy (Portuguese (Brazil)) pt_BR    # Olá!
Joana               pt_PT    # Olá!
Sinji               zh_HK    # 你好";
        let stand_ins = StandIns::new(&[("say", &format!("echo '{voices}'"))]);
        let arguments = |language| {
            let mut say = stand_ins.desktop().command("say").unwrap();
            (super::voices(Platform::MacOs)[0].prepare)(&mut say, language).ok()?;
            Some(Vec::from_iter(say.get_args().map(|it| it.to_str().unwrap())).join(" "))
        };
        assert_eq!(arguments("en").unwrap(), "");
        assert_eq!(arguments("pt-BR").unwrap(), "-v Eddy (Portuguese (Brazil))");
        assert_eq!(arguments("yue").unwrap(), "-v Sinji");
        assert_eq!(arguments("de"), None);
    }
}
