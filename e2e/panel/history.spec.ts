// Find Conversation, the resume picker, and Tokens and Cost.

import type { TokenReport } from '../../editors/vscode/src/generated/protocol';
import { Pane } from '../inbox/pane';
import { expect, StandIn, test } from '../rig';
import { programs } from '../rig/programs';
import { DONE } from '../rig/replies';

test('a search goes to a live session, and resumes one from before Bellboard', async ({
  machine,
  model,
  openWindow,
}) => {
  model.script('Explain the Kingfisher queue', [{ say: 'Она хранит задачи.' }]);
  await machine.run('sh', '-c', 'claude -p "Explain the Kingfisher queue" </dev/null');
  const editor = await openWindow(machine.project);
  const live = await editor.newCodex();
  await editor.prompt('Rename the kingfisher module', DONE);
  await editor.newTerminal();
  await editor.shows('unseen', 'none');

  const { keyboard } = editor.page;
  await editor.command('Bellboard: Find Conversation…');
  const field = editor.page.getByPlaceholder('Words of a title');
  await field.pressSequentially('KINGFISHER');
  await expect(editor.quickPick).toHaveText([
    /app.*running.*Rename the kingfisher module/,
    /app.*20\d\d.*Explain the Kingfisher queue/,
  ]);
  await editor.screenshot('search');
  await keyboard.press('Enter');
  await expect(editor.tabs.nth(live)).toHaveClass(/is-active/);

  await editor.command('Bellboard: Find Conversation…');
  await field.fill('ЗАДАЧИ');
  await keyboard.press('Enter');
  await expect(editor.screen).toContainText('Она хранит задачи.', { timeout: 60_000 });
  await expect.poll(() => machine.sessions()).toHaveLength(2);
});

test('in the resume picker, a word and Enter resume that session alone', async ({
  editor,
  machine,
}) => {
  const names = ['Blog redesign', 'Refund webhook retries'];
  const agents = names.map((name) => new StandIn(machine, { name }).finish());
  await expect(editor.statusBar).toContainText('2 done');
  await editor.page.waitForTimeout(1000);
  for (const agent of agents) agent.leave();
  await expect.poll(() => machine.sessions()).toEqual([]);
  await editor.command('Bellboard: Resume Sessions…');
  await expect(editor.quickPick).toHaveCount(2);
  await editor.page.keyboard.type('webhook');
  await editor.page.keyboard.press('Enter');
  await expect
    .poll(() => machine.sessions(), { timeout: 60_000 })
    .toMatchObject([{ id: agents[1]?.id }]);
  await expect(editor.statusBar).toContainText('1 done');
});

test('tokens and cost have a chart, and a session has its own in the peek', async ({
  editor,
  machine,
}) => {
  for (let day = 1; day <= 12; day++) {
    const minutesAgo = day * 2 * 24 * 60;
    const model = day === 5 ? 'qwen3-coder' : undefined;
    new StandIn(machine, {
      name: `Task ${day}`,
      minutesAgo,
      percent: (day * 37) % 90,
      model,
    }).leave();
  }
  new StandIn(machine, { name: 'Add OAuth login', project: 'shop', percent: 95 });
  const panel = await editor.showPanel();
  await panel.row('Add OAuth login').hover();
  await expect(panel.peek).toContainText('~$0.15 · ~$0.15 in the last hour');

  await editor.command('Bellboard: Show Tokens and Cost');
  const page = await editor.frameWith('#tokens table');
  await expect(page.locator('figure rect')).toHaveCount(13);
  await expect(page.locator('main')).toContainText('leaves them out: qwen3-coder');
  await editor.screenshot('by-day');
  await page.getByLabel('Group by').selectOption('Session');
  await expect(page.locator('tbody th').nth(1)).toHaveText('Add OAuth login shop');
  await editor.screenshot('by-session');
  await page.getByLabel('Period').selectOption('Last hour');
  await expect(page.locator('tbody tr')).toHaveCount(2);
});

test('a fork of the real Codex counts only its own replies', async ({ machine, model, server }) => {
  test.skip(server?.name !== '4.114');
  const pane = await Pane.open(machine, model, 'codex', 'Astra high');
  const totals = async () => {
    const report = await machine.run(programs.bellboard, 'usage', '--by', 'session', '--json');
    const { rows } = JSON.parse(report) as TokenReport;
    return rows.map((it) => it.input_tokens + it.output_tokens);
  };
  await pane.prompt('Say hello', { ...DONE, tokens: 50_000 });
  await expect.poll(totals).toEqual([50_000]);
  await pane.is('unseen');
  await pane.type('/fork');
  await pane.press('Enter');
  await pane.shows('orked');
  await pane.prompt('Say more', { ...DONE, tokens: 20_000 });
  await expect.poll(totals).toEqual([50_000, 20_000]);
});
