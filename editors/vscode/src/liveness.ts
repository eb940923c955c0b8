// Whether this window is still there. A remote window's extensions run on for hours after it has
// crashed or lost its connection.

import * as vscode from 'vscode';
import type { Feature } from './feature';

const CALL_MS = 15_000;

const changed = new vscode.EventEmitter<void>();
let isAnswering = true;
let hasAnswered = true;

export const onDidChangeLiveness = changed.event;

export function isWindowAlive(): boolean {
  return isAnswering;
}

function note(): void {
  if (isAnswering === hasAnswered) return;
  isAnswering = hasAnswered;
  changed.fire();
}

async function callWindow(): Promise<void> {
  note();
  if (!hasAnswered) return;
  hasAnswered = false;
  await vscode.commands.executeCommand('noop').then(undefined, () => undefined);
  hasAnswered = true;
  note();
}

export const liveness: Feature = () => {
  const calls = vscode.env.remoteName ? setInterval(() => void callWindow(), CALL_MS) : undefined;
  const dispose = (): void => {
    clearInterval(calls);
  };
  return [{ dispose }];
};
