//! Finds an account's latest readings among all its rollouts: an old thread may have been resumed, and
//! a headless run or an editor's panel uses the same limits.

use std::path::Path;

use jiff::{SignedDuration, Timestamp};

use super::limits::Limits;
use super::location;
use super::rollout::Rollout;
use crate::Job;
use crate::jsonl::Follower;
use crate::pending_job::PendingJob;

/// With an API key no rollout has a reading, so the search has to end somewhere.
const MOST_ROLLOUTS: usize = 32;
const SHORTEST_PAUSE: SignedDuration = SignedDuration::from_secs(20);
const LONGEST_PAUSE: SignedDuration = SignedDuration::from_mins(10);

#[derive(Default)]
pub(super) struct LimitSearch {
    job: PendingJob<Limits>,
    started_at: Option<Timestamp>,
    /// A rollout that is not followed may have grown since.
    pub is_outdated: bool,
}

impl LimitSearch {
    pub fn start_if_due(&mut self, home: &Path, now: Timestamp) -> Option<Job> {
        let pause = if self.is_outdated { SHORTEST_PAUSE } else { LONGEST_PAUSE };
        if self.job.is_running()
            || self.started_at.is_some_and(|at| now.duration_since(at).abs() < pause)
        {
            return None;
        }
        self.is_outdated = false;
        // A file's time can lag behind the clock.
        let since =
            self.started_at.replace(now).map_or(Timestamp::MIN, |at| at.min(now) - SHORTEST_PAUSE);
        let home = home.to_owned();
        Some(Job::Probe(self.job.start(move || search(&home, since))))
    }

    pub fn take(&mut self) -> Option<Limits> {
        self.job.take()
    }
}

fn search(home: &Path, since: Timestamp) -> Limits {
    let mut limits = Limits::default();
    for (written_at, path) in
        location::rollouts_written_since(home, since).into_iter().take(MOST_ROLLOUTS)
    {
        if limits.read_at().is_some_and(|at| written_at < at) {
            break;
        }
        if let Ok(follower) = Follower::<Rollout>::from_end(&path) {
            limits.merge(&follower.digest.limits);
        }
    }
    limits
}
