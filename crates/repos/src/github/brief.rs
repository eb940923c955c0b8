//! One pull request as it is now, with its commits and what its reviewers have written.

use bellboard_core::pulls::Pull;
use bellboard_core::pulls::fix::feedback::{FeedbackComment, Role};
use bellboard_core::pulls::fix::{Author, Commit, PullDetails};
use serde_json::Value;

use super::api::{Api, Failure, Query};
use super::details::{self, Details, PullRef};
use super::lists::next_cursor;
use super::parse::{count, nodes, text};

const MOST_PAGES: usize = 20;
/// GitHub lists no more of a pull request's commits.
const MOST_COMMITS: usize = 250;
const REMARK: &str = "author { __typename login } viewerDidAuthor isMinimized state body";

/// Reads a pull request afresh for a fix. None if it is no longer open.
pub fn brief(api: &mut Api, known: &Pull) -> Result<Option<PullDetails>, Failure> {
    let wanted =
        PullRef { id: known.id.clone(), number: known.number, branch: known.branch.clone() };
    let mut pull = match details::read(api, &[wanted])?.pop() {
        Some(Details::Open(pull, _)) => *pull,
        Some(Details::Unread(error)) => return Err(Failure::Server(error)),
        Some(Details::Gone) | None => return Ok(None),
    };
    // GitHub may be working the merge state out again, and the user acted on the last known one.
    if pull.is_undecided() && pull.tip == known.tip {
        pull.mergeable = known.mergeable;
        pull.merge_state = known.merge_state;
    }
    let mut remarks = reviews(api, &pull)?;
    remarks.extend(thread_comments(api, &pull)?);
    let commits = commits(api, &pull)?;
    Ok(Some(PullDetails { pull, remarks, commits }))
}

fn reviews(api: &mut Api, pull: &Pull) -> Result<Vec<FeedbackComment>, Failure> {
    let mut remarks = Vec::new();
    for field in ["latestOpinionatedReviews", "latestReviews"] {
        for review in all(api, pull, field, &format!("authorCanPushToRepository {REMARK}"))? {
            let state = text(&review["state"]).unwrap_or_default();
            let is_open = ["CHANGES_REQUESTED", "COMMENTED"].contains(&state.as_str());
            if let Some(remark) = remark(&review, &review, state)
                && is_open
                && !remarks.contains(&remark)
            {
                remarks.push(remark);
            }
        }
    }
    Ok(remarks)
}

fn thread_comments(api: &mut Api, pull: &Pull) -> Result<Vec<FeedbackComment>, Failure> {
    let comment = format!("pullRequestReview {{ authorCanPushToRepository }} {REMARK}");
    let fields =
        format!("isResolved isOutdated path line comments(first: 100) {{ nodes {{ {comment} }} }}");
    let threads = all(api, pull, "reviewThreads", &fields)?;
    let mut remarks = Vec::new();
    for thread in threads.iter().filter(|it| it["isResolved"] == false) {
        let path = text(&thread["path"]).unwrap_or_default();
        let about = match count(&thread["line"]) {
            _ if thread["isOutdated"] == true => format!("{path} (outdated)"),
            Some(line) => format!("{path}:{line}"),
            None => path,
        };
        for comment in nodes(&thread["comments"]) {
            if let Some(remark) = remark(comment, &comment["pullRequestReview"], about.clone()) {
                remarks.push(remark);
            }
        }
    }
    Ok(remarks)
}

/// Parses a review or a comment. None if it is empty, hidden or not yet sent. Only its review says
/// whether the author can push: to be a member or a collaborator is not enough.
fn remark(node: &Value, review: &Value, about: String) -> Option<FeedbackComment> {
    let body = text(&node["body"])?;
    if body.trim().is_empty() || node["isMinimized"] == true || node["state"] == "PENDING" {
        return None;
    }
    let role = if node["viewerDidAuthor"] == true {
        Role::User
    } else if node["author"]["__typename"] == "Bot" {
        Role::Bot
    } else if review["authorCanPushToRepository"] == true {
        Role::Writer
    } else {
        Role::Untrusted
    };
    Some(FeedbackComment { author: text(&node["author"]["login"]), role, about, text: body })
}

/// The pull request's commits. None unless GitHub lists them all, up to the tip.
fn commits(api: &mut Api, pull: &Pull) -> Result<Option<Vec<Commit>>, Failure> {
    let fields =
        "commit { oid parents(first: 1) { totalCount } author { email user { isViewer } } }";
    let listed = all(api, pull, "commits", fields)?;
    if listed.len() >= MOST_COMMITS || !listed.iter().any(|it| it["commit"]["oid"] == *pull.tip) {
        return Ok(None);
    }
    Ok(Some(listed.iter().map(|it| commit(&it["commit"])).collect()))
}

fn commit(node: &Value) -> Commit {
    let author =
        match (node["author"]["user"]["isViewer"].as_bool(), text(&node["author"]["email"])) {
            (Some(true), _) => Author::User,
            (None, Some(email)) => Author::Unlinked(email),
            _ => Author::Other,
        };
    Commit { is_merge: node["parents"]["totalCount"] != 1, author }
}

/// Every node of one of the pull request's GraphQL connections, across its pages.
fn all(api: &mut Api, pull: &Pull, field: &str, fields: &str) -> Result<Vec<Value>, Failure> {
    let mut all = Vec::new();
    api.in_batches("Feedback", vec![(None, 1)], 1, |api, pages: &[(Option<String>, usize)]| {
        let (after, number) = &pages[0];
        let mut query = Query::default();
        let id = query.variable("ID!", pull.id.as_str());
        let after = query.variable("String", after.clone());
        let page = format!("{field}(first: 50, after: {after}) {{ pageInfo {{ hasNextPage endCursor }} nodes {{ {fields} }} }}");
        query.add(&format!("p: node(id: {id}) {{ ... on PullRequest {{ {page} }} }}"));
        let response = api.send("Feedback", &query, "")?;
        if let Some(error) = response.error("p", &[]) {
            return Err(Failure::Server(error));
        }
        let page = &response.data["p"][field];
        all.extend_from_slice(nodes(page));
        match next_cursor(page) {
            Some(next) if *number < MOST_PAGES => Ok(vec![(Some(next), number + 1)]),
            _ => Ok(Vec::new()),
        }
    })?;
    Ok(all)
}
