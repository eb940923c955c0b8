// What a user finds after time away: an agent that has exited, a closed window, a reminder.

import { expect, StandIn, test } from '../rig';
import { kill } from '../rig/machine';
import { programs } from '../rig/programs';
import { DONE, TOUCH } from '../rig/replies';

test('an unseen finish keeps its row after its agent has died, and is resumed from it', async ({
  editor,
  machine,
}) => {
  await editor.newClaude();
  await editor.prompt('Invoice PDF layout', DONE);
  await editor.newTerminal();
  await editor.shows('unseen', 'none');
  kill((await machine.sessions())[0]?.pid);
  const panel = await editor.showPanel();
  const row = panel.row('Invoice PDF layout');
  await expect(row).toContainText('It is done.Resume');
  await expect(editor.statusBar).toContainText('1 done');
  expect(await machine.sessions()).toEqual([]);

  await row.locator('.name').click();
  const reader = await editor.frameWith('#reader main');
  await expect(reader.locator('main')).toContainText('It is done.');
  await expect(reader.getByRole('button', { name: 'Resume' })).toBeVisible();
  await editor.screenshot('ended');
  await row.getByText('Resume').click();
  await expect
    .poll(() => machine.snapshot(), { timeout: 60_000 })
    .toMatchObject({ sessions: [{ state: 'idle' }], ended_unseen: [] });
});

test.describe('with alerts', () => {
  test.use({ config: 'quick_turn_seconds = 0\n' });

  test('the toast still sums up the finishes of agents that have exited', async ({
    editor,
    machine,
  }) => {
    const agents = ['Blog redesign', 'Invoice layout'].map(
      (name) => new StandIn(machine, { name }),
    );
    await expect(editor.statusBar).toContainText('2 working');
    await editor.setFocus(false);
    for (const agent of agents) agent.finish();
    await expect(editor.toasts).toContainText([/2 /]);
    for (const agent of agents) agent.leave();
    await expect.poll(async () => (await machine.snapshot()).ended_unseen).toHaveLength(2);
    await editor.page.waitForTimeout(1000);
    await expect(editor.toasts).toContainText([/2 /]);
    await machine.run(programs.bellboard, 'seen', 'Blog');
    await expect(editor.toasts).toContainText([/Invoice layout/]);
    await machine.run(programs.bellboard, 'seen', 'Invoice');
    await expect(editor.toasts).toHaveCount(0);
  });
});

test('a wait in a closed window offers to open that again', async ({
  editor,
  machine,
  openWindow,
}) => {
  const other = await openWindow(machine.otherProject);
  await other.newClaude();
  await other.prompt('Refund webhook retries', TOUCH, DONE);
  await other.newTerminal();
  await other.shows('needs_you', 'none');
  await other.close();
  await expect
    .poll(() => machine.sessions(), { timeout: 60_000 })
    .toMatchObject([{ state: 'needs_you', window_pid: null }]);

  await editor.command('Bellboard: Go to Next Waiting Agent');
  await expect(editor.toasts).toContainText([/runs in a window of shop that has been closed/]);
  const opened = editor.page.context().waitForEvent('page');
  await editor.toasts.getByRole('button', { name: 'Open It Again' }).click();
  const screen = (await opened).locator('.terminal-wrapper.active .xterm-rows');
  await expect(screen).toContainText('touch made.txt', { timeout: 60_000 });
});

test('no key that follows Go to Next reaches the terminal that was left', async ({
  editor,
  machine,
}) => {
  const waiting = await editor.newClaude();
  await editor.prompt('Make a file', TOUCH, DONE);
  await editor.newTerminal();
  await editor.shows('needs_you', 'none');
  await editor.type('touch wrong.txt');
  const engine = await machine.enginePid();
  process.kill(Number(engine), 'SIGSTOP');
  await editor.page.keyboard.press('Control+Alt+j');
  await editor.page.keyboard.press('Enter');
  await editor.page.waitForTimeout(1000);
  process.kill(Number(engine), 'SIGCONT');
  await expect(editor.tabs.nth(waiting)).toHaveClass(/is-active/);
  await expect(editor.keyboard).toBeFocused();
  await editor.page.keyboard.press('Enter');
  await expect.poll(() => machine.read('app/made.txt')).toBe('');
  expect(machine.read('app/wrong.txt')).toBeUndefined();

  // With nowhere to go, the terminal gets the focus back.
  await expect(editor.screen).toContainText('It is done.');
  await machine.run(programs.bellboard, 'mute', 'Make a file');
  await editor.page.keyboard.press('Control+Alt+j');
  await expect(editor.page.locator('.statusbar')).toContainText('No agent is waiting');
  await expect(editor.keyboard).toBeFocused();
});

test.describe('with a short reminder', () => {
  test.use({ config: 'reminder_minutes = 0.1\nalert_needs_you = false\n' });

  test('a hidden reminder does not repeat the pin', async ({ editor, machine }) => {
    new StandIn(machine, { name: 'Refund webhook retries' }).ask('make');
    await expect(editor.toasts).toContainText(['Waiting since']);
    await editor.page.waitForTimeout(1000);
    await editor.page.keyboard.press('Escape');
    await expect(editor.toasts).toHaveCount(0);
    await editor.page.waitForTimeout(1000);
    const items = editor.page.locator('.statusbar-item:visible');
    await expect(items.filter({ hasText: 'Refund webhook' })).toHaveCount(1);
  });
});

test.describe('with the view opened at start, and the model always shown', () => {
  test.use({ settings: { 'bellboard.openViewAtStart': true, 'bellboard.alwaysShowModel': true } });

  test('a long name leaves room for the model', async ({ editor, machine }) => {
    new StandIn(machine, { name: 'Add OAuth login to the admin and to the partner portal' });
    const model = editor.panel.row('Add OAuth').locator('.model');
    await expect(model).toContainText('Opus');
    await expect(model).toBeInViewport({ ratio: 1 });
  });
});
