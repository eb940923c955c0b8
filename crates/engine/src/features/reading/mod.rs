//! Reads in full what a session asks or has replied, and passes the user's answer on. Nothing of either
//! is kept or logged.

mod answering;
mod caller;
mod edit_sizes;
mod held_calls;

use std::io;
use std::time::Duration;

use anyhow::Result;
use bellboard_agents::{Address, Kind, Waiting};
use bellboard_core::reading::{FoundRequest, Obstacle, Reading, RequestKind, Subject, markdown};
use bellboard_core::{Activity, Observation, SessionKey};
use bellboard_protocol::reading::Page;
use jiff::SignedDuration;

use crate::context::Context;
use crate::reply::Reply;
pub(crate) use answering::answer;
pub(crate) use edit_sizes::EditSizes;
pub(crate) use held_calls::HeldCalls;

/// A wait shows up to this long before its call has reached the transcript and its hook the engine.
const CALL_LAG: SignedDuration = SignedDuration::from_millis(1500);
const RETRY_PERIOD: Duration = Duration::from_millis(40);

pub(crate) fn read(cx: &Context, key: SessionKey, held: HeldCalls) -> Result<Reply<Page>> {
    let session = cx.sessions.require_observation(&key)?;
    let is_new = cx.now.time.duration_since(session.activity_since).abs() < CALL_LAG;
    let waiting = Waiting::of(session, held.of(session));
    let session = session.clone();
    let page = Reply::task(cx, "reading", move || Ok(lay_out(read_files(&session, waiting))));
    Ok(page.and_then(move |cx, page| {
        if !is_new || !may_be_early(&page.reading) {
            return Reply::ready(page);
        }
        let pause = Reply::at(cx.now.instant + RETRY_PERIOD, ());
        pause.and_then(|cx, ()| read(cx, key, held).unwrap_or_else(Reply::failed))
    }))
}

fn may_be_early(reading: &Reading) -> bool {
    reading
        .requests()
        .any(|it| matches!(it.obstacle, Some(Obstacle::Unreadable | Obstacle::NoHook)))
}

fn read_files(session: &Observation, waiting: Option<Waiting>) -> Reading {
    let kind = Kind::of(session.agent);
    let mut requests = Vec::new();
    if let Some((kind, waiting)) = kind.zip(waiting) {
        requests = (kind.read_requests)(&waiting).unwrap_or_else(|error| {
            tracing::info!("cannot read a request: {}", error.kind());
            Vec::new()
        });
    }
    if let Activity::Blocked(wait) = &session.activity
        && requests.is_empty()
    {
        let id = bellboard_os::short_hash(session.activity_since.to_string().as_bytes());
        requests.push(FoundRequest::new(id, Subject::Unreadable(wait.subject.clone()), None));
    }
    let reply = match kind.zip(Address::of(session)).map(|(kind, it)| (kind.last_reply)(&it)) {
        None => Ok(None),
        Some(Err(error)) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Some(reply) => reply.map_err(|error| error.to_string()),
    };
    let mut reading = Reading::new(requests, reply, session.details.cwd.as_deref());
    // Codex's plan is its reply too.
    if reading.requests().any(|request| Some(&request.text) == reading.reply.as_ref()) {
        reading.reply = None;
    }
    reading
}

fn lay_out(reading: Reading) -> Page {
    let plans = reading.requests().filter(|request| request.kind == RequestKind::Plan);
    Page {
        plans: plans.map(|plan| (plan.id.clone(), markdown::layout(&plan.text))).collect(),
        reply: reading.reply.as_deref().map(markdown::layout).unwrap_or_default(),
        reading,
    }
}
