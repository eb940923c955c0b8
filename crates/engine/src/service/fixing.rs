//! The engine's part in Fix with Claude: what may be started, and how it is followed. [`results`]
//! has what comes afterwards.

mod results;

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use bellboard_agents::claude::KIND;
use bellboard_core::pulls::fix::{Obstacle, Question, Run, shown_path};
use bellboard_core::pulls::{Checkout, Extent};
use bellboard_core::{Agent, SessionKey, tr};
use bellboard_os::child::Environment;
use bellboard_os::desktop;
use bellboard_protocol::pulls::Watch;
use bellboard_protocol::{Folder, WindowCommand};
use jiff::Timestamp;

use super::clients::Clients;
use super::engine::Engine;
use super::{Answer, ClientId};
use crate::pulls::Watcher;
use crate::pulls::fixes::{self, FixContext, Tended};
use crate::pulls::mending::Start;

impl Engine {
    /// With the checkout that it is for: one of the clone that has a kept worktree, else the most fitting.
    fn new_run(&self, client: ClientId, id: &str) -> Result<(Run, &Checkout)> {
        let (watcher, pull, clones) = self.pull_for(client, id)?;
        let kept = self.fixes.all().kept(id).map(|report| &report.run);
        let with_worktree =
            clones.iter().find(|it| kept.is_some_and(|run| run.clone == it.checkout.main));
        let checkout = &with_worktree.unwrap_or(&clones[0]).checkout;
        let run = Run {
            repository: pull.repository.clone(),
            head_repository: pull.head_repository.clone(),
            base_branch: pull.base_branch.clone(),
            route: checkout
                .route(pull, &self.pulls.supply.inventory)
                .context(tr!("pull-no-clone"))?,
            clone: checkout.main.clone(),
            claude: watcher.claude.clone().context(tr!("launch-no-claude"))?,
            earlier_sessions: kept.iter().flat_map(|run| run.sessions()).cloned().collect(),
            ..Run::default()
        };
        Ok((run, checkout))
    }

    /// Fails if anything else has the run's worktree.
    fn ensure_vacant(&self, id: &str, run: &Run) -> Result<()> {
        ensure!(!self.fixes.is_busy_with(id), tr!("fix-runs"));
        let worktree = run.worktree();
        let stored = self.fixes.all();
        let sessions = &self.clients.snapshot().sessions;
        let folders = sessions.iter().filter_map(|it| it.details.cwd.as_deref().map(Path::new));
        let is_taken = folders.chain(self.window_folders()).any(|it| it.starts_with(&worktree))
            || stored.runs.values().any(|other| other.worktree() == worktree);
        ensure!(!is_taken, tr!("fix-taken", path = shown_path(&worktree)));
        // A fork and its parent can each have a pull request of this number.
        for (other, report) in &stored.reports {
            if other != id && report.kept.is_some() && report.run.worktree() == worktree {
                bail!(tr!("fix-kept-for-another", name = report.run.name()));
            }
        }
        Ok(())
    }

    fn prepare_fix(&mut self, client: ClientId, id: &str) -> Result<Start> {
        self.catch_up();
        let (watcher, pull, _) = self.pull_for(client, id)?;
        let (run, checkout) = self.new_run(client, id)?;
        self.ensure_vacant(id, &run)?;
        if let Some(obstacle) = Obstacle::of(pull) {
            bail!(obstacle.sentence());
        }
        ensure!(self.config.settings.watch_claude, tr!("fix-unwatched"));
        if let Some(limit) = self.pulls.supply.limit(Timestamp::now()) {
            bail!(limit.message);
        }
        let inventory = &self.pulls.supply.inventory;
        Ok(Start {
            last_report: self.fixes.all().kept(id).filter(|it| it.run.clone == run.clone).cloned(),
            run,
            pull: pull.clone(),
            checkout: checkout.clone(),
            inventory: inventory.clone(),
            clones: self.pulls.locals.clones.clone(),
            push_target: checkout
                .push_target(pull, inventory)
                .context(Obstacle::NotYours.sentence())?,
            host: self.pulls.supply.host.clone(),
            access: self.pulls.access(Some(watcher)),
        })
    }

    fn window_folders(&self) -> Vec<&Path> {
        self.projects.trust().iter().map(|(folder, _)| folder.as_path()).collect()
    }

    /// The window's own, which the engine has only while that shows the pull requests.
    fn environment_for(&self, client: ClientId, search_path: &str) -> Environment {
        match self.pulls.watcher(client) {
            Some(watcher) => watcher.environment.clone(),
            None => nearest_environment(&self.clients, &self.pulls.watchers, search_path),
        }
    }

    pub(super) fn ask_fix(&mut self, client: ClientId, id: &str) -> Result<Answer> {
        let start = self.prepare_fix(client, id)?;
        Answer::later(move || Ok(start.plan().map_err(|it| anyhow!(it))?.question(&start.run)))
    }

    pub(super) fn fix(&mut self, client: ClientId, id: &str, agreed: Question) -> Result<()> {
        let start = self.prepare_fix(client, id)?;
        self.add_folders([account_of(&start.run)]);
        self.todo.projects = true;
        self.fixes.start(client, start, agreed)
    }

    pub(super) fn tend_fixes(&mut self, now: Timestamp) {
        if self.fixes.is_idle() {
            return;
        }
        let environment = |run: &Run| {
            nearest_environment(&self.clients, &self.pulls.watchers, &run.claude.search_path)
        };
        let windows = Vec::from_iter(self.projects.trust().iter().map(|(it, _)| it.as_path()));
        let supply = &self.pulls.supply;
        let render = FixContext {
            sessions: &self.observer.sessions(),
            rows: &self.clients.snapshot().sessions,
            windows: &windows,
            environment: &environment,
            host: if supply.limit(now).is_some() { None } else { Some(&supply.host) },
            access: &self.pulls.access(None),
            now,
        };
        let Tended { errands, has_ended, changes_rows } = self.fixes.tend(&render);
        self.todo.update |= changes_rows;
        for (asker, errand) in errands {
            match (self.clients.window(asker), &errand) {
                (None, WindowCommand::AskForTrust { .. }) => self.fixes.window_left(asker),
                (None, _) => self
                    .clients
                    .foremost_window()
                    .into_iter()
                    .for_each(|it| self.clients.send(it.client, errand.clone())),
                (Some(_), _) => self.clients.send(asker, errand),
            }
        }
        if has_ended {
            self.pulls.supply.demand(Extent::Usual);
        }
        if let Some(window) = self.clients.foremost_window() {
            for id in self.fixes.take_untold() {
                self.clients.send(window.client, WindowCommand::FixEnded { id });
            }
        }
    }

    pub(super) fn watch_fix(&mut self, id: &str) -> Result<Watch> {
        self.catch_up();
        let run = self.fixes.all().runs.get(id).context(tr!("fix-over"))?;
        let session = run.session_among(self.observer.sessions().into_iter().map(|it| &**it.1));
        match (session, &run.session) {
            (Some(it), _) => {
                Ok(Watch::Session { key: SessionKey { id: it.id.clone(), pid: it.pid } })
            }
            // To attach to a stopped session starts it again. Claude Code passes a gateway's
            // variables on to it only from the session's own folder.
            (None, Some(id)) if run.awaits_prompt => {
                let mut launch = fixes::launch(run, (KIND.attach_arguments)(id));
                launch.cwd = Some(run.worktree());
                Ok(Watch::Attach { launch })
            }
            (None, _) => bail!(tr!("fix-no-session")),
        }
    }
}

/// As much of the user's environment as the engine knows.
fn nearest_environment(clients: &Clients, watchers: &[Watcher], search_path: &str) -> Environment {
    let of_desktop =
        desktop::VARIABLES.iter().filter_map(|it| Some((it.to_string(), clients.variable(it)?)));
    let of_watcher = watchers.last().map(|it| it.environment.variables().clone());
    let mut variables = of_watcher.unwrap_or_else(Environment::own_variables);
    variables.remove(KIND.folder_variable);
    let search_path = ("PATH".into(), search_path.into());
    Environment::new(variables.into_iter().chain(of_desktop).chain([search_path]))
}

pub(super) fn account_of(run: &Run) -> Folder {
    Folder { agent: Agent::Claude, path: run.claude.account.clone() }
}
