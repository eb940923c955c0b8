//! The system's notifications. Each call may take seconds.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::notifier_app::{self, NotifierApp, Request};
use super::{Desktop, Platform, powershell};
use crate::{Paths, child, sys};

/// The key of the action that a click on the notification itself takes.
pub const CLICK: &str = "default";

const APPLESCRIPT: [&str; 3] =
    ["on run argv", "display notification (item 2 of argv) with title (item 1 of argv)", "end run"];
const APPLESCRIPT_DEADLINE: Duration = Duration::from_secs(5);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Notification {
    pub id: u64,
    pub title: String,
    pub body: String,
    pub icon: PathBuf,
    /// It stays for long unless it is withdrawn, where the system allows that.
    pub lasts: bool,
    /// For a system that tells of clicks.
    pub actions: Vec<Action>,
    /// What a click opens on any other.
    pub link: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Action {
    pub key: String,
    pub label: String,
}

impl Action {
    pub fn new(key: &str, label: String) -> Action {
        Action { key: key.into(), label }
    }
}

/// Is given a notification's id, and the key of the action that was taken.
pub type OnAction = Arc<dyn Fn(u64, &str) + Send + Sync>;

/// What has become of a notification.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    /// The system has taken it, and allows it to be shown.
    Confirmed,
    Unconfirmed,
    /// The user has switched them off.
    Refused,
}

/// What shows a desktop's notifications.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Service {
    Dbus,
    Windows,
    /// With its bundle.
    NotifierApp(PathBuf),
    /// For a binary that has no bundle. It succeeds even if macOS shows nothing.
    AppleScript,
}

impl Service {
    /// `has_link` says that the notification has one.
    pub fn tells_of_clicks(&self, has_link: bool) -> bool {
        match self {
            Service::Dbus | Service::NotifierApp(_) => true,
            Service::Windows => has_link,
            Service::AppleScript => false,
        }
    }
}

pub struct Notifier {
    dbus: sys::DbusNotifier,
    app: NotifierApp,
    /// The bundle is looked for beside these.
    binaries: Vec<PathBuf>,
    shown: BTreeMap<u64, Service>,
}

impl Notifier {
    pub fn new(paths: &Paths, on_action: OnAction) -> Notifier {
        let binaries = std::env::current_exe().into_iter().chain([paths.stable_binary()]);
        Notifier {
            dbus: sys::DbusNotifier::new(on_action.clone()),
            app: NotifierApp::new(on_action),
            binaries: binaries.collect(),
            shown: BTreeMap::new(),
        }
    }

    pub fn service(&self, platform: Platform) -> Service {
        match platform {
            Platform::Linux => Service::Dbus,
            Platform::Wsl | Platform::Windows => Service::Windows,
            Platform::MacOs => notifier_app::beside(&self.binaries)
                .map_or(Service::AppleScript, Service::NotifierApp),
        }
    }

    pub fn show(&mut self, desktop: &Desktop, notification: &Notification) -> io::Result<Delivery> {
        self.show_by(self.service(desktop.platform()), desktop, notification)
    }

    fn show_by(
        &mut self,
        service: Service,
        desktop: &Desktop,
        notification: &Notification,
    ) -> io::Result<Delivery> {
        // One that fails, or takes too long, may have been shown all the same.
        self.shown.insert(notification.id, service.clone());
        match &service {
            Service::Dbus => self.dbus.show(desktop, notification).map(|()| Delivery::Confirmed),
            Service::Windows => powershell::show(desktop, notification),
            Service::NotifierApp(bundle) => {
                self.app.ask(bundle, &Request::Show(notification.clone()))
            }
            Service::AppleScript => show_by_applescript(desktop, notification),
        }
    }

    /// As far as the system allows. `desktop` is the present one, since WSL's ends with its window.
    pub fn withdraw(&mut self, desktop: &Desktop, ids: &[u64]) {
        let mut of_windows = Vec::new();
        for &id in ids {
            match self.shown.remove(&id) {
                Some(Service::Dbus) => self.dbus.withdraw(id),
                Some(Service::Windows) => of_windows.push(id),
                Some(Service::NotifierApp(_)) => self.app.withdraw(id),
                Some(Service::AppleScript) | None => {}
            }
        }
        if !of_windows.is_empty() {
            let _ = powershell::withdraw(desktop, &of_windows);
        }
    }

    /// The name of what would show a notification, and what would become of one. It shows none.
    pub fn check(&mut self, desktop: &Desktop) -> io::Result<(String, Delivery)> {
        Ok(match self.service(desktop.platform()) {
            Service::Dbus => (self.dbus.service(desktop)?, Delivery::Confirmed),
            Service::Windows => ("Windows".into(), powershell::check(desktop)?),
            Service::NotifierApp(bundle) => {
                (notifier_app::BUNDLE.into(), self.app.ask(&bundle, &Request::Check)?)
            }
            Service::AppleScript => ("osascript".into(), Delivery::Unconfirmed),
        })
    }
}

fn show_by_applescript(desktop: &Desktop, notification: &Notification) -> io::Result<Delivery> {
    let mut command = desktop.command("osascript").ok_or(io::ErrorKind::NotFound)?;
    command.args(APPLESCRIPT.iter().flat_map(|line| ["-e", line]));
    command.args(["--", &notification.title, &notification.body]);
    child::output(&mut command, APPLESCRIPT_DEADLINE)?;
    Ok(Delivery::Unconfirmed)
}

#[cfg(all(test, unix))]
pub(super) mod tests {
    use std::sync::mpsc::{self, Receiver};

    use super::*;
    use crate::desktop::stand_ins::StandIns;

    pub fn notification() -> Notification {
        Notification {
            id: 7,
            title: "-shop & <b>".into(),
            body: r#"$(calc) "x""#.into(),
            icon: "/pictures/shop.png".into(),
            lasts: true,
            actions: vec![Action::new(CLICK, "Go".into())],
            link: Some("vscode://bellboard.bellboard/open/a?windowId=2".into()),
        }
    }

    fn mac(stand_ins: &StandIns) -> (Notifier, Receiver<(u64, String)>) {
        let (sender, actions) = mpsc::channel();
        let paths = Paths::under(&stand_ins.path(""), stand_ins.path(""));
        let on_action = move |id, key: &str| sender.send((id, key.to_owned())).unwrap();
        (Notifier::new(&paths, Arc::new(on_action)), actions)
    }

    fn show_on_mac(notifier: &mut Notifier, stand_ins: &StandIns) -> io::Result<Delivery> {
        notifier.show_by(notifier.service(Platform::MacOs), &stand_ins.desktop(), &notification())
    }

    /// It gives every request this answer, and is clicked after a `show`.
    fn app(answer: &str) -> StandIns {
        let script = format!(
            r#"while read -r line; do
                printf '%s\n' "$line" >> requests; echo 'a line of a log'; echo '{{"answer":{answer}}}'
                case $line in *show*) echo '{{"action":{{"id":7,"key":"default"}}}}';; esac
            done; echo ended >> requests"#
        );
        StandIns::new(&[(
            &format!("bin/{}/{}", notifier_app::BUNDLE, notifier_app::PROGRAM),
            &script,
        )])
    }

    #[test]
    fn the_app_shows_tells_of_a_click_withdraws_and_ends_with_the_notifier() {
        let stand_ins = app(r#"{"Ok":"granted"}"#);
        let (mut notifier, actions) = mac(&stand_ins);
        assert_eq!(show_on_mac(&mut notifier, &stand_ins).unwrap(), Delivery::Confirmed);
        assert_eq!(actions.recv().unwrap(), (7, CLICK.into()));
        notifier.withdraw(&stand_ins.desktop(), &[7, 8]);
        drop(notifier);
        let shown = serde_json::to_string(&Request::Show(notification())).unwrap();
        assert_eq!(stand_ins.read("requests"), format!("{shown}\n{{\"withdraw\":7}}\nended\n"));
    }

    #[test]
    fn the_app_confirms_nothing_without_the_permission() {
        let shown = |answer| {
            let stand_ins = app(answer);
            let (mut notifier, _actions) = mac(&stand_ins);
            let delivery = show_on_mac(&mut notifier, &stand_ins);
            drop(notifier);
            delivery.map_err(|error| error.to_string())
        };
        assert_eq!(shown(r#"{"Ok":"undecided"}"#), Ok(Delivery::Unconfirmed));
        assert_eq!(shown(r#"{"Ok":"refused"}"#), Ok(Delivery::Refused));
        assert_eq!(shown(r#"{"Err":"no room"}"#), Err("no room".into()));
    }

    #[test]
    fn applescript_stands_in_for_a_missing_app_and_confirms_nothing() {
        let stand_ins = StandIns::new(&[("osascript", "")]);
        let (mut notifier, _) = mac(&stand_ins);
        assert_eq!(show_on_mac(&mut notifier, &stand_ins).unwrap(), Delivery::Unconfirmed);
        assert!(stand_ins.read("arguments").ends_with("end run\n--\n-shop & <b>\n$(calc) \"x\"\n"));
    }
}
