//! What a call of one of Claude Code's tools asks for.

use std::path::Path;

use bellboard_core::reading::{Detail, FoundRequest, Obstacle, Subject};
use serde_json::Value;

use crate::edit_requests::{self, present_text};
use crate::requests::{any_tool, other_fields, questions};

pub(super) const ASK: &str = "AskUserQuestion";
pub(super) const PLAN: &str = "ExitPlanMode";

pub(super) fn request(id: String, tool: &str, input: &Value, cwd: Option<&str>) -> FoundRequest {
    let mut request = FoundRequest::new(id, any_tool(tool, input), None);
    let text = |field: &str| input[field].as_str();
    let folder = Path::new(cwd.unwrap_or_default());
    let shown: &[&str] = match (tool, text("command"), text("file_path")) {
        ("Bash" | "PowerShell", Some(command), _) => {
            request.subject = Subject::Command(command.into());
            request.details.extend(cwd.map(|cwd| Detail { name: "cwd".into(), value: cwd.into() }));
            &["command"]
        }
        ("Edit", _, Some(path)) => {
            let Some((old, new)) = text("old_string").zip(text("new_string")) else {
                return request;
            };
            let old_in = |file: &str| replaced_text(file, old, new);
            let is_everywhere = input["replace_all"] == true;
            request.subject = edit_requests::replacement(path, folder, old_in, new, is_everywhere);
            if is_everywhere {
                &["file_path", "old_string", "new_string"]
            } else {
                &["file_path", "old_string", "new_string", "replace_all"]
            }
        }
        ("Write", _, Some(path)) => {
            let Some(content) = text("content") else { return request };
            let (subject, effect) = edit_requests::whole_file(path, folder, content);
            request.subject = subject;
            request.details.push(effect);
            &["file_path", "content"]
        }
        (PLAN, ..) => {
            request.subject = match text("plan") {
                Some(plan) if !plan.trim().is_empty() => Subject::Plan(plan.into()),
                _ => Subject::Unreadable(None),
            };
            if is_plan_edited(input) {
                request.obstacle = Some(Obstacle::PlanEdited);
            }
            &["plan", "planFilePath"]
        }
        (ASK, ..) => {
            request.subject = questions(&input["questions"]).unwrap_or(Subject::Unreadable(None));
            &["questions"]
        }
        _ => return request,
    };
    request.details.extend(other_fields(input, shown));
    request
}

/// When Claude Code deletes a text, it takes the line break after it too.
pub(super) fn replaced_text(file: &str, old: &str, new: &str) -> String {
    let with_break = format!("{old}\n");
    let takes_break =
        new.is_empty() && !old.is_empty() && !old.ends_with('\n') && file.contains(&with_break);
    if takes_break { with_break } else { old.into() }
}

/// An approval hands the plan's text back to Claude Code, which would write it over the user's edits.
fn is_plan_edited(input: &Value) -> bool {
    let Some(path) = input["planFilePath"].as_str() else { return false };
    present_text(Path::new(path)).is_ok_and(|present| input["plan"] != present)
}
