// Remove Finished Worktrees.

import path from 'node:path';
import * as vscode from 'vscode';
import type { Engine } from '../engine/engine';
import { environmentVariables } from '../environment';
import type { RemovalReport } from '../generated/protocol';
import { t, withoutIcons } from '../text';
import { dotted } from '../words';
import { list } from './commands';

export async function removeFinishedWorktrees(engine: Engine): Promise<void> {
  const { window } = vscode;
  const variables = environmentVariables();
  const finished = await withProgress(t('worktrees-searching'), async () => {
    await list(engine);
    return engine.call('projects/findFinishedWorktrees', { variables });
  });
  if (finished.length === 0) {
    void window.showInformationMessage(t('worktrees-none-finished'));
    return;
  }
  const items = finished.map((worktree) => ({
    worktree,
    label: withoutIcons(path.basename(worktree.path)),
    description: withoutIcons(dotted(path.basename(worktree.main), worktree.branch)),
    detail: withoutIcons(worktree.path),
  }));
  const options = { title: t('worktrees-pick'), canPickMany: true } as const;
  const worktrees = (await window.showQuickPick(items, options))?.map((it) => it.worktree) ?? [];
  if (worktrees.length === 0) return;
  const reports: RemovalReport[] = [];
  await withProgress(t('worktrees-removing'), async () => {
    for (const worktree of worktrees) {
      // A large one takes minutes, in which the next may have got an agent.
      await list(engine);
      reports.push(await engine.call('projects/removeWorktree', { worktree, variables }));
    }
  });
  const count = reports.filter((it) => it.is_removed).length;
  const detail = reports.flatMap((it) => it.remarks).join('\n\n');
  void window.showInformationMessage(t('worktrees-removed', { count }), {
    modal: !!detail,
    detail,
  });
  await list(engine);
}

function withProgress<T>(title: string, work: () => Promise<T>): Thenable<T> {
  return vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title }, work);
}
