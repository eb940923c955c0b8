//! One fetch. What it learns is laid over the last list, so that a failure takes nothing away.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use bellboard_core::pulls::{
    DEFAULT_SEARCH, FetchError, FetchErrorKind, FetchScope, FetchTargets, FetchedPulls, Host, Pull,
    Roles,
};
use bellboard_core::text::one_line;
use bellboard_core::tr;
use jiff::{SignedDuration, Timestamp};

use super::details::{self, Details, PullRef, QueryLevel};
use super::lists::{Entry, Lists, MOST_PULLS};
use super::{Access, Api, Failure};

/// For how long the details of another's pull request are kept while it shows no change.
const DETAILS_MAX_AGE: SignedDuration = SignedDuration::from_mins(10);
const MOST_SKIPPED: usize = 3;

pub struct FetchRequest {
    pub host: Host,
    pub search: String,
    pub targets: FetchTargets,
    pub scope: FetchScope,
}

pub struct Fetched {
    pub fetched_pulls: FetchedPulls,
    pub fetch_error: Option<FetchError>,
    /// A rate limit has been reached, and GitHub may have named a wait.
    pub limit: Option<Option<SignedDuration>>,
}

struct Fetch<'a> {
    fetched_pulls: FetchedPulls,
    error: Option<String>,
    is_truncated: bool,
    on_progress: &'a dyn Fn(&FetchedPulls),
}

/// Fetches the open pull requests. `on_progress` is given the list as it grows, the user's own pull
/// requests first.
pub fn fetch(
    request: &FetchRequest,
    access: &Access,
    last: FetchedPulls,
    on_progress: &dyn Fn(&FetchedPulls),
) -> Fetched {
    let mut fetch = Fetch { fetched_pulls: last, error: None, is_truncated: false, on_progress };
    let mut rate_limit_wait = None;
    let failure = Api::open(&request.host, access).and_then(|mut api| {
        let done = fetch.run(&mut api, request);
        rate_limit_wait = api.rate_limit_wait();
        done
    });
    let limit = match failure {
        Err(Failure::Limited(wait)) => Some(wait),
        _ => rate_limit_wait.map(Some),
    };
    let fetch_error = if let Err(failure) = failure {
        Some(failure.fetch_error(&request.host))
    } else if let Some(cause) = fetch.error {
        let message =
            tr!("github-partial", host = request.host.name(), cause = one_line(&cause, 300));
        Some(FetchError { kind: FetchErrorKind::Partial, message })
    } else if fetch.is_truncated {
        let message = tr!("github-too-many", count = MOST_PULLS);
        Some(FetchError { kind: FetchErrorKind::TooMany, message })
    } else {
        None
    };
    Fetched { fetched_pulls: fetch.fetched_pulls, fetch_error, limit }
}

impl Fetch<'_> {
    fn run(&mut self, api: &mut Api, request: &FetchRequest) -> Result<(), Failure> {
        if request.scope == FetchScope::Undecided {
            let undecided = self.fetched_pulls.pulls.iter().filter(|pull| pull.is_undecided());
            let wanted =
                undecided.map(|it| (it.id.clone(), Entry { roles: it.roles, ..unlisted(it) }));
            return self.read(api, wanted.collect());
        }
        let begun_at = Timestamp::now();
        let mut lists = Lists::default();
        lists.search(api, &request.search)?;
        if lists.viewer.is_some() && lists.viewer != self.fetched_pulls.viewer {
            self.fetched_pulls =
                FetchedPulls { viewer: lists.viewer.clone(), ..FetchedPulls::default() };
        }
        // The other lists may be long, and the view is empty until then.
        if self.fetched_pulls.pulls.is_empty() {
            self.read(api, ranked(lists.entries.clone()))?;
        }
        match lists.add_repositories_and_branches(api, &request.targets) {
            Err(Failure::Overloaded(cause) | Failure::Server(cause)) => {
                lists.error = Some(cause);
                lists.unknown_roles.is_in_writable_repository = true;
            }
            other => other?,
        }
        self.keep_missing_pulls(&mut lists, ["", DEFAULT_SEARCH].contains(&request.search.trim()));
        let Lists { entries, renames, error, is_truncated, .. } = lists;
        self.is_truncated = is_truncated || entries.len() > MOST_PULLS;
        if error.is_none() {
            self.fetched_pulls.renames.clear();
        }
        self.fetched_pulls.renames.extend(renames);
        self.error = error.or(self.error.take());

        let mut wanted = ranked(entries);
        let listed = BTreeMap::from_iter(wanted.iter().map(|(id, entry)| (id, entry)));
        let mut fresh = BTreeSet::new();
        self.fetched_pulls.pulls.retain_mut(|pull| {
            let Some(entry) = listed.get(&pull.id) else { return false };
            if entry.is_listed() {
                pull.roles = entry.roles;
            }
            let is_kept = request.scope == FetchScope::Usual && is_unchanged(pull, entry, begun_at);
            if is_kept || (begun_at..Timestamp::now()).contains(&pull.read_at) {
                fresh.insert(pull.id.clone());
            }
            true
        });
        wanted.retain(|(id, _)| !fresh.contains(id));
        self.read(api, wanted)?;
        self.fetched_pulls.fetched_at = Some(begun_at);
        Ok(())
    }

    /// Adds the known pull requests that the lists may have missed. They may still be open, and are
    /// asked about by their ids.
    fn keep_missing_pulls(&self, lists: &mut Lists, is_usual_search: bool) {
        // The search's index lags behind a new pull request, and has been empty during outages.
        for entry in lists.entries.values_mut() {
            if is_usual_search && entry.is_own {
                entry.roles.is_searched = true;
            }
        }
        for pull in &self.fetched_pulls.pulls {
            let had = pull.roles;
            let unknown_roles = lists.unknown_roles;
            let is_own = is_usual_search && pull.is_own;
            if is_own || lists.error.is_some() {
                let roles = &mut lists
                    .entries
                    .entry(pull.id.clone())
                    .or_insert_with(|| unlisted(pull))
                    .roles;
                roles.is_searched |= had.is_searched && (unknown_roles.is_searched || is_own);
                roles.asks_for_review |= had.asks_for_review && unknown_roles.asks_for_review;
                roles.is_assigned |= had.is_assigned && unknown_roles.is_assigned;
                roles.is_in_writable_repository |=
                    had.is_in_writable_repository && unknown_roles.is_in_writable_repository;
            }
        }
    }

    fn read(&mut self, api: &mut Api, wanted: Vec<(String, Entry)>) -> Result<(), Failure> {
        let mut level = QueryLevel::default();
        let mut skipped = 0;
        api.in_batches(wanted, details::BATCH_SIZE, |api, batch| {
            let named = Vec::from_iter(batch.iter().map(|(id, entry)| PullRef {
                id: id.clone(),
                number: entry.number,
                branch: entry.branch.clone(),
            }));
            let results = match details::read(api, &named, &mut level) {
                // One that is too much for GitHub must not hold up all that come after it.
                Err(Failure::Overloaded(cause)) if batch.len() == 1 && skipped < MOST_SKIPPED => {
                    skipped += 1;
                    vec![Details::Unread(cause)]
                }
                other => other?,
            };
            for ((id, entry), result) in batch.iter().zip(results) {
                let pulls = &mut self.fetched_pulls.pulls;
                let error = match result {
                    Details::Unread(error) => Some(error),
                    Details::Open(pull, error) if entry.is_listed() => {
                        pulls.retain(|known| known.id != *id);
                        pulls.push(Pull { roles: entry.roles, ..*pull });
                        error
                    }
                    Details::Open(..) | Details::Gone => {
                        pulls.retain(|known| known.id != *id);
                        None
                    }
                };
                self.error = self.error.take().or(error);
            }
            (self.on_progress)(&self.fetched_pulls);
            Ok(Vec::new())
        })
    }
}

fn unlisted(pull: &Pull) -> Entry {
    // One with no role was found by its branch.
    Entry {
        number: pull.number,
        branch: pull.branch.clone(),
        is_in_use: pull.roles == Roles::default(),
        ..Entry::default()
    }
}

/// Sorts the entries by relevance, the user's own first, and keeps as many as are ever listed.
fn ranked(entries: BTreeMap<String, Entry>) -> Vec<(String, Entry)> {
    let mut entries = Vec::from_iter(entries);
    entries
        .sort_by_key(|(_, it)| Reverse((it.roles.is_searched, is_always_read(it), it.created_at)));
    entries.truncate(MOST_PULLS);
    entries
}

/// Whether a pull request concerns the user enough to be read at every fetch.
fn is_always_read(entry: &Entry) -> bool {
    entry.roles.is_searched || entry.roles.asks_for_user() || entry.is_in_use
}

/// Whether a pull request's details can be kept. GitHub counts neither a check's end nor a push to
/// the base as an update, so they are kept only for a while.
fn is_unchanged(pull: &Pull, entry: &Entry, now: Timestamp) -> bool {
    !is_always_read(entry)
        && (pull.updated_at, &pull.tip) == (entry.updated_at, &entry.tip)
        && pull.checks.running == 0
        && !pull.is_undecided()
        && now.duration_since(pull.read_at).abs() < DETAILS_MAX_AGE
}
