// Going to a project.

import fs from 'node:fs/promises';
import * as vscode from 'vscode';
import type { Engine } from '../engine/engine';
import type { Destination, Project } from '../generated/protocol';
import { canRaiseWindows } from '../raise-window';
import { windowSetting } from '../settings/window';
import { t, withoutLinks } from '../text';
import { ownPath } from '../workspace';

/** To its window if it has one. */
export async function goTo(engine: Engine, { path, open }: Project): Promise<void> {
  if (!open) return openFolder(path, windowSetting('openProjectsIn'));
  const remark = (await engine.aboutProjects({ kind: 'goTo', path })) as string | null;
  if (remark && !canRaiseWindows()) void vscode.window.showInformationMessage(withoutLinks(remark));
}

export async function openFolder(path: string, destination?: Destination): Promise<void> {
  const { commands } = vscode;
  const isHere = destination === 'this_window';
  if (path !== ownPath() || !(isHere || canRaiseWindows())) {
    const options = isHere ? { forceReuseWindow: true } : { forceNewWindow: true };
    await commands.executeCommand('vscode.openFolder', await existing(path), options);
  } else if (!isHere) {
    // On a desktop, opening a folder that is open only brings its window forward.
    await commands.executeCommand('workbench.action.duplicateWorkspaceInNewWindow');
  }
}

/** A remote machine has no file manager, so there the editor's own dialog shows the folder. */
export async function reveal(path: string): Promise<void> {
  const { commands, env, window } = vscode;
  const uri = await existing(path);
  if (!env.remoteName) return commands.executeCommand('revealFileInOS', uri);
  const [file] = (await window.showOpenDialog({ defaultUri: uri })) ?? [];
  if (file) await commands.executeCommand('vscode.open', file);
}

/** The editor would open a missing folder as an empty window. */
async function existing(path: string): Promise<vscode.Uri> {
  await fs.access(path).catch((error: unknown) => {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw isMissing ? new Error(t('project-missing', { path })) : error;
  });
  return vscode.Uri.file(path);
}
