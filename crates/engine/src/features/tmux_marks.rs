//! Gives each tmux window the mark of its most urgent session, as a user option that a format can show.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::time::{Duration, Instant};

use bellboard_core::counts::state_mark;
use bellboard_core::{Place, State};
use bellboard_os::tmux::{self, Server};

use crate::context::{Change, Context, Role};
use crate::feature::{Feature, ShutdownReason};
use crate::tasks::Task;

/// A pane can be moved to another window, of which tmux tells nobody.
const RENEWAL: Duration = Duration::from_secs(10);
/// Each tmux that is run has a shorter one.
const TIMEOUT: Duration = Duration::from_secs(60);

/// The first process of each pane that has a mark, the most urgent first.
type PaneMarks = Vec<(u32, char)>;

#[derive(Default)]
pub(crate) struct TmuxMarks {
    servers: BTreeMap<Server, MarkedServer>,
}

#[derive(Default)]
struct MarkedServer {
    wanted: PaneMarks,
    /// None until the first writing, which also takes off the marks of an engine that was killed.
    written: Option<(PaneMarks, Instant)>,
    has_failed: bool,
    writing: Option<Task<io::Result<()>>>,
}

impl TmuxMarks {
    pub fn update(&mut self, cx: &Context, change: &Change) {
        if cx.role != Role::Service {
            return;
        }
        if change.rows.has_new_state || change.rows.is_complete || change.has_input {
            self.follow_sessions(cx);
        }
        if change.is_sweep {
            self.servers.retain(|server, _| cx.processes.find(server.pid).is_some());
        }
        for (server, marked) in &mut self.servers {
            marked.write_if_due(cx, server);
        }
    }

    fn follow_sessions(&mut self, cx: &Context) {
        for marked in self.servers.values_mut() {
            marked.wanted.clear();
        }
        for server in
            cx.clients.all_values(tmux::VARIABLE).filter_map(|it| Server::parse(it.as_ref()))
        {
            self.servers.entry(server).or_default();
        }
        let mut sessions =
            Vec::from_iter(cx.sessions.table.all().filter(|it| it.placement.place == Place::Tmux));
        sessions.sort_by_key(|session| session.row.state);
        for session in sessions {
            let origin = &session.placement.origin;
            let Some((server, pane)) = origin.tmux.clone().zip(origin.leader()) else { continue };
            let marked = self.servers.entry(server).or_default();
            if cx.settings.mark_tabs && !session.row.muted && session.row.state != State::Idle {
                marked.wanted.push((pane.id.pid, state_mark(session.row.state)));
            }
        }
    }
}

impl MarkedServer {
    fn write_if_due(&mut self, cx: &Context, server: &Server) {
        if let Some(writing) = &self.writing {
            let Some(result) = writing.result() else { return };
            self.has_failed = !matches!(result, Ok(Ok(())));
            self.writing = None;
        }
        let is_due = self.written.as_ref().is_none_or(|(marks, at)| {
            let may_be_wrong = self.has_failed || !marks.is_empty();
            *marks != self.wanted || may_be_wrong && cx.now.since(*at) >= RENEWAL
        });
        if !is_due {
            return;
        }
        self.written = Some((self.wanted.clone(), cx.now.instant));
        let server = server.clone();
        let marks = self.wanted.clone();
        let search_path = cx.search_path().map(OsString::from);
        let write = move || server.mark_windows(&marks, search_path.as_deref());
        self.writing = Some(cx.tasks.spawn("tmux marks", TIMEOUT, write));
    }
}

impl Feature for TmuxMarks {
    fn shut_down(&mut self, cx: &mut Context, reason: ShutdownReason) {
        if reason == ShutdownReason::Handover {
            return;
        }
        let search_path = cx.search_path().map(OsString::from);
        for (server, marked) in &self.servers {
            let was_writing = marked.writing.as_ref().map(Task::wait).is_some();
            if was_writing || marked.written.as_ref().is_some_and(|(marks, _)| !marks.is_empty()) {
                // The next engine takes off what stays.
                let _ = server.mark_windows(&[], search_path.as_deref());
            }
        }
    }
}
