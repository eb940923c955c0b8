//! Which terminals show which panes of a tmux server, and going to and typing into a pane.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use crate::child;
use crate::process::{Processes, System};

/// The variable by which a process in a pane knows its server.
pub const VARIABLE: &str = "TMUX";
/// The window option that holds a window's mark.
pub const MARK_OPTION: &str = "@bellboard";
const SWITCH: &str = "switch-client";
const DEADLINE: Duration = Duration::from_secs(2);

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Server {
    socket: PathBuf,
    pub pid: u32,
}

/// One pane, and the way to its server.
#[derive(Debug)]
pub struct Pane {
    program: PathBuf,
    socket: PathBuf,
    /// Such as `%3`.
    id: String,
    /// Some client is attached to a tmux session that has it.
    pub is_attached: bool,
}

/// A pane, and a client that is attached to a tmux session that has it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Attachment {
    pub pane_pid: u32,
    pub client_pid: u32,
    pub view: PaneView,
}

/// How much a client shows of a pane.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum PaneView {
    /// It is in another window, or behind a zoomed pane.
    Hidden,
    Shown,
    /// Keys go to it.
    Selected,
}

impl Server {
    /// The one that this process runs in.
    pub fn own() -> Option<Server> {
        Server::parse(&std::env::var_os(VARIABLE)?)
    }

    /// From the value of [`VARIABLE`]: `socket,pid,session`.
    pub fn parse(value: &OsStr) -> Option<Server> {
        let mut parts = value.to_str()?.rsplitn(3, ',').skip(1);
        let pid = parts.next()?.parse().ok()?;
        Some(Server { socket: parts.next()?.into(), pid })
    }

    /// Asks the server, which may take until a deadline. `search_path` is a `PATH` to find tmux
    /// on, should the server's own program be gone.
    pub fn attachments(&self, search_path: Option<&OsStr>) -> io::Result<Vec<Attachment>> {
        query(&mut command(&self.program(search_path), &self.socket))
    }

    /// The pane whose first process is one of `pids`.
    pub fn pane(&self, pids: &[u32], search_path: Option<&OsStr>) -> io::Result<Pane> {
        let program = self.program(search_path);
        let socket = self.socket.clone();
        let format = "#{pane_pid} #{session_attached} #{pane_id}";
        let panes = child::output(
            command(&program, &socket).args(["list-panes", "-a", "-F", format]),
            DEADLINE,
        )?;
        let fitting = panes.lines().filter_map(|line| {
            let (pid, rest) = line.split_once(' ')?;
            let (clients, id) = rest.split_once(' ')?;
            if pids.contains(&pid.parse().ok()?) { Some((clients != "0", id)) } else { None }
        });
        let (is_attached, id) = fitting.max().ok_or(io::ErrorKind::NotFound)?;
        Ok(Pane { program, socket, id: id.to_owned(), is_attached })
    }

    /// Gives each window the first of `marks` that is for one of its panes, and takes the mark off
    /// the others. Each is for the pane whose first process has that pid.
    pub fn mark_windows(
        &self,
        marks: &[(u32, char)],
        search_path: Option<&OsStr>,
    ) -> io::Result<()> {
        let program = self.program(search_path);
        let format = format!("#{{pane_pid}} #{{window_id}} #{{{MARK_OPTION}}}");
        let mut list = command(&program, &self.socket);
        // Without `-u` or a UTF-8 locale, tmux prints `_` for a mark.
        let panes = child::output(list.args(["-u", "list-panes", "-a", "-F", &format]), DEADLINE)?;
        let mut windows = BTreeMap::<&str, (&str, Vec<u32>)>::new();
        for line in panes.lines() {
            let mut words = line.split(' ');
            let (Some(pid), Some(window)) = (words.next(), words.next()) else { continue };
            let shown = words.next().unwrap_or_default();
            windows.entry(window).or_insert((shown, Vec::new())).1.extend(pid.parse::<u32>());
        }
        // One command for each, since tmux stops at a window that has just closed.
        for (window, (shown, pids)) in windows {
            let wanted = marks.iter().find(|(pid, _)| pids.contains(pid));
            let wanted = wanted.map(|(_, mark)| mark.to_string()).unwrap_or_default();
            if wanted == shown {
                continue;
            }
            let mut set = command(&program, &self.socket);
            if wanted.is_empty() {
                set.args(["set-option", "-wqu", "-t", window, MARK_OPTION]);
            } else {
                set.args(["set-option", "-wq", "-t", window, MARK_OPTION, &wanted]);
            }
            child::output(&mut set, DEADLINE)?;
        }
        Ok(())
    }

    /// Shows a text for some seconds in the status line of the client that was used last.
    pub fn show_message(&self, text: &str, search_path: Option<&OsStr>) -> io::Result<()> {
        let mut tmux = command(&self.program(search_path), &self.socket);
        // tmux would run `#(…)` in it, and take a last `;` for the end of the command.
        let literal = format!("{} ", text.replace('#', "##").replace('%', "%%"));
        child::output(tmux.args(["display-message", "-d", "8000", "--", &literal]), DEADLINE)
            .map(drop)
    }

    /// A client of another version may be refused, so the server's own program comes first.
    fn program(&self, search_path: Option<&OsStr>) -> PathBuf {
        let own = System.launch(self.pid, &[]).program.filter(|path| is_tmux(path));
        let folders = search_path.into_iter().flat_map(std::env::split_paths);
        let mut candidates = own.into_iter().chain(folders.map(|folder| folder.join("tmux")));
        candidates
            .find(|path| path.is_absolute() && path.is_file())
            .unwrap_or_else(|| "tmux".into())
    }
}

impl Pane {
    /// Makes it the one that the clients of its tmux session show.
    pub fn select(&self) -> io::Result<()> {
        self.run(&["select-window", "-t", &self.id, ";", "select-pane", "-t", &self.id])
    }

    /// The pid of the client of its tmux session that was used last.
    pub fn latest_client(&self) -> Option<u32> {
        let mut list = command(&self.program, &self.socket);
        list.args(["list-clients", "-t", &self.id, "-F", "#{client_activity} #{client_pid}"]);
        let clients = child::output(&mut list, DEADLINE).ok()?;
        let clients = clients.lines().filter_map(|line| {
            let (activity, pid) = line.split_once(' ')?;
            Some((activity.parse::<u64>().ok()?, pid.parse().ok()?))
        });
        clients.max().map(|(_, pid)| pid)
    }

    /// A paste goes straight to the pane's program. Sent keys would be taken by copy mode, and
    /// repeated in every synchronized pane.
    pub fn type_in(&self, keys: &str) -> io::Result<()> {
        let buffer = format!("bellboard{}", self.id);
        let paste = |flags| {
            let set = ["set-buffer", "-b", &buffer, "--", keys];
            self.run(
                &[&set[..], &[";", "paste-buffer", flags, "-b", &buffer, "-t", &self.id]].concat(),
            )
        };
        // From 3.7, control characters are escaped without -S. An older tmux refuses that flag, and
        // then runs neither command.
        match paste("-drS") {
            Err(error) if error.kind() != io::ErrorKind::TimedOut => paste("-dr"),
            pasted => pasted,
        }
    }

    /// The program and arguments that show it in the terminal where they run. `is_inside` says that
    /// this terminal is another pane of the same server.
    pub fn visit(&self, is_inside: bool) -> (PathBuf, Vec<String>) {
        let verb = if is_inside { SWITCH } else { "attach-session" };
        let arguments = ["-S", &self.socket.to_string_lossy(), verb, "-t", &self.id];
        (self.program.clone(), arguments.map(String::from).into())
    }

    fn run(&self, arguments: &[&str]) -> io::Result<()> {
        child::output(command(&self.program, &self.socket).args(arguments), DEADLINE).map(drop)
    }
}

fn command(program: &Path, socket: &Path) -> Command {
    let mut command = Command::new(program);
    command.arg("-S").arg(socket);
    command
}

/// The same for the server that a running client belongs to, which only its arguments tell.
pub fn attachments_of_client(pid: u32) -> io::Result<Vec<Attachment>> {
    let launch = System.launch(pid, &["TMUX_TMPDIR"]);
    let program = launch.program.as_ref().filter(|path| is_tmux(path));
    let mut command = Command::new(program.ok_or(io::ErrorKind::NotFound)?);
    command.envs(launch.variables.iter().cloned()).args(socket_options(&launch.arguments));
    if let Some(cwd) = &launch.cwd {
        command.current_dir(cwd);
    }
    query(&mut command)
}

/// Whether this process runs in a popup, which unlike a pane has no id.
pub fn is_in_popup() -> bool {
    Server::own().is_some() && std::env::var_os("TMUX_PANE").is_none()
}

/// Whether these arguments of [`Pane::visit`] only switch a client, and so need no terminal.
pub fn is_switch(arguments: &[String]) -> bool {
    arguments.get(2).is_some_and(|verb| verb == SWITCH)
}

pub fn is_tmux(program: &Path) -> bool {
    program.file_name().and_then(OsStr::to_str).is_some_and(|name| name.starts_with("tmux"))
}

/// The `-L name` and `-S path` among a client's own options, which end at its command.
fn socket_options(arguments: &[String]) -> Vec<String> {
    let mut options = Vec::new();
    let mut arguments = arguments.iter().skip(1);
    while let Some(flags) = arguments.next().and_then(|argument| argument.strip_prefix('-')) {
        let Some(at) = flags.find(['c', 'f', 'L', 'S', 'T']) else { continue };
        let (flag, joined) = flags[at..].split_at(1);
        let value = if joined.is_empty() { arguments.next().cloned() } else { Some(joined.into()) };
        if let ("L" | "S", Some(value)) = (flag, value) {
            options.extend([format!("-{flag}"), value]);
        }
    }
    options
}

fn query(tmux: &mut Command) -> io::Result<Vec<Attachment>> {
    let flags = "#{window_active}#{pane_active}#{window_zoomed_flag}";
    tmux.args([
        "list-panes",
        "-a",
        "-F",
        &format!("pane #{{session_id}} #{{pane_pid}} {flags}"),
        ";",
    ]);
    tmux.args(["list-clients", "-F", "client #{session_id} #{client_pid}"]);
    let output = child::output(tmux, DEADLINE)?;
    let mut panes = Vec::new();
    let mut clients = Vec::new();
    for line in output.lines() {
        match Vec::from_iter(line.split(' '))[..] {
            ["pane", session, pid, flags] => {
                panes.extend(pid.parse().map(|pid| (session, pid, flags)))
            }
            ["client", session, pid] => clients.extend(pid.parse().map(|pid| (session, pid))),
            _ => {}
        }
    }
    let mut attachments = Vec::new();
    for (session, pane_pid, flags) in panes {
        let view = match flags {
            "110" | "111" => PaneView::Selected,
            "100" => PaneView::Shown,
            _ => PaneView::Hidden,
        };
        for &(_, client_pid) in clients.iter().filter(|(of, _)| *of == session) {
            attachments.push(Attachment { pane_pid, client_pid, view });
        }
    }
    Ok(attachments)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_socket_may_have_commas() {
        let server = Server::parse(OsStr::new("/tmp/a,b/default,42,0"));
        assert_eq!(server, Some(Server { socket: "/tmp/a,b/default".into(), pid: 42 }));
        assert_eq!(Server::parse(OsStr::new("rubbish")), None);
    }

    #[cfg(unix)]
    #[test]
    fn control_characters_reach_a_pane_once_with_or_without_the_flag_of_3_7() {
        use std::os::unix::fs::PermissionsExt;
        let newer = r#"case "$*" in *" -drS "*) printf %s "$7";; *) printf '^[';; esac >> "$2""#;
        let older = r#"case "$*" in *" -drS "*) exit 1;; esac; printf %s "$7" >> "$2""#;
        for script in [newer, older] {
            let folder = tempfile::tempdir().unwrap();
            let program = folder.path().join("tmux");
            std::fs::write(&program, format!("#!/bin/sh\n{script}")).unwrap();
            std::fs::set_permissions(&program, std::fs::Permissions::from_mode(0o755)).unwrap();
            let socket = folder.path().join("received");
            let pane = Pane { program, socket, id: "%1".into(), is_attached: true };
            pane.type_in("\x1b").unwrap();
            assert_eq!(std::fs::read_to_string(pane.socket).unwrap(), "\x1b");
        }
    }

    #[test]
    fn only_the_socket_options_are_taken_from_a_client() {
        for (line, expected) in [
            ("tmux", ""),
            ("tmux -2 -f conf -L work attach -S x", "-L work"),
            ("tmux -uS/run/t new", "-S /run/t"),
        ] {
            let arguments: Vec<_> = line.split(' ').map(String::from).collect();
            assert_eq!(socket_options(&arguments).join(" "), expected);
        }
    }
}
