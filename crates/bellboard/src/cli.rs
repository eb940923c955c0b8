//! The command line. Scripts depend on it, so it only ever grows.

use std::path::PathBuf;
use std::time::Duration;

use bellboard_os::console;
use bellboard_os::desktop::spaces;
use clap::{Parser, Subcommand, ValueEnum};
use jiff::tz::TimeZone;
use jiff::{Span, SpanRelativeTo, Timestamp};

use crate::completion::live_sessions;

const SESSION_HELP: &str = "The session's id or its start, words of its name, or its pid";

/// Tells you which of your coding agents needs you.
///
/// With no command, it opens the live dashboard, or prints the status if stdout is no terminal.
#[derive(Parser)]
#[command(name = "bellboard", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the running sessions and what each is doing
    Status {
        /// Print one snapshot as JSON
        #[arg(long)]
        json: bool,
        /// Print one line for a status bar or a prompt, or nothing if nobody waits, works or is unseen
        #[arg(long, conflicts_with = "json")]
        short: bool,
    },
    /// Go to the agent that has waited longest, then to the unseen ones; exits 1 if there is none
    Next {
        /// For a key of tmux: the first process of the pane that it was pressed in
        #[arg(long, hide = true, value_name = "PID")]
        from_pane: Option<u32>,
    },
    /// Print the status now and after every change, starting the engine if needed
    Watch {
        /// Print one snapshot or event a line, as JSON
        #[arg(long)]
        json: bool,
        /// Print only a small line for each start, change of state and end
        #[arg(long)]
        events: bool,
        /// Print only the line of `status --short`, whenever it changes
        #[arg(long, conflicts_with_all = ["json", "events"])]
        short: bool,
    },
    /// Read one transcript in full and describe its session
    Inspect {
        /// A transcript, such as ~/.claude/projects/<folder>/<id>.jsonl
        file: PathBuf,
        /// Print one session object as JSON
        #[arg(long)]
        json: bool,
    },
    /// Print the whole of what a session asks for, and its last reply
    Show {
        #[arg(help = SESSION_HELP, add = live_sessions())]
        session: String,
        /// Print it as JSON
        #[arg(long)]
        json: bool,
    },
    /// Answer a request that `show` has printed; exits 1 if that request is no longer open
    Answer(Answer),
    /// Print all the work in a session's checkout against its base, as a diff
    Changes {
        #[arg(help = SESSION_HELP, add = live_sessions())]
        session: String,
        /// Only what its tools have changed since your last prompt, by the agent's own records
        #[arg(long)]
        turn: bool,
    },
    /// Mark a session's finish as seen
    Seen {
        #[arg(help = SESSION_HELP, add = live_sessions())]
        session: String,
    },
    /// Take a session's terminal out of marks, counts and alerts, until it closes
    Mute {
        #[arg(help = SESSION_HELP, add = live_sessions())]
        session: String,
    },
    /// Bring a muted session back
    Unmute {
        #[arg(help = SESSION_HELP, add = live_sessions())]
        session: String,
    },
    /// Silence all alerts, reminders and sounds for a time
    Pause {
        /// Such as 30m or 1h30m, and 7 days at most; 0 ends a pause
        #[arg(value_parser = duration)]
        time: Duration,
    },
    /// Play the sounds of alerts, as they are set
    Sounds {
        /// [default: all three]
        #[arg(value_name = "SOUND", ignore_case = true)]
        sounds: Vec<Sound>,
    },
    /// Give a session a name; with none, ask your `claude` for one and print it, which spends a little quota
    Name {
        #[arg(help = SESSION_HELP, add = live_sessions())]
        session: String,
        /// The new name
        name: Option<String>,
        /// Print the answer as JSON
        #[arg(long)]
        json: bool,
    },
    /// Wait until a session is in a state, and print that state; exits 1 if it does not get there, or its turn has failed
    Wait(Wait),
    /// Try again the SSH hosts that are out of reach, also those that have refused the login
    Reconnect,
    /// Give the evidence for a session's state, and its recent changes
    Explain {
        #[arg(help = SESSION_HELP, add = live_sessions())]
        session: String,
        /// Print it as JSON
        #[arg(long)]
        json: bool,
    },
    /// Take up a session that has ended, in this terminal; with none named, list them
    Resume(Resume),
    /// Show how much of each quota is used, and how long the rest will last; with --by, tokens and cost
    Usage(Usage),
    /// Search the titles, prompts and replies of all conversations, the newest first
    Search {
        /// A conversation must have all of them, in any letter case
        #[arg(required = true)]
        words: Vec<String>,
        /// Print the hits as JSON
        #[arg(long)]
        json: bool,
        /// Print a line of JSON for each hit and each step of progress (the extension uses this)
        #[arg(long, hide = true)]
        stream: bool,
    },
    /// List the projects, with their badges, their agents and their git state
    Projects {
        /// Print the list as JSON
        #[arg(long)]
        json: bool,
    },
    /// List your open pull requests and others' that concern you, with what each waits for
    Prs {
        /// Print the list as JSON
        #[arg(long)]
        json: bool,
    },
    /// Install the optional extras, after showing a diff; or check, undo or restore them
    Setup(Setup),
    /// Undo the set-up, and remove the engine, its marks, the tints and the copy of the binary
    Uninstall {
        /// Also delete all that is stored: settings, projects, quota history and backups
        #[arg(long)]
        data: bool,
        /// Ask nothing
        #[arg(long, conflicts_with = "dry_run")]
        yes: bool,
        /// Only say what would be done
        #[arg(long)]
        dry_run: bool,
    },
    /// Note a status line's payload from stdin, and print a short line (Claude Code runs this)
    #[command(hide = true)]
    Statusline {
        /// Pass the payload on to this shell command, and print its output instead
        #[arg(long, value_name = "COMMAND")]
        then: Option<String>,
    },
    /// Note a hook's event from stdin (Claude Code runs this)
    #[command(hide = true)]
    Hook,
    /// Look for problems, and say how to fix each
    Doctor {
        /// Also print all that is in order, each session and every setting
        #[arg(long, short)]
        verbose: bool,
        /// Also mark this terminal's tab, play a sound, and show a notification for you to click
        #[arg(long)]
        self_test: bool,
        /// The shell of the terminal to mark instead
        #[arg(long, hide = true, requires = "self_test")]
        terminal: Option<u32>,
    },
    /// Print the script that completes commands in a shell
    Completions { shell: clap_complete::Shell },
    /// Open the dashboard on made-up sessions, to see Bellboard with no agent running
    Demo {
        /// Print the snapshot as JSON
        #[arg(long)]
        json: bool,
    },
    /// Start, stop or ask after the background process
    Engine {
        #[command(subcommand)]
        action: Option<EngineAction>,
    },
    /// Join stdin and stdout to the engine, starting it if needed (the extension runs this)
    #[command(hide = true)]
    Connect {
        /// Keep a copy of this binary at a path that does not change with its version
        #[arg(long)]
        keep_copy: bool,
    },
    /// Stand in for an agent's process until stdin closes
    #[command(hide = true)]
    StandIn,
    /// Carry out the requests on stdin about the consoles of other processes
    #[command(hide = true, name = console::HELPER_COMMAND)]
    Consoles,
    /// Answer a question on stdin about the virtual desktops
    #[command(hide = true, name = spaces::HELPER_COMMAND)]
    Spaces,
}

#[derive(clap::Args)]
pub struct Wait {
    /// The session's id or its start, words of its name, or its pid. With --any or --all: several, or none for every agent
    #[arg(value_name = "SESSION", required_unless_present = "several", add = live_sessions())]
    pub sessions: Vec<String>,
    /// The states to wait for [default: needs_you,unseen,idle]
    #[arg(long, value_name = "STATE", value_delimiter = ',', ignore_case = true)]
    pub until: Vec<Awaited>,
    /// Give up after this long: seconds, or such as 500ms, 10m or 1h30m
    #[arg(long, value_name = "TIME", value_parser = duration)]
    pub timeout: Option<Duration>,
    /// Pass over a finish or a wait that is there already, as you must straight after sending a prompt
    #[arg(long)]
    pub next_turn: bool,
    /// Return as soon as one of the sessions gets there
    #[arg(long, group = "several")]
    pub any: bool,
    /// Return once each of the sessions has got there
    #[arg(long, group = "several")]
    pub all: bool,
    /// Print the outcome as JSON, with the sessions
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct Usage {
    /// Print the report as JSON
    #[arg(long)]
    pub json: bool,
    /// The limit to chart, such as five_hour [default: the usage_limit setting]
    #[arg(long, value_name = "NAME")]
    pub limit: Option<String>,
    /// First have Claude Code fetch its limits, which asks no model
    #[arg(long)]
    pub refresh: bool,
    /// Add up the tokens of all conversations instead, with an estimate of their cost
    #[arg(long, ignore_case = true, conflicts_with_all = ["limit", "refresh"])]
    pub by: Option<TokenGrouping>,
    /// Count only from then on: such as 1h, 7d, 2026-12-01 or "2026-12-01 09:00"
    #[arg(long, value_name = "TIME", requires = "by", value_parser = past_time)]
    pub since: Option<Timestamp>,
    /// Print a line of JSON for each step of progress, and one for the report (the extension uses this)
    #[arg(long, hide = true, requires = "by")]
    pub stream: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum TokenGrouping {
    Session,
    Project,
    Model,
    Day,
}

#[derive(clap::Args)]
pub struct Answer {
    #[arg(help = SESSION_HELP, add = live_sessions())]
    pub session: String,
    /// The request's id, as `show` prints it
    #[arg(long, value_name = "ID")]
    pub request: String,
    #[arg(ignore_case = true)]
    pub decision: Decision,
    /// With `reply`: for each question, a choice's label or a text of your own
    #[arg(value_name = "ANSWER", required_if_eq("decision", "reply"))]
    pub answers: Vec<String>,
    /// With `deny`: what to tell the agent
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub message: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Decision {
    /// Allow it once, or approve a plan
    Allow,
    /// Refuse it, or send a plan back
    Deny,
    /// Answer its questions
    Reply,
}

#[derive(clap::Args)]
pub struct Resume {
    /// The session's id or its start, words of its name, or the pid that it had
    pub session: Vec<String>,
    /// Do not ask, even if the conversation would go to another endpoint
    #[arg(long, short, requires = "session")]
    pub yes: bool,
    /// Only ask about the endpoint, and leave it to the shell to run the agent
    #[arg(long, hide = true, requires = "session")]
    pub ask_only: bool,
}

#[derive(clap::Args)]
pub struct Setup {
    /// [default: all but answers, tmux and old-hooks; with --undo, all]
    #[arg(value_name = "PART", ignore_case = true)]
    pub parts: Vec<SetupPart>,
    /// Show the diff, and write nothing
    #[arg(long, conflicts_with_all = ["yes", "check"])]
    pub dry_run: bool,
    /// Do not ask before writing
    #[arg(long, short, conflicts_with = "check")]
    pub yes: bool,
    /// Say ok or FAIL for each part, and write nothing; exits 1 on a FAIL
    #[arg(long, group = "task")]
    pub check: bool,
    /// Take the parts out again
    #[arg(long, group = "task")]
    pub undo: bool,
    /// Put a backup in its file's place: by its number in the list, or its path
    #[arg(long, value_name = "BACKUP", group = "task", conflicts_with = "parts")]
    pub restore: Option<Option<String>>,
    /// Change the status line command of your own that ours runs, in this shell's config folder; "" for none
    #[arg(long, group = "task", allow_hyphen_values = true)]
    pub command: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum SetupPart {
    /// Exact context and quota figures, through Claude Code's status line
    Statusline,
    /// A Claude Code plugin that names a pending tool sooner, and the kind of an error
    Hooks,
    /// /remaining in Claude Code, which prints the usage report
    Skill,
    /// ${progress} in an editor's tab description that you have set
    Tabs,
    /// Turn off Copilot CLI's own progress mark
    Copilot,
    /// A Claude Code plugin through which you can answer its requests from Bellboard
    Answers,
    /// Marks in tmux's window list, a count in its status line, and two keys
    Tmux,
    /// Take out hooks of your own that write competing marks
    #[value(alias = "old_hooks")]
    OldHooks,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
#[value(rename_all = "snake_case")]
pub enum Awaited {
    #[value(alias = "needs-you")]
    NeedsYou,
    Unseen,
    Working,
    /// At rest with nothing unseen, which a finished turn is only after a look
    Idle,
    /// Unseen or idle
    Finished,
    /// Its process has ended
    Closed,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Sound {
    Question,
    Approval,
    Finish,
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    let parsed = match text.trim().parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => {
            let days = SpanRelativeTo::days_are_24_hours();
            text.trim()
                .parse::<Span>()
                .ok()
                .and_then(|it| it.to_duration(days).ok()?.try_into().ok())
        }
    };
    parsed.ok_or("give seconds, or a time such as 500ms, 10m or 1h30m")
}

/// A time with no zone is by the local clock. A bare number is refused, since it could be a year or a date.
fn past_time(text: &str) -> Result<Timestamp, &'static str> {
    let text = text.trim();
    let by_clock = || TimeZone::system().to_timestamp(text.parse().ok()?).ok();
    let by_age = || {
        let age = text.parse::<Span>().ok()?.abs().to_duration(SpanRelativeTo::days_are_24_hours());
        Timestamp::now().checked_sub(age.ok()?).ok()
    };
    let parsed = text.parse().ok().or_else(by_clock).or_else(by_age);
    parsed.ok_or("give a time such as 1h or 7d, or a date such as 2026-12-01")
}

#[derive(Subcommand)]
pub enum EngineAction {
    /// Say whether it runs (the default); exits 1 if it does not
    Status {
        /// Print the answer as JSON
        #[arg(long)]
        json: bool,
    },
    /// Start it, and keep it running with no clients, for notifications and sounds with no editor
    Start,
    /// Take the marks off and stop it
    Stop,
    /// Be the engine, in the foreground
    #[command(hide = true)]
    Run {
        /// How long to outlive the last client
        #[arg(long, default_value_t = 60_000)]
        linger_ms: u32,
        /// How often to check everything
        #[arg(long, default_value_t = 2000)]
        sweep_ms: u32,
        /// Rely on the sweep alone
        #[arg(long)]
        no_file_events: bool,
    },
}
