//! Looks into the reported terminals that show no known session, for tmux clients, for viewers of
//! detached sessions, for agents with a config folder of their own, and for commands to watch. It
//! runs as a task.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::io;
use std::io::ErrorKind::{TimedOut, WouldBlock};
use std::path::Path;

use bellboard_agents::{AGENTS, command};
use bellboard_core::{Agent, Observation, Place};
use bellboard_os::console;
use bellboard_os::process::{self, Process, ProcessId, Processes, System};
use bellboard_os::tmux::{self, Attachment, PaneView};
use bellboard_protocol::Folder;

#[derive(Debug, Default)]
pub(crate) struct Survey {
    pub(super) shells: Vec<u32>,
    /// Those of the sessions that are in no reported terminal.
    pub(super) servers: BTreeSet<tmux::Server>,
    /// The ancestors of those sessions, which include their panes.
    pub(super) occupied: BTreeSet<u32>,
    /// tmux clients outside the reported terminals matter too.
    pub(super) everywhere: bool,
    /// A session in tmux is unseen, so it matters which pane is selected in any client.
    pub(super) follows_panes: bool,
    /// The sessions that descend from no shell, and may be on the console of one.
    pub(super) consoles: Vec<ProcessId>,
    /// The names of those to watch.
    pub(super) commands: Vec<String>,
}

/// What is followed from the time that it is found.
#[derive(Debug, Default)]
pub(crate) struct Discoveries {
    pub folders: BTreeSet<Folder>,
    /// Each with its name. A wrapper comes before what it runs.
    pub commands: Vec<(String, Process)>,
    /// The lineage of each session whose console was asked for. It is empty if there is none.
    pub console_lineages: Vec<(ProcessId, Vec<Process>)>,
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Findings {
    /// For the first process of each tmux pane: the lineages of the clients that can show it.
    pub(super) panes: BTreeMap<u32, Vec<Vec<Process>>>,
    /// By the first process of a pane, and a client's pid.
    pub(super) views: BTreeMap<(u32, u32), PaneView>,
    pub(super) viewers: Vec<Viewer>,
    /// tmux did not answer in time, so `panes` says nothing.
    pub(super) tmux_is_stuck: bool,
}

/// A process that shows a detached session.
#[derive(Debug, PartialEq)]
pub(super) struct Viewer {
    agent: Agent,
    id_start: String,
    pub lineage: Vec<Process>,
}

impl Viewer {
    pub fn shows(&self, session: &Observation) -> bool {
        session.place == Place::Background
            && session.agent == self.agent
            && session.id.starts_with(&self.id_start)
    }
}

#[derive(Default)]
struct Search {
    findings: Findings,
    commands: Vec<String>,
    discoveries: Discoveries,
    tmux_clients: BTreeSet<u32>,
    attachments: Vec<Attachment>,
}

impl Survey {
    pub fn run(self, home: &Path, search_path: Option<&OsStr>) -> (Findings, Discoveries) {
        let mut search = Search { commands: self.commands, ..Search::default() };
        search.look_below(&self.shells, home);
        for id in self.consoles {
            match console::lineage(id) {
                Err(error) if matches!(error.kind(), TimedOut | WouldBlock) => {}
                found => search.discoveries.console_lineages.push((id, found.unwrap_or_default())),
            }
        }
        let clients = std::mem::take(&mut search.tmux_clients);
        if self.everywhere || self.follows_panes || !clients.is_empty() {
            for server in &self.servers {
                search.add(server.attachments(search_path));
            }
        }
        for &client in &clients {
            if !search.attachments.iter().any(|known| known.client_pid == client) {
                search.add(tmux::attachments_of_client(client));
            }
        }
        let mut lineages = BTreeMap::new();
        let mut unsearched = BTreeSet::new();
        for &Attachment { pane_pid, client_pid, view } in &search.attachments {
            search.findings.views.insert((pane_pid, client_pid), view);
            let is_reported = clients.contains(&client_pid);
            if is_reported || self.everywhere {
                let lineage =
                    lineages.entry(client_pid).or_insert_with(|| process::lineage(client_pid));
                let shown_by = search.findings.panes.entry(pane_pid).or_default();
                if !shown_by.contains(lineage) {
                    shown_by.push(lineage.clone());
                }
            }
            if is_reported && !self.occupied.contains(&pane_pid) {
                unsearched.insert(pane_pid);
            }
        }
        search.look_below(&Vec::from_iter(unsearched), home);
        (search.findings, search.discoveries)
    }
}

impl Search {
    fn look_below(&mut self, roots: &[u32], home: &Path) {
        if roots.is_empty() {
            return;
        }
        let variables: Vec<_> = AGENTS.iter().map(|kind| kind.folder_variable).collect();
        let pids = process::descendants(roots).concat();
        for (&pid, launch) in pids.iter().zip(process::launches(&pids, &variables)) {
            if launch.program.as_deref().is_some_and(tmux::is_tmux) {
                self.tmux_clients.insert(pid);
            }
            if let Some(name) = self.commands.iter().find(|name| command::is_run_by(&launch, name))
                && let Some(process) = System.find(pid).filter(Process::has_terminal)
            {
                self.discoveries.commands.push((name.clone(), process));
            }
            for kind in AGENTS {
                let folder =
                    kind.folder(launch.variable(kind.folder_variable).map(AsRef::as_ref), home);
                let path = launch.cwd.as_deref().unwrap_or(home).join(folder);
                let viewed = (kind.attaches_to)(&launch.arguments, &path, pid);
                if let Some(id_start) = viewed.clone() {
                    self.findings.viewers.push(Viewer {
                        agent: kind.agent,
                        id_start,
                        lineage: process::lineage(pid),
                    });
                }
                if viewed.is_some() && path.is_dir() || (kind.runs_in)(&path, pid, &launch) {
                    self.discoveries.folders.insert(Folder { agent: kind.agent, path });
                }
            }
        }
    }

    fn add(&mut self, answer: io::Result<Vec<Attachment>>) {
        match answer {
            Ok(attachments) => self.attachments.extend(attachments),
            Err(error) => {
                tracing::debug!("tmux gave no answer: {error}");
                self.findings.tmux_is_stuck |= error.kind() == io::ErrorKind::TimedOut;
            }
        }
    }
}
