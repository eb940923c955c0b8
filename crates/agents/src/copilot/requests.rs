//! What a session waits for, in full. It can only be answered in its terminal, since a hook that
//! waited would hide the dialog there.

use std::io;

use bellboard_core::reading::{Choice, FileEdit, FoundRequest, Obstacle, Question, Subject};
use serde_json::Value;

use super::{EVENTS, folder_of};
use crate::json::take_record;
use crate::jsonl::{Digest, Follower};
use crate::requests::{Waiting, any_tool, request_id};

pub(super) fn read(waiting: &Waiting) -> io::Result<Vec<FoundRequest>> {
    let events = folder_of(&waiting.address).join(EVENTS);
    let open = Follower::<OpenRequests>::from_end(&events)?.digest.open;
    let requests = open.into_iter().map(|(id, subject)| {
        FoundRequest::new(
            request_id(&[&waiting.address.id, &id]),
            subject,
            Some(Obstacle::TerminalOnly),
        )
    });
    Ok(requests.collect())
}

#[derive(Default)]
struct OpenRequests {
    /// Each under the id of its request or its call.
    open: Vec<(String, Subject)>,
    has_turn_start: bool,
}

impl OpenRequests {
    fn add(&mut self, event: &Value) {
        let data = &event["data"];
        let request_id = data["requestId"].to_string();
        let call_id = data["toolCallId"].to_string();
        match (event["type"].as_str().unwrap_or_default(), data["toolName"].as_str()) {
            ("permission.requested", _) if data["resolvedByHook"] != true => {
                self.open.push((request_id, permission(&data["permissionRequest"])));
            }
            ("tool.execution_start", Some("ask_user")) => {
                self.open.push((call_id, question(&data["arguments"])));
            }
            ("tool.execution_start", Some("exit_plan_mode")) => {
                let summary = data["arguments"]["summary"].as_str().map(String::from);
                self.open.push((call_id, summary.map_or(Subject::Unreadable(None), Subject::Plan)));
            }
            ("permission.completed", _) => self.open.retain(|(id, _)| *id != request_id),
            ("tool.execution_complete", _) => self.open.retain(|(id, _)| *id != call_id),
            ("abort" | "session.resume" | "session.shutdown", _) => self.open.clear(),
            ("assistant.turn_start", _) if event["agentId"].is_null() => self.has_turn_start = true,
            _ => {}
        }
    }
}

impl Digest for OpenRequests {
    fn take(&mut self, line: &[u8]) -> bool {
        take_record(line, |json| serde_json::from_str(json).map(|event| self.add(&event)))
    }

    fn is_enough(&self) -> bool {
        self.has_turn_start && !self.open.is_empty()
    }
}

fn permission(request: &Value) -> Subject {
    if let Some(command) = request["fullCommandText"].as_str() {
        return Subject::Command(command.into());
    }
    if let Some(path) = request["fileName"].as_str()
        && let Some(diff) = request["diff"].as_str()
        && let Some(first_hunk) = diff.find("\n@@")
    {
        return Subject::Edit(vec![FileEdit {
            path: path.into(),
            hunks: diff[first_hunk + 1..].into(),
        }]);
    }
    any_tool(request["toolName"].as_str().or(request["kind"].as_str()).unwrap_or_default(), request)
}

/// Its choices are a list, or the values that a form's fields may have.
fn question(arguments: &Value) -> Subject {
    let Some(text) = arguments["message"].as_str().or(arguments["question"].as_str()) else {
        return any_tool("ask_user", arguments);
    };
    let fields = arguments["requestedSchema"]["properties"].as_object();
    let fields = Vec::from_iter(fields.into_iter().flat_map(|fields| fields.values()));
    let labels = match fields[..] {
        [] => &arguments["choices"],
        [field] => &field["enum"],
        _ => return any_tool("ask_user", arguments),
    };
    let labels = labels.as_array().into_iter().flatten().filter_map(Value::as_str);
    let choices = labels.map(|label| Choice { label: label.into(), description: String::new() });
    Subject::Questions(vec![Question {
        text: text.into(),
        choices: choices.collect(),
        takes_several: false,
    }])
}
