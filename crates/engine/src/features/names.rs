//! Takes each name that the user has chosen to its agent, and has a window ask for suggestions.

use std::time::Duration;

use anyhow::{Result, ensure};
use bellboard_agents::ServerRequest;
use bellboard_core::catalog::label;
use bellboard_core::naming::suggestion::NamingInput;
use bellboard_core::naming::{NameStatus, Names, Step};
use bellboard_core::text::one_line;
use bellboard_core::{
    Action, ActionUnavailable, Agent, AlertKind, LONGEST_NAME, SessionKey, is_blank, tr,
};
use bellboard_protocol::WindowCommand;
use bellboard_protocol::actions::ActionRequest;
use bellboard_protocol::names::NameParams;

use super::actions::{check, server_task};
use crate::context::{Change, Context};
use crate::reply::{Progress, Reply};
use crate::sessions::LiveSession;

/// How long an agent's files may take to show a name that its server has accepted.
const CONFIRM_TIMEOUT: Duration = Duration::from_secs(1);
const CONFIRM_POLL: Duration = Duration::from_millis(50);

pub(crate) fn brief(cx: &Context, key: SessionKey) -> Result<NamingInput> {
    let session = check(cx, &ActionRequest::new(key, Action::SuggestName))?;
    let titles = &session.observation.titles;
    Ok(NamingInput {
        title: titles.generated.clone(),
        first_prompt: titles.first_prompt.clone(),
        project: session.row.project.clone(),
        started_at: session.row.details.started_at,
        template: cx.settings.name_template.clone(),
    })
}

pub(crate) fn name(cx: &mut Context, params: NameParams) -> Result<Reply<NameStatus>> {
    let NameParams { session: key, name, by_user } = params;
    let name = one_line(&name, LONGEST_NAME);
    ensure!(!is_blank(&name), tr!("naming-blank"));
    // The file may have been unreadable so far.
    cx.sessions.names.reload();
    let session = cx.sessions.table.require(&key)?;
    ensure!(session.row.agent != Agent::Other, label("unavailable", ActionUnavailable::NoAgent));
    let rename = server_task(session.observation, ServerRequest::Rename(name.clone()));
    let location = cx.sessions.location(session, cx.settings);
    let mut names = Names::clone(&cx.sessions.names);
    let status = names.choose(session.observation, &location, (&name, by_user), cx.now.time);
    cx.sessions.names.edit_or_fail(|stored| *stored = names)?;
    cx.sessions.invalidate();
    let for_hooks = if status == NameStatus::AtNextPrompt { Some(&*name) } else { None };
    let _ = cx.sessions.observer.spool().hand_name(&key.id, for_hooks);
    let Some(rename) = rename else { return Ok(Reply::ready(status)) };
    let renaming = Reply::task(cx, "rename", || {
        Ok(rename().inspect_err(|error| tracing::warn!("{error}")).is_ok())
    });
    Ok(renaming.and_then(move |cx, is_accepted| {
        if is_accepted { await_confirmation(cx, key, status) } else { Reply::ready(status) }
    }))
}

/// Moves each name on, and asks for a suggestion after a finish.
pub(crate) fn update(cx: &mut Context, change: &Change, are_alerts_paused: bool) {
    let has_finished = |session: &LiveSession| {
        let mut alerts = change.rows.alerts.iter();
        alerts.any(|alert| alert.session == session.row.id && alert.kind == AlertKind::Finished)
    };
    let mut changed_names = None;
    for session in cx.sessions.table.select(&change.rows.rebuilt) {
        if session.row.name_status.is_none() && !has_finished(&session) {
            continue;
        }
        let names = changed_names.get_or_insert_with(|| Names::clone(&cx.sessions.names));
        follow(cx, names, session, has_finished(&session) && !are_alerts_paused);
    }
    if let Some(names) = changed_names
        && names != *cx.sessions.names
    {
        *cx.sessions.names.get_mut() = names;
        cx.sessions.invalidate();
        // A failure is kept for `doctor`.
        let _ = cx.sessions.names.save();
    }
}

fn follow(cx: &Context, names: &mut Names, session: LiveSession, may_suggest: bool) {
    let location = cx.sessions.location(session, cx.settings);
    let step = names.follow(session.observation, session.row.state, &location, cx.now.time);
    if step.is_some() {
        let _ = cx.sessions.observer.spool().hand_name(&session.row.id, None);
    }
    let focused = cx.clients.focused_window().map(|window| window.client);
    let foremost = cx.clients.foremost_window().map(|window| window.client);
    let Some(window) = focused.or(session.placement.window).or(foremost) else { return };
    if step == Some(Step::OfferCopy) {
        cx.clients.send(window, WindowCommand::OfferCopy { name: session.row.name.clone() });
    }
    if may_suggest && names.take_offer(session.observation, &location, cx.now.time) {
        cx.clients.send(window, WindowCommand::SuggestName { session: session.row.key() });
    }
}

/// Answers with `status` if the agent's files do not show the name in time.
fn await_confirmation(cx: &Context, key: SessionKey, status: NameStatus) -> Reply<NameStatus> {
    let deadline = cx.now.instant + CONFIRM_TIMEOUT;
    let mut next_read = cx.now.instant;
    Reply::when(move |cx| {
        let row = key.follow(cx.sessions.table.rows());
        if row.is_some_and(|row| row.name_status == Some(NameStatus::Confirmed)) {
            return Progress::Done(Ok(NameStatus::Confirmed));
        }
        if deadline <= cx.now.instant {
            return Progress::Done(Ok(status));
        }
        if next_read <= cx.now.instant {
            next_read = cx.now.instant + CONFIRM_POLL;
            cx.sessions.request_full_read();
        }
        Progress::Pending(Some(next_read))
    })
}
