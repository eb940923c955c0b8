//! Reads what a session has done to files, when the user asks. Nothing of it is kept.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, anyhow};
use bellboard_agents::{Address, Kind};
use bellboard_core::changes::{Changes, Lines, Scope};
use bellboard_core::projects::work::GitError;
use bellboard_core::{Details, Observation, SessionKey, tr};
use bellboard_protocol::changes::{ChangesParams, Review};
use bellboard_repos::Git;
use jiff::Timestamp;

use super::checkout_access::CheckoutAccess;
use super::projects::Projects;
use crate::context::Context;
use crate::reply::Reply;

pub(crate) fn review(
    cx: &Context,
    params: &ChangesParams,
    projects: &Projects,
) -> Result<Reply<Review>> {
    let session = cx.sessions.require_observation(&params.session)?.clone();
    let access = CheckoutAccess::new(cx, projects);
    let scope = params.scope;
    Ok(Reply::task(cx, "changes", move || {
        let changes = match scope {
            Scope::Turn => of_turn(&session)?,
            Scope::Checkout => of_checkout(&access, &session).map_err(explain)?,
        };
        Ok(Review { summary: changes.summary(), changes })
    }))
}

pub(crate) fn count(
    cx: &Context,
    key: &SessionKey,
    projects: &Projects,
) -> Result<Reply<Option<Lines>>> {
    let session = cx.sessions.require_observation(key)?.clone();
    if !cx.settings.git_state {
        return Ok(Reply::ready(None));
    }
    let access = CheckoutAccess::new(cx, projects);
    Ok(Reply::task(cx, "changes", move || {
        let Ok((git, checkout)) = checkout(&access, &session.details) else { return Ok(None) };
        Ok(git.changed_lines(&checkout, first_start(&session)).ok())
    }))
}

fn of_turn(session: &Observation) -> Result<Changes> {
    let known = Kind::of(session.agent).zip(Address::of(session));
    let (kind, address) = known.with_context(|| tr!("changes-no-records"))?;
    (kind.read_turn_changes)(&address).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => anyhow!(tr!("changes-no-records")),
        _ => anyhow!(tr!("changes-unreadable", cause = error.to_string())),
    })
}

fn of_checkout(access: &CheckoutAccess, session: &Observation) -> Result<Changes, GitError> {
    let (git, checkout) = checkout(access, &session.details)?;
    git.changes(&checkout, first_start(session))
}

/// A session that has been resumed is dated from then, and only its transcript has the earlier start.
fn first_start(session: &Observation) -> Option<Timestamp> {
    let known = Kind::of(session.agent).zip(Address::of(session));
    let recorded = known.and_then(|(kind, address)| (kind.read_ended)(&address).ok());
    [recorded.and_then(|it| it.details.started_at), session.details.started_at]
        .into_iter()
        .flatten()
        .min()
}

fn checkout(access: &CheckoutAccess, details: &Details) -> Result<(Git, PathBuf), GitError> {
    let folder = details.cwd.as_deref().ok_or(GitError::NoRepository)?;
    let path_info =
        access.locate(Path::new(folder)).map_err(|it| GitError::Failed(it.to_string()))?;
    let checkout = path_info.checkout.clone().ok_or(GitError::NoRepository)?;
    Ok((access.git_for(&path_info)?, checkout))
}

fn explain(error: GitError) -> anyhow::Error {
    let cause = match error {
        GitError::NoRepository | GitError::Bare => return anyhow!(tr!("changes-no-repository")),
        GitError::NoGit => tr!("git-absent-detail"),
        GitError::Untrusted => tr!("git-untrusted-detail"),
        GitError::Slow => tr!("git-slow-detail"),
        GitError::Failed(cause) => cause,
    };
    anyhow!(tr!("changes-unreadable", cause = cause))
}
