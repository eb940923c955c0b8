//! The user's own alert command. Each run starts at once: behind one that hangs, an alert would be
//! late, or be sent when its wait has long been answered.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use bellboard_core::alerts::Message;
use bellboard_core::catalog::moment;
use bellboard_core::{Settings, tr};
use bellboard_os::child;
use bellboard_os::desktop::Desktop;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::cause;

pub(crate) struct AlertCommand {
    home: PathBuf,
    /// The deadline and the pause between two alerts keep these few.
    runs: Vec<JoinHandle<()>>,
    /// Of the run that has ended last.
    failure: Arc<Mutex<Option<String>>>,
}

impl AlertCommand {
    pub(super) fn new(home: PathBuf) -> AlertCommand {
        AlertCommand { home, runs: Vec::new(), failure: Arc::default() }
    }

    pub fn run(&mut self, message: &Message, desktop: &Desktop, settings: &Settings) {
        let line = settings.alert_command.trim();
        if line.is_empty() {
            return;
        }
        let mut command = desktop.shell(line);
        command.current_dir(&self.home);
        let input = serde_json::to_string(message).unwrap_or_default() + "\n";
        let deadline = Duration::from_secs_f64(settings.alert_command_seconds);
        let last_failure = self.failure.clone();
        let run = move || {
            let now = Timestamp::now();
            let time = moment(now, now, &TimeZone::system());
            let cause = match child::status(&mut command, &input, deadline) {
                Ok(status) if status.success() => None,
                Ok(status) => Some(status.to_string()),
                Err(error) => Some(cause(&error)),
            };
            let failure =
                cause.map(|cause| tr!("alert-command-failed", time = time, cause = cause));
            if let Some(failure) = &failure {
                tracing::info!("{failure}");
            }
            if let Ok(mut last_failure) = last_failure.lock() {
                *last_failure = failure;
            }
        };
        self.runs.retain(|run| !run.is_finished());
        self.runs.extend(thread::Builder::new().name("alert command".into()).spawn(run));
    }

    pub(super) fn failure(&self) -> Option<String> {
        self.failure.lock().ok()?.clone()
    }

    /// Waits a little for the runs so far.
    pub(super) fn drain(&self, longest: Duration) {
        let deadline = Instant::now() + longest;
        while !self.runs.iter().all(JoinHandle::is_finished) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(10));
        }
    }
}
