//! Asks one question about many paths, away from the loop. A path that has not answered is not asked
//! again, so a hung mount costs one thread, and a repository has one git at a time.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use bellboard_repos::batch::{self, Job};

pub(crate) type Wake = Arc<dyn Fn() + Send + Sync>;

pub(super) struct Probes<T> {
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
    is_awaited: bool,
}

impl<T: PartialEq + Send + 'static> Probes<T> {
    pub fn new(patience: Duration, wake: Wake) -> Probes<T> {
        let (sender, answers) = mpsc::channel();
        Probes { known: BTreeMap::new(), patience, sender, answers, wake }
    }

    /// Asks about each path that has never been asked about, or not since `fresh_from`.
    pub fn ask<'a>(
        &mut self,
        paths: impl IntoIterator<Item = &'a Path>,
        fresh_from: Option<Instant>,
        question: impl Fn(&Path) -> T + Clone + Send + 'static,
    ) {
        let mut jobs = Vec::<Job>::new();
        for path in paths {
            if self
                .known
                .get(path)
                .is_some_and(|it| it.is_awaited || Some(it.asked_at) >= fresh_from)
            {
                continue;
            }
            let answer = self.known.remove(path).and_then(|probe| probe.answer);
            self.known
                .insert(path.into(), Probe { answer, asked_at: Instant::now(), is_awaited: true });
            let (path, question) = (path.to_owned(), question.clone());
            let (sender, wake) = (self.sender.clone(), self.wake.clone());
            jobs.push(Box::new(move || {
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
        }
        is_news
    }

    pub fn answer(&self, path: &Path) -> Option<&T> {
        self.known.get(path)?.answer.as_ref()
    }

    pub fn is_silent(&self, path: &Path) -> bool {
        self.known
            .get(path)
            .is_some_and(|it| it.is_awaited && it.asked_at.elapsed() > self.patience)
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
