//! All that is shown of a batch of pull requests.

use bellboard_core::pulls::{CheckCounts, Host, Pull};
use serde_json::Value;

use super::api::{Answer, Api, Failure, Query};
use super::lists::next_cursor;
use super::reading::{self, nodes};

pub(super) const AT_ONCE: usize = 20;
const CHECK_PAGES_AT_ONCE: usize = 5;
const MOST_CHECKS: usize = 2000;

/// A fault in one of these leaves the rest sound. Only the last is worth telling.
const OPTIONAL: [&str; 6] =
    ["compare", "branchProtectionRule", "refUpdateRule", "rules", "requestedReviewer", "commits"];

const ROLLUP: &str = "statusCheckRollup { id contexts(first: 1) {
    checkRunCountsByState { state count }
    statusContextCountsByState { state count }
  } }";

/// How much a query asks for. Each is tried if GitHub refuses the one before.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Reach {
    #[default]
    Full,
    /// Their names take the scope `read:org`.
    NoTeams,
    /// An older Enterprise Server has no merge queues.
    NoQueue,
    /// A still older one has no rulesets.
    NoRules,
}

pub(super) struct Wanted {
    pub id: String,
    pub number: u32,
    pub branch: String,
}

pub(super) enum Reading {
    /// With why its checks could not be read.
    Open(Box<Pull>, Option<String>),
    Gone,
    Unread(String),
}

fn fragment(reach: Reach) -> String {
    let team = if reach == Reach::Full { "... on Team { combinedSlug }" } else { "" };
    let queue = if matches!(reach, Reach::Full | Reach::NoTeams) { "isInMergeQueue" } else { "" };
    let rules = "headRef { rules(first: 50) { nodes { type } } }
  baseRef {
    branchProtectionRule { requiresStatusChecks requiresStrictStatusChecks }
    rules(first: 50) { nodes { parameters { ... on RequiredStatusChecksParameters { strictRequiredStatusChecksPolicy } } } }
  }";
    let rules = if reach == Reach::NoRules { "" } else { rules };
    format!(
        "fragment Details on PullRequest {{
  id number state title isDraft createdAt updatedAt viewerDidAuthor maintainerCanModify
  author {{ __typename login }}
  repository {{ nameWithOwner viewerPermission }}
  headRepository {{ nameWithOwner viewerPermission defaultBranchRef {{ name }} }}
  headRef {{ refUpdateRule {{ pattern }} branchProtectionRule {{ pattern }} }}
  autoMergeRequest {{ enabledAt }} {queue}
  headRefName headRefOid baseRefName mergeable mergeStateStatus reviewDecision
  latestOpinionatedReviews(first: 100) {{ nodes {{ state author {{ __typename login }} }} }}
  latestReviews(first: 100) {{ nodes {{ state author {{ __typename login }} }} }}
  reviewRequests(first: 100) {{ nodes {{ requestedReviewer {{ __typename ... on User {{ login }} {team} }} }} }}
  reviewThreads(last: 100) {{ nodes {{ isResolved isOutdated }} }}
  commits(last: 1) {{ nodes {{ commit {{ {ROLLUP} }} }} }}
  {rules}
}}"
    )
}

/// One reading for each, in their order.
pub(super) fn read(
    api: &mut Api,
    wanted: &[Wanted],
    reach: &mut Reach,
) -> Result<Vec<Reading>, Failure> {
    let mut query = Query::default();
    for (at, Wanted { id, number, branch }) in wanted.iter().enumerate() {
        // The base's repository has this for a fork's branch too.
        let head = query.variable("String!", format!("refs/pull/{number}/head"));
        let id = query.variable("ID!", id.as_str());
        let branch = query.variable("String!", branch.as_str());
        let behind = format!("baseRef {{ compare(headRef: {head}) {{ behindBy }} }}");
        let stacked = format!(
            "headRepository {{ pullRequests(states: OPEN, baseRefName: {branch}) {{ totalCount }} }}"
        );
        query.add(&format!(
            "p{at}: node(id: {id}) {{ ...Details ... on PullRequest {{ {behind} {stacked} }} }}"
        ));
    }
    let answer = loop {
        match (api.ask("Details", &query, &fragment(*reach)), *reach) {
            (Err(Failure::Unsupported(_)), Reach::Full) => *reach = Reach::NoTeams,
            (Err(Failure::Unsupported(_)), Reach::NoTeams) => *reach = Reach::NoQueue,
            (Err(Failure::Unsupported(_)), Reach::NoQueue) => *reach = Reach::NoRules,
            (answer, _) => break answer?,
        }
    };
    let mut failing = Vec::new();
    let mut readings = Vec::new();
    for at in 0..wanted.len() {
        let alias = format!("p{at}");
        let reading = read_one(&answer, &alias, &api.host);
        if let Reading::Open(pull, _) = &reading
            && pull.checks.failing > 0
            && let Some(rollup) = reading::text(&reading::rollup(&answer.data[&alias])["id"])
        {
            failing.push((at, rollup, None));
        }
        readings.push(reading);
    }
    for (at, checks) in read_checks(api, failing, wanted.len())?.into_iter().enumerate() {
        if let (Reading::Open(pull, _), Some(checks)) = (&mut readings[at], checks) {
            reading::name_checks(pull, &checks);
        }
    }
    Ok(readings)
}

/// Reads the pull request that the query has named `alias`.
fn read_one(answer: &Answer, alias: &str, host: &Host) -> Reading {
    if let Some(fault) = answer.fault(alias, &OPTIONAL) {
        return Reading::Unread(fault);
    }
    let node = &answer.data[alias];
    if node["state"] != "OPEN" {
        return Reading::Gone;
    }
    let fault = answer.fault(alias, &OPTIONAL[..OPTIONAL.len() - 1]);
    let mut pull = reading::pull(node, host);
    pull.are_checks_unread = fault.is_some();

    // A branch whose rules cannot be read counts as protected. Only an admin may read
    // `branchProtectionRule`, so an error there says nothing about anyone else's branch.
    let is_unread = |field| answer.has_fault_at(&[alias, "headRef", field]);
    let is_admin = node["headRepository"]["viewerPermission"] == "ADMIN";
    if is_unread("refUpdateRule")
        || is_unread("rules")
        || is_admin && is_unread("branchProtectionRule")
    {
        pull.is_protected = true;
    }
    Reading::Open(Box::new(pull), fault)
}

/// The checks of this very commit, wherever the branch is by now. None if GitHub does not show them.
pub fn checks_of_commit(
    api: &mut Api,
    repository: &str,
    commit: &str,
) -> Result<Option<CheckCounts>, Failure> {
    let mut query = Query::default();
    let repository = query.repository(repository);
    let id = query.variable("GitObjectID!", commit);
    query.add(&format!(
        "r: {repository} {{ object(oid: {id}) {{ ... on Commit {{ {ROLLUP} }} }} }}"
    ));
    let answer = api.ask("Commit", &query, "")?;
    let commit = &answer.data["r"]["object"];
    if !commit.is_object() || answer.fault("r", &[]).is_some() {
        return Ok(None);
    }
    let rollup = &commit["statusCheckRollup"];
    let mut pull = Pull { checks: reading::check_counts(&rollup["contexts"]), ..Pull::default() };
    // A check that has failed may have passed when it was run again.
    if pull.checks.failing > 0
        && let Some(id) = reading::text(&rollup["id"])
        && let Some(Some(checks)) = read_checks(api, vec![(0, id, None)], 1)?.pop()
    {
        reading::name_checks(&mut pull, &checks);
    }
    Ok(Some(pull.checks))
}

/// Every check of some of `count` pull requests, each given by its place, its rollup and a cursor.
/// None where not all could be read.
fn read_checks(
    api: &mut Api,
    pages: Vec<(usize, String, Option<String>)>,
    count: usize,
) -> Result<Vec<Option<Vec<Value>>>, Failure> {
    let fragment = "fragment Checks on StatusCheckRollupContextConnection {
  pageInfo { hasNextPage endCursor }
  nodes {
    ... on CheckRun { name status conclusion detailsUrl startedAt checkSuite { workflowRun { event workflow { name } } } }
    ... on StatusContext { context state targetUrl }
  }
}";
    let mut read = vec![Vec::new(); count];
    let mut whole = vec![None; count];
    let walked = api.in_batches(pages, CHECK_PAGES_AT_ONCE, |api, pages| {
        let mut query = Query::default();
        for (at, rollup, after) in pages {
            let id = query.variable("ID!", rollup.as_str());
            let page =
                format!("contexts(first: 100, after: {})", query.variable("String", after.clone()));
            query.add(&format!(
                "c{at}: node(id: {id}) {{ ... on StatusCheckRollup {{ {page} {{ ...Checks }} }} }}"
            ));
        }
        let answer = api.ask("Checks", &query, fragment)?;
        let mut more = Vec::new();
        for (at, rollup, _) in pages {
            let alias = format!("c{at}");
            let page = &answer.data[&alias]["contexts"];
            read[*at].extend_from_slice(nodes(page));
            if nodes(page).is_empty() || answer.fault(&alias, &["workflowRun"]).is_some() {
                continue;
            }
            match next_cursor(page) {
                Some(_) if read[*at].len() >= MOST_CHECKS => {}
                Some(next) => more.push((*at, rollup.clone(), Some(next))),
                None => whole[*at] = Some(std::mem::take(&mut read[*at])),
            }
        }
        Ok(more)
    });
    match walked {
        // The counts are worth having without the names.
        Ok(()) | Err(Failure::Overloaded(_) | Failure::Unsupported(_)) => Ok(whole),
        Err(failure) => Err(failure),
    }
}
