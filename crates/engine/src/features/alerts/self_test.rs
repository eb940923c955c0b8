//! The self-test's sound and notification, which take the ways of an alert's.

use std::sync::mpsc::{self, RecvTimeoutError};

use anyhow::Result;
use bellboard_core::alerts::sound::SoundKind;
use bellboard_core::tr;
use bellboard_os::desktop::Platform;
use bellboard_os::desktop::notification::{Action, CLICK, Delivery, Notification};
use bellboard_os::desktop::sound::Format;
use bellboard_protocol::diagnosis::{CLICK_TIMEOUT, DoctorLine, Grade};

use super::diagnosis::{advice, fix};
use super::failure::cause;
use super::sinks::Attempt;
use super::sounds::{self, SoundContext};
use super::{Alerts, reach};
use crate::context::Context;
use crate::reply::Reply;
use crate::rpc::{ClientId, has_desktop};

/// Of its notification. The ids of announcements count up from zero.
pub(super) const ID: u64 = u64::MAX;
/// The extension knows a click by this path.
const LINK_PATH: &str = "test";

pub(crate) fn try_sound(cx: &Context, client: ClientId) -> Reply<Vec<DoctorLine>> {
    if reach(cx).is_remote {
        return Reply::ready(try_bell(cx));
    }
    let desktop = cx.clients.desktop_for(client);
    let context = SoundContext { settings: cx.settings, paths: cx.paths, desktop: &desktop };
    let sound = context.sample(SoundKind::Approval);
    Reply::task(cx, "test sound", move || {
        Ok(vec![match sounds::player(&desktop, Format::Wav).map(|_| sound.play()) {
            Ok(Ok(())) => Grade::Ok.line(tr!("self-test-sound")),
            Ok(Err(failure)) => Grade::Fail.line(failure),
            Err(absence) => Grade::Note.line(absence),
        }])
    })
}

fn try_bell(cx: &Context) -> Vec<DoctorLine> {
    let Some(window) = cx.clients.foremost_window().filter(|it| it.reach.plays_bell) else {
        return vec![Grade::Note.line(tr!("sound-bell-silent")), fix("fix-bell")];
    };
    let Some(terminal) = cx.sessions.terminals.of_window(window.client).next() else {
        return vec![Grade::Note.line(tr!("sound-no-terminal"))];
    };
    terminal.ring_bell(cx.tasks);
    vec![Grade::Ok.line(tr!("self-test-bell"))]
}

impl Alerts {
    pub fn try_notification(&mut self, cx: &Context, client: ClientId) -> Reply<Vec<DoctorLine>> {
        let desktop = cx.clients.desktop_for(client);
        let reach = reach(cx);
        if !cx.settings.system_notifications {
            return Reply::ready(vec![Grade::Note.line(tr!("self-test-notifications-off"))]);
        }
        if !has_desktop(&reach, &desktop) {
            return Reply::ready(vec![Grade::Note.line(tr!("doctor-remote-notifications"))]);
        }
        let notification = Notification {
            id: ID,
            title: tr!("self-test-title"),
            body: match desktop.platform() {
                Platform::Linux => tr!("self-test-body-linux"),
                _ => tr!("self-test-body"),
            },
            icon: self.sinks.picture_path(None),
            lasts: true,
            actions: vec![Action::new(CLICK, tr!("self-test-confirm"))],
            link: reach.link_to(LINK_PATH),
        };
        let has_link = notification.link.is_some();
        let (sender, click) = mpsc::channel();
        if self.test_click.replace(sender).is_some() {
            self.sinks.withdrawal(vec![ID], desktop.clone())();
        }
        let withdraw = self.sinks.withdrawal(vec![ID], desktop.clone());
        let shown = self.sinks.show_other(notification, desktop);
        Reply::task(cx, "test notification", move || {
            let Attempt { service, result } = shown.wait()?;
            let failure = |says| vec![Grade::Fail.line(says), fix(advice(&service))];
            let delivery = match result {
                Ok(Delivery::Refused) => return Ok(failure(tr!("doctor-refused-notifications"))),
                Ok(delivery) => delivery,
                Err(error) => {
                    return Ok(failure(tr!("doctor-no-notifications", cause = cause(&error))));
                }
            };
            if !service.tells_of_clicks(has_link) {
                return Ok(vec![Grade::Note.line(tr!("self-test-no-clicks"))]);
            }
            let seconds = CLICK_TIMEOUT.as_secs();
            let lines = match (click.recv_timeout(CLICK_TIMEOUT), delivery) {
                (Ok(()), _) => vec![Grade::Ok.line(tr!("self-test-click"))],
                (Err(RecvTimeoutError::Disconnected), _) => {
                    return Ok(vec![Grade::Note.line(tr!("self-test-replaced"))]);
                }
                (Err(_), Delivery::Confirmed) => {
                    vec![Grade::Fail.line(tr!("self-test-no-click", seconds = seconds))]
                }
                (Err(_), _) => failure(tr!("self-test-unconfirmed", seconds = seconds)),
            };
            withdraw();
            Ok(lines)
        })
    }

    pub fn note_test_click(&mut self) -> Result<()> {
        if let Some(waiting) = self.test_click.take() {
            let _ = waiting.send(());
        }
        Ok(())
    }
}
