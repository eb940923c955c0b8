//! A session that no editor window shows: its terminal program is brought forward, or else the user is
//! told where to look.

use bellboard_core::text::one_line;
use bellboard_core::{Session, tr};
use bellboard_os::desktop::Desktop;
use bellboard_os::desktop::foreground::{Raised, TerminalProgram};
use bellboard_os::process::Process;
use bellboard_protocol::actions::Outcome;

use crate::context::Context;
use crate::rpc::ClientId;

const LONGEST_FOLDER: usize = 200;
const LONGEST_PROGRAM: usize = 60;

pub(super) struct OutsideTerminal {
    /// That of whoever asks, since only there would they see a window come forward.
    desktop: Desktop,
    row: Session,
    is_for_click: bool,
}

/// How the session shows in that terminal.
#[derive(Clone, Copy)]
pub(super) enum Through {
    Itself,
    Tmux,
}

impl OutsideTerminal {
    /// With no client, the user has clicked a notification.
    pub fn new(cx: &Context, client: Option<ClientId>, row: &Session) -> OutsideTerminal {
        let desktop = match client {
            Some(client) => cx.clients.own_desktop(client),
            None => cx.clients.desktop().clone(),
        };
        OutsideTerminal { desktop, row: row.clone(), is_for_click: client.is_none() }
    }

    /// `lineage` is that of a process in the terminal. It may take seconds.
    pub fn show(&self, lineage: &[Process], through: Through) -> Outcome {
        let program = TerminalProgram::of(lineage, self.desktop.platform());
        match program.raise(&self.desktop) {
            Raised::Window => return Outcome::Done,
            // An editor that came forward to name the program would hide it again.
            Raised::Program if self.is_for_click => return Outcome::Shown,
            Raised::Program | Raised::Nothing => {}
        }
        let message = match (through, &program.name) {
            (Through::Itself, None) => return elsewhere("open-outside", &self.row),
            (Through::Tmux, None) => return elsewhere("open-in-tmux", &self.row),
            (Through::Itself, Some(_)) => "open-outside-program",
            (Through::Tmux, Some(_)) => "open-in-tmux-program",
        };
        let name = one_line(&program.name.unwrap_or_default(), LONGEST_PROGRAM);
        let pid = self.row.pid.unwrap_or_default();
        let message = tr!(message, program = name, pid = pid, folder = folder(&self.row));
        Outcome::Elsewhere { message }
    }
}

pub(super) fn elsewhere(message: &str, row: &Session) -> Outcome {
    let message = tr!(message, pid = row.pid.unwrap_or_default(), folder = folder(row));
    Outcome::Elsewhere { message }
}

fn folder(row: &Session) -> String {
    one_line(row.details.cwd.as_deref().unwrap_or_default(), LONGEST_FOLDER)
}
