//! A client's whole environment, for a program that is run on the user's behalf. It holds their
//! keys, so it is never stored or logged.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use crate::child;

/// They describe the client's own process, and would mislead another.
const OWN: [&str; 5] = ["BELLBOARD_IGNORE", "ELECTRON_RUN_AS_NODE", "PWD", "TMUX", "TMUX_PANE"];
const OWN_PREFIX: &str = "VSCODE_";

#[derive(Clone, Default)]
pub struct Environment(Arc<BTreeMap<String, String>>);

impl fmt::Debug for Environment {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Environment")
    }
}

impl Environment {
    /// Of two with one name, the later counts.
    pub fn new(variables: impl IntoIterator<Item = (String, String)>) -> Environment {
        let known = |(name, it): (String, String)| {
            (if cfg!(windows) { name.to_uppercase() } else { name }, it)
        };
        let is_passed = |(name, _): &(String, String)| {
            !OWN.contains(&name.as_str()) && !name.starts_with(OWN_PREFIX)
        };
        Environment(Arc::new(variables.into_iter().map(known).filter(is_passed).collect()))
    }

    /// This process's variables, as far as they are text.
    pub fn own_variables() -> BTreeMap<String, String> {
        let text = |it: std::ffi::OsString| it.into_string().ok();
        std::env::vars_os().filter_map(|(name, it)| text(name).zip(text(it))).collect()
    }

    pub fn variables(&self) -> &BTreeMap<String, String> {
        &self.0
    }

    pub fn search_path(&self) -> &str {
        self.0.get("PATH").map_or("", String::as_str)
    }

    /// Never in the working folder, which a relative entry of the search path would mean.
    pub fn find(&self, program: &str) -> Option<PathBuf> {
        let mut found = which::which_in_global(program, Some(self.search_path())).ok()?;
        found.find(|it| it.is_absolute() && !child::is_placeholder(it))
    }

    /// It has no terminal to ask anything on.
    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        child::without_terminal(command.env_clear().envs(self.variables()));
        command
    }
}
