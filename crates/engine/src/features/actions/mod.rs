//! What the user can do to a session. Each action is checked against the agent's files as they are
//! now, since a menu or a question may have been open for minutes.

mod closing;
mod control;
mod ended;
mod opening;
mod outside;
mod remote;
mod reopening;

use std::time::Instant;

use anyhow::{Context as _, Result, anyhow, bail};
use bellboard_agents::{Address, Kind};
use bellboard_core::catalog::label;
use bellboard_core::text::one_line;
use bellboard_core::{Action, ActionUnavailable, LONGEST_NAME, Observation, SessionKey};
use bellboard_core::{stopping, tr};
use bellboard_protocol::WindowCommand;
use bellboard_protocol::actions::{ActionRequest, Outcome};

use super::fixes::Fixes;
use super::hosts::Hosts;
use super::looks::look_at_session;
use super::projects::Projects;
use super::resume::Resume;
use crate::clock::{Now, earliest};
use crate::context::Context;
use crate::feature::Feature;
use crate::reply::{Progress, Reply};
use crate::rpc::ClientId;
use crate::sessions::LiveSession;
pub(crate) use control::server_task;

#[derive(Default)]
pub(crate) struct Actions {
    /// Those that no client waits for.
    unasked: Vec<Reply<Outcome>>,
    due: Option<Instant>,
}

impl Actions {
    /// For a click on the notification of a session that no window holds.
    pub fn open_unasked(
        &mut self,
        cx: &mut Context,
        key: SessionKey,
        hosts: &Hosts,
        fixes: &Fixes,
    ) {
        let request = ActionRequest {
            in_passing: Some(true),
            ..ActionRequest::new(key.clone(), Action::Open)
        };
        let reply = if request.session.host.is_some() {
            remote::act(cx, request, hosts)
        } else {
            open(cx, None, &request, fixes)
        };
        let reply = reply.unwrap_or_else(Reply::failed).and_then(|cx, outcome| {
            // Only a window can say where to look.
            if let (Outcome::Elsewhere { .. }, Some(window)) =
                (&outcome, cx.clients.foremost_window())
            {
                cx.clients.send(window.client, WindowCommand::GoTo { session: key });
            }
            Reply::ready(outcome)
        });
        self.unasked.push(reply);
    }

    /// The user is opening the session's window again.
    pub fn show_when_back(&mut self, cx: &Context, key: SessionKey) -> Result<()> {
        self.unasked.push(reopening::show_when_back(cx, key));
        Ok(())
    }

    pub fn update(&mut self, cx: &mut Context) {
        self.due = None;
        self.unasked.retain_mut(|reply| match reply.poll(cx) {
            Progress::Pending(deadline) => {
                self.due = earliest([self.due, deadline]);
                true
            }
            Progress::Done(Ok(_)) => false,
            Progress::Done(Err(error)) => {
                tracing::info!("{error}");
                false
            }
        });
    }
}

impl Feature for Actions {
    fn next_deadline(&self, _: Now) -> Option<Instant> {
        self.due
    }
}

/// Finds the session, if the action fits it. One that would change nothing is no error.
pub(crate) fn check<'a>(cx: &'a Context, request: &ActionRequest) -> Result<LiveSession<'a>> {
    let session = cx.sessions.table.require(&request.session)?;
    let mut location = cx.sessions.location(session, cx.settings);
    location.has_keyboard = location.has_keyboard && session.placement.is_listening(cx.processes);
    match request.action.why_unavailable(session.row.state, session.observation, &location) {
        None | Some(ActionUnavailable::Done) => Ok(session),
        Some(cause) => bail!(label("unavailable", cause)),
    }
}

pub(crate) fn still_running(cx: &Context, request: &ActionRequest) -> Option<String> {
    stopping::still_running(request.action, &request.session, cx.sessions.table.observations())
}

#[derive(Clone, Copy)]
pub(crate) struct OtherFeatures<'a> {
    pub hosts: &'a Hosts,
    pub fixes: &'a Fixes,
    pub projects: &'a Projects,
    pub resume: &'a Resume,
}

pub(crate) fn act(
    cx: &mut Context,
    client: ClientId,
    request: ActionRequest,
    others: OtherFeatures,
) -> Result<Reply<Outcome>> {
    let OtherFeatures { hosts, fixes, projects, resume } = others;
    if request.session.host.is_some() {
        return remote::act(cx, request, hosts);
    }
    if cx.sessions.ended_finish(&request.session).is_some() {
        return ended::act(cx, &request);
    }
    let session = check(cx, &request)?;
    match request.action {
        Action::Open
            if let Some(offer) = reopening::offer(cx, client, session, projects, resume) =>
        {
            Ok(Reply::ready(offer))
        }
        Action::Open => open(cx, Some(client), &request, fixes),
        Action::MarkSeen => {
            Ok(look_at_session(cx, &request.session.id).try_map(|()| Ok(Outcome::Done)))
        }
        Action::Mute | Action::Unmute => set_muted(cx, &request),
        Action::Rename => rename(cx, &request),
        // The client asks the model, with the sign-in of its own environment.
        Action::SuggestName => Ok(Reply::ready(Outcome::Done)),
        Action::StartSuggesting | Action::StopSuggesting => set_suggesting(cx, &request),
        Action::CopyLastReply => last_reply(cx, session.observation),
        Action::Compact if session.observation.has_reachable_server() => {
            control::compact(cx, session, &request)
        }
        Action::ClearContext | Action::Compact => {
            let pasted = control::paste(cx, client, session, &request)?;
            Ok(with_look(cx, &request.session, pasted))
        }
        Action::Interrupt => control::interrupt(cx, session, &request),
        Action::Close => {
            let closed = closing::close(cx, session, &request, projects);
            if request.confirmed != Some(true) {
                return Ok(closed);
            }
            Ok(with_look(cx, &request.session, closed))
        }
    }
}

fn open(
    cx: &mut Context,
    client: Option<ClientId>,
    request: &ActionRequest,
    fixes: &Fixes,
) -> Result<Reply<Outcome>> {
    let session = check(cx, request)?;
    // A shell in a fix's worktree would outlast it, and on Windows keep it from being removed.
    let attach_in = fixes.run_of(session.observation).map(|run| run.clone.as_path());
    let shown = opening::show(cx, client, session, attach_in);
    if session.placement.window.is_some() || request.in_passing != Some(true) {
        return Ok(with_look(cx, &request.session, shown));
    }
    let key = request.session.clone();
    Ok(shown.and_then(move |cx, outcome| {
        let is_in_sight = match outcome {
            Outcome::Done => true,
            Outcome::Attach { .. } => client.is_some(),
            _ => false,
        };
        let reply = Reply::ready(outcome);
        if is_in_sight { with_look(cx, &key, reply) } else { reply }
    }))
}

/// The user has gone to the session. That waits for no disk, and holds whether or not it can be stored.
fn with_look(cx: &mut Context, key: &SessionKey, shown: Reply<Outcome>) -> Reply<Outcome> {
    cx.sessions.look(|session| session.row.id == key.id, cx.now);
    shown
}

fn set_muted(cx: &mut Context, request: &ActionRequest) -> Result<Reply<Outcome>> {
    let session = cx.sessions.table.require(&request.session)?;
    cx.sessions.mutes.set(session, request.action == Action::Mute, cx.processes)?;
    cx.sessions.invalidate();
    Ok(Reply::ready(Outcome::Done))
}

fn rename(cx: &mut Context, request: &ActionRequest) -> Result<Reply<Outcome>> {
    let name = one_line(request.name.as_deref().unwrap_or_default(), LONGEST_NAME);
    let terminal = terminal_of(cx.sessions.table.require(&request.session)?);
    let now = cx.now.time;
    let name = cx
        .sessions
        .names
        .edit_or_fail(|names| names.rename_terminal(&request.session.id, terminal, &name, now))?;
    let _ = cx.sessions.observer.spool().hand_name(&request.session.id, None);
    cx.sessions.invalidate();
    send_to_window(
        cx,
        cx.sessions.table.require(&request.session)?,
        WindowCommand::Rename { terminal, name },
    );
    Ok(Reply::ready(Outcome::Done))
}

fn set_suggesting(cx: &mut Context, request: &ActionRequest) -> Result<Reply<Outcome>> {
    let is_on = request.action == Action::StartSuggesting;
    let now = cx.now.time;
    cx.sessions.names.edit_or_fail(|names| names.set_automatic(&request.session.id, is_on, now))?;
    cx.sessions.invalidate();
    Ok(Reply::ready(Outcome::Done))
}

fn last_reply(cx: &Context, observation: &Observation) -> Result<Reply<Outcome>> {
    let no_reply = || label("unavailable", ActionUnavailable::NoReply);
    let address = Address::of(observation).with_context(no_reply)?;
    let kind = Kind::of(observation.agent).with_context(no_reply)?;
    Ok(Reply::task(cx, "last reply", move || {
        let reply = (kind.last_reply)(&address)
            .map_err(|error| anyhow!(tr!("reply-unreadable", cause = error.to_string())))?;
        Ok(Outcome::Copy { text: reply.with_context(no_reply)? })
    }))
}

fn send_to_window(cx: &Context, session: LiveSession, command: WindowCommand) {
    if let Some(window) = session.placement.window {
        cx.clients.send(window, command);
    }
}

/// For an action that has been found to fit, and so has a terminal.
fn terminal_of(session: LiveSession) -> u32 {
    session.row.terminal_pid.unwrap_or_default()
}
