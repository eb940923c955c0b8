//! The repositories that a window lists, each with a count of other people's pull requests.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::verdict::Checks;
use super::{Group, GroupKind, Row};

/// The repositories whose Others are on a screen. Only theirs have their details read.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ShownOthers {
    pub are_all_shown: bool,
    pub repositories: BTreeSet<String>,
}

impl ShownOthers {
    pub fn has(&self, repository: &str) -> bool {
        self.are_all_shown || self.repositories.contains(repository)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "PullRepository")]
pub struct Repository {
    /// `owner/name`.
    pub name: String,
    pub url: String,
    /// The window has a clone of it open.
    pub here: bool,
    /// The project of its clone.
    pub project_path: Option<PathBuf>,
    pub others: OthersCounts,
}

/// Each of other people's pull requests counts once, under the first of these that fits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct OthersCounts {
    pub asking: usize,
    pub bots: usize,
    pub passing: usize,
    pub rest: usize,
}

/// The kinds of other people's pull requests, in the order in which they are listed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum OthersKind {
    Asking,
    Bot,
    Passing,
    Rest,
}

impl OthersKind {
    pub fn of(row: &Row) -> OthersKind {
        if row.asks_for_user() {
            OthersKind::Asking
        } else if row.bot {
            OthersKind::Bot
        } else if row.checks.state == Checks::Passing {
            OthersKind::Passing
        } else {
            OthersKind::Rest
        }
    }
}

/// This window's come first, then those with pull requests of the user's, then those that ask for the
/// user. `here` are the repositories of which the window has a clone.
pub(super) fn repositories(groups: &[Group], here: &BTreeSet<&String>) -> Vec<Repository> {
    let mut rows = BTreeMap::<&String, Vec<(GroupKind, &Row)>>::new();
    for group in groups.iter().filter(|group| group.kind != GroupKind::CheckedOut) {
        for row in &group.pull_requests {
            rows.entry(&row.repository).or_default().push((group.kind, row));
        }
    }
    let mut repositories = Vec::from_iter(rows.into_iter().map(|(name, rows)| {
        let mut others = OthersCounts::default();
        for (_, row) in rows.iter().filter(|(kind, _)| *kind == GroupKind::Others) {
            match OthersKind::of(row) {
                OthersKind::Asking => others.asking += 1,
                OthersKind::Bot => others.bots += 1,
                OthersKind::Passing => others.passing += 1,
                OthersKind::Rest => others.rest += 1,
            }
        }
        let (_, first) = rows[0];
        Repository {
            name: name.clone(),
            url: first.url.rsplit_once("/pull/").map_or(&*first.url, |(url, _)| url).into(),
            here: here.contains(name),
            project_path: rows.iter().find_map(|(_, row)| row.project_path.clone()),
            others,
        }
    }));
    repositories.sort_by_cached_key(|it| {
        let own = groups.iter().position(|group| group.repository.as_ref() == Some(&it.name));
        (!it.here, own.unwrap_or(usize::MAX), Reverse(it.others.asking > 0))
    });
    repositories
}
