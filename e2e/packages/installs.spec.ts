// Getting Bellboard onto a machine, and off it again.

import fs from 'node:fs';
import path from 'node:path';
import { expect, StandIn, test } from '../rig';
import { programs } from '../rig/programs';
import { TOUCH } from '../rig/replies';

test.skip(({ server }) => server?.name !== '4.114');

test('the binary alone tells that the real Claude Code needs you @installed', async ({
  machine,
  model,
}) => {
  // `cargo xtask installs` names one that it has installed outside the checkout.
  const bellboard = (...args: string[]) =>
    machine.run(process.env.BELLBOARD_INSTALLED ?? programs.bellboard, ...args);
  model.script('Make a file', [TOUCH]);
  await machine.run('claude', '--bg', '--name', 'Chores', 'Make a file');
  await expect.poll(() => bellboard('status')).toContain('Chores');
  expect(await bellboard('wait', 'Chores', '--timeout', '30')).toBe('needs_you\n');
  await expect.poll(() => bellboard('status')).toContain('touch made.txt');
  await bellboard('uninstall', '--data', '--yes');
  const folders = ['.config', '.local/share', '.local/state'].map((it) =>
    path.join(machine.home, it, 'bellboard'),
  );
  expect(folders.filter((it) => fs.existsSync(it))).toEqual([]);
});

test.describe('in the editor', () => {
  test.use({ settings: { 'bellboard.tint': 'global' }, changesSettings: true });

  test('`uninstall` takes marks and tints off an open window, which starts no engine again', async ({
    machine,
    editor,
  }) => {
    await editor.newTerminal();
    await editor.newClaude();
    await editor.prompt('Make a file', { ...TOUCH, tokens: 380_000 });
    await editor.shows('none', 'needs_you');
    await expect
      .poll(() => machine.read('editor/Machine/settings.json'))
      .toContain('colorCustomizations');
    await expect(editor.tag).toBeVisible();
    const panel = await editor.showPanel();

    const stable = path.join(machine.home, '.local/share/bellboard/bin/bellboard');
    expect(await machine.run(stable, 'uninstall', '--yes')).toContain('idle in the open windows');
    await expect(panel.body).toContainText('Bellboard has been uninstalled.');
    await editor.keepsShowing('none', 'none');
    await expect(editor.tag).toBeHidden();
    expect(machine.read('editor/Machine/settings.json')).not.toContain('colorCustomizations');
    expect([await machine.enginePid(), fs.existsSync(stable)]).toEqual([undefined, false]);
  });
});

test('removing the extension ends even an engine that was told to stay', async ({
  machine,
  editorServer,
  request,
}) => {
  new StandIn(machine, { name: 'Any' });
  const notices = fs.readFileSync(
    path.join(machine.installedExtension(), 'THIRD-PARTY-NOTICES.txt'),
    'utf8',
  );
  for (const credit of ['CC BY 4.0', 'not affiliated', 'preact 1', 'serde 1', 'ring 0'])
    expect(notices).toContain(credit);
  await machine.run(programs.bellboard, 'engine', 'start');
  await editorServer.uninstall();
  // The editor marks it at its next start, and removes it at the one after.
  const start = async () => {
    const form = { password: editorServer.password };
    await request.post(`${await editorServer.address()}login`, { form });
  };
  await start();
  await expect.poll(() => machine.read('extensions/.obsolete')).toContain('bellboard');
  await editorServer.quit();
  await start();
  await expect.poll(() => machine.enginePid()).toBeUndefined();
});
