// Finishes that an agent's usual signs would hide, or would invent.

import { expect, Gate, test } from '../rig';
import { kill } from '../rig/machine';
import { programs } from '../rig/programs';
import { CODEX_TOUCH, DONE } from '../rig/replies';

test('a finish of Codex is not lost to a rewind or a side chat', async ({ editor, machine }) => {
  const alerts = machine.alerts();
  await editor.newCodex();
  await editor.prompt('Read the plan', { say: 'Read.' });
  await expect.poll(() => alerts).toHaveLength(1);
  await editor.prompt('Read every log', { say: 'Read them all.', tokens: 200_000 });
  await expect.poll(() => alerts).toHaveLength(2);
  for (const key of ['Escape', 'Escape', 'Enter']) {
    await editor.press(key);
    await editor.page.waitForTimeout(500);
  }
  await expect(editor.screen).toContainText('reverted');
  await editor.press('Control+u');
  await editor.prompt('Read one log', { say: 'Read that one.', tokens: 34_000 });
  await expect.poll(() => alerts).toHaveLength(3);
  const [main] = await machine.sessions();
  expect(main).toMatchObject({ state: 'unseen', last_prompt: 'Read one log' });
  expect(main?.context?.tokens).toBeLessThan(35_000);

  const gate = new Gate();
  await editor.prompt('Think for long', { ...DONE, gate });
  await gate.reached;
  await editor.enter('/side');
  await expect(editor.screen).toContainText('follow-up');
  await editor.prompt('Aside', { say: 'Of course.' });
  await expect(editor.screen).toContainText('Of course.');
  await editor.page.waitForTimeout(2000);
  const same = { id: main?.id, terminal_pid: main?.terminal_pid };
  expect(await machine.sessions()).toMatchObject([{ ...same, state: 'working' }]);
  gate.open();
  await expect.poll(() => machine.sessions()).toMatchObject([{ ...same, state: 'unseen' }]);
  expect(alerts).toEqual(Array(4).fill('finished'));
});

test("the prompt of Codex's review is the command", async ({ editor, machine }) => {
  await editor.newCodex();
  await editor.enter('/review the cart');
  await expect
    .poll(() => machine.sessions())
    .toMatchObject([{ state: 'unseen', last_prompt: '/review' }]);
});

test('a dev server, and an idle teammate, hide no later finish', async ({ editor, machine }) => {
  await editor.newClaude('claude --allowedTools Bash');
  const serve = { tool: 'Bash', input: { command: 'sleep 600', run_in_background: true } };
  await editor.prompt('Start it', serve, { say: 'It runs.' });
  await expect
    .poll(() => machine.session('Start it'))
    .toMatchObject({ state: 'working', reason: 'background' });
  await editor.prompt('Rename it', DONE);
  await expect.poll(() => machine.session('Start it')).toMatchObject({ state: 'unseen' });

  await editor.newClaude('CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS=1 claude --teammate-mode tmux');
  const input = { description: 'Test', prompt: 'Run the cart tests', name: 'tester' };
  await editor.prompt('Lead a team', { tool: 'Agent', input }, { say: 'It has started.' });
  await expect
    .poll(() => machine.session('Lead a team'), { timeout: 60_000 })
    .toMatchObject({ state: 'unseen', last_prompt: 'Lead a team' });
  await editor.page.waitForTimeout(6000);
  expect(await machine.sessions()).toHaveLength(2);
});

test('a run of a loop raises no alert, and the row says when the next is due', async ({
  editor,
  machine,
  model,
}) => {
  const alerts = machine.alerts();
  model.script('Check CI now', [{ say: 'Still green.' }]);
  await editor.newClaude();
  await editor.prompt(
    'Keep watch',
    { tool: 'ToolSearch', input: { query: 'select:CronCreate', max_results: 1 } },
    { tool: 'CronCreate', input: { cron: '* * * * *', prompt: 'Check CI now', recurring: true } },
    { say: 'Scheduled.' },
  );
  await expect.poll(() => alerts).toEqual(['finished']);
  const nextRun = async () => Date.parse((await machine.sessions())[0]?.next_run_at ?? '');
  const first = await nextRun();
  await expect((await editor.showPanel()).list).toContainText('Next run at');
  await expect(editor.screen).toContainText('Still green.', { timeout: 100_000 });
  await editor.page.waitForTimeout(2000);
  expect(((await nextRun()) - first) / 60_000).toBeCloseTo(1, 0);
  expect(alerts).toEqual(['finished']);
});

test('a resumed Copilot has a row, and a killed Codex has only one', async ({
  editor,
  machine,
}) => {
  const ended = () => machine.run(programs.bellboard, 'resume');
  const none = 'There is no session to resume';
  await editor.newCopilot();
  await editor.prompt('Say hello', DONE);
  await expect.poll(() => machine.sessions()).toMatchObject([{ state: 'unseen' }]);
  const id = (await machine.sessions())[0]?.id;
  await editor.enter('/exit');
  await expect.poll(ended).toContain(id?.slice(0, 8));
  await editor.newCopilot('copilot --continue');
  await expect
    .poll(() => machine.sessions())
    .toMatchObject([{ id, state: 'idle', last_prompt: 'Say hello' }]);
  await expect.poll(ended).toContain(none);

  await editor.newCodex();
  await editor.prompt('Make a file', CODEX_TOUCH, DONE);
  await expect.poll(async () => (await machine.sessions())[0]?.state).toBe('needs_you');
  kill((await machine.sessions())[0]?.pid);
  await expect
    .poll(async () => (await machine.sessions())[0])
    .toMatchObject({ state: 'needs_you', pid: null });
  await editor.page.waitForTimeout(3000);
  expect(await ended()).toContain(none);
  await expect(editor.toasts).toHaveCount(0);
});

test('a plain kill in mid-turn is offered for resuming, also after a reload', async ({
  editor,
  machine,
}) => {
  const gate = new Gate();
  await editor.newClaude();
  await editor.prompt('Think for long', { ...DONE, gate });
  await expect.poll(() => machine.session('Think for long')).toMatchObject({ state: 'working' });
  kill((await machine.sessions())[0]?.pid, 'SIGTERM');
  await expect(editor.toasts).toContainText(['Think for long']);
  await editor.reload();
  await expect(editor.toasts).toContainText(['Think for long']);
});
