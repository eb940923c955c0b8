// What the commands about projects, badges and pull requests have in common.

import * as vscode from 'vscode';
import type { Engine } from '../engine/engine';
import type { ProjectChange, ProjectListing } from '../generated/protocol';
import { t } from '../text';
import { warn } from '../warn';
import { ownPath } from '../workspace';

interface Row {
  path?: unknown;
  pull?: unknown;
  repository?: unknown;
}

export function command(name: string, run: (row?: Row) => Thenable<unknown>): vscode.Disposable {
  return vscode.commands.registerCommand(`bellboard.${name}`, async (row?: Row) => {
    try {
      await run(row);
    } catch (error) {
      warn(error);
    }
  });
}

/** From a row's menu it is about that row, and from anywhere else about this window's project. */
export function projectCommand(
  name: string,
  run: (path: string) => Thenable<unknown>,
): vscode.Disposable {
  return command(name, (row) => {
    const path = typeof row?.path === 'string' ? row.path : ownPath();
    if (!path) throw new Error(t('project-none'));
    return run(path);
  });
}

/** Returns how many projects have joined or left the list. */
export async function change(engine: Engine, change: ProjectChange): Promise<number> {
  return await engine.call('projects/change', change);
}

/** Has every folder looked at again. */
export async function list(engine: Engine): Promise<ProjectListing> {
  return await engine.call('projects/list');
}
