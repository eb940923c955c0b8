//! All that is shown of a batch of pull requests.

use bellboard_core::pulls::Pull;
use serde_json::Value;

use super::api::{Api, Failure, Query};
use super::lists::next_cursor;
use super::reading::{self, nodes};

pub(super) const AT_ONCE: usize = 20;
const CHECK_PAGES_AT_ONCE: usize = 5;
const MOST_CHECKS: usize = 2000;

/// A fault in one of these leaves the rest sound. Only the last is worth telling.
const OPTIONAL: [&str; 5] =
    ["compare", "branchProtectionRule", "rules", "requestedReviewer", "commits"];

/// How much a query asks for. Each is tried if GitHub refuses the one before.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Reach {
    #[default]
    Full,
    /// Their names take the scope `read:org`.
    NoTeams,
    /// An older Enterprise Server has no rulesets.
    NoRules,
}

pub(super) enum Reading {
    /// With why its checks could not be read.
    Open(Box<Pull>, Option<String>),
    Gone,
    Unread(String),
}

fn fragment(reach: Reach) -> String {
    let team = if reach == Reach::Full { "... on Team { combinedSlug }" } else { "" };
    let rules = "baseRef {
    branchProtectionRule { requiresStatusChecks requiresStrictStatusChecks }
    rules(first: 50) { nodes { parameters { ... on RequiredStatusChecksParameters { strictRequiredStatusChecksPolicy } } } }
  }";
    let rules = if reach == Reach::NoRules { "" } else { rules };
    format!(
        "fragment Details on PullRequest {{
  id number state title isDraft createdAt updatedAt viewerDidAuthor maintainerCanModify
  author {{ __typename login }}
  repository {{ nameWithOwner viewerPermission }}
  headRepository {{ nameWithOwner viewerPermission }}
  headRefName headRefOid baseRefName mergeable mergeStateStatus reviewDecision
  latestOpinionatedReviews(first: 100) {{ nodes {{ state author {{ __typename login }} }} }}
  latestReviews(first: 100) {{ nodes {{ state author {{ __typename login }} }} }}
  reviewRequests(first: 100) {{ nodes {{ requestedReviewer {{ __typename ... on User {{ login }} {team} }} }} }}
  reviewThreads(last: 100) {{ nodes {{ isResolved isOutdated }} }}
  commits(last: 1) {{ nodes {{ commit {{ statusCheckRollup {{ id contexts(first: 1) {{
    checkRunCountsByState {{ state count }}
    statusContextCountsByState {{ state count }}
  }} }} }} }} }}
  {rules}
}}"
    )
}

/// One reading for each id and number, in their order.
pub(super) fn read(
    api: &mut Api,
    wanted: &[(String, u32)],
    reach: &mut Reach,
) -> Result<Vec<Reading>, Failure> {
    let mut query = Query::default();
    for (at, (id, number)) in wanted.iter().enumerate() {
        // The base's repository has this for a fork's branch too.
        let head = query.variable("String!", format!("refs/pull/{number}/head"));
        let id = query.variable("ID!", id.as_str());
        let behind = format!(
            "... on PullRequest {{ baseRef {{ compare(headRef: {head}) {{ behindBy }} }} }}"
        );
        query.add(&format!("p{at}: node(id: {id}) {{ ...Details {behind} }}"));
    }
    let answer = loop {
        match (api.ask("Details", &query, &fragment(*reach)), *reach) {
            (Err(Failure::Unsupported(_)), Reach::Full) => *reach = Reach::NoTeams,
            (Err(Failure::Unsupported(_)), Reach::NoTeams) => *reach = Reach::NoRules,
            (answer, _) => break answer?,
        }
    };
    let mut failing = Vec::new();
    let mut readings = Vec::from_iter((0..wanted.len()).map(|at| {
        let alias = format!("p{at}");
        let node = &answer.data[&alias];
        match answer.fault(&alias, &OPTIONAL) {
            Some(fault) => Reading::Unread(fault),
            None if node["state"] != "OPEN" => Reading::Gone,
            None => {
                let fault = answer.fault(&alias, &OPTIONAL[..4]);
                let pull =
                    Pull { are_checks_unread: fault.is_some(), ..reading::pull(node, &api.host) };
                let rollup = reading::text(&reading::rollup(node)["id"]);
                failing.extend(rollup.filter(|_| pull.checks.failing > 0).map(|it| (at, it, None)));
                Reading::Open(Box::new(pull), fault)
            }
        }
    }));
    for (at, checks) in read_checks(api, failing, wanted.len())?.into_iter().enumerate() {
        if let (Reading::Open(pull, _), Some(checks)) = (&mut readings[at], checks) {
            reading::name_checks(pull, &checks);
        }
    }
    Ok(readings)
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
    let (mut read, mut whole) = (vec![Vec::new(); count], vec![None; count]);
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
            match next_cursor(page) {
                _ if nodes(page).is_empty() || answer.fault(&alias, &["workflowRun"]).is_some() => {
                }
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
