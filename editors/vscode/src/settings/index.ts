// Passes changes of the engine's settings on to it. Only changes are passed on, so that a later
// edit of config.toml wins over a value that was set here before.

import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { messageOf } from '../engine/engine';
import type { Feature } from '../feature';
import { ENGINE_SETTINGS } from '../generated/protocol';
import { t, forToast } from '../text';
import { Memory } from './memory';

export const settings: Feature = ({ context, engine }) => {
  const memory = new Memory(context.globalStorageUri.fsPath);

  async function passOn(key: string, name: string): Promise<void> {
    const value = vscode.workspace.getConfiguration('bellboard').inspect(key)?.globalValue ?? null;
    if (isDeepStrictEqual(value, memory.read()[key] ?? null)) return;
    try {
      await engine.call('configure', { name, value });
      memory.write(key, value);
    } catch (error) {
      // It is tried again at the next connection.
      if (engine.presence !== 'ready' || !vscode.window.state.focused) return;
      const cause = forToast(messageOf(error));
      void vscode.window.showWarningMessage(t('setting-refused', { cause }));
    }
  }

  const passAllOn = (): void => {
    for (const [key, name] of Object.entries(ENGINE_SETTINGS)) void passOn(key, name);
  };
  // In a remote window, the user's own page lacks all of the engine's.
  const page = `workbench.action.open${vscode.env.remoteName ? 'Remote' : ''}Settings`;
  return [
    vscode.commands.registerCommand('bellboard.openSettings', () =>
      vscode.commands.executeCommand(page, { query: `@ext:${context.extension.id}` }),
    ),
    engine.onDidConnect(passAllOn),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('bellboard')) passAllOn();
    }),
  ];
};
