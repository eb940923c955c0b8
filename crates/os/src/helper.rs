//! A child that stays, and is spoken to in lines of JSON. It ends by itself when its input does.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::child;

const ENDING: Duration = Duration::from_secs(1);

/// One that has failed is to be dropped, since its late answer would be taken for the next one.
pub(crate) struct Helper<Answer> {
    /// None once it is being dropped.
    child: Option<Child>,
    answers: Receiver<Answer>,
}

impl<Answer: Send + 'static> Helper<Answer> {
    /// `sort` is given each line that it prints, on another thread, and returns those that are answers.
    pub fn start<Line: DeserializeOwned>(
        command: &mut Command,
        sort: impl Fn(Line) -> Option<Answer> + Send + 'static,
    ) -> io::Result<Helper<Answer>> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn()?;
        let output = child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, answers) = mpsc::channel();
        let helper = Helper { child: Some(child), answers };
        thread::Builder::new().name("helper".into()).spawn(move || {
            for line in BufReader::new(output).lines().map_while(Result::ok) {
                if let Some(answer) = serde_json::from_str(&line).ok().and_then(&sort) {
                    let _ = sender.send(answer);
                }
            }
        })?;
        Ok(helper)
    }

    pub fn is_running(&mut self) -> bool {
        self.child.as_mut().is_some_and(|child| matches!(child.try_wait(), Ok(None)))
    }

    pub fn ask(&mut self, request: &impl Serialize, deadline: Duration) -> io::Result<Answer> {
        let input = self.child.as_mut().and_then(|child| child.stdin.as_mut());
        let line = serde_json::to_string(request)? + "\n";
        input.ok_or(io::ErrorKind::BrokenPipe)?.write_all(line.as_bytes())?;
        self.answers.recv_timeout(deadline).map_err(|error| match error {
            RecvTimeoutError::Timeout => io::ErrorKind::TimedOut.into(),
            RecvTimeoutError::Disconnected => io::Error::other("it ended without an answer"),
        })
    }
}

impl<Answer> Drop for Helper<Answer> {
    fn drop(&mut self) {
        if let Some(mut child) = self.child.take() {
            drop(child.stdin.take());
            let _ = child::finish(child, ENDING);
        }
    }
}
