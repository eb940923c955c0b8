//! The client's side: finding the engine, starting it, and replacing an older one.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::Command;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use bellboard_agents::AGENTS;
use bellboard_core::tr;
use bellboard_os::socket::{self, Stream};
use bellboard_os::{Paths, child, desktop, tmux};
use bellboard_protocol::{Call, Environment, Folder, Greeting, Notice, SESSIONS};
use lsp_server::{Message, Request};
use serde::de::DeserializeOwned;

use crate::{greeting, stable_binary, version, wire};

const ANSWER_DEADLINE: Duration = Duration::from_secs(5);
const START_DEADLINE: Duration = Duration::from_secs(20);

/// What this process knows that the engine may not.
pub fn environment(paths: &Paths) -> Environment {
    let folders = AGENTS.iter().map(|kind| {
        let path = kind.folder(std::env::var_os(kind.folder_variable).as_deref(), &paths.home);
        Folder { agent: kind.agent, path: std::path::absolute(&path).unwrap_or(path) }
    });
    let variable = |name: &&str| Some((name.to_string(), std::env::var(name).ok()?));
    Environment {
        folders: folders.collect(),
        variables: desktop::VARIABLES
            .iter()
            .chain([&tmux::VARIABLE])
            .filter_map(variable)
            .collect(),
    }
}

pub struct Client {
    stream: Arc<Stream>,
    reader: BufReader<wire::Shared>,
    requests: i32,
    engine: Greeting,
}

impl Client {
    /// None if no engine runs. It starts and replaces nothing.
    pub fn find(paths: &Paths) -> Result<Option<Client>> {
        let stream = match socket::connect(paths) {
            Ok(stream) => Arc::new(stream),
            Err(error) if is_absence(&error) => return Ok(None),
            Err(error) => return Err(error).context(tr!("engine-unreachable")),
        };
        socket::set_timeout(&stream, Some(ANSWER_DEADLINE));
        let reader = BufReader::new(wire::Shared(stream.clone()));
        let mut client = Client { stream, reader, requests: 0, engine: greeting() };
        match client.call(Call::Hello(greeting())) {
            Ok(engine) => Ok(Some(Client { engine, ..client })),
            // It was on its way out.
            Err(error) if error.downcast_ref().is_some_and(is_absence) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Connects to an engine at least as new as this binary, starting one if need be.
    pub fn start(paths: &Paths) -> Result<Client> {
        let deadline = Instant::now() + START_DEADLINE;
        let mut started: Option<Receiver<String>> = None;
        while Instant::now() < deadline {
            match (Client::find(paths)?, started.as_ref().map(Receiver::try_recv)) {
                (Some(client), _) if client.engine.version >= version() => return Ok(client),
                (Some(older), _) => drop(older.end_engine(Call::Handover(greeting()))),
                (None, None) => started = Some(spawn_engine(paths)?),
                // It found the lock taken, by an engine that is starting or ending.
                (None, Some(Ok(words))) if words.is_empty() => {
                    started = None;
                    thread::sleep(Duration::from_millis(50));
                }
                (None, Some(Ok(words))) => bail!(tr!("engine-failed", cause = words)),
                (None, Some(Err(_))) => thread::sleep(Duration::from_millis(5)),
            }
        }
        bail!(tr!("engine-timed-out", folder = paths.run.display().to_string()))
    }

    pub fn engine(&self) -> &Greeting {
        &self.engine
    }

    /// Whether the engine understands more than the handshake of this version.
    pub fn is_understood(&self) -> bool {
        self.engine.capabilities.iter().any(|capability| capability == SESSIONS)
    }

    /// Tells the engine of this process's config folders and variables.
    pub fn introduce(&mut self, environment: Environment) -> Result<()> {
        if !self.is_understood() {
            bail!(tr!("engine-incompatible", version = self.engine.version.to_string()));
        }
        self.call(Call::Introduce(environment))
    }

    pub fn call<T: DeserializeOwned>(&mut self, call: Call) -> Result<T> {
        self.send(&call).context(tr!("engine-unreachable"))?;
        loop {
            let message = wire::read(&mut self.reader)
                .map_err(|it| if is_timeout(&it) { io::ErrorKind::TimedOut.into() } else { it });
            let message = message.and_then(|it| it.ok_or(io::ErrorKind::UnexpectedEof.into()));
            if let Message::Response(response) = message.context(tr!("engine-unreachable"))? {
                return match response.response_result {
                    Ok(value) => Ok(serde_json::from_value(value)?),
                    Err(error) => bail!(error.message),
                };
            }
        }
    }

    fn send(&mut self, call: &Call) -> io::Result<()> {
        self.requests += 1;
        let (method, params) = wire::split(call);
        wire::write(&*self.stream, Request { id: self.requests.into(), method, params })
    }

    /// The engine's notices, until it goes away or stops answering.
    pub fn subscribe(mut self, resumed: bool) -> impl Iterator<Item = Notice> {
        // If this fails, so does the first read.
        let _ = self.send(&Call::Subscribe { resumed });
        std::iter::from_fn(move || self.next_message()).filter_map(|message| match message {
            Message::Notification(notice) => wire::join(notice.method, notice.params).ok(),
            _ => None,
        })
    }

    /// A silent engine is asked whether it is still there.
    fn next_message(&mut self) -> Option<Message> {
        let mut has_asked = false;
        while let Err(error) = self.reader.fill_buf() {
            match error.kind() {
                io::ErrorKind::Interrupted => {}
                _ if is_timeout(&error) && !has_asked => {
                    has_asked = true;
                    self.send(&Call::Hello(greeting())).ok()?;
                }
                _ => return None,
            }
        }
        wire::read(&mut self.reader).ok()?
    }

    /// Sends `Stop` or `Handover`, waits for the engine to end, and returns whether it has.
    pub fn end_engine(mut self, call: Call) -> bool {
        let ended = self.send(&call).and_then(|()| io::copy(&mut self.reader, &mut io::sink()));
        ended.as_ref().err().is_none_or(is_absence)
    }

    /// Joins two streams to the socket, until either side ends.
    pub fn relay(
        mut self,
        input: impl Read + Send + 'static,
        mut output: impl Write + Send + 'static,
    ) {
        socket::set_timeout(&self.stream, None);
        let (ended, end) = std::sync::mpsc::channel();
        let (input_ended, stream) = (ended.clone(), self.stream.clone());
        thread::spawn(move || {
            let _ = pump(&mut BufReader::new(input), &mut &*stream);
            // Answers to the last requests may be on their way.
            thread::sleep(Duration::from_millis(200));
            input_ended.send(())
        });
        thread::spawn(move || {
            let _ = pump(&mut self.reader, &mut output);
            ended.send(())
        });
        let _ = end.recv();
    }
}

/// Unlike `io::copy`, it flushes as it goes: a message has no line break at its end.
fn pump(from: &mut impl BufRead, to: &mut impl Write) -> io::Result<()> {
    loop {
        let bytes = from.fill_buf()?;
        if bytes.is_empty() {
            return Ok(());
        }
        to.write_all(bytes)?;
        to.flush()?;
        let length = bytes.len();
        from.consume(length);
    }
}

fn is_timeout(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut)
}

fn is_absence(error: &io::Error) -> bool {
    use io::ErrorKind::*;
    matches!(
        error.kind(),
        NotFound | NotADirectory | ConnectionRefused | ConnectionReset | BrokenPipe | UnexpectedEof
    )
}

fn spawn_engine(paths: &Paths) -> Result<Receiver<String>> {
    let mut command = Command::new(stable_binary::newest(paths)?);
    command.args(["engine", "run"]).envs(paths.variable());
    child::spawn_detached(&mut command)
        .map_err(|it| anyhow::anyhow!(tr!("engine-failed", cause = it.to_string())))
}
