//! Takes in what clients say of themselves, and windows of their terminals.

use anyhow::Result;
use bellboard_core::text::one_line;
use bellboard_protocol::Environment;
use bellboard_protocol::window::{AlertChannels, CommandEvent, Window as ReportedWindow};

use crate::context::Context;
use crate::rpc::{ClientId, Window};

const LONGEST_EDITOR_NAME: usize = 80;

pub(crate) fn introduce(
    cx: &mut Context,
    client: ClientId,
    environment: Environment,
) -> Result<()> {
    let Environment { mut folders, variables } = environment;
    cx.clients.set_variables(client, variables);
    folders.retain(|folder| folder.path.is_absolute());
    cx.sessions.folders.add_of_client(client, folders, cx.paths, cx.now);
    Ok(())
}

pub(crate) fn report_window(
    cx: &mut Context,
    client: ClientId,
    reported: ReportedWindow,
) -> Result<()> {
    let is_remote = reported.reach.is_remote && !cx.clients.own_desktop(client).is_local_wsl();
    let window = Window {
        client,
        extension_host: cx.processes.find(reported.pid).map(|process| process.id),
        pid: reported.pid,
        editor: one_line(&reported.editor, LONGEST_EDITOR_NAME),
        workspace: reported.workspace,
        shows_progress: reported.shows_progress,
        is_focused: reported.focused,
        names_show_progress: reported.names_show_progress,
        reach: AlertChannels { is_remote, ..reported.reach },
    };
    cx.clients.set_window(window, cx.now.time);
    cx.sessions.terminals.report(client, reported.terminals, cx.processes);
    cx.sessions.invalidate();
    Ok(())
}

pub(crate) fn report_command(cx: &mut Context, event: CommandEvent) -> Result<()> {
    if let Some(terminal) = cx.sessions.terminals.get_mut(event.terminal) {
        let shell = terminal.shell.id;
        terminal.note_command(event.ended);
        if let Some(run) = event.run {
            cx.sessions.observer.commands.report(shell, run, event.ended, cx.now.time);
        }
        // Whoever starts a command has the last screen of the agent before them.
        if !event.ended {
            cx.sessions.look_at_ended(|finish| finish.shell == Some(shell), cx.now);
        }
    }
    cx.sessions.terminals.request_survey();
    cx.sessions.invalidate();
    Ok(())
}
