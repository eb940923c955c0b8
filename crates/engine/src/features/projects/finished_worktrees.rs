//! Remove Finished Worktrees.

use std::path::Path;
use std::time::Duration;

use bellboard_core::pulls::fix::KeepReason;
use bellboard_core::text::one_line;
use bellboard_core::{LONGEST_NAME, tr};
use bellboard_os::child::Environment;
use bellboard_protocol::projects::{
    FinishedWorktree, RemovalReport, WorktreeRemoval, WorktreeSearch,
};
use bellboard_repos::{Removal, finished_worktree};

use super::Projects;
use crate::context::Context;
use crate::reply::Reply;

/// Each git that is run has a shorter one.
const TIMEOUT: Duration = Duration::from_mins(30);

impl Projects {
    /// Searches the worktrees that the latest listing has.
    pub fn find_finished_worktrees(
        &self,
        cx: &Context,
        search: WorktreeSearch,
    ) -> Reply<Vec<FinishedWorktree>> {
        let mut candidates = Vec::new();
        for path in self.worktrees(cx).into_keys() {
            if self.may_remove(cx, &path)
                && let Some(main) = self.folders.path_info(&path).and_then(|it| it.main.clone())
            {
                candidates.push((main, path));
            }
        }
        let environment = Environment::new(search.variables);
        let find = move || {
            let finished = candidates.into_iter().filter_map(|(main, path)| {
                // One that git cannot read is not known to be finished.
                let branch = finished_worktree::check(&main, &path, &environment).ok()??.branch;
                Some(FinishedWorktree { path, main, branch })
            });
            Ok(finished.collect())
        };
        Reply::of_task(cx.tasks.spawn("find worktrees", TIMEOUT, find))
    }

    pub fn remove_worktree(&self, cx: &Context, request: WorktreeRemoval) -> Reply<RemovalReport> {
        let FinishedWorktree { path, main, .. } = request.worktree;
        if !self.may_remove(cx, &path) {
            return Reply::ready(report(&path, Ok(None)));
        }
        let environment = Environment::new(request.variables);
        let remove =
            move || Ok(report(&path, finished_worktree::remove(&main, &path, &environment)));
        Reply::of_task(cx.tasks.spawn("remove worktree", TIMEOUT, remove))
    }

    fn may_remove(&self, cx: &Context, worktree: &Path) -> bool {
        self.folders.may_run_git(worktree)
            && !self.is_occupied(worktree, cx.sessions.table.rows().iter())
    }
}

fn report(path: &Path, outcome: Result<Option<Removal>, String>) -> RemovalReport {
    let name = one_line(&path.file_name().unwrap_or_default().to_string_lossy(), LONGEST_NAME);
    let Removal { kept, moved_to } = match outcome {
        Ok(removal) => removal.unwrap_or(KeepReason::InUse.into()),
        Err(cause) => KeepReason::Unsure(cause).into(),
    };
    let why_kept = kept.as_ref().map(|reason| match reason {
        KeepReason::Ignored(file) => {
            tr!("worktree-has-ignored", name = &name, file = one_line(file, 200))
        }
        KeepReason::Unsure(cause) => tr!("worktree-not-removed", name = &name, cause = cause),
        _ => tr!("worktree-not-finished", name = &name),
    });
    let moved = moved_to.map(|folder| {
        tr!("worktree-moved-aside", name = &name, path = one_line(&folder.to_string_lossy(), 1000))
    });
    RemovalReport {
        is_removed: kept.is_none(),
        remarks: why_kept.into_iter().chain(moved).collect(),
    }
}
