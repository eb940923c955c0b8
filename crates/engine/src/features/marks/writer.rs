//! Sends a painter's bytes to a terminal, and tries again when it cannot take them.

use std::io;
use std::time::Instant;

use bellboard_core::marks::Painter;
use bellboard_os::process::ProcessId;
use bellboard_os::terminal;
use jiff::{SignedDuration, Timestamp};

/// A terminal also refuses a write while another is under way, so the first retry is quick.
const FIRST_RETRY: SignedDuration = SignedDuration::from_millis(5);
const LONGEST_RETRY: SignedDuration = SignedDuration::from_secs(1);

#[derive(Debug, Default)]
pub(super) struct MarkWriter {
    pub painter: Painter,
    pub written_at: Option<Instant>,
    retry: Option<Retry>,
    /// Why a write that had been accepted failed after all.
    late_failure: Option<String>,
}

#[derive(Debug)]
struct Retry {
    at: Timestamp,
    after: SignedDuration,
    cause: String,
}

impl MarkWriter {
    pub fn inherited() -> MarkWriter {
        MarkWriter { painter: Painter::inherited(), ..MarkWriter::default() }
    }

    pub fn write(
        &mut self,
        shell: ProcessId,
        now: Timestamp,
        paint: impl FnOnce(&mut Painter) -> String,
    ) {
        let bytes = paint(&mut self.painter);
        if !bytes.is_empty() {
            self.written_at = Some(Instant::now());
        }
        let written =
            if bytes.is_empty() { Ok(()) } else { terminal::write(shell, bytes.as_bytes()) };
        let before = self.retry.take();
        match written {
            Ok(()) => {}
            // The terminal has closed, and its mark with it.
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                self.painter = Painter::default()
            }
            Err(error) => {
                let after =
                    before.map_or(FIRST_RETRY, |retry| (retry.after * 2).min(LONGEST_RETRY));
                tracing::debug!("cannot write to the terminal of {}: {error}", shell.pid);
                self.painter.failed();
                self.retry = now.checked_add(after).ok().map(|at| Retry {
                    at,
                    after,
                    cause: error.to_string(),
                });
            }
        }
    }

    /// For the engine's end, after which nothing is tried again.
    pub fn write_last(&mut self, shell: ProcessId, paint: impl FnOnce(&mut Painter) -> String) {
        let bytes = paint(&mut self.painter);
        if bytes.is_empty() {
            return;
        }
        let written = terminal::write_when_free(shell, bytes.as_bytes());
        if written.is_err_and(|error| error.kind() != io::ErrorKind::NotFound) {
            self.painter.failed();
        }
    }

    /// The next `write` repeats a write that has failed.
    pub fn set_late_failure(&mut self, cause: Option<String>) {
        if cause.is_some() {
            self.painter.failed();
        }
        self.late_failure = cause;
    }

    pub fn due(&self) -> Option<Timestamp> {
        self.retry.as_ref().map(|retry| retry.at).or(self.painter.due())
    }

    pub fn has_marked(&self) -> bool {
        self.painter.has_marked()
    }

    /// Why writes keep failing, if they do.
    pub fn failure(&self) -> Option<String> {
        let lasting = self.retry.as_ref().filter(|retry| retry.after == LONGEST_RETRY);
        lasting.map(|retry| &retry.cause).or(self.late_failure.as_ref()).cloned()
    }
}
