// Going to a project.

import fs from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { Engine } from '../engine/engine';
import type { Destination, Project } from '../generated/protocol';
import { canRaiseWindows } from '../raise-window';
import { windowSetting } from '../settings/window';
import { t, forToast } from '../text';
import { ownPath } from '../workspace';

const PATIENCE_MS = 3000;
/** A look at a hung mount holds one of the four threads that all extensions share. */
const looks = new Map<string, Promise<void>>();

/** To its window if it has one. */
export async function goTo(engine: Engine, { path, open }: Project): Promise<void> {
  if (!open) return openFolder(engine, path, windowSetting('openProjectsIn'));
  const remark = await engine.call('projects/goTo', { path });
  if (remark && !canRaiseWindows()) void vscode.window.showInformationMessage(forToast(remark));
}

export async function openFolder(
  engine: Engine,
  path: string,
  destination?: Destination,
): Promise<void> {
  const isHere = destination === 'this_window';
  if (isHere && path === ownPath()) return;
  // On a desktop, opening a folder that is open only brings its window forward.
  if (!isHere && canRaiseWindows() && (await engine.call('projects/duplicate', { path }))) return;
  const options = isHere ? { forceReuseWindow: true } : { forceNewWindow: true };
  await vscode.commands.executeCommand('vscode.openFolder', await existing(path), options);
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
  const look = looks.get(path) ?? fs.access(path).finally(() => looks.delete(path));
  looks.set(path, look);
  const answer = await Promise.race([look, sleep(PATIENCE_MS, 'none')]).catch((error: unknown) => {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw isMissing ? new Error(t('project-missing', { path })) : error;
  });
  if (answer === 'none') throw new Error(t('project-silent', { path }));
  return vscode.Uri.file(path);
}
