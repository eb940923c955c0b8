//! Sounds and notifications on macOS. Only an app bundle is told of a click, so that takes
//! `terminal-notifier`, where the user has it.

use std::io;
use std::process::Command;
use std::time::Duration;

use crate::child;
use crate::desktop::Desktop;
use crate::desktop::notification::{Notification, OnAction};
use crate::desktop::sound::{FFPLAY, Format, MPV, Player, Voice};

const DEADLINE: Duration = Duration::from_secs(5);
const BUNDLED: &str = "terminal-notifier";
const SCRIPT: [&str; 3] =
    ["on run argv", "display notification (item 2 of argv) with title (item 1 of argv)", "end run"];

pub(crate) const PLAYERS: &[Player] =
    &[Player::plain("afplay", &[Format::Wav, Format::Mp3]), FFPLAY, MPV];

pub(crate) const VOICES: &[Voice] = &[Voice { program: "say", prepare: choose_voice }];

/// `say` lists each voice as its name, its locale, and a sample after a `#`.
fn choose_voice(say: &mut Command, language: &str) -> io::Result<()> {
    let list = child::output(Command::new(say.get_program()).args(["-v", "?"]), DEADLINE)?;
    let voices = list.lines().filter_map(|line| line.split_once('#')?.0.trim().rsplit_once(' '));
    let wanted = super::portable::voice_tag(language).replace('-', "_") + "_";
    let mut fitting = voices.filter(|(_, locale)| format!("{locale}_").starts_with(&wanted));
    // The first English ones are novelties, and the system's own voice reads English.
    if language != "en" {
        let (name, _) =
            fitting.next().ok_or(io::Error::other(format!("no voice for {language}")))?;
        say.args(["-v", name.trim()]);
    }
    Ok(())
}

pub(crate) struct Notifier {
    removable: Vec<(u64, Desktop)>,
}

impl Notifier {
    pub fn new(_: OnAction) -> Notifier {
        Notifier { removable: Vec::new() }
    }

    pub fn show(&mut self, desktop: &Desktop, notification: &Notification) -> io::Result<()> {
        let Notification { id, title, body, icon, link, .. } = notification;
        let Some(mut command) = desktop.command(BUNDLED) else {
            let mut command = Command::new("/usr/bin/osascript");
            command.args(SCRIPT.iter().flat_map(|line| ["-e", line])).args(["--", title, body]);
            return child::output(&mut command, DEADLINE).map(drop);
        };
        // It reads a value as a property list, unless a backslash leads it.
        command.args(["-title", &format!("\\{title}"), "-group", &group(*id)]);
        command.arg("-contentImage").arg(icon).args(link.iter().flat_map(|it| ["-open", it]));
        child::run(&mut command, body, DEADLINE)?.output()?;
        self.removable.push((*id, desktop.clone()));
        Ok(())
    }

    pub fn keep(&mut self, ids: &[u64]) {
        for (id, desktop) in self.removable.extract_if(.., |(id, _)| !ids.contains(id)) {
            let remove =
                |mut it: Command| child::output(it.args(["-remove", &group(id)]), DEADLINE);
            desktop.command(BUNDLED).map(remove);
        }
    }

    pub fn service(&mut self, desktop: &Desktop) -> io::Result<String> {
        Ok(if desktop.command(BUNDLED).is_some() { BUNDLED } else { "osascript" }.into())
    }
}

fn group(id: u64) -> String {
    format!("bellboard-{id}")
}
