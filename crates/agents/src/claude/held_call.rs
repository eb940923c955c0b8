//! A call whose `PermissionRequest` hook waits for an answer. Claude Code shows its own dialog
//! meanwhile, and takes whichever answer comes first.

use std::io::{self, Read};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use bellboard_core::reading::{Answer, FoundRequest};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::open_calls::WholeCall;
use super::registry::{Entry, Status};
use super::{location, tool_input};
use crate::json::take_record;
use crate::jsonl::{Digest, Follower};
use crate::requests::{AnswerFailure, Waiting, request_id};

/// A larger request is too long to show, and so is left to the terminal.
const LARGEST_PAYLOAD: u64 = 1 << 20;
const CONFIRMATION_TIMEOUT: Duration = Duration::from_secs(3);
const CONFIRMATION_POLL: Duration = Duration::from_millis(20);
/// The model reads this if the user gives no reason.
const PLAIN_DENIAL: &str = "The user has denied this request.";

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct HeldCall {
    /// The engine gives it, so that no client can choose that of another request.
    #[serde(skip)]
    pub id: String,
    pub session: String,
    /// Claude Code's process, in the versions that name it.
    pub pid: Option<u32>,
    pub at: Timestamp,
    tool: String,
    input: Value,
    cwd: Option<String>,
}

#[derive(Deserialize)]
struct Payload {
    session_id: String,
    hook_event_name: String,
    agent_id: Option<Value>,
    tool_name: String,
    tool_input: Value,
    cwd: Option<String>,
}

impl HeldCall {
    /// None if the hook is to end at once. While it runs for a subagent, the terminal shows no dialog.
    pub fn from_payload(input: impl Read, pid: Option<u32>, at: Timestamp) -> Option<HeldCall> {
        let payload: Payload = super::spool::payload(input.take(LARGEST_PAYLOAD))?;
        if payload.hook_event_name != "PermissionRequest" || payload.agent_id.is_some() {
            return None;
        }
        Some(HeldCall {
            id: String::new(),
            session: payload.session_id,
            pid,
            at,
            tool: payload.tool_name,
            input: payload.tool_input,
            cwd: payload.cwd,
        })
    }

    /// `origin` differs from that of every other call.
    pub fn with_id(self, origin: &str) -> HeldCall {
        HeldCall { id: request_id(&[&self.session, origin]), ..self }
    }

    pub(super) fn request(&self) -> FoundRequest {
        tool_input::request(self.id.clone(), &self.tool, &self.input, self.cwd.as_deref())
    }

    /// A hook is not told when the user approves in the terminal.
    pub(super) fn is_settled_among(&self, calls: &[WholeCall]) -> bool {
        calls.iter().any(|call| {
            call.tool == self.tool && call.input == self.input && call.settled_at >= Some(self.at)
        })
    }

    /// What the hook prints. It names no rule and no mode.
    pub fn output(&self, answer: &Answer) -> Value {
        let decision = match answer {
            // Without the input, Claude Code ignores the approval of a plan.
            Answer::Allow if self.tool == tool_input::PLAN => {
                json!({"behavior": "allow", "updatedInput": self.input})
            }
            Answer::Allow => json!({"behavior": "allow"}),
            Answer::Deny { .. } => {
                json!({"behavior": "deny", "message": answer.message().unwrap_or(PLAIN_DENIAL)})
            }
            Answer::Reply { answers } => {
                json!({"behavior": "allow", "updatedInput": self.input_with(answers)})
            }
        };
        json!({"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": decision}})
    }

    fn input_with(&self, answers: &[Vec<String>]) -> Map<String, Value> {
        let mut by_question = Map::new();
        for (question, texts) in
            self.input["questions"].as_array().into_iter().flatten().zip(answers)
        {
            let text = question["question"].as_str().unwrap_or_default();
            by_question.insert(text.into(), texts.join(", ").into());
        }
        let mut input = self.input.as_object().cloned().unwrap_or_default();
        input.insert("answers".into(), by_question.into());
        input
    }
}

/// Blocks until Claude Code has taken an answer that its hook was given at `sent_at`. The transcript
/// tells of that only with the call's result, so for an approval the end of the wait is enough. A
/// denial needs the record, since an approval in the terminal ends the wait too.
pub fn confirm(
    waiting: &Waiting,
    answer: &Answer,
    sent_at: Timestamp,
) -> Result<(), AnswerFailure> {
    let deadline = Instant::now() + CONFIRMATION_TIMEOUT;
    let mut decisions = None;
    while Instant::now() < deadline {
        thread::sleep(CONFIRMATION_POLL);
        if *answer == Answer::Allow && has_moved_on(waiting) {
            return Ok(());
        }
        if decisions.is_none() {
            decisions =
                location::find_transcript(&waiting.address).ok().map(|it| Decisions::follow(&it));
        }
        let Some(follower) = &mut decisions else { continue };
        follower.catch_up().map_err(|_: io::Error| AnswerFailure::Unconfirmed)?;
        // Records are dated to the millisecond.
        if follower.digest.last_at.is_some_and(|at| at.as_millisecond() >= sent_at.as_millisecond())
        {
            return Ok(());
        }
    }
    Err(AnswerFailure::Unconfirmed)
}

/// A rejection in the terminal ends the turn, so a session at rest proves nothing.
fn has_moved_on(waiting: &Waiting) -> bool {
    let path = location::registry_entry(&waiting.address.account, waiting.pid.unwrap_or_default());
    Entry::read(&path).is_ok_and(|entry| match entry.status {
        Some(Status::Busy) => true,
        Some(Status::Permission | Status::Input) => entry.status_since > Some(waiting.since),
        _ => false,
    })
}

#[derive(Default)]
struct Decisions {
    /// When Claude Code last took a hook's decision.
    last_at: Option<Timestamp>,
}

impl Decisions {
    fn follow(transcript: &Path) -> Follower<Decisions> {
        Follower::near_end(transcript)
    }
}

impl Digest for Decisions {
    fn take(&mut self, line: &[u8]) -> bool {
        const KIND: &str = "hook_permission_decision";
        if memchr::memmem::find(line, KIND.as_bytes()).is_none() {
            return true;
        }
        take_record(line, |json| {
            let record: Value = serde_json::from_str(json)?;
            if record["attachment"]["type"] == KIND {
                self.last_at = record["timestamp"].as_str().and_then(|at| at.parse().ok());
            }
            Ok(())
        })
    }

    fn is_enough(&self) -> bool {
        true
    }
}
