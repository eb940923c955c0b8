//! The engine's part in Fix with Claude: what may be started, and how its end is told.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use bellboard_agents::Address;
use bellboard_agents::claude::KIND;
use bellboard_core::catalog::label;
use bellboard_core::pulls::Extent;
use bellboard_core::pulls::fix::Run;
use bellboard_core::pulls::verdict::Verdicts;
use bellboard_core::text::one_line;
use bellboard_core::{Agent, SessionKey, tr};
use bellboard_os::child::Environment;
use bellboard_os::desktop;
use bellboard_protocol::pulls::{Question, Report};
use bellboard_protocol::{Errand, Folder};
use jiff::Timestamp;

use super::engine::Engine;
use super::{Answer, ClientId};
use crate::pulls::fixes::Scene;
use crate::pulls::mending::Start;

const LONGEST_QUOTE: usize = 300;

impl Engine {
    fn plan_fix(&mut self, client: ClientId, id: &str) -> Result<Start> {
        self.catch_up();
        let (watcher, pull, clones) = self.pull_for(client, id)?;
        let runs = &self.fixes.all().runs;
        ensure!(!runs.contains_key(id), tr!("fix-runs"));
        ensure!((pull.is_own || pull.is_bot) && pull.is_pushable, tr!("fix-not-yours"));
        ensure!(!Verdicts::of(pull).flaws(pull).is_empty(), tr!("fix-changed"));
        ensure!(self.config.settings.watch_claude, tr!("fix-unwatched"));
        if let Some(limit) = self.pulls.supply.limit(Timestamp::now()) {
            bail!(limit.message);
        }
        let checkout = &clones[0].checkout;
        let run = Run {
            repository: pull.repository.clone(),
            route: checkout
                .route(pull, &self.pulls.supply.inventory)
                .context(tr!("pull-no-clone"))?,
            clone: checkout.main.clone(),
            claude: watcher.claude.clone().context(tr!("launch-no-claude"))?,
            ..Run::default()
        };
        let (worktree, sessions) = (run.worktree(), &self.clients.snapshot().sessions);
        let folders = sessions.iter().filter_map(|it| it.details.cwd.as_deref().map(Path::new));
        let is_taken = folders.chain(self.window_folders()).any(|it| it.starts_with(&worktree))
            || runs.values().any(|other| other.worktree() == worktree);
        ensure!(!is_taken, tr!("fix-taken", path = one_line(&worktree.to_string_lossy(), 1000)));
        let (host, access) = (self.pulls.supply.host.clone(), self.pulls.access(Some(watcher)));
        let push_target = checkout
            .push_target(pull, &self.pulls.supply.inventory)
            .context(tr!("fix-not-yours"))?;
        Ok(Start { run, pull: pull.clone(), push_target, host, access })
    }

    fn window_folders(&self) -> Vec<&Path> {
        self.projects.trust().iter().map(|(folder, _)| folder.as_path()).collect()
    }

    pub(super) fn ask_fix(&mut self, client: ClientId, id: &str) -> Result<Question> {
        let Start { run, pull, .. } = self.plan_fix(client, id)?;
        let flaws = Verdicts::of(&pull).flaws(&pull).into_iter().map(|flaw| label("flaw", flaw));
        let detail = tr!(
            "fix-ask-detail",
            flaws = Vec::from_iter(flaws).join(&tr!("list-separator")),
            path = one_line(&run.worktree().to_string_lossy(), 1000),
            branch = one_line(&pull.branch, 200),
            base = one_line(&pull.base_branch, 200),
        );
        Ok(Question { text: tr!("fix-ask", name = run.name()), detail })
    }

    pub(super) fn fix(&mut self, client: ClientId, id: &str) -> Result<()> {
        let start = self.plan_fix(client, id)?;
        self.add_folders([account_of(&start.run)]);
        self.todo.projects = true;
        self.fixes.start(client, start)
    }

    pub(super) fn tend_fixes(&mut self, now: Timestamp) {
        let stored = self.fixes.all();
        if stored.runs.is_empty() && stored.reports.is_empty() {
            return;
        }
        let (clients, watchers) = (&self.clients, &self.pulls.watchers);
        let environment = |run: &Run| {
            let of_desktop = desktop::VARIABLES
                .iter()
                .filter_map(|it| Some((it.to_string(), clients.variable(it)?)));
            let of_watcher = watchers.last().map(|it| it.environment.variables().clone());
            let mut variables = of_watcher.unwrap_or_else(Environment::own_variables);
            variables.remove(KIND.folder_variable);
            let search_path = ("PATH".into(), run.claude.search_path.clone());
            Environment::new(variables.into_iter().chain(of_desktop).chain([search_path]))
        };
        let windows = Vec::from_iter(self.projects.trust().iter().map(|(it, _)| it.as_path()));
        let scene = Scene {
            sessions: &self.observer.sessions(),
            rows: &clients.snapshot().sessions,
            windows: &windows,
            environment: &environment,
            now,
        };
        let (errands, has_ended) = self.fixes.tend(&scene);
        for (asker, errand) in errands {
            match (self.clients.window(asker), &errand) {
                (None, Errand::AskForTrust { .. }) => self.fixes.window_left(asker),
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
                self.clients.send(window.client, Errand::FixEnded { id });
            }
        }
    }

    pub(super) fn session_of_fix(&mut self, id: &str) -> Result<SessionKey> {
        self.catch_up();
        let run = self.fixes.all().runs.get(id).context(tr!("fix-over"))?;
        let session = run.session_among(self.observer.sessions().into_iter().map(|it| it.1));
        session
            .map(|it| SessionKey { id: it.id.clone(), pid: it.pid })
            .context(tr!("fix-no-session"))
    }

    /// The agent's words are read from its own transcript, since Bellboard stores none.
    pub(super) fn report_of_fix(&self, id: &str) -> Result<Answer> {
        let report = self.fixes.all().reports.get(id).context(tr!("fix-no-report"))?.clone();
        Answer::later(move || {
            let (run, worktree) = (&report.run, report.run.worktree());
            let address = run.session.clone().map(|id| Address {
                agent: Agent::Claude,
                id,
                account: run.claude.account.clone(),
                cwd: worktree.clone(),
            });
            let words = address.and_then(|address| (KIND.last_reply)(&address).ok()?);
            let quote =
                words.as_ref().map(|it| tr!("fix-quote", words = one_line(it, LONGEST_QUOTE)));
            let text = [Some(report.sentences()), quote];
            Ok(Report {
                name: run.name(),
                text: Vec::from_iter(text.into_iter().flatten()).join(" "),
                summary: words.map(|words| format!("{}\n\n{words}\n", report.sentences())),
                kept: report.kept.as_ref().map(|_| worktree),
            })
        })
    }
}

pub(super) fn account_of(run: &Run) -> Folder {
    Folder { agent: Agent::Claude, path: run.claude.account.clone() }
}
