//! One run of `ssh HOST bellboard connect`, and the threads that talk through it.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader};
use std::process::{Child, ChildStdin, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use bellboard_core::hosts::{HostUpdate, Presence};
use bellboard_core::text::one_line;
use bellboard_core::tr;
use bellboard_os::child;
use bellboard_os::desktop::Desktop;
use bellboard_protocol::{Call, Greeting, HOSTS, Notice};
use lsp_server::{Message, Request, RequestId};
use serde_json::Value;

use crate::{greeting, wire};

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

/// The presence is told again this often, which shows each side that the other is there.
const PULSE: Duration = Duration::from_secs(5);
pub(crate) const SILENT: Duration = Duration::from_secs(15);
/// For ssh to connect, and the host's engine to start.
const STARTING: Duration = Duration::from_secs(40);
/// Less than a client waits.
const ANSWER_PATIENCE: Duration = Duration::from_secs(4);
const LAST_WORDS: Duration = Duration::from_millis(500);

pub(super) enum News {
    /// With what tells its engine from all others.
    Connected(String),
    HostUpdate(HostUpdate),
    Lost(String),
}

enum Event {
    Call(Call, Option<Sender<Result<Value, String>>>),
    Read(io::Result<Option<Message>>),
    End,
}

/// It ends when this is dropped.
pub(super) struct Link {
    events: Sender<Event>,
    pub news: Receiver<News>,
}

impl Drop for Link {
    fn drop(&mut self) {
        let _ = self.events.send(Event::End);
    }
}

impl Link {
    pub fn open(
        host: &str,
        desktop: Desktop,
        presence: Presence,
        wake: impl Fn() + Send + 'static,
    ) -> Link {
        let ((events, inbox), (sender, news)) = (mpsc::channel(), mpsc::channel());
        let tell = Box::new(move |news| sender.send(news).map_or((), |()| wake()));
        let mut talk =
            Talk { host: host.into(), desktop, presence, events: events.clone(), inbox, tell };
        let _ = thread::Builder::new().name("host".into()).spawn(move || talk.run());
        Link { events, news }
    }

    pub fn tell(&self, presence: Presence) {
        let _ = self.events.send(Event::Call(Call::Follow(presence), None));
    }

    /// The slow work of having the host answer a call.
    pub fn call(&self, host: &str, call: Call) -> impl FnOnce() -> Result<Value> + use<> {
        let ((sender, answer), host) = (mpsc::channel(), host.to_owned());
        let _ = self.events.send(Event::Call(call, Some(sender)));
        move || match answer.recv_timeout(ANSWER_PATIENCE) {
            Ok(answer) => answer
                .map_err(|it| anyhow!(tr!("host-says", host = host, message = one_line(&it, 400)))),
            Err(_) => Err(anyhow!(tr!("host-unanswered", host = host))),
        }
    }
}

struct Talk {
    host: String,
    desktop: Desktop,
    presence: Presence,
    events: Sender<Event>,
    inbox: Receiver<Event>,
    tell: Box<dyn Fn(News) + Send>,
}

/// Who waits for an answer.
enum Awaiting {
    Greeting,
    Identity,
    Client(Sender<Result<Value, String>>),
}

impl Talk {
    fn run(&mut self) {
        let found = COMMANDS
            .iter()
            .find_map(|command| self.try_with(command).unwrap_or_else(|it| Some(it.to_string())));
        (self.tell)(News::Lost(found.unwrap_or_else(|| tr!("host-no-bellboard"))));
    }

    /// Returns why it has ended, or None if the host has no such command.
    fn try_with(&mut self, command: &str) -> io::Result<Option<String>> {
        let mut ssh =
            self.desktop.command("ssh").ok_or_else(|| io::Error::other(tr!("host-no-ssh")))?;
        ssh.args(OPTIONS.iter().flat_map(|option| ["-o", option]))
            .args(["--", &self.host, command]);
        // The ssh of a jump host does not get our options.
        child::without_terminal(&mut ssh).env("SSH_ASKPASS_REQUIRE", "never").env_remove("DISPLAY");
        let mut ssh =
            ssh.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let _guard = child::guard(&ssh);
        let last_words = self.listen(&mut ssh);
        let cause = ssh.stdin.take().and_then(|input| self.converse(input));
        let words = cause.clone().or_else(|| last_words.recv_timeout(LAST_WORDS).ok().flatten());
        let code = child::finish(ssh, LAST_WORDS).ok().and_then(|status| status.code());
        let is_missing = cause.is_none() && code == Some(NOT_FOUND);
        Ok((!is_missing).then(|| words.unwrap_or_else(|| tr!("host-closed"))))
    }

    /// Returns where the last line of its complaints will come.
    fn listen(&self, ssh: &mut Child) -> Receiver<Option<String>> {
        let (output, errors) = (ssh.stdout.take(), ssh.stderr.take());
        let (events, (sender, last_words)) = (self.events.clone(), mpsc::channel());
        let _ = thread::Builder::new().spawn(move || {
            let (mut output, mut goes_on) = (BufReader::new(output?), true);
            while goes_on {
                let read = wire::read_from_shell(&mut output);
                goes_on = matches!(read, Ok(Some(_)));
                events.send(Event::Read(read)).ok()?;
            }
            Some(())
        });
        let _ = thread::Builder::new().spawn(move || {
            let lines = errors
                .into_iter()
                .flat_map(|it| BufReader::new(it).split(b'\n'))
                .map_while(Result::ok);
            let lines = lines.map(|line| one_line(&String::from_utf8_lossy(&line), 200));
            sender.send(lines.filter(|line| !line.is_empty()).last())
        });
        last_words
    }

    /// Returns why it has given the host up, or None if ssh has ended.
    fn converse(&mut self, mut input: ChildStdin) -> Option<String> {
        let (mut awaited, mut number) = (BTreeMap::<RequestId, Awaiting>::new(), 0);
        let (mut next, mut heard_at) =
            (Some((Call::Hello(greeting()), Some(Awaiting::Greeting))), None);
        let begun_at = Instant::now();
        let mut pulse_at = begun_at + PULSE;
        loop {
            if let Some((call, awaiting)) = next.take() {
                number += 1;
                awaited.extend(awaiting.map(|it| (number.into(), it)));
                let (method, params) = wire::split(&call);
                // If this fails, so does the next read.
                let _ = wire::write(&mut input, Request { id: number.into(), method, params });
            }
            if heard_at.map_or(begun_at + STARTING, |at| at + SILENT) < Instant::now() {
                return Some(tr!("host-silent"));
            }
            let message = match self
                .inbox
                .recv_timeout(pulse_at.saturating_duration_since(Instant::now()))
            {
                Ok(Event::Read(Ok(Some(message)))) => message,
                Ok(Event::Read(Err(_))) if heard_at.is_some() => return Some(tr!("host-garbled")),
                Ok(Event::Read(_)) => return None,
                Ok(Event::Call(call, reply)) => {
                    if let Call::Follow(presence) = call {
                        self.presence = presence;
                    }
                    next = heard_at.map(|_| (call, reply.map(Awaiting::Client)));
                    continue;
                }
                Err(RecvTimeoutError::Timeout) => {
                    pulse_at = Instant::now() + PULSE;
                    next = heard_at.map(|_| (Call::Follow(self.presence), None));
                    continue;
                }
                Ok(Event::End) | Err(RecvTimeoutError::Disconnected) => {
                    return Some(tr!("host-closed"));
                }
            };
            heard_at = Some(Instant::now());
            match self.take(message, &mut awaited) {
                Ok(call) => next = call,
                Err(cause) => return Some(cause),
            }
        }
    }

    /// Returns what to send next.
    fn take(
        &self,
        message: Message,
        awaited: &mut BTreeMap<RequestId, Awaiting>,
    ) -> Result<Option<(Call, Option<Awaiting>)>, String> {
        let garbled = |_| tr!("host-garbled");
        match message {
            Message::Notification(notice) if notice.method == "followed" => {
                if let Notice::HostUpdate(it) =
                    wire::join(notice.method, notice.params).map_err(garbled)?
                {
                    (self.tell)(News::HostUpdate(it));
                }
            }
            Message::Response(response) => {
                let answer =
                    response.response_result.map_err(|error| one_line(&error.message, 400));
                match awaited.remove(&response.id) {
                    Some(Awaiting::Greeting) => {
                        let theirs: Greeting = serde_json::from_value(answer?).map_err(garbled)?;
                        if theirs.capabilities.iter().all(|it| it != HOSTS) {
                            return Err(tr!("host-too-old", version = theirs.version.to_string()));
                        }
                        return Ok(Some((Call::Follow(self.presence), Some(Awaiting::Identity))));
                    }
                    Some(Awaiting::Identity) => (self.tell)(News::Connected(
                        serde_json::from_value(answer?).map_err(garbled)?,
                    )),
                    Some(Awaiting::Client(reply)) => drop(reply.send(answer)),
                    None => {}
                }
            }
            Message::Notification(_) | Message::Request(_) => {}
        }
        Ok(None)
    }
}
