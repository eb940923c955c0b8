//! Any other command: telling that a process runs it, and sampling what it writes.

use std::collections::HashMap;
use std::sync::Arc;

use bellboard_core::bursts::{Bursts, Guess, Input, Sample};
use bellboard_core::{Activity, Agent, Details, Ending, Observation, Outcome, Settings};
use bellboard_os::process::{self, Launch, Process, ProcessId, Processes, System};
use bellboard_os::terminal::{Meter, Traffic};
use jiff::{SignedDuration, Timestamp};

const INTERPRETERS: [&str; 11] =
    ["node", "nodejs", "bun", "deno", "python", "pypy", "ruby", "perl", "sh", "bash", "zsh"];
const EXTENSIONS: [&str; 9] = ["exe", "js", "mjs", "cjs", "ts", "py", "rb", "pl", "sh"];
/// An interpreter's options whose value is not the script.
const OPTIONS_WITH_VALUE: [&str; 6] = ["-r", "--require", "--import", "--loader", "-W", "-X"];
/// The processes that write for a command are looked up once in this many samples.
const SAMPLES_PER_SEARCH: u64 = 4;
/// A program has read its terminal's answer within this long of asking.
const SILENCE: SignedDuration = SignedDuration::from_millis(900);

/// Whether a process is this command: by its executable, or by the script that it interprets.
/// `vim gemini` is not `gemini`.
pub fn is_run_by(launch: &Launch, command: &str) -> bool {
    let command = bare(command.trim());
    let is_it = |path: &str| !command.is_empty() && bare(path).eq_ignore_ascii_case(command);
    let names = launch.names();
    let is_interpreter = |name: &String| {
        let name = bare(name).trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        name == "dash" || INTERPRETERS.iter().any(|it| it.eq_ignore_ascii_case(name))
    };
    let script = if names.iter().any(is_interpreter) { script(&launch.arguments) } else { None };
    // On Windows npm runs the script by its own path, such as `gemini-cli\dist\index.js`.
    let is_package = |part: &str| is_it(part.trim_end_matches("-cli").trim_end_matches("-ai"));
    let in_package = |script: &str| {
        let within = script.rsplit_once("node_modules").map_or("", |(_, within)| within);
        let mut parts =
            within.split(['/', '\\']).filter(|it| !it.is_empty() && !it.starts_with('@'));
        parts.next().is_some_and(is_package)
    };
    names.iter().any(|name| is_it(name)) || script.is_some_and(|it| is_it(it) || in_package(it))
}

/// The last part of a path, without the extension of a program or a script.
fn bare(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let is_known = |extension: &str| EXTENSIONS.iter().any(|it| it.eq_ignore_ascii_case(extension));
    name.rsplit_once('.')
        .filter(|(_, extension)| is_known(extension))
        .map_or(name, |(stem, _)| stem)
}

fn script(arguments: &[String]) -> Option<&str> {
    let pairs = arguments.iter().zip(arguments.iter().skip(1));
    let mut plain = pairs.filter(|(before, argument)| {
        !argument.starts_with('-')
            && *argument != "run"
            && !OPTIONS_WITH_VALUE.contains(&before.as_str())
    });
    plain
        .next()
        .filter(|(before, _)| !matches!(before.as_str(), "-c" | "-e"))
        .map(|(_, it)| it.as_str())
}

/// A command that is watched, with all below it that shares its terminal.
pub struct Watched {
    pub name: String,
    pub process: Process,
    pub observation: Arc<Observation>,
    bursts: Bursts,
    meter: Option<Meter>,
    /// How much each process had written at the last sample.
    writers: HashMap<u32, u64>,
    samples: u64,
    /// When its terminal was last found to have been written to.
    written_at: Timestamp,
}

impl Watched {
    /// None where the system does not count what a process writes.
    pub fn new(name: String, process: Process, now: Timestamp) -> Option<Watched> {
        let ProcessId { pid, start } = process.id;
        System.written(pid)?;
        let started = process.started_at.unwrap_or(now).min(now);
        let mut observation = Observation::new(Agent::Other, format!("{pid}-{start}"), started);
        observation.pid = Some(pid);
        observation.titles.generated = Some(name.clone());
        observation.details = Details {
            cwd: System.launch(pid, &[]).cwd.map(|cwd| cwd.display().to_string()),
            started_at: Some(started),
            guessed: true,
            ..Details::default()
        };
        let bursts = Bursts::new(started);
        let meter = Meter::of(&process);
        let mut watched = Watched {
            name,
            process,
            observation: Arc::new(observation),
            bursts,
            meter,
            writers: HashMap::new(),
            samples: 0,
            written_at: now,
        };
        watched.count();
        Some(watched)
    }

    /// Returns whether the guess has changed.
    pub fn sample(&mut self, settings: &Settings, now: Timestamp) -> bool {
        let bytes = self.count();
        let traffic = self.meter.as_mut().map(Meter::take);
        // The count takes in files and sockets too.
        let bytes = if traffic.is_none_or(|traffic| traffic.written) { bytes } else { 0 };
        let before = self.bursts.guess;
        let input = traffic.map(|traffic| self.input(traffic, now));
        self.bursts.take(Sample { bytes, input }, settings, now);
        let observation = Arc::make_mut(&mut self.observation);
        let (activity, since) = match self.bursts.guess {
            Guess::Working(since) => (Activity::Running, since),
            Guess::Resting(since) | Guess::Finished(since) => (Activity::Resting, since),
        };
        observation.activity = activity;
        observation.activity_since = since;
        observation.ending = match self.bursts.guess {
            Guess::Finished(at) => {
                Some(Ending { id: at.to_string(), at, outcome: Outcome::Replied })
            }
            Guess::Resting(_) | Guess::Working(_) => None,
        };
        self.bursts.guess != before
    }

    fn input(&mut self, traffic: Traffic, now: Timestamp) -> Input {
        let was_silent = now.duration_since(self.written_at).abs() >= SILENCE;
        if traffic.written {
            self.written_at = now;
        }
        match traffic.read {
            _ if traffic.resized => Input::Resized,
            true if traffic.read_first && was_silent => Input::Unprovoked,
            true => Input::AfterOutput,
            false => Input::None,
        }
    }

    /// The bytes since the last call.
    fn count(&mut self) -> u64 {
        if self.samples.is_multiple_of(SAMPLES_PER_SEARCH) {
            let below = process::descendants(&[self.process.id.pid]).concat().into_iter();
            let shares = |pid: &u32| {
                System.find(*pid).is_some_and(|it| it.terminal == self.process.terminal)
            };
            for pid in below.filter(shares) {
                self.writers.entry(pid).or_default();
            }
        }
        self.samples += 1;
        let mut bytes = 0;
        self.writers.retain(|pid, before| {
            let Some(total) = System.written(*pid) else { return System.find(*pid).is_some() };
            bytes += total.saturating_sub(*before);
            *before = total;
            true
        });
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_known_by_its_executable_or_its_script() {
        for (command, line, program, expected) in [
            ("gemini", "gemini", "/usr/bin/node", true),
            ("gemini", "node /usr/local/bin/gemini -m pro", "/usr/bin/node", true),
            ("gemini", "node --max-old-space-size=900 -r ./hook /a/gemini.js", "/bin/node", true),
            ("gemini", r"node.exe C:\npm\node_modules\@google\gemini-cli\dist\index.js", "", true),
            ("opencode", "MainThread", "/opt/opencode", true),
            ("opencode", "bun run /a/node_modules/opencode-ai/bin/start", "/bin/bun", true),
            ("aider", "/venv/bin/python3.12 /venv/bin/aider", "/usr/bin/python3.12", true),
            ("aider", "python -m aider", "/usr/bin/python3", true),
            ("cursor-agent", "/bin/sh ./cursor-agent", "/usr/bin/dash", true),
            (" /opt/bin/Aider.exe ", "aider", "", true),
            ("gemini", "vim gemini", "/usr/bin/vim", false),
            ("gemini", "node server.js gemini", "/usr/bin/node", false),
            ("gemini", "node /home/gemini/server.js", "/usr/bin/node", false),
            ("aider", "sh -c aider", "/usr/bin/dash", false),
            ("", "node", "", false),
        ] {
            let arguments = line.split(' ').map(String::from).collect();
            let launch = Launch { arguments, program: Some(program.into()), ..Launch::default() };
            assert_eq!(is_run_by(&launch, command), expected, "{line}");
        }
    }
}
