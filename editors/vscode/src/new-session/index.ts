// New Session: pick a project, an agent with its account, and whether it gets a worktree of its own.

import path from 'node:path';
import * as vscode from 'vscode';
import { messageOf } from '../engine/engine';
import type { Feature } from '../feature';
import type { Launch, SessionStart } from '../generated/protocol';
import { launch } from '../launch';
import { forToast, t, withoutIcons } from '../text';

export const newSession: Feature = ({ engine }) => {
  /** This window's folders come first. */
  async function pickFolder(): Promise<string | undefined> {
    const own = vscode.workspace.workspaceFolders?.map(({ uri }) => uri.fsPath) ?? [];
    const { projects } = await engine.call('projects/current');
    const others = projects.filter(({ fault }) => fault === null).flatMap(({ folders }) => folders);
    const items = [...new Set([...own, ...others])].map((folder) => ({
      label: withoutIcons(path.basename(folder)),
      description: withoutIcons(path.dirname(folder)),
      folder,
    }));
    if (items.length === 0) throw new Error(t('new-no-project'));
    return (await pickOne(items, t('new-pick-project')))?.folder;
  }

  async function pickStart(folder: string): Promise<SessionStart | undefined> {
    const items = (await engine.call('starts', { folder })).map((start) => ({
      label: t(`agent-${start.agent}`),
      description: withoutIcons(start.account_label ?? ''),
      start,
    }));
    if (items.length === 0) throw new Error(t('new-no-agent'));
    return (await pickOne(items, t('new-pick-agent')))?.start;
  }

  async function start(): Promise<void> {
    const folder = await pickFolder();
    const picked = folder ? await pickStart(folder) : undefined;
    const command = picked && (await pickCheckout(picked));
    if (command) launch(command).show();
  }

  return [
    vscode.commands.registerCommand('bellboard.newSession', () =>
      start().catch(
        (error: unknown) => void vscode.window.showWarningMessage(forToast(messageOf(error))),
      ),
    ),
  ];
};

async function pickCheckout(start: SessionStart): Promise<Launch | undefined> {
  if (!start.in_new_worktree) return start.launch;
  const items = [
    { label: t('new-in-checkout'), launch: start.launch },
    { label: t('new-in-worktree'), launch: start.in_new_worktree },
  ];
  return (await pickOne(items, t('new-pick-checkout')))?.launch;
}

/** Nothing is asked if there is only one answer. */
async function pickOne<Item extends vscode.QuickPickItem>(
  items: Item[],
  placeHolder: string,
): Promise<Item | undefined> {
  if (items.length === 1) return items[0];
  return vscode.window.showQuickPick(items, { placeHolder, matchOnDescription: true });
}
