//! Compacting, clearing and interrupting a session: through its server if it has one, and otherwise
//! through its terminal. The screen there cannot be seen, so the Enter is always left to the user.

use std::io;

use anyhow::{Context, Result, anyhow};
use bellboard_agents::{Address, Keys, Kind, ServerReply, ServerRequest};
use bellboard_core::catalog::label;
use bellboard_core::{Action, ActionUnavailable, Observation, tr};
use bellboard_protocol::{Outcome, Request, WindowCommand};
use jiff::{SignedDuration, Timestamp};

use super::actions::{Target, tmux_failed};
use super::engine::Engine;
use super::{Answer, ClientId};

/// How long a check of the state holds while tmux is asked for the pane.
const FRESH: SignedDuration = SignedDuration::from_secs(1);
/// How long a window may take to get round to typing.
const TYPING_TIMEOUT: SignedDuration = SignedDuration::from_secs(10);

/// The slow work of asking a session's server. None if it has none that can be reached.
pub(super) fn server_task(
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
pub(super) fn compact(target: &Target, request: &Request) -> Result<Answer> {
    if request.confirmed != Some(true) {
        return Answer::now(Outcome::Confirm {
            question: tr!("ask-compact", name = &target.session.name),
            detail: tr!("ask-compact-detail"),
        });
    }
    let compact =
        server_task(target.observation, ServerRequest::Compact).with_context(no_keyboard)?;
    Answer::later(|| compact().map(|_| Outcome::Done))
}

impl Engine {
    /// Shows the terminal, and pastes the action's command. A paste chooses nothing in a menu, and is
    /// no command to vim mode.
    pub(super) fn paste(
        &self,
        client: Option<ClientId>,
        target: &Target,
        request: &Request,
    ) -> Result<Answer> {
        let keys = keys_of(target)?;
        let command = if request.action == Action::Compact {
            keys.compact_command
        } else {
            keys.clear_command
        };
        let hint = tr!("paste-hint", command = command);
        let paste = format!("\x1b[200~{command}\x1b[201~");
        let shown = self.open(client, target)?;
        if target.at.own_shell.is_some() {
            self.type_in_window(target, request, paste, Some(hint));
            return Ok(shown);
        }
        let type_in = self.pane_task(target, paste)?;
        Answer::later(move || {
            type_in()?;
            Ok(Outcome::Pasted { hint, shown: serde_json::from_value(shown.finish()?)? })
        })
    }

    pub(super) fn interrupt(&self, target: &Target, request: &Request) -> Result<Answer> {
        if let Some(interrupt) = server_task(target.observation, ServerRequest::Interrupt) {
            return Answer::later(|| {
                let remark = match interrupt()?.running_commands {
                    0 => None,
                    count => Some(tr!("interrupt-commands-run", count = count)),
                };
                Ok(Outcome::Stopping { remark })
            });
        }
        let key = keys_of(target)?.interrupt.to_owned();
        let stopping = Outcome::Stopping { remark: None };
        if target.at.own_shell.is_some() {
            self.type_in_window(target, request, key, None);
            return Answer::now(stopping);
        }
        let type_in = self.pane_task(target, key)?;
        Answer::later(|| type_in().map(|()| stopping))
    }

    fn type_in_window(
        &self,
        target: &Target,
        request: &Request,
        keys: String,
        hint: Option<String>,
    ) {
        let terminal = target.session.terminal_pid.unwrap_or_default();
        let until = Timestamp::now() + TYPING_TIMEOUT;
        self.send(
            target,
            WindowCommand::Type { terminal, keys, hint, request: request.clone(), until },
        );
    }

    /// The slow work of typing into the session's tmux pane.
    fn pane_task(
        &self,
        target: &Target,
        keys: String,
    ) -> Result<impl FnOnce() -> Result<()> + use<>> {
        let find_pane = self.pane_finder(&target.at).with_context(no_keyboard)?;
        let until = Timestamp::now() + FRESH;
        Ok(move || {
            let pane = find_pane()?;
            if Timestamp::now() > until {
                return Err(tmux_failed(io::ErrorKind::TimedOut.into()));
            }
            pane.type_in(&keys).map_err(tmux_failed)
        })
    }
}

fn keys_of(target: &Target) -> Result<&'static Keys> {
    Ok(&Kind::of(target.session.agent).with_context(no_keyboard)?.keys)
}

fn no_keyboard() -> String {
    label("unavailable", ActionUnavailable::NoKeyboard)
}
