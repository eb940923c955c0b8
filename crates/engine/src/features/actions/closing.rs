//! Closing a session's terminal, once the user knows what that ends.

use std::path::{Path, PathBuf};

use bellboard_agents::ServerRequest;
use bellboard_core::stopping::{Closing, UncommittedWork};
use bellboard_core::tr;
use bellboard_os::files::real_path;
use bellboard_protocol::WindowCommand;
use bellboard_protocol::actions::{ActionRequest, Outcome};
use bellboard_repos::Git;

use super::control::server_task;
use super::{send_to_window, terminal_of};
use crate::context::Context;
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
    let inspector = Inspector {
        home: cx.paths.home.clone(),
        search_path: cx.search_path().unwrap_or_default(),
        untrusted: projects.untrusted_folders().map(PathBuf::from).collect(),
    };
    Reply::task(cx, "git", move || {
        let uncommitted_work = cwd.and_then(|cwd| inspector.uncommitted_work(Path::new(&cwd)));
        Ok(Outcome::Confirm { question, detail: closing.detail(uncommitted_work) })
    })
}

struct Inspector {
    home: PathBuf,
    search_path: String,
    /// The folders of the windows in which no git may run.
    untrusted: Vec<PathBuf>,
}

impl Inspector {
    /// None for a main checkout, whose changes the editor shows, and for a worktree that has none.
    fn uncommitted_work(self, cwd: &Path) -> Option<UncommittedWork> {
        let path_info = bellboard_repos::locate(cwd, &self.home).ok()?;
        let worktree = path_info.checkout.filter(|checkout| checkout.join(".git").is_file())?;
        let is_untrusted = self.untrusted.iter().map(|it| real_path(it)).any(|folder| {
            let mut checkouts = path_info.main.iter().chain([&worktree]);
            checkouts.any(|it| it.starts_with(&folder) || folder.starts_with(it))
        });
        let files = if is_untrusted { None } else { self.count_changes(&worktree) };
        if files == Some(0) { None } else { Some(UncommittedWork { worktree, files }) }
    }

    fn count_changes(&self, worktree: &Path) -> Option<usize> {
        Git::find(&self.search_path).ok()?.count_uncommitted(worktree)
    }
}
