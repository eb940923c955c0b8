import * as vscode from 'vscode';
import { messageOf } from './engine/engine';
import { withoutLinks } from './text';

export function warn(error: unknown): void {
  void vscode.window.showWarningMessage(withoutLinks(messageOf(error)));
}
