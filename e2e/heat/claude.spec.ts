// The extras in the real Claude Code.

import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '../rig';
import { programs } from '../rig/programs';
import { DONE, TOUCH } from '../rig/replies';

const SETTINGS = '.claude/settings.json';
const OWN = `{
  "permissions": { "defaultMode": "default" },
  "statusLine": { "type": "command", "command": "grep -c context_window | sed 's/^/my own line /'" }
}
`;

test.use({ changesSettings: true });

test("our status line runs around the user's own; the window heats, then cools @quick", async ({
  editor,
  machine,
}) => {
  machine.write(SETTINGS, OWN);
  await editor.command('Bellboard: Set Up Extras…');
  await expect(editor.quickPick.first()).toContainText('Status line');
  await editor.screenshot('parts');
  await editor.page.keyboard.press('Enter');
  await expect(editor.page.locator('.editor-instance .view-lines')).toContainText(/\+.*statusline/);
  await expect(editor.quickPick.first()).toContainText('Write the Changes');
  await editor.screenshot('diff');
  expect(machine.read(SETTINGS)).toBe(OWN);
  await editor.pick('Write the Changes');
  await expect(editor.toasts).toContainText('Done.');
  await editor.command('Notifications: Clear All Notifications');

  await editor.newClaude('subscribed');
  await expect(editor.screen).toContainText('my own line 1');
  await editor.prompt('Read a lot', DONE);
  await expect(editor.heat).toHaveText(/^\s*25%\s*$/);
  await editor.prompt('Read on', { ...DONE, tokens: 340_000 });
  await expect(editor.heat).toHaveText(/^\s*85% COMPACT\s*$/);
  await editor.heat.hover();
  await expect(editor.page.locator('.workbench-hover')).toContainText(
    /Five-hour limit: 27% · resets .*Weekly limit: 41%/s,
  );
  await editor.screenshot('hot');
  const panel = await editor.showPanel();
  await panel.row('Read a lot').hover();
  await expect(panel.peek).toContainText(/Prompt cache\s*expires in \d/);
  await editor.screenshot('peek');

  await editor.enter('/compact');
  await expect(editor.heat).toHaveText(/^\s*~\d%\s*$/);
  await expect(editor.heat.locator('.codicon-flame')).toHaveCount(0);

  await editor.command('Bellboard: Undo Extras…');
  await expect(editor.quickPick.first()).toContainText('Status line');
  await editor.page.keyboard.press('Enter');
  await editor.pick('Write the Changes');
  await expect.poll(() => machine.read(SETTINGS)).toBe(OWN);
  await expect
    .poll(() => fs.existsSync(path.join(machine.home, '.claude/skills/bellboard')))
    .toBe(false);
});

test('/remaining gives the report, and nothing fails once our binary is gone', async ({
  editor,
  machine,
  model,
}) => {
  machine.write(SETTINGS, OWN);
  await machine.run(programs.bellboard, 'setup', '--yes');
  await editor.newClaude('subscribed');
  await editor.prompt('Say hello', DONE);
  await expect.poll(async () => (await machine.snapshot()).limits).toHaveLength(2);
  await editor.enter('/remaining');
  await expect.poll(() => JSON.stringify(model.lastRequests)).toContain('Weekly: 41% used');
  await expect.poll(async () => (await machine.sessions())[0]?.state).not.toBe('working');

  fs.rmSync(path.join(machine.home, '.local/share/bellboard/bin'), { recursive: true });
  machine.write(SETTINGS, machine.read(SETTINGS)?.replace('my own line', 'still mine') ?? '');
  await editor.prompt('Make a file', TOUCH, { say: 'The file is made.' });
  await editor.answer('Enter');
  await expect(editor.screen).toContainText('The file is made.');
  await expect(editor.screen).toContainText('still mine 1');
  await editor.screenshot('without');
  await expect(editor.screen).not.toContainText(/hook (failed|error)/i);
});

test('the hooks show the permission prompts of a version with no status @oldest', async ({
  editor,
  machine,
}) => {
  const state = async () => (await machine.sessions())[0]?.state;
  machine.install('old', `#!/bin/sh\nexec "${programs.oldClaude ?? ''}" "$@"\n`);
  await machine.run(programs.bellboard, 'setup', 'hooks', '--yes');
  await editor.newTerminal();
  await editor.enter('old --plugin-dir ~/.claude/skills/bellboard');
  await expect(editor.screen).toContainText('for shortcuts');
  await expect.poll(() => machine.doctor()).toContain('--plugin-dir');
  for (const [key, after] of [
    ['Escape', 'idle'],
    ['Enter', 'unseen'],
  ] as const) {
    await editor.prompt(`Make a file and press ${key}`, TOUCH, DONE);
    await expect.poll(state).toBe('needs_you');
    await editor.screenshot(key);
    await editor.answer(key);
    await expect.poll(state).toBe(after);
  }
});

test.describe('with marks handed to the hooks', () => {
  // A hook draws only the progress mark, which a long title would hide.
  test.use({
    settings: {
      'bellboard.marksByHooks': true,
      'terminal.integrated.tabs.allowAgentCliTitle': false,
    },
  });

  test('they draw them, and a look does not reach them', async ({ editor, machine }) => {
    await machine.run(programs.bellboard, 'setup', 'hooks', '--yes');
    await editor.newTerminal();
    await editor.newClaude();
    const handed = path.join(machine.home, '.local/share/bellboard/spool/marks');
    await expect.poll(() => fs.existsSync(handed)).toBe(true);
    await editor.prompt('Make a file', TOUCH, DONE);
    await editor.shows('none', 'needs_you');
    await editor.answer('Enter');
    await editor.shows('none', 'unseen');
    await machine.run(programs.bellboard, 'seen', 'Make a file');
    await editor.keepsShowing('none', 'unseen');
    await machine.run(programs.bellboard, 'mute', 'Make a file');
    await editor.prompt('Make another', { tool: 'Bash', input: { command: 'touch other.txt' } });
    await expect(editor.screen).toContainText(/esc to cancel/i);
    await editor.keepsShowing('none', 'none');
  });
});

test.describe('with the offer on', () => {
  test.use({ settings: { 'bellboard.offerExtras': true } });

  test('it comes with the first session, until it is declined', async ({ editor }) => {
    const panel = await editor.showPanel();
    const line = panel.frame.getByRole('button', { name: 'Set up the optional extras…' });
    await expect(line).toBeHidden();
    await editor.newClaude();
    await expect(line).toBeVisible();
    await editor.command('Notifications: Show Notifications');
    await editor.screenshot('offer');
    await editor.page.getByRole('button', { name: "Don't Ask Again" }).click();
    await expect(line).toBeHidden();
  });
});
