//! The user's own alert command. Each run starts at once: behind one that hangs, an alert would be
//! late, or be sent when its wait has long been answered.

use std::time::{Duration, Instant};

use bellboard_core::alerts::Message;
use bellboard_core::catalog::moment;
use bellboard_core::tr;
use bellboard_os::child;

use super::failure::{LastFailure, cause};
use crate::context::Context;
use crate::tasks::Task;

#[derive(Default)]
pub(super) struct AlertCommand {
    /// The deadline and the pause between two alerts keep these few.
    runs: Vec<Task<()>>,
    failure: LastFailure,
}

impl AlertCommand {
    pub fn run(&mut self, cx: &Context, message: &Message) {
        let line = cx.settings.alert_command.trim();
        if line.is_empty() {
            return;
        }
        let mut command = cx.clients.desktop().shell(line);
        command.current_dir(&cx.paths.home);
        let input = serde_json::to_string(message).unwrap_or_default() + "\n";
        let timeout = Duration::from_secs_f64(cx.settings.alert_command_seconds);
        let time = moment(cx.now.time, cx.now.time, cx.zone);
        let last_failure = self.failure.clone();
        let run = move || {
            let cause = match child::status(&mut command, &input, timeout) {
                Ok(status) if status.success() => None,
                Ok(status) => Some(status.to_string()),
                Err(error) => Some(cause(&error)),
            };
            last_failure.set(cause.map(|it| tr!("alert-command-failed", time = time, cause = it)));
        };
        self.runs.retain(|run| run.result().is_none());
        self.runs.push(cx.tasks.spawn("alert command", timeout, run));
    }

    pub fn failure(&self) -> Option<String> {
        self.failure.get()
    }

    /// Waits a little for the runs so far.
    pub fn drain(&mut self, longest: Duration) {
        let deadline = Instant::now() + longest;
        for run in self.runs.drain(..) {
            let _ = run.wait_until(deadline);
        }
    }
}
