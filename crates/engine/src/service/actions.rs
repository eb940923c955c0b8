//! What the user can do to a session. Each action is checked against the agent's files as they are
//! now, since a menu or a question may have been open for minutes.

use std::ffi::OsString;
use std::io;

use anyhow::{Context, Result, anyhow, bail};
use bellboard_agents::{Address, Kind};
use bellboard_core::catalog::label;
use bellboard_core::text::one_line;
use bellboard_core::{
    Action, ActionUnavailable, LONGEST_NAME, Observation, Place, Session, SessionKey, tr,
};
use bellboard_os::tmux::{self, Pane};
use bellboard_protocol::{Launch, Outcome, Request, WindowCommand};
use jiff::Timestamp;

use super::engine::Engine;
use super::seats::Whereabouts;
use super::{Answer, ClientId, control};
use crate::launch;

pub(super) struct Target<'a> {
    pub session: &'a Session,
    pub observation: &'a Observation,
    pub at: Whereabouts<'a>,
}

impl Engine {
    /// An action that would change nothing is no error.
    pub(super) fn checked(&self, request: &Request) -> Result<Target<'_>> {
        let target = self.target(&request.session)?;
        let mut location = target.at.location();
        location.has_keyboard &= target.at.is_listening();
        match request.action.why_unavailable(target.session.state, target.observation, &location) {
            None | Some(ActionUnavailable::Done) => Ok(target),
            Some(why_unavailable) => bail!(label("unavailable", why_unavailable)),
        }
    }

    pub(super) fn act(&mut self, client: Option<ClientId>, request: Request) -> Result<Answer> {
        self.catch_up();
        let target = self.checked(&request)?;
        let (key, action) = (&request.session, request.action);
        let terminal = target.session.terminal_pid.unwrap_or_default();
        match action {
            Action::Open => {
                let answer = self.open(client, &target);
                let can_show = target.at.window.is_some()
                    || matches!(target.at.place(), Place::Tmux | Place::Background);
                if can_show || request.in_passing != Some(true) {
                    self.look_on_opening(key);
                }
                return answer;
            }
            Action::MarkSeen => self.look(|_, session| session.id == key.id)?,
            Action::Mute | Action::Unmute => {
                let shell = target.at.own_shell;
                let located = self.observer.session(key).and_then(|it| self.tabs.locate(it));
                let (origin, _) = located.context(tr!("session-closed"))?;
                self.mutes.set(&key.id, origin, shell, action == Action::Mute)?;
                self.todo.update = true;
                self.round();
            }
            Action::Rename => {
                let name = one_line(&request.name.unwrap_or_default(), LONGEST_NAME);
                self.send(&target, WindowCommand::Rename { terminal, name });
            }
            // The client asks the model, with the sign-in of its own environment.
            Action::SuggestName => {}
            Action::StartSuggesting | Action::StopSuggesting => {
                let is_on = action == Action::StartSuggesting;
                self.names.value.set_automatic(&key.id, is_on, Timestamp::now());
                self.todo.update = true;
                self.round();
                self.names.save()?;
            }
            Action::CopyLastReply => return last_reply(target.observation),
            Action::Compact if target.observation.has_reachable_server() => {
                return control::compact(&target, &request);
            }
            Action::ClearContext | Action::Compact => {
                let answer = self.paste(client, &target, &request);
                self.look_on_opening(key);
                return answer;
            }
            Action::Interrupt => return self.interrupt(&target, &request),
            Action::Close => return self.close(&target, &request),
        }
        Answer::now(Outcome::Done)
    }

    /// The user has gone there, whether or not the look can be stored.
    fn look_on_opening(&mut self, key: &SessionKey) {
        let _ = self.look(|_, session| session.id == key.id);
    }

    fn target(&self, key: &SessionKey) -> Result<Target<'_>> {
        let found = || {
            let live @ (_, observation) = self.observer.session(key)?;
            Some(Target { session: self.row(key)?, observation, at: self.whereabouts(live)? })
        };
        found().context(tr!("session-closed"))
    }

    pub(super) fn send(&self, target: &Target, errand: WindowCommand) {
        if let Some(window) = target.at.window {
            self.clients.send(window.client, errand);
        }
    }

    pub(super) fn open(&self, client: Option<ClientId>, target: &Target) -> Result<Answer> {
        let Target { session, at, .. } = target;
        let (agent, id) = (session.agent, session.id.clone());
        let show = match session.terminal_pid {
            Some(terminal) => WindowCommand::ShowTerminal { terminal },
            None => WindowCommand::ShowChat { agent, id },
        };
        self.send(target, show);
        let is_shown = at.window.is_some();
        let (pid, cwd) =
            (session.pid.unwrap_or_default(), session.details.cwd.as_deref().unwrap_or_default());
        let elsewhere = |message: &str| Outcome::Elsewhere {
            message: tr!(message, pid = pid, folder = one_line(cwd, 200)),
        };
        if let Some(find_pane) = self.pane_finder(at) {
            let own = client.and_then(|client| self.clients.own_variable(client, tmux::VARIABLE));
            let is_inside = own.and_then(|it| tmux::Server::parse(it.as_ref())) == at.origin.tmux;
            let selected = elsewhere("open-in-tmux");
            return Answer::later(move || {
                let pane = find_pane()?;
                pane.select().map_err(tmux_failed)?;
                Ok(match (is_inside, is_shown, pane.is_attached) {
                    (false, true, _) => Outcome::Shown,
                    (false, false, true) => selected,
                    _ => Outcome::Attach { launch: launch::of_pane(&pane, is_inside) },
                })
            });
        }
        Answer::now(match Address::of(target.observation).zip(Kind::of(agent)) {
            _ if is_shown => Outcome::Shown,
            _ if session.terminal_pid.is_some() || at.place() == Place::Chat => {
                elsewhere("open-no-window")
            }
            Some((address, kind)) if at.place() == Place::Background => {
                let arguments = (kind.attach_arguments)(&address.id);
                let launch = launch::of_agent(
                    kind,
                    &address,
                    arguments,
                    at.origin.names_folder,
                    &self.paths.home,
                );
                // A shell in a fix's worktree would outlast it, and on Windows keep it from being removed.
                let clone =
                    self.fixes.all().of_session(target.observation).map(|run| run.clone.clone());
                Outcome::Attach { launch: Launch { cwd: clone.or(launch.cwd), ..launch } }
            }
            _ if at.place() == Place::Unknown => elsewhere("open-unknown"),
            _ => elsewhere("open-outside"),
        })
    }

    /// For a session that shows through tmux: the slow work of asking for its pane.
    pub(super) fn pane_finder(
        &self,
        at: &Whereabouts,
    ) -> Option<impl FnOnce() -> Result<Pane> + use<>> {
        let pids: Vec<_> = at.origin.lineage.iter().map(|process| process.id.pid).collect();
        // A wrapper with a terminal of its own may stand between the agent and its pane.
        let is_in_pane =
            at.place() == Place::Tmux || at.terminal.is_some() && at.own_shell.is_none();
        let server = at.origin.tmux.clone().filter(|it| is_in_pane && pids.contains(&it.pid))?;
        let search_path = self.clients.variable("PATH").map(OsString::from);
        Some(move || server.pane(&pids, search_path.as_deref()).map_err(tmux_failed))
    }
}

pub(super) fn tmux_failed(error: io::Error) -> anyhow::Error {
    anyhow!(tr!("tmux-failed", cause = error.to_string()))
}

fn last_reply(observation: &Observation) -> Result<Answer> {
    let found = Address::of(observation).zip(Kind::of(observation.agent));
    let (address, kind) = found.context(label("unavailable", ActionUnavailable::NoReply))?;
    Answer::later(move || {
        let reply = (kind.last_reply)(&address)
            .map_err(|error| anyhow!(tr!("reply-unreadable", cause = error.to_string())))?;
        Ok(Outcome::Copy { text: reply.context(label("unavailable", ActionUnavailable::NoReply))? })
    })
}
