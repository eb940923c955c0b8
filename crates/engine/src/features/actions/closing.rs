//! Closing a session's terminal, once the user knows what that ends.

use std::path::Path;

use bellboard_agents::ServerRequest;
use bellboard_core::stopping::{Closing, UncommittedWork};
use bellboard_core::tr;
use bellboard_protocol::WindowCommand;
use bellboard_protocol::actions::{ActionRequest, Outcome};

use super::control::server_task;
use super::{send_to_window, terminal_of};
use crate::context::Context;
use crate::features::checkout_access::CheckoutAccess;
use crate::features::projects::Projects;
use crate::reply::Reply;
use crate::sessions::LiveSession;

pub(super) fn close(
    cx: &Context,
    session: LiveSession,
    request: &ActionRequest,
    projects: &Projects,
) -> Reply<Outcome> {
    let all = Vec::from_iter(cx.sessions.table.observations());
    let closing = Closing::of(session.observation, session.placement.place, &all);
    if request.confirmed != Some(true) {
        return ask_to_close(cx, session, closing, projects);
    }
    let close = WindowCommand::Close { terminal: terminal_of(session) };
    if closing != Closing::EndsAgent {
        send_to_window(cx, session, close);
        return Reply::ready(Outcome::Done);
    }
    // If this fails the terminal stays, so that the user can stop the turn there.
    let turn_ended = match server_task(session.observation, ServerRequest::End) {
        Some(end_turn) => Reply::task(cx, "end turn", || end_turn().map(drop)),
        None => Reply::ready(()),
    };
    let window = session.placement.window;
    turn_ended.and_then(move |cx, ()| {
        if let Some(window) = window {
            cx.clients.send(window, close);
        }
        Reply::ready(Outcome::Stopping { remark: None })
    })
}

fn ask_to_close(
    cx: &Context,
    session: LiveSession,
    closing: Closing,
    projects: &Projects,
) -> Reply<Outcome> {
    let question = tr!("ask-close", name = &session.row.name);
    let cwd = if closing == Closing::Detaches { None } else { session.row.details.cwd.clone() };
    let access = CheckoutAccess::new(cx, projects);
    Reply::task(cx, "git", move || {
        let uncommitted_work = cwd.and_then(|cwd| uncommitted_work(&access, Path::new(&cwd)));
        Ok(Outcome::Confirm { question, detail: closing.detail(uncommitted_work) })
    })
}

/// None for a main checkout, whose changes the editor shows, and for a worktree that has none.
fn uncommitted_work(access: &CheckoutAccess, cwd: &Path) -> Option<UncommittedWork> {
    let path_info = access.locate(cwd).ok()?;
    let git = access.git_for(&path_info).ok();
    let worktree = path_info.checkout.filter(|checkout| checkout.join(".git").is_file())?;
    let files = git.and_then(|git| git.count_uncommitted(&worktree));
    if files == Some(0) { None } else { Some(UncommittedWork { worktree, files }) }
}
