//! One connection: finding the engine, starting it, and replacing an older one.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};
use std::{fmt, thread};

use anyhow::{Context, Result, anyhow, bail};
use bellboard_core::tr;
use bellboard_os::socket::{self, Stream};
use bellboard_os::{Paths, child};
use bellboard_protocol::lifetime::{Handover, Hello, Introduce, Stop};
use bellboard_protocol::sessions::{SessionsParams, SessionsTopic};
use bellboard_protocol::{Environment, Greeting, Request, SESSIONS, Topic};
use lsp_server::Message;
use serde::Serialize;
use serde_json::Value;

use crate::{SessionsEvent, SnapshotBuilder, greeting, stable_binary, version, wire};

const ANSWER_DEADLINE: Duration = Duration::from_secs(5);
const START_DEADLINE: Duration = Duration::from_secs(20);

/// The error of a system that will not run the engine's binary. To try again would change nothing.
#[derive(Debug)]
pub struct EngineRefused(String);

impl fmt::Display for EngineRefused {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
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
        match client.call::<Hello>(greeting()) {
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
                (Some(older), _) => {
                    older.end_engine::<Handover>(greeting());
                    // An engine that this client has started has lost the lock to that one.
                    started = None;
                }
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
        self.call::<Introduce>(environment)
    }

    pub fn call<R: Request>(&mut self, params: R::Params) -> Result<R::Response> {
        Ok(serde_json::from_value(self.ask(R::METHOD, params)?)?)
    }

    /// For a request whose answer may take this long.
    pub fn call_within<R: Request>(
        &mut self,
        time: Duration,
        params: R::Params,
    ) -> Result<R::Response> {
        socket::set_timeout(&self.stream, Some(time));
        let response = self.call::<R>(params);
        socket::set_timeout(&self.stream, Some(ANSWER_DEADLINE));
        response
    }

    /// For a topic that is read through a request. The values that it is sent are passed over.
    pub fn subscribe<T: Topic>(&mut self, params: T::Params) -> Result<()> {
        self.ask(&T::subscribe_method(), params)?;
        Ok(())
    }

    fn ask(&mut self, method: &str, params: impl Serialize) -> Result<Value> {
        self.send(method, params).context(tr!("engine-unreachable"))?;
        loop {
            if let Message::Response(response) = self.read().context(tr!("engine-unreachable"))? {
                return match response.response_result {
                    Ok(value) => Ok(value),
                    Err(error) => bail!(error.message),
                };
            }
        }
    }

    fn read(&mut self) -> io::Result<Message> {
        match wire::read(&mut self.reader) {
            Ok(Some(message)) => Ok(message),
            Ok(None) => Err(io::ErrorKind::UnexpectedEof.into()),
            Err(error) if is_timeout(&error) => Err(io::ErrorKind::TimedOut.into()),
            Err(error) => Err(error),
        }
    }

    fn send(&mut self, method: &str, params: impl Serialize) -> io::Result<()> {
        self.requests += 1;
        (&*self.stream).write_all(&wire::request(self.requests, method, params)?)
    }

    /// What becomes of the sessions, until the engine goes away or stops answering.
    pub fn follow_sessions(mut self, resumed: bool) -> impl Iterator<Item = SessionsEvent> {
        let params = SessionsParams { resumed, with_long_texts: true };
        // If this fails, so does the first read.
        let _ = self.send(&SessionsTopic::subscribe_method(), params);
        let mut builder = SnapshotBuilder::default();
        std::iter::from_fn(move || self.next_message()).filter_map(move |it| builder.read(it))
    }

    /// A silent engine is asked whether it is still there.
    fn next_message(&mut self) -> Option<Message> {
        let mut has_asked = false;
        while let Err(error) = self.reader.fill_buf() {
            match error.kind() {
                io::ErrorKind::Interrupted => {}
                _ if is_timeout(&error) && !has_asked => {
                    has_asked = true;
                    self.send(Hello::METHOD, greeting()).ok()?;
                }
                _ => return None,
            }
        }
        wire::read(&mut self.reader).ok()?
    }

    /// Waits for the engine to end, and returns whether it has.
    pub fn stop_engine(self) -> bool {
        self.end_engine::<Stop>(())
    }

    fn end_engine<R: Request>(mut self, params: R::Params) -> bool {
        let sent = self.send(R::METHOD, params);
        let ended = sent.and_then(|()| io::copy(&mut self.reader, &mut io::sink()));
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
        let input_ended = ended.clone();
        let stream = self.stream.clone();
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
    child::spawn_detached(&mut command).map_err(|error| {
        let program = Path::new(command.get_program()).display();
        let message = tr!("engine-failed", cause = format!("{program}: {error}"));
        if child::is_refusal(&error) {
            anyhow::Error::msg(EngineRefused(message))
        } else {
            anyhow!(message)
        }
    })
}
