//! Which pull requests are open, and why each concerns the user.

use std::collections::{BTreeMap, BTreeSet};

use bellboard_core::pulls::{DEFAULT_SEARCH, FetchTargets, Host, Pull, Roles};
use bellboard_core::tr;
use serde_json::Value;

use super::api::{Api, Failure, Query};
use super::parse::{can_push, nodes, summary, text};

/// The most results that a search gives. No other list is read further either.
pub(super) const MOST_PULLS: usize = 1000;
const LISTS_AT_ONCE: usize = 8;
const PAGE_SIZE: usize = 100;
const SMALL_PAGE_SIZE: usize = 30;
const REPOSITORIES_AT_ONCE: usize = 50;

const FRAGMENT: &str = "fragment Entry on PullRequest {
  id number state createdAt updatedAt headRefName headRefOid viewerDidAuthor
  title isDraft baseRefName maintainerCanModify author { __typename login }
  repository { nameWithOwner viewerPermission }
  headRepository { nameWithOwner viewerPermission defaultBranchRef { name } }
  commits(last: 1) { nodes { commit { statusCheckRollup { state } } } }
}";
const PAGE: &str = "pageInfo { hasNextPage endCursor } nodes { ...Entry }";

#[derive(Debug, Clone, Default)]
pub(super) struct Entry {
    /// What the list says of it.
    pub pull: Pull,
    pub roles: Roles,
    /// A window has a branch of its name checked out.
    pub is_in_use: bool,
}

impl Entry {
    pub fn is_listed(&self) -> bool {
        self.is_in_use || self.roles != Roles::default()
    }
}

#[derive(Default)]
pub(super) struct Lists {
    pub viewer: Option<String>,
    /// The pull requests that were found, by id.
    pub entries: BTreeMap<String, Entry>,
    pub renames: BTreeMap<String, String>,
    /// The error because of which some pull requests may be missing.
    pub error: Option<String>,
    /// The roles that are unknown, because a whole list has failed.
    pub unknown_roles: Roles,
    pub is_truncated: bool,
}

#[derive(Clone)]
enum List {
    Search(String, fn(&mut Roles)),
    Repository(String),
    Branch(String, String),
    Number(String, u32),
}

/// A list, with where its next page starts and how many came before.
type Page = (List, Option<String>, usize);

impl Lists {
    pub fn search(&mut self, api: &mut Api, search: &str) -> Result<(), Failure> {
        let search = if search.trim().is_empty() { DEFAULT_SEARCH } else { search.trim() };
        let open = |words: &str| {
            let request = if words.contains("sort:") { "" } else { " sort:created-desc" };
            format!("is:pr is:open {words}{request}")
        };
        let lists = vec![
            List::Search(open(search), |it| it.is_searched = true),
            // Unlike `user-review-requested`, this finds requests to the user's teams too.
            List::Search(open("review-requested:@me archived:false"), |it| {
                it.asks_for_review = true
            }),
            List::Search(open("assignee:@me archived:false"), |it| it.is_assigned = true),
        ];
        self.read_pages(api, lists)
    }

    /// Adds the pull requests of the repositories that the user can push to, and of the branches in
    /// use.
    pub fn add_repositories_and_branches(
        &mut self,
        api: &mut Api,
        targets: &FetchTargets,
    ) -> Result<(), Failure> {
        let own = self.entries.values().filter(|it| it.pull.is_own);
        let mut slugs = BTreeSet::from_iter(own.map(|it| it.pull.repository.to_lowercase()));
        slugs.extend(targets.slugs.iter().cloned());
        let mut pushable = BTreeSet::new();
        let mut with_pulls = BTreeSet::new();
        api.in_batches(
            "Repositories",
            Vec::from_iter(slugs),
            REPOSITORIES_AT_ONCE,
            |api, slugs| {
                let mut query = Query::default();
                for (at, slug) in slugs.iter().enumerate() {
                    let repository = query.repository(slug);
                    let fields =
                        "nameWithOwner viewerPermission pullRequests(states: OPEN) { totalCount }";
                    query.add(&format!("r{at}: {repository} {{ {fields} }}"));
                }
                let response = api.send("Repositories", &query, "")?;
                for (at, slug) in slugs.iter().enumerate() {
                    let alias = format!("r{at}");
                    self.error = self.error.take().or(response.error(&alias, &[]));
                    let repository = &response.data[alias];
                    let Some(name) = text(&repository["nameWithOwner"]) else { continue };
                    if !name.eq_ignore_ascii_case(slug) {
                        self.renames.insert(slug.clone(), name.clone());
                    }
                    if repository["pullRequests"]["totalCount"] != 0 {
                        with_pulls.insert(slug.clone());
                        if can_push(repository) {
                            pushable.insert(name);
                        }
                    }
                }
                Ok(Vec::new())
            },
        )?;
        let branches = targets.branches.iter().filter(|(slug, _)| with_pulls.contains(slug));
        let numbers = targets.numbers.iter().filter(|(slug, _)| with_pulls.contains(slug));
        let lists = (branches.map(|(slug, name)| List::Branch(slug.clone(), name.clone())))
            .chain(numbers.map(|(slug, number)| List::Number(slug.clone(), *number)))
            .chain(pushable.into_iter().map(List::Repository));
        self.read_pages(api, lists.collect())
    }

    fn read_pages(&mut self, api: &mut Api, lists: Vec<List>) -> Result<(), Failure> {
        let pages = Vec::from_iter(lists.into_iter().map(|list| (list, None, 0)));
        api.in_batches("Lists", pages, LISTS_AT_ONCE, |api, pages: &[Page]| {
            let mut query = Query::default();
            query.add("viewer { login }");
            let size = if api.has_timed_out("Lists") { SMALL_PAGE_SIZE } else { PAGE_SIZE };
            for (at, (list, after, _)) in pages.iter().enumerate() {
                let field = list.field(&mut query, after.clone(), size);
                query.add(&format!("l{at}: {field}"));
            }
            let response = api.send("Lists", &query, FRAGMENT)?;
            self.viewer = self.viewer.take().or(text(&response.data["viewer"]["login"]));
            let mut more = Vec::new();
            for (at, (list, after, before)) in pages.iter().enumerate() {
                let alias = format!("l{at}");
                let mut error = response.error(&alias, &["commits"]);
                let found = &response.data[&alias];
                let page = if let List::Search(..) = list { found } else { &found["pullRequests"] };
                for node in nodes(page) {
                    self.add_entry(node, list, &api.host);
                }
                self.add_entry(&found["pullRequest"], list, &api.host);
                let has_page = page["nodes"].is_array();
                if !has_page && found.is_object() && !matches!(list, List::Number(..)) {
                    error.get_or_insert_with(|| tr!("github-no-answer"));
                }
                if !has_page && error.is_some() {
                    list.mark(&mut self.unknown_roles);
                }
                self.error = self.error.take().or(error);
                let count = before + nodes(page).len().max(1);
                self.is_truncated |= page["issueCount"].as_u64() > Some(MOST_PULLS as u64);
                match next_cursor(page) {
                    Some(next) if Some(&next) == after.as_ref() => {}
                    Some(_) if count >= MOST_PULLS => self.is_truncated = true,
                    Some(next) => more.push((list.clone(), Some(next), count)),
                    None => {}
                }
            }
            Ok(more)
        })
    }

    fn add_entry(&mut self, node: &Value, list: &List, host: &Host) {
        // A search still finds one that has just been merged.
        if node["state"] != "OPEN" {
            return;
        }
        let Some(id) = text(&node["id"]) else { return };
        let entry = self.entries.entry(id).or_default();
        entry.pull = summary(node, host);
        list.mark(&mut entry.roles);
        entry.is_in_use |= matches!(list, List::Branch(..) | List::Number(..));
    }
}

impl List {
    fn mark(&self, roles: &mut Roles) {
        match self {
            List::Search(_, mark) => mark(roles),
            List::Repository(_) => roles.is_in_writable_repository = true,
            List::Branch(..) | List::Number(..) => {}
        }
    }

    fn field(&self, query: &mut Query, after: Option<String>, size: usize) -> String {
        let newest = "states: OPEN, orderBy: { field: CREATED_AT, direction: DESC }";
        let page = |query: &mut Query| {
            format!("first: {size}, after: {}", query.variable("String", after))
        };
        match self {
            List::Search(words, _) => {
                let words = query.variable("String!", words.as_str());
                let page = page(query);
                format!("search(type: ISSUE, query: {words}, {page}) {{ issueCount {PAGE} }}")
            }
            List::Repository(slug) => {
                let repository = query.repository(slug);
                let page = page(query);
                format!("{repository} {{ pullRequests({newest}, {page}) {{ {PAGE} }} }}")
            }
            List::Branch(slug, name) => {
                let repository = query.repository(slug);
                let page = page(query);
                let name = query.variable("String!", name.as_str());
                format!(
                    "{repository} {{ pullRequests({newest}, headRefName: {name}, {page}) {{ {PAGE} }} }}"
                )
            }
            List::Number(slug, number) => {
                let repository = query.repository(slug);
                let number = query.variable("Int!", *number);
                format!("{repository} {{ pullRequest(number: {number}) {{ ...Entry }} }}")
            }
        }
    }
}

pub(super) fn next_cursor(page: &Value) -> Option<String> {
    let info = &page["pageInfo"];
    if info["hasNextPage"] == true { text(&info["endCursor"]) } else { None }
}
