// Tells the engine which project this window has open.

import * as vscode from 'vscode';
import { messageOf } from '../engine/engine';
import type { Feature } from '../feature';
import type { Opening } from '../generated/protocol';
import { ownPath, workspace } from '../workspace';
import { change } from './commands';
import { history } from './history';

/** A remote window's extensions run on for hours after it has crashed, so it is asked if it is there. */
const CALL_MS = 15_000;

export const hold: Feature = ({ engine, log }) => {
  const at = new Date().toISOString();
  let [isThere, hasAnswered] = [true, true];

  function opening(): Opening | null {
    const [path, opened] = [ownPath(), workspace()];
    const { isTrusted } = vscode.workspace;
    return isThere && path && opened ? { ...opened, path, at, is_trusted: isTrusted } : null;
  }

  async function report(): Promise<void> {
    try {
      const wantsHistory = await engine.aboutProjects({ kind: 'hold', opening: opening() });
      const entries = wantsHistory === true && (await history());
      if (entries) await change(engine, { kind: 'import', entries });
    } catch (error) {
      // It is told again at the next connection.
      log.debug(`hold: ${messageOf(error)}`);
    }
  }

  function setThere(isAnswering: boolean): void {
    if (isAnswering === isThere) return;
    isThere = isAnswering;
    void report();
  }

  async function callWindow(): Promise<void> {
    setThere(hasAnswered);
    if (!hasAnswered) return;
    hasAnswered = false;
    await vscode.commands.executeCommand('noop').then(undefined, () => undefined);
    hasAnswered = true;
    setThere(true);
  }

  const calls = vscode.env.remoteName ? setInterval(() => void callWindow(), CALL_MS) : undefined;
  return [
    {
      dispose: () => {
        clearInterval(calls);
      },
    },
    engine.onDidConnect(report),
    vscode.workspace.onDidChangeWorkspaceFolders(report),
    vscode.workspace.onDidGrantWorkspaceTrust(report),
  ];
};
