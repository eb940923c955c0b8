// Puts `bellboard` on the PATH of new terminals.
//
// The manifest's defaults for `terminal.integrated.env` do that for the usual folder. On Linux and
// macOS they leave it to shell integration, since older editors would take `${env:PATH}` from before
// the user's login shell had its say.
//
// An environment collection covers the rest: a moved folder, tasks, and shells with no integration.
// But changing it puts a warning triangle on every open terminal, so it waits until there is none.
// The editor keeps it from then on.

import path from 'node:path';
import * as vscode from 'vscode';
import type { Feature } from '../feature';

/** Terminals that the editor restores arrive seconds after the extension starts. */
const RESTORING_MS = 30_000;

export const pathVariable: Feature = ({ context, engine }) => {
  const { window } = vscode;
  const collection = context.environmentVariableCollection;
  let isRestoring = true;
  let isDone = false;

  async function apply(): Promise<void> {
    if (isDone || isRestoring || engine.presence !== 'ready' || window.terminals.length > 0) return;
    const value = path.delimiter + (await engine.call('binFolder'));
    if (window.terminals.length > 0) return;
    isDone = true;
    if (collection.get('PATH')?.value !== value) collection.append('PATH', value);
  }

  const tryToApply = (): void => void apply().catch(() => undefined);
  const restoring = setTimeout(() => {
    isRestoring = false;
    tryToApply();
  }, RESTORING_MS);
  return [
    window.onDidCloseTerminal(tryToApply),
    engine.onDidChange(tryToApply),
    new vscode.Disposable(() => {
      clearTimeout(restoring);
    }),
  ];
};
