//! Who holds an agent's lock files. macOS and Windows have to go through all processes for that, so
//! there the questions of one refresh are answered together, by a job, for the next refresh.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::PathBuf;

use bellboard_os::process::{HolderScan, Processes};

use crate::pending_job::PendingJob;
use crate::{Job, Scope};

type Answers = BTreeMap<PathBuf, Vec<u32>>;

#[derive(Default)]
pub(crate) struct LockHolders {
    scan: Option<HolderScan>,
    /// The files that the next job is to be about.
    wanted: BTreeSet<PathBuf>,
    job: PendingJob<io::Result<Answers>>,
    answers: Answers,
    /// The last job has failed, so none is started before the next sweep.
    has_failed: bool,
}

impl LockHolders {
    /// The holders of each file. None while a job has yet to find them.
    pub fn of(
        &mut self,
        files: &[PathBuf],
        processes: &dyn Processes,
    ) -> io::Result<Option<Vec<Vec<u32>>>> {
        self.scan = processes.holder_scan();
        if self.scan.is_none() {
            return processes.checked_holders(files).map(Some);
        }
        let known: Option<Vec<_>> = files.iter().map(|it| self.answers.get(it).cloned()).collect();
        if known.is_none() {
            self.wanted.extend(files.iter().cloned());
        }
        Ok(known)
    }

    /// Begins a refresh, for which alone the answers hold. Returns whether there are any.
    pub fn take_answers(&mut self, scope: Scope) -> bool {
        let result = self.job.take();
        let is_sweep = matches!(scope, Scope::Everything);
        self.has_failed = matches!(result, Some(Err(_))) || self.has_failed && !is_sweep;
        self.answers = result.and_then(Result::ok).unwrap_or_default();
        let answers = &self.answers;
        self.wanted.retain(|file| !answers.contains_key(file));
        !answers.is_empty()
    }

    /// Waits for the answers to the questions so far. The first reading of a folder does, or a
    /// session that is only missing for a moment would be taken to have ended.
    pub fn answer_now(&mut self) -> bool {
        if let Some(job) = self.start_job() {
            job.run();
        }
        self.take_answers(Scope::Jobs)
    }

    pub fn start_job(&mut self) -> Option<Job> {
        let scan = self.scan?;
        if self.wanted.is_empty() || self.job.is_running() || self.has_failed {
            return None;
        }
        let files = Vec::from_iter(std::mem::take(&mut self.wanted));
        let work = move || {
            let holders = scan(&files)?;
            Ok(files.into_iter().zip(holders).collect())
        };
        Some(Job::Probe(self.job.start(work)))
    }
}
