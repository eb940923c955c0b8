//! macOS and Windows: reading stdin with a time limit. Neither can poll every kind of stdin, so a
//! thread reads it.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

pub(crate) struct TimedStdin(Receiver<Vec<u8>>);

impl TimedStdin {
    pub fn open() -> TimedStdin {
        let (sender, chunks) = mpsc::sync_channel(1);
        let read = move || {
            let mut buffer = [0; 8192];
            while let Ok(length @ 1..) = io::stdin().read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        };
        // With no thread the channel closes, and the input is empty.
        let _ = thread::Builder::new().spawn(read);
        TimedStdin(chunks)
    }

    /// None if it has ended, or if nothing has come in time.
    pub fn next_chunk(&self, timeout: Duration) -> Option<Vec<u8>> {
        self.0.recv_timeout(timeout).ok()
    }
}
