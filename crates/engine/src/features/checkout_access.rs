//! What a task needs to run git in a session's checkout, and to keep out of an untrusted one.

use std::io;
use std::path::{Path, PathBuf};

use bellboard_core::projects::PathInfo;
use bellboard_core::projects::work::GitError;
use bellboard_os::files::real_path;
use bellboard_repos::Git;

use super::projects::Projects;
use crate::context::Context;

pub(super) struct CheckoutAccess {
    home: PathBuf,
    search_path: String,
    /// The folders of the windows in which no git may run.
    untrusted: Vec<PathBuf>,
}

impl CheckoutAccess {
    pub fn new(cx: &Context, projects: &Projects) -> CheckoutAccess {
        CheckoutAccess {
            home: cx.paths.home.clone(),
            search_path: cx.search_path().unwrap_or_default(),
            untrusted: projects.untrusted_folders().map(PathBuf::from).collect(),
        }
    }

    pub fn locate(&self, folder: &Path) -> io::Result<PathInfo> {
        bellboard_repos::locate(folder, &self.home)
    }

    pub fn git_for(&self, path_info: &PathInfo) -> Result<Git, GitError> {
        let is_untrusted = self.untrusted.iter().map(|it| real_path(it)).any(|folder| {
            let mut checkouts = path_info.main.iter().chain(&path_info.checkout);
            checkouts.any(|it| it.starts_with(&folder) || folder.starts_with(it))
        });
        if is_untrusted { Err(GitError::Untrusted) } else { Git::find(&self.search_path) }
    }
}
