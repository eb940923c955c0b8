//! All that is shown of a batch of pull requests.

use bellboard_core::pulls::{CheckCounts, Host, Pull};
use serde_json::Value;

use super::api::{Api, Failure, Query, Response};
use super::lists::next_cursor;
use super::parse::{self, nodes};

pub(super) const BATCH_SIZE: usize = 20;
const CHECK_PAGES_AT_ONCE: usize = 5;
const MOST_CHECKS: usize = 2000;

/// The fields in which an error leaves the rest of a pull request usable. Only an error in the last
/// is shown to the user.
const OPTIONAL: [&str; 6] =
    ["compare", "branchProtectionRule", "refUpdateRule", "rules", "requestedReviewer", "commits"];

const CHECK_COUNTS: &str = "contexts(first: 1) {
    checkRunCountsByState { state count }
    statusContextCountsByState { state count }
  }";
/// What an older Enterprise Server may lack. Each is left out if GitHub refuses it.
const NEWER_PARTS: [&str; 11] = [
    "autoMergeRequest { enabledAt }",
    "isInMergeQueue",
    "mergeStateStatus",
    "reviewDecision",
    "headRef { refUpdateRule { pattern } }",
    "headRef { branchProtectionRule { pattern } }",
    "headRef { rules(first: 50) { nodes { type } } }",
    "baseRef { branchProtectionRule { requiresStatusChecks requiresStrictStatusChecks } }",
    "baseRef { refUpdateRule { requiredApprovingReviewCount requiresConversationResolution } }",
    "baseRef { rules(first: 50) { nodes { parameters { ... on RequiredStatusChecksParameters { strictRequiredStatusChecksPolicy } } } } }",
    "baseRef { rules(first: 50) { nodes { parameters { ... on PullRequestParameters { requiredApprovingReviewCount requiredReviewThreadResolution } } } } }",
];

pub(super) struct PullRef {
    pub id: String,
    pub number: u32,
    pub branch: String,
}

pub(super) enum Details {
    /// An open pull request, with the error if its checks could not be read.
    Open(Box<Pull>, Option<String>),
    Gone,
    Unread(String),
}

fn rollup(api: &Api) -> String {
    format!("statusCheckRollup {{ id {} }}", api.optional(CHECK_COUNTS))
}

fn fragment(api: &Api) -> String {
    // The names of teams need the scope `read:org`.
    let team = api.optional("... on Team { combinedSlug }");
    let newer = NEWER_PARTS.map(|part| api.optional(part)).join("\n  ");
    let rollup = rollup(api);
    let review = "state authorCanPushToRepository author { __typename login }";
    format!(
        "fragment Details on PullRequest {{
  id number state title isDraft createdAt updatedAt viewerDidAuthor maintainerCanModify
  author {{ __typename login }}
  repository {{ nameWithOwner viewerPermission }}
  headRepository {{ nameWithOwner viewerPermission defaultBranchRef {{ name }} }}
  headRefName headRefOid baseRefName mergeable
  latestOpinionatedReviews(first: 100) {{ nodes {{ {review} }} }}
  latestReviews(first: 100) {{ nodes {{ {review} }} }}
  reviewRequests(first: 100) {{ nodes {{ requestedReviewer {{ __typename ... on User {{ login }} {team} }} }} }}
  reviewThreads(last: 100) {{ nodes {{ isResolved isOutdated }} }}
  commits(last: 1) {{ nodes {{ commit {{ {rollup} }} }} }}
  {newer}
}}"
    )
}

fn query(api: &Api, wanted: &[PullRef]) -> Query {
    let mut query = Query::default();
    for (at, PullRef { id, number, branch }) in wanted.iter().enumerate() {
        let id = query.variable("ID!", id.as_str());
        let branch = query.variable("String!", branch.as_str());
        let behind = if api.supports("compare") {
            // The base's repository has this reference even for a fork's branch.
            let head = query.variable("String!", format!("refs/pull/{number}/head"));
            format!("baseRef {{ compare(headRef: {head}) {{ behindBy }} }}")
        } else {
            String::new()
        };
        let stacked = format!(
            "headRepository {{ pullRequests(states: OPEN, baseRefName: {branch}) {{ totalCount }} }}"
        );
        query.add(&format!(
            "p{at}: node(id: {id}) {{ ...Details ... on PullRequest {{ {behind} {stacked} }} }}"
        ));
    }
    query
}

/// Reads the details of each pull request in `wanted`, in that order.
pub(super) fn read(api: &mut Api, wanted: &[PullRef]) -> Result<Vec<Details>, Failure> {
    let response = api.send_supported("Details", |api| (query(api, wanted), fragment(api)))?;
    let mut failing = Vec::new();
    let mut results = Vec::new();
    for at in 0..wanted.len() {
        let alias = format!("p{at}");
        let mut details = read_one(&response, &alias, &api.host);
        if let Details::Open(pull, _) = &mut details {
            let has_checks = parse::rollup(&response.data[&alias]).is_object();
            pull.are_checks_unread |= has_checks && !api.supports(CHECK_COUNTS);
            pull.is_protected |= !api.supports("refUpdateRule");
        }
        if let Details::Open(pull, _) = &details
            && (pull.checks.failing > 0 || !api.supports(CHECK_COUNTS))
            && let Some(rollup) = parse::text(&parse::rollup(&response.data[&alias])["id"])
        {
            failing.push((at, rollup, None));
        }
        results.push(details);
    }
    for (at, checks) in read_checks(api, failing, wanted.len())?.into_iter().enumerate() {
        if let (Details::Open(pull, _), Some(checks)) = (&mut results[at], checks) {
            parse::set_checks(pull, &checks);
        }
    }
    Ok(results)
}

/// Reads the pull request that the query has named `alias`.
fn read_one(response: &Response, alias: &str, host: &Host) -> Details {
    if let Some(error) = response.error(alias, &OPTIONAL) {
        return Details::Unread(error);
    }
    let node = &response.data[alias];
    if node["state"] != "OPEN" {
        return Details::Gone;
    }
    let error = response.error(alias, &OPTIONAL[..OPTIONAL.len() - 1]);
    let mut pull = parse::pull(node, host);
    pull.are_checks_unread = error.is_some();
    // A branch whose rules cannot be read counts as protected. Only an admin may read
    // `branchProtectionRule`, so an error there says nothing about anyone else's branch.
    let is_unread = |field| response.has_error_at(&[alias, "headRef", field]);
    let is_admin = node["headRepository"]["viewerPermission"] == "ADMIN";
    if is_unread("refUpdateRule")
        || is_unread("rules")
        || is_admin && is_unread("branchProtectionRule")
    {
        pull.is_protected = true;
    }
    Details::Open(Box::new(pull), error)
}

/// The checks of this very commit, wherever the branch is by now. None if GitHub does not show them.
pub fn checks_of_commit(
    api: &mut Api,
    repository: &str,
    commit: &str,
) -> Result<Option<CheckCounts>, Failure> {
    let response = api.send_supported("Commit", |api| {
        let mut query = Query::default();
        let repository = query.repository(repository);
        let id = query.variable("GitObjectID!", commit);
        let rollup = rollup(api);
        query.add(&format!(
            "r: {repository} {{ object(oid: {id}) {{ ... on Commit {{ {rollup} }} }} }}"
        ));
        (query, String::new())
    })?;
    let commit = &response.data["r"]["object"];
    if !commit.is_object() || response.error("r", &[]).is_some() {
        return Ok(None);
    }
    let rollup = &commit["statusCheckRollup"];
    let mut pull = Pull { checks: parse::check_counts(&rollup["contexts"]), ..Pull::default() };
    let has_counts = api.supports(CHECK_COUNTS);
    // A check that has failed may have passed when it was run again.
    if (pull.checks.failing > 0 || !has_counts)
        && let Some(id) = parse::text(&rollup["id"])
    {
        match read_checks(api, vec![(0, id, None)], 1)?.pop().flatten() {
            Some(checks) => parse::set_checks(&mut pull, &checks),
            None if has_counts => {}
            None => return Ok(None),
        }
    }
    Ok(Some(pull.checks))
}

/// Reads every check of some of `count` pull requests. Each of `pages` is a pull request's index,
/// its rollup's id and a cursor. The result has None where not all checks could be read.
fn read_checks(
    api: &mut Api,
    pages: Vec<(usize, String, Option<String>)>,
    count: usize,
) -> Result<Vec<Option<Vec<Value>>>, Failure> {
    let fragment = |api: &Api| {
        let workflow = api.optional("checkSuite { workflowRun { event workflow { name } } }");
        format!(
            "fragment Checks on StatusCheckRollupContextConnection {{
  pageInfo {{ hasNextPage endCursor }}
  nodes {{
    ... on CheckRun {{ name status conclusion detailsUrl startedAt {workflow} }}
    ... on StatusContext {{ context state targetUrl }}
  }}
}}"
        )
    };
    let mut read = vec![Vec::new(); count];
    let mut whole = vec![None; count];
    let outcome = api.in_batches("Checks", pages, CHECK_PAGES_AT_ONCE, |api, pages| {
        let response = api.send_supported("Checks", |api| {
            let mut query = Query::default();
            for (at, rollup, after) in pages {
                let id = query.variable("ID!", rollup.as_str());
                let page = format!(
                    "contexts(first: 100, after: {})",
                    query.variable("String", after.clone())
                );
                query.add(&format!(
                "c{at}: node(id: {id}) {{ ... on StatusCheckRollup {{ {page} {{ ...Checks }} }} }}"
            ));
            }
            (query, fragment(api))
        })?;
        let mut more = Vec::new();
        for (at, rollup, _) in pages {
            let alias = format!("c{at}");
            let page = &response.data[&alias]["contexts"];
            read[*at].extend_from_slice(nodes(page));
            if nodes(page).is_empty() || response.error(&alias, &["workflowRun"]).is_some() {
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
    match outcome {
        // The counts are worth having without the names.
        Ok(()) | Err(Failure::Overloaded(_) | Failure::Unsupported(_)) => Ok(whole),
        Err(failure) => Err(failure),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// Reads an open pull request with no visible rule, for which GitHub has refused one field of
    /// its branch.
    fn is_protected(permission: &str, refused_field: Option<&str>) -> bool {
        let node = json!({
            "state": "OPEN",
            "headRepository": {"viewerPermission": permission},
            "headRef": {"refUpdateRule": null, "branchProtectionRule": null, "rules": null},
        });
        let error = |field| json!({"type": "FORBIDDEN", "path": ["p0", "headRef", field]});
        let errors = Vec::from_iter(refused_field.map(error));
        let response = Response { data: json!({"p0": node}), errors };
        match read_one(&response, "p0", &Host::default()) {
            Details::Open(pull, None) => pull.is_protected,
            _ => panic!("a refused rule must leave the rest of the pull request readable"),
        }
    }

    #[test]
    fn a_branch_counts_as_protected_if_a_rule_that_the_user_may_read_is_refused() {
        for (permission, refused_field, expected) in [
            ("ADMIN", None, false),
            ("ADMIN", Some("branchProtectionRule"), true),
            ("WRITE", Some("branchProtectionRule"), false),
            ("WRITE", Some("refUpdateRule"), true),
            ("WRITE", Some("rules"), true),
        ] {
            let actual = is_protected(permission, refused_field);
            assert_eq!(actual, expected, "{permission}, {refused_field:?}");
        }
    }
}
