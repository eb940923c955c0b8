//! The parts that are whole files: the hooks' plugin, and the `/remaining` skill.

use bellboard_os::digest;
use bellboard_protocol::setup::Part;
use serde_json::{Map, json};

use super::{DesiredEdit, PartFile, Undo};
use crate::program::Program;

/// The manifest comes last, since it makes the folder a plugin.
pub(super) const PLUGIN: [&str; 3] = [
    "skills/bellboard/hooks/hooks.json",
    "skills/bellboard/hooks/newer.json",
    "skills/bellboard/.claude-plugin/plugin.json",
];
/// What each of them has in any version.
const PLUGIN_SIGNATURES: [&str; 3] = [" hook 2>/dev/null", " hook 2>/dev/null", "Tells Bellboard"];
pub(super) const SKILL: &str = "skills/remaining/SKILL.md";

const EVENTS: [&str; 8] = [
    "SessionStart",
    "UserPromptSubmit",
    "PermissionRequest",
    "PostToolUse",
    "PostToolUseFailure",
    "SubagentStop",
    "Stop",
    "StopFailure",
];
/// In a file of their own, since an older version drops a whole file for one event that it lacks.
const NEWER_EVENTS: [&str; 1] = ["Interrupt"];

fn content(part_file: &PartFile, program: &Program) -> String {
    if part_file.part == Part::Skill {
        return skill(program);
    }
    let mut content = if part_file.path.ends_with("plugin.json") {
        json!({
            "name": "bellboard",
            "version": "1.0.0",
            "description": "Tells Bellboard what a session waits for. `bellboard setup hooks --undo` removes it.",
            "hooks": "./hooks/newer.json",
        })
    } else {
        let groups =
            json!([{"hooks": [{"type": "command", "command": program.hook(), "timeout": 5}]}]);
        let events =
            if part_file.path.ends_with("newer.json") { &NEWER_EVENTS[..] } else { &EVENTS };
        json!({"hooks": Map::from_iter(events.iter().map(|it| (it.to_string(), groups.clone())))})
    };
    // The same bytes, whichever features of the library a build has.
    content.sort_all_objects();
    format!("{content:#}\n")
}

fn skill(program: &Program) -> String {
    let command = format!("{} usage", program.call);
    let allowed = json!([format!("Bash({command})")]);
    format!(
        "---
name: remaining
description: Show how much of each quota is left, and how long it will last
disable-model-invocation: true
allowed-tools: {allowed}
---

!`{command} 2>/dev/null || echo \"Bellboard is not installed.\"`

Repeat the report above exactly, in a code block, and add nothing.
"
    )
}

/// An update may be cut off, so the content that it replaces stays known as ours.
pub(super) fn undo(part_file: &PartFile, earlier: Option<&Undo>, program: &Program) -> Undo {
    let mut digests =
        if let Some(Undo::File { digests }) = earlier { digests.clone() } else { Vec::new() };
    digests.push(digest(content(part_file, program).as_bytes()));
    Undo::File { digests }
}

pub(super) fn desired_edit(
    part_file: &PartFile,
    text: Option<&str>,
    earlier: Option<&Undo>,
    program: &Program,
) -> DesiredEdit {
    let wanted = content(part_file, program);
    let is_ours = |text: &str| earlier.is_some_and(|undo| matches!(undo.take_out(text), Ok(None)));
    let has_own_command = part_file.part == Part::Skill
        && part_file
            .folder
            .as_ref()
            .is_some_and(|folder| folder.join("commands").join("remaining.md").exists());
    // None of a plugin's files goes beside one that is not ours.
    let is_foreign = |(name, signature)| {
        part_file.read_sibling(name).is_some_and(|text| !text.contains(signature))
    };
    if part_file.part == Part::Hooks && PLUGIN.into_iter().zip(PLUGIN_SIGNATURES).any(is_foreign) {
        return DesiredEdit::Refused("setup-own-plugin");
    }
    let why = match text {
        Some(text) if text == wanted => return DesiredEdit::NotNeeded("setup-done"),
        Some(text) if is_ours(text) => "setup-outdated",
        None if !has_own_command => "setup-missing",
        _ if part_file.part == Part::Skill => return DesiredEdit::NotNeeded("setup-own-skill"),
        _ => return DesiredEdit::Refused("setup-not-our-file"),
    };
    DesiredEdit::Write { text: wanted, undo: undo(part_file, earlier, program), why }
}
