//! A WebSocket client on another program's unix socket. A [`MessageHandler`] runs on a thread of its own, and a
//! [`Connection`] on its caller's.

use std::io;
use std::net::Shutdown;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use tungstenite::protocol::WebSocketConfig;
use tungstenite::{HandshakeError, Message, WebSocket};

use crate::sys::{self, UnixStream};

const LONGEST_MESSAGE: usize = 64 << 20;
const READ_BUFFER: usize = 8 << 10;

/// What is said over a connection.
pub trait MessageHandler: Send {
    fn opening(&mut self) -> String;
    /// Returns the messages to send in reply.
    fn receive(&mut self, message: &str) -> Vec<String>;
    /// The connection has failed or closed.
    fn end(&mut self, cause: String);
}

/// Dropping it hangs up.
#[derive(Default)]
pub struct WebSocketHandle(Arc<Mutex<Socket>>);

#[derive(Default)]
enum Socket {
    #[default]
    Connecting,
    Open(UnixStream),
    Closed,
}

impl Drop for WebSocketHandle {
    fn drop(&mut self) {
        let mut socket = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Socket::Open(stream) = std::mem::replace(&mut *socket, Socket::Closed) {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }
}

pub(crate) fn connect_websocket(
    path: &Path,
    mut handler: Box<dyn MessageHandler>,
) -> WebSocketHandle {
    let line = WebSocketHandle::default();
    let path = path.to_owned();
    let socket = line.0.clone();
    let _ = thread::Builder::new().name("websocket".into()).spawn(move || {
        let cause = exchange_messages(&path, &socket, handler.as_mut()).err();
        handler.end(cause.map(|cause| cause.to_string()).unwrap_or_default());
    });
    line
}

fn exchange_messages(
    path: &Path,
    socket: &Mutex<Socket>,
    handler: &mut dyn MessageHandler,
) -> io::Result<()> {
    let stream = sys::connect_unix(path)?;
    match &mut *socket.lock().unwrap_or_else(PoisonError::into_inner) {
        Socket::Closed => return Ok(()),
        socket => *socket = Socket::Open(stream.try_clone()?),
    }
    let mut connection = Connection::over(stream)?;
    connection.send(handler.opening())?;
    loop {
        for reply in handler.receive(&connection.receive()?) {
            connection.send(reply)?;
        }
    }
}

pub struct Connection(WebSocket<UnixStream>);

impl Connection {
    /// No single read or write waits for longer than `timeout`.
    pub fn open(path: &Path, timeout: Duration) -> io::Result<Connection> {
        let stream = sys::connect_unix(path)?;
        stream.set_read_timeout(Some(timeout))?;
        stream.set_write_timeout(Some(timeout))?;
        Connection::over(stream)
    }

    fn over(stream: UnixStream) -> io::Result<Connection> {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .max_frame_size(Some(LONGEST_MESSAGE))
            .max_message_size(Some(LONGEST_MESSAGE));
        match tungstenite::client::client_with_config("ws://localhost/", stream, Some(config)) {
            Ok((socket, _)) => Ok(Connection(socket)),
            Err(HandshakeError::Interrupted(_)) => Err(io::ErrorKind::TimedOut.into()),
            Err(HandshakeError::Failure(error)) => Err(failure(error)),
        }
    }

    pub fn send(&mut self, text: String) -> io::Result<()> {
        self.0.send(text.into()).map_err(failure)
    }

    pub fn receive(&mut self) -> io::Result<String> {
        loop {
            if let Message::Text(text) = self.0.read().map_err(failure)? {
                return Ok(text.as_str().to_owned());
            }
        }
    }
}

fn failure(error: tungstenite::Error) -> io::Error {
    match error {
        tungstenite::Error::Io(error) if error.kind() == io::ErrorKind::WouldBlock => {
            io::ErrorKind::TimedOut.into()
        }
        other => io::Error::other(other),
    }
}
