// What this window has open.

import path from 'node:path';
import * as vscode from 'vscode';
import type { Workspace } from './generated/protocol';

function savedFile(): vscode.Uri | undefined {
  const { workspaceFile } = vscode.workspace;
  return workspaceFile?.scheme === 'untitled' ? undefined : workspaceFile;
}

export function workspace(): Workspace | null {
  const [file, folders = []] = [savedFile(), vscode.workspace.workspaceFolders];
  // `workspace.name` ends in the remote's name, which all of these windows share.
  const name = file ? path.parse(file.path).name : folders.map((it) => it.name || it.uri.fsPath)[0];
  return name ? { name, folders: folders.map(({ uri }) => uri.fsPath) } : null;
}

/** What its project goes by. A workspace that has not been saved counts as its first folder. */
export function ownPath(): string | undefined {
  const uri = savedFile() ?? vscode.workspace.workspaceFolders?.[0]?.uri;
  return uri?.scheme === 'file' ? path.resolve(uri.fsPath) : undefined;
}
