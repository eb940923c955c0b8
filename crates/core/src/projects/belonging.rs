//! Which project a session belongs to, and with whom it shares a checkout.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::ProjectRegistry;
use crate::{Session, State};

const MOST_SHARERS: usize = 3;

/// Where a path leads.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PathInfo {
    /// With every link followed.
    pub real: PathBuf,
    /// The top of the git checkout that holds it.
    pub checkout: Option<PathBuf>,
    /// If that is a linked worktree, the top of the main one.
    pub main: Option<PathBuf>,
    /// The git folder that all its repository's worktrees share.
    pub git_folder: Option<PathBuf>,
    /// The checkout is a linked worktree. That of a bare repository may have no main one.
    pub is_linked: bool,
}

impl PathInfo {
    /// The top of its repository's main checkout, if it is in a repository.
    pub fn repository(&self) -> Option<&PathBuf> {
        self.main.as_ref().or(self.checkout.as_ref())
    }
}

/// The projects that each folder is a root of.
#[derive(Debug, Default)]
pub struct ProjectRoots(BTreeMap<PathBuf, Vec<PathBuf>>);

impl ProjectRoots {
    /// Of several projects with one folder, an open one comes first, and then the one with the
    /// fewest other folders. One that only an agent has found gives way to an open one around it.
    pub fn new<'a>(
        registry: &ProjectRegistry,
        open: &BTreeSet<PathBuf>,
        with_agents: &BTreeSet<PathBuf>,
        path_info: impl Fn(&Path) -> Option<&'a PathInfo>,
    ) -> ProjectRoots {
        let in_use = open | with_agents;
        let mut projects = Vec::from_iter(registry.shown(&in_use));
        projects.sort_by_key(|(path, it)| (!open.contains(*path), it.folders.len(), it.recency()));
        let mut roots = ProjectRoots::default();
        for (path, record) in projects {
            let is_in_window = |above| roots.at(above).is_some_and(|it| open.contains(it));
            if record.is_found_by_agent && path.ancestors().any(is_in_window) {
                continue;
            }
            for folder in &record.folders {
                let real = path_info(folder)
                    .map(|path_info| &path_info.real)
                    .filter(|real| *real != folder);
                for folder in real.into_iter().chain([folder]) {
                    roots.0.entry(folder.clone()).or_default().push(path.clone());
                }
            }
        }
        roots
    }

    /// The project that has this very folder.
    pub fn at(&self, folder: &Path) -> Option<&PathBuf> {
        self.0.get(folder)?.first()
    }

    /// The project that an agent in `folder` is to be listed under, which the registry may lack. A
    /// closed project does not hold the repositories within it.
    pub fn project_of_agent<'a>(
        &'a self,
        folder: &Path,
        path_info: &'a PathInfo,
        registry: &ProjectRegistry,
        open: &BTreeSet<PathBuf>,
    ) -> &'a PathBuf {
        let root = path_info.repository().unwrap_or(&path_info.real);
        let Some(owner) = self.owner(folder, Some(path_info), None) else { return root };
        let is_above = |folder| self.at(folder) == Some(owner);
        let is_within_owner = self.at(root).is_none() && root.ancestors().any(is_above);
        let gives_way = registry.get(owner).is_some_and(|record| {
            !record.is_muted && (path_info.checkout.is_some() || record.is_found_by_agent)
        });
        if is_within_owner && gives_way && !open.contains(owner) { root } else { owner }
    }

    /// The deepest project that holds `folder`: as it is written, as it really is, or as it would be
    /// in its main worktree if its own has no project. `preferred` wins among equals.
    pub fn owner(
        &self,
        folder: &Path,
        path_info: Option<&PathInfo>,
        preferred: Option<&Path>,
    ) -> Option<&PathBuf> {
        let is_own = |path_info: &&PathInfo| {
            let is_within =
                |above: &&Path| path_info.checkout.as_ref().is_some_and(|it| above.starts_with(it));
            path_info.real.ancestors().take_while(is_within).any(|above| self.0.contains_key(above))
        };
        let in_main = path_info.filter(|path_info| !is_own(path_info)).and_then(|path_info| {
            Some(
                path_info
                    .main
                    .as_ref()?
                    .join(path_info.real.strip_prefix(path_info.checkout.as_ref()?).ok()?),
            )
        });
        let ways =
            [Some(folder), path_info.map(|path_info| path_info.real.as_path()), in_main.as_deref()];
        let nearest = |way: &Path| {
            way.ancestors().enumerate().find_map(|(steps, above)| Some((steps, self.0.get(above)?)))
        };
        let (_, equals) = ways.into_iter().flatten().filter_map(nearest).min_by_key(|it| it.0)?;
        equals.iter().find(|path| Some(path.as_path()) == preferred).or(equals.first())
    }
}

/// Agents that are in the middle of a turn in one checkout can overwrite each other's changes.
pub fn checkout_sharers(own: &Session, in_checkout: &[&Session]) -> Vec<String> {
    if !is_at_work(own) {
        return Vec::new();
    }
    let others = in_checkout.iter().filter(|it| it.id != own.id && is_at_work(it));
    others.take(MOST_SHARERS).map(|it| it.name.clone()).collect()
}

fn is_at_work(session: &Session) -> bool {
    // A turn that has left a server running edits nothing.
    let may_edit = session.state == State::Working && session.reason.is_none();
    session.is_agent() && (session.state == State::NeedsYou || may_edit)
}
