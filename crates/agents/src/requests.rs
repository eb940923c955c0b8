//! What the agents' modules share to read a request in full.

use std::io;
use std::sync::Arc;

use bellboard_core::reading::{Choice, Detail, FoundRequest, Question, Subject};
use bellboard_core::{Activity, Observation, Place, Wait};
use jiff::Timestamp;
use serde_json::Value;

use crate::Address;
use crate::claude::held_call::HeldCall;

/// A session that is blocked.
#[derive(Debug, Clone)]
pub struct Waiting {
    pub address: Address,
    pub pid: Option<u32>,
    pub place: Place,
    pub wait: Wait,
    pub since: Timestamp,
    /// When its process took the session up. A call from before that has died with another process.
    pub started_at: Option<Timestamp>,
    pub has_server: bool,
    /// The calls whose hooks wait for an answer, oldest first.
    pub held: Vec<Arc<HeldCall>>,
}

impl Waiting {
    /// None if it is not blocked, or has no files yet.
    pub fn of(session: &Observation, held: Vec<Arc<HeldCall>>) -> Option<Waiting> {
        let Activity::Blocked(wait) = &session.activity else { return None };
        Some(Waiting {
            address: Address::of(session)?,
            pid: session.pid,
            place: session.place,
            wait: wait.clone(),
            since: session.activity_since,
            started_at: session.details.started_at,
            has_server: session.has_reachable_server(),
            held,
        })
    }
}

#[derive(Debug)]
pub enum AnswerFailure {
    /// The request is no longer open, and nothing was sent.
    Gone,
    /// The answer was sent, but the agent has not been seen to take it.
    Unconfirmed,
    Io(io::Error),
}

impl From<io::Error> for AnswerFailure {
    fn from(error: io::Error) -> AnswerFailure {
        AnswerFailure::Io(error)
    }
}

/// An id that is safe to print and to type, whatever the agent's own is.
pub(crate) fn request_id(parts: &[&str]) -> String {
    let mut id = bellboard_os::digest(parts.join("\0").as_bytes());
    id.truncate(12);
    id
}

/// Notes on each of several open calls that the agent may have stopped at another.
pub(crate) fn as_candidates(mut requests: Vec<FoundRequest>) -> Vec<FoundRequest> {
    let is_uncertain = requests.len() > 1;
    for request in &mut requests {
        request.is_uncertain = is_uncertain;
    }
    requests
}

/// Every field of an object but those that are shown elsewhere.
pub(crate) fn other_fields(object: &Value, shown: &[&str]) -> Vec<Detail> {
    let mut details = Vec::new();
    for (name, value) in object.as_object().into_iter().flatten() {
        if value.is_null() || shown.contains(&name.as_str()) {
            continue;
        }
        let value = value.as_str().map_or_else(|| value.to_string(), String::from);
        details.push(Detail { name: name.clone(), value });
    }
    details
}

pub(crate) fn any_tool(name: &str, input: &Value) -> Subject {
    Subject::Tool { name: name.into(), input: format!("{input:#}") }
}

/// Claude Code and Codex write their questions alike. None if any has no text.
pub(crate) fn questions(list: &Value) -> Option<Subject> {
    let mut questions = Vec::new();
    for question in list.as_array().filter(|list| !list.is_empty())? {
        let options = question["options"].as_array().into_iter().flatten();
        questions.push(Question {
            text: question["question"].as_str()?.into(),
            choices: options.map(choice).collect::<Option<_>>()?,
            takes_several: question["multiSelect"] == true,
        });
    }
    Some(Subject::Questions(questions))
}

fn choice(option: &Value) -> Option<Choice> {
    let texts = [&option["description"], &option["preview"]].map(Value::as_str);
    let description = Vec::from_iter(texts.into_iter().flatten()).join("\n");
    Some(Choice { label: option["label"].as_str()?.into(), description })
}
