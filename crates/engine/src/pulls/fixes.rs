//! The fixes that run. Each is stored before anything is done for it, so that the next engine takes
//! it up from whatever has been done.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anyhow::{Context, Result, ensure};
use bellboard_agents::Live;
use bellboard_agents::claude::KIND;
use bellboard_core::pulls::fix::{End, Fixes as Stored, Progress, Report, Run};
use bellboard_core::{Session, tr};
use bellboard_os::Paths;
use bellboard_os::child::Environment;
use bellboard_protocol::{Errand, Launch};
use jiff::Timestamp;

use super::mending::{self, News, Signal, Start};
use crate::kept::Kept;
use crate::origin::IGNORE_VARIABLE;
use crate::probes::Wake;
use crate::service::ClientId;

pub(crate) struct Fixes {
    file: Kept<Stored>,
    /// One for each stored run.
    followed: BTreeMap<String, Followed>,
    sender: Sender<(String, News)>,
    news: Receiver<(String, News)>,
    pub due: Option<Timestamp>,
    wake: Wake,
}

/// What no file holds of a run.
struct Followed {
    progress: Progress,
    /// The window that asked, with its environment. The next engine has neither.
    asker: Option<(ClientId, Environment)>,
    /// To the thread that starts its session, while there is one.
    starter: Option<Sender<Signal>>,
    is_winding_up: bool,
    /// Its session has not stopped when told to, and is not told again until the user asks.
    is_stubborn: bool,
    /// Since when it has had no session.
    absent_since: Option<Timestamp>,
    /// Its window has been told why it did not start.
    is_explained: bool,
}

impl Followed {
    fn new(progress: Progress) -> Followed {
        Followed {
            progress,
            asker: None,
            starter: None,
            is_winding_up: false,
            is_stubborn: false,
            absent_since: None,
            is_explained: false,
        }
    }
}

/// What the fixes are seen against.
pub(crate) struct Scene<'a> {
    pub sessions: &'a [Live<'a>],
    pub rows: &'a [Session],
    /// The folders of the open windows.
    pub windows: &'a [&'a Path],
    /// For a run whose own is lost.
    pub environment: &'a dyn Fn(&Run) -> Environment,
    pub now: Timestamp,
}

impl Fixes {
    pub fn open(paths: &Paths, wake: Wake) -> Fixes {
        let (file, (sender, news)) =
            (Kept::<Stored>::open(paths.run.join("fixes.json")), mpsc::channel());
        let followed =
            file.value.runs.keys().map(|id| (id.clone(), Followed::new(Progress::Fixing)));
        Fixes { followed: followed.collect(), file, sender, news, due: None, wake }
    }

    pub fn all(&self) -> &Stored {
        &self.file.value
    }

    pub fn progress(&self) -> BTreeMap<String, Progress> {
        self.followed.iter().map(|(id, it)| (id.clone(), it.progress)).collect()
    }

    fn teller(&self, id: &str) -> impl Fn(News) + Send + use<> {
        let (id, sender, wake) = (id.to_owned(), self.sender.clone(), self.wake.clone());
        move |news| sender.send((id.clone(), news)).map_or((), |()| wake())
    }

    pub fn start(&mut self, asker: ClientId, start: Start) -> Result<()> {
        let (id, runs) = (start.pull.id.clone(), &mut self.file.value.runs);
        ensure!(!runs.contains_key(&id), tr!("fix-runs"));
        runs.insert(id.clone(), start.run.clone());
        let (asker, tell) = (Some((asker, start.access.environment.clone())), self.teller(&id));
        let (starter, signals) = mpsc::channel();
        let work = move || start.run(&signals, &tell);
        let begun = self.file.save().and_then(|()| Ok(thread::Builder::new().spawn(work)?));
        begun.inspect_err(|_| drop(self.file.value.runs.remove(&id)))?;
        self.followed.insert(
            id,
            Followed { asker, starter: Some(starter), ..Followed::new(Progress::Starting) },
        );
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
        let asks_there = |it: &Followed| {
            it.progress == Progress::NeedsTrust
                && it.asker.as_ref().is_some_and(|it| it.0 == window)
        };
        let ids = self.followed.iter().filter(|(_, it)| asks_there(it));
        ids.for_each(|(id, _)| self.signal(id, Signal::TrustClosed));
    }

    /// Moves each run on. Returns what the windows that asked are to do, and whether a run has ended.
    pub fn tend(&mut self, scene: &Scene) -> (Vec<(ClientId, Errand)>, bool) {
        let (mut errands, before) = (Vec::new(), self.followed.len());
        while let Ok((id, news)) = self.news.try_recv() {
            let asker = self.followed.get(&id).and_then(|it| Some(it.asker.as_ref()?.0));
            let told = self.take(&id, news, scene.now).unwrap_or_default();
            errands.extend(told.into_iter().filter_map(|errand| Some((asker?, errand))));
        }
        self.due = None;
        for id in Vec::from_iter(self.followed.keys().cloned()) {
            self.follow(&id, scene);
        }
        self.file.value.forget_old_reports(scene.now);
        // A failure is kept for `doctor`.
        let _ = self.file.save();
        (errands, self.followed.len() < before)
    }

    fn take(&mut self, id: &str, news: News, now: Timestamp) -> Option<Vec<Errand>> {
        let (run, followed) = (self.file.value.runs.get_mut(id)?, self.followed.get_mut(id)?);
        let mut errands = Vec::new();
        if matches!(news, News::Started(_) | News::NotStarted(_)) {
            followed.starter = None;
            errands.push(Errand::EndTrust { id: id.into() });
        }
        match news {
            News::Made(start) => run.start = Some(start),
            News::NeedsTrust if followed.progress == Progress::Starting => {
                followed.progress = Progress::NeedsTrust;
                errands.push(Errand::AskForTrust { id: id.into(), launch: trust_launch(run) });
            }
            News::NeedsTrust => {}
            News::Started(session) => run.session = Some(session),
            News::NotStarted(cause) => {
                run.end.get_or_insert(End::NotStarted);
                followed.is_explained = true;
                let message = cause.map(|it| {
                    tr!("fix-failed", name = run.name(), cause = it.trim_end_matches(['.', '。']))
                });
                errands.extend(message.map(|message| Errand::Warn { message }));
                // Whatever lies where the worktree would be is not this run's.
                if run.start.is_none() {
                    self.followed.remove(id);
                    self.file.value.runs.remove(id);
                }
            }
            News::StillRuns => {
                (run.end, followed.is_winding_up, followed.is_stubborn) = (None, false, true);
                errands.push(Errand::Warn { message: tr!("fix-still-runs", name = run.name()) });
            }
            News::Ended(kept) => {
                let is_told = self.followed.remove(id)?.is_explained && kept.is_none();
                let run = self.file.value.runs.remove(id)?;
                self.file.value.reports.insert(id.into(), Report { run, kept, at: now, is_told });
            }
        }
        Some(errands)
    }

    fn follow(&mut self, id: &str, scene: &Scene) -> Option<()> {
        let tell = self.teller(id);
        let (run, followed) = (self.file.value.runs.get_mut(id)?, self.followed.get_mut(id)?);
        if followed.starter.is_some() || followed.is_winding_up {
            followed.progress = run.end.map_or(followed.progress, |_| Progress::Ending);
            return None;
        }
        let session = run.session_among(scene.sessions.iter().map(|it| it.1));
        let own = session.map(|it| it.id.clone());
        run.session = own.clone().or(run.session.take());
        let absent_since = followed.absent_since.unwrap_or(scene.now).min(scene.now);
        followed.absent_since = session.is_none().then_some(absent_since);
        let is_watched =
            scene.rows.iter().any(|it| Some(&it.id) == own.as_ref() && it.terminal_pid.is_some());
        let (standing, due) = run.judge(session, is_watched, absent_since, scene.now);
        self.due = self.due.into_iter().chain(due).min();
        // A `claude` that the last engine ran may be about to start the session.
        let may_start = run.session.is_none() && !followed.is_explained;
        match standing {
            Ok(_) if may_start => {
                followed.progress = run.end.map_or(Progress::Starting, |_| Progress::Ending);
                return None;
            }
            Ok(progress) => followed.progress = progress,
            Err(End::Finished) if followed.is_stubborn => followed.progress = Progress::NeedsYou,
            Err(end) => _ = run.end.get_or_insert(if may_start { End::CutOff } else { end }),
        }
        run.end?;
        followed.progress = Progress::Ending;
        let (own, others): (Vec<&Live>, Vec<_>) =
            scene.sessions.iter().partition(|it| Some(&it.1.id) == own.as_ref());
        let folders = others.iter().filter_map(|it| it.1.details.cwd.as_deref().map(Path::new));
        let is_in_use =
            folders.chain(scene.windows.iter().copied()).any(|it| it.starts_with(run.worktree()));
        let environment =
            followed.asker.as_ref().map_or_else(|| (scene.environment)(run), |it| it.1.clone());
        let (run, processes) = (run.clone(), Vec::from_iter(own.iter().filter_map(|it| it.0)));
        let work = move || tell(mending::wind_up(&run, &processes, is_in_use, &environment));
        // The next engine must know why the session has gone.
        let _ = self.file.save();
        followed.is_winding_up = thread::Builder::new().spawn(work).is_ok();
        None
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

fn trust_launch(run: &Run) -> Launch {
    let account =
        run.claude.names_account.then(|| run.claude.account.to_string_lossy().into_owned());
    // That session is closed as soon as it has begun, and is not to be offered for resuming.
    let variables = [(KIND.folder_variable, account), (IGNORE_VARIABLE, Some("1".into()))];
    Launch {
        program: run.claude.program.clone(),
        arguments: Vec::new(),
        cwd: Some(run.clone.clone()),
        variables: variables.map(|(name, value)| (name.to_owned(), value)).into(),
        terminal_name: Some(tr!("fix-trust-terminal")),
    }
}
