//! One pull request as it is now, with what its reviewers have written.

use bellboard_core::pulls::Pull;
use bellboard_core::pulls::instructions::Remark;
use serde_json::Value;

use super::api::{Api, Failure, Query};
use super::details::{self, Reach, Reading};
use super::lists::next_cursor;
use super::reading::{count, nodes, text};

/// Far more than the instructions have room for.
const MOST_PAGES: usize = 20;
const REMARK: &str = "author { login } authorAssociation body";

/// None if it is no longer open.
pub fn brief(api: &mut Api, known: &Pull) -> Result<Option<(Pull, Vec<Remark>)>, Failure> {
    let wanted = [(known.id.clone(), known.number)];
    let mut pull = match details::read(api, &wanted, &mut Reach::default())?.pop() {
        Some(Reading::Open(pull, _)) => *pull,
        Some(Reading::Unread(fault)) => return Err(Failure::Server(fault)),
        Some(Reading::Gone) | None => return Ok(None),
    };
    // GitHub may be working it out again, and the user has asked on what it said last.
    if pull.is_undecided() {
        (pull.mergeable, pull.merge_state) = (known.mergeable, known.merge_state);
    }
    let mut remarks = Vec::new();
    for field in ["latestOpinionatedReviews", "latestReviews"] {
        for review in all(api, &pull, field, &format!("state {REMARK}"))? {
            let remark = remark(&review, text(&review["state"]).unwrap_or_default());
            let is_open = ["CHANGES_REQUESTED", "COMMENTED"].contains(&remark.about.as_str());
            if is_open && !remark.text.trim().is_empty() && !remarks.contains(&remark) {
                remarks.push(remark);
            }
        }
    }
    let fields =
        format!("isResolved isOutdated path line comments(first: 30) {{ nodes {{ {REMARK} }} }}");
    for thread in
        all(api, &pull, "reviewThreads", &fields)?.iter().filter(|it| it["isResolved"] == false)
    {
        let path = text(&thread["path"]).unwrap_or_default();
        let about = match count(&thread["line"]) {
            _ if thread["isOutdated"] == true => format!("{path} (outdated)"),
            Some(line) => format!("{path}:{line}"),
            None => path,
        };
        remarks.extend(nodes(&thread["comments"]).iter().map(|it| remark(it, about.clone())));
    }
    Ok(Some((pull, remarks)))
}

fn remark(node: &Value, about: String) -> Remark {
    Remark {
        author: text(&node["author"]["login"]),
        association: text(&node["authorAssociation"]).unwrap_or_default(),
        about,
        text: text(&node["body"]).unwrap_or_default(),
    }
}

/// Every node of one of its connections.
fn all(api: &mut Api, pull: &Pull, field: &str, fields: &str) -> Result<Vec<Value>, Failure> {
    let mut all = Vec::new();
    api.in_batches(vec![(None, 1)], 1, |api, pages: &[(Option<String>, usize)]| {
        let (mut query, (after, number)) = (Query::default(), &pages[0]);
        let (id, after) = (query.variable("ID!", pull.id.as_str()), query.variable("String", after.clone()));
        let page = format!("{field}(first: 50, after: {after}) {{ pageInfo {{ hasNextPage endCursor }} nodes {{ {fields} }} }}");
        query.add(&format!("p: node(id: {id}) {{ ... on PullRequest {{ {page} }} }}"));
        let answer = api.ask("Feedback", &query, "")?;
        answer.fault("p", &[]).map_or(Ok(()), |fault| Err(Failure::Server(fault)))?;
        let page = &answer.data["p"][field];
        all.extend_from_slice(nodes(page));
        let next = next_cursor(page).filter(|_| *number < MOST_PAGES);
        Ok(Vec::from_iter(next.map(|next| (Some(next), number + 1))))
    })?;
    Ok(all)
}
