//! The engine's part in pull requests: it keeps each client's listing fresh, and checks branches out.

use std::thread;

use anyhow::{Context, Result, ensure};
use bellboard_core::pulls::fix::Question;
use bellboard_core::pulls::{EndedFix, Extent, Local, Pull, PullContext};
use bellboard_core::text::one_line;
use bellboard_core::{State, tr};
use bellboard_protocol::WindowCommand;
use bellboard_protocol::pulls::Request;
use bellboard_repos::{CheckedOut, Git, Switched};
use jiff::Timestamp;

use super::engine::Engine;
use super::{Answer, ClientId, Event};
use crate::pulls::Watcher;
use crate::pulls::locals::Dwellers;
use crate::pulls::mending::Signal;

impl Engine {
    pub(super) fn answer_about_pulls(
        &mut self,
        client: ClientId,
        request: Request,
    ) -> Result<Answer> {
        self.todo.projects = true;
        match request {
            Request::Show { asker } => self.pulls.show(client, asker, Timestamp::now()),
            Request::Refresh => self.pulls.refresh(),
            Request::Glance => {
                self.round();
                return Answer::now((self.pulls.listing(client), self.pulls.locals.is_settled()));
            }
            Request::AskCheckOut { id } => return self.ask_check_out(client, &id),
            Request::CheckOut { id } => self.check_out(client, id)?,
            Request::AskFix { id } => return self.ask_fix(client, &id),
            Request::Fix { id, agreed } => self.fix(client, &id, agreed)?,
            Request::TrustClosed { id } => self.fixes.signal(&id, Signal::TrustClosed),
            Request::Watch { id } => return Answer::now(self.watch_fix(&id)?),
            Request::Stop { id } => self.fixes.stop(&id)?,
            Request::Report { id } => return self.report_of_fix(client, &id),
            Request::ListKept => return Answer::now(self.kept_fixes()),
            Request::AskDiscard { id } => return self.ask_discard(client, &id),
            Request::Discard { id, agreed } => return self.discard(client, &id, agreed),
            Request::UpdateBranch { update } => return self.update_branch(client, update),
        }
        Answer::now(())
    }

    /// Fetches what is due, and tells the clients what has changed.
    pub(super) fn tend_pulls(&mut self, now: Timestamp) {
        self.pulls.supply.follow_settings(&self.config.settings);
        self.pulls.supply.collect(now);
        if self.pulls.watchers.is_empty() {
            return;
        }
        let access = self.pulls.access(None);
        let crate::pulls::Pulls { supply, locals, watchers, checking_out, .. } = &mut self.pulls;
        let sessions = &self.clients.snapshot().sessions;
        let dwellers = Dwellers { watchers, projects: &self.projects, sessions };
        locals.follow(&supply.host, dwellers, &access.environment);
        let interest = locals.interest(dwellers);
        if watchers.iter().any(|it| it.is_passing)
            && locals.is_settled()
            && !supply.knows_of(&interest)
        {
            supply.demand(Extent::Usual);
        }
        supply.tend(interest, locals.is_settled(), access, now);
        let ended_fixes = self.fixes.all().reports.iter().map(|(id, report)| {
            let ended = EndedFix {
                sentences: report.sentences(),
                has_session: report.run.session.is_some(),
                has_worktree: report.kept.is_some(),
            };
            (id.clone(), ended)
        });
        let around = PullContext {
            locals: locals.list(dwellers),
            fixes: self.fixes.progress(),
            ended_fixes: ended_fixes.collect(),
            checking_out: checking_out.clone(),
            has_claude: self.config.settings.watch_claude
                && watchers.iter().any(|it| it.claude.is_some()),
        };
        for (client, listing) in self.pulls.draw(around, now) {
            self.clients.publish_pulls(client, listing);
        }
    }

    /// With the trusted clones for it, the most fitting first.
    pub(super) fn pull_for(
        &self,
        client: ClientId,
        id: &str,
    ) -> Result<(&Watcher, &Pull, Vec<&Local>)> {
        let inventory = &self.pulls.supply.inventory;
        let (watcher, pull) =
            self.pulls.watcher(client).zip(inventory.get(id)).context(tr!("pull-gone"))?;
        let here = self.pulls.locals.roots(&watcher.folders);
        let mut clones = self.pulls.around().clones(pull, inventory, &here);
        ensure!(!clones.is_empty(), tr!("pull-no-clone"));
        clones.retain(|it| !it.is_untrusted);
        ensure!(!clones.is_empty(), tr!("git-untrusted-detail"));
        Ok((watcher, pull, clones))
    }

    fn checkout_for(&self, client: ClientId, id: &str) -> Result<(&Watcher, &Pull, &Local)> {
        let (watcher, pull, clones) = self.pull_for(client, id)?;
        let here = self.pulls.locals.roots(&watcher.folders);
        let own = clones.into_iter().find(|it| here.contains(&it.checkout.root));
        Ok((watcher, pull, own.context(tr!("check-out-not-here"))?))
    }

    fn ask_check_out(&mut self, client: ClientId, id: &str) -> Result<Answer> {
        self.catch_up();
        let (watcher, pull, local) = self.checkout_for(client, id)?;
        let (root, environment) = (local.checkout.root.clone(), watcher.environment.clone());
        let text = tr!("check-out-ask", branch = one_line(&pull.branch, 200));
        // An agent that has just started is in a folder that has not been looked up yet.
        let is_at_work = self.clients.snapshot().sessions.iter().any(|it| {
            let folder = it.details.cwd.as_ref().map(std::path::PathBuf::from);
            let roots = self.pulls.locals.roots(folder.as_slice());
            let is_there = roots.first().or(folder.as_ref()).is_some_and(|own| {
                *own == root
                    || roots.is_empty() && it.pull_request.is_none() && own.starts_with(&root)
            });
            is_there && matches!(it.state, State::Working | State::NeedsYou)
        });
        Answer::later(move || {
            let loose =
                Git::find(environment.search_path()).ok().and_then(|git| git.loose_work(&root));
            let reasons = [
                is_at_work.then(|| tr!("check-out-agent")),
                matches!(loose, Some((true, _))).then(|| tr!("check-out-changes")),
                matches!(loose, Some((_, true))).then(|| tr!("check-out-detached")),
                loose.is_none().then(|| tr!("check-out-unsure")),
            ];
            let detail = Vec::from_iter(reasons.into_iter().flatten()).join("\n\n");
            if detail.is_empty() {
                return Ok(None);
            }
            Ok(Some(Question { text, detail, confirm: tr!("command-checkOutPull") }))
        })
    }

    fn check_out(&mut self, client: ClientId, id: String) -> Result<()> {
        let (watcher, pull, local) = self.checkout_for(client, &id)?;
        ensure!(self.pulls.checking_out.is_empty(), tr!("check-out-busy"));
        let (checkout, pull, environment) =
            (local.checkout.clone(), pull.clone(), watcher.environment.clone());
        let (clones, inventory) =
            (self.pulls.locals.clones.clone(), self.pulls.supply.inventory.clone());
        let fix_start = self.fixes.all().reports.get(&id).and_then(|it| it.run.start.clone());
        let events = self.events.clone();
        thread::Builder::new().spawn(move || {
            let outcome =
                clones.check_out(&checkout, &pull, &inventory, fix_start.as_deref(), &environment);
            let errand = told(outcome, &pull.number.to_string());
            let _ = events.send(Event::CheckedOut(client, pull.id, errand));
        })?;
        self.pulls.checking_out.insert(id);
        Ok(())
    }

    pub(super) fn end_check_out(&mut self, client: ClientId, id: &str, errand: WindowCommand) {
        self.pulls.checking_out.remove(id);
        self.pulls.locals.demand();
        self.clients.send(client, errand);
        self.todo.projects = true;
    }
}

fn told(switched: Result<Switched, String>, number: &str) -> WindowCommand {
    let Switched { outcome, rescued } = match switched {
        Ok(switched) => switched,
        Err(cause) => {
            let cause = cause.trim_end_matches('.');
            return WindowCommand::Warn {
                message: tr!("check-out-failed", number = number, cause = cause),
            };
        }
    };
    let say = |message, branch: &str| {
        let mut sentences = vec![tr!(message, branch = one_line(branch, 200), number = number)];
        sentences.extend(rescued.as_ref().map(|it| tr!("check-out-rescued", branch = it)));
        sentences.join(" ")
    };
    let inform = |message, branch: String| WindowCommand::Inform { message: say(message, &branch) };
    match outcome {
        CheckedOut::Created(branch) => inform("check-out-created", branch),
        CheckedOut::Forwarded(branch) => inform("check-out-forwarded", branch),
        CheckedOut::Level(branch) => inform("check-out-level", branch),
        CheckedOut::Ahead(branch) => inform("check-out-ahead", branch),
        CheckedOut::Diverged(branch) => {
            WindowCommand::Warn { message: say("check-out-diverged", &branch) }
        }
        CheckedOut::Rewritten(update) => WindowCommand::OfferBranchUpdate {
            message: say("check-out-rewritten", &update.branch),
            update,
        },
    }
}
