// The real Codex, under its shared server and without it. `codex` is npm's launcher, and
// `$NATIVE/codex` the executable by itself.

import fs from 'node:fs';
import path from 'node:path';
import { expect, Gate, kill, test } from '../rig';
import { CODEX_TOUCH, DONE } from '../rig/replies';

test('two Codex terminals in one folder each get their own mark @quick', async ({
  editor,
  machine,
  model,
}) => {
  const alerts = machine.alerts();
  const first = await editor.newCodex();
  const second = await editor.newCodex('$NATIVE/codex');
  const thinking = new Gate();
  const summing = new Gate();
  await editor.prompt(
    'Fix the login',
    { ...CODEX_TOUCH, gate: thinking },
    { ...DONE, gate: summing },
  );
  await editor.shows('none', 'working');
  thinking.open();
  await editor.keepsShowing('none', 'needs_you');
  expect(await machine.session('Fix the login')).toMatchObject({
    agent: 'codex',
    reason: 'permission',
    waits_for: 'touch made.txt',
    model_label: 'GPT-6.3 Astra',
    effort: 'high',
    last_prompt: 'Fix the login',
    context: { tokens: 64_600, window: 258_400, percent: 25, estimated: false },
  });

  await editor.select(first);
  await editor.prompt('Say hello', DONE);
  await editor.shows('unseen', 'needs_you');
  await editor.screenshot('two');
  await editor.select(second);
  await editor.answer('Enter');
  await editor.shows('unseen', 'working');
  await editor.select(first);
  summing.open();
  await editor.keepsShowing('none', 'unseen');
  expect(alerts).toEqual(['needs_you', 'finished', 'finished']);
  expect((await machine.snapshot()).limits).toMatchObject([
    { agent: 'codex', window: 'five_hour', used_percent: 41.5 },
    { agent: 'codex', window: 'seven_day', used_percent: 17 },
  ]);

  // A new thread in the older terminal, which the start times alone would give to the newer.
  await editor.enter('/clear');
  await expect.poll(() => machine.session('Say hello')).toBeUndefined();
  await editor.prompt('Make a file', CODEX_TOUCH);
  await editor.shows('needs_you', 'unseen');
  await editor.answer('Escape');
  await editor.keepsShowing('none', 'unseen');

  for (const { pid } of await machine.sessions()) kill(pid);
  await editor.keepsShowing('none', 'none');
  expect(await machine.sessions()).toEqual([]);
  // Listening has not changed what Codex calls itself.
  expect([...model.callers].join()).not.toMatch(/bellboard|daemon/i);
});

test('an approval outlives its terminal, and opening its row attaches another', async ({
  editor,
  machine,
}) => {
  const alerts = machine.alerts();
  await editor.newCodex();
  await editor.newTerminal();
  await editor.select(0);
  await editor.prompt('Fix the login', CODEX_TOUCH, DONE);
  await editor.shows('needs_you', 'none');
  kill((await machine.session('Fix the login'))?.pid);
  await editor.keepsShowing('none', 'none');
  expect(await machine.sessions()).toMatchObject([
    { state: 'needs_you', pid: null, place: 'background' },
  ]);

  const panel = await editor.showPanel();
  await panel.choose('Fix the login', 'Open');
  await editor.shows('none', 'none', 'needs_you');
  await editor.answer('Enter');
  await editor.shows('none', 'none', 'unseen');
  expect(alerts).toEqual(['needs_you', 'finished']);

  // The server is killed in the middle of a turn, which its rollout never learns.
  await editor.prompt('Think for long', { ...DONE, gate: new Gate() });
  await editor.shows('none', 'none', 'working');
  kill((await machine.sessions())[0]?.pid);
  kill(machine.pidIn('.codex/app-server-daemon/daemon.pid'));
  await editor.shows('none', 'none', 'none');
  await expect.poll(() => machine.sessions()).toEqual([]);
});

test("a subagent's approval is its parent's, and the menu works", async ({
  editor,
  machine,
  model,
}) => {
  await editor.newCodex();
  const spawn = { task_name: 'child', message: 'Do the chore', fork_turns: 'none' };
  model.script('Do the chore', [CODEX_TOUCH, DONE]);
  await editor.prompt(
    'Hand it on',
    { tool: 'collaboration.spawn_agent', input: spawn },
    { tool: 'collaboration.wait_agent', input: { timeout_ms: 300_000 } },
    { say: 'The child is done.' },
  );
  await editor.loneTerminalShows('needs_you');
  expect(await machine.sessions()).toMatchObject([
    { name: 'Hand it on', waits_for: 'touch made.txt' },
  ]);
  await editor.answer('Enter');
  await editor.loneTerminalShows('unseen');
  expect(fs.existsSync(path.join(machine.project, 'made.txt'))).toBe(true);

  const panel = await editor.showPanel();
  const late = new Gate();
  await editor.prompt('Think for long', { ...DONE, gate: late });
  await editor.loneTerminalShows('working');
  await panel.choose('Hand it on', 'Interrupt');
  await editor.loneTerminalShows('none');
  late.open();
  await panel.choose('Hand it on', 'Compact');
  await editor.confirm('Compact');
  await expect
    .poll(async () => (await machine.sessions())[0])
    .toMatchObject({
      state: 'idle',
      context: { tokens_estimated: true },
    });
  await panel.choose('Hand it on', 'Clear Context');
  await editor.submit(/›\s\/clear/);
  await expect.poll(() => machine.sessions()).toMatchObject([{ state: 'idle', last_prompt: null }]);
});

test('with no server to ask, the title tells of an approval', async ({ editor, machine }) => {
  machine.setUpCodex('.codex-work');
  const alone = await editor.newCodex('CODEX_HOME=~/.codex-work $NATIVE/codex --no-daemon');
  await editor.newCodex();
  // A terminal keeps its connection, but a new engine finds no socket.
  fs.rmSync(path.join(machine.home, '.codex/app-server-control/app-server-control.sock'));
  kill(await machine.enginePid());
  await editor.prompt('Fix the login', CODEX_TOUCH, DONE);
  await editor.shows('none', 'needs_you');
  await editor.select(alone);
  const summing = new Gate();
  await editor.prompt('Make a file', CODEX_TOUCH, { ...DONE, gate: summing });
  await editor.keepsShowing('needs_you', 'needs_you');
  expect(await machine.session('Make a file')).toMatchObject({
    reason: 'permission',
    waits_for: 'touch made.txt',
  });
  const diagnosis = await machine.doctor();
  expect(diagnosis).toContain("Codex's shared server tells nothing of approvals");
  expect(diagnosis).toContain("only through the terminal's title");

  await editor.answer('Enter');
  await editor.keepsShowing('working', 'needs_you');
  const { id, pid } = (await machine.session('Make a file')) ?? {};
  kill(pid);
  await editor.shows('none', 'needs_you');

  // Its rollout still has the turn open.
  await editor.newCodex(`CODEX_HOME=~/.codex-work codex resume ${id ?? ''} --no-daemon`);
  await expect.poll(() => machine.session('Make a file')).toMatchObject({ state: 'idle' });
  await editor.keepsShowing('none', 'needs_you', 'none');
});
