//! Our own processes: short ones with a deadline, and the engine.

use std::fs::File;
use std::io::{self, BufRead, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, ExitCode, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use wait_timeout::ChildExt;

pub use crate::environment::Environment;
use crate::{process, sys};

/// What the engine needs to find its files and certificates, to run programs on Windows and to tell the time. It inherits nothing else.
const INHERITED: [&str; 22] = [
    "BELLBOARD_HOME",
    "BELLBOARD_LOG",
    "HOME",
    "XDG_CONFIG_HOME",
    "XDG_DATA_HOME",
    "XDG_STATE_HOME",
    "SSL_CERT_FILE",
    "SSL_CERT_DIR",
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

/// Of what a child prints, only this much is read.
const LONGEST_OUTPUT: u64 = 16 << 20;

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

/// Runs a command on this input. At the deadline it is killed, with all that it has started.
pub fn run(command: &mut Command, input: &str, deadline: Duration) -> io::Result<Ended> {
    // Files, because a pipe stays open for as long as anything that the child handed it to.
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdin(if input.is_empty() { Stdio::null() } else { Stdio::piped() });
    let mut child = command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?).spawn()?;
    if let Some(mut stdin) = child.stdin.take() {
        let input = input.to_owned();
        // It need not read any of it.
        let _ = thread::Builder::new().spawn(move || stdin.write_all(input.as_bytes()));
    }
    let read = |mut file: File| {
        let mut bytes = Vec::new();
        file.rewind()?;
        file.take(LONGEST_OUTPUT).read_to_end(&mut bytes)?;
        io::Result::Ok(String::from_utf8_lossy(&bytes).into_owned())
    };
    Ok(Ended { status: finish(child, deadline)?, stdout: read(stdout)?, stderr: read(stderr)? })
}

/// Like [`output`], for one line that must reach no file.
pub fn secret(command: &mut Command, deadline: Duration) -> io::Result<String> {
    let mut child =
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let (stdout, (sender, lines)) = (child.stdout.take(), mpsc::channel());
    let read = move || {
        let mut line = String::new();
        let read = stdout.map(|it| io::BufReader::new(it.take(1 << 16)).read_line(&mut line));
        drop(sender.send(read.transpose().map(|_| line)));
    };
    let reader = thread::Builder::new().spawn(read);
    let status = finish(child, deadline)?;
    reader?;
    let stdout = lines.recv_timeout(Duration::from_secs(1)).map_err(io::Error::other)??;
    Ended { status, stdout, stderr: String::new() }.output()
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
    process::descendants(&[pid]).into_iter().flatten().for_each(sys::kill);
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
