//! A WebSocket client on another program's unix socket. It runs on a thread of its own.

use std::net::Shutdown;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use tungstenite::Message;
use tungstenite::protocol::WebSocketConfig;

use crate::sys::{self, UnixStream};

const LONGEST_MESSAGE: usize = 64 << 20;
const READ_BUFFER: usize = 8 << 10;

/// What is said over a connection.
pub trait Dialogue: Send {
    fn opening(&mut self) -> String;
    /// Returns the messages to send in reply.
    fn hear(&mut self, message: &str) -> Vec<String>;
    /// The connection has failed or closed.
    fn end(&mut self, cause: String);
}

/// Dropping it hangs up.
#[derive(Default)]
pub struct Line(Arc<Mutex<Socket>>);

#[derive(Default)]
enum Socket {
    #[default]
    Connecting,
    Open(UnixStream),
    Closed,
}

impl Drop for Line {
    fn drop(&mut self) {
        let mut socket = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Socket::Open(stream) = std::mem::replace(&mut *socket, Socket::Closed) {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }
}

pub(crate) fn dial(path: &Path, mut dialogue: Box<dyn Dialogue>) -> Line {
    let line = Line::default();
    let (path, socket) = (path.to_owned(), line.0.clone());
    let _ = thread::Builder::new().name("websocket".into()).spawn(move || {
        let cause = talk(&path, &socket, dialogue.as_mut()).err();
        dialogue.end(cause.map(|cause| cause.to_string()).unwrap_or_default());
    });
    line
}

fn talk(
    path: &Path,
    socket: &Mutex<Socket>,
    dialogue: &mut dyn Dialogue,
) -> Result<(), Box<dyn std::error::Error>> {
    let stream = sys::connect_unix(path)?;
    match &mut *socket.lock().unwrap_or_else(PoisonError::into_inner) {
        Socket::Closed => return Ok(()),
        socket => *socket = Socket::Open(stream.try_clone()?),
    }
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER)
        .max_frame_size(Some(LONGEST_MESSAGE))
        .max_message_size(Some(LONGEST_MESSAGE));
    let (mut connection, _) =
        tungstenite::client::client_with_config("ws://localhost/", stream, Some(config))?;
    connection.send(dialogue.opening().into())?;
    loop {
        if let Message::Text(text) = connection.read()? {
            for reply in dialogue.hear(&text) {
                connection.send(reply.into())?;
            }
        }
    }
}
