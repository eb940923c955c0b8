//! The requests that the shared server has open for a thread and its subagents, and their answers. The
//! server sends them to every subscriber, and takes whichever answer comes first.

use std::collections::HashSet;
use std::io;

use bellboard_core::reading::{Answer, Detail, FileEdit, FoundRequest, Obstacle, Subject};
use bellboard_core::tr;
use serde_json::{Map, Value, json};

use super::client::Client;
use crate::Address;
use crate::diff::hunks;
use crate::requests::{AnswerFailure, any_tool, other_fields, questions, request_id};

const COMMAND: &str = "item/commandExecution/requestApproval";
const FILE_CHANGE: &str = "item/fileChange/requestApproval";
const QUESTIONS: &str = "item/tool/requestUserInput";
/// The fields that say nothing of what an approval does. A proposed rule is never accepted.
const BOOKKEEPING: [&str; 12] = [
    "threadId",
    "turnId",
    "itemId",
    "approvalId",
    "startedAtMs",
    "kind",
    "command",
    "commandActions",
    "availableDecisions",
    "proposedExecpolicyAmendment",
    "proposedNetworkPolicyAmendments",
    "environmentId",
];

pub(super) fn read(address: &Address) -> io::Result<Vec<FoundRequest>> {
    let mut client = Client::connect(address)?;
    let open = open_requests(&mut client, &address.id)?;
    Ok(open.iter().map(|request| describe(&mut client, request)).collect())
}

pub(super) fn answer(address: &Address, id: &str, answer: &Answer) -> Result<(), AnswerFailure> {
    let mut client = Client::connect(address)?;
    let open = open_requests(&mut client, &address.id)?;
    let request = open.iter().find(|request| id_of(request) == id).ok_or(AnswerFailure::Gone)?;
    let params = &request["params"];
    // The message goes first, so that the model reads it together with the refusal.
    if let Some(message) = answer.message() {
        let input = json!([{"type": "text", "text": message}]);
        let steering = json!({"threadId": params["threadId"], "expectedTurnId": params["turnId"], "input": input});
        client.call("turn/steer", steering)?;
    }
    client.send(&json!({"id": request["id"], "result": result(request, answer)}))?;
    let is_taken = confirm(&mut client, request, answer).unwrap_or(false);
    if is_taken { Ok(()) } else { Err(AnswerFailure::Unconfirmed) }
}

/// A request is resolved whoever has answered first, so its item has to tell which answer was taken.
fn confirm(client: &mut Client, request: &Value, answer: &Answer) -> io::Result<bool> {
    let declines = |message: &Value| {
        let item = &message["params"]["item"];
        item["id"] == request["params"]["itemId"] && item["status"] == "declined"
    };
    client.await_message(|message| resolves(message, request))?;
    match answer {
        _ if request["method"] == QUESTIONS => Ok(true),
        Answer::Deny { .. } => client.await_message(declines).map(|()| true),
        _ => {
            client.call("thread/loaded/list", json!({}))?;
            Ok(!client.received.iter().any(declines))
        }
    }
}

/// To resume a thread that runs only subscribes to it, and the server then repeats what is open.
fn open_requests(client: &mut Client, root: &str) -> io::Result<Vec<Value>> {
    let family = client.family(root)?;
    for thread in &family {
        let Ok(read) = client.call("thread/read", json!({"threadId": thread})) else { continue };
        if read["thread"]["status"]["activeFlags"].as_array().is_none_or(Vec::is_empty) {
            continue;
        }
        let subscription = json!({"threadId": thread, "excludeTurns": true});
        client.call("thread/resume", subscription.clone())?;
        client.await_message(|message| {
            let has_moved_on = message["method"] == "thread/status/changed";
            (is_request(message) || has_moved_on) && message["params"]["threadId"] == *thread
        })?;
        // A thread does one thing at a time, so it has repeated them all once it answers again.
        client.call("thread/resume", subscription)?;
    }
    let is_open = |message: &&Value| {
        is_request(message)
            && family.iter().any(|thread| message["params"]["threadId"] == *thread)
            && !is_resolved(&client.received, message)
    };
    let mut ids = HashSet::new();
    let open = client.received.iter().filter(is_open);
    Ok(open.filter(|request| ids.insert(id_of(request))).cloned().collect())
}

fn is_request(message: &Value) -> bool {
    message.get("id").is_some()
}

fn resolves(message: &Value, request: &Value) -> bool {
    message["method"] == "serverRequest/resolved" && message["params"]["requestId"] == request["id"]
}

fn is_resolved(received: &[Value], request: &Value) -> bool {
    received.iter().any(|message| resolves(message, request))
}

/// The server's own ids start again with each server.
fn id_of(request: &Value) -> String {
    request_id(&[&request["id"].to_string(), &request["params"].to_string()])
}

fn describe(client: &mut Client, request: &Value) -> FoundRequest {
    let params = &request["params"];
    let method = request["method"].as_str().unwrap_or_default();
    let mut found = FoundRequest::new(id_of(request), Subject::Unreadable(None), None);
    match (method, params["command"].as_str()) {
        (COMMAND, Some(command)) => {
            found.subject = Subject::Command(command.into());
            found.details = other_fields(params, &BOOKKEEPING);
            if let Some(place) = params["environmentId"].as_str().filter(|it| *it != "local") {
                found.details.push(Detail { name: "environmentId".into(), value: place.into() });
            }
            let is_plain = params["kind"].is_null() || params["kind"] == "command";
            let decisions = params["availableDecisions"].as_array();
            if !is_plain || decisions.is_some_and(|all| !all.contains(&"accept".into())) {
                found.obstacle = Some(Obstacle::TerminalOnly);
            }
        }
        (FILE_CHANGE, _) => {
            found.details = other_fields(params, &BOOKKEEPING);
            if let Some(edits) = file_edits(client, params, &mut found.details) {
                found.subject = Subject::Edit(edits);
            }
            if !params["grantRoot"].is_null() {
                found.obstacle = Some(Obstacle::AddsRule);
            }
        }
        (QUESTIONS, _) => {
            found.subject = questions(&params["questions"]).unwrap_or(found.subject);
            if params["questions"].as_array().into_iter().flatten().any(|it| it["isSecret"] == true)
            {
                found.obstacle = Some(Obstacle::TerminalOnly);
            }
        }
        _ => {
            found.subject = any_tool(method, params);
            found.obstacle = Some(Obstacle::TerminalOnly);
        }
    }
    found
}

/// The request names only the item of its turn that holds the changes.
fn file_edits(
    client: &mut Client,
    params: &Value,
    details: &mut Vec<Detail>,
) -> Option<Vec<FileEdit>> {
    // Only this method's page has an item that is not complete yet.
    let page = json!({"limit": 1, "itemsView": "full"});
    let resume =
        json!({"threadId": params["threadId"], "excludeTurns": true, "initialTurnsPage": page});
    let resumed = client.call("thread/resume", resume).ok()?;
    let items = resumed["initialTurnsPage"]["data"][0]["items"].as_array()?;
    let item =
        items.iter().rfind(|it| it["type"] == "fileChange" && it["id"] == params["itemId"])?;
    let mut edits = Vec::new();
    for change in item["changes"].as_array().filter(|all| !all.is_empty())? {
        let path = change["path"].as_str()?.to_owned();
        let text = change["diff"].as_str()?;
        let mut note = |value: String| details.push(Detail { name: path.clone(), value });
        let hunks = match change["kind"]["type"].as_str()? {
            "add" => hunks("", text),
            "delete" => {
                note(tr!("request-file-deleted"));
                hunks(text, "")
            }
            "update" => text.to_owned(),
            _ => return None,
        };
        if let Some(target) = change["kind"]["move_path"].as_str() {
            note(tr!("request-file-moved", path = target));
        }
        edits.push(FileEdit { path, hunks });
    }
    Some(edits)
}

fn result(request: &Value, answer: &Answer) -> Value {
    match answer {
        Answer::Allow => json!({"decision": "accept"}),
        Answer::Deny { .. } if request["method"] == QUESTIONS => json!({"answers": {}}),
        Answer::Deny { .. } => json!({"decision": "decline"}),
        Answer::Reply { answers } => {
            let mut by_id = Map::new();
            let asked = request["params"]["questions"].as_array().into_iter().flatten();
            for (question, texts) in asked.zip(answers) {
                by_id.insert(
                    question["id"].as_str().unwrap_or_default().into(),
                    json!({"answers": texts}),
                );
            }
            json!({"answers": by_id})
        }
    }
}
