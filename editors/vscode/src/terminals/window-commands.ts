// What the engine asks this window to do to its terminals, on behalf of any client.

import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { type Engine, messageOf } from '../engine/engine';
import type { WindowCommand } from '../generated/protocol';
import { showHint } from '../hint';
import { raiseWindow } from '../raise-window';
import { t, forToast } from '../text';
import type { LookDetector } from './looks';
import type { Reporter } from './reporter';

const ACTIVATION_MS = 2000;

export function windowCommands(
  engine: Engine,
  reporter: Reporter,
  looks: LookDetector<vscode.Terminal>,
): vscode.Disposable {
  const { window } = vscode;

  function show(terminal: vscode.Terminal, preserveFocus: boolean): void {
    looks.willShow(terminal);
    terminal.show(preserveFocus);
  }

  /** The editor renames only the active terminal. */
  async function rename(terminal: vscode.Terminal, name: string): Promise<void> {
    const before = window.activeTerminal;
    if (before !== terminal) show(terminal, true);
    const deadline = Date.now() + ACTIVATION_MS;
    while (window.activeTerminal !== terminal) {
      if (Date.now() > deadline) return;
      await sleep(20);
    }
    await vscode.commands.executeCommand('workbench.action.terminal.renameWithArg', { name });
    if (before && before !== terminal) show(before, true);
  }

  async function type(
    terminal: vscode.Terminal,
    command: WindowCommand & { kind: 'type' },
  ): Promise<void> {
    try {
      // Keys travel by way of the editor's client, which in a remote window may be out of reach.
      await vscode.commands.executeCommand('noop');
      if (Date.now() > Date.parse(command.until)) throw new Error(t('keys-too-late'));
      await engine.call('check', command.request);
      terminal.sendText(command.keys, false);
      if (command.hint) showHint(command.hint);
    } catch (error) {
      void window.showInformationMessage(forToast(messageOf(error)));
    }
  }

  async function run(command: WindowCommand): Promise<void> {
    if (!('terminal' in command)) return;
    const terminal = window.terminals.find((it) => reporter.pidOf(it) === command.terminal);
    if (!terminal) return;
    switch (command.kind) {
      case 'showTerminal':
        show(terminal, false);
        return raiseWindow();
      case 'type':
        return type(terminal, command);
      case 'rename':
        return rename(terminal, command.name);
      case 'close':
        terminal.dispose();
    }
  }

  return engine.onDidSendCommand(run);
}
