//! JSON-RPC messages on a byte stream.

use std::io::{self, BufRead, Read};
use std::sync::Arc;

use bellboard_os::socket::Stream;
use lsp_server::{Message, Response};
use serde::Serialize;

const LONGEST_MESSAGE: u64 = 64 << 20;
const LONGEST_HEADER: u64 = 1024;
/// Over SSH, whatever a shell's start-up file prints comes before the first header.
const LONGEST_BANNER: u64 = 64 << 10;

/// None at the end of the stream. `Message::read` would allocate whatever length a peer claims,
/// and put the peer's text in its error.
pub fn read(stream: &mut impl BufRead) -> io::Result<Option<Message>> {
    read_within(stream, LONGEST_HEADER)
}

pub fn read_from_shell(stream: &mut impl BufRead) -> io::Result<Option<Message>> {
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

#[derive(Serialize)]
struct Call<'a, P> {
    jsonrpc: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<i32>,
    method: &'a str,
    params: P,
}

pub fn request(id: i32, method: &str, params: impl Serialize) -> io::Result<Vec<u8>> {
    frame(Call { jsonrpc: "2.0", id: Some(id), method, params })
}

/// There is no `Value` in between, which for a large one costs several times as much.
pub fn notification(method: &str, params: impl Serialize) -> io::Result<Vec<u8>> {
    frame(Call { jsonrpc: "2.0", id: None, method, params })
}

pub fn response(response: Response) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    Message::from(response).write(&mut bytes)?;
    Ok(bytes)
}

fn frame(message: impl Serialize) -> io::Result<Vec<u8>> {
    let body = serde_json::to_vec(&message)?;
    Ok([format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), &body].concat())
}

/// The reading side of a stream that another thread writes to.
pub struct Shared(pub Arc<Stream>);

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
