//! The hooks of Claude Code that wait for the user's answer. A hook is not told when the terminal has
//! answered, so each is ended here, with no decision, as soon as its wait is over.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::TryRecvError;
use std::time::{Duration, Instant};

use anyhow::Result;
use bellboard_agents::claude::held_call::HeldCall;
use bellboard_core::reading::Answer;
use bellboard_core::{Activity, Agent, Observation, Place};
use jiff::{SignedDuration, Timestamp};
use serde_json::Value;

use crate::clock::Now;
use crate::context::Context;
use crate::feature::Feature;
use crate::reply::{Progress, Reply};
use crate::rpc::ClientId;
use crate::tasks::Reporter;

/// A hook whose session does not wait after this long may be what keeps the dialog from opening.
const DIALOG_TIMEOUT: Duration = Duration::from_secs(2);

/// A hook starts within this long of its dialog.
const HOOK_LAG: SignedDuration = SignedDuration::from_millis(500);

/// A clone is the same list, for a reply that goes on in a later round.
#[derive(Default, Clone)]
pub(crate) struct HeldCalls(Rc<RefCell<Vec<Hook>>>);

struct Hook {
    client: ClientId,
    call: Arc<HeldCall>,
    /// Takes what the hook is to print. To drop it ends the hook with no decision.
    output: Reporter<Value>,
    /// When its wait began, once that is known.
    wait_since: Option<Timestamp>,
    /// Until then its dialog may still be about to open.
    opens_by: Option<Instant>,
}

impl HeldCalls {
    pub fn hold(
        &self,
        cx: &Context,
        client: ClientId,
        call: Value,
    ) -> Result<Reply<Option<Value>>> {
        let call: HeldCall = serde_json::from_value(call)?;
        let (output, outputs) = cx.tasks.channel();
        self.0.borrow_mut().push(Hook {
            client,
            call: Arc::new(call.with_id(&format!("{} {}", client.0, cx.now.time))),
            output,
            wait_since: None,
            opens_by: Some(cx.now.instant + DIALOG_TIMEOUT),
        });
        Ok(Reply::when(move |_| match outputs.try_recv() {
            Ok(output) => Progress::Done(Ok(Some(output))),
            Err(TryRecvError::Disconnected) => Progress::Done(Ok(None)),
            Err(TryRecvError::Empty) => Progress::Pending(None),
        }))
    }

    pub fn of(&self, session: &Observation) -> Vec<Arc<HeldCall>> {
        let hooks = self.0.borrow();
        hooks.iter().filter(|hook| hook.belongs_to(session)).map(|hook| hook.call.clone()).collect()
    }

    /// Returns whether the hook of this request still waited.
    pub(super) fn answer(&self, id: &str, answer: &Answer) -> bool {
        let mut hooks = self.0.borrow_mut();
        let Some(index) = hooks.iter().position(|hook| hook.call.id == id) else { return false };
        let hook = hooks.remove(index);
        hook.output.send(hook.call.output(answer));
        true
    }

    pub fn update(&self, cx: &Context) {
        self.0.borrow_mut().retain_mut(|hook| hook.follow(cx));
    }
}

impl Hook {
    /// Only a session in a terminal is known to show its dialog while a hook runs.
    fn belongs_to(&self, session: &Observation) -> bool {
        session.agent == Agent::Claude
            && session.place == Place::Terminal
            && session.id == self.call.session
            && self.call.pid.is_none_or(|pid| session.pid == Some(pid))
    }

    /// Returns whether it is to go on waiting.
    fn follow(&mut self, cx: &Context) -> bool {
        let Some(session) = cx.sessions.table.observations().find(|it| self.belongs_to(it)) else {
            return false;
        };
        let since = match session.activity {
            Activity::Blocked(_) => Some(session.activity_since),
            _ => None,
        };
        let Some(opens_by) = self.opens_by else { return since == self.wait_since };
        self.wait_since = since;
        // An older wait may be that of the request before, whose end has not been read yet.
        let is_own = since.is_some_and(|since| self.call.at.duration_since(since) < HOOK_LAG);
        if is_own || opens_by <= cx.now.instant {
            self.opens_by = None;
            return since.is_some();
        }
        true
    }
}

impl Feature for HeldCalls {
    fn next_deadline(&self, _: Now) -> Option<Instant> {
        self.0.borrow().iter().filter_map(|hook| hook.opens_by).min()
    }

    fn client_left(&mut self, _: &mut Context, client: ClientId) {
        self.0.borrow_mut().retain(|hook| hook.client != client);
    }
}
