//! An action on a finish whose agent has exited.

use anyhow::{Result, bail};
use bellboard_core::{Action, tr};
use bellboard_protocol::actions::{ActionRequest, Outcome};

use super::last_reply;
use crate::context::Context;
use crate::features::looks::look_at_session;
use crate::reply::Reply;

pub(super) fn act(cx: &mut Context, request: &ActionRequest) -> Result<Reply<Outcome>> {
    match request.action {
        Action::MarkSeen => {
            Ok(look_at_session(cx, &request.session.id).try_map(|()| Ok(Outcome::Done)))
        }
        Action::CopyLastReply => last_reply(cx, cx.sessions.require_observation(&request.session)?),
        _ => bail!(tr!("session-closed")),
    }
}
