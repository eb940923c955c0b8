//! The terminals, and which session shows in which.
//!
//! Windows report [`Terminal`]s. The [`matcher`] pairs sessions with them, helped by a [`survey`] of
//! what runs in the others.

mod matcher;
mod survey;
mod terminal;

use std::collections::{BTreeMap, HashMap};
use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

use bellboard_agents::ObservedSession;
use bellboard_core::marks::Tab;
use bellboard_os::process::{Process, ProcessId, Processes};
use bellboard_protocol::window::Terminal as ReportedTerminal;

use super::Inputs;
use super::commands::names_to_watch;
use super::origin::Origin;
use crate::rpc::ClientId;
use crate::tasks::{Task, take_result};
use matcher::TerminalMatcher;
use survey::{Discoveries, Findings, Survey};
use terminal::Holder;
pub(crate) use terminal::Terminal;

/// It asks tmux, which has a deadline of its own, and looks at folders that processes name.
const SURVEY_TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(crate) struct Terminals {
    /// By the pid of the shell.
    all: BTreeMap<u32, Terminal>,
    matcher: TerminalMatcher,
    /// The lineage of each process whose title is wanted, as far as it shares its terminal.
    viewers: HashMap<ProcessId, Vec<Process>>,
    wants_survey: bool,
    survey: Option<Task<(Findings, Discoveries)>>,
}

/// Where one session has been found.
pub(super) struct SessionMatch {
    pub origin: Arc<Origin>,
    /// The editor terminal that shows it.
    pub terminal: Option<TerminalMatch>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct TerminalMatch {
    pub shell: ProcessId,
    /// The agent runs in this terminal, rather than showing there through tmux or a viewer.
    is_own: bool,
}

pub(super) struct SurveyResult {
    pub changes_matches: bool,
    /// The first processes of the tmux panes that the user has just selected.
    pub selected_panes: Vec<u32>,
    pub discoveries: Discoveries,
}

impl TerminalMatch {
    pub fn own_shell(self) -> Option<ProcessId> {
        if self.is_own { Some(self.shell) } else { None }
    }
}

impl Terminals {
    pub fn all(&self) -> impl Iterator<Item = &Terminal> {
        self.all.values()
    }

    pub fn get(&self, shell_pid: u32) -> Option<&Terminal> {
        self.all.get(&shell_pid)
    }

    pub fn get_mut(&mut self, shell_pid: u32) -> Option<&mut Terminal> {
        self.all.get_mut(&shell_pid)
    }

    pub fn of_window(&self, window: ClientId) -> impl Iterator<Item = &Terminal> {
        self.all().filter(move |terminal| terminal.window() == Some(window))
    }

    /// Takes in all the terminals of a window.
    pub fn report(
        &mut self,
        window: ClientId,
        reported: Vec<ReportedTerminal>,
        processes: &dyn Processes,
    ) {
        let tabs: BTreeMap<u32, Tab> = reported.into_iter().map(|it| (it.pid, it.tab)).collect();
        for (pid, terminal) in &mut self.all {
            if !tabs.contains_key(pid) {
                terminal.release(window);
            }
        }
        // Everything descends from the first process, which is no terminal's shell.
        for (pid, tab) in tabs.into_iter().filter(|(pid, _)| *pid > 1) {
            if self.all.get(&pid).is_none_or(|known| known.window() != Some(window)) {
                let Some(shell) = processes.find(pid) else { continue };
                let mut terminal = match self.all.remove(&pid) {
                    Some(known) if known.shell.id == shell.id => known,
                    _ => Terminal::new(shell, Holder::Nobody),
                };
                terminal.claim(window);
                self.all.insert(pid, terminal);
                self.wants_survey = true;
            }
            if let Some(terminal) = self.all.get_mut(&pid) {
                terminal.set_tab(tab);
            }
        }
    }

    /// A window's terminals outlive it through a reload, so they keep their marks.
    pub fn window_left(&mut self, window: ClientId) {
        for terminal in self.all.values_mut() {
            terminal.release(window);
        }
    }

    pub fn request_survey(&mut self) {
        self.wants_survey = true;
    }

    /// The titles that are known for the terminals that these processes run in.
    pub(super) fn titles(
        &mut self,
        viewers: &[ProcessId],
        processes: &dyn Processes,
    ) -> BTreeMap<ProcessId, String> {
        self.viewers.retain(|id, _| viewers.contains(id));
        let mut titles = BTreeMap::new();
        for &viewer in viewers {
            let lineage = self.viewers.entry(viewer).or_insert_with(|| {
                let mut lineage = processes.lineage(viewer.pid);
                let terminal = lineage.first().and_then(|own| own.terminal);
                lineage.retain(|process| process.terminal == terminal);
                lineage
            });
            let terminal = lineage.iter().find_map(|it| self.all.get(&it.id.pid));
            // Behind the shell, the title is some other program's.
            if let Some(title) = terminal.and_then(Terminal::title)
                && is_in_front(viewer, processes)
            {
                titles.insert(viewer, title.to_owned());
            }
        }
        titles
    }

    /// The agents in front of a shell. None if no window holds its terminal.
    pub(super) fn agents_in_front(
        &self,
        shell: ProcessId,
        processes: &dyn Processes,
    ) -> Option<Vec<ProcessId>> {
        let terminal = self.all.get(&shell.pid)?;
        terminal.window()?;
        let is_here = |lineage: &[Process]| lineage.iter().any(|process| process.id == shell);
        let viewers = self.viewers.iter().filter(|(_, lineage)| is_here(lineage)).map(|(id, _)| id);
        let sessions = terminal.behind.iter().filter(|process| **process != shell);
        Some(sessions.chain(viewers).copied().filter(|id| is_in_front(*id, processes)).collect())
    }

    /// Forgets the terminals that have closed unreported, and returns whether there were any.
    pub(super) fn forget_closed(&mut self, processes: &dyn Processes) -> bool {
        let before = self.all.len();
        self.all.retain(|_, it| it.window().is_some() || processes.current(it.shell.id).is_some());
        self.all.len() < before
    }

    /// Tells each terminal what it shows, and returns a match for each session, in their order.
    pub(super) fn match_sessions(
        &mut self,
        sessions: &[ObservedSession],
        inputs: Inputs,
    ) -> Vec<SessionMatch> {
        let (origins, may_be_indirect) = self.matcher.look_up(sessions, inputs.processes);
        self.wants_survey |= may_be_indirect;
        let shells = self.editor_shells();
        let mut found = self.matcher.find(sessions, shells, inputs.settings.mark_other_terminals);
        self.all.retain(|pid, it| it.is_in_editor_window() || found.contains_key(pid));
        for (pid, shown) in &found {
            self.all.entry(*pid).or_insert_with(|| Terminal::new(shown.shell, Holder::Outside));
        }
        let mut matches = Vec::from_iter(
            origins.into_iter().map(|origin| SessionMatch { origin, terminal: None }),
        );
        for (pid, terminal) in &mut self.all {
            let shown = found.remove(pid).map(|shown| shown.sessions).unwrap_or_default();
            terminal.show(&shown, sessions, inputs.processes);
            if !terminal.is_in_editor_window() {
                continue;
            }
            for shown in terminal.shown.iter().filter(|it| sessions[it.index].0.is_some()) {
                let found = TerminalMatch { shell: terminal.shell.id, is_own: shown.is_own };
                matches[shown.index].terminal = Some(found);
            }
        }
        matches
    }

    fn editor_shells(&self) -> Vec<Process> {
        self.all().filter(|it| it.is_in_editor_window()).map(|it| it.shell).collect()
    }

    /// Starts one if it is wanted, and there is anything to look into.
    pub(super) fn start_survey(&mut self, inputs: Inputs, follows_panes: bool) {
        if self.survey.is_some() || !std::mem::take(&mut self.wants_survey) {
            return;
        }
        let is_suspended = |pid| self.all.get(&pid).is_some_and(Terminal::is_suspended);
        let everywhere = inputs.settings.mark_other_terminals;
        let Some(survey) =
            self.matcher.plan_survey(self.editor_shells(), is_suspended, everywhere, follows_panes)
        else {
            return;
        };
        let survey = Survey { commands: names_to_watch(inputs.settings), ..survey };
        let home = inputs.paths.home.clone();
        let search_path = inputs.clients.variable("PATH").map(OsString::from);
        let run = move || survey.run(&home, search_path.as_deref());
        self.survey = Some(inputs.tasks.spawn("survey", SURVEY_TIMEOUT, run));
    }

    pub(super) fn take_survey(&mut self, processes: &dyn Processes) -> Option<SurveyResult> {
        let (findings, mut discoveries) = take_result(&mut self.survey)?.ok()?;
        let console_lineages = std::mem::take(&mut discoveries.console_lineages);
        let has_new_lineages = self.matcher.take_console_lineages(console_lineages);
        let selected_panes = self.matcher.newly_selected(&findings, processes);
        Some(SurveyResult {
            changes_matches: self.matcher.take_findings(findings) || has_new_lineages,
            selected_panes,
            discoveries,
        })
    }
}

fn is_in_front(id: ProcessId, processes: &dyn Processes) -> bool {
    processes.current(id).is_some_and(|process| process.in_front)
}
