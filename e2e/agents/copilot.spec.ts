// The real Copilot CLI. Tab 0 is a plain shell.

import { expect, Gate, kill, test } from '../rig';
import { COPILOT_TOUCH, DONE } from '../rig/replies';

const APPROVAL = /Do you want to/;

test("Copilot's approval outlasts its own spinner @quick", async ({ editor, machine }) => {
  const alerts = machine.alerts();
  const [shell] = [await editor.newTerminal(), await editor.newCopilot()];
  const thinking = new Gate();
  const summing = new Gate();
  await editor.prompt(
    'Fix the login',
    { ...COPILOT_TOUCH, gate: thinking },
    { ...DONE, gate: summing },
  );
  await editor.shows('none', 'working');
  thinking.open();
  await editor.shows('none', 'needs_you');
  // Copilot writes its spinner every five seconds.
  await editor.page.waitForTimeout(6000);
  await editor.shows('none', 'needs_you');
  await editor.screenshot('waiting');
  expect(await machine.session('Fix the login')).toMatchObject({
    agent: 'copilot',
    reason: 'permission',
    waits_for: 'touch made.txt',
    model_label: 'GPT-4.1',
    context: { tokens: 16_000, window: 64_000, percent: 25 },
  });

  await editor.answer('Enter', APPROVAL);
  await editor.shows('none', 'working');
  await editor.select(shell);
  summing.open();
  await editor.keepsShowing('none', 'unseen');
  expect(alerts).toEqual(['needs_you', 'finished']);

  await editor.select(1);
  await editor.prompt('Make it again', COPILOT_TOUCH);
  await editor.shows('none', 'needs_you');
  kill((await machine.sessions())[0]?.pid);
  await editor.keepsShowing('none', 'none');
  expect(await machine.sessions()).toEqual([]);
});

test("Copilot's question, failure and menu", async ({ editor, machine }) => {
  await editor.newTerminal();
  await editor.newCopilot();
  const requestedSchema = { properties: { colour: { type: 'string', enum: ['Red', 'Blue'] } } };
  await editor.prompt(
    'Paint it',
    { tool: 'ask_user', input: { message: 'Which colour?', requestedSchema } },
    { status: 400 },
  );
  await editor.shows('none', 'needs_you');
  const session = async () => (await machine.sessions())[0];
  expect(await session()).toMatchObject({ reason: 'question', waits_for: 'Which colour?' });
  await expect(editor.screen).toContainText('Blue');
  await editor.press('Enter');
  await editor.shows('none', 'unseen');
  expect(await session()).toMatchObject({ reason: 'failed' });

  const panel = await editor.showPanel();
  const never = new Gate();
  await editor.prompt('Think for long', { ...DONE, gate: never });
  await never.reached;
  await editor.shows('none', 'working');
  await panel.choose('Paint it', 'Interrupt');
  await expect.poll(async () => (await session())?.state).not.toBe('working');
  await editor.keepsShowing('none', 'none');
  await editor.press('Control+u');
  never.open();

  await panel.choose('Paint it', 'Compact');
  await editor.submit(/❯\s\/compact/);
  await expect.poll(session).toMatchObject({ state: 'idle', context: { tokens_estimated: true } });
  await panel.choose('Paint it', 'Clear Context');
  await editor.submit(/❯\s\/clear/);
  await expect.poll(() => machine.sessions()).toMatchObject([{ state: 'idle', last_prompt: null }]);
});
