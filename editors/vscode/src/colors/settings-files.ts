// What this window knows of its settings files.

import * as vscode from 'vscode';
import type { TintWorkspace } from '../generated/protocol';

export function tintWorkspace(): TintWorkspace {
  const { workspaceFile, workspaceFolders } = vscode.workspace;
  if (workspaceFile?.scheme === 'untitled') return { kind: 'untitled' };
  const uri = workspaceFile ?? workspaceFolders?.[0]?.uri;
  if (!uri) return { kind: 'none' };
  if (uri.scheme !== 'file') return { kind: 'unreachable' };
  return { kind: workspaceFile ? 'file' : 'folder', path: uri.fsPath };
}

export function isSettingsFile({ uri }: vscode.TextDocument): boolean {
  return uri.path.endsWith('/settings.json') || uri.path.endsWith('.code-workspace');
}

export function unsavedSettingsFiles(): string[] {
  const unsaved = vscode.workspace.textDocuments.filter((it) => it.isDirty && isSettingsFile(it));
  return unsaved.map(({ uri }) => uri.fsPath);
}
