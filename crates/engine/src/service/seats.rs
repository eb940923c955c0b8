//! Where each session is: joins its origin, its terminal and its window.

use bellboard_agents::ObservedSession;
use bellboard_core::naming::Naming;
use bellboard_core::{MutedBy, Place, SessionLocation};
use bellboard_os::process::{self, ProcessId};

use super::clients::{Clients, Window};
use crate::mutes::Mutes;
use crate::origin::Origin;
use crate::tabs::{Tabs, Terminal};

pub(super) struct Whereabouts<'a> {
    pub origin: &'a Origin,
    /// The editor terminal that shows it.
    pub terminal: Option<&'a Terminal>,
    /// That terminal's shell, if the agent runs there and not behind tmux or a viewer.
    pub own_shell: Option<ProcessId>,
    pub window: Option<&'a Window>,
    pub muted_by: Option<MutedBy>,
    naming: Naming<'a>,
}

impl<'a> Whereabouts<'a> {
    pub fn of(
        session: ObservedSession,
        tabs: &'a Tabs,
        clients: &'a Clients,
        mutes: &Mutes,
        naming: Naming<'a>,
    ) -> Option<Whereabouts<'a>> {
        let (origin, shown) = tabs.locate(session)?;
        let own_shell = shown.and_then(|(seated, _)| seated.own_shell());
        let terminal = shown.map(|(_, terminal)| terminal);
        let window = match terminal {
            Some(terminal) => terminal.window().and_then(|window| clients.window(window)),
            None if origin.place == Place::Chat => (origin.lineage.iter())
                .find_map(|process| clients.windows().find(|it| it.host == Some(process.id))),
            None => None,
        };
        let muted_by = mutes.muted_by(&session.1.id, origin, own_shell);
        Some(Whereabouts { origin, terminal, own_shell, window, muted_by, naming })
    }

    /// An agent that runs in an editor terminal is no chat, whatever it has inherited.
    pub fn place(&self) -> Place {
        if self.own_shell.is_some() { Place::Terminal } else { self.origin.place }
    }

    pub fn location(&self) -> SessionLocation<'a> {
        let workspace = self.window.and_then(|window| window.workspace.as_ref());
        // A viewer can be switched to another session, so nothing is typed through one.
        let has_keyboard = match self.terminal.filter(|_| self.own_shell.is_some()) {
            Some(terminal) => self.window.is_some() && !terminal.is_suspended(),
            None => self.place() == Place::Tmux,
        };
        SessionLocation {
            place: Some(self.place()),
            terminal_pid: self.terminal.map(|terminal| terminal.shell.id.pid),
            given_name: self.terminal.and_then(Terminal::given_name),
            is_shared: self.terminal.is_some_and(|terminal| terminal.behind.len() > 1),
            window_pid: self.window.map(|window| window.pid),
            window_name: workspace.map(|workspace| workspace.name.as_str()),
            has_keyboard,
            muted_by: self.muted_by,
            naming: self.naming,
        }
    }

    /// Asks the system whether a key that is typed now reaches the agent: it must be in front, and
    /// so must each wrapper that relays a terminal to it.
    pub fn is_listening(&self) -> bool {
        let lineage = &self.origin.lineage;
        let top = self.own_shell.or(self.origin.leader().map(|leader| leader.id));
        let chain =
            &lineage[..lineage.iter().position(|it| Some(it.id) == top).map_or(0, |at| at + 1)];
        let mut fronts =
            chain.chunk_by(|a, b| a.terminal == b.terminal).map(|same| same[0].id.current());
        chain.first().is_some_and(|agent| !process::has_lent_terminal(agent))
            && fronts.all(|front| front.is_some_and(|front| front.in_front))
    }
}
