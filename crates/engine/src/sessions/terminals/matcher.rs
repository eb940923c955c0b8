//! Which terminal shows which session. Where the evidence does not decide, none does.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use bellboard_agents::ObservedSession;
use bellboard_core::Place;
use bellboard_os::process::{self, Process, ProcessId, Processes};
use bellboard_os::tmux::PaneView;

use super::survey::{Findings, Survey};
use crate::sessions::origin::Origin;

#[derive(Default)]
pub(super) struct TerminalMatcher {
    origins: HashMap<ProcessId, Arc<Origin>>,
    findings: Findings,
}

/// The sessions that one terminal shows.
pub(super) struct TerminalSessions<'a> {
    pub shell: Process,
    pub sessions: Vec<SessionChain<'a>>,
}

pub(super) struct SessionChain<'a> {
    /// Into the sessions.
    pub index: usize,
    /// From the process through which the session shows, up to the shell. It is never empty.
    pub chain: &'a [Process],
    /// Its tmux pane is not on the screen.
    pub is_hidden: bool,
}

struct Shells(HashMap<ProcessId, Process>);

impl Shells {
    fn new(shells: impl IntoIterator<Item = Process>) -> Shells {
        Shells(shells.into_iter().map(|shell| (shell.id, shell)).collect())
    }

    /// The part of a lineage that ends at the shell in whose terminal its first process shows.
    fn chain<'a>(&self, lineage: &'a [Process]) -> Option<&'a [Process]> {
        let chain = &lineage[..=lineage.iter().position(|it| self.0.contains_key(&it.id))?];
        let terminal = chain.last()?.terminal;
        let shows_there = match chain.iter().position(|process| process.terminal == terminal)? {
            0 => true,
            // The shell has been replaced by a wrapper with a terminal of its own.
            relay if relay == chain.len() - 1 => {
                chain[relay - 1].terminal.is_some() && chain[relay].in_front
            }
            // `sudo` and `script` relay a terminal of their own for as long as they are in front.
            // Another terminal program that was started from the shell is in the background.
            relay => chain[0].terminal.is_some() && chain[relay].in_front,
        };
        if shows_there { Some(chain) } else { None }
    }
}

impl TerminalMatcher {
    /// The origin of each session, and whether any new one may be in tmux, be attached to, or be
    /// found only through its console.
    pub fn look_up(
        &mut self,
        sessions: &[ObservedSession],
        processes: &dyn Processes,
    ) -> (Vec<Arc<Origin>>, bool) {
        let live: HashMap<_, _> =
            sessions.iter().filter_map(|(process, it)| Some(((*process)?, it.place))).collect();
        self.origins.retain(|process, origin| {
            live.get(process) == Some(&origin.stated_place) && !origin.is_unread()
        });
        let mut origins = Vec::new();
        let mut may_be_indirect = false;
        for &session in sessions {
            let look_up = || Arc::new(Origin::of(session, processes));
            let Some(id) = session.0 else {
                origins.push(look_up());
                continue;
            };
            let origin = self.origins.entry(id).or_insert_with(|| {
                let origin = look_up();
                may_be_indirect |= origin.tmux.is_some()
                    || origin.place == Place::Background
                    || origin.is_console_unknown;
                origin
            });
            origins.push(origin.clone());
        }
        (origins, may_be_indirect)
    }

    /// The terminals that show a session, by the pid of their shell. `everywhere` takes in those
    /// that no window has reported.
    pub fn find(
        &self,
        sessions: &[ObservedSession],
        editor_shells: Vec<Process>,
        everywhere: bool,
    ) -> BTreeMap<u32, TerminalSessions<'_>> {
        let shells = Shells::new(editor_shells);
        let mut found = BTreeMap::<u32, TerminalSessions>::new();
        for (index, (id, observation)) in sessions.iter().enumerate() {
            let viewers = self.findings.viewers.iter().filter(|it| it.shows(observation));
            let own = id.and_then(|id| self.origins.get(&id)).map(|origin| &origin.lineage);
            let lineages = own.into_iter().chain(viewers.map(|viewer| &viewer.lineage));
            for (lineage, is_hidden) in lineages.flat_map(|lineage| self.fronts(lineage, &shells)) {
                let chain = match shells.chain(lineage) {
                    Some(chain) => chain,
                    None if everywhere && observation.place != Place::Chat => {
                        process::sharing_terminal(lineage)
                    }
                    None => continue,
                };
                let Some(&shell) = chain.last() else { continue };
                let terminal = found
                    .entry(shell.id.pid)
                    .or_insert(TerminalSessions { shell, sessions: Vec::new() });
                terminal.sessions.push(SessionChain { index, chain, is_hidden });
            }
        }
        found
    }

    /// The lineages of the processes through which a process shows: the clients of its tmux pane,
    /// or else itself. With each comes whether it hides the pane.
    fn fronts<'a>(&'a self, lineage: &'a [Process], shells: &Shells) -> Vec<(&'a [Process], bool)> {
        // An editor that was started inside tmux has a pane among its terminals' ancestors.
        let mut below_shell = lineage.iter().take_while(|it| !shells.0.contains_key(&it.id));
        let pane =
            below_shell.find_map(|process| self.findings.panes.get_key_value(&process.id.pid));
        let Some((&pane_pid, clients)) = pane else { return vec![(lineage, false)] };
        let hides = |client: &Process| {
            self.findings.views.get(&(pane_pid, client.id.pid)) == Some(&PaneView::Hidden)
        };
        clients
            .iter()
            .map(|client| (client.as_slice(), client.first().is_some_and(hides)))
            .collect()
    }

    /// The first processes of the panes that a client has gone to since the last survey. One that tmux
    /// has selected because another has closed is not among them.
    pub fn newly_selected(&self, findings: &Findings, processes: &dyn Processes) -> Vec<u32> {
        let by_client = |findings: &Findings| {
            let selected = findings.views.iter().filter(|(_, view)| **view == PaneView::Selected);
            BTreeMap::from_iter(selected.map(|(&(pane, client), _)| (client, pane)))
        };
        let before = by_client(&self.findings);
        let has_moved = |(client, pane): &(u32, u32)| {
            before.get(client).is_some_and(|left| left != pane && processes.find(*left).is_some())
        };
        by_client(findings).into_iter().filter(has_moved).map(|(_, pane)| pane).collect()
    }

    /// `is_suspended` tells, for a shell's pid, whether the agent there has left the foreground.
    pub fn plan_survey(
        &self,
        editor_shells: Vec<Process>,
        is_suspended: impl Fn(u32) -> bool,
        everywhere: bool,
        follows_panes: bool,
    ) -> Option<Survey> {
        let shells = Shells::new(editor_shells);
        let mut idle: BTreeSet<_> = shells.0.keys().map(|shell| shell.pid).collect();
        let mut survey = Survey { everywhere, follows_panes, ..Survey::default() };
        for origin in self.origins.values() {
            match shells.chain(&origin.lineage) {
                // A suspended agent leaves its terminal free for another.
                Some([.., shell]) if !is_suspended(shell.id.pid) => {
                    idle.remove(&shell.id.pid);
                }
                Some(_) => {}
                None => {
                    survey.servers.extend(origin.tmux.clone());
                    survey.consoles.extend(origin.id.filter(|_| origin.is_console_unknown));
                    survey.occupied.extend(origin.lineage.iter().map(|process| process.id.pid));
                }
            }
        }
        survey.shells = idle.into_iter().collect();
        let is_needed = !survey.shells.is_empty()
            || (everywhere || follows_panes) && !survey.servers.is_empty();
        if is_needed || self.findings != Findings::default() { Some(survey) } else { None }
    }

    /// Returns whether any has changed.
    pub fn take_console_lineages(&mut self, lineages: Vec<(ProcessId, Vec<Process>)>) -> bool {
        let mut has_changed = false;
        for (id, lineage) in lineages {
            let Some(origin) = self.origins.get_mut(&id).map(Arc::make_mut) else { continue };
            origin.is_console_unknown = false;
            if !lineage.is_empty() && lineage != origin.lineage {
                origin.lineage = lineage;
                has_changed = true;
            }
        }
        has_changed
    }

    /// Returns whether they differ from the last.
    pub fn take_findings(&mut self, mut findings: Findings) -> bool {
        if std::mem::take(&mut findings.tmux_is_stuck) {
            findings.panes = self.findings.panes.clone();
            findings.views = self.findings.views.clone();
        }
        std::mem::replace(&mut self.findings, findings) != self.findings
    }
}
