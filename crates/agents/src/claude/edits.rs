//! What a session's tools, and its subagents', have done to files since the user's last prompt.

use std::io;
use std::path::Path;

use bellboard_core::changes::{Changes, LARGEST_FILE};
use bellboard_os::files::Stamp;
use jiff::Timestamp;
use serde_json::Value;

use super::user_text::UserText;
use super::{location, record, tool_input};
use crate::Address;
use crate::json::take_record;
use crate::jsonl::{Digest, Follower};
use crate::turn_edits::{Edit, Place, Replacement, TurnEdits, apply, replacements, revert};

/// Any other tool may change files. A subagent's calls are in its own transcript.
const TOOLS_THAT_WRITE_NOTHING: [&str; 12] = [
    "Agent",
    "AskUserQuestion",
    "ExitPlanMode",
    "Glob",
    "Grep",
    "Read",
    "Skill",
    "Task",
    "TodoWrite",
    "ToolSearch",
    "WebFetch",
    "WebSearch",
];

pub(super) fn read(address: &Address) -> io::Result<Changes> {
    let transcript = location::find_transcript(address)?;
    let Turn { started_at, mut steps, .. } = Follower::from_end(&transcript)?.digest;
    for path in location::subagent_transcripts(&transcript) {
        if Stamp::of(&path).is_ok_and(|stamp| stamp.time() >= started_at) {
            steps.extend(subagents_steps(&path)?.into_iter().filter(|(at, _)| *at >= started_at));
        }
    }
    steps.sort_by_key(|(at, _)| *at);
    let mut turn = TurnEdits::default();
    for (_, step) in steps {
        match step {
            Step::Edit(path, edit) => turn.edits.push((path, edit)),
            Step::Unrecorded => turn.has_run_commands = true,
        }
    }
    Ok(turn.into_changes(&address.cwd))
}

fn subagents_steps(path: &Path) -> io::Result<Vec<(Option<Timestamp>, Step)>> {
    let mut follower = Follower::<Turn>::new(path);
    follower.catch_up()?;
    Ok(follower.digest.steps)
}

enum Step {
    Edit(String, Edit),
    /// A call that may have changed files.
    Unrecorded,
}

#[derive(Default)]
struct Turn {
    started_at: Option<Timestamp>,
    steps: Vec<(Option<Timestamp>, Step)>,
    /// The ids of the calls of Edit and Write that have no result yet.
    open_edits: Vec<Value>,
    /// A prompt or a command starts a turn only once the model replies to it.
    prompted_at: Option<Timestamp>,
}

impl Turn {
    fn add(&mut self, record: &Value) {
        let at = record["timestamp"].as_str().and_then(|at| at.parse().ok());
        if is_prompt(record) {
            self.prompted_at = at;
        } else if record["type"] == "assistant" && self.prompted_at.is_some() {
            *self = Turn { started_at: self.prompted_at, ..Turn::default() };
        }
        for block in record["message"]["content"].as_array().into_iter().flatten() {
            match (block["type"].as_str(), block["name"].as_str().unwrap_or_default()) {
                (Some("tool_use"), "Edit" | "Write") => self.open_edits.push(block["id"].clone()),
                (Some("tool_use"), tool) if !TOOLS_THAT_WRITE_NOTHING.contains(&tool) => {
                    self.steps.push((at, Step::Unrecorded));
                }
                (Some("tool_result"), _)
                    if block["is_error"] != true
                        && self.open_edits.contains(&block["tool_use_id"]) =>
                {
                    self.open_edits.retain(|id| *id != block["tool_use_id"]);
                    self.steps
                        .push((at, edit(&record["toolUseResult"]).unwrap_or(Step::Unrecorded)));
                }
                _ => {}
            }
        }
    }
}

fn is_prompt(record: &Value) -> bool {
    let is_marked =
        ["isSidechain", "isMeta", "isCompactSummary"].iter().any(|it| record[it] == true);
    let is_by_person = record["origin"].is_null() || record["origin"]["kind"] == "human";
    if record["type"] != "user" || is_marked || !is_by_person {
        return false;
    }
    let content = &record["message"]["content"];
    let blocks = content.as_array().into_iter().flatten();
    if blocks.clone().any(|block| block["type"] == "tool_result") {
        return false;
    }
    let mut texts = content.as_str().into_iter().chain(blocks.filter_map(|it| it["text"].as_str()));
    texts.any(|text| matches!(UserText::of(text), UserText::Prompt(_) | UserText::Command(_)))
}

fn edit(result: &Value) -> Option<Step> {
    let text = |field: &str| result[field].as_str().map(String::from);
    let path = text("filePath")?;
    let before = text("originalFile");
    let patch = patch(result);
    if let Some(after) = text("content") {
        let edit = match before
            .or_else(|| revert(&patch, after.clone()).filter(|_| !patch.is_empty()))
        {
            Some(before) => Edit::Whole { before: Some(before), after: Some(after) },
            None if result["type"] == "create" => Edit::Whole { before: None, after: Some(after) },
            None if patch.is_empty() => return None,
            None => Edit::Replacements(patch),
        };
        return Some(Step::Edit(path, edit));
    }
    let old = text("oldString")?;
    let new = text("newString")?;
    let is_everywhere = result["replaceAll"] == true;
    let patched = before.clone().filter(|_| !patch.is_empty()).and_then(|it| apply(&patch, it));
    let edit = match before {
        _ if old.is_empty() => {
            Edit::Whole { before: before.filter(|it| !it.is_empty()), after: Some(new) }
        }
        _ if patched.is_some() => Edit::Whole { before, after: patched },
        Some(before) if before.contains(&old) && before.len() as u64 <= LARGEST_FILE => {
            let old = tool_input::replaced_text(&before, &old, &new);
            let after = before.replacen(&old, &new, if is_everywhere { usize::MAX } else { 1 });
            Edit::Whole { before: Some(before), after: Some(after) }
        }
        // The two strings do not tell where these were.
        _ if (is_everywhere || new.is_empty()) && !patch.is_empty() => Edit::Replacements(patch),
        _ => {
            let place = if is_everywhere { Place::Everywhere } else { Place::Once };
            Edit::Replacements(vec![Replacement { old, new, place }])
        }
    };
    Some(Step::Edit(path, edit))
}

/// It has what really changed, but with spaces in place of leading tabs, so it may not fit the file.
fn patch(result: &Value) -> Vec<Replacement> {
    let mut diff = String::new();
    for hunk in result["structuredPatch"].as_array().into_iter().flatten() {
        diff += &format!("@@ -{} +{} @@\n", hunk["oldStart"], hunk["newStart"]);
        for line in hunk["lines"].as_array().into_iter().flatten().filter_map(Value::as_str) {
            diff += &format!("{line}\n");
        }
    }
    replacements(&diff)
}

impl Digest for Turn {
    fn take(&mut self, line: &[u8]) -> bool {
        record::is_bookkeeping(line)
            || take_record(line, |json| serde_json::from_str(json).map(|record| self.add(&record)))
    }

    fn is_enough(&self) -> bool {
        self.started_at.is_some()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// The file before and after, given what is in it now.
    fn net(present: &str, mut result: Value, lines: &[&str]) -> [String; 2] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("a"), present).unwrap();
        result["filePath"] = "a".into();
        result["structuredPatch"] = json!([{"oldStart": 1, "newStart": 1, "lines": lines}]);
        let Some(Step::Edit(path, edit)) = edit(&result) else { panic!("{result}") };
        let turn = TurnEdits { edits: vec![(path, edit)], ..TurnEdits::default() };
        let file = turn.into_changes(folder.path()).files.remove(0);
        assert_eq!(file.note, None);
        [file.before.unwrap(), file.after.unwrap()]
    }

    #[test]
    fn the_recorded_patch_tells_what_the_strings_do_not() {
        let deletion = json!({"oldString": "b", "newString": ""});
        assert_eq!(net("a\nc\n", deletion.clone(), &[" a", "-b", " c"]), ["a\nb\nc\n", "a\nc\n"]);
        let mut with_tabs = deletion;
        with_tabs["originalFile"] = "\ta\nb\n".into();
        assert_eq!(net("", with_tabs, &["   a", "-b"]), ["\ta\nb\n", "\ta\n"]);
        let quotes = json!({"oldString": "“a”", "newString": "\"b\"", "originalFile": "“a”\n"});
        assert_eq!(net("", quotes, &["-“a”", "+“b”"]), ["“a”\n", "“b”\n"]);
        let overwrite = json!({"type": "update", "content": "x", "originalFile": null});
        let lines = ["-1", "-2", "+x", "\\ No newline at end of file"];
        assert_eq!(net("x", overwrite, &lines), ["1\n2\n", "x"]);
    }
}
