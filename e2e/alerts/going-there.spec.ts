// Where a click on a notification, or Open, takes the user.

import { setTimeout as sleep } from 'node:timers/promises';
import { BareWindow, expect, Gate, test } from '../rig';
import { programs } from '../rig/programs';
import { DONE, TOUCH } from '../rig/replies';

test.use({ config: '', hasDesktop: true });

test('a click goes to the window that holds the session, not to the last one', async ({
  editor,
  desktop,
  machine,
  openWindow,
}) => {
  const gate = new Gate();
  await editor.newClaude();
  await editor.prompt('Make a file', { ...TOUCH, gate });
  await editor.newTerminal();
  await editor.setFocus(false);
  const last = await openWindow(machine.otherProject);
  await last.newTerminal();
  await last.setFocus(false);
  gate.open();
  await expect.poll(() => desktop.shown()).toBe(1);
  await desktop.click();
  await expect(editor.tabs.first()).toHaveClass(/is-active/);
  await expect(last.toasts).toHaveCount(0);
});

for (const [place, command] of [
  ['xterm', ['claude', 'Make a file']],
  ['script in xterm', ['script', '-qc', 'claude "Make a file"', '/dev/null']],
  ['tmux in xterm', [programs.tmux, 'new', 'claude "Make a file"']],
] as const) {
  test(`the window of an agent in ${place} comes forward`, async ({
    desktop,
    machine,
    model,
    server,
  }) => {
    test.skip(server?.name !== '4.114');
    const gate = new Gate();
    model.script('Make a file', [{ ...TOUCH, gate }]);
    await desktop.manageWindows();
    await machine.run(programs.bellboard, 'engine', 'start');
    const inProject = ['/bin/sh', '-c', 'cd app; "$@"', 'sh', ...command];
    machine.start(programs.xterm, ['-geometry', '80x16', '-e', ...inProject]);
    await gate.reached;
    await desktop.openWindow('another', 3);
    gate.open();
    await expect.poll(() => desktop.shown()).toBe(1);
    await desktop.click();
    await expect.poll(() => desktop.current()).toBe(1);

    const [{ id, pid } = { id: '', pid: null }] = await machine.sessions();
    const request = { session: { id, pid, host: null }, action: 'open' } as const;
    await desktop.wmctrl('-s', '2');
    await expect.poll(() => desktop.current()).toBe(3);
    expect(await (await BareWindow.open(machine)).call('act', request)).toEqual({ kind: 'done' });
    expect(await desktop.current()).toBe(1);

    // From another machine nothing would be seen to come forward.
    machine.env.SSH_CONNECTION = '192.0.2.1 1 192.0.2.2 22';
    expect(await (await BareWindow.open(machine)).call('act', request)).toEqual({
      kind: 'elsewhere',
      message: expect.stringContaining(`in xterm: pid ${pid ?? ''}`),
    });
  });
}

test('a click that can show nothing leaves a finish unseen', async ({
  desktop,
  machine,
  model,
  server,
}) => {
  test.skip(server?.name !== '4.114');
  model.script('Say hello', [DONE]);
  await machine.run(programs.bellboard, 'engine', 'start');
  await machine.run(programs.tmux, 'new', '-d', 'claude "Say hello"');
  await expect.poll(() => desktop.shown()).toBe(1);
  await desktop.click();
  await sleep(3000);
  expect(await machine.sessions()).toMatchObject([{ state: 'unseen' }]);
});
