//! The self-test's mark. It is painted as a session's is, and read back from the tab's name.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use bellboard_core::marks::{NamedBy, TabSession, TerminalBehavior};
use bellboard_core::{State, tr};
use bellboard_os::process::ProcessId;
use bellboard_protocol::WindowCommand;
use bellboard_protocol::diagnosis::{DoctorLine, Grade};

use super::tab_mark::TabMark;
use crate::clock::Now;
use crate::context::Context;
use crate::reply::Responder;
use crate::rpc::ClientId;
use crate::sessions::terminals::Terminal;

/// For a terminal that has just been opened to be reported.
const FINDING: Duration = Duration::from_secs(2);
const READING_BACK: Duration = Duration::from_secs(10);
const POLL: Duration = Duration::from_millis(100);

pub(super) struct Trial {
    client: ClientId,
    /// The first of these that is a terminal's shell is meant.
    pids: Vec<u32>,
    /// None until that has been found.
    shell: Option<ProcessId>,
    /// When the search began, and then when the marking did.
    begun_at: Instant,
    next_poll: Instant,
    responder: Responder<Vec<DoctorLine>>,
}

/// What a tab on trial is painted for.
pub(super) fn session() -> TabSession<'static> {
    TabSession {
        state: State::NeedsYou,
        title: None,
        chosen_name: None,
        behavior: TerminalBehavior::default(),
        in_front: true,
    }
}

impl Trial {
    pub fn new(
        client: ClientId,
        pids: Vec<u32>,
        responder: Responder<Vec<DoctorLine>>,
        now: Now,
    ) -> Trial {
        Trial {
            client,
            pids,
            shell: None,
            begun_at: now.instant,
            next_poll: now.instant,
            responder,
        }
    }

    pub fn marks(&self, shell: ProcessId) -> bool {
        self.shell == Some(shell)
    }

    pub fn due(&self) -> Instant {
        self.next_poll
    }

    /// None once it has been answered, or its client has gone.
    pub fn follow(
        mut self,
        cx: &Context,
        marks: &mut BTreeMap<ProcessId, TabMark>,
    ) -> Option<Trial> {
        cx.clients.outbox(self.client)?;
        let is_poll_due = self.next_poll <= cx.now.instant;
        if is_poll_due {
            self.next_poll = cx.now.instant + POLL;
        }
        let mut terminals = self.pids.iter().filter_map(|pid| cx.sessions.terminals.get(*pid));
        let Some((terminal, window)) = terminals.find_map(|it| Some((it, it.window()?))) else {
            if cx.now.since(self.begun_at) < FINDING {
                return Some(self);
            }
            return self.end(vec![Grade::Note.line(tr!("self-test-no-tab"))]);
        };
        if let Some(obstacle) = self.obstacle(cx, terminal, window) {
            return self.end(vec![Grade::Note.line(obstacle)]);
        }
        let shell = terminal.shell.id;
        let mark = marks.entry(shell).or_insert_with(|| TabMark::new(shell));
        if self.shell.is_none() {
            self.shell = Some(shell);
            self.begun_at = cx.now.instant;
            // A terminal that is still starting drops a mark, and this has it written again.
            mark.writer.painter.erased(cx.now.time);
        }
        if is_poll_due {
            cx.clients.send(window, WindowCommand::ReportTabs);
        }
        match result(terminal, mark, cx.now.since(self.begun_at)) {
            Some(lines) => self.end(lines),
            None => Some(self),
        }
    }

    fn end(self, lines: Vec<DoctorLine>) -> Option<Trial> {
        self.responder.send(Ok(lines));
        None
    }

    /// Why no mark can be tried there.
    fn obstacle(&self, cx: &Context, terminal: &Terminal, window: ClientId) -> Option<String> {
        let tab = &terminal.tab;
        let shows_icon = cx.clients.window(window).is_some_and(|it| it.names_show_progress);
        if !cx.settings.mark_tabs {
            Some(tr!("self-test-marks-off"))
        } else if !terminal.shown.is_empty() || self.shell.is_none() && tab.names_a_wait() {
            Some(tr!("self-test-tab-in-use"))
        } else if tab.named_by != NamedBy::Title && (tab.in_editor || !shows_icon) {
            Some(tr!("self-test-tab-unreadable"))
        } else {
            None
        }
    }
}

/// None while there is hope.
fn result(terminal: &Terminal, mark: &TabMark, taken: Duration) -> Option<Vec<DoctorLine>> {
    let name = &terminal.tab.name;
    if terminal.tab.names_a_wait() {
        let milliseconds = taken.as_millis() as u64;
        return Some(vec![Grade::Ok.line(tr!(
            "self-test-mark",
            name = name,
            milliseconds = milliseconds
        ))]);
    }
    if let Some(cause) = mark.writer.failure() {
        let pid = terminal.shell.id.pid;
        return Some(vec![Grade::Fail.line(tr!("doctor-unwritable", pid = pid, cause = cause))]);
    }
    if taken < READING_BACK {
        return None;
    }
    Some(vec![
        Grade::Fail.line(tr!("self-test-mark-unseen", name = name)),
        Grade::Detail.line(tr!("self-test-mark-renamed")),
    ])
}
