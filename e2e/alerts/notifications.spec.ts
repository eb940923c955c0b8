// System notifications, with dunst under Xvfb.

import fs from 'node:fs';
import path from 'node:path';
import { expect, Gate, StandIn, test } from '../rig';
import { programs } from '../rig/programs';
import { DONE, TOUCH } from '../rig/replies';

test.use({ config: '', hasDesktop: true });

test('with no window focused there is one notification, and a click goes there @quick', async ({
  editor,
  machine,
  desktop,
}) => {
  const gate = new Gate();
  await editor.newClaude();
  await editor.prompt('Make a file', { ...TOUCH, gate }, DONE);
  await editor.newTerminal();
  await editor.setFocus(false);
  expect(await machine.doctor()).toContain('Notifications go to dunst.');
  gate.open();
  await expect.poll(() => desktop.shown()).toBe(1);
  fs.cpSync(path.join(machine.home, 'Xvfb_screen0'), test.info().outputPath('notification.xwd'));
  await desktop.click();
  await expect(editor.tabs.first()).toHaveClass(/is-active/);
  await expect(editor.toasts).toHaveCount(0);
  expect(await desktop.history()).toEqual([
    {
      summary: 'app',
      body: '“Make a file” asks for permission.',
      icon_path: expect.stringMatching(/pictures\/.*png$/),
    },
  ]);
});

test('`engine start` notifies with no editor, with the text on request, and withdraws what is answered', async ({
  machine,
  desktop,
}) => {
  machine.write('.config/bellboard/config.toml', 'notification_text = true\n');
  machine.install('pw-play', '#!/bin/sh\nhead -c 4 "$1" >> "$HOME/heard"\n');
  await machine.run(programs.bellboard, 'engine', 'start');
  const agent = new StandIn(machine, { name: '<b>Bold</b> & co', project: 'shop' }).ask('a < b');
  await expect.poll(() => desktop.shown()).toBe(1);
  await expect.poll(() => machine.read('heard')).toBe('RIFF');
  expect(await desktop.history()).toMatchObject([
    { summary: 'shop', body: '“&lt;b&gt;Bold&lt;/b&gt; &amp; co” asks for permission: a &lt; b' },
  ]);
  for (const end of [() => agent.work(), () => machine.run(programs.bellboard, 'engine', 'stop')]) {
    agent.work().ask('make');
    await expect.poll(() => desktop.shown()).toBe(1);
    await end();
    await expect.poll(() => desktop.shown()).toBe(0);
  }
});

test("the manual's phone example sends no command line", async ({ machine }) => {
  const manual = fs.readFileSync(path.join(import.meta.dirname, '../../docs/alerts.md'), 'utf8');
  machine.write('.config/bellboard/config.toml', /```toml\n(.*?)```/s.exec(manual)?.[1] ?? '');
  machine.install('curl', '#!/bin/sh\necho "$*" > "$HOME/sent"\n');
  fs.symlinkSync(programs.jq, path.join(machine.home, 'bin/jq'));
  await machine.run(programs.bellboard, 'engine', 'start');
  new StandIn(machine, { name: 'Deploy' }).ask('deploy --token secret');
  await expect.poll(() => machine.read('sent')).toContain('“Deploy” in app asks for permission. ');
  expect(machine.read('sent')).not.toContain('deploy');
});
