//! Notifications over D-Bus.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;
use std::{io, thread};

use futures_lite::StreamExt;
use zbus::{Connection, DynamicType, Message, MessageStream, Variant};

use crate::desktop::Desktop;
use crate::desktop::notification::{Notification, OnAction};

const SERVICE: &str = "org.freedesktop.Notifications";
const OBJECT: &str = "/org/freedesktop/Notifications";
/// Not for ever, since an engine that is killed withdraws nothing.
const LASTING_MS: i32 = 3_600_000;
const DEADLINE: Duration = Duration::from_secs(3);

/// Our id for each of the service's.
#[derive(Clone, Default)]
struct Shown(Arc<Mutex<BTreeMap<u32, u64>>>);

impl Shown {
    fn lock(&self) -> MutexGuard<'_, BTreeMap<u32, u64>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct DbusNotifier {
    on_action: OnAction,
    bus: Option<Bus>,
}

/// A service tells of a click only on the connection that sent the notification, so that stays open.
struct Bus {
    address: String,
    connection: Connection,
    shown: Shown,
}

impl DbusNotifier {
    pub fn new(on_action: OnAction) -> DbusNotifier {
        DbusNotifier { on_action, bus: None }
    }

    fn bus(&mut self, desktop: &Desktop) -> io::Result<&Bus> {
        let usual = desktop.variable("XDG_RUNTIME_DIR").map(|it| Path::new(it).join("bus"));
        let usual = usual.filter(|it| it.exists()).map(|it| format!("unix:path={}", it.display()));
        let address = desktop.variable("DBUS_SESSION_BUS_ADDRESS").map(String::from).or(usual);
        let address = address.ok_or(io::Error::other("DBUS_SESSION_BUS_ADDRESS is not set"))?;
        if self.bus.as_ref().is_some_and(|it| it.address != address || it.connection.is_closed()) {
            self.close(|_| true);
            self.bus.take().map(|bus| zbus::block_on(bus.connection.close()));
        }
        let bus = self.bus.take().map_or_else(|| Bus::open(address, self.on_action.clone()), Ok)?;
        Ok(self.bus.insert(bus))
    }

    pub fn show(&mut self, desktop: &Desktop, notification: &Notification) -> io::Result<()> {
        let Notification { id, title, body, icon, lasts, actions, .. } = notification;
        let bus = self.bus(desktop)?;
        let abilities: Vec<String> =
            bus.call("GetCapabilities", &())?.body().deserialize().map_err(io::Error::other)?;
        let body = if abilities.iter().any(|it| it == "body-markup") {
            body.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
        } else {
            body.clone()
        };
        let actions = Vec::from_iter(actions.iter().flat_map(|it| [it.key.as_str(), &it.label]));
        let hints = HashMap::from([("suppress-sound", Variant::from(true))]);
        let icon = icon.to_string_lossy();
        let expiry = if *lasts { LASTING_MS } else { -1 };
        let call = ("Bellboard", 0u32, &*icon, title, body, actions, hints, expiry);
        let theirs = bus.call("Notify", &call)?.body().deserialize().map_err(io::Error::other)?;
        bus.shown.lock().insert(theirs, *id);
        Ok(())
    }

    pub fn withdraw(&mut self, id: u64) {
        self.close(|ours| ours == id);
    }

    fn close(&mut self, is_meant: impl Fn(u64) -> bool) {
        let Some(bus) = &self.bus else { return };
        let gone = Vec::from_iter(bus.shown.lock().extract_if(.., |_, ours| is_meant(*ours)));
        for (theirs, _) in &gone {
            let _ = bus.call("CloseNotification", theirs);
        }
    }

    pub fn service(&mut self, desktop: &Desktop) -> io::Result<String> {
        let reply = self.bus(desktop)?.call("GetServerInformation", &())?;
        let about: (String, String, String, String) =
            reply.body().deserialize().map_err(io::Error::other)?;
        Ok(about.0)
    }
}

impl Bus {
    fn open(address: String, on_action: OnAction) -> io::Result<Bus> {
        let (opened, opening) = mpsc::channel();
        let shown = Shown::default();
        let target = address.clone();
        let known = shown.clone();
        let listen = async move {
            let (connection, mut signals) = match subscribe(&target).await {
                Ok(both) => both,
                Err(error) => return drop(opened.send(Err(error))),
            };
            let is_wanted = opened.send(Ok(connection)).is_ok();
            while is_wanted && let Some(Ok(signal)) = signals.next().await {
                if let Ok((theirs, key)) = signal.body().deserialize::<(u32, &str)>() {
                    let ours = known.lock().get(&theirs).copied();
                    if let Some(ours) = ours {
                        on_action(ours, key);
                    }
                }
            }
        };
        thread::Builder::new().name("d-bus".into()).spawn(|| zbus::block_on(listen))?;
        let connection = opening.recv_timeout(DEADLINE).map_err(|_| io::ErrorKind::TimedOut)?;
        Ok(Bus { address, connection: connection.map_err(io::Error::other)?, shown })
    }

    fn call(
        &self,
        method: &str,
        body: &(impl serde::Serialize + DynamicType),
    ) -> io::Result<Message> {
        let call = self.connection.call_method(Some(SERVICE), OBJECT, Some(SERVICE), method, body);
        zbus::block_on(call).map_err(io::Error::other)
    }
}

async fn subscribe(address: &str) -> zbus::Result<(Connection, MessageStream)> {
    let builder = zbus::connection::Builder::address(address).method_timeout(DEADLINE);
    let connection = builder.build().await?;
    let rule = format!("type='signal',interface='{SERVICE}',member='ActionInvoked'");
    let signals = MessageStream::for_match_rule(rule.as_str(), &connection, None).await?;
    Ok((connection, signals))
}
