//! What a session's tools have done to files since the user's last prompt.

use std::collections::BTreeSet;
use std::io;

use bellboard_core::changes::Changes;
use serde_json::Value;

use super::chat::{ASK, PLAN};
use super::files;
use super::record::Record;
use crate::Address;
use crate::json::take_record;
use crate::jsonl::{Digest, Follower};
use crate::turn_edits::{Edit, TurnEdits};

/// Any other tool may change files, and so may a subagent.
const TOOLS_THAT_WRITE_NOTHING: [&str; 10] = [
    ASK,
    PLAN,
    "glob",
    "google_web_search",
    "grep_search",
    "list_directory",
    "read_file",
    "read_many_files",
    "web_fetch",
    "write_todos",
];

pub(super) fn read(address: &Address) -> io::Result<Changes> {
    let turn: Turn = Follower::from_end(&files::chat_of(address)?)?.digest;
    Ok(turn.edits.into_changes(&address.cwd))
}

#[derive(Default)]
struct Turn {
    edits: TurnEdits,
    /// A reply is written again, with all its calls, whenever one of them changes.
    taken_calls: BTreeSet<String>,
    has_start: bool,
}

impl Turn {
    fn add(&mut self, json: &str) -> serde_json::Result<()> {
        if serde_json::from_str::<Record>(json)?.prompt().is_some() {
            *self = Turn { has_start: true, ..Turn::default() };
            return Ok(());
        }
        let record: Value = serde_json::from_str(json)?;
        for call in record["toolCalls"].as_array().into_iter().flatten() {
            match call["name"].as_str().unwrap_or_default() {
                "write_file" | "replace" => self.add_edit(call),
                tool => self.edits.has_run_commands |= !TOOLS_THAT_WRITE_NOTHING.contains(&tool),
            }
        }
        Ok(())
    }

    fn add_edit(&mut self, call: &Value) {
        if call["status"] != "success" || !self.taken_calls.insert(call["id"].to_string()) {
            return;
        }
        let result = &call["resultDisplay"];
        let text = |field: &str| result[field].as_str().map(String::from);
        let Some((path, after)) = text("filePath").zip(text("newContent")) else {
            self.edits.has_run_commands = true;
            return;
        };
        let before = text("originalContent").filter(|_| result["isNewFile"] != true);
        self.edits.edits.push((path, Edit::Whole { before, after: Some(after) }));
    }
}

impl Digest for Turn {
    fn take(&mut self, line: &[u8]) -> bool {
        take_record(line, |json| self.add(json))
    }

    fn is_enough(&self) -> bool {
        self.has_start
    }
}
