//! Turns GitHub's JSON into facts. Any field may be null, or hold a word that is newer than this code.

use std::collections::BTreeMap;

use bellboard_core::pulls::{
    Check, CheckCounts, Decision, Host, Pull, ReviewState, Reviewer, Summary,
};
use bellboard_core::text::one_line;
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;

const LONGEST_TITLE: usize = 300;
const MOST_NAMED_CHECKS: usize = 50;
/// The rules that guard a branch itself. Others, such as those on signatures, often cover all branches.
const PROTECTING_RULES: [&str; 8] = [
    "UPDATE",
    "DELETION",
    "NON_FAST_FORWARD",
    "PULL_REQUEST",
    "MERGE_QUEUE",
    "LOCK_BRANCH",
    "REQUIRED_STATUS_CHECKS",
    "REQUIRED_DEPLOYMENTS",
];

pub(super) fn text(value: &Value) -> Option<String> {
    value.as_str().map(String::from)
}

fn line(value: &Value) -> Option<String> {
    value.as_str().map(|text| one_line(text, LONGEST_TITLE))
}

pub(super) fn count(value: &Value) -> Option<u32> {
    value.as_u64()?.try_into().ok()
}

pub(super) fn time(value: &Value) -> Timestamp {
    value.as_str().and_then(|text| text.parse().ok()).unwrap_or_default()
}

pub(super) fn nodes(connection: &Value) -> &[Value] {
    connection["nodes"].as_array().map_or(&[], Vec::as_slice)
}

pub(super) fn can_push(repository: &Value) -> bool {
    matches!(repository["viewerPermission"].as_str(), Some("ADMIN" | "MAINTAIN" | "WRITE"))
}

fn is_bot(actor: &Value) -> bool {
    actor["__typename"] == "Bot" || actor["login"].as_str().is_some_and(|it| it.ends_with("[bot]"))
}

pub(super) fn rollup(node: &Value) -> &Value {
    &node["commits"]["nodes"][0]["commit"]["statusCheckRollup"]
}

pub(super) fn pull(node: &Value, host: &Host) -> Pull {
    let repository = &node["repository"];
    let head = &node["headRepository"];
    let base = &node["baseRef"];
    let slug = line(&repository["nameWithOwner"]).unwrap_or_default();
    let number = count(&node["number"]).unwrap_or_default();
    let protection = &base["branchProtectionRule"];
    let is_strict = |rule: &Value| rule["parameters"]["strictRequiredStatusChecksPolicy"] == true;
    let has_rule = |is_its: &dyn Fn(&Value) -> bool| {
        is_its(&base["refUpdateRule"])
            || nodes(&base["rules"]).iter().any(|it| is_its(&it["parameters"]))
    };
    let must_resolve = has_rule(&|rule| {
        rule["requiresConversationResolution"] == true
            || rule["requiredReviewThreadResolution"] == true
    });
    let unresolved = nodes(&node["reviewThreads"]).iter().filter(|it| it["isResolved"] == false);
    let reviewers = reviewers(node);
    let approvals = reviewers.iter().filter(|it| it.state == ReviewState::Approved).count();
    let lacks_approvals =
        has_rule(&|rule| rule["requiredApprovingReviewCount"].as_u64() > Some(approvals as u64));
    // Under rulesets, GitHub may give no decision.
    let decision = match Deserialize::deserialize(&node["reviewDecision"]).unwrap_or_default() {
        None if lacks_approvals && node["mergeStateStatus"] == "BLOCKED" => {
            Some(Decision::ReviewRequired)
        }
        given => given,
    };
    let is_open = |thread: &&Value| thread["isResolved"] == false && thread["isOutdated"] != true;
    Pull {
        id: text(&node["id"]).unwrap_or_default(),
        url: format!("{}/{slug}/pull/{number}", host.origin()),
        repository: slug,
        number,
        title: line(&node["title"]).unwrap_or_default(),
        author: line(&node["author"]["login"]),
        is_bot: is_bot(&node["author"]),
        is_own: node["viewerDidAuthor"] == true,
        is_draft: node["isDraft"] == true,
        created_at: time(&node["createdAt"]),
        updated_at: time(&node["updatedAt"]),
        branch: text(&node["headRefName"]).unwrap_or_default(),
        head_repository: line(&head["nameWithOwner"]),
        tip: text(&node["headRefOid"]).unwrap_or_default(),
        is_pushable: can_push(head)
            || head.is_object() && node["maintainerCanModify"] == true && can_push(repository),
        is_from_default_branch: head["defaultBranchRef"]["name"] == node["headRefName"],
        is_protected: is_protected(&node["headRef"]),
        is_base_of_another: count(&head["pullRequests"]["totalCount"]) > Some(0),
        is_queued: node["isInMergeQueue"] == true,
        has_auto_merge: node["autoMergeRequest"].is_object(),
        base_branch: text(&node["baseRefName"]).unwrap_or_default(),
        mergeable: Deserialize::deserialize(&node["mergeable"]).unwrap_or_default(),
        merge_state: Deserialize::deserialize(&node["mergeStateStatus"]).unwrap_or_default(),
        behind: count(&base["compare"]["behindBy"]),
        must_be_current: nodes(&base["rules"]).iter().any(is_strict)
            || protection["requiresStatusChecks"] == true
                && protection["requiresStrictStatusChecks"] == true,
        checks: check_counts(&rollup(node)["contexts"]),
        failing: Vec::new(),
        are_checks_unread: false,
        decision,
        reviewers,
        blocking_threads: if must_resolve { unresolved.count() as u32 } else { 0 },
        summary: None,
        open_threads: nodes(&node["reviewThreads"]).iter().filter(is_open).count() as u32,
        roles: Default::default(),
        read_at: Timestamp::now(),
    }
}

/// A pull request as a list gives it, without its details.
pub(super) fn summary(node: &Value, host: &Host) -> Pull {
    let is_passing = rollup(node)["state"] == "SUCCESS";
    Pull { summary: Some(Summary { is_passing }), ..pull(node, host) }
}

/// Whether a branch is protected. GitHub shows that to an admin in one field, and to everyone else
/// in another.
fn is_protected(branch: &Value) -> bool {
    let protects = |rule: &Value| PROTECTING_RULES.iter().any(|kind| rule["type"] == *kind);
    branch["refUpdateRule"].is_object()
        || branch["branchProtectionRule"].is_object()
        || nodes(&branch["rules"]).iter().any(protects)
}

/// Each reviewer with their opinion. An approval or a request for changes outlasts the reviewer's
/// later comments, and a new request for review.
fn reviewers(node: &Value) -> Vec<Reviewer> {
    let may_bot_block = node["reviewDecision"] == "CHANGES_REQUESTED"
        || node["reviewDecision"].is_null() && node["mergeStateStatus"] == "BLOCKED";
    // On a public repository, anyone can leave a review.
    let counts = move |review: &&Value| {
        if is_bot(&review["author"]) {
            may_bot_block && review["state"] == "CHANGES_REQUESTED"
        } else {
            review["authorCanPushToRepository"] != false
        }
    };
    let reviews = |field| {
        nodes(&node[field]).iter().filter(counts).filter_map(|review| {
            let state = match review["state"].as_str()? {
                "APPROVED" => ReviewState::Approved,
                "CHANGES_REQUESTED" => ReviewState::ChangesRequested,
                "COMMENTED" => ReviewState::Commented,
                _ => return None,
            };
            Some((&review["author"], state))
        })
    };
    let requests =
        nodes(&node["reviewRequests"]).iter().filter(|it| !is_bot(&it["requestedReviewer"]));
    let all = reviews("latestOpinionatedReviews")
        .chain(requests.map(|request| (&request["requestedReviewer"], ReviewState::Requested)))
        .chain(reviews("latestReviews"));
    let mut reviewers = Vec::<Reviewer>::new();
    for (actor, state) in all {
        let name = line(&actor["login"]).or(line(&actor["combinedSlug"]));
        let is_known = name.is_some()
            && (actor["login"] == node["author"]["login"] && actor["login"].is_string()
                || reviewers.iter().any(|it| it.name == name));
        if !is_known {
            reviewers.push(Reviewer { name, state });
        }
    }
    reviewers
}

/// Adds `number` checks in this state, and returns whether the state is a failure. An unknown state
/// counts as running.
fn add_to_counts(counts: &mut CheckCounts, state: &Value, number: u32) -> bool {
    let state = state.as_str().unwrap_or_default();
    let has_failed =
        ["FAILURE", "ERROR", "TIMED_OUT", "CANCELLED", "ACTION_REQUIRED", "STARTUP_FAILURE"]
            .contains(&state);
    let count = match state {
        _ if has_failed => &mut counts.failing,
        "SUCCESS" | "NEUTRAL" | "SKIPPED" | "COMPLETED" => &mut counts.passing,
        _ => &mut counts.running,
    };
    *count = count.saturating_add(number);
    has_failed
}

pub(super) fn check_counts(contexts: &Value) -> CheckCounts {
    let mut counts = CheckCounts::default();
    let lists = [&contexts["checkRunCountsByState"], &contexts["statusContextCountsByState"]];
    for entry in lists.into_iter().filter_map(Value::as_array).flatten() {
        add_to_counts(&mut counts, &entry["state"], count(&entry["count"]).unwrap_or(0));
    }
    counts
}

/// Counts a pull request's checks again, and names the failing ones. Of a check that has run twice
/// for the same event, only the later run counts.
pub(super) fn set_checks(pull: &mut Pull, checks: &[Value]) {
    let mut latest = BTreeMap::<_, &Value>::new();
    // One that is queued has no time yet.
    let begun = |check: &Value| (check["startedAt"].is_null(), time(&check["startedAt"]));
    for check in checks {
        let Some(name) = line(&check["name"]).or(line(&check["context"])) else { continue };
        let run = &check["checkSuite"]["workflowRun"];
        let name = match line(&run["workflow"]["name"]) {
            Some(workflow) => format!("{workflow} / {name}"),
            None => name,
        };
        let known = latest
            .entry((name, line(&run["event"]), check["context"].is_string()))
            .or_insert(check);
        if begun(check) > begun(known) {
            *known = check;
        }
    }
    pull.checks = CheckCounts::default();
    pull.are_checks_unread = false;
    pull.failing.clear();
    for ((name, ..), check) in latest {
        let state = ["conclusion", "status", "state"]
            .map(|it| &check[it])
            .into_iter()
            .find(|it| it.is_string());
        if add_to_counts(&mut pull.checks, state.unwrap_or(&Value::Null), 1) {
            let url = text(&check["detailsUrl"]).or(text(&check["targetUrl"]));
            pull.failing.push(Check { name, url: url.map(|it| one_line(&it, 1000)) });
        }
    }
    pull.failing.truncate(MOST_NAMED_CHECKS);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fuzz_a_pull_request() {
        let seed = r#"{"number": 7, "title": "Fix", "updatedAt": "2026-12-25T09:30:00Z", "repository": {"nameWithOwner": "a/b"}, "mergeable": "MERGEABLE", "baseRef": {"compare": {"behindBy": 2}}, "latestReviews": {"nodes": [{"state": "APPROVED", "author": {"login": "x"}}]}, "statusCheckRollup": {"contexts": {"checkRunCountsByState": [{"state": "FAILURE", "count": 1}, {"state": "FAILURE", "count": 2}]}}}"#;
        let host = Host::parse("github.com").unwrap();
        bellboard_fuzz::text(&[seed], |text| {
            let Pull { title, url, .. } = pull(&text.parse().unwrap_or_default(), &host);
            assert!(url.starts_with("https://github.com/") && !title.contains(char::is_control));
        });
    }
}
