// Resuming what a closed editor or a reboot has cut off.

import fs from 'node:fs';
import path from 'node:path';
import { expect, kill, test } from '../rig';
import { DONE, TOUCH } from '../rig/replies';

test.use({ changesSettings: true });

test('what the user did not end is offered once, and resumed as it was', async ({
  editor: first,
  machine,
  openWindow,
  editorServer,
}) => {
  machine.signIn('.claude-team');
  await first.newClaude();
  await first.prompt('Leave this one', DONE);
  await first.loneTerminalShows('unseen');
  await first.enter('/exit');
  await first.newClaude();
  await first.prompt('Close this one', DONE);
  await first.shows('none', 'unseen');
  await first.command('Terminal: Kill the Active Terminal Instance');
  first.terminals--;
  await first.newClaude('cd ../shop; CLAUDE_CONFIG_DIR=~/.claude-team claude');
  await first.prompt('Make a file', TOUCH);
  await first.newClaude();
  await first.prompt('Say hello', DONE);
  await first.shows('none', 'needs_you', 'unseen');
  await expect(first.toasts).toHaveCount(0);
  const before = await machine.sessions();
  expect(before.map((it) => it.account_label)).toEqual(['team', 'claude']);

  await editorServer.quit();
  await first.page.close();
  await expect.poll(() => machine.sessions()).toEqual([]);
  // A start-up file that names another account does not win.
  fs.appendFileSync(`${machine.home}/.bashrc`, '\nexport CLAUDE_CONFIG_DIR=~/.other\n');
  const second = await openWindow(machine.project);
  await expect(second.toasts).toContainText(
    '2 agent sessions were cut off: Make a file (mid-turn), Say hello.',
  );
  await second.screenshot('offer');
  await second.toasts.getByRole('button', { name: 'Resume All' }).click();
  const identities = (sessions: typeof before) =>
    sessions.map(({ id, cwd, account }) => [id, cwd, account]).sort();
  await expect.poll(async () => identities(await machine.sessions())).toEqual(identities(before));
  const panel = await second.showPanel();
  await expect(panel.row('Make a file').locator('.where')).toHaveText('team');
  await panel.row('Say hello').click();
  await expect(second.screen).toContainText('It is done.');
  expect(new Set((await machine.sessions()).map((it) => it.terminal_pid)).size).toBe(2);

  await second.reload();
  await second.command('Bellboard: Resume Sessions…');
  await expect(second.quickPick).toHaveText([
    /Close this one.*Ended by you/,
    /Leave this one.*Ended by you/,
  ]);
  await expect(second.toasts).toHaveCount(0);
});

test('after a reboot, `bellboard resume` takes one up @quick', async ({
  editor,
  machine,
  openWindow,
  editorServer,
}) => {
  await editor.newClaude();
  await editor.prompt('Say hello', DONE);
  await editor.loneTerminalShows('unseen');
  const [before] = await machine.sessions();
  kill(await machine.enginePid(), 'SIGTERM');
  await editorServer.quit();
  await editor.page.close();
  await expect.poll(() => machine.sessions()).toEqual([]);

  const next = await openWindow(machine.project);
  await expect(next.toasts).toContainText('An agent session was cut off: Say hello.');
  await next.command('Notifications: Clear All Notifications');
  await next.newTerminal();
  await next.startClaude("cd /; bellboard resume 'say hello'");
  await expect(next.screen).toContainText('It is done.');
  await expect.poll(async () => (await machine.sessions())[0]?.id).toBe(before?.id);
});

test('its flags are kept, and another endpoint is asked about', async ({ editor, machine }) => {
  const folder = path.join(machine.otherProject, "it's $(here)");
  fs.mkdirSync(folder);
  await editor.newClaude('claude --model haiku --add-dir ~/shop/it*');
  await editor.prompt('Say hello', DONE);
  await editor.loneTerminalShows('unseen');
  const [before] = await machine.sessions();
  // The editor's own environment does not tell of this.
  fs.appendFileSync(`${machine.home}/.bashrc`, '\nexport ANTHROPIC_BASE_URL+=/other\n');
  kill(before?.pid);
  await editor.toasts.getByRole('button', { name: 'Resume', exact: true }).click();
  await expect(editor.screen).toContainText('Resume it anyway?');
  await editor.screenshot('question');
  await editor.press('Enter');
  await expect(editor.screen).toContainText('It was not resumed.');
  expect(await machine.sessions()).toEqual([]);

  await editor.enter('ANTHROPIC_BASE_URL=$HTTPS_PROXY');
  await editor.press('ArrowUp');
  await editor.press('ArrowUp');
  await editor.press('Enter');
  await expect(editor.screen).toContainText('It is done.');
  await expect.poll(async () => (await machine.sessions())[0]?.id).toBe(before?.id);
  const line = fs.readFileSync(`/proc/${(await machine.sessions())[0]?.pid ?? 0}/cmdline`, 'utf8');
  expect(line.split('\0').slice(3, -1)).toEqual(['--model', 'haiku', '--add-dir', folder]);
});

test.describe('with no shell integration', () => {
  test.use({ settings: { 'terminal.integrated.shellIntegration.enabled': false } });

  test('a crashed agent is resumed with nothing typed', async ({ editor, machine }) => {
    await editor.newClaude();
    await editor.prompt('Say hello', DONE);
    await editor.loneTerminalShows('unseen');
    const [before] = await machine.sessions();
    kill(before?.pid);
    await editor.toasts.getByRole('button', { name: 'Resume', exact: true }).click();
    await expect(editor.tabs).toHaveCount(2);
    await expect(editor.screen).toContainText('It is done.');
    await editor.prompt('Make a file', TOUCH);
    await editor.shows('none', 'needs_you');
    expect((await machine.sessions())[0]?.id).toBe(before?.id);
  });
});
