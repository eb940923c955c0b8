//! The fixes that run. Each is stored before anything is done for it, so that the next engine takes
//! it up from whatever has been done.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anyhow::{Context, Result, ensure};
use bellboard_agents::ObservedSession;
use bellboard_agents::claude::KIND;
use bellboard_core::pulls::Host;
use bellboard_core::pulls::fix::{End, Fixes as Stored, Progress, Question, Report, Run};
use bellboard_core::{Language, Session, tr};
use bellboard_os::Paths;
use bellboard_os::child::Environment;
use bellboard_protocol::{Launch, WindowCommand};
use bellboard_repos::github::Access;
use bellboard_repos::worktree::Removal;
use jiff::Timestamp;

use super::followed::{FixState, Step};
use super::mending::{self, News, Signal, Start, WindUp};
use crate::kept::Kept;
use crate::origin::IGNORE_VARIABLE;
use crate::probes::Wake;
use crate::service::ClientId;

pub(crate) struct Fixes {
    file: Kept<Stored>,
    /// One for each stored run.
    followed: BTreeMap<String, FixState>,
    /// The pull requests whose kept worktrees are being discarded.
    discarding: BTreeSet<String>,
    sender: Sender<(String, News)>,
    news: Receiver<(String, News)>,
    pub due: Option<Timestamp>,
    wake: Wake,
}

/// What the fixes are seen against.
pub(crate) struct FixContext<'a> {
    pub sessions: &'a [ObservedSession<'a>],
    pub rows: &'a [Session],
    /// The folders of the open windows.
    pub windows: &'a [&'a Path],
    /// For a run whose own is lost.
    pub environment: &'a dyn Fn(&Run) -> Environment,
    /// None while it is not to be asked.
    pub host: Option<&'a Host>,
    pub access: &'a Access,
    pub now: Timestamp,
}

/// What has come of moving the runs on.
#[derive(Default)]
pub(crate) struct Tended {
    /// For the windows that asked.
    pub errands: Vec<(ClientId, WindowCommand)>,
    pub has_ended: bool,
    /// A session's row is to be built again.
    pub changes_rows: bool,
}

impl Fixes {
    pub fn open(paths: &Paths, wake: Wake) -> Fixes {
        let (file, (sender, news)) =
            (Kept::<Stored>::open(paths.run.join("fixes.json")), mpsc::channel());
        let followed =
            file.value.runs.keys().map(|id| (id.clone(), FixState::new(Progress::Fixing)));
        Fixes {
            followed: followed.collect(),
            discarding: BTreeSet::new(),
            file,
            sender,
            news,
            due: None,
            wake,
        }
    }

    pub fn all(&self) -> &Stored {
        &self.file.value
    }

    pub fn progress(&self) -> BTreeMap<String, Progress> {
        let discarding = self.discarding.iter().map(|id| (id.clone(), Progress::Ending));
        self.followed.iter().map(|(id, it)| (id.clone(), it.progress)).chain(discarding).collect()
    }

    pub fn is_idle(&self) -> bool {
        self.followed.is_empty() && self.discarding.is_empty() && self.all().reports.is_empty()
    }

    pub fn is_busy_with(&self, id: &str) -> bool {
        self.followed.contains_key(id) || self.discarding.contains(id)
    }

    /// No fix of that pull request starts until the result has been told how it went.
    pub fn begin_discard(&mut self, id: &str) -> impl Fn(News) + Send + use<> {
        self.discarding.insert(id.into());
        self.teller(id)
    }

    pub fn teller(&self, id: &str) -> impl Fn(News) + Send + use<> {
        let (id, sender, wake) = (id.to_owned(), self.sender.clone(), self.wake.clone());
        move |news| sender.send((id.clone(), news)).map_or((), |()| wake())
    }

    pub fn start(&mut self, asker: ClientId, start: Start, agreed: Question) -> Result<()> {
        let (id, runs) = (start.pull.id.clone(), &mut self.file.value.runs);
        ensure!(!runs.contains_key(&id), tr!("fix-runs"));
        runs.insert(id.clone(), start.run.clone());
        let (asker, tell) = (Some((asker, start.access.environment.clone())), self.teller(&id));
        let (starter, signals) = mpsc::channel();
        let language = Language::current();
        let work = move || {
            let _language = language.enter();
            start.run(&agreed, &signals, &tell);
        };
        let begun = self.file.save().and_then(|()| Ok(thread::Builder::new().spawn(work)?));
        begun.inspect_err(|_| drop(self.file.value.runs.remove(&id)))?;
        let mut followed = FixState::new(Progress::Starting);
        followed.asker = asker;
        followed.starter = Some(starter);
        self.followed.insert(id, followed);
        Ok(())
    }

    pub fn stop(&mut self, id: &str) -> Result<()> {
        self.file.value.runs.get_mut(id).context(tr!("fix-over"))?.end.get_or_insert(End::Stopped);
        self.signal(id, Signal::Stop);
        Ok(())
    }

    pub fn signal(&self, id: &str, signal: Signal) {
        let _ = self.followed.get(id).and_then(|it| it.starter.as_ref()).map(|it| it.send(signal));
    }

    /// The terminal in which Claude Code asks for trust has gone with it.
    pub fn window_left(&self, window: ClientId) {
        let asks_there = |it: &FixState| {
            it.progress == Progress::NeedsTrust
                && it.asker.as_ref().is_some_and(|it| it.0 == window)
        };
        let ids = self.followed.iter().filter(|(_, it)| asks_there(it));
        ids.for_each(|(id, _)| self.signal(id, Signal::TrustClosed));
    }

    /// Moves each run on.
    pub fn tend(&mut self, render: &FixContext) -> Tended {
        let mut tended = Tended::default();
        let before = self.followed.len();
        // The rows have been built since the last time.
        self.file.value.runs.values_mut().for_each(|run| run.owes_alert = false);
        while let Ok((id, news)) = self.news.try_recv() {
            tended.changes_rows |= matches!(news, News::Checked { .. });
            match news {
                News::Discarded(moved_to) => self.note_discarded(&id, moved_to),
                News::NotDiscarded => _ = self.discarding.remove(&id),
                news => {
                    let asker = self.followed.get(&id).and_then(|it| Some(it.asker.as_ref()?.0));
                    let told = self.take(&id, news, render.now).unwrap_or_default();
                    if let Some(asker) = asker {
                        tended.errands.extend(told.into_iter().map(|errand| (asker, errand)));
                    }
                }
            }
        }
        self.due = None;
        for id in Vec::from_iter(self.followed.keys().cloned()) {
            self.follow(&id, render);
        }
        self.file.value.forget_old_reports(render.now);
        // A failure is kept for `doctor`.
        let _ = self.file.save();
        tended.has_ended = self.followed.len() < before;
        tended
    }

    fn note_discarded(&mut self, id: &str, moved_to: Option<PathBuf>) {
        self.discarding.remove(id);
        if let Some(report) = self.file.value.reports.get_mut(id) {
            report.kept = None;
            report.moved_to = moved_to.or(report.moved_to.take());
        }
    }

    fn take(&mut self, id: &str, news: News, now: Timestamp) -> Option<Vec<WindowCommand>> {
        let (run, followed) = (self.file.value.runs.get_mut(id)?, self.followed.get_mut(id)?);
        let mut errands = Vec::new();
        if matches!(news, News::Started(_) | News::NotStarted(_)) {
            followed.starter = None;
            errands.push(WindowCommand::EndTrust { id: id.into() });
        }
        match news {
            News::Made { start, rebases } => {
                run.start = Some(start);
                run.rebases = rebases;
            }
            News::Checked { ending, work } => followed.note_check(run, ending, work, now),
            News::NeedsTrust if followed.progress == Progress::Starting => {
                followed.progress = Progress::NeedsTrust;
                errands
                    .push(WindowCommand::AskForTrust { id: id.into(), launch: trust_launch(run) });
            }
            News::NeedsTrust | News::Discarded(_) | News::NotDiscarded => {}
            News::Started(session) => run.session = Some(session),
            News::NotStarted(cause) => {
                run.end.get_or_insert(End::NotStarted);
                followed.is_explained = true;
                let message = cause.map(|it| {
                    tr!("fix-failed", name = run.name(), cause = it.trim_end_matches(['.', '。']))
                });
                errands.extend(message.map(|message| WindowCommand::Warn { message }));
                // Whatever lies where the worktree would be is not this run's.
                if run.start.is_none() {
                    self.followed.remove(id);
                    self.file.value.runs.remove(id);
                }
            }
            News::StillRuns => {
                run.end = None;
                followed.is_winding_up = false;
                followed.is_stubborn = true;
                errands.push(WindowCommand::Warn {
                    message: tr!("fix-still-runs", name = run.name()),
                });
            }
            News::Ended { finding, removal } => {
                let is_told =
                    self.followed.remove(id)?.is_explained && removal == Removal::default();
                let Removal { kept, moved_to } = removal;
                let run = self.file.value.runs.remove(id)?;
                let report = Report { run, finding, kept, moved_to, at: now, is_told };
                self.file.value.reports.insert(id.into(), report);
            }
        }
        Some(errands)
    }

    fn follow(&mut self, id: &str, render: &FixContext) {
        let tell = self.teller(id);
        let Some(run) = self.file.value.runs.get_mut(id) else { return };
        let Some(followed) = self.followed.get_mut(id) else { return };
        let session = run.session_among(render.sessions.iter().map(|it| &**it.1));
        let own = session.map(|it| &it.id);
        let is_watched =
            render.rows.iter().any(|it| Some(&it.id) == own && it.terminal_pid.is_some());
        let step = followed.advance(run, session, is_watched, render.now);
        let environment = || match &followed.asker {
            Some((_, environment)) => environment.clone(),
            None => (render.environment)(run),
        };
        match step {
            Step::Wait(due) => self.due = self.due.into_iter().chain(due).min(),
            Step::Check(ending) => {
                let environment = environment();
                let run = run.clone();
                let check = move || {
                    tell(News::Checked { ending, work: mending::check(&run, &environment) })
                };
                followed.is_checking = thread::Builder::new().spawn(check).is_ok();
            }
            Step::WindUp => {
                let wind_up = render.wind_up(run, own, environment());
                // The next engine must know why the session has gone.
                let _ = self.file.save();
                let work = move || tell(wind_up.run());
                followed.is_winding_up = thread::Builder::new().spawn(work).is_ok();
            }
        }
    }

    /// The ids of the reports that no window has had, which count as told from now on.
    pub fn take_untold(&mut self) -> Vec<String> {
        let untold = self.file.value.reports.iter_mut().filter(|(_, it)| !it.is_told);
        let ids = Vec::from_iter(untold.map(|(id, report)| {
            report.is_told = true;
            id.clone()
        }));
        let _ = self.file.save();
        ids
    }

    pub fn problems(&self) -> Vec<String> {
        self.file.problems()
    }
}

impl FixContext<'_> {
    /// `session` is the id of the run's own.
    fn wind_up(&self, run: &Run, session: Option<&String>, environment: Environment) -> WindUp {
        let (own, others): (Vec<&ObservedSession>, Vec<_>) =
            self.sessions.iter().partition(|it| Some(&it.1.id) == session);
        let folders = others.iter().filter_map(|it| it.1.details.cwd.as_deref().map(Path::new));
        let mut folders = folders.chain(self.windows.iter().copied());
        WindUp {
            run: run.clone(),
            processes: own.iter().filter_map(|it| it.0).collect(),
            is_in_use: folders.any(|it| it.starts_with(run.worktree())),
            host: self.host.cloned(),
            access: Access { environment, spare: None, sign_ins: self.access.sign_ins.clone() },
        }
    }
}

/// Runs the fix's own `claude` in the clone.
pub(crate) fn launch(run: &Run, arguments: Vec<String>) -> Launch {
    let account = run.claude.account.to_string_lossy().into_owned();
    let account = if run.claude.names_account { Some(account) } else { None };
    Launch {
        program: run.claude.program.clone(),
        arguments,
        cwd: Some(run.clone.clone()),
        variables: [(KIND.folder_variable.to_owned(), account)].into(),
        terminal_name: None,
    }
}

fn trust_launch(run: &Run) -> Launch {
    let mut launch = launch(run, Vec::new());
    // That session is closed as soon as it has begun, and is not to be offered for resuming.
    launch.variables.insert(IGNORE_VARIABLE.into(), Some("1".into()));
    launch.terminal_name = Some(tr!("fix-trust-terminal"));
    launch
}
