// Brings this window to the front. A page in a browser cannot do that.

import * as vscode from 'vscode';

/** Recent desktop builds have this. */
const FOCUS_WINDOW = 'workbench.action.focusWindow';

export function canRaiseWindows(): boolean {
  return vscode.env.uiKind === vscode.UIKind.Desktop;
}

export async function raiseWindow(): Promise<void> {
  const { commands, window, workspace } = vscode;
  if (window.state.focused || !canRaiseWindows()) return;
  const opened = workspace.workspaceFile ?? workspace.workspaceFolders?.[0]?.uri;
  if ((await commands.getCommands()).includes(FOCUS_WINDOW)) {
    await commands.executeCommand(FOCUS_WINDOW);
  } else if (opened) {
    // Opening what a window has open already brings that window forward.
    await commands.executeCommand('vscode.openFolder', opened, { forceNewWindow: true });
  }
}
