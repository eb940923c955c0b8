import * as vscode from 'vscode';
import { messageOf } from './engine/engine';
import { forToast } from './text';

export function warn(error: unknown): void {
  void vscode.window.showWarningMessage(forToast(messageOf(error)));
}
