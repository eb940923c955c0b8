//! Tells a person's prompt from the other things that are recorded as the user's text.

#[derive(Debug, PartialEq)]
pub(super) enum UserText<'a> {
    Prompt(&'a str),
    /// A slash or shell command, as it was typed. It is a prompt only if a turn follows.
    Command(String),
    /// What a slash command printed, which shows that no turn follows.
    CommandOutput,
    Interrupt,
    /// Starts a turn, but no person wrote it.
    Notification,
    /// Context that the program adds.
    Note,
}

impl UserText<'_> {
    pub fn of(text: &str) -> UserText<'_> {
        let text = text.trim_start();
        if text.starts_with("[Request interrupted by user") {
            return UserText::Interrupt;
        }
        let tag = text.strip_prefix('<').and_then(|rest| rest.split(['>', ' ']).next());
        match tag {
            Some("command-name" | "command-message") => {
                let name = within(text, "command-name").trim_start_matches('/');
                UserText::Command(format!("/{name} {}", within(text, "command-args")))
            }
            Some("bash-input") => UserText::Command(format!("!{}", within(text, "bash-input"))),
            Some("local-command-stdout" | "local-command-stderr") => UserText::CommandOutput,
            Some("task-notification" | "teammate-message") => UserText::Notification,
            Some(
                tag @ ("system-reminder"
                | "local-command-caveat"
                | "ide_opened_file"
                | "ide_selection"),
            ) => match text.rsplit_once(&format!("</{tag}>")) {
                Some((_, rest)) if !rest.trim().is_empty() => UserText::of(rest),
                _ => UserText::Note,
            },
            Some("bash-stdout" | "bash-stderr" | "user-prompt-submit-hook") => UserText::Note,
            _ if text.is_empty() => UserText::Note,
            _ => UserText::Prompt(text),
        }
    }
}

fn within<'a>(text: &'a str, tag: &str) -> &'a str {
    let after = text.split_once(&format!("<{tag}>")).map_or("", |(_, after)| after);
    after.split_once(&format!("</{tag}>")).map_or(after, |(inside, _)| inside).trim()
}

#[cfg(test)]
mod tests {
    use super::UserText::{self, *};

    #[test]
    fn machine_text_is_no_prompt() {
        let review = "<command-message>review</command-message>\n<command-name>/review</command-name>\n<command-args>pr 7</command-args>";
        for (text, expected) in [
            ("<div> is not centred", Prompt("<div> is not centred")),
            ("<system-reminder>x</system-reminder>\nfix it", Prompt("fix it")),
            ("<ide_selection>a</ide_selection>", Note),
            (review, Command("/review pr 7".into())),
            ("<bash-input>ls -l</bash-input>", Command("!ls -l".into())),
            ("<local-command-stdout></local-command-stdout>", CommandOutput),
            ("<task-notification>\n<task-id>", Notification),
            ("[Request interrupted by user for tool use]", Interrupt),
        ] {
            assert_eq!(UserText::of(text), expected);
        }
    }
}
