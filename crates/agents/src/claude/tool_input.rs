//! What a call of one of Claude Code's tools asks for.

use std::io;
use std::path::Path;

use bellboard_core::reading::{Detail, FileEdit, FoundRequest, Obstacle, Subject};
use bellboard_core::tr;
use bellboard_os::files;
use serde_json::Value;

use crate::diff::hunks;
use crate::requests::{any_tool, other_fields, questions};

pub(super) const ASK: &str = "AskUserQuestion";
pub(super) const PLAN: &str = "ExitPlanMode";
/// A larger file is not compared with what is to replace it.
const LARGEST_COMPARED: u64 = 1 << 20;

pub(super) fn request(id: String, tool: &str, input: &Value, cwd: Option<&str>) -> FoundRequest {
    let mut request = FoundRequest::new(id, any_tool(tool, input), None);
    let text = |field: &str| input[field].as_str();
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
            request.subject = edit(
                path,
                edit_hunks(&resolved(path, cwd), old, new, input["replace_all"] == true),
            );
            if input["replace_all"] == true {
                &["file_path", "old_string", "new_string"]
            } else {
                &["file_path", "old_string", "new_string", "replace_all"]
            }
        }
        ("Write", _, Some(path)) => {
            let Some(content) = text("content") else { return request };
            let present = present_text(&resolved(path, cwd));
            let effect = match &present {
                Ok(_) => "request-file-replaced",
                Err(error) if error.kind() == io::ErrorKind::NotFound => "request-file-new",
                Err(_) => "request-file-uncompared",
            };
            request.details.push(Detail { name: tr!("request-file"), value: tr!(effect) });
            request.subject = edit(path, hunks(&present.unwrap_or_default(), content));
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

fn edit(path: &str, hunks: String) -> Subject {
    Subject::Edit(vec![FileEdit { path: path.into(), hunks }])
}

fn resolved(path: &str, cwd: Option<&str>) -> std::path::PathBuf {
    Path::new(cwd.unwrap_or_default()).join(path)
}

fn present_text(path: &Path) -> io::Result<String> {
    String::from_utf8(files::read_small(path, LARGEST_COMPARED)?).map_err(io::Error::other)
}

/// The file gives the lines around the change, and their numbers.
fn edit_hunks(path: &Path, old: &str, new: &str, replaces_all: bool) -> String {
    let present = present_text(path).unwrap_or_default().replace("\r\n", "\n");
    let old = &replaced_text(&present, old, new);
    let places = if old.is_empty() { 0 } else { present.matches(old).count() };
    let stays_small = places.saturating_mul(new.len()) as u64 <= LARGEST_COMPARED;
    if stays_small && (places == 1 || places > 1 && replaces_all) {
        hunks(&present, &present.replace(old, new))
    } else {
        hunks(old, new)
    }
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
