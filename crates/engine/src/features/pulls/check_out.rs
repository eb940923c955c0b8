//! Check Out: asking first where that is needed, and telling the window how it went.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context as _, Result, ensure};
use bellboard_core::pulls::fix::Question;
use bellboard_core::pulls::{Checkout, Pull};
use bellboard_core::text::one_line;
use bellboard_core::{Session, State, tr};
use bellboard_protocol::WindowCommand;
use bellboard_repos::{CheckedOut, Git, Switched};

use super::{Pulls, ViewedPull, Viewer};
use crate::context::Context;
use crate::reply::Reply;
use crate::rpc::ClientId;
use crate::tasks::Task;

/// Each git that it runs has a shorter one.
const TIMEOUT: Duration = Duration::from_mins(30);

pub(super) struct RunningCheckOut {
    pub pull_id: String,
    number: String,
    asker: ClientId,
    task: Task<Result<Switched, String>>,
}

impl Pulls {
    pub fn ask_check_out(
        &self,
        cx: &Context,
        client: ClientId,
        id: &str,
    ) -> Result<Reply<Option<Question>>> {
        let (viewer, pull, checkout) = self.own_checkout(client, id)?;
        let root = checkout.root.clone();
        let environment = viewer.environment.clone();
        let text = tr!("check-out-ask", branch = one_line(&pull.branch, 200));
        let mut reasons = Vec::new();
        if cx.sessions.table.rows().iter().any(|row| self.is_at_work_in(row, &root)) {
            reasons.push(tr!("check-out-agent"));
        }
        Ok(Reply::task(cx, "git", move || {
            match Git::find(environment.search_path())
                .ok()
                .and_then(|git| git.uncommitted_work(&root))
            {
                None => reasons.push(tr!("check-out-unsure")),
                Some((has_changes, has_detached_commits)) => {
                    if has_changes {
                        reasons.push(tr!("check-out-changes"));
                    }
                    if has_detached_commits {
                        reasons.push(tr!("check-out-detached"));
                    }
                }
            }
            if reasons.is_empty() {
                return Ok(None);
            }
            let detail = reasons.join("\n\n");
            Ok(Some(Question { text, detail, confirm: tr!("command-checkOutPull") }))
        }))
    }

    /// `fix_start` is where the branch was when the last fix of this pull request began.
    pub fn check_out(
        &mut self,
        cx: &Context,
        asker: ClientId,
        id: &str,
        fix_start: Option<String>,
    ) -> Result<()> {
        let (viewer, pull, checkout) = self.own_checkout(asker, id)?;
        ensure!(self.check_out.is_none(), tr!("check-out-busy"));
        let number = pull.number.to_string();
        let checkout = checkout.clone();
        let pull = pull.clone();
        let environment = viewer.environment.clone();
        let clones = self.local_clones.clones.clone();
        let fetched_pulls = self.fetcher.fetched_pulls.clone();
        let sign_in = self.sign_ins.values().find(|it| it.host == self.fetcher.host).cloned();
        let task = cx.tasks.spawn("check out", TIMEOUT, move || {
            clones.check_out(
                &checkout,
                &pull,
                &fetched_pulls,
                fix_start.as_deref(),
                &environment,
                sign_in.as_ref(),
            )
        });
        self.check_out = Some(RunningCheckOut { pull_id: id.into(), number, asker, task });
        Ok(())
    }

    pub(super) fn finish_check_out(&mut self, cx: &Context) {
        let Some(running) = &self.check_out else { return };
        let Some(result) = running.task.result() else { return };
        let switched = result.unwrap_or_else(|failure| Err(failure.to_string()));
        cx.clients.send(running.asker, report(switched, &running.number));
        self.check_out = None;
        self.local_clones.demand(cx.now);
    }

    /// The one that the client's own window has open.
    fn own_checkout(&self, client: ClientId, id: &str) -> Result<(&Viewer, &Pull, &Checkout)> {
        let ViewedPull { viewer, pull, clones } = self.viewed(client, id)?;
        let here = self.local_clones.roots(&viewer.folders);
        let own = clones.into_iter().find(|clone| here.contains(&clone.checkout.root));
        Ok((viewer, pull, &own.context(tr!("check-out-not-here"))?.checkout))
    }

    fn is_at_work_in(&self, row: &Session, root: &Path) -> bool {
        let Some(folder) = row.details.cwd.as_ref().map(PathBuf::from) else { return false };
        if !matches!(row.state, State::Working | State::NeedsYou) {
            return false;
        }
        match self.local_clones.roots(std::slice::from_ref(&folder)).first() {
            Some(own) => own == root,
            // An agent that has just started is in a folder that has not been looked up yet.
            None => folder == root || row.pull_request.is_none() && folder.starts_with(root),
        }
    }
}

fn report(switched: Result<Switched, String>, number: &str) -> WindowCommand {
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
