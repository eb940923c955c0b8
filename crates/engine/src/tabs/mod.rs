//! Terminals and their tabs: which there are, which session is behind which, and their marks.
//!
//! Windows report [`Terminal`]s. [`seating`] pairs sessions with them, helped by a [`survey`] of
//! what runs in the others. Each terminal has a [`Pen`] that writes its mark.

mod hook_marks;
mod pen;
mod seating;
pub mod survey;
mod terminal;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;

use bellboard_agents::claude::spool::Spool;
use bellboard_agents::{Kind, ObservedSession};
use bellboard_core::marks::{Subject, Tab};
use bellboard_core::naming::Names;
use bellboard_core::{Settings, State, Verdict};
use bellboard_os::Paths;
use bellboard_os::files::Durability;
use bellboard_os::process::{self, Process, ProcessId, Processes, System};
use bellboard_protocol::Terminal as Reported;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::commands::names_to_watch;
use crate::mutes::Mutes;
use crate::origin::Origin;
use crate::service::ClientId;
use crate::store;
use hook_marks::HookMarks;
use seating::{Occupant, Seating};
use survey::{Findings, Survey};
use terminal::Holder;
pub(crate) use terminal::Terminal;

pub(crate) struct Tabs {
    /// By the pid of the shell.
    terminals: BTreeMap<u32, Terminal>,
    seating: Seating,
    /// For each session that an editor terminal shows.
    seats: HashMap<ProcessId, Seated>,
    /// The lineage of each process whose title is wanted, as far as it shares its terminal.
    viewers: HashMap<ProcessId, Vec<Process>>,
    hook_marks: HookMarks,
    ledger_path: PathBuf,
    ledger: Ledger,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Seated {
    pub shell: ProcessId,
    /// The agent runs in this terminal, rather than showing there through tmux or a viewer.
    pub is_own: bool,
}

impl Seated {
    pub fn own_shell(self) -> Option<ProcessId> {
        self.is_own.then_some(self.shell)
    }
}

/// The terminals that may show a mark. It lets the next engine take off a mark whose agent ended
/// while none ran.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Ledger {
    marked: BTreeSet<ProcessId>,
}

/// Of several sessions in one terminal, the chain of the one that has the foreground. That one
/// names the tab, even if a suspended one is more urgent.
fn foremost<'a>(occupants: &[Occupant<'a>]) -> Option<&'a [Process]> {
    let mut chains =
        occupants.iter().map(|occupant| occupant.chain).filter(|_| occupants.len() > 1);
    chains.find(|chain| chain.first().and_then(|it| it.id.current()).is_some_and(|it| it.in_front))
}

impl Tabs {
    pub fn new(paths: &Paths, now: Timestamp) -> Tabs {
        let ledger_path = paths.run.join("marks.json");
        let ledger: Ledger = store::load(&ledger_path).ok().flatten().unwrap_or_default();
        let shells = ledger.marked.iter().filter_map(|id| id.current());
        let terminals =
            shells.map(|shell| (shell.id.pid, Terminal::inherited(shell, now))).collect();
        Tabs {
            terminals,
            seating: Seating::default(),
            seats: HashMap::new(),
            viewers: HashMap::new(),
            hook_marks: HookMarks::new(Spool::new(paths.spool())),
            ledger_path,
            ledger,
        }
    }

    /// Takes in all the terminals of a window, and returns whether any is new to it.
    pub fn report(&mut self, window: ClientId, reported: Vec<Reported>, now: Timestamp) -> bool {
        let tabs: BTreeMap<u32, Tab> = reported.into_iter().map(|it| (it.pid, it.tab)).collect();
        self.release(|pid, holder| holder == Holder::Window(window) && !tabs.contains_key(&pid));
        let mut any_new = false;
        // Everything descends from the first process, which is no terminal's shell.
        for (pid, tab) in tabs.into_iter().filter(|(pid, _)| *pid > 1) {
            if self.terminals.get(&pid).is_none_or(|known| known.holder != Holder::Window(window)) {
                let Some(shell) = System.find(pid) else { continue };
                let known = self.terminals.remove(&pid).filter(|known| known.shell.id == shell.id);
                let mut terminal = known.unwrap_or_else(|| Terminal::new(shell, Holder::Nobody));
                terminal.claim(window, now);
                self.terminals.insert(pid, terminal);
                any_new = true;
            }
            self.terminals.entry(pid).and_modify(|terminal| terminal.set_tab(tab));
        }
        any_new
    }

    /// A window's terminals outlive it through a reload, so they keep their marks.
    pub fn window_left(&mut self, window: ClientId) {
        self.release(|_, holder| holder == Holder::Window(window));
    }

    fn release(&mut self, is_released: impl Fn(u32, Holder) -> bool) {
        for (_, terminal) in
            self.terminals.iter_mut().filter(|(pid, it)| is_released(**pid, it.holder))
        {
            terminal.holder = Holder::Nobody;
        }
    }

    /// Returns the shell, if the terminal is known.
    pub fn command(&mut self, pid: u32, ended: bool, now: Timestamp) -> Option<ProcessId> {
        let terminal = self.terminals.get_mut(&pid)?;
        terminal.command(ended, now);
        Some(terminal.shell.id)
    }

    /// The titles that are known for the terminals that these processes run in.
    pub fn titles(&mut self, viewers: &[ProcessId]) -> BTreeMap<ProcessId, String> {
        self.viewers.retain(|id, _| viewers.contains(id));
        let title = |viewer: &ProcessId| {
            let lineage = self.viewers.entry(*viewer).or_insert_with(|| {
                let mut lineage = process::lineage(viewer.pid);
                let terminal = lineage.first().and_then(|own| own.terminal);
                lineage.retain(|process| process.terminal == terminal);
                lineage
            });
            let terminal = lineage.iter().find_map(|it| self.terminals.get(&it.id.pid))?;
            // Behind the shell, the title is some other program's.
            let in_front = viewer.current().is_some_and(|process| process.in_front);
            Some((*viewer, terminal.title().filter(|_| in_front)?.to_owned()))
        };
        viewers.iter().filter_map(title).collect()
    }

    /// The agents in front of a shell. None if no window holds its terminal.
    pub fn in_front(&self, shell: ProcessId) -> Option<Vec<ProcessId>> {
        let terminal = self.terminals.get(&shell.pid).filter(|it| it.window().is_some())?;
        let is_here = |lineage: &[Process]| lineage.iter().any(|process| process.id == shell);
        let viewers = self.viewers.iter().filter(|(_, lineage)| is_here(lineage)).map(|(id, _)| id);
        let sessions = terminal.behind.iter().filter(|process| **process != shell);
        let is_in_front = |id: &&ProcessId| id.current().is_some_and(|process| process.in_front);
        Some(sessions.chain(viewers).filter(is_in_front).copied().collect())
    }

    /// Rings the bell of each terminal that shows one of these processes. One that cannot take it
    /// now is not tried again.
    pub fn ring(&self, processes: &[ProcessId]) {
        let shows = |terminal: &Terminal| terminal.behind.iter().any(|it| processes.contains(it));
        self.terminals
            .iter()
            .filter(|(_, it)| shows(it))
            .for_each(|(pid, _)| self.ring_terminal(*pid));
    }

    pub fn ring_terminal(&self, pid: u32) {
        if let Some(terminal) = self.terminals.get(&pid) {
            let _ = bellboard_os::terminal::write(terminal.shell.id, b"\x07");
        }
    }

    /// The pid of one of a window's terminals.
    pub fn any_of(&self, window: ClientId) -> Option<u32> {
        self.terminals.iter().find(|(_, it)| it.window() == Some(window)).map(|(pid, _)| *pid)
    }

    /// Forgets the terminals that have closed unreported, and takes in the writes that have failed.
    /// Returns whether there was any of either.
    pub fn sweep(&mut self) -> bool {
        let before = self.terminals.len();
        self.terminals.retain(|_, it| {
            matches!(it.holder, Holder::Window(_)) || it.shell.id.current().is_some()
        });
        let failures: HashMap<_, _> = bellboard_os::terminal::late_failures().into_iter().collect();
        for terminal in self.terminals.values_mut() {
            terminal.pen.set_late_failure(failures.get(&terminal.shell.id).cloned());
        }
        self.terminals.len() < before || !failures.is_empty()
    }

    /// Seats the sessions and brings every mark up to date. Returns whether a survey could help
    /// to seat a session that is new.
    pub fn paint(
        &mut self,
        sessions: &[ObservedSession],
        verdicts: &[Verdict],
        mutes: &Mutes,
        names: &Names,
        settings: &Settings,
        now: Timestamp,
    ) -> bool {
        let wants_survey = self.seating.admit(sessions);
        let editor_shells =
            self.terminals.values().filter(|it| it.is_in_editor_window()).map(|it| it.shell);
        let mut rooms = self.seating.rooms(sessions, editor_shells, settings.mark_other_terminals);
        for (pid, room) in &rooms {
            self.terminals
                .entry(*pid)
                .or_insert_with(|| Terminal::new(room.shell, Holder::Outside));
        }
        self.seats.clear();
        for room in
            rooms.values().filter(|it| self.terminals[&it.shell.id.pid].is_in_editor_window())
        {
            for Occupant { session, chain } in &room.occupants {
                let Some(id) = sessions[*session].0 else { continue };
                self.seats.insert(id, Seated { shell: room.shell.id, is_own: chain[0].id == id });
            }
        }
        let is_muted = |session: usize| {
            let (id, observation) = sessions[session];
            let shell = id.and_then(|id| self.seats.get(&id)?.own_shell());
            let origin = self.seating.origin((id, observation));
            origin.and_then(|origin| mutes.muted_by(&observation.id, origin, shell)).is_some()
        };
        let shown =
            |session: usize| if is_muted(session) { State::Idle } else { verdicts[session].state };
        // A hook's mark reaches only the terminal that its agent runs in, and speaks for that agent alone.
        let by_hooks = |occupants: &[Occupant]| match occupants {
            [Occupant { session, chain }] if settings.marks_by_hooks && settings.mark_tabs => {
                let (id, observation) = sessions[*session];
                (observation.has_hooks && id == Some(chain[0].id))
                    .then(|| (observation.id.clone(), !is_muted(*session)))
            }
            _ => None,
        };
        let handed = rooms.values().filter_map(|room| by_hooks(&room.occupants)).collect();
        self.hook_marks.keep(&handed);
        for (pid, terminal) in &mut self.terminals {
            let occupants = rooms.remove(pid).map(|room| room.occupants).unwrap_or_default();
            let urgent = occupants.iter().min_by_key(|occupant| shown(occupant.session));
            // A shell command goes by its line, and its tab by whatever ran last.
            let is_shell = |it: &Occupant| sessions[it.session].1.is_shell_command();
            let takes_name = matches!(&occupants[..], [alone] if !is_shell(alone));
            let subject = urgent.map(|Occupant { session, chain }| Subject {
                state: shown(*session),
                title: sessions[*session].1.titles.own(),
                chosen_name: names.of(sessions[*session].1, settings).unconfirmed(),
                behavior: Kind::of(sessions[*session].1.agent)
                    .map(|it| it.behavior)
                    .unwrap_or_default(),
                in_front: terminal.is_in_front(foremost(&occupants).unwrap_or(chain)),
            });
            terminal.leave_to_hooks(by_hooks(&occupants).is_some(), now);
            terminal.paint(subject, settings.mark_tabs, now);
            terminal.update_name(subject.filter(|_| takes_name));
            terminal.behind =
                occupants.iter().filter_map(|occupant| sessions[occupant.session].0).collect();
        }
        self.terminals.retain(|_, it| {
            it.is_in_editor_window() || !it.behind.is_empty() || it.pen.has_marked()
        });
        self.hook_marks.hand(handed);
        self.keep_ledger();
        wants_survey
    }

    /// Takes every mark off.
    pub fn clear(&mut self, now: Timestamp) {
        self.hook_marks.hand(BTreeMap::new());
        for terminal in self.terminals.values_mut() {
            terminal.leave_to_hooks(false, now);
            terminal.clear(now);
        }
        if self.ledger_path.exists() {
            self.keep_ledger();
        }
    }

    fn keep_ledger(&mut self) {
        let marked = self.terminals.values().filter(|it| it.pen.has_marked()).map(|it| it.shell.id);
        let ledger = Ledger { marked: marked.collect() };
        if ledger != self.ledger {
            if let Err(error) = store::save(&self.ledger_path, &ledger, Durability::SurvivesCrash) {
                tracing::warn!("{error}");
            }
            self.ledger = ledger;
        }
    }

    pub fn due(&self) -> Option<Timestamp> {
        self.terminals.values().filter_map(Terminal::due).min()
    }

    /// Where a session stands, and the editor terminal that shows it.
    pub fn locate(
        &self,
        session: ObservedSession,
    ) -> Option<(&Origin, Option<(Seated, &Terminal)>)> {
        let seated = session.0.and_then(|process| self.seats.get(&process));
        let terminal = seated.and_then(|it| Some((*it, self.terminals.get(&it.shell.pid)?)));
        Some((self.seating.origin(session)?, terminal))
    }

    pub fn behind(&self, pid: u32) -> &[ProcessId] {
        self.terminals.get(&pid).map_or(&[], |terminal| &terminal.behind)
    }

    /// What is worth looking into, if anything is.
    pub fn plan_survey(&self, settings: &Settings) -> Option<Survey> {
        let shells =
            self.terminals.values().filter(|it| it.is_in_editor_window()).map(|it| it.shell);
        let is_suspended = |pid| self.terminals.get(&pid).is_some_and(Terminal::is_suspended);
        let survey =
            self.seating.plan_survey(shells, is_suspended, settings.mark_other_terminals)?;
        Some(Survey { commands: names_to_watch(settings), ..survey })
    }

    /// Returns whether the seating may have changed.
    pub fn take_findings(&mut self, findings: Findings) -> bool {
        self.seating.take_findings(findings)
    }

    pub fn count_of(&self, window: ClientId) -> u64 {
        self.terminals.values().filter(|it| it.window() == Some(window)).count() as u64
    }

    pub fn unwritable(&self) -> Vec<(u32, String)> {
        self.terminals.iter().filter_map(|(pid, it)| Some((*pid, it.pen.failure()?))).collect()
    }
}
