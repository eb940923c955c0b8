//! What is kept of a session's hook events.

use std::collections::BTreeMap;
use std::io::Read;

use bellboard_core::{Outcome, State, marks};
use bellboard_os::files;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

use super::{Caller, Spool, decode, encode, payload};
use crate::json::Loose;
use crate::transcript::label;

const PROMPT: &str = "UserPromptSubmit";
const MOST_REQUESTS: usize = 64;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(in crate::claude) struct Hooks {
    pub caller: Caller,
    /// By subagent, with the main thread as the empty id. No event tells of an approval, so a request
    /// stays until its tool has run.
    pub requests: BTreeMap<String, Request>,
    /// What made the last turn fail.
    pub error: Option<String>,
    /// The ids of the background tasks that outlived the last turn.
    #[serde(default)]
    tasks: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(in crate::claude) struct Request {
    pub tool: String,
    pub at: Timestamp,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Payload<'a> {
    session_id: Loose<'a>,
    hook_event_name: Loose<'a>,
    agent_id: Loose<'a>,
    tool_name: Loose<'a>,
    /// A tool's error is its output, which may be cut inside an emoji.
    error: Option<Box<RawValue>>,
    source: Loose<'a>,
    background_tasks: Loose<'a, Task<'a>>,
    /// It may be cut inside an emoji too.
    last_assistant_message: Option<Box<RawValue>>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Task<'a> {
    id: Loose<'a>,
    #[serde(rename = "type")]
    kind: Loose<'a>,
}

impl Payload<'_> {
    fn asks(&self) -> bool {
        let reply = self
            .last_assistant_message
            .as_ref()
            .map(|raw| serde_json::from_str::<String>(raw.get()));
        matches!(reply, Some(Ok(reply)) if Outcome::of_reply(&reply) == Outcome::Asked)
    }
}

impl Hooks {
    /// Returns whether a subagent runs on, or a command that this turn has started.
    fn take_tasks(&mut self, event: &Payload) -> bool {
        let id = |task: &Task| label(task.id.text()).unwrap_or_default();
        let tasks = || event.background_tasks.objects().take(MOST_REQUESTS);
        let goes_on =
            tasks().any(|task| task.kind.is("subagent") || !self.tasks.contains(&id(task)));
        self.tasks = tasks().map(id).collect();
        goes_on
    }

    /// Returns the state that the event alone shows, if any.
    fn take(&mut self, event: &Payload) -> Option<State> {
        let thread = label(event.agent_id.text()).unwrap_or_default();
        let tool = label(event.tool_name.text()).unwrap_or_default();
        let state = match event.hook_event_name.text()? {
            "PermissionRequest" if self.requests.len() < MOST_REQUESTS => {
                self.requests.insert(thread, Request { tool, at: self.caller.at });
                State::NeedsYou
            }
            "PostToolUse" | "PostToolUseFailure" => {
                self.requests.retain(|of, request| *of != thread || request.tool != tool);
                State::Working
            }
            "SubagentStop" => {
                self.requests.remove(&thread)?;
                State::Working
            }
            "Stop" | "StopFailure" => {
                self.requests.remove(&thread);
                self.error = event
                    .error
                    .as_ref()
                    .and_then(|raw| label(serde_json::from_str(raw.get()).ok()));
                let goes_on = self.take_tasks(event) && self.error.is_none() && !event.asks();
                if goes_on { State::Working } else { State::Unseen }
            }
            "SessionStart" if event.source.is("compact") => return None,
            name @ (PROMPT | "Interrupt" | "SessionStart") => {
                self.requests.clear();
                self.error = None;
                if name == PROMPT { State::Working } else { State::Idle }
            }
            _ => return None,
        };
        Some(if self.requests.is_empty() { state } else { State::NeedsYou })
    }
}

impl Spool {
    /// Returns what the hook is to answer, if the engine has handed it a mark to draw or a name to give.
    pub fn note_hook(&self, input: impl Read, caller: Caller) -> Option<Value> {
        let event: Payload = payload(input)?;
        let session = event.session_id.text().filter(|id| crate::is_plain_id(id))?;
        let mut state = None;
        let _ = files::rewrite(&self.file("hooks", session), |old| {
            let before = decode::<Hooks>(old).filter(|it| it.caller.pid == caller.pid);
            let mut hooks = match before {
                Some(before) => Hooks { caller, ..before },
                None => Hooks { caller, requests: BTreeMap::new(), error: None, tasks: Vec::new() },
            };
            state = hooks.take(&event);
            encode(&hooks)
        });
        let mut answer = Map::new();
        if let Some(mark) = self.mark(session, state?) {
            answer.insert("terminalSequence".into(), marks::sequence(mark).into());
        }
        if event.hook_event_name.is(PROMPT)
            && let Some(name) = self.take_name(session)
        {
            let output = json!({"hookEventName": PROMPT, "sessionTitle": name});
            answer.insert("hookSpecificOutput".into(), output);
        }
        if answer.is_empty() { None } else { Some(answer.into()) }
    }
}
