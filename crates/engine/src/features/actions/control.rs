//! Compacting, clearing and interrupting a session: through its server if it has one, and otherwise
//! through its terminal. The screen there cannot be seen, so the Enter is always left to the user.

use std::io;
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result, anyhow};
use bellboard_agents::{Address, Keys, Kind, ServerReply, ServerRequest};
use bellboard_core::catalog::label;
use bellboard_core::{Action, ActionUnavailable, Observation, tr};
use bellboard_protocol::WindowCommand;
use bellboard_protocol::actions::{ActionRequest, Outcome};
use jiff::SignedDuration;

use super::opening::{self, pane_finder, tmux_failed};
use super::{send_to_window, terminal_of};
use crate::context::Context;
use crate::reply::Reply;
use crate::rpc::ClientId;
use crate::sessions::LiveSession;

/// How long a check of the state holds while tmux is asked for the pane.
const CHECK_LIFE: Duration = Duration::from_secs(1);
/// How long a window may take to get round to typing.
const TYPING_TIMEOUT: SignedDuration = SignedDuration::from_secs(10);

/// The slow work of asking a session's server. None if it has none that can be reached.
pub(crate) fn server_task(
    session: &Observation,
    request: ServerRequest,
) -> Option<impl FnOnce() -> Result<ServerReply> + use<>> {
    if !session.has_reachable_server() {
        return None;
    }
    let ask = Kind::of(session.agent)?.ask_server?;
    let address = Address::of(session)?;
    Some(move || {
        ask(&address, &request).map_err(|error| {
            let agent = label("agent", address.agent);
            anyhow!(tr!("server-refused", agent = agent, cause = error.to_string()))
        })
    })
}

/// Nothing else stands between this and the conversation, so it asks first.
pub(super) fn compact(
    cx: &Context,
    session: LiveSession,
    request: &ActionRequest,
) -> Result<Reply<Outcome>> {
    if request.confirmed != Some(true) {
        return Ok(Reply::ready(Outcome::Confirm {
            question: tr!("ask-compact", name = &session.row.name),
            detail: tr!("ask-compact-detail"),
        }));
    }
    let compact =
        server_task(session.observation, ServerRequest::Compact).with_context(no_keyboard)?;
    Ok(Reply::task(cx, "compact", || compact().map(|_| Outcome::Done)))
}

/// Shows the terminal, and pastes the action's command. A paste chooses nothing in a menu, and is
/// no command to vim mode.
pub(super) fn paste(
    cx: &Context,
    client: ClientId,
    session: LiveSession,
    request: &ActionRequest,
) -> Result<Reply<Outcome>> {
    let keys = keys_of(session)?;
    let command =
        if request.action == Action::Compact { keys.compact_command } else { keys.clear_command };
    let hint = tr!("paste-hint", command = command);
    let paste = format!("\x1b[200~{command}\x1b[201~");
    if session.placement.own_shell.is_some() {
        let shown = opening::show(cx, Some(client), session, None);
        type_in_window(cx, session, request, paste, Some(hint));
        return Ok(shown);
    }
    let typed = Reply::task(cx, "tmux", pane_task(cx, session, paste)?);
    let key = request.session.clone();
    let shown = typed.and_then(move |cx, ()| match cx.sessions.table.require(&key) {
        Ok(session) => opening::show(cx, Some(client), session, None),
        Err(error) => Reply::failed(error),
    });
    Ok(shown.try_map(move |shown| Ok(Outcome::Pasted { hint: hint.clone(), shown: shown.into() })))
}

pub(super) fn interrupt(
    cx: &Context,
    session: LiveSession,
    request: &ActionRequest,
) -> Result<Reply<Outcome>> {
    if let Some(interrupt) = server_task(session.observation, ServerRequest::Interrupt) {
        return Ok(Reply::task(cx, "interrupt", || {
            let remark = match interrupt()?.running_commands {
                0 => None,
                count => Some(tr!("interrupt-commands-run", count = count)),
            };
            Ok(Outcome::Stopping { remark })
        }));
    }
    let key = keys_of(session)?.interrupt.to_owned();
    let stopping = Outcome::Stopping { remark: None };
    if session.placement.own_shell.is_some() {
        type_in_window(cx, session, request, key, None);
        return Ok(Reply::ready(stopping));
    }
    let type_in = pane_task(cx, session, key)?;
    Ok(Reply::task(cx, "tmux", || type_in().map(|()| stopping)))
}

fn type_in_window(
    cx: &Context,
    session: LiveSession,
    request: &ActionRequest,
    keys: String,
    hint: Option<String>,
) {
    let command = WindowCommand::Type {
        terminal: terminal_of(session),
        keys,
        hint,
        request: request.clone(),
        until: cx.now.time + TYPING_TIMEOUT,
    };
    send_to_window(cx, session, command);
}

/// The slow work of typing into the session's tmux pane.
fn pane_task(
    cx: &Context,
    session: LiveSession,
    keys: String,
) -> Result<impl FnOnce() -> Result<()> + use<>> {
    let find_pane = pane_finder(cx, session.placement).with_context(no_keyboard)?;
    let checked_at = Instant::now();
    Ok(move || {
        let pane = find_pane()?;
        if checked_at.elapsed() > CHECK_LIFE {
            return Err(tmux_failed(io::ErrorKind::TimedOut.into()));
        }
        pane.type_in(&keys).map_err(tmux_failed)
    })
}

fn keys_of(session: LiveSession) -> Result<&'static Keys> {
    Ok(&Kind::of(session.row.agent).with_context(no_keyboard)?.keys)
}

fn no_keyboard() -> String {
    label("unavailable", ActionUnavailable::NoKeyboard)
}
