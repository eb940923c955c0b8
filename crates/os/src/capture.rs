//! What a child prints to one of its streams, in memory and up to a limit.
//!
//! A pipe stays open for as long as anything that the child has handed it to, such as a shared ssh
//! connection. So the end of the output is not the pipe's end, but a marker that we write into the
//! pipe once the child has exited.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use memchr::memmem;

const LIMIT: u64 = 16 << 20;

type Marker = [u8; 16];

pub(crate) struct Capture {
    writer: PipeWriter,
    marker: Marker,
    output: Receiver<io::Result<Vec<u8>>>,
}

impl Capture {
    pub fn start() -> io::Result<Capture> {
        let (mut reader, writer) = io::pipe()?;
        let marker = fastrand::u128(..).to_ne_bytes();
        let (sender, output) = mpsc::channel();
        thread::Builder::new().name("capture".into()).spawn(move || {
            let output = read_until(&mut reader, marker);
            let is_whole = output.is_ok();
            let _ = sender.send(output);
            // A closed pipe ends a child that prints too much. It must not end a daemon that prints a little.
            if is_whole {
                let _ = io::copy(&mut reader.take(LIMIT), &mut io::sink());
            }
        })?;
        Ok(Capture { writer, marker, output })
    }

    pub fn writer(&self) -> io::Result<PipeWriter> {
        self.writer.try_clone()
    }

    /// To be called once the child has exited.
    pub fn finish(mut self) -> io::Result<String> {
        // This fails only if the reader has stopped, and that says why.
        let _ = self.writer.write_all(&self.marker);
        let bytes = self.output.recv().map_err(io::Error::other)??;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

fn read_until(reader: &mut PipeReader, marker: Marker) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut chunk = [0; 16 << 10];
    while bytes.len() as u64 <= LIMIT {
        let length = match reader.read(&mut chunk) {
            Ok(0) => return Ok(bytes),
            Ok(length) => length,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) => return Err(error),
        };
        let unsearched = bytes.len().saturating_sub(marker.len());
        bytes.extend_from_slice(&chunk[..length]);
        if let Some(at) = memmem::find(&bytes[unsearched..], &marker) {
            bytes.truncate(unsearched + at);
            return Ok(bytes);
        }
    }
    Err(io::Error::other(format!("it printed more than {} MiB", LIMIT >> 20)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_output_is_whole_although_the_pipe_stays_open() {
        let capture = Capture::start().unwrap();
        let mut daemon = capture.writer().unwrap();
        let text = "é".repeat(100_000);
        daemon.write_all(text.as_bytes()).unwrap();
        assert_eq!(capture.finish().unwrap(), text);
        daemon.write_all(b"later").unwrap();
    }

    #[test]
    fn output_without_end_is_cut_off() {
        let capture = Capture::start().unwrap();
        io::copy(&mut io::repeat(b'y'), &mut capture.writer().unwrap()).unwrap_err();
        assert_eq!(capture.finish().unwrap_err().to_string(), "it printed more than 16 MiB");
    }
}
