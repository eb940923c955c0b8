//! What the engine does for each call of a client.

use anyhow::{Context, Result, anyhow, bail};
use bellboard_core::stopping::still_running;
use bellboard_core::text::one_line;
use bellboard_core::{Observation, Session, SessionKey, tr};
use bellboard_os::process::{ProcessId, Processes, System};
use bellboard_protocol::{Call, Explanation, Folder, WindowCommand};
use bellboard_setup::SetupTargets;
use jiff::Timestamp;

use super::clients::Window;
use super::engine::Engine;
use super::{Answer, ClientId, End};
use crate::{evidence, extras, greeting, version};

impl Engine {
    pub(super) fn answer(&mut self, client: ClientId, call: Call) -> Result<Answer> {
        let now = Timestamp::now();
        if let Some(answer) = self.forward(&call) {
            return answer;
        }
        match call {
            Call::Hello(theirs) => {
                self.clients.set_outdated(client, theirs.version < version());
                return Answer::now(greeting());
            }
            Call::Handover(newer) if newer.version > version() => self.end = Some(End::Handover),
            Call::Handover(_) => bail!("only a newer version replaces the engine"),
            Call::Introduce(environment) => {
                self.clients.set_variables(client, environment.variables);
                self.add_folders(
                    environment.folders.into_iter().filter(|it| it.path.is_absolute()),
                );
            }
            Call::Snapshot => {
                self.catch_up();
                return Answer::now(self.clients.with_hosts());
            }
            Call::Subscribe { resumed } => {
                self.watched_at = Some(std::time::Instant::now());
                self.catch_up();
                self.clients.subscribe(client, resumed);
            }
            Call::Follow(presence) => {
                self.todo.update |= self.followers.hear(client, presence);
                return Answer::now(&self.hosts.identity);
            }
            Call::Window(window) => {
                let described = Window {
                    client,
                    host: System.find(window.pid).map(|host| host.id),
                    pid: window.pid,
                    editor: one_line(&window.editor, 80),
                    workspace: window.workspace,
                    shows_progress: window.shows_progress,
                    is_focused: window.focused,
                    reach: window.reach,
                };
                self.clients.set_window(described);
                self.todo.survey |= self.tabs.report(client, window.terminals, now);
                self.todo.update = true;
            }
            Call::Command { terminal, ended, run } => {
                if let Some((shell, run)) = self.tabs.command(terminal, ended, now).zip(run) {
                    self.observer.commands.report(shell, run, ended, now);
                }
                self.todo.survey = true;
                self.todo.update = true;
            }
            Call::LookAtTerminal { terminal } => self.look_at_terminal(terminal)?,
            Call::LookAtSession { id } => self.look(|_, session| session.id == id)?,
            Call::Act(request) => return self.act(Some(client), request),
            Call::Check(request) => {
                self.catch_up();
                self.checked(&request)?;
            }
            Call::StillRunning(request) => {
                self.catch_up();
                let sessions = self.observer.sessions().into_iter().map(|(_, session)| &**session);
                return Answer::now(still_running(request.action, &request.session, sessions));
            }
            Call::NextWaiting { terminal } => {
                self.catch_up();
                let next = self.next_session.next(self.clients.with_hosts(), terminal, now);
                return Answer::now(next.map(Session::key));
            }
            Call::Explain(key) => {
                self.catch_up();
                return Answer::now(self.explain(&key)?);
            }
            Call::Ended => {
                self.catch_up();
                return self.list_ended();
            }
            Call::Configure { name, value } => {
                self.config.set(&name, &value)?;
                self.catch_up();
            }
            Call::Heat(request) => return Answer::now(self.heat(&request, now)),
            Call::Tint(request) => return self.answer_about_tint(client, request),
            Call::Usage => {
                self.catch_up();
                return Answer::now(self.usage(Timestamp::now()));
            }
            Call::WarningClosed => drop(self.warned_window.take_if(|window| *window == client)),
            Call::SetUp(request) => {
                let targets = self.targets();
                return Answer::later(move || extras::answer(request, targets));
            }
            Call::Backups => return Answer::now(bellboard_setup::backups(&self.paths)),
            Call::Offer { may_ask } => {
                let (mut targets, sessions) = (self.targets(), &self.clients.snapshot().sessions);
                let runs_in = |it: &Session, folder: &Folder| {
                    it.details.account.as_ref().is_some_and(|at| folder.path == *at)
                };
                targets.folders.retain(|folder| sessions.iter().any(|it| runs_in(it, folder)));
                // On the loop, so that of two windows only one asks.
                return Answer::now(extras::offer(&targets, may_ask, now)?);
            }
            Call::DeclineOffer => extras::decline(&self.paths)?,
            Call::Pause { seconds } => return Answer::now(self.pause(seconds, now)?),
            Call::Snooze { id } => self.snooze(id),
            Call::Preview { cues } => self.preview(client, &cues)?,
            Call::CheckSound { path } => return self.check_sound(path),
            Call::Brief(key) => {
                self.catch_up();
                return Answer::now(self.brief(&key)?);
            }
            Call::Name { session, name, by_user } => {
                self.catch_up();
                return self.name(&session, &name, by_user);
            }
            Call::Projects(request) => return self.answer_about_projects(client, request),
            Call::Pulls(request) => return self.answer_about_pulls(client, request),
            Call::DiagnoseAlerts => {
                let examination = self.examine_alerts(client);
                return Answer::later(|| Ok(examination.run()));
            }
            Call::Diagnose => {
                self.catch_up();
                return Answer::now(self.diagnose());
            }
            Call::Folders => return Answer::now(self.observer.folders()),
            Call::BinFolder => return Answer::now(self.paths.stable_binary().parent()),
            Call::Stay => {
                self.stays = true;
                self.clients.take_desktop(client);
            }
            Call::Stop => self.retire(),
            Call::Uninstall => {
                let running = self.fixes.all().runs.values().next().map(|run| run.name());
                running
                    .map_or(Ok(()), |name| Err(anyhow!(tr!("uninstall-fix-runs", name = name))))?;
                self.clients.send_to_all(WindowCommand::Uninstalled);
                return Answer::now(self.clients.windows().count());
            }
        }
        Answer::now(())
    }

    /// An answer must not be older than what its asker has done to the files.
    pub(super) fn catch_up(&mut self) {
        self.todo.read_everything = true;
        self.round();
    }

    fn targets(&self) -> SetupTargets {
        extras::targets(
            &self.paths,
            self.observer.folders(),
            &self.config.settings,
            self.clients.variable("PATH"),
        )
    }

    fn look_at_terminal(&mut self, terminal: u32) -> Result<()> {
        self.round();
        let behind = self.tabs.behind(terminal).to_vec();
        self.look(|process, _| process.is_some_and(|process| behind.contains(&process)))
    }

    /// The mark goes at once, and the answer waits until the look is on the disk.
    pub(super) fn look(
        &mut self,
        is_meant: impl Fn(Option<ProcessId>, &Observation) -> bool,
    ) -> Result<()> {
        for (_, session) in
            self.observer.sessions().into_iter().filter(|(id, it)| is_meant(*id, it))
        {
            self.looks.look(session, Timestamp::now());
            self.todo.update = true;
        }
        self.round();
        self.looks.save()
    }

    fn explain(&self, key: &SessionKey) -> Result<Explanation> {
        let session = self.row(key).context(tr!("session-closed"))?;
        Ok(Explanation {
            evidence: evidence::of(
                session,
                &self.observer,
                self.looks.get(),
                &self.config.settings,
            ),
            changes: Some(self.history.of(session)),
            session: session.clone(),
        })
    }
}
