// Projects: this window's own, the list of all, and what can be done to one.

import * as vscode from 'vscode';
import type { Feature } from '../feature';
import type { ProjectSort } from '../generated/protocol';
import { raiseWindow } from '../raise-window';
import { showView } from '../side-view';
import { t, withoutIcons, forToast } from '../text';
import { workspace } from '../workspace';
import { change, command, list, projectCommand } from './commands';
import { history } from './history';
import { openAccessibilitySettings } from './move';
import { hold } from './open-project';
import { openFolder, reveal } from './open';
import { switchProject } from './switch';
import { VIEW, view } from './view';
import { removeFinishedWorktrees } from './worktrees';

const SORTS: Record<string, ProjectSort> = {
  sortByDesktop: 'desktop',
  sortByOpened: 'opened',
  sortByName: 'name',
  sortByOwn: 'own',
};
const REMARK_MS = 5000;

export const projects: Feature = (services) => {
  const { engine } = services;
  const { commands, window } = vscode;
  const say = (message: string): void => void window.showInformationMessage(forToast(message));
  const remark = (text: string): unknown =>
    window.setStatusBarMessage(withoutIcons(text), REMARK_MS);

  async function importHistory(): Promise<void> {
    const entries = await history();
    if (!entries) throw new Error(t('projects-no-history'));
    say(t('projects-imported', { count: await change(engine, { kind: 'import', entries }) }));
  }

  async function removeMissing(): Promise<void> {
    const missing = (await list(engine)).projects.filter(({ fault }) => fault === 'missing');
    const paths = missing.map(({ path }) => path);
    say(t('projects-removed', { count: await change(engine, { kind: 'remove', paths }) }));
  }

  async function sort(value: ProjectSort): Promise<void> {
    await engine.call('configure', { name: 'project_sort', value });
    if (value === 'desktop' && (await list(engine)).sort !== value) say(t('projects-no-desktops'));
  }

  async function clear(): Promise<void> {
    const options = { modal: true, detail: t('projects-clear-detail') };
    if (
      await window.showWarningMessage(t('projects-clear'), options, t('projects-clear-confirm'))
    ) {
      await change(engine, { kind: 'clear' });
    }
  }

  return [
    ...hold(services),
    ...view(services),
    engine.onDidSendCommand(({ kind }) => {
      if (kind === 'raise') void raiseWindow();
      if (kind === 'openAccessibilitySettings') openAccessibilitySettings();
      if (kind === 'duplicate')
        void commands.executeCommand('workbench.action.duplicateWorkspaceInNewWindow');
    }),
    command('showProjects', () => showView(VIEW, 'showProjectsView')),
    command('switchProject', () => switchProject(engine)),
    command('importHistory', importHistory),
    command('removeMissing', removeMissing),
    command('removeFinishedWorktrees', () => removeFinishedWorktrees(engine)),
    command('clearProjects', clear),
    ...Object.entries(SORTS).map(([name, value]) => command(name, () => sort(value))),
    projectCommand('openProjectHere', (path) => openFolder(engine, path, 'this_window')),
    projectCommand('openProjectInNewWindow', (path) => openFolder(engine, path, 'new_window')),
    projectCommand('revealProject', reveal),
    projectCommand('muteProject', (path) => change(engine, { kind: 'mute', path, is_on: true })),
    projectCommand('unmuteProject', (path) => change(engine, { kind: 'mute', path, is_on: false })),
    projectCommand('copyProjectPath', async (path) => {
      await vscode.env.clipboard.writeText(path);
      remark(t('project-copied', { path }));
    }),
    projectCommand('addCurrentFolder', async (path) => {
      await change(engine, { kind: 'add', path });
      say(t('project-added', { name: workspace()?.name ?? path }));
    }),
    projectCommand('removeProject', async (path) => {
      await change(engine, { kind: 'remove', paths: [path] });
      remark(t('project-removed', { path }));
    }),
  ];
};
