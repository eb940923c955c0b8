// The flames and the window's tint, on simulated heat.

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect, kill, test } from '../rig';
import type { Editor } from '../rig/editor';
import { family, type Machine } from '../rig/machine';
import { FILE, REMOTE, simulate, USER } from './tinting';

const COLORS = 'workbench.colorCustomizations';
/** Laid out as the editor would not. */
const OWN = `{
\t// shared by the team
\t"editor.rulers": [80,100],
\t"${COLORS}": {
\t\t// production is blue
\t\t"statusBar.background":"#123456", /* keep */
\t},
}`;
const BLUE = /^rgb\(18, 52, 86\)/;
const HOT = /^rgba?\(238, 125, 27/;
const CRITICAL = /^rgba?\(196, 26, 22/;

const statusBar = (editor: Editor) => editor.page.locator('.part.statusbar');

async function shows(editor: Editor, color: RegExp): Promise<void> {
  await expect(statusBar(editor)).toHaveCSS('background-color', color);
}

async function commitAll(machine: Machine): Promise<void> {
  const commit = 'git -c user.name=a -c user.email=a@example.com commit --allow-empty -qm a';
  await machine.run('sh', '-c', `git init -q && git add . && ${commit}`);
}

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
      'files.autoSave': 'off',
      'workbench.reduceMotion': 'on',
      'workbench.colorTheme': 'Default Dark Modern',
    },
    changesSettings: true,
  });

  test('it follows the band, and leaves no file behind', async ({ editor, machine }) => {
    await simulate(editor, 'Hot');
    await shows(editor, HOT);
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
    await shows(editor, CRITICAL);
    await editor.screenshot('critical');
    await editor.command('Bellboard: Clear Simulation');
    await expect.poll(() => fs.readdirSync(machine.project)).toEqual([]);

    await simulate(editor, 'Hot');
    await shows(editor, HOT);
    await editor.command('Bellboard: Reset Window Colours');
    await editor.toasts.getByRole('button', { name: 'Stop Tinting' }).click();
    await expect.poll(() => machine.read(USER)).toMatch(/"bellboard.tint": ?"off"/);
    expect(fs.readdirSync(machine.project)).toEqual([]);
  });

  test('on then off keeps the comments among the colours @quick', async ({
    machine,
    openWindow,
  }) => {
    machine.write(FILE, OWN);
    const editor = await openWindow(machine.project);
    await simulate(editor, 'Hot');
    await shows(editor, HOT);
    await editor.command('Bellboard: Clear Simulation');
    await shows(editor, BLUE);
    expect(machine.read(FILE)).toBe(OWN);
  });

  test('the file comes back after a crash of both window and engine', async ({
    machine,
    openWindow,
  }) => {
    machine.write(FILE, OWN);
    const editor = await openWindow(machine.project);
    await simulate(editor, 'Hot');
    await shows(editor, HOT);
    const commandLine = (pid: number) => fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8');
    const hosts = family(process.pid).filter((pid) => {
      const isOurs =
        fs.existsSync(`/proc/${pid}/environ`) &&
        fs.readFileSync(`/proc/${pid}/environ`, 'utf8').includes(machine.home);
      return isOurs && commandLine(pid).includes('--type=extensionHost');
    });
    expect(hosts).toHaveLength(1);
    kill(await machine.enginePid());
    kill(hosts[0]);
    await editor.page.reload();
    await expect.poll(() => machine.read(FILE), { timeout: 90_000 }).toBe(OWN);
    await shows(editor, BLUE);
  });

  test('a tracked file needs a yes, and is clean after a reload and after closing', async ({
    machine,
    openWindow,
  }) => {
    const status = () => machine.run('git', 'status', '--short');
    machine.write(FILE, OWN);
    await commitAll(machine);
    const editor = await openWindow(machine.project);
    await simulate(editor, 'Hot');
    await expect(editor.toasts).toContainText('could get committed');
    await editor.screenshot('tracked');
    expect(await status()).toBe('');
    await editor.toasts.getByRole('button', { name: 'Tint Anyway' }).click();
    await shows(editor, HOT);
    await editor.reload();
    await expect(editor.tag).toBeVisible();
    await expect.poll(status).toBe('');

    await simulate(editor, 'Hot');
    await shows(editor, HOT);
    expect(await status()).toBe(' M .vscode/settings.json\n');
    await editor.close();
    await expect.poll(status, { timeout: 90_000 }).toBe('');
  });

  test('unsaved changes hold the tint back, and are kept', async ({ machine, openWindow }) => {
    machine.write(FILE, OWN);
    const editor = await openWindow(machine.project);
    const explorer = editor.page.locator('.explorer-folders-view');
    await explorer.getByText('.vscode').click();
    await explorer.getByText('settings.json').click();
    await editor.page.locator('.editor-instance').getByText('shared by the team').click();
    await editor.page.keyboard.press('Control+End');
    await editor.page.keyboard.insertText(' // mine');
    await expect(editor.page.locator('.tab.dirty')).toBeVisible();
    await simulate(editor, 'Hot');
    await expect(editor.toasts).toContainText('has unsaved changes');
    expect(machine.read(FILE)).toBe(OWN);
    await editor.command('File: Save');
    await shows(editor, HOT);
    await editor.command('Bellboard: Clear Simulation');
    await expect.poll(() => machine.read(FILE)).toBe(`${OWN} // mine`);
  });

  test('a file that does not parse gives one warning, and is tinted once it does', async ({
    machine,
    openWindow,
  }) => {
    machine.write(FILE, '{ "a": ');
    const editor = await openWindow(machine.project);
    await simulate(editor, 'Hot');
    await expect(editor.toasts).toContainText('is not valid JSON');
    await editor.screenshot('failed');
    await editor.command('Notifications: Clear All Notifications');
    await simulate(editor, 'Critical');
    expect(machine.read(FILE)).toBe('{ "a": ');
    machine.write(FILE, '{ "a": 1 }');
    await shows(editor, CRITICAL);
    await expect(editor.toasts).toHaveCount(0);
  });

  for (const tag of ['', ' @oldest']) {
    test(`a workspace file is tinted and comes back${tag}`, async ({ machine, openWindow }) => {
      const text = '{ "folders": [{ "path": "app" }] } // both\n';
      machine.write('all.code-workspace', text);
      const editor = await openWindow(path.join(machine.home, 'all.code-workspace'));
      await simulate(editor, 'Hot');
      await shows(editor, HOT);
      await editor.command('Bellboard: Clear Simulation');
      await expect.poll(() => machine.read('all.code-workspace')).toBe(text);
      await expect(statusBar(editor)).not.toHaveCSS('background-color', HOT);
    });
  }
});

test.describe('with a global tint', () => {
  test.use({
    settings: { 'bellboard.tint': 'global', [COLORS]: { 'editor.background': '#101010' } },
    changesSettings: true,
  });

  test('a colour that was saved after the window opened is kept', async ({ editor, machine }) => {
    await expect(editor.tag).toBeVisible();
    // A window is not told when another one saves the User settings of this editor.
    const saved = machine.read(USER)?.replace('"#101010"', '"#101010", "panel.border": "#123456"');
    machine.write(USER, saved ?? '');
    await simulate(editor, 'Critical');
    await shows(editor, CRITICAL);
    await editor.command('Bellboard: Clear Simulation');
    await expect(statusBar(editor)).not.toHaveCSS('background-color', CRITICAL);
    expect(machine.read(USER)).toBe(saved);
    expect(machine.read(FILE)).toBeUndefined();
  });

  test('it follows the focus, and copies no User colour into Remote', async ({
    machine,
    openWindow,
    editorServer,
  }) => {
    await editorServer.address();
    machine.write(REMOTE, OWN);
    const user = machine.read(USER);
    const editor = await openWindow(machine.project);
    await simulate(editor, 'Critical');
    await shows(editor, CRITICAL);
    expect(machine.read(REMOTE)).not.toContain('#101010');
    await editor.setFocus(false);
    const other = await openWindow(machine.otherProject);
    await expect(other.tag).toBeVisible();
    await expect(statusBar(editor)).not.toHaveCSS('background-color', CRITICAL);
    await shows(other, BLUE);
    await other.setFocus(false);
    await editor.setFocus(true);
    await shows(other, CRITICAL);
    await editor.command('Bellboard: Clear Simulation');
    await shows(editor, BLUE);
    expect([machine.read(USER), machine.read(REMOTE)]).toEqual([user, OWN]);
  });
});

test.describe('with the tints of the first release', () => {
  const own = { [COLORS]: { 'statusBar.background': '#123456' } };
  const tinted = {
    [COLORS]: { 'statusBar.background': '#ee7d1bff', 'statusBar.foreground': '#030201' },
    'bellboard.coveredColors': own[COLORS],
  };
  test.use({ settings: tinted, changesSettings: true });

  test('they come out, and the colours that they covered come back', async ({
    machine,
    openWindow,
  }) => {
    const hash = createHash('sha256').update(path.join(machine.home, FILE)).digest('hex');
    const note = `editor/User/globalStorage/bellboard.bellboard/colors/${hash.slice(0, 16)}.json`;
    machine.write(FILE, JSON.stringify(tinted));
    machine.write(note, JSON.stringify({ version: 1, made: [] }));
    const editor = await openWindow(machine.project);
    await expect.poll(() => machine.read(FILE)).toBe(JSON.stringify(own));
    await expect.poll(() => machine.read(note)).toBeUndefined();

    const user = machine.read(USER) ?? '';
    await editor.toasts.getByRole('button', { name: 'Remove Tint' }).click();
    await expect
      .poll(() => machine.read(USER))
      .toBe(user.replace(JSON.stringify(tinted).slice(1, -1), JSON.stringify(own).slice(1, -1)));
  });
});
