// Names, with the real Claude Code on both sides: it suggests them, and it is renamed.

import fs from 'node:fs';
import path from 'node:path';
import { expect, Gate, StandIn, test } from '../rig';
import { Model } from '../rig/model';
import { programs } from '../rig/programs';
import { DONE } from '../rig/replies';

const QUESTION = '"first_prompt"';

test('a name touches no draft, and a later /rename confirms it @quick', async ({
  editor,
  machine,
  model,
  server,
}) => {
  const gate = new Gate();
  model.script(QUESTION, [{ say: 'fix: cart total\n/exit', gate }]);
  await editor.newClaude();
  await editor.prompt('The total is off', DONE);
  await expect(editor.screen).toContainText('It is done.');
  await editor.type('put aside');
  await editor.press('Control+s');
  await expect(editor.screen).not.toContainText('put aside');
  await editor.type('first line');
  await editor.press('Backslash');
  await editor.submit('first line\\');
  await editor.type('up to 100');
  await editor.press('ArrowUp');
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
  await expect(panel.row('cart-total')).toContainText('name unconfirmed');
  // Only the newer editor names a tab after its title. The typing has been a look.
  if (server?.name === '4.139') {
    await expect(editor.page.locator('.single-terminal-tab')).toContainText('✳ cart-total');
  }
  await editor.page.waitForTimeout(3000);
  await editor.screenshot('accepted');
  await expect(editor.screen).toContainText(/❯\sfirst line\s*up to 100\s*─/);
  expect(fs.readdirSync(path.join(machine.home, '.claude/projects'))).toHaveLength(1);

  await editor.press('Control+c');
  await expect(editor.screen).not.toContainText('first line');
  await editor.enter('/rename cart-total');
  await expect
    .poll(() => machine.sessions())
    .toMatchObject([{ name: 'cart-total', name_status: 'confirmed' }]);
  await expect(editor.screen).toContainText(/❯\sput aside/);
});

test("a suggestion goes to the session's own endpoint and account", async ({
  editor,
  machine,
  model,
}) => {
  const own = new Model();
  try {
    own.script(QUESTION, [{ say: 'fix: cart total' }]);
    own.script('The total is off', [DONE]);
    const settings = { env: { ANTHROPIC_BASE_URL: await own.start() } };
    machine.write('gateway.json', JSON.stringify(settings));
    await editor.newClaude('subscribed --settings ~/gateway.json');
    await editor.enter('The total is off');
    await expect(editor.screen).toContainText('It is done.');
    const pid = String((await machine.sessions())[0]?.pid);
    expect(await machine.run(programs.bellboard, 'name', pid)).toBe('cart-total\n');
    expect([...own.credentials]).toEqual(['Bearer made-up-token-for-the-mock']);
    expect(model.lastRequests).toEqual([]);
  } finally {
    own.stop();
  }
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
