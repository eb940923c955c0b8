//! Where a session's process stands, and what its environment says. Neither changes while it lives.

use bellboard_agents::{Kind, ObservedSession};
use bellboard_core::Place;
use bellboard_os::process::{self, Process, ProcessId, Processes};
use bellboard_os::{console, tmux};

pub(crate) const IGNORE_VARIABLE: &str = "BELLBOARD_IGNORE";

#[derive(Clone)]
pub(crate) struct Origin {
    /// None for a session that a server runs, and no terminal is known to show.
    pub id: Option<ProcessId>,
    pub place: Place,
    /// The place that the agent's files gave when this was read.
    pub stated_place: Place,
    /// The process, then its parent, and so on. It is empty for a background session.
    pub lineage: Vec<Process>,
    /// It may be on the console of a shell that is not in its lineage.
    pub is_console_unknown: bool,
    /// The server that its environment names, which an editor started in tmux passes on too.
    pub tmux: Option<tmux::Server>,
    pub is_ignored: bool,
    /// Its config folder was named by a variable. Naming the usual one changes what an agent reads.
    pub names_folder: bool,
}

impl Origin {
    pub fn of((id, observation): ObservedSession, processes: &dyn Processes) -> Origin {
        let folder_variable = Kind::of(observation.agent).map(|kind| kind.folder_variable);
        let mut variables = vec![tmux::VARIABLE, IGNORE_VARIABLE];
        variables.extend(folder_variable);
        let launch = id.map(|id| processes.launch(id.pid, &variables)).unwrap_or_default();
        let attached = if observation.place == Place::Background { None } else { id };
        let mut origin = Origin {
            id,
            place: observation.place,
            stated_place: observation.place,
            lineage: attached.map(|id| processes.lineage(id.pid)).unwrap_or_default(),
            is_console_unknown: console::MAY_HIDE_SHELL && observation.place == Place::Terminal,
            tmux: launch.variable(tmux::VARIABLE).and_then(|value| tmux::Server::parse(value)),
            is_ignored: launch.variable(IGNORE_VARIABLE).is_some_and(|value| value != "0"),
            names_folder: folder_variable.is_some_and(|name| launch.variable(name).is_some()),
        };
        let host = origin.terminal_host().map(|host| host.id.pid);
        if origin.tmux.as_ref().is_some_and(|server| host == Some(server.pid)) {
            origin.place = Place::Tmux;
        }
        origin
    }

    /// Its process could not be read, as happens while the engine can open no file.
    pub fn is_unread(&self) -> bool {
        self.lineage.is_empty() && self.stated_place != Place::Background
    }

    /// The start of the lineage that shares the agent's terminal.
    fn in_terminal(&self) -> &[Process] {
        // A chat has no terminal of its own, though its editor may have been started from one.
        let has_one = self.place != Place::Chat
            && self.lineage.first().is_some_and(|it| it.terminal.is_some());
        if has_one { process::sharing_terminal(&self.lineage) } else { &[] }
    }

    /// The first process of its terminal, which is the agent itself if there is no shell.
    pub fn leader(&self) -> Option<&Process> {
        self.in_terminal().last()
    }

    /// The program that made its terminal.
    pub fn terminal_host(&self) -> Option<&Process> {
        self.leader().and(self.lineage.get(self.in_terminal().len()))
    }
}
