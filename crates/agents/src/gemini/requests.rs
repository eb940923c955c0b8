//! What a session waits for, in full. It can only be answered in its terminal, since no hook of Gemini
//! CLI can grant a permission that is being asked for.

use std::io;
use std::path::Path;

use bellboard_core::reading::{FoundRequest, Obstacle, Subject};
use serde_json::Value;

use super::chat::{ASK, PLAN, SUBAGENT};
use super::files;
use super::record::is_open;
use crate::json::take_record;
use crate::jsonl::{Digest, Follower};
use crate::requests::{Waiting, any_tool, as_candidates, other_fields, questions, request_id};
use crate::{Address, edit_requests, modified_at};

pub(super) fn read(waiting: &Waiting) -> io::Result<Vec<FoundRequest>> {
    let address = &waiting.address;
    let chat = files::chat_of(address)?;
    let mut calls = open_calls(&chat)?;
    if let Some(call) = calls.iter().find(|call| call["name"] == SUBAGENT) {
        let called_at = call["timestamp"].as_str().and_then(|at| at.parse().ok());
        let mut subagents = files::subagents_of(&chat, &address.id);
        subagents.retain(|path| modified_at(path) >= called_at);
        let theirs = Vec::from_iter(subagents.iter().flat_map(|it| open_calls(it)).flatten());
        if !theirs.is_empty() {
            calls.retain(|call| call["name"] != SUBAGENT);
            calls.extend(theirs);
        }
    }
    Ok(as_candidates(calls.iter().map(|call| request(call, address)).collect()))
}

fn open_calls(chat: &Path) -> io::Result<Vec<Value>> {
    Ok(Follower::<NewestReply>::from_end(chat)?.digest.open_calls.unwrap_or_default())
}

#[derive(Default)]
struct NewestReply {
    open_calls: Option<Vec<Value>>,
}

impl NewestReply {
    fn add(&mut self, record: &Value) {
        if record["type"] == "gemini" {
            let calls = record["toolCalls"].as_array().into_iter().flatten();
            let open = calls.filter(|call| is_open(call["status"].as_str()));
            self.open_calls = Some(open.cloned().collect());
        }
    }
}

impl Digest for NewestReply {
    fn take(&mut self, line: &[u8]) -> bool {
        take_record(line, |json| serde_json::from_str(json).map(|record| self.add(&record)))
    }

    fn is_enough(&self) -> bool {
        self.open_calls.is_some()
    }
}

fn request(call: &Value, address: &Address) -> FoundRequest {
    let tool = call["name"].as_str().unwrap_or_default();
    let arguments = &call["args"];
    let id = request_id(&[&address.id, &call["id"].to_string()]);
    let mut request =
        FoundRequest::new(id, any_tool(tool, arguments), Some(Obstacle::TerminalOnly));
    let text = |field: &str| arguments[field].as_str();
    let replacement = text("old_string").zip(text("new_string"));
    let shown: &[&str] = match (tool, text("command"), text("file_path"), text("content")) {
        ("run_shell_command", Some(command), ..) => {
            request.subject = Subject::Command(command.into());
            &["command"]
        }
        ("write_file", _, Some(path), Some(content)) => {
            let (subject, effect) = edit_requests::whole_file(path, &address.cwd, content);
            request.subject = subject;
            request.details.push(effect);
            &["file_path", "content"]
        }
        ("replace", _, Some(path), _) => {
            let Some((old, new)) = replacement else { return request };
            let is_everywhere = arguments["allow_multiple"] == true;
            request.subject =
                edit_requests::replacement(path, &address.cwd, |_| old.into(), new, is_everywhere);
            &["file_path", "old_string", "new_string"]
        }
        (ASK, ..) => {
            request.subject =
                questions(&arguments["questions"]).unwrap_or(Subject::Unreadable(None));
            &["questions"]
        }
        // The call only names the plan's file.
        (PLAN, ..) => {
            request.subject = Subject::Unreadable(None);
            &[]
        }
        _ => return request,
    };
    request.details.extend(other_fields(arguments, shown));
    request
}
