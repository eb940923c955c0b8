//! What a thread waits for, in full. The shared server says so exactly. Without one, it is among the
//! rollout's calls that have no result.

use std::io;

use bellboard_core::Reason;
use bellboard_core::reading::{FoundRequest, Obstacle, Subject};
use serde_json::Value;

use super::{approvals, location};
use crate::json::take_record;
use crate::jsonl::{Digest, Follower};
use crate::requests::{Waiting, any_tool, as_candidates, other_fields, questions, request_id};

pub(super) fn read(waiting: &Waiting) -> io::Result<Vec<FoundRequest>> {
    let address = &waiting.address;
    // The menu below a plan is the terminal's own, and the server knows nothing of it.
    if waiting.wait.reason == Some(Reason::Plan) {
        let id = request_id(&[&address.id, &waiting.since.to_string()]);
        let plan = super::last_reply(address)?.map(Subject::Plan);
        return Ok(Vec::from_iter(
            plan.map(|plan| FoundRequest::new(id, plan, Some(Obstacle::TerminalOnly))),
        ));
    }
    if waiting.has_server {
        return approvals::read(address);
    }
    let Some(rollout) = location::find_rollouts(&address.account, &address.id).pop() else {
        return Ok(Vec::new());
    };
    let open = Follower::<OpenCalls>::from_end(&rollout)?.digest.calls;
    Ok(as_candidates(open.iter().map(|call| describe(&address.id, call)).collect()))
}

fn describe(thread: &str, call: &Value) -> FoundRequest {
    let tool = call["name"].as_str().unwrap_or_default();
    let id = request_id(&[thread, &call["call_id"].to_string()]);
    let arguments: Value =
        call["arguments"].as_str().and_then(|it| it.parse().ok()).unwrap_or_default();
    let mut found = FoundRequest::new(id, any_tool(tool, &arguments), Some(Obstacle::TerminalOnly));
    if let Some(command) = arguments["cmd"].as_str() {
        found.subject = Subject::Command(command.into());
        found.details = other_fields(&arguments, &["cmd"]);
    } else if let Some(asked) = questions(&arguments["questions"]) {
        found.subject = asked;
    } else if let Some(input) = call["input"].as_str() {
        found.subject = Subject::Tool { name: tool.into(), input: input.into() };
    }
    found
}

#[derive(Default)]
struct OpenCalls {
    calls: Vec<Value>,
    /// A call that is still open comes after the start of its turn, and after the model's previous reply.
    has_seen_earlier_reply: bool,
}

impl Digest for OpenCalls {
    fn take(&mut self, line: &[u8]) -> bool {
        take_record(line, |json| {
            let record: Value = serde_json::from_str(json)?;
            let payload = &record["payload"];
            match payload["type"].as_str().unwrap_or_default() {
                "function_call" | "custom_tool_call" => self.calls.push(payload.clone()),
                "function_call_output" | "custom_tool_call_output" => {
                    let count = self.calls.len();
                    self.calls.retain(|call| call["call_id"] != payload["call_id"]);
                    self.has_seen_earlier_reply |= count > 0 && self.calls.is_empty();
                }
                "task_started" | "turn_started" => {
                    self.calls.clear();
                    self.has_seen_earlier_reply = true;
                }
                _ => {}
            }
            Ok(())
        })
    }

    fn is_enough(&self) -> bool {
        self.has_seen_earlier_reply
    }
}
