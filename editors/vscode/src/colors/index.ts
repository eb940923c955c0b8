// The one writer of `workbench.colorCustomizations`. The user's colours that it covers go into a
// setting beside it first, so any window that has those settings can put them back.

import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { type Customizations, isOurs, layer } from './layer';
import { removeIf, Visits, workspaceSettingsFile } from './workspace-file';

export type Scope = 'workspace' | 'global';

const COLORS = 'workbench.colorCustomizations';
const COVERED = 'bellboard.coveredColors';

export class Colors implements vscode.Disposable {
  private queue: Promise<unknown> = Promise.resolve();
  private readonly visits: Visits;

  constructor(context: vscode.ExtensionContext) {
    this.visits = new Visits(context.globalStorageUri.fsPath);
  }

  /** With no colours it takes ours off, but not those that someone has committed to a workspace. */
  set(scope: Scope, wanted: Record<string, string>): Promise<void> {
    return this.inTurn(async () => {
      if (scope === 'global') return write(scope, wanted);
      const isLaid = Object.keys(wanted).length > 0;
      const made = isLaid ? this.visits.begin() : this.visits.made();
      if (!made) return;
      await write(scope, wanted);
      if (isLaid) return;
      removeIf(made, isEmpty);
      this.visits.end();
    });
  }

  areLaid(scope: Scope): boolean {
    return Object.values(read(scope, COLORS)).some(isOurs);
  }

  /** Takes ours off, whoever laid them on. */
  async reset(scope: Scope): Promise<void> {
    const file = workspaceSettingsFile();
    if (scope === 'workspace' && file && this.areLaid(scope)) {
      this.visits.begin(true);
    }
    await this.set(scope, {});
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** A closing window can no longer change settings, but it can delete a file that is all ours. */
  dispose(): void {
    removeIf(this.visits.made() ?? [], (content) => {
      const { [COLORS]: colors = {}, ...rest } = content as Record<string, object>;
      return isEmpty(rest) && Object.values(colors).every(isOurs);
    });
  }
}

export function isEmpty(content: object): boolean {
  return Object.keys(content).length === 0;
}

function read(scope: Scope, name: string): Customizations {
  const found = vscode.workspace.getConfiguration().inspect<Customizations>(name);
  return { ...(scope === 'global' ? found?.globalValue : found?.workspaceValue) };
}

async function write(scope: Scope, wanted: Record<string, string>): Promise<void> {
  const update = async (name: string, value: Customizations): Promise<void> => {
    if (isDeepStrictEqual(value, read(scope, name))) return;
    const settings = vscode.workspace.getConfiguration();
    await settings.update(name, isEmpty(value) ? undefined : value, scope === 'global');
  };
  const before = read(scope, COVERED);
  const { colors, covered } = layer(read(scope, COLORS), before, wanted);
  await update(COVERED, { ...before, ...covered });
  await update(COLORS, colors);
  await update(COVERED, covered);
}
