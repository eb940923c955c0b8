//! Asks one question about many paths, away from the loop. A path that has not answered is not asked
//! again, so a hung mount costs one thread, and a repository has one git at a time.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use bellboard_repos::batch::{self, Job};

pub(crate) type Wake = Arc<dyn Fn() + Send + Sync>;

pub(crate) struct Probes<T> {
    known: BTreeMap<PathBuf, Probe<T>>,
    /// After this long, one that is awaited counts as silent.
    patience: Duration,
    sender: Sender<(PathBuf, T)>,
    answers: Receiver<(PathBuf, T)>,
    wake: Wake,
}

struct Probe<T> {
    answer: Option<T>,
    asked_at: Instant,
    /// It may have waited behind others until then.
    begun_at: Arc<OnceLock<Instant>>,
    /// How long the last answer took.
    took: Duration,
    is_awaited: bool,
}

/// When a path that has answered is asked again.
#[derive(Clone, Copy)]
pub(crate) struct Renewal {
    pub period: Duration,
    /// Answers from before this are not good enough.
    pub demanded_at: Option<Instant>,
}

impl Renewal {
    pub const NEVER: Renewal = Renewal { period: Duration::MAX, demanded_at: None };

    /// One that is slow to answer is kept busy for a tenth of the time at most.
    fn is_due<T>(self, probe: &Probe<T>) -> bool {
        let is_old = probe.asked_at.elapsed() >= self.period.max(probe.took * 10);
        !probe.is_awaited && (is_old || Some(probe.asked_at) < self.demanded_at)
    }
}

impl<T: PartialEq + Send + 'static> Probes<T> {
    pub fn new(patience: Duration, wake: Wake) -> Probes<T> {
        let (sender, answers) = mpsc::channel();
        Probes { known: BTreeMap::new(), patience, sender, answers, wake }
    }

    /// Asks about each path that has never been asked about, or is due.
    pub fn ask<'a>(
        &mut self,
        paths: impl IntoIterator<Item = &'a Path>,
        renewal: Renewal,
        question: impl Fn(&Path) -> T + Clone + Send + 'static,
    ) {
        let mut jobs = Vec::<Job>::new();
        for path in paths {
            if self.known.get(path).is_some_and(|probe| !renewal.is_due(probe)) {
                continue;
            }
            let answer = self.known.remove(path).and_then(|probe| probe.answer);
            let (asked_at, begun_at) = (Instant::now(), Arc::new(OnceLock::new()));
            let probe = Probe {
                answer,
                asked_at,
                begun_at: begun_at.clone(),
                took: Duration::ZERO,
                is_awaited: true,
            };
            self.known.insert(path.into(), probe);
            let (path, question) = (path.to_owned(), question.clone());
            let (sender, wake) = (self.sender.clone(), self.wake.clone());
            jobs.push(Box::new(move || {
                begun_at.get_or_init(Instant::now);
                let answer = question(&path);
                let _ = sender.send((path, answer));
                wake();
            }));
        }
        batch::run(jobs);
    }

    /// Takes in the answers, and returns whether any is news.
    pub fn collect(&mut self) -> bool {
        let mut is_news = false;
        for (path, answer) in self.answers.try_iter() {
            let Some(probe) = self.known.get_mut(&path) else { continue };
            is_news |= probe.answer.as_ref() != Some(&answer);
            (probe.answer, probe.is_awaited) = (Some(answer), false);
            probe.took = probe.begun_at.get().map(Instant::elapsed).unwrap_or_default();
        }
        is_news
    }

    pub fn answer(&self, path: &Path) -> Option<&T> {
        self.known.get(path)?.answer.as_ref()
    }

    pub fn is_silent(&self, path: &Path) -> bool {
        let awaited = self.known.get(path).filter(|probe| probe.is_awaited);
        awaited
            .and_then(|probe| probe.begun_at.get())
            .is_some_and(|at| at.elapsed() > self.patience)
    }

    /// No answer is awaited, except from the silent.
    pub fn is_settled(&self) -> bool {
        self.known.iter().all(|(path, probe)| !probe.is_awaited || self.is_silent(path))
    }

    /// Forgets the answers that are not `kept` and older than `life`, and returns whether there were any.
    pub fn forget(&mut self, kept: &BTreeSet<&Path>, life: Duration) -> bool {
        let is_stale = |path: &PathBuf, probe: &mut Probe<T>| {
            !probe.is_awaited && probe.asked_at.elapsed() > life && !kept.contains(path.as_path())
        };
        self.known.extract_if(.., is_stale).count() > 0
    }
}
