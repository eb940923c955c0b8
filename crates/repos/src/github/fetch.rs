//! One fetch. What it learns is laid over the last list, so that a failure takes nothing away.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use bellboard_core::pulls::{
    DEFAULT_SEARCH, FetchError, FetchErrorKind, FetchScope, FetchTargets, FetchedPulls, Host, Pull,
    Roles, ShownOthers,
};
use bellboard_core::text::one_line;
use bellboard_core::tr;
use jiff::{SignedDuration, Timestamp};

use super::api::SingleSignOn;
use super::details::{self, Details, PullRef};
use super::lists::{Entry, Lists, MOST_PULLS};
use super::{Access, Api, Failure, Timeouts};

const MOST_SKIPPED: usize = 3;

pub struct FetchRequest {
    pub host: Host,
    pub search: String,
    pub targets: FetchTargets,
    pub shown_others: ShownOthers,
    pub scope: FetchScope,
    pub timeouts: Timeouts,
}

pub struct Fetched {
    pub fetched_pulls: FetchedPulls,
    pub fetch_error: Option<FetchError>,
    /// A rate limit has been reached, and GitHub may have named a wait.
    pub limit: Option<Option<SignedDuration>>,
    pub timeouts: Timeouts,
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
    let mut api = match Api::open(&request.host, access) {
        Ok(api) => api,
        Err(failure) => {
            let fetch_error = Some(failure.fetch_error(&request.host));
            let timeouts = request.timeouts.clone();
            return Fetched {
                fetched_pulls: fetch.fetched_pulls,
                fetch_error,
                limit: None,
                timeouts,
            };
        }
    };
    api.timeouts = request.timeouts.clone();
    let failure = fetch.run(&mut api, request).err();
    let limit = match failure {
        Some(Failure::Limited(wait)) => Some(wait),
        _ => api.rate_limit_wait().map(Some),
    };
    let fetch_error = fetch.fetch_error(failure, &api, access);
    Fetched { fetched_pulls: fetch.fetched_pulls, fetch_error, limit, timeouts: api.timeouts }
}

impl Fetch<'_> {
    fn fetch_error(
        &self,
        failure: Option<Failure>,
        api: &Api,
        access: &Access,
    ) -> Option<FetchError> {
        let host = api.host.name();
        let partial = |message| FetchError::new(FetchErrorKind::Partial, message);
        if let Some(SingleSignOn { authorize_url }) = api.single_sign_on.clone()
            && matches!(failure, None | Some(Failure::Server(_)))
        {
            let message = match &authorize_url {
                Some(url) => tr!("github-single-sign-on-at", url = url),
                None => tr!("github-single-sign-on", host = host),
            };
            return Some(FetchError { authorize_url, wants_sign_in: true, ..partial(message) });
        }
        if let Some(failure) = failure {
            Some(failure.fetch_error(&api.host))
        } else if api.token().is_some_and(|token| access.is_of_codespace(token)) {
            Some(FetchError { wants_sign_in: true, ..partial(tr!("github-codespace")) })
        } else if let Some(cause) = &self.error {
            Some(partial(tr!("github-partial", host = host, cause = one_line(cause, 300))))
        } else if self.is_truncated {
            let message = tr!("github-too-many", count = MOST_PULLS);
            Some(FetchError::new(FetchErrorKind::TooMany, message))
        } else {
            None
        }
    }

    fn run(&mut self, api: &mut Api, request: &FetchRequest) -> Result<(), Failure> {
        if request.scope == FetchScope::Everything {
            return self.fetch_everything(api, request);
        }
        let is_wanted = |pull: &&Pull| {
            let is_shown =
                request.scope == FetchScope::Unfolded && request.shown_others.has(&pull.repository);
            pull.is_undecided() || pull.summary.is_some() && is_shown
        };
        let wanted = self.fetched_pulls.pulls.iter().filter(is_wanted);
        let wanted = wanted.map(|it| (it.id.clone(), Entry { roles: it.roles, ..unlisted(it) }));
        self.read(api, wanted.collect())
    }

    fn fetch_everything(&mut self, api: &mut Api, request: &FetchRequest) -> Result<(), Failure> {
        let begun_at = Timestamp::now();
        let mut lists = Lists::default();
        lists.search(api, &request.search)?;
        if lists.viewer.is_some() && lists.viewer != self.fetched_pulls.viewer {
            self.fetched_pulls =
                FetchedPulls { viewer: lists.viewer.clone(), ..FetchedPulls::default() };
        }
        // The other lists may be long, and the view is empty until then.
        if self.fetched_pulls.pulls.is_empty() {
            let mut own = ranked(lists.entries.clone());
            own.retain(|(_, entry)| is_always_read(entry));
            self.read(api, own)?;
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
        let pulls = &mut self.fetched_pulls.pulls;
        pulls.retain_mut(|pull| {
            let Some(entry) = listed.get(&pull.id).filter(|it| it.is_listed()) else {
                return false;
            };
            pull.roles = entry.roles;
            if pull.summary.is_none() && (begun_at..Timestamp::now()).contains(&pull.read_at) {
                fresh.insert(pull.id.clone());
            }
            true
        });
        let needs_details = |entry: &Entry| {
            is_always_read(entry) || request.shown_others.has(&entry.pull.repository)
        };
        for (id, entry) in wanted.iter().filter(|(_, it)| it.is_listed() && !is_always_read(it)) {
            let summary = Pull { roles: entry.roles, ..entry.pull.clone() };
            match pulls.iter_mut().find(|known| known.id == *id) {
                Some(_) if needs_details(entry) => {}
                Some(known) => *known = summary,
                None => pulls.push(summary),
            }
        }
        wanted
            .retain(|(id, entry)| entry.is_listed() && needs_details(entry) && !fresh.contains(id));
        self.read(api, wanted)?;
        // One that GitHub has not told of this time is as old as its last reading.
        let read_at = self.fetched_pulls.pulls.iter().map(|pull| pull.read_at);
        self.fetched_pulls.fetched_at = read_at.chain([begun_at]).min();
        Ok(())
    }

    /// Adds the known pull requests that the lists may have missed. They may still be open, and are
    /// asked about by their ids.
    fn keep_missing_pulls(&self, lists: &mut Lists, is_usual_search: bool) {
        // The search's index lags behind a new pull request, and has been empty during outages.
        for entry in lists.entries.values_mut() {
            if is_usual_search && entry.pull.is_own {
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
        let mut skipped = 0;
        api.in_batches("Details", wanted, details::BATCH_SIZE, |api, batch| {
            let named = Vec::from_iter(batch.iter().map(|(id, entry)| PullRef {
                id: id.clone(),
                number: entry.pull.number,
                branch: entry.pull.branch.clone(),
            }));
            let results = match details::read(api, &named) {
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
    Entry { pull: pull.clone(), roles: Roles::default(), is_in_use: pull.roles == Roles::default() }
}

/// Sorts the entries by relevance, the user's own first, and keeps as many as are ever listed.
fn ranked(entries: BTreeMap<String, Entry>) -> Vec<(String, Entry)> {
    let mut entries = Vec::from_iter(entries);
    entries.sort_by_key(|(_, it)| {
        Reverse((
            it.roles.is_searched,
            it.is_in_use || it.roles.asks_for_user(),
            it.pull.created_at,
        ))
    });
    entries.truncate(MOST_PULLS);
    entries
}

/// Whether a pull request's details are read whatever is folded.
fn is_always_read(entry: &Entry) -> bool {
    entry.roles.is_searched || entry.is_in_use
}
