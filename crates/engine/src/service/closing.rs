//! Closing a session's terminal, once the user knows what that ends.

use std::path::{Path, PathBuf};

use anyhow::Result;
use bellboard_agents::ServerRequest;
use bellboard_core::stopping::{Closing, LooseWork};
use bellboard_core::tr;
use bellboard_os::files::real_path;
use bellboard_protocol::{Outcome, Request, WindowCommand};
use bellboard_repos::Git;

use super::actions::Target;
use super::control::server_task;
use super::engine::Engine;
use super::{Answer, Event};

impl Engine {
    pub(super) fn close(&self, target: &Target, request: &Request) -> Result<Answer> {
        let all =
            Vec::from_iter(self.observer.sessions().into_iter().map(|(_, session)| &**session));
        let closing = Closing::of(target.observation, target.at.place(), &all);
        if request.confirmed != Some(true) {
            return self.ask_to_close(target, closing);
        }
        let close =
            WindowCommand::Close { terminal: target.session.terminal_pid.unwrap_or_default() };
        if closing != Closing::EndsAgent {
            self.send(target, close);
            return Answer::now(Outcome::Done);
        }
        let end_turn = server_task(target.observation, ServerRequest::End);
        let window = target.at.window.map(|window| window.client);
        let events = self.events.clone();
        Answer::later(move || {
            // If this fails the terminal stays, so that the user can stop the turn there.
            if let Some(end_turn) = end_turn {
                end_turn()?;
            }
            if let Some(window) = window {
                let _ = events.send(Event::WindowCommand(window, close));
            }
            Ok(Outcome::Stopping { remark: None })
        })
    }

    fn ask_to_close(&self, target: &Target, closing: Closing) -> Result<Answer> {
        let question = tr!("ask-close", name = &target.session.name);
        let cwd = target.session.details.cwd.clone().filter(|_| closing != Closing::Detaches);
        let untrusted = self.projects.trust().iter().filter(|(_, is_trusted)| !is_trusted);
        let inspector = Inspector {
            home: self.paths.home.clone(),
            search_path: self.clients.variable("PATH").unwrap_or_default(),
            untrusted: untrusted.map(|(folder, _)| folder.clone()).collect(),
        };
        Answer::later(move || {
            let loose_work = cwd.and_then(|cwd| inspector.loose_work(Path::new(&cwd)));
            Ok(Outcome::Confirm { question, detail: closing.detail(loose_work) })
        })
    }
}

struct Inspector {
    home: PathBuf,
    search_path: String,
    /// The folders of the windows in which no git may run.
    untrusted: Vec<PathBuf>,
}

impl Inspector {
    /// None for a main checkout, whose changes the editor shows, and for a worktree that has none.
    fn loose_work(self, cwd: &Path) -> Option<LooseWork> {
        let site = bellboard_repos::locate(cwd, &self.home).ok()?;
        let worktree = site.checkout.filter(|checkout| checkout.join(".git").is_file())?;
        let is_untrusted = self.untrusted.iter().map(|it| real_path(it)).any(|folder| {
            let mut checkouts = site.main.iter().chain([&worktree]);
            checkouts.any(|it| it.starts_with(&folder) || folder.starts_with(it))
        });
        let files = if is_untrusted { None } else { self.count_changes(&worktree) };
        if files == Some(0) { None } else { Some(LooseWork { worktree, files }) }
    }

    fn count_changes(&self, worktree: &Path) -> Option<usize> {
        Git::find(&self.search_path).ok()?.count_uncommitted(worktree)
    }
}
