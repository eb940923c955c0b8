//! The user's desktop session: its programs, its [`sound`], its [`notification`]s, its [`spaces`], and the
//! window that is in the [`foreground`].

pub mod foreground;
pub mod notification;
pub mod notifier_app;
mod players;
mod powershell;
pub mod sound;
pub mod spaces;
#[cfg(all(test, unix))]
mod stand_ins;

use std::collections::BTreeMap;
use std::process::Command;

use serde::{Deserialize, Serialize};

use crate::sys;

/// The extension sets it for the commands that it runs.
const EDITORS_LOCALE: &str = "BELLBOARD_LOCALE";

/// What leads a process to the user's screen, speakers and programs.
pub const VARIABLES: [&str; 17] = [
    "PATH",
    "TMPDIR",
    "DISPLAY",
    "WAYLAND_DISPLAY",
    "XAUTHORITY",
    "XDG_RUNTIME_DIR",
    "DBUS_SESSION_BUS_ADDRESS",
    "PULSE_SERVER",
    "SSH_AUTH_SOCK",
    "SSH_CONNECTION",
    "WSL_DISTRO_NAME",
    "WSL_INTEROP",
    "LANG",
    "LANGUAGE",
    "LC_ALL",
    "LC_MESSAGES",
    EDITORS_LOCALE,
];

/// Where WSL has Windows PowerShell, if it is set to keep Windows' folders off the `PATH`.
const WSL_PROGRAMS: &str = "/mnt/c/Windows/System32/WindowsPowerShell/v1.0";
/// macOS's own programs, whatever the `PATH`.
const MACOS_PROGRAMS: &str = "/usr/bin";

/// Whose screen and speakers a desktop has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    Linux,
    /// Linux on Windows, which shows its notifications and plays its sounds.
    Wsl,
    MacOs,
    Windows,
}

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

    /// That of this process.
    pub fn own() -> Desktop {
        let variable = |name: &&str| Some((name.to_string(), std::env::var(name).ok()?));
        Desktop::new(&VARIABLES.iter().filter_map(variable).collect())
    }

    pub(crate) fn variable(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn platform(&self) -> Platform {
        let is_wsl = self.variable("WSL_DISTRO_NAME").or(self.variable("WSL_INTEROP")).is_some();
        match std::env::consts::OS {
            "macos" => Platform::MacOs,
            "windows" => Platform::Windows,
            _ if is_wsl => Platform::Wsl,
            _ => Platform::Linux,
        }
    }

    /// Whether it is WSL's, and so that of the user's own machine although the editor calls it remote.
    pub fn is_local_wsl(&self) -> bool {
        self.platform() == Platform::Wsl && self.is_local()
    }

    /// Whether a client that is reached over a network was started within a graphical session, and not
    /// over SSH into one.
    pub fn has_display(&self) -> bool {
        self.variable("DISPLAY").or(self.variable("WAYLAND_DISPLAY")).is_some()
            && self.variable("SSH_CONNECTION").is_none()
    }

    /// Whether it is that of a client that was started at this machine's screen.
    pub fn is_local(&self) -> bool {
        let needs_display = self.platform() == Platform::Linux;
        self.has_display()
            || !needs_display && !self.0.is_empty() && self.variable("SSH_CONNECTION").is_none()
    }

    /// Those for messages in gettext's order, with colons between. Where no variable names one, the system's.
    pub fn locale(&self) -> Option<String> {
        if let Some(locale) = self.variable(EDITORS_LOCALE) {
            return Some(locale.into());
        }
        let named = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(|it| self.variable(it));
        let Some(named) = named else { return sys::locale() };
        let is_plain = matches!(named.split('.').next(), Some("C" | "POSIX"));
        let preferred = if is_plain { None } else { self.variable("LANGUAGE") };
        Some(preferred.map_or(named.into(), |list| format!("{list}:{named}")))
    }

    /// None if there is no such program.
    pub fn command(&self, program: &str) -> Option<Command> {
        let own_folder = match self.platform() {
            Platform::Wsl => Some(WSL_PROGRAMS),
            Platform::MacOs => Some(MACOS_PROGRAMS),
            Platform::Linux | Platform::Windows => None,
        };
        let find = |folders| which::which_in_global(program, folders).ok()?.next();
        let found = find(self.variable("PATH")).or_else(|| find(own_folder))?;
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
