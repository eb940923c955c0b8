//! Whether git tracks a file.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use bellboard_os::child;

const DEADLINE: Duration = Duration::from_secs(3);

/// Within a repository, a file counts as tracked unless git says otherwise. With no `search_path`,
/// git is not asked.
pub(crate) fn may_be_tracked(file: &Path, search_path: Option<&str>) -> bool {
    let file = bellboard_os::users_file::resolve(file);
    let Some(root) = file.ancestors().find(|folder| folder.join(".git").exists()) else {
        return false;
    };
    let listed = search_path.and_then(|search_path| {
        // Not from the repository, which a relative entry of the search path would mean.
        let mut git = Command::new(which::which_in_global("git", Some(search_path)).ok()?.next()?);
        git.args([
            "--no-optional-locks",
            "--literal-pathspecs",
            "-c",
            "core.fsmonitor=false",
            "ls-files",
            "--",
        ]);
        child::output(git.arg(file.strip_prefix(root).ok()?).current_dir(root), DEADLINE).ok()
    });
    listed.is_none_or(|listed| !listed.is_empty())
}
