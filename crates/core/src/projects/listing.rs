//! The list of projects. Its JSON is public: fields are added, never changed or removed.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::color::Color;
use super::order::Sort;
use super::registry::Visibility;
use super::work::{Stage, Work};
use super::{AgentActivity, AgentState, Badge, Finishes, ProjectRegistry, Record};
use crate::text::one_line;
use crate::{LONGEST_NAME, RenderContext, Session};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "ProjectListing")]
pub struct Listing {
    pub schema: u32,
    /// The one that is in effect.
    pub sort: Sort,
    /// By group, and each followed by its worktrees.
    pub projects: Vec<Project>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Project {
    /// Its folder, or its workspace file.
    pub path: PathBuf,
    pub name: String,
    /// What tells it from another of the same name.
    pub hint: Option<String>,
    pub folders: Vec<PathBuf>,
    pub badge: Badge,
    pub open: bool,
    pub group: Group,
    /// For a worktree, the project that it stands under.
    pub repository: Option<PathBuf>,
    /// How many sessions run there.
    pub sessions: usize,
    /// Null for one that no window has opened.
    #[ts(type = "string | null")]
    pub opened_at: Option<Timestamp>,
    pub muted: bool,
    pub fault: Option<Fault>,
    /// From 1, left to right.
    pub desktop: Option<u32>,
    /// Its desktop is on the way to that place.
    pub moving: bool,
    /// The first of its agents'.
    pub state: Option<AgentActivity>,
    pub agents: Vec<AgentState>,
    /// The first of its checkouts'.
    pub stage: Option<Stage>,
    /// One for each checkout of a worktree or a project in use, the least advanced first.
    pub git: Vec<Work>,
}

/// The parts of the list, in their order. A project and its worktrees stand in the first that any
/// of them fits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ProjectGroup")]
pub enum Group {
    Open,
    /// It has an agent.
    NoWindow,
    Closed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ProjectFault")]
pub enum Fault {
    Missing,
    /// Its file system refuses, or does not answer.
    Unreachable,
    /// One of a workspace's folders is missing or unreachable.
    Incomplete,
}

/// What is known of one project from outside the registry.
#[derive(Debug, Default)]
pub struct ProjectStatus {
    pub is_open: bool,
    pub fault: Option<Fault>,
    pub desktop: Option<u32>,
    pub is_moving: bool,
    pub git: Vec<Work>,
}

/// What all projects are seen against.
#[derive(Clone, Copy)]
pub struct ListingContext<'a> {
    pub palette: &'a [Color],
    /// Each after the path of the row that it counts in.
    pub sessions: &'a [(PathBuf, &'a Session)],
    /// The worktrees that are no project of their own, each with the project of its repository.
    pub worktrees: &'a BTreeMap<PathBuf, PathBuf>,
    pub finishes: &'a Finishes,
    pub render: RenderContext<'a>,
}

impl Listing {
    pub fn new(
        registry: &ProjectRegistry,
        status_of: impl Fn(&Path, &Record) -> ProjectStatus,
        ListingContext { palette, sessions, worktrees, finishes, render }: ListingContext,
    ) -> Listing {
        let mut of_project = BTreeMap::<&PathBuf, Vec<&Session>>::new();
        for (path, session) in sessions {
            of_project.entry(path).or_default().push(session);
        }
        let has_agent = |path: &PathBuf| sessions.iter().any(|it| it.1.counts_in() == Some(path));
        let mut records = BTreeMap::new();
        for (path, record) in registry.all() {
            if record.is_listed() || record.visibility == Visibility::Cleared && has_agent(path) {
                records.insert(path, Cow::Borrowed(record));
            }
        }
        for (path, repository) in worktrees {
            if records.contains_key(repository) {
                let record =
                    Record { repository: Some(repository.clone()), ..Record::of_folder(path) };
                records.entry(path).or_insert(Cow::Owned(record));
            }
        }
        let repository_of = |record: &Record| {
            let repository = record.repository.as_ref()?;
            let is_top = records.get(repository)?.repository.is_none();
            if is_top { Some(repository.clone()) } else { None }
        };
        let mut namesakes = BTreeMap::<_, Vec<&Path>>::new();
        for (path, record) in &records {
            namesakes.entry((repository_of(record), &record.name)).or_default().push(path);
        }
        let mut projects = Vec::from_iter(records.iter().map(|(&path, record)| {
            let repository = repository_of(record);
            let ProjectStatus { is_open, fault, desktop, is_moving, mut git } =
                status_of(path, record);
            git.sort_by(|a, b| {
                (a.stage.is_none(), a.stage, &a.root).cmp(&(b.stage.is_none(), b.stage, &b.root))
            });
            git.dedup_by(|a, b| a.root == b.root);
            let sessions = of_project.get(path).map_or(&[][..], Vec::as_slice);
            let shown_in = if worktrees.contains_key(path) { repository.as_ref() } else { None };
            let has_window = is_open
                || shown_in.is_some_and(|project| status_of(project, &records[project]).is_open);
            let agents = finishes.states(path, has_window, sessions, render);
            let group = if is_open {
                Group::Open
            } else if sessions.iter().any(|it| it.is_agent()) {
                Group::NoWindow
            } else {
                Group::Closed
            };
            Project {
                path: path.clone(),
                name: record.name.clone(),
                hint: hint(path, &namesakes[&(repository.clone(), &record.name)]),
                folders: record.folders.clone(),
                badge: registry.badge(record, palette),
                open: is_open,
                group,
                repository,
                sessions: sessions.len(),
                opened_at: record.opened_at,
                muted: record.is_muted,
                fault,
                desktop,
                moving: is_moving,
                state: agents.first().map(|agent| agent.state),
                agents,
                stage: git.first().and_then(|work| work.stage),
                git,
            }
        }));
        // Worktrees come and go, so one that has been deleted is no fault.
        projects
            .retain(|it| it.repository.is_none() || it.open || it.fault != Some(Fault::Missing));
        let sort = registry.sort(&mut projects, render.settings.project_sort);
        Listing { schema: 1, sort, projects }
    }
}

/// The fewest folders above `path` that no namesake has above it, else its own last part.
fn hint(path: &Path, namesakes: &[&Path]) -> Option<String> {
    let others =
        Vec::from_iter(namesakes.iter().filter(|it| **it != path).filter_map(|it| it.parent()));
    if others.is_empty() {
        return None;
    }
    let parent = path.parent()?;
    let tails = parent.ancestors().skip(1).filter_map(|above| parent.strip_prefix(above).ok());
    let own = tails.chain([parent]).find(|tail| others.iter().all(|other| !other.ends_with(tail)));
    let hint = own.or(path.file_name().map(Path::new))?;
    Some(one_line(&hint.to_string_lossy(), LONGEST_NAME))
}
