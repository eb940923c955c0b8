//! Follows where the user is: which sessions they attend to, and which finishes they look at by typing.

use std::collections::BTreeMap;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::Result;
use bellboard_core::attention::{Gesture, WindowFocus, chat_of_tab};
use bellboard_core::{Place, State};
use bellboard_os::process::ProcessId;
use bellboard_os::terminal::{self, Input, InputWatcher};
use bellboard_protocol::window::FocusEvent;
use jiff::{SignedDuration, Timestamp};

use super::marks::Marks;
use crate::clock::Now;
use crate::context::{Change, Context, Role};
use crate::feature::Feature;
use crate::rpc::ClientId;
use crate::sessions::LiveSession;
use crate::sessions::terminals::Terminal;

/// How much later than [`terminal::last_input`] says the last input can have come.
const INPUT_TIME_STEP: SignedDuration = SignedDuration::from_secs(8);
/// The watcher notices a mark's write within this long.
const WRITE_LAG: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(crate) struct Attention {
    windows: BTreeMap<ClientId, WindowFocus>,
    focused_window: Option<ClientId>,
    /// It is started for the first unseen session.
    watcher: Option<(InputWatcher, Receiver<Input>)>,
    /// By the process of an unseen session.
    terminals: BTreeMap<ProcessId, WatchedTerminal>,
}

struct WatchedTerminal {
    unseen_since: Timestamp,
    last_input: Timestamp,
    size: Option<(u16, u16)>,
    gesture: Option<Gesture>,
}

impl Attention {
    pub fn report(&mut self, cx: &mut Context, client: ClientId, event: FocusEvent) -> Result<()> {
        let window = self.windows.entry(client).or_default();
        match event {
            FocusEvent::Terminal { pid, is_chosen } => {
                window.terminal = pid;
                if is_chosen {
                    window.terminal_chosen_at = cx.now.time;
                }
            }
            FocusEvent::Echo => window.echoed_at = cx.now.time,
            FocusEvent::Edit => window.edited_at = cx.now.time,
            FocusEvent::Chat { label, is_chosen } => {
                window.chat = label;
                if is_chosen && let Some(id) = chat_on_show(cx, client, window) {
                    cx.sessions.look(|session| session.row.id == id, cx.now);
                }
            }
        }
        Ok(())
    }

    /// The ids of the sessions whose terminal or chat the user is in. Each sweep asks again.
    pub fn attended(&self, cx: &Context) -> Vec<String> {
        if let Some(terminal) = self.attended_terminal(cx) {
            let in_view = terminal.shown.iter().filter(|shown| !shown.is_hidden);
            return in_view
                .map(|shown| cx.sessions.table.get(shown.index).row.id.clone())
                .collect();
        }
        let Some((client, window)) = self.attended_window(cx) else { return Vec::new() };
        Vec::from_iter(chat_on_show(cx, client, window))
    }

    pub fn is_in_terminal(&self, cx: &Context, shell: ProcessId) -> bool {
        self.attended_terminal(cx).is_some_and(|terminal| terminal.shell.id == shell)
    }

    fn attended_window(&self, cx: &Context) -> Option<(ClientId, &WindowFocus)> {
        let client = cx.clients.focused_window().filter(|it| !it.reach.is_idle)?.client;
        Some((client, self.windows.get(&client)?))
    }

    fn attended_terminal<'a>(&self, cx: &'a Context) -> Option<&'a Terminal> {
        let (_, window) = self.attended_window(cx)?;
        let terminal = cx.sessions.terminals.get(window.terminal?)?;
        let until = window.in_terminal_until(terminal::last_input(&terminal.shell))?;
        if cx.now.time < until { Some(terminal) } else { None }
    }

    pub fn update(&mut self, cx: &mut Context, change: &Change, marks: &Marks) {
        self.follow_focused_window(cx);
        if cx.role == Role::Service && (change.rows.is_complete || change.rows.has_new_state) {
            self.watch_unseen(cx);
        }
        self.take_inputs(cx, marks);
        if change.is_sweep {
            self.note_active_terminals_size(cx);
        }
        for process in Vec::from_iter(self.terminals.keys().copied()) {
            if self.judge_gesture(cx, process) {
                cx.sessions.look(|session| session.process == Some(process), cx.now);
            }
        }
    }

    fn follow_focused_window(&mut self, cx: &Context) {
        let focused = cx.clients.focused_window().map(|window| window.client);
        if focused != self.focused_window {
            self.focused_window = focused;
            if let Some(client) = focused {
                self.windows.entry(client).or_default().switched_at = cx.now.time;
            }
        }
    }

    fn watch_unseen(&mut self, cx: &Context) {
        let unseen = cx.sessions.table.all().filter(|it| it.row.state == State::Unseen);
        let processes = Vec::from_iter(unseen.filter_map(|session| session.process));
        if processes.len() == self.terminals.len()
            && processes.iter().all(|it| self.terminals.contains_key(it))
        {
            return;
        }
        self.terminals.retain(|process, _| processes.contains(process));
        for &id in &processes {
            self.terminals.entry(id).or_insert_with(|| {
                let process = id.current();
                let last_input = process.as_ref().and_then(terminal::last_input);
                WatchedTerminal {
                    unseen_since: cx.now.time,
                    last_input: last_input
                        .map_or(cx.now.time, |at| cx.now.time.min(at + INPUT_TIME_STEP)),
                    size: process.as_ref().and_then(terminal::size),
                    gesture: None,
                }
            });
        }
        if self.watcher.is_none() {
            let (reporter, inputs) = cx.tasks.channel();
            self.watcher =
                InputWatcher::start(move |input| reporter.send(input)).map(|it| (it, inputs));
        }
        if let Some((watcher, _)) = &self.watcher {
            watcher.watch(&processes);
        }
    }

    /// A resize long before a key says nothing of that key's echo.
    fn note_active_terminals_size(&mut self, cx: &Context) {
        let active = self.focused_window.and_then(|client| self.windows.get(&client)?.terminal);
        let Some(active) = active.and_then(|pid| cx.sessions.terminals.get(pid)) else { return };
        for process in &active.behind {
            if let Some(terminal) =
                self.terminals.get_mut(process).filter(|it| it.gesture.is_none())
            {
                terminal.size = process.current().as_ref().and_then(terminal::size);
            }
        }
    }

    fn take_inputs(&mut self, cx: &Context, marks: &Marks) {
        for input in self.watcher.iter().flat_map(|(_, inputs)| inputs.try_iter()) {
            let Some(terminal) = self.terminals.get_mut(&input.process) else { continue };
            let at = cx.now.time - cx.now.since(input.at);
            let after_output =
                if follows_mark(cx, marks, &input) { Duration::MAX } else { input.after_output };
            let previous_input = std::mem::replace(&mut terminal.last_input, at);
            terminal.gesture =
                Gesture::after_input(terminal.gesture, at, previous_input, after_output);
        }
    }

    /// Returns whether the input to a process's terminal has turned out to be a look.
    fn judge_gesture(&mut self, cx: &Context, process: ProcessId) -> bool {
        let Some(terminal) = self.terminals.get_mut(&process) else { return false };
        let Some(gesture) = terminal.gesture else { return false };
        let Some(session) = cx.sessions.table.all().find(|it| it.process == Some(process)) else {
            return false;
        };
        let size = process.current().as_ref().and_then(terminal::size);
        let is_look = match session.placement.terminal {
            Some(shell) => {
                let window = self.focused_window.and_then(|client| self.windows.get(&client));
                window.is_some_and(|window| {
                    let was_redrawn = size != terminal.size
                        || window.may_have_echoed_finish(terminal.unseen_since);
                    window.terminal == Some(shell.pid)
                        && gesture.is_look_in(window, was_redrawn, cx.now.time)
                })
            }
            None => gesture.is_look_outside_editor(),
        };
        if is_look {
            let window = self.focused_window.and_then(|client| self.windows.get(&client));
            let reports = window.map(|it| (it.echoed_at, it.edited_at, it.terminal_chosen_at));
            let id = &session.row.id;
            tracing::debug!(
                "a look at {id}: {gesture:?}; echoed, edited and chosen at {reports:?}"
            );
        }
        if is_look || gesture.is_over(cx.now.time) && gesture.reported_at() <= cx.now.time {
            terminal.gesture = None;
            terminal.size = size;
        }
        is_look
    }
}

impl Feature for Attention {
    fn next_deadline(&self, now: Now) -> Option<Instant> {
        let gestures = self.terminals.values().filter_map(|terminal| terminal.gesture);
        let times = gestures.map(|gesture| gesture.reported_at()).filter(|at| now.time < *at);
        now.instant_of(times.min()?)
    }

    fn client_left(&mut self, _: &mut Context, client: ClientId) {
        self.windows.remove(&client);
    }
}

/// Whether the output before an input was Bellboard's own mark, which asks the terminal nothing.
fn follows_mark(cx: &Context, marks: &Marks, input: &Input) -> bool {
    let session = cx.sessions.table.all().find(|it| it.process == Some(input.process));
    let marked_at = session.and_then(|it| marks.written_at(it.placement.terminal?));
    let since_mark = marked_at.and_then(|at| input.at.checked_duration_since(at));
    since_mark.and_then(|it| it.checked_sub(input.after_output)).is_some_and(|lag| lag < WRITE_LAG)
}

/// The id of the chat that a window's active tab shows.
fn chat_on_show(cx: &Context, client: ClientId, window: &WindowFocus) -> Option<String> {
    let label = window.chat.as_ref()?;
    let is_its_chat =
        |it: &LiveSession| it.placement.place == Place::Chat && it.placement.window == Some(client);
    let chats = Vec::from_iter(cx.sessions.table.all().filter(is_its_chat));
    let titles = Vec::from_iter(chats.iter().map(|chat| {
        let titles = &chat.observation.titles;
        Vec::from_iter(
            [&titles.given, &titles.generated, &titles.first_prompt]
                .into_iter()
                .filter_map(Option::as_deref),
        )
    }));
    Some(chats[chat_of_tab(label, &titles)?].row.id.clone())
}
