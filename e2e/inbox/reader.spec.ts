// The reader, and answering from the list.

import { expect, StandIn, test } from '../rig';
import { programs } from '../rig/programs';
import { CODEX_TOUCH, DONE, QUESTION } from '../rig/replies';

const touch = (file: string) => ({ tool: 'Bash', input: { command: `touch ${file}` } });

test('five waits in two windows are read and cleared without leaving the list', async ({
  editor,
  machine,
  model,
  openWindow,
}) => {
  await machine.run(programs.bellboard, 'setup', 'answers', '--yes');
  const waits = async (count: number) => {
    const states = async () => (await machine.sessions()).map(({ state }) => state);
    await expect.poll(states).toEqual(Array(count).fill('needs_you'));
  };
  await editor.newClaude();
  await editor.prompt('Add OAuth login to the admin', touch('one.txt'), DONE);
  await waits(1);
  await editor.newCodex();
  await editor.prompt('Refund webhook retries', CODEX_TOUCH, DONE);
  await waits(2);
  const other = await openWindow(machine.otherProject);
  await other.newClaude();
  await other.prompt('Choose a queue library', QUESTION, DONE);
  await waits(3);
  await other.newClaude();
  await other.prompt('Clean the build folder', touch('never.txt'), DONE);
  await waits(4);
  await other.newClaude();
  const input = {
    file_path: `${machine.otherProject}/src/total.ts`,
    content: 'export const total = 1;\n',
  };
  await other.prompt('Invoice PDF layout', { tool: 'Write', input }, DONE);
  await waits(5);

  const panel = await other.showPanel();
  const { keyboard } = other.page;
  await keyboard.press('Home');
  await keyboard.press('Space');
  const reader = await other.frameWith('#reader main');
  const shows = async (name: string, text: string) => {
    await expect(reader.getByRole('heading', { level: 1 })).toHaveText(name);
    await expect(reader.locator('.request')).toContainText(text);
    await expect(reader.getByRole('button', { name: /Deny|Decline/ })).toBeEnabled();
    await panel.pointsAt(name);
    await expect(panel.list).toBeFocused();
  };
  await shows('Add OAuth login to the admin', 'touch one.txt');
  await other.screenshot('command');
  await keyboard.press('Control+Enter');
  await shows('Refund webhook retries', 'touch made.txt');
  await keyboard.press('Control+Enter');
  await shows('Choose a queue library', 'Must jobs survive a restart?');
  await keyboard.press('Control+2');
  await expect(reader.getByRole('radio', { name: 'No' })).toBeChecked();
  await other.screenshot('question');
  await keyboard.press('Control+Enter');
  await shows('Clean the build folder', 'touch never.txt');
  await keyboard.press('ArrowRight');
  await expect(reader.getByRole('textbox')).toBeFocused();
  await keyboard.type('Leave it alone');
  await expect(reader.getByRole('button', { name: 'Allow Once' })).toBeDisabled();
  await keyboard.press('Enter');
  await expect.poll(() => JSON.stringify(model.lastRequests)).toContain('Leave it alone');
  await shows('Invoice PDF layout', '+export const total = 1;');
  await other.screenshot('edit');
  await keyboard.press('Control+Enter');

  await expect(panel.lines.first()).toHaveText('UNSEEN 5', { useInnerText: true });
  const files = ['app/one.txt', 'app/made.txt', 'shop/never.txt', 'shop/src/total.ts'];
  expect(files.map((file) => machine.read(file))).toEqual(['', '', undefined, input.content]);
  await expect(other.toasts).toHaveCount(0);
});

test('the reader follows the list, and keeps text as text @quick', async ({ editor, machine }) => {
  const command = `${'npm test && '.repeat(40)}git push --force\u202e`;
  new StandIn(machine, { name: 'Ship the release' }).ask(command);
  const reply =
    '## Done\n\nMoved the **totals**. [Run](command:workbench.action.quit) ![x](https://example.invalid/x.png) <img src=x onerror=alert(1)>';
  new StandIn(machine, { name: 'Invoice PDF layout' }).finish('idle', reply);
  const panel = await editor.showPanel();
  await expect(panel.row('Ship the release')).toContainText('Run npm test+40 commands');
  await panel.row('Ship the release').locator('.headline').click();
  const reader = await editor.frameWith('#reader .request');
  await expect(reader.locator('pre')).toHaveText(command.replace('\u202e', '⟨U+202E⟩'));
  await expect(reader.getByRole('button')).toHaveText(['Go to Terminal', 'Set Up Answering…']);
  await expect(panel.list).toBeFocused();
  await editor.screenshot('not-set-up');

  await editor.page.keyboard.press('ArrowDown');
  await expect(reader.locator('.markdown strong')).toHaveText('totals');
  await expect(reader.locator('.markdown')).toContainText('Run (command:workbench.action.quit)');
  await expect(reader.locator('#reader').locator('a, img, script')).toHaveCount(0);
  await editor.screenshot('reply');
  expect(await machine.session('Invoice PDF layout')).toMatchObject({ state: 'unseen' });
  await reader.getByRole('button', { name: 'Mark as Seen' }).click();
  await expect(reader.getByRole('heading', { level: 1 })).toHaveText('Ship the release');
  expect(await machine.session('Invoice PDF layout')).toMatchObject({ state: 'idle' });

  await reader.getByRole('button', { name: 'Set Up Answering…' }).click();
  const hooks = '.claude/skills/bellboard-answers/hooks/hooks.json';
  await expect(editor.quickPick).toHaveCount(2);
  expect(machine.read(hooks)).toBeUndefined();
  await editor.quickPick.first().click();
  await expect.poll(() => machine.read(hooks)).toContain('--await-answer');
});

test('no key allows what is out of sight', async ({ editor, machine }) => {
  await machine.run(programs.bellboard, 'setup', 'answers', '--yes');
  await editor.newClaude();
  const command = `${'true\n'.repeat(80)}touch made.txt`;
  await editor.prompt(
    'Make a file',
    { tool: 'Bash', input: { command } },
    touch('second.txt'),
    DONE,
  );
  await expect.poll(() => machine.sessions()).toMatchObject([{ state: 'needs_you' }]);
  const panel = await editor.showPanel();
  const { page } = editor;
  const pressSlowly = async () => {
    await page.waitForTimeout(1000);
    await page.keyboard.press('Control+Enter');
    await page.waitForTimeout(1000);
  };
  await page.keyboard.type('file');
  await page.keyboard.press('Control+Enter');
  await pressSlowly();
  const reader = await editor.frameWith('#reader .request');
  await expect(panel.list).toBeFocused();
  await pressSlowly();
  expect(machine.read('app/made.txt')).toBeUndefined();
  await expect(async () => {
    await pressSlowly();
    expect(machine.read('app/made.txt')).toBe('');
  }).toPass({ timeout: 30_000 });

  await expect(reader.locator('pre')).toHaveText('touch second.txt');
  await editor.command('View: Toggle Maximized Panel');
  await editor.showPanel();
  await expect(panel.list).toBeFocused();
  await pressSlowly();
  await editor.screenshot('maximized');
  expect(machine.read('app/second.txt')).toBeUndefined();
  await pressSlowly();
  await editor.screenshot('revealed');
  await expect.poll(() => machine.read('app/second.txt')).toBe('');
});
