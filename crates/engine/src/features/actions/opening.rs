//! Taking the user to a session.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow};
use bellboard_agents::{Address, Kind};
use bellboard_core::{Place, tr};
use bellboard_os::desktop::{Platform, foreground};
use bellboard_os::process;
use bellboard_os::tmux::{self, Pane};
use bellboard_protocol::actions::Outcome;
use bellboard_protocol::{Launch, WindowCommand};

use super::outside::{OutsideTerminal, Through, elsewhere};
use super::send_to_window;
use crate::context::Context;
use crate::launch;
use crate::reply::Reply;
use crate::rpc::ClientId;
use crate::sessions::{LiveSession, Placement};

const RAISING: Duration = Duration::from_secs(10);

/// `attach_in` is the folder to attach from, if that is not to be the session's own.
pub(super) fn show(
    cx: &Context,
    client: Option<ClientId>,
    session: LiveSession,
    attach_in: Option<&Path>,
) -> Reply<Outcome> {
    let LiveSession { row, placement, .. } = session;
    let command = match row.terminal_pid {
        Some(terminal) => WindowCommand::ShowTerminal { terminal },
        None => WindowCommand::ShowChat { agent: row.agent, id: row.id.clone() },
    };
    send_to_window(cx, session, command);
    raise_editor(cx, placement);
    if let Some(find_pane) = pane_finder(cx, placement) {
        return show_pane(cx, client, session, find_pane);
    }
    if placement.window.is_some() {
        return Reply::ready(Outcome::Shown);
    }
    if placement.place == Place::Terminal && row.terminal_pid.is_none() {
        let outside = OutsideTerminal::new(cx, client, row);
        let lineage = placement.origin.lineage.clone();
        return Reply::task(cx, "raise terminal", move || {
            Ok(outside.show(&lineage, Through::Itself))
        });
    }
    Reply::ready(match placement.place {
        _ if row.terminal_pid.is_some() => elsewhere("open-no-window", row),
        Place::Chat => elsewhere("open-no-window", row),
        Place::Background if let Some(launch) = attach_launch(cx, session, attach_in) => {
            Outcome::Attach { launch }
        }
        Place::Unknown => elsewhere("open-unknown", row),
        Place::Background | Place::Terminal | Place::Tmux => elsewhere("open-outside", row),
    })
}

/// On macOS, a window's own request for the focus does nothing while another app is in front.
fn raise_editor(cx: &Context, placement: &Placement) {
    let Some(window) = placement.window.and_then(|client| cx.clients.window(client)) else {
        return;
    };
    let desktop = cx.clients.own_desktop(window.client);
    if desktop.platform() == Platform::MacOs && !window.is_focused && !window.reach.is_remote {
        let pid = window.pid;
        cx.tasks.spawn("raise editor", RAISING, move || foreground::raise_app_of(&desktop, pid));
    }
}

fn show_pane(
    cx: &Context,
    client: Option<ClientId>,
    session: LiveSession,
    find_pane: impl FnOnce() -> Result<Pane> + Send + 'static,
) -> Reply<Outcome> {
    let own = client.and_then(|client| cx.clients.own_variable(client, tmux::VARIABLE));
    let own_server = own.and_then(|value| tmux::Server::parse(value.as_ref()));
    let is_inside = own_server == session.placement.origin.tmux;
    let is_in_window = session.placement.window.is_some();
    let outside = OutsideTerminal::new(cx, client, session.row);
    Reply::task(cx, "tmux", move || {
        let pane = find_pane()?;
        pane.select().map_err(tmux_failed)?;
        Ok(if !is_inside && is_in_window {
            Outcome::Shown
        } else if !is_inside && pane.is_attached {
            let lineage = pane.latest_client().map(process::lineage).unwrap_or_default();
            outside.show(&lineage, Through::Tmux)
        } else {
            Outcome::Attach { launch: launch::of_pane(&pane, is_inside) }
        })
    })
}

/// For a session that shows through tmux: the slow work of asking for its pane.
pub(super) fn pane_finder(
    cx: &Context,
    placement: &Placement,
) -> Option<impl FnOnce() -> Result<Pane> + use<>> {
    let pids = Vec::from_iter(placement.origin.lineage.iter().map(|process| process.id.pid));
    let server = placement.origin.tmux.clone()?;
    // A wrapper with a terminal of its own may stand between the agent and its pane.
    let is_in_pane = placement.place == Place::Tmux
        || placement.terminal.is_some() && placement.own_shell.is_none();
    if !is_in_pane || !pids.contains(&server.pid) {
        return None;
    }
    let search_path = cx.search_path().map(OsString::from);
    Some(move || server.pane(&pids, search_path.as_deref()).map_err(tmux_failed))
}

pub(super) fn tmux_failed(error: io::Error) -> anyhow::Error {
    anyhow!(tr!("tmux-failed", cause = error.to_string()))
}

fn attach_launch(cx: &Context, session: LiveSession, attach_in: Option<&Path>) -> Option<Launch> {
    let address = Address::of(session.observation)?;
    let kind = Kind::of(address.agent)?;
    let arguments = (kind.attach_arguments)(&address.id);
    let names_folder = session.placement.origin.names_folder;
    let mut launch = launch::of_agent(kind, &address, arguments, names_folder, &cx.paths.home);
    if let Some(folder) = attach_in {
        launch.cwd = Some(folder.into());
    }
    Some(launch)
}
