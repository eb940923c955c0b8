// What a tab shows through the course of a conversation. Tab 0 is a plain shell.

import { expect, Gate, test } from '../rig';
import { DONE, QUESTION, TOUCH } from '../rig/replies';

// The newest editor names a tab after the agent's title, so there the marks go into that.
test('working, permission, approve, finish, look @quick @newest', async ({ editor, machine }) => {
  const alerts = machine.alerts();
  const shell = await editor.newTerminal();
  const agent = await editor.newClaude();
  const thinking = new Gate();
  const summing = new Gate();
  await editor.shows('none', 'none');

  await editor.prompt('Fix the login', { ...TOUCH, gate: thinking }, { ...DONE, gate: summing });
  await editor.shows('none', 'working');
  thinking.open();
  await editor.shows('none', 'needs_you');

  await editor.select(shell);
  await editor.select(agent);
  await editor.keepsShowing('none', 'needs_you');
  expect(await machine.session('Fix the login')).toMatchObject({
    reason: 'permission',
    waits_for: 'touch made.txt',
    model_label: 'Opus 5.6',
    context: { tokens: 100_000, percent: 25 },
  });

  await editor.answer('Enter');
  await editor.shows('none', 'working');
  await editor.select(shell);
  summing.open();
  await editor.keepsShowing('none', 'unseen');
  await editor.select(agent);
  await editor.keepsShowing('none', 'none');
  expect(alerts).toEqual(['needs_you', 'finished']);
});

test('Esc, a rejection and /clear are no finishes', async ({ editor, machine }) => {
  const alerts = machine.alerts();
  await editor.newTerminal();
  await editor.newClaude();

  const never = new Gate();
  await editor.prompt('Think for long', { say: 'Let me see.\n', gate: never });
  await never.reached;
  await editor.shows('none', 'working');
  await editor.press('Escape');
  await editor.keepsShowing('none', 'none');

  await editor.prompt('Make a file', TOUCH);
  await editor.shows('none', 'needs_you');
  await editor.answer('Escape');
  await editor.keepsShowing('none', 'none');
  expect(alerts).toEqual(['needs_you']);

  await editor.prompt('Say hello', DONE);
  await editor.shows('none', 'unseen');
  const [before] = await machine.sessions();
  await editor.enter('/clear');
  await editor.keepsShowing('none', 'none');
  const [after] = await machine.sessions();
  expect(after).toMatchObject({ pid: before?.pid, state: 'idle', context: null });
  expect(after?.id).not.toBe(before?.id);
  expect(alerts).toEqual(['needs_you', 'finished']);
});

test('a queued message makes one finish, not two', async ({ editor, machine }) => {
  const alerts = machine.alerts();
  await editor.newTerminal();
  await editor.newClaude();
  const first = new Gate();
  const second = new Gate();
  await editor.prompt('Write the code', { ...DONE, gate: first });
  await first.reached;
  await editor.prompt('Then the tests', { ...DONE, gate: second });
  await expect(editor.screen).toContainText('queued');
  first.open();
  await second.reached;
  await editor.keepsShowing('none', 'working');
  expect(alerts).toEqual([]);
  second.open();
  await editor.shows('none', 'unseen');
  await expect.poll(() => alerts).toEqual(['finished']);
});

test("a subagent's permission is its parent's", async ({ editor, machine, model }) => {
  const alerts = machine.alerts();
  await editor.newTerminal();
  await editor.newClaude();
  const later = new Gate();
  model.script('Do the side job', [{ ...TOUCH, gate: later }, DONE]);
  const input = {
    description: 'Side',
    prompt: 'Do the side job',
    subagent_type: 'general-purpose',
  };
  await editor.prompt('Hand it off', { tool: 'Agent', input }, { say: 'Handed off.' });
  await expect(editor.screen).toContainText('Handed off.');
  await editor.keepsShowing('none', 'working');
  later.open();
  await editor.shows('none', 'needs_you');
  await expect
    .poll(machine.sessions.bind(machine))
    .toMatchObject([{ waits_for: 'touch made.txt' }]);
  await editor.answer('Enter');
  await editor.keepsShowing('none', 'unseen');
  expect(alerts).toEqual(['needs_you', 'finished']);
});

test('a question, an API error and a background command', async ({ editor, machine }) => {
  const alerts = machine.alerts();
  await editor.newTerminal();
  await editor.newClaude();
  const reason = async () => (await machine.sessions())[0]?.reason;

  await editor.prompt('Pick a queue', QUESTION, { status: 400 });
  await editor.shows('none', 'needs_you');
  expect(await reason()).toBe('question');
  await editor.answer('Enter');
  await editor.shows('none', 'unseen');
  expect(await reason()).toBe('failed');

  const input = { command: 'sleep 600', run_in_background: true };
  await editor.prompt('Start the server', { tool: 'Bash', input }, DONE);
  await expect.poll(reason).toBe('background');
  await editor.keepsShowing('none', 'working');
  expect(alerts).toEqual(['needs_you', 'failed']);
});
