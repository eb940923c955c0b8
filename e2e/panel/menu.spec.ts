// Each item of a row's menu, on the real agent.

import { expect, Gate, kill, StandIn, test } from '../rig';
import { programs } from '../rig/programs';
import { DONE, TOUCH } from '../rig/replies';

/** Fits any name: the agent retitles a session as it goes on. */
const ONLY = '';

test('Open, Mark as Seen, Rename and Copy Last Reply', async ({ editor }) => {
  const reply = `It is **done**.\n\n${'Here is more. '.repeat(400)}The end.`;
  await editor.newClaude();
  await editor.prompt('Say hello', { say: reply });
  await editor.newClaude();
  await editor.prompt('Say more', DONE);
  await editor.shows('unseen', 'unseen');
  const panel = await editor.showPanel();
  const { page } = editor;
  expect(await panel.menuOf('Say hello')).toBe(
    'Open, Read Session, Review Changes, Review All Work, Mark as Seen, Mute, Rename…, Suggest a Name…, Suggest Names for This Session, Copy Last Reply, Clear Context, Compact, (Interrupt), Close',
  );

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await panel.choose('Say hello', 'Copy Last Reply');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(reply);

  // Renaming has to activate the terminal for a moment, which is no look at either.
  await panel.choose('Say hello', 'Rename…');
  await page.locator('.quick-input-box input').fill('Payment docs');
  await page.locator('.quick-input-box input').press('Enter');
  await expect(editor.tabs.first()).toContainText('Payme…');
  await expect(panel.row('Payment docs')).toBeVisible();
  await expect(editor.tabs.last()).toHaveClass(/is-active/);
  await editor.keepsShowing('unseen', 'unseen');

  await panel.choose('Say more', 'Mark as Seen');
  await editor.shows('unseen', 'none');
  expect(await panel.menuOf('Say more')).toContain('(Mark as Seen)');
  await panel.choose('Payment docs', 'Open');
  await expect(editor.screen).toContainText('The end.');
  await editor.shows('none', 'none');
});

test('Interrupt, Compact, Clear Context and Close @quick', async ({ editor, machine }) => {
  await editor.newClaude();
  await editor.prompt('Say hello', DONE);
  await editor.loneTerminalShows('unseen');
  await editor.prompt('Think for long', { ...DONE, gate: new Gate() });
  await editor.loneTerminalShows('working');
  const panel = await editor.showPanel();
  const session = async () => (await machine.sessions())[0];
  const id = (await session())?.id;
  expect(await panel.menuOf(ONLY)).toContain('(Clear Context), (Compact), Interrupt');
  await panel.choose(ONLY, 'Interrupt');
  await expect(editor.screen).toContainText('Interrupted');
  await editor.loneTerminalShows('none');

  await panel.choose(ONLY, 'Compact');
  await editor.submit(/❯\s\/compact/);
  await expect(editor.screen).toContainText('Compacted');
  expect((await session())?.id).toBe(id);

  await expect.poll(async () => (await session())?.actions).toContain('clearContext');
  await panel.choose(ONLY, 'Clear Context');
  await editor.submit(/❯\s\/clear/);
  await expect.poll(async () => (await session())?.id).not.toBe(id);

  await panel.choose(ONLY, 'Close');
  await expect(editor.dialog).toContainText('This ends the agent');
  await editor.confirm('Close');
  await expect(panel.body).toContainText('No agent sessions are running.');
  await expect(editor.page.locator('.terminal-wrapper')).toHaveCount(0);
  await expect(editor.toasts).toHaveCount(0);
});

test('nothing is typed into a permission prompt or a menu', async ({ editor, machine, model }) => {
  await editor.newClaude('tmux new claude \\; set remain-on-exit on');
  await editor.prompt('Say hello', DONE);
  await editor.loneTerminalShows('unseen');
  const panel = await editor.showPanel();
  // While the menu is open, the agent is reached from elsewhere.
  const type = async (text: string) => {
    await machine.run(programs.tmux, 'send-keys', '-l', text);
    await expect(editor.screen).toContainText(text);
    await machine.run(programs.tmux, 'send-keys', 'Enter');
  };
  const refuses = async (message: string) => {
    await panel.pick('Clear Context');
    await expect(editor.toasts.filter({ hasText: message })).toBeVisible();
    await expect(editor.screen).not.toContainText('/clear');
    await editor.command('Notifications: Clear All Notifications');
  };

  await panel.openMenu(ONLY);
  model.script('Make a file', [TOUCH]);
  await type('Make a file');
  await expect(panel.badge).toHaveText('1');
  await refuses('waits for your answer');
  await expect(editor.screen).toContainText(/esc to cancel/i);
  await panel.choose(ONLY, 'Interrupt');
  await expect(panel.badge).toBeHidden();

  await panel.openMenu(ONLY);
  await type('/model');
  await expect.poll(async () => (await machine.sessions())[0]?.actions).not.toContain('compact');
  await expect(editor.screen).toContainText('Select model');
  await refuses('may have a menu open');
  await machine.run(programs.tmux, 'send-keys', 'Escape');
  await expect.poll(async () => (await machine.sessions())[0]?.actions).toContain('compact');

  await panel.openMenu(ONLY);
  await type('/exit');
  await expect(panel.body).toContainText('No agent sessions are running.');
  await refuses('That session has closed.');
});

test('nothing is typed into a shell whose agent is suspended or has gone', async ({
  editor,
  machine,
}) => {
  await editor.newClaude();
  await editor.prompt('Say hello', DONE);
  await editor.loneTerminalShows('unseen');
  const panel = await editor.showPanel();
  const [session] = await machine.sessions();
  await panel.openMenu(ONLY);
  kill(session?.pid, 'SIGSTOP');
  await expect(editor.screen).toContainText('Stopped');
  await panel.pick('Compact');
  await expect(editor.toasts).toContainText('would not reach the agent');

  await editor.enter('fg');
  await expect.poll(async () => (await machine.sessions())[0]?.actions).toContain('compact');
  await panel.openMenu(ONLY);
  kill(session?.pid, 'SIGTERM');
  await expect(panel.body).toContainText('No agent sessions are running.');
  await panel.pick('Compact');
  await expect(editor.toasts.filter({ hasText: 'That session has closed.' })).toBeVisible();
  await expect(editor.screen).not.toContainText('/compact');
});

test('a mute stays with its terminal, through a reload', async ({ editor, machine }) => {
  await editor.newTerminal();
  await editor.newClaude();
  await editor.prompt('Make a file', TOUCH);
  await editor.shows('none', 'needs_you');
  const panel = await editor.showPanel();
  await panel.choose('Make a file', 'Mute');
  await editor.shows('none', 'none');
  await panel.reads('MUTED 1', /^Make a file.*Run touch/s);
  await expect(panel.badge).toBeHidden();
  await expect(editor.statusBar).toHaveAccessibleName(/^1 session is muted/);

  await editor.reload();
  await panel.reads('MUTED 1', /^Make a file/);
  await editor.keepsShowing('none', 'none');
  await panel.choose('Make a file', 'Unmute');
  await editor.shows('none', 'needs_you');

  await editor.command('Bellboard: Mute');
  await editor.shows('none', 'none');
  const alerts = machine.alerts();
  await editor.answer('Escape');
  await editor.enter('/exit');
  await expect(panel.body).toContainText('No agent sessions are running.');
  await editor.enter('clear');
  await editor.startClaude();
  await editor.prompt('Make another', TOUCH);
  await panel.reads('MUTED 1', /^Make another.*Run touch/s);
  await editor.keepsShowing('none', 'none');
  new StandIn(machine, { name: 'Not muted' }).fail();
  await expect.poll(() => alerts).toEqual(['failed']);
});
