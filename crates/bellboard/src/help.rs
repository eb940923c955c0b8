//! `bellboard --help`, and what is said of a command line that cannot be parsed.

use std::fmt::Write;

use anstyle::Style;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, FromArgMatches};

use crate::cli::{Cli, Command};

pub const EXIT_CODES: &str = "Exit codes: 0 done, 1 failed or a check fell short, 2 bad usage.";

/// The commands for one kind of task.
pub struct Group {
    pub title: &'static str,
    /// Each with what it does, in few words.
    pub commands: &'static [(&'static str, &'static str)],
    pub example: &'static str,
}

pub const GROUPS: [Group; 6] = [
    Group {
        title: "See who needs you",
        commands: &[
            ("status", "List the sessions and what each is doing"),
            ("next", "Go to the agent that has waited longest"),
            ("show", "Print what a session asks for, and its last reply"),
            ("answer", "Answer a request"),
            ("changes", "Print a session's work as a diff"),
            ("seen", "Mark a finish as seen"),
        ],
        example: "bellboard show \"fix login\"",
    },
    Group {
        title: "Manage sessions and alerts",
        commands: &[
            ("name", "Name a session"),
            ("resume", "Take up a session that has ended"),
            ("search", "Search old conversations"),
            ("mute", "Silence one session"),
            ("unmute", "Bring a muted session back"),
            ("pause", "Silence all alerts for a time"),
            ("sounds", "Play the sounds of alerts"),
        ],
        example: "bellboard pause 30m",
    },
    Group {
        title: "Quota, projects and pull requests",
        commands: &[
            ("usage", "Show how long each quota will last, or count tokens"),
            ("projects", "List the projects with their git state"),
            ("prs", "List the pull requests and what each waits for"),
        ],
        example: "bellboard usage --by project --since 7d",
    },
    Group {
        title: "Scripts",
        commands: &[
            ("wait", "Wait until a session is in a state"),
            ("watch", "Print the status after every change"),
            ("inspect", "Describe the session of one transcript"),
        ],
        example: "bellboard wait \"fix login\" --until finished && npm test",
    },
    Group {
        title: "Set up",
        commands: &[
            ("setup", "Install, check or undo the optional parts"),
            ("completions", "Print the script that completes commands in a shell"),
            ("demo", "Open the dashboard on made-up sessions"),
            ("uninstall", "Take Bellboard off this machine"),
        ],
        example: "bellboard setup tmux",
    },
    Group {
        title: "When something is wrong",
        commands: &[
            ("doctor", "Look for problems, and say how to fix each"),
            ("explain", "Give the evidence for a session's state"),
            ("reconnect", "Try the SSH hosts again that are out of reach"),
            ("engine", "Start, stop or ask after the background process"),
        ],
        example: "bellboard doctor --self-test",
    },
];

/// Exits with a message if the command line cannot be parsed, or asks for help.
pub fn parse() -> Cli {
    let mut command = Cli::command().help_template(template());
    let matches = command.try_get_matches_from_mut(std::env::args_os());
    let parsed = matches.and_then(|matches| Cli::from_arg_matches(&matches));
    let cli = parsed.unwrap_or_else(|error| without_hidden_names(error, &command).exit());
    if let Some(Command::Wait(wait)) = &cli.command
        && wait.sessions.len() > 1
        && !(wait.any || wait.all)
    {
        let advice =
            "for several sessions, give --any or --all; put a name of several words in quotes\n";
        clap::Error::raw(ErrorKind::TooManyValues, advice).exit();
    }
    cli
}

fn template() -> String {
    let title = Style::new().bold().underline();
    let literal = Style::new().bold();
    let mut text = String::from("{about-with-newline}\n{usage-heading} {usage}\n");
    for group in GROUPS {
        let _ = writeln!(text, "\n{title}{}:{title:#}", group.title);
        for (name, does) in group.commands {
            let _ = writeln!(text, "  {literal}{name:<12}{literal:#} {does}");
        }
        let _ = writeln!(text, "  For example: {}", group.example);
    }
    let more =
        "`bellboard COMMAND --help` says more, and `bellboard --version` prints the version.";
    format!("{text}\n{more}\n{EXIT_CODES}")
}

/// clap suggests hidden commands and options for a typo too.
fn without_hidden_names(mut error: clap::Error, command: &clap::Command) -> clap::Error {
    let hidden = hidden_names(command);
    for kind in [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg] {
        let mut names = match error.remove(kind) {
            Some(ContextValue::Strings(names)) => names,
            Some(ContextValue::String(name)) => vec![name],
            _ => continue,
        };
        let count = names.len();
        names.retain(|name| !hidden.contains(name));
        if kind == ContextKind::SuggestedArg && names.len() < count {
            // This would have the option in it.
            error.remove(ContextKind::Usage);
        }
        if !names.is_empty() {
            error.insert(kind, ContextValue::Strings(names));
        }
    }
    error
}

fn hidden_names(command: &clap::Command) -> Vec<String> {
    let options =
        command.get_arguments().filter(|it| it.is_hide_set()).filter_map(|it| it.get_long());
    let mut names = Vec::from_iter(options.map(|name| format!("--{name}")));
    for subcommand in command.get_subcommands() {
        if subcommand.is_hide_set() {
            names.push(subcommand.get_name().into());
        }
        names.extend(hidden_names(subcommand));
    }
    names
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use roff::{Roff, bold, italic, roman};

    use super::*;
    use crate::completion::public_command;

    #[test]
    fn each_public_command_is_in_one_group() {
        let command = public_command();
        let public = BTreeSet::from_iter(command.get_subcommands().map(|it| it.get_name()));
        let mut grouped = Vec::from_iter(GROUPS.iter().flat_map(|it| it.commands).map(|it| it.0));
        grouped.sort();
        assert_eq!(grouped, Vec::from_iter(public));
    }

    fn describe(page: &mut Roff, parent: &str, command: &clap::Command) {
        let name = format!("{parent} {}", command.get_name());
        let about = command.get_about().unwrap().to_string();
        page.control("SS", [name.as_str()]).text([roman(format!("{about}."))]);
        for argument in command.get_arguments() {
            let value = match argument.get_value_names() {
                Some([value, ..]) if argument.get_action().takes_values() => value.to_string(),
                _ => String::new(),
            };
            let option = argument.get_long().map(|it| format!("--{it} ")).unwrap_or_default();
            let mut help = argument.get_help().map(ToString::to_string).unwrap_or_default();
            let values = Vec::from_iter(
                argument.get_possible_values().iter().map(|it| it.get_name().to_owned()),
            );
            if !value.is_empty() && !values.is_empty() {
                help = format!("{help} [{}]", values.join(", ")).trim().into();
            }
            page.control("TP", []).text([bold(option), italic(value)]).text([roman(help)]);
        }
        for subcommand in command.get_subcommands() {
            describe(page, &name, subcommand);
        }
    }

    fn man_page() -> String {
        let command = public_command();
        let mut page = Roff::new();
        page.control("TH", ["BELLBOARD", "1"]);
        page.control("SH", ["NAME"])
            .text([roman("bellboard - tells you which of your coding agents needs you")]);
        page.control("SH", ["SYNOPSIS"]).text([
            bold("bellboard"),
            roman(" ["),
            italic("COMMAND"),
            roman("]"),
        ]);
        page.control("SH", ["DESCRIPTION"])
            .text([roman(Cli::command().get_long_about().unwrap().to_string())]);
        for group in GROUPS {
            page.control("SH", [group.title.to_uppercase().as_str()]);
            page.text([roman("For example: "), bold(group.example)]);
            for (name, _) in group.commands {
                describe(&mut page, "bellboard", command.find_subcommand(name).unwrap());
            }
        }
        page.control("SH", ["EXIT STATUS"]).text([roman(EXIT_CODES)]);
        page.render()
    }

    #[test]
    fn the_man_page_is_current() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/bellboard.1");
        if std::env::var_os("BELLBOARD_WRITE_MAN_PAGE").is_some() {
            std::fs::write(path, man_page()).unwrap();
        }
        let is_current = std::fs::read_to_string(path).unwrap() == man_page();
        assert!(is_current, "Run this test with BELLBOARD_WRITE_MAN_PAGE=1.");
    }
}
