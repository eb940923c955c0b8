//! What a fix leaves: its report, its kept worktree and a stale local branch.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, anyhow, ensure};
use bellboard_agents::Address;
use bellboard_agents::claude::KIND;
use bellboard_core::pulls::fix::{PushResult, Question, Run, moved_sentence, shown_path};
use bellboard_core::pulls::{BranchUpdate, StaleBranch};
use bellboard_core::text::one_line;
use bellboard_core::{Agent, State, tr};
use bellboard_os::child::Environment;
use bellboard_protocol::fixes::{Agreement, KeptFix, Report};

use super::worker::{self, KeptWorktree};
use super::{Fixes, nearest_environment};
use crate::context::Context;
use crate::features::projects::Projects;
use crate::features::pulls::Pulls;
use crate::reply::{Reply, Responder};
use crate::rpc::ClientId;
use crate::tasks::Task;

const LONGEST_QUOTE: usize = 300;

/// No fix of its pull request starts meanwhile.
pub(super) struct RunningDiscard {
    /// It gives the folder that the ignored files have been moved to, or a sentence on why it has failed.
    task: Task<Result<Option<PathBuf>, String>>,
    name: String,
    responder: Responder<String>,
}

impl Fixes {
    /// The local branch is looked at now, since the user may have moved it.
    pub fn report(
        &self,
        cx: &Context,
        client: ClientId,
        id: &str,
        pulls: &Pulls,
        projects: &Projects,
    ) -> Result<Reply<Report>> {
        let report = self.stored.reports.get(id).context(tr!("fix-no-report"))?.clone();
        let environment = environment_for(cx, client, pulls, &report.run.claude.search_path);
        let clones = pulls.local_clones.clones.clone();
        let fetched_pulls = pulls.fetcher.fetched_pulls.clone();
        let is_trusted = !is_untrusted(&report.run.clone, projects);
        Ok(Reply::task(cx, "fix report", move || {
            let run = &report.run;
            let mut found = report.sentences();
            let mut update = None;
            if is_trusted
                && let Some(tip) = report.finding.as_ref().and_then(PushResult::new_tip)
                && let Ok(Some(stale)) = clones.stale_branch(run, tip, &fetched_pulls, &environment)
            {
                found = format!("{found} {}", stale.sentence());
                if let StaleBranch::Updatable(offer) = stale {
                    update = Some(offer);
                }
            }
            let words = last_reply(run);
            let text = match &words {
                Some(words) => {
                    format!("{found} {}", tr!("fix-quote", words = one_line(words, LONGEST_QUOTE)))
                }
                None => found.clone(),
            };
            Ok(Report {
                name: run.name(),
                text,
                summary: words.map(|words| format!("{found}\n\n{words}\n")),
                is_warning: report.is_warning(),
                kept: report.kept.as_ref().map(|_| run.worktree()),
                update,
            })
        }))
    }

    pub fn list_kept(&self) -> Vec<KeptFix> {
        let kept = self.stored.reports.iter().filter(|(_, report)| report.kept.is_some());
        kept.map(|(id, it)| KeptFix {
            id: id.clone(),
            name: it.run.name(),
            path: it.run.worktree(),
        })
        .collect()
    }

    pub fn ask_to_discard(
        &self,
        cx: &Context,
        client: ClientId,
        id: &str,
        pulls: &Pulls,
        projects: &Projects,
    ) -> Result<Reply<Option<Question>>> {
        let worktree = self.kept_worktree(cx, client, id, pulls, projects)?;
        let is_reported = self.stored.kept(id).is_some();
        let removed = self.removed_reporter.clone();
        let id = id.to_owned();
        Ok(Reply::task(cx, "git", move || {
            let question = worktree.question().map_err(|cause| {
                let path = shown_path(&worktree.run.worktree());
                anyhow!(tr!("discard-unreadable", path = path, cause = cause))
            })?;
            // The user may have removed it by hand.
            if is_reported && question.is_none() {
                removed.send(id);
            }
            Ok(question)
        }))
    }

    pub fn discard(
        &mut self,
        cx: &Context,
        client: ClientId,
        Agreement { id, agreed }: Agreement,
        pulls: &Pulls,
        projects: &Projects,
    ) -> Result<Reply<String>> {
        let worktree = self.kept_worktree(cx, client, &id, pulls, projects)?;
        let name = worktree.run.name();
        let task = cx.tasks.spawn("discard", worker::TIMEOUT, move || worktree.discard(&agreed));
        let (responder, reply) = Reply::deferred();
        self.discards.insert(id, RunningDiscard { task, name, responder });
        Ok(reply)
    }

    pub fn update_branch(
        &self,
        cx: &Context,
        client: ClientId,
        update: BranchUpdate,
        pulls: &Pulls,
        projects: &Projects,
    ) -> Result<Reply<String>> {
        ensure!(!is_untrusted(&update.checkout, projects), tr!("git-untrusted-detail"));
        let rows = cx.sessions.table.rows().iter();
        let at_work = rows.filter(|row| matches!(row.state, State::Working | State::NeedsYou));
        let busy =
            Vec::from_iter(at_work.filter_map(|it| it.details.cwd.as_ref().map(PathBuf::from)));
        let environment = environment_for(cx, client, pulls, &cx.search_path().unwrap_or_default());
        let clones = pulls.local_clones.clones.clone();
        let update_branch = move || match clones.update_branch(&update, &busy, &environment) {
            Ok(backup) => Ok(update.done_sentences(backup.as_deref())),
            Err(cause) => {
                let branch = one_line(&update.branch, 200);
                Err(anyhow!(tr!("branch-not-updated", branch = branch, cause = cause)))
            }
        };
        Ok(Reply::of_task(cx.tasks.spawn("update branch", worker::TIMEOUT, update_branch)))
    }

    pub(super) fn finish_discards(&mut self) {
        for id in Vec::from_iter(self.removed.try_iter()) {
            self.note_discarded(&id, None);
        }
        for (id, discard) in std::mem::take(&mut self.discards) {
            let Some(result) = discard.task.result_however_late() else {
                self.discards.insert(id, discard);
                continue;
            };
            match result.unwrap_or_else(|failure| Err(failure.to_string())) {
                Ok(moved_to) => {
                    let mut sentences = vec![tr!("discard-done", name = discard.name)];
                    sentences.extend(moved_to.as_deref().map(moved_sentence));
                    self.note_discarded(&id, moved_to);
                    discard.responder.send(Ok(sentences.join(" ")));
                }
                Err(sentence) => discard.responder.send(Err(anyhow!(sentence))),
            }
        }
    }

    fn note_discarded(&mut self, id: &str, moved_to: Option<PathBuf>) {
        if let Some(report) = self.stored.get_mut().reports.get_mut(id) {
            report.kept = None;
            report.moved_to = moved_to.or(report.moved_to.take());
        }
    }

    /// The pull request may have been closed since, or the worktree may be older than any report.
    fn kept_worktree(
        &self,
        cx: &Context,
        client: ClientId,
        id: &str,
        pulls: &Pulls,
        projects: &Projects,
    ) -> Result<KeptWorktree> {
        let mut on_github = Vec::new();
        let run = match self.stored.kept(id) {
            Some(report) => {
                on_github.extend(report.run.start.clone());
                on_github.extend(
                    report.finding.as_ref().and_then(PushResult::new_tip).map(String::from),
                );
                report.run.clone()
            }
            None => self.new_run(&pulls.viewed(client, id)?, pulls)?.0,
        };
        on_github.extend(pulls.fetcher.fetched_pulls.get(id).map(|pull| pull.tip.clone()));
        ensure!(!is_untrusted(&run.clone, projects), tr!("git-untrusted-detail"));
        self.ensure_vacant(cx, id, &run, projects)?;
        let environment = environment_for(cx, client, pulls, &run.claude.search_path);
        Ok(KeptWorktree { run, on_github, environment })
    }
}

fn is_untrusted(checkout: &Path, projects: &Projects) -> bool {
    projects.untrusted_folders().any(|it| checkout.starts_with(it) || it.starts_with(checkout))
}

/// The window's own, which the engine has only while that shows the pull requests.
fn environment_for(
    cx: &Context,
    client: ClientId,
    pulls: &Pulls,
    search_path: &str,
) -> Environment {
    match pulls.viewer(client) {
        Some(viewer) => viewer.environment.clone(),
        None => nearest_environment(cx, pulls, search_path),
    }
}

/// From the agent's own transcript, since Bellboard stores none of its words.
fn last_reply(run: &Run) -> Option<String> {
    let address = Address {
        agent: Agent::Claude,
        id: run.session.clone()?,
        account: run.claude.account.clone(),
        cwd: run.worktree(),
    };
    (KIND.last_reply)(&address).ok()?
}
