//! Sounds and notifications on Windows and from WSL, through Windows PowerShell. Its scripts are fixed,
//! and take all text from variables or stdin.

use std::io;
use std::process::Command;
use std::time::Duration;

use super::Desktop;
use super::notification::{Delivery, Notification};
use super::players::{Player, Voice, voice_tag};
use super::sound::Format;
use crate::child;

const PROGRAM: &str = "powershell.exe";
const DEADLINE: Duration = Duration::from_secs(10);
/// A program with no app id of its own shows no toast, so they appear as PowerShell's.
const APP: &str = r"{1AC14E77-02E7-4E5D-B744-2EB1AE5198B7}\WindowsPowerShell\v1.0\powershell.exe";
/// WSL passes on only these variables, and turns the file's path into one of Windows'.
const PASSED_BY_WSL: &str =
    "BELLBOARD_FILE/p:BELLBOARD_LANGUAGE:BELLBOARD_APP:BELLBOARD_TAG:BELLBOARD_TOAST";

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

const NOTIFIER: &str = "$manager = [Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications, ContentType = WindowsRuntime]; \
    $notifier = $manager::CreateToastNotifier($env:BELLBOARD_APP)";
/// Windows does not know it before an app's first toast.
const PRINT_SETTING: &str = "try { [string]$notifier.Setting } catch {}";
/// A toast takes no picture from a network path, which WSL's are. It expires, since an engine that is killed
/// withdraws nothing.
const SHOW: &str = "$picture = $env:BELLBOARD_FILE; \
    if ($picture.StartsWith('\\\\')) { $copy = Join-Path $env:TEMP ('bellboard-' + [IO.Path]::GetFileName($picture)); try { [IO.File]::Copy($picture, $copy, $true) } catch {}; $picture = $copy }; \
    $null = [Windows.Data.Xml.Dom.XmlDocument, Windows.Data.Xml.Dom, ContentType = WindowsRuntime]; \
    $xml = New-Object Windows.Data.Xml.Dom.XmlDocument; $xml.LoadXml($env:BELLBOARD_TOAST); \
    $xml.SelectSingleNode('//image').SetAttribute('src', $picture); \
    $toast = New-Object Windows.UI.Notifications.ToastNotification $xml; \
    $toast.Tag = $env:BELLBOARD_TAG; $toast.Group = 'bellboard'; $toast.ExpirationTime = [DateTimeOffset]::Now.AddHours(1); \
    $notifier.Show($toast)";
const REMOVE: &str = "foreach ($tag in $env:BELLBOARD_TAG.Split(' ')) { $manager::History.Remove($tag, 'bellboard', $env:BELLBOARD_APP) }";

pub(super) const PLAYERS: [Player; 2] = [
    Player {
        program: PROGRAM,
        formats: &[Format::Wav],
        prepare: |it, file| {
            script(it, &[PLAY_WAV]).env("BELLBOARD_FILE", file);
        },
    },
    Player {
        program: PROGRAM,
        formats: &[Format::Mp3],
        prepare: |it, file| {
            script(it, &[PLAY_MP3]).env("BELLBOARD_FILE", file);
        },
    },
];

pub(super) const VOICE: Voice = Voice {
    program: PROGRAM,
    prepare: |it, language| {
        script(it, &[SPEAK]).env("BELLBOARD_LANGUAGE", voice_tag(language));
        Ok(())
    },
};

fn script<'a>(powershell: &'a mut Command, steps: &[&str]) -> &'a mut Command {
    powershell.args(["-NoProfile", "-NonInteractive", "-Command"]).env("WSLENV", PASSED_BY_WSL);
    powershell.arg(format!("$ErrorActionPreference = 'Stop'; {}", steps.join("; ")))
}

fn toast_script(desktop: &Desktop, steps: &[&str]) -> io::Result<Command> {
    let absence = || io::Error::other(format!("{PROGRAM} is not on the PATH"));
    let mut command = desktop.command(PROGRAM).ok_or_else(absence)?;
    script(&mut command, &[&[NOTIFIER], steps].concat()).env("BELLBOARD_APP", APP);
    Ok(command)
}

pub(super) fn show(desktop: &Desktop, notification: &Notification) -> io::Result<Delivery> {
    let mut command = toast_script(desktop, &[SHOW, PRINT_SETTING])?;
    command.env("BELLBOARD_TAG", notification.id.to_string());
    command.env("BELLBOARD_TOAST", xml(notification)).env("BELLBOARD_FILE", &notification.icon);
    Ok(delivery(&child::output(&mut command, DEADLINE)?))
}

pub(super) fn withdraw(desktop: &Desktop, ids: &[u64]) -> io::Result<()> {
    let tags = Vec::from_iter(ids.iter().map(u64::to_string)).join(" ");
    let mut command = toast_script(desktop, &[REMOVE])?;
    child::output(command.env("BELLBOARD_TAG", tags), DEADLINE).map(drop)
}

/// What would become of a notification.
pub(super) fn check(desktop: &Desktop) -> io::Result<Delivery> {
    Ok(delivery(&child::output(&mut toast_script(desktop, &[PRINT_SETTING])?, DEADLINE)?))
}

fn delivery(setting: &str) -> Delivery {
    match setting.trim() {
        "Enabled" => Delivery::Confirmed,
        other if other.starts_with("Disabled") => Delivery::Refused,
        _ => Delivery::Unconfirmed,
    }
}

fn xml(Notification { title, body, link, .. }: &Notification) -> String {
    let escape = |text: &str| {
        // XML has no way to write these.
        let text = text.replace(|c: char| c < ' ' || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
        text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
    };
    let launch =
        link.as_deref().map(|it| format!(r#" activationType="protocol" launch="{}""#, escape(it)));
    format!(
        r#"<toast{}><visual><binding template="ToastGeneric"><text>{}</text><text>{}</text><image placement="appLogoOverride"/></binding></visual><audio silent="true"/></toast>"#,
        launch.unwrap_or_default(),
        escape(title),
        escape(body),
    )
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::desktop::notification::tests::notification;
    use crate::desktop::stand_ins::StandIns;

    #[test]
    fn text_reaches_a_toast_as_escaped_data_and_never_as_script() {
        let stand_ins = StandIns::new(&[(PROGRAM, r#"echo "$BELLBOARD_TOAST" > toast"#)]);
        show(&stand_ins.desktop(), &notification()).unwrap();
        let toast = stand_ins.read("toast");
        assert!(toast.contains("<text>-shop &amp; &lt;b&gt;</text><text>$(calc) &quot;x&quot;"));
        assert!(toast.contains(r#"launch="vscode://bellboard.bellboard/open/a?windowId=2""#));
        // A double quote would not survive the way from WSL to Windows' command line.
        assert!(!stand_ins.read("arguments").contains(['"', '&']));
    }

    #[test]
    fn only_windows_own_word_confirms_a_toast() {
        let shown = |script| show(&StandIns::new(&[(PROGRAM, script)]).desktop(), &notification());
        assert_eq!(shown(r"printf 'Enabled\r\n'").unwrap(), Delivery::Confirmed);
        assert_eq!(shown("").unwrap(), Delivery::Unconfirmed);
        assert_eq!(shown("echo DisabledForUser").unwrap(), Delivery::Refused);
        assert!(shown("echo Enabled; exit 1").is_err());
    }

    #[test]
    fn wsl_passes_on_every_variable_that_a_script_reads() {
        for script in [PLAY_WAV, PLAY_MP3, SPEAK, NOTIFIER, SHOW, REMOVE] {
            for rest in script.split("$env:BELLBOARD_").skip(1) {
                let name = rest.split(|c: char| !c.is_ascii_uppercase()).next().unwrap();
                assert!(PASSED_BY_WSL.contains(&format!("BELLBOARD_{name}")), "{name}");
            }
        }
    }
}
