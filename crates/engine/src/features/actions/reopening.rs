//! Going to a session whose window has been closed, while its terminal lives on.

use std::time::Duration;

use bellboard_core::{Place, SessionKey, tr};
use bellboard_protocol::actions::Outcome;

use super::{opening, with_look};
use crate::context::Context;
use crate::features::projects::Projects;
use crate::features::resume::Resume;
use crate::reply::{Progress, Reply};
use crate::rpc::ClientId;
use crate::sessions::LiveSession;

/// A window that comes later than this is not the one that the user has asked for.
const LONGEST_OPENING: Duration = Duration::from_secs(60);

/// Only a window can open another. A pane of tmux is attached to anew instead.
pub(super) fn offer(
    cx: &Context,
    client: ClientId,
    session: LiveSession,
    projects: &Projects,
    resume: &Resume,
) -> Option<Outcome> {
    cx.clients.window(client)?;
    if session.placement.window.is_some() || session.placement.place != Place::Terminal {
        return None;
    }
    let (path, project) = projects.closed_with_folders(resume.last_workspace(&session.row.id)?)?;
    let question = tr!("open-window-closed", name = &session.row.name, project = project);
    Some(Outcome::WindowClosed { question, path: path.clone() })
}

pub(super) fn show_when_back(cx: &Context, key: SessionKey) -> Reply<Outcome> {
    let deadline = cx.now.instant + LONGEST_OPENING;
    let awaited = key.clone();
    let back = Reply::when(move |cx| match cx.sessions.table.find(&awaited) {
        Some(session) if session.placement.window.is_none() && cx.now.instant < deadline => {
            Progress::Pending(Some(deadline))
        }
        _ => Progress::Done(Ok(())),
    });
    back.and_then(move |cx, ()| match cx.sessions.table.find(&key) {
        Some(session) if session.placement.window.is_some() => {
            let shown = opening::show(cx, None, session, None);
            with_look(cx, &key, shown)
        }
        _ => Reply::ready(Outcome::Done),
    })
}
