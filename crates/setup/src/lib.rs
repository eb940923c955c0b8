//! Edits to other programs' files. Nothing is written without a plan and a backup.
//!
//! Each of the [`parts`] says what it wants a file to hold, and how to take that out again. A [`Plan`]
//! gathers this for a task on some [`SetupTargets`], and can be shown as a diff. Applying it runs [`steps`]
//! in an order that may be cut off anywhere: the [`backups`] and the [`record`] come before the file.
//!
//! A window's [`tint`] is the exception. It replaces nothing, and comes and goes while the window is open.

mod backups;
mod file;
mod jsonc;
mod parts;
mod plan;
mod program;
mod record;
mod steps;
pub mod tint;

use std::path::PathBuf;

use bellboard_os::Paths;
use bellboard_protocol::Folder;

pub use backups::{delete as delete_backups, list as backups};
pub use parts::tabs::editor_folders;
pub use parts::tmux::config_file as tmux_config;
pub use plan::Plan;
pub use record::{folders, problems};

/// Where the parts can go.
#[derive(Debug, Clone)]
pub struct SetupTargets {
    pub paths: Paths,
    pub folders: Vec<Folder>,
    /// The editors' `User` folders.
    pub editors: Vec<PathBuf>,
    /// The names of the files by which a tool marks a folder as its own.
    pub markers: Vec<String>,
    /// Claude Code runs commands through a POSIX shell, which on Windows takes Git.
    pub has_shell: bool,
}

#[cfg(test)]
mod tests;
