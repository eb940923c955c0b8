import * as vscode from 'vscode';

const HINT_MS = 10_000;

/** Says in the status bar what to do next, where a toast would cover the terminal. */
export function showHint(text: string): void {
  vscode.window.setStatusBarMessage(text, HINT_MS);
}
