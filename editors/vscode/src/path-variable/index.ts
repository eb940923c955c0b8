// Puts `bellboard` on the PATH of new terminals.
//
// The manifest's defaults for `terminal.integrated.env` do that for the usual folder. An environment
// collection covers the rest: a moved folder, a PATH that the user has set there, and a login shell
// that starts its PATH afresh. But changing it puts a warning triangle on every open terminal, so it
// waits until there is none. The editor keeps it from then on.

import path from 'node:path';
import * as vscode from 'vscode';
import type { Feature } from '../feature';

/** Terminals that the editor restores arrive seconds after the extension starts. */
const RESTORING_MS = 30_000;

export const pathVariable: Feature = ({ context, engine }) => {
  const { window } = vscode;
  const collection = context.environmentVariableCollection;
  let isRestoring = true;

  async function apply(): Promise<void> {
    if (isRestoring || engine.presence !== 'ready' || window.terminals.length > 0) return;
    const value = path.delimiter + ((await engine.call({ method: 'binFolder' })) as string);
    if (window.terminals.length > 0 || collection.get('PATH')?.value === value) return;
    collection.append('PATH', value, {
      applyAtProcessCreation: true,
      applyAtShellIntegration: true,
    });
  }

  const tryToApply = (): void => void apply().catch(() => undefined);
  const restoring = setTimeout(() => {
    isRestoring = false;
    tryToApply();
  }, RESTORING_MS);
  return [
    window.onDidCloseTerminal(tryToApply),
    new vscode.Disposable(() => {
      clearTimeout(restoring);
    }),
  ];
};
