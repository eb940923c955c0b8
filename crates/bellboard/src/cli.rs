//! The command line. Scripts depend on it, so it only ever grows.

use std::path::PathBuf;

use bellboard_os::terminal::HELPER_COMMAND;
use clap::{Parser, Subcommand};

/// Tells you which of your coding agents needs you.
///
/// With no command, it prints the status.
#[derive(Parser)]
#[command(version, after_help = "Exit codes: 0 done, 1 failed or a check fell short, 2 bad usage.")]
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
    },
    /// Print the status now and after every change, starting the engine if needed
    Watch {
        /// Print one snapshot a line, as JSON
        #[arg(long)]
        json: bool,
    },
    /// Read one transcript in full and describe its session
    Inspect {
        /// A transcript, such as ~/.claude/projects/<folder>/<id>.jsonl
        file: PathBuf,
        /// Print one session object as JSON
        #[arg(long)]
        json: bool,
    },
    /// Mark a session's finish as seen
    Seen {
        /// The session's id or the start of it, its name, or its pid
        session: String,
    },
    /// Say what was found, what could not be read, and why
    Doctor,
    /// Show made-up sessions, to see Bellboard with no agent running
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
    Connect {
        /// Keep a copy of this binary at a path that does not change with its version
        #[arg(long)]
        keep_copy: bool,
    },
    /// Stand in for an agent's process until stdin closes
    #[command(hide = true)]
    StandIn,
    /// Write stdin to the terminal of a process
    #[command(hide = true, name = HELPER_COMMAND)]
    WriteToConsole { pid: u32 },
}

#[derive(Subcommand)]
pub enum EngineAction {
    /// Say whether it runs (the default); exits 1 if it does not
    Status {
        /// Print the answer as JSON
        #[arg(long)]
        json: bool,
    },
    /// Start it, and keep it running with no clients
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
