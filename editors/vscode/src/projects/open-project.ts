// Tells the engine which project this window has open.

import * as vscode from 'vscode';
import { isWindowAlive, onDidChangeLiveness } from '../liveness';
import { messageOf } from '../engine/engine';
import type { Feature } from '../feature';
import type { OpenedWorkspace } from '../generated/protocol';
import { ownPath, workspace } from '../workspace';
import { change } from './commands';
import { history } from './history';

export const hold: Feature = ({ engine, log }) => {
  const at = new Date().toISOString();

  function opening(): OpenedWorkspace | null {
    const path = ownPath();
    const opened = workspace();
    const { isTrusted } = vscode.workspace;
    return isWindowAlive() && path && opened
      ? { ...opened, path, at, is_trusted: isTrusted }
      : null;
  }

  async function report(): Promise<void> {
    try {
      const wantsHistory = await engine.call('projects/setOpen', { opening: opening() });
      const entries = wantsHistory && (await history());
      if (entries) await change(engine, { kind: 'import', entries });
    } catch (error) {
      // It is told again at the next connection.
      log.debug(`hold: ${messageOf(error)}`);
    }
  }

  return [
    onDidChangeLiveness(report),
    engine.onDidConnect(report),
    vscode.workspace.onDidChangeWorkspaceFolders(report),
    vscode.workspace.onDidGrantWorkspaceTrust(report),
  ];
};
