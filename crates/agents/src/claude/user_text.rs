//! Tells a person's prompt from the other things that are recorded as the user's text.

use crate::prompt::written_by_person;

/// The first line of a message that another session, a plugin or a channel has sent.
const SENDERS: [&str; 4] = [
    "Another Claude session sent a message",
    "A peer session sent a message",
    "The coordinator sent a message",
    "Activity was observed in the bound conversation",
];

#[derive(Debug, PartialEq)]
pub(super) enum UserText {
    Prompt(String),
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

impl UserText {
    pub fn of(text: &str) -> UserText {
        let written = written_by_person(text);
        let text = written.as_str();
        if SENDERS.iter().any(|sender| text.starts_with(sender)) {
            return UserText::Notification;
        }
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
            Some("task-notification" | "teammate-message" | "cross-session-message") => {
                UserText::Notification
            }
            Some("channel") if text.starts_with("<channel source=") => UserText::Notification,
            Some("bash-stdout" | "bash-stderr") => UserText::Note,
            _ if text.is_empty() => UserText::Note,
            _ => UserText::Prompt(written),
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
            ("<div> is not centred", Prompt("<div> is not centred".into())),
            ("<system-reminder>x</system-reminder>\nfix it", Prompt("fix it".into())),
            ("<channel><title>A feed", Prompt("<channel><title>A feed".into())),
            ("<channel source=\"chat\">Hi</channel>", Notification),
            ("<ide_selection>a</ide_selection>", Note),
            (review, Command("/review pr 7".into())),
            ("<bash-input>ls -l</bash-input>", Command("!ls -l".into())),
            ("<local-command-stdout></local-command-stdout>", CommandOutput),
            ("<task-notification>\n<task-id>", Notification),
            ("Another Claude session sent a message:\n<teammate-message>", Notification),
            ("[Request interrupted by user for tool use]", Interrupt),
        ] {
            assert_eq!(UserText::of(text), expected);
        }
    }
}
