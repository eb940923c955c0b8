//! What a fix's worktree holds that would be lost with it.

use std::path::Path;

use bellboard_core::pulls::Route;
use bellboard_core::pulls::fix::{Keep, Run};

use crate::errand::Errand;
use crate::site;

/// What builds and tests leave behind: the names of files and folders, and after a `*` their ends.
const BY_PRODUCTS: &str = "\
    node_modules target build dist out bin obj vendor deps _build coverage htmlcov test-results \
    playwright-report tmp __pycache__ .venv venv .tox .nox .cache .gradle .next .nuxt .turbo \
    .svelte-kit .yarn .build .dart_tool .terraform .hypothesis .husky .coverage .eslintcache .DS_Store \
    next-env.d.ts Cargo.lock package-lock.json *_cache *-cache *.egg-info *.pyc *.o *.obj *.a *.so \
    *.dylib *.dll *.exe *.class *.log *.map *.tsbuildinfo";

fn is_by_product(path: &str) -> bool {
    let fits = |name: &str, known: &str| {
        known.strip_prefix('*').map_or(name == known, |end| name.ends_with(end))
    };
    let name = path.trim_end_matches('/');
    // Within a folder that also has tracked files, only husky's own are known.
    let name = if name.starts_with(".husky/_") {
        ".husky"
    } else {
        name.rsplit('/').next().unwrap_or(name)
    };
    BY_PRODUCTS.split_whitespace().any(|known| fits(name, known))
}

pub(crate) fn reason_to_keep(
    git: &Errand,
    run: &Run,
    path: &Path,
    head: &str,
) -> Result<Option<Keep>, String> {
    if site::operation(path).is_some() {
        return Ok(Some(Keep::Operation));
    }
    let all = ["--untracked-files=normal", "--ignored=matching", "--ignore-submodules=none"];
    let status = git.run(&[&["status", "--porcelain", "-z"], &all[..]].concat())?;
    let entries = || status.split('\0').filter(|entry| !entry.is_empty());
    // git does not look at a file that it has been told to take as unchanged.
    let is_overlooked = |entry: &str| match entry.split_once(' ') {
        Some(("S", file)) => path.join(file).exists(),
        _ => entry.starts_with(char::is_lowercase),
    };
    if entries().any(|entry| !entry.starts_with("!! "))
        || git.run(&["ls-files", "-vz"])?.split('\0').any(is_overlooked)
    {
        return Ok(Some(Keep::Changes));
    }
    let real = dunce::canonicalize(path).map_err(|error| error.to_string())?;
    let worktrees = git.run(&["worktree", "list", "--porcelain"])?;
    let mut worktrees =
        worktrees.lines().filter_map(|it| dunce::canonicalize(it.strip_prefix("worktree ")?).ok());
    if worktrees.any(|other| other != real && other.starts_with(&real)) {
        return Ok(Some(Keep::InUse));
    }

    let mut safe = Vec::from_iter(run.start.clone());
    if run.start.as_deref() != Some(head) {
        // The branch is gone once it has been merged, and the other reference lags behind a push.
        let Route { base, head: source, .. } = &run.route;
        let of_branch = source.as_ref().map(|it| git.fetch(it, &run.route.branch_reference()));
        let fetched = of_branch.into_iter().chain([git.fetch(base, &run.route.pull_reference())]);
        let (tips, failures): (Vec<_>, Vec<_>) = fetched.partition(Result::is_ok);
        if tips.is_empty() {
            return failures.into_iter().find_map(Result::err).map_or(Ok(Some(Keep::Commits)), Err);
        }
        safe.extend(tips.into_iter().flatten());
    }
    let safe = Vec::from_iter(safe.iter().map(String::as_str));
    let has_own = git.count_beyond(head, &safe)? > 0 || has_left_commits(git, &safe)?;
    let ignored = entries().filter_map(|it| it.strip_prefix("!! ")).find(|it| !is_by_product(it));
    Ok(has_own.then_some(Keep::Commits).or(ignored.map(|name| Keep::Ignored(name.into()))))
}

/// One move of the head.
struct Visit<'a> {
    commit: &'a str,
    /// The author, the date and the subject, which a rewriting keeps.
    origin: &'a str,
    /// The head was put on a commit that was not made by this move.
    is_jump: bool,
}

/// Whether the head has been moved away from a commit that only its reflog still has. One that has
/// since been rebased or amended here lives on in its successor. Someone else's rewriting of it does
/// not count, since it lacks what was added here.
fn has_left_commits(git: &Errand, safe: &[&str]) -> Result<bool, String> {
    let format = "--format=%H%x00%ae %at %s%x00%gs";
    let log = git.run(&["log", "--walk-reflogs", "--no-show-signature", format, "HEAD", "--"])?;
    let mut visits = Vec::from_iter(log.lines().rev().filter_map(|line| {
        let [commit, origin, reason] = Vec::from_iter(line.split('\0')).try_into().ok()?;
        let action = reason.split(": ").next().unwrap_or_default();
        let makes = ["(amend)", "pick)", "(continue)", "(reword)", "(edit)", "(fixup)", "(squash)"];
        let is_jump = !makes.iter().any(|end| action.ends_with(end));
        (!action.ends_with("(abort)")).then_some(Visit { commit, origin, is_jump })
    }));
    visits.dedup_by_key(|visit| visit.commit);
    let commits = Vec::from_iter(visits.iter().map(|visit| visit.commit));
    if commits.is_empty() {
        return Ok(false);
    }
    let elsewhere = ["--not", "--branches", "--remotes", "--tags"];
    let only_here = git.run(&[&["rev-list"], &commits[..], &elsewhere, safe, &["--"]].concat())?;
    let lives_on = |at: usize| {
        let (own, later) = (&visits[at], &visits[at + 1..]);
        let mut line =
            later.iter().filter(|it| it.origin == own.origin).take_while(|it| !it.is_jump);
        !only_here.contains(own.commit)
            || later.iter().any(|it| it.commit == own.commit)
            || line.any(|it| !only_here.contains(it.commit))
    };
    Ok(!(0..visits.len()).all(lives_on))
}
