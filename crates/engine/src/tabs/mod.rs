//! Terminals and their tabs: which there are, which session is behind which, and their marks.
//!
//! Windows report [`Terminal`]s. [`seating`] pairs sessions with them, helped by a [`survey`] of
//! what runs in the others. Each terminal has a [`Pen`] that writes its mark.

mod pen;
mod seating;
pub mod survey;
mod terminal;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;

use bellboard_agents::Kind;
use bellboard_core::marks::{Subject, Tab};
use bellboard_core::{Observation, Settings, State, Verdict};
use bellboard_os::Paths;
use bellboard_os::files::Durability;
use bellboard_os::process::{Process, ProcessId, Processes, System};
use bellboard_protocol::Terminal as Reported;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::mutes::Mutes;
use crate::origin::Origin;
use crate::service::ClientId;
use crate::store;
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
        Tabs { terminals, seating: Seating::default(), seats: HashMap::new(), ledger_path, ledger }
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

    pub fn command(&mut self, pid: u32, ended: bool, now: Timestamp) {
        self.terminals.entry(pid).and_modify(|terminal| terminal.command(ended, now));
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
        sessions: &[(ProcessId, &Observation)],
        verdicts: &[Verdict],
        mutes: &Mutes,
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
                let id = sessions[*session].0;
                self.seats.insert(id, Seated { shell: room.shell.id, is_own: chain[0].id == id });
            }
        }
        let shown = |session: usize| {
            let id = sessions[session].0;
            let shell = self.seats.get(&id).and_then(|seat| seat.own_shell());
            let muter = self.seating.origin(id).and_then(|origin| mutes.muter(origin, shell));
            if muter.is_some() { State::Idle } else { verdicts[session].state }
        };
        for (pid, terminal) in &mut self.terminals {
            let occupants = rooms.remove(pid).map(|room| room.occupants).unwrap_or_default();
            let urgent = occupants.iter().min_by_key(|occupant| shown(occupant.session));
            let alone = occupants.len() == 1;
            let subject = urgent.map(|Occupant { session, chain }| Subject {
                state: shown(*session),
                title: sessions[*session].1.titles.own(),
                default_title: Kind::of(sessions[*session].1.agent).default_title,
                in_front: terminal.is_in_front(foremost(&occupants).unwrap_or(chain)),
            });
            terminal.paint(subject, settings.mark_tabs, now);
            terminal.update_name(subject.filter(|_| alone));
            terminal.behind =
                occupants.iter().map(|occupant| sessions[occupant.session].0).collect();
        }
        self.terminals.retain(|_, it| {
            it.is_in_editor_window() || !it.behind.is_empty() || it.pen.has_marked()
        });
        self.keep_ledger();
        wants_survey
    }

    /// Takes every mark off.
    pub fn clear(&mut self, now: Timestamp) {
        self.terminals.values_mut().for_each(|terminal| terminal.clear(now));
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
    pub fn locate(&self, session: ProcessId) -> Option<(&Origin, Option<(Seated, &Terminal)>)> {
        let seated = self.seats.get(&session);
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
        self.seating.plan_survey(shells, is_suspended, settings.mark_other_terminals)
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
