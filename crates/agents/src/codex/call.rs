//! What the user is asked, should Codex stop at a tool call.

use bellboard_core::{Reason, Verb, Wait};
use serde::Deserialize;

use crate::json::Loose;
use crate::transcript::{self, wait};

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Arguments<'a> {
    cmd: Loose<'a>,
    command: Loose<'a>,
    questions: Loose<'a, Arguments<'a>>,
    question: Loose<'a>,
}

/// `input` is JSON, a patch, or JavaScript that calls the tools.
pub(super) fn wait_for(tool: &str, input: &str) -> Wait {
    let arguments: Arguments = serde_json::from_str(input).unwrap_or_default();
    if tool == "request_user_input" {
        let first = arguments.questions.objects().next();
        return wait(Reason::Question, first.and_then(|it| it.question.text()));
    }
    let last_word = arguments.command.items().last().and_then(Loose::text);
    let command = arguments.cmd.text().or(arguments.command.text()).or(last_word);
    if let Some(command) = command.map(String::from).or_else(|| in_script(input)) {
        return transcript::command(&command);
    }
    match patched_file(input) {
        Some(file) => transcript::call(Verb::Edit, &file),
        None if tool == "exec" => wait(Reason::Permission, None),
        None => transcript::call(Verb::Use, tool),
    }
}

/// The command in `tools.exec_command({cmd: "…"})`, if there is only one: nothing says at which of
/// several a script has stopped.
fn in_script(script: &str) -> Option<String> {
    let [_, call] = Vec::from_iter(script.splitn(3, "exec_command("))[..] else { return None };
    let value = call.split_once("cmd")?.1.trim_start_matches(['"', ':', ' ']);
    let quoted = &call[call.len() - value.len() - 1..];
    serde_json::Deserializer::from_str(quoted).into_iter().next()?.ok()
}

fn patched_file(patch: &str) -> Option<String> {
    let (_, rest) = patch.split_once("*** Begin Patch")?.1.split_once(" File: ")?;
    Some(rest.lines().next()?.split("\\n").next()?.to_owned())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_subject_is_the_command_the_file_or_the_question() {
        for (tool, input, subject) in [
            ("exec_command", r#"{"cmd": "ls -l"}"#, Some("ls -l")),
            ("shell", r#"{"command": ["bash", "-lc", "make"]}"#, Some("make")),
            (
                "exec",
                r#"text(await tools.exec_command({"cmd": "echo \"é\""}))"#,
                Some(r#"echo "é""#),
            ),
            ("exec", r#"await tools.exec_command({cmd:"pwd", tty: true})"#, Some("pwd")),
            ("exec", r#"tools.exec_command({cmd: "a"}); tools.exec_command({cmd: "b"})"#, None),
            ("exec", "tools.exec_command({cmdé})", None),
            (
                "exec",
                r#"tools.apply_patch("*** Begin Patch\n*** Add File: a.rs\n+x")"#,
                Some("a.rs"),
            ),
            ("apply_patch", "*** Begin Patch\n*** Update File: b c.rs\n@@", Some("b c.rs")),
            ("request_user_input", r#"{"questions": [{"question": "Red?"}]}"#, Some("Red?")),
            ("create_issue", "{}", Some("create_issue")),
        ] {
            assert_eq!(super::wait_for(tool, input).subject.as_deref(), subject, "{input}");
        }
    }

    #[test]
    fn fuzz_calls_and_titles() {
        let seeds = [
            r#"{"cmd": "make", "questions": [{"question": "Which?"}]}"#,
            "*** Begin Patch\n*** Update File: a.rs\n",
            r#"await tools.exec_command({cmd: "make"})"#,
            "[ ! ] Action Required | Fix it | app",
        ];
        bellboard_fuzz::text(&seeds, |text| {
            for tool in ["exec_command", "exec", "apply_patch", "request_user_input"] {
                let subject = super::wait_for(tool, text).subject.unwrap_or_default();
                assert!(!subject.contains(char::is_control));
            }
            crate::codex::title::Title::parse(text).has_id(text);
        });
    }
}
