// Pull requests: their view, and what can be done to one.

import * as vscode from 'vscode';
import type { Feature } from '../feature';
import type { PullRepository, PullRow } from '../generated/protocol';
import { command } from '../projects/commands';
import { goTo, openFolder } from '../projects/open';
import { showWithRoom } from '../side-view';
import { t, withoutIcons, forToast } from '../text';
import { ask, discardFix, pickKeptFix, startFix } from './dialogs';
import { Feed } from './feed';
import { Fixes } from './fix';
import { ROW_COMMANDS, type RowCommand } from './messages';
import { VIEW, view } from './view';

const REMARK_MS = 5000;

export const pulls: Feature = (services) => {
  const { engine, log } = services;
  const { env, window } = vscode;
  const feed = new Feed(engine, log, services.context.globalState);
  const fixes = new Fixes(engine);

  async function copy(text: string): Promise<void> {
    await env.clipboard.writeText(text);
    window.setStatusBarMessage(withoutIcons(t('pull-copied', { text })), REMARK_MS);
  }

  async function checkOut({ id }: PullRow): Promise<void> {
    const question = await engine.call('pulls/askCheckOut', { id });
    if (!question || (await ask(question))) await engine.call('pulls/checkOut', { id });
  }

  async function openProject({ project_path: path }: PullRow | PullRepository): Promise<void> {
    if (!path) throw new Error(t('pull-no-clone'));
    const { projects } = await engine.call('projects/current');
    const project = projects.find((it) => it.path === path);
    return project ? goTo(engine, project) : openFolder(engine, path);
  }

  function repository(name: unknown): PullRepository {
    const found = feed.listing?.repositories.find((it) => it.name === name);
    if (!found) throw new Error(t('pull-gone'));
    return found;
  }

  const onRow: Record<RowCommand, (row: PullRow) => Thenable<unknown>> = {
    openPull: ({ url }) => env.openExternal(vscode.Uri.parse(url)),
    openPullProject: openProject,
    checkOutPull: checkOut,
    fixPull: ({ id }) => startFix(engine, id),
    watchFix: ({ id }) => fixes.watch(id),
    stopFix: ({ id }) => engine.call('fixes/stop', { id }),
    showFixSummary: ({ id }) => fixes.showSummary(id),
    copyPullLink: ({ url }) => copy(url),
    copyPullBranch: ({ branch }) => copy(branch),
  };

  return [
    feed,
    fixes,
    ...view(services, feed),
    engine.onDidSendCommand((command) => {
      if (command.kind === 'inform') void window.showInformationMessage(forToast(command.message));
    }),
    command('showPulls', () => showWithRoom(VIEW, 'showPullsView')),
    command('refreshPulls', () => engine.call('pulls/refresh')),
    command('discardFix', async (menu) => {
      const id = typeof menu?.pull === 'string' ? menu.pull : await pickKeptFix(engine);
      if (id) await discardFix(engine, id);
    }),
    command('openRepository', (menu) =>
      env.openExternal(vscode.Uri.parse(repository(menu?.repository).url)),
    ),
    ...ROW_COMMANDS.map((name) =>
      command(name, (menu) => {
        if (name === 'openPullProject' && menu?.repository) {
          return openProject(repository(menu.repository));
        }
        const row = feed.row(menu?.pull);
        if (!row) throw new Error(t('pull-gone'));
        return onRow[name](row);
      }),
    ),
  ];
};
