// What the editor-less tests of Fix with Claude do as a window would.

import fs from 'node:fs';
import path from 'node:path';
import type { FixReport, Question } from '../../editors/vscode/src/generated/protocol';
import { BareWindow } from '../rig';
import type { Machine } from '../rig/machine';
import { WORKTREE } from './scenes';

export async function showPull(machine: Machine): Promise<{ window: BareWindow; id: string }> {
  const window = await BareWindow.open(machine);
  await window.show();
  return { window, id: (await window.row(7)).id };
}

/** Returns the question that it has agreed to. */
export async function agreeToFix(window: BareWindow, id: string): Promise<Question> {
  const agreed = await window.call('fixes/ask', { id });
  await window.call('fixes/start', { id, agreed });
  return agreed;
}

export async function startFix(
  machine: Machine,
): Promise<{ window: BareWindow; id: string; agreed: Question }> {
  const { window, id } = await showPull(machine);
  return { window, id, agreed: await agreeToFix(window, id) };
}

export async function reportIn(window: BareWindow): Promise<FixReport> {
  const { id } = await window.command('fixEnded');
  return await window.call('fixes/report', { id });
}

export function hasWorktree(machine: Machine): boolean {
  return fs.existsSync(path.join(machine.home, WORKTREE));
}

export async function jobs(machine: Machine): Promise<unknown[]> {
  return JSON.parse(await machine.run('claude', 'agents', '--json', '--all')) as unknown[];
}
