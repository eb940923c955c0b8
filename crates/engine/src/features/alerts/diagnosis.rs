//! What `doctor` says of alerts. What the system lacks is a note, and what the user has set wrongly
//! is a failure.

use anyhow::Result;
use bellboard_core::alerts::sound::{SoundKind, Sounds};
use bellboard_core::{Settings, tr};
use bellboard_os::Paths;
use bellboard_os::desktop::Desktop;
use bellboard_os::desktop::notification::{Delivery, Service};
use bellboard_os::desktop::sound::Format;
use bellboard_protocol::diagnosis::{DoctorLine, Grade};
use bellboard_protocol::window::AlertChannels;

use super::failure::cause;
use super::sinks::Attempt;
use super::sounds;
use crate::tasks::Task;

/// Of the latest of each.
#[derive(Default)]
pub(crate) struct Failures {
    pub sound: Option<String>,
    pub command: Option<String>,
}

pub(super) struct AlertCheck {
    /// None if none would be sent.
    pub notifications: Option<Task<Attempt<(String, Delivery)>>>,
    pub settings: Settings,
    pub paths: Paths,
    pub desktop: Desktop,
    /// Of the window that the user is in, or was in last.
    pub reach: AlertChannels,
    pub failures: Failures,
}

/// The message that says how to get notifications to show.
pub(super) fn advice(service: &Service) -> &'static str {
    match service {
        Service::Dbus => "fix-notifications",
        Service::Windows => "fix-notifications-windows",
        Service::NotifierApp(_) => "fix-notifications-app",
        Service::AppleScript => "fix-notifications-applescript",
    }
}

pub(super) fn fix(message: &str) -> DoctorLine {
    Grade::Detail.line(tr!("doctor-fix", fix = tr!(message)))
}

fn found(program: Result<&str, String>, message: &str) -> DoctorLine {
    match program {
        Ok(program) => Grade::Ok.line(tr!(message, program = program)),
        Err(absence) => Grade::Note.line(absence),
    }
}

impl AlertCheck {
    /// It may take seconds.
    pub fn run(self) -> Result<Vec<DoctorLine>> {
        let mut remarks = [self.notifications()?, self.sounds()].concat();
        if let Some(failure) = self.failures.command
            && !self.settings.alert_command.is_empty()
        {
            remarks.push(Grade::Fail.line(failure));
        }
        Ok(remarks)
    }

    fn notifications(&self) -> Result<Vec<DoctorLine>> {
        if !self.settings.system_notifications {
            return Ok(Vec::new());
        }
        let Some(check) = &self.notifications else {
            return Ok(vec![Grade::Note.line(tr!("doctor-remote-notifications"))]);
        };
        let Attempt { service, result } = check.wait()?;
        Ok(match result {
            Ok((name, Delivery::Confirmed)) => {
                vec![Grade::Ok.line(tr!("doctor-notifications", service = name))]
            }
            Ok((name, Delivery::Unconfirmed)) => vec![
                Grade::Note.line(tr!("doctor-unconfirmed-notifications", service = name)),
                fix(if service == Service::AppleScript {
                    advice(&service)
                } else {
                    "fix-self-test"
                }),
            ],
            Ok((_, Delivery::Refused)) => {
                vec![Grade::Note.line(tr!("doctor-refused-notifications")), fix(advice(&service))]
            }
            Err(error) => vec![
                Grade::Note.line(tr!("doctor-no-notifications", cause = cause(&error))),
                fix(advice(&service)),
            ],
        })
    }

    fn sounds(&self) -> Vec<DoctorLine> {
        match (self.settings.sounds, self.reach.is_remote, self.reach.plays_bell) {
            (Sounds::Off, ..) => return Vec::new(),
            (_, true, true) => return vec![Grade::Ok.line(tr!("sound-remote"))],
            (_, true, false) => {
                return vec![Grade::Note.line(tr!("sound-bell-silent")), fix("fix-bell")];
            }
            _ => {}
        }
        let mut remarks = vec![found(sounds::player(&self.desktop, Format::Wav), "doctor-player")];
        if self.settings.sounds == Sounds::Spoken {
            remarks.push(found(sounds::voice(&self.desktop), "doctor-voice"));
        }
        for typed in SoundKind::ALL.iter().filter_map(|cue| cue.file(&self.settings)) {
            remarks.extend(match sounds::check(&self.paths.expand(typed)) {
                Ok(Format::Wav) => None,
                Ok(format) => {
                    sounds::player(&self.desktop, format).err().map(|it| Grade::Note.line(it))
                }
                Err(refusal) => Some(Grade::Fail.line(refusal)),
            });
        }
        let is_unexplained = remarks.iter().all(|remark| remark.grade == Grade::Ok);
        if is_unexplained && let Some(failure) = self.failures.sound.clone() {
            remarks.push(Grade::Note.line(failure));
        }
        remarks
    }
}
