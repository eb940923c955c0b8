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
use jiff::Timestamp;
use serde_json::Value;

use crate::clock::Now;
use crate::context::Context;
use crate::feature::Feature;
use crate::reply::{Progress, Reply};
use crate::rpc::ClientId;
use crate::tasks::Reporter;

/// A hook whose session does not wait after this long may be what keeps the dialog from opening.
const DIALOG_TIMEOUT: Duration = Duration::from_secs(2);

/// A clone is the same list, for a reply that goes on in a later round.
#[derive(Default, Clone)]
pub(crate) struct HeldCalls(Rc<RefCell<Vec<Hook>>>);

struct Hook {
    client: ClientId,
    call: Arc<HeldCall>,
    /// Takes what the hook is to print. To drop it ends the hook with no decision.
    output: Reporter<Value>,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    AwaitingDialog { until: Instant },
    Waiting { since: Timestamp },
}

impl HeldCalls {
    pub fn hold(
        &self,
        cx: &Context,
        client: ClientId,
        call: Value,
    ) -> Result<Reply<Option<Value>>> {
        let (output, outputs) = cx.tasks.channel();
        self.0.borrow_mut().push(Hook {
            client,
            call: Arc::new(serde_json::from_value(call)?),
            output,
            stage: Stage::AwaitingDialog { until: cx.now.instant + DIALOG_TIMEOUT },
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
        let is_blocked = matches!(session.activity, Activity::Blocked(_));
        match self.stage {
            Stage::AwaitingDialog { .. } if is_blocked => {
                self.stage = Stage::Waiting { since: session.activity_since };
                true
            }
            Stage::AwaitingDialog { until } => cx.now.instant < until,
            Stage::Waiting { since } => is_blocked && since == session.activity_since,
        }
    }
}

impl Feature for HeldCalls {
    fn next_deadline(&self, _: Now) -> Option<Instant> {
        let hooks = self.0.borrow();
        let deadlines = hooks.iter().filter_map(|hook| match hook.stage {
            Stage::AwaitingDialog { until } => Some(until),
            Stage::Waiting { .. } => None,
        });
        deadlines.min()
    }

    fn client_left(&mut self, _: &mut Context, client: ClientId) {
        self.0.borrow_mut().retain(|hook| hook.client != client);
    }
}
