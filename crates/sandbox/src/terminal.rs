//! A real shell in a pseudoterminal, and the marks that reach its screen.

use std::io::{BufRead, BufReader, Write};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use bellboard_os::process::{self, Processes, System};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::{Agent, Sandbox, until};

pub struct Terminal {
    /// Of the shell.
    pub pid: u32,
    shell: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    /// Each operating system command, such as `9;4;2;0`, with when it arrived.
    marks: Arc<Mutex<Vec<(String, Instant)>>>,
    _device: Box<dyn MasterPty + Send>,
}

impl Sandbox {
    pub fn terminal(&self) -> Terminal {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new("/bin/sh");
        command.env_clear();
        self.variables.iter().for_each(|(name, value)| command.env(name, value));
        command.env("BELLBOARD", &self.binary);
        command.env("TERM", "xterm");
        command.cwd(self.home());
        let shell = pair.slave.spawn_command(command).unwrap();
        let marks = Arc::new(Mutex::new(Vec::new()));
        let (screen, seen) =
            (BufReader::new(pair.master.try_clone_reader().unwrap()), marks.clone());
        std::thread::spawn(move || {
            for bytes in screen.split(b'\x07').map_while(Result::ok) {
                let arrived = Instant::now();
                let mark = String::from_utf8_lossy(&bytes)
                    .rsplit_once("\x1b]")
                    .map(|(_, it)| it.to_owned());
                seen.lock().unwrap().extend(mark.map(|mark| (mark, arrived)));
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Terminal { pid: shell.process_id().unwrap(), shell, keyboard, marks, _device: pair.master }
    }

    /// An idle session in the foreground of a terminal, which alone knows of its config folder.
    pub fn agent_at(&self, terminal: &mut Terminal, folder: &str) -> Agent {
        terminal.press(&format!("CLAUDE_CONFIG_DIR=\"$HOME/{folder}\" \"$BELLBOARD\" stand-in\n"));
        let is_agent = |pid: &u32| {
            System.launch(*pid, &[]).arguments.last().is_some_and(|it| it == "stand-in")
        };
        let pid = until("the agent", || {
            process::descendants(&[terminal.pid]).concat().into_iter().find(is_agent)
        });
        self.session_of(pid, folder, None)
    }

    /// An idle session in the default config folder, run by a process that is there already.
    pub fn agent_as(&self, pid: u32) -> Agent {
        self.session_of(pid, ".claude", None)
    }
}

impl Terminal {
    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn marks(&self) -> Vec<String> {
        self.marks.lock().unwrap().iter().map(|(mark, _)| mark.clone()).collect()
    }

    /// As a reload does.
    pub fn forget_marks(&self) {
        self.marks.lock().unwrap().clear();
    }

    /// Waits until this is the latest mark, and returns when it first arrived.
    #[track_caller]
    pub fn shows(&self, wanted: &str) -> Instant {
        until(wanted, || {
            let marks = self.marks.lock().unwrap();
            marks.iter().rev().take_while(|(mark, _)| mark == wanted).last().map(|(_, at)| *at)
        })
    }
}

impl Drop for Terminal {
    /// The end of the shell hangs up on the job in front of it.
    fn drop(&mut self) {
        if System.find(self.pid).is_some() {
            crate::signal(self.pid, "KILL");
        }
        let _ = self.shell.wait();
    }
}
