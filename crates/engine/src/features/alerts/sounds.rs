//! What an alert sounds like: the voice, else the user's own file, else the chime.

use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bellboard_core::alerts::sound::{RATE, SoundKind, Sounds};
use bellboard_core::catalog::word;
use bellboard_core::settings::AUTO;
use bellboard_core::{Language, Settings, tr};
use bellboard_os::Paths;
use bellboard_os::desktop::Desktop;
use bellboard_os::desktop::sound::{self, Format};
use bellboard_os::files::{self, Durability};

use super::failure::cause;
use crate::config::Config;

const LARGEST_MB: u64 = 5;
/// A sound that has waited this long behind others is no news.
const STALE: Duration = Duration::from_secs(40);

/// It was heard, perhaps not as it was chosen; or why it was not.
type Played = Result<Option<String>, String>;

/// All that it takes to play one, on another thread.
pub struct Sound {
    cue: SoundKind,
    speech: Option<Speech>,
    own_file: Option<PathBuf>,
    chime_file: PathBuf,
    desktop: Desktop,
    asked_at: Instant,
}

struct Speech {
    language: Language,
    message: String,
    project: String,
}

impl Speech {
    fn say(&self, language: Language, desktop: &Desktop) -> io::Result<()> {
        let _language = language.enter();
        let voice = Some(tr!("speech-voice")).filter(|it| !it.is_empty());
        let text = tr!(&self.message, project = self.project.as_str());
        sound::speak(desktop, &text, voice.as_deref().unwrap_or(language.tag()))
    }
}

/// What the sounds are played in.
pub struct SoundContext<'a> {
    pub settings: &'a Settings,
    pub paths: &'a Paths,
    pub desktop: &'a Desktop,
}

impl SoundContext<'_> {
    pub fn sound(&self, cue: SoundKind, project: &str, has_failed: bool) -> Sound {
        let SoundContext { settings, paths, desktop } = *self;
        let speech = if settings.sounds == Sounds::Spoken {
            Some(Speech {
                language: match settings.speech_language.as_str() {
                    AUTO => Language::current(),
                    tag => Language::of_locale(tag),
                },
                message: if has_failed {
                    "speech-failure".into()
                } else {
                    format!("speech-{}", word(cue))
                },
                project: project.into(),
            })
        } else {
            None
        };
        Sound {
            cue,
            speech,
            own_file: cue.file(settings).map(|typed| paths.expand(typed)),
            chime_file: paths.run.join(format!("{}.wav", word(cue))),
            desktop: desktop.clone(),
            asked_at: Instant::now(),
        }
    }

    pub fn sample(&self, cue: SoundKind) -> Sound {
        self.sound(cue, &tr!("extension-name"), false)
    }
}

impl Sound {
    /// An error says why it was not the sound that was chosen, even if another was heard.
    pub fn play(&self) -> Result<(), String> {
        if self.asked_at.elapsed() > STALE {
            return Ok(());
        }
        let mut failures = Vec::new();
        for way in [Sound::speak, Sound::play_own, Sound::chime] {
            match way(self) {
                Some(Ok(remark)) => {
                    failures.extend(remark);
                    break;
                }
                Some(Err(failure)) if !failures.contains(&failure) => failures.push(failure),
                _ => {}
            }
        }
        if failures.is_empty() { Ok(()) } else { Err(failures.join(" ")) }
    }

    /// Few systems have a voice for every language, so English stands in.
    fn speak(&self) -> Option<Played> {
        let speech @ &Speech { language, .. } = self.speech.as_ref()?;
        Some(voice(&self.desktop).and_then(|_| match speech.say(language, &self.desktop) {
            Ok(()) => Ok(None),
            Err(error)
                if language != Language::ENGLISH
                    && speech.say(Language::ENGLISH, &self.desktop).is_ok() =>
            {
                Ok(Some(tr!(
                    "sound-voice-english",
                    language = language.tag(),
                    cause = cause(&error)
                )))
            }
            Err(error) => Err(tr!("sound-voice-failed", cause = cause(&error))),
        }))
    }

    fn play_own(&self) -> Option<Played> {
        let file = self.own_file.as_ref()?;
        Some(check(file).and_then(|format| self.play_file(file, format)))
    }

    fn chime(&self) -> Option<Played> {
        let written = wav(self.cue)
            .and_then(|bytes| files::replace(&self.chime_file, &bytes, Durability::SurvivesCrash));
        let written =
            written.map_err(|it| bellboard_store::unwritable(&self.chime_file, &it).to_string());
        Some(written.and_then(|()| self.play_file(&self.chime_file, Format::Wav)))
    }

    fn play_file(&self, file: &Path, format: Format) -> Played {
        player(&self.desktop, format)?;
        sound::play(&self.desktop, file, format, file != self.chime_file)
            .map(|()| None)
            .map_err(|it| tr!("sound-failed", cause = cause(&it)))
    }
}

fn wav(cue: SoundKind) -> io::Result<Vec<u8>> {
    let sample_format = hound::SampleFormat::Int;
    let spec =
        hound::WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format };
    let mut bytes = Cursor::new(Vec::new());
    let written = hound::WavWriter::new(&mut bytes, spec).and_then(|mut writer| {
        for sample in cue.chime().into_iter() {
            writer.write_sample(sample)?;
        }
        writer.finalize()
    });
    written.map(|()| bytes.into_inner()).map_err(io::Error::other)
}

pub(super) fn player(desktop: &Desktop, format: Format) -> Result<&'static str, String> {
    sound::find_player(desktop, format).map_err(|programs| {
        tr!("sound-no-player", format = format.extension(), programs = programs.join(", "))
    })
}

pub(super) fn voice(desktop: &Desktop) -> Result<&'static str, String> {
    sound::find_voice(desktop).map_err(|all| tr!("sound-no-voice", programs = all.join(", ")))
}

/// Whether a file of the user's can be a sound.
pub fn check(path: &Path) -> Result<Format, String> {
    let read = files::read_small(path, LARGEST_MB << 20).map_err(|error| match error.kind() {
        io::ErrorKind::FileTooLarge => tr!("sound-too-large", limit = LARGEST_MB),
        _ => cause(&error),
    });
    let format =
        read.and_then(|bytes| Format::of(&bytes).ok_or_else(|| tr!("sound-unknown-format")));
    format.map_err(|cause| tr!("sound-refused", path = path.display().to_string(), cause = cause))
}

/// Plays a sample in this process, for the command line.
pub fn preview(paths: &Paths, cue: SoundKind) -> Result<(), String> {
    let settings = Config::read(paths).settings;
    let desktop = Desktop::own();
    SoundContext { settings: &settings, paths, desktop: &desktop }.sample(cue).play()
}
