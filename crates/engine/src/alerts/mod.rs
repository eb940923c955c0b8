//! Carrying alerts out of the editor: [`sounds`], notifications and the user's own command. Each has
//! threads of its own, so a slow one holds up neither the loop nor the others.

mod command;
pub mod diagnosis;
mod lane;
mod picture;
pub mod sounds;

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bellboard_core::alerts::{Announcement, Toast};
use bellboard_core::projects::Badge;
use bellboard_core::text::one_line;
use bellboard_core::{AlertKind, tr};
use bellboard_os::Paths;
use bellboard_os::desktop::Desktop;
use bellboard_os::desktop::notification::{CLICK, Notification, Notifier, OnAction};
use bellboard_os::files::{self, Durability};
use bellboard_protocol::Reach;

use command::AlertCommand;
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
    pub command: AlertCommand,
    standing: Standing,
    /// The folder of the notifications' pictures.
    pictures: PathBuf,
}

/// The ids of the announcements that still hold, for the jobs that have had to wait.
#[derive(Clone, Default)]
struct Standing(Arc<Mutex<Vec<u64>>>);

impl Standing {
    fn set(&self, toasts: &[Toast]) {
        if let Ok(mut ids) = self.0.lock() {
            *ids = toasts.iter().map(|toast| toast.id).collect();
        }
    }

    fn has(&self, id: u64) -> bool {
        self.0.lock().is_ok_and(|ids| ids.contains(&id))
    }
}

impl Outlets {
    pub fn new(paths: &Paths, on_action: OnAction) -> Outlets {
        Outlets {
            notifications: Lane::new("notifier", Notifier::new(on_action)),
            notified: Vec::new(),
            sounds: Lane::new("speaker", ()),
            command: AlertCommand::new(paths.home.clone()),
            standing: Standing::default(),
            pictures: paths.run.join("pictures"),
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
        let standing = self.standing.clone();
        self.notifications.run(move |notifier| {
            if !standing.has(notification.id) {
                return Ok(());
            }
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
        self.standing.set(standing);
        let before = self.notified.len();
        self.notified.retain(|known| standing.iter().any(|it| (it.id, it.sessions) == *known));
        if self.notified.len() < before {
            let ids = Vec::from_iter(self.notified.iter().map(|(id, _)| *id));
            self.notifications.tend(move |notifier| notifier.keep(&ids));
        }
    }

    /// `report` is told of a failure.
    pub fn preview(&mut self, sound: Sound, report: impl FnOnce(String) + Send + 'static) {
        self.sounds.run(move |()| sound.play().inspect_err(|trouble| report(trouble.clone())));
    }

    /// Plays an announcement's sound, unless that no longer holds when its turn comes.
    pub fn sound(&mut self, id: u64, sound: Sound) {
        let standing = self.standing.clone();
        self.sounds.run(move |()| if standing.has(id) { sound.play() } else { Ok(()) });
    }

    pub fn failures(&self) -> diagnosis::Failures {
        diagnosis::Failures { sound: self.sounds.failure(), command: self.command.failure() }
    }

    /// Nobody would hear of a click on a notification that is left behind.
    pub fn close(&mut self) {
        self.keep(&[]);
        self.notifications.drain(LAST_WORDS);
        self.command.drain(LAST_WORDS);
    }
}

/// A remote machine's notifications reach nobody, unless its editor was started on the user's screen.
pub(crate) fn has_desktop(reach: &Reach, desktop: &Desktop) -> bool {
    !reach.is_remote || desktop.has_display()
}

fn cause(error: &io::Error) -> String {
    one_line(&error.to_string(), 200)
}
