//! The engine's log. Nothing from a conversation goes into it.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Mutex;

use bellboard_os::files;
use tracing::Level;

/// With the one before it, the log takes at most twice this.
const LARGEST_LOG: u64 = 512 << 10;

/// `BELLBOARD_LOG=debug` makes it say more.
pub(crate) fn start(path: PathBuf) {
    let level = std::env::var("BELLBOARD_LOG").ok().and_then(|level| level.parse().ok());
    let writer = Mutex::new(CappedLog { path, largest: LARGEST_LOG });
    let log = tracing_subscriber::fmt().with_writer(writer).with_target(false);
    // Nobody reads stderr, and a full disk must not stop the engine.
    let _ = log.log_internal_errors(false).with_max_level(level.unwrap_or(Level::INFO)).try_init();
    // The panic's message could quote a prompt.
    std::panic::set_hook(Box::new(|panic| tracing::error!("panicked at {:?}", panic.location())));
}

/// Lines are rare, so the file is opened for each, and may be deleted at any time.
struct CappedLog {
    path: PathBuf,
    largest: u64,
}

impl Write for CappedLog {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        if fs::metadata(&self.path).is_ok_and(|log| log.len() + line.len() as u64 > self.largest) {
            fs::rename(&self.path, self.path.with_added_extension("old"))?;
        }
        files::open_for_appending(&self.path)?.write(line)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_log_keeps_its_newest_lines_within_the_cap() {
        let folder = tempfile::tempdir().unwrap();
        let mut log = CappedLog { path: folder.path().join("engine.log"), largest: 4 };
        for line in ["1\n", "2\n", "3\n", "4\n", "5\n"] {
            log.write_all(line.as_bytes()).unwrap();
        }
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!([read("engine.log.old"), read("engine.log")], ["3\n4\n", "5\n"]);
    }
}
