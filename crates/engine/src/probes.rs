//! Asks one question about many paths, in tasks. A path that has not answered is not asked again, so
//! a hung mount costs one thread, and a repository has one git at a time.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::clock::Now;
use crate::tasks::{Task, Tasks};

pub(crate) struct Probes<T> {
    known: BTreeMap<PathBuf, Probe<T>>,
    /// After this long, one that is awaited counts as silent.
    timeout: Duration,
}

struct Probe<T> {
    answer: Option<T>,
    asked_at: Instant,
    /// How long the last answer took.
    took: Duration,
    task: Option<Task<(T, Duration)>>,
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
    fn is_due<T>(self, probe: &Probe<T>, now: Now) -> bool {
        let is_old = now.since(probe.asked_at) >= self.period.max(probe.took * 10);
        probe.task.is_none() && (is_old || Some(probe.asked_at) < self.demanded_at)
    }
}

impl<T: PartialEq + Send + 'static> Probes<T> {
    pub fn new(timeout: Duration) -> Probes<T> {
        Probes { known: BTreeMap::new(), timeout }
    }

    /// Asks about each path that has never been asked about, or is due.
    pub fn ask<'a>(
        &mut self,
        tasks: &Tasks,
        now: Now,
        paths: impl IntoIterator<Item = &'a Path>,
        renewal: Renewal,
        question: impl Fn(&Path) -> T + Clone + Send + 'static,
    ) {
        let is_due = |path: &&Path| self.known.get(*path).is_none_or(|it| renewal.is_due(it, now));
        let due = BTreeSet::from_iter(paths.into_iter().filter(is_due));
        let works = due.iter().map(|path| {
            let path = path.to_path_buf();
            let question = question.clone();
            move || {
                let begun_at = Instant::now();
                (question(&path), begun_at.elapsed())
            }
        });
        for (path, task) in due.iter().zip(tasks.spawn_all("probe", self.timeout, works)) {
            let answer = self.known.remove(*path).and_then(|probe| probe.answer);
            let probe =
                Probe { answer, asked_at: now.instant, took: Duration::ZERO, task: Some(task) };
            self.known.insert(path.into(), probe);
        }
    }

    /// Takes in the answers, and returns whether any is news.
    pub fn collect(&mut self) -> bool {
        let mut is_news = false;
        for probe in self.known.values_mut() {
            let Some(result) = probe.task.as_ref().and_then(Task::result_however_late) else {
                continue;
            };
            probe.task = None;
            if let Ok((answer, took)) = result {
                is_news |= probe.answer.as_ref() != Some(&answer);
                probe.answer = Some(answer);
                probe.took = took;
            }
        }
        is_news
    }

    pub fn answer(&self, path: &Path) -> Option<&T> {
        self.known.get(path)?.answer.as_ref()
    }

    pub fn is_silent(&self, path: &Path) -> bool {
        self.known.get(path).and_then(|probe| probe.task.as_ref()).is_some_and(Task::is_overdue)
    }

    pub fn is_asking(&self) -> bool {
        self.known.values().any(|probe| probe.task.is_some())
    }

    /// No answer is awaited, except from the silent.
    pub fn is_settled(&self) -> bool {
        self.known.values().filter_map(|probe| probe.task.as_ref()).all(Task::is_overdue)
    }

    /// Forgets the answers that are not `kept` and older than `life`, and returns whether there were any.
    pub fn forget(&mut self, kept: &BTreeSet<&Path>, life: Duration, now: Now) -> bool {
        let is_stale = |path: &PathBuf, probe: &mut Probe<T>| {
            probe.task.is_none()
                && now.since(probe.asked_at) > life
                && !kept.contains(path.as_path())
        };
        self.known.extract_if(.., is_stale).count() > 0
    }
}
