//! Compacting, clearing and interrupting a session: through its server if it has one, and otherwise
//! through its terminal. The screen there cannot be seen, so the Enter is always left to the user.

use std::io;

use anyhow::{Context, Result, anyhow};
use bellboard_agents::{Address, Keys, Kind, ServerReply, ServerRequest};
use bellboard_core::catalog::label;
use bellboard_core::{Action, Misfit, Observation, tr};
use bellboard_protocol::{Errand, Outcome, Request};
use jiff::{SignedDuration, Timestamp};

use super::actions::{Target, tmux_failed};
use super::engine::Engine;
use super::{Answer, ClientId};

/// How long a check of the state holds while tmux is asked for the pane.
const FRESH: SignedDuration = SignedDuration::from_secs(1);
/// How long a window may take to get round to typing.
const PATIENCE: SignedDuration = SignedDuration::from_secs(10);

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
        let shown = self.open(client, target)?;
        let typed = self.type_in(target, request, format!("\x1b[200~{command}\x1b[201~"))?;
        Answer::later(move || {
            typed.finish()?;
            let shown = serde_json::from_value(shown.finish()?)?;
            Ok(Outcome::Pasted { hint: tr!("paste-hint", command = command), shown })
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
        let typed = self.type_in(target, request, keys_of(target)?.interrupt.into())?;
        Answer::later(|| typed.finish().map(|_| Outcome::Stopping { remark: None }))
    }

    fn type_in(&self, target: &Target, request: &Request, keys: String) -> Result<Answer> {
        let now = Timestamp::now();
        if let Some(shell) = target.at.own_shell {
            let until = now + PATIENCE;
            let request = request.clone();
            self.send(target, Errand::Type { terminal: shell.pid, keys, request, until });
            return Answer::now(());
        }
        let find_pane = self.pane_finder(&target.at).with_context(no_keyboard)?;
        Answer::later(move || {
            let pane = find_pane()?;
            if Timestamp::now() > now + FRESH {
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
    label("misfit", Misfit::NoKeyboard)
}
