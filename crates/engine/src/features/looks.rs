//! The user has looked at a session. Its mark goes at once, and the reply waits until the look is stored.

use crate::autosave;
use crate::context::Context;
use crate::reply::{Progress, Reply};
use crate::sessions::LiveSession;
use crate::tasks::TaskFailure;

pub(crate) fn look_at_terminal(cx: &mut Context, shell_pid: u32) -> Reply<()> {
    let terminal = cx.sessions.terminals.get(shell_pid);
    let shown = terminal.iter().flat_map(|terminal| &terminal.shown).filter(|it| !it.is_hidden);
    let in_view = Vec::from_iter(shown.map(|it| cx.sessions.table.get(it.index).id.clone()));
    if let Some(shell) = terminal.map(|terminal| terminal.shell.id) {
        cx.sessions.look_at_ended(|finish| finish.shell == Some(shell), cx.now);
    }
    look(cx, |session| in_view.contains(session.id))
}

pub(crate) fn look_at_session(cx: &mut Context, id: &str) -> Reply<()> {
    cx.sessions.look_at_ended(|finish| finish.row.id == id, cx.now);
    look(cx, |session| session.row.id == id)
}

fn look(cx: &mut Context, is_meant: impl Fn(&LiveSession) -> bool) -> Reply<()> {
    cx.sessions.look(is_meant, cx.now);
    let revision = cx.sessions.looks.save_soon();
    let deadline = cx.now.instant + autosave::TIMEOUT;
    Reply::when(move |cx| match cx.sessions.looks.result_of(revision) {
        Some(result) => Progress::Done(result),
        None if deadline <= cx.now.instant => Progress::Done(Err(TaskFailure::TimedOut.into())),
        None => Progress::Pending(Some(deadline)),
    })
}
