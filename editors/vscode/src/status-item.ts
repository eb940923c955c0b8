// An item on the left of the status bar, whose name follows the language.

import * as vscode from 'vscode';
import type { MessageId } from './generated/messages';
import { onDidChangeLanguage } from './language';
import { t } from './text';

/** It is to last as long as the extension. The highest priority is furthest left. */
export function statusItem(id: string, priority: number, name: MessageId): vscode.StatusBarItem {
  const item = vscode.window.createStatusBarItem(id, vscode.StatusBarAlignment.Left, priority);
  item.name = t(name);
  onDidChangeLanguage(() => (item.name = t(name)));
  return item;
}
