//! One run of `ssh HOST bellboard connect`, and the threads that talk through it. They last as long as
//! the connection does, and so are no tasks.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use bellboard_client::{greeting, wire};
use bellboard_core::hosts::Presence;
use bellboard_core::text::one_line;
use bellboard_core::tr;
use bellboard_os::child;
use bellboard_os::desktop::Desktop;
use bellboard_protocol::hosts::{HostSessionsTopic, HostUpdate, Identify};
use bellboard_protocol::lifetime::Hello;
use bellboard_protocol::{Greeting, HOSTS, Request, Topic};
use lsp_server::{Message, RequestId, Response};
use serde::Serialize;
use serde_json::Value;

use super::unknown_values;
use crate::tasks::{Reporter, Tasks};

/// It asks nothing, forwards nothing, and becomes no master that the user's own sessions would hang
/// on. How host keys are checked is left to the user's configuration.
const OPTIONS: [&str; 9] = [
    "BatchMode=yes",
    "ConnectTimeout=15",
    "ControlMaster=no",
    "ClearAllForwardings=yes",
    "ForwardAgent=no",
    "ForwardX11=no",
    "PermitLocalCommand=no",
    "RemoteCommand=none",
    "RequestTTY=no",
];
/// The second is for a host that has Bellboard, but not on the `PATH` that sshd gives. It takes a POSIX shell.
const COMMANDS: [&str; 2] = [
    "bellboard connect",
    r#"sh -c 'PATH="$PATH:${XDG_DATA_HOME:-$HOME/.local/share}/bellboard/bin:$HOME/Library/Application Support/bellboard/bin:$HOME/.cargo/bin:$HOME/.local/bin"; exec bellboard connect'"#,
];
const NOT_FOUND: i32 = 127;
/// What ssh says of a login that has failed. Servers lock a user out who fails often.
const REFUSALS: [&str; 2] = ["Permission denied (", "Too many authentication failures"];

/// The presence is sent again this often, which shows each side that the other is there.
const HEARTBEAT: Duration = Duration::from_secs(5);
pub(crate) const SILENCE_LIMIT: Duration = Duration::from_secs(15);
/// For ssh to connect, and the host's engine to start.
const START_TIMEOUT: Duration = Duration::from_secs(40);
const EXIT_TIMEOUT: Duration = Duration::from_millis(500);

/// A host's answer, or why it has refused.
type Answer = Result<Value, String>;

pub(super) enum LinkEvent {
    /// With what tells its engine from all others.
    Identified(String),
    Update(HostUpdate),
    Lost(String),
    /// The host has not accepted the user's key.
    Refused(String),
}

enum Input {
    Presence(Presence),
    Request { method: &'static str, params: Value, reporter: Reporter<Answer> },
    Read(io::Result<Option<Message>>),
    End,
}

/// It ends when this is dropped.
pub(super) struct Link {
    inputs: Sender<Input>,
    events: Receiver<LinkEvent>,
}

impl Link {
    pub fn open(host: &str, desktop: Desktop, presence: Presence, tasks: &Tasks) -> Link {
        let (inputs, inbox) = mpsc::channel();
        let (reporter, events) = tasks.channel();
        let mut connector = Connector {
            host: host.into(),
            desktop,
            presence,
            inputs: inputs.clone(),
            inbox,
            reporter: reporter.clone(),
        };
        if let Err(error) =
            thread::Builder::new().name("host".into()).spawn(move || connector.run())
        {
            reporter.send(LinkEvent::Lost(error.to_string()));
        }
        Link { inputs, events }
    }

    pub fn take_events(&self) -> Vec<LinkEvent> {
        self.events.try_iter().collect()
    }

    pub fn send_presence(&self, presence: Presence) {
        let _ = self.inputs.send(Input::Presence(presence));
    }

    pub fn ask(&self, method: &'static str, params: Value, reporter: Reporter<Answer>) {
        let _ = self.inputs.send(Input::Request { method, params, reporter });
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        let _ = self.inputs.send(Input::End);
    }
}

struct Connector {
    host: String,
    desktop: Desktop,
    presence: Presence,
    inputs: Sender<Input>,
    inbox: Receiver<Input>,
    reporter: Reporter<LinkEvent>,
}

/// The requests that have been sent through one ssh.
struct Connection {
    input: ChildStdin,
    requests: i32,
    awaited: BTreeMap<RequestId, Awaited>,
    has_greeted: bool,
}

enum Awaited {
    Greeting,
    Identity,
    Client(Reporter<Answer>),
}

impl Connector {
    fn run(&mut self) {
        let cause = COMMANDS.iter().find_map(|command| match self.try_with(command) {
            Ok(cause) => cause,
            Err(error) => Some(error.to_string()),
        });
        self.reporter.send(match cause {
            Some(cause) if is_refusal(&cause) => LinkEvent::Refused(cause),
            Some(cause) => LinkEvent::Lost(cause),
            None => LinkEvent::Lost(tr!("host-no-bellboard")),
        });
    }

    /// Returns why it has ended, or None if the host has no such command.
    fn try_with(&mut self, command: &str) -> io::Result<Option<String>> {
        let mut ssh = self.start_ssh(command)?;
        let _guard = child::guard(&ssh);
        let pipes = (ssh.stdin.take(), ssh.stdout.take(), ssh.stderr.take());
        let (Some(input), Some(output), Some(errors)) = pipes else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        let inputs = self.inputs.clone();
        let (complaints, last_complaint) = mpsc::channel();
        let listening = thread::Builder::new()
            .spawn(move || read_messages(output, &inputs))
            .and_then(|_| thread::Builder::new().spawn(move || complaints.send(last_line(errors))));
        let given_up = match listening {
            Ok(_) => self.exchange_messages(Connection::new(input)),
            Err(error) => Some(error.to_string()),
        };
        if given_up.is_some() {
            let _ = child::finish(ssh, EXIT_TIMEOUT);
            return Ok(given_up);
        }
        let complaint = last_complaint.recv_timeout(EXIT_TIMEOUT).ok().flatten();
        let code = child::finish(ssh, EXIT_TIMEOUT).ok().and_then(|status| status.code());
        if code == Some(NOT_FOUND) {
            return Ok(None);
        }
        Ok(Some(complaint.unwrap_or_else(|| tr!("host-closed"))))
    }

    fn start_ssh(&self, command: &str) -> io::Result<Child> {
        let mut ssh =
            self.desktop.command("ssh").ok_or_else(|| io::Error::other(tr!("host-no-ssh")))?;
        ssh.args(OPTIONS.iter().flat_map(|option| ["-o", option]));
        ssh.args(["--", &self.host, command]);
        // The ssh of a jump host does not get our options.
        child::without_terminal(&mut ssh).env("SSH_ASKPASS_REQUIRE", "never").env_remove("DISPLAY");
        ssh.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()
    }

    /// Returns why it has given the host up, or None if ssh has ended.
    fn exchange_messages(&mut self, mut connection: Connection) -> Option<String> {
        connection.send(Hello::METHOD, greeting(), Some(Awaited::Greeting));
        let mut give_up_at = Instant::now() + START_TIMEOUT;
        let mut heartbeat_at = Instant::now() + HEARTBEAT;
        while Instant::now() <= give_up_at {
            match self.inbox.recv_timeout(heartbeat_at.saturating_duration_since(Instant::now())) {
                Ok(Input::Read(Ok(Some(message)))) => {
                    give_up_at = Instant::now() + SILENCE_LIMIT;
                    if let Err(cause) = self.take_message(message, &mut connection) {
                        return Some(cause);
                    }
                }
                Ok(Input::Read(Err(_))) if connection.has_greeted => {
                    return Some(tr!("host-garbled"));
                }
                Ok(Input::Read(_)) => return None,
                Ok(Input::Presence(presence)) => {
                    self.presence = presence;
                    connection.subscribe(presence);
                }
                Ok(Input::Request { method, params, reporter }) => {
                    connection.send(method, params, Some(Awaited::Client(reporter)));
                }
                Err(RecvTimeoutError::Timeout) => {}
                Ok(Input::End) | Err(RecvTimeoutError::Disconnected) => {
                    return Some(tr!("host-closed"));
                }
            }
            if heartbeat_at <= Instant::now() {
                heartbeat_at = Instant::now() + HEARTBEAT;
                connection.subscribe(self.presence);
            }
        }
        Some(tr!("host-silent"))
    }

    /// An error says why the host is to be given up.
    fn take_message(&self, message: Message, connection: &mut Connection) -> Result<(), String> {
        match message {
            Message::Notification(notification)
                if notification.method == HostSessionsTopic::NAME =>
            {
                let update = unknown_values::read_update(notification.params).map_err(garbled)?;
                self.reporter.send(LinkEvent::Update(update));
                Ok(())
            }
            Message::Response(response) => self.take_response(response, connection),
            Message::Notification(_) | Message::Request(_) => Ok(()),
        }
    }

    fn take_response(&self, response: Response, connection: &mut Connection) -> Result<(), String> {
        let answer = response.response_result.map_err(|error| one_line(&error.message, 400));
        match connection.awaited.remove(&response.id) {
            Some(Awaited::Greeting) => {
                let theirs: Greeting = serde_json::from_value(answer?).map_err(garbled)?;
                if theirs.capabilities.iter().all(|capability| capability != HOSTS) {
                    return Err(tr!("host-too-old", version = theirs.version.to_string()));
                }
                connection.has_greeted = true;
                connection.send(Identify::METHOD, (), Some(Awaited::Identity));
                connection.subscribe(self.presence);
            }
            Some(Awaited::Identity) => {
                let identity = serde_json::from_value(answer?).map_err(garbled)?;
                self.reporter.send(LinkEvent::Identified(identity));
            }
            Some(Awaited::Client(reporter)) => reporter.send(answer),
            None => {}
        }
        Ok(())
    }
}

impl Connection {
    fn new(input: ChildStdin) -> Connection {
        Connection { input, requests: 0, awaited: BTreeMap::new(), has_greeted: false }
    }

    fn subscribe(&mut self, presence: Presence) {
        if self.has_greeted {
            self.send(&HostSessionsTopic::subscribe_method(), presence, None);
        }
    }

    fn send(&mut self, method: &str, params: impl Serialize, awaited: Option<Awaited>) {
        self.requests += 1;
        if let Some(awaited) = awaited {
            self.awaited.insert(self.requests.into(), awaited);
        }
        // If this fails, so does the next read.
        let _ =
            wire::request(self.requests, method, params).and_then(|it| self.input.write_all(&it));
    }
}

fn garbled(_: serde_json::Error) -> String {
    tr!("host-garbled")
}

fn read_messages(output: ChildStdout, inputs: &Sender<Input>) {
    let mut output = BufReader::new(output);
    loop {
        let read = wire::read_from_shell(&mut output);
        let is_last = !matches!(read, Ok(Some(_)));
        if inputs.send(Input::Read(read)).is_err() || is_last {
            return;
        }
    }
}

fn is_refusal(complaint: &str) -> bool {
    REFUSALS.iter().any(|refusal| complaint.contains(refusal))
}

/// The last line that tells of a refusal, else the last of all.
fn last_line(errors: ChildStderr) -> Option<String> {
    let lines = BufReader::new(errors).split(b'\n').map_while(Result::ok);
    let lines = lines.map(|line| one_line(&String::from_utf8_lossy(&line), 200));
    lines.filter(|line| !line.is_empty()).max_by_key(|line| is_refusal(line))
}
