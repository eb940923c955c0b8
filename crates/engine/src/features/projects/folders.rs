//! What is known of the folders of projects and sessions: where each leads, and its state in git.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bellboard_core::projects::work::{GitError, Status, Work};
use bellboard_core::projects::{Fault, PathInfo};
use bellboard_repos::{Git, linked_worktrees, locate};

use crate::clock::Now;
use crate::context::Context;
use crate::probes::{Probes, Renewal};

/// Twenty seconds, counted in sweeps of two.
const PERIOD: Duration = Duration::from_secs(19);
/// An answer that nobody has renewed for this long is no longer shown.
const LIFE: Duration = Duration::from_secs(60);
const DISK_TIMEOUT: Duration = Duration::from_secs(2);
const GIT_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) struct Folders {
    path_infos: Probes<Result<PathInfo, Fault>>,
    statuses: Probes<Result<Status, GitError>>,
    /// The linked worktrees of each main checkout.
    worktrees: Probes<Vec<PathBuf>>,
    renewal: Renewal,
    pub of_windows: Vec<WindowFolder>,
}

pub(super) struct WindowFolder {
    pub path: PathBuf,
    /// Its workspace is.
    pub is_trusted: bool,
}

/// The paths that matter now.
#[derive(Default)]
pub(super) struct Wanted<'a> {
    /// Looked up once.
    pub located: BTreeSet<&'a Path>,
    /// Looked up again and again.
    pub followed: BTreeSet<&'a Path>,
    /// Those of the followed whose state in git is shown.
    pub in_git: BTreeSet<&'a Path>,
    /// The main checkouts whose worktrees are shown.
    pub repositories: BTreeSet<&'a Path>,
}

impl Folders {
    pub fn new() -> Folders {
        Folders {
            path_infos: Probes::new(DISK_TIMEOUT),
            statuses: Probes::new(GIT_TIMEOUT),
            worktrees: Probes::new(DISK_TIMEOUT),
            renewal: Renewal { period: PERIOD, demanded_at: None },
            of_windows: Vec::new(),
        }
    }

    /// Has every folder looked at again.
    pub fn demand(&mut self, now: Now) {
        self.renewal.demanded_at = Some(now.instant);
    }

    /// Returns whether an answer is news.
    pub fn collect(&mut self) -> bool {
        self.path_infos.collect() | self.statuses.collect() | self.worktrees.collect()
    }

    pub fn is_asking(&self) -> bool {
        self.path_infos.is_asking() || self.statuses.is_asking() || self.worktrees.is_asking()
    }

    pub fn is_settled(&self) -> bool {
        self.path_infos.is_settled() && self.statuses.is_settled() && self.worktrees.is_settled()
    }

    /// Asks what is due, and returns whether an answer has been forgotten.
    pub fn follow(&mut self, cx: &Context, wanted: &Wanted) -> bool {
        let home = cx.paths.home.clone();
        let find = move |path: &Path| {
            locate(path, &home).map_err(|error| match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Fault::Missing,
                _ => Fault::Unreachable,
            })
        };
        self.path_infos.ask(
            cx.tasks,
            cx.now,
            wanted.followed.iter().copied(),
            self.renewal,
            find.clone(),
        );
        self.path_infos.ask(cx.tasks, cx.now, wanted.located.iter().copied(), Renewal::NEVER, find);
        let repositories = wanted.repositories.iter().copied();
        self.worktrees.ask(cx.tasks, cx.now, repositories, self.renewal, linked_worktrees);
        let roots = self.trusted_checkouts(&wanted.in_git);
        let roots = BTreeSet::from_iter(roots.iter().map(PathBuf::as_path));
        let search_path = cx.search_path().unwrap_or_default();
        let status = move |root: &Path| Git::find(&search_path)?.status(root);
        self.statuses.ask(cx.tasks, cx.now, roots.iter().copied(), self.renewal, status);
        self.path_infos.forget(&(&wanted.located | &wanted.followed), LIFE, cx.now)
            | self.statuses.forget(&roots, LIFE, cx.now)
            | self.worktrees.forget(&wanted.repositories, LIFE, cx.now)
    }

    /// The roots of those that these folders lie in, and in which git may run.
    fn trusted_checkouts(&self, folders: &BTreeSet<&Path>) -> Vec<PathBuf> {
        let trusted = folders.iter().filter(|folder| self.may_run_git(folder));
        trusted.filter_map(|folder| self.path_info(folder)?.checkout.clone()).collect()
    }

    /// Whether a folder is known to be in a checkout in which git may run.
    pub fn may_run_git(&self, folder: &Path) -> bool {
        // Until a folder has been looked up, it is not known which checkout it makes untrusted.
        let is_unknown = |it: &Path| self.path_info(it).is_none() && self.fault(it).is_none();
        !self.of_windows.iter().any(|folder| !folder.is_trusted && is_unknown(&folder.path))
            && self.fault(folder).is_none()
            && self.path_info(folder).is_some_and(|it| self.is_trusted(it))
    }

    /// A window that has the checkout itself open has the last word.
    fn is_trusted(&self, folder: &PathInfo) -> bool {
        let Some(checkout) = folder.checkout.as_deref() else { return false };
        let path_infos = || {
            self.of_windows.iter().filter_map(|it| Some((self.path_info(&it.path)?, it.is_trusted)))
        };
        let touches = |path_info: &PathInfo| {
            // All the worktrees of a repository have its settings, which can name commands.
            let mut tops = [checkout].into_iter().chain(folder.main.as_deref());
            tops.any(|top| top.starts_with(&path_info.real))
                || path_info.git_folder == folder.git_folder
        };
        path_infos().any(|(path_info, is_trusted)| is_trusted && path_info.real == checkout)
            || path_infos().all(|(path_info, is_trusted)| is_trusted || !touches(path_info))
    }

    pub fn worktrees_of(&self, main: &Path) -> &[PathBuf] {
        self.worktrees.answer(main).map_or(&[], Vec::as_slice)
    }

    pub fn path_info(&self, path: &Path) -> Option<&PathInfo> {
        self.path_infos.answer(path)?.as_ref().ok()
    }

    /// The path, and then where it leads, once that is known.
    pub fn with_real_path<'a>(&'a self, path: &'a Path) -> impl Iterator<Item = &'a Path> {
        [path].into_iter().chain(self.path_info(path).map(|info| info.real.as_path()))
    }

    pub fn fault(&self, path: &Path) -> Option<Fault> {
        if self.path_infos.is_silent(path) {
            return Some(Fault::Unreachable);
        }
        self.path_infos.answer(path)?.as_ref().err().copied()
    }

    /// None while it is unknown.
    pub fn work(&self, folder: &Path) -> Option<Work> {
        if self.fault(folder).is_some() {
            return None;
        }
        let path_info = self.path_info(folder)?;
        let reading = match &path_info.checkout {
            None => Err(GitError::NoRepository),
            Some(_) if !self.is_trusted(path_info) => Err(GitError::Untrusted),
            Some(root) if self.statuses.is_silent(root) => Err(GitError::Slow),
            Some(root) => self.statuses.answer(root)?.clone(),
        };
        Some(Work::new(path_info.checkout.as_ref().unwrap_or(&path_info.real), reading))
    }
}
