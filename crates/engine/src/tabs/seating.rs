//! Which terminal shows which session. Where the evidence does not decide, none does.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use bellboard_agents::ObservedSession;
use bellboard_core::Place;
use bellboard_os::process::{self, Process, ProcessId};

use super::survey::{Findings, Survey};
use crate::origin::Origin;

#[derive(Default)]
pub(super) struct Seating {
    origins: HashMap<ProcessId, Origin>,
    /// By id, for the sessions with no process.
    loose: HashMap<String, Origin>,
    findings: Findings,
}

pub(super) struct Room<'a> {
    pub shell: Process,
    pub occupants: Vec<Occupant<'a>>,
}

pub(super) struct Occupant<'a> {
    /// An index into the sessions.
    pub session: usize,
    /// From the process through which the session shows, up to the shell.
    pub chain: &'a [Process],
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
        shows_there.then_some(chain)
    }
}

impl Seating {
    /// Looks up the sessions that are new, and returns whether any may be in tmux or attached to.
    pub fn admit(&mut self, sessions: &[ObservedSession]) -> bool {
        let live: HashMap<_, _> =
            sessions.iter().filter_map(|(process, it)| Some(((*process)?, it.place))).collect();
        self.origins.retain(|process, origin| live.get(process) == Some(&origin.stated_place));
        self.loose.clear();
        let mut indirect = false;
        for &session in sessions {
            let Some(id) = session.0 else {
                self.loose.insert(session.1.id.clone(), Origin::of(session));
                continue;
            };
            self.origins.entry(id).or_insert_with(|| {
                let origin = Origin::of(session);
                indirect |= origin.tmux.is_some() || origin.place == Place::Background;
                origin
            });
        }
        indirect
    }

    pub fn origin(&self, (process, session): ObservedSession) -> Option<&Origin> {
        process.map_or_else(|| self.loose.get(&session.id), |process| self.origins.get(&process))
    }

    /// The terminals that show a session, by the pid of their shell. `everywhere` takes in those
    /// that no window has reported.
    pub fn rooms(
        &self,
        sessions: &[ObservedSession],
        editor_shells: impl Iterator<Item = Process>,
        everywhere: bool,
    ) -> BTreeMap<u32, Room<'_>> {
        let shells = Shells::new(editor_shells);
        let mut rooms = BTreeMap::<u32, Room>::new();
        for (session, (id, observation)) in sessions.iter().enumerate() {
            let viewers = self
                .findings
                .viewers
                .iter()
                .filter(|it| it.shows(observation))
                .map(|it| &it.lineage);
            let own = id.and_then(|id| self.origins.get(&id)).map(|origin| &origin.lineage);
            let fronts =
                own.into_iter().chain(viewers).flat_map(|lineage| self.fronts(lineage, &shells));
            for lineage in fronts {
                let chain = shells.chain(lineage).or_else(|| {
                    (everywhere && observation.place != Place::Chat)
                        .then(|| process::sharing_terminal(lineage))
                });
                if let Some(chain @ &[.., shell]) = chain {
                    let room =
                        rooms.entry(shell.id.pid).or_insert(Room { shell, occupants: Vec::new() });
                    room.occupants.push(Occupant { session, chain });
                }
            }
        }
        rooms
    }

    /// The lineages of the processes through which a process shows: the clients of its tmux pane,
    /// or else itself.
    fn fronts<'a>(&'a self, lineage: &'a [Process], shells: &Shells) -> Vec<&'a [Process]> {
        // An editor that was started inside tmux has a pane among its terminals' ancestors.
        let below_shell = lineage.iter().take_while(|it| !shells.0.contains_key(&it.id));
        let mut clients =
            below_shell.filter_map(|process| self.findings.panes.get(&process.id.pid));
        clients.next().map_or(vec![lineage], |clients| clients.iter().map(Vec::as_slice).collect())
    }

    /// `is_suspended` tells, for a shell's pid, whether the agent there has left the foreground.
    pub fn plan_survey(
        &self,
        editor_shells: impl Iterator<Item = Process>,
        is_suspended: impl Fn(u32) -> bool,
        everywhere: bool,
    ) -> Option<Survey> {
        let shells = Shells::new(editor_shells);
        let mut idle: BTreeSet<_> = shells.0.keys().map(|shell| shell.pid).collect();
        let mut survey = Survey { everywhere, ..Survey::default() };
        for origin in self.origins.values() {
            match shells.chain(&origin.lineage) {
                // A suspended agent leaves its terminal free for another.
                Some([.., shell]) if !is_suspended(shell.id.pid) => {
                    idle.remove(&shell.id.pid);
                }
                Some(_) => {}
                None => {
                    survey.servers.extend(origin.tmux.clone());
                    survey.occupied.extend(origin.lineage.iter().map(|process| process.id.pid));
                }
            }
        }
        survey.shells = idle.into_iter().collect();
        let is_needed = !survey.shells.is_empty() || everywhere && !survey.servers.is_empty();
        (is_needed || self.findings != Findings::default()).then_some(survey)
    }

    /// Returns whether they differ from the last.
    pub fn take_findings(&mut self, mut findings: Findings) -> bool {
        if std::mem::take(&mut findings.tmux_is_stuck) {
            findings.panes = self.findings.panes.clone();
        }
        std::mem::replace(&mut self.findings, findings) != self.findings
    }
}
