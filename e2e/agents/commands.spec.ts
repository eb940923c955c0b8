// Commands that leave no files: those that are watched by their output, and long shell commands.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../rig';
import { TOUCH } from '../rig/replies';

/** Like many agents, it redraws its whole screen for each key, and runs as its launcher's child. */
const AGENT = `#!/usr/bin/env node
const fs = require('fs');
if (!process.env.LAUNCHED) {
  const env = { ...process.env, LAUNCHED: '1' };
  require('child_process').spawnSync(process.execPath, [__filename], { stdio: 'inherit', env });
  process.exit();
}
let typed = '';
const draw = (line) => process.stdout.write('\\x1b[H\\x1b[2J' + '\\x1b[0m'.repeat(200) + line);
draw('Ask me');
process.stdin.setRawMode(true).on('data', (keys) => {
  draw('> ' + (typed += keys));
  if (!typed.endsWith('\\r')) return;
  typed = '';
  const spinner = setInterval(() => {
    const isDone = fs.existsSync('done');
    if (isDone) clearInterval(spinner);
    draw(isDone ? 'Done' : 'Thinking');
  }, 100);
});
`;

test('a watched command rings once for a turn, and never for its start or for typing', async ({
  editor,
  machine,
}) => {
  const alerts = machine.alerts();
  machine.install('aider', AGENT);
  const shell = await editor.newTerminal();
  const agent = await editor.newTerminal();
  await editor.enter('aider');
  await expect
    .poll(() => machine.sessions())
    .toMatchObject([{ agent: 'other', name: 'aider', guessed: true }]);
  await editor.page.waitForTimeout(2000);
  await editor.keepsShowing('none', 'none');
  await editor.page.keyboard.type('a slowly typed prompt', { delay: 200 });
  await editor.page.waitForTimeout(2000);
  await editor.keepsShowing('none', 'none');

  await editor.press('Enter');
  await editor.shows('none', 'working');
  await editor.select(shell);
  machine.write('app/done', '');
  await editor.keepsShowing('none', 'unseen');
  const panel = await editor.showPanel();
  await expect(panel.row('aider')).toContainText('Guessed from its output');
  await editor.screenshot('guess');
  await editor.select(agent);
  await editor.keepsShowing('none', 'none');
  expect(alerts).toEqual(['finished']);
});

test.describe(() => {
  test.use({
    settings: { 'bellboard.longCommandSeconds': 2, 'bellboard.longCommandSpinner': true },
    changesSettings: true,
  });
  const waitFor = (file: string) => `until [ -e ${file} ]; do sleep .1; done`;

  test('a long shell command marks its tab unless that is the active one', async ({
    editor,
    machine,
  }) => {
    const alerts = machine.alerts();
    for (const line of [`${waitFor('go')}; false`, waitFor('go'), waitFor('go')]) {
      await editor.newTerminal();
      await editor.enter(line);
    }
    await editor.shows('working', 'working', 'working');
    machine.write('app/go', '');
    await editor.keepsShowing('unseen', 'unseen', 'none');
    const panel = await editor.showPanel();
    await expect(panel.row('false')).toContainText('Failed');
    await editor.screenshot('ended');
    expect(alerts.toSorted()).toEqual(['failed', 'finished']);

    await editor.select(0);
    await editor.shows('none', 'unseen', 'none');
    await expect(panel.frame.getByRole('option')).toHaveCount(1);
  });
});

test.describe(() => {
  const extension = `const { commands, workspace } = require('vscode');
    exports.activate = () => commands.registerCommand('test.run', () => {
      const settings = workspace.getConfiguration('bellboard');
      return settings.update('ringBell', !settings.get('ringBell'), true);
    });`;
  test.use({ changesSettings: true, extension });

  test('the bell rings with a mark, and its settings go on and off with it, keeping comments', async ({
    editor,
    machine,
  }) => {
    const settings = () => Object.values(machine.settingsFiles()).join();
    await editor.newTerminal();
    await editor.newClaude();
    await editor.command('Run the Test Extension');
    await expect.poll(settings).toContain('accessibility.signals.terminalBell');
    await expect.poll(() => machine.doctor()).toContain('ring_bell = true');

    const hasRung = await editor.watchBell();
    await editor.prompt('Make a file', TOUCH);
    await expect.poll(hasRung).toBe(true);
    await editor.shows('none', 'needs_you');

    const file = join(machine.home, 'editor/User/settings.json');
    const visualBell = '"terminal.integrated.enableVisualBell"';
    writeFileSync(file, readFileSync(file, 'utf8').replace(visualBell, `// Mine\n${visualBell}`));
    await editor.command('Run the Test Extension');
    await expect.poll(settings).toContain(`// Mine\n${visualBell}: false`);
    await expect.poll(settings).not.toContain('"sound": "on"');
    await editor.command('Run the Test Extension');
    await expect.poll(settings).toContain(`// Mine\n${visualBell}: true`);
  });
});
