//! What may be fixed, what the user is asked first, and the start of a run.

use std::sync::mpsc;

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use bellboard_core::pulls::Checkout;
use bellboard_core::pulls::fix::{FixUnavailable, Progress, Question, Run, shown_path};
use bellboard_core::tr;
use bellboard_protocol::fixes::Agreement;

use super::state::{Asker, FixState, RunningWork};
use super::worker::{self, Start};
use super::{Fixes, folder_of};
use crate::context::Context;
use crate::features::projects::Projects;
use crate::features::pulls::{Pulls, ViewedPull};
use crate::reply::Reply;
use crate::rpc::ClientId;

impl Fixes {
    pub fn ask_to_start(
        &self,
        cx: &Context,
        client: ClientId,
        id: &str,
        pulls: &Pulls,
        projects: &Projects,
    ) -> Result<Reply<Question>> {
        let start = self.prepare(cx, client, id, pulls, projects)?;
        Ok(Reply::task(cx, "plan fix", move || {
            let plan = start.plan().map_err(|refusal| anyhow!(refusal))?;
            Ok(plan.question(&start.run))
        }))
    }

    pub fn start(
        &mut self,
        cx: &mut Context,
        client: ClientId,
        Agreement { id, agreed }: Agreement,
        pulls: &Pulls,
        projects: &Projects,
    ) -> Result<()> {
        let start = self.prepare(cx, client, &id, pulls, projects)?;
        self.stored.get_mut().runs.insert(id.clone(), start.run.clone());
        if let Err(error) = self.stored.save() {
            self.stored.get_mut().runs.remove(&id);
            return Err(error);
        }
        cx.sessions.folders.add([folder_of(&start.run)], cx.now);
        let mut state = FixState::new(Progress::Starting);
        state.asker = Some(Asker { client, environment: start.access.environment.clone() });
        let (signals, signal_inbox) = mpsc::channel();
        let (reporter, steps) = cx.tasks.channel();
        let task = cx.tasks.spawn("start fix", worker::TIMEOUT, move || {
            start.run(&agreed, &signal_inbox, &|step| reporter.send(step))
        });
        state.work = Some(RunningWork::Start { task, steps, signals });
        self.states.insert(id, state);
        Ok(())
    }

    /// With the checkout that it is for: one of the clone that has a kept worktree, else the most fitting.
    pub(super) fn new_run<'a>(
        &self,
        viewed: &ViewedPull<'a>,
        pulls: &Pulls,
    ) -> Result<(Run, &'a Checkout)> {
        let ViewedPull { viewer, pull, clones } = viewed;
        let kept = self.stored.kept(&pull.id).map(|report| &report.run);
        let with_worktree =
            clones.iter().find(|it| kept.is_some_and(|run| run.clone == it.checkout.main));
        let checkout = &with_worktree.unwrap_or(&clones[0]).checkout;
        let run = Run {
            repository: pull.repository.clone(),
            head_repository: pull.head_repository.clone(),
            base_branch: pull.base_branch.clone(),
            route: checkout
                .route(pull, &pulls.fetcher.fetched_pulls)
                .context(tr!("pull-no-clone"))?,
            clone: checkout.main.clone(),
            claude: viewer.claude.clone().context(tr!("launch-no-claude"))?,
            earlier_sessions: kept.iter().flat_map(|run| run.sessions()).cloned().collect(),
            ..Run::default()
        };
        Ok((run, checkout))
    }

    /// Fails if anything else has the run's worktree.
    pub(super) fn ensure_vacant(
        &self,
        cx: &Context,
        id: &str,
        run: &Run,
        projects: &Projects,
    ) -> Result<()> {
        ensure!(!self.states.contains_key(id) && !self.discards.contains_key(id), tr!("fix-runs"));
        let worktree = run.worktree();
        let is_taken = projects.is_occupied(&worktree, cx.sessions.table.rows().iter())
            || self.stored.runs.values().any(|other| other.worktree() == worktree);
        ensure!(!is_taken, tr!("fix-taken", path = shown_path(&worktree)));
        // A fork and its parent can each have a pull request of this number.
        for (other, report) in &self.stored.reports {
            if other != id && report.kept.is_some() && report.run.worktree() == worktree {
                bail!(tr!("fix-kept-for-another", name = report.run.name()));
            }
        }
        Ok(())
    }

    fn prepare(
        &self,
        cx: &Context,
        client: ClientId,
        id: &str,
        pulls: &Pulls,
        projects: &Projects,
    ) -> Result<Start> {
        let viewed = pulls.viewed(client, id)?;
        let (run, checkout) = self.new_run(&viewed, pulls)?;
        self.ensure_vacant(cx, id, &run, projects)?;
        if let Some(obstacle) = FixUnavailable::of(viewed.pull) {
            bail!(obstacle.sentence());
        }
        ensure!(cx.settings.watch_claude, tr!("fix-unwatched"));
        if let Some(limit) = pulls.fetcher.rate_limit(cx) {
            bail!(limit.message);
        }
        let fetched_pulls = &pulls.fetcher.fetched_pulls;
        let push_target = checkout.push_target(viewed.pull, fetched_pulls);
        Ok(Start {
            last_report: self.stored.kept(id).filter(|it| it.run.clone == run.clone).cloned(),
            run,
            pull: viewed.pull.clone(),
            checkout: checkout.clone(),
            fetched_pulls: fetched_pulls.clone(),
            clones: pulls.local_clones.clones.clone(),
            push_target: push_target.context(FixUnavailable::NotYours.sentence())?,
            host: pulls.fetcher.host.clone(),
            access: pulls.access(Some(viewed.viewer)),
        })
    }
}
