//! What a session's tools have done to files since the user's last prompt.

use std::collections::BTreeMap;
use std::io;

use bellboard_core::changes::Changes;
use serde_json::Value;

use super::{EVENTS, folder_of};
use crate::Address;
use crate::json::take_record;
use crate::jsonl::{Digest, Follower};
use crate::turn_edits::{Edit, Place, Replacement, TurnEdits, replacements};

/// Any other tool may change files.
const TOOLS_THAT_WRITE_NOTHING: [&str; 8] =
    ["ask_user", "exit_plan_mode", "glob", "grep", "report_intent", "task", "view", "web_fetch"];

pub(super) fn read(address: &Address) -> io::Result<Changes> {
    let turn: Turn = Follower::from_end(&folder_of(address).join(EVENTS))?.digest;
    Ok(turn.edits.into_changes(&address.cwd))
}

#[derive(Default)]
struct Turn {
    edits: TurnEdits,
    /// By the id of their call, until that has succeeded.
    pending: BTreeMap<String, (String, Edit)>,
    has_start: bool,
}

impl Turn {
    fn add(&mut self, event: &Value) {
        let data = &event["data"];
        let call = data["toolCallId"].to_string();
        let is_by_person =
            event["agentId"].is_null() && (data["source"].is_null() || data["source"] == "user");
        match event["type"].as_str().unwrap_or_default() {
            "user.message" if is_by_person => *self = Turn { has_start: true, ..Turn::default() },
            "tool.execution_start" => {
                let tool = data["toolName"].as_str().unwrap_or_default();
                match edit(tool, &data["arguments"]) {
                    Some(edit) => _ = self.pending.insert(call, edit),
                    None => {
                        self.edits.has_run_commands |= !TOOLS_THAT_WRITE_NOTHING.contains(&tool)
                    }
                }
            }
            "tool.execution_complete" if data["success"] == true => {
                let diff = data["result"]["detailedContent"].as_str();
                let done = self.pending.remove(&call);
                self.edits.edits.extend(done.map(|(path, edit)| (path, with_place(edit, diff))));
            }
            _ => {}
        }
    }
}

fn edit(tool: &str, arguments: &Value) -> Option<(String, Edit)> {
    let text = |field: &str| arguments[field].as_str().map(String::from);
    let edit = match tool {
        "create" => Edit::Whole { before: None, after: Some(text("file_text")?) },
        "edit" => Edit::Replacements(vec![Replacement {
            old: text("old_str")?,
            new: text("new_str").unwrap_or_default(),
            place: Place::Once,
        }]),
        _ => return None,
    };
    Some((text("path")?, edit))
}

/// Only the result's diff tells where a text was that has been deleted. It ends in a line that the file has not.
fn with_place(edit: Edit, diff: Option<&str>) -> Edit {
    let diff = diff.unwrap_or_default();
    let hunks =
        replacements(diff.strip_suffix(" \n").filter(|it| it.ends_with('\n')).unwrap_or(diff));
    match &edit {
        Edit::Replacements(all) if all.iter().all(|it| it.new.is_empty()) && !hunks.is_empty() => {
            Edit::Replacements(hunks)
        }
        _ => edit,
    }
}

impl Digest for Turn {
    fn take(&mut self, line: &[u8]) -> bool {
        take_record(line, |json| serde_json::from_str(json).map(|event| self.add(&event)))
    }

    fn is_enough(&self) -> bool {
        self.has_start
    }
}
