// While a view has a peek open, Escape closes that wherever the focus is. In a terminal it would stop
// the agent.

import * as vscode from 'vscode';
import type { Feature } from './feature';
import type { Order } from './sessions/messages';

const pages = new Set<vscode.Webview>();

export function notePeek(page: vscode.Webview, isOpen: boolean): Thenable<unknown> {
  if (isOpen) pages.add(page);
  else pages.delete(page);
  return vscode.commands.executeCommand('setContext', 'bellboard.isPeeking', pages.size > 0);
}

export function closePeek(page: vscode.Webview): void {
  void notePeek(page, false);
  void page.postMessage({ kind: 'closePeek' } satisfies Order);
}

export const peeking: Feature = () => [
  vscode.commands.registerCommand('bellboard.closePeek', () => {
    pages.forEach(closePeek);
  }),
];
