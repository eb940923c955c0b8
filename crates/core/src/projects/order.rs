//! The order of the list, and what dragging a row does.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Group, Listing, Project, ProjectRegistry};
use crate::tr;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ProjectSort")]
pub enum Sort {
    Desktop,
    Opened,
    Name,
    Own,
}

/// What it takes to put one row in the place of another.
#[derive(Debug, Clone, PartialEq)]
pub enum Move {
    /// Move the virtual desktop `from` to the position `to`. Desktops count from 1.
    Desktop { from: u32, to: u32 },
    /// Give the rows of the group this order, and sort the list by `sort`.
    Rows { order: Vec<PathBuf>, sort: Sort },
}

impl ProjectRegistry {
    /// Sorts the projects by group, each followed by its worktrees, and returns the sort that was used.
    /// While no desktop is known, sorting by desktop falls back on last opened.
    pub(super) fn sort(&self, projects: &mut Vec<Project>, chosen: Sort) -> Sort {
        let knows_desktops = projects.iter().any(|project| project.desktop.is_some());
        let sort = if chosen == Sort::Desktop && !knows_desktops { Sort::Opened } else { chosen };
        let mut worktrees = BTreeMap::<PathBuf, Vec<Project>>::new();
        for worktree in projects.extract_if(.., |it| it.repository.is_some()) {
            worktrees
                .entry(worktree.repository.clone().unwrap_or_default())
                .or_default()
                .push(worktree);
        }
        let worktrees_of = |project: &Project| worktrees.get(&project.path).into_iter().flatten();
        for project in projects.iter_mut() {
            project.group = worktrees_of(project).map(|it| it.group).fold(project.group, Ord::min);
        }
        projects.sort_by_cached_key(|project| {
            let by_desktop = sort == Sort::Desktop && project.group == Group::Open;
            let desktop =
                project.desktop.or(worktrees_of(project).filter_map(|it| it.desktop).min());
            let desktop = if by_desktop { Some(desktop.unwrap_or(u32::MAX)) } else { None };
            let own = if by_desktop || sort == Sort::Own {
                Some(self.order.iter().position(|it| *it == project.path).unwrap_or(usize::MAX))
            } else {
                None
            };
            let name = if sort == Sort::Name { Some(natural(&project.name)) } else { None };
            (project.group, desktop, own, name, self.get(&project.path).map(|it| it.recency()))
        });
        for project in std::mem::take(projects) {
            let group = project.group;
            let mut own = worktrees.remove(&project.path).unwrap_or_default();
            own.sort_by_cached_key(|worktree| natural(&worktree.name));
            projects.push(project);
            projects.extend(own.into_iter().map(|worktree| Project { group, ..worktree }));
        }
        sort
    }

    pub fn set_order(&mut self, first: Vec<PathBuf>) {
        self.order.retain(|path| !first.contains(path));
        self.order.splice(..0, first);
    }
}

/// A key by which `web2` comes before `web10`.
fn natural(name: &str) -> Vec<(usize, String)> {
    let letters = Vec::from_iter(name.to_lowercase().chars());
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let key = |run: &[char]| match String::from_iter(run).trim_start_matches('0') {
        digits if run[0].is_ascii_digit() => (digits.len(), digits.to_owned()),
        letter => (usize::MAX, letter.to_owned()),
    };
    runs.map(key).collect()
}

impl Listing {
    /// That of the project's window, else the first of its worktrees' windows.
    fn desktop_of(&self, project: &Project) -> Option<u32> {
        let worktrees =
            self.projects.iter().filter(|it| it.repository.as_ref() == Some(&project.path));
        project.desktop.or(worktrees.filter_map(|it| it.desktop).min())
    }

    pub fn plan_move(&self, path: &Path, onto: &Path, can_move: bool) -> Result<Move, String> {
        let find = |path: &Path| {
            self.projects.iter().find(|it| it.path == path).ok_or_else(|| tr!("project-unknown"))
        };
        let moved = find(path)?;
        let target = find(onto)?;
        let by_desktop = self.sort == Sort::Desktop;
        if moved.group != target.group || by_desktop && moved.group != Group::Open {
            return Err(tr!("move-not-open"));
        }
        let sort = match (self.desktop_of(moved), self.desktop_of(target)) {
            (from, to) if by_desktop && from == to => Sort::Desktop,
            _ if !by_desktop || !can_move => Sort::Own,
            (Some(from), Some(to)) => return Ok(Move::Desktop { from, to }),
            (None, _) => return Err(tr!("move-unplaced", name = &moved.name)),
            (_, None) => return Err(tr!("move-unplaced", name = &target.name)),
        };
        let group =
            self.projects.iter().filter(|it| it.group == moved.group && it.repository.is_none());
        let mut order = Vec::from_iter(group.map(|project| project.path.clone()));
        let to = order.iter().position(|it| it == onto).unwrap_or_default();
        order.retain(|it| it != path);
        order.insert(to, path.into());
        Ok(Move::Rows { order, sort })
    }
}
