//! The user's desktop session: its programs, its [`sound`], its [`notification`]s and its [`spaces`].

pub mod notification;
pub mod sound;
pub mod spaces;

use std::collections::BTreeMap;
use std::process::Command;

use serde::{Deserialize, Serialize};

use crate::sys;

/// What leads a process to the user's screen, speakers and programs.
pub const VARIABLES: [&str; 11] = [
    "PATH",
    "DISPLAY",
    "WAYLAND_DISPLAY",
    "XAUTHORITY",
    "XDG_RUNTIME_DIR",
    "DBUS_SESSION_BUS_ADDRESS",
    "PULSE_SERVER",
    "SSH_AUTH_SOCK",
    "SSH_CONNECTION",
    "LANG",
    "LC_ALL",
];

/// The values of those variables, as some client has them.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Desktop(BTreeMap<String, String>);

impl Desktop {
    pub fn new(variables: &BTreeMap<String, String>) -> Desktop {
        let known = variables
            .iter()
            .filter(|(name, it)| VARIABLES.contains(&name.as_str()) && !it.is_empty());
        Desktop(known.map(|(name, value)| (name.clone(), value.clone())).collect())
    }

    pub(crate) fn variable(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// Whether a client that is reached over a network was started within a graphical session, and not
    /// over SSH into one.
    pub fn has_display(&self) -> bool {
        self.variable("DISPLAY").or(self.variable("WAYLAND_DISPLAY")).is_some()
            && self.variable("SSH_CONNECTION").is_none()
    }

    /// Whether it is that of a client that was started at this machine's screen.
    pub fn is_local(&self) -> bool {
        let needs_display = std::env::consts::OS == "linux";
        self.has_display()
            || !needs_display && !self.0.is_empty() && self.variable("SSH_CONNECTION").is_none()
    }

    pub fn locale(&self) -> Option<&str> {
        self.variable("LC_ALL").or(self.variable("LANG"))
    }

    /// None if there is no such program.
    pub fn command(&self, program: &str) -> Option<Command> {
        let found = which::which_in_global(program, self.variable("PATH")).ok()?.next()?;
        let mut command = Command::new(found);
        command.envs(&self.0);
        Some(command)
    }

    /// A command line of the user's, for the system's shell.
    pub fn shell(&self, line: &str) -> Command {
        let mut command = sys::system_shell(line);
        command.envs(&self.0);
        command
    }
}
