//! Gives the user's answer to the very request that they were shown.

use anyhow::{Context as _, Result, anyhow, bail};
use bellboard_agents::claude::held_call;
use bellboard_agents::{AnswerFailure, Kind, Waiting};
use bellboard_core::catalog::label;
use bellboard_core::reading::{AgentRequest, Answer, RequestKind};
use bellboard_core::{Agent, tr};
use bellboard_protocol::reading::{AnswerParams, GiveAnswer};

use super::{HeldCalls, caller};
use crate::context::Context;
use crate::features::hosts::Hosts;
use crate::reply::Reply;
use crate::rpc::ClientId;

pub(crate) fn answer(
    cx: &Context,
    client: ClientId,
    mut params: AnswerParams,
    held: &HeldCalls,
    hosts: &Hosts,
) -> Result<Reply<String>> {
    caller::refuse_agents(cx, client)?;
    if let Some(host) = params.session.host.take() {
        return hosts.forward::<GiveAnswer>(cx, &host, params);
    }
    let AnswerParams { session, request: id, answer } = params;
    let session = cx.sessions.table.require(&session)?;
    let name = session.row.name.clone();
    let gone = || tr!("answer-gone");
    let kind = Kind::of(session.row.agent).with_context(gone)?;
    let waiting =
        Waiting::of(session.observation, held.of(session.observation)).with_context(gone)?;

    if let Some(send) = kind.answer_through_server {
        return Ok(Reply::task(cx, "answer", move || {
            let request_kind = check(kind, &waiting, &id, &answer)?;
            send(&waiting.address, &id, &answer).map_err(|failure| explain(failure, kind.agent))?;
            Ok(answer.confirmation(request_kind, &name))
        }));
    }
    let checked = Reply::task(cx, "answer", {
        let waiting = waiting.clone();
        let id = id.clone();
        let answer = answer.clone();
        move || check(kind, &waiting, &id, &answer)
    });
    let held = held.clone();
    Ok(checked.and_then(move |cx, request_kind| {
        let sent_at = cx.now.time;
        if !held.answer(&id, &answer) {
            return Reply::failed(explain(AnswerFailure::Gone, kind.agent));
        }
        Reply::task(cx, "answer", move || {
            held_call::confirm(&waiting, &answer, sent_at).map_err(|it| explain(it, kind.agent))?;
            Ok(answer.confirmation(request_kind, &name))
        })
    }))
}

/// Reads the request again, and fails unless it is still open and the answer fits it.
fn check(kind: &Kind, waiting: &Waiting, id: &str, answer: &Answer) -> Result<RequestKind> {
    let open = (kind.read_requests)(waiting).map_err(|error| explain(error.into(), kind.agent))?;
    let found = open.into_iter().find(|it| it.id == id).with_context(|| tr!("answer-gone"))?;
    let request = AgentRequest::new(found, waiting.address.cwd.to_str());
    if let Some(refusal) = answer.refusal(&request) {
        bail!(refusal);
    }
    Ok(request.kind)
}

fn explain(failure: AnswerFailure, agent: Agent) -> anyhow::Error {
    let agent = label("agent", agent);
    anyhow!(match failure {
        AnswerFailure::Gone => tr!("answer-gone"),
        AnswerFailure::Unconfirmed => tr!("answer-unconfirmed", agent = agent),
        AnswerFailure::Io(error) => tr!("answer-failed", agent = agent, cause = error.to_string()),
    })
}
