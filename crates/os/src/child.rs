//! Our own processes: short ones with a deadline, and the engine.

use std::io::{self, Read, Seek};
use std::process::{Child, Command, ExitCode, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use wait_timeout::ChildExt;

use crate::sys;

/// What the engine needs to find its files and to tell the time. It inherits nothing else.
const INHERITED: [&str; 15] = [
    "BELLBOARD_HOME",
    "BELLBOARD_LOG",
    "HOME",
    "XDG_CONFIG_HOME",
    "XDG_DATA_HOME",
    "XDG_STATE_HOME",
    "TZ",
    "TZDIR",
    "APPDATA",
    "COMPUTERNAME",
    "LOCALAPPDATA",
    "SYSTEMROOT",
    "TEMP",
    "TMP",
    "USERPROFILE",
];

/// Runs a command and returns what it printed. It is killed at the deadline.
pub fn output(command: &mut Command, deadline: Duration) -> io::Result<String> {
    // A file, because a pipe stays open for as long as anything that the child handed it to.
    let mut printed = tempfile::tempfile()?;
    command.stdin(Stdio::null()).stdout(printed.try_clone()?).stderr(Stdio::null());
    finish(command.spawn()?, deadline)?;
    let mut bytes = Vec::new();
    printed.rewind()?;
    printed.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

pub(crate) fn finish(mut child: Child, deadline: Duration) -> io::Result<()> {
    match child.wait_timeout(deadline)? {
        Some(status) if status.success() => Ok(()),
        Some(status) => Err(io::Error::other(status.to_string())),
        None => {
            child.kill()?;
            child.wait()?;
            Err(io::ErrorKind::TimedOut.into())
        }
    }
}

/// Starts a process that outlives this one, and keeps none of its terminal, folder, open files or
/// environment. Variables already set on `command` are kept. The channel gets what it has written
/// to stderr once it ends, which is how it says why it could not start.
pub fn spawn_detached(command: &mut Command) -> io::Result<Receiver<String>> {
    let set = command.get_envs().filter_map(|(key, value)| Some((key.into(), value?.into())));
    let inherited = INHERITED.iter().filter_map(|key| Some((key.into(), std::env::var_os(key)?)));
    let variables: Vec<(std::ffi::OsString, std::ffi::OsString)> = inherited.chain(set).collect();
    command.env_clear().envs(variables);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = sys::spawn_detached(command)?;
    let (sender, last_words) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let stderr = child.stderr.take();
        let _ = child.wait();
        let words = stderr.and_then(|stderr| io::read_to_string(stderr).ok()).unwrap_or_default();
        let _ = sender.send(words.trim().to_owned());
    })?;
    Ok(last_words)
}

/// Keeps a child out of this process's terminal, as if it ran in another.
pub fn without_terminal(command: &mut Command) -> &mut Command {
    sys::leave_terminal(command);
    command
}

/// Runs a program in this process's place. Windows cannot, so there it is waited for, and its
/// exit code is returned.
pub fn hand_over(command: &mut Command) -> io::Result<ExitCode> {
    sys::hand_over(command)
}

/// Calls `stop` when the system asks this process to end, which then does not end by itself.
pub fn on_termination(stop: impl FnMut() + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(stop).map_err(io::Error::other)
}

/// Stops this process's job as Ctrl+Z does, and returns when it goes on.
pub fn suspend() {
    sys::suspend();
}

/// Readies this process for a long life: `stop` is called when the system asks it to end, and it
/// may hold a file open for each of many sessions.
pub fn become_service(stop: impl FnMut() + Send + 'static) -> io::Result<()> {
    sys::raise_open_file_limit();
    on_termination(stop)
}
