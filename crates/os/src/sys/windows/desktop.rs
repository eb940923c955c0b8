//! Sounds and notifications on Windows, through Windows PowerShell. Its scripts are fixed, and take
//! all text from variables or stdin.

use std::io;
use std::os::windows::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use crate::child;
use crate::desktop::Desktop;
use crate::desktop::notification::{Notification, OnAction};
use crate::desktop::sound::{FFPLAY, Format, MPV, Player, Voice};

const POWERSHELL: &str = "powershell";
const DEADLINE: Duration = Duration::from_secs(10);
/// A program with no app id of its own shows no toast, so they appear as PowerShell's.
const APP: &str = r"{1AC14E77-02E7-4E5D-B744-2EB1AE5198B7}\WindowsPowerShell\v1.0\powershell.exe";

const PLAY_WAV: &str = "(New-Object Media.SoundPlayer $env:BELLBOARD_FILE).PlaySync()";
const PLAY_MP3: &str = "Add-Type -AssemblyName PresentationCore; \
    $player = New-Object Windows.Media.MediaPlayer; $player.Open([uri]$env:BELLBOARD_FILE); \
    for ($i = 0; $i -lt 60 -and -not $player.NaturalDuration.HasTimeSpan; $i++) { Start-Sleep -Milliseconds 50 }; \
    if (-not $player.NaturalDuration.HasTimeSpan) { throw 'The file cannot be played.' }; \
    $player.Play(); Start-Sleep -Milliseconds ([int]$player.NaturalDuration.TimeSpan.TotalMilliseconds + 200)";
const SPEAK: &str = "Add-Type -AssemblyName System.Speech; \
    $speaker = New-Object Speech.Synthesis.SpeechSynthesizer; \
    $voice = $speaker.GetInstalledVoices() | Where-Object { $_.Enabled -and ($_.VoiceInfo.Culture.Name + '-').StartsWith($env:BELLBOARD_LANGUAGE + '-') } | Select-Object -First 1; \
    if (-not $voice) { throw 'There is no voice for that language.' }; \
    $speaker.SelectVoice($voice.VoiceInfo.Name); \
    $speaker.Speak((New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8)).ReadToEnd())";
const MANAGER: &str = "$manager = [Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications, ContentType = WindowsRuntime]";
const SHOW: &str = "$null = [Windows.Data.Xml.Dom.XmlDocument, Windows.Data.Xml.Dom, ContentType = WindowsRuntime]; \
    $xml = New-Object Windows.Data.Xml.Dom.XmlDocument; $xml.LoadXml($env:BELLBOARD_TOAST); \
    $toast = New-Object Windows.UI.Notifications.ToastNotification $xml; \
    $toast.Tag = $env:BELLBOARD_TAG; $toast.Group = 'bellboard'; \
    $manager::CreateToastNotifier($env:BELLBOARD_APP).Show($toast)";
const REMOVE: &str =
    "$manager::History.Remove($env:BELLBOARD_TAG, 'bellboard', $env:BELLBOARD_APP)";

fn script<'a>(powershell: &'a mut Command, script: &str) -> &'a mut Command {
    powershell.args(["-NoProfile", "-NonInteractive", "-Command"]);
    powershell.arg(format!("$ErrorActionPreference = 'Stop'; {script}"))
}

pub(crate) const PLAYERS: &[Player] = &[
    Player {
        program: POWERSHELL,
        formats: &[Format::Wav],
        prepare: |it, file| {
            script(it, PLAY_WAV).env("BELLBOARD_FILE", file);
        },
    },
    Player {
        program: POWERSHELL,
        formats: &[Format::Mp3],
        prepare: |it, file| {
            script(it, PLAY_MP3).env("BELLBOARD_FILE", file);
        },
    },
    FFPLAY,
    MPV,
];

pub(crate) const VOICES: &[Voice] = &[Voice {
    program: POWERSHELL,
    prepare: |it, language| {
        script(it, SPEAK).env("BELLBOARD_LANGUAGE", crate::sys::portable::voice_tag(language));
        Ok(())
    },
}];

pub(crate) fn system_shell(line: &str) -> Command {
    let mut command = Command::new("cmd.exe");
    command.args(["/D", "/S", "/C"]).raw_arg(format!("\"{line}\""));
    command
}

pub(crate) struct Notifier {
    shown: Vec<(u64, Desktop)>,
}

impl Notifier {
    pub fn new(_: OnAction) -> Notifier {
        Notifier { shown: Vec::new() }
    }

    pub fn show(&mut self, desktop: &Desktop, notification: &Notification) -> io::Result<()> {
        run(desktop, SHOW, notification.id, &xml(notification))?;
        self.shown.push((notification.id, desktop.clone()));
        Ok(())
    }

    pub fn keep(&mut self, ids: &[u64]) {
        let gone = self.shown.extract_if(.., |(id, _)| !ids.contains(id));
        for (id, desktop) in gone {
            let _ = run(&desktop, REMOVE, id, "");
        }
    }

    pub fn service(&mut self, desktop: &Desktop) -> io::Result<String> {
        powershell(desktop).map(|_| "Windows".into())
    }
}

fn powershell(desktop: &Desktop) -> io::Result<Command> {
    desktop.command(POWERSHELL).ok_or(io::Error::other("powershell is not on the PATH"))
}

fn run(desktop: &Desktop, action: &str, id: u64, toast: &str) -> io::Result<()> {
    let mut command = powershell(desktop)?;
    script(&mut command, &format!("{MANAGER}; {action}"));
    command.env("BELLBOARD_APP", APP).env("BELLBOARD_TAG", id.to_string());
    child::output(command.env("BELLBOARD_TOAST", toast), DEADLINE).map(drop)
}

fn xml(Notification { title, body, icon, link, .. }: &Notification) -> String {
    let escape =
        |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
    let launch =
        link.as_deref().map(|it| format!(r#" activationType="protocol" launch="{}""#, escape(it)));
    let [title, body, icon] = [title, body, &*icon.to_string_lossy()].map(escape);
    format!(
        r#"<toast{}><visual><binding template="ToastGeneric"><text>{title}</text><text>{body}</text><image placement="appLogoOverride" src="{icon}"/></binding></visual><audio silent="true"/></toast>"#,
        launch.unwrap_or_default()
    )
}
