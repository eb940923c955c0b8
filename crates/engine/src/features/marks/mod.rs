//! Marks each terminal's tab with the state of its most urgent row.

mod hook_marks;
mod self_test;
mod tab_mark;
mod writer;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use bellboard_agents::Kind;
use bellboard_agents::claude::spool::Spool;
use bellboard_core::marks::{Tab, TabSession};
use bellboard_core::{MutedBy, Place, State};
use bellboard_os::process::ProcessId;
use bellboard_os::{Paths, terminal};
use bellboard_protocol::diagnosis::{DoctorLine, NoMarkReason};
use bellboard_store::{Access, Durability, Format, Persisted};
use serde::{Deserialize, Serialize};

use crate::clock::{Now, earliest};
use crate::context::{Change, Context};
use crate::feature::{Feature, ShutdownReason};
use crate::reply::Reply;
use crate::rpc::ClientId;
use crate::sessions::LiveSession;
use crate::sessions::terminals::Terminal;
use hook_marks::HookMarks;
use self_test::Trial;
use tab_mark::TabMark;

const FORMAT: Format<Marked> = Format::new("marks.json", Durability::SurvivesCrash);

pub(crate) struct Marks {
    /// By the terminal's shell.
    all: BTreeMap<ProcessId, TabMark>,
    hook_marks: HookMarks,
    stored: Persisted<Marked>,
    trials: Vec<Trial>,
}

/// The terminals that may show a mark. It lets the next engine take off a mark whose agent ended
/// while none ran.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
struct Marked {
    marked: BTreeSet<ProcessId>,
}

impl Marks {
    pub fn open(paths: &Paths, access: Access, now: Now) -> Marks {
        let stored = Persisted::open(&paths.run, &FORMAT, access);
        let inherited = stored.marked.iter().map(|&it| (it, TabMark::inherited(it, now.time)));
        Marks {
            all: inherited.collect(),
            hook_marks: HookMarks::new(Spool::new(paths.spool())),
            stored,
            trials: Vec::new(),
        }
    }

    /// For the self-test. `pids` are a process and its ancestors.
    pub fn try_mark(
        &mut self,
        cx: &Context,
        client: ClientId,
        pids: Vec<u32>,
    ) -> Reply<Vec<DoctorLine>> {
        let (responder, reply) = Reply::deferred();
        self.trials.push(Trial::new(client, pids, responder, cx.now));
        reply
    }

    /// Returns whether there were any, so that their tabs are to be painted.
    fn follow_trials(&mut self, cx: &Context) -> bool {
        let trials = std::mem::take(&mut self.trials);
        let had_any = !trials.is_empty();
        self.trials = trials.into_iter().filter_map(|it| it.follow(cx, &mut self.all)).collect();
        had_any
    }

    pub fn update(&mut self, cx: &mut Context, change: &Change) {
        let has_failures = change.is_sweep && self.take_late_failures();
        let paints_all = self.follow_trials(cx) || has_failures;
        let is_due = self.all.values().any(|mark| cx.now.has_reached(mark.due()));
        if !change.rows.has_new_state && !is_due && !paints_all && !change.is_sweep {
            return;
        }
        let by_hooks =
            Vec::from_iter(cx.sessions.terminals.all().map(|it| marked_by_hooks(cx, it)));
        let handed = BTreeMap::from_iter(by_hooks.iter().flatten().cloned());
        self.hook_marks.keep(&handed);
        let mut fixed_names = Vec::new();
        for (terminal, by_hooks) in cx.sessions.terminals.all().zip(by_hooks) {
            let shell = terminal.shell.id;
            let mark = self.all.entry(shell).or_insert_with(|| TabMark::new(shell));
            let is_rebuilt = |index| change.rows.rebuilt.binary_search(index).is_ok();
            let needs_paint = change.rows.is_complete
                || paints_all
                || cx.now.has_reached(mark.due())
                || terminal.shown.iter().any(|shown| is_rebuilt(&shown.index));
            if needs_paint {
                let is_on_trial = self.trials.iter().any(|trial| trial.marks(shell));
                let on_trial = if is_on_trial { Some(self_test::session()) } else { None };
                paint(cx, mark, terminal, by_hooks.is_some(), on_trial);
                fixed_names.push((shell.pid, mark.writer.painter.fixed_name().map(String::from)));
            }
        }
        self.clear_unlisted(cx);
        self.hook_marks.hand_to_hooks(handed);
        self.store();
        for (pid, name) in fixed_names {
            if cx
                .sessions
                .terminals
                .get_mut(pid)
                .is_some_and(|it| it.set_fixed_name(name.as_deref()))
            {
                cx.sessions.invalidate();
            }
        }
    }

    /// Why a session has no mark.
    pub fn obstacle(&self, cx: &Context, session: LiveSession) -> Option<NoMarkReason> {
        let placement = session.placement;
        if !cx.settings.mark_tabs {
            return Some(NoMarkReason::MarksOff);
        }
        if let Some(muted_by) = placement.muted_by {
            return Some(match muted_by {
                MutedBy::User => NoMarkReason::Muted,
                MutedBy::Environment => NoMarkReason::Ignored,
            });
        }
        if let Some(shell) = placement.terminal {
            let window = placement.window.and_then(|client| cx.clients.window(client));
            let shows_progress = window.is_none_or(|window| window.shows_progress);
            let tab = &cx.sessions.terminals.get(shell.pid)?.tab;
            return self.obstacle_on_tab(shell, tab, shows_progress);
        }
        match placement.place {
            Place::Unknown => Some(NoMarkReason::Unpaired),
            Place::Chat => Some(NoMarkReason::Chat),
            Place::Tmux => Some(NoMarkReason::InTmux),
            Place::Background => Some(NoMarkReason::Detached),
            Place::Terminal if cx.settings.mark_other_terminals => None,
            Place::Terminal => Some(NoMarkReason::Outside),
        }
    }

    /// When this terminal's mark was last written.
    pub fn written_at(&self, shell: ProcessId) -> Option<Instant> {
        self.all.get(&shell)?.writer.written_at
    }

    /// The pid of each shell whose terminal cannot be written to, with the cause.
    pub fn unwritable(&self) -> Vec<(u32, String)> {
        self.all.iter().filter_map(|(shell, it)| Some((shell.pid, it.writer.failure()?))).collect()
    }

    fn obstacle_on_tab(
        &self,
        shell: ProcessId,
        tab: &Tab,
        shows_progress: bool,
    ) -> Option<NoMarkReason> {
        let writer = &self.all.get(&shell)?.writer;
        if writer.failure().is_some() {
            Some(NoMarkReason::Unwritable)
        } else if writer.painter.is_on_title_route(tab) {
            None
        } else if tab.in_editor {
            Some(NoMarkReason::EditorArea)
        } else if shows_progress {
            None
        } else {
            Some(NoMarkReason::NoProgress)
        }
    }

    /// Returns whether a write that had been accepted has failed after all.
    fn take_late_failures(&mut self) -> bool {
        let failures = BTreeMap::from_iter(terminal::late_failures());
        for (shell, mark) in &mut self.all {
            mark.writer.set_late_failure(failures.get(shell).cloned());
        }
        !failures.is_empty()
    }

    /// Takes the marks off the terminals that are in no window and show no session any more.
    fn clear_unlisted(&mut self, cx: &Context) {
        let tab = Tab::default();
        self.all.retain(|shell, mark| {
            if cx.sessions.terminals.get(shell.pid).is_some_and(|it| it.shell.id == *shell) {
                return true;
            }
            if cx.processes.current(*shell).is_none() {
                return false;
            }
            mark.leave_to_hooks(false, &tab, cx.now.time);
            mark.paint(&tab, None, cx.settings.mark_tabs, cx.now.time);
            mark.writer.has_marked()
        });
    }

    fn store(&mut self) {
        let marked = self.all.iter().filter(|(_, mark)| mark.writer.has_marked()).map(|it| *it.0);
        if !marked.clone().eq(self.stored.marked.iter().copied()) {
            self.stored.get_mut().marked = marked.collect();
            if let Err(error) = self.stored.save() {
                tracing::warn!("{error}");
            }
        }
    }
}

impl Feature for Marks {
    fn next_deadline(&self, now: Now) -> Option<Instant> {
        let repaint = self.all.values().filter_map(TabMark::due).min();
        let trial = self.trials.iter().map(Trial::due).min();
        earliest([repaint.and_then(|at| now.instant_of(at)), trial])
    }

    fn shut_down(&mut self, cx: &mut Context, reason: ShutdownReason) {
        if reason != ShutdownReason::Handover {
            self.hook_marks.hand_to_hooks(BTreeMap::new());
            for (shell, mark) in &mut self.all {
                let terminal = cx.sessions.terminals.get(shell.pid);
                let tab = terminal.map(|terminal| terminal.tab.clone()).unwrap_or_default();
                mark.leave_to_hooks(false, &tab, cx.now.time);
                mark.clear_for_good(&tab, cx.now.time);
            }
            if cx.paths.run.join(FORMAT.name).exists() {
                self.store();
            }
        }
        terminal::flush();
    }
}

fn paint(
    cx: &Context,
    mark: &mut TabMark,
    terminal: &Terminal,
    is_left_to_hooks: bool,
    on_trial: Option<TabSession>,
) {
    let sessions = terminal.shown.iter().map(|shown| cx.sessions.table.get(shown.index));
    let tab_session =
        sessions.min_by_key(|session| marked_state(*session)).map(|urgent| TabSession {
            state: marked_state(urgent),
            title: urgent.observation.titles.own(),
            chosen_name: cx.sessions.names.of(urgent.observation, cx.settings).unconfirmed(),
            behavior: Kind::of(urgent.row.agent).map(|kind| kind.behavior).unwrap_or_default(),
            in_front: !terminal.is_suspended(),
        });
    let tab_session = tab_session.or(on_trial);
    let now = cx.now.time;
    mark.follow_erasures(terminal.erasures, now);
    mark.leave_to_hooks(is_left_to_hooks, &terminal.tab, now);
    if tab_session.is_some() && terminal.is_in_editor_window() {
        mark.end_inheritance();
    }
    mark.paint(&terminal.tab, tab_session, cx.settings.mark_tabs, now);
}

fn marked_state(session: LiveSession) -> State {
    if session.row.muted { State::Idle } else { session.row.state }
}

/// The id of the session whose hooks are to mark this terminal, and whether they are to show anything.
/// A hook's mark reaches only the terminal that its agent runs in, and speaks for that agent alone.
fn marked_by_hooks(cx: &Context, terminal: &Terminal) -> Option<(String, bool)> {
    let [alone] = terminal.shown[..] else { return None };
    if !cx.settings.marks_by_hooks || !cx.settings.mark_tabs || !alone.is_own {
        return None;
    }
    let session = cx.sessions.table.get(alone.index);
    if session.observation.has_hooks {
        Some((session.row.id.clone(), !session.row.muted))
    } else {
        None
    }
}
