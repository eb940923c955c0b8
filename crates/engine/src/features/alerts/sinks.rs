//! Carrying alerts out of the editor: sounds, notifications and the user's own command. Each has tasks
//! of its own, so a slow one holds up neither the loop nor the others.

use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bellboard_core::alerts::{Announcement, Message, Toast};
use bellboard_core::projects::Badge;
use bellboard_core::{AlertKind, tr};
use bellboard_os::Paths;
use bellboard_os::desktop::Desktop;
use bellboard_os::desktop::notification::{
    Action, CLICK, Delivery, Notification, Notifier, Service,
};
use bellboard_os::files::{self, Durability};

use super::command::AlertCommand;
use super::failure::{LastFailure, cause};
use super::sounds::Sound;
use super::{diagnosis, picture, self_test};
use crate::context::Context;
use crate::rpc::ClientId;
use crate::tasks::{Queue, Reporter, Task, Tasks};

pub(super) const SNOOZE: &str = "snooze";
const ICON: &[u8] = include_bytes!("../../../../../editors/vscode/media/icon.png");
const TIMEOUT: Duration = Duration::from_secs(60);
const DRAIN_TIMEOUT: Duration = Duration::from_millis(500);

pub(super) struct AlertSinks {
    notifications: Queue<Notifier>,
    /// The id of each notification, and how many sessions it tells of.
    notified: Vec<(u64, u64)>,
    sounds: Queue<()>,
    sound_failure: LastFailure,
    command: AlertCommand,
    holding: HoldingIds,
    /// The folder of the notifications' pictures.
    pictures: PathBuf,
    reporter: Reporter<SinkEvent>,
    events: Receiver<SinkEvent>,
}

pub(super) struct Attempt<T> {
    pub service: Service,
    pub result: io::Result<T>,
}

/// Each `id` is an announcement's.
pub(super) enum SinkEvent {
    Clicked {
        id: u64,
        action: String,
    },
    /// The system has not shown it, or does not say whether it has.
    NotConfirmed {
        id: u64,
    },
    PreviewFailed {
        client: ClientId,
        message: String,
    },
}

/// The ids of the announcements that still hold, for the work that has had to wait.
#[derive(Clone, Default)]
struct HoldingIds(Arc<Mutex<Vec<u64>>>);

impl HoldingIds {
    fn set(&self, toasts: &[Toast]) {
        if let Ok(mut ids) = self.0.lock() {
            *ids = toasts.iter().map(|toast| toast.id).collect();
        }
    }

    fn has(&self, id: u64) -> bool {
        self.0.lock().is_ok_and(|ids| ids.contains(&id))
    }
}

impl AlertSinks {
    pub fn new(paths: &Paths, tasks: &Tasks) -> AlertSinks {
        let (reporter, events) = tasks.channel();
        let clicks = reporter.clone();
        let on_action =
            move |id, action: &str| clicks.send(SinkEvent::Clicked { id, action: action.into() });
        AlertSinks {
            notifications: Queue::new(
                tasks,
                "notifications",
                Notifier::new(paths, Arc::new(on_action)),
            ),
            notified: Vec::new(),
            sounds: Queue::new(tasks, "sounds", ()),
            sound_failure: LastFailure::default(),
            command: AlertCommand::default(),
            holding: HoldingIds::default(),
            pictures: paths.run.join("pictures"),
            reporter,
            events,
        }
    }

    pub fn take_events(&self) -> Vec<SinkEvent> {
        self.events.try_iter().collect()
    }

    pub fn run_command(&mut self, cx: &Context, message: &Message) {
        self.command.run(cx, message);
    }

    /// `link` leads to its session, for a system that tells of no click.
    pub fn notify(
        &mut self,
        Announcement { toast, body, message, .. }: &Announcement,
        desktop: Desktop,
        link: Option<String>,
        badge: Option<Badge>,
    ) {
        let mut actions = vec![Action::new(CLICK, tr!("alert-go"))];
        if toast.is_reminder {
            actions.push(Action::new(SNOOZE, tr!("alert-snooze")));
        }
        let notification = Notification {
            id: toast.id,
            title: message.title.clone(),
            body: body.clone(),
            icon: self.picture_path(badge.as_ref()),
            lasts: matches!(message.kind, AlertKind::NeedsYou | AlertKind::Reminder),
            actions,
            link,
        };
        self.notified.push((toast.id, toast.sessions));
        let holding = self.holding.clone();
        let reporter = self.reporter.clone();
        self.notifications.push(TIMEOUT, move |notifier| {
            if !holding.has(notification.id) {
                return;
            }
            match show(notifier, &desktop, &notification, badge.as_ref()) {
                Ok(Delivery::Confirmed) => return,
                Ok(Delivery::Unconfirmed | Delivery::Refused) => {}
                Err(error) => {
                    tracing::info!("{}", tr!("doctor-no-notifications", cause = cause(&error)));
                }
            }
            reporter.send(SinkEvent::NotConfirmed { id: notification.id });
        });
    }

    /// For a notification that is no announcement's. It stays until it is withdrawn.
    pub fn show_other(
        &self,
        notification: Notification,
        desktop: Desktop,
    ) -> Task<Attempt<Delivery>> {
        self.notifications.push(TIMEOUT, move |notifier| Attempt {
            service: notifier.service(desktop.platform()),
            result: show(notifier, &desktop, &notification, None),
        })
    }

    /// The name of what would show a notification, and what would become of one.
    pub fn check_notifications(&self, desktop: Desktop) -> Task<Attempt<(String, Delivery)>> {
        self.notifications.push(TIMEOUT, move |notifier| Attempt {
            service: notifier.service(desktop.platform()),
            result: notifier.check(&desktop),
        })
    }

    /// Returns what withdraws these notifications, from any thread.
    pub fn withdrawal(&self, ids: Vec<u64>, desktop: Desktop) -> impl FnOnce() + Send + use<> {
        let notifications = self.notifications.clone();
        move || drop(notifications.push(TIMEOUT, move |notifier| notifier.withdraw(&desktop, &ids)))
    }

    pub fn picture_path(&self, badge: Option<&Badge>) -> PathBuf {
        self.pictures.join(badge.map_or("icon.png".into(), picture::file_name))
    }

    /// Withdraws each notification that no longer holds in full. To reword one would show it again.
    pub fn keep(&mut self, toasts: &[Toast], desktop: &Desktop) {
        self.holding.set(toasts);
        let is_outdated = |known: &mut _| toasts.iter().all(|it| (it.id, it.sessions) != *known);
        let ids = Vec::from_iter(self.notified.extract_if(.., is_outdated).map(|(id, _)| id));
        if !ids.is_empty() {
            self.withdrawal(ids, desktop.clone())();
        }
    }

    /// The sounds of a sequence tend to fail alike, so the client is told only of the first failure.
    pub fn preview(&self, client: ClientId, sounds: impl Iterator<Item = Sound>) {
        let has_failed = Arc::new(AtomicBool::new(false));
        for sound in sounds {
            let has_failed = has_failed.clone();
            let last_failure = self.sound_failure.clone();
            let reporter = self.reporter.clone();
            self.sounds.push(TIMEOUT, move |()| {
                let failure = sound.play().err();
                last_failure.set(failure.clone());
                if let Some(message) = failure
                    && !has_failed.swap(true, Ordering::Relaxed)
                {
                    reporter.send(SinkEvent::PreviewFailed { client, message });
                }
            });
        }
    }

    /// Plays an announcement's sound, unless that no longer holds when its turn comes.
    pub fn play(&self, id: u64, sound: Sound) {
        let holding = self.holding.clone();
        let last_failure = self.sound_failure.clone();
        self.sounds.push(TIMEOUT, move |()| {
            if holding.has(id) {
                last_failure.set(sound.play().err());
            }
        });
    }

    pub fn failures(&self) -> diagnosis::Failures {
        diagnosis::Failures { sound: self.sound_failure.get(), command: self.command.failure() }
    }

    /// Nobody would hear of a click on a notification that is left behind.
    pub fn close(&mut self, desktop: &Desktop) {
        self.holding.set(&[]);
        let ids = self.notified.drain(..).map(|(id, _)| id).chain([self_test::ID]).collect();
        self.withdrawal(ids, desktop.clone())();
        self.notifications.drain(DRAIN_TIMEOUT);
        self.command.drain(DRAIN_TIMEOUT);
    }
}

fn show(
    notifier: &mut Notifier,
    desktop: &Desktop,
    notification: &Notification,
    badge: Option<&Badge>,
) -> io::Result<Delivery> {
    if !notification.icon.exists() {
        let bytes = badge.and_then(picture::png).unwrap_or(ICON.into());
        let _ = files::replace(&notification.icon, &bytes, Durability::SurvivesCrash);
    }
    notifier.show(desktop, notification)
}
