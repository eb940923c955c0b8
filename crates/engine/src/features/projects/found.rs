//! The projects that agents run in, and the worktrees of repositories.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use bellboard_core::Session;
use bellboard_core::projects::{AgentProject, Record};

use super::{Projects, folder_of};
use crate::context::Context;

impl Projects {
    /// Adds to the registry each project that has got an agent.
    pub(super) fn follow_agents(&mut self, cx: &mut Context) {
        let open = self.open_paths();
        let agents =
            cx.sessions.table.rows().iter().filter(|it| it.is_agent() && it.pull_request.is_none());
        let with_agents = BTreeSet::from_iter(agents.filter_map(|agent| {
            let folder = folder_of(agent)?;
            let path_info = self.folders.path_info(folder)?;
            let path = self.roots.project_of_agent(folder, path_info, &self.registry, &open);
            Some(AgentProject {
                // The registry's JSON cannot hold a name that is no Unicode.
                path: path.to_str()?.into(),
                is_repository: path_info.checkout.is_some(),
                is_trusted: self.folders.may_run_git(folder),
                started_at: agent.details.started_at,
            })
        }));
        if with_agents == self.with_agents {
            return;
        }
        let added = &with_agents - &self.with_agents;
        self.with_agents = with_agents;
        // No window's badge changes by this.
        let had_badges_changed = self.have_badges_changed;
        // A failure to store is kept for `doctor`.
        let _ = self.edit(cx, |registry, palette, in_use| {
            for project in &added {
                registry.add_for_agent(project, open.contains(&project.path), palette, in_use);
            }
        });
        self.have_badges_changed = had_badges_changed;
    }

    /// Forgets each project that an agent has found, once a window has opened it through a link.
    pub(super) fn forget_duplicates(&mut self, cx: &mut Context) {
        let is_same_folder = |path: &Path| {
            let other = self.roots.at(path).filter(|other| *other != path);
            other.and_then(|other| self.folders.path_info(other)).is_some_and(|it| it.real == path)
        };
        let found = self.registry.all().filter(|(_, it)| it.is_found_by_agent && !it.is_muted);
        let duplicates =
            Vec::from_iter(found.map(|it| it.0).filter(|it| is_same_folder(it)).cloned());
        if !duplicates.is_empty() {
            let _ = self.edit(cx, |registry, _, _| registry.forget(&duplicates));
        }
    }

    /// Puts each project that is a linked worktree under that of its repository.
    pub(super) fn link_worktrees(&mut self, cx: &mut Context) {
        let changes = Vec::from_iter(self.registry.all().filter_map(|(path, record)| {
            let path_info = self.folders.path_info(path)?;
            let is_top = path_info.checkout.as_ref() == Some(&path_info.real);
            let repository = match &path_info.main {
                Some(main) if is_top && main.to_str().is_some() => {
                    Some(self.roots.at(main).unwrap_or(main))
                }
                _ => None,
            };
            let is_same = record.repository.as_ref() == repository || repository == Some(path);
            if is_same { None } else { Some((path.clone(), repository.cloned())) }
        }));
        if changes.is_empty() {
            return;
        }
        let _ = self.edit(cx, |registry, palette, in_use| {
            for (path, repository) in changes {
                registry.set_repository(&path, repository, palette, in_use);
            }
        });
    }

    /// The listed projects in whose folders git may run, unless an untrusted window has them.
    fn projects_for_git(&self, cx: &Context) -> Vec<(&PathBuf, &Record)> {
        let in_use = self.paths_in_use();
        let is_for_git = |path: &Path, record: &Record| {
            in_use.contains(path) || record.is_listed() && record.has_had_agent_lately(cx.now.time)
        };
        self.registry.all().filter(|(path, record)| is_for_git(path, record)).collect()
    }

    /// The main checkouts whose worktrees are listed, each with the project that they stand under.
    pub(super) fn repositories(&self, cx: &Context) -> BTreeMap<PathBuf, PathBuf> {
        let mut repositories = BTreeMap::new();
        for (path, record) in self.projects_for_git(cx) {
            let path_infos = record.folders.iter().filter_map(|it| self.folders.path_info(it));
            let with_main = path_infos.filter(|it| it.main.is_some() || !it.is_linked);
            for main in with_main.filter_map(|it| it.repository()) {
                let project = self.roots.at(main).or(record.repository.as_ref()).unwrap_or(path);
                repositories.entry(main.clone()).or_insert_with(|| project.clone());
            }
        }
        repositories
    }

    /// The worktrees that are listed, each with the project that it stands under.
    pub(super) fn worktrees(&self, cx: &Context) -> BTreeMap<PathBuf, PathBuf> {
        let mut worktrees = BTreeMap::new();
        for session in cx.sessions.table.rows() {
            if let Some((worktree, project)) = self.worktree_of(session).zip(session.counts_in()) {
                worktrees.insert(worktree.clone(), project.clone());
            }
        }
        for (main, project) in self.repositories(cx) {
            let linked = self.folders.worktrees_of(&main).iter().filter(|it| it.to_str().is_some());
            worktrees.extend(linked.map(|worktree| (worktree.clone(), project.clone())));
        }
        worktrees
    }

    /// Whether a path is one of these worktrees, or a link to one.
    pub(super) fn is_among(&self, path: &Path, worktrees: &BTreeMap<PathBuf, PathBuf>) -> bool {
        self.folders.with_real_path(path).any(|it| worktrees.contains_key(it))
    }

    /// Each session that counts in a row, after the path of that row.
    pub(super) fn with_row_paths<'a>(
        &self,
        sessions: impl IntoIterator<Item = &'a Session>,
    ) -> Vec<(PathBuf, &'a Session)> {
        let with_path = |session: &'a Session| {
            Some((self.worktree_of(session).or(session.counts_in())?.clone(), session))
        };
        sessions.into_iter().filter_map(with_path).collect()
    }

    /// The linked worktree that a session is in, unless its project is there too.
    fn worktree_of(&self, session: &Session) -> Option<&PathBuf> {
        let path_info = self.folders.path_info(folder_of(session)?)?;
        let checkout = path_info.checkout.as_ref()?;
        let folders = &self.registry.get(session.counts_in()?)?.folders;
        let mut folders = folders.iter().flat_map(|it| self.folders.with_real_path(it));
        let has_own_row = path_info.main.is_some()
            && checkout.to_str().is_some()
            && !folders.any(|folder| folder.starts_with(checkout));
        if has_own_row { Some(checkout) } else { None }
    }
}
