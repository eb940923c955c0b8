//! `bellboard statusline` and `bellboard hook`. An agent waits for them and shows their failures, so
//! they do without the argument parser and error messages, start no engine, and always exit 0.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Write};
use std::time::Duration;

use bellboard_agents::claude::held_call::HeldCall;
use bellboard_agents::claude::spool::{Caller, Spool, Status};
use bellboard_client::Client;
use bellboard_core::Language;
use bellboard_core::catalog::FluentArgs;
use bellboard_core::quota::whole_percent;
use bellboard_engine::EarlySettings;
use bellboard_os::filter::{self, Input};
use bellboard_os::process::{Processes, System};
use bellboard_os::{Paths, short_hash};
use bellboard_protocol::reading::AwaitAnswer;
use jiff::Timestamp;

const INPUT_TIMEOUT: Duration = Duration::from_secs(1);
/// For the user's own status line.
const DEADLINE: Duration = Duration::from_secs(10);
/// For the user's answer. Claude Code ends the hook at about the same time.
const LONGEST_WAIT: Duration = Duration::from_hours(14 * 24);
/// The hashes of the users' commands that this process runs within.
const WITHIN: &str = "BELLBOARD_WITHIN";

/// Returns whether the command line was one of the two.
pub fn run() -> bool {
    let arguments = Vec::from_iter(env::args_os().skip(1));
    let command: fn(&[OsString]) = match arguments.first().and_then(|it| it.to_str()) {
        _ if matches!(&arguments[..], [_, only] if only == "--help" || only == "-h") => {
            return false;
        }
        Some("statusline") => status_line,
        Some("hook") if arguments.last().is_some_and(|it| it == "--await-answer") => await_answer,
        Some("hook") => hook,
        _ => return false,
    };
    // The home folder is all that these two could look up by name.
    if env::var_os("HOME").is_none_or(|home| home.is_empty()) {
        bellboard_os::avoid_name_service_libraries();
    }
    std::panic::set_hook(Box::new(|_| {}));
    let _ = std::panic::catch_unwind(|| command(&arguments[1..]));
    true
}

fn caller() -> Caller {
    Caller {
        pid: env::var("CLAUDE_PID").ok().and_then(|pid| pid.parse().ok()),
        at: Timestamp::now(),
    }
}

fn hook(_: &[OsString]) {
    let Ok(paths) = Paths::find() else { return };
    let mut input = Input::new(INPUT_TIMEOUT, false);
    if let Some(answer) = Spool::new(paths.spool()).note_hook(&mut input, caller()) {
        let _ = writeln!(io::stdout(), "{answer}");
    }
}

/// Claude Code's own dialog is open meanwhile. To end with no output leaves the request to that.
fn await_answer(_: &[OsString]) {
    let Caller { pid, at } = caller();
    let Some(call) = HeldCall::from_payload(Input::new(INPUT_TIMEOUT, false), pid, at) else {
        return;
    };
    let Ok(Some(mut engine)) =
        Paths::find().map_err(Into::into).and_then(|paths| Client::find(&paths))
    else {
        return;
    };
    // The engine ends the hook of an agent that has died, unless it is stuck itself.
    if let Some(agent) = pid.and_then(|pid| System.find(pid)) {
        System.on_exit(agent.id, Box::new(|| std::process::exit(0)));
    }
    let Ok(call) = serde_json::to_value(call) else { return };
    if let Ok(Some(output)) = engine.call_within::<AwaitAnswer>(LONGEST_WAIT, call) {
        let _ = writeln!(io::stdout(), "{output}");
    }
}

fn status_line(arguments: &[OsString]) {
    let own = arguments.iter().skip_while(|it| *it != "--then").nth(1);
    let paths = Paths::find().ok();
    let mut input = Input::new(INPUT_TIMEOUT, own.is_some());
    let status =
        paths.as_ref().and_then(|it| Spool::new(it.spool()).note_status(&mut input, caller()));
    match (own, paths, status) {
        (Some(own), _, Some(_)) => pass_on(own, input.again(Duration::ZERO)),
        // It may be late, or a payload only to the user's command.
        (Some(own), _, None) => pass_on(own, input.again(DEADLINE / 2)),
        (None, Some(paths), Some(status)) => {
            if let EarlySettings { own_status_line: true, language } = EarlySettings::take(&paths) {
                let _ = writeln!(io::stdout(), "{}", short_line(&status, language));
            }
        }
        _ => {}
    }
}

fn pass_on(own: &OsStr, payload: impl Read + Send + 'static) {
    let within = env::var(WITHIN).unwrap_or_default();
    let this = short_hash(own.as_encoded_bytes());
    // A command that runs the configured status line would otherwise start itself for ever.
    if !within.contains(&this) {
        let _ = filter::pass_on(
            filter::shell(own).env(WITHIN, format!("{within} {this}")),
            payload,
            DEADLINE,
        );
    }
}

fn short_line(status: &Status, language: Language) -> String {
    let now = Timestamp::now();
    let message = language.early_messages();
    let say = |name: &str, percent: f64| {
        let arguments = FluentArgs::from_iter([("percent", whole_percent(percent))]);
        message(&format!("line-{name}"), &arguments)
    };
    let current = status.limits.iter().filter(|limit| limit.resets_at.is_none_or(|at| now < at));
    let limits = current.filter_map(|limit| say(&limit.window, limit.used_percent?));
    let context = status.percent.and_then(|percent| say("context", percent.into()));
    Vec::from_iter(status.model_label().into_iter().chain(context).chain(limits)).join(" · ")
}
