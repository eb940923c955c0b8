// Waits that an agent's usual signs do not show.

import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { expect, kill, test } from '../rig';
import { CODEX_TOUCH, DONE } from '../rig/replies';

test('each agent at its trust dialog needs the user, until that is answered', async ({
  editor,
  machine,
}) => {
  await machine.run('git', 'init', '--quiet', path.join(machine.home, 'new'));
  for (const [agent, question, keys] of [
    ['claude', 'Trust this folder?', ['ArrowDown', 'Enter']],
    ['codex', 'Trust and continue', ['Enter']],
    ['copilot', 'Do you trust the files', ['Enter']],
  ] as const) {
    const row = async () => (await machine.sessions()).filter((it) => it.agent === agent);
    await editor.newTerminal();
    await editor.enter(`cd ~/new; ${agent}`);
    await expect(editor.screen).toContainText(question, { timeout: 90_000 });
    await expect
      .poll(row)
      .toMatchObject([{ state: 'needs_you', terminal_pid: expect.any(Number) }]);
    await editor.screenshot(agent);
    for (const key of keys) await editor.press(key);
    await expect.poll(row).toMatchObject([{ state: 'idle' }]);
  }
});

test("a dialog of auto mode is a wait, and the user's own menu is none", async ({
  editor,
  machine,
}) => {
  await editor.newTerminal();
  await editor.enter('claude --permission-mode auto');
  await expect(editor.screen).toContainText('auto mode');
  const command = `python3 -c 'open("../z", "w")'`;
  await editor.prompt('Write outside', { tool: 'Bash', input: { command } }, DONE);
  await expect(editor.screen).toContainText("Auto mode can't check");
  await expect
    .poll(() => machine.sessions())
    .toMatchObject([{ state: 'needs_you', waits_for: command }]);
  await editor.answer('Escape', /Auto mode can't check/);
  await expect.poll(() => machine.sessions()).toMatchObject([{ state: 'idle' }]);
  await editor.enter('/model');
  await expect(editor.screen).toContainText('Select model');
  await editor.page.waitForTimeout(2000);
  expect(await machine.sessions()).toMatchObject([{ state: 'idle' }]);
});

test("Codex's plan is a wait that no look clears", async ({ editor, machine }) => {
  const shell = await editor.newTerminal();
  const codex = await editor.newCodex();
  await editor.enter('/plan');
  await expect(editor.screen).toContainText('Plan mode');
  await editor.prompt('Plan the port', {
    say: '<proposed_plan>\n# Port it\n1. Do.\n</proposed_plan>',
  });
  await expect(editor.screen).toContainText('Implement this plan?');
  await editor.select(shell);
  await editor.select(codex);
  await editor.keepsShowing('none', 'needs_you');
  expect(await machine.sessions()).toMatchObject([{ reason: 'plan', waits_for: 'Port it' }]);
  expect((await machine.sessions())[0]?.actions).not.toContain('interrupt');
  await editor.answer('Enter', /Implement this plan\?/);
  await expect.poll(async () => (await machine.sessions())[0]?.state).not.toBe('needs_you');
});

test("Codex's approval holds while its server cannot be reached", async ({ editor, machine }) => {
  // In tmux no title tells of it.
  await editor.newCodex('tmux new codex');
  await editor.prompt('Make a file', CODEX_TOUCH, DONE);
  await expect.poll(() => machine.sessions()).toMatchObject([{ state: 'needs_you' }]);

  const socket = path.join(machine.home, '.codex/app-server-control/app-server-control.sock');
  fs.renameSync(socket, `${socket}2`);
  const clients: net.Socket[] = [];
  const relay = net.createServer((client) => {
    clients.push(client);
    client.pipe(net.connect(`${socket}2`)).pipe(client);
  });
  relay.listen(socket).unref();
  kill(await machine.enginePid());
  await expect
    .poll(() => machine.sessions())
    .toMatchObject([{ place: 'tmux', terminal_pid: expect.any(Number), state: 'needs_you' }]);

  relay.close();
  for (const client of clients) client.destroy();
  await editor.page.waitForTimeout(8000);
  expect(await machine.sessions()).toMatchObject([{ state: 'needs_you' }]);
  await editor.answer('Enter');
  await expect.poll(() => machine.sessions()).toMatchObject([{ state: 'unseen' }]);
});
