// Names, with the real Claude Code on both sides: it suggests them, and it is renamed.

import fs from 'node:fs';
import path from 'node:path';
import { expect, Gate, StandIn, test } from '../rig';
import { programs } from '../rig/programs';
import { DONE } from '../rig/replies';

const QUESTION = '"first_prompt"';

test('a suggestion is typed in around half-typed text, and confirmed @quick', async ({
  editor,
  machine,
  model,
}) => {
  const gate = new Gate();
  model.script(QUESTION, [{ say: 'fix: cart total\n/exit', gate }]);
  await editor.newClaude();
  await editor.prompt('The total is off', DONE);
  await expect(editor.screen).toContainText('It is done.');
  await editor.page.keyboard.type('half typed');
  const panel = await editor.showPanel();
  await panel.choose('The total is off', 'Suggest a Name…');
  await gate.reached;
  expect(await machine.sessions()).toHaveLength(1);
  const request = model.lastRequests.at(-1);
  expect(request?.model).toContain('haiku');
  expect(request?.tools ?? []).toEqual([]);
  expect(JSON.stringify(request)).not.toContain('It is done.');
  gate.open();
  await expect(editor.toasts).toContainText('Rename “The total is off” to “cart-total”?');
  await editor.screenshot('offer');
  await editor.toasts.getByRole('button', { name: 'Accept' }).click();
  await expect(editor.screen).toContainText('Session renamed to: cart-total');
  await expect(editor.screen).toContainText(/❯\shalf typed/);
  await expect
    .poll(() => machine.sessions())
    .toMatchObject([{ name: 'cart-total', name_status: 'confirmed', state: 'unseen' }]);
  expect(fs.readdirSync(path.join(machine.home, '.claude/projects'))).toHaveLength(1);

  // What the user has put aside must not be sent along.
  await editor.page.waitForTimeout(1000);
  await editor.press('Control+s');
  await expect(editor.screen).not.toContainText('half typed');
  const long = `🕘_${'長い名前'.repeat(18)} @a\\`;
  await machine.run(programs.bellboard, 'name', 'cart-total', long);
  await expect
    .poll(() => machine.sessions())
    .toMatchObject([{ name: long, name_status: 'confirmed' }]);
  expect(JSON.stringify(model.lastRequests)).not.toContain('half typed');
});

test('a name is typed into a pane of tmux', async ({ editor, machine }) => {
  await editor.newTerminal();
  await editor.startClaude('tmux new claude');
  await expect.poll(() => machine.sessions()).toHaveLength(1);
  const [name, pid] = [`${'x'.repeat(47)}; and more;`, String((await machine.sessions())[0]?.pid)];
  await machine.run(programs.bellboard, 'name', pid, name);
  await expect.poll(() => machine.sessions()).toMatchObject([{ name, name_status: 'confirmed' }]);
});

test.describe('with automatic suggestions', () => {
  test.use({
    config: 'suggest_names = true\nname_template = "{kind}_{project}_{task}"\n',
    changesSettings: true,
  });

  test('one that is edited reaches the agent through the hook', async ({
    editor,
    machine,
    model,
  }) => {
    await machine.run(programs.bellboard, 'setup', 'hooks', '--yes');
    model.script(QUESTION, [{ say: '修正: カートの合計' }]);
    const panel = await editor.showPanel();
    await editor.newClaude();
    await editor.prompt('The total is off', DONE);
    await editor.toasts.getByRole('button', { name: 'Edit' }).click();
    const input = editor.page.locator('.quick-input-box input');
    await expect(input).toHaveValue('修正_app_カートの合計');
    await input.fill('カートの合計');
    await input.press('Enter');
    await expect(panel.row('カートの合計')).toContainText('name unconfirmed');
    await panel.row('カートの合計').hover();
    await expect(panel.peek).toContainText('It gets it with your next prompt.');
    await editor.screenshot('unconfirmed');

    await editor.prompt('Go on', DONE);
    await expect(panel.row('カートの合計')).not.toContainText('name unconfirmed');
    await expect(editor.screen).not.toContainText('/rename');
    const [session] = await machine.sessions();
    expect(machine.read(`.claude/sessions/${session?.pid ?? 0}.json`)).toContain(
      '"nameSource":"hook"',
    );
    await panel.choose('カートの合計', 'Stop Suggesting Names');
    await expect
      .poll(() => panel.menuOf('カートの合計'))
      .toContain('Suggest Names for This Session');
    await expect(editor.toasts).toHaveCount(0);
  });
});

test('when the model fails the title is offered, and a name that stays ours is copied', async ({
  editor,
  machine,
  model,
}) => {
  model.script(QUESTION, [{ status: 400 }]);
  new StandIn(machine, { name: 'Fix the login' });
  const panel = await editor.showPanel();
  await panel.choose('Fix the login', 'Suggest a Name…');
  await expect(editor.toasts).toContainText(/Claude gave no name: .*400.*as “fix-the-login”\?/);
  await editor.screenshot('failed');
  await editor.toasts.getByRole('button', { name: 'Accept' }).click();
  await expect(panel.row('fix-the-login')).toContainText('name unconfirmed');
  await editor.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await editor.toasts.getByRole('button', { name: 'Copy Name' }).click();
  await expect
    .poll(() => editor.page.evaluate(() => navigator.clipboard.readText()))
    .toBe('fix-the-login');
});
