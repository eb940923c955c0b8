//! The pull requests as one window lists them. Its JSON is public: fields are added, never changed or removed.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::fix::Progress;
use super::repositories::{OthersKind, Repository, repositories};
use super::verdict::{OverallStatus, Tone};
use super::{FetchError, FetchedPulls, PullContext, Row};
use crate::catalog::word;
use crate::tr;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "PullListing")]
pub struct Listing {
    pub schema: u32,
    #[serde(flatten)]
    pub status: Status,
    /// The user's login.
    pub viewer: Option<String>,
    /// When the list was last fetched. Null until GitHub has answered once.
    #[ts(type = "string | null")]
    pub fetched_at: Option<Timestamp>,
    pub groups: Vec<Group>,
    /// Those of the groups `repository` and `others`, in the order of the view.
    pub repositories: Vec<Repository>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "PullStatus")]
pub struct Status {
    pub host: String,
    pub fetching: bool,
    #[serde(rename = "trouble")]
    pub fetch_error: Option<FetchError>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "PullGroup")]
pub struct Group {
    pub kind: GroupKind,
    /// The group's repository. Null unless its kind is `repository`.
    pub repository: Option<String>,
    /// The window has a clone of that repository open.
    pub here: bool,
    pub counts: Vec<Count>,
    /// How many ask for the user's review, or are assigned to them, and are not their own.
    pub asking: usize,
    /// The most urgent of its fixes.
    pub fix: Option<Progress>,
    pub pull_requests: Vec<Row>,
}

/// The kinds of group, in the order in which they are listed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PullGroupKind")]
pub enum GroupKind {
    CheckedOut,
    Repository,
    Others,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "PullCount")]
pub struct Count {
    pub standing: OverallStatus,
    pub count: usize,
    pub label: String,
    pub tone: Tone,
}

impl Listing {
    /// Groups the pull requests for one window. `here` are that window's checkouts.
    pub fn new(
        fetched_pulls: &FetchedPulls,
        status: Status,
        context: &PullContext,
        here: &[PathBuf],
    ) -> Listing {
        let own =
            Vec::from_iter(context.locals.iter().filter(|it| here.contains(&it.checkout.root)));
        let mut sorted = BTreeMap::<_, (bool, Vec<Row>)>::new();
        let mut cloned_here = BTreeSet::new();
        for pull in &fetched_pulls.pulls {
            let place = if own.iter().any(|it| it.checkout.holds(pull, fetched_pulls)) {
                (GroupKind::CheckedOut, None)
            } else if pull.roles.is_searched {
                (GroupKind::Repository, Some(pull.repository.clone()))
            } else if !pull.is_own
                && (pull.roles.asks_for_user() || pull.roles.is_in_writable_repository)
            {
                (GroupKind::Others, None)
            } else {
                continue;
            };
            let is_cloned = own.iter().any(|it| it.checkout.is_clone_for(pull, fetched_pulls));
            if is_cloned {
                cloned_here.insert(&pull.repository);
            }
            let is_here = is_cloned && place.0 != GroupKind::Others;
            let (has_clone, rows) = sorted.entry(place).or_default();
            *has_clone |= is_here;
            rows.push(Row::new(pull, fetched_pulls, context, here));
        }
        let mut groups = Vec::from_iter(
            sorted
                .into_iter()
                .map(|((kind, name), (here, rows))| Group::new(kind, name, here, rows)),
        );
        groups.sort_by_key(|it| (it.kind, !it.here, Reverse(it.pull_requests[0].updated_at)));
        let FetchedPulls { viewer, fetched_at, .. } = fetched_pulls;
        let repositories = repositories(&groups, &cloned_here);
        Listing {
            schema: 1,
            status,
            viewer: viewer.clone(),
            fetched_at: *fetched_at,
            groups,
            repositories,
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.groups.iter().flat_map(|group| &group.pull_requests)
    }
}

impl Group {
    fn new(kind: GroupKind, repository: Option<String>, here: bool, mut rows: Vec<Row>) -> Group {
        if kind == GroupKind::Others {
            rows.sort_by_key(|it| (OthersKind::of(it), Reverse((it.created_at, it.number))));
        } else {
            rows.sort_by_key(|it| Reverse((it.updated_at, it.number)));
        }
        let mut counts = BTreeMap::<OverallStatus, usize>::new();
        for standing in rows.iter().filter_map(|it| it.standing) {
            *counts.entry(standing).or_default() += 1;
        }
        let counts = counts.into_iter().map(|(standing, count)| Count {
            standing,
            count,
            label: tr!(&format!("standing-{}", word(standing)), count = count),
            tone: standing.tone(rows.iter().any(|it| it.own && it.standing == Some(standing))),
        });
        Group {
            kind,
            repository,
            here,
            counts: counts.collect(),
            asking: rows.iter().filter(|it| it.asks_for_user()).count(),
            fix: rows.iter().filter_map(|it| it.fix).min(),
            pull_requests: rows,
        }
    }
}
