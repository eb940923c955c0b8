//! What a thread's patches have done to files in its latest turn.

use std::io;

use bellboard_core::changes::Changes;
use serde_json::Value;

use super::location;
use crate::Address;
use crate::json::take_record;
use crate::jsonl::{Digest, Follower};
use crate::turn_edits::{Edit, TurnEdits, replacements};

/// Any other item may stand for changed files, as a command, another's tool or a subagent does.
const ITEMS_THAT_WRITE_NOTHING: [&str; 7] = [
    "AgentMessage",
    "ContextCompaction",
    "ImageView",
    "Plan",
    "Reasoning",
    "UserMessage",
    "WebSearch",
];

pub(super) fn read(address: &Address) -> io::Result<Changes> {
    let rollout = location::find_rollouts(&address.account, &address.id).pop();
    let turn: Turn = Follower::from_end(&rollout.ok_or(io::ErrorKind::NotFound)?)?.digest;
    Ok(turn.edits.into_changes(&address.cwd))
}

#[derive(Default)]
struct Turn {
    edits: TurnEdits,
    has_start: bool,
    /// A compaction is a turn too, so one takes the place of the last only with its prompt.
    awaits_prompt: bool,
}

impl Turn {
    fn add(&mut self, payload: &Value) {
        let item = &payload["item"];
        match (
            payload["type"].as_str().unwrap_or_default(),
            item["type"].as_str().unwrap_or_default(),
        ) {
            ("task_started" | "turn_started", _) => self.awaits_prompt = true,
            ("user_message", _) | ("item_completed", "UserMessage") if self.awaits_prompt => {
                *self = Turn { has_start: true, ..Turn::default() };
            }
            // A patch may have been half applied before its second try was declined.
            ("item_completed", _)
                if item["status"] == "declined" && item["type"] != "FileChange" => {}
            ("item_completed", "FileChange") if item["status"] == "completed" => {
                for (path, change) in item["changes"].as_object().into_iter().flatten() {
                    self.add_change(path, change);
                }
            }
            ("item_completed", kind) if !ITEMS_THAT_WRITE_NOTHING.contains(&kind) => {
                self.edits.has_run_commands = true;
            }
            // A command that still runs has no item yet.
            ("function_call" | "custom_tool_call", _)
                if payload.to_string().contains("exec_command") =>
            {
                self.edits.has_run_commands = true;
            }
            _ => {}
        }
    }

    /// A file that is moved takes its earlier edits along, and is compared under its new name.
    fn add_change(&mut self, path: &str, change: &Value) {
        let content = change["content"].as_str().map(String::from);
        let edit = match (change["type"].as_str(), change["unified_diff"].as_str()) {
            (Some("add"), _) => Edit::Whole { before: None, after: content },
            (Some("delete"), _) => Edit::Whole { before: content, after: None },
            (_, Some(diff)) => Edit::Replacements(replacements(diff)),
            _ => return self.edits.has_run_commands = true,
        };
        let target = change["move_path"].as_str().unwrap_or(path);
        if target != path {
            let origin = self.edits.moves.remove(path).unwrap_or_else(|| path.into());
            self.edits.moves.insert(target.into(), origin);
            for (earlier, _) in self.edits.edits.iter_mut().filter(|(earlier, _)| earlier == path) {
                *earlier = target.into();
            }
        }
        self.edits.edits.push((target.into(), edit));
    }
}

impl Digest for Turn {
    fn take(&mut self, line: &[u8]) -> bool {
        take_record(line, |json| {
            serde_json::from_str(json).map(|it: Value| self.add(&it["payload"]))
        })
    }

    fn is_enough(&self) -> bool {
        self.has_start
    }
}
