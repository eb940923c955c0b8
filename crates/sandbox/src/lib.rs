//! Runs the real binary in a temporary home, for the tests and the benchmark. Every process that a
//! [`Sandbox`] starts has a cleared environment, and ends when its handle is dropped.
//!
//! An [`Agent`] is a live process with a made-up session, a [`Terminal`] is a real shell in a
//! pseudoterminal, and a [`Window`] speaks to the engine as the extension does.

#[cfg(windows)]
mod console;
mod stream;
mod terminal;

use std::io::Write;
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use bellboard_agents::claude::sample::Sample;
use bellboard_os::process::{Processes, System};
use bellboard_os::{child, files};
use jiff::Timestamp;
use serde_json::Value;

#[cfg(windows)]
pub use console::Console;
pub use stream::{GONE, Watch, Window};
pub use terminal::Terminal;

/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(30);

pub struct Sandbox {
    pub binary: PathBuf,
    root: tempfile::TempDir,
    /// Set for every process.
    pub variables: Vec<(&'static str, PathBuf)>,
}

#[derive(Debug)]
pub struct Output {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<std::process::Output> for Output {
    fn from(output: std::process::Output) -> Output {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

/// Runs a command on this input.
pub fn feed(mut command: Command, input: impl AsRef<[u8]>) -> Output {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // It need not read all of it.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    Output::from(child.wait_with_output().unwrap())
}

/// A child that is killed when this is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Agent {
    sample: Sample,
    pub pid: u32,
    _process: Option<Running>,
}

impl Agent {
    /// What names its row in a call.
    pub fn key(&self) -> Value {
        serde_json::json!({"id": self.id, "pid": self.pid, "host": null})
    }

    /// Ends as the real one does at `/exit` or a hang-up: its registry entry goes first.
    pub fn leave(&self) {
        std::fs::remove_file(&self.entry_path).unwrap();
        signal(self.pid, "KILL");
    }
}

impl Deref for Agent {
    type Target = Sample;

    fn deref(&self) -> &Sample {
        &self.sample
    }
}

impl DerefMut for Agent {
    fn deref_mut(&mut self) -> &mut Sample {
        &mut self.sample
    }
}

impl Sandbox {
    pub fn new(binary: impl Into<PathBuf>) -> Sandbox {
        let root = tempfile::Builder::new().prefix("bb").tempdir().unwrap();
        let home = root.path().to_owned();
        let mut variables = vec![
            ("HOME", home.clone()),
            ("USERPROFILE", home.clone()),
            ("TMPDIR", home.clone()),
            ("BELLBOARD_HOME", home.join("bellboard")),
            ("PATH", "/usr/bin:/bin".into()),
            ("TZ", "UTC".into()),
            ("LANG", "C.UTF-8".into()),
        ];
        if cfg!(windows) {
            variables.extend(["APPDATA", "LOCALAPPDATA"].map(|name| (name, home.clone())));
            variables.extend([("TEMP", std::env::temp_dir()), ("PATHEXT", ".EXE;.CMD".into())]);
            variables.extend(std::env::var_os("SYSTEMROOT").map(|it| ("SYSTEMROOT", it.into())));
        }
        Sandbox { binary: binary.into(), root, variables }
    }

    pub fn home(&self) -> &Path {
        self.root.path()
    }

    /// The home with its links followed, as git and a process's working folder have it.
    pub fn real_home(&self) -> PathBuf {
        files::real_path(self.home())
    }

    /// Writes a file within the home, and returns its path.
    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.home().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, bytes).unwrap();
        path
    }

    /// Leaves nothing on the `PATH` but these shell scripts, each given with its name.
    #[cfg(unix)]
    pub fn only_programs(&mut self, scripts: &[(&str, &str)]) {
        use std::os::unix::fs::PermissionsExt;
        for (name, script) in scripts {
            let text = format!("#!/bin/sh\nPATH=/usr/bin:/bin; cd \"$HOME\"\n{script}\n");
            let path = self.write(&format!("bin/{name}"), text);
            std::fs::set_permissions(path, std::fs::Permissions::from_mode(0o755)).unwrap();
        }
        self.variables.push(("PATH", self.home().join("bin")));
    }

    /// The lines of a file within the home, once it has this many.
    #[track_caller]
    pub fn lines(&self, path: &str, count: usize) -> Vec<String> {
        until(path, || {
            let text = std::fs::read_to_string(self.home().join(path)).ok()?;
            let is_whole = text.ends_with('\n') && text.lines().count() >= count;
            is_whole.then(|| text.lines().map(String::from).collect())
        })
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(&self.binary);
        command.args(arguments).env_clear().envs(self.variables.iter().cloned());
        command.current_dir(self.home()).stdin(Stdio::null());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        Output::from(self.command(arguments).output().unwrap())
    }

    /// Runs a command line as an agent runs its status line.
    pub fn shell(&self, line: &str) -> Command {
        let mut command = Command::new("/bin/sh");
        command
            .args(["-c", line])
            .env_clear()
            .envs(self.variables.iter().cloned())
            .current_dir(self.home());
        command
    }

    /// Runs a shell script that must succeed. `commit NAME` in it commits a new file of that name.
    #[track_caller]
    pub fn script(&self, script: &str) {
        self.write(
            ".gitconfig",
            "[user]\nname = Test\nemail = test@example.invalid\n[init]\ndefaultBranch = main\n",
        );
        let start = r#"set -e; PATH=/usr/bin:/bin; commit() { echo "$1" >> "$1"; git add "$1"; git commit -m "$1"; }"#;
        let output = Output::from(self.shell(&format!("{start}\n{script}")).output().unwrap());
        assert_eq!(output.code, Some(0), "{script}: {output:?}");
    }

    /// What a command prints as JSON.
    #[track_caller]
    pub fn json(&self, arguments: &[&str]) -> Value {
        let output = self.run(&[arguments, &["--json"]].concat());
        output.stdout.parse().unwrap_or_else(|_| panic!("{output:?}"))
    }

    pub fn sessions(&self) -> Vec<Value> {
        self.json(&["status"])["sessions"].as_array().unwrap().clone()
    }

    pub fn engine_pid(&self) -> Option<u32> {
        Some(self.json(&["engine", "status"])["pid"].as_u64()? as u32)
    }

    /// Starts the engine as a child, with options that clients do not pass.
    pub fn engine(&self, options: &[&str]) -> Running {
        let engine =
            Running(self.command(&[&["engine", "run"], options].concat()).spawn().unwrap());
        until("the engine", || self.engine_pid());
        engine
    }

    /// An idle session in the default config folder, in no terminal.
    pub fn agent(&self) -> Agent {
        self.agent_in(".claude")
    }

    pub fn agent_in(&self, folder: &str) -> Agent {
        self.stand_in(folder, "app")
    }

    /// One that works in this folder of the home.
    pub fn agent_under(&self, cwd: &str) -> Agent {
        self.stand_in(".claude", cwd)
    }

    /// One whose process was started with these arguments and variables.
    pub fn agent_with(&self, arguments: &[&str], variables: &[(&str, &str)]) -> Agent {
        let mut command = self.shell("read -r line");
        command.arg("claude").args(arguments).envs(variables.iter().copied());
        child::without_terminal(&mut command).stdin(Stdio::piped());
        let process = Running(command.spawn().unwrap());
        self.session_of(process.0.id(), ".claude", "app", Some(process))
    }

    fn stand_in(&self, folder: &str, cwd: &str) -> Agent {
        let mut command = self.command(&["stand-in"]);
        child::without_terminal(&mut command).stdin(Stdio::piped());
        let process = Running(command.spawn().unwrap());
        self.session_of(process.0.id(), folder, cwd, Some(process))
    }

    fn session_of(&self, pid: u32, folder: &str, cwd: &str, process: Option<Running>) -> Agent {
        let id = System.find(pid).unwrap().id;
        let cwd = self.home().join(cwd);
        let mut sample =
            Sample::new(&self.home().join(folder), id, cwd.to_str().unwrap(), Timestamp::now());
        sample.status("idle", None).unwrap();
        Agent { sample, pid, _process: process }
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        let _ = self.command(&["engine", "stop"]).output();
    }
}

/// Sends a signal to a process that the test has started. After `KILL` it waits for the process's
/// end, which on a busy machine comes well after the signal.
pub fn signal(pid: u32, name: &str) {
    let process = System.find(pid);
    let mut kill = Command::new("/bin/sh");
    assert!(
        kill.env_clear().args(["-c", &format!("kill -s {name} {pid}")]).status().unwrap().success()
    );
    if let ("KILL", Some(process)) = (name, process) {
        until_true("a killed process's end", || process.id.current().is_none());
    }
}

/// Waits for `probe` to find something.
#[track_caller]
pub fn until<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + TIMEOUT;
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Waits for `condition` to hold.
#[track_caller]
pub fn until_true(what: &str, mut condition: impl FnMut() -> bool) {
    until(what, || if condition() { Some(()) } else { None });
}
