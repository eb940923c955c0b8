//! The commands that bring a session into a terminal.

use std::collections::BTreeMap;
use std::path::Path;

use bellboard_agents::{Address, Kind};
use bellboard_os::tmux::{self, Pane};
use bellboard_protocol::Launch;

/// Runs the agent in the session's folder, with its config folder chosen the way it was before.
pub(crate) fn of_agent(
    kind: &Kind,
    address: &Address,
    arguments: Vec<String>,
    names_folder: bool,
    home: &Path,
) -> Launch {
    let is_named = names_folder || address.account != kind.folder(None, home);
    let value = kind.variable_for(&address.account);
    let account = if is_named { Some(value.to_string_lossy().into_owned()) } else { None };
    Launch {
        program: kind.program.into(),
        arguments,
        cwd: Some(address.cwd.clone()),
        variables: BTreeMap::from([(kind.folder_variable.to_owned(), account)]),
        terminal_name: None,
    }
}

/// `is_inside` says that the command will run in another pane of the same server.
pub(crate) fn of_pane(pane: &Pane, is_inside: bool) -> Launch {
    let (program, arguments) = pane.visit(is_inside);
    // tmux refuses to attach from what it takes for one of its own panes.
    let mut variables = BTreeMap::new();
    if !is_inside {
        variables.insert(tmux::VARIABLE.to_owned(), None);
    }
    Launch { program, arguments, cwd: None, variables, terminal_name: None }
}
