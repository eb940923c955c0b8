//! The parts that are whole files: the plugins of the hooks and the answers, and the `/remaining` skill.

use bellboard_os::digest;
use bellboard_protocol::setup::Part;
use serde_json::{Map, Value, json};

use super::{DesiredEdit, PartFile, Undo};
use crate::program::Program;

pub(super) struct PluginFile {
    /// Within a config folder.
    pub name: &'static str,
    /// What it has in any version.
    signature: &'static str,
}

/// A manifest comes last, since it makes its folder a plugin.
const HOOKS_PLUGIN: [PluginFile; 3] = [
    PluginFile { name: "skills/bellboard/hooks/hooks.json", signature: " hook 2>/dev/null" },
    PluginFile { name: "skills/bellboard/hooks/newer.json", signature: " hook 2>/dev/null" },
    PluginFile {
        name: "skills/bellboard/.claude-plugin/plugin.json",
        signature: "Tells Bellboard",
    },
];
const ANSWERS_PLUGIN: [PluginFile; 2] = [
    PluginFile {
        name: "skills/bellboard-answers/hooks/hooks.json",
        signature: " hook --await-answer",
    },
    PluginFile {
        name: "skills/bellboard-answers/.claude-plugin/plugin.json",
        signature: "from Bellboard",
    },
];
/// A request may wait over a holiday. After this many seconds it is left to the terminal.
const ANSWER_TIMEOUT: u32 = 14 * 24 * 60 * 60;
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

/// Empty for a part that is no plugin.
pub(super) fn plugin(part: Part) -> &'static [PluginFile] {
    match part {
        Part::Hooks => &HOOKS_PLUGIN,
        Part::Answers => &ANSWERS_PLUGIN,
        _ => &[],
    }
}

fn content(part_file: &PartFile, program: &Program) -> String {
    let mut content = match part_file.part {
        Part::Hooks => hooks_file(part_file, program),
        Part::Answers => answers_file(part_file, program),
        _ => return skill(program),
    };
    // The same bytes, whichever features of the library a build has.
    content.sort_all_objects();
    format!("{content:#}\n")
}

fn hooks_file(part_file: &PartFile, program: &Program) -> Value {
    if part_file.path.ends_with("plugin.json") {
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
    }
}

fn answers_file(part_file: &PartFile, program: &Program) -> Value {
    if part_file.path.ends_with("plugin.json") {
        return json!({
            "name": "bellboard-answers",
            "version": "1.0.0",
            "description": "Lets you answer a request from Bellboard. `bellboard setup answers --undo` removes it.",
        });
    }
    let hook =
        json!({"type": "command", "command": program.answer_hook(), "timeout": ANSWER_TIMEOUT});
    json!({"hooks": {"PermissionRequest": [{"hooks": [hook]}]}})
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
    let is_foreign = |file: &PluginFile| {
        part_file.read_sibling(file.name).is_some_and(|text| !text.contains(file.signature))
    };
    if plugin(part_file.part).iter().any(is_foreign) {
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
