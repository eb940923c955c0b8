//! One terminal: its tab, the sessions that it shows, and what has the foreground in it.

use std::time::Duration;

use bellboard_agents::{Kind, ObservedSession};
use bellboard_core::Observation;
use bellboard_core::marks::{Tab, is_marked};
use bellboard_os::process::{Process, ProcessId, Processes};
use bellboard_os::terminal;

use super::matcher::SessionChain;
use crate::rpc::ClientId;
use crate::tasks::Tasks;

const BELL: &[u8] = b"\x07";
const BELL_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    Window(ClientId),
    /// A window has reported it, but is away.
    Nobody,
    /// No window has reported it.
    Outside,
}

#[derive(Debug)]
pub(crate) struct Terminal {
    pub shell: Process,
    pub shown: Vec<ShownSession>,
    /// The processes of those sessions.
    pub behind: Vec<ProcessId>,
    pub tab: Tab,
    /// Counts the times that the editor has erased its progress mark.
    pub erasures: u32,
    holder: Holder,
    /// The last title that was not a mark.
    title: Option<String>,
    front: Option<Front>,
    /// A name of the tab that has been found not to follow the title.
    fixed_name: Option<String>,
    given_name: Option<String>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct ShownSession {
    /// Into the table.
    pub index: usize,
    /// The agent runs in this terminal, rather than showing there through tmux or a viewer.
    pub is_own: bool,
    /// Its tmux pane is not on the screen.
    pub is_hidden: bool,
}

/// The process through which a session shows: the agent, or a tmux client.
#[derive(Debug)]
struct Front {
    id: ProcessId,
    /// None after anything that may have changed it.
    in_front: Option<bool>,
    /// The names of the processes from it up to the shell.
    programs: Vec<String>,
}

impl Terminal {
    pub(super) fn new(shell: Process, holder: Holder) -> Terminal {
        Terminal {
            shell,
            shown: Vec::new(),
            behind: Vec::new(),
            tab: Tab::default(),
            erasures: 0,
            holder,
            title: None,
            front: None,
            fixed_name: None,
            given_name: None,
        }
    }

    pub fn is_in_editor_window(&self) -> bool {
        self.holder != Holder::Outside
    }

    pub fn window(&self) -> Option<ClientId> {
        if let Holder::Window(window) = self.holder { Some(window) } else { None }
    }

    /// Whether the agent that it shows has left the foreground.
    pub fn is_suspended(&self) -> bool {
        self.front.as_ref().is_some_and(|front| front.in_front != Some(true))
    }

    /// The name that the user gave it, while it shows exactly one agent.
    pub fn given_name(&self) -> Option<&str> {
        self.given_name.as_deref()
    }

    /// A shell command has begun or ended.
    pub fn note_command(&mut self, has_ended: bool) {
        self.doubt_front();
        if has_ended {
            self.erasures += 1;
        }
    }

    /// Returns whether that is news.
    pub fn set_fixed_name(&mut self, name: Option<&str>) -> bool {
        if self.fixed_name.as_deref() == name {
            return false;
        }
        self.fixed_name = name.map(String::from);
        true
    }

    /// On macOS a terminal is often still busy with the mark that has just been written.
    pub fn ring_bell(&self, tasks: &Tasks) {
        let shell = self.shell.id;
        if terminal::write(shell, BELL).is_err() {
            tasks.spawn("bell", BELL_TIMEOUT, move || drop(terminal::write_when_free(shell, BELL)));
        }
    }

    /// A window that reports a terminal for the first time may have just been reloaded.
    pub(super) fn claim(&mut self, window: ClientId) {
        self.holder = Holder::Window(window);
        self.erasures += 1;
    }

    pub(super) fn release(&mut self, window: ClientId) {
        if self.holder == Holder::Window(window) {
            self.holder = Holder::Nobody;
        }
    }

    pub(super) fn set_tab(&mut self, tab: Tab) {
        if self.tab == tab {
            return;
        }
        if !tab.known_title().is_some_and(is_marked) {
            self.title = tab.known_title().map(String::from);
        }
        self.tab = tab;
        self.doubt_front();
    }

    /// The title that the program in it has set, while a window reports that.
    pub(super) fn title(&self) -> Option<&str> {
        self.window().and(self.title.as_deref())
    }

    pub(super) fn show(
        &mut self,
        chains: &[SessionChain],
        sessions: &[ObservedSession],
        processes: &dyn Processes,
    ) {
        let shown = |it: &SessionChain| ShownSession {
            index: it.index,
            is_own: sessions[it.index].0 == Some(it.chain[0].id),
            is_hidden: it.is_hidden,
        };
        self.shown = chains.iter().map(shown).collect();
        self.behind = chains.iter().filter_map(|it| sessions[it.index].0).collect();
        if let Some(chain) = foremost(chains, processes) {
            self.follow_front(chain, processes);
        }
        match chains {
            // A shell command goes by its line, and its tab by whatever ran last.
            [alone] if !sessions[alone.index].1.is_shell_command() => {
                self.follow_name(sessions[alone.index].1);
            }
            _ => self.given_name = None,
        }
    }

    fn doubt_front(&mut self) {
        if let Some(front) = &mut self.front {
            front.in_front = None;
        }
    }

    /// `chain` leads from the process through which a session shows up to the shell.
    fn follow_front(&mut self, chain: &[Process], processes: &dyn Processes) {
        let id = chain[0].id;
        self.front.take_if(|front| front.id != id);
        let front = self.front.get_or_insert_with(|| {
            let launches = chain.iter().map(|process| processes.launch(process.id.pid, &[]));
            Front { id, in_front: None, programs: launches.flat_map(|it| it.names()).collect() }
        });
        front.in_front.get_or_insert_with(|| processes.current(id).is_some_and(|it| it.in_front));
    }

    fn follow_name(&mut self, session: &Observation) {
        match &self.front {
            Some(Front { in_front: Some(true), programs, .. }) => {
                let untitled = Kind::of(session.agent).and_then(|kind| kind.behavior.untitled);
                let name = self.tab.given_name(programs, self.fixed_name.as_deref());
                self.given_name = if name == untitled { None } else { name.map(String::from) };
            }
            // While the agent is suspended, the tab may be named after any other program.
            _ if self.given_name.as_ref() == Some(&self.tab.name) => {}
            _ => self.given_name = None,
        }
    }
}

/// Of several sessions in one terminal, the chain of the one that has the foreground. That one
/// names the tab, even if a suspended one is more urgent.
fn foremost<'a>(chains: &[SessionChain<'a>], processes: &dyn Processes) -> Option<&'a [Process]> {
    let is_in_front =
        |it: &&SessionChain| processes.current(it.chain[0].id).is_some_and(|it| it.in_front);
    let in_front = if chains.len() > 1 { chains.iter().find(is_in_front) } else { None };
    Some(in_front.or(chains.first())?.chain)
}
