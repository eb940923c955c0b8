//! What a person wrote, out of a prompt that an agent has added its own text to.

/// Agents add these, and show none of them. They go with all that they enclose.
const MACHINE_TAGS: [&str; 17] = [
    "system-reminder",
    "local-command-caveat",
    "ide_opened_file",
    "ide_selection",
    "ide_diagnostics",
    "user-prompt-submit-hook",
    "environment_context",
    "user_instructions",
    "hook_prompt",
    "subagent_notification",
    "turn_aborted",
    "user_shell_command",
    "skill-context",
    "system_reminder",
    "system_notification",
    "current_datetime",
    "tagged_files",
];
/// Claude Code wraps pasted text in this tag.
const PASTE_TAG: &str = "pasted_content";
/// Codex puts the editor's open files and selection before the second of these.
const EDITOR_CONTEXT: [&str; 2] = ["# Context from my IDE setup:", "## My request for Codex:"];

/// It is empty if no person wrote any of it.
pub(crate) fn written_by_person(prompt: &str) -> String {
    let mut rest = prompt.trim_start();
    if rest.starts_with(EDITOR_CONTEXT[0]) {
        rest = rest.rsplit_once(EDITOR_CONTEXT[1]).map_or(rest, |(_, request)| request);
    }
    let mut written = String::new();
    let mut unclosed = Vec::new();
    while let Some(at) = rest.find('<') {
        written.push_str(&rest[..at]);
        rest = &rest[at..];
        match after_machine_text(rest, &mut unclosed) {
            Some(after) => rest = after,
            None => {
                written.push('<');
                rest = &rest[1..];
            }
        }
    }
    written.push_str(rest);
    written.trim().to_owned()
}

/// What follows the machine's text that `text` starts with. `unclosed` remembers the tags whose end
/// has been searched for in vain, so that a long prompt is searched once.
fn after_machine_text<'a>(text: &'a str, unclosed: &mut Vec<&'static str>) -> Option<&'a str> {
    if let Some(id) = text.trim_start_matches(['<', '/']).strip_prefix(PASTE_TAG) {
        let id = id.strip_prefix(" id=\"")?;
        return id.trim_start_matches(|c: char| c.is_ascii_hexdigit()).strip_prefix("\">");
    }
    let opens =
        |tag: &&str| text[1..].strip_prefix(tag).is_some_and(|it| it.starts_with(['>', ' ']));
    let tag = MACHINE_TAGS.into_iter().find(opens).filter(|tag| !unclosed.contains(tag))?;
    let after = text.split_once(&format!("</{tag}>")).map(|(_, after)| after);
    if after.is_none() {
        unclosed.push(tag);
    }
    after
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_what_the_person_wrote_is_left() {
        for (prompt, written) in [
            ("<div> is not centred, and a < b", "<div> is not centred, and a < b"),
            ("What does <system-reminder> mean?", "What does <system-reminder> mean?"),
            (
                "<system-reminder>x</system-reminder>\nfix it<ide_selection>y</ide_selection>",
                "fix it",
            ),
            (
                "see <pasted_content id=\"7a1c\">a log</pasted_content id=\"7a1c\"> there",
                "see a log there",
            ),
            (
                "# Context from my IDE setup:\n\n## Open tabs:\n- a.rs\n\n## My request for Codex:\nfix it",
                "fix it",
            ),
            ("<hook_prompt hook_run_id=\"1\">Run the tests.</hook_prompt>", ""),
            (
                "<current_datetime>2026</current_datetime>\n\nhi\n<system_reminder>z</system_reminder>",
                "hi",
            ),
        ] {
            assert_eq!(super::written_by_person(prompt), written);
        }
    }
}
