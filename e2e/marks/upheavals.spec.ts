// Marks come back after whatever erases them, and go with their agent.

import fs from 'node:fs';
import { expect, Gate, kill, StandIn, test } from '../rig';
import { programs } from '../rig/programs';
import { DONE, TOUCH } from '../rig/replies';

test('a reload, an engine restart and SIGKILL @quick', async ({ editor, machine }) => {
  await editor.newClaude();
  await editor.prompt('Make a file', TOUCH);
  await editor.newClaude();
  await editor.prompt('Think for long', { ...DONE, gate: new Gate() });
  await editor.newClaude();
  await editor.prompt('Say hello', DONE);
  await editor.shows('needs_you', 'working', 'unseen');

  // The editor activates the last tab as it restores it, which is no look.
  await editor.reload();
  await editor.keepsShowing('needs_you', 'working', 'unseen');

  const engine = await machine.enginePid();
  const waiting = await machine.session('Make a file');
  kill(engine);
  await expect.poll(async () => (await machine.enginePid()) ?? engine).not.toBe(engine);
  await editor.keepsShowing('needs_you', 'working', 'unseen');

  kill(waiting?.pid);
  await editor.keepsShowing('none', 'working', 'unseen');
  expect(await machine.sessions()).toHaveLength(2);
});

test('with the engine away the view says so, and marks return with it', async ({
  editor,
  machine,
}) => {
  await editor.newTerminal();
  await editor.newClaude();
  await editor.prompt('Make a file', TOUCH);
  await editor.shows('none', 'needs_you');
  await editor.statusBar.click();

  const binary = `${machine.installedExtension()}/bin/bellboard`;
  fs.renameSync(binary, `${binary}.away`);
  await machine.run(programs.bellboard, 'engine', 'stop');
  await editor.shows('none', 'none');
  await expect(editor.panel.body).toContainText('engine is not answering');
  await expect(editor.panel.row('Make a file')).toBeHidden();
  await expect(editor.panel.badge).toBeHidden();
  await editor.screenshot('away');

  fs.renameSync(`${binary}.away`, binary);
  await editor.shows('none', 'needs_you');
  await expect(editor.panel.row('Make a file')).toBeVisible();
});

test('a stuck engine counts as away', async ({ editor, machine }) => {
  new StandIn(machine, { name: 'Make a file' }).ask('touch made.txt');
  const panel = await editor.showPanel();
  await expect(panel.row('Make a file')).toBeVisible();
  const engine = await machine.enginePid();
  kill(engine, 'SIGSTOP');
  try {
    await expect(panel.body).toContainText('engine is not answering');
  } finally {
    kill(engine, 'SIGCONT');
  }
  await expect(panel.row('Make a file')).toBeVisible();
});

test('Ctrl+Z and fg', async ({ editor }) => {
  await editor.newTerminal();
  await editor.newClaude();
  await editor.prompt('Make a file', TOUCH);
  await editor.shows('none', 'needs_you');
  await expect(editor.screen).toContainText(/esc to cancel/i);
  await editor.press('Control+z');
  await expect(editor.screen).toContainText('Stopped');
  await editor.enter('fg');
  await editor.keepsShowing('none', 'needs_you');
  await editor.answer('Escape');
  await editor.enter('/exit');
  await editor.keepsShowing('none', 'none');
});

test('the neighbour of a closed terminal stays unseen', async ({ editor }) => {
  await editor.newTerminal();
  await editor.newClaude();
  await editor.prompt('Say hello', DONE);
  await editor.newTerminal();
  await editor.keepsShowing('none', 'unseen', 'none');
  await editor.enter('exit 0 # bye');
  await editor.keepsShowing('none', 'unseen');
});

test.describe('with no shell integration', () => {
  test.use({ settings: { 'terminal.integrated.shellIntegration.enabled': false } });

  test('the mark of a killed agent is taken off', async ({ editor, machine }) => {
    await editor.newTerminal();
    await editor.newClaude();
    await editor.prompt('Make a file', TOUCH);
    await editor.shows('none', 'needs_you');
    kill((await machine.sessions())[0]?.pid);
    await editor.keepsShowing('none', 'none');
  });
});
