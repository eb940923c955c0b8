// What the engine asks this window to do to its terminals, on behalf of any client.

import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { Engine } from '../engine/engine';
import type { Errand } from '../generated/protocol';
import { raiseWindow } from '../raise-window';
import type { LookDetector } from './looks';
import type { Reporter } from './reporter';

const ACTIVATION_MS = 2000;

export function errands(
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

  async function run(errand: Errand): Promise<void> {
    if (!('terminal' in errand)) return;
    const terminal = window.terminals.find((it) => reporter.pidOf(it) === errand.terminal);
    if (!terminal) return;
    switch (errand.kind) {
      case 'showTerminal':
        show(terminal, false);
        return raiseWindow();
      case 'type':
        if (Date.now() <= Date.parse(errand.until)) terminal.sendText(errand.keys, false);
        return;
      case 'rename':
        return rename(terminal, errand.name);
      case 'close':
        terminal.dispose();
    }
  }

  return engine.onDidSendErrand(run);
}
