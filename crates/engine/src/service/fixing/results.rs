//! What a fix leaves: its report, its kept worktree and a stale local branch.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use bellboard_agents::Address;
use bellboard_agents::claude::KIND;
use bellboard_core::pulls::fix::{Finding, Question, Run, moved_sentence, shown_path};
use bellboard_core::pulls::{BranchUpdate, StaleBranch};
use bellboard_core::text::one_line;
use bellboard_core::{Agent, State, tr};
use bellboard_protocol::pulls::{KeptFix, Report};

use crate::pulls::mending::{KeptWorktree, News};
use crate::service::engine::Engine;
use crate::service::{Answer, ClientId};

const LONGEST_QUOTE: usize = 300;

impl Engine {
    fn is_untrusted(&self, checkout: &Path) -> bool {
        self.projects.trust().iter().any(|(folder, is_trusted)| {
            !is_trusted && (checkout.starts_with(folder) || folder.starts_with(checkout))
        })
    }

    /// The local branch is looked at now, since the user may have moved it.
    pub(in crate::service) fn report_of_fix(&self, client: ClientId, id: &str) -> Result<Answer> {
        let report = self.fixes.all().reports.get(id).context(tr!("fix-no-report"))?.clone();
        let environment = self.environment_for(client, &report.run.claude.search_path);
        let clones = self.pulls.locals.clones.clone();
        let inventory = self.pulls.supply.inventory.clone();
        let is_trusted = !self.is_untrusted(&report.run.clone);
        Answer::later(move || {
            let run = &report.run;
            let mut found = report.sentences();
            let mut update = None;
            if is_trusted
                && let Some(tip) = report.finding.as_ref().and_then(Finding::new_tip)
                && let Ok(Some(stale)) = clones.stale_branch(run, tip, &inventory, &environment)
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
        })
    }

    pub(in crate::service) fn kept_fixes(&self) -> Vec<KeptFix> {
        let kept = self.fixes.all().reports.iter().filter(|(_, report)| report.kept.is_some());
        kept.map(|(id, it)| KeptFix {
            id: id.clone(),
            name: it.run.name(),
            path: it.run.worktree(),
        })
        .collect()
    }

    /// The pull request may have been closed since, or the worktree may be older than any report.
    fn kept_worktree(&mut self, client: ClientId, id: &str) -> Result<KeptWorktree> {
        self.catch_up();
        let mut on_github = Vec::new();
        let run = match self.fixes.all().kept(id) {
            Some(report) => {
                on_github.extend(report.run.start.clone());
                on_github
                    .extend(report.finding.as_ref().and_then(Finding::new_tip).map(String::from));
                report.run.clone()
            }
            None => self.new_run(client, id)?.0,
        };
        on_github.extend(self.pulls.supply.inventory.get(id).map(|pull| pull.tip.clone()));
        ensure!(!self.is_untrusted(&run.clone), tr!("git-untrusted-detail"));
        self.ensure_vacant(id, &run)?;
        let environment = self.environment_for(client, &run.claude.search_path);
        Ok(KeptWorktree { run, on_github, environment })
    }

    pub(in crate::service) fn ask_discard(&mut self, client: ClientId, id: &str) -> Result<Answer> {
        let worktree = self.kept_worktree(client, id)?;
        let is_reported = self.fixes.all().kept(id).is_some();
        let tell = self.fixes.teller(id);
        Answer::later(move || {
            let question = worktree.question().map_err(|cause| {
                let path = shown_path(&worktree.run.worktree());
                anyhow!(tr!("discard-unreadable", path = path, cause = cause))
            })?;
            // The user may have removed it by hand.
            if is_reported && question.is_none() {
                tell(News::Discarded(None));
            }
            Ok(question)
        })
    }

    pub(in crate::service) fn discard(
        &mut self,
        client: ClientId,
        id: &str,
        agreed: Question,
    ) -> Result<Answer> {
        let worktree = self.kept_worktree(client, id)?;
        let tell = self.fixes.begin_discard(id);
        self.todo.projects = true;
        Answer::later(move || match worktree.discard(&agreed) {
            Ok(moved_to) => {
                let mut sentences = vec![tr!("discard-done", name = worktree.run.name())];
                sentences.extend(moved_to.as_deref().map(moved_sentence));
                tell(News::Discarded(moved_to));
                Ok(sentences.join(" "))
            }
            Err(sentence) => {
                tell(News::NotDiscarded);
                Err(anyhow!(sentence))
            }
        })
    }

    pub(in crate::service) fn update_branch(
        &mut self,
        client: ClientId,
        update: BranchUpdate,
    ) -> Result<Answer> {
        self.catch_up();
        ensure!(!self.is_untrusted(&update.checkout), tr!("git-untrusted-detail"));
        let sessions = self.clients.snapshot().sessions.iter();
        let at_work = sessions.filter(|it| matches!(it.state, State::Working | State::NeedsYou));
        let busy =
            Vec::from_iter(at_work.filter_map(|it| it.details.cwd.as_ref().map(PathBuf::from)));
        let search_path = self.clients.variable("PATH").unwrap_or_default();
        let environment = self.environment_for(client, &search_path);
        let clones = self.pulls.locals.clones.clone();
        Answer::later(move || match clones.update_branch(&update, &busy, &environment) {
            Ok(backup) => Ok(update.done_sentences(backup.as_deref())),
            Err(cause) => {
                let branch = one_line(&update.branch, 200);
                Err(anyhow!(tr!("branch-not-updated", branch = branch, cause = cause)))
            }
        })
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
