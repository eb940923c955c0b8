//! The tool calls of a transcript's last reply, with their whole input. A summary keeps one line of each.

use std::io;
use std::path::Path;

use jiff::Timestamp;
use serde_json::Value;

use super::record;
use crate::json::take_record;
use crate::jsonl::{Digest, Follower};

pub(super) struct WholeCall {
    pub id: String,
    pub tool: String,
    pub input: Value,
    pub cwd: Option<String>,
    pub at: Option<Timestamp>,
    /// When it got its result.
    pub settled_at: Option<Timestamp>,
}

#[derive(Default)]
pub(super) struct LastCalls {
    pub calls: Vec<WholeCall>,
    message: Option<String>,
    /// An earlier reply has been read, so the last one has been read from its start.
    is_whole: bool,
}

impl LastCalls {
    pub fn read(transcript: &Path) -> io::Result<LastCalls> {
        Ok(Follower::from_end(transcript)?.digest)
    }

    fn add(&mut self, mut record: Value) {
        let at = record["timestamp"].as_str().and_then(|at| at.parse().ok());
        let cwd = record["cwd"].as_str().map(String::from);
        if record["type"] == "assistant" {
            let message = record["message"]["id"].as_str().map(String::from);
            if message != self.message {
                *self = LastCalls { calls: Vec::new(), is_whole: self.message.is_some(), message };
            }
        }
        let Some(Value::Array(blocks)) = record.pointer_mut("/message/content") else { return };
        for block in blocks {
            if block["type"] == "tool_result" {
                for call in self.calls.iter_mut().filter(|call| block["tool_use_id"] == call.id) {
                    call.settled_at = at.or(Some(Timestamp::MAX));
                }
            } else if block["type"] == "tool_use" {
                self.calls.push(WholeCall {
                    id: block["id"].as_str().unwrap_or_default().into(),
                    tool: block["name"].as_str().unwrap_or_default().into(),
                    input: block["input"].take(),
                    cwd: cwd.clone(),
                    at,
                    settled_at: None,
                });
            }
        }
    }
}

impl Digest for LastCalls {
    fn take(&mut self, line: &[u8]) -> bool {
        record::is_bookkeeping(line)
            || take_record(line, |json| serde_json::from_str(json).map(|it| self.add(it)))
    }

    fn is_enough(&self) -> bool {
        self.is_whole
    }
}
