//! Finds an account's latest readings among all its rollouts: an old thread may have been resumed, and
//! a headless run or an editor's panel uses the same limits.

use std::collections::BTreeSet;
use std::path::Path;

use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;

use super::limits::Limits;
use super::location;
use super::rollout::Rollout;
use crate::json::take_record;
use crate::jsonl::{Digest, Follower};
use crate::pending_job::PendingJob;
use crate::{Job, is_plain_id, modified_at};

/// With an API key no rollout has a reading, so the search has to end somewhere.
const MOST_READ: usize = 32;
/// A quick search dates no more rollouts, so that years of them do not slow a command down.
const MOST_DATED: usize = 200;
const SHORTEST_PAUSE: SignedDuration = SignedDuration::from_secs(20);
const FULL_SEARCH_PERIOD: SignedDuration = SignedDuration::from_mins(10);

/// The first search is a quick one, and the second a full one.
#[derive(Default)]
pub(super) struct LimitSearch {
    job: PendingJob<Limits>,
    started_at: Option<Timestamp>,
    full_search_at: Option<Timestamp>,
    /// A rollout that is not followed may have grown since.
    pub is_outdated: bool,
}

impl LimitSearch {
    pub fn start_if_due(&mut self, home: &Path, now: Timestamp) -> Option<Job> {
        let is_within = |pause, at: Option<Timestamp>| {
            at.is_some_and(|at| now.duration_since(at).abs() < pause)
        };
        let is_first = self.started_at.is_none();
        let is_full = !is_first && !is_within(FULL_SEARCH_PERIOD, self.full_search_at);
        let is_wanted = is_first || is_full || self.is_outdated;
        if !is_wanted || self.job.is_running() || is_within(SHORTEST_PAUSE, self.started_at) {
            return None;
        }
        self.is_outdated = false;
        let previous = self.started_at.replace(now);
        let previous = if is_full { self.full_search_at.replace(now) } else { previous };
        // A file's time can lag behind the clock.
        let since = previous.map_or(Timestamp::MIN, |at| at.min(now) - SHORTEST_PAUSE);
        let most_dated = if is_full { usize::MAX } else { MOST_DATED };
        let home = home.to_owned();
        Some(Job::Probe(self.job.start(move || search(&home, most_dated, since))))
    }

    pub fn take(&mut self) -> Option<Limits> {
        self.job.take()
    }
}

/// The thread that was last prompted in a terminal.
#[derive(Default, Deserialize)]
struct LastPrompted {
    session_id: String,
}

impl Digest for LastPrompted {
    fn take(&mut self, line: &[u8]) -> bool {
        take_record(line, |json| serde_json::from_str(json).map(|prompt| *self = prompt))
    }

    fn is_enough(&self) -> bool {
        !self.session_id.is_empty()
    }
}

fn search(home: &Path, most_dated: usize, since: Timestamp) -> Limits {
    let mut paths = BTreeSet::from_iter(location::latest_rollouts(home, most_dated));
    if let Ok(prompts) = Follower::<LastPrompted>::from_end(&location::prompts(home))
        && is_plain_id(&prompts.digest.session_id)
    {
        paths.extend(location::find_rollouts(home, &prompts.digest.session_id));
    }
    let dated = paths.into_iter().filter_map(|path| Some((modified_at(&path)?, path)));
    let written = BTreeSet::from_iter(dated.filter(|(at, _)| since <= *at));
    let mut limits = Limits::default();
    for (written_at, path) in written.into_iter().rev().take(MOST_READ) {
        if limits.read_at().is_some_and(|at| written_at < at) {
            break;
        }
        if let Ok(follower) = Follower::<Rollout>::from_end(&path) {
            limits.merge(&follower.digest.limits);
        }
    }
    limits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_search_follows_the_first_and_then_comes_every_ten_minutes() {
        let home = tempfile::tempdir().unwrap();
        let mut search = LimitSearch::default();
        let mut starts = Vec::new();
        for second in (0..700).step_by(10) {
            let now = Timestamp::from_second(second).unwrap();
            if let Some(Job::Probe(run)) = search.start_if_due(home.path(), now) {
                run();
                search.take();
                starts.push((second, search.full_search_at == Some(now)));
            }
        }
        assert_eq!(starts, [(0, false), (20, true), (620, true)]);
    }
}
