//! Our own processes: short ones with a deadline, and the engine.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, ExitCode, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use wait_timeout::ChildExt;

use crate::capture::Capture;
pub use crate::environment::Environment;
use crate::{process, snap, sys};

/// What the engine needs to find its files and certificates, to run programs on Windows and to tell the time. It inherits nothing else.
const INHERITED: [&str; 24] = [
    "BELLBOARD_HOME",
    "BELLBOARD_LOG",
    "HOME",
    "XDG_CONFIG_HOME",
    "XDG_DATA_HOME",
    snap::ORIGINAL_DATA_HOME,
    "XDG_STATE_HOME",
    "SSL_CERT_FILE",
    "SSL_CERT_DIR",
    "TMPDIR",
    "TZ",
    "TZDIR",
    "APPDATA",
    "COMPUTERNAME",
    "LOCALAPPDATA",
    "COMSPEC",
    "PATHEXT",
    // Without it, Windows' ssh exits without a word.
    "PROGRAMDATA",
    "SYSTEMDRIVE",
    "SYSTEMROOT",
    "WINDIR",
    "TEMP",
    "TMP",
    "USERPROFILE",
];

/// How long a child may go on once this process has ended. That is enough to send an alert.
const GRACE: Duration = Duration::from_secs(2);

/// A child that has run to its end.
pub struct Ended {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

impl Ended {
    /// What it printed, or else how it failed, with its last words.
    pub fn output(self) -> io::Result<String> {
        if self.status.success() {
            return Ok(self.stdout);
        }
        let words = self.stderr.lines().rfind(|line| !line.trim().is_empty());
        let words = words.map(|words| format!(" ({})", words.trim())).unwrap_or_default();
        Err(io::Error::other(format!("{}{words}", self.status)))
    }
}

/// Runs a command and returns what it printed. It is killed at the deadline.
pub fn output(command: &mut Command, deadline: Duration) -> io::Result<String> {
    run(command, "", deadline)?.output()
}

/// Runs a command on this input. It is killed, with all that it has started, at the deadline or soon
/// after this process has ended.
pub fn run(command: &mut Command, input: &str, deadline: Duration) -> io::Result<Ended> {
    capture(command, input, deadline, GRACE)
}

/// Like [`run`], for a command that would leave the user's files half changed if it were cut short.
/// It has its whole deadline, even if this process ends.
pub fn run_to_end(command: &mut Command, deadline: Duration) -> io::Result<Ended> {
    capture(command, "", deadline, deadline)
}

/// Like [`run`], for a command whose output is of no use.
pub fn status(command: &mut Command, input: &str, deadline: Duration) -> io::Result<ExitStatus> {
    command.stdout(Stdio::null()).stderr(Stdio::null());
    supervise(command, input, deadline, GRACE)
}

/// Like [`output`], for one line that must not be quoted in an error.
pub fn secret(command: &mut Command, deadline: Duration) -> io::Result<String> {
    let ended = run(command, "", deadline)?;
    let stdout = ended.stdout.lines().next().unwrap_or_default().to_owned();
    Ended { status: ended.status, stdout, stderr: String::new() }.output()
}

fn capture(
    command: &mut Command,
    input: &str,
    deadline: Duration,
    grace: Duration,
) -> io::Result<Ended> {
    let stdout = Capture::start()?;
    let stderr = Capture::start()?;
    command.stdout(stdout.writer()?).stderr(stderr.writer()?);
    let status = supervise(command, input, deadline, grace);
    // Too much output comes first, since it is why the child has failed.
    let stdout = stdout.finish()?;
    let stderr = stderr.finish()?;
    Ok(Ended { status: status?, stdout, stderr })
}

fn supervise(
    command: &mut Command,
    input: &str,
    deadline: Duration,
    grace: Duration,
) -> io::Result<ExitStatus> {
    command.stdin(if input.is_empty() { Stdio::null() } else { Stdio::piped() });
    sys::lead_group(command);
    let mut child = command.spawn()?;
    let _guard = sys::Guard::new(&child, grace);
    if let Some(mut stdin) = child.stdin.take() {
        let input = input.to_owned();
        // It need not read any of it.
        let _ = thread::Builder::new().spawn(move || stdin.write_all(input.as_bytes()));
    }
    finish(child, deadline)
}

/// Until the result is dropped, the child is killed soon after this process ends, however that ends.
pub fn guard(child: &Child) -> impl Sized + use<> {
    sys::Guard::new(child, GRACE)
}

/// Waits for a child. At the deadline it is killed, with all that it has started.
pub fn finish(mut child: Child, deadline: Duration) -> io::Result<ExitStatus> {
    if let Some(status) = child.wait_timeout(deadline)? {
        return Ok(status);
    }
    kill_family(child.id());
    child.kill()?;
    child.wait()?;
    Err(io::ErrorKind::TimedOut.into())
}

/// Kills a child of ours, and all that it has started.
pub(crate) fn kill_family(pid: u32) {
    for pid in process::descendants(&[pid]).concat() {
        sys::kill(pid);
    }
    sys::kill_group(pid);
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

/// Whether a program could not be started because the system forbids it or cannot run its kind, and not
/// for a lack that may pass.
pub fn is_refusal(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::PermissionDenied
        || error.raw_os_error().is_some_and(|code| sys::REFUSALS_TO_RUN.contains(&code))
}

/// Whether to run this program would only offer to install it.
pub fn is_placeholder(program: &Path) -> bool {
    sys::is_placeholder(program)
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

/// Ends this process once nobody reads its output any more. On Windows only a write finds that out.
pub fn exit_with_reader() {
    std::thread::spawn(|| {
        if sys::await_closed_stdout() {
            std::process::exit(0);
        }
    });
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
