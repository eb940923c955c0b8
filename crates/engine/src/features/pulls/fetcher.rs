//! The one fetch that serves all windows. What it brings stays in memory; only a rate limit is stored.

use std::sync::mpsc::Receiver;
use std::time::Duration;

use bellboard_core::catalog::moment;
use bellboard_core::pulls::{
    FetchError, FetchErrorKind, FetchScope, FetchTargets, FetchedPulls, Host, Pull, RateLimitWait,
    Schedule, ShownOthers, Status,
};
use bellboard_core::{Settings, tr};
use bellboard_os::Paths;
use bellboard_repos::github::{Access, FetchRequest, Fetched, Timeouts, fetch};
use bellboard_store::{Durability, Format, Persisted};
use jiff::Timestamp;

use crate::context::Context;
use crate::tasks::Task;

const RATE_LIMIT: Format<RateLimitWait> =
    Format::new("rate-limit.json", Durability::SurvivesPowerLoss);
/// Each of its requests has a shorter one.
const TIMEOUT: Duration = Duration::from_mins(15);

pub(crate) struct PullFetcher {
    pub host: Host,
    pub fetched_pulls: FetchedPulls,
    /// Rises whenever the pull requests change.
    pub(super) revision: u64,
    pub(super) due: Option<Timestamp>,
    search: String,
    fetch_error: Option<FetchError>,
    schedule: Schedule,
    rate_limit: Persisted<RateLimitWait>,
    /// What the last fetch asked about.
    asked: FetchTargets,
    shown_others: ShownOthers,
    /// Those whose details the last fetch asked for.
    asked_others: ShownOthers,
    timeouts: Timeouts,
    running: Option<RunningFetch>,
    /// A fetch is due, and waits for the clones to be found.
    is_waiting: bool,
}

struct RunningFetch {
    scope: FetchScope,
    /// What it has so far.
    partial: Receiver<FetchedPulls>,
    task: Task<Fetched>,
}

impl PullFetcher {
    pub(super) fn open(paths: &Paths, access: bellboard_store::Access) -> PullFetcher {
        PullFetcher {
            host: Host::default(),
            fetched_pulls: FetchedPulls::default(),
            revision: 0,
            due: None,
            search: String::new(),
            fetch_error: None,
            schedule: Schedule::default(),
            rate_limit: Persisted::open(&paths.run, &RATE_LIMIT, access),
            asked: FetchTargets::default(),
            shown_others: ShownOthers::default(),
            asked_others: ShownOthers::default(),
            timeouts: Timeouts::default(),
            running: None,
            is_waiting: false,
        }
    }

    /// Another host or search starts another list.
    pub fn follow_settings(&mut self, settings: &Settings) {
        let host = Host::parse(&settings.github_host).unwrap_or_default();
        if host == self.host && settings.pull_search == self.search {
            return;
        }
        self.host = host;
        self.search = settings.pull_search.clone();
        self.fetched_pulls = FetchedPulls::default();
        self.fetch_error = None;
        self.schedule = Schedule::default();
        self.running = None;
        self.revision += 1;
    }

    pub fn demand(&mut self, scope: FetchScope) {
        self.schedule.demand(scope);
    }

    /// Why GitHub is not to be asked now.
    pub fn rate_limit(&self, cx: &Context) -> Option<FetchError> {
        let until = self.rate_limit.until(self.host.name(), cx.now.time)?;
        let time = moment(until, cx.now.time, cx.zone);
        let message = tr!("github-limited-until", host = self.host.name(), time = time);
        Some(FetchError::new(FetchErrorKind::RateLimited, message))
    }

    pub(super) fn resume(&mut self, now: Timestamp) {
        if !self.is_fetching() {
            self.schedule.resume(now);
        }
    }

    pub(super) fn is_fetching(&self) -> bool {
        self.running.as_ref().is_some_and(|running| running.scope > FetchScope::Undecided)
    }

    pub(super) fn wants_token(&self) -> bool {
        self.fetch_error.as_ref().is_some_and(|fetch_error| fetch_error.wants_sign_in)
    }

    pub(super) fn is_signed_out(&self) -> bool {
        self.fetch_error.as_ref().is_some_and(|it| it.wants_sign_in && !it.kind.is_answer())
    }

    pub(super) fn knows_of(&self, targets: &FetchTargets) -> bool {
        self.asked.covers(targets)
    }

    /// Has the details read of those of others' pull requests that have come into view.
    pub(super) fn show_others(&mut self, shown: ShownOthers) {
        let is_new = |pull: &Pull| {
            let repository = &pull.repository;
            pull.summary.is_some() && shown.has(repository) && !self.asked_others.has(repository)
        };
        if self.fetched_pulls.pulls.iter().any(is_new) {
            self.demand(FetchScope::Unfolded);
        }
        self.shown_others = shown;
    }

    pub(super) fn collect(&mut self, now: Timestamp) {
        self.due = None;
        self.is_waiting = false;
        let Some(running) = &self.running else { return };
        let scope = running.scope;
        let result = running.task.result();
        if let Some(fetched_pulls) = running.partial.try_iter().last() {
            self.fetched_pulls = fetched_pulls;
            self.revision += 1;
        }
        let Some(result) = result else { return };
        self.running = None;
        match result {
            Ok(fetched) => self.finish(scope, fetched, now),
            Err(_) => self.schedule.end(false, now),
        }
    }

    /// `is_settled` says that `targets` is complete.
    pub(super) fn fetch_if_due(
        &mut self,
        cx: &Context,
        targets: FetchTargets,
        is_settled: bool,
        access: Access,
    ) {
        if self.running.is_some() {
            // A Refresh waits for it.
            self.is_waiting = self.schedule.is_demanded();
            return;
        }
        let now = cx.now.time;
        let (due, scope) = self.schedule.next(!self.knows_of(&targets), now);
        let due = self.rate_limit.until(self.host.name(), now).map_or(due, |until| due.max(until));
        if now < due {
            self.due = Some(due);
        } else if !is_settled && scope > FetchScope::Undecided {
            self.is_waiting = true;
        } else {
            self.start(cx, scope, targets, access);
        }
    }

    pub(super) fn status(&self, cx: &Context) -> Status {
        Status {
            host: self.host.name().into(),
            fetching: self.is_waiting || self.is_fetching(),
            fetch_error: self.rate_limit(cx).or_else(|| self.fetch_error.clone()),
        }
    }

    pub(super) fn problems(&self) -> Vec<String> {
        self.rate_limit.problems()
    }

    fn start(&mut self, cx: &Context, scope: FetchScope, targets: FetchTargets, access: Access) {
        self.schedule.begin(scope, cx.now.time);
        if scope == FetchScope::Everything {
            self.asked = targets.clone();
        }
        if scope > FetchScope::Undecided {
            self.asked_others = self.shown_others.clone();
        }
        let request = FetchRequest {
            host: self.host.clone(),
            search: self.search.clone(),
            targets,
            shown_others: self.shown_others.clone(),
            scope,
            timeouts: self.timeouts.clone(),
        };
        let last = self.fetched_pulls.clone();
        let (reporter, partial) = cx.tasks.channel();
        let task = cx.tasks.spawn("fetch", TIMEOUT, move || {
            fetch(&request, &access, last, &|so_far| reporter.send(so_far.clone()))
        });
        self.running = Some(RunningFetch { scope, partial, task });
    }

    fn finish(&mut self, scope: FetchScope, fetched: Fetched, now: Timestamp) {
        let Fetched { fetched_pulls, fetch_error, limit, timeouts } = fetched;
        self.timeouts = timeouts;
        match limit {
            Some(wait) => self.rate_limit.get_mut().begin(self.host.name(), wait, now),
            None => *self.rate_limit.get_mut() = RateLimitWait::default(),
        }
        // A failure is kept for `doctor`.
        let _ = self.rate_limit.save();
        let has_answered = fetch_error.as_ref().is_none_or(|it| it.kind.is_answer());
        self.schedule.end(has_answered && fetched_pulls.pulls.iter().any(Pull::is_undecided), now);
        if fetch_error.as_ref().is_some_and(|it| it.kind == FetchErrorKind::RateLimited) {
            self.schedule.demand(FetchScope::Everything);
        }
        if scope == FetchScope::Everything || scope == FetchScope::Unfolded && fetch_error.is_some()
        {
            if let Some(fetch_error) = &fetch_error {
                tracing::info!("pull requests: {:?}", fetch_error.kind);
            }
            self.fetch_error = fetch_error;
        }
        self.fetched_pulls = fetched_pulls;
        self.revision += 1;
    }
}
