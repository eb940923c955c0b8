//! The self-test's mark: it is written as any other is, and read back from the tab's name.

use std::io;
use std::time::{Duration, Instant};

use bellboard_core::marks::{self, NamedBy, Tab};
use bellboard_core::{State, tr};
use bellboard_os::process::ProcessId;
use bellboard_os::terminal;
use bellboard_protocol::WindowCommand;
use bellboard_protocol::diagnosis::{DoctorLine, Grade};

use crate::context::Context;
use crate::reply::{Progress, Reply};
use crate::rpc::ClientId;
use crate::sessions::terminals::Terminal;

/// For a terminal that has just been opened to be reported.
const FINDING: Duration = Duration::from_secs(2);
const READING_BACK: Duration = Duration::from_secs(10);
/// The mark is written again each time, since a terminal that is still starting drops it.
const POLL: Duration = Duration::from_millis(200);

/// `pids` are a process and its ancestors.
pub(crate) fn try_mark(cx: &Context, pids: Vec<u32>) -> Reply<Vec<DoctorLine>> {
    let deadline = cx.now.instant + FINDING;
    let found = Reply::when(move |cx| {
        let mut terminals = pids.iter().filter_map(|pid| cx.sessions.terminals.get(*pid));
        match terminals.find_map(|it| Some(Trial::new(cx, it, it.window()?))) {
            None if cx.now.instant < deadline => Progress::Pending(Some(deadline)),
            trial => Progress::Done(Ok(trial)),
        }
    });
    found.and_then(|_, trial| match trial.unwrap_or(Err("self-test-no-tab")) {
        Ok(mut trial) => Reply::when(move |cx| trial.poll(cx)),
        Err(obstacle) => Reply::ready(vec![Grade::Note.line(tr!(obstacle))]),
    })
}

struct Trial {
    shell: ProcessId,
    window: ClientId,
    /// As it was before.
    tab: Tab,
    begun_at: Instant,
    next_write: Instant,
    write_failure: Option<io::Error>,
}

impl Trial {
    /// The error is the message that says why there can be none.
    fn new(cx: &Context, terminal: &Terminal, window: ClientId) -> Result<Trial, &'static str> {
        let tab = terminal.tab.clone();
        let shows_icon = cx.clients.window(window).is_some_and(|it| it.names_show_progress);
        if !terminal.shown.is_empty() {
            return Err("self-test-tab-in-use");
        }
        if tab.named_by != NamedBy::Title && (tab.in_editor || !shows_icon) {
            return Err("self-test-tab-unreadable");
        }
        let now = cx.now.instant;
        let shell = terminal.shell.id;
        Ok(Trial { shell, window, tab, begun_at: now, next_write: now, write_failure: None })
    }

    fn poll(&mut self, cx: &Context) -> Progress<Vec<DoctorLine>> {
        let tab = cx.sessions.terminals.get(self.shell.pid).map(|terminal| &terminal.tab);
        let name = tab.map(|tab| tab.name.as_str()).unwrap_or_default();
        let taken = cx.now.since(self.begun_at);
        let lines = if tab.is_some_and(Tab::names_a_wait) {
            let milliseconds = taken.as_millis() as u64;
            vec![Grade::Ok.line(tr!("self-test-mark", name = name, milliseconds = milliseconds))]
        } else if taken >= READING_BACK {
            self.failure(name)
        } else {
            self.write_if_due(cx);
            return Progress::Pending(Some(self.next_write));
        };
        let sequence = self.sequence(State::Idle);
        let shell = self.shell;
        cx.tasks.spawn("clear test mark", READING_BACK, move || clear(shell, &sequence));
        Progress::Done(Ok(lines))
    }

    fn write_if_due(&mut self, cx: &Context) {
        if self.next_write <= cx.now.instant {
            self.next_write = cx.now.instant + POLL;
            let sequence = self.sequence(State::NeedsYou);
            self.write_failure = terminal::write(self.shell, sequence.as_bytes()).err();
            cx.clients.send(self.window, WindowCommand::ReportTabs);
        }
    }

    fn sequence(&self, state: State) -> String {
        match (self.tab.named_by, state) {
            (NamedBy::Title, State::Idle) => marks::title_sequence(""),
            (NamedBy::Title, _) => marks::title_sequence("⊗ Bellboard"),
            _ => marks::sequence(state),
        }
    }

    fn failure(&self, name: &str) -> Vec<DoctorLine> {
        if let Some(error) = &self.write_failure {
            let says = tr!("doctor-unwritable", pid = self.shell.pid, cause = error.to_string());
            return vec![Grade::Fail.line(says)];
        }
        vec![
            Grade::Fail.line(tr!("self-test-mark-unseen", name = name)),
            Grade::Detail.line(tr!("self-test-mark-renamed")),
        ]
    }
}

fn clear(shell: ProcessId, sequence: &str) {
    let deadline = Instant::now() + READING_BACK;
    let is_busy = |error: io::Error| error.kind() == io::ErrorKind::WouldBlock;
    while terminal::write(shell, sequence.as_bytes()).is_err_and(is_busy)
        && Instant::now() < deadline
    {
        std::thread::sleep(POLL);
    }
}
