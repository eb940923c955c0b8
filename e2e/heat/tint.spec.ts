// The flames and the window's tint, on simulated heat.

import fs from 'node:fs';
import path from 'node:path';
import { expect, kill, test } from '../rig';
import type { Editor } from '../rig/editor';
import { family } from '../rig/machine';

const FILE = 'app/.vscode/settings.json';
const TRACKED = fs.readFileSync(
  path.join(import.meta.dirname, '../../testdata/settings-cases/workspace-tracked.jsonc'),
  'utf8',
);

async function simulate(editor: Editor, band: string): Promise<void> {
  await editor.command('Bellboard: Simulate Heat…');
  await expect(editor.quickPick.first()).toContainText('Cold');
  await editor.pick(band);
  await expect(editor.heat).toContainText('(simulated)');
}

const statusBar = (editor: Editor) => editor.page.locator('.part.statusbar');
const [HOT, CRITICAL] = ['rgb(238, 125, 27)', 'rgb(196, 26, 22)'];

test('by default the flames flicker, and no colour is written', async ({ editor, machine }) => {
  const flames = editor.heat.locator('.codicon-flame');
  await simulate(editor, 'Toasty');
  await expect(flames).toHaveCount(2);
  await editor.screenshot('toasty');
  await simulate(editor, 'Meltdown');
  await expect(editor.heat).toContainText('98% MELTDOWN');
  for (const count of [5, 6, 5])
    await expect.poll(() => flames.count(), { intervals: [70] }).toBe(count);
  await editor.screenshot('meltdown');
  expect(machine.read(FILE)).toBeUndefined();
  await editor.command('Bellboard: Clear Simulation');
  await expect(editor.heat).toBeHidden();
});

test.describe('with the tint on', () => {
  test.use({
    settings: {
      'bellboard.tint': 'workspace',
      'workbench.reduceMotion': 'on',
      'workbench.colorTheme': 'Default Dark Modern',
    },
    changesSettings: true,
  });

  test('it follows the band, and leaves no file behind', async ({ editor, machine }) => {
    await simulate(editor, 'Hot');
    await expect(statusBar(editor)).toHaveCSS('background-color', HOT);
    await editor.screenshot('hot');
    const written = () => fs.statSync(path.join(machine.home, FILE)).mtimeMs;
    const first = written();
    await editor.command('Bellboard: Simulate Heat…');
    await expect(editor.quickPick.first()).toContainText('Cold');
    await editor.page.keyboard.type('69');
    await editor.pick('69%');
    await expect(editor.heat).toContainText('69%');
    for (let look = 0; look < 8; look++) {
      await editor.page.waitForTimeout(300);
      expect(await editor.heat.locator('.codicon-flame').count()).toBe(3);
    }
    expect(written()).toBe(first);
    await simulate(editor, 'Critical');
    await expect(statusBar(editor)).toHaveCSS('background-color', CRITICAL);
    await editor.screenshot('critical');
    await editor.command('Bellboard: Clear Simulation');
    await expect.poll(() => fs.readdirSync(machine.project)).toEqual([]);

    await simulate(editor, 'Hot');
    await expect(statusBar(editor)).toHaveCSS('background-color', HOT);
    await editor.command('Bellboard: Reset Window Colours');
    await editor.toasts.getByRole('button', { name: 'Stop Tinting' }).click();
    await expect
      .poll(() => machine.read('editor/User/settings.json'))
      .not.toContain('bellboard.tint');
    expect(fs.readdirSync(machine.project)).toEqual([]);
  });

  test("the user's colours come back after a crash", async ({ machine, openWindow }) => {
    const own = { 'workbench.colorCustomizations': { 'statusBar.background': '#123456' } };
    machine.write(FILE, JSON.stringify(own));
    const editor = await openWindow(machine.project);
    await simulate(editor, 'Hot');
    await expect(statusBar(editor)).toHaveCSS('background-color', HOT);
    const commandLine = (pid: number) => fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8');
    const hosts = family(process.pid).filter((pid) => {
      const isOurs =
        fs.existsSync(`/proc/${pid}/environ`) &&
        fs.readFileSync(`/proc/${pid}/environ`, 'utf8').includes(machine.home);
      return isOurs && commandLine(pid).includes('--type=extensionHost');
    });
    expect(hosts).toHaveLength(1);
    kill(hosts[0]);
    await editor.page.reload();
    // The file is empty for a moment while the editor writes it.
    await expect(() => {
      expect(JSON.parse(machine.read(FILE) ?? '')).toEqual(own);
    }).toPass({ timeout: 90_000 });
    await expect(statusBar(editor)).toHaveCSS('background-color', 'rgb(18, 52, 86)');
  });

  test('a file that git tracks is not touched without a yes', async ({ machine, openWindow }) => {
    machine.write(FILE, TRACKED);
    const commit =
      'git init -q && git add . && git -c user.name=a -c user.email=a@example.com commit -qm a';
    await machine.run('sh', '-c', commit);
    const editor = await openWindow(machine.project);
    await simulate(editor, 'Hot');
    await expect(editor.toasts).toContainText('which git tracks');
    await editor.screenshot('tracked');
    expect(await machine.run('git', 'status', '--short')).toBe('');
    await editor.toasts.getByRole('button', { name: 'Tint Anyway' }).click();
    await expect(statusBar(editor)).toHaveCSS('background-color', HOT);
    await editor.command('Bellboard: Clear Simulation');
    await expect.poll(() => machine.read(FILE)).toBe(TRACKED);
  });

  test('a failed write gives one warning', async ({ machine, openWindow }) => {
    machine.write(FILE, '{ "a": ');
    const editor = await openWindow(machine.project);
    await simulate(editor, 'Hot');
    await expect(editor.toasts).toContainText('could not tint the window');
    await editor.screenshot('failed');
    await editor.command('Notifications: Clear All Notifications');
    await simulate(editor, 'Critical');
    await editor.page.waitForTimeout(3000);
    await expect(editor.toasts).toHaveCount(0);
    expect(machine.read(FILE)).toBe('{ "a": ');
  });
});

test.describe('with a global tint', () => {
  const surfaces = ['title_bar', 'status_bar', 'tabs', 'side_bar', 'panel'];
  test.use({
    settings: { 'bellboard.tint': 'global', 'bellboard.tintSurfaces': surfaces },
    changesSettings: true,
  });

  test("it goes in the user's settings, and comes out again", async ({ editor, machine }) => {
    const settings = () =>
      JSON.parse(machine.read('editor/User/settings.json')?.replace(/^$/, 'null') ?? '') as unknown;
    const before = settings();
    await editor.showPanel();
    await editor.newTerminal();
    await simulate(editor, 'Critical');
    await expect(statusBar(editor)).toHaveCSS('background-color', CRITICAL);
    await editor.screenshot('global');
    expect(machine.read(FILE)).toBeUndefined();
    await editor.command('Bellboard: Clear Simulation');
    await expect.poll(settings).toEqual(before);
  });
});
