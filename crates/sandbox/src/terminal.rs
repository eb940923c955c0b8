//! A real shell in a pseudoterminal, its screen, and the marks that reach it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use bellboard_os::process::{self, Processes, System};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::{Agent, Sandbox, TIMEOUT, until};

pub struct Terminal {
    /// Of the shell.
    pub pid: u32,
    shell: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    /// Each operating system command, such as `9;4;2;0`, with when it arrived.
    marks: Arc<Mutex<Vec<(String, Instant)>>>,
    bells: Arc<AtomicUsize>,
    emulator: Arc<Mutex<vt100::Parser>>,
    device: Box<dyn MasterPty + Send>,
}

/// Passes all that is read through the emulator.
struct Display(Box<dyn Read + Send>, Arc<Mutex<vt100::Parser>>);

impl Read for Display {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(bytes)?;
        self.1.lock().unwrap().process(&bytes[..length]);
        Ok(length)
    }
}

impl Sandbox {
    pub fn terminal(&self) -> Terminal {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new("/bin/sh");
        command.env_clear();
        for (name, value) in &self.variables {
            command.env(name, value);
        }
        command.env("BELLBOARD", &self.binary);
        command.env("TERM", "xterm");
        command.cwd(self.home());
        let shell = pair.slave.spawn_command(command).unwrap();
        let marks = Arc::new(Mutex::new(Vec::new()));
        let emulator = Arc::new(Mutex::new(vt100::Parser::default()));
        let display = Display(pair.master.try_clone_reader().unwrap(), emulator.clone());
        let screen = BufReader::new(display);
        let seen = marks.clone();
        let bells = Arc::new(AtomicUsize::new(0));
        let rung = bells.clone();
        std::thread::spawn(move || {
            for bytes in screen.split(b'\x07').map_while(Result::ok) {
                let arrived = Instant::now();
                let mark = String::from_utf8_lossy(&bytes)
                    .rsplit_once("\x1b]")
                    .map(|(_, it)| it.to_owned());
                rung.fetch_add(mark.is_none().into(), Ordering::Relaxed);
                seen.lock().unwrap().extend(mark.map(|mark| (mark, arrived)));
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Terminal {
            pid: shell.process_id().unwrap(),
            shell,
            keyboard,
            marks,
            bells,
            emulator,
            device: pair.master,
        }
    }

    /// An idle session in the foreground of a terminal, which alone knows of its config folder.
    pub fn agent_at(&self, terminal: &mut Terminal, folder: &str) -> Agent {
        terminal.press(&format!("CLAUDE_CONFIG_DIR=\"$HOME/{folder}\" \"$BELLBOARD\" stand-in\n"));
        self.session_of(terminal.process("stand-in"), folder, "app", None)
    }

    /// An idle session in the default config folder, run by a process that is there already.
    pub fn agent_as(&self, pid: u32) -> Agent {
        self.session_of(pid, ".claude", "app", None)
    }
}

impl Terminal {
    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// It starts with 80 columns and 24 rows.
    pub fn screen(&self) -> vt100::Screen {
        self.emulator.lock().unwrap().screen().clone()
    }

    pub fn resize(&self, cols: u16, rows: u16) {
        let mut emulator = self.emulator.lock().unwrap();
        emulator.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.device.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    /// Waits until the screen's rows pass the test, and returns them.
    #[track_caller]
    pub fn until(&self, test: impl Fn(&[String]) -> bool) -> Vec<String> {
        let deadline = Instant::now() + TIMEOUT;
        loop {
            let rows =
                Vec::from_iter(self.screen().rows(0, u16::MAX).map(|it| it.trim_end().into()));
            if test(&rows) {
                return rows;
            }
            assert!(Instant::now() < deadline, "the screen is stuck at:\n{}", rows.join("\n"));
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
    }

    /// Waits until a row has this text.
    #[track_caller]
    pub fn reads(&self, text: &str) -> Vec<String> {
        self.until(|rows| rows.iter().any(|row| row.contains(text)))
    }

    /// Waits for a process below the shell whose last argument is this.
    pub fn process(&self, last_argument: &str) -> u32 {
        let is_it = |pid: &u32| {
            let launch = System.launch(*pid, &[]);
            launch.arguments.last().is_some_and(|it| it.ends_with(last_argument))
        };
        until(last_argument, || process::descendants(&[self.pid]).concat().into_iter().find(is_it))
    }

    pub fn marks(&self) -> Vec<String> {
        self.marks.lock().unwrap().iter().map(|(mark, _)| mark.clone()).collect()
    }

    pub fn bells(&self) -> usize {
        self.bells.load(Ordering::Relaxed)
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
