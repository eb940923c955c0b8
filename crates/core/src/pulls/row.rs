//! One pull request as it is shown. Its JSON is public: fields are added, never changed or removed.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::fix::{FixUnavailable, Progress};
use super::verdict::{Base, Checks, OverallStatus, Review, Tone, Verdicts};
use super::{Check, CheckCounts, Checkout, FetchedPulls, Pull, Reviewer};
use crate::catalog::{label, word};
use crate::projects::Badge;
use crate::{State, tr};

/// What this machine adds to what GitHub says.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct PullContext {
    pub locals: Vec<LocalCheckout>,
    /// The running fixes. These and the next two fields go by the pull request's id.
    pub fixes: BTreeMap<String, Progress>,
    pub ended_fixes: BTreeMap<String, EndedFix>,
    pub checking_out: BTreeSet<String>,
    pub has_claude: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct EndedFix {
    pub sentences: String,
    /// The fix's session is known, so its summary can be shown.
    pub has_session: bool,
    pub has_worktree: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct LocalCheckout {
    pub checkout: Checkout,
    /// The project that has this checkout, else that of another worktree of its clone.
    pub home: Option<CloneProject>,
    /// The state of the most urgent session in the checkout, unless all are idle.
    pub agent: Option<State>,
    /// A window that is not trusted has it open.
    pub is_untrusted: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct CloneProject {
    pub path: PathBuf,
    pub badge: Badge,
    pub is_open: bool,
    pub opened_at: Option<Timestamp>,
}

impl PullContext {
    /// The clones for a pull request: one that has its branch first, then those that are `here`,
    /// the open ones, and the latest.
    pub fn clones(
        &self,
        pull: &Pull,
        fetched_pulls: &FetchedPulls,
        here: &[PathBuf],
    ) -> Vec<&LocalCheckout> {
        let mut clones = Vec::from_iter(
            self.locals.iter().filter(|it| it.checkout.is_clone_for(pull, fetched_pulls)),
        );
        clones.sort_by_cached_key(|it| {
            let home = it.home.as_ref().map(|home| (home.is_open, home.opened_at));
            Reverse((
                it.checkout.holds(pull, fetched_pulls),
                here.contains(&it.checkout.root),
                home,
            ))
        });
        clones
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "PullRow")]
pub struct Row {
    pub id: String,
    pub repository: String,
    pub number: u32,
    pub title: String,
    pub url: String,
    pub author: Option<String>,
    pub own: bool,
    pub bot: bool,
    pub draft: bool,
    pub asks_for_review: bool,
    pub assigned: bool,
    pub branch: String,
    pub base_branch: String,
    #[ts(type = "string")]
    pub created_at: Timestamp,
    #[ts(type = "string")]
    pub updated_at: Timestamp,
    pub checks: Facet<Checks>,
    pub review: Facet<Review>,
    pub base: Facet<Base>,
    /// How GitHub is going to merge the pull request by itself. Null if it is not.
    pub merging: Option<Facet<Merging>>,
    pub standing: Option<OverallStatus>,
    /// The colour of the row's stripe. Null for a pull request that has no problem, is not ready and
    /// does not ask for the user.
    pub stripe: Option<Tone>,
    pub check_counts: CheckCounts,
    pub failing_checks: Vec<Check>,
    pub reviewers: Vec<Reviewer>,
    pub open_threads: u32,
    pub behind: Option<u32>,
    /// The project of its clone.
    pub project_path: Option<PathBuf>,
    pub badge: Option<Badge>,
    pub checked_out: Vec<PathBuf>,
    /// The most urgent state of the agents in those checkouts. Null if all are idle.
    pub agent: Option<State>,
    pub fix: Option<Progress>,
    /// How the last fix ended, as a sentence.
    pub last_fix: Option<String>,
    pub checking_out: bool,
    /// The actions that are available, beyond opening and copying.
    pub actions: Vec<RowAction>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Facet<T> {
    pub state: T,
    pub label: String,
    pub tone: Tone,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Merging {
    Queued,
    AutoMerge,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PullAction")]
pub enum RowAction {
    OpenProject,
    CheckOut,
    Fix,
    Watch,
    Stop,
    ShowSummary,
    Discard,
}

fn base_label(base: Base, pull: &Pull) -> String {
    if base == Base::Blocked && pull.blocking_threads > 0 {
        return tr!("base-unresolved", count = pull.blocking_threads);
    }
    tr!(&format!("base-{}", word(base)), count = pull.behind.unwrap_or(0))
}

fn merging(pull: &Pull) -> Option<Facet<Merging>> {
    let state = if pull.is_queued {
        Merging::Queued
    } else if pull.has_auto_merge {
        Merging::AutoMerge
    } else {
        return None;
    };
    Some(Facet { state, label: label("merging", state), tone: Tone::Busy })
}

impl Row {
    /// Whether it is another's, and asks for the user's review or is assigned to them.
    pub fn asks_for_user(&self) -> bool {
        !self.own && (self.asks_for_review || self.assigned)
    }

    /// Builds the row for one window. `here` are that window's checkouts.
    pub fn new(
        pull: &Pull,
        fetched_pulls: &FetchedPulls,
        context: &PullContext,
        here: &[PathBuf],
    ) -> Row {
        let Verdicts { checks, review, base, standing } = Verdicts::of(pull);
        let clones = context.clones(pull, fetched_pulls, here);
        let checkouts_with_branch =
            || clones.iter().take_while(|it| it.checkout.holds(pull, fetched_pulls));
        let home = clones.iter().find_map(|it| it.home.as_ref());
        let fix = context.fixes.get(&pull.id).copied();
        let ended = context.ended_fixes.get(&pull.id);
        let checking_out = context.checking_out.contains(&pull.id);
        let trusted = || clones.iter().filter(|it| !it.is_untrusted);
        let has_details = pull.summary.is_none();
        let can_be_fixed = has_details
            && context.has_claude
            && trusted().next().is_some()
            && FixUnavailable::of(pull).is_none();
        let is_here = trusted().any(|it| here.contains(&it.checkout.root));
        let actions = [
            (home.is_some(), RowAction::OpenProject),
            (is_here && !checking_out, RowAction::CheckOut),
            (can_be_fixed && fix.is_none(), RowAction::Fix),
            (matches!(fix, Some(Progress::Fixing | Progress::NeedsYou)), RowAction::Watch),
            (fix.is_some_and(|it| it != Progress::Ending), RowAction::Stop),
            (ended.is_some_and(|it| it.has_session), RowAction::ShowSummary),
            (ended.is_some_and(|it| it.has_worktree) && fix.is_none(), RowAction::Discard),
        ];
        let tones = [checks.tone(), review.tone(), base.tone(pull.is_own)];
        let stripe = if !pull.is_own && pull.roles.asks_for_user() {
            Some(Tone::Warning)
        } else if pull.is_draft {
            None
        } else if tones.contains(&Tone::Bad) {
            Some(Tone::Bad)
        } else if tones.contains(&Tone::Warning) {
            Some(Tone::Warning)
        } else if base == Base::Ready {
            Some(Tone::Good)
        } else {
            None
        };
        Row {
            id: pull.id.clone(),
            repository: pull.repository.clone(),
            number: pull.number,
            title: pull.title.clone(),
            url: pull.url.clone(),
            author: pull.author.clone(),
            own: pull.is_own,
            bot: pull.is_bot,
            draft: pull.is_draft,
            asks_for_review: pull.roles.asks_for_review,
            assigned: pull.roles.is_assigned,
            branch: pull.branch.clone(),
            base_branch: pull.base_branch.clone(),
            created_at: pull.created_at,
            updated_at: pull.updated_at,
            checks: Facet {
                state: checks,
                label: tr!(&format!("checks-{}", word(checks)), count = pull.checks.failing),
                tone: tones[0],
            },
            review: Facet { state: review, label: label("review", review), tone: tones[1] },
            base: Facet { state: base, label: base_label(base, pull), tone: tones[2] },
            merging: merging(pull),
            standing,
            stripe,
            check_counts: pull.checks,
            failing_checks: pull.failing.clone(),
            reviewers: pull.reviewers.clone(),
            open_threads: pull.open_threads,
            behind: pull.behind,
            project_path: home.map(|home| home.path.clone()),
            badge: home.map(|home| home.badge.clone()),
            checked_out: checkouts_with_branch().map(|it| it.checkout.root.clone()).collect(),
            agent: checkouts_with_branch().filter_map(|it| it.agent).min(),
            fix,
            last_fix: ended.map(|it| it.sentences.clone()),
            checking_out,
            actions: actions
                .into_iter()
                .filter(|(fits, _)| *fits)
                .map(|(_, action)| action)
                .collect(),
        }
    }
}
