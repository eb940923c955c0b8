//! Carrying alerts out of the editor: [`sounds`], notifications and the user's own command. Each has
//! a thread of its own, so a slow one holds up neither the loop nor the others.

pub mod diagnosis;
mod lane;
mod picture;
pub mod sounds;

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use bellboard_core::alerts::{Announcement, Message, Toast};
use bellboard_core::catalog::moment;
use bellboard_core::projects::Badge;
use bellboard_core::text::one_line;
use bellboard_core::{AlertKind, Settings, tr};
use bellboard_os::desktop::Desktop;
use bellboard_os::desktop::notification::{CLICK, Notification, Notifier, OnAction};
use bellboard_os::files::{self, Durability};
use bellboard_os::{Paths, child};
use bellboard_protocol::Reach;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use lane::Lane;
use sounds::Sound;

pub(crate) const SNOOZE: &str = "snooze";
const ICON: &[u8] = include_bytes!("../../../../editors/vscode/media/icon.png");
const LAST_WORDS: Duration = Duration::from_millis(500);

pub(crate) struct Outlets {
    notifications: Lane<Notifier>,
    /// The id of each notification, and how many sessions it tells of.
    notified: Vec<(u64, u64)>,
    sounds: Lane<()>,
    commands: Lane<()>,
    /// The folder of the notifications' pictures.
    pictures: PathBuf,
    home: PathBuf,
}

impl Outlets {
    pub fn new(paths: &Paths, on_action: OnAction) -> Outlets {
        Outlets {
            notifications: Lane::new("notifier", Notifier::new(on_action)),
            notified: Vec::new(),
            sounds: Lane::new("speaker", ()),
            commands: Lane::new("alert command", ()),
            pictures: paths.run.join("pictures"),
            home: paths.home.clone(),
        }
    }

    /// `link` is the start of those that the editor hands to our extension.
    pub fn notify(
        &mut self,
        Announcement { toast, body, message, .. }: &Announcement,
        desktop: Desktop,
        link: Option<&str>,
        badge: Option<Badge>,
        on_failure: impl FnOnce() + Send + 'static,
    ) {
        let snooze = toast.is_reminder.then(|| (SNOOZE, tr!("alert-snooze")));
        let notification = Notification {
            id: toast.id,
            title: message.title.clone(),
            body: body.clone(),
            icon: self.pictures.join(badge.as_ref().map_or("icon.png".into(), picture::file_name)),
            lasts: matches!(message.kind, AlertKind::NeedsYou | AlertKind::Reminder),
            actions: [(CLICK, tr!("alert-go"))].into_iter().chain(snooze).collect(),
            link: link.map(|link| format!("{link}/open/{}", toast.session.id)),
        };
        self.notified.push((toast.id, toast.sessions));
        self.notifications.run(move |notifier| {
            if !notification.icon.exists() {
                let bytes = badge.as_ref().and_then(picture::png).unwrap_or(ICON.into());
                let _ = files::replace(&notification.icon, &bytes, Durability::SurvivesCrash);
            }
            let shown = notifier.show(&desktop, &notification).inspect_err(|_| on_failure());
            shown.map_err(|error| tr!("doctor-no-notifications", cause = cause(&error)))
        });
    }

    /// Withdraws each notification that no longer holds in full. To reword one would show it again.
    pub fn keep(&mut self, standing: &[Toast]) {
        let before = self.notified.len();
        self.notified.retain(|known| standing.iter().any(|it| (it.id, it.sessions) == *known));
        if self.notified.len() < before {
            let ids = Vec::from_iter(self.notified.iter().map(|(id, _)| *id));
            self.notifications.tend(move |notifier| notifier.keep(&ids));
        }
    }

    /// `report` is told of a failure.
    pub fn play(&mut self, sound: Sound, report: impl FnOnce(String) + Send + 'static) {
        self.sounds.run(move |()| sound.play().inspect_err(|trouble| report(trouble.clone())));
    }

    pub fn run_command(&mut self, message: &Message, desktop: &Desktop, settings: &Settings) {
        let line = settings.alert_command.trim();
        if line.is_empty() {
            return;
        }
        let mut command = desktop.shell(line);
        command.current_dir(&self.home);
        let input = serde_json::to_string(message).unwrap_or_default() + "\n";
        let deadline = Duration::from_secs_f64(settings.alert_command_seconds);
        self.commands.run(move |()| {
            let now = Timestamp::now();
            let time = moment(now, now, &TimeZone::system());
            // What it prints may quote the alert, and so stays out of `doctor`.
            let cause = match child::run(&mut command, &input, deadline) {
                Ok(ended) if ended.status.success() => return Ok(()),
                Ok(ended) => ended.status.to_string(),
                Err(error) => cause(&error),
            };
            Err(tr!("alert-command-failed", time = time, cause = cause))
        });
    }

    pub fn failures(&self) -> diagnosis::Failures {
        diagnosis::Failures { sound: self.sounds.failure(), command: self.commands.failure() }
    }

    /// Nobody would hear of a click on a notification that is left behind.
    pub fn close(&mut self) {
        self.keep(&[]);
        self.notifications.drain(LAST_WORDS);
        self.commands.drain(LAST_WORDS);
    }
}

/// A remote machine's notifications reach nobody, unless its editor was started on the user's screen.
pub(crate) fn has_desktop(reach: &Reach, desktop: &Desktop) -> bool {
    !reach.is_remote || desktop.has_display()
}

fn cause(error: &io::Error) -> String {
    one_line(&error.to_string(), 200)
}
