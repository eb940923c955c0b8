//! Where a session is: joins its origin, its terminal and its window.

use std::sync::Arc;

use bellboard_core::naming::Names;
use bellboard_core::{MutedBy, Observation, Place, SessionLocation, Settings};
use bellboard_os::process::{self, ProcessId, Processes};

use super::mutes::Mutes;
use super::origin::Origin;
use super::terminals::{SessionMatch, Terminal, Terminals};
use crate::rpc::{ClientId, Clients, Window};

pub(crate) struct Placement {
    pub origin: Arc<Origin>,
    pub place: Place,
    /// The shell of the editor terminal that shows it.
    pub terminal: Option<ProcessId>,
    /// That shell, if the agent runs there and not behind tmux or a viewer.
    pub own_shell: Option<ProcessId>,
    pub window: Option<ClientId>,
    pub muted_by: Option<MutedBy>,
    /// The name that the user gave that terminal.
    pub given_name: Option<String>,
    window_pid: Option<u32>,
    window_name: Option<String>,
    is_terminal_shared: bool,
    has_keyboard: bool,
}

impl Placement {
    pub(super) fn new(
        observation: &Observation,
        SessionMatch { origin, terminal }: SessionMatch,
        terminals: &Terminals,
        clients: &Clients,
        mutes: &Mutes,
    ) -> Placement {
        let own_shell = terminal.and_then(|it| it.own_shell());
        let terminal = terminal.and_then(|it| terminals.get(it.shell.pid));
        let window = window_of(&origin, terminal, clients);
        // An agent that runs in an editor terminal is no chat, whatever it has inherited.
        let place = if own_shell.is_some() { Place::Terminal } else { origin.place };
        // A viewer can be switched to another session, so nothing is typed through one.
        let has_keyboard = match terminal {
            Some(terminal) if own_shell.is_some() => window.is_some() && !terminal.is_suspended(),
            _ => place == Place::Tmux,
        };
        Placement {
            place,
            terminal: terminal.map(|terminal| terminal.shell.id),
            own_shell,
            window: window.map(|window| window.client),
            muted_by: mutes.muted_by(&observation.id, &origin, own_shell),
            given_name: terminal.and_then(Terminal::given_name).map(String::from),
            window_pid: window.map(|window| window.pid),
            window_name: window.and_then(|it| Some(it.workspace.as_ref()?.name.clone())),
            is_terminal_shared: terminal.is_some_and(|terminal| terminal.behind.len() > 1),
            has_keyboard,
            origin,
        }
    }

    pub(super) fn location<'a>(
        &'a self,
        session: &Observation,
        names: &'a Names,
        settings: &Settings,
    ) -> SessionLocation<'a> {
        let tab = self.given_name.as_deref().zip(self.terminal);
        SessionLocation {
            place: Some(self.place),
            terminal_pid: self.terminal.map(|shell| shell.pid),
            given_name: tab.map(|(name, shell)| names.whole_name(name, &session.id, shell.pid)),
            is_shared: self.is_terminal_shared,
            window_pid: self.window_pid,
            window_name: self.window_name.as_deref(),
            has_keyboard: self.has_keyboard,
            muted_by: self.muted_by,
            naming: names.of(session, settings),
        }
    }

    /// Asks the system whether a key that is typed now reaches the agent: it must be in front, and
    /// so must each wrapper that relays a terminal to it.
    pub fn is_listening(&self, processes: &dyn Processes) -> bool {
        let lineage = &self.origin.lineage;
        let top = self.own_shell.or(self.origin.leader().map(|leader| leader.id));
        let Some(top) = lineage.iter().position(|it| Some(it.id) == top) else { return false };
        let chain = &lineage[..=top];
        let mut fronts = chain.chunk_by(|a, b| a.terminal == b.terminal).map(|same| same[0].id);
        !process::has_child_on_terminal(&chain[0])
            && fronts.all(|id| processes.current(id).is_some_and(|front| front.in_front))
    }
}

fn window_of<'a>(
    origin: &Origin,
    terminal: Option<&Terminal>,
    clients: &'a Clients,
) -> Option<&'a Window> {
    match terminal {
        Some(terminal) => clients.window(terminal.window()?),
        None if origin.place == Place::Chat => origin.lineage.iter().find_map(|process| {
            clients.windows().find(|window| window.extension_host == Some(process.id))
        }),
        None => None,
    }
}
