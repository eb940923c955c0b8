// Badges. The engine gives each project one and works out its tag; this draws that and takes picks.

import { randomBytes } from 'node:crypto';
import * as vscode from 'vscode';
import type { Feature } from '../feature';
import { change, command, list, projectCommand } from '../projects/commands';
import { t } from '../text';
import { Customize } from './customize';
import { pickColor, pickIcon } from './picks';
import { Tag } from './tag';

export const badges: Feature = (services) => {
  const { engine, tint } = services;
  const { window } = vscode;
  const tag = new Tag(services);
  const customize = new Customize(services, tag);

  async function setSeed(): Promise<void> {
    const value = await engine.call('projects/seed');
    const seed = await window.showInputBox({ value, prompt: t('badge-seed') });
    if (seed !== undefined && seed !== value) await change(engine, { kind: 'seed', seed });
  }

  async function forget(): Promise<void> {
    const options = { modal: true, detail: t('badge-forget-detail') };
    const automatic = t('badge-forget-automatic');
    const all = t('badge-forget-all');
    const answer = await window.showWarningMessage(t('badge-forget'), options, automatic, all);
    if (answer) await change(engine, { kind: 'forget', picks_too: answer === all });
  }

  async function setTint(path: string, isOn: boolean): Promise<void> {
    if (isOn) await tint.tryAgain();
    await change(engine, { kind: 'tint', path, is_on: isOn });
    await tag.draw();
  }

  const shuffle = (): Promise<number> =>
    change(engine, { kind: 'shuffle', seed: randomBytes(4).toString('hex') });
  const refresh = (): Promise<unknown> => Promise.all([list(engine), tag.draw()]);
  const busy = { location: vscode.ProgressLocation.Window, title: t('command-refreshProjects') };
  return [
    tag,
    customize,
    command('shuffleIcons', shuffle),
    command('setIconSeed', setSeed),
    command('forgetAssignments', forget),
    command('refreshProjects', () => window.withProgress(busy, refresh)),
    projectCommand('customizeProject', (path) => customize.open(path)),
    projectCommand('pickColor', (path) => pickColor(engine, tag, path)),
    projectCommand('pickIcon', (path) => pickIcon(engine, tag, path)),
    projectCommand('resetColor', (path) =>
      change(engine, { kind: 'pickColor', path, color: null }),
    ),
    projectCommand('applyTint', (path) => setTint(path, true)),
    projectCommand('removeTint', (path) => setTint(path, false)),
  ];
};
