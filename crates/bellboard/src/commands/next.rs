//! `bellboard next`.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, bail};
use bellboard_client::Client;
use bellboard_core::{Action, Session, tr};
use bellboard_os::{Paths, tmux};
use bellboard_protocol::actions::{Act, ActionRequest, Outcome};
use bellboard_protocol::sessions::{GetSnapshot, LookAtSession, NextWaiting, NextWaitingParams};

use crate::backend::{self, AGENT_TIMEOUT};
use crate::{launch, view};

/// For a key of tmux, what there is to say goes to its status line: output or a failure would cover the pane.
pub fn run(paths: &Paths, from_pane: Option<u32>) -> Result<()> {
    let said = go_to_next(paths, from_pane);
    let Some(server) = from_pane.and(tmux::Server::own()) else {
        return said?.map_or(Ok(()), |remark| view::print(&view::clean(&remark)));
    };
    if let Some(remark) = said.unwrap_or_else(|error| Some(format!("{error:#}"))) {
        server.show_message(&view::clean(&remark), std::env::var_os("PATH").as_deref())?;
    }
    Ok(())
}

/// Returns what to tell a user who has not been taken there.
fn go_to_next(paths: &Paths, pane: Option<u32>) -> Result<Option<String>> {
    let mut engine = backend::engine(paths)?;
    let next = engine.call::<NextWaiting>(NextWaitingParams { terminal: None, pane })?;
    let snapshot = engine.call::<GetSnapshot>(())?;
    let Some(key) = next else {
        let ended =
            snapshot.ended_unseen.iter().filter(|it| !it.muted).min_by_key(|session| session.since);
        return tell_of_ended(&mut engine, ended.with_context(|| tr!("next-none"))?).map(Some);
    };
    let session = key.follow(&snapshot.sessions).with_context(|| tr!("session-closed"))?;
    let is_in_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    if session.place == Some(bellboard_core::Place::Background) && !is_in_terminal {
        return Ok(Some(tr!("next-needs-terminal", name = &session.name)));
    }
    let request = ActionRequest { in_passing: Some(true), ..ActionRequest::new(key, Action::Open) };
    match engine.call_within::<Act>(AGENT_TIMEOUT, request)? {
        Outcome::Attach { launch } if is_in_terminal || tmux::is_switch(&launch.arguments) => {
            launch::run(&launch)?;
            Ok(None)
        }
        Outcome::Attach { .. } => bail!(tr!("next-needs-terminal", name = &session.name)),
        Outcome::Elsewhere { message } => {
            Ok(Some(tr!("labelled", label = &session.name, value = message)))
        }
        Outcome::WindowClosed { .. } => Ok(Some(tr!("next-window-closed", name = &session.name))),
        _ => Ok(None),
    }
}

/// A finish whose agent has exited has no place to go to.
fn tell_of_ended(engine: &mut Client, session: &Session) -> Result<String> {
    engine.call::<LookAtSession>(session.key())?;
    let id = String::from_iter(session.id.chars().take(8));
    Ok(tr!("next-ended", name = &session.name, id = id))
}
