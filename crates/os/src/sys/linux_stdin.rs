//! Linux: reading stdin with a time limit. A thread for that would be a tenth of a hook's time.

use std::io;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;

pub(crate) struct TimedStdin;

impl TimedStdin {
    pub fn open() -> TimedStdin {
        TimedStdin
    }

    /// None or nothing if it has ended, or if nothing has come in time.
    pub fn next_chunk(&self, timeout: Duration) -> Option<Vec<u8>> {
        let stdin = io::stdin();
        let timeout = Timespec::try_from(timeout).ok()?;
        let mut wanted = [PollFd::new(&stdin, PollFlags::IN)];
        if retry_on_intr(|| poll(&mut wanted, Some(&timeout))).ok()? == 0 {
            return None;
        }
        let mut chunk = vec![0; 8192];
        let length = retry_on_intr(|| rustix::io::read(&stdin, &mut chunk[..])).ok()?;
        chunk.truncate(length);
        Some(chunk)
    }
}
