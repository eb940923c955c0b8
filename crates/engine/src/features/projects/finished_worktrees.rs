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

    pub fn remove_worktrees(&self, cx: &Context, request: WorktreeRemoval) -> Reply<RemovalReport> {
        let environment = Environment::new(request.variables);
        let (free, in_use): (Vec<_>, Vec<_>) =
            request.worktrees.into_iter().partition(|it| self.is_free(cx, &it.path));
        let remove = move || {
            let mut outcomes = Vec::new();
            for FinishedWorktree { path, main, .. } in free {
                let outcome = finished_worktree::remove(&main, &path, &environment);
                outcomes.push((path, outcome));
            }
            outcomes.extend(in_use.into_iter().map(|it| (it.path, Ok(None))));
            Ok(report(&outcomes))
        };
        Reply::of_task(cx.tasks.spawn("remove worktrees", TIMEOUT, remove))
    }

    fn may_remove(&self, cx: &Context, worktree: &Path) -> bool {
        self.folders.may_run_git(worktree) && self.is_free(cx, worktree)
    }

    fn is_free(&self, cx: &Context, worktree: &Path) -> bool {
        !self.is_occupied(worktree, cx.sessions.table.rows().iter())
    }
}

type Outcome = Result<Option<Removal>, String>;

fn report(outcomes: &[(impl AsRef<Path>, Outcome)]) -> RemovalReport {
    let mut removed = 0_usize;
    let mut remarks = Vec::new();
    for (path, outcome) in outcomes {
        let name = path.as_ref().file_name().unwrap_or_default().to_string_lossy();
        let name = one_line(&name, LONGEST_NAME);
        let failed = |cause: &str| tr!("worktree-not-removed", name = &name, cause = cause);
        let removal = match outcome {
            Ok(Some(removal)) => removal,
            Ok(None) => {
                remarks.push(tr!("worktree-not-finished", name = &name));
                continue;
            }
            Err(cause) => {
                remarks.push(failed(cause));
                continue;
            }
        };
        match &removal.kept {
            None => removed += 1,
            Some(KeepReason::Ignored(file)) => {
                remarks.push(tr!("worktree-has-ignored", name = &name, file = one_line(file, 200)));
            }
            Some(KeepReason::Unsure(cause)) => remarks.push(failed(cause)),
            Some(_) => remarks.push(tr!("worktree-not-finished", name = &name)),
        }
        if let Some(folder) = &removal.moved_to {
            let folder = one_line(&folder.to_string_lossy(), 1000);
            remarks.push(tr!("worktree-moved-aside", name = &name, path = folder));
        }
    }
    let is_plain = remarks.is_empty();
    remarks.insert(0, tr!("worktrees-removed", count = removed));
    RemovalReport { message: remarks.join("\n"), is_plain }
}
