//! Which terminals show which panes of a tmux server.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use crate::child;
use crate::process::{Processes, System};

/// The variable by which a process in a pane knows its server.
pub const VARIABLE: &str = "TMUX";
const DEADLINE: Duration = Duration::from_secs(2);

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Server {
    socket: PathBuf,
    pid: u32,
}

/// A pane, and a client that is attached to a tmux session that has it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Attachment {
    pub pane_pid: u32,
    pub client_pid: u32,
}

impl Server {
    /// From the value of [`VARIABLE`]: `socket,pid,session`.
    pub fn parse(value: &OsStr) -> Option<Server> {
        let mut parts = value.to_str()?.rsplitn(3, ',').skip(1);
        let pid = parts.next()?.parse().ok()?;
        Some(Server { socket: parts.next()?.into(), pid })
    }

    /// Asks the server, which may take until a deadline. `search_path` is a `PATH` to find tmux
    /// on, should the server's own program be gone.
    pub fn attachments(&self, search_path: Option<&OsStr>) -> io::Result<Vec<Attachment>> {
        // A client of another version may be refused, so the server's own program comes first.
        let own =
            System.launch(self.pid, &[]).program.filter(|path| is_tmux(path) && path.is_file());
        let mut command = Command::new(own.unwrap_or_else(|| "tmux".into()));
        command.envs(search_path.map(|path| ("PATH", path)));
        query(command.arg("-S").arg(&self.socket))
    }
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
    tmux.args(["list-panes", "-a", "-F", "pane #{session_id} #{pane_pid}", ";"]);
    tmux.args(["list-clients", "-F", "client #{session_id} #{client_pid}"]);
    let output = child::output(tmux, DEADLINE)?;
    let rows = |kind: &str| -> Vec<(&str, u32)> {
        let fields = output.lines().filter_map(|line| line.strip_prefix(kind)?.split_once(' '));
        fields.filter_map(|(session, pid)| Some((session, pid.parse().ok()?))).collect()
    };
    let clients = rows("client ");
    let attachments = rows("pane ").into_iter().flat_map(|(session, pane_pid)| {
        let attached = clients.iter().filter(move |(of, _)| *of == session);
        attached.map(move |&(_, client_pid)| Attachment { pane_pid, client_pid })
    });
    Ok(attachments.collect())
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
