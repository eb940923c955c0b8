//! JSON-RPC messages on a byte stream.

use std::io::{self, BufRead, Read, Write};
use std::sync::Arc;

use bellboard_os::socket::Stream;
use bellboard_protocol::Notice;
use lsp_server::Message;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

const LONGEST_MESSAGE: u64 = 64 << 20;
const LONGEST_HEADER: u64 = 1024;
/// Over SSH, whatever a shell's start-up file prints comes before the first header.
const LONGEST_BANNER: u64 = 64 << 10;

/// None at the end of the stream. `Message::read` would allocate whatever length a peer claims,
/// and put the peer's text in its error.
pub(crate) fn read(stream: &mut impl BufRead) -> io::Result<Option<Message>> {
    read_within(stream, LONGEST_HEADER)
}

pub(crate) fn read_from_shell(stream: &mut impl BufRead) -> io::Result<Option<Message>> {
    read_within(stream, LONGEST_BANNER)
}

fn read_within(stream: &mut impl BufRead, longest_header: u64) -> io::Result<Option<Message>> {
    let invalid = |what| io::Error::new(io::ErrorKind::InvalidData, what);
    let mut header = Vec::new();
    while !header.ends_with(b"\r\n\r\n") {
        let room = longest_header - header.len() as u64;
        if stream.take(room).read_until(b'\n', &mut header)? == 0 {
            return if header.is_empty() { Ok(None) } else { Err(invalid("no message header")) };
        }
    }
    let header = String::from_utf8_lossy(&header).to_ascii_lowercase();
    let length =
        header.lines().find_map(|line| line.rsplit_once("content-length:")?.1.trim().parse().ok());
    let length = length.filter(|length| *length <= LONGEST_MESSAGE);
    let mut body = Vec::new();
    stream
        .take(length.ok_or_else(|| invalid("no usable Content-Length"))?)
        .read_to_end(&mut body)?;
    serde_json::from_slice(&body).map(Some).map_err(|_| invalid("not a JSON-RPC message"))
}

/// In one write, where `Message::write` makes several.
pub(crate) fn write(mut stream: impl Write, message: impl Into<Message>) -> io::Result<()> {
    let mut bytes = Vec::new();
    message.into().write(&mut bytes)?;
    stream.write_all(&bytes)
}

/// Without a `Value` in between, which for a large snapshot costs several times as much.
pub(crate) fn frame(notice: &Notice) -> io::Result<Vec<u8>> {
    #[derive(Serialize)]
    struct Framed<'a> {
        jsonrpc: &'static str,
        #[serde(flatten)]
        notice: &'a Notice,
    }
    let body = serde_json::to_vec(&Framed { jsonrpc: "2.0", notice })?;
    Ok([format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), &body].concat())
}

/// The method and the parameters of a call.
pub(crate) fn split(message: &impl Serialize) -> (String, Value) {
    let mut value = serde_json::to_value(message).unwrap_or_default();
    (value["method"].as_str().unwrap_or_default().to_owned(), value["params"].take())
}

pub(crate) fn join<T: DeserializeOwned>(method: String, params: Value) -> serde_json::Result<T> {
    let mut message = json!({ "method": method });
    message["params"] = params;
    serde_json::from_value(message)
}

/// The reading side of a stream that another thread writes to.
pub(crate) struct Shared(pub Arc<Stream>);

impl Read for Shared {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        (&*self.0).read(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fuzz_messages() {
        let body = r#"{"id": 1, "method": "pause", "params": {"seconds": 5}}"#;
        let seed = format!("Welcome\nContent-Length: {}\r\n\r\n{body}", body.len()).repeat(2);
        bellboard_fuzz::bytes(&[seed], |mut bytes| {
            let mut left = bytes.len();
            while let Ok(Some(_)) = read_from_shell(&mut bytes) {
                assert!(bytes.len() < std::mem::replace(&mut left, bytes.len()));
            }
        });
    }
}
