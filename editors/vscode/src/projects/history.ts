// The editor's recent list, through an internal command.

import * as vscode from 'vscode';
import type { HistoryEntry } from '../generated/protocol';
import { ownPath } from '../workspace';

interface Recent {
  folderUri?: vscode.Uri;
  workspace?: { configPath: vscode.Uri };
  remoteAuthority?: string | null;
}

/** Those on this window's machine, the newest first. Undefined if the editor does not tell. */
export async function history(): Promise<HistoryEntry[] | undefined> {
  const told = await vscode.commands
    .executeCommand<{ workspaces?: Recent[] } | undefined>('_workbench.getRecentlyOpened')
    .then(undefined, () => undefined);
  const all = told?.workspaces?.flatMap(({ folderUri, workspace, remoteAuthority }) => {
    const uri = folderUri ?? workspace?.configPath;
    const entry = uri?.scheme === 'file' && { path: uri.fsPath, is_workspace: !folderUri };
    return entry ? { entry, host: remoteAuthority ?? undefined } : [];
  });
  if (!all) return undefined;
  // A remote window is given every host's folders as plain files, and is not told its own host.
  const hosts = new Set(all.map((it) => it.host));
  const own = all.find((it) => it.entry.path === ownPath());
  const host = vscode.env.remoteName && (own ?? all[0])?.host;
  if (host && !own && hosts.size > 1) return undefined;
  return all.filter((it) => it.host === host).map((it) => it.entry);
}
