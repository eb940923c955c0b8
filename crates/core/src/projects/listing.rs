//! The list of projects. Its JSON is public: fields are added, never changed or removed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::color::Color;
use super::order::Sort;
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
    /// The open ones first.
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
    /// Null for one that was only imported.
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
    /// One for each checkout of an open project, the least advanced first.
    pub git: Vec<Work>,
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
    pub sessions: &'a [&'a Session],
    pub finishes: &'a Finishes,
    pub render: RenderContext<'a>,
}

impl Listing {
    pub fn new(
        registry: &ProjectRegistry,
        status_of: impl Fn(&Path, &Record) -> ProjectStatus,
        ListingContext { palette, sessions, finishes, render }: ListingContext,
    ) -> Listing {
        let mut of_project = BTreeMap::<&PathBuf, Vec<&Session>>::new();
        for (path, session) in sessions.iter().filter_map(|it| Some((it.counts_in()?, *it))) {
            of_project.entry(path).or_default().push(session);
        }
        let mut namesakes = BTreeMap::<&str, Vec<&Path>>::new();
        for (path, it) in registry.listed() {
            namesakes.entry(&it.name).or_default().push(path);
        }
        let mut projects = Vec::from_iter(registry.listed().map(|(path, record)| {
            let ProjectStatus { is_open, fault, desktop, is_moving, mut git } =
                status_of(path, record);
            git.sort_by(|a, b| {
                (a.stage.is_none(), a.stage, &a.root).cmp(&(b.stage.is_none(), b.stage, &b.root))
            });
            git.dedup_by(|a, b| a.root == b.root);
            let sessions = of_project.get(path).map_or(&[][..], Vec::as_slice);
            let agents = finishes.states(path, is_open, sessions, render);
            Project {
                path: path.clone(),
                name: record.name.clone(),
                hint: hint(path, &namesakes[record.name.as_str()]),
                folders: record.folders.clone(),
                badge: registry.badge(record, palette),
                open: is_open,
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
