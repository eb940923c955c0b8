//! The consoles of other processes on Windows. A process has one console, so a copy of this program
//! attaches itself to each in turn. That copy stays while it is in use, since an agent that redraws its
//! own mark needs five writes a second.

use std::cmp::Reverse;
use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use crate::process::{self, Process, ProcessId, Processes, System};
use crate::sys;

/// The hidden command that runs [`serve`].
pub const HELPER_COMMAND: &str = "consoles";

/// Whether a process can be in a terminal and not descend from its shell. Git Bash runs a script in a
/// process whose parent ends at once.
pub const MAY_HIDE_SHELL: bool = cfg!(windows);

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Request {
    pub pid: u32,
    /// To be written to its console. It may be empty.
    pub text: String,
}

/// The other processes on that console, or what went wrong.
pub(crate) type Answer = Result<Vec<u32>, String>;

/// Answers each line of stdin.
pub fn serve() -> io::Result<()> {
    for line in io::stdin().lines() {
        let Request { pid, text } = serde_json::from_str(&line?)?;
        let answer: Answer = sys::visit_console(pid, &text).map_err(|error| error.to_string());
        writeln!(io::stdout(), "{}", serde_json::to_string(&answer)?)?;
    }
    Ok(())
}

/// Like [`process::lineage`], but it leads through all that were on the process's console before it,
/// whoever their parents are. It may take seconds.
pub fn lineage(id: ProcessId) -> io::Result<Vec<Process>> {
    let own = id.current().ok_or(io::ErrorKind::NotFound)?;
    let others = sys::console_processes(id)?.into_iter().filter_map(|pid| System.find(pid));
    Ok(lineage_through(own, others.collect(), process::lineage))
}

fn lineage_through(
    own: Process,
    mut others: Vec<Process>,
    lineage_of: impl Fn(u32) -> Vec<Process>,
) -> Vec<Process> {
    others.retain(|other| other.id.start <= own.id.start && other.id != own.id);
    others.sort_by_key(|other| Reverse(other.id.start));
    let first_on_console = others.last().unwrap_or(&own).id.pid;
    let ancestors = lineage_of(first_on_console).into_iter().skip(1);
    [own].into_iter().chain(others).chain(ancestors).collect()
}

#[cfg(any(windows, test))]
pub(crate) mod client {
    use std::io;
    use std::process::Command;
    use std::time::Duration;

    use super::{Answer, Request};
    use crate::helper::Helper;

    /// The first start of a program can take seconds, while a virus scanner reads it.
    const DEADLINE: Duration = Duration::from_secs(5);

    /// Starts the helper when it is needed, and again after it has failed.
    #[derive(Default)]
    pub struct Client(Option<Helper<Answer>>);

    impl Client {
        pub fn ask(&mut self, helper: &mut Command, request: &Request) -> io::Result<Vec<u32>> {
            // Ctrl+C, or the closing of a console, ends all that are attached to it.
            self.0.take_if(|known| !known.is_running());
            let mut running = match self.0.take() {
                Some(known) => known,
                None => Helper::start(helper, Some)?,
            };
            let answer = running.ask(request, DEADLINE)?;
            self.0 = Some(running);
            answer.map_err(io::Error::other)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lineage_leads_through_the_older_processes_of_a_console() {
        let process = |pid: u32| Process {
            id: ProcessId { pid, start: pid.into() },
            started_at: None,
            terminal: None,
            in_front: true,
        };
        let [editor, shell, script, agent, tool] = [1, 2, 3, 4, 5].map(process);
        let parents = |pid| if pid == 2 { vec![shell, editor] } else { vec![process(pid)] };
        let through = |others| lineage_through(agent, others, parents);
        assert_eq!(through(vec![tool, shell, agent, script]), [agent, script, shell, editor]);
        assert_eq!(through(vec![agent, tool]), [agent]);
    }

    #[cfg(unix)]
    #[test]
    fn one_helper_serves_many_writes_and_is_replaced_when_it_fails() {
        let script = r#"while read -r line; do case $line in
            *die*) exit;; *refuse*) echo '{"Err":"no console"}';; *) echo "{\"Ok\":[$$]}";;
        esac; done"#;
        let mut helper = std::process::Command::new("/bin/sh");
        helper.args(["-c", script]).env_clear();
        let mut client = client::Client::default();
        let mut write =
            |text: &str| client.ask(&mut helper, &Request { pid: 1, text: text.into() });

        let first = write("\x1b]9;4;2;0\x07").unwrap();
        assert_eq!(write("refuse").unwrap_err().to_string(), "no console");
        assert_eq!(write("two\nlines").unwrap(), first);
        assert!(write("die").is_err());
        assert_ne!(write("again").unwrap(), first);
    }
}
